import { computed, signal } from "@preact/signals";
import { settings } from "../platform/settings";

const systemLanguage = signal(navigator.language);
addEventListener("languagechange", () => {
  systemLanguage.value = navigator.language;
});

export const language = computed((): "en" | "zh" => {
  const chosen = settings.value.language;
  if (chosen !== "system") return chosen;
  return systemLanguage.value.toLowerCase().startsWith("zh") ? "zh" : "en";
});

/** For `Intl` and the `lang` attribute. */
export const locale = computed(() => (language.value === "zh" ? "zh-Hans" : "en"));

interface Catalogue<Texts> {
  (): Texts;
  /** In every language. */
  all: Texts[];
}

/**
 * One area's texts: strings, functions and groups of them. The Chinese must have the shape of the
 * English, or it does not compile. A component that calls the result follows the language.
 */
export function catalogue<Texts>(en: Texts, zh: NoInfer<Texts>): Catalogue<Texts> {
  return Object.assign(() => (language.value === "zh" ? zh : en), { all: [en, zh] });
}

type Variant = { kind: string };

/** A sentence, or a function that makes one, for each variant of a union. */
export type Wording<Union extends Variant> = {
  [V in Union as V["kind"]]: string | ((variant: V) => string);
};

export function word<Union extends Variant>(wording: Wording<Union>, variant: Union): string {
  const entries = wording as Record<string, string | ((variant: Union) => string) | undefined>;
  // A newer peer may send a variant that this version has no words for.
  const entry = entries[variant.kind] ?? variant.kind;
  return typeof entry === "string" ? entry : entry(variant);
}
