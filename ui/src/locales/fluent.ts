/** Turns a Fluent file into the strings and functions that generated/messages.ts describes. */

import {
  FluentBundle,
  type FluentFunction,
  FluentNumber,
  FluentResource,
  FluentType,
  type FluentVariable,
} from "@fluent/bundle";

type Pattern = Parameters<FluentBundle["formatPattern"]>[0];
type Message = string | ((args: object) => string);

class FluentList extends FluentType<unknown[]> {
  toString(): string {
    return this.value.join();
  }
}

const functions: Record<string, FluentFunction> = {
  /** `LIST($names, separator: " and ")` */
  LIST: ([list], { separator }) =>
    list instanceof FluentList ? list.value.join(String(separator)) : (list ?? ""),
  /** `SPELL($rows, -numerals)`, where the term lists the numbers from 0 between spaces. */
  SPELL: ([number, numerals]) =>
    String(numerals).split(" ")[Number(number?.valueOf())] ?? number ?? "",
};

function toVariable(value: unknown): FluentVariable {
  // A port or a move's number has no commas. A message asks for them with `NUMBER`.
  if (typeof value === "number") return new FluentNumber(value, { useGrouping: false });
  return Array.isArray(value) ? new FluentList(value) : String(value);
}

function toMessage(bundle: FluentBundle, pattern: Pattern): Message {
  const missing: Error[] = [];
  const text = bundle.formatPattern(pattern, null, missing);
  if (missing.length === 0) return text;
  return (args) => {
    const variables = Object.entries(args).map(([name, value]) => [name, toVariable(value)]);
    // Given a list for errors, Fluent does not throw when a peer's message lacks a field.
    return bundle.formatPattern(pattern, Object.fromEntries(variables), []);
  };
}

/** A message without variables becomes a string, and one with attributes a group. */
export function compile(tag: string, source: string): Record<string, unknown> {
  // Isolation marks would end up in copied text, and no locale here runs from right to left.
  const bundle = new FluentBundle(tag, { functions, useIsolating: false });
  const resource = new FluentResource(source);
  bundle.addResource(resource);
  const entries = resource.body
    .filter(({ id }) => bundle.hasMessage(id))
    .map(({ id, value, attributes }) => {
      if (value !== null) return [id, toMessage(bundle, value)];
      const group = Object.entries(attributes).map(([name, it]) => [name, toMessage(bundle, it)]);
      return [id, Object.fromEntries(group)];
    });
  return Object.fromEntries(entries);
}
