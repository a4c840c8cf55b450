app =
    .file = 无法使用该文件。
    .local-network-refused = 棋聚没有使用 Wi-Fi 局域网的权限。请在系统设置的“应用 → 棋聚 → 权限”中允许“附近的设备”。本机对局不受影响。
    .no-game = 当前没有棋局。
    .settings-not-saved = 设置已生效，但未能保存。
    .bad-request = 无法完成。
    .closed = 连接已断开，请稍后再试。
