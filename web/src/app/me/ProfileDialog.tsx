import { useState } from "preact/hooks";
import { t } from "../i18n";
import { PushSwitch } from "../installed/PushSettings";
import type { Look } from "../net/schema";
import { useAction } from "../net/useAction";
import { reloadAtHome } from "../router";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { Dialog } from "../ui/Dialog";
import { FailureMessage } from "../ui/FailureMessage";
import { NameField } from "../ui/NameField";
import { useDraft } from "../ui/useDraft";
import { Devices } from "./Devices";
import { Guests } from "./Guests";
import { forgetMe, myToken } from "./identity";
import { LookPicker } from "./LookPicker";
import { PrivateLink } from "./PrivateLink";
import { keepTypedName, myProfile, PROFILE_DRAFT, saveProfile } from "./profile";

interface Props {
  first?: Look;
  onClose(): void;
}

export function ProfileDialog({ first, onClose }: Props) {
  const [saved] = useState(first ?? myProfile);
  const [profile = saved, setProfile] = useDraft<Look>(PROFILE_DRAFT);
  const [isNameless] = useState(!saved.name);
  const [isForgetting, setForgetting] = useState(false);
  const { busy, failure, run } = useAction();

  function typeName(name: string) {
    if (isNameless) keepTypedName(name);
    setProfile({ ...profile, name });
  }

  function save(event?: Event) {
    event?.preventDefault();
    run(() => saveProfile(profile).then(onClose));
  }

  const footer = (
    <>
      <Button look="primary" disabled={busy} onClick={save}>
        {t("profile.save")}
      </Button>
      <FailureMessage text={failure} />
    </>
  );
  return (
    <Dialog title={t("profile.title")} class="table-menu" footer={footer} onClose={onClose}>
      <form onSubmit={save}>
        <NameField name={profile.name} onChange={typeName} />
      </form>
      <LookPicker look={profile} onChange={setProfile} />
      <PushSwitch isWanted={false} />
      <PrivateLink token={myToken()} />
      <Devices />
      <Guests />
      <Button look="quiet" icon="discard" onClick={() => setForgetting(true)}>
        {t("forget.title")}
      </Button>
      {isForgetting && (
        <Confirm
          title={t("forget.title")}
          action={t("forget.do")}
          act={() => forgetMe().then(reloadAtHome)}
          onClose={() => setForgetting(false)}
        >
          {t("forget.about")}
        </Confirm>
      )}
    </Dialog>
  );
}
