import { messages } from "../../locales/messages";

export interface OptionTexts {
  label: string;
  /** What the chosen value means. */
  hint?(value: string): string | undefined;
  /** A value as a choice among the others. */
  choice?(value: string): string | undefined;
  /** A value on its own, in a summary. */
  summary?(value: string): string;
}

type Described = { label: string; hint: string };

const switched = ({ label, hint }: Described) => ({
  label,
  hint: () => hint,
});

/** An option without texts goes by the name that the rules give it. */
export function optionTexts(name: string): OptionTexts {
  const t = messages("setup");
  const rules: Record<string, Described> = {
    freestyle: t.freestyle,
    standard: t.standard,
    renju: t.renju,
  };
  const known: Record<string, OptionTexts> = {
    players: {
      label: t.players.label,
      hint: (value) => (value === "1" ? t.players.solitaireHint : undefined),
      summary: (value) => t.players.summary({ count: Number(value) }),
    },
    "goal-lock": switched(t.goalLock),
    "long-hops": switched(t.longHops),
    "play-on": switched(t.playOn),
    rule: {
      label: t.winningLine,
      choice: (value) => rules[value]?.label,
      hint: (value) => rules[value]?.hint,
    },
    size: { label: t.boardSize, choice: (value) => `${value} × ${value}` },
  };
  return known[name] ?? { label: name };
}
