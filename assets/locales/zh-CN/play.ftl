## The bars

hint-where-button = 在哪？
stop-demo = 停止
offer-edit = 编辑
offer-text = 别人分享给你的
offer-keep-pack = 保留关卡包
offer-keep-level = 保留关卡
of-par = / 最佳 { $par }
round = 第 { $round } 回合
stars-text = 相遇得一星，不靠帮助得两星，不靠帮助且达到最佳回合数得三星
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

## Beside the board

who-is-partner = { $who }  同伴
steps-a-round = 每回合 { $steps } 步
cells-a-round = 每回合 { $cells } 格
legend-lamp = 鬼雾倒退两回合
legend-plank = 走过即塌
legend-sack = 走过去就能推
legend-pinned = 被抵住的盐袋
legend-pinned-text = 推不动
legend-plan = { $who } 的打算
legend-plan-text = 同伴的下一步
legend-haunted = 鬼雾
legend-haunted-text = 不可进入
legend-threat = 即将笼罩
legend-threat-text = 下回合蔓延至此
legend-reachable = 可到达
legend-reachable-text = 停下是安全的
legend-fatal = 致命
legend-fatal-text = 停下会被抓住
legend-meeting = 相遇
legend-meeting-text = 停在这里就赢

## The line under the board

demo-text = 正在演示。你的这一局原样保留着。
solver-is-slow = 同伴还在思考。这时可以撤销、暂停或离开。
cannot-be-won = 这一关无解。
lost-in-round = 已经赢不了了，走错的是第 { $round } 回合。
hint-whether-free = 还能在第 { $round } 回合相遇。下一条提示会指出地点，但这一局就只能得一星了。
hint-whether = 还能在第 { $round } 回合相遇。再按提示可以看地点。
hint-where = 第 { $round } 回合在圈出的爱心处相遇。再按提示可以看走法。
hint-stay = 原地不动，结束行动。
hint-go = 这样走：{ $headings }。
lamp-count = { $lamps } 盏灯
plank-count = { $planks } 块木板
walk-lights = 这样走会点亮 { lamp-count }。图中是届时的鬼雾。
walk-drops = 这样走会踩塌 { plank-count }。图中是届时的鬼雾。
walk-lights-and-drops = 这样走会点亮 { lamp-count }，并踩塌 { plank-count }。图中是届时的鬼雾。
walk-pushes = 这样走会推动盐袋
walk-sinks = 这样走会把盐袋推进水里
walk-push = { $push }。图中是届时的鬼雾。
walk-push-and-go-on = { $push }，之后还能接着走。图中是届时的鬼雾。
walk-push-and-light = { $push }，并点亮 { lamp-count }。图中是届时的鬼雾。
walk-push-and-drop = { $push }，并踩塌 { plank-count }。图中是届时的鬼雾。
walk-push-light-and-drop = { $push }，点亮 { lamp-count }，并踩塌 { plank-count }。
walk-to-sack = 走到这里不会结束行动，可以接着推盐袋。
tap-again-to-stay = 再点一次这一格，就原地结束行动。
tap-again-to-walk = 再点一次这一格就走过去。
click-again-to-walk = 再点击一次这一格就走过去。
arrives-never = { $who } 到不了
arrives-in = { $who } 第 { $round } 回合
haunted-from = 第 { $round } 回合起被鬼雾笼罩
haunted-now = 已被鬼雾笼罩
haunted-never = 鬼雾到不了这里
forecast = 最早到达：{ $a }，{ $b }。{ $haunted }。
forecast-with-doors = 门都开着时最早到达：{ $a }，{ $b }。{ $haunted }。
forecast-with-sacks = 不推盐袋时最早到达：{ $a }，{ $b }。{ $haunted }。
forecast-with-doors-and-sacks = 门都开着、不推盐袋时最早到达：{ $a }，{ $b }。{ $haunted }。
about-lone-plate = 这块踏板没有对应的门。
about-lone-door = 这扇门没有对应的踏板。
about-plate = 有人或盐袋压在这里时，圈出的门会打开。
about-door = 有人或盐袋压在圈出的踏板上时，这扇门会打开。
about-lit-lamp = 这盏灯已点亮，鬼雾因此慢了两回合。
about-lamp = 灯：走上去，鬼雾就倒退两回合。
about-fallen-plank = 木板已经塌了。人和幽灵都过不了水。
about-plank = 木板：人一走开就塌落，之后幽灵也过不去。
about-sack = 盐袋：走过去就能推。它能挡住幽灵、压住踏板，或沉进水里垫脚。
about-sack-on-plate = 这个盐袋压着踏板，所以圈出的门开着。
about-pinned-sack = 这个盐袋被鬼雾抵住了。它挡着鬼雾，但推不动。
about-sunk-sack = 沉进水里的盐袋就是盐：人可以站，幽灵永远进不来。
about-salt = 盐：人可以站，幽灵永远进不来。
about-water = 人和幽灵都过不了水。
about-crawlspace = 矮洞：B 钻得过去，A 不行。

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
apart-title = 虽然平安，却无法相遇
last-chance = 最后的相遇机会在第 { $round } 回合错过了。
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
result-copied = 成绩已复制，不含走法
line-copied = 走法已复制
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
