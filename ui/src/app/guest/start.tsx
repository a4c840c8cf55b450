import { render } from "preact";
import { followRoom } from "../../features/wifi";
import { firstWords } from "../../locales/messages";
import { keepMemosInBrowser } from "../../platform/memos";
import { restoreScreens } from "../routing/restore";
import { connectAsGuest, GuestApp } from "./GuestApp";
import { settle } from "./screens";

export async function start(): Promise<void> {
  keepMemosInBrowser();
  // This reads an invitation from the fragment, before the router writes an address there.
  connectAsGuest();
  await firstWords;
  restoreScreens(settle).then(followRoom);
  render(<GuestApp />, document.body);
}
