import type { RecordDate } from "../generated/api";
import { locale } from "./messages";

/** As much of a date as is known. */
export function describeDate(date: RecordDate): string {
  const [year = 0, month, day] = date.split("-").map(Number);
  const moment = new Date(0);
  moment.setFullYear(year, (month ?? 1) - 1, day ?? 1);
  return moment.toLocaleDateString(locale.value, {
    year: "numeric",
    ...(month && { month: "short" }),
    ...(day && { day: "numeric" }),
  });
}
