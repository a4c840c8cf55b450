import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { call } from "../../state/app";
import { CallError } from "../../transport/transport";
import { Form, Password } from "./form";
import { texts } from "./texts";

interface Request {
  id: string;
  name: string;
  resolve(isUnlocked: boolean): void;
}

const request = signal<Request>();

function lockedProfile(error: unknown) {
  if (!(error instanceof CallError) || error.reason.kind !== "profile") return undefined;
  return error.reason.cause.kind === "locked" ? error.reason.cause : undefined;
}

/** Seats profiles, asking each that is locked for its password. False if one of them cancels. */
export async function withPasswords(seat: () => Promise<unknown>): Promise<boolean> {
  try {
    await seat();
    return true;
  } catch (error) {
    const locked = lockedProfile(error);
    if (!locked) throw error;
    const isUnlocked = await new Promise<boolean>((resolve) => {
      request.value = { ...locked, resolve };
    });
    request.value = undefined;
    return isUnlocked && withPasswords(seat);
  }
}

export function UnlockPrompt() {
  return request.value ? <Prompt key={request.value.id} {...request.value} /> : null;
}

function Prompt({ id, name, resolve }: Request) {
  const t = texts();
  const [password, setPassword] = useState("");
  const submit = async () => {
    await call("profiles.unlock", { id, password });
    resolve(true);
  };
  return (
    <Form title={name} submitLabel={t.takeSeat} onSubmit={submit} onClose={() => resolve(false)}>
      <Password label={t.password} autoFocus value={password} onInput={setPassword} />
    </Form>
  );
}
