title = 設定
you = 我
name = 你的名字
visible = 讓附近的人看到我
visibleHint = 同一 Wi-Fi 上的人可以看到你並向你挑戰。
look = 外觀
language = 語言
systemLanguage = 系統預設
modelTranslated = { $language }由 AI 模型翻譯。
theme = 主題

themes =
    .system = 系統預設
    .light = 淺色
    .dark = 深色

board = 棋盤

boards =
    .maple = 楓木
    .walnut = 胡桃木
    .high-contrast = 高對比

animation = 動畫

animations =
    .off = 關
    .fast = 快
    .normal = 適中
    .slow = 慢

play = 對局
aiLevel = 電腦難度
moveStyle = 跳棋走法

moveStyles =
    .destination = 直達終點
    .hop-by-hop = 逐步跳

moveStyleHints =
    .destination = 點終點，棋子會自己跳過去。
    .hop-by-hop = 連跳時一步一步點，想停就停。

passAndPlay = 共用一個螢幕

sharings =
    .facing = 面對面
    .turning = 棋盤轉動
    .fixed = 並排坐

sharingHints =
    .facing = 平板平放時，每位玩家的名字和按鈕都朝向自己。
    .turning = 輪到誰，棋盤就轉向誰。
    .fixed = 棋盤和名字的方向保持不變。

feedback = 聲音與震動
sound = 音效
volume = 音量
vibration = 震動
confirmPlacement = 落子確認
confirmPlacementHint = 五子棋中，點一下預覽，再點一下落子。
squareNumbers = 棋格編號
squareNumbersHint = 在西洋跳棋和國際跳棋中顯示棋格編號。
moveNumbers = 顯示手數
moveNumbersHint = 在五子棋的棋子上標出手數。
