import { t } from "../i18n";
import { pathOf } from "../net/api";
import type * as wire from "../net/schema";
import type { TableSession } from "../net/session";
import { useInvite } from "../net/useInvite";
import { tablePath } from "../router";
import { CopyField } from "../ui/CopyField";
import { Icon } from "../ui/Icon";

const SHARE_FLAG = "--share cloudflared";

function QrCode({ code, url }: { code: string; url: string }) {
  const path = pathOf("GET /api/tables/{code}/qr.svg", { code });
  // The query makes the browser fetch it again when the address changes.
  const picture = `${path}?${encodeURIComponent(new URL(url).host)}`;
  return <img class="qr" width="1" height="1" src={picture} alt={t("invite.qr")} />;
}

/** Tells the host who can open the link, and for how long. */
function Reach({ reach, slow }: { reach: wire.Invite["reach"]; slow: boolean }) {
  if (reach === "lasting") return null;
  if (reach === "passing" || reach === "down")
    return <p class="small-print">{t(`invite.${reach}`, { slow })}</p>;
  return (
    <details class="small-print">
      <summary>{t("invite.elsewhere")}</summary>
      <p>{t("invite.elsewhere.how")}</p>
      <code>{SHARE_FLAG}</code>
      <p>{t("invite.elsewhere.then")}</p>
    </details>
  );
}

export function Invite({ session: { table, callAsHost } }: { session: TableSession }) {
  const { code } = table;
  const invite = useInvite(code);
  return (
    <section class="panel invite">
      <QrCode code={code} url={invite.url} />
      <div class="invite-words">
        <h2>{t("invite.title")}</h2>
        <p>{t("invite.how")}</p>
        <p class="table-code">{code}</p>
      </div>
      <CopyField label={t("invite.link")} value={invite.url} />
      {invite.reach === "local" && <p class="small-print">{t("invite.local_only")}</p>}
      {callAsHost && <Reach reach={invite.reach} slow={table.slow} />}
      <p class="small-print">
        <a href={tablePath(code, "screen")} target="_blank" rel="noopener">
          <Icon name="screen" />
          {t("screen.open")}
        </a>
        {t("screen.how")}
      </p>
    </section>
  );
}

/** Shows the table's QR code, code and address on a shared screen. */
export function ScanToJoin({ code }: { code: string }) {
  const { url } = useInvite(code);
  return (
    <div class="join-sign">
      <QrCode code={code} url={url} />
      <div>
        <p>{t("screen.scan")}</p>
        <p class="table-code">{code}</p>
        <p class="join-address">{new URL(url).host}</p>
      </div>
    </div>
  );
}
