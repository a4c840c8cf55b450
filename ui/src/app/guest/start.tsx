import { render } from "preact";
import { followRoom } from "../../features/wifi/room/RoomScreen";
import { keepMemosInBrowser } from "../../platform/memos";
import { restoreScreens } from "../routing/restore";
import { connectAsGuest, GuestApp } from "./GuestApp";
import { settle } from "./screens";

export function start(): void {
  keepMemosInBrowser();
  // This reads an invitation from the fragment, before the router writes an address there.
  connectAsGuest();
  restoreScreens(settle).then(followRoom);
  render(<GuestApp />, document.body);
}
