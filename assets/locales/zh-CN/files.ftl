## The system

io-not-found = 找不到该文件或文件夹
io-permission-denied = 文件是只读的，或没有权限
io-storage-full = 磁盘已满
io-busy = 游戏的另一个窗口或标签页正忙
io-is-a-folder = 这是文件夹，但这里需要的是文件
io-not-a-file = 这不是普通文件
io-file-in-the-way = 已有同名文件
io-invalid-name = 名称过长或不被允许

## What a format cannot hold

unfit-tile = 竞赛文件只能有地面和墙，而这一关有{ $tile }
unfit-speeds = 竞赛文件的步数只能是 3、1 和 2
picture-too-long = 最佳走法有 { $rounds } 回合，而最多只能画 { $limit } 回合
picture-too-large = { $boards } 幅 { $size } 的画面合计超过 { $millions } 百万格，一张图片装不下
picture-encoding = 图片无法编码：{ $why }

## Stored files

cannot-write = 无法写入 { $file }：{ $why }
cannot-open = 无法打开“{ $what }”：{ $why }
work-failed = 游戏内部出错
stored-newer = 它来自较新版本的游戏
stored-damaged = 文件已损坏（{ $why }）
your-stars = 你的星星和对局
your-settings = 你的设置
your-pack-order = 关卡包的顺序
your-links = 别人分享给你的关卡
your-draft = 草稿的备份
your-recording = 走法的记录
cannot-store = 无法存储{ $what }：{ $why }。
not-stored-yet = { $risk }游戏开着时会不断重试。请腾出空间，或在离开前到设置里“全部导出”。
stored-now = 现在已全部存好
found-unreadable = 无法读取{ $what }：{ $why }。原有数据没有删除。问题解决之前，新的改动只在游戏开着时有效。
found-newer = { $what }是较新版本的游戏存下的，更新游戏后即可取回。你在这里的改动会另外存放。
found-damaged = { $what }的存档已损坏，能读出的部分都已保留。如有缺失，请在设置里导入最近一次导出的数据。
found-written-back = { $what }的存档已损坏，游戏会把已知的内容写回去。如有缺失，请在设置里导入最近一次导出的数据。
found-bad-settings = 这些设置无法读取：{ $entries }。其余设置都已保留，请到设置里重新选择。
and-more = { $named }，另有 { $more } 项
in-downloads = 下载文件夹（{ $file }）
browser-storage-full = 浏览器的存储空间已满
browser-forgets = 在这里，浏览器不会保留你的星星和关卡。请在关闭前导出，下次再到设置里导入。
browser-forgets-win = 在这里，浏览器关闭后不会保留这次成绩。想留下它，请在设置里选“全部导出”
home-screen-is-empty = 之前在 Safari 里玩过？星星还在那里。请在那边的游戏设置里选“全部导出”，再到这里导入。
browser-stores-nothing = 这个浏览器不允许游戏存储数据，关闭页面后星星和关卡都会丢失。可以在设置里导出。

## The desktop's file dialog

picker-levels = 关卡
picker-overwrite = 覆盖
picker-reload = 刷新
picker-working-folder = 转到工作目录
picker-show-hidden = 显示隐藏文件
picker-show-system-files = 显示系统文件
picker-pinned = 已固定
picker-places = 位置
picker-devices = 设备
picker-removable-devices = 可移动设备
picker-home = 主目录
picker-desktop = 桌面
picker-documents = 文档
picker-downloads = 下载
picker-audio = 音乐
picker-pictures = 图片
picker-videos = 视频
picker-pin = 固定
picker-unpin = 取消固定
picker-rename = 重命名
picker-selected-file = 已选文件：
picker-file-name = 文件名：
picker-all-files = 所有文件
picker-save = 保存
picker-exists = 已存在，要覆盖吗？
picker-no-name = 名称不能为空
picker-name-taken = 已有同名的文件或文件夹

## Levels and packs

import-outside = 其中的“{ $name }”位于游戏的文件夹之外
cannot-list = 无法列出全部关卡：{ $failure }
no-solution = 无解
level-incomplete = 草稿：还不能玩
my-levels = 我的关卡
level-several-cases = 多个关卡
level-is-pack = 关卡包
too-large = 地图过大
level-broken = 文件损坏
daily-note = { $date }的每日谜题。
too-large-for-window = 窗口里的地图每边最多 { $limit } 格，而这张是 { $size }
file-gone = 找不到 { $file }：它已被移动、改名或删除
the-level = 关卡
cannot-read-again = 无法重新读取关卡：{ $failure }
cannot-import = 无法导入 { $file }：{ $why }。没有任何改动。请解决后重试。
copy-of = { $name }（副本）
could-not-be-done = 操作没有完成，也没有任何改动：{ $why }。请解决后重试。
cannot-send = 操作没有完成：{ $why }
kept = 已保留到你的关卡里
kept-already = 你已经保留过了
restored = 已恢复“{ $name }”
no-longer-deleted = 它已在另一个窗口里恢复或清除
exported-to = 已导出到 { $file }
exported-without = 已导出到 { $file }，但不含{ $left_out }，这些无法作为文本读取。如有需要，请自行复制。
a-damaged-draft = 一份损坏的草稿
pack-copied = 关卡包已复制为文本，朋友粘贴即可游玩
imported = 已导入星星和设置，新增关卡和关卡包 { $added } 个
fault-in-file = { $file }：{ $fault }
place-in-chapter = 第 { $chapter } 章 · 第 { $number } 关
place-in-pack = { $pack } · 第 { $number } 关
fix-file-first = 请先修好 { $file }：{ $fault }
in-no-folder = 它不在任何文件夹里
its-file-gone = 它的文件已被移动、改名或删除
pack-gone = 关卡包已被移动或删除
is-broken = { $name } 已损坏：{ $why }
share-several = 这个文件里有多个关卡，请先打开其中一个再分享
pack-is-empty = 关卡包里还没有关卡
pack-too-long = 单个文件的关卡包最多容纳 { $limit } 关
cannot-recover = 有一份未保存的草稿现在无法恢复：{ $why }。草稿仍然保留，下次启动时会再询问。
cannot-recover-damaged = 一份未保存草稿的备份已损坏，那些修改无法恢复。已保存的关卡不受影响。

## Why a level cannot be read

read-at = 第 { $line } 行第 { $column } 列：{ $why }
read-in-case = 第 { $case } 组：{ $why }
read-with-mend = { $why }（{ $mend }）
read-no-level-files = 这个文件夹里没有 .ron 或 .in 文件
read-empty = 这里是空的，没有关卡
read-archive = 这是 zip 或其他格式的压缩包
read-binary = 这是二进制数据，或不是 UTF-8 的文本
read-encoding = 这不是 UTF-8 文本
read-text-too-long = 这段文本超过了 { $limit } 字节，任何关卡都用不了这么多
read-line-too-long = 这一行超过了 { $limit } 字节，任何关卡都用不了这么多
read-size = 地图的行数和列数应在 1 到 { $limit } 之间
read-space = 分不清这个空格是一格还是间隔
read-unknown-glyph = { $found } 不是地图符号
read-not-one-cell = { $found } 不是一格
read-row-length = 这一行有 { $found } 格，而地图宽 { $expected } 格
read-gap = 地图中间有空行
read-empty-row = 表格边上的这一行是空的，分不清是地面还是多出来的
read-empty-column = 表格边上的第 { $column } 列是空的，分不清是地面还是多出来的
read-second = 这是第二个 { $who }
read-expected-header = 这里应是一组数据的大小：`行数 列数`
read-missing-rows = 开头写的是 { $promised } 行，实际只有 { $found } 行
read-extra-row = 开头写的是 { $promised } 行，这里却多出一行
read-missing-cases = 文件写的是 { $promised } 组数据，实际只有 { $found } 组
read-surplus = 最后一组（第 { $last } 组）之后还有内容
read-no-such-case = 没有第 { $wanted } 组，最后一组是第 { $last } 组
read-not-an-answer = 这里应是答案：回合数或 -1
read-ambiguous = 这既像竞赛文件，又像纯地图
read-outside-block = 只读取第一个代码块或引用块，而这张地图在它之外
read-not-one-file-pack = 单个文件的关卡包用 `levels`，不用 `order`
read-not-in-folder = `order` 里的 { $name } 不是这个文件夹里的关卡文件
read-damaged-link = 链接已损坏或不完整
read-several-links = 这段文本里有多个不同关卡的链接
read-link-too-large = 内容太多，一个链接最多装下一个最大的关卡
link-line-left-out = 无法回放链接里的走法：{ $why }
link-several-lines = 这段文本里的链接带有不同的走法
link-line-after-pack = 走法只能跟在单个关卡后面，不能跟在关卡包后面
read-newer-version = 这个文件的版本是 { $version }，比本程序新
read-version-zero = 版本号从 1 开始
read-speed = 每回合的步数应在 0 到 { $limit } 之间，不能是 { $found }
read-unknown-must-use = `must_use` 不能是 { $found }，可用的有 { $glyphs }，或 "r4c9" 这样的格子
read-cell-off-map = `must_use` 里的 { $found } 不在地图上，格子只能从 "r1c1" 到 "r{ $rows }c{ $columns }"
read-unknown-waiver = `allow` 不能是 { $found }，可用的有 { $expected }
read-pack-size = 单个文件的关卡包应有 1 到 { $limit } 关，而这个有 { $found } 关
read-expected-list = 这里应是方括号里的列表
read-ron = RON 格式有误：{ $why }
read-curly-quote = { $found } 是全角引号，而 RON 只能用半角的 "
read-special-space = 这是不换行空格或其他看不见的字符：{ $found }
read-lookalike = { $found } 不是 RON 的符号，可能只是看起来像
read-unknown-field = 没有 `{ $found }` 这个字段

## How to mend it

mend-archive = 请先解压，再打开里面的文件；如果是表格，请另存为 CSV
mend-binary = 如果是文本，请另存为 UTF-8
mend-encoding = 请把文件另存为 UTF-8
mend-space = 地面请写成 `.`，不要用空格；纯地图不带标题
mend-unknown-glyph = 可用的有 { $glyphs }，以及 X M G；纯地图不带标题
mend-not-one-cell = 每格一个符号；纯地图不带标题
mend-row-length = 每行格数应当相同，地面写成 `.`
mend-gap = 请删掉它，或用地面填满
mend-empty-edge = 请在边上的每个空行和空列里填一个 `.`，或删掉它们
mend-people = 每关只有一个 A 和一个 B，也可以写成 M 和 G
mend-rows = 请改正行数，或改正下面的地图
mend-cases = 竞赛文件以数据组数开头
mend-ambiguous = 请删掉只有数字的那一行，或去掉格子之间的空格；命令行里也可以加上 `--format contest` 或 `--format map`
mend-outside-block = 请只保留一张地图
mend-damaged-link = 请复制完整的链接，或请对方重发
mend-several-links = 请每次只复制一个链接
mend-link-too-large = 请改用文件发送
mend-newer-version = 请更新游戏
mend-not-one-file-pack = `order` 应写在关卡所在文件夹的 pack.ron 里
mend-not-in-folder = 请改正或删掉这个名称
mend-expected-list = 地图是各行的列表，如 `map: ["A.#", "..B"]`
mend-lookalike = 请全部换成半角的，或删掉
mend-unknown-field = 可用的字段有 { $expected }
