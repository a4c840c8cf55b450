leaveTitle = 離開這局棋？
leaveBody = 棋局會保留在首頁，隨時可以繼續。
leave = 離開
stay = 繼續下棋
