## The bars

hint-what-button = 下一步？
hint-how-button = 怎么走？
hint-why-button = 为什么？
offer-edit = 编辑
offer-text = 别人分享给你的
offer-keep-pack = 保留关卡包
offer-keep-level = 保留关卡
of-par = / 最佳 { $par }
round = 第 { $round } 回合
stars-text = 相遇得一星，不靠帮助得两星，不靠帮助且达到最佳回合数得三星
stars-over-par = 超过最佳
stars-helped = 用了帮助
stars-within-reach = 这一局可得 { $earned } 星 { $reason }
caption-daily = 每日谜题 · { $date }
caption-random = 随机 · 种子 { $seed }
caption-playtest = 试玩
caption-playtest-key = 试玩 · 按 { $key } 返回编辑
caption-role = 扮演：{ $role }
caption-author = 作者：{ $author }
who-is-you = { $who }  你
steps-left = 剩余步数
steps-left-of = { $left } / { $speed }
you = 你
ghost-waits = 停 { $banked } 回合
need-by = 最迟第 { $round } 回合

## Beside the board

who-is-partner = { $who }  同伴
steps-a-round = 每回合 { $steps } 步
cells-a-round = 每回合 { $cells } 格
legend-salt = 只挡幽灵
legend-salt-text = 人可以站。鬼雾永远进不来，只能绕过去。
legend-crawlspace = 只有 B 能钻过
legend-ghost-text = 鬼雾每回合从这里向外蔓延，墙和门都挡不住。
legend-plate = 踩住就开门
legend-plate-text = 踏板被压着时，图形相同的门就开着。
legend-door = 要踩住踏板
legend-lamp = 鬼雾倒退两回合
legend-lamp-text = 走上去，鬼雾就倒退两回合。如果还没蔓延那么远，幽灵就先停着。
legend-plank = 走过即塌
legend-plank-text = 人一走开就塌落，变成水，人和幽灵都过不去。
legend-sack = 走过去就能推
legend-sack-text = 走过去就能推。它能挡住幽灵、压住踏板，或沉进水里垫脚。
legend-frozen = 被抵住的盐袋
legend-frozen-brief = 推不动
legend-frozen-text = 鬼雾抵着它，所以推不动。
legend-sunk = 沉下的盐袋
legend-plan = { $who } 的打算
legend-plan-text = 同伴的下一步。“同伴的打算”可以显示或隐藏这些箭头。
legend-haunted = 鬼雾
legend-haunted-brief = 不可进入
legend-haunted-text = 谁都不能走进去。鬼雾蔓延到 A 或 B 脚下，你就输了。
legend-threat = 即将笼罩
legend-threat-brief = 不要停在这里
legend-threat-text = 鬼雾下回合蔓延到这里。这一回合还可以经过。
legend-contour = 以后笼罩
legend-contour-brief = 从那一回合起
legend-contour-text = 两条线之间的地面，会在数字所示的回合被鬼雾笼罩。
legend-reachable-brief = 停下是安全的
legend-reachable = 可到达
legend-reachable-text = 这次行动可以停在这里。格子上如有小图，表示路上要用到它才安全。
legend-passable = 只能经过
legend-passable-brief = 经过是安全的
legend-passable-text = 可以走上去，但行动结束前必须离开。
legend-fatal-brief = 必定被抓住
legend-fatal = 致命
legend-fatal-text = 走到这里，下回合必定有人被抓住。在远路上，它是被截断的地方。
legend-meeting-brief = 停在这里就赢
legend-meeting = 相遇
legend-meeting-text = 停在这里，两人这一回合就能相遇。
legend-way = 幽灵的路线
legend-way-text = 指向一格，可以看到鬼雾怎样过来。上方的标签是各自到达的回合。
legend-need = 提示圈
legend-need-text = 这种颜色的人必须到这里，最迟回合写在下方。
legend-mistake = 走错的一步
legend-mistake-text = 问过“为什么”之后，红线和淡淡的人影标出输掉的那次行动。红圈是被鬼雾挡住的地方。
legend-rescue = B 能救 A
legend-rescue-brief = 就在这一回合
legend-rescue-text = 只有 B 在这一回合让鬼雾倒退或把它挡住，A 停在这里才安全。

## The line under the board

autopilot = 正在自动行走。按方向键或点击可以停下。
autopilot-touch = 正在自动行走。点一下地图可以停下。
only-walking = 鬼雾已经拦不住你们了。自动走完不扣星。
time-banked = 灯光镇住了幽灵，鬼雾到第 { $round } 回合才会再蔓延。
look-around = 用方向键指向一格。“结束行动”会走过去，“撤销”则退出查看。
solver-is-slow = 同伴还在思考。这时可以撤销、暂停或离开。
cannot-be-won = 这一关无解。
lost-in-round = 已经赢不了了，走错的是第 { $round } 回合。
lost-in-round-cost = 已经赢不了了，走错的是第 { $round } 回合。回溯是免费的；问为什么，这一局就只能得一星了。
hint-whether-free = 还能在第 { $round } 回合相遇。下一条提示会说该做什么，但这一局就只能得一星了。
hint-whether = 还能在第 { $round } 回合相遇。再按提示可以看该做什么。
hint-thinking = 正在推算…
hint-stay = 原地不动，结束行动。
hint-go = 这样走：{ $headings }。
hint-go-and-stop = 这样走：{ $headings }，然后结束行动。
lamp-count = { $lamps } 盏灯
plank-count = { $planks } 块木板
walk-lights = 这样走会点亮 { lamp-count }，如图所示。
walk-drops = 这样走会踩塌 { plank-count }，如图所示。
walk-lights-and-drops = 这样走会点亮 { lamp-count }，并踩塌 { plank-count }，如图所示。
walk-pushes = 这样走会推动盐袋
walk-sinks = 这样走会把盐袋推进水里
walk-push = { $push }，如图所示。
walk-push-and-light = { $push }，并点亮 { lamp-count }，如图所示。
walk-push-and-drop = { $push }，并踩塌 { plank-count }，如图所示。
walk-push-light-and-drop = { $push }，点亮 { lamp-count }，并踩塌 { plank-count }。
walk-to-sack = 走到这里不会结束行动，可以接着推盐袋。
walk-leaves-steps = 走到这里不会结束行动，还剩 { $steps } 步。
turn-goes-on = 你的行动还没结束，还剩 { $steps } 步。
walk-meets = 走到这里，两人这一回合就能相遇。
walk-needs-rescue =
    { $means ->
        [lamp] A 可以停在这里，因为 B 这一回合能点亮一盏灯。
        [plank] A 可以停在这里，因为 B 这一回合能让木板塌落。
       *[sack] A 可以停在这里，因为 B 这一回合能推动盐袋。
    }
walk-must-go-on = 可以走上去，但这次行动里必须接着走。
walk-must-leave = 鬼雾下回合就到这里，这次行动里必须离开。
walk-must-save = 不要在这里结束行动，否则 { $who } 会被抓住。
walk-is-fatal = 走到这里，{ $who } 下回合就会被抓住。
tap-again-to-stay = 再点一次就原地结束行动。
tap-again-to-walk = 再点一次就走过去。
click-again-to-walk = 再点击一次就走过去。
far-arrives = { $who } 第 { $round } 回合能走到。
far-cannot-stay = { $who } 第 { $round } 回合能走到，但不能久留。
far-meets = 如果 { $who } 不动，第 { $round } 回合就能相遇。
far-cut-off = 第 { $round } 回合，鬼雾会在打叉处截断这条路。
far-barred = 鬼雾已经在打叉处挡住了这条路。
far-door-shut = 打叉处的门关着，走不过去。
far-no-way = { $who } 没有路可以过去。
far-no-safe-way = { $who } 没法赶在鬼雾之前走到。
far-behind-door = 门关着，{ $who } 过不去。
far-no-way-without-push = 不推盐袋的话，{ $who } 没有路可以过去。
that-cell-is = 这一格{ $haunting }。
about-lone-plate = 这块踏板没有对应的门。
about-lone-door = 这扇门没有对应的踏板。
about-plate = 这块踏板被压着时，圈出的门会打开。
about-door = 圈出的踏板被压着时，这扇门会打开。
about-lit-lamp = 这盏灯已点亮，鬼雾因此慢了两回合。
about-lamp = 灯：走上去，鬼雾就倒退两回合。
about-foreseen-lamp = 点亮这盏灯，鬼雾就倒退两回合，如图所示。
about-early-lamp = 现在点亮这盏灯，鬼雾会全部退回去，幽灵还得等一等。
about-fallen-plank = 木板已经塌了。人和幽灵都过不了水。
about-plank = 木板：人一走开就塌落，之后幽灵也过不去。
about-foreseen-plank = 人一走开，木板就塌落并挡住幽灵，如图所示。
about-sack = 盐袋：走过去就能推。它能挡住幽灵、压住踏板，或沉进水里垫脚。
about-sack-on-plate = 这个盐袋压着踏板，所以圈出的门开着。
about-frozen-sack = 这个盐袋被鬼雾抵住了。它挡着鬼雾，但推不动。
about-sunk-sack = 沉进水里的盐袋就是盐：人可以站，幽灵永远进不来。
about-salt = 盐：人可以站，幽灵永远进不来。
about-water = 人和幽灵都过不了水。
about-crawlspace = 矮洞：B 钻得过去，A 不行。
replay-of-solver = 这是从你的局面出发的一种赢法。你的这一局原样保留着。
replay-of-win = 这一局在第 { $round } 回合获胜。可以从任何一处接手。
replay-of-game = 这一局还没有结束。可以从任何一处接手。
replay-cost = 这一局在第 { $round } 回合获胜。看了就只能得一星；想自己试，请先关闭。
replay-of-loss = 这一局输在第 { $round } 回合 { $who } 的行动，时间轴上有标记。
replay-of-loss-cost = 这一局输在第 { $round } 回合 { $who } 的行动，时间轴上有标记。问为什么，就只能得一星了。

## The cards over the board

end-chapter = 结束本章
see-dawn = 迎接黎明
all-levels = 全部关卡
won-title = 第 { $rounds } 回合，终于相遇
try-again = 再试一次
won-with-help = 最佳是 { $par } 回合。不靠帮助再过一次，可以拿更多星。
won-at-par = 正是最佳回合数，不可能更快了。
won-over-par = 最佳是 { $par } 回合：再快 { $over } 回合就能拿到第三颗星。
caught-title = { $who } 被幽灵抓住了
caught-both-title = A 和 B 都被幽灵抓住了
came-this-way = 箭头是鬼雾过来的路线。
came-through-walls = 鬼雾是沿着箭头过来的，墙挡不住它。
apart-title = 虽然平安，却无法相遇
rewind-to = 回溯到第 { $round } 回合
welcome = 赶在幽灵抓到任何一人之前，与同伴相遇。
welcome-gamepad = 用 { $keys } 行走。
welcome-touch = 点一下带标记的格子，再点一下就走过去。
welcome-mouse = 点击带标记的格子就能走过去。
welcome-keys = 用 { $keys } 行走，或点击带标记的格子。
welcome-stripes = { $how }斜纹是鬼雾下回合要蔓延到的地方。
cost-title = 这会扣星
cost-text = 看演示算作接受帮助，这一局最多只能得一星。第一条提示是免费的。
cost-decline = 再想想
cost-accept = 仍然要看
paused = 已暂停
play-this-as = 本关扮演的角色

## Notices

solver-failed = 求解器算不出这个局面：{ $failure }
share-result = 分享成绩
result-copied = 成绩已复制，不含走法
line-copied = 走法已复制
no-moves-yet = 还没有可以复制的走法
line-does-not-fit = 这些走法不适用于本关：{ $error }
helped-before = 你在这一关用过帮助，这一局只能得一星。过关之后，可以再争取三星
stopped-by-change =
    { $means ->
        [lamp] 有灯点亮了，所以先停下了
        [plank] 有木板塌了，所以先停下了
       *[sack] 盐袋被推动了，所以先停下了
    }
stopped-by-door = 有门开了或关了，所以先停下了
stopped-by-danger = 再走下去就会被抓住，所以先停下了
stopped-by-meeting = 这一回合就能相遇，所以先停下了
stopped-by-loss = 已经赢不了了，所以先停下了
result-of-daily = 每日谜题 { $date }
quoted = “{ $name }”
result = 夜迷宫 { $level } { $stars } { $rounds } 回合相遇，最佳 { $par } 回合
turn-had-ended = 上一次行动已自动结束。再按一次可跳过本次行动
walk-drops-plank = 这样走会踩塌木板；再点击一次确认
walk-pushes-sack = 这样走会推动盐袋；再点击一次确认
no-win-lost = 无法演示：这一局在第 { $round } 回合就已经输了
no-win-hopeless = 无法演示：这一关无解
cannot-be-played = 这一关还不能玩：{ $flaw }
resumed = 已回到上次的进度；按 { $restart } 可以从头开始
reloaded = 文件有改动，已重新载入关卡
