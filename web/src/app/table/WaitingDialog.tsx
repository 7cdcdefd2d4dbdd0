import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { Dialog } from "../ui/Dialog";
import { SlotsContext } from "./slots";

interface Props {
  title: string;
  class: string;
  isWaiting: boolean;
  /** A status line that stays in sight while the rest scrolls. */
  status: ComponentChildren;
  footer: ComponentChildren;
  children: ComponentChildren;
}

/**
 * Covers the table while it waits for a player. So it repeats the menu, and any remedy for the
 * wait.
 */
export function WaitingDialog({ isWaiting, status, children, ...dialog }: Props) {
  const { menu, waitRemedies } = useContext(SlotsContext);
  return (
    <Dialog {...dialog} corner={waitRemedies && menu} opensByItself>
      <div class="waiting-status" role="status">
        {status}
      </div>
      {isWaiting && waitRemedies}
      {children}
    </Dialog>
  );
}
