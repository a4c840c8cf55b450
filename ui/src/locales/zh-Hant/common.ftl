appName = 棋聚
back = 返回
cancel = 取消
close = 關閉
loading = 載入中…
you = 你
aiAtLevel = 電腦 { $level } 級
levelOption =
    { $level ->
        [1] 電腦 { $level } 級 · 啟蒙
        [2] 電腦 { $level } 級 · 入門
        [3] 電腦 { $level } 級 · 休閒
        [4] 電腦 { $level } 級 · 穩健
        [5] 電腦 { $level } 級 · 敏銳
        [6] 電腦 { $level } 級 · 強勁
        [7] 電腦 { $level } 級 · 高手
       *[8] 電腦 { $level } 級 · 最強
    }
