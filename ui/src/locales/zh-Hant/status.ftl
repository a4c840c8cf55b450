yourTurn = 輪到你了
toMove = 輪到{ $name }
thinking = { $name }正在思考…
waitFor = 還沒輪到你，請等{ $name }走完。
waitingForPlayers = 等待玩家入座…
watching = 你正在觀戰。
droppedOut = 你已退出這局棋，其他人繼續，你的棋子由電腦代走。
paused = 已暫停
rolling = 正在擲骰子…
rolled = 擲出 { $roll } 點。
passes = { $name }無棋可走，跳過這一輪。
mustCapture = 有子可吃，必須吃子。
roundsLeft = 若再無進展，棋局將在 { $rounds } 回合後結束。
chooseTarget = 請選擇落點。
hopOn = 可以接著跳，也可以停在這裡。
chooseRoute = 請選擇吃子路線。
route = 路線 { $number }：{ $text }
tapAgain = 再點一下即可落子。

notes =
    .off-board = 點到棋位外面了，請選棋盤上的棋子或位置。
    .only-this-piece = 這一步只能接著走這枚棋子，再點它一下就結束。
    .pick-route = 請點帶編號的位置，或對應路線的按鈕。
    .finish-sum = 請先寫出算式，或者取消。
    .sending = 這一步正在傳送。

offers =
    .draw = { $name }提議和棋。
    .undo = { $name }請求悔棋。
    .rematch = { $name }想再來一局。

ownOffers =
    .draw = 你已提議和棋。
    .undo = 你已請求悔棋。
    .rematch = 你已提議再來一局。

answerFrom = 等待{ LIST($names, separator: "、") }回覆。

declined =
    .draw = { $name }不同意和棋。
    .undo = { $name }不同意悔棋。
    .rematch = { $name }不想再下了。

away = { $name }暫時離開了。
awaited = 正在等{ $name }回來。
standIn = { $name }回來之前，由電腦代走。
youWin = 你贏了！
wins = { $name }獲勝
shareFirst = { LIST($names, separator: "、") }並列第一
manyFirst = { $count } 方並列第一
draw = 和棋
abandoned = 棋局中止
over = 棋局結束
resigned = { $name }認輸。
outOfTime = { $name }的時間用完了。
youResigned = 你已認輸。
youRanOut = 你的時間用完了。
restByDistance = 其餘按距離排名。

heard =
    .goes = { $name }：從 { $from } 到 { $to }
    .places = { $name }：{ $point }
    .rolls = { $name }擲出 { $roll } 點
    .stops = { $name }叫停
    .takes = 吃掉 { LIST($points, separator: "、") }
    .crowned = 升王

endings =
    .finished = 目標營已經佔滿。
    .stalled = 連續 30 回合沒有進展。
    .no-moves = 另一方已無棋可走。
    .repetition = 同一局面出現了三次。
    .eighty-plies = 雙方各走 40 步，沒有吃子，也沒有走兵。
    .king-moves = 雙方各走 25 步，只動王棋且沒有吃子。
    .sixteen-moves = 單王對三子，守滿了 16 步。
    .five-moves = 單王對一子或兩子，守滿了 5 步。
    .five-in-a-row = 五子連珠。
    .board-full = 棋盤上已無處可下。
    .foul = 黑方下了禁手。
    .stop = 叫停，按得分定勝負。
    .camp-taken = 三枚棋子攻入了對方的營地。
    .too-few-pieces = 另一方的棋子不足三枚。
    .round-limit = 已下滿 100 回合。
    .resigned = 有一方認輸。
    .timeout = 有一方時間用完。
    .agreed = 雙方同意和棋。
    .abandoned = 有玩家離開，棋局中止。
    .recorded = 以棋譜記載為準。
