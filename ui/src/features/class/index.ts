/** A teacher's class on the Wi-Fi. */

export { ClassScreen } from "./ClassScreen";
export { ClassSetupScreen } from "./ClassSetupScreen";
