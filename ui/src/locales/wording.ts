type Variant = { kind: string };

/** A sentence, or a function that makes one, for each variant of a union. */
export type Wording<Union extends Variant> = {
  [V in Union as V["kind"]]: string | ((variant: V) => string);
};

/** A variant without words, or words that ask for a field that it lacks, does not compile. */
export function word<Union extends Variant>(
  wording: NoInfer<Wording<Union>>,
  variant: Union,
): string {
  const entries = wording as Record<string, string | ((variant: Union) => string) | undefined>;
  // A newer peer may send a variant that this version has no words for.
  const entry = entries[variant.kind] ?? variant.kind;
  return typeof entry === "string" ? entry : entry(variant);
}

/** For a failure whose detail is English, and meant for developers: it goes to the console. */
export function withoutDetail(sentence: string): (failure: Variant) => string {
  return (failure) => {
    console.warn(failure);
    return sentence;
  };
}
