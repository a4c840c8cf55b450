import type { VNode } from "preact";
import { SettingsScreen } from "../../features/settings";
import { ChallengeScreen, RoomScreen } from "../../features/wifi";
import type { Route } from "../../kit/routes";
import { settings } from "../../platform/settings";

/** A guest has these screens and no others. */
export function screenAt(route: Route): VNode | undefined {
  if (route.name === "settings") return <SettingsScreen />;
  if (route.name === "challenge") return <ChallengeScreen {...route} />;
  return route.name === "room" ? <RoomScreen /> : undefined;
}

/** See `Settle`. A room opens by itself, once the host has put the guest back in it. */
export async function settle(route: Route): Promise<Route | undefined> {
  const canChallenge = route.name === "challenge" && settings.value.player_name !== "";
  return route.name === "settings" || canChallenge ? route : undefined;
}
