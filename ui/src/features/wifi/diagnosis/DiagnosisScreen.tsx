import type { HostContact } from "../../../generated/api";
import { Notice } from "../../../kit/Notice";
import { LoadingScreen, Screen } from "../../../kit/Screen";
import { Empty, Row, Section } from "../../../kit/Section";
import { word } from "../../../locales/catalogue";
import { describeLanError } from "../../../locales/lan-errors";
import { JoinByAddress } from "../nearby/joining";
import { useBrowsing, useDiagnostics } from "../network";
import { findingsOf } from "./findings";
import { mdnsStates, texts } from "./texts";

function describeContact({ announced, heard_ms_ago, error }: HostContact): string {
  const t = texts();
  const state = heard_ms_ago !== null ? t.connected : error ? describeLanError(error) : t.trying;
  return `${announced ? t.announced : t.remembered} · ${state}`;
}

export function DiagnosisScreen() {
  useBrowsing();
  const diagnostics = useDiagnostics();
  if (!diagnostics) return <LoadingScreen />;
  const { port, listen_error, mdns, interfaces, hosts } = diagnostics;
  const findings = findingsOf(diagnostics);
  const t = texts();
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
          {t.cureList.map(([title, detail]) => (
            <Row key={title} title={title} detail={detail} />
          ))}
          <JoinByAddress />
        </Section>
        <div class="column">
          <Section title={t.device}>
            {interfaces.map(({ name, address, mdns_error }) => (
              <Row
                key={`${name} ${address}`}
                title={address}
                detail={mdns_error ? t.at(name, mdns_error) : name}
              />
            ))}
            <Row title={t.port} detail={port ?? listen_error ?? t.notListening} />
            <Row title={t.discovery} detail={word(mdnsStates(), mdns)} />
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
