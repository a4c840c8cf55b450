cardCapture =
    .title = 吃子
    .text = 跳过对方的棋子，落到它后面的空格。兵只能向前吃。有吃必吃。

cardJumpingOn =
    .title = 连吃
    .text = 能接着吃就必须接着吃。有几种吃法时可以任选。

cardKing =
    .title = 王棋
    .text = 兵到达对方底线就升为王棋，这一步随即结束。王棋还可以向后走、向后吃。

cardDraws =
    .title = 和棋
    .text = 同一局面第三次出现，或双方各走 40 步都没有吃子、没有动兵，就是和棋。

lessonTheMove =
    .title = 走子
    .rule = 你是黑方。兵每次向斜前方走一格，所以棋子始终在深色格上。
    .ask = 先点圆圈旁边的一枚黑兵，再点带圈的格子。
    .praise = 很好，占住中心最有利。

lessonTheCapture =
    .title = 吃子
    .rule = 向前跳过对方的棋子，落到它后面的空格，就吃掉了它。有吃必吃。
    .ask = 吃掉那枚白兵。
    .praise = 吃掉了。只有一种吃法时，点一下棋子就行。

lessonJumpingOn =
    .title = 连吃
    .rule = 吃完还能再吃，就必须接着吃。有几种吃法时，可以任选一种。
    .ask = 一步吃掉两枚白兵。
    .otherwise = 可以这样吃，但只吃到一枚。另一边能吃两枚。
    .praise = 一步吃两枚。

lessonCrowning =
    .title = 升王
    .rule = 兵走到对方的底线就升为王棋，这一步随即结束。
    .ask = 走出一枚王棋。
    .praise = 升王了！

lessonTheKing =
    .title = 王棋
    .rule = 王棋每次仍然只走一格，但前进、后退都可以，吃子也一样。
    .ask = 把王棋退到带圈的格子。
    .slip = 王棋也能往这边退，不过这次请退到带圈的格子。
    .otherwise = 这是兵。请走带王冠的王棋。
    .unreachable = 在西洋跳棋里，王棋一次也只能斜走一格。
    .ask2 = 追上去，贴住那枚白兵：兵不能向后吃子。
    .otherwise2 = 这样它就跑了。请把王棋走到它身后带圈的格子。
    .ask3 = 白方没有逃，吃掉它。
    .praise = 王棋比兵厉害多了。

lessonWinning =
    .title = 取胜
    .rule = 对方没有棋子或无棋可走，你就赢了。白方同样有吃必吃，所以送子也能设下圈套。
    .ask = 送掉最前面的兵，换对方两枚。
    .praise = 一换二，你赢了！
