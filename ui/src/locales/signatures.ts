/** What each message asks of its caller, for the tests and the generated types. Not shipped. */

import {
  type FunctionReference,
  type Pattern,
  parse,
  type SelectExpression,
  type VariableReference,
  Visitor,
} from "@fluent/syntax";

const TEXT = "string | number";
const LIST = "readonly (string | number)[]";
const FIRST_ARGUMENTS: Record<string, string> = { LIST, NUMBER: "number", SPELL: "number" };
const NUMBER_KEY = /^(zero|one|two|few|many|other|\d+)$/;

/** The TypeScript type of each variable. */
export type Signature = Record<string, string>;

/** By `id`, or by `id.attribute`. */
export type Signatures = Map<string, Signature>;

class VariableFinder extends Visitor {
  readonly found: Signature = {};

  visitVariableReference({ id }: VariableReference): void {
    this.found[id.name] ??= TEXT;
  }

  visitFunctionReference(node: FunctionReference): void {
    const [first] = node.arguments.positional;
    const type = FIRST_ARGUMENTS[node.id.name];
    if (!type) throw new Error(`no function ${node.id.name}`);
    if (first?.type === "VariableReference") this.found[first.id.name] = type;
    this.genericVisit(node);
  }

  visitSelectExpression(node: SelectExpression): void {
    const keys = node.variants.map(({ key }) => (key.type === "Identifier" ? key.name : key.value));
    if (node.selector.type === "VariableReference") {
      this.found[node.selector.id.name] = keys.every((key) => NUMBER_KEY.test(key))
        ? "number"
        : "string";
    }
    this.genericVisit(node);
  }

  /** Its variables would be hidden from the signature. */
  visitMessageReference(): void {
    throw new Error("a message may refer to a term, but not to another message");
  }
}

function signatureOf(pattern: Pattern): Signature {
  const finder = new VariableFinder();
  finder.visit(pattern);
  return finder.found;
}

/** Throws on what the parser in the app would skip in silence. */
export function signaturesOf(source: string): Signatures {
  const signatures: Signatures = new Map();
  const add = (id: string, pattern: Pattern) => {
    if (signatures.has(id)) throw new Error(`${id} is there twice`);
    signatures.set(id, signatureOf(pattern));
  };
  for (const entry of parse(source, {}).body) {
    if (entry.type === "Junk") throw new Error(`not Fluent: ${entry.content}`);
    if (entry.type !== "Message") continue;
    const { id, value, attributes } = entry;
    if (value && attributes.length > 0) throw new Error(`${id.name} has a value and attributes`);
    if (value) add(id.name, value);
    for (const attribute of attributes) add(`${id.name}.${attribute.id.name}`, attribute.value);
  }
  return signatures;
}

function typeOf(signature: Signature): string {
  const fields = Object.entries(signature).map(([name, type]) => `${name}: ${type}`);
  return fields.length > 0 ? `(args: { ${fields.join("; ")} }) => string` : "string";
}

/** Keys that begin alike, up to a dot, become one nested type. */
function declare(types: [key: string, type: string][], indent: string): string {
  const heads = new Set(types.map(([key]) => key.replace(/\..*/, "")));
  const lines = [...heads].map((head) => {
    const inner = types.flatMap(([key, type]): typeof types =>
      key.startsWith(`${head}.`) ? [[key.slice(head.length + 1), type]] : [],
    );
    const type = types.find(([key]) => key === head)?.[1] ?? declare(inner, `${indent}  `);
    return `${indent}  ${head.includes("-") ? `"${head}"` : head}: ${type};\n`;
  });
  return `{\n${lines.join("")}${indent}}`;
}

/** The text of generated/messages.ts, given signatures by `file.id`. */
export function declareMessages(signatures: Signatures): string {
  const types = declare(
    [...signatures].map(([key, it]) => [key, typeOf(it)]),
    "",
  );
  const notice = "// Generated from locales/en by `npm --prefix ui run messages`. Do not edit.";
  return `${notice}\n\nexport type Messages = ${types};\n`;
}
