import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { LookButton } from "../me/LookPicker";
import { randomLook, useDraftProfile } from "../me/profile";
import type { Look } from "../net/schema";
import { join, type TableSession, type Wish } from "../net/session";
import { useAction } from "../net/useAction";
import { Button } from "../ui/Button";
import { FailureMessage } from "../ui/FailureMessage";
import { NameField } from "../ui/NameField";
import { useDraft } from "../ui/useDraft";

interface FormProps {
  profile: Look;
  /** The name field's label, for someone other than the device's owner. */
  label?: string;
  failure: string | null;
  children: ComponentChildren;
  onChange(profile: Look): void;
  onSubmit(): void;
}

function PersonForm({ profile, label, failure, children, onChange, onSubmit }: FormProps) {
  function submit(event: Event) {
    event.preventDefault();
    onSubmit();
  }
  return (
    <form class="join" onSubmit={submit}>
      <div class="named">
        <LookButton look={profile} onChange={onChange} />
        <NameField
          name={profile.name}
          label={label}
          onChange={(name) => onChange({ ...profile, name })}
        />
      </div>
      <FailureMessage text={failure} />
      {children}
    </form>
  );
}

interface Props {
  code: string;
  /** Each way to join, with its words. The first is the usual one. */
  choices: [Wish, string][];
  onJoined?(): void;
}

export function JoinForm({ code, choices, onJoined }: Props) {
  const [profile, setProfile] = useDraftProfile();
  const { busy, failure, run } = useAction();
  const askFor = (wish: Wish = "wants_next") => run(() => join(code, profile, wish).then(onJoined));
  return (
    <PersonForm
      {...{ profile, failure }}
      onChange={setProfile}
      onSubmit={() => askFor(choices[0]?.[0])}
    >
      {choices.map(([wish, words], index) => (
        <Button
          key={wish}
          look={index === 0 ? "primary" : "plain"}
          disabled={busy || !profile.name.trim()}
          onClick={index === 0 ? undefined : () => askFor(wish)}
        >
          {words}
        </Button>
      ))}
    </PersonForm>
  );
}

/** Adds another person who plays on this device. */
export function GuestForm({ session, onJoined }: { session: TableSession; onJoined(): void }) {
  const [blank] = useState<Look>(() => ({ name: "", ...randomLook() }));
  const [profile = blank, setProfile, sendProfile] = useDraft<Look>("guest");
  const { busy, failure, run } = useAction();
  const seat = () => run(() => sendProfile(() => session.addGuest(profile)).then(onJoined));
  return (
    <PersonForm
      {...{ profile, failure }}
      label={t("share.name")}
      onChange={setProfile}
      onSubmit={seat}
    >
      <Button look="primary" disabled={busy || !profile.name.trim()}>
        {t("share.seat")}
      </Button>
    </PersonForm>
  );
}
