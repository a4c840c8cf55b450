import type { Salvage } from "../../generated/api";
import { catalogue } from "../../locales/catalogue";

const count = (n: number, noun: string) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;

const texts = catalogue(
  {
    archive: "The archive was damaged.",
    backup: "The backup was damaged.",
    games: (saved: number, lost: number) =>
      `${count(saved, "game")} saved, ${lost || "none"} lost.`,
    gamesUncounted: (saved: number, lost: number) =>
      `${count(saved, "game")} saved, ${lost ? `at least ${lost} lost` : "others may be lost"}.`,
    profiles: (saved: number, lost: number) => `${count(saved, "profile")} saved, ${lost} lost.`,
    locked: (names: string[]) =>
      `Use “Forgot the password?” to sign in as ${names.join(", ")}, since the password could not be read.`,
    otherLosses: "Some results, reviews or progress may be missing.",
    keptAs: (path: string) => `The old file is kept as ${path}`,
    space: " ",
  },
  {
    archive: "棋谱库曾损坏。",
    backup: "这份备份有损坏。",
    games: (saved, lost) => `已救回 ${saved} 局，${lost ? `丢失 ${lost} 局` : "没有丢失"}。`,
    gamesUncounted: (saved, lost) =>
      `已救回 ${saved} 局，${lost ? `至少丢失 ${lost} 局` : "其余的可能已丢失"}。`,
    profiles: (saved, lost) => `已救回 ${saved} 位用户，丢失 ${lost} 位。`,
    locked: (names) => `${names.join("、")} 的密码无法读取，请通过“忘记密码？”登录。`,
    otherLosses: "部分战绩、复盘分析或进度可能丢失。",
    keptAs: (path) => `原文件保留为 ${path}`,
    space: "",
  },
);

export function describeSalvage(salvage: Salvage): string {
  const { original, games_saved, games_lost, profiles_saved, profiles_lost, locked } = salvage;
  const t = texts();
  const sentences = [
    original ? t.archive : t.backup,
    (salvage.is_count_exact ? t.games : t.gamesUncounted)(games_saved, games_lost),
    profiles_lost > 0 && t.profiles(profiles_saved, profiles_lost),
    locked.length > 0 && t.locked(locked),
    salvage.has_other_losses && t.otherLosses,
    original && t.keptAs(original),
  ];
  return sentences.filter(Boolean).join(t.space);
}
