title = 新对局
seats = 谁来下
person = 真人
movesFirst = 先走
swap = 交换先后
start = 开始
