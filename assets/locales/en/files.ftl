## The system

io-not-found = there is no such file or folder
io-permission-denied = it is read-only, or permission is denied
io-storage-full = the disk is full
io-not-a-file = this is not an ordinary file
io-file-in-the-way = a file is in the way
io-invalid-name = the name is too long, or not allowed

## What a format cannot hold

unfit-tile = a contest file has only floor and walls, and this level has { $tile }
unfit-speeds = a contest file has no place for speeds other than 3, 1 and 2
picture-too-long = the best line has { $rounds } rounds, and no more than { $limit } are drawn
picture-encoding = the picture cannot be encoded: { $why }

## Stored files

cannot-write = cannot write { $file }: { $why }
cannot-read = cannot read { $file }: { $why }
cannot-open = cannot open { $what }: { $why }
work-failed = there is a fault in Nightmaze
stored-newer = it is from a newer Nightmaze
stored-damaged = it is damaged ({ $why })
stored-newer-left = { $file } is from a newer Nightmaze. It is left as it is, and { $other } is used instead.
stored-damaged-kept = { $file } is damaged ({ $why }). It is kept as { $other }.
in-downloads = your downloads, as { $file }
browser-storage-full = the browser's storage is full. Export your data in Settings, and delete some levels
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
level-several-cases = Several cases
level-is-pack = A pack
too-large = Too large
level-broken = Broken file
daily-note = The Daily for { $date }.
too-large-for-window = the window takes maps of up to { $limit } cells a side, and this one is { $size }
file-gone = the file { $file } has gone: it was moved, renamed or deleted
the-level = the level
cannot-read-again = cannot read the level again: { $failure }
cannot-import = cannot import { $file }: { $why }
copy-of = { $name } copy
could-not-be-done = that could not be done: { $why }
level-kept = it is kept among your levels
exported-to = exported to { $file }
pack-copied = the pack is copied as text, for a friend to paste
imported = imported your stars and settings; new levels and packs: { $added }
fault-in-file = { $file }: { $fault }
place-in-chapter = Chapter { $chapter } · Level { $number }
place-in-pack = { $pack } · Level { $number }
mend-first = mend { $file } first: { $fault }
in-no-folder = it is in no folder
its-file-gone = its file has gone
is-broken = { $name } is broken: { $why }
share-several = that file has several levels; open the one that you mean, and share it from there
pack-is-empty = the pack has no levels yet
pack-too-long = a pack in one file holds at most { $limit } levels
cannot-recover = cannot recover the draft { $file }: { $why }

## Why a level cannot be read

read-at = line { $line }, column { $column }: { $why }
read-in-case = case { $case }: { $why }
read-no-level-files = this folder has no .ron or .in files
