cardTheGoal =
    .title = The goal
    .text = Leave the other side without a move, by capturing or blocking all its pieces.

cardMove =
    .title = Move
    .text = A man goes one square diagonally forwards.

anotherSquare = That is a legal move, but to another square. Go to the ringed one.
diagonalsOnly = A man goes just one square, diagonally forwards.
jumpBehind = Jump over the enemy piece, to the square behind it.
mustJump = No other move is allowed while you can capture. Tap the piece with the red ring.
crownFirst = That man has far to go. The other is one step from the far row.
onlyATrade = On that side you would win back only one man. Offer it on the other side.
noThreat = That forces nothing. Put your front man where it has to be taken.
takeBoth = The capture was forced. Now take both men.
