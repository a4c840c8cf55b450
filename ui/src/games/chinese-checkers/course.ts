import type { Course } from "../course";
import { say } from "../notation";
import { marbles } from "../star/positions";

const GREEN_NEARLY_HOME = "q1 p1 p2 o1 o2 o3 n1 n2 l8 k5";

export const chineseCheckers: Course = [
  {
    title: say("chinese-checkers", (t) => t.lessonTheGoal.title),
    rule: say("chinese-checkers", (t) => t.lessonTheGoal.rule),
    start: marbles("a1 b1 b2 c1 c2 c3 d1 d3 d4 e6", GREEN_NEARLY_HOME),
    turns: [
      {
        ask: say("chinese-checkers", (t) => t.lessonTheGoal.ask),
        rings: "d2",
        answers: ["e6-d2"],
        slips: {
          "e6-*": say("chinese-checkers", (t) => t.lessonTheGoal.slip),
        },
        otherwise: say("chinese-checkers", (t) => t.lessonTheGoal.otherwise),
      },
    ],
    praise: say("chinese-checkers", (t) => t.lessonTheGoal.praise),
  },
  {
    title: say("chinese-checkers", (t) => t.lessonTheStep.title),
    rule: say("chinese-checkers", (t) => t.lessonTheStep.rule),
    start: null,
    turns: [
      {
        ask: say("chinese-checkers", (t) => t.lessonTheStep.ask),
        answers: ["n3-m8", "n3-m7", "n1-m5", "n1-m6", "n2-m6", "n2-m7", "n4-m8", "n4-m9"],
        otherwise: say("chinese-checkers", (t) => t.lessonTheStep.otherwise),
        refusals: {
          unreachable: say("chinese-checkers", (t) => t.lessonTheStep.unreachable),
          "piece-stuck": say("chinese-checkers", (t) => t.lessonTheStep.pieceStuck),
        },
      },
    ],
    praise: say("chinese-checkers", (t) => t.lessonTheStep.praise),
  },
  {
    title: say("chinese-checkers", (t) => t.lessonTheHop.title),
    rule: say("chinese-checkers", (t) => t.lessonTheHop.rule),
    start: marbles("k6", "j5 i4 j6"),
    turns: [
      {
        ask: say("chinese-checkers", (t) => t.lessonTheHop.ask),
        answers: ["k6-i6"],
        otherwise: say("chinese-checkers", (t) => t.lessonTheHop.otherwise),
        refusals: {
          unreachable: say("chinese-checkers", (t) => t.lessonTheHop.unreachable),
          occupied: say("chinese-checkers", (t) => t.lessonTheHop.occupied),
        },
      },
    ],
    praise: say("chinese-checkers", (t) => t.lessonTheHop.praise),
  },
  {
    title: say("chinese-checkers", (t) => t.lessonTheChain.title),
    rule: say("chinese-checkers", (t) => t.lessonTheChain.rule),
    start: marbles("m7 l7", "j6 h5 f6"),
    manner: { hopByHop: true },
    turns: [
      {
        ask: say("chinese-checkers", (t) => t.lessonTheChain.ask),
        rings: "e7",
        answers: ["m7-k7-i5-g5-e7"],
        slips: {
          "m7-k7 m7-i5 m7-g5": say("chinese-checkers", (t) => t.lessonTheChain.slip),
          "m7-*": say("chinese-checkers", (t) => t.lessonTheChain.slip2),
        },
        otherwise: say("chinese-checkers", (t) => t.lessonTheChain.otherwise),
        refusals: {
          unreachable: say("chinese-checkers", (t) => t.lessonTheChain.unreachable),
        },
      },
    ],
    praise: say("chinese-checkers", (t) => t.lessonTheChain.praise),
  },
  {
    title: say("chinese-checkers", (t) => t.lessonStoppingEarly.title),
    rule: say("chinese-checkers", (t) => t.lessonStoppingEarly.rule),
    start: marbles("l6", "k6 i6 i7 k9"),
    turns: [
      {
        ask: say("chinese-checkers", (t) => t.lessonStoppingEarly.ask),
        answers: ["l6-j6-h7"],
        slips: {
          "l6-j6": say("chinese-checkers", (t) => t.lessonStoppingEarly.slip),
          hop: say("chinese-checkers", (t) => t.lessonStoppingEarly.slip2),
        },
        otherwise: say("chinese-checkers", (t) => t.lessonStoppingEarly.otherwise),
      },
    ],
    praise: say("chinese-checkers", (t) => t.lessonStoppingEarly.praise),
  },
  {
    title: say("chinese-checkers", (t) => t.lessonTheGoalCamp.title),
    rule: say("chinese-checkers", (t) => t.lessonTheGoalCamp.rule),
    start: marbles("a1 b1 c1 c2 d1 d2 e6 f5 g7 h5", GREEN_NEARLY_HOME),
    turns: [
      {
        ask: say("chinese-checkers", (t) => t.lessonTheGoalCamp.ask),
        rings: "b2",
        answers: ["d2-b2"],
        reply: "k5-l6",
        slips: {
          "*-b2": say("chinese-checkers", (t) => t.lessonTheGoalCamp.slip),
        },
        otherwise: say("chinese-checkers", (t) => t.lessonTheGoalCamp.otherwise),
      },
      {
        ask: say("chinese-checkers", (t) => t.lessonTheGoalCamp.ask2),
        rings: "d2",
        answers: ["f5-d2", "e6-d2"],
        slips: {
          "*-d2": say("chinese-checkers", (t) => t.lessonTheGoalCamp.slip2),
        },
        otherwise: say("chinese-checkers", (t) => t.lessonTheGoalCamp.otherwise2),
      },
    ],
    praise: say("chinese-checkers", (t) => t.lessonTheGoalCamp.praise),
  },
  {
    title: say("chinese-checkers", (t) => t.lessonBuildBridges.title),
    rule: say("chinese-checkers", (t) => t.lessonBuildBridges.rule),
    start: null,
    turns: [
      {
        ask: say("chinese-checkers", (t) => t.lessonBuildBridges.ask),
        rings: "n3 m8",
        answers: ["n3-m8"],
        reply: "d2-e6",
        otherwise: say("chinese-checkers", (t) => t.lessonBuildBridges.otherwise),
      },
      {
        ask: say("chinese-checkers", (t) => t.lessonBuildBridges.ask2),
        rings: "l8",
        answers: ["p1-n3-l8", "n1-n3-l8"],
        otherwise: say("chinese-checkers", (t) => t.lessonBuildBridges.otherwise2),
      },
    ],
    praise: say("chinese-checkers", (t) => t.lessonBuildBridges.praise),
  },
];
