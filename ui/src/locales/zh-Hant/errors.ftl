app =
    .file = 無法使用該檔案：{ $causeText }
    .local-network-refused = 棋聚沒有使用 Wi-Fi 區域網路的權限。請在系統設定的「應用程式 → 棋聚 → 權限」中允許「鄰近裝置」。本機對局不受影響。
    .no-game = 目前沒有棋局。
    .settings-not-saved = 設定已生效，但無法儲存：{ $causeText }
    .bad-request = 無法完成。
    .closed = 連線已中斷，請稍後再試。

fileFault =
    .disk-full = 磁碟已滿。
    .not-permitted = 系統不允許。
    .not-found = 找不到檔案或所在的資料夾。
    .too-large = 檔案超過 { $most_mb } MB。
    .interrupted = 中途傳入了另一個檔案，請再試一次。
    .other = 系統讀寫失敗。
