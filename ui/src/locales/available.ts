/** The locales that there are. Each is a folder here, named by its language tag. */

export interface Locale {
  tag: string;
  /** In its own language. */
  name: string;
  isModelTranslated: boolean;
}

export const FALLBACK = "en";

const folders = import.meta.glob<Omit<Locale, "tag">>("./*/locale.json", {
  import: "default",
  eager: true,
});

export const LOCALES: readonly Locale[] = Object.entries(folders).map(([path, about]) => ({
  ...about,
  tag: path.slice("./".length, -"/locale.json".length),
}));

/** With the script that a tag implies: `zh-TW` is written in `Hant`, and plain `zh` in `Hans`. */
function parse(tag: string): Intl.Locale | undefined {
  try {
    return new Intl.Locale(tag).maximize();
  } catch {
    return undefined;
  }
}

/** The locale that serves a reader of `tag` best; nothing if none is in their language. */
export function matchLocale(tag: string): string | undefined {
  const wanted = parse(tag);
  const related = LOCALES.filter((it) => parse(it.tag)?.language === wanted?.language);
  const best =
    related.find((it) => parse(it.tag)?.baseName === wanted?.baseName) ??
    related.find((it) => parse(it.tag)?.script === wanted?.script) ??
    related[0];
  return best?.tag;
}
