host = 開設課堂
class = 課堂
name = 課堂名稱
about = 學生掃描同一個 QR Code 加入。一鍵配對，所有棋盤一目了然。
open = 開始上課
change = 更換棋類
changeHint = 已經開始的對局不受影響。
apply = 用於下次配對
end = 結束課堂
endTitle = 結束課堂？
endBody = 所有對局都會停止，成績表會被清空。
pair =
    { $count ->
        [0] 沒有等待配對的學生
       *[other] 為 { $count } 名學生配對
    }
boards = 棋盤
table = 第 { $number } 桌
moves = { $count } 回合
toMove = 走棋
away = 斷線
won = 勝
drawn = 和
over = 已結束
pupils = 學生（{ $count }）
noPupils = 還沒有人加入。
waiting = 等待中
results = 成績
pupil = 學生

columns =
    .won = 勝
    .drawn = 和
    .lost = 負
