import { catalogue } from "../../locales/catalogue";

export const texts = catalogue(
  {
    welcome: "Come and play",
    about: "Nothing to install. Just tell the others who you are.",
    name: "Your name",
    enter: "Come in",
    here: (name: string) => `You are here as ${name}.`,
    waiting: "Waiting for the host. Check that you are still on its Wi-Fi.",
    goodbye: "Disconnected",
    again: "Connect again",
  },
  {
    welcome: "一起来下棋",
    about: "无需安装，告诉大家你是谁就行。",
    name: "你的名字",
    enter: "进入",
    here: (name) => `你的名字是${name}。`,
    waiting: "正在等待主机，请确认你还连着同一个 Wi-Fi。",
    goodbye: "连接已断开",
    again: "重新连接",
  },
);
