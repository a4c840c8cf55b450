import { beforeEach, expect, test, vi } from "vitest";
import { matchLocale } from "./available";
import { describeAppError } from "./errors";
import { locale, messages, showLocale } from "./messages";

beforeEach(() => showLocale("en"));

test("a language tag finds its locale, if there is one", () => {
  const tags = ["en", "en-GB", "zh", "zh-CN", "zh-SG", "zh-Hans-HK", "tlh", "", "not a tag"];
  expect(tags.map(matchLocale)).toEqual([
    ...["en", "en", "zh-Hans", "zh-Hans", "zh-Hans", "zh-Hans"],
    ...[undefined, undefined, undefined],
  ]);
});

test("Taiwan, Hong Kong and Macao read Traditional Chinese", () => {
  const tags = ["zh-TW", "zh-tw", "zh-HK", "zh-MO", "zh-Hant", "zh-Hant-CN"];
  expect(tags.map(matchLocale)).toEqual(tags.map(() => "zh-Hant"));
});

test("of two quick choices of a locale, the later stays", async () => {
  await Promise.all([showLocale("zh-Hans"), showLocale("en")]);
  expect(locale.value).toBe("en");
});

test("a number has commas only where the message asks for them", () => {
  const { games, andMore } = messages("archive");
  expect([1, 12345].map((count) => games({ count }))).toEqual(["1 game", "12,345 games"]);
  expect(andMore({ count: 12345 })).toBe("…and 12345 more.");
});

test("a user's text stays text", () => {
  const name = '{ $name } { -numerals } <b> $& "';
  expect(messages("status").wins({ name })).toBe(`${name} wins`);
});

test("an English detail goes to the console, and not into a Chinese sentence", async () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  await showLocale("zh-Hans");
  const request = { kind: "bad-request", cause: "missing field" } as const;
  const message = { kind: "bad-message", reason: "expected value" } as const;
  expect(describeAppError(request)).toBe("无法完成。");
  expect(describeAppError({ kind: "lan", cause: message })).toBe("对方设备无法理解消息。");
  expect(warn.mock.calls).toEqual([[request], [message]]);
});
