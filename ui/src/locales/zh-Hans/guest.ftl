welcome = 一起来下棋
about = 无需安装，告诉大家你是谁就行。
name = 你的名字
enter = 进入
here = 你的名字是{ $name }。
waiting = 正在等待主机，请确认你还连着同一个 Wi-Fi。
goodbye = 连接已断开
again = 重新连接
