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
palette-tool = Tool: { $name }
palette-paint = Paint { $name }

## Above and below the board

resize = Resize
trimming = Trimming…
tool-with-tile = { $tool }: { $tile }
advice-lock-touch = Lock cells to keep searches and Trim off them
advice-brush-touch = Drag to paint, use Floor to erase, pinch to zoom
advice-eyedropper-touch = Tap a tile to paint with it
advice-piece-touch = Tap to place it, or drag a piece to move it
advice-rectangle-touch = Drag from corner to corner
advice-fill-touch = Tap to fill an area of matching tiles
advice-select = Drag to select, then drag to move
advice-eyedropper = Click a tile to paint with it
advice-lock = Lock cells to keep searches and Trim off them; right-drag unlocks
advice-pin = Pin a cell that every win should use
advice-piece = Click to place it, or drag a piece to move it
advice-brush = Drag to paint, right-drag to erase
advice-line = Drag from one end to the other
advice-rectangle = Drag corner to corner; hold Shift for an outline
advice-fill = Click to fill an area of matching tiles
timeline-best = Best
timeline-yours = Yours
timeline-other = Other
timeline-pasted = Pasted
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
verdict-missing-text = Pick { $who } among the tiles, and put it on the map.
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

## The tabs

phone-name-it = Tap to name it
phone-open-pages = ▲ Tap for more about it
phone-close-pages = ▼ Tap to paint again
phone-warnings =
    { $count ->
        [one] ▲ One warning, under Idea
       *[other] ▲ { $count } warnings, under Idea
    }
tab-verdict = Verdict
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
        [one] Your solution wins in { $rounds } round, at par.
       *[other] Your solution wins in { $rounds } rounds, at par.
    }
solution-over-par =
    { $rounds ->
        [one] Your solution wins in { $rounds } round, over par.
       *[other] Your solution wins in { $rounds } rounds, over par.
    }
solution-fails = Your solution does not win.
story = What every win does
story-none = There is no one mechanism that every win needs.
story-how = Click a need to pin it. Edits that would undo a pin then get a warning.
story-how-touch = Tap a need to see it on the map. Tap its pin to keep it: edits that would undo it then get a warning.
story-pinned = Edits and Starts look for levels that need your pins. Click a row again to unpin it.
need-cell = Every win uses { $thing }.
need-kind = Every win uses one { $noun } or another.
need-salt = Every win steps on salt somewhere.
thing-any = any { $noun }
wishes = What every win should use
wishes-how-touch = Tap the pin of a row, or pin any cell with the Pin tool. Edits and Starts then look for a level that needs your pins.
wishes-how = Click a row to pin it, or pin any cell with the Pin tool. Edits and Starts then look for a level that needs your pins.
other-pins = Your other pins
spare = What is spare
spare-idle = No win needs { $thing }.
spare-avoidable = No win needs { $thing }, but a win without it takes { $rounds } rounds.
spare-ground = Nobody can ever get to { $count } of the { $total } cells, though they are open ground.
spare-decisions = In rounds { $rounds } the player has nothing to decide: any safe move can still win.
spare-walking = Rounds { $rounds } are only walking, after the last need.
spare-summary =
    { $count ->
        [one] { $count } thing is spare: see Idea
       *[other] { $count } things are spare: see Idea
    }
span-of-rounds = { $first } to { $last }
ways = Ways to play it
ways-how = To see how a friend did, copy their line or link and choose { $paste }.
way-without = Doing without { $thing }
way-reordered = Using { $first } before { $second }
way-instinct = Heading for the partner
way-heedless = The quickest way, ignoring the ghosts,
way-pasted = The pasted line
way-wins =
    { $rounds ->
        [one] { $approach } wins in { $rounds } round.
       *[other] { $approach } wins in { $rounds } rounds.
    }
way-loses = { $approach } goes wrong in round { $round }.
way-breaks-rule = { $approach } breaks a rule on this map.
way-unfinished = { $approach } stops while the game can still be won.
way-hopeless = { $approach } does not win, and nor can any other.
way-parts = It parts from your solution in { $who }'s turn of round { $round }.
way-follows = It matches your solution.
warnings = Warnings
unpin = Unpin
remove-solution = Remove
keep-pasted = Make it your solution
forget-pasted = Forget it
waive = Waive
waive-solution = Delete your solution
waive-must-use = Take out this pin
waive-warning = Turn off this warning for this level
allow = Do not warn about
allow-unpaired = An unpaired door or plate
allow-ghosts = Ghosts that make no difference
allow-needless = Tiles that make no difference
allow-unpaired-circuit = Door or plate { $circuit } being unpaired
allow-needless-tile = { $tile } making no difference
allow-idle = Winning by standing still
aim-at-legs = Aim for more legs
search-too-large = This search works only on maps of up to { $limit } cells a side.
find-breaks = breaks { $promise }
find-restores = restores { $promise }
any-tile = Any tile
suggest-offer = Try every small change
suggest-none-with-tile = No suggestions use that tile.
suggest-none = No small change adds a need, shortens the ending or cuts the time to spare.
suggest-none-for-legs = “Aim for more legs” is ticked, and no small change adds a leg.
suggest-none-solvable = No small change makes this level solvable. Try Starts.
starts-none = No good starts were found: on this map, heading for the partner is too easy. Add walls and loops, or make it larger.
starts-none-for-pins = No good starts were found that need all your pins. Take one out, or add walls so that there is no way round it.
suggest-all-break = All of these break your idea. Try Starts.
suggest-touch = Tap to try one; Undo takes it back.
suggest-mouse = Hover to preview, click to apply.
starts-none-for-legs = No starts were found that need more legs. Try a lamp, a plank or a door.
starts-offer = Find better starts
find-solvable = makes it solvable
find-beats-instinct = makes instinct lose
find-more-needs = adds a need
find-both = both have a job
find-less-waiting = less waiting
find-shorter-ending = shorter ending
find-warnings = ⚠ { $count }
find-needs = Needs: { $tiles }
find-any-slack = unlimited slack
find-slack = slack { $slack }
find-move = { $tile } to { $cell }: par { $par }
find-put = { $tile } at { $cell }: par { $par }
find-starts = Par { $par }: A { $a }, B { $b }
cell-short = r{ $row } c{ $column }

## Editing

cannot-check = cannot check the level: { $failure }
search-stopped = the search has stopped: { $failure }
cannot-playtest = cannot playtest: { $flaw }
cells-copied = copied. Tap the cell where it is to go, and then Paste
level-copied = the whole level is copied as text
cannot-paste = cannot paste: { $problem }
cannot-play-pasted = cannot play that line: { $flaw }
pasted-on-other-map = that line was played on a different map, and is shown on yours. To see the game as it was, paste the link on the level select
paste-several = the text holds several levels. Save it as a file, then open the file
covered = this replaced: { $tiles }. { $undo } brings it back
cannot-turn = cannot rotate the selection: it would be { $size }, and the map is only { $room }
cannot-trim = cannot trim: { $failure }
trim-too-large = cannot trim a map of over { $limit } cells a side
trim-outdated = the level was edited while Trim was working, so nothing was trimmed
trim-unsolvable = cannot trim a level that cannot be won
trim-nothing = nothing to trim: removing any tile would change the verdict
trim-title = Trim the map
trim-text = Whichever you choose, par and the figures stay the same, and so does every need that makes a difference. Locked and pinned cells are kept.
trim-keep = Leave it as it is
trim-crop = Crop only
trim-clear = Trim it all
trim-result =
    { $gone ->
        [0] { $size }
        [one] { $size }, { $gone } tile fewer
       *[other] { $size }, { $gone } tiles fewer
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
resize-a-pin = a pin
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
