import { describe, expect, test } from "vitest";
import type { Messages } from "../generated/messages";
import { FALLBACK, LOCALES } from "./available";
import { loadLocale } from "./messages";
import { declareMessages, type Signatures, signaturesOf } from "./signatures";

const fluentFiles = import.meta.glob<string>("./*/*.ftl", {
  query: "?raw",
  import: "default",
  eager: true,
});
/** All the interface's code outside the locales' own folders. */
const sources = import.meta.glob<string>(
  ["/src/**/*.{ts,tsx,css}", "/index.html", "!**/*.test.ts", "!**/generated/messages.ts"],
  { query: "?raw", import: "default", eager: true },
);

const CJK = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}]/u;

/** By `file.id`, or by `file.id.attribute`. */
function signaturesIn(tag: string): Signatures {
  const entries = Object.entries(fluentFiles).flatMap(([path, source]) => {
    const [, folder, file] = path.replace(/\.ftl$/, "").split("/");
    if (folder !== tag) return [];
    return [...signaturesOf(source)].map(([id, it]) => [`${file}.${id}`, it] as const);
  });
  return new Map(entries);
}

const english = signaturesIn(FALLBACK);

/** Every message of a locale as the app formats it, with each variable given as `sample`. */
async function render(tag: string, sample: number): Promise<Map<string, string>> {
  const catalogue = await loadLocale(tag);
  const entries = [...english].map(([key, signature]) => {
    const [file, ...path] = key.split(".");
    const message = path.reduce<unknown>(
      (group, name) => Object(group)[name],
      catalogue(file as keyof Messages),
    );
    const args = Object.entries(signature).map(([name, type]) => [
      name,
      type.endsWith("[]") ? [sample, sample] : sample,
    ]);
    const call = message as (args: object) => string;
    return [key, args.length > 0 ? call(Object.fromEntries(args)) : message] as [string, string];
  });
  return new Map(entries);
}

test("the generated types are those of the English messages", async () => {
  await expect(declareMessages(english)).toMatchFileSnapshot("../generated/messages.ts");
});

describe.for(LOCALES)("$tag", ({ tag }) => {
  test("has every message, with the same variables", () => {
    const variables = (signatures: Signatures) =>
      Object.fromEntries([...signatures].map(([key, it]) => [key, Object.keys(it).sort()]));
    expect(variables(signaturesIn(tag))).toEqual(variables(english));
  });

  test.for([0, 1, 2, 12345])("formats every message, given %i", async (sample) => {
    // Fluent puts whatever it cannot resolve between braces.
    const broken = [...(await render(tag, sample))].filter(
      ([, text]) => typeof text !== "string" || /[{}\u2066-\u2069]/.test(text),
    );
    expect(broken).toEqual([]);
  });
});

test.for(LOCALES.filter(({ tag }) => tag !== FALLBACK))(
  "$tag copies no English sentence",
  async ({ tag }) => {
    const [own, original] = await Promise.all([render(tag, 2), render(FALLBACK, 2)]);
    const copied = [...own].filter(
      ([key, text]) => text === original.get(key) && /[a-z]{3} [a-z]/i.test(text),
    );
    expect(copied).toEqual([]);
  },
);

test("every message is used", () => {
  const code = Object.values(sources);
  const quoted = new Set(code.join().match(/(?<=")[a-z\d-]+(?=")/g));
  /** By the name of a Fluent file: every word of the code that reads it. */
  const words = new Map<string, Set<string>>();
  for (const source of code) {
    const files = new Set(source.match(/(?<=(?:messages|say|catalogue)\(\s*")[\w-]+/g));
    for (const file of files) {
      words.set(file, new Set([...(words.get(file) ?? []), ...(source.match(/\w+/g) ?? [])]));
    }
  }
  const unused = [...english.keys()].filter((key) => {
    const [file = "", ...path] = key.split(".");
    const named = words.get(file);
    // What is looked up by a value, such as an error by its kind, is quoted in that value's type.
    return !named || !path.every((name) => named.has(name) || quoted.has(name));
  });
  expect(unused).toEqual([]);
});

test("no file outside the locales' folders holds Chinese, Japanese or Korean", () => {
  expect(Object.keys(sources)).toContain("/index.html");
  expect(Object.keys(sources).filter((path) => CJK.test(sources[path] ?? ""))).toEqual([]);
});

test("no component has a label of its own", () => {
  const literals = Object.entries(sources).flatMap(([path, source]) =>
    path.endsWith(".tsx")
      ? (source.match(/\b(label|title|placeholder|alt)="[^"]*[a-z]{3}[^"]*"/g) ?? [])
      : [],
  );
  expect(literals).toEqual([]);
});
