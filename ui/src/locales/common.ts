import { catalogue } from "./catalogue";

export const common = catalogue(
  {
    appName: "Hopstone",
    back: "Back",
    cancel: "Cancel",
    close: "Close",
    loading: "Loading…",
    you: "You",
    aiAtLevel: (level: number) => `AI level ${level}`,
  },
  {
    appName: "棋聚",
    back: "返回",
    cancel: "取消",
    close: "关闭",
    loading: "加载中…",
    you: "你",
    aiAtLevel: (level) => `电脑 ${level} 级`,
  },
);
