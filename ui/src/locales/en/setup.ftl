game = Game
rules = Rules
hintsAllowed = Hints allowed
clock = Clock
clockHint = Whoever runs out of time loses.
base = Time each
increment = Added each move
minutes = { $count } min
seconds = { $count } s
practice = Practice mode
practiceHint = Players write out the arithmetic of each jump themselves.
without = { $option }: off

players =
    .label = Players
    .solitaireHint = Cross the board in as few moves as you can.
    .summary =
        { $count ->
            [1] Solitaire
           *[other] { $count } players
        }

goalLock =
    .label = Goal lock
    .hint = A marble that reaches its goal stays in it.

longHops =
    .label = Long hops
    .hint = Hop over a distant marble, and land as far behind it.

playOn =
    .label = Play on
    .hint = After the first finish, the rest play for places.

winningLine = Winning line

freestyle =
    .label = Freestyle
    .hint = Five or more in a row win.

standard =
    .label = Standard
    .hint = Exactly five in a row win; six do not.

renju =
    .label = Renju
    .hint = Black may not make two threes, two fours or six in a row.

boardSize = Board
