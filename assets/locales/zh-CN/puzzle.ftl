## Tiles and places

tile-floor = 地面
tile-wall = 墙
tile-water = 水
tile-salt = 盐
tile-crawlspace = 矮洞
tile-plate-1 = 1 号踏板
tile-door-1 = 1 号门
tile-plate-2 = 2 号踏板
tile-door-2 = 2 号门
tile-plate-3 = 3 号踏板
tile-door-3 = 3 号门
tile-lamp = 灯
tile-plank = 木板
tile-sack = 盐袋
tile-a = A
tile-b = B
tile-ghost = 幽灵
feature-doors = 门
feature-lamps = 灯
feature-planks = 木板
feature-sacks = 盐袋
cell = 第 { $row } 行第 { $column } 列
heading-up = 上
heading-right = 右
heading-down = 下
heading-left = 左

## Why a draft is no level

flaw-missing = 地图上没有 { $who }
flaw-too-large-for-doors = 有门的地图每边最多 { $limit } 格，而这张是 { $size }
flaw-too-large-for-usables = 有灯或木板的地图每边最多 { $limit } 格，而这张是 { $size }
flaw-too-many-usables = 灯和木板合计最多 { $limit } 个，而这一关有 { $count } 个
flaw-too-large-for-sacks = 有盐袋的地图最多 { $limit } 格，而这张是 { $size }，共 { $cells } 格
flaw-too-many-sacks = 盐袋最多 { $limit } 个，而这一关有 { $count } 个
flaw-too-many-usables-for-sacks = 有盐袋时，灯和木板合计最多 { $limit } 个，而这一关有 { $count } 个

## Why a step is refused

refusal-edge = 那边是地图之外
refusal-wall = 有墙挡着
refusal-water = 有水挡着
refusal-fallen = 那块木板已经塌了
refusal-crawlspace = 矮洞只有 B 钻得过去
refusal-door-shut =
    要有人或盐袋压住{ $circuit ->
       *[1] 三角形
        [2] 圆形
        [3] 方形
    }踏板，门才会开
refusal-haunted = 那一格已被鬼雾笼罩
refusal-sack-edge = 盐袋不能推出地图
refusal-sack-tile =
    { $obstacle ->
       *[wall] 盐袋后面是墙，推不动
        [crawlspace] 盐袋推不进矮洞
        [door] 盐袋推不过门
        [lamp] 盐袋不能推到灯上
        [plank] 木板还没塌，盐袋推不上去
        [sack] 一次只能推一个盐袋
    }
refusal-sack-person = { $who } 挡住了盐袋
refusal-sack-haunt = 盐袋不能推进鬼雾
refusal-sack-frozen = 盐袋被鬼雾抵住了：一挪开，鬼雾就会占据那一格
refusal-no-steps-left = 这次行动的步数用完了
refusal-no-turn = 这一局已经结束

## Why a line of play does not win

notation-mistake = 走法的第 { $round } 回合是“{ $text }”，但每回合应当是 A 的步子、斜杠、B 的步子，形如 RRD/L 或 R/-
replay-notation = 走法的写法不对，应当形如 RRD/L R/-
replay-illegal = 第 { $round } 回合 { $who } 的第 { $step } 步无法从{ $from }向{ $heading }走，{ $refusal }
replay-with-plate = { $refusal }（{ $circuit } 号踏板）
replay-caught = 第 { $round } 回合，{ $who } 在{ $cell }被幽灵抓住
replay-both-caught = 第 { $round } 回合，两人都被幽灵抓住：A 在{ $a }，B 在{ $b }
replay-goes-on = 两人在第 { $round } 回合已经相遇，走法却还没写完
replay-left-open = 两人在第 { $round } 回合已经相遇，请把这一回合写完整，去掉“+”
replay-apart = 走完时两人仍未相遇，A 在{ $a }，B 在{ $b }

## Why a level cannot be won

reason-no-path = 即使没有幽灵，A 和 B 之间也无路可通
reason-door-shut = { $cell }的门没人能替同伴打开
reason-plank-falls = { $cell }的木板塌落之后还需要再走一次
reason-sack-in-the-way = 怎么推都让不出路来，去掉{ $cell }的盐袋才能相遇
reason-both-sacks-in-the-way = 两个盐袋都挡着路，怎么推都让不开
reason-no-bridge = { $cell }的水把两人隔开，盐袋也没法替他们填出一条路
reason-sack-frozen = { $cell }的盐袋还没推就被鬼雾抵住，幽灵得再晚到 { $delay } 步才行
reason-caught-at-start = { $who } 一开局就在{ $cell }被抓住
reason-cut-off = 幽灵在{ $cell }截断了去路，它们得再晚到 { $delay } 步才行

## What a designer probably did not mean

warning-door-without-plate = { $circuit } 号门没有踏板
warning-plate-without-door = { $circuit } 号踏板没有门
warning-harmless-ghosts = 幽灵形同虚设：既不影响最佳回合数，也构不成威胁
warning-needless-tile = { $tile }不影响最佳回合数，换成{ $other }也一样
warning-needed-but-plain = 每种赢法都要踩上{ $tile }，但换成{ $other }后最佳回合数也一样
warning-won-standing-still = 玩家站着不动也能赢
warning-solution-fails = 预设解法赢不了：{ $why }
warning-solution-is-late = 预设解法要 { $rounds } 回合，而最佳是 { $par } 回合
warning-avoidable = { $thing }设为必用，却可以绕开，{ $rounds } 回合即可获胜
promise-must-use = “必用{ $tile }”
promise-pin = { $cell }的图钉
promise-solution = 你的解法

## The generator, which names a level with two English words

generate-not-found = 在 { $size } 上没找到这样的关卡；试试接近 19 x 11 的尺寸、少选几种图块，或降低难度
generate-not-found-with-sacks = 在 { $size } 上没找到这样的关卡；试试接近 11 x 7 的尺寸并加上水、少选几种其他图块、减少段数，或降低难度
generate-too-many-legs = 在 { $size } 上没找到这样的关卡；试试接近 11 x 7 的尺寸、减少段数，或加上灯和门
generate-too-large = 边长超过 { $limit } 格时，只能生成没有门的简单关卡
generate-too-large-for-usables = 要用灯和木板，地图每边不能超过 { $limit } 格
generate-too-large-for-legs = 只有每边不超过 { $limit } 格的地图才计算段数
generate-too-large-for-sacks = 要用盐袋，地图不能超过 { $limit } 格，而 { $size } 共 { $cells } 格；试试 11 x 7 或 13 x 9
generated-name =
    { $mood ->
       *[Moonlit] 月下
        [Silent] 寂静
        [Hollow] 空谷
        [Misty] 迷雾
        [Frosted] 寒霜
        [Crooked] 曲折
        [Sleeping] 沉睡
        [Pale] 苍白
        [Forgotten] 遗忘
        [Tangled] 荆棘
        [Cold] 清冷
        [Ashen] 灰烬
    }{ $place ->
       *[Garden] 花园
        [Court] 庭院
        [Cloister] 回廊
        [Walk] 小径
        [Orchard] 果园
        [Close] 深巷
        [Terrace] 露台
        [Arbour] 凉亭
        [Yard] 后院
        [Grounds] 庄园
    }
