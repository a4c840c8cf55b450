archive = 棋谱库曾损坏。
backup = 这份备份有损坏。
games =
    { $lost ->
        [0] 已救回 { $saved } 局，没有丢失。
       *[other] 已救回 { $saved } 局，丢失 { $lost } 局。
    }
gamesUncounted =
    { $lost ->
        [0] 已救回 { $saved } 局，其余的可能已丢失。
       *[other] 已救回 { $saved } 局，至少丢失 { $lost } 局。
    }
profiles = 已救回 { $saved } 位用户，丢失 { $lost } 位。
locked = { LIST($names, separator: "、") } 的密码无法读取，请通过“忘记密码？”登录。
otherLosses = 部分战绩、复盘分析或进度可能丢失。
keptAs = 原文件保留为 { $path }
space = { "" }
