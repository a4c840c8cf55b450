import "./styles/tokens.css";
import "./styles/base.css";
import { isTauri } from "@tauri-apps/api/core";
import { render } from "preact";
import { HomeScreen } from "./screens/home/HomeScreen";
import { followSettings } from "./shell/appearance";
import { Shell } from "./shell/Shell";
import { connect } from "./state/app";
import { connectToServe } from "./transport/serve";
import { connectToTauri } from "./transport/tauri";

const token = new URLSearchParams(location.search).get("token") ?? "";

connect(isTauri() ? connectToTauri : (listener) => connectToServe(token, listener));
followSettings();
render(<Shell home={<HomeScreen />} />, document.body);
