import type { Course } from "../course";
import { say } from "../notation";
import {
  ANOTHER_SQUARE,
  CROWN_FIRST,
  DIAGONALS_ONLY,
  JUMP_BEHIND,
  MUST_JUMP,
  NO_THREAT,
  ONLY_A_TRADE,
  TAKE_BOTH,
} from "./phrases";

export const englishDraughts: Course = [
  {
    title: say("english-draughts", (t) => t.lessonTheMove.title),
    rule: say("english-draughts", (t) => t.lessonTheMove.rule),
    start: null,
    turns: [
      {
        ask: say("english-draughts", (t) => t.lessonTheMove.ask),
        rings: "15",
        answers: ["11-15", "10-15"],
        otherwise: ANOTHER_SQUARE,
        refusals: { unreachable: DIAGONALS_ONLY },
      },
    ],
    praise: say("english-draughts", (t) => t.lessonTheMove.praise),
  },
  {
    title: say("english-draughts", (t) => t.lessonTheCapture.title),
    rule: say("english-draughts", (t) => t.lessonTheCapture.rule),
    start: "B:W15,29:B4,10",
    turns: [
      {
        ask: say("english-draughts", (t) => t.lessonTheCapture.ask),
        answers: ["10x19"],
        otherwise: JUMP_BEHIND,
        refusals: { "must-capture": MUST_JUMP },
      },
    ],
    praise: say("english-draughts", (t) => t.lessonTheCapture.praise),
  },
  {
    title: say("english-draughts", (t) => t.lessonJumpingOn.title),
    rule: say("english-draughts", (t) => t.lessonJumpingOn.rule),
    start: "B:W9,10,19,30:B6",
    turns: [
      {
        ask: say("english-draughts", (t) => t.lessonJumpingOn.ask),
        answers: ["6x15x24"],
        otherwise: say("english-draughts", (t) => t.lessonJumpingOn.otherwise),
      },
    ],
    praise: say("english-draughts", (t) => t.lessonJumpingOn.praise),
  },
  {
    title: say("english-draughts", (t) => t.lessonCrowning.title),
    rule: say("english-draughts", (t) => t.lessonCrowning.rule),
    start: "B:W20,24:B5,26",
    turns: [
      {
        ask: say("english-draughts", (t) => t.lessonCrowning.ask),
        answers: ["26-31", "26-30"],
        otherwise: CROWN_FIRST,
      },
    ],
    praise: say("english-draughts", (t) => t.lessonCrowning.praise),
  },
  {
    title: say("english-draughts", (t) => t.lessonTheKing.title),
    rule: say("english-draughts", (t) => t.lessonTheKing.rule),
    start: "B:W20,21:B5,K31",
    turns: [
      {
        ask: say("english-draughts", (t) => t.lessonTheKing.ask),
        rings: "26",
        answers: ["31-26"],
        reply: "21-17",
        slips: {
          "31-*": say("english-draughts", (t) => t.lessonTheKing.slip),
        },
        otherwise: say("english-draughts", (t) => t.lessonTheKing.otherwise),
        refusals: {
          unreachable: say("english-draughts", (t) => t.lessonTheKing.unreachable),
        },
      },
      {
        ask: say("english-draughts", (t) => t.lessonTheKing.ask2),
        rings: "22",
        answers: ["26-22"],
        reply: "20-16",
        otherwise: say("english-draughts", (t) => t.lessonTheKing.otherwise2),
      },
      {
        ask: say("english-draughts", (t) => t.lessonTheKing.ask3),
        answers: ["22x13"],
        otherwise: JUMP_BEHIND,
        refusals: { "must-capture": MUST_JUMP },
      },
    ],
    praise: say("english-draughts", (t) => t.lessonTheKing.praise),
  },
  {
    title: say("english-draughts", (t) => t.lessonWinning.title),
    rule: say("english-draughts", (t) => t.lessonWinning.rule),
    start: "B:W22,24:B8,11,15",
    turns: [
      {
        ask: say("english-draughts", (t) => t.lessonWinning.ask),
        answers: ["15-19"],
        reply: "24x15",
        slips: { "15-18": ONLY_A_TRADE },
        otherwise: NO_THREAT,
      },
      {
        ask: TAKE_BOTH,
        answers: ["11x18x25"],
        otherwise: JUMP_BEHIND,
        refusals: { "must-capture": MUST_JUMP },
      },
    ],
    praise: say("english-draughts", (t) => t.lessonWinning.praise),
  },
];
