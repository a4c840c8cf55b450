host = Host a class
class = Class
name = Class name
about = Pupils scan one QR code. You pair them with one tap, and see every board.
open = Open the class
change = Change the game
changeHint = Games that have begun go on as they are.
apply = Use for the next pairing
end = End the class
endTitle = End the class?
endBody = Every game stops, and the table of results is cleared.
pair =
    { $count ->
        [0] Nobody is waiting
       *[other] Pair { $count } waiting
    }
boards = Boards
table = Table { $number }
moves =
    { $count ->
        [one] 1 move
       *[other] { $count } moves
    }
toMove = To move
away = Away
won = Won
drawn = Draw
over = Finished
pupils = Pupils ({ $count })
noPupils = Nobody has joined yet.
waiting = Waiting
results = Results
pupil = Pupil

columns =
    .won = Won
    .drawn = Drawn
    .lost = Lost
