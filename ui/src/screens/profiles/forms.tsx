import { useState } from "preact/hooks";
import { Button } from "../../components/Button";
import { Segmented } from "../../components/Choice";
import { Dialog } from "../../components/Dialog";
import { Field } from "../../components/Field";
import { toast } from "../../components/Toast";
import type { OwnerProof, Profile } from "../../generated/api";
import { call } from "../../state/app";
import { MAX_NAME_LENGTH, toName } from "../../state/names";
import { allProfiles } from "../../state/profiles";
import { CopyButton } from "../archive/CopyButton";
import { Form, Password, useNewPassword } from "./form";
import { texts } from "./texts";

/** The dialog that is open on the profiles screen. */
export type Step =
  | { kind: "register" }
  | { kind: "sign-in" | "reset" | "change" | "delete"; profile: Profile }
  | { kind: "code"; code: string };

interface Flow {
  /** Without a step, the dialog closes. */
  go(step?: Step): void;
}

type Props = Flow & { profile: Profile };

const showing = (code: string | null): Step | undefined =>
  code ? { kind: "code", code } : undefined;

export function ProfileDialog({ step, go }: Flow & { step: Step }) {
  if (step.kind === "register") return <Register go={go} />;
  if (step.kind === "code") return <Code code={step.code} go={go} />;
  const Chosen = { "sign-in": SignIn, reset: Reset, change: Change, delete: Delete }[step.kind];
  return <Chosen profile={step.profile} go={go} />;
}

function Register({ go }: Flow) {
  const t = texts();
  const [name, setName] = useState("");
  const { password, fields, objection } = useNewPassword(t.optionalPassword);
  const submit = async () =>
    go(showing(await call("profiles.register", { name: toName(name), password })));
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
    </Form>
  );
}

function SignIn({ profile, go }: Props) {
  const t = texts();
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

function Reset({ profile: { id, name, is_first }, go }: Props) {
  const t = texts();
  const helper = is_first ? undefined : allProfiles.value[0];
  const [kind, setKind] = useState<OwnerProof["kind"]>("recovery-code");
  const [secret, setSecret] = useState("");
  const { password, fields, objection } = useNewPassword(t.newPassword);
  const submit = async () => {
    go(showing(await call("profiles.setPassword", { id, proof: { kind, secret }, password })));
    await call("profiles.signIn", { id, password });
  };
  const choose = (chosen: OwnerProof["kind"]) => {
    setKind(chosen);
    setSecret("");
  };
  return (
    <Form
      title={t.resetTitle(name)}
      submitLabel={t.save}
      objection={objection}
      onSubmit={submit}
      onClose={() => go()}
    >
      {helper && (
        <Segmented<OwnerProof["kind"]>
          hideLabel
          label={t.resetWith}
          value={kind}
          options={[
            { value: "recovery-code", label: t.code },
            { value: "first-profile", label: t.helpOf(helper.name) },
          ]}
          onChange={choose}
        />
      )}
      {!helper || kind === "recovery-code" ? (
        <Field
          label={t.code}
          autoFocus
          placeholder="XXXX-XXXX-XXXX-XXXX"
          value={secret}
          onInput={setSecret}
        />
      ) : helper.has_password ? (
        <Password label={t.passwordOf(helper.name)} value={secret} onInput={setSecret} />
      ) : (
        <p class="hint">{t.firstIsOpen(helper.name)}</p>
      )}
      {fields}
    </Form>
  );
}

/** Asks for the present password, if the profile has one. */
function useOwnProof({ has_password }: Profile) {
  const [secret, setSecret] = useState("");
  const proof: OwnerProof = { kind: "password", secret };
  const label = texts().currentPassword;
  const field = has_password && (
    <Password label={label} autoFocus value={secret} onInput={setSecret} />
  );
  return { proof, field };
}

function Change({ profile, go }: Props) {
  const t = texts();
  const { proof, field } = useOwnProof(profile);
  const { password, fields, objection } = useNewPassword(t.newPassword);
  const submit = async () => {
    const code = await call("profiles.setPassword", { id: profile.id, proof, password });
    go(showing(code));
    if (!code) toast(t.passwordChanged);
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
      {profile.has_password && (
        <Button kind="quiet" onClick={() => go({ kind: "reset", profile })}>
          {t.forgot}
        </Button>
      )}
    </Form>
  );
}

function Delete({ profile, go }: Props) {
  const t = texts();
  const { proof, field } = useOwnProof(profile);
  const submit = async () => {
    await call("profiles.delete", { id: profile.id, proof });
    go();
  };
  return (
    <Form
      title={t.deleteTitle(profile.name)}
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

function Code({ code, go }: Flow & { code: string }) {
  const t = texts();
  return (
    <Dialog
      title={t.codeTitle}
      onClose={() => go()}
      actions={
        <>
          <CopyButton text={code} />
          <Button kind="primary" onClick={() => go()}>
            {t.codeKept}
          </Button>
        </>
      }
    >
      <code class="recovery-code">{code}</code>
      <p>{t.codeBody}</p>
    </Dialog>
  );
}
