archive = 棋譜庫曾損毀。
backup = 這份備份已損毀。
games =
    { $lost ->
        [0] 已救回 { $saved } 局，沒有遺失。
       *[other] 已救回 { $saved } 局，遺失 { $lost } 局。
    }
gamesUncounted =
    { $lost ->
        [0] 已救回 { $saved } 局，其餘的可能已遺失。
       *[other] 已救回 { $saved } 局，至少遺失 { $lost } 局。
    }
profiles = 已救回 { $saved } 位使用者，遺失 { $lost } 位。
locked = { LIST($names, separator: "、") } 的密碼無法讀取，請透過「忘記密碼？」登入。
otherLosses = 部分戰績、覆盤分析或進度可能遺失。
keptAs = 原檔案保留為 { $path }
space = { "" }
