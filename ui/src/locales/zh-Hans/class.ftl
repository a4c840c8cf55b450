host = 开设课堂
class = 课堂
name = 课堂名称
about = 学生扫同一个二维码加入。一键配对，所有棋盘一目了然。
open = 开始上课
change = 更换棋类
changeHint = 已经开始的对局不受影响。
apply = 用于下次配对
end = 结束课堂
endTitle = 结束课堂？
endBody = 所有对局都会停止，成绩表会被清空。
pair =
    { $count ->
        [0] 没有等待配对的学生
       *[other] 为 { $count } 名学生配对
    }
boards = 棋盘
table = 第 { $number } 桌
moves = { $count } 回合
toMove = 走棋
away = 掉线
won = 胜
drawn = 和
over = 已结束
pupils = 学生（{ $count }）
noPupils = 还没有人加入。
waiting = 等待中
results = 成绩
pupil = 学生

columns =
    .won = 胜
    .drawn = 和
    .lost = 负
