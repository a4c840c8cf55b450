import "./settings.css";
import { Segmented } from "../../kit/Choice";
import { attempt } from "../../kit/Toast";
import { LOCALES, matchLocale } from "../../locales/available";
import { messages } from "../../locales/messages";
import { changeSettings, settings } from "../../platform/settings";

const SYSTEM = "system";

/** A locale is stored by its shortest tag, as it always was: `zh` for `zh-Hans`. */
function choose(choice: string): void {
  const language = choice === SYSTEM ? SYSTEM : new Intl.Locale(choice).minimize().baseName;
  attempt(changeSettings({ language }));
}

export function LanguageChoice() {
  const t = messages("settings");
  const options = LOCALES.map(({ tag, name }) => ({ value: tag, label: name }));
  const byModel = LOCALES.filter((it) => it.isModelTranslated);
  const notes = byModel.map(({ name }) => t.modelTranslated({ language: name }));
  return (
    <div class="languages">
      <Segmented
        label={t.language}
        options={[{ value: SYSTEM, label: t.systemLanguage }, ...options]}
        value={matchLocale(settings.value.language) ?? SYSTEM}
        onChange={choose}
        hint={notes.join(" ") || undefined}
      />
    </div>
  );
}
