app =
    .file = 无法使用该文件：{ $causeText }
    .local-network-refused = 棋聚没有使用 Wi-Fi 局域网的权限。请在系统设置的“应用 → 棋聚 → 权限”中允许“附近的设备”。本机对局不受影响。
    .no-game = 当前没有棋局。
    .settings-not-saved = 设置已生效，但未能保存：{ $causeText }
    .bad-request = 无法完成。
    .closed = 连接已断开，请稍后再试。

fileFault =
    .disk-full = 磁盘已满。
    .not-permitted = 系统不允许。
    .not-found = 找不到文件或所在的文件夹。
    .too-large = 文件超过 { $most_mb } MB。
    .interrupted = 中途传入了另一个文件，请重试。
    .other = 系统读写失败。
