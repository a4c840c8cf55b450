cardCapture =
    .title = Capture
    .text = Jump an enemy piece to the empty square behind it. A man captures forwards only. If you can capture, you must.

cardJumpingOn =
    .title = Jumping on
    .text = A piece must jump on while it can. Between different captures you choose freely.

cardKing =
    .title = King
    .text = A man that reaches the far row is crowned, which ends its move. A king steps and jumps backwards too.

cardDraws =
    .title = Draws
    .text = The game is drawn when a position occurs a third time, or after 40 moves each with no capture and no man moved.

lessonTheMove =
    .title = The move
    .rule = You are Black. A man moves one square diagonally forwards, so play stays on the dark squares.
    .ask = Tap a man next to the ring, then the ringed square.
    .praise = Good. Men are strongest in the centre.

lessonTheCapture =
    .title = The capture
    .rule = Jump forwards over an enemy piece to the empty square behind, and it is taken. If you can capture, you must.
    .ask = Capture the white man.
    .praise = Taken. When there is only one capture, one tap makes it.

lessonJumpingOn =
    .title = Jumping on
    .rule = If the same piece can jump again, it must go on. Between different captures you may choose freely.
    .ask = Take two men in one move.
    .otherwise = That is allowed, but it takes only one. The other way takes two.
    .praise = Two at once.

lessonCrowning =
    .title = Crowning
    .rule = A man that reaches the far row is crowned a king. That ends its move.
    .ask = Make a king.
    .praise = Crowned!

lessonTheKing =
    .title = The king
    .rule = A king still goes one square at a time, but it moves and captures backwards as well as forwards.
    .ask = Bring your king back to the ringed square.
    .slip = A king may go that way too, but this time take it to the ring.
    .otherwise = That is a man. Move the king, which wears a crown.
    .unreachable = In this game even a king goes only one square, diagonally.
    .ask2 = Chase the man: a man cannot capture backwards.
    .otherwise2 = That lets it go. Put your king right behind it, on the ring.
    .ask3 = White left it there. Take it.
    .praise = A king is worth more than a man.

lessonWinning =
    .title = Winning
    .rule = You win when the other side has no piece or no move left. Since White must capture too, a gift can be a trap.
    .ask = Give your front man away, so that you can take two.
    .praise = Two for one, and you win!
