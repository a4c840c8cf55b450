import { useState } from "preact/hooks";
import type { OwnerProof, Profile, ProfilePassword } from "../../generated/api";
import { MAX_NAME_LENGTH } from "../../generated/api";
import { Button } from "../../kit/Button";
import { Select } from "../../kit/Choice";
import { Field } from "../../kit/Field";
import { toast } from "../../kit/Toast";
import { messages } from "../../locales/messages";
import { call } from "../../platform/app";
import { toName } from "../../platform/names";
import {
  administrator,
  allProfiles,
  authorities,
  protectedProfiles,
} from "../../platform/profiles";
import { Form, Password, useNewPassword } from "./form";
import { PasswordsForm } from "./PasswordsForm";
import { showCode } from "./recovery-code";
import { Reset } from "./reset";

const FORMS = {
  "sign-in": SignIn,
  reset: ResetAndSignIn,
  change: Change,
  renew: RenewCode,
  appoint: Appoint,
  delete: Delete,
};

/** The dialog that is open on the profiles screen. */
export type Step = { kind: "register" } | { kind: keyof typeof FORMS; profile: Profile };

interface Flow {
  /** Without a step, the dialog closes. */
  go(step?: Step): void;
}

type Props = Flow & { profile: Profile };

export function ProfileDialog({ step, go }: Flow & { step: Step }) {
  if (step.kind === "register") return <Register go={go} />;
  const Chosen = FORMS[step.kind];
  return <Chosen profile={step.profile} go={go} />;
}

/** Says, before a first password is set, who will be able to reset whom. */
function AdminNote({ isOldest }: { isOldest: boolean }) {
  const t = messages("profiles");
  const admin = administrator.value;
  if (admin) return <p class="hint">{t.adminCanReset({ name: admin.name })}</p>;
  const isAppointed = isOldest && protectedProfiles.value.length === 0;
  return <p class="hint">{isAppointed ? t.becomesAdmin : t.noAdminYet}</p>;
}

function Register({ go }: Flow) {
  const t = messages("profiles");
  const [name, setName] = useState("");
  const { password, fields, objection } = useNewPassword(t.optionalPassword);
  const submit = async () => {
    const code = await call("profiles.register", { name: toName(name), password });
    go();
    await showCode(code);
  };
  return (
    <Form
      title={t.register}
      submitLabel={t.create}
      objection={objection}
      onSubmit={submit}
      onClose={() => go()}
    >
      <Field label={t.name} autoFocus maxLength={MAX_NAME_LENGTH} value={name} onInput={setName} />
      {fields}
      {password && <AdminNote isOldest={allProfiles.value.length === 0} />}
    </Form>
  );
}

function SignIn({ profile, go }: Props) {
  const t = messages("profiles");
  const [password, setPassword] = useState("");
  const submit = async () => {
    await call("profiles.signIn", { id: profile.id, password });
    go();
  };
  return (
    <Form title={profile.name} submitLabel={t.signIn} onSubmit={submit} onClose={() => go()}>
      <Password label={t.password} autoFocus value={password} onInput={setPassword} />
      <Button kind="quiet" onClick={() => go({ kind: "reset", profile })}>
        {t.forgot}
      </Button>
    </Form>
  );
}

function ResetAndSignIn({ profile, go }: Props) {
  const signIn = async (password: string) => {
    await call("profiles.signIn", { id: profile.id, password });
    go();
  };
  return <Reset profile={profile} onReset={signIn} onClose={() => go()} />;
}

/** Asks for the present password, if the profile has one. */
function useOwnProof({ has_password }: Profile) {
  const [secret, setSecret] = useState("");
  const proof: OwnerProof = { kind: "password", secret };
  const label = messages("profiles").currentPassword;
  const field = has_password && (
    <Password label={label} autoFocus value={secret} onInput={setSecret} />
  );
  return { proof, field };
}

function Change({ profile, go }: Props) {
  const t = messages("profiles");
  const { proof, field } = useOwnProof(profile);
  const { password, fields, objection } = useNewPassword(t.newPassword);
  const submit = async () => {
    const code = await call("profiles.setPassword", { id: profile.id, proof, password });
    go();
    if (!code) toast(t.passwordChanged);
    await showCode(code);
  };
  const title = profile.has_password ? t.changePassword : t.setPassword;
  return (
    <Form
      title={title}
      submitLabel={t.save}
      objection={objection}
      onSubmit={submit}
      onClose={() => go()}
    >
      {field}
      {fields}
      {password && !profile.has_password && (
        <AdminNote isOldest={allProfiles.value[0]?.id === profile.id} />
      )}
      {profile.has_password && (
        <Button kind="quiet" onClick={() => go({ kind: "reset", profile })}>
          {t.forgot}
        </Button>
      )}
    </Form>
  );
}

function Delete({ profile, go }: Props) {
  const t = messages("profiles");
  const { proof, field } = useOwnProof(profile);
  const submit = async () => {
    await call("profiles.delete", { id: profile.id, proof });
    go();
  };
  return (
    <Form
      title={t.deleteTitle({ name: profile.name })}
      submitLabel={t.delete}
      danger
      onSubmit={submit}
      onClose={() => go()}
    >
      <p>{t.deleteBody}</p>
      {field}
    </Form>
  );
}

function RenewCode({ profile, go }: Props) {
  const t = messages("profiles");
  const { proof, field } = useOwnProof(profile);
  const submit = async () => {
    const code = await call("profiles.renewCode", { id: profile.id, password: proof.secret });
    go();
    await showCode(code);
  };
  return (
    <Form title={t.renewCode} submitLabel={t.renew} onSubmit={submit} onClose={() => go()}>
      <p>{t.renewBody}</p>
      {field}
    </Form>
  );
}

/** The administrator hands the right on; with none, `profile` or another takes it. */
function Appoint({ profile, go }: Props) {
  const t = messages("profiles");
  const candidates = protectedProfiles.value.filter(({ is_admin }) => !is_admin);
  const [id, setId] = useState(profile.id);
  const chosen = candidates.find((candidate) => candidate.id === id) ?? candidates[0];
  if (!chosen) return null;
  const submit = async (passwords: ProfilePassword[]) => {
    await call("profiles.appointAdmin", { id: chosen.id, passwords });
    go();
  };
  return (
    <PasswordsForm
      title={administrator.value ? t.handOn : t.chooseAdmin}
      profiles={[...new Set([...authorities.value, chosen])]}
      submitLabel={t.save}
      onSubmit={submit}
      onClose={() => go()}
    >
      <p>{administrator.value ? t.adminRights : `${t.adminRights} ${t.allMustAgree}`}</p>
      <Select
        label={t.admin}
        value={chosen.id}
        options={candidates.map(({ id, name }) => ({ value: id, label: name }))}
        onChange={setId}
      />
    </PasswordsForm>
  );
}
