import { useEffect } from "preact/hooks";
import type { Diagnostics, HostContact, MdnsState } from "../../../generated/api";
import { Notice } from "../../../kit/Notice";
import { LoadingScreen, Screen } from "../../../kit/Screen";
import { Empty, Row, Section } from "../../../kit/Section";
import { describeLanError } from "../../../locales/lan-errors";
import { messages } from "../../../locales/messages";
import { word } from "../../../locales/wording";
import { JoinByAddress } from "../nearby/joining";
import { useBrowsing, useDiagnostics } from "../network";
import { findingsOf } from "./findings";

function describeContact({ announced, heard_ms_ago, error }: HostContact): string {
  const t = messages("diagnosis");
  const state = heard_ms_ago !== null ? t.connected : error ? describeLanError(error) : t.trying;
  return `${announced ? t.announced : t.remembered} · ${state}`;
}

function describeMdns(state: MdnsState): string {
  const { mdns, mdnsWork } = messages("diagnosis");
  return word(
    {
      ...mdns,
      running: ({ browsing, announcing }) =>
        [browsing && mdnsWork.browsing, announcing && mdnsWork.announcing]
          .filter(Boolean)
          .join(" · ") || mdnsWork.neither,
    },
    state,
  );
}

/** What the system said of each failure. It is in English, so it goes to the console. */
function detailsOf({ mdns, interfaces }: Diagnostics): string {
  const errors = interfaces.map(({ mdns_error }) => mdns_error);
  return [mdns.kind === "failed" && mdns.reason, ...errors].filter(Boolean).join("\n");
}

export function DiagnosisScreen() {
  useBrowsing();
  const diagnostics = useDiagnostics();
  const details = diagnostics && detailsOf(diagnostics);
  useEffect(() => {
    if (details) console.warn(details);
  }, [details]);
  if (!diagnostics) return <LoadingScreen />;
  const { port, listen_error, mdns, interfaces, hosts } = diagnostics;
  const findings = findingsOf(diagnostics);
  const t = messages("diagnosis");
  return (
    <Screen title={t.title} layout="wide">
      <div class="stack">
        {findings.map((finding) => (
          <Notice key={finding} tone="warning">
            {finding}
          </Notice>
        ))}
        {findings.length === 0 && <Notice>{t.allWell}</Notice>}
      </div>
      <div class="columns">
        <Section title={t.cures}>
          {[t.cureSameWifi, t.cureAddress, t.cureFirewall, t.cureHotspot].map(
            ({ title, detail }) => (
              <Row key={title} title={title} detail={detail} />
            ),
          )}
          <JoinByAddress />
        </Section>
        <div class="column">
          <Section title={t.device}>
            {interfaces.map(({ name, address, mdns_error }) => (
              <Row
                key={`${name} ${address}`}
                title={address}
                detail={mdns_error ? t.noDiscoveryOn({ name }) : name}
              />
            ))}
            <Row title={t.port} detail={port ?? (listen_error ? t.cannotListen : t.notListening)} />
            <Row title={t.discovery} detail={describeMdns(mdns)} />
          </Section>
          <Section title={t.hosts}>
            {hosts.map((host) => (
              <Row key={host.address} title={host.address} detail={describeContact(host)} />
            ))}
            {hosts.length === 0 && <Empty icon="wifi">{t.noHosts}</Empty>}
          </Section>
        </div>
      </div>
    </Screen>
  );
}
