title = 设置
you = 我
name = 你的名字
visible = 让附近的人看到我
visibleHint = 同一 Wi-Fi 下的人可以看到你并向你挑战。
look = 外观
language = 语言
systemLanguage = 跟随系统
modelTranslated = { $language }由 AI 模型翻译。
theme = 主题

themes =
    .system = 跟随系统
    .light = 浅色
    .dark = 深色

board = 棋盘

boards =
    .maple = 枫木
    .walnut = 胡桃木
    .high-contrast = 高对比度

animation = 动画

animations =
    .off = 关
    .fast = 快
    .normal = 适中
    .slow = 慢

play = 对局
aiLevel = 电脑难度
moveStyle = 跳棋走法

moveStyles =
    .destination = 直达终点
    .hop-by-hop = 逐步跳

moveStyleHints =
    .destination = 点终点，棋子会自己跳过去。
    .hop-by-hop = 连跳时一步一步点，想停就停。

passAndPlay = 同屏对战

sharings =
    .facing = 面对面
    .turning = 棋盘转动
    .fixed = 并排坐

sharingHints =
    .facing = 平板平放时，每位玩家的名字和按钮都朝向自己。
    .turning = 轮到谁，棋盘就转向谁。
    .fixed = 棋盘和名字的方向保持不变。

feedback = 声音与振动
sound = 音效
volume = 音量
vibration = 振动
confirmPlacement = 落子确认
confirmPlacementHint = 五子棋中，点一下预览，再点一下落子。
squareNumbers = 棋格编号
squareNumbersHint = 在西洋跳棋和国际跳棋中显示棋格编号。
moveNumbers = 显示手数
moveNumbersHint = 在五子棋的棋子上标出手数。
