import { catalogue } from "../../../locales/catalogue";

export const texts = catalogue(
  {
    rules: "Rules",
    house: "House rule",
    houseMeans: "A house rule settles a detail on which published rules are silent or disagree.",
  },
  {
    rules: "规则",
    house: "自定规则",
    houseMeans: "“自定规则”表示通行规则对其中的细节没有规定或说法不一，由本应用约定。",
  },
);
