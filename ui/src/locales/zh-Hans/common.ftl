appName = 棋聚
back = 返回
cancel = 取消
close = 关闭
loading = 加载中…
you = 你
aiAtLevel = 电脑 { $level } 级
levelOption =
    { $level ->
        [1] 电脑 { $level } 级 · 启蒙
        [2] 电脑 { $level } 级 · 入门
        [3] 电脑 { $level } 级 · 休闲
        [4] 电脑 { $level } 级 · 稳健
        [5] 电脑 { $level } 级 · 敏锐
        [6] 电脑 { $level } 级 · 强劲
        [7] 电脑 { $level } 级 · 高手
       *[8] 电脑 { $level } 级 · 最强
    }
