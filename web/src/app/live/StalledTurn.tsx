/** Says why a table is stuck, and offers the remedy: a bot for the absent mover, or a seat back. */

import { useEffect } from "preact/hooks";
import { isolated, t } from "../i18n";
import { ifAllowed } from "../lobby/memberActions";
import { isProgram, type TableSession } from "../net/session";
import { useAction } from "../net/useAction";
import { Button } from "../ui/Button";
import { useKeyedState } from "../ui/useKeyedState";

// A reload takes a moment, and is no reason to call for a bot.
const PATIENCE_MS = 1200;

interface Remedy {
  words: string;
  label: string;
  act?(): Promise<unknown>;
}

function remedyFor(session: TableSession): Remedy | undefined {
  const { players, seat, view, stopped } = session.table;
  const [me, mover] = [players[seat ?? -1], players[view?.to_move ?? -1]];
  if (!mover || stopped) return undefined;
  const takeBack = me && ifAllowed(session, "take_back", me);
  if (takeBack) return { words: t("seat.bot_plays"), label: t("seat.take_back"), act: takeBack };
  const isServersBot = mover.bot && !isProgram(mover);
  if (isServersBot || mover.connected || mover.awaited) return undefined;
  const words = t("seat.is_away", { name: isolated(mover.name) });
  return { words, label: t("seat.to_bot"), act: ifAllowed(session, "stand_in", mover) };
}

export function StalledTurn({ session }: { session: TableSession }) {
  const { busy, failure, run } = useAction();
  const remedy = remedyFor(session);
  const [isDue, setDue] = useKeyedState(remedy?.words, false);
  useEffect(() => {
    const timer = setTimeout(() => setDue(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [remedy?.words]);
  if (!remedy || !isDue) return null;
  return (
    <div key={remedy.words} class="nudge">
      <p aria-live="polite">{failure ?? remedy.words}</p>
      {remedy.act && (
        <Button look="primary" disabled={busy} onClick={() => run(() => remedy.act?.())}>
          {remedy.label}
        </Button>
      )}
    </div>
  );
}
