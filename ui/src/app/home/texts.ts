import { catalogue } from "../../locales/catalogue";

export const texts = catalogue(
  {
    resume: "Continue",
    atMove: (number: number) => `move ${number}`,
    games: "Play the AI, or each other",
    nearby: "Play over Wi-Fi",
    nearbyDetail: "With friends nearby",
    puzzles: "Puzzles",
    puzzlesDetail: "Find the best move",
    yourClass: "Your class",
    pupils: (count: number) => (count === 1 ? "1 pupil" : `${count} pupils`),
  },
  {
    resume: "继续对局",
    atMove: (number) => `第 ${number} 回合`,
    games: "人机对弈，或同屏对战",
    nearby: "Wi-Fi 联机",
    nearbyDetail: "和附近的朋友对弈",
    puzzles: "棋题",
    puzzlesDetail: "找出最好的一步",
    yourClass: "你的课堂",
    pupils: (count) => `${count} 名学生`,
  },
);
