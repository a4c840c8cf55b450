title = 找不到房间？
allWell = 本机没有发现问题。
noNetwork = 本机没有连接网络，请打开 Wi-Fi。
noDiscovery = 本机无法自动搜索，但仍可按地址加入。
blocked = 能收到 { $address } 的广播，却连不上。可能是对方的防火墙拦住了棋聚。
at = { $address }：{ $problem }
cures = 常见的解决办法

cureSameWifi =
    .title = 连同一个 Wi-Fi
    .detail = 对比两台设备的地址，通常只有最后一个数字不同。请关闭 VPN。

cureAddress =
    .title = 手动输入地址
    .detail = 有些路由器会丢弃广播。输入对方房间里显示的地址即可，棋聚会记住这台主机。

cureFirewall =
    .title = 给棋聚放行
    .detail = 在主机的防火墙中允许棋聚访问专用网络；在手机和 Mac 上允许它使用本地网络。

cureHotspot =
    .title = 改用手机热点
    .detail = 访客、酒店和学校的网络常会隔离设备。用手机热点就行，不开流量也可以。

device = 本机
port = 端口
notListening = 创建房间或对附近可见时开启
cannotListen = 无法打开
noDiscoveryOn = { $name }：无法自动发现设备
discovery = 自动发现（mDNS）
hosts = 其他设备
noHosts = 没有发现，也没有记录。
connected = 已连接
trying = 正在尝试…
announced = 自动发现
remembered = 手动输入或以前连过

mdns =
    .disabled = 已由 --no-mdns 关闭
    .idle = 未启用
    .failed = 出错

mdnsWork =
    .browsing = 正在搜索
    .announcing = 正在广播
    .neither = 已开启
