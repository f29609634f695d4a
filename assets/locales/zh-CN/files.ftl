## The system

io-not-found = 找不到该文件或文件夹
io-permission-denied = 文件是只读的，或没有权限
io-storage-full = 磁盘已满
io-not-a-file = 这不是普通文件
io-file-in-the-way = 已有同名文件
io-invalid-name = 名称过长或不被允许

## What a format cannot hold

unfit-tile = 竞赛文件只能有地面和墙，而这一关有{ $tile }
unfit-speeds = 竞赛文件的步数只能是 3、1 和 2
picture-too-long = 最佳走法有 { $rounds } 回合，而最多只能画 { $limit } 回合
picture-encoding = 图片无法编码：{ $why }

## Stored files

cannot-write = 无法写入 { $file }：{ $why }
cannot-read = 无法读取 { $file }：{ $why }
cannot-open = 无法打开“{ $what }”：{ $why }
work-failed = 游戏内部出错
stored-newer = 它来自更新版本的游戏
stored-damaged = 文件已损坏（{ $why }）
stored-newer-left = { $file } 来自更新版本的游戏，已原样保留，现改用 { $other }。
stored-damaged-kept = { $file } 已损坏（{ $why }），原文件保留为 { $other }。
in-downloads = 下载文件夹（{ $file }）
browser-storage-full = 浏览器的存储空间已满。请在设置里导出数据，再删掉一些关卡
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
level-several-cases = 多组数据
level-is-pack = 关卡包
too-large = 地图过大
level-broken = 文件损坏
daily-note = { $date }的每日谜题。
too-large-for-window = 窗口里的地图每边最多 { $limit } 格，而这张是 { $size }
file-gone = 找不到 { $file }：它已被移动、改名或删除
the-level = 关卡
cannot-read-again = 无法重新读取关卡：{ $failure }
cannot-import = 无法导入 { $file }：{ $why }
copy-of = { $name }（副本）
could-not-be-done = 操作未能完成：{ $why }
level-kept = 已存入我的关卡
exported-to = 已导出到 { $file }
pack-copied = 关卡包已复制为文本，朋友粘贴即可游玩
imported = 已导入星星和设置，新增关卡和关卡包 { $added } 个
fault-in-file = { $file }：{ $fault }
place-in-chapter = 第 { $chapter } 章 · 第 { $number } 关
place-in-pack = { $pack } · 第 { $number } 关
mend-first = 请先修好 { $file }：{ $fault }
in-no-folder = 它不在任何文件夹里
its-file-gone = 它的文件不见了
is-broken = { $name } 已损坏：{ $why }
share-several = 这个文件里有多个关卡，请先打开其中一个再分享
pack-is-empty = 关卡包里还没有关卡
pack-too-long = 单个文件的关卡包最多容纳 { $limit } 关
cannot-recover = 无法恢复草稿 { $file }：{ $why }

## Why a level cannot be read

read-at = 第 { $line } 行第 { $column } 列：{ $why }
read-in-case = 第 { $case } 组：{ $why }
read-no-level-files = 这个文件夹里没有 .ron 或 .in 文件
