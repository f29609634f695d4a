## Opening a level

which-case = Which case?
cases-earlier = Earlier
cases-later = Later
cases-any = Or any of { $total }:
case-par = Par { $par }
case-described = Case { $number }: { $words }
case-number = Case { $number }
making-daily = making that day's level, which takes a few seconds…
cannot-open-level = cannot open the level: { $failure }
open-a-level = Open a level
format-title = Which kind of file is this?
format-text = Its first numbers could be the size of a contest maze, or a row of plates.
format-contest = A contest file
format-map = A bare map
import-title = Import this data?
import-text = Its stars and levels join yours, and none of yours is lost. Its settings take the place of yours.
import = Import
keep-pack-title = Keep this pack?
keep-pack-text =
    { $levels ->
        [one] “{ $name }” has { $levels } level. If you keep it, it joins your levels, and replaces none.
       *[other] “{ $name }” has { $levels } levels. If you keep it, it joins your levels, and replaces none.
    }
keep-pack-by-text =
    { $levels ->
        [one] “{ $name }”, by { $author }, has { $levels } level. If you keep it, it joins your levels, and replaces none.
       *[other] “{ $name }”, by { $author }, has { $levels } levels. If you keep it, it joins your levels, and replaces none.
    }
just-look = Just look
just-play = Just play
cannot-be-won-title = This level cannot be won
cannot-be-played-title = This level cannot be played
open-in-editor = Open in the editor
play-anyway = Play anyway
back = Back
case-broken = Broken
case-not-playable = Not playable
the-pasted-text = the pasted text
the-link = the link
the-pack = the pack
rest-is-broken = its other levels are broken
none-playable = none of its levels can be played
shared-pack = Shared pack
shared-level = Shared level
pasted-pack = Pasted pack
pasted-level = Pasted level

## A random level

random-title = Random level
random-searching = Searching…
random-generate = Generate
random-difficulty = Difficulty
random-easy = Easy
random-medium = Medium
random-hard = Hard
tiles = Tiles
random-legs = Legs
random-any-legs = Any
random-legs-text = Detours and waits to think of. Many need lamps or doors.
random-size = Size
random-wide = wide
random-high = high
random-seed = Seed
random-seed-text = Any text, or none for a surprise

## Sharing and exporting

export-data-title = Export all your data
cannot-share = cannot share: { $error }
long-link-copied = the link is copied. It is long, so if a chat cuts it short, send a file instead
link-copied = the link is copied
site-title = Where is the site?
site-text = A link opens the game's browser version. Give its address once; Settings can change it.
copy-link = Copy the link

## Settings

settings-title = Settings
settings-volume = Volume
settings-volume-off = Off
settings-language = Language
settings-language-auto = Automatic
settings-scale = Interface
settings-scale-text = The interface grows only as far as the window has room for.
settings-fullscreen = Fullscreen
settings-reduced-motion = Reduced motion
settings-warn = Warn me as soon as a move loses
settings-site = The address of the browser version, for links
settings-data = Your stars, levels and settings, as one file
settings-import = Import…

## After a chapter

chapter-done = Chapter { $number } is behind you
next-chapter = Next: { $name }
night-is-over = The night is over
dawn = Dawn
dawn-text = The ghosts thin with the mist, and the two walk home together.
stars-won = { $won } of { $all } stars
thanks = Thank you for playing.

## Credits

credits-title = Credits
credits-origin = Grown from
credits-problem = HDU 3085, “Nightmare II”
credits-work = Code, levels, art and words
credits-team = The Nightmaze team, who are AI models
credits-built-on = Built on
credits-type = Type
credits-licences = The licence of each font

## How to play

help-title = How to play
rule-goal = Bring A and B to the same cell before the ghosts reach either of them.
rule-round = Each round the ghosts spread 2 cells, through walls. Then A walks up to 3 steps, and B up to 1. Some levels differ.
rule-haunt = Nobody may step on a haunted cell, and anyone who stands where the haunt spreads is caught.
rule-par = Par is the fewest rounds that can win. One star is for meeting, two without help, three without help at par.
help-plate = Plate
help-door = Door
help-floor = Open to all.
help-wall = Stops people, but not ghosts.
help-water = Stops people and ghosts.
help-salt = Stops only ghosts.
help-crawlspace = Too low for A.
help-plate-text = Stand on it to open its doors.
help-door-text = Shut doors do not stop ghosts.
help-lamp = Step on it: the haunt goes back 2 rounds.
help-plank = Step off it, and it is water for good.
help-keys = Keys
help-editor-keys = Keys in the editor
gamepad = Gamepad
help-step = Step; or click a cell
help-step-gamepad = Step; the left stick works as the pad does
help-end-turn = End the turn, which a right click does not
help-end-turn-gamepad = End the turn, or wait
help-wait = Wait a turn
help-history = Undo, redo, restart
help-hint = Hint, whose first is free; show me
help-plan = Show the partner's next move
help-rewind = Rewind a lost game
help-haunt-rounds = Show when each cell is haunted
help-zoom = Zoom in, out, to fit; or the wheel
help-zoom-gamepad = Zoom in, out, to fit
help-pan = Pan, or drag the board
help-pan-gamepad = Pan; R is the right stick
help-pause = Pause
help-painting = Brush, line, rectangle, fill
help-picking = Select, eyedropper, lock
help-undo-redo = Undo, redo
help-mirror = Mirror the map or the selection
help-rounds = Go through the rounds
help-searches = Suggest edits, find castings, trim
help-fit = Fit. The wheel zooms, Space+drag pans
help-playtest = Playtest, and from here
help-pack = Go through the pack
help-save = Save. The menus show every other key
help-touch = Touch
touch-walk = Tap a marked cell to see the walk there, and tap it again to go.
touch-cell = Tap any other cell to learn what it is, and when it is haunted.
touch-view = Pinch to zoom, and drag to move the view.
touch-paint = One finger paints, or carries a piece. Floor erases.
touch-editor-view = Two fingers zoom and move the view.
touch-figure = Tap a figure of the verdict to learn what it means.

## Changing the controls

controls-title = Controls
controls-play = Keys in play
controls-editor = Editor
controls-text = + adds a key or a button, and choosing one takes it away.
controls-after-win = After a win
controls-restore = Restore the defaults
controls-add = Add to { $action }
controls-remove = Take { $key } from { $action }
controls-press-key = Press the new key. { $cancel } cancels.
controls-press-button = Press the new button. { $cancel } cancels.
controls-unusable = That key cannot be used. Press another.
controls-reserved = { $key } is kept for “{ $action }”. Press another.
controls-clash-title = That is taken
controls-clash = { $key } now does “{ $other }”.
controls-clash-last = { $key } now does “{ $other }”, which would be left with nothing.
controls-take = Use it for “{ $action }”
controls-stored-clash = the settings give “{ $action }” and “{ $other }” the same key. Controls, in Settings, can mend that
key-space = Space
key-keypad = Num { $key }
no-such-shortcut = "{ $text }" is not a key or a button
