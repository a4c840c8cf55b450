import { expect, test, vi } from "vitest";

const pairs = vi.hoisted(() => {
  vi.stubGlobal("navigator", { language: "en" });
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("matchMedia", () => ({ addEventListener() {} }));
  return [] as [unknown, unknown][];
});

vi.mock("./catalogue", async (original) => ({
  ...(await original<object>()),
  catalogue(en: unknown, zh: unknown) {
    pairs.push([en, zh]);
    return () => en;
  },
}));

const sources = import.meta.glob<string>(["../**/*.{ts,tsx}", "!**/*.test.ts"], {
  query: "?raw",
  import: "default",
  eager: true,
});
const modules = import.meta.glob(["../**/*.ts", "!**/*.test.ts"]);

/** Written alike in both languages. */
const SHARED = ["English", "中文"];
const HAN = /\p{Script=Han}/u;
const hasWords = (text: string) => /[a-z]{3}/.test(text);

/** The types miss what this finds: short lists, open records, and empty or copied strings. */
function gaps(en: unknown, zh: unknown, path = ""): string[] {
  if (typeof en === "string" && typeof zh === "string") {
    if (SHARED.includes(en)) return [];
    const isGap = !en !== !zh || HAN.test(en) || (hasWords(en) && !HAN.test(zh));
    return isGap ? [`${path}: ${en} | ${zh}`] : [];
  }
  if (en === undefined || zh === undefined) return [`${path}: in one language only`];
  if (typeof en !== "object" || typeof zh !== "object") return [];
  const [left, right] = [{ ...en }, { ...zh }] as Record<string, unknown>[];
  const keys = Object.keys({ ...left, ...right });
  return keys.flatMap((key) => gaps(left?.[key], right?.[key], `${path}.${key}`));
}

test("every text of every catalogue and tutorial is there in both languages", async () => {
  const worded = Object.keys(sources).filter((file) =>
    /[ =](catalogue[<(]|say\()/.test(sources[file] ?? ""),
  );
  expect(worded.filter((file) => !modules[file])).toEqual([]);
  for (const file of worded) await modules[file]?.();
  expect(pairs.length).toBeGreaterThan(worded.length);
  expect(pairs.flatMap(([en, zh]) => gaps(en, zh))).toEqual([]);
}, 60_000);

test("no component has a label of its own, outside the catalogues", () => {
  const literals = Object.entries(sources).flatMap(([file, source]) =>
    file.endsWith(".tsx")
      ? (source.match(/\b(label|title|placeholder|alt)="[^"]*[a-z]{3}[^"]*"/g) ?? [])
      : [],
  );
  expect(literals).toEqual([]);
});
