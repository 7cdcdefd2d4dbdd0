import { useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import { Button } from "./Button";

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

export function CopyField({ label, value }: { label: string; value: string }) {
  const [copied, setCopied] = useState(false);
  const field = useRef<HTMLInputElement>(null);

  async function copyLink() {
    setCopied(field.current !== null && (await copy(field.current)));
    setTimeout(() => setCopied(false), COPIED_MS);
  }

  return (
    <div class="invite-link">
      <input ref={field} readOnly value={value} aria-label={label} />
      <Button icon={copied ? "check" : "copy"} onClick={copyLink}>
        {t(copied ? "invite.copied" : "invite.copy")}
      </Button>
    </div>
  );
}
