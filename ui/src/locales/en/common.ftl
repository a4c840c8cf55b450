appName = Hopstone
back = Back
cancel = Cancel
close = Close
loading = Loading…
you = You
aiAtLevel = AI level { $level }
levelOption =
    { $level ->
        [1] AI { $level } · Gentle
        [2] AI { $level } · Easy
        [3] AI { $level } · Casual
        [4] AI { $level } · Steady
        [5] AI { $level } · Sharp
        [6] AI { $level } · Tough
        [7] AI { $level } · Fierce
       *[8] AI { $level } · Strongest
    }
