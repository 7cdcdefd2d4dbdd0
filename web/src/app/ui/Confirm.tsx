import type { ComponentChildren } from "preact";
import { t } from "../i18n";
import { useAction } from "../net/useAction";
import { Button } from "./Button";
import { Dialog } from "./Dialog";
import { FailureMessage } from "./FailureMessage";

interface Props {
  title: string;
  children: ComponentChildren;
  action: string;
  act(): Promise<unknown>;
  onClose(): void;
}

/** Asks before something that is hard to undo. */
export function Confirm({ title, children, action, act, onClose }: Props) {
  const { busy, failure, run } = useAction();
  const footer = (
    <>
      <Button onClick={onClose}>{t("cancel")}</Button>
      <Button look="primary" disabled={busy} onClick={() => run(() => act().then(onClose))}>
        {action}
      </Button>
      <FailureMessage text={failure} />
    </>
  );
  return (
    <Dialog title={title} footer={footer} onClose={onClose}>
      <p>{children}</p>
    </Dialog>
  );
}
