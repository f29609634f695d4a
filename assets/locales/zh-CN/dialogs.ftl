## Opening a level

which-case = 打开哪一组？
cases-earlier = 上一页
cases-later = 下一页
cases-any = 或输入编号（共 { $total } 组）：
case-par = 最佳 { $par } 回合
case-described = 第 { $number } 组：{ $words }
case-number = 第 { $number } 组
opening-title = 正在打开……
opening-text = 正在读取关卡，并检查它是否有解。
line-needs-level = 这是一段走法：请先打开它的关卡，再粘贴观看
cannot-open-level = 无法打开关卡：{ $failure }
open-a-level = 打开关卡
format-title = 这是哪种文件？
format-text = 开头的数字可能是竞赛迷宫的尺寸，也可能是地图的第一行（数字表示踏板）。
format-contest = 竞赛文件
format-map = 纯地图
import-title = 导入这份数据？
import-text = 其中的星星和关卡会与你现有的合并，不会丢失任何内容；设置则会被替换。
import = 导入
not-stored-title = 还有内容没存好
not-stored-text = { $risk }现在退出会丢失最近的改动。请腾出空间后重试，或全部导出到别的磁盘。
quit-anyway = 仍然退出
stored-now-title = 现在已全部存好
stored-now-text = 现在退出不会丢失任何内容。
keep-pack-title = 保留这个关卡包？
keep-pack-text = “{ $name }”共 { $levels } 关。保留后会加入“我的关卡”，不会替换任何已有关卡。
keep-pack-by-text = { $author } 的“{ $name }”共 { $levels } 关。保留后会加入“我的关卡”，不会替换任何已有关卡。
just-look = 先看看
just-play = 直接玩
cannot-be-won-title = 这一关无解
cannot-be-played-title = 这一关还不能玩
open-in-editor = 在编辑器中打开
play-anyway = 仍然要玩
back = 返回
case-broken = 已损坏
case-not-playable = 不能玩
the-pasted-text = 粘贴的文本
the-link = 链接
the-pack = 关卡包
rest-is-broken = 其余关卡都无法读取
none-playable = 其中没有能玩的关卡
shared-pack = 分享的关卡包
shared-level = 分享的关卡
pasted-pack = 粘贴的关卡包
pasted-level = 粘贴的关卡

## A random level

random-title = 随机关卡
random-searching = 正在生成……
random-generate = 生成
random-difficulty = 难度
random-easy = 简单
random-medium = 中等
random-hard = 困难
tiles = 图块
random-legs = 段数
random-any-legs = 不限
random-legs-text = 需要想到的绕路和等待。段数多时往往要有灯或门。
random-size = 尺寸
random-wide = 列
random-high = 行
random-seed = 种子
random-seed-text = 任意文字，留空则随机

## Sharing and exporting

export-data-title = 导出全部数据
cannot-share = 无法分享：{ $error }
long-link-copied = 链接已复制。它比较长，如果被聊天软件截断，请改发文件
long-link-sent = 这个链接比较长，如果被聊天软件截断，请改发文件
link-copied = 链接已复制
share-level-title = 分享关卡
share-pack-title = 分享关卡包
share-game-title = 分享这一局
share-text = 链接在浏览器里打开；文本可以粘贴进游戏；文件可以用游戏打开。
site-text = 要生成链接，请填写网页版的地址。只需填一次，以后可在设置里修改。
share-without-spoilers = 不附带提示和解法
share-unplayable = 这些关卡还不能玩：{ $levels }。
share-fault = “{ $name }”（{ $why }）
share-no-win = 无解
share-as-text = 复制为文本
share-moves = 只复制走法
link-copied-without-spoilers = 链接已复制，不含提示和解法
share-as-file = 存为文件
send-link = 发送链接…
copy-link = 复制链接

## Settings

settings-title = 设置
settings-music = 音乐
settings-effects = 音效
settings-volume-off = 关
settings-mute = 全部静音
muted = 已静音
muted-with-key = 已静音，按 { $key } 恢复声音
unmuted = 声音已恢复
unmuted-but-silent = 设置里两个音量都关着，所以还是没有声音
settings-language = 语言
settings-language-auto = 跟随系统
settings-scale = 界面
settings-scale-text = 界面最多放大到窗口容得下为止。
settings-fullscreen = 全屏
settings-reduced-motion = 减少动画
settings-warn = 一走入死局就提醒我
settings-site = 网页版地址（用于分享链接）
settings-data = 把星星、关卡和设置存为一个文件
settings-import = 导入…

## After a chapter

chapter-done = 第 { $number } 章 · 完
next-chapter = 下一章：{ $name }
night-is-over = 长夜已尽
dawn = 黎明
dawn-text = 幽灵随晨雾散去，两人并肩踏上归途。
stars-won = 已获 { $won } / { $all } 颗星
thanks = 感谢游玩。

## Credits

credits-title = 制作信息
credits-origin = 灵感来源
credits-problem = HDU 3085《Nightmare II》
credits-work = 程序、美术与文本
credits-team = 夜迷宫团队（均为 AI 模型）
credits-built-on = 技术
credits-type = 字体
credits-licences = 各字体的许可证

## How to play

help-title = 玩法说明
rule-goal = 赶在幽灵抓到任何一人之前，让 A 和 B 走到同一格。
rule-round = 每回合，幽灵的鬼雾先穿墙蔓延 2 格，然后 A 最多走 3 步，B 最多走 1 步。有些关卡的步数不同。
rule-haunt = 幽灵到过的格子就是鬼雾。谁都不能走进鬼雾；鬼雾蔓延到 A 或 B 脚下，你就输了。
rule-par = 最佳回合数是获胜所需的最少回合。相遇得一星，不靠帮助得两星，不靠帮助且达到最佳得三星。
help-plate = 踏板
help-door = 门
help-floor = 谁都能走。
help-wall = 挡人，不挡幽灵。
help-water = 人和幽灵都挡。
help-salt = 只挡幽灵。
help-crawlspace = 只挡 A，不挡 B 和幽灵。
help-plate-text = 踩住它，对应的门就开。
help-door-text = 关着时挡人，但挡不住幽灵。
help-lamp = 走上去，鬼雾倒退 2 回合。
help-plank = 一走开就塌落，永远变成水。
help-sack = 走过去就能推。它挡幽灵、压踏板，沉进水里就变成盐。被鬼雾抵住后就推不动了。
help-keys = 按键
help-editor-keys = 编辑器按键
gamepad = 手柄
help-step = 行走，或点击任意一格走过去
help-step-gamepad = 行走（也可以用左摇杆）
help-end-turn = 结束行动（右键行走不会结束）
help-end-turn-gamepad = 结束或跳过本次行动
help-wait = 等待（跳过本次行动）
help-history = 撤销、重做、重来
help-hint = 提示（第一条免费）、演示
help-plan = 显示同伴的下一步
help-rewind = 回到走错的那一回合
help-play-out = 只剩走路时，自动走完
help-look = 查看地图：指向任意一格，并可走过去
help-describe = 描述局面、一行、一列
help-read-rows = 逐行读出地图
help-mute = 关闭或恢复声音
help-haunt-rounds = 显示每格何时被鬼雾笼罩
help-zoom = 放大、缩小、适应窗口；或用滚轮
help-zoom-gamepad = 放大、缩小
help-pan = 平移，或拖动地图
help-pan-gamepad = 平移；R 指右摇杆
help-pause = 暂停
help-painting = 画笔、直线、矩形、填充
help-picking = 选择、吸管、锁定
help-undo-redo = 撤销、重做
help-mirror = 翻转地图或选区
help-rounds = 上一回合、下一回合、播放
help-searches = 修改建议、寻找起点、精简
help-fit = 适应窗口；滚轮缩放，空格+拖动平移
help-playtest = 从头试玩、从这一回合试玩
help-pack = 包内上一关、下一关
help-save = 保存。其余按键见菜单
help-touch = 触屏
touch-walk = 点一格预览路线，再点一下就出发。
touch-cell = 点一下还能看这一格是什么，以及鬼雾何时、从哪里过来。
touch-view = 双指缩放，拖动平移。
touch-paint = 单指绘制或拖动角色，用地面擦除。
touch-editor-view = 双指缩放和平移。
touch-figure = 点结论下面的一行（如“段数”），可以看它的含义。

## Changing the controls

controls-title = 按键设置
controls-play = 游戏按键
controls-editor = 编辑器
controls-text = 按“+”添加按键，点已有的按键可将其移除。
controls-after-win = 获胜之后
controls-restore = 恢复默认
controls-add = 为“{ $action }”添加按键
controls-remove = 从“{ $action }”移除 { $key }
controls-press-key = 请按下新的按键，按 { $cancel } 取消。
controls-press-button = 请按下手柄上新的按键，按 { $cancel } 取消。
controls-unusable = 这个键不能使用，请换一个。
controls-browser-key = { $key } 留给了浏览器，请换一个。
controls-reserved = { $key } 留给了“{ $action }”，请换一个。
controls-clash-title = 按键冲突
controls-clash = { $key } 目前用于“{ $other }”。
controls-clash-last = { $key } 目前用于“{ $other }”，改用后它将没有按键。
controls-take = 改用于“{ $action }”
controls-stored-clash = 设置里“{ $action }”和“{ $other }”用了同一个键，可以在“按键设置”里修改
key-space = 空格
key-keypad = 小键盘 { $key }
no-such-shortcut = “{ $text }”不是有效的按键
