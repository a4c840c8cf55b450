wins =
    .freestyle = 横、竖、斜任一方向连成五子或更多，即获胜。
    .standard = 横、竖、斜任一方向恰好连成五子，即获胜。
    .renju = 横、竖、斜任一方向，黑方恰好连成五子获胜，白方连成五子或更多获胜。

cardForbiddenPoints =
    .title = 禁手
    .text = 黑方不能下出以下三种棋形，除非这一手同时恰好连成五子。禁手点会标上叉，不能落子，也不会因此判负。

cardTwoOpenThrees =
    .title = 三三
    .text = 一手形成两个活三。活三是指再下一手（不是禁手）就能成为活四的三子。

cardTwoFours =
    .title = 四四
    .text = 一手形成两个四。四是指再下一手就能成五的棋形，两个四也可以在同一条线上。

cardSixOrMore =
    .title = 长连
    .text = 黑方不能连成六子或更多。

cardTakingTurns =
    .title = 落子
    .text = 黑方先下，双方轮流在 { $size } × { $size } 棋盘的空点上落子。棋子不能移动，下满即为和棋。

cardFiveInARow =
    .title = 连五

cardSixIsNoWin =
    .title = 长连不算
    .text = 双方都可以连成六子或更多，但不算赢。

cardWhatToWatchFor =
    .title = 小心活三
    .text = 对方有活三就要马上挡住一头，否则再下一手就成了挡不住的活四。

finish = 白方堵住了一头，请在另一头连成五子。
notFive = 这样连不成五子，请下在四子还空着的那一头。
closedFour = 这一头有白子挡着，白方再堵一手就没了。请往另一头下。

lessonAFirstStone =
    .title = 落子
    .rule = 你执黑先行。双方轮流把棋子下在交叉点上，落下后不再移动。
    .ask = 在正中带圈的点上落一子。
    .otherwise = 空着的点都能下，不过正中最开阔。请下在带圈的点上。
    .praise = 从正中出发，哪个方向都能连。

lessonFiveInARow =
    .title = 五子连珠
    .rule = 横、竖、斜都可以，先把五枚棋子连成一线的一方获胜。
    .ask = 已经有四子了，把它连成五子。
    .slip = 虽然在同一条线上，却没有连着。五子中间不能断开。
    .praise = 连成五子，你赢了！

lessonBlockAFour =
    .title = 挡住冲四
    .rule = 也要盯住对方。对方连成四子时，不挡住，下一手就输了。
    .ask = 白方已有四子，别让它连成五子。
    .slip = 这一头已经挡住了，请挡另一头。
    .otherwise = 这样白方就在斜线上连成五子了，请挡住空着的那一头。
    .praise = 挡得正是时候。

lessonTheOpenFour =
    .title = 活四
    .rule = 两头都空着的四子叫“活四”。对方只能挡一头，所以活四必胜。
    .ask = 把你的三子变成活四。
    .slip = 中间留了空，白方一填就断了。请把四子连在一起。
    .otherwise = 这样成不了四子，请接着竖线上的三子下。
    .praise = 白方顾得了一头，顾不了另一头。

lessonTheOpenThree =
    .title = 活三
    .rule = 两头都空着的三子叫“活三”，下一手就能变成活四，所以要马上挡。
    .ask = 白方有一个活三，挡住它。
    .slip = 离得太远，白方还能在另一头做成活四。请紧贴着三子挡。
    .otherwise = 这样白方就做成活四了。请挡在三子的任意一头。
    .praise = 这条线再也成不了活四了。

lessonTwoThreats =
    .title = 双活三
    .rule = 一个威胁总会被挡住。想赢棋，就要一手做出两个威胁。
    .ask = 找到能同时做出两个活三的点。
    .slip = 这样只有一个三，会被挡住。请下在横线和竖线的交点。
    .otherwise = 这样做不出两个活三，请下在横线和竖线的交点。
    .ask2 = 白方挡了一个，把另一个变成活四。
    .otherwise2 = 这不是活四。请接着横线上的三子，往没有白子的一头下。
    .praise = 连成五子，你赢了！
