archive = The archive was damaged.
backup = The backup was damaged.
games =
    { $lost ->
        [0]
            { $saved ->
                [one] { NUMBER($saved, useGrouping: "always") } game saved, none lost.
               *[other] { NUMBER($saved, useGrouping: "always") } games saved, none lost.
            }
       *[other]
            { $saved ->
                [one] { NUMBER($saved, useGrouping: "always") } game saved, { $lost } lost.
               *[other] { NUMBER($saved, useGrouping: "always") } games saved, { $lost } lost.
            }
    }
gamesUncounted =
    { $saved ->
        [one]
            { $lost ->
                [0] { NUMBER($saved, useGrouping: "always") } game saved, others may be lost.
               *[other] { NUMBER($saved, useGrouping: "always") } game saved, at least { $lost } lost.
            }
       *[other]
            { $lost ->
                [0] { NUMBER($saved, useGrouping: "always") } games saved, others may be lost.
               *[other] { NUMBER($saved, useGrouping: "always") } games saved, at least { $lost } lost.
            }
    }
profiles =
    { $saved ->
        [one] { NUMBER($saved, useGrouping: "always") } profile saved, { $lost } lost.
       *[other] { NUMBER($saved, useGrouping: "always") } profiles saved, { $lost } lost.
    }
locked = Use “Forgot the password?” to sign in as { LIST($names, separator: ", ") }, since the password could not be read.
otherLosses = Some results, reviews or progress may be missing.
keptAs = The old file is kept as { $path }

# Between sentences.
space = { " " }
