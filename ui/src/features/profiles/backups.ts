import type { BackupRequest } from "../../generated/api";
import { call } from "../../platform/app";
import { texts } from "../archive/texts";

/** Answers with what to tell the user; nothing if they cancel. */
export async function saveBackup(request: BackupRequest): Promise<string | null> {
  const place = await call("archive.backUp", request);
  if (place.kind === "cancelled") return null;
  if (place.kind === "chosen") return texts().backedUp;
  // The page's own query holds the token.
  const href = `/download/${place.id}${location.search}`;
  Object.assign(document.createElement("a"), { href, download: "" }).click();
  return texts().backupDownloading;
}
