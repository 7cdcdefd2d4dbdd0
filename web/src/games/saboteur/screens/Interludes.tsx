/** The screens between turns. Each stays until its player dismisses it, whatever the bots do. */

import type { ComponentChildren } from "preact";
import { useReading, useSeen } from "../../../app/table/hooks";
import { type EventOf, type Game, isTurn, lastIndex, type SaboteurView } from "../view";
import { DraftScreen } from "./DraftScreen";
import { RoleScreen } from "./RoleScreen";
import { RoundScreen } from "./RoundScreen";

type Interlude =
  | { kind: "role"; index: number }
  | { kind: "round"; index: number; reveal: EventOf<"reveal"> }
  /** Its index is that of the round's end, or -1 while the draft goes on. */
  | { kind: "draft"; index: number; reveal: EventOf<"reveal">; start: number };

function nextInterlude({ events, seat }: SaboteurView, seen: number): Interlude | undefined {
  // Whoever has taken a turn since a screen was due has no more need of it.
  const from = Math.max(seen, 1 + lastIndex(events, (each) => isTurn(each) && each.seat === seat));
  const start = lastIndex(events, (event) => event.type === "reveal");
  const reveal = events[start];
  if (reveal?.type === "reveal") {
    if (start >= from) return { kind: "round", index: start, reveal };
    const end = events.findIndex((event, index) => index > start && event.type === "round_end");
    const isUnseen = end === -1 || end >= from;
    if (reveal.takers.length > 0 && isUnseen) return { kind: "draft", index: end, reveal, start };
  }
  const deal = lastIndex(events, (event) => event.type === "deal");
  return seat !== null && deal >= from && deal > start ? { kind: "role", index: deal } : undefined;
}

/** Shows its children once no screen is due. */
export function Interludes({ game, children }: { game: Game; children: ComponentChildren }) {
  const [seen, markSeen] = useSeen(game);
  const due = nextInterlude(game.view, seen);
  useReading(game, due && due.index >= 0 ? String(due.index) : null);
  if (!due) return <>{children}</>;

  const dismiss = () => markSeen(due.index + 1);
  if (due.kind === "role") return <RoleScreen view={game.view} opensRound onClose={dismiss} />;
  if (due.kind === "round") {
    return <RoundScreen game={game} reveal={due.reveal} index={due.index} onClose={dismiss} />;
  }
  const since = game.view.events.slice(due.start, due.index >= 0 ? due.index : undefined);
  const takes = since.flatMap((event) => (event.type === "take" ? [event] : []));
  return <DraftScreen game={game} takers={due.reveal.takers} takes={takes} onClose={dismiss} />;
}
