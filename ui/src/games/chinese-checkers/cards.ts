import type { Cards } from "../card";
import { say } from "../notation";

export const chineseCheckers: Cards = (options) => {
  const players = Number(options.players);
  // Alone on the board, there are only one's own marbles to hop over.
  const armies = (own: string, others: string) =>
    players > 1 ? [own, others] : [`${own} ${others}`];
  const isLocked = options["goal-lock"] === "on";
  return [
    {
      title: say("The goal", "目标"),
      text:
        players === 1
          ? say(
              "Bring your ten marbles to the opposite tip in as few moves as you can. It can be done in 27.",
              "用尽量少的步数，把十枚棋子全部走进对面的角。最少需要 27 步。",
            )
          : say(
              `Each of the ${players} players races ten marbles to the opposite tip, their goal. The first to fill it wins.`,
              `${players} 位玩家各把十枚棋子走进对面的角，即目标营。先填满的获胜。`,
            ),
      sketch: { pointer: "m7-e7" },
    },
    {
      title: say("Step", "走一步"),
      text: say(
        "Move one marble to an empty hole next to it, in any direction.",
        "把一枚棋子走到相邻的空位，方向不限。",
      ),
      sketch: { armies: ["i5"], moves: "i5-h5 i5-h6 i5-i4 i5-i6 i5-j5 i5-j6" },
    },
    {
      title: say("Hop", "跳"),
      text: say(
        "Or hop over one neighbour, of any colour, into the empty hole behind it. Nothing is captured.",
        "或者跳过紧挨着的一枚棋子，不论颜色，落到它后面的空位。不吃子。",
      ),
      sketch: { armies: armies("i4", "i5"), moves: "i4-i6" },
    },
    options["long-hops"] === "on" && {
      title: say("Long hop", "空跳"),
      text: say(
        "A hop may also cross one distant marble, and land as far behind it. The rest of the line must be empty.",
        "还可以跳过远处的一枚棋子，落在对称的位置。沿途不能有别的棋子。",
      ),
      sketch: { armies: armies("i2", "i5"), moves: "i2-i8" },
    },
    {
      title: say("Chain", "连跳"),
      text: say(
        "Hop on as often as you can, and stop after any hop. A step cannot be part of a chain.",
        "可以连续跳，也可以随时停下。走和跳不能混在一步里。",
      ),
      sketch: { armies: armies("j3 j4", "i5 h7"), moves: "j3-j5-h6-h8" },
    },
    {
      title: say("In the goal", "目标营"),
      text: isLocked
        ? say(
            "A marble that has reached its goal stays in it, even during a chain. It can still move inside.",
            "进了目标营的棋子不能再出来，连跳途中也不行，但可以在营内走。",
          )
        : say(
            "A marble may leave its goal again. Any camp may be entered.",
            "进了目标营的棋子还可以再出来。任何一个营都可以进入。",
          ),
      sketch: {
        armies: ["d2"],
        ...(isLocked ? { moves: "d2-c2", barred: "d2-e6" } : { moves: "d2-c2 d2-e6" }),
        frame: "c1 d1 d4 e6",
      },
    },
    players > 1 && {
      title: say("A blocked goal", "目标营被占"),
      text: say(
        "Marbles left in your goal cannot stop you: it counts as filled once all ten holes are taken, six or more by you.",
        "别人赖在你的目标营里也挡不住你：十个位置都有棋子，其中至少六枚是你的，就算完成。",
      ),
      house: true,
    },
    players > 2 && {
      title: say("Places", "名次"),
      text:
        options["play-on"] === "on"
          ? say(
              "After the first finish, the others play on for their places. Finished marbles stay on the board.",
              "有人完成后，其余的人继续比赛，决出名次。已完成的棋子留在棋盘上。",
            )
          : say(
              "The first finish ends the game. The others are placed by how far their marbles still have to go.",
              "有人完成，棋局就结束。其余的人按棋子离目标的总距离排名。",
            ),
    },
    {
      title: say("No progress", "僵局"),
      text: say(
        "After 30 rounds in which nobody gets closer than before, the game ends and the distance left decides.",
        "连续 30 回合没有人比以前更接近目标，棋局结束，按剩余距离定名次。",
      ),
      house: true,
    },
  ];
};
