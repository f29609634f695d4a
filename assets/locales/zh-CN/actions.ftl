## On every screen

window-quit = 退出
window-toggle-mute = 静音
window-toggle-fullscreen = 全屏

## In dialogs

dialog-close-dialog = 取消
dialog-export-data = 全部导出…
dialog-controls = 按键设置…
dialog-credits = 制作信息…
dialog-resume = 继续

## On the level select

menu-move-selection-up = 选择
menu-move-selection-down = 选择
menu-move-selection-left = 选择
menu-move-selection-right = 选择
menu-select-first = 第一关
menu-select-last = 我的关卡
menu-previous-pack = 上一个关卡包
menu-next-pack = 下一个关卡包
menu-more = 更多…
menu-play-selected = 开始
menu-edit-selected = 编辑
menu-open-editor = 编辑器
menu-continue = 继续
menu-play-daily = 挑战今日谜题
menu-calendar = 往期谜题
menu-random-level = 随机关卡
menu-next-role = 扮演
menu-open-file = 打开文件
menu-paste = 粘贴关卡
menu-settings = 设置
menu-help = 帮助
menu-quit = 退出
menu-new-pack = 新建关卡包…
menu-rename-level = 重命名…
menu-duplicate-level = 创建副本
menu-move-level-left = 前移
menu-move-level-right = 后移
menu-move-level-up = 移到上一个关卡包
menu-move-level-down = 移到下一个关卡包
menu-send-level = 导出关卡…
menu-share-level-as = 分享为……
menu-share-pack-as = 把关卡包分享为……
menu-share-level = 分享链接
menu-discard-level = 删除
menu-rename-pack = 重命名关卡包…
menu-duplicate-pack = 创建关卡包副本
menu-move-pack-up = 上移关卡包
menu-move-pack-down = 下移关卡包
menu-send-pack = 导出为一个文件…
menu-share-pack = 分享关卡包链接
menu-copy = 把关卡包复制为文本
menu-discard-pack = 删除关卡包
menu-undo = 撤销
menu-show-deleted = 已删除…

## In play

play-step-up = 向上走
play-step-left = 向左走
play-step-down = 向下走
play-step-right = 向右走
play-pan-up = 向上平移
play-pan-left = 向左平移
play-pan-down = 向下平移
play-pan-right = 向右平移
play-end-turn = 结束行动
play-wait = 等待
play-undo = 撤销
play-redo = 重做
play-restart = 重来
play-hint = 提示
play-show-me = 演示
play-rewind = 回溯
play-play-out = 自动走完
play-copy-line = 复制走法
play-toggle-plan = 同伴的打算
play-another-level = 再来一关
play-toggle-haunt-rounds = 查看地图
play-describe = 描述局面
play-read-row = 读出这一行
play-read-column = 读出这一列
play-read-row-above = 读出上一行
play-read-row-below = 读出下一行
play-legend = 图例
play-zoom-in = 放大
play-zoom-out = 缩小
play-zoom-to-fit = 适应窗口
play-pause = 暂停
play-leave = 返回关卡列表
play-end-playtest = 返回编辑器
play-edit-level = 在编辑器中打开
play-share-level = 分享关卡
play-share-game = 分享这一局
play-keep = 保留
play-paste = 粘贴关卡或走法
play-settings = 设置
play-help = 玩法说明

## After a win

won-next-level = 下一关
won-replay = 回放
won-copy-result = 复制成绩
won-copy-line = 复制走法
won-keep-solution = 存为解法
replay-earlier-turn = 上一次行动
replay-later-turn = 下一次行动
replay-play-turns = 播放或暂停
replay-ask-why = 为什么？
replay-take-over = 从这里接手
replay-copy-line = 复制走法
replay-close-replay = 关闭

## After a chapter

interlude-next-level = 继续前行
interlude-leave = 全部关卡

## In the editor

editor-new = 新建
editor-random-level = 随机生成…
editor-open-file = 打开或导入…
editor-recent-1 = 打开最近文件 1
editor-recent-2 = 打开最近文件 2
editor-recent-3 = 打开最近文件 3
editor-recent-4 = 打开最近文件 4
editor-recent-5 = 打开最近文件 5
editor-recent-6 = 打开最近文件 6
editor-recent-7 = 打开最近文件 7
editor-recent-8 = 打开最近文件 8
editor-save-as = 另存为…
editor-download = 下载
editor-save = 保存
editor-export-contest = 导出竞赛文件…
editor-export-png = 导出 PNG…
editor-export-gif = 导出最佳走法的 GIF…
editor-share-level-as = 分享为……
editor-share-level = 分享链接
editor-escape = 取消或返回
editor-leave = 返回关卡列表
editor-undo = 撤销
editor-redo = 重做
editor-cut = 剪切
editor-copy = 复制
editor-paste = 粘贴
editor-delete = 清空选区
editor-select-all = 全选
editor-copy-level = 把关卡复制为文本
editor-toggle-reach-a = A 的范围
editor-toggle-reach-b = B 的范围
editor-toggle-routes = 最佳路线
editor-toggle-solution = 你的解法
editor-toggle-haunt = 鬼雾
editor-toggle-meetings = 相遇地点
editor-toggle-haunt-rounds = 鬼雾回合
editor-toggle-suggestions = 建议
editor-toggle-rulers = 标尺
editor-zoom-in = 放大
editor-zoom-out = 缩小
editor-zoom-to-fit = 适应窗口
editor-earlier-round = 上一回合
editor-later-round = 下一回合
editor-play-rounds = 播放各回合
editor-playtest = 试玩
editor-playtest-from-here = 从此处试玩
editor-previous-level = 包内上一关
editor-next-level = 包内下一关
editor-trim = 精简多余图块
editor-unlock-all = 全部解锁
editor-resize = 调整大小…
editor-turn-clockwise = 顺时针旋转
editor-turn-anticlockwise = 逆时针旋转
editor-turn-left-to-right = 左右翻转
editor-turn-top-to-bottom = 上下翻转
editor-suggest = 修改建议
editor-cast = 寻找更好的起点
editor-help = 规则与图块
editor-settings = 设置
editor-use-brush = 画笔
editor-use-line = 直线
editor-use-rectangle = 矩形
editor-use-fill = 填充
editor-use-select = 选择
editor-use-eyedropper = 吸管
editor-use-pin = 图钉
editor-use-lock = 锁定
