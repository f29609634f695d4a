## What a thing on the board is called

noun-cell = cell
noun-plate =
    { $shape ->
       *[triangle] triangle plate
        [circle] circle plate
        [square] square plate
    }
noun-door =
    { $shape ->
       *[triangle] triangle door
        [circle] circle door
        [square] square door
    }
thing-named =
    { $which ->
       *[only] the { $noun }
        [top] the top { $noun }
        [bottom] the bottom { $noun }
        [left] the left { $noun }
        [right] the right-hand { $noun }
    }
thing-ringed = the ringed { $noun }
thing-other-ringed = the other ringed { $noun }
thing-placed = { $thing } ({ $cell })
thing-at = the { $noun } at { $cell }
any-sack = a sack
either-person = A or B

## What has to be done. An action follows "must" or "had to".

action-reach = reach { $thing }
action-light = light { $thing }
action-stand-on = stand on { $thing }
action-enter = enter { $thing }
action-step-onto = step onto { $thing }
action-push = push { $sack }
action-push-onto = push { $sack } onto { $thing }
action-push-into = push { $sack } into { $thing }
action-by = { $action } by round { $round }
must = { $who } must { $action }.
must-then = Then { $who } must { $action }.
can-meet = A and B can meet on { $place } in round { $round }.

## Why a game was lost. The mover is whoever played the turn that lost.

after-round = After round { $round }
after-turn = After { $mover }'s turn in round { $round }
loss-late =
    { $rounds ->
        [one] { $who } had to { $action }. { $after }, that was going to be a round too late.
       *[other] { $who } had to { $action }. { $after }, that was going to be { $rounds } rounds too late.
    }
loss-too-far =
    { $steps ->
        [one] { $who } had to { $action }. { $after }, { $who } was one step too far away.
       *[other] { $who } had to { $action }. { $after }, { $who } was { $steps } steps too far away.
    }
loss-left-undone = { $who } had to { $action }, but did not.
loss-never = { $who } had to { $action }. { $after }, that was no longer possible.
loss-plate-left = { $who } had to { $action }, but { $mover } stepped off its plate in round { $round }.
loss-clash = { $who } had to { $action }, and { $other } to { $other_action }. After { $mover }'s turn in round { $round }, only one of the two was possible.
loss-clash-of-one = { $who } had to { $action }, and to { $other_action }. After { $mover }'s turn in round { $round }, only one of the two was possible.
loss-plank-fell = { $mover } stepped off { $plank } in round { $round }, so it fell while it was still needed.
loss-sack-misplaced = { $mover } pushed { $sack } onto { $place } in round { $round }, and there is no way to win once it is there.
loss-sack-sunk = { $mover } sank { $sack } in { $place } in round { $round }, and there is no way to win once it is there.
loss-caught = { $mover } ended round { $round } on { $place }, which the haunt takes in round { $next }.
loss-cut-off = After { $mover }'s turn in round { $round }, the haunt could cut off every way to meet. It blocks the quickest at { $place } in round { $haunted }.
loss-meeting = { $mover }'s turn in round { $round } left no way to meet. Before it, A and B could have met on { $place } in round { $meeting }.
pressure-over-plank = Until that plank falls, the haunt can cross it.
pressure-on-cell = The haunt gets there in round { $round }.
pressure-cut-off = The haunt then blocks the quickest way to meet, at { $place } in round { $round }.
pressure-later = That left { $who } no time to { $action } before the haunt.
