title = New game
seats = Who plays
person = Person
movesFirst = Starts
swap = Swap sides
start = Start
