title = 新對局
seats = 誰來下
person = 真人
movesFirst = 先走
swap = 交換先後
start = 開始
