### What only a screen reader says.

## The screens

announcements = 播报
its-key = 按键：{ $key }
unavailable = 现在不可用
reader-menu-keys = 用方向键选择关卡，按 Enter 开始。Page Up 和 Page Down 切换关卡包。M 列出其他功能，F1 说明规则。
reader-card = 第 { $number } 关，共 { $count } 关
reader-unfinished = 这里有一局没下完。
reader-next-level = 接下来该过这一关。
reader-choice = { $name }：{ $chosen }
reader-dialog-keys = 按 Tab 可以遍历对话框的所有控件，按 Esc 关闭。
reader-editor = 这是编辑器，读屏软件无法操作。按 Esc 离开。
reader-play-keys = 用方向键行走。其他按键：{ $keys }。
reader-size = 地图从上到下共 { $rows } 行，从左到右共 { $columns } 列。
reader-won = 获胜，得到 { $stars } 颗星
reader-caught-from = 鬼雾来自{ $cell }的幽灵。

## What is on a cell

reader-open = 开着的{ $noun }
reader-shut = 关着的{ $noun }
reader-lit-lamp = 点亮的灯
reader-fallen-plank = 塌落的木板
reader-sunk-sack = 沉底的盐袋
reader-frozen-sack = 被抵住的盐袋
reader-on = { $below }上的{ $above }
reader-haunted = 已被鬼雾笼罩
reader-haunted-next = 下回合被鬼雾笼罩
reader-haunted-from = 第 { $round } 回合起被鬼雾笼罩
reader-frozen-from = 第 { $round } 回合起被抵住
reader-blocks-haunt = 它挡着鬼雾
reader-never-haunted = 鬼雾到不了

## Describing

reader-offset = { $heading } { $count } 格
reader-here = 就在脚下
reader-cell = { $thing }，{ $cell }
reader-you-are = 你是 { $who }，在{ $cell }。
reader-other-is = { $who } 在{ $offset }，即{ $cell }。
reader-stands = { $who } 站在{ $thing }上，{ $haunting }。
reader-ways = 可以往{ $ways }走。
reader-no-ways = 哪里都走不了。
reader-landmark = { $thing }：{ $offset }
reader-more = 更远处还有 { $count } 个。
reader-row = 第 { $row } 行，共 { $rows } 行。
reader-column = 第 { $column } 列，从上往下。
reader-run = { $first } 到 { $last }：{ $thing }
reader-single = { $number }：{ $thing }

## The cursor

reader-cursor-on = 正在查看地图。方向键移动光标，{ $walk } 走到光标处，{ $stop } 退出查看。
reader-cursor-off = 已退出查看。
reader-edge = 已到地图边缘。
reader-in-reach = 可以走到：{ $headings }。
reader-would-change = 如果走过去：{ $changes }

## Turns

reader-your-turn = 轮到你，可走 { $steps } 步。
reader-turn-of = 轮到 { $who }，在{ $cell }，可走 { $steps } 步。
reader-steps-left = 还剩 { $steps } 步。
reader-step = { $cell }：{ $thing }
reader-turn-ended = 行动结束。
reader-must-save = 不要在这里结束行动，否则 { $who } 会被抓住。
reader-doomed = 下回合 { $who } 必定被抓住。
reader-unsafe = 停在这里不安全。
reader-met = 两人相遇。
reader-caught = { $who } 被抓住了。
reader-caught-both = A 和 B 都被抓住了。
reader-nudge = 提示：{ $nudge }
reader-replay-closed = 回放已关闭。
reader-plan-on = 将播报同伴的计划。
reader-plan-off = 不再播报同伴的计划。
reader-undone = 已撤销。
reader-redone = 已重做。
reader-restarted = 已重来。
reader-rewound = 已回溯。
reader-nothing-to-undo = 没有可以撤销的。
reader-nothing-to-redo = 没有可以重做的。
reader-at-start = 已经在开头了。
reader-stays = { $who } 原地不动。
reader-goes = { $who } 往{ $headings }走，到{ $place }。
reader-plans = 第 { $round } 回合你行动后，{ $who } 打算往{ $headings }走。
reader-plans-to-stay = 第 { $round } 回合你行动后，{ $who } 打算不动。

## What changes

reader-sack-moves = 盐袋移到{ $cell }。
reader-sack-lands = 盐袋移到{ $cell }的{ $noun }上。
reader-sack-sinks = 盐袋在{ $cell }沉底，变成了盐。
reader-lamp-lights = { $cell }的灯点亮，鬼雾倒退两回合。
reader-plank-falls = { $cell }的木板塌落。
reader-door-opens = { $count } 扇{ $noun }打开。
reader-door-shuts = { $count } 扇{ $noun }关上。
reader-haunt-waits = 鬼雾暂时不动。
reader-haunt-stopped = 鬼雾无法再蔓延。
reader-haunt-spreads = 鬼雾蔓延 { $cells } 格。
reader-haunt-covers = 它笼罩了{ $cell }的{ $noun }。
reader-haunt-freezes = 它抵住了{ $cell }的盐袋。
reader-haunt-nears = 它第 { $round } 回合到达 { $who } 所在的格子。
