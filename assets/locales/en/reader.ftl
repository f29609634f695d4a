### What only a screen reader says.

## The screens

announcements = Announcements
its-key = Key: { $key }
unavailable = Not possible now
reader-menu-keys = Choose a level with the arrows, and play it with Enter. Page Up and Page Down go from pack to pack. M lists everything else, and F1 explains the rules.
reader-card = Level { $number } of { $count }
reader-unfinished = You have an unfinished game here.
reader-next-level = This is the next level to win.
reader-choice = { $name }: { $chosen }
reader-dialog-keys = Tab goes through all the controls of a dialog, and Escape closes it.
reader-editor = This is the editor, which a screen reader cannot work. Escape leaves it.
reader-play-keys = The step keys walk. Other keys: { $keys }.
reader-size = The board has rows 1 to { $rows } from the top, and columns 1 to { $columns } from the left.
reader-won =
    { $stars ->
        [one] You win { $stars } star
       *[other] You win { $stars } stars
    }
reader-caught-from = The haunt came from the ghost at { $cell }.

## What is on a cell

reader-open = open { $noun }
reader-shut = shut { $noun }
reader-lit-lamp = lit lamp
reader-fallen-plank = fallen plank
reader-sunk-sack = sunk sack
reader-frozen-sack = frozen sack
reader-on = { $above } on { $below }
reader-haunted = haunted
reader-haunted-next = haunted next round
reader-haunted-from = haunted from round { $round }
reader-frozen-from = frozen from round { $round }
reader-blocks-haunt = it blocks the haunt
reader-never-haunted = never haunted

## Describing

reader-offset = { $count } { $heading }
reader-here = here
reader-cell = { $thing }, { $cell }
reader-you-are = You are { $who }, at { $cell }.
reader-other-is = { $who } is { $offset }, at { $cell }.
reader-stands = { $who } is on { $thing }, { $haunting }.
reader-ways = You can step { $ways }.
reader-no-ways = You cannot step anywhere.
reader-landmark = { $thing }: { $offset }
reader-more = And { $count } more, farther away.
reader-row = Row { $row } of { $rows }.
reader-column = Column { $column }, from the top.
reader-run = { $first } to { $last }: { $thing }
reader-single = { $number }: { $thing }

## The cursor

reader-cursor-on = Looking around. The step keys move a cursor, { $walk } walks to it, and { $stop } stops looking.
reader-cursor-off = No longer looking.
reader-edge = Edge of the board.
reader-in-reach = In reach: { $headings }.
reader-would-change = If you walk there: { $changes }

## Turns

reader-your-turn =
    { $steps ->
        [one] Your turn: { $steps } step.
       *[other] Your turn: { $steps } steps.
    }
reader-turn-of =
    { $steps ->
        [one] Your turn as { $who }, at { $cell }: { $steps } step.
       *[other] Your turn as { $who }, at { $cell }: { $steps } steps.
    }
reader-steps-left =
    { $steps ->
        [one] { $steps } step left.
       *[other] { $steps } steps left.
    }
reader-step = { $cell }: { $thing }
reader-turn-ended = Turn ended.
reader-must-save = Do not end the turn here: { $who } would be caught.
reader-doomed = Nothing can save { $who } from the next spread.
reader-unsafe = Unsafe to stop here.
reader-met = The two meet.
reader-caught = { $who } is caught.
reader-caught-both = A and B are both caught.
reader-nudge = Hint: { $nudge }
reader-replay-closed = The replay is closed.
reader-plan-on = Your partner's plan will be told.
reader-plan-off = Your partner's plan will not be told.
reader-undone = Undone.
reader-redone = Redone.
reader-restarted = Restarted.
reader-rewound = Rewound.
reader-nothing-to-undo = Nothing to undo.
reader-nothing-to-redo = Nothing to redo.
reader-at-start = This is the start already.
reader-stays = { $who } stays.
reader-goes = { $who } goes { $headings }, to { $place }.
reader-plans = { $who } plans to go { $headings } after your turn in round { $round }.
reader-plans-to-stay = { $who } plans to stay after your turn in round { $round }.

## What changes

reader-sack-moves = The sack moves to { $cell }.
reader-sack-lands = The sack moves onto the { $noun } at { $cell }.
reader-sack-sinks = The sack sinks at { $cell }, and becomes salt.
reader-lamp-lights = The lamp at { $cell } lights, and the haunt goes back two rounds.
reader-plank-falls = The plank at { $cell } falls.
reader-door-opens =
    { $count ->
        [one] The { $noun } opens.
       *[other] { $count } { $noun }s open.
    }
reader-door-shuts =
    { $count ->
        [one] The { $noun } shuts.
       *[other] { $count } { $noun }s shut.
    }
reader-haunt-waits = The haunt waits.
reader-haunt-stopped = The haunt can spread no farther.
reader-haunt-spreads =
    { $cells ->
        [one] The haunt spreads { $cells } cell.
       *[other] The haunt spreads { $cells } cells.
    }
reader-haunt-covers = It covers the { $noun } at { $cell }.
reader-haunt-freezes = It freezes the sack at { $cell }.
reader-haunt-nears = It reaches { $who }'s cell in round { $round }.
