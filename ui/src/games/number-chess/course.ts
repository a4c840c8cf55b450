import type { Course } from "../course";
import { say } from "../notation";
import { numbers } from "../star/positions";

const RED_IN_PLACE = "a1=0 b1=8 b2=9 c1=7 c2=6 c3=5 d1=1 d2=3";
const BLUE_IN_PLACE = "o1=0 n1=9 n2=8 m1=5 m2=6 m3=7 l1=4 l2=2 l3=3";

export const numberChess: Course = [
  {
    title: say("number-chess", (t) => t.lessonTheStep.title),
    rule: say("number-chess", (t) => t.lessonTheStep.rule),
    start: null,
    turns: [
      {
        ask: say("number-chess", (t) => t.lessonTheStep.ask),
        answers: ["l2-k6", "l2-k5", "l1-k4", "l1-k5", "l3-k6", "l3-k7", "l4-k7", "l4-k8"],
        otherwise: say("number-chess", (t) => t.lessonTheStep.otherwise),
        refusals: {
          unreachable: say("number-chess", (t) => t.lessonTheStep.unreachable),
        },
      },
    ],
    praise: say("number-chess", (t) => t.lessonTheStep.praise),
  },
  {
    title: say("number-chess", (t) => t.lessonTheHop.title),
    rule: say("number-chess", (t) => t.lessonTheHop.rule),
    start: numbers("j5=5", "i5=8 g6=2"),
    turns: [
      {
        ask: say("number-chess", (t) => t.lessonTheHop.ask),
        answers: ["j5-h5"],
        otherwise: say("number-chess", (t) => t.lessonTheHop.otherwise),
        refusals: {
          "cannot-make": say("number-chess", (t) => t.lessonTheHop.cannotMake),
        },
      },
    ],
    praise: say("number-chess", (t) => t.lessonTheHop.praise),
  },
  {
    title: say("number-chess", (t) => t.lessonTheSpan.title),
    rule: say("number-chess", (t) => t.lessonTheSpan.rule),
    start: numbers("k6=6 j6=2", "i6=3 j5=1 i4=4"),
    turns: [
      {
        ask: say("number-chess", (t) => t.lessonTheSpan.ask),
        answers: ["k6-h6"],
        slips: {
          "k6-*": say("number-chess", (t) => t.lessonTheSpan.slip),
        },
        otherwise: say("number-chess", (t) => t.lessonTheSpan.otherwise),
        refusals: {
          "cannot-make": say("number-chess", (t) => t.lessonTheSpan.cannotMake),
        },
      },
    ],
    praise: say("number-chess", (t) => t.lessonTheSpan.praise),
  },
  {
    title: say("number-chess", (t) => t.lessonALongerSpan.title),
    rule: say("number-chess", (t) => t.lessonALongerSpan.rule),
    start: numbers("l1=7", "j5=3 h5=4 g6=5"),
    manner: { practice: true },
    turns: [
      {
        ask: say("number-chess", (t) => t.lessonALongerSpan.ask),
        answers: ["l1-f7"],
        otherwise: say("number-chess", (t) => t.lessonALongerSpan.otherwise),
        refusals: {
          unreachable: say("number-chess", (t) => t.lessonALongerSpan.unreachable),
        },
      },
    ],
    praise: say("number-chess", (t) => t.lessonALongerSpan.praise),
  },
  {
    title: say("number-chess", (t) => t.lessonTheChain.title),
    rule: say("number-chess", (t) => t.lessonTheChain.rule),
    start: numbers("k6=9", "j6=2 i6=3 g6=1 f6=4"),
    turns: [
      {
        ask: say("number-chess", (t) => t.lessonTheChain.ask),
        rings: "e6",
        answers: ["k6-h6-e6"],
        otherwise: say("number-chess", (t) => t.lessonTheChain.otherwise),
        refusals: {
          "cannot-make": say("number-chess", (t) => t.lessonTheChain.cannotMake),
        },
      },
    ],
    praise: say("number-chess", (t) => t.lessonTheChain.praise),
  },
  {
    title: say("number-chess", (t) => t.lessonScoring.title),
    rule: say("number-chess", (t) => t.lessonScoring.rule),
    start: numbers("d2=9 c2=6", "m2=6 k7=9"),
    turns: [
      {
        ask: say("number-chess", (t) => t.lessonScoring.ask),
        answers: ["d2-b2"],
        slips: {
          "d2-c1": say("number-chess", (t) => t.lessonScoring.slip),
          "d2-d1 d2-d3": say("number-chess", (t) => t.lessonScoring.slip2),
          "d2-*": say("number-chess", (t) => t.lessonScoring.slip3),
        },
        otherwise: say("number-chess", (t) => t.lessonScoring.otherwise),
      },
    ],
    praise: say("number-chess", (t) => t.lessonScoring.praise),
  },
  {
    title: say("number-chess", (t) => t.lessonOrderFirst.title),
    rule: say("number-chess", (t) => t.lessonOrderFirst.rule),
    start: numbers(`${RED_IN_PLACE} d3=4 e7=2`, `${BLUE_IN_PLACE} g5=1`),
    turns: [
      {
        ask: say("number-chess", (t) => t.lessonOrderFirst.ask),
        answers: ["d3-d4"],
        reply: "g5-h5",
        slips: {
          "e7-d4": say("number-chess", (t) => t.lessonOrderFirst.slip),
        },
        otherwise: say("number-chess", (t) => t.lessonOrderFirst.otherwise),
      },
      {
        ask: say("number-chess", (t) => t.lessonOrderFirst.ask2),
        answers: ["e7-d3"],
        reply: "h5-i6",
        otherwise: say("number-chess", (t) => t.lessonOrderFirst.otherwise2),
      },
    ],
    praise: say("number-chess", (t) => t.lessonOrderFirst.praise),
  },
  {
    title: say("number-chess", (t) => t.lessonCallingStop.title),
    rule: say("number-chess", (t) => t.lessonCallingStop.rule),
    start: numbers(`${RED_IN_PLACE} d3=2 d4=4`, `${BLUE_IN_PLACE} k8=1`),
    turns: [
      {
        ask: say("number-chess", (t) => t.lessonCallingStop.ask),
        answers: ["stop"],
        otherwise: say("number-chess", (t) => t.lessonCallingStop.otherwise),
      },
    ],
    praise: say("number-chess", (t) => t.lessonCallingStop.praise),
  },
];
