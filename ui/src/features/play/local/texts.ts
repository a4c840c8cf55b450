import { catalogue } from "../../../locales/catalogue";

export const texts = catalogue(
  {
    leaveTitle: "Leave this game?",
    leaveBody: "It will wait for you on the home screen.",
    leave: "Leave",
    stay: "Keep playing",
  },
  {
    leaveTitle: "离开这局棋？",
    leaveBody: "棋局会保留在首页，随时可以继续。",
    leave: "离开",
    stay: "继续下棋",
  },
);
