welcome = 一起來下棋
about = 不用安裝，告訴大家你是誰就可以了。
name = 你的名字
enter = 進入
here = 你的名字是{ $name }。
waiting = 正在等待主機，請確認你還連著同一個 Wi-Fi。
goodbye = 連線已中斷
again = 重新連線
