cardTheGoal =
    .title = 目標
    .text = 吃光對方的棋子，或讓它無棋可走，就贏了。

cardMove =
    .title = 走子
    .text = 兵向斜前方走一格。

anotherSquare = 這樣走符合規則，不過請走到帶圈的那一格。
diagonalsOnly = 兵只能向斜前方走一格。
jumpBehind = 請跳過對方的棋子，落到它後面的格子。
mustJump = 有子可吃時不能走別的棋，請點帶紅圈的棋子。
crownFirst = 這枚兵離底線還遠，另一枚只差一步。
onlyATrade = 往這邊送，只能吃回一枚。請往另一邊送。
noThreat = 這步棋逼不了對方。請把最前面的兵送給對方吃。
takeBoth = 對方只能吃。現在把兩枚都吃掉。
