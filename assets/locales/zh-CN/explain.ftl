## What a thing on the board is called

noun-cell = 格子
noun-plate =
    { $shape ->
       *[triangle] 三角踏板
        [circle] 圆形踏板
        [square] 方形踏板
    }
noun-door =
    { $shape ->
       *[triangle] 三角门
        [circle] 圆形门
        [square] 方形门
    }
thing-named =
    { $which ->
       *[only] { $noun }
        [top] 上方的{ $noun }
        [bottom] 下方的{ $noun }
        [left] 左边的{ $noun }
        [right] 右边的{ $noun }
    }
thing-ringed = 圈出的{ $noun }
thing-other-ringed = 另一处圈出的{ $noun }
thing-placed = { $thing }（{ $cell }）
thing-at = { $cell }的{ $noun }
any-sack = 一个盐袋
either-person = A 或 B

## What has to be done

action-reach = 走到{ $thing }处
action-light = 点亮{ $thing }
action-stand-on = 踩上{ $thing }
action-enter = 进入{ $thing }
action-step-onto = 走上{ $thing }
action-push = 推动{ $sack }
action-push-onto = 把{ $sack }推到{ $thing }上
action-push-into = 把{ $sack }推进{ $thing }里
action-by = 最迟在第 { $round } 回合{ $action }
must = { $who } 必须{ $action }。
must-then = 然后 { $who } 必须{ $action }。
can-meet = 两人可以在第 { $round } 回合于{ $place }相遇。

## Why a game was lost

after-round = 第 { $round } 回合过后
after-turn = 第 { $round } 回合 { $mover } 行动之后
loss-late = { $who } 本该{ $action }，但{ $after }，最快也要晚 { $rounds } 回合。
loss-too-far = { $who } 本该{ $action }，但{ $after }离得太远，差 { $steps } 步。
loss-left-undone = { $who } 本该{ $action }，却没有做到。
loss-never = { $who } 本该{ $action }，但{ $after }就再也做不到了。
loss-plate-left = { $who } 本该{ $action }，但 { $mover } 在第 { $round } 回合离开了它的踏板。
loss-clash = { $who } 本该{ $action }，{ $other } 本该{ $other_action }。第 { $round } 回合 { $mover } 行动之后，两件事只能做到一件。
loss-clash-of-one = { $who } 本该{ $action }，还要{ $other_action }。第 { $round } 回合 { $mover } 行动之后，两件事只能做到一件。
loss-plank-fell = { $mover } 在第 { $round } 回合走下了{ $plank }，它塌了，可后面还用得着它。
loss-sack-misplaced = { $mover } 在第 { $round } 回合把{ $sack }推到了{ $place }上，推到那里就赢不了了。
loss-sack-sunk = { $mover } 在第 { $round } 回合把{ $sack }推进了{ $place }里，沉在那里就赢不了了。
loss-caught = { $mover } 在第 { $round } 回合停在了{ $place }上，而鬼雾第 { $next } 回合就会笼罩那里。
loss-cut-off = 第 { $round } 回合 { $mover } 行动之后，每条路都会被鬼雾截断。最快的那条，第 { $haunted } 回合断在{ $place }处。
loss-meeting = 第 { $round } 回合 { $mover } 行动之后，两人就无法相遇了。在那之前，本可以在第 { $meeting } 回合于{ $place }相遇。
pressure-over-plank = 那块木板不塌，鬼雾就能从上面过来。
pressure-on-cell = 鬼雾第 { $round } 回合就到那里。
pressure-cut-off = 之后第 { $round } 回合，鬼雾会在{ $place }处截断最快的相遇路线。
pressure-later = 这样 { $who } 就来不及赶在鬼雾之前{ $action }了。
