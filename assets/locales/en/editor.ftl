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
palette-moving-parts = Moving parts
palette-pieces = Pieces
palette-crawlspace = Crawl
palette-paint = Paint { $name }

## Above and below the board

resize = Resize
trimming = Trimming…
tool-with-tile = { $tool }: { $tile }
advice-lock-touch = Lock cells to keep searches and Trim off them
advice-brush-touch = Drag to paint, use Floor to erase, pinch to zoom
advice-select = Drag to select, then drag to move
advice-eyedropper = Click a tile to paint with it
advice-lock = Lock cells to keep searches and Trim off them; right-drag unlocks
advice-piece = Click to place it, or drag a piece to move it
advice-brush = Drag to paint, right-drag to erase
advice-line = Drag from one end to the other
advice-rectangle = Drag corner to corner; hold Shift for an outline
advice-fill = Click to fill an area of matching tiles
timeline-best = Best
timeline-yours = Yours
timeline-best-route = Best route
timeline-spread = The haunt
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
verdict-missing-text = Pick { $who } under Pieces, and click the map.
verdict-too-large-for-doors = Too large for doors
verdict-too-large-for-sacks = Too large for sacks
verdict-too-large-for-sacks-text = { $flaw } Resize it, to 12 x 10 for example.
verdict-too-many-sacks = Too many sacks
verdict-too-many = Over the tile limit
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
figure-legs-text = The fewest separate walks that a win needs. A leg is choosing a cell and taking a shortest way there. Each extra leg is a detour, a wait or a turning back that the player has to think of, so more legs make a harder puzzle.
figure-unknown = unknown
figure-slack = Slack: time to spare
figure-slack-text = How many steps of head start the ghosts could have, with the level still winnable. At 0 there is no time to spare.
figure-unlimited = unlimited
figure-instinct = Instinct: head for the partner
figure-instinct-text = Whether a player wins by always walking towards the partner. In a good puzzle, that loses.
figure-idle = Standing still
figure-idle-text = Whether the level can be won while the player never moves.

## The tabs

tab-level = Level
tab-idea = Idea
tab-edits = Edits
tab-starts = Starts
field-words = Words
field-original = Original
field-note-text = One line under the board
field-hint = Hint
field-hint-text = A nudge, shown on request
field-steps = Steps
show-on-board = Show on the board
solution = Solution
solution-none = None yet
solution-how = Win a playtest, then keep it as the solution.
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
waive-solution = Remove the saved solution
waive-must-use = Turn off “Must use” for this tile
waive-kind = Turn off this kind of warning for this level
allow = Do not warn about
allow-unpaired = An unpaired door or plate
allow-ghosts = Ghosts that make no difference
allow-needless = Tiles that make no difference
allow-idle = Winning by standing still
aim-at-legs = Aim for more legs
search-too-large = This search works only on maps of up to { $limit } cells a side.
find-breaks = breaks { $promise }
find-restores = restores { $promise }
any-tile = Any tile
suggest-offer = Try every small change
suggest-none-with-tile = No suggestions use that tile.
suggest-none = No small change improves this level.
suggest-touch = Tap to try one; Undo takes it back.
suggest-mouse = Hover to preview, click to apply.
starts-none = No good starts were found: on this map, heading for the partner is too easy. Add walls and loops, or make it larger.
starts-none-for-legs = No starts were found that need more legs. Try a lamp, a plank or a door.
starts-offer = Find better starts
find-solvable = makes it solvable
find-beats-instinct = makes instinct lose
find-longer = raises par
find-slack = slack { $slack }
find-any-slack = unlimited slack
find-move = { $tile } to { $cell }: par { $par }
find-put = { $tile } at { $cell }: par { $par }
find-starts = Par { $par }: A { $a }, B { $b }
cell-short = r{ $row } c{ $column }

## Editing

cannot-check = cannot check the level: { $failure }
search-stopped = the search has stopped: { $failure }
cannot-playtest = cannot playtest: { $flaw }
level-copied = the whole level is copied as text
cannot-paste = cannot paste: { $problem }
paste-several = the text holds several levels. Save it as a file, then open the file
covered = this replaced: { $tiles }. { $undo } brings it back
cannot-turn = cannot rotate the selection: it would be { $size }, and the map is only { $room }
cannot-trim = cannot trim: { $failure }
trim-too-large = cannot trim a map of over { $limit } cells a side
trim-outdated = the level was edited while Trim was working, so nothing was trimmed
trim-unsolvable = cannot trim a level that cannot be won
trim-nothing = nothing to trim: removing any tile would change the verdict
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

export-unsolvable = the level cannot be won, so there is no route to show
exported = exported { $file }
exported-unusual-maze = exported { $file }. Contest mazes have two ghosts and sides of 2 to 799. This one does not fit that, so contest programs may get it wrong
cannot-export = cannot export: { $failure }
unsaved-title = Save your changes?
unsaved-text = “{ $name }” has changes that are not saved.
save = Save
replace-title = Replace the file?
replace-elsewhere = Choose another name
replace = Replace
keep-both = Keep both
replace-exists = { $name } already exists.
replace-differs = The saved “{ $name }” has changes that are not in the editor. “Keep both” saves yours as a new level beside it. “Replace” loses those changes.
replace-unreadable = Another program has changed { $name }, and it cannot be read now. Replacing it loses that work.
save-gone = { $name } is missing. Choose where to save the level
save-title = Save the level
export-title = Export
sent-to = sent to { $file }
saved = saved { $file }
deleted-while-open = This level has been deleted. Save it to keep it, or restore it on the level select.
not-saved = The level is not saved: { $why }. Your edits are still in the editor, so you can save again.
saved-anew = this level or its pack had been deleted, so it is saved as a new level in “{ $pack }”
saved-in-browser = saved “{ $name }” among your levels, in this browser
conflict-title = The file has changed
conflict-text = This level has been changed somewhere else, and you have unsaved edits here. “Keep both” saves yours as a new level beside it.
conflict-keep = Keep my edits
conflict-load = Load the file
recover-title = Recover your draft?
recover-untitled = An untitled level
recover-text = { $name } ({ $size }) had unsaved changes when Nightmaze last closed.
recover = Recover
recovered-elsewhere = that draft has been recovered or discarded in another window
not-now = Not now
