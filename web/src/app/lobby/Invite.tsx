import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import { atTable } from "../net/api";
import { tablePath } from "../router";
import { Button } from "../ui/Button";

const COPIED_MS = 2000;

async function copy(field: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // On plain HTTP there is no clipboard API, but this older way still works.
    field.focus();
    field.setSelectionRange(0, field.value.length);
    return document.execCommand("copy");
  }
}

export function Invite({ code }: { code: string }) {
  // The server knows an address that phones can reach. This page may be at localhost.
  const [invite, setInvite] = useState({
    url: location.origin + tablePath(code),
    local_only: false,
  });
  const [copied, setCopied] = useState(false);
  const field = useRef<HTMLInputElement>(null);

  useEffect(() => {
    atTable<typeof invite>(code, "GET", "invite").then(setInvite, () => {});
  }, [code]);

  async function copyLink() {
    setCopied(field.current !== null && (await copy(field.current)));
    setTimeout(() => setCopied(false), COPIED_MS);
  }

  return (
    <section class="panel invite">
      <img class="qr" src={`/api/tables/${code}/qr.svg`} alt={t("invite.qr")} />
      <div class="invite-words">
        <h2>{t("invite.title")}</h2>
        <p>{t("invite.how")}</p>
        <p class="table-code">{code}</p>
      </div>
      <div class="invite-link">
        <input ref={field} readOnly value={invite.url} aria-label={t("invite.link")} />
        <Button icon={copied ? "check" : "copy"} onClick={copyLink}>
          {t(copied ? "invite.copied" : "invite.copy")}
        </Button>
      </div>
      {invite.local_only && <p class="small-print">{t("invite.local_only")}</p>}
    </section>
  );
}
