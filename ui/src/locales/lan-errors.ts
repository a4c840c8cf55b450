import type { LanError } from "../generated/api";
import { catalogue, type Wording, word } from "./catalogue";
import { describeDenial } from "./denials";
import { describeTableError } from "./setup-errors";

const delegated = {
  denied: ({ denial }) => describeDenial(denial),
  "bad-table": ({ cause }) => describeTableError(cause),
} satisfies Partial<Wording<LanError>>;

const seconds = (ms: number) => Math.ceil(ms / 1000);

const lanErrors = catalogue<Wording<LanError>>(
  {
    ...delegated,
    "no-such-room": "That room is no longer there.",
    "room-full": "That room is full.",
    "code-needed": "That room needs its code.",
    "wrong-code": "That is not the room’s code.",
    "too-often": ({ retry_after_ms }) => `Too many tries. Wait ${seconds(retry_after_ms)} s.`,
    "not-in-room": "You are no longer in the room.",
    "not-owner": "Only the room’s owner can do that.",
    "host-stays": "The player whose device hosts the room cannot be removed.",
    "hints-off": "This room does not allow hints.",
    removed: "You were removed, and cannot join again.",
    "room-closed": "The room was closed.",
    "room-moved": "The room has moved to another device.",
    "no-such-player": "That player has left.",
    "player-busy": "That player is in a game.",
    "no-such-challenge": "That challenge is no longer open.",
    "not-for-two": "A challenge is for a game of two players.",
    "no-such-class": "That class has ended.",
    "class-in-session": "In this class, the teacher makes the games.",
    "host-full": "The host has no room for more.",
    "too-many-games": ({ limit }) =>
      `This device has seats in ${limit} games there already. Finish one first.`,
    unreachable: "The host does not answer. Check that you are both on the same Wi-Fi.",
    "bad-address": ({ text }) => `“${text}” is not an address such as 192.168.1.20:12345.`,
    "cannot-listen": ({ reason }) => `This device cannot take connections: ${reason}`,
    "host-outdated": "The host has an older Hopstone. Update it on the host’s device.",
    "client-outdated": "The host has a newer Hopstone. Update it on this device.",
    "bad-proof": "The other device could not prove who it is.",
    replaced: "You have connected from another window or device.",
    "bad-message": ({ reason }) => `The other device did not understand: ${reason}`,
    stopped: "Network play has stopped. Start Hopstone again.",
    other: "The host refused. Updating Hopstone may help.",
  },
  {
    ...delegated,
    "no-such-room": "这个房间已经不在了。",
    "room-full": "房间已满。",
    "code-needed": "进入这个房间需要房间码。",
    "wrong-code": "房间码不对。",
    "too-often": ({ retry_after_ms }) => `操作太频繁，请等 ${seconds(retry_after_ms)} 秒。`,
    "not-in-room": "你已不在房间里。",
    "not-owner": "只有房主可以这样做。",
    "host-stays": "房间运行在这位玩家的设备上，不能移出。",
    "hints-off": "这个房间不允许使用提示。",
    removed: "你已被移出，不能再加入。",
    "room-closed": "房间已关闭。",
    "room-moved": "房间已转到另一台设备。",
    "no-such-player": "这位玩家已经离开。",
    "player-busy": "这位玩家正在对局。",
    "no-such-challenge": "这个挑战已失效。",
    "not-for-two": "只有双人对局可以发起挑战。",
    "no-such-class": "课堂已结束。",
    "class-in-session": "课堂上由老师安排对局。",
    "host-full": "主机已满，容不下更多了。",
    "too-many-games": ({ limit }) => `本机在那里已有 ${limit} 局棋，请先下完一局。`,
    unreachable: "主机没有响应。请确认双方连的是同一个 Wi-Fi。",
    "bad-address": ({ text }) => `“${text}”不是有效地址，应形如 192.168.1.20:12345。`,
    "cannot-listen": ({ reason }) => `本机无法接受连接：${reason}`,
    "host-outdated": "主机上的棋聚版本较旧，请在主机上更新。",
    "client-outdated": "主机上的棋聚版本较新，请在本机更新。",
    "bad-proof": "对方设备未能证明身份。",
    replaced: "你已在另一个窗口或设备上连接。",
    "bad-message": ({ reason }) => `对方设备无法理解消息：${reason}`,
    stopped: "联网功能已停止，请重新启动棋聚。",
    other: "主机拒绝了请求，更新棋聚或许能解决。",
  },
);

export function describeLanError(error: LanError): string {
  return word(lanErrors(), error);
}
