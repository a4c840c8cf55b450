import "./styles/tokens.css";
import "./styles/base.css";
import { render } from "preact";
import { connectAsGuest, GuestApp } from "./guest/GuestApp";
import { browseOnDemand } from "./screens/lan/network";
import { followRoom } from "./screens/lan/room/RoomScreen";
import { App } from "./shell/App";
import { followSettings } from "./shell/appearance";
import { guardTaps } from "./shell/tapGuard";
import { connect } from "./state/app";
import { adoptOldMemos, keepMemosInBrowser } from "./state/memos";
import { isGuest, serveToken } from "./state/role";
import { connectToServe } from "./transport/serve";
import { connectToTauri } from "./transport/tauri";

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
