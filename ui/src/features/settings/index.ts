/** The settings. */

export { SettingsButton, SettingsScreen, YouSection } from "./SettingsScreen";
