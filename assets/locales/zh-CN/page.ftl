## The page around the game. `web/tools/assemble.js` reads these, so each is one line without arguments.

title = 夜迷宫
page-motto = 在被找到之前，找到彼此。
page-loading = 正在加载
page-text-field = 文字
page-try-again = 重试
page-no-download = 游戏下载失败。请检查网络后重试。
page-no-webgl = 夜迷宫需要 WebGL2，但这个浏览器不支持或已将其关闭。
page-too-old = 这个浏览器版本过旧，或已关闭 WebAssembly。
page-fault = 游戏因故障而停止。已保存的数据不受影响。
page-graphics-lost = 浏览器收回了图形资源。已保存的数据不受影响。
page-no-font = 中文字体下载失败。请检查网络，然后重试。
page-copy-again = 还没有复制，浏览器需要你再点一下。
page-copy-by-hand = 浏览器不允许游戏复制。请选中下面的内容，自己复制。
page-share-again = 还没有发出去，浏览器需要你再点一下。
page-paste-here = 请把链接、关卡或走法粘贴到下面。
page-pick-file = 浏览器需要你再点一下，才会显示你的文件。
page-copy = 复制
page-share = 分享…
page-done = 完成
page-choose-file = 选择文件…
page-close = 关闭
page-too-large = 这个文件太大，不像是关卡、关卡包或导出的数据。
