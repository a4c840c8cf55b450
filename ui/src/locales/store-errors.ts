import type {
  FileError,
  ForeignDraughts,
  ForeignGame,
  JsonProblem,
  ProfileError,
  RecordCause,
  RecordFault,
  RecordFlaw,
  StoreError,
  StoreFailure,
  WriteError,
} from "../generated/api";
import { catalogue, type Wording, word } from "./catalogue";
import { describeDenial } from "./denials";
import { describeSetupError } from "./setup-errors";

const failures = catalogue<Record<StoreFailure, string>>(
  {
    "not-permitted": "the system does not allow it",
    "read-only": "it can be read but not written",
    "cannot-open": "its file cannot be opened",
    io: "reading or writing failed",
    "out-of-memory": "there is not enough memory",
    internal: "something unexpected went wrong",
  },
  {
    "not-permitted": "系统不允许访问",
    "read-only": "只能读取，不能写入",
    "cannot-open": "文件打不开",
    io: "读写失败",
    "out-of-memory": "内存不足",
    internal: "发生了意外错误",
  },
);

const storeErrors = catalogue<Wording<StoreError>>(
  {
    "disk-full": "The disk is full.",
    busy: "Another program is holding the archive.",
    damaged: "The archive is damaged.",
    newer: "The archive comes from a newer Hopstone, and was left untouched.",
    failed: ({ failure }) => `The archive cannot be used: ${failures()[failure]}.`,
    "no-such-game": "That game is no longer in the archive.",
    "unreadable-game": "That game is damaged, or comes from a newer Hopstone.",
    "cannot-continue": "That game is over, or was not played here.",
    unplayable: ({ fault }) => describeFault(fault),
    "bad-backup": "That file is not a Hopstone backup, or is damaged. Nothing was changed.",
    "newer-backup": "That backup comes from a newer Hopstone. Update this one first.",
  },
  {
    "disk-full": "存储空间已满。",
    busy: "棋谱库正被其他程序占用。",
    damaged: "棋谱库已损坏。",
    newer: "棋谱库来自更新版本的棋聚，未作任何改动。",
    failed: ({ failure }) => `无法使用棋谱库：${failures()[failure]}。`,
    "no-such-game": "这局棋已不在棋谱库中。",
    "unreadable-game": "这局棋已损坏，或来自更新版本的棋聚。",
    "cannot-continue": "这局棋已经结束，或不是在本机下的。",
    unplayable: ({ fault }) => describeFault(fault),
    "bad-backup": "这不是棋聚的备份文件，或文件已损坏。数据未作改动。",
    "newer-backup": "这份备份来自更新版本的棋聚，请先更新。",
  },
);

const profileErrors = catalogue<Wording<ProfileError>>(
  {
    "empty-name": "A profile needs a name.",
    "name-taken": ({ name }) => `There is a profile called “${name}” already.`,
    "too-many": "This device has as many profiles as it can hold.",
    "no-such-profile": "That profile has been deleted.",
    "password-too-long": ({ most }) => `A password has ${most} characters at most.`,
    "wrong-password": "That is not the password.",
    "wrong-password-of": ({ name }) => `That is not ${name}’s password.`,
    "protected-game": "A password protects that game.",
    "no-admin": "This device has no administrator.",
    "admin-needs-password": "An administrator needs a password.",
    "hand-on-first":
      "The administrator’s profile and password must stay while others have passwords. Choose another administrator first.",
    "wrong-code": "That is not the recovery code.",
    throttled: ({ seconds }) =>
      `Too many wrong guesses. Try again in ${seconds > 90 ? `${Math.ceil(seconds / 60)} min` : `${seconds} s`}.`,
    locked: ({ name }) => `${name} must give their password first.`,
    store: ({ error }) => describeStoreError(error),
  },
  {
    "empty-name": "请输入名字。",
    "name-taken": ({ name }) => `已经有名为“${name}”的用户了。`,
    "too-many": "本机的用户数已达上限。",
    "no-such-profile": "这位用户已被删除。",
    "password-too-long": ({ most }) => `密码最多 ${most} 个字符。`,
    "wrong-password": "密码不对。",
    "wrong-password-of": ({ name }) => `${name} 的密码不对。`,
    "protected-game": "这局棋受密码保护。",
    "no-admin": "本机没有管理员。",
    "admin-needs-password": "管理员必须设有密码。",
    "hand-on-first": "还有其他用户设了密码，管理员不能删除自己或取消密码。请先另选一位管理员。",
    "wrong-code": "恢复码不对。",
    throttled: ({ seconds }) =>
      `输错次数太多，请 ${seconds > 90 ? `${Math.ceil(seconds / 60)} 分钟` : `${seconds} 秒`}后再试。`,
    locked: ({ name }) => `请 ${name} 先输入密码。`,
    store: ({ error }) => describeStoreError(error),
  },
);

const fileErrors = catalogue<Wording<FileError>>(
  {
    "too-large": ({ most_bytes }) => `The file is larger than ${most_bytes >> 20} MB.`,
    "too-deep": ({ most }) =>
      `The file’s brackets are nested more than ${most.toLocaleString("en")} deep.`,
    empty: "The file is empty.",
    "unknown-format":
      "No game was found. Hopstone reads PDN, FEN, SGF, PSQ, moves and its own JSON.",
  },
  {
    "too-large": ({ most_bytes }) => `文件超过 ${most_bytes >> 20} MB。`,
    "too-deep": ({ most }) => `文件中的括号嵌套超过 ${most} 层。`,
    empty: "文件是空的。",
    "unknown-format": "没有找到棋局。棋聚可读取 PDN、FEN、SGF、PSQ、着法串和自己的 JSON 格式。",
  },
);

const foreignDraughts = catalogue<Record<ForeignDraughts, string>>(
  {
    italian: "Italian",
    "american-pool": "American pool",
    spanish: "Spanish",
    russian: "Russian",
    brazilian: "Brazilian",
    canadian: "Canadian",
    portuguese: "Portuguese",
    czech: "Czech",
    turkish: "Turkish",
    thai: "Thai",
    frisian: "Frisian",
    spantsiretti: "Spantsiretti",
  },
  {
    italian: "意大利",
    "american-pool": "美式普尔",
    spanish: "西班牙",
    russian: "俄罗斯",
    brazilian: "巴西",
    canadian: "加拿大",
    portuguese: "葡萄牙",
    czech: "捷克",
    turkish: "土耳其",
    thai: "泰国",
    frisian: "弗里斯兰",
    spantsiretti: "斯潘齐雷蒂",
  },
);

const foreignGames = catalogue<Wording<ForeignGame>>(
  {
    draughts: ({ variants }) =>
      `${variants.map((it) => foreignDraughts()[it]).join(" or ")} draughts`,
    caro: "Caro",
    go: "Go",
    othello: "Othello",
    chess: "chess",
    backgammon: "backgammon",
    xiangqi: "Chinese chess",
    shogi: "shogi",
    hex: "Hex",
    named: ({ name }) => name,
    "pdn-type": ({ value }) => `GameType ${value}`,
    "sgf-type": ({ value }) => `SGF type ${value}`,
  },
  {
    draughts: ({ variants }) => `${variants.map((it) => foreignDraughts()[it]).join("或")}跳棋`,
    caro: "越南五子棋",
    go: "围棋",
    othello: "黑白棋",
    chess: "国际象棋",
    backgammon: "西洋双陆棋",
    xiangqi: "中国象棋",
    shogi: "将棋",
    hex: "六贯棋",
    named: ({ name }) => `“${name}”`,
    "pdn-type": ({ value }) => `类型为 ${value} `,
    "sgf-type": ({ value }) => `类型为 ${value} `,
  },
);

const jsonProblems = catalogue<Record<JsonProblem, string>>(
  {
    syntax: "it is not valid JSON",
    "cut-short": "it is cut short",
    field: "a field is missing, or has the wrong kind of value",
  },
  { syntax: "不是有效的 JSON", "cut-short": "内容不完整", field: "缺少字段，或字段的值不对" },
);

const flaws = catalogue<Wording<RecordFlaw>>(
  {
    "stray-brace": "the brace closes nothing; comments cannot be nested",
    "set-up-in-mid-game": "the board is set up anew in mid-game",
    "no-side-to-move": "its FEN does not say which side is to move",
    "edited-board": "stones are removed, or added after the first move",
    json: ({ problem }) => jsonProblems()[problem],
  },
  {
    "stray-brace": "多了一个右花括号，注释不能嵌套",
    "set-up-in-mid-game": "对局中途重新摆了局面",
    "no-side-to-move": "FEN 没有写明该哪一方走",
    "edited-board": "有棋子被拿走，或在第一步之后被摆上",
    json: ({ problem }) => jsonProblems()[problem],
  },
);

const delegatedCauses = {
  illegal: ({ refusal }) => describeDenial({ kind: "illegal", refusal }),
  "bad-setup": ({ error }) => describeSetupError(error),
} satisfies Partial<Wording<RecordCause>>;

const causes = catalogue<Wording<RecordCause>>(
  {
    ...delegatedCauses,
    "other-variant": ({ game }) =>
      `It is a game of ${word(foreignGames(), game)}, which Hopstone does not play.`,
    unreadable: ({ text }) => `“${text}” cannot be read.`,
    unclosed: ({ opener }) => `A “${opener}” is never closed.`,
    "out-of-turn": "It is not that side’s turn.",
    "too-long": ({ most }) => `The game has more than ${most.toLocaleString("en")} moves.`,
    malformed: ({ flaw }) => `The record is malformed: ${word(flaws(), flaw)}.`,
    "newer-version": "The record comes from a newer Hopstone.",
  },
  {
    ...delegatedCauses,
    "other-variant": ({ game }) => `这是${word(foreignGames(), game)}的棋谱，棋聚不支持这种棋。`,
    unreadable: ({ text }) => `无法识别“${text}”。`,
    unclosed: ({ opener }) => `有一个“${opener}”没有闭合。`,
    "out-of-turn": "还没轮到这一方走。",
    "too-long": ({ most }) => `这局棋超过了 ${most} 步。`,
    malformed: ({ flaw }) => `棋谱格式有误：${word(flaws(), flaw)}。`,
    "newer-version": "这份棋谱来自更新版本的棋聚。",
  },
);

const texts = catalogue(
  {
    atMove: (number: number, text: string) => `Move ${number}, “${text}”: `,
    cannotHold: (format: string) => `${format} cannot hold this game.`,
  },
  {
    atMove: (number, text) => `第 ${number} 步“${text}”：`,
    cannotHold: (format) => `${format} 格式无法保存这局棋。`,
  },
);

export function describeStoreError(error: StoreError): string {
  return word(storeErrors(), error);
}

export function describeProfileError(error: ProfileError): string {
  return word(profileErrors(), error);
}

export function describeFileError(error: FileError): string {
  return word(fileErrors(), error);
}

export function describeFault({ at, cause }: RecordFault): string {
  return (at ? texts().atMove(at.number, at.text) : "") + word(causes(), cause);
}

export function describeWriteError(error: WriteError): string {
  if (error.kind === "unplayable") return describeFault(error.fault);
  return texts().cannotHold(error.format.toUpperCase());
}
