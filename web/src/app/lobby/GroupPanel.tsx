import { useState } from "preact/hooks";
import { t } from "../i18n";
import type { SettingChanges } from "../net/schema";
import type { TableSession } from "../net/session";
import { useAction } from "../net/useAction";
import { tableHref } from "../router";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { FailureMessage } from "../ui/FailureMessage";
import { Icon } from "../ui/Icon";
import { NameField } from "../ui/NameField";
import { useDraft } from "../ui/useDraft";
import { SwitchRow } from "./OptionRows";
import { ScreenSwitches } from "./Screens";

export function GroupLink({ code, look = "plain" }: { code: string; look?: string }) {
  return (
    <a class={`button ${look}`} href={tableHref(code, "group")}>
      <Icon name="crown" />
      <span>{t("group.open")}</span>
    </a>
  );
}

/** The group's name and settings, which last from game to game. */
export function GroupPanel({ session }: { session: TableSession }) {
  const { table, callAsHost } = session;
  const [isClearing, setClearing] = useState(false);
  const hasChat = [...(table.earlier_chat?.lines ?? []), ...table.talk].some((line) => line.text);
  const [typed, setTyped, sendTyped] = useDraft<string>(`group ${table.code}`);
  const { busy, failure, run } = useAction();
  const name = typed ?? table.group_name ?? "";
  const setting = (key: "locked" | "rotate", changes: (value: boolean) => SettingChanges) => (
    <SwitchRow
      label={t(`settings.${key}`)}
      about={t(`settings.${key}.about`)}
      value={table.settings[key]}
      onChange={
        callAsHost && ((value) => run(() => callAsHost("POST settings", { body: changes(value) })))
      }
    />
  );

  function rename(event: Event) {
    event.preventDefault();
    run(() => sendTyped(() => callAsHost?.("POST group", { body: { name } })));
  }

  return (
    <section class="panel options group-panel">
      <h2>{(!callAsHost && table.group_name) || t("group.title")}</h2>
      {callAsHost && (
        <form class="code-form" onSubmit={rename}>
          <NameField name={name} label={t("group.name")} onChange={setTyped} />
          <Button disabled={busy || !typed?.trim()}>{t("profile.save")}</Button>
        </form>
      )}
      {setting("locked", (locked) => ({ locked }))}
      {setting("rotate", (rotate) => ({ rotate }))}
      <ScreenSwitches session={session} />
      <FailureMessage text={failure} />
      {table.games_played > 0 && table.status !== "lobby" && <GroupLink code={table.code} />}
      {callAsHost && hasChat && (
        <Button look="quiet" icon="discard" onClick={() => setClearing(true)}>
          {t("talk.clear")}
        </Button>
      )}
      {callAsHost && isClearing && (
        <Confirm
          title={t("talk.clear")}
          action={t("forget.do")}
          act={() => callAsHost("DELETE chat")}
          onClose={() => setClearing(false)}
        >
          {t("talk.clear.about")}
        </Confirm>
      )}
    </section>
  );
}
