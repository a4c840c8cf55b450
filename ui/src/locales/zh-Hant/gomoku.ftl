wins =
    .freestyle = 橫、直、斜任一方向連成五子或更多，即獲勝。
    .standard = 橫、直、斜任一方向恰好連成五子，即獲勝。
    .renju = 橫、直、斜任一方向，黑方恰好連成五子獲勝，白方連成五子或更多獲勝。

cardForbiddenPoints =
    .title = 禁手
    .text = 黑方不能下出以下三種棋形，除非這一手同時恰好連成五子。禁手點會標上叉，不能落子，也不會因此判負。

cardTwoOpenThrees =
    .title = 三三
    .text = 一手形成兩個活三。活三是指再下一手（不是禁手）就能成為活四的三子。

cardTwoFours =
    .title = 四四
    .text = 一手形成兩個四。四是指再下一手就能成五的棋形，兩個四也可以在同一條線上。

cardSixOrMore =
    .title = 長連
    .text = 黑方不能連成六子或更多。

cardTakingTurns =
    .title = 落子
    .text = 黑方先下，雙方輪流在 { $size } × { $size } 棋盤的空點上落子。棋子不能移動，下滿即為和棋。

cardFiveInARow =
    .title = 連五

cardSixIsNoWin =
    .title = 長連不算
    .text = 雙方都可以連成六子或更多，但不算贏。

cardWhatToWatchFor =
    .title = 小心活三
    .text = 對方有活三就要馬上擋住一頭，否則再下一手就成了擋不住的活四。

finish = 白方堵住了一頭，請在另一頭連成五子。
notFive = 這樣連不成五子，請下在四子還空著的那一頭。
closedFour = 這一頭有白子擋著，白方再堵一手就沒了。請往另一頭下。

lessonAFirstStone =
    .title = 落子
    .rule = 你執黑先行。雙方輪流把棋子下在交叉點上，落下後不再移動。
    .ask = 在正中帶圈的點上落一子。
    .otherwise = 空著的點都能下，不過正中最開闊。請下在帶圈的點上。
    .praise = 從正中出發，哪個方向都能連。

lessonFiveInARow =
    .title = 五子連珠
    .rule = 橫、直、斜都可以，先把五枚棋子連成一線的一方獲勝。
    .ask = 已經有四子了，把它連成五子。
    .slip = 雖然在同一條線上，卻沒有連著。五子中間不能斷開。
    .praise = 連成五子，你贏了！

lessonBlockAFour =
    .title = 擋住衝四
    .rule = 也要盯住對方。對方連成四子時，不擋住，下一手就輸了。
    .ask = 白方已有四子，別讓它連成五子。
    .slip = 這一頭已經擋住了，請擋另一頭。
    .otherwise = 這樣白方就在斜線上連成五子了，請擋住空著的那一頭。
    .praise = 擋得正是時候。

lessonTheOpenFour =
    .title = 活四
    .rule = 兩頭都空著的四子叫「活四」。對方只能擋一頭，所以活四必勝。
    .ask = 把你的三子變成活四。
    .slip = 中間留了空，白方一填就斷了。請把四子連在一起。
    .otherwise = 這樣成不了四子，請接著直線上的三子下。
    .praise = 白方顧得了一頭，顧不了另一頭。

lessonTheOpenThree =
    .title = 活三
    .rule = 兩頭都空著的三子叫「活三」，下一手就能變成活四，所以要馬上擋。
    .ask = 白方有一個活三，擋住它。
    .slip = 離得太遠，白方還能在另一頭做成活四。請緊貼著三子擋。
    .otherwise = 這樣白方就做成活四了。請擋在三子的任意一頭。
    .praise = 這條線再也成不了活四了。

lessonTwoThreats =
    .title = 雙活三
    .rule = 一個威脅總會被擋住。想贏棋，就要一手做出兩個威脅。
    .ask = 找到能同時做出兩個活三的點。
    .slip = 這樣只有一個三，會被擋住。請下在橫線和直線的交點。
    .otherwise = 這樣做不出兩個活三，請下在橫線和直線的交點。
    .ask2 = 白方擋了一個，把另一個變成活四。
    .otherwise2 = 這不是活四。請接著橫線上的三子，往沒有白子的一頭下。
    .praise = 連成五子，你贏了！
