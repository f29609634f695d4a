## The language itself

language-name = English
sentence = { $words }.
two-sentences = { $first } { $second }
list = { $list }, { $item }
with-key = { $words } ({ $key })
date = { weekday } { $day } { month }
month-of-year = { month } { $year }
weekday =
    { $weekday ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[7] Sunday
    }
weekday-short =
    { $weekday ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    }
month =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }

## Words that many screens share

cancel = Cancel
close = Close
done = Done
scrubber = Timeline
open = Open
keep = Keep
discard = Discard
untitled = Untitled
ghosts = Ghosts
play-as = Play as
role-both = Both
field-name = Name
field-author = Author
field-note = Note
scenery-hedge = Hedges
scenery-stone = Stone
scenery-reeds = Reeds
rounds =
    { $count ->
        [one] { $count } round
       *[other] { $count } rounds
    }
steps =
    { $count ->
        [one] { $count } step
       *[other] { $count } steps
    }
legs =
    { $count ->
        [one] { $count } leg
       *[other] { $count } legs
    }
level-number = Level { $number }
board = Board of { $size }
