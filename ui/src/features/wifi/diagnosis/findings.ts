import type { Diagnostics, HostContact } from "../../../generated/api";
import { describeLanError } from "../../../locales/lan-errors";
import { messages } from "../../../locales/messages";

export function outdatedHosts(hosts: HostContact[]): string[] {
  return hosts.flatMap(({ address, error }) =>
    error?.kind === "host-outdated" || error?.kind === "client-outdated"
      ? [messages("diagnosis").at({ address, problem: describeLanError(error) })]
      : [],
  );
}

/** What the state of the network says is wrong, in words. */
export function findingsOf({ interfaces, listen_error, mdns, hosts }: Diagnostics): string[] {
  const t = messages("diagnosis");
  const silent = hosts.filter(({ announced, error }) => announced && error?.kind === "unreachable");
  return [
    interfaces.length === 0 && t.noNetwork,
    listen_error && describeLanError({ kind: "cannot-listen", cause: listen_error }),
    (mdns.kind === "disabled" || mdns.kind === "failed") && t.noDiscovery,
    ...outdatedHosts(hosts),
    ...silent.map(({ address }) => t.blocked({ address })),
  ].filter((finding) => typeof finding === "string");
}
