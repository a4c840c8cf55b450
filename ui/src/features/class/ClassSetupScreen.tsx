import { useSignal } from "@preact/signals";
import type { Setup } from "../../generated/api";
import { MAX_NAME_LENGTH } from "../../generated/api";
import { Field } from "../../kit/Field";
import { closeScreen, replaceScreen } from "../../kit/router";
import type { RouteTo } from "../../kit/routes";
import { Section } from "../../kit/Section";
import { messages } from "../../locales/messages";
import { call, published } from "../../platform/app";
import { toName } from "../../platform/names";
import { SetupScreen, useDraft } from "../setup";
import { HintsSwitch, hintsChoice } from "../wifi";

/** Opens a class, or changes the game of the one that is open. */
export function ClassSetupScreen({ isChange }: RouteTo<"class-setup">) {
  const draft = useDraft("group");
  const name = useSignal(published("class").peek()?.name ?? "");
  const hints = hintsChoice("class");
  const open = async (setup: Setup) => {
    await call("lan.class", { kind: "open", name: toName(name.value), setup, hints: hints.value });
    if (isChange) closeScreen();
    else replaceScreen({ name: "class" });
  };
  const t = messages("class");
  return (
    <SetupScreen
      title={isChange ? t.change : t.host}
      draft={draft}
      submitLabel={isChange ? t.apply : t.open}
      onSubmit={open}
    >
      <Section>
        <Field
          label={t.name}
          hint={isChange ? t.changeHint : t.about}
          maxLength={MAX_NAME_LENGTH}
          value={name.value}
          onInput={(text) => {
            name.value = text;
          }}
        />
        <HintsSwitch {...hints} />
      </Section>
    </SetupScreen>
  );
}
