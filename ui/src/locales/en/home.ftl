resume = Continue
atMove = move { $number }
games = Play the AI, or each other
nearby = Play over Wi-Fi
nearbyDetail = With friends nearby
puzzles = Puzzles
puzzlesDetail = Find the best move
yourClass = Your class
pupils =
    { $count ->
        [one] 1 pupil
       *[other] { $count } pupils
    }
