import type { Method, Params } from "../transport/transport";

/** One of the app's calls as the wire has it. A host knows a guest's table and seat by itself. */
export function hostCall(method: Method, params: unknown): { method: string; params: unknown } {
  switch (method) {
    case "table.act": {
      const { action } = params as Params<"table.act">;
      return { method: "lan.request", params: { kind: "act", action } };
    }
    case "table.explain":
      return { method: "lan.explain", params: (params as Params<"table.explain">).taps };
    case "table.hint":
      return { method: "lan.hint", params: (params as Params<"table.hint">).version };
    default:
      return { method, params };
  }
}
