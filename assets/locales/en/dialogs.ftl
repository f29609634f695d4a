## Opening a level

which-case = Which case?
cases-earlier = Earlier
cases-later = Later
cases-any = Or pick one of { $total }:
case-par = Par { $par }
case-described = Case { $number }: { $words }
case-number = Case { $number }
opening-title = Opening…
opening-text = Reading the level, and checking that it can be won.
line-needs-level = that is a line of play: open its level first, and paste it there to watch it
cannot-open-level = cannot open the level: { $failure }
open-a-level = Open a level
format-title = Which kind of file is this?
format-text = The numbers at its top could be the size of a contest maze, or a map's first row, where digits are plates.
format-contest = A contest file
format-map = Just a map
import-title = Import this data?
import-text = Its stars and levels are added to yours, and you lose none. Its settings replace yours.
import = Import
not-stored-title = Not everything is stored
not-stored-text = { $risk } If you quit now, your latest changes are lost. Make room and try again, or export everything to another drive.
quit-anyway = Quit anyway
stored-now-title = Everything is stored now
stored-now-text = You can quit without losing anything.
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
rest-is-broken = the other levels in it cannot be read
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
random-legs-text = Detours and waits to work out. For many, add lamps or doors.
random-size = Size
random-wide = wide
random-high = high
random-seed = Seed
random-seed-text = Any text; leave empty for random

## Sharing and exporting

export-data-title = Export all your data
cannot-share = cannot share: { $error }
long-link-copied = link copied. It is long, and some chat apps cut long links short. If that happens, send a file instead
long-link-sent = that link is long, and some chat apps cut long links short. If that happens, send a file instead
link-copied = the link is copied
share-level-title = Share the level
share-pack-title = Share the pack
share-game-title = Share this game
share-text = Your friend can open a link in a browser. Text and files need the game.
site-text = For a link, enter the address of a site that hosts the game. You can change it later in Settings.
share-without-spoilers = Leave out hints and solutions
share-unplayable = Not ready to be played: { $levels }.
share-fault = “{ $name }” ({ $why })
share-no-win = it cannot be won
share-as-text = Copy as text
share-moves = Copy only the moves
link-copied-without-spoilers = the link is copied, without hints and solutions
share-as-file = Save a file
send-link = Send the link…
copy-link = Copy the link

## Settings

settings-title = Settings
settings-music = Music
settings-effects = Effects
settings-volume-off = Off
settings-mute = Mute both
muted = the sound is off
muted-with-key = the sound is off; { $key } turns it on
unmuted = the sound is on
unmuted-but-silent = both volumes are off in Settings, so there is still no sound
settings-language = Language
settings-language-auto = Automatic
settings-scale = Interface
settings-scale-text = The interface grows only as far as the window has room for.
settings-fullscreen = Fullscreen
settings-reduced-motion = Reduced motion
settings-warn = Warn me as soon as I cannot win
settings-site = The address of the browser version, for links
settings-data = Your stars, levels and settings, as one file
settings-import = Import…

## After a chapter

chapter-done = Chapter { $number } complete
next-chapter = Next: { $name }
night-is-over = The night is over
dawn = Dawn
dawn-text = The ghosts thin with the mist, and the two walk home together.
stars-won = { $won } of { $all } stars
thanks = Thank you for playing.

## Credits

credits-title = Credits
credits-origin = Inspired by
credits-problem = HDU 3085, “Nightmare II”
credits-work = Code, levels, art and words
credits-team = The Nightmaze team, who are AI models
credits-built-on = Built on
credits-type = Fonts
credits-licences = The licence of each font

## How to play

help-title = How to play
rule-goal = Bring A and B to the same cell before the ghosts reach either of them.
rule-round = In most levels the ghosts spread 2 cells a round, even through walls. Then A walks up to 3 steps, and B up to 1.
rule-haunt = The cells that the ghosts have reached are the haunt. You cannot step into it, and you lose if it spreads onto A or B.
rule-par = Par is the fewest rounds that can win. A win earns one star, two if you had no help, and three if it is also at par.
help-plate = Plate
help-door = Door
help-floor = Anyone can cross it.
help-wall = Stops people, but not ghosts.
help-water = Stops people and ghosts.
help-salt = Stops only ghosts.
help-crawlspace = Stops A, but not B or ghosts.
help-plate-text = Stand on it to open its doors.
help-door-text = Stops people while shut, but never ghosts.
help-lamp = Step on it: the haunt goes back 2 rounds.
help-plank = Turns to water when you step off it.
help-sack = Walk into it to push it. It stops ghosts, holds a plate down, and sinks in water to become salt. Once the haunt presses on it, it is frozen.
help-keys = Keys
help-editor-keys = Keys in the editor
gamepad = Gamepad
help-step = Step (or click a cell)
help-step-gamepad = Step (the left stick works too)
help-end-turn = End the turn (right-click walks without ending it)
help-end-turn-gamepad = End or skip the turn
help-wait = Wait (skip this turn)
help-history = Undo, redo, restart
help-hint = Hint (the first is free), show a win
help-plan = Show the partner's next move
help-rewind = Go back to the turn that lost the game
help-play-out = Play it out, once only walking is left
help-look = Look around: point at any cell, and walk there
help-describe = Describe all, a row, a column
help-read-rows = Read the board row by row
help-mute = Turn the sound off or on
help-haunt-rounds = Show when each cell is haunted
help-zoom = Zoom in, out, to fit (or use the wheel)
help-zoom-gamepad = Zoom in, out
help-pan = Move the view (or drag the board)
help-pan-gamepad = Move the view (R is the right stick)
help-pause = Pause
help-painting = Brush, line, rectangle, fill
help-picking = Select, eyedropper, lock
help-undo-redo = Undo, redo
help-mirror = Mirror the map or the selection
help-rounds = Earlier round, later round, play them all
help-searches = Suggest edits, find better starts, trim
help-fit = Zoom to fit (the wheel zooms, Space+drag pans)
help-playtest = Playtest from the start, from this round
help-pack = Previous, next level of the pack
help-save = Save. The menus show every other key
help-touch = Touch
touch-walk = Tap a cell to see the walk there, and tap it again to go.
touch-cell = A tap also says what a cell is, and shows when and how the haunt gets there.
touch-view = Pinch to zoom, and drag to move the view.
touch-paint = Drag one finger to paint or to move a piece. Paint Floor to erase.
touch-editor-view = Two fingers zoom and move the view.
touch-figure = Tap a row under the verdict, such as Legs, to learn what it means.

## Changing the controls

controls-title = Controls
controls-play = Keys in play
controls-editor = Editor
controls-text = Press + to add a key or button. Press one in the list to remove it.
controls-after-win = After a win
controls-restore = Restore the defaults
controls-add = Add to { $action }
controls-remove = Remove { $key } from { $action }
controls-press-key = Press the new key. { $cancel } cancels.
controls-press-button = Press the new button. { $cancel } cancels.
controls-unusable = That key cannot be used. Press another.
controls-browser-key = Browsers keep { $key } for themselves. Press another key.
controls-reserved = { $key } is reserved for “{ $action }”. Press another.
controls-clash-title = Already in use
controls-clash = { $key } is already used for “{ $other }”.
controls-clash-last = { $key } is already used for “{ $other }”, which has no other key or button.
controls-take = Use it for “{ $action }”
controls-stored-clash = “{ $action }” and “{ $other }” have the same key. Change one in Settings, under Controls
key-space = Space
key-keypad = Num { $key }
no-such-shortcut = "{ $text }" is not a key or a button
