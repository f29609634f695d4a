## The level select

deleted = 已删除“{ $name }”
deleted-title = 已删除的关卡和关卡包
deleted-text = 这些内容会一直留在这里并占用空间，直到你清除它们。
deleted-none = 这里是空的。
deleted-level = 关卡
deleted-pack = 关卡包
restore = 恢复
erase-all = 全部清除…
erase-title = 要永久清除吗？
erase-text = 列表里的 { $count } 项都会被清除，而且无法撤销。
erase-no-room = 没有空间把“{ $name }”留在已删除的内容里。清除它可以腾出空间，但无法撤销。
erase = 清除
dismiss = 不要了
dismissed = 已移除。再次打开它的链接即可找回。
role-auto = 默认
tag-playing = 进行中
tag-next = 下一关
par = 最佳 { $par }
role-and-par = { $role } · 最佳 { $par }
drop-or-paste = 把文件拖进窗口，或直接粘贴
open-or-paste = 打开文件，或直接粘贴
pack-by = 作者：{ $author }。{ $note }
more-for = “{ $name }”的更多操作
card-export = 导出…
card-add-level = 添加关卡
card-new-level = 新建关卡
new-pack = 新建关卡包
card-open-file = 打开文件
with-stars = { $name }，{ $stars } 颗星
move-to = 移动到
copy-to = 复制到
field-scenery = 景物
make-pack = 创建
rename-pack = 重命名关卡包
rename-level = 重命名关卡
rename = 重命名
export-level-title = 导出关卡
export-pack-title = 把关卡包导出为一个文件
only-own = 只有自己的关卡和关卡包才能修改
menu = 菜单
random-short = 随机
daily = 每日谜题
daily-play-short = 开始
continue-level = 继续：{ $name }
unsaved-draft = 未保存：{ $title }

## Past Dailies

calendar-title = 往期谜题
calendar-day = { $day }日周{ $weekday }
calendar-text = 从周一到周日，谜题越来越难。
calendar-earlier = 上个月
calendar-later = 下个月
