/** The ways on from a forgotten password. */

import { useState } from "preact/hooks";
import type { OwnerProof, Profile } from "../../generated/api";
import { Button } from "../../kit/Button";
import { Segmented } from "../../kit/Choice";
import { Dialog } from "../../kit/Dialog";
import { Field } from "../../kit/Field";
import { Notice } from "../../kit/Notice";
import { useTask } from "../../kit/task";
import { messages } from "../../locales/messages";
import { call } from "../../platform/app";
import { administrator } from "../../platform/profiles";
import { saveBackup } from "./backups";
import { Form, Password, useNewPassword } from "./form";
import { showCode } from "./recovery-code";

interface Props {
  profile: Pick<Profile, "id" | "name">;
  /** Called once the new recovery code has been read. */
  onReset(password: string): Promise<unknown>;
  onClose(): void;
}

export function Reset({ profile: { id, name }, onReset, onClose }: Props) {
  const t = messages("profiles");
  const helper = administrator.value?.id === id ? undefined : administrator.value;
  const [kind, setKind] = useState<OwnerProof["kind"]>("recovery-code");
  const [secret, setSecret] = useState("");
  const [isAllLost, setAllLost] = useState(false);
  const { password, fields, objection } = useNewPassword(t.newPassword);
  if (isAllLost) return <AllLost helper={helper} onClose={() => setAllLost(false)} />;

  const submit = async () => {
    await showCode(await call("profiles.setPassword", { id, proof: { kind, secret }, password }));
    await onReset(password);
  };
  const choose = (chosen: OwnerProof["kind"]) => {
    setKind(chosen);
    setSecret("");
  };
  return (
    <Form
      title={t.resetTitle({ name })}
      submitLabel={t.save}
      objection={objection}
      onSubmit={submit}
      onClose={onClose}
    >
      {helper && (
        <Segmented<OwnerProof["kind"]>
          hideLabel
          label={t.resetWith}
          value={kind}
          options={[
            { value: "recovery-code", label: t.code },
            { value: "admin", label: t.helpOf({ name: helper.name }) },
          ]}
          onChange={choose}
        />
      )}
      {helper && kind === "admin" ? (
        <Password label={t.passwordOf({ name: helper.name })} value={secret} onInput={setSecret} />
      ) : (
        <Field
          label={t.code}
          autoFocus
          placeholder="XXXX-XXXX-XXXX-XXXX"
          value={secret}
          onInput={setSecret}
        />
      )}
      {fields}
      <Button kind="quiet" onClick={() => setAllLost(true)}>
        {t.codeLost}
      </Button>
    </Form>
  );
}

/** Offers the games, which are open to everyone anyway, and nothing that a password guards. */
function AllLost({ helper, onClose }: { helper: Profile | undefined; onClose(): void }) {
  const t = messages("profiles");
  const [note, setNote] = useState<{ text: string | null; isError?: boolean }>();
  const save = useTask(
    async () => setNote({ text: await saveBackup({ kind: "games-only" }) }),
    (text) => setNote({ text, isError: true }),
  );
  return (
    <Dialog
      title={t.codeLost}
      onClose={onClose}
      actions={
        <Button kind="primary" icon="backup" busy={save.isRunning} onClick={save.run}>
          {t.saveGames}
        </Button>
      }
    >
      {note?.text && <Notice tone={note.isError ? "warning" : "info"}>{note.text}</Notice>}
      <p>{helper ? t.askAdmin({ name: helper.name }) : t.nobodyResets}</p>
      <p>{t.gamesStayOpen}</p>
      <p>{t.startAfresh}</p>
    </Dialog>
  );
}
