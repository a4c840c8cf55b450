import type { AppError } from "../generated/api";
import { CallError } from "../platform/transport/transport";
import { catalogue, type Wording, word } from "./catalogue";
import { describeDenial } from "./denials";
import { describeLanError } from "./lan-errors";
import { describeSetupError, describeTableError } from "./setup-errors";
import {
  describeFileError,
  describeProfileError,
  describeStoreError,
  describeWriteError,
} from "./store-errors";

/** Errors whose cause has a catalogue of its own. */
const delegated = {
  denied: ({ cause }) => describeDenial(cause),
  setup: ({ cause }) => describeSetupError(cause),
  table: ({ cause }) => describeTableError(cause),
  lan: ({ cause }) => describeLanError(cause),
  store: ({ cause }) => describeStoreError(cause),
  profile: ({ cause }) => describeProfileError(cause),
  import: ({ cause }) => describeFileError(cause),
  export: ({ cause }) => describeWriteError(cause),
} satisfies Partial<Wording<AppError>>;

const appErrors = catalogue<Wording<AppError>>(
  {
    ...delegated,
    file: ({ cause }) => `The file could not be used: ${cause}`,
    "local-network-refused":
      "Hopstone may not use the Wi-Fi network. In the system's settings, open Apps, Hopstone, Permissions, and allow Nearby devices. Games on this device work without it.",
    "no-game": "No game is open.",
    "settings-not-saved": ({ cause }) =>
      `The settings apply for now, but could not be saved: ${cause}`,
    "bad-request": ({ cause }) => `That could not be done: ${cause}`,
    closed: "The connection is down. Try again in a moment.",
  },
  {
    ...delegated,
    file: ({ cause }) => `无法使用该文件：${cause}`,
    "local-network-refused":
      "棋聚没有使用 Wi-Fi 局域网的权限。请在系统设置的“应用 → 棋聚 → 权限”中允许“附近的设备”。本机对局不受影响。",
    "no-game": "当前没有棋局。",
    "settings-not-saved": ({ cause }) => `设置已生效，但未能保存：${cause}`,
    "bad-request": ({ cause }) => `无法完成：${cause}`,
    closed: "连接已断开，请稍后再试。",
  },
);

/** Puts whatever a call rejected with into the user's language. */
export function describeError(error: unknown): string {
  return describeAppError(
    error instanceof CallError ? error.reason : { kind: "bad-request", cause: String(error) },
  );
}

export function describeAppError(reason: AppError): string {
  return word(appErrors(), reason);
}
