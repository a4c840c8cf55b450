import type { Course } from "../course";
import { say } from "../notation";
import { marbles } from "../star/positions";

const GREEN_NEARLY_HOME = "q1 p1 p2 o1 o2 o3 n1 n2 l8 k5";

export const chineseCheckers: Course = [
  {
    title: say("The goal", "目标"),
    rule: say(
      "You are Red. Race your ten marbles to the opposite tip of the star, your goal. The first to fill their goal wins.",
      "你是红方。把十枚棋子全部走进对面的角，也就是目标营。先填满的一方获胜。",
    ),
    start: marbles("a1 b1 b2 c1 c2 c3 d1 d3 d4 e6", GREEN_NEARLY_HOME),
    turns: [
      {
        ask: say(
          "One to go. Tap the last red marble, then the ringed hole.",
          "只差一枚了。先点营外的红棋，再点带圈的空位。",
        ),
        rings: "d2",
        answers: ["e6-d2"],
        slips: {
          "e6-*": say(
            "That leaves it outside the goal. Move it into the ringed hole.",
            "这样它还在营外，请走进带圈的空位。",
          ),
        },
        otherwise: say(
          "That marble is in the goal already. Move the one outside.",
          "这枚已经进营了，请走营外的那一枚。",
        ),
      },
    ],
    praise: say(
      "The goal is full: you win! Now for how to get there.",
      "目标营填满，你赢了！下面学怎么走过去。",
    ),
  },
  {
    title: say("The step", "走一步"),
    rule: say(
      "A game begins like this. Each turn you move one marble. The simplest move is a step, into any empty hole next to it.",
      "这是开局的样子。每回合走一枚棋子，最简单的走法是走到相邻的空位，方向不限。",
    ),
    start: null,
    turns: [
      {
        ask: say(
          "Step forward with a marble of your front row.",
          "选最前排的一枚红棋，向前走一步。",
        ),
        answers: ["n3-m8", "n3-m7", "n1-m5", "n1-m6", "n2-m6", "n2-m7", "n4-m8", "n4-m9"],
        otherwise: say(
          "That is a hop, which comes next. First step with a marble of the front row.",
          "这是“跳”，马上就学。先用最前排的棋子走一步。",
        ),
        refusals: {
          unreachable: say(
            "Too far. A step goes only to a hole right beside the marble.",
            "太远了，一步只能走到紧挨着的空位。",
          ),
          "piece-stuck": say(
            "That marble is hemmed in. Take one from the front row.",
            "这枚棋子被围住了，请选最前排的。",
          ),
        },
      },
    ],
    praise: say("Good. But steps are slow.", "很好。不过一步一步走太慢了。"),
  },
  {
    title: say("The hop", "跳"),
    rule: say(
      "A marble can hop over one neighbour, of any colour, into the empty hole straight behind. Nothing is ever captured.",
      "棋子可以跳过紧挨着的一枚棋子，不论是谁的，落到它正后方的空位。跳棋不吃子。",
    ),
    start: marbles("k6", "j5 i4 j6"),
    turns: [
      {
        ask: say("Hop over a green marble.", "跳过一枚绿棋。"),
        answers: ["k6-i6"],
        otherwise: say(
          "That is only a step. Hop over the green marble with an empty hole behind it.",
          "这只是走了一步。请跳过后面有空位的那枚绿棋。",
        ),
        refusals: {
          unreachable: say(
            "A hop crosses just one marble, and lands right behind it.",
            "一次只能跳过一枚棋子，并且要落在紧挨着它的空位。",
          ),
          occupied: say(
            "A hop needs an empty hole to land in, right behind the marble that it crosses.",
            "要落在被跳棋子正后方的空位上，不能落在棋子上。",
          ),
        },
      },
    ],
    praise: say("Two rows in one move.", "一下就前进了两行。"),
  },
  {
    title: say("The chain", "连跳"),
    rule: say(
      "After a hop the same marble may hop again, in any direction, as often as it can. It is all one move.",
      "跳完一次，同一枚棋子还可以接着跳，方向不限，次数不限，都只算一步棋。",
    ),
    start: marbles("m7 l7", "j6 h5 f6"),
    manner: { hopByHop: true },
    turns: [
      {
        ask: say(
          "Take the lowest marble to the ring, one hop at a time.",
          "把最下面的红棋一跳一跳地送到带圈的位置。",
        ),
        rings: "e7",
        answers: ["m7-k7-i5-g5-e7"],
        slips: {
          "m7-k7 m7-i5 m7-g5": say(
            "It could have gone further. Keep hopping until you reach the ring.",
            "还能接着跳呢，请一直跳到带圈的位置。",
          ),
          "m7-*": say(
            "A step ends the move. Begin with a hop over your own marble.",
            "走一步就不能再跳了。请先跳过自己的那枚棋子。",
          ),
        },
        otherwise: say(
          "That marble is your first bridge. Leave it, and hop over it with the one behind.",
          "这枚棋子是第一座“桥”，留着它，用后面那枚跳过去。",
        ),
        refusals: {
          unreachable: say(
            "One hop at a time here: tap the large dot behind the next marble.",
            "这里请一跳一跳地走：点下一枚棋子后面的大圆点。",
          ),
        },
      },
    ],
    praise: say(
      "Eight rows in one move! From now on, just tap where the chain ends.",
      "一步前进八行！以后直接点连跳的终点就行。",
    ),
  },
  {
    title: say("Stopping early", "见好就收"),
    rule: say(
      "You may stop after any hop. Choose a marble, and dots show every hole where its move could end.",
      "连跳可以随时停下。选中棋子后，所有能停的位置都会显示圆点。",
    ),
    start: marbles("l6", "k6 i6 i7 k9"),
    turns: [
      {
        ask: say(
          "This chain turns back. Stop as near to the top as you can.",
          "这条路会往回拐，请停在最靠上的位置。",
        ),
        answers: ["l6-j6-h7"],
        slips: {
          "l6-j6": say("Too soon: the next hop still goes forward.", "停早了，下一跳还是向前的。"),
          hop: say(
            "Too far: the last hops lead away from your goal. Stop before the chain turns.",
            "跳过头了，后面是在往回跳。请在拐弯之前停下。",
          ),
        },
        otherwise: say(
          "A step gains one row at most. Two hops gain four.",
          "走一步最多前进一行，跳两下能前进四行。",
        ),
      },
    ],
    praise: say("Right. The longest chain is not always the best.", "对了。跳得最多的不一定最好。"),
  },
  {
    title: say("The goal camp", "目标营"),
    rule: say(
      "A marble in its goal can move within it, but cannot leave. Send early arrivals deep, so that they do not block the rest.",
      "进了目标营的棋子可以在营内走，但不能再出来。先到的要往里走，别堵住门口。",
    ),
    start: marbles("a1 b1 c1 c2 d1 d2 e6 f5 g7 h5", GREEN_NEARLY_HOME),
    turns: [
      {
        ask: say(
          "Make room: hop from the goal’s front row to the ring.",
          "腾个位置：把营门口的棋子跳到带圈的位置。",
        ),
        rings: "b2",
        answers: ["d2-b2"],
        reply: "k5-l6",
        slips: {
          "*-b2": say(
            "That fills the hole, but the doorway stays blocked. Hop in from the front row.",
            "空位是填上了，可门口还堵着。请用门口的棋子跳进去。",
          ),
        },
        otherwise: say(
          "The deep hole is the hardest to fill later. Hop into it now.",
          "最里面的空位以后最难填，请现在就跳进去。",
        ),
      },
      {
        ask: say(
          "Now bring another marble into the hole that you freed.",
          "再把一枚营外的棋子送进刚腾出的位置。",
        ),
        rings: "d2",
        answers: ["f5-d2", "e6-d2"],
        slips: {
          "*-d2": say(
            "That marble was in the goal already. Bring one from outside.",
            "这枚本来就在营里，请从营外送一枚进来。",
          ),
        },
        otherwise: say(
          "Use the room that you made: move into the ringed hole.",
          "把腾出的位置用上：请走进带圈的空位。",
        ),
      },
    ],
    praise: say("Seven are in, and the door is still open.", "已经进了七枚，门口也没有堵住。"),
  },
  {
    title: say("Build bridges", "搭桥"),
    rule: say(
      "Good players set up their own chains: a step now makes a bridge for a long move later.",
      "高手会自己搭桥：现在走一步，是为了下一步跳得更远。",
    ),
    start: null,
    turns: [
      {
        ask: say("Step from one ring to the other.", "把带圈的棋子走到带圈的空位。"),
        rings: "n3 m8",
        answers: ["n3-m8"],
        reply: "d2-e6",
        otherwise: say(
          "A fair move, but this bridge needs the ringed marble in the ringed hole.",
          "这样走也可以，不过这座桥要把带圈的棋子走到带圈的空位。",
        ),
      },
      {
        ask: say(
          "Find a marble that reaches the ring in two hops.",
          "找一枚棋子，连跳两下到带圈的位置。",
        ),
        rings: "l8",
        answers: ["p1-n3-l8", "n1-n3-l8"],
        otherwise: say(
          "Go through the hole that you left, and on over your bridge to the ring.",
          "先跳进刚空出的位置，再跳过你搭的桥，到带圈的位置。",
        ),
      },
    ],
    praise: say("That is how a game is won.", "赢棋就靠这一招。"),
  },
];
