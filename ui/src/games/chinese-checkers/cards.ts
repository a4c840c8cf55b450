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
      title: say("chinese-checkers", (t) => t.cardTheGoal.title),
      text:
        players === 1
          ? say("chinese-checkers", (t) => t.cardTheGoal.solitaire)
          : say("chinese-checkers", (t) => t.cardTheGoal.race({ players })),
      sketch: { pointer: "m7-e7" },
    },
    {
      title: say("chinese-checkers", (t) => t.cardStep.title),
      text: say("chinese-checkers", (t) => t.cardStep.text),
      sketch: { armies: ["i5"], moves: "i5-h5 i5-h6 i5-i4 i5-i6 i5-j5 i5-j6" },
    },
    {
      title: say("chinese-checkers", (t) => t.cardHop.title),
      text: say("chinese-checkers", (t) => t.cardHop.text),
      sketch: { armies: armies("i4", "i5"), moves: "i4-i6" },
    },
    options["long-hops"] === "on" && {
      title: say("chinese-checkers", (t) => t.cardLongHop.title),
      text: say("chinese-checkers", (t) => t.cardLongHop.text),
      sketch: { armies: armies("i2", "i5"), moves: "i2-i8" },
    },
    {
      title: say("chinese-checkers", (t) => t.cardChain.title),
      text: say("chinese-checkers", (t) => t.cardChain.text),
      sketch: { armies: armies("j3 j4", "i5 h7"), moves: "j3-j5-h6-h8" },
    },
    {
      title: say("chinese-checkers", (t) => t.cardInTheGoal.title),
      text: isLocked
        ? say("chinese-checkers", (t) => t.cardInTheGoal.locked)
        : say("chinese-checkers", (t) => t.cardInTheGoal.open),
      sketch: {
        armies: ["d2"],
        ...(isLocked ? { moves: "d2-c2", barred: "d2-e6" } : { moves: "d2-c2 d2-e6" }),
        frame: "c1 d1 d4 e6",
      },
    },
    players > 1 && {
      title: say("chinese-checkers", (t) => t.cardABlockedGoal.title),
      text: say("chinese-checkers", (t) => t.cardABlockedGoal.text),
      house: true,
    },
    players > 2 && {
      title: say("chinese-checkers", (t) => t.cardPlaces.title),
      text:
        options["play-on"] === "on"
          ? say("chinese-checkers", (t) => t.cardPlaces.playOn)
          : say("chinese-checkers", (t) => t.cardPlaces.firstEnds),
    },
    {
      title: say("chinese-checkers", (t) => t.cardNoProgress.title),
      text: say("chinese-checkers", (t) => t.cardNoProgress.text),
      house: true,
    },
  ];
};
