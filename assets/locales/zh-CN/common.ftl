## The language itself

language-name = 简体中文
sentence = { $words }。
two-sentences = { $first }{ $second }
list = { $list }、{ $item }
with-key = { $words }（{ $key }）
date = { $month }月{ $day }日 { weekday }
month-of-year = { $year }年{ $month }月
weekday = 星期{ weekday-short }
weekday-short =
    { $weekday ->
        [1] 一
        [2] 二
        [3] 三
        [4] 四
        [5] 五
        [6] 六
       *[7] 日
    }
month = { $month }月

## Words that many screens share

cancel = 取消
close = 关闭
done = 完成
scrubber = 时间轴
open = 打开
keep = 保留
discard = 放弃
untitled = 未命名
ghosts = 幽灵
play-as = 扮演
role-both = 两人
field-name = 名称
field-author = 作者
field-note = 说明
scenery-hedge = 树篱
scenery-stone = 石墙
scenery-reeds = 芦苇
rounds = { $count } 回合
steps = { $count } 步
legs = { $count } 段
level-number = 第 { $number } 关
board = { $size } 的地图
