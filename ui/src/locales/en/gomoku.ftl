wins =
    .freestyle = Five or more stones in an unbroken row win: across, down or diagonally.
    .standard = Exactly five stones in an unbroken row win: across, down or diagonally.
    .renju = Black wins with exactly five in a row, and White with five or more: across, down or diagonally.

cardForbiddenPoints =
    .title = Forbidden points
    .text = Black may not play the three shapes below, unless the stone also makes exactly five. Such points are crossed out and refused; they do not lose the game.

cardTwoOpenThrees =
    .title = Two open threes
    .text = A three counts if one more stone, itself allowed, would make it a four that is open at both ends.

cardTwoFours =
    .title = Two fours
    .text = A four is one stone short of five. Both may lie on one line.

cardSixOrMore =
    .title = Six or more
    .text = Black may not make a row longer than five.

cardTakingTurns =
    .title = Taking turns
    .text = Black begins. Put a stone on any empty point of the { $size } × { $size } board. Stones never move, and a full board is a draw.

cardFiveInARow =
    .title = Five in a row

cardSixIsNoWin =
    .title = Six is no win
    .text = Either side may make a longer row, but it does not win.

cardWhatToWatchFor =
    .title = What to watch for
    .text = Block an open three at once, at either end. One more stone makes it a four that cannot be stopped.

finish = White closed one end. Finish at the other.
notFive = That does not make five. Play at the open end of your four.
closedFour = A white stone closes that end, so one block would stop you. Grow the other way.

lessonAFirstStone =
    .title = A first stone
    .rule = You are Black, and go first. The players take turns to put a stone where two lines cross. Stones never move.
    .ask = Put a stone on the ringed point in the centre.
    .otherwise = Any empty point is allowed, but the centre leaves the most room. Play on the ring.
    .praise = From the centre, a row can grow in every direction.

lessonFiveInARow =
    .title = Five in a row
    .rule = The first to get five stones in an unbroken row wins: across, down or diagonally.
    .ask = You have four. Make it five.
    .slip = It is on the line, but not joined to your four. The row must be unbroken.
    .praise = Five in a row: you win!

lessonBlockAFour =
    .title = Block a four
    .rule = Watch the other side’s rows too. Four in a row wins on the next move, unless you block it.
    .ask = White has four. Stop the fifth.
    .slip = That end is closed already. Block the other.
    .otherwise = White would make five on the diagonal. Block its open end.
    .praise = Blocked, just in time.

lessonTheOpenFour =
    .title = The open four
    .rule = Four in a row with both ends empty is an open four. It always wins, since only one end can be blocked.
    .ask = Turn your three into an open four.
    .slip = That leaves a gap, and White would fill it. Keep the four together.
    .otherwise = That makes no four. Add a stone to the end of your column.
    .praise = White could not block both ends.

lessonTheOpenThree =
    .title = The open three
    .rule = Three in a row with both ends empty is about to become an open four. So block it at once.
    .ask = White has an open three. Block it.
    .slip = Too far off: White would make an open four at the other end. Play right beside the three.
    .otherwise = White would make an open four, and win. Play at either end of the three.
    .praise = Now that row can be stopped with one more stone.

lessonTwoThreats =
    .title = Two threats
    .rule = One threat gets blocked. Games are won by a stone that makes two at once.
    .ask = Find the point that makes two open threes.
    .slip = That makes one three, which White would block. Play where your row and column meet.
    .otherwise = That does not make two threes. Play where your row and column meet.
    .ask2 = White blocked one. Make the other an open four.
    .otherwise2 = That is no open four. Lengthen your row of three, away from the white stone.
    .praise = Five in a row: you win!
