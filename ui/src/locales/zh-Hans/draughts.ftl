cardTheGoal =
    .title = 目标
    .text = 吃光对方的棋子，或让它无棋可走，就赢了。

cardMove =
    .title = 走子
    .text = 兵向斜前方走一格。

anotherSquare = 这样走符合规则，不过请走到带圈的那一格。
diagonalsOnly = 兵只能向斜前方走一格。
jumpBehind = 请跳过对方的棋子，落到它后面的格子。
mustJump = 有子可吃时不能走别的棋，请点带红圈的棋子。
crownFirst = 这枚兵离底线还远，另一枚只差一步。
onlyATrade = 往这边送，只能吃回一枚。请往另一边送。
noThreat = 这步棋逼不了对方。请把最前面的兵送到对方嘴边。
takeBoth = 对方只能吃。现在把两枚都吃掉。
