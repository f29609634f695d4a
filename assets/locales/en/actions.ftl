## On every screen

window-quit = Quit
window-toggle-mute = Mute
window-toggle-fullscreen = Fullscreen

## In dialogs

dialog-close-dialog = Cancel
dialog-export-data = Export all…
dialog-controls = Controls…
dialog-credits = Credits…
dialog-resume = Resume

## On the level select

menu-move-selection-up = Choose
menu-move-selection-down = Choose
menu-move-selection-left = Choose
menu-move-selection-right = Choose
menu-select-first = First level
menu-select-last = My levels
menu-previous-pack = Pack above
menu-next-pack = Pack below
menu-more = More…
menu-play-selected = Play
menu-edit-selected = Edit
menu-open-editor = Editor
menu-continue = Continue
menu-play-daily = Play today's
menu-calendar = Past Dailies
menu-random-level = Random level
menu-next-role = Play as
menu-open-file = Open a file
menu-paste = Paste a level
menu-settings = Settings
menu-help = Help
menu-quit = Quit
menu-new-pack = New pack…
menu-rename-level = Rename…
menu-duplicate-level = Duplicate
menu-move-level-left = Move earlier
menu-move-level-right = Move later
menu-move-level-up = Move to the pack above
menu-move-level-down = Move to the pack below
menu-send-level = Export the level…
menu-share-level-as = Share as…
menu-share-pack-as = Share the pack as…
menu-share-level = Share a link
menu-discard-level = Delete
menu-rename-pack = Rename the pack…
menu-duplicate-pack = Duplicate the pack
menu-move-pack-up = Move the pack up
menu-move-pack-down = Move the pack down
menu-send-pack = Export as one file…
menu-share-pack = Share a link to the pack
menu-copy = Copy the pack as text
menu-discard-pack = Delete the pack
menu-undo = Undo
menu-show-deleted = Deleted…

## In play

play-step-up = Step up
play-step-left = Step left
play-step-down = Step down
play-step-right = Step right
play-pan-up = Pan up
play-pan-left = Pan left
play-pan-down = Pan down
play-pan-right = Pan right
play-end-turn = End turn
play-wait = Wait
play-undo = Undo
play-redo = Redo
play-restart = Restart
play-hint = Hint
play-show-me = Show me
play-rewind = Rewind
play-play-out = Play it out
play-copy-line = Copy moves
play-toggle-plan = Partner's plan
play-another-level = Another level
play-toggle-haunt-rounds = Look around
play-describe = Describe the position
play-read-row = Read the row
play-read-column = Read the column
play-read-row-above = Read the previous row
play-read-row-below = Read the next row
play-legend = Legend
play-zoom-in = Zoom in
play-zoom-out = Zoom out
play-zoom-to-fit = Fit
play-pause = Pause
play-leave = Back to the levels
play-end-playtest = Back to the editor
play-edit-level = Open in the editor
play-share-level = Share the level
play-share-game = Share this game
play-keep = Keep
play-paste = Paste a level or moves
play-settings = Settings
play-help = How to play

## After a win

won-next-level = Next level
won-replay = Watch
won-copy-result = Copy result
won-copy-line = Copy moves
won-keep-solution = Keep as the solution
replay-earlier-turn = Earlier turn
replay-later-turn = Later turn
replay-play-turns = Play or pause
replay-ask-why = Why?
replay-take-over = Take over
replay-copy-line = Copy moves
replay-close-replay = Close

## After a chapter

interlude-next-level = Continue
interlude-leave = All levels

## In the editor

editor-new = New
editor-random-level = New from the generator…
editor-open-file = Open or import…
editor-recent-1 = Open recent file 1
editor-recent-2 = Open recent file 2
editor-recent-3 = Open recent file 3
editor-recent-4 = Open recent file 4
editor-recent-5 = Open recent file 5
editor-recent-6 = Open recent file 6
editor-recent-7 = Open recent file 7
editor-recent-8 = Open recent file 8
editor-save-as = Save as…
editor-download = Download
editor-save = Save
editor-export-contest = Export a contest file…
editor-export-png = Export a PNG…
editor-export-gif = Export a GIF of a best route…
editor-share-level-as = Share as…
editor-share-level = Share a link
editor-escape = Cancel, or go back
editor-leave = Back to levels
editor-undo = Undo
editor-redo = Redo
editor-cut = Cut
editor-copy = Copy
editor-paste = Paste
editor-delete = Erase the selection
editor-select-all = Select all
editor-copy-level = Copy the level as text
editor-toggle-reach-a = A's reach
editor-toggle-reach-b = B's reach
editor-toggle-routes = Best routes
editor-toggle-solution = Your solution
editor-toggle-haunt = Haunt
editor-toggle-meetings = Meeting cells
editor-toggle-haunt-rounds = Haunt rounds
editor-toggle-suggestions = Suggestions
editor-toggle-rulers = Rulers
editor-zoom-in = Zoom in
editor-zoom-out = Zoom out
editor-zoom-to-fit = Zoom to fit
editor-earlier-round = Earlier round
editor-later-round = Later round
editor-play-rounds = Play through the rounds
editor-playtest = Playtest
editor-playtest-from-here = Playtest from here
editor-previous-level = Previous level of the pack
editor-next-level = Next level of the pack
editor-trim = Trim needless tiles
editor-unlock-all = Unlock everything
editor-resize = Resize…
editor-turn-clockwise = Rotate right
editor-turn-anticlockwise = Rotate left
editor-turn-left-to-right = Mirror left to right
editor-turn-top-to-bottom = Mirror top to bottom
editor-suggest = Suggest edits
editor-cast = Find better starts
editor-help = Rules and tiles
editor-settings = Settings
editor-use-brush = Brush
editor-use-line = Line
editor-use-rectangle = Rectangle
editor-use-fill = Fill
editor-use-select = Select
editor-use-eyedropper = Eyedropper
editor-use-pin = Pin
editor-use-lock = Lock
