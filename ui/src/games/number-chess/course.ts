import type { Course } from "../course";
import { say } from "../notation";
import { numbers } from "../star/positions";

const RED_IN_PLACE = "a1=0 b1=8 b2=9 c1=7 c2=6 c3=5 d1=1 d2=3";
const BLUE_IN_PLACE = "o1=0 n1=9 n2=8 m1=5 m2=6 m3=7 l1=4 l2=2 l3=3";

export const numberChess: Course = [
  {
    title: say("The step", "移"),
    rule: say(
      "You are Red. Bring your ten pieces to the far camp, one move a turn. Any piece can step to an empty point beside it.",
      "你是红方，要把十枚棋子走进对面的营里，每回合走一枚。走到相邻的空位叫“移”。",
    ),
    start: null,
    turns: [
      {
        ask: say(
          "Tap a piece in your front row, then a point just ahead.",
          "先点最前排的一枚红棋，再点它前面的空位。",
        ),
        answers: ["l2-k6", "l2-k5", "l1-k4", "l1-k5", "l3-k6", "l3-k7", "l4-k7", "l4-k8"],
        otherwise: say(
          "That leap is legal, and comes soon. First step with a piece of the front row.",
          "这样跳也可以，马上就学。先用最前排的棋子移一步。",
        ),
        refusals: {
          unreachable: say(
            "Too far. A step goes only to a point right beside the piece.",
            "太远了，“移”只能走到紧挨着的空位。",
          ),
        },
      },
    ],
    praise: say(
      "Good. Leave none behind: from move 31, those at home must come out.",
      "很好。别把棋子留在家里：从第 31 步起必须先出营。",
    ),
  },
  {
    title: say("The hop", "邻"),
    rule: say(
      "A piece can hop over one neighbour, whatever its colour or number. One hop ends the move. Nothing is ever captured.",
      "跳过紧挨着的一枚棋子叫“邻”，不论颜色和数字。只能跳一次，也不吃子。",
    ),
    start: numbers("j5=5", "i5=8 g6=2"),
    turns: [
      {
        ask: say("Hop over the 8.", "跳过 8。"),
        answers: ["j5-h5"],
        otherwise: say(
          "That is a step. Hop over the 8, to the point right behind it.",
          "这是“移”。请跳过 8，落到它正后方。",
        ),
        refusals: {
          "cannot-make": say(
            "Hops do not chain in this game. Stop right behind the 8.",
            "“邻”不能连着跳，请停在 8 的正后方。",
          ),
        },
      },
    ],
    praise: say(
      "No sums so far. They are for longer leaps.",
      "到这里还不用算。想跳得更远，就要算一算了。",
    ),
  },
  {
    title: say("The span", "单跨"),
    rule: say(
      "A piece can span two or more pieces in a line, if their numbers make its own with + − × or ÷.",
      "一条线上有两枚或更多棋子时，如果它们的数用加减乘除能算出你这枚棋子的数，就能跨过去。",
    ),
    start: numbers("k6=6 j6=2", "i6=3 j5=1 i4=4"),
    turns: [
      {
        ask: say("Which pair makes 6? Span it with your 6.", "哪两个数能算出 6？用你的 6 跨过去。"),
        answers: ["k6-h6"],
        slips: {
          "k6-*": say(
            "That is a step. Leap over the two pieces that make 6.",
            "这是“移”。请跨过能算出 6 的那两枚棋子。",
          ),
        },
        otherwise: say(
          "Leave the 2 where it is: your 6 needs it for the sum.",
          "2 先别动，6 还要靠它来算呢。",
        ),
        refusals: {
          "cannot-make": say(
            "1 and 4 make 3, 4 or 5, but never 6. Try the other pair.",
            "1 和 4 只能算出 3、4、5，算不出 6。试试另一边。",
          ),
        },
      },
    ],
    praise: say("2 × 3 = 6. Pieces of both colours count.", "2 × 3 = 6。双方的棋子都能用来算。"),
  },
  {
    title: say("A longer span", "跨得更远"),
    rule: say(
      "Gaps do not matter. Use every number crossed once, in any order, and land right behind the last piece.",
      "中间有空位也没关系。跨过的数每个都要用一次，顺序不限，落在最后一枚的正后方。",
    ),
    start: numbers("l1=7", "j5=3 h5=4 g6=5"),
    manner: { practice: true },
    turns: [
      {
        ask: say(
          "Span all three with your 7, and write the sum. Begin with 3 × 4.",
          "用 7 跨过这三枚棋子，并写出算式。提示：先算 3 × 4。",
        ),
        answers: ["l1-f7"],
        otherwise: say(
          "That is a step. Leap over 3, 4 and 5, to the point behind the 5.",
          "这是“移”。请跨过 3、4、5，落到 5 的正后方。",
        ),
        refusals: {
          unreachable: say(
            "A span crosses two or more pieces, and lands right behind the last.",
            "“跨”至少要越过两枚棋子，并且落在最后一枚的正后方。",
          ),
        },
      },
    ],
    praise: say(
      "3 × 4 − 5 = 7. In a game, the app does the sums unless you ask to.",
      "3 × 4 − 5 = 7。对局时会自动算好，练习模式才要自己写。",
    ),
  },
  {
    title: say("The chain", "连跨"),
    rule: say(
      "Spans can be chained, even round corners, if they all make the same value from 0 to 9. Your own number then plays no part.",
      "如果每一跨都能算出同一个 0 到 9 的数，就可以连着跨，还能拐弯。这时与你棋子上的数无关。",
    ),
    start: numbers("k6=9", "j6=2 i6=3 g6=1 f6=4"),
    turns: [
      {
        ask: say(
          "Both pairs make 5. Take your 9 over both, straight to the ring.",
          "两组数都能算出 5。用 9 连跨两次，直接点带圈的位置。",
        ),
        rings: "e6",
        answers: ["k6-h6-e6"],
        otherwise: say(
          "That is a step. The chain reaches the ring in one move.",
          "这是“移”。连跨一步就能到带圈的位置。",
        ),
        refusals: {
          "cannot-make": say(
            "To stop there, 2 and 3 would have to make your 9. Go on over 1 and 4, to the ring.",
            "停在这里就成了单跨，可 2 和 3 算不出 9。请接着跨过 1 和 4，到带圈的位置。",
          ),
        },
      },
    ],
    praise: say("2 + 3 = 1 + 4 = 5: six rows in one move.", "2 + 3 = 1 + 4 = 5，一步前进六行。"),
  },
  {
    title: say("Scoring", "计分"),
    rule: say(
      "In the far camp, each piece scores its number times the number of its point. The higher total wins.",
      "进了对面的营，每枚棋子的得分是它的数乘以所在位置的数。总分高的一方获胜。",
    ),
    start: numbers("d2=9 c2=6", "m2=6 k7=9"),
    turns: [
      {
        ask: say(
          "Your 9 stands on a 3, for 27. Move it to where it scores most.",
          "你的 9 站在 3 号位，得 27 分。把它走到得分最高的位置。",
        ),
        answers: ["d2-b2"],
        slips: {
          "d2-c1": say(
            "9 × 7 = 63 is better, but a hop over your 6 scores more.",
            "9 × 7 = 63，是高了些，但跳过 6 还能更高。",
          ),
          "d2-d1 d2-d3": say(
            "That point has a smaller number, so the 9 would score less. Look deeper in the camp.",
            "这个位置的数更小，得分反而少了。往营里面看看。",
          ),
          "d2-*": say("Outside the far camp a piece scores nothing.", "棋子在营外不得分。"),
        },
        otherwise: say(
          "The 6 is on its own number already. Move the 9.",
          "6 已经在自己的位置上了，请走 9。",
        ),
      },
    ],
    praise: say(
      "9 × 9 = 81. The best total, 285, has each piece on its own number.",
      "9 × 9 = 81。每枚棋子都对号入座，就是满分 285。",
    ),
  },
  {
    title: say("Order first", "对号入座"),
    rule: say(
      "Arriving first is not enough. Blue has 284 already, so you need every piece on its own number.",
      "光是先到还不够。蓝方已有 284 分，你必须让每枚棋子都对号入座。",
    ),
    start: numbers(`${RED_IN_PLACE} d3=4 e7=2`, `${BLUE_IN_PLACE} g5=1`),
    turns: [
      {
        ask: say("Your 4 is on the wrong point. Put it right.", "你的 4 站错了位置，把它摆正。"),
        answers: ["d3-d4"],
        reply: "g5-h5",
        slips: {
          "e7-d4": say(
            "All ten would be in, but for 281 against 284. Move the 4 to that point instead.",
            "这样十枚都进了营，却是 281 比 284，会输。这个位置该给 4。",
          ),
        },
        otherwise: say(
          "The 4 belongs on the empty point marked 4, right beside it.",
          "4 应该走到旁边空着的 4 号位。",
        ),
      },
      {
        ask: say("Now bring in the 2.", "再把 2 走进去。"),
        answers: ["e7-d3"],
        reply: "h5-i6",
        otherwise: say(
          "The other nine are in place. Move the 2 to the point marked 2.",
          "其余九枚都到位了，请把 2 走到 2 号位。",
        ),
      },
    ],
    praise: say("285, a perfect score.", "285 分，满分。"),
  },
  {
    title: say("Calling stop", "叫停"),
    rule: say(
      "With all ten in the far camp, you may use a turn to call stop. The game ends and the scores decide, so call only when ahead.",
      "十枚棋子都进营后，可以用一个回合“叫停”。棋局随即结束，按得分定胜负，所以领先时再叫。",
    ),
    start: numbers(`${RED_IN_PLACE} d3=2 d4=4`, `${BLUE_IN_PLACE} k8=1`),
    turns: [
      {
        ask: say("You lead by 285 to 284. End the game.", "你以 285 比 284 领先，结束棋局吧。"),
        answers: ["stop"],
        otherwise: say(
          "That takes a piece out of the camp, and Blue is about to finish. Call stop instead.",
          "这样棋子就出营了，而蓝方马上就要走完。请点“叫停”。",
        ),
      },
    ],
    praise: say("285 to 284: you win!", "285 比 284，你赢了！"),
  },
];
