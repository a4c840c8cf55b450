import type { AppError } from "../../generated/api";
import { CallError } from "./transport";

/** Calls that have been sent over a socket, and wait for their answers. */
export class OpenCalls {
  private lastId = 0;
  private readonly waiting = new Map<
    number,
    { resolve(result: unknown): void; reject(error: CallError): void }
  >();

  /** `send` says whether the call went out. */
  start<T>(send: (id: number) => boolean): Promise<T> {
    return new Promise((resolve, reject) => {
      const id = ++this.lastId;
      this.waiting.set(id, { resolve, reject });
      if (!send(id)) this.fail(id, { kind: "closed" });
    });
  }

  answer(id: number, result: unknown): void {
    this.waiting.get(id)?.resolve(result);
    this.waiting.delete(id);
  }

  fail(id: number, reason: AppError): void {
    this.waiting.get(id)?.reject(new CallError(reason));
    this.waiting.delete(id);
  }

  failAll(): void {
    for (const id of this.waiting.keys()) this.fail(id, { kind: "closed" });
  }
}
