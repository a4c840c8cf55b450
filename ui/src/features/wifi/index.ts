/** Finding others, and playing in a room. */

export { ChallengeScreen, IncomingChallenge } from "./challenge/challenges";
export { DiagnosisScreen } from "./diagnosis/DiagnosisScreen";
export { HintsSwitch, hintsChoice } from "./HintsSwitch";
export { InvitationCard } from "./InvitationCard";
export { CodePrompt, joinRoom } from "./nearby/joining";
export { Lobby } from "./nearby/Lobby";
export { NearbyScreen } from "./nearby/NearbyScreen";
export { OpenRoomScreen } from "./nearby/OpenRoomScreen";
export { browseOnDemand } from "./network";
export { Avatar, holderName, nameOf, RemoveButton } from "./people";
export { followRoom, RoomScreen } from "./room/RoomScreen";
