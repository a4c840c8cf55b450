import type { VNode } from "preact";
import { ArchiveScreen } from "../../features/archive/ArchiveScreen";
import { DeletedScreen } from "../../features/archive/DeletedScreen";
import { ClassScreen } from "../../features/class/ClassScreen";
import { ClassSetupScreen } from "../../features/class/ClassSetupScreen";
import { LessonScreen } from "../../features/learn/lessons/LessonScreen";
import { LessonsScreen } from "../../features/learn/lessons/LessonsScreen";
import { CrossingScreen } from "../../features/learn/puzzles/CrossingScreen";
import { PuzzleScreen } from "../../features/learn/puzzles/PuzzleScreen";
import { PuzzleSetScreen } from "../../features/learn/puzzles/PuzzleSetScreen";
import { PuzzlesScreen } from "../../features/learn/puzzles/PuzzlesScreen";
import { LocalGameScreen } from "../../features/play/local/LocalGameScreen";
import { NewGameScreen } from "../../features/play/new-game/NewGameScreen";
import { ProfilesScreen } from "../../features/profiles/ProfilesScreen";
import { ResultsScreen } from "../../features/profiles/ResultsScreen";
import { SettingsScreen } from "../../features/settings/SettingsScreen";
import { EditorScreen } from "../../features/study/editor/EditorScreen";
import { ReplayScreen } from "../../features/study/replay/ReplayScreen";
import { RetryScreen } from "../../features/study/review/RetryScreen";
import { ReviewScreen } from "../../features/study/review/ReviewScreen";
import { ChallengeScreen } from "../../features/wifi/challenge/challenges";
import { DiagnosisScreen } from "../../features/wifi/diagnosis/DiagnosisScreen";
import { NearbyScreen } from "../../features/wifi/nearby/NearbyScreen";
import { OpenRoomScreen } from "../../features/wifi/nearby/OpenRoomScreen";
import { RoomScreen } from "../../features/wifi/room/RoomScreen";
import type { Route } from "../../kit/routes";

export function screenAt(route: Route): VNode {
  switch (route.name) {
    case "settings":
      return <SettingsScreen />;
    case "profiles":
      return <ProfilesScreen />;
    case "results":
      return <ResultsScreen {...route} />;
    case "new-game":
      return <NewGameScreen {...route} />;
    case "game":
      return <LocalGameScreen />;
    case "archive":
      return <ArchiveScreen {...route} />;
    case "deleted":
      return <DeletedScreen {...route} />;
    case "replay":
      return <ReplayScreen {...route} />;
    case "review":
      return <ReviewScreen {...route} />;
    case "retry":
      return <RetryScreen {...route} />;
    case "editor":
      return <EditorScreen {...route} />;
    case "lessons":
      return <LessonsScreen />;
    case "lesson":
      return <LessonScreen {...route} />;
    case "puzzles":
      return <PuzzlesScreen />;
    case "puzzle-set":
      return <PuzzleSetScreen {...route} />;
    case "puzzle":
      return <PuzzleScreen {...route} />;
    case "crossing":
      return <CrossingScreen />;
    case "wifi":
      return <NearbyScreen />;
    case "diagnosis":
      return <DiagnosisScreen />;
    case "open-room":
      return <OpenRoomScreen />;
    case "challenge":
      return <ChallengeScreen {...route} />;
    case "room":
      return <RoomScreen />;
    case "class":
      return <ClassScreen />;
    case "class-setup":
      return <ClassSetupScreen {...route} />;
  }
}
