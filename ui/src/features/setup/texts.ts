import { catalogue } from "../../locales/catalogue";

export const texts = catalogue(
  {
    game: "Game",
    rules: "Rules",
    hintsAllowed: "Hints allowed",
    clock: "Clock",
    clockHint: "Whoever runs out of time loses.",
    base: "Time each",
    increment: "Added each move",
    minutes: (count: number) => `${count} min`,
    seconds: (count: number) => `${count} s`,
    practice: "Practice mode",
    practiceHint: "Players write out the arithmetic of each jump themselves.",
    without: (option: string) => `${option}: off`,
  },
  {
    game: "棋类",
    rules: "规则",
    hintsAllowed: "允许提示",
    clock: "计时",
    clockHint: "超时判负。",
    base: "每方用时",
    increment: "每步加时",
    minutes: (count) => `${count} 分钟`,
    seconds: (count) => `${count} 秒`,
    practice: "练习模式",
    practiceHint: "每次跨子都要自己写出算式。",
    without: (option) => `${option}：关`,
  },
);

export interface OptionTexts {
  label: string;
  /** What the chosen value means. */
  hint?(value: string): string | undefined;
  /** A value as a choice among the others. */
  choice?(value: string): string | undefined;
  /** A value on its own, in a summary. */
  summary?(value: string): string;
}

type Option = "players" | "goal-lock" | "long-hops" | "play-on" | "rule" | "size";

const lines = (value: string) => `${value} × ${value}`;

const options = catalogue<Record<Option, OptionTexts>>(
  {
    players: {
      label: "Players",
      hint: (value) => (value === "1" ? "Cross the board in as few moves as you can." : undefined),
      summary: (value) => (value === "1" ? "Solitaire" : `${value} players`),
    },
    "goal-lock": { label: "Goal lock", hint: () => "A marble that reaches its goal stays in it." },
    "long-hops": {
      label: "Long hops",
      hint: () => "Hop over a distant marble, and land as far behind it.",
    },
    "play-on": {
      label: "Play on",
      hint: () => "After the first finish, the rest play for places.",
    },
    rule: {
      label: "Winning line",
      choice: (value) => ({ freestyle: "Freestyle", standard: "Standard", renju: "Renju" })[value],
      hint: (value) =>
        ({
          freestyle: "Five or more in a row win.",
          standard: "Exactly five in a row win; six do not.",
          renju: "Black may not make two threes, two fours or six in a row.",
        })[value],
    },
    size: { label: "Board", choice: lines },
  },
  {
    players: {
      label: "人数",
      hint: (value) => (value === "1" ? "用尽量少的步数把棋子全部走到对面。" : undefined),
      summary: (value) => (value === "1" ? "单人" : `${value} 人`),
    },
    "goal-lock": { label: "入营不出", hint: () => "棋子进入目标营地后不能再离开。" },
    "long-hops": { label: "空跳", hint: () => "可以隔着空位跳过一枚棋子，落在对称的位置。" },
    "play-on": { label: "决出名次", hint: () => "有人完成后，其余的人继续比赛。" },
    rule: {
      label: "胜负规则",
      choice: (value) => ({ freestyle: "无禁手", standard: "标准", renju: "连珠" })[value],
      hint: (value) =>
        ({
          freestyle: "连成五子或更多即胜。",
          standard: "恰好五子才算胜，长连不算。",
          renju: "黑方有三三、四四和长连禁手。",
        })[value],
    },
    size: { label: "棋盘", choice: lines },
  },
);

/** An option without texts goes by the name that the rules give it. */
export function optionTexts(name: string): OptionTexts {
  const known: Record<string, OptionTexts> = options();
  return known[name] ?? { label: name };
}
