## The bars

hint-where-button = Where?
stop-demo = Stop
offer-edit = Edit
offer-text = Shared with you
offer-keep-pack = Keep the pack
offer-keep-level = Keep the level
of-par = / par { $par }
round = Round { $round }
stars-text = A win earns one star, two if you had no help, and three if it is also at par
caption-daily = Daily · { $date }
caption-random = Random · seed { $seed }
caption-playtest = Playtest
caption-playtest-key = Playtest · { $key } to edit
caption-role = Play as { $role }
caption-author = By { $author }
who-is-you = { $who }  You
steps-left = Steps left
steps-left-of = { $left } of { $speed }
you = You

## Beside the board

who-is-partner = { $who }  Partner
steps-a-round =
    { $steps ->
        [one] { $steps } step a round
       *[other] { $steps } steps a round
    }
cells-a-round =
    { $cells ->
        [one] { $cells } cell a round
       *[other] { $cells } cells a round
    }
legend-lamp = Delays the haunt
legend-plank = Falls behind you
legend-sack = Can be pushed
legend-pinned = Pinned sack
legend-pinned-text = Cannot be pushed
legend-plan = { $who }'s plan
legend-plan-text = Their next move
legend-haunted = Haunted
legend-haunted-text = Keep out
legend-threat = Haunted next
legend-threat-text = Spreads here
legend-reachable = In reach
legend-reachable-text = Safe to stop
legend-fatal = Fatal
legend-fatal-text = Ghosts get you
legend-meeting = Meeting
legend-meeting-text = Stop here to win

## The line under the board

demo-text = Showing a way to win. Your own game is kept as you left it.
solver-is-slow = Your partner is still thinking. You can undo, pause or leave meanwhile.
cannot-be-won = This level cannot be won.
lost-in-round = You can no longer win. The mistake was in round { $round }.
hint-whether-free = You can still meet in round { $round }. The next hint shows where, but limits you to one star.
hint-whether = You can still meet in round { $round }. The next hint shows where.
hint-where = Meet at the ringed heart in round { $round }. The next hint gives your move.
hint-stay = Stay where you are, and end the turn.
hint-go = Go { $headings }.
lamp-count =
    { $lamps ->
        [one] { $lamps } lamp
       *[other] { $lamps } lamps
    }
plank-count =
    { $planks ->
        [one] { $planks } plank
       *[other] { $planks } planks
    }
walk-lights = This walk lights { lamp-count }. The board shows the haunt after it.
walk-drops = This walk drops { plank-count }. The board shows the haunt after it.
walk-lights-and-drops = This walk lights { lamp-count } and drops { plank-count }. The board shows the haunt after it.
walk-pushes = This walk pushes a sack
walk-sinks = This walk sinks a sack
walk-push = { $push }. The board shows the haunt after it.
walk-push-and-go-on = { $push }, and your turn goes on. The board shows the haunt after it.
walk-push-and-light = { $push } and lights { lamp-count }. The board shows the haunt after it.
walk-push-and-drop = { $push } and drops { plank-count }. The board shows the haunt after it.
walk-push-light-and-drop = { $push }, lights { lamp-count } and drops { plank-count }.
walk-to-sack = Your turn goes on after this walk, so that you can push the sack.
tap-again-to-stay = Tap the cell again to stay here and end the turn.
tap-again-to-walk = Tap the cell again to walk there.
click-again-to-walk = Click the cell again to walk there.
arrives-never = { $who } never
arrives-in = { $who } in round { $round }
haunted-from = Haunted from round { $round }
haunted-now = Haunted now
haunted-never = Never haunted
forecast = Earliest arrival: { $a }, { $b }. { $haunted }.
forecast-with-doors = Earliest, with doors open: { $a }, { $b }. { $haunted }.
forecast-with-sacks = Earliest, without a push: { $a }, { $b }. { $haunted }.
forecast-with-doors-and-sacks = Earliest, with doors open and no push: { $a }, { $b }. { $haunted }.
about-lone-plate = This plate has no door.
about-lone-door = This door has no plate.
about-plate = While someone or a sack is here, the ringed doors are open.
about-door = This door is open while someone or a sack is on a ringed plate.
about-lit-lamp = This lamp is lit. It has already turned the haunt back two rounds.
about-lamp = A lamp: step on it, and the haunt goes back two rounds.
about-fallen-plank = This plank has fallen. Water stops people and ghosts alike.
about-plank = A plank: it falls when someone steps off, and then stops ghosts too.
about-sack = A sack: walk into it to push it. It stops ghosts, holds a plate, or sinks in water.
about-sack-on-plate = This sack holds a plate down, so the ringed doors are open.
about-pinned-sack = This sack is pinned. It holds the haunt back, and cannot be pushed.
about-sunk-sack = A sunk sack is salt: you can stand here, and ghosts never can.
about-salt = Salt: you can stand here, and ghosts never can.
about-water = Water stops people and ghosts alike.
about-crawlspace = A crawlspace: B fits through, and A does not.

## The cards over the board

end-chapter = Finish the chapter
see-dawn = See the dawn
all-levels = All levels
won-title =
    { $rounds ->
        [one] Together in { $rounds } round
       *[other] Together in { $rounds } rounds
    }
try-again = Try again
won-with-help = Par is { $par }. Play it again without help for more stars.
won-at-par = That is par: it cannot be done sooner.
won-over-par =
    { $over ->
        [one] Par is { $par }: find a way { $over } round sooner for the third star.
       *[other] Par is { $par }: find a way { $over } rounds sooner for the third star.
    }
caught-title = The ghosts caught { $who }
apart-title = Safe, but unable to meet
last-chance = Your last chance to meet was lost in round { $round }.
rewind-to = Rewind to round { $round }
welcome = Reach your partner before the ghosts reach either of you.
welcome-gamepad = Walk with { $keys }.
welcome-touch = Tap a marked cell, and tap it again to walk there.
welcome-mouse = Click a marked cell to walk there.
welcome-keys = Walk with { $keys }, or click a marked cell.
welcome-stripes = { $how } Stripes show where the ghosts spread next.
cost-title = That costs stars
cost-text = Watching a win counts as help, so this try can earn only one star. The first hint is free.
cost-decline = Keep thinking
cost-accept = Show me anyway
paused = Paused
play-this-as = Play this level as

## Notices

solver-failed = the solver has no answer here: { $failure }
result-copied = your result is copied, without the moves
line-copied = your moves are copied
result-of-daily = Daily { $date }
quoted = “{ $name }”
result =
    { $rounds ->
        [one] Nightmaze { $level } { $stars } Together in { $rounds } round, par { $par }
       *[other] Nightmaze { $level } { $stars } Together in { $rounds } rounds, par { $par }
    }
turn-had-ended = your last turn ended by itself. Press again to skip this turn
walk-drops-plank = that walk drops a plank. Click again to walk there
walk-pushes-sack = that walk pushes a sack. Click again to walk there
no-win-lost = there is no win to show: the game was lost in round { $round }
no-win-hopeless = there is no win to show: this level cannot be won
cannot-be-played = this level cannot be played: { $flaw }
resumed = this is where you left off; { $restart } starts again
reloaded = the file changed, and the level was reloaded
