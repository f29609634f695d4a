## The system

io-not-found = there is no such file or folder
io-permission-denied = it is read-only, or permission is denied
io-storage-full = the disk is full
io-busy = another Nightmaze window or tab is busy
io-is-a-folder = this is a folder, and a file is needed
io-not-a-file = this is not an ordinary file
io-file-in-the-way = a file is in the way
io-invalid-name = the name is too long, or not allowed

## What a format cannot hold

unfit-tile = a contest file has only floor and walls, and this level has { $tile }
unfit-speeds = a contest file has no place for speeds other than 3, 1 and 2
picture-too-long = the best line has { $rounds } rounds, and no more than { $limit } are drawn
picture-too-large = { $boards } drawings of { $size } are more than { $millions } million cells in all, too many for one picture
picture-encoding = the picture cannot be encoded: { $why }

## Stored files

cannot-write = cannot write { $file }: { $why }
cannot-open = cannot open { $what }: { $why }
work-failed = something went wrong in Nightmaze itself
stored-newer = it is from a newer Nightmaze
stored-damaged = it is damaged ({ $why })
your-stars = your stars and games
your-settings = your settings
your-pack-order = the order of your packs
your-links = the levels that were shared with you
your-draft = the backup of your draft
your-recording = the recording of your moves
cannot-store = Nightmaze cannot store { $what }: { $why }.
not-stored-yet = { $risk } It keeps trying while it is open. Make room, or use “Export all” in Settings before you leave.
stored-now = everything is stored now
found-unreadable = Nightmaze cannot read { $what }: { $why }. Nothing is erased. Until that is put right, changes last only while the game is open.
found-newer = A newer Nightmaze has stored { $what }. Update the game to get that back. What you do here is stored separately.
found-damaged = The stored copy of { $what } was damaged. All that could be read is kept. If something is missing, import your latest export in Settings.
found-written-back = The stored copy of { $what } was damaged, so the game writes back what it knew. If something is missing, import your latest export in Settings.
found-bad-settings = These settings cannot be read: { $entries }. The rest are kept. Choose those again in Settings.
and-more = { $named } and { $more } more
in-downloads = your downloads, as { $file }
browser-storage-full = the browser's storage is full
browser-forgets = Here the browser will forget your stars and levels. Export them before you close it, and import the file in Settings next time.
browser-forgets-win = here the browser will forget this win when it closes. To keep it, choose Export all in Settings
home-screen-is-empty = Played in Safari before? Your stars are still there. Choose Export all in the game's Settings there, and import the file here.
browser-stores-nothing = this browser does not let the game store anything, so stars and levels last only until the page closes. Settings can export them.

## The desktop's file dialog

picker-levels = Levels
picker-overwrite = Overwrite
picker-reload = Reload
picker-working-folder = Go to the working folder
picker-show-hidden = Show hidden files
picker-show-system-files = Show system files
picker-pinned = Pinned
picker-places = Places
picker-devices = Devices
picker-removable-devices = Removable devices
picker-home = Home
picker-desktop = Desktop
picker-documents = Documents
picker-downloads = Downloads
picker-audio = Audio
picker-pictures = Pictures
picker-videos = Videos
picker-pin = Pin
picker-unpin = Unpin
picker-rename = Rename
picker-selected-file = Selected file:
picker-file-name = File name:
picker-all-files = All files
picker-save = Save
picker-exists = is already there. Replace it?
picker-no-name = Give it a name
picker-name-taken = Something of that name is already there

## Levels and packs

import-outside = it names "{ $name }", which is outside the game's folders
cannot-list = cannot list every level: { $failure }
no-solution = No solution
level-incomplete = Draft: not playable
my-levels = My levels
level-several-cases = Several levels
level-is-pack = A pack
too-large = Too large
level-broken = Broken file
daily-note = The Daily for { $date }.
too-large-for-window = the window takes maps of up to { $limit } cells a side, and this one is { $size }
file-gone = the file { $file } has gone: it was moved, renamed or deleted
the-level = the level
cannot-read-again = cannot read the level again: { $failure }
cannot-import = cannot import { $file }: { $why }. Nothing was changed. Put that right, and try again.
copy-of = { $name } copy
could-not-be-done = that could not be done, and nothing was changed: { $why }. Put that right, and try again.
cannot-send = that could not be done: { $why }
kept = kept among your own levels
kept-already = you have kept this already
restored = restored “{ $name }”
no-longer-deleted = it has been restored or erased in another window
exported-to = exported to { $file }
exported-without = Exported to { $file }, but without { $left_out }, which cannot be read as text. Copy those yourself if you need them.
a-damaged-draft = a damaged draft
pack-copied = the pack is copied as text, for a friend to paste
imported = imported your stars and settings; new levels and packs: { $added }
fault-in-file = { $file }: { $fault }
place-in-chapter = Chapter { $chapter } · Level { $number }
place-in-pack = { $pack } · Level { $number }
fix-file-first = fix { $file } first: { $fault }
in-no-folder = it is not in a folder
its-file-gone = its file was moved, renamed or deleted
pack-gone = the pack has been moved or deleted
is-broken = { $name } is broken: { $why }
share-several = that file has several levels; open the one that you want, and share it from there
pack-is-empty = the pack has no levels yet
pack-too-long = a pack in one file holds at most { $limit } levels
cannot-recover = An unsaved draft cannot be recovered now: { $why }. It is kept, and is offered again at the next start.
cannot-recover-damaged = The backup of an unsaved draft is damaged, so those edits cannot be recovered. Your saved levels are not affected.

## Why a level cannot be read

read-at = line { $line }, column { $column }: { $why }
read-in-case = case { $case }: { $why }
read-with-mend = { $why } ({ $mend })
read-no-level-files = this folder has no .ron or .in files
read-empty = there is no level here: the input is empty
read-archive = this is a zip file or another archive
read-binary = this is binary data, or text that is not UTF-8
read-encoding = this is not UTF-8 text
read-text-too-long = this text is longer than { $limit } bytes, more than any level needs
read-line-too-long = this line is longer than { $limit } bytes, more than any level needs
read-size = a map has from 1 to { $limit } rows and columns
read-space = a space here could be a cell, or only a gap between cells
read-unknown-glyph = { $found } is not a glyph
read-not-one-cell = { $found } is not one cell
read-row-length =
    this row has { $found ->
        [one] { $found } cell
       *[other] { $found } cells
    }, but the map is { $expected } wide
read-gap = an empty line stands between the rows of the map
read-empty-row = this row at the edge of the sheet is empty, and could be floor or no part of the map
read-empty-column = column { $column } at the edge of the sheet is empty, and could be floor or no part of the map
read-second = this is a second { $who }
read-expected-header = expected the size of a case, as `rows columns`
read-missing-rows =
    the header promises { $promised ->
        [one] { $promised } row
       *[other] { $promised } rows
    }, but the case has { $found }
read-extra-row =
    the header promises { $promised ->
        [one] { $promised } row
       *[other] { $promised } rows
    }, but here is one more
read-missing-cases =
    the file promises { $promised ->
        [one] { $promised } case
       *[other] { $promised } cases
    }, but holds { $found }
read-surplus = the file goes on after its last case, number { $last }
read-no-such-case = there is no case { $wanted }: the last is { $last }
read-not-an-answer = expected an answer: a number of rounds, or -1
read-ambiguous = this reads both as a contest file and as a bare map
read-outside-block = only the first fenced or quoted block is read, and this map lies outside it
read-not-one-file-pack = a pack in one file has `levels`, and no `order`
read-not-in-folder = `order` names { $name }, which is not a level file in this folder
read-damaged-link = the link is damaged or cut short
read-several-links = this text has links to different levels
read-link-too-large = this is more than a link may hold, which is one level of the largest size
link-line-left-out = the link's line cannot be replayed: { $why }
link-several-lines = this text has links with different lines
link-line-after-pack = a line can follow one level, but not a pack
read-newer-version = this file is of version { $version }, which is newer than this program
read-version-zero = versions count from 1
read-speed = a speed is from 0 to { $limit }, not { $found }
read-unknown-must-use = `must_use` takes any of { $glyphs }, or a cell such as "r4c9", not { $found }
read-cell-off-map = { $found } in `must_use` is not on the map, whose cells go from "r1c1" to "r{ $rows }c{ $columns }"
read-unknown-waiver = `allow` takes any of { $expected }, not { $found }
read-pack-size = a pack in one file has 1 to { $limit } levels, not { $found }
read-expected-list = expected a list in square brackets
read-ron = { $why }
read-curly-quote = { $found } is a curly quote, and RON takes only the straight one, "
read-special-space = this is a no-break space or another invisible character, { $found }
read-lookalike = { $found } is not one of RON's marks, though it may look like one
read-unknown-field = there is no field `{ $found }`

## How to mend it

mend-archive = unpack it, and open what it holds; if it is a spreadsheet, save it as CSV
mend-binary = if it is text, save it as UTF-8
mend-encoding = save it as UTF-8
mend-space = write floor as `.`, not as a space; a bare map has no title
mend-unknown-glyph = the glyphs are { $glyphs }, or X M G; a bare map has no title
mend-not-one-cell = a cell is one glyph; a bare map has no title
mend-row-length = give every row the same number of cells, with `.` for floor
mend-gap = remove the line, or fill it with floor
mend-empty-edge = put a `.` in each empty row and column at the edge, or delete them
mend-people = a level has one A (or M) and one B (or G)
mend-rows = correct the header, or the rows under it
mend-cases = a contest file begins with its number of cases
mend-ambiguous = take out the line of numbers, or close the gaps between its cells; a command also takes `--format contest` or `--format map`
mend-outside-block = keep only one map in the text
mend-damaged-link = copy the whole of it, or ask for it again
mend-several-links = copy one link at a time
mend-link-too-large = send it as a file
mend-newer-version = update Nightmaze
mend-not-one-file-pack = `order` belongs in a file named pack.ron, in the folder of its levels
mend-not-in-folder = correct the name, or take it out
mend-expected-list = a map is a list of rows, as in `map: ["A.#", "..B"]`
mend-lookalike = replace each with a plain one, or delete it
mend-unknown-field = the fields are { $expected }
