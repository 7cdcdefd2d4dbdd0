/** After the server's address has changed, gives the host a link for each person left behind. */

import { useEffect, useState } from "preact/hooks";
import { isolated, t } from "../i18n";
import type { TableCall } from "../net/api";
import type { TableSession } from "../net/session";
import type { Player } from "../net/types";
import { mayChange, useInvite } from "../net/useInvite";
import { Button, IconButton } from "../ui/Button";
import { CopyField } from "../ui/CopyField";
import { Dialog } from "../ui/Dialog";
import { useKeyedState } from "../ui/useKeyedState";

export function RejoinLinks({
  session,
  isDismissible = false,
}: {
  session: TableSession;
  isDismissible?: boolean;
}) {
  const { table, everyone, callAsHost: call } = session;
  const absent = everyone.filter((each) => each.inside && !each.connected);
  const invite = useInvite(call && absent.length > 0 ? table.code : undefined);
  const [ids, setIds] = useState<number[]>([]);
  const [isOpen, setOpen] = useState(false);
  const [isDismissed, setDismissed] = useKeyedState(invite.url, false);
  useEffect(() => {
    if (!mayChange(invite)) return;
    call?.("GET stranded").then(
      (found) => setIds(found.ids),
      () => {},
    );
  }, [invite]);

  const stranded = absent.filter((each) => ids.includes(each.id));
  if (!call || stranded.length === 0 || isDismissed) return null;
  return (
    <>
      <div class="nudge">
        <p>{t("way_back.news", { count: stranded.length })}</p>
        <Button look="primary" onClick={() => setOpen(true)}>
          {t("way_back.show")}
        </Button>
        {isDismissible && (
          <IconButton icon="close" label={t("close")} onClick={() => setDismissed(true)} />
        )}
      </div>{" "}
      {isOpen && (
        <Dialog title={t("way_back.title")} onClose={() => setOpen(false)}>
          <p>{t("way_back.about")}</p>
          {stranded.map((player) => (
            <RejoinLink key={`${player.id} ${invite.url}`} player={player} call={call} />
          ))}
        </Dialog>
      )}
    </>
  );
}

function RejoinLink({ player, call }: { player: Player; call: TableCall }) {
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    call("POST members/{member_id}/pass", { member_id: player.id }).then(
      (made) => setUrl(made.url),
      () => {},
    );
  }, []);
  const label = t("way_back.for", { name: isolated(player.name) });
  return (
    <>
      <h3>{label}</h3>
      {url && <CopyField label={label} value={url} />}
    </>
  );
}
