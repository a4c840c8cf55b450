cardCapture =
    .title = 吃子
    .text = 跳過對方的棋子，落到它後面的空格。兵只能向前吃。有吃必吃。

cardJumpingOn =
    .title = 連吃
    .text = 能接著吃就必須接著吃。有幾種吃法時可以任選。

cardKing =
    .title = 王棋
    .text = 兵到達對方底線就升為王棋，這一步隨即結束。王棋還可以向後走、向後吃。

cardDraws =
    .title = 和棋
    .text = 同一局面第三次出現，或雙方各走 40 步都沒有吃子、沒有動兵，就是和棋。

lessonTheMove =
    .title = 走子
    .rule = 你是黑方。兵每次向斜前方走一格，所以棋子始終在深色格上。
    .ask = 先點圓圈旁邊的一枚黑兵，再點帶圈的格子。
    .praise = 很好，佔住中心最有利。

lessonTheCapture =
    .title = 吃子
    .rule = 向前跳過對方的棋子，落到它後面的空格，就吃掉了它。有吃必吃。
    .ask = 吃掉那枚白兵。
    .praise = 吃掉了。只有一種吃法時，點一下棋子就可以了。

lessonJumpingOn =
    .title = 連吃
    .rule = 吃完還能再吃，就必須接著吃。有幾種吃法時，可以任選一種。
    .ask = 一步吃掉兩枚白兵。
    .otherwise = 可以這樣吃，但只吃到一枚。另一邊能吃兩枚。
    .praise = 一步吃兩枚。

lessonCrowning =
    .title = 升王
    .rule = 兵走到對方的底線就升為王棋，這一步隨即結束。
    .ask = 走出一枚王棋。
    .praise = 升王了！

lessonTheKing =
    .title = 王棋
    .rule = 王棋每次仍然只走一格，但前進、後退都可以，吃子也一樣。
    .ask = 把王棋退到帶圈的格子。
    .slip = 王棋也能往這邊退，不過這次請退到帶圈的格子。
    .otherwise = 這是兵。請走帶王冠的王棋。
    .unreachable = 在西洋跳棋裡，王棋一次也只能斜走一格。
    .ask2 = 追上去，貼住那枚白兵：兵不能向後吃子。
    .otherwise2 = 這樣它就跑了。請把王棋走到它身後帶圈的格子。
    .ask3 = 白方沒有逃，吃掉它。
    .praise = 王棋比兵厲害多了。

lessonWinning =
    .title = 取勝
    .rule = 對方沒有棋子或無棋可走，你就贏了。白方同樣有吃必吃，所以送子也能設下圈套。
    .ask = 送掉最前面的兵，換對方兩枚。
    .praise = 一換二，你贏了！
