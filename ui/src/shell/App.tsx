import { Notice } from "../components/Notice";
import { Keeper } from "../screens/archive/Keeper";
import { HomeScreen } from "../screens/home/HomeScreen";
import { connection } from "../state/app";
import { hasMemos } from "../state/memos";
import { hasAllShapes } from "../state/rules";
import { Shell } from "./Shell";
import { texts } from "./texts";

/** The whole interface: in the app's window, or in a browser on the same machine. */
export function App() {
  const state = connection.value;
  const notice = state !== "open" && state !== "connecting" && (
    <Notice tone="warning" busy={state === "lost"}>
      {texts()[state]}
    </Notice>
  );
  return (
    <>
      <Keeper />
      {/* One layout and one paint are quicker than one for each answer. */}
      <Shell home={hasAllShapes() && hasMemos() && <HomeScreen />} notice={notice} />
    </>
  );
}
