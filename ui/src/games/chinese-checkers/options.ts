import { messages } from "../../locales/messages";
import type { Game } from "../game";
import { switched } from "../option";

export const options: Game["options"] = {
  players() {
    const { label, solitaireHint, summary } = messages("setup").players;
    return {
      label,
      hint: (value) => (value === "1" ? solitaireHint : undefined),
      summary: (value) => summary({ count: Number(value) }),
    };
  },
  "goal-lock": () => switched(messages("setup").goalLock),
  "long-hops": () => switched(messages("setup").longHops),
  "play-on": () => switched(messages("setup").playOn),
};
