import "../kit/styles/tokens.css";
import "../kit/styles/base.css";
import { render } from "preact";
import { browseOnDemand } from "../features/wifi/network";
import { followRoom } from "../features/wifi/room/RoomScreen";
import { guardTaps } from "../kit/tapGuard";
import { connect } from "../platform/app";
import { adoptOldMemos, keepMemosInBrowser } from "../platform/memos";
import { isGuest, serveToken } from "../platform/role";
import { connectToServe } from "../platform/transport/serve";
import { connectToTauri } from "../platform/transport/tauri";
import { App } from "./App";
import { followSettings } from "./appearance";
import { connectAsGuest, GuestApp } from "./guest/GuestApp";

if (isGuest) {
  keepMemosInBrowser();
  connectAsGuest();
} else {
  connect((listener) =>
    serveToken === null ? connectToTauri(listener) : connectToServe(serveToken, listener),
  );
  adoptOldMemos();
  browseOnDemand();
}
guardTaps();
followSettings();
followRoom();
render(isGuest ? <GuestApp /> : <App />, document.body);
