/** A game on this device. */

export { LocalGameScreen } from "./local/LocalGameScreen";
export { NewGameScreen } from "./new-game/NewGameScreen";
