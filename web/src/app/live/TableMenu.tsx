import { useState } from "preact/hooks";
import { t } from "../i18n";
import { Invite } from "../lobby/Invite";
import { People } from "../lobby/People";
import { Settings } from "../lobby/Settings";
import type { Ask, Sitting } from "../net/sitting";
import { useAction } from "../net/useAction";
import { navigate } from "../router";
import { Button } from "../ui/Button";
import { CopyField } from "../ui/CopyField";
import { Dialog } from "../ui/Dialog";
import { Failure } from "../ui/NameField";
import { Preferences } from "../ui/Preferences";
import type { Passing } from "./useHolder";

interface Props {
  sitting: Sitting;
  passing: Passing | undefined;
  onClose(): void;
}

export function TableMenu({ sitting, passing, onClose }: Props) {
  const footer = (
    <>
      <Button icon="home" onClick={() => navigate("/")}>
        {t("go_home")}
      </Button>
      {passing && (
        <Button icon="people" onClick={passing.cover}>
          {t("share.cover")}
        </Button>
      )}
    </>
  );
  return (
    <Dialog title={t("menu.title")} class="table-menu" footer={footer} onClose={onClose}>
      <Preferences />
      <section class="panel roster">
        <h2>{t("lobby.players")}</h2>
        <People sitting={sitting} />
      </section>
      <Settings sitting={sitting} />
      <Invite code={sitting.table.code} />
      {sitting.ask && <SeatLink ask={sitting.ask} />}
    </Dialog>
  );
}

/** It is fetched only when asked for, since whoever sees it can take the seat. */
function SeatLink({ ask }: { ask: Ask }) {
  const [link, setLink] = useState<{ url: string; qr: string[] }>();
  const { busy, failure, run } = useAction();
  const dark = link?.qr.flatMap((row, y) =>
    [...row].map((bit, x) => (bit === "1" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const size = (link?.qr.length ?? 0) + 8;
  return (
    <section class="panel seat-link">
      <h2>{t("move_seat.title")}</h2>
      <p class="small-print">{t("move_seat.about")}</p>
      {link ? (
        <>
          <svg
            class="qr"
            viewBox={`-4 -4 ${size} ${size}`}
            shape-rendering="crispEdges"
            role="img"
            aria-label={t("move_seat.link")}
          >
            <path d={dark?.join("")} />
          </svg>
          <CopyField label={t("move_seat.link")} value={link.url} />
        </>
      ) : (
        <Button
          icon="eye"
          disabled={busy}
          onClick={() => run(async () => setLink(await ask("GET", "seat-link")))}
        >
          {t("move_seat.show")}
        </Button>
      )}
      <Failure text={failure} />
    </section>
  );
}
