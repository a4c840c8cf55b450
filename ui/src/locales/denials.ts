import type { Denial, Refusal } from "../generated/api";
import { messages } from "./messages";
import { word } from "./wording";

export function describeRefusal(refusal: Refusal): string {
  const t = messages("denials");
  return word(
    {
      ...t.refusal,
      forbidden: ({ point, foul }) => t.refusal.forbidden({ point, foulText: t.foul[foul] }),
    },
    refusal,
  );
}

export function describeDenial(denial: Denial): string {
  const t = messages("denials");
  return word({ ...t.denial, illegal: ({ refusal }) => describeRefusal(refusal) }, denial);
}
