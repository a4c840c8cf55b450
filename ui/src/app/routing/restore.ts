import { currentAddress, keptTrail } from "../../kit/history";
import { startRouter } from "../../kit/router";
import type { Route } from "../../kit/routes";
import { addressOf } from "./format";
import { routesTo } from "./parse";

/** Far more screens than anyone opens on top of each other; the oldest are given up. */
const MAX_RESTORED = 50;

/** The route as far as it still holds; nothing if its screen is gone. */
export type Settle = (route: Route) => Promise<Route | undefined>;

/** After a reload, the screens that were open. After a link, those on the way to its address. */
function wantedRoutes(): Route[] {
  const trail = keptTrail()?.slice(-MAX_RESTORED);
  return trail?.flatMap((address) => routesTo(address).slice(-1)) ?? routesTo(currentAddress());
}

export async function restoreScreens(settle: Settle): Promise<void> {
  // A question about something that is gone is answered with an error.
  const settled = wantedRoutes().map((route) => settle(route).catch(() => undefined));
  const routes = (await Promise.all(settled)).filter((route) => route !== undefined);
  startRouter(routes, addressOf);
}
