/** For the host, once the server's address has changed: a link for each person left at the old. */

import { useEffect, useState } from "preact/hooks";
import { isolated, t } from "../i18n";
import type * as wire from "../net/schema";
import { type Ask, isInside, type Sitting } from "../net/sitting";
import type { Player } from "../net/types";
import { mayChange, useInvite } from "../net/useInvite";
import { useStateFor } from "../table/hooks";
import { Button, IconButton } from "../ui/Button";
import { CopyField } from "../ui/CopyField";
import { Dialog } from "../ui/Dialog";

export function WayBack({ sitting, canWait = false }: { sitting: Sitting; canWait?: boolean }) {
  const { table, everyone, askAsHost: ask } = sitting;
  const absent = everyone.filter((each) => isInside(each) && !each.connected);
  const invite = useInvite(ask && absent.length > 0 ? table.code : undefined);
  const [ids, setIds] = useState<number[]>([]);
  const [isOpen, setOpen] = useState(false);
  const [isPutOff, setPutOff] = useStateFor(invite.url, false);
  useEffect(() => {
    if (!mayChange(invite)) return;
    ask?.<wire.Stranded>("GET", "stranded").then(
      (found) => setIds(found.ids),
      () => {},
    );
  }, [invite]);

  const stranded = absent.filter((each) => ids.includes(each.id));
  if (!ask || stranded.length === 0 || isPutOff) return null;
  return (
    <>
      <div class="nudge">
        <p>{t("way_back.news", { count: stranded.length })}</p>
        <Button look="primary" onClick={() => setOpen(true)}>
          {t("way_back.show")}
        </Button>
        {canWait && <IconButton icon="close" label={t("close")} onClick={() => setPutOff(true)} />}
      </div>{" "}
      {isOpen && (
        <Dialog title={t("way_back.title")} onClose={() => setOpen(false)}>
          <p>{t("way_back.about")}</p>
          {stranded.map((player) => (
            <Pass key={`${player.id} ${invite.url}`} player={player} ask={ask} />
          ))}
        </Dialog>
      )}
    </>
  );
}

function Pass({ player, ask }: { player: Player; ask: Ask }) {
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    ask<wire.WayBack>("POST", `members/${player.id}/pass`, {}).then(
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
