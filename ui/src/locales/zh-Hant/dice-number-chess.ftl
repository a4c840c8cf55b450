cardTheGoal =
    .title = 目標
    .text = 有三枚棋子同時在對方營裡，或讓對方不足三枚棋子，就贏了。滿 100 回合為和棋。

cardRollAndSlide =
    .title = 擲骰和平移
    .text = 擲骰後，選一枚棋子前進或後退，格數不超過點數。平移只能經過空格、落在空格。圖中擲出 3 點。

cardJump =
    .title = 跳
    .text = 被跳棋子（不論哪方）的數能算出所走的格數，就可以跳；只有一枚時，它的數要等於格數。圖中 6 − 2 = 4 格，至少要擲出 4 點。

cardCapture =
    .title = 吃子
    .text = 跳可以落在對方棋子上，把它打回起始格；起始格上有棋子，它就出局。

cardAboutTheseRules =
    .title = 關於這些規則
    .text = 這種棋沒有公開的完整規則，以上細節都由棋聚自行約定。

onlyASlide = 這是平移，沒有越過棋子。請向前跳。

lessonTheSlide =
    .title = 平移
    .rule = 你是黑方。每回合先擲骰子，再選一枚棋子沿跑道前進或後退，格數不超過點數。
    .ask = 擲出了 3 點。先點你的 4，再點前方第三格帶圈的位置。
    .otherwise = 可以少走幾格，不過這次請走滿三格。
    .pieceStuck = 這枚棋子旁邊沒有空格，請走最前面的 4。
    .praise = 這叫平移：經過的和落下的都是空格。

lessonTheJump =
    .title = 跳
    .rule = 可以跳過任何一方的一枚棋子，但走的格數必須正好等於它上面的數。
    .ask = 擲出了 4 點。用你的 5 跳過白方的 2。
    .cannotMake = 走幾格由被跳的棋子決定：跳過 2，就正好走兩格。
    .praise = 跳過 2，走兩格。和自己棋子上的數無關。

lessonJumpBySums =
    .title = 算著跳
    .rule = 要跳過幾枚棋子，它們的數必須各用一次，用加減乘除算出所走的格數。
    .ask = 擲出了 5 點。用你的 4 一起跳過 6 和 2。
    .slip = 這樣只跳過了 2。請用 4 把兩枚一起跳過。
    .otherwise = 這樣沒有越過 6 和 2。請用 4 把兩枚一起跳過。
    .cannotMake = 跳過的數要能算出所走的格數。6 − 2 是幾格？
    .praise = 6 − 2 = 4，所以走四格。

lessonTheCapture =
    .title = 吃子
    .rule = 跳的時候可以落在對方棋子上，把它打回起始格。平移不能吃子。
    .ask = 吃掉白方的 5。
    .otherwise = 這樣吃不到子。請跳過自己的 2，落在白方的 5 上。
    .slideCannotCapture = 只有跳才能吃子。請用 3 跳過自己的 2。
    .praise = 它被打回了標著 5 的起始格。

lessonKnockingOut =
    .title = 打出局
    .rule = 如果起始格上有棋子，被吃的棋子就直接出局。不足三枚棋子的一方就輸了。
    .ask = 你的 5 正佔著白方 6 的起始格。吃掉那枚 6。
    .slip = 這樣就把 6 的起始格讓出來了。5 別動，用 4 去跳。
    .otherwise = 這樣吃不到子。請用 4 跳過自己的 2，落在白方的 6 上。
    .praise = 它無家可歸，出局了。

lessonWinning =
    .title = 取勝
    .rule = 跑道另一端的七格是對方的營。你有三枚棋子同時站在裡面，就贏了。
    .ask = 已經進了兩枚。擲出了 4 點，把第三枚送進去。
    .slip = 這枚已經在對方營裡了，請把 4 送進去。
    .otherwise = 這樣進不了營。請用 4 跳過白方的 1 和 3。
    .praise = 1 × 3 = 3，走三格，你贏了！
