import type { Denial } from "../generated/api";

export function describeDenial(denial: Denial): string {
  return denial.kind === "illegal" ? denial.refusal.kind : denial.kind;
}
