/** Profiles, their passwords and their results. */

export { saveBackup } from "./backups";
export { PasswordsForm } from "./PasswordsForm";
export { ProfileButton, ProfilesScreen } from "./ProfilesScreen";
export { ResultsScreen } from "./ResultsScreen";
export { UnlockPrompt, withPasswords } from "./unlock";
