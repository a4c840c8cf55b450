import { catalogue } from "../../../locales/catalogue";

export const texts = catalogue(
  {
    title: (name: string) => `Challenge ${name}`,
    send: "Send challenge",
    pending: (name: string) => `Waiting for ${name} to answer…`,
    declined: (name: string) => `${name} declined your challenge.`,
    expired: (name: string) => `${name} did not answer.`,
    lapsed: (name: string) => `${name} is no longer free to play.`,
    withdraw: "Withdraw",
    from: (name: string) => `${name} challenges you`,
    accept: "Accept",
    decline: "Decline",
  },
  {
    title: (name) => `挑战${name}`,
    send: "发出挑战",
    pending: (name) => `正在等待${name}回应…`,
    declined: (name) => `${name}拒绝了你的挑战。`,
    expired: (name) => `${name}没有回应。`,
    lapsed: (name) => `${name}现在没空应战。`,
    withdraw: "撤回",
    from: (name) => `${name}向你挑战`,
    accept: "接受",
    decline: "拒绝",
  },
);
