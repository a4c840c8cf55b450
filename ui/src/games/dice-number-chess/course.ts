import type { Course } from "../course";
import { say } from "../notation";

const ONLY_A_SLIDE = say("dice-number-chess", (t) => t.onlyASlide);

export const diceNumberChess: Course = [
  {
    title: say("dice-number-chess", (t) => t.lessonTheSlide.title),
    rule: say("dice-number-chess", (t) => t.lessonTheSlide.rule),
    start: "01234.....edcba 1 3",
    turns: [
      {
        ask: say("dice-number-chess", (t) => t.lessonTheSlide.ask),
        rings: "8",
        answers: ["5-8"],
        otherwise: say("dice-number-chess", (t) => t.lessonTheSlide.otherwise),
        refusals: {
          "piece-stuck": say("dice-number-chess", (t) => t.lessonTheSlide.pieceStuck),
        },
      },
    ],
    praise: say("dice-number-chess", (t) => t.lessonTheSlide.praise),
  },
  {
    title: say("dice-number-chess", (t) => t.lessonTheJump.title),
    rule: say("dice-number-chess", (t) => t.lessonTheJump.rule),
    start: "01...5c...ed.ba 1 4",
    turns: [
      {
        ask: say("dice-number-chess", (t) => t.lessonTheJump.ask),
        answers: ["6-8"],
        otherwise: ONLY_A_SLIDE,
        refusals: {
          "cannot-make": say("dice-number-chess", (t) => t.lessonTheJump.cannotMake),
        },
      },
    ],
    praise: say("dice-number-chess", (t) => t.lessonTheJump.praise),
  },
  {
    title: say("dice-number-chess", (t) => t.lessonJumpBySums.title),
    rule: say("dice-number-chess", (t) => t.lessonJumpBySums.rule),
    start: "01..4.6c..ed.ba 1 5",
    turns: [
      {
        ask: say("dice-number-chess", (t) => t.lessonJumpBySums.ask),
        answers: ["5-9"],
        slips: {
          "7-9": say("dice-number-chess", (t) => t.lessonJumpBySums.slip),
        },
        otherwise: say("dice-number-chess", (t) => t.lessonJumpBySums.otherwise),
        refusals: {
          "cannot-make": say("dice-number-chess", (t) => t.lessonJumpBySums.cannotMake),
        },
      },
    ],
    praise: say("dice-number-chess", (t) => t.lessonJumpBySums.praise),
  },
  {
    title: say("dice-number-chess", (t) => t.lessonTheCapture.title),
    rule: say("dice-number-chess", (t) => t.lessonTheCapture.rule),
    start: "01...32f..edcba 1 3",
    turns: [
      {
        ask: say("dice-number-chess", (t) => t.lessonTheCapture.ask),
        answers: ["6-8"],
        otherwise: say("dice-number-chess", (t) => t.lessonTheCapture.otherwise),
        refusals: {
          "slide-cannot-capture": say(
            "dice-number-chess",
            (t) => t.lessonTheCapture.slideCannotCapture,
          ),
        },
      },
    ],
    praise: say("dice-number-chess", (t) => t.lessonTheCapture.praise),
  },
  {
    title: say("dice-number-chess", (t) => t.lessonKnockingOut.title),
    rule: say("dice-number-chess", (t) => t.lessonKnockingOut.rule),
    start: "01..42g.5.edcba 1 2",
    turns: [
      {
        ask: say("dice-number-chess", (t) => t.lessonKnockingOut.ask),
        answers: ["5-7"],
        slips: {
          "9-*": say("dice-number-chess", (t) => t.lessonKnockingOut.slip),
        },
        otherwise: say("dice-number-chess", (t) => t.lessonKnockingOut.otherwise),
      },
    ],
    praise: say("dice-number-chess", (t) => t.lessonKnockingOut.praise),
  },
  {
    title: say("dice-number-chess", (t) => t.lessonWinning.title),
    rule: say("dice-number-chess", (t) => t.lessonWinning.rule),
    start: "0....4bd.5.6c.a 1 4",
    turns: [
      {
        ask: say("dice-number-chess", (t) => t.lessonWinning.ask),
        answers: ["6-9"],
        slips: {
          "10-* 12-*": say("dice-number-chess", (t) => t.lessonWinning.slip),
        },
        otherwise: say("dice-number-chess", (t) => t.lessonWinning.otherwise),
      },
    ],
    praise: say("dice-number-chess", (t) => t.lessonWinning.praise),
  },
];
