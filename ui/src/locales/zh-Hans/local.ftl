leaveTitle = 离开这局棋？
leaveBody = 棋局会保留在首页，随时可以继续。
leave = 离开
stay = 继续下棋
