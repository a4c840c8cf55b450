/** The words of the locale on show. Each locale is fetched when it is first wanted. */

import { computed, signal } from "@preact/signals";
import type { Messages } from "../generated/messages";
import { LOCALES } from "./available";
import { compile } from "./fluent";

/** One locale's messages, by the name of their file. */
export type Catalogue = <File extends keyof Messages>(file: File) => Messages[File];

const fetchers = import.meta.glob<Record<string, string>>("./*/index.ts", { import: "default" });
const catalogues = new Map<string, Catalogue>();
const shown = signal<{ tag: string; catalogue: Catalogue }>();
let lastWanted: string | undefined;

/** A file is parsed when it is first read. */
function catalogueOf(tag: string, sources: Record<string, string>): Catalogue {
  const compiled = new Map<string, unknown>();
  return <File extends keyof Messages>(file: File) => {
    if (!compiled.has(file)) compiled.set(file, compile(tag, sources[`./${file}.ftl`] ?? ""));
    return compiled.get(file) as Messages[File];
  };
}

export async function loadLocale(tag: string): Promise<Catalogue> {
  const fetchSources = fetchers[`./${tag}/index.ts`];
  if (!fetchSources) throw new Error(`no locale "${tag}"`);
  const catalogue = catalogues.get(tag) ?? catalogueOf(tag, await fetchSources());
  catalogues.set(tag, catalogue);
  return catalogue;
}

/** Leaves out any that cannot be fetched. */
export async function loadEveryLocale(): Promise<Catalogue[]> {
  const results = await Promise.allSettled(LOCALES.map(({ tag }) => loadLocale(tag)));
  return results.flatMap((result) => (result.status === "fulfilled" ? [result.value] : []));
}

/** The locale on show stays until this one has arrived. Of two calls, the later wins. */
export async function showLocale(tag: string): Promise<void> {
  lastWanted = tag;
  const catalogue = await loadLocale(tag);
  if (tag === lastWanted && tag !== shown.peek()?.tag) shown.value = { tag, catalogue };
}

/** The tag of the locale on show, for `Intl` and the `lang` attribute; nothing at first. */
export const locale = computed(() => shown.value?.tag);

/** Resolves once a locale is on show. Until then `messages` must not be called. */
export const firstWords = new Promise<void>((resolve) => {
  locale.subscribe((tag) => tag && resolve());
});

/** The messages of one file. A component that calls this follows the language. */
export const messages: Catalogue = (file) => {
  if (!shown.value) throw new Error("no locale is on show yet");
  return shown.value.catalogue(file);
};
