/** The prompts for a password that can come up on any screen. */

import { signal } from "@preact/signals";
import { Fragment, type VNode } from "preact";
import { useState } from "preact/hooks";
import type { Profile, ProfileError } from "../../generated/api";
import { Button } from "../../kit/Button";
import { Segmented } from "../../kit/Choice";
import { messages } from "../../locales/messages";
import { call } from "../../platform/app";
import { administrator } from "../../platform/profiles";
import { CallError } from "../../platform/transport/transport";
import { Form, Password } from "./form";
import { PasswordsForm } from "./PasswordsForm";
import { RecoveryCodeDialog } from "./recovery-code";
import { Reset } from "./reset";

type Resolve = (isGranted: boolean) => void;

let lastKey = 0;
const prompt = signal<{ key: number; form: VNode; resolve: Resolve }>();

/** A newer prompt cancels an older one. */
async function ask(render: (resolve: Resolve) => VNode): Promise<boolean> {
  prompt.value?.resolve(false);
  const key = ++lastKey;
  const isGranted = await new Promise<boolean>((resolve) => {
    prompt.value = { key, form: render(resolve), resolve };
  });
  if (prompt.value?.key === key) prompt.value = undefined;
  return isGranted;
}

function profileError(error: unknown): ProfileError | undefined {
  if (error instanceof CallError && error.reason.kind === "profile") return error.reason.cause;
  return undefined;
}

/**
 * Seats profiles or deletes a game, asking for each password that the app wants for it.
 * False if the user cancels.
 */
export async function withPasswords(work: () => Promise<unknown>): Promise<boolean> {
  try {
    await work();
    return true;
  } catch (error) {
    const cause = profileError(error);
    if (cause?.kind !== "locked" && cause?.kind !== "protected-game") throw error;
    // Another copy of the app may have changed who the administrator is.
    await call("profiles.refresh", null);
    const isGranted = await ask((resolve) =>
      cause.kind === "locked" ? (
        <SeatPrompt id={cause.id} name={cause.name} resolve={resolve} />
      ) : (
        <DeletePrompt game={cause.game} owners={cause.owners} resolve={resolve} />
      ),
    );
    return isGranted && withPasswords(work);
  }
}

export function UnlockPrompt() {
  return (
    <>
      {prompt.value && <Fragment key={prompt.value.key}>{prompt.value.form}</Fragment>}
      <RecoveryCodeDialog />
    </>
  );
}

function SeatPrompt({ id, name, resolve }: { id: string; name: string; resolve: Resolve }) {
  const t = messages("profiles");
  const [password, setPassword] = useState("");
  const [isForgotten, setForgotten] = useState(false);
  const unlock = async (password: string) => {
    await call("profiles.unlock", { id, password });
    resolve(true);
  };
  if (isForgotten) {
    return <Reset profile={{ id, name }} onReset={unlock} onClose={() => resolve(false)} />;
  }
  return (
    <Form
      title={name}
      submitLabel={t.takeSeat}
      onSubmit={() => unlock(password)}
      onClose={() => resolve(false)}
    >
      <Password label={t.password} autoFocus value={password} onInput={setPassword} />
      <Button kind="quiet" onClick={() => setForgotten(true)}>
        {t.forgot}
      </Button>
    </Form>
  );
}

interface DeleteProps {
  game: number;
  owners: Profile[];
  resolve: Resolve;
}

function DeletePrompt({ game, owners, resolve }: DeleteProps) {
  const t = messages("profiles");
  const admin = administrator.value;
  const isAdminOwner = owners.some(({ id }) => id === admin?.id);
  const [asAdmin, setAsAdmin] = useState(false);
  const names = owners.map(({ name }) => name);
  return (
    <PasswordsForm
      title={t.deleteGameTitle}
      profiles={admin && (asAdmin || isAdminOwner) ? [admin] : owners}
      submitLabel={t.deleteGame}
      danger
      onSubmit={async (passwords) => {
        await call("profiles.permitDeleting", { game, passwords });
        resolve(true);
      }}
      onClose={() => resolve(false)}
    >
      <p>{t.gameOf({ names })}</p>
      {admin && !isAdminOwner && (
        <Segmented
          hideLabel
          label={t.whosePassword}
          value={asAdmin}
          options={[
            { value: false, label: t.player },
            { value: true, label: t.admin },
          ]}
          onChange={setAsAdmin}
        />
      )}
    </PasswordsForm>
  );
}
