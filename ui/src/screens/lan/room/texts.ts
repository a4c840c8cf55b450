import type { Reaction } from "../../../generated/api";
import { catalogue } from "../../../i18n/catalogue";

export const texts = catalogue(
  {
    room: "Room",
    waiting: (count: number) =>
      `Waiting for ${count === 1 ? "one more player" : `${count} more players`}. The game starts when every seat is taken.`,
    seats: "Seats",
    seatFor: (colour: string) => `Who takes ${colour}`,
    forPerson: "For a person",
    owner: "Owner",
    away: "Away",
    spectators: "Spectators",
    people: (watching: number) =>
      watching ? `People in the room, ${watching} watching` : "People in the room",
    react: "Send a reaction",
    leaveTitle: "Leave this game?",
    leaveBody: "Your seat is kept, and an AI stands in until you come back.",
    leave: "Leave",
    stay: "Keep playing",
    reconnecting: "The link to the host is down. Reconnecting…",
    waitingForHost: "Waiting for the host. Play goes on when it is back.",
    followHint: "If the host is gone for good, go on at another player’s device.",
    goOnAt: (name: string) => `Go on at ${name}`,
    moved: "The game has moved to another device.",
    follow: "Follow it",
    nowHosting: "This device is the host now. Play goes on.",
    newHost: (name: string) => `${name} is the host now. Play goes on.`,
  },
  {
    room: "房间",
    waiting: (count) => `还差 ${count} 位玩家，坐满后自动开始。`,
    seats: "座位",
    seatFor: (colour) => `${colour}由谁来下`,
    forPerson: "留给真人",
    owner: "房主",
    away: "已掉线",
    spectators: "观众",
    people: (watching) => (watching ? `房间里的人，${watching} 人观战` : "房间里的人"),
    react: "发送快捷语",
    leaveTitle: "离开这局棋？",
    leaveBody: "座位会为你保留，你回来之前由电脑代走。",
    leave: "离开",
    stay: "继续下棋",
    reconnecting: "与主机的连接已断开，正在重连…",
    waitingForHost: "正在等待主机，恢复后对局继续。",
    followHint: "如果主机不再回来，可以转到其他玩家的设备上继续。",
    goOnAt: (name) => `转到${name}`,
    moved: "对局已转到另一台设备。",
    follow: "前往",
    nowHosting: "本机已接任主机，对局继续。",
    newHost: (name) => `${name}已接任主机，对局继续。`,
  },
);

export const reactionTexts = catalogue<Record<Reaction, string>>(
  {
    hello: "Hello!",
    "good-move": "Good move!",
    oops: "Oops!",
    thinking: "Let me think…",
    thanks: "Thanks!",
    "good-game": "Good game!",
  },
  {
    hello: "你好！",
    "good-move": "好棋！",
    oops: "哎呀！",
    thinking: "让我想想…",
    thanks: "谢谢！",
    "good-game": "下得真好！",
  },
);
