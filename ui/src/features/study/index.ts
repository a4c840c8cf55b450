/** The replay, the review and the position editor. */

export { EditorScreen } from "./editor/EditorScreen";
export { ReplayScreen } from "./replay/ReplayScreen";
export { RetryScreen } from "./review/RetryScreen";
export { ReviewScreen } from "./review/ReviewScreen";
