import { catalogue } from "../locales/catalogue";

export const texts = catalogue(
  {
    lost: "Reconnecting…",
    "no-server": "Hopstone has stopped. Start it again, and open the address that it prints.",
    "wrong-token": "This link is wrong or out of date. Open the address that Hopstone printed.",
  },
  {
    lost: "正在重新连接…",
    "no-server": "棋聚已停止运行。请重新启动，并打开它显示的地址。",
    "wrong-token": "链接有误或已过期。请打开棋聚启动时显示的地址。",
  },
);
