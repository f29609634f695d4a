## Tiles and places. Where a name has no `.in-sentence`, it is the same in the middle of a sentence.

tile-floor = Floor
    .in-sentence = floor
tile-wall = Wall
    .in-sentence = wall
tile-water = Water
    .in-sentence = water
tile-salt = Salt
    .in-sentence = salt
tile-crawlspace = Crawlspace
    .in-sentence = crawlspace
tile-plate-1 = Plate 1
    .in-sentence = plate 1
tile-door-1 = Door 1
    .in-sentence = door 1
tile-plate-2 = Plate 2
    .in-sentence = plate 2
tile-door-2 = Door 2
    .in-sentence = door 2
tile-plate-3 = Plate 3
    .in-sentence = plate 3
tile-door-3 = Door 3
    .in-sentence = door 3
tile-lamp = Lamp
    .in-sentence = lamp
tile-plank = Plank
    .in-sentence = plank
tile-sack = Sack
    .in-sentence = sack
tile-a = A
tile-b = B
tile-ghost = Ghost
    .in-sentence = ghost
feature-doors = Doors
feature-lamps = Lamps
feature-planks = Planks
feature-sacks = Sacks
cell = row { $row }, column { $column }
heading-up = up
heading-right = right
heading-down = down
heading-left = left

## Why a draft cannot be played

flaw-missing = the map has no { $who }
flaw-too-large-for-doors = a map with doors is at most { $limit } cells a side, and this one is { $size }
flaw-too-large-for-usables = a map with lamps or planks is at most { $limit } cells a side, and this one is { $size }
flaw-too-many-usables = a level has at most { $limit } lamps and planks in all, and this one has { $count }
flaw-too-large-for-sacks = a map with sacks has at most { $limit } cells, and this one is { $size }, which makes { $cells }
flaw-too-many-sacks = a level has at most { $limit } sacks, and this one has { $count }
flaw-too-many-usables-for-sacks = a level with sacks has at most { $limit } lamps and planks in all, and this one has { $count }

## Why a step is refused

refusal-edge = that is off the map
refusal-wall = a wall is in the way
refusal-water = water is in the way
refusal-fallen = that plank has fallen
refusal-crawlspace = only B fits into a crawlspace
refusal-door-shut =
    the door is shut unless someone or a sack is on the { $circuit ->
       *[1] triangle
        [2] circle
        [3] square
    } plate
refusal-haunted = that cell is haunted
refusal-sack-edge = the sack cannot be pushed off the map
refusal-sack-tile =
    { $obstacle ->
       *[wall] the sack cannot be pushed into a wall
        [crawlspace] the sack does not fit into a crawlspace
        [door] the sack does not fit through a door
        [lamp] the sack cannot be pushed onto a lamp
        [plank] the sack cannot be pushed onto a plank until that has fallen
        [sack] one sack cannot push another
    }
refusal-sack-person = { $who } is in the sack's way
refusal-sack-haunt = the sack cannot be pushed into the haunt
refusal-sack-frozen = the sack is frozen: the haunt would take its cell as soon as it moved
refusal-no-steps-left = no steps are left in this turn
refusal-no-turn = the game is already over

## Why a line of play does not win

notation-mistake = round { $round } of the line is “{ $text }”, but a round is A's steps, a slash and B's steps, as in `RRD/L` or `R/-`
replay-notation = it is not a line of play, such as `RRD/L R/-`
replay-illegal = round { $round }, step { $step } of { $who }: cannot go { $heading } from { $from }: { $refusal }
replay-with-plate = { $refusal } (plate { $circuit })
replay-caught = round { $round }: the ghosts catch { $who } at { $cell }
replay-both-caught = round { $round }: the ghosts catch both, A at { $a } and B at { $b }
replay-goes-on = round { $round }: A and B meet, but the line goes on
replay-left-open = round { $round }: A and B meet in this round, so write it in full, without `+`
replay-apart = the line ends before A and B meet, with A at { $a } and B at { $b }

## Why a level cannot be won

reason-no-path = no path brings A and B together, even without ghosts
reason-door-shut = nobody can open the door at { $cell } for whoever needs it
reason-plank-falls = the plank at { $cell } is needed again after it has fallen
reason-sack-in-the-way = no pushing clears their way, but they could meet without the sack at { $cell }
reason-both-sacks-in-the-way = both sacks block their way, however they are pushed
reason-no-bridge = the water at { $cell } keeps them apart, and no sack can bridge it for them
reason-sack-frozen =
    { $delay ->
        [one] the ghosts freeze the sack at { $cell } before it is pushed; they would have to be { $delay } step later
       *[other] the ghosts freeze the sack at { $cell } before it is pushed; they would have to be { $delay } steps later
    }
reason-caught-at-start = { $who } is caught at the start, at { $cell }
reason-cut-off =
    { $delay ->
        [one] the ghosts cut the way off at { $cell }; they would have to be { $delay } step later
       *[other] the ghosts cut the way off at { $cell }; they would have to be { $delay } steps later
    }

## What a designer probably did not mean

warning-door-without-plate = door { $circuit } has no plate
warning-plate-without-door = plate { $circuit } has no door
warning-harmless-ghosts = the ghosts make no difference: they neither raise par nor come close
warning-needless-tile = { $tile } makes no difference to par, which is the same with { $other } there
warning-needed-but-plain = { $tile } is used in every win, but par is the same with { $other } there
warning-won-standing-still = the player wins by standing still
warning-solution-fails = the intended solution does not win: { $why }
warning-solution-is-late = the intended solution wins in round { $rounds }, but par is { $par }
warning-avoidable =
    { $rounds ->
        [one] { $thing } must be used, but can be avoided: that wins in { $rounds } round
       *[other] { $thing } must be used, but can be avoided: that wins in { $rounds } rounds
    }
promise-must-use = “must use { $tile }”
promise-pin = the pin at { $cell }
promise-solution = your solution

## The generator, which names a level with two English words

generate-not-found = no such level was found on { $size }; try a size nearer 19 x 11, fewer kinds of tile or an easier difficulty
generate-not-found-with-sacks = no such level was found on { $size }; try a size nearer 11 x 7 with water, fewer other kinds of tile, fewer legs or an easier difficulty
generate-too-many-legs = no such level was found on { $size }; try a size nearer 11 x 7, fewer legs, or lamps and doors
generate-too-large = above { $limit } cells a side, only easy levels without doors can be generated
generate-too-large-for-usables = lamps and planks need a map of at most { $limit } cells a side
generate-too-large-for-legs = legs are counted only on a map of at most { $limit } cells a side
generate-too-large-for-sacks = sacks need a map of at most { $limit } cells, and { $size } makes { $cells }; try 11 x 7 or 13 x 9
generated-name = { $mood } { $place }
