import type { ComponentChildren } from "preact";
import { Fragment } from "preact";
import { useState } from "preact/hooks";
import type { Profile, ProfilePassword } from "../../generated/api";
import { Button } from "../../kit/Button";
import { messages } from "../../locales/messages";
import { Form, Password } from "./form";
import { Reset } from "./reset";

interface Props {
  title: string;
  /** Shown above the fields. */
  children?: ComponentChildren;
  /** Whose passwords are needed. */
  profiles: Profile[];
  submitLabel: string;
  danger?: boolean;
  onSubmit(passwords: ProfilePassword[]): Promise<unknown>;
  onClose(): void;
}

/** Asks for the passwords of several profiles. Each can be reset on the way. */
export function PasswordsForm({ children, profiles, onSubmit, ...form }: Props) {
  const t = messages("profiles");
  const [typed, setTyped] = useState<Record<string, string>>({});
  const [forgetful, setForgetful] = useState<Profile>();
  const type = (id: string, password: string) => setTyped((old) => ({ ...old, [id]: password }));
  if (forgetful) {
    const resume = async (password: string) => {
      type(forgetful.id, password);
      setForgetful(undefined);
    };
    return <Reset profile={forgetful} onReset={resume} onClose={() => setForgetful(undefined)} />;
  }
  const submit = () => onSubmit(profiles.map(({ id }) => ({ id, password: typed[id] ?? "" })));
  return (
    <Form {...form} onSubmit={submit}>
      {children}
      {profiles.map((profile, index) => (
        <Fragment key={profile.id}>
          <Password
            label={t.passwordOf({ name: profile.name })}
            autoFocus={index === 0}
            value={typed[profile.id] ?? ""}
            onInput={(password) => type(profile.id, password)}
          />
          <Button kind="quiet" onClick={() => setForgetful(profile)}>
            {t.forgot}
          </Button>
        </Fragment>
      ))}
    </Form>
  );
}
