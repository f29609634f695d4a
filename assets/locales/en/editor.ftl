## The menus and the palette

menu-bar-file = File
menu-bar-edit = Edit
menu-bar-tools = Tools
menu-bar-view = View
menu-bar-level = Level
menu-bar-help = Help
share-short = Share
edited = Edited
file-and-case = { $file }, case { $case }
add-short = Add
number-in-pack = { $number } of { $total }
open-recent = Open recent
palette-terrain = Terrain
palette-mechanisms = Mechanisms
palette-cast = Cast
palette-crawlspace = Crawl
palette-paint = Paint { $name }

## Above and below the board

resize = Resize
trimming = Trimming…
tool-with-tile = { $tool }: { $tile }
advice-lock-touch = Searches and Trim leave locked cells alone
advice-brush-touch = Drag to paint; Floor erases; two fingers zoom
advice-select = Drag to select, then drag to move
advice-eyedropper = Click a tile to paint with it
advice-lock = Searches and Trim leave locked cells alone; right-drag unlocks
advice-piece = Click to place; any piece can be dragged
advice-brush = Drag to paint, right-drag to erase
advice-line = Drag from one end to the other
advice-rectangle = Drag a corner; with Shift, only the outline
advice-fill = Click an area of one tile
timeline-best = Best
timeline-yours = Yours
timeline-best-route = Best route
timeline-spread = The spread
timeline-start = Start
timeline-the-end = The end
timeline-round = Round { $mark } of { $rounds }
timeline-end = End

## The verdict

verdict-failed = Not checked
verdict-checking = Checking…
verdict-solvable =
    { $par ->
        [one] Solvable in { $par } round
       *[other] Solvable in { $par } rounds
    }
verdict-unsolvable = Unsolvable
verdict-missing =
    { $who ->
        [A] Needs an A
       *[B] Needs a B
    }
verdict-missing-text = Pick { $who } under Cast, and click the map.
verdict-too-large-for-doors = Too large for doors
verdict-too-many = Too many to solve
warnings-summary =
    { $count ->
        [one] ⚠ { $count } warning: see Idea
       *[other] ⚠ { $count } warnings: see Idea
    }
tile-avoidable = { $tile } can be avoided: wins in { $rounds }
figure-wins = wins
figure-loses = loses
figure-without-ghosts = Without ghosts
figure-without-ghosts-text = Par if every ghost were removed.
figure-unsolvable = unsolvable
figure-legs = Legs: separate walks needed
figure-legs-text = One leg is choosing a cell and walking straight there. Each further leg is a detour, a wait or a turning back that the player has to think of. More legs make a deeper puzzle.
figure-unknown = unknown
figure-slack = Slack before the ghosts
figure-slack-text = The greatest head start that the ghosts could have and still be beaten. 0 is as tight as can be.
figure-unlimited = unlimited
figure-instinct = Instinct: head for the partner
figure-instinct-text = A player who always walks towards the partner. In a good puzzle that loses.
figure-idle = Standing still
figure-idle-text = Whether the partner can win with no help from the player.

## The tabs

tab-level = Level
tab-idea = Idea
tab-edits = Edits
tab-casting = Casting
field-words = Words
field-original = Original
field-note-text = One line under the board
field-hint = Hint
field-hint-text = A nudge, for whoever asks
field-steps = Steps
show-on-board = Show on the board
solution = Solution
solution-none = None yet
solution-how = Win a playtest, and keep the line.
solution-at-par =
    { $rounds ->
        [one] Yours wins in { $rounds } round, at par.
       *[other] Yours wins in { $rounds } rounds, at par.
    }
solution-over-par =
    { $rounds ->
        [one] Yours wins in { $rounds } round, over par.
       *[other] Yours wins in { $rounds } rounds, over par.
    }
solution-fails = Yours does not win.
needed = needed
avoidable = can be avoided: wins in { $rounds }
what-a-win-needs = What a win needs
must-use = Must use
no-warnings = No warnings
warnings = Warnings
waive = Waive
waive-solution = Forget the solution
waive-must-use = No longer ask that it be used
waive-kind = Allow this kind of warning in this level
allow = Allow
allow-unpaired = A door or a plate alone
allow-ghosts = Ghosts that make no difference
allow-needless = Tiles that make no difference
allow-idle = Winning by standing still
aim-at-legs = Aim at more legs
search-too-large = This search is too large for a map of more than { $limit } cells a side.
idea-breaks = breaks { $promise }
idea-restores = restores { $promise }
any-tile = Any tile
suggest-offer = Try every small change
suggest-none-with-tile = None with that tile.
suggest-none = No small change improves this level.
suggest-touch = Tap to try one; Undo takes it back.
suggest-mouse = Hover to preview, click to apply.
cast-none = No starts on this map defeat instinct. Add walls and loops, or make it larger.
cast-none-for-legs = No starts were found that need more legs. Try a lamp, a plank or a door.
cast-offer = Find places for what is unlocked
idea-solvable = solvable
idea-beats-instinct = beats instinct
idea-longer = longer
idea-slack = slack { $slack }
idea-any-slack = any slack
idea-move = { $tile } to { $cell }: par { $par }
idea-put = { $tile } { $cell }: par { $par }
idea-casting = Par { $par }: A { $a }, B { $b }
cell-short = r{ $row } c{ $column }

## Editing

cannot-check = cannot check the level: { $failure }
search-stopped = the search has stopped: { $failure }
cannot-playtest = cannot playtest: { $flaw }
level-copied = the whole level is copied as text
cannot-paste = cannot paste: { $problem }
paste-several = that is several cases; save it as a file and open that
covered = covered: { $tiles }. { $undo } brings it back
cannot-turn = cannot turn the selection: it would be { $size }, and the map is { $room }
cannot-trim = cannot trim: { $failure }
trim-too-large = cannot trim a map of over { $limit } cells a side
trim-outdated = the level has changed, so it was not trimmed
trim-unsolvable = cannot trim a level that cannot be won
trim-nothing = nothing can go without changing the verdict
trimmed =
    { $gone ->
        [one] trimmed { $gone } tile, and the map is { $size }; par and the rest of the verdict are as they were
       *[other] trimmed { $gone } tiles, and the map is { $size }; par and the rest of the verdict are as they were
    }
resize-title = Resize the map
resize-columns = Columns
resize-rows = Rows
resize-at = at the
resize-left = Left
resize-right = Right
resize-top = Top
resize-bottom = Bottom
resize-both = Both
resize-a-ghost = a ghost
resize-cuts-off = This cuts off { $pieces }.

## Saving and exporting

export-unsolvable = the level has no best line, since it cannot be won
exported = exported { $file }
exported-unusual-maze = exported { $file }. The contest promises two ghosts and sides of 2 to 799, so its programs may get this maze wrong
cannot-export = cannot export: { $failure }
unsaved-title = Save your changes?
unsaved-text = “{ $name }” has changes that are not saved.
save = Save
replace-title = Replace the file?
replace-elsewhere = Choose another name
replace = Replace
replace-exists = { $name } already exists.
replace-differs = { $name } may have work in it that is not in this draft.
replace-unreadable = Another program has changed { $name }, and it cannot be read now. Replacing it loses that work.
save-gone = { $name } has gone. Save the level where?
save-title = Save the level
export-title = Export
sent-to = sent to { $file }
saved = saved { $file }
saved-in-browser = saved { $file } among your levels, in this browser
conflict-title = The file has changed
conflict-text = Another program has changed this level's file, and you have unsaved edits here.
conflict-keep = Keep my edits
conflict-load = Load the file
recover-title = Recover your draft?
recover-untitled = An untitled level
recover-text = { $name }, { $size }, had unsaved changes when Nightmaze last ended.
recover = Recover
not-now = Not now
