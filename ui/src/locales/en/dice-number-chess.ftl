cardTheGoal =
    .title = The goal
    .text = Get three pieces into the enemy camp, or leave the enemy with fewer than three. After 100 rounds the game is drawn.

cardRollAndSlide =
    .title = Roll and slide
    .text = After the roll, move one piece either way, by up to that many cells. A slide crosses and lands on empty cells only. Here the roll is 3.

cardJump =
    .title = Jump
    .text = Cross pieces of either colour if their numbers make the distance moved; a lone piece must equal it. Here 6 − 2 = 4 cells, on a roll of 4 or more.

cardCapture =
    .title = Capture
    .text = A jump may land on an enemy piece. That piece goes back to its starting cell, or out of the game if the cell is taken.

cardAboutTheseRules =
    .title = About these rules
    .text = No full rules of this game have been published, so all the details are Hopstone’s own.

onlyASlide = That is a slide: it crosses no piece. Jump forwards instead.

lessonTheSlide =
    .title = The slide
    .rule = You are Black. Each turn a die is rolled, and one piece moves along the track, either way, by up to that many cells.
    .ask = You rolled 3. Tap your 4, then the ringed cell, three ahead.
    .otherwise = You may move less than the roll, but this time go all three cells.
    .pieceStuck = That piece has no empty cell beside it. Take the 4, at the front.
    .praise = That is a slide: over empty cells, to an empty cell.

lessonTheJump =
    .title = The jump
    .rule = You can jump over a piece of either colour, if you move exactly as many cells as its number.
    .ask = You rolled 4. Jump the white 2 with your 5.
    .cannotMake = The piece that you cross sets the distance. Over a 2, move exactly two cells.
    .praise = Over a 2, two cells. Your own number does not matter.

lessonJumpBySums =
    .title = Jump by sums
    .rule = To jump several pieces, their numbers must make the distance with + − × or ÷, each used once.
    .ask = You rolled 5. Jump both the 6 and the 2 with your 4.
    .slip = That jumps only the 2. Take your 4 over both pieces.
    .otherwise = That does not cross the 6 and the 2. Take your 4 over both.
    .cannotMake = The numbers crossed must make the distance. How far is 6 − 2?
    .praise = 6 − 2 = 4, so four cells.

lessonTheCapture =
    .title = The capture
    .rule = A jump may land on an enemy piece, and sends it back to the cell where it began. A slide cannot.
    .ask = Capture the white 5.
    .otherwise = That captures nothing. Jump your own 2, and land on the white 5.
    .slideCannotCapture = Only a jump captures. Let your 3 jump over your 2.
    .praise = Back it goes, to the cell marked 5.

lessonKnockingOut =
    .title = Knocking out
    .rule = If its starting cell is taken, a captured piece is out of the game. A side with fewer than three pieces loses.
    .ask = Your 5 stands where the white 6 began. Capture that 6.
    .slip = That frees the white 6’s starting cell. Keep your 5 there, and jump with your 4.
    .otherwise = That captures nothing. Jump your 2 with your 4, and land on the white 6.
    .praise = It had nowhere to go, so it is out.

lessonWinning =
    .title = Winning
    .rule = You win as soon as three of your pieces stand in the enemy camp: the seven cells at the far end of the track.
    .ask = Two are in. You rolled 4: bring in a third.
    .slip = That piece is in the enemy camp already. Bring your 4 in.
    .otherwise = That does not reach the camp. Take your 4 over the white 1 and 3.
    .praise = 1 × 3 = 3 cells, and you win!
