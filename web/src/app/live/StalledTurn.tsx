/** Says why a table is stuck, and offers the remedy: a bot for the absent mover, or a seat back. */

import { useEffect } from "preact/hooks";
import { isolated, t } from "../i18n";
import { isProgram, type TableSession } from "../net/session";
import { useAction } from "../net/useAction";
import { Button } from "../ui/Button";
import { useKeyedState } from "../ui/useKeyedState";

// A reload takes a moment, and is no reason to call for a bot.
const PATIENCE_MS = 1200;

interface Remedy {
  words: string;
  label: string;
  act?(): Promise<unknown> | undefined;
}

function remedyFor({ table, call, callAsHost }: TableSession): Remedy | undefined {
  const { players } = table;
  const [me, mover] = [players[table.seat ?? -1], players[table.view?.to_move ?? -1]];
  if (!mover || table.stopped) return undefined;
  if (me?.bot) {
    const act = () => call?.("DELETE players/{player_id}/stand-in", { player_id: me.id });
    return { words: t("seat.bot_plays"), label: t("seat.take_back"), act };
  }
  const isServed = mover.bot && !isProgram(mover);
  if (isServed || mover.connected || mover.awaited) return undefined;
  const words = t("seat.is_away", { name: isolated(mover.name) });
  const act =
    callAsHost &&
    (() => callAsHost("POST players/{player_id}/stand-in", { player_id: mover.id, body: {} }));
  return { words, label: t("seat.to_bot"), act };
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
