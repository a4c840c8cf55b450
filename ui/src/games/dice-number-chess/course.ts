import type { Course } from "../course";
import { say } from "../notation";

const ONLY_A_SLIDE = say(
  "That is a slide: it crosses no piece. Jump forwards instead.",
  "这是平移，没有越过棋子。请向前跳。",
);

export const diceNumberChess: Course = [
  {
    title: say("The slide", "平移"),
    rule: say(
      "You are Black. Each turn a die is rolled, and one piece moves along the track, either way, by up to that many cells.",
      "你是黑方。每回合先掷骰子，再选一枚棋子沿跑道前进或后退，格数不超过点数。",
    ),
    start: "01234.....edcba 1 3",
    turns: [
      {
        ask: say(
          "You rolled 3. Tap your 4, then the ringed cell, three ahead.",
          "掷出了 3 点。先点你的 4，再点前方第三格带圈的位置。",
        ),
        rings: "8",
        answers: ["5-8"],
        otherwise: say(
          "You may move less than the roll, but this time go all three cells.",
          "可以少走几格，不过这次请走满三格。",
        ),
        refusals: {
          "piece-stuck": say(
            "That piece has no empty cell beside it. Take the 4, at the front.",
            "这枚棋子旁边没有空格，请走最前面的 4。",
          ),
        },
      },
    ],
    praise: say(
      "That is a slide: over empty cells, to an empty cell.",
      "这叫平移：经过的和落下的都是空格。",
    ),
  },
  {
    title: say("The jump", "跳"),
    rule: say(
      "You can jump over a piece of either colour, if you move exactly as many cells as its number.",
      "可以跳过任何一方的一枚棋子，但走的格数必须正好等于它上面的数。",
    ),
    start: "01...5c...ed.ba 1 4",
    turns: [
      {
        ask: say(
          "You rolled 4. Jump the white 2 with your 5.",
          "掷出了 4 点。用你的 5 跳过白方的 2。",
        ),
        answers: ["6-8"],
        otherwise: ONLY_A_SLIDE,
        refusals: {
          "cannot-make": say(
            "The piece that you cross sets the distance. Over a 2, move exactly two cells.",
            "走几格由被跳的棋子决定：跳过 2，就正好走两格。",
          ),
        },
      },
    ],
    praise: say(
      "Over a 2, two cells. Your own number does not matter.",
      "跳过 2，走两格。和自己棋子上的数无关。",
    ),
  },
  {
    title: say("Jump by sums", "算着跳"),
    rule: say(
      "To jump several pieces, their numbers must make the distance with + − × or ÷, each used once.",
      "要跳过几枚棋子，它们的数必须各用一次，用加减乘除算出所走的格数。",
    ),
    start: "01..4.6c..ed.ba 1 5",
    turns: [
      {
        ask: say(
          "You rolled 5. Jump both the 6 and the 2 with your 4.",
          "掷出了 5 点。用你的 4 一起跳过 6 和 2。",
        ),
        answers: ["5-9"],
        slips: {
          "7-9": say(
            "That jumps only the 2. Take your 4 over both pieces.",
            "这样只跳过了 2。请用 4 把两枚一起跳过。",
          ),
        },
        otherwise: say(
          "That does not cross the 6 and the 2. Take your 4 over both.",
          "这样没有越过 6 和 2。请用 4 把两枚一起跳过。",
        ),
        refusals: {
          "cannot-make": say(
            "The numbers crossed must make the distance. How far is 6 − 2?",
            "跳过的数要能算出所走的格数。6 − 2 是几格？",
          ),
        },
      },
    ],
    praise: say("6 − 2 = 4, so four cells.", "6 − 2 = 4，所以走四格。"),
  },
  {
    title: say("The capture", "吃子"),
    rule: say(
      "A jump may land on an enemy piece, and sends it back to the cell where it began. A slide cannot.",
      "跳的时候可以落在对方棋子上，把它打回起始格。平移不能吃子。",
    ),
    start: "01...32f..edcba 1 3",
    turns: [
      {
        ask: say("Capture the white 5.", "吃掉白方的 5。"),
        answers: ["6-8"],
        otherwise: say(
          "That captures nothing. Jump your own 2, and land on the white 5.",
          "这样吃不到子。请跳过自己的 2，落在白方的 5 上。",
        ),
        refusals: {
          "slide-cannot-capture": say(
            "Only a jump captures. Let your 3 jump over your 2.",
            "只有跳才能吃子。请用 3 跳过自己的 2。",
          ),
        },
      },
    ],
    praise: say("Back it goes, to the cell marked 5.", "它被打回了标着 5 的起始格。"),
  },
  {
    title: say("Knocking out", "打出局"),
    rule: say(
      "If its starting cell is taken, a captured piece is out of the game. A side with fewer than three pieces loses.",
      "如果起始格上有棋子，被吃的棋子就直接出局。不足三枚棋子的一方判负。",
    ),
    start: "01..42g.5.edcba 1 2",
    turns: [
      {
        ask: say(
          "Your 5 stands where the white 6 began. Capture that 6.",
          "你的 5 正占着白方 6 的起始格。吃掉那枚 6。",
        ),
        answers: ["5-7"],
        slips: {
          "9-*": say(
            "That frees the white 6’s starting cell. Keep your 5 there, and jump with your 4.",
            "这样就把 6 的起始格让出来了。5 别动，用 4 去跳。",
          ),
        },
        otherwise: say(
          "That captures nothing. Jump your 2 with your 4, and land on the white 6.",
          "这样吃不到子。请用 4 跳过自己的 2，落在白方的 6 上。",
        ),
      },
    ],
    praise: say("It had nowhere to go, so it is out.", "它无家可归，出局了。"),
  },
  {
    title: say("Winning", "取胜"),
    rule: say(
      "You win as soon as three of your pieces stand in the enemy camp: the seven cells at the far end of the track.",
      "跑道另一端的七格是对方的营。你有三枚棋子同时站在里面，就赢了。",
    ),
    start: "0....4bd.5.6c.a 1 4",
    turns: [
      {
        ask: say(
          "Two are in. You rolled 4: bring in a third.",
          "已经进了两枚。掷出了 4 点，把第三枚送进去。",
        ),
        answers: ["6-9"],
        slips: {
          "10-* 12-*": say(
            "That piece is in the enemy camp already. Bring your 4 in.",
            "这枚已经在对方营里了，请把 4 送进去。",
          ),
        },
        otherwise: say(
          "That does not reach the camp. Take your 4 over the white 1 and 3.",
          "这样进不了营。请用 4 跳过白方的 1 和 3。",
        ),
      },
    ],
    praise: say("1 × 3 = 3 cells, and you win!", "1 × 3 = 3，走三格，你赢了！"),
  },
];
