title = 找不到房間？
allWell = 本機沒有發現問題。
noNetwork = 本機沒有連上網路，請開啟 Wi-Fi。
noDiscovery = 本機無法自動搜尋，但還是可以輸入位址加入。
blocked = 能收到 { $address } 的廣播，卻連不上。可能是對方的防火牆擋住了棋聚。
at = { $address }：{ $problem }
cures = 常見的解決方法

cureSameWifi =
    .title = 連上同一個 Wi-Fi
    .detail = 比對兩台裝置的位址，通常只有最後一個數字不同。請關閉 VPN。

cureAddress =
    .title = 手動輸入位址
    .detail = 有些路由器會丟棄廣播。輸入對方房間裡顯示的位址即可，棋聚會記住這台主機。

cureFirewall =
    .title = 允許棋聚通過防火牆
    .detail = 在主機的防火牆中允許棋聚存取私人網路；在手機和 Mac 上允許它使用區域網路。

cureHotspot =
    .title = 改用手機熱點
    .detail = 訪客、飯店和學校的網路常會隔離裝置。改用手機熱點即可，沒有開行動數據也能用。

device = 本機
port = 連接埠
notListening = 建立房間或讓附近的人看到你時才會開啟
cannotListen = 無法開啟
noDiscoveryOn = { $name }：無法自動探索裝置
discovery = 自動探索（mDNS）
hosts = 其他裝置
noHosts = 沒有找到，也沒有連線紀錄。
connected = 已連線
trying = 正在嘗試…
announced = 自動探索
remembered = 手動輸入或以前連過

mdns =
    .disabled = 已由 --no-mdns 關閉
    .idle = 未啟用
    .failed = 出錯

mdnsWork =
    .browsing = 正在搜尋
    .announcing = 正在廣播
    .neither = 已開啟
