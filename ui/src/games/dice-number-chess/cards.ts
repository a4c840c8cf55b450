import type { Cards } from "../card";
import { say } from "../notation";
import { making } from "../number-chess/cards";

export const diceNumberChess: Cards = () => [
  {
    title: say("The goal", "目标"),
    text: say(
      "Get three pieces into the enemy camp, or leave the enemy with fewer than three. After 100 rounds the game is drawn.",
      "有三枚棋子同时在对方营里，或让对方不足三枚棋子，就赢了。满 100 回合为和棋。",
    ),
    sketch: {},
  },
  {
    title: say("Roll and slide", "掷骰和平移"),
    text: say(
      "After the roll, move one piece either way, by up to that many cells. A slide crosses and lands on empty cells only. Here the roll is 3.",
      "掷骰后，选一枚棋子前进或后退，格数不超过点数。平移只能经过空格、落在空格。图中掷出 3 点。",
    ),
    sketch: {
      armies: ["2=4 9=5 10=6", "13=2 14=1 15=0"],
      roll: 3,
      moves: "2-5",
      barred: "2-6",
      frame: "1 7",
    },
  },
  {
    title: say("Jump", "跳"),
    text: say(
      "Cross pieces of either colour if their numbers make the distance moved; a lone piece must equal it. Here 6 − 2 = 4 cells, on a roll of 4 or more.",
      "被跳棋子（不论哪方）的数能算出所走的格数，就可以跳；只有一枚时，它的数要等于格数。图中 6 − 2 = 4 格，至少要掷出 4 点。",
    ),
    sketch: { armies: ["2=3 3=6 9=5", "5=2 14=1 15=0"], roll: 4, moves: "2-6", frame: "1 7" },
  },
  { ...making, house: undefined },
  {
    title: say("Capture", "吃子"),
    text: say(
      "A jump may land on an enemy piece. That piece goes back to its starting cell, or out of the game if the cell is taken.",
      "跳可以落在对方棋子上，把它打回起始格；起始格上有棋子，它就出局。",
    ),
    sketch: {
      armies: ["3=4 4=2 9=6", "5=5 14=1 15=0"],
      roll: 2,
      moves: "3-5",
      taken: "5",
      frame: "1 7",
    },
  },
  {
    title: say("About these rules", "关于这些规则"),
    text: say(
      "No full rules of this game have been published, so all the details are Hopstone’s own.",
      "这种棋没有公开的完整规则，以上细节都由棋聚自行约定。",
    ),
    house: true,
  },
];
