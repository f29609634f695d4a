## The level select

deleted = Deleted “{ $name }”
deleted-title = Deleted levels and packs
deleted-text = These stay here, and take up room, until you erase them.
deleted-none = There are none.
deleted-level = Level
deleted-pack = Pack
restore = Restore
erase-all = Erase all…
erase-title = Erase for good?
erase-text =
    { $count ->
        [one] The one thing in this list
       *[other] All { $count } things in this list
    } will be erased. That cannot be undone.
erase-no-room = There is no room left to keep “{ $name }” among the deleted things. Erasing it makes room, and cannot be undone.
erase = Erase
dismiss = Dismiss
dismissed = Dismissed. To get it back, open its link again.
role-auto = Auto
tag-playing = Playing
tag-next = Next
par = par { $par }
role-and-par = { $role } · par { $par }
drop-or-paste = Drop a file on the window, or paste one
open-or-paste = Open a file, or paste one
pack-by = By { $author }. { $note }
more-for = More for { $name }
card-export = Export…
card-add-level = Add a level
card-new-level = New level
new-pack = New pack
card-open-file = Open a file
with-stars =
    { $stars ->
        [one] { $name }, { $stars } star
       *[other] { $name }, { $stars } stars
    }
move-to = Move to
copy-to = Copy to
field-scenery = Scenery
make-pack = Make the pack
rename-pack = Rename the pack
rename-level = Rename the level
rename = Rename
export-level-title = Export the level
export-pack-title = Export the pack as one file
only-own = you can change only your own levels and packs
menu = Menu
random-short = Random
daily = Daily
daily-play-short = Play
continue-level = Continue { $name }
unsaved-draft = Unsaved: { $title }

## Past Dailies

calendar-title = Past Dailies
calendar-day = { $weekday } { $day }
calendar-text = Dailies get harder from Monday to Sunday.
calendar-earlier = Earlier
calendar-later = Later
