## The bars

hint-what-button = What next?
hint-how-button = My move?
hint-why-button = Why?
offer-edit = Edit
offer-text = Shared with you
offer-keep-pack = Keep the pack
offer-keep-level = Keep the level
of-par = / par { $par }
round = Round { $round }
stars-text = A win earns one star, two if you had no help, and three if it is also at par
stars-over-par = over par
stars-helped = with help
stars-within-reach =
    { $earned ->
        [one] This try can earn { $earned } star { $reason }
       *[other] This try can earn { $earned } stars { $reason }
    }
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
ghost-waits =
    { $banked ->
        [one] waits { $banked } round
       *[other] waits { $banked } rounds
    }
need-by = by round { $round }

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
legend-salt = Stops only ghosts
legend-salt-text = You can stand here. The haunt never gets in, and must go round it.
legend-crawlspace = Only B fits through
legend-ghost-text = The haunt spreads from here every round, even through walls and doors.
legend-plate = Opens its doors
legend-plate-text = While it is held down, the doors with the same shape are open.
legend-door = Needs its plate
legend-lamp = Delays the haunt
legend-lamp-text = Step on it, and the haunt goes back two rounds. If it has not spread that far yet, the ghosts wait.
legend-plank = Falls behind you
legend-plank-text = It falls when someone steps off. It is then water, which stops people and ghosts.
legend-sack = Can be pushed
legend-sack-text = Walk into it to push it. It stops ghosts, holds a plate down, or sinks in water.
legend-frozen = Frozen sack
legend-frozen-brief = Cannot be pushed
legend-frozen-text = The haunt presses on it, so it cannot be pushed.
legend-sunk = Sunk sack
legend-plan = { $who }'s plan
legend-plan-text = Your partner's next move. “Partner's plan” shows or hides these arrows.
legend-haunted = Haunted
legend-haunted-brief = Keep out
legend-haunted-text = Nobody can step here. If the haunt spreads onto A or B, you lose.
legend-threat = Haunted next
legend-threat-brief = Do not stop here
legend-threat-text = The haunt spreads here next round. You can still walk across in this one.
legend-contour = Haunted later
legend-contour-brief = From that round
legend-contour-text = The ground between two lines is haunted in the round that its number gives.
legend-reachable-brief = Safe to stop
legend-reachable = In reach
legend-reachable-text = You can stop here in this turn. A small picture on it shows what the walk must use to be safe.
legend-passable = Keep walking
legend-passable-brief = Safe to cross
legend-passable-text = You can step here, but must walk on before your turn ends.
legend-fatal-brief = Ghosts get you
legend-fatal = Fatal
legend-fatal-text = Walk here, and someone is caught next round. On a long walk, it is where you are cut off.
legend-meeting-brief = Stop here to win
legend-meeting = Meeting
legend-meeting-text = Stop here, and the two can meet in this round.
legend-way = The ghosts' way
legend-way-text = Point at a cell to see how the haunt gets there. Its tag gives the round in which each can arrive.
legend-need = Hint ring
legend-need-text = Whoever has this colour must get here, by the round under it.
legend-mistake = The mistake
legend-mistake-text = After “Why?”, a red line and a faint figure show the turn that lost. A red ring is where the haunt gets in the way.
legend-rescue = B can save A
legend-rescue-brief = In this round
legend-rescue-text = A is safe here only if B turns the haunt back, or blocks it, in this round.

## The line under the board

autopilot = Walking on. Press a step key or click to stop.
autopilot-touch = Walking on. Tap the board to stop.
only-walking = The haunt cannot stop you now. Playing it out costs no stars.
time-banked = The lamplight holds the ghosts back until round { $round }.
look-around = Point with the step keys. “End turn” walks to that cell, and Undo stops looking.
solver-is-slow = Your partner is still thinking. You can undo, pause or leave meanwhile.
cannot-be-won = This level cannot be won.
lost-in-round = You can no longer win. The mistake was in round { $round }.
lost-in-round-cost = You can no longer win. The mistake was in round { $round }. Rewinding is free; asking why limits you to one star.
hint-whether-free = You can still meet in round { $round }. The next hint says what to do, but limits you to one star.
hint-whether = You can still meet in round { $round }. The next hint says what to do.
hint-thinking = Working it out…
hint-stay = Stay where you are, and end the turn.
hint-go = Go { $headings }.
hint-go-and-stop = Go { $headings }, and end the turn.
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
walk-lights = This walk lights { lamp-count }, as shown.
walk-drops = This walk drops { plank-count }, as shown.
walk-lights-and-drops = This walk lights { lamp-count } and drops { plank-count }, as shown.
walk-pushes = This walk pushes a sack
walk-sinks = This walk sinks a sack
walk-push = { $push }, as shown.
walk-push-and-light = { $push } and lights { lamp-count }, as shown.
walk-push-and-drop = { $push } and drops { plank-count }, as shown.
walk-push-light-and-drop = { $push }, lights { lamp-count } and drops { plank-count }.
walk-to-sack = Your turn goes on from there, so that you can push the sack.
walk-leaves-steps =
    { $steps ->
        [one] Your turn goes on from there, with { $steps } step left.
       *[other] Your turn goes on from there, with { $steps } steps left.
    }
turn-goes-on =
    { $steps ->
        [one] It is still your turn, with { $steps } step left.
       *[other] It is still your turn, with { $steps } steps left.
    }
walk-meets = From there the two can meet in this round.
walk-needs-rescue =
    { $means ->
        [lamp] A can stop here, because B can light a lamp in this round.
        [plank] A can stop here, because B can drop a plank in this round.
       *[sack] A can stop here, because B can push a sack in this round.
    }
walk-must-go-on = You can step there, but must walk on in this turn.
walk-must-leave = The haunt gets here next round, so walk on in this turn.
walk-must-save = Do not end the turn there: { $who } would be caught.
walk-is-fatal = If you walk there, { $who } is caught next round.
tap-again-to-stay = Tap again to end the turn here.
tap-again-to-walk = Tap again to walk there.
click-again-to-walk = Click again to walk there.
far-arrives = { $who } can be there in round { $round }.
far-cannot-stay = { $who } can be there in round { $round }, but cannot stay.
far-meets = If { $who } stood still, you would meet in round { $round }.
far-cut-off = The haunt cuts this walk off at the cross, in round { $round }.
far-barred = The haunt already bars this walk, at the cross.
far-door-shut = A shut door stops this walk, at the cross.
far-no-way = { $who } has no way there.
far-no-safe-way = { $who } cannot get there ahead of the haunt.
far-behind-door = A shut door keeps { $who } from it.
far-no-way-without-push = { $who } has no way there without pushing a sack.
that-cell-is = That cell is { $haunting }.
about-lone-plate = This plate has no door.
about-lone-door = This door has no plate.
about-plate = While this plate is held down, the ringed doors are open.
about-door = This door is open while a ringed plate is held down.
about-lit-lamp = This lamp is lit. It has already turned the haunt back two rounds.
about-lamp = A lamp: step on it, and the haunt goes back two rounds.
about-foreseen-lamp = Once lit, this lamp turns the haunt back two rounds, as shown.
about-early-lamp = Lit now, this lamp would drive the haunt all the way back, and make the ghosts wait.
about-fallen-plank = This plank has fallen. Water stops people and ghosts alike.
about-plank = A plank: it falls when someone steps off, and then stops ghosts too.
about-foreseen-plank = Once you step off it, this plank falls and stops ghosts, as shown.
about-sack = A sack: walk into it to push it. It stops ghosts, holds a plate, or sinks in water.
about-sack-on-plate = This sack holds a plate down, so the ringed doors are open.
about-frozen-sack = This sack is frozen. It holds the haunt back, and cannot be pushed.
about-sunk-sack = A sunk sack is salt: you can stand here, and ghosts never can.
about-salt = Salt: you can stand here, and ghosts never can.
about-water = Water stops people and ghosts alike.
about-crawlspace = A crawlspace: B fits through, and A does not.
replay-of-solver = This is a way to win from where you were. Your own game is kept as you left it.
replay-of-win = This game is won in round { $round }. You can take over from any point.
replay-of-game = This game has not ended. You can take over from any point.
replay-cost = This game is won in round { $round }. Watching it limits you to one star, so close it to try for yourself.
replay-of-loss = This game was lost in { $who }'s turn of round { $round }, marked on the timeline.
replay-of-loss-cost = This game was lost in { $who }'s turn of round { $round }, marked on the timeline. Asking why limits you to one star.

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
caught-both-title = The ghosts caught both A and B
came-this-way = The arrows show the way that the haunt came.
came-through-walls = The haunt came along the arrows. Walls do not stop it.
apart-title = Safe, but unable to meet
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
share-result = Share result
result-copied = your result is copied, without the moves
line-copied = your moves are copied
no-moves-yet = there are no moves to copy yet
line-does-not-fit = those moves do not fit this level: { $error }
helped-before = you have had help on this level, so this try can earn one star. After a win, you can try for all three
stopped-by-change =
    { $means ->
        [lamp] the walk has stopped, because a lamp was lit
        [plank] the walk has stopped, because a plank fell
       *[sack] the walk has stopped, because a sack was pushed
    }
stopped-by-door = the walk has stopped, because a door opened or shut
stopped-by-danger = the walk has stopped, because its last steps would get you caught
stopped-by-meeting = the walk has stopped, because you can meet in this round
stopped-by-loss = the walk has stopped, because you can no longer win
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
