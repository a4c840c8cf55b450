import type { Course } from "../course";
import { say } from "../notation";

const FINISH = say("gomoku", (t) => t.finish);
const NOT_FIVE = say("gomoku", (t) => t.notFive);
const CLOSED_FOUR = say("gomoku", (t) => t.closedFour);

export const gomoku: Course = [
  {
    title: say("gomoku", (t) => t.lessonAFirstStone.title),
    rule: say("gomoku", (t) => t.lessonAFirstStone.rule),
    start: null,
    turns: [
      {
        ask: say("gomoku", (t) => t.lessonAFirstStone.ask),
        rings: "h8",
        answers: ["h8"],
        otherwise: say("gomoku", (t) => t.lessonAFirstStone.otherwise),
      },
    ],
    praise: say("gomoku", (t) => t.lessonAFirstStone.praise),
  },
  {
    title: say("gomoku", (t) => t.lessonFiveInARow.title),
    rule: say("gomoku", (t) => t.lessonFiveInARow.rule),
    start: "g8,h8,i8,j8/f8,g7,h9,i7 1",
    turns: [
      {
        ask: say("gomoku", (t) => t.lessonFiveInARow.ask),
        answers: ["k8"],
        slips: {
          "e8 l8": say("gomoku", (t) => t.lessonFiveInARow.slip),
        },
        otherwise: NOT_FIVE,
      },
    ],
    praise: say("gomoku", (t) => t.lessonFiveInARow.praise),
  },
  {
    title: say("gomoku", (t) => t.lessonBlockAFour.title),
    rule: say("gomoku", (t) => t.lessonBlockAFour.rule),
    start: "e5,g8,h7,h9/f6,g7,h8,i9 1",
    turns: [
      {
        ask: say("gomoku", (t) => t.lessonBlockAFour.ask),
        answers: ["j10"],
        slips: {
          d4: say("gomoku", (t) => t.lessonBlockAFour.slip),
        },
        otherwise: say("gomoku", (t) => t.lessonBlockAFour.otherwise),
      },
    ],
    praise: say("gomoku", (t) => t.lessonBlockAFour.praise),
  },
  {
    title: say("gomoku", (t) => t.lessonTheOpenFour.title),
    rule: say("gomoku", (t) => t.lessonTheOpenFour.rule),
    start: "h7,h8,h9/g8,h11,i7 1",
    turns: [
      {
        ask: say("gomoku", (t) => t.lessonTheOpenFour.ask),
        answers: ["h6"],
        reply: "h10",
        slips: {
          h10: CLOSED_FOUR,
          h5: say("gomoku", (t) => t.lessonTheOpenFour.slip),
        },
        otherwise: say("gomoku", (t) => t.lessonTheOpenFour.otherwise),
      },
      { ask: FINISH, answers: ["h5"], otherwise: NOT_FIVE },
    ],
    praise: say("gomoku", (t) => t.lessonTheOpenFour.praise),
  },
  {
    title: say("gomoku", (t) => t.lessonTheOpenThree.title),
    rule: say("gomoku", (t) => t.lessonTheOpenThree.rule),
    start: "g6,h8,i7/g9,h9,i9 1",
    turns: [
      {
        ask: say("gomoku", (t) => t.lessonTheOpenThree.ask),
        answers: ["j9", "f9"],
        slips: {
          "e9 k9": say("gomoku", (t) => t.lessonTheOpenThree.slip),
        },
        otherwise: say("gomoku", (t) => t.lessonTheOpenThree.otherwise),
      },
    ],
    praise: say("gomoku", (t) => t.lessonTheOpenThree.praise),
  },
  {
    title: say("gomoku", (t) => t.lessonTwoThreats.title),
    rule: say("gomoku", (t) => t.lessonTwoThreats.rule),
    start: "f8,g8,h9,h10/f6,g10,i9,j8 1",
    turns: [
      {
        ask: say("gomoku", (t) => t.lessonTwoThreats.ask),
        answers: ["h8"],
        reply: "h7",
        slips: {
          "e8 h11 h7 g9 i10 f7": say("gomoku", (t) => t.lessonTwoThreats.slip),
        },
        otherwise: say("gomoku", (t) => t.lessonTwoThreats.otherwise),
      },
      {
        ask: say("gomoku", (t) => t.lessonTwoThreats.ask2),
        answers: ["e8"],
        reply: "i8",
        slips: { i8: CLOSED_FOUR },
        otherwise: say("gomoku", (t) => t.lessonTwoThreats.otherwise2),
      },
      { ask: FINISH, answers: ["d8"], otherwise: NOT_FIVE },
    ],
    praise: say("gomoku", (t) => t.lessonTwoThreats.praise),
  },
];
