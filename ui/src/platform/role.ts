import { isTauri } from "@tauri-apps/api/core";

/** Given by `hopstone-cli serve`. */
export const serveToken = new URLSearchParams(location.search).get("token");

/** A browser on someone else's device, which has a host's lobby and nothing more. */
export const isGuest = !isTauri() && serveToken === null;
