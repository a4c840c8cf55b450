import { useSignal } from "@preact/signals";
import { Button } from "../../components/Button";
import { Select } from "../../components/Choice";
import { Section } from "../../components/Section";
import { attempt } from "../../components/Toast";
import type { Holder, Level, Setup } from "../../generated/api";
import { levelOptions } from "../../i18n/levels";
import { replaceScreen } from "../../shell/router";
import { call } from "../../state/app";
import { changeSettings, settings } from "../../state/settings";
import { LocalGameScreen } from "../local/LocalGameScreen";
import { choice, useDraft } from "../setup/choices";
import { SetupScreen } from "../setup/SetupScreen";
import { SeatRow } from "../shared/SeatRow";
import { texts } from "./texts";

type Sitter = "person" | Level;

/** `ai` stands for the level in the settings, so that a change there is not overruled here. */
function rememberedSeat(index: number) {
  const levels = levelOptions().map(({ value }) => value);
  return choice<Sitter | "ai">(
    `seat:${index}`,
    ["person", "ai", ...levels],
    index ? "ai" : "person",
  );
}

function rememberSitters(sitters: Sitter[]): void {
  const [level, otherLevel] = new Set(sitters.filter((sitter) => sitter !== "person"));
  const usual = otherLevel ? settings.value.ai_level : level;
  if (usual && usual !== settings.value.ai_level) attempt(changeSettings({ ai_level: usual }));
  sitters.forEach((sitter, index) => {
    rememberedSeat(index).onChange(sitter === usual ? "ai" : sitter);
  });
}

/** The device's owner is the first person; the others go by their colours. */
function toHolder(sitter: Sitter, index: number, sitters: Sitter[]): Holder {
  if (sitter !== "person") return { kind: "ai", level: sitter };
  const name = index === sitters.indexOf("person") ? settings.value.player_name : "";
  return { kind: "person", id: `local-${index + 1}`, name };
}

async function start(setup: Setup, sitters: Sitter[]): Promise<void> {
  await call("local.start", { setup, seats: sitters.map(toHolder) });
  rememberSitters(sitters);
  replaceScreen(<LocalGameScreen />);
}

export function NewGameScreen() {
  const draft = useDraft("local");
  const changed = useSignal<Record<number, Sitter>>({});
  const t = texts();
  const { shape } = draft;
  const sitters = (shape?.layout.sides ?? []).map((_, index): Sitter => {
    const sitter = changed.value[index] ?? rememberedSeat(index).value;
    return sitter === "ai" ? settings.value.ai_level : sitter;
  });
  const change = (seats: Record<number, Sitter>) => {
    changed.value = { ...changed.value, ...seats };
  };
  const [first, second] = sitters;
  return (
    <SetupScreen
      title={t.title}
      draft={draft}
      submitLabel={t.start}
      onSubmit={(setup) => start(setup, sitters)}
    >
      <Section title={t.seats}>
        {shape &&
          sitters.map((sitter, index) => (
            <SeatRow
              key={index}
              game={shape.start.game}
              seats={sitters.length}
              seat={index + 1}
              detail={index === 0 && second && t.movesFirst}
            >
              {(colour) => (
                <Select<Sitter>
                  hideLabel
                  label={colour}
                  value={sitter}
                  options={[{ value: "person", label: t.person }, ...levelOptions()]}
                  onChange={(chosen) => change({ [index]: chosen })}
                />
              )}
            </SeatRow>
          ))}
        {first && second && sitters.length === 2 && first !== second && (
          <div class="section-action">
            <Button kind="quiet" icon="turn" onClick={() => change({ 0: second, 1: first })}>
              {t.swap}
            </Button>
          </div>
        )}
      </Section>
    </SetupScreen>
  );
}
