yourTurn = 轮到你了
toMove = 轮到{ $name }
thinking = { $name }正在思考…
waitFor = 还没轮到你，请等{ $name }走完。
waitingForPlayers = 等待玩家入座…
watching = 你正在观战。
droppedOut = 你已退出这局棋，其他人继续，你的棋子由电脑代走。
paused = 已暂停
rolling = 正在掷骰子…
rolled = 掷出 { $roll } 点。
passes = { $name }无棋可走，跳过这一轮。
mustCapture = 有子可吃，必须吃子。
roundsLeft = 若再无进展，棋局将在 { $rounds } 回合后结束。
chooseTarget = 请选择落点。
hopOn = 可以接着跳，也可以停在这里。
chooseRoute = 请选择吃子路线。
route = 路线 { $number }：{ $text }
tapAgain = 再点一下即可落子。

notes =
    .off-board = 点到棋位外面了，请选棋盘上的棋子或位置。
    .only-this-piece = 这一步只能接着走这枚棋子，再点它一下就结束。
    .pick-route = 请点带编号的位置，或对应路线的按钮。
    .finish-sum = 请先写出算式，或者取消。
    .sending = 这一步正在发送。

offers =
    .draw = { $name }提议和棋。
    .undo = { $name }请求悔棋。
    .rematch = { $name }想再来一局。

ownOffers =
    .draw = 你已提议和棋。
    .undo = 你已请求悔棋。
    .rematch = 你已提议再来一局。

answerFrom = 等待{ LIST($names, separator: "、") }答复。

declined =
    .draw = { $name }不同意和棋。
    .undo = { $name }不同意悔棋。
    .rematch = { $name }不想再下了。

away = { $name }暂时离开了。
awaited = 正在等{ $name }回来。
standIn = { $name }回来之前，由电脑代走。
youWin = 你赢了！
wins = { $name }获胜
shareFirst = { LIST($names, separator: "、") }并列第一
manyFirst = { $count } 方并列第一
draw = 和棋
abandoned = 棋局中止
over = 棋局结束
resigned = { $name }认输。
outOfTime = { $name }超时。
youResigned = 你已认输。
youRanOut = 你的时间用完了。
restByDistance = 其余按距离排名。

heard =
    .goes = { $name }：从 { $from } 到 { $to }
    .places = { $name }：{ $point }
    .rolls = { $name }掷出 { $roll } 点
    .stops = { $name }叫停
    .takes = 吃掉 { LIST($points, separator: "、") }
    .crowned = 升王

endings =
    .finished = 目标营已经占满。
    .stalled = 连续 30 回合没有进展。
    .no-moves = 另一方已无棋可走。
    .repetition = 同一局面出现了三次。
    .eighty-plies = 双方各走 40 步，没有吃子，也没有走兵。
    .king-moves = 双方各走 25 步，只动王棋且没有吃子。
    .sixteen-moves = 单王对三子，守满了 16 步。
    .five-moves = 单王对一子或两子，守满了 5 步。
    .five-in-a-row = 五子连珠。
    .board-full = 棋盘上已无处可下。
    .foul = 黑方下了禁手。
    .stop = 叫停，按得分定胜负。
    .camp-taken = 三枚棋子攻入了对方的营地。
    .too-few-pieces = 另一方的棋子不足三枚。
    .round-limit = 已下满 100 回合。
    .resigned = 有一方认输。
    .timeout = 有一方超时。
    .agreed = 协议和棋。
    .abandoned = 有玩家离开，棋局中止。
    .recorded = 以棋谱记载为准。
