/** The screens between turns. Each stays until its player dismisses it, whatever the bots do. */

import { useEffect, useState } from "preact/hooks";
import { lastIndex } from "../../../app/lists";
import { useDismissedEvents } from "../../../app/table/storedState";
import { usePauseHold } from "../../../app/table/usePauseHold";
import { PayScreen } from "../expansion/PayScreen";
import { TheftScreen } from "../expansion/TheftScreen";
import type { Guesses } from "../talk/guesses";
import { type EventOf, type Game, isTurn } from "../view";
import { DraftScreen } from "./DraftScreen";
import { RoleScreen } from "./RoleScreen";
import { type RoundProps, RoundScreen } from "./RoundScreen";

type DueScreen =
  | { kind: "deal" | "swap"; index: number }
  | { kind: "round"; index: number; reveal: EventOf<"reveal"> }
  /** The draft or the thefts. Its index is that of the round's end, or -1 while they go on. */
  | { kind: "payout"; index: number; reveal: EventOf<"reveal">; start: number };

// Nobody taps a shared screen, so there each closes by itself.
const ROUND_ON_SCREEN_MS = 15_000;
const PAYOUT_ON_SCREEN_MS = 4000;

function nextScreen({ view, isSlow }: Game, seen: number): DueScreen | undefined {
  const { events, seat } = view;
  // Whoever has taken a turn since a screen was due has no more need of it, unless the clock took it.
  const myTurn = lastIndex(events, (each) => isTurn(each) && each.seat === seat);
  const from = isSlow ? seen : Math.max(seen, myTurn);
  const start = lastIndex(events, (event) => event.type === "reveal");
  const reveal = events[start];
  if (reveal?.type === "reveal") {
    if (start >= from) return { kind: "round", index: start, reveal };
    const end = events.findIndex((event, index) => index > start && event.type === "round_end");
    if (end === -1 || (end > start + 1 && end >= from)) {
      return { kind: "payout", index: end, reveal, start };
    }
  }
  const index = lastIndex(
    events,
    (event) => event.type === "deal" || (event.type === "swap-roles" && event.target === seat),
  );
  if (seat === null || index < from || index < start) return undefined;
  return { kind: events[index]?.type === "deal" ? "deal" : "swap", index };
}

/** Returns the screen that is due, if any, and a way to see the last round's end again. */
export function useRoundScreens(game: Game, guesses: Guesses) {
  const [seen, markSeen] = useDismissedEvents(game);
  const [isReopened, setReopened] = useState(false);
  const next = nextScreen(game, seen);
  // A lesson or a replay goes at its own pace, and stops only for the end of a round.
  const due =
    game.mode === "live" || game.mode === "screen" || next?.kind === "round" ? next : undefined;
  usePauseHold(game, "round screen", due && due.index >= 0 ? String(due.index) : null);

  useEffect(() => {
    if (game.mode !== "screen" || !due || due.index < 0) return;
    const ms = due.kind === "round" ? ROUND_ON_SCREEN_MS : PAYOUT_ON_SCREEN_MS;
    const timer = setTimeout(() => markSeen(due.index + 1), ms);
    return () => clearTimeout(timer);
  }, [due?.index]);

  const index = lastIndex(game.view.events, (event) => event.type === "reveal");
  const reveal = game.view.events[index];
  const again = isReopened && reveal?.type === "reveal" && (
    <RoundEnd
      {...{ game, reveal, index, guesses }}
      leadsOn={false}
      onClose={() => setReopened(false)}
    />
  );
  return {
    roundScreen: due ? screenFor(due, game, guesses, () => markSeen(due.index + 1)) : again,
    reopen: reveal && game.mode !== "screen" ? () => setReopened(true) : undefined,
  };
}

function RoundEnd({ reveal, ...screen }: RoundProps<EventOf<"reveal">>) {
  return "routes" in reveal ? (
    <PayScreen {...screen} reveal={reveal} />
  ) : (
    <RoundScreen {...screen} reveal={reveal} />
  );
}

function screenFor(due: DueScreen, game: Game, guesses: Guesses, onClose: () => void) {
  if (!("reveal" in due)) {
    return <RoleScreen key={due.index} game={game} occasion={due.kind} onClose={onClose} />;
  }
  const { reveal } = due;
  if (due.kind === "round") {
    const leadsOn = game.mode === "live" && game.view.events[due.index + 1]?.type !== "round_end";
    return (
      <RoundEnd
        key={due.index}
        {...{ game, reveal, guesses, leadsOn, onClose }}
        index={due.index}
      />
    );
  }
  const since = game.view.events.slice(due.start, due.index >= 0 ? due.index : undefined);
  if ("routes" in reveal) {
    const steals = since.flatMap((event) => (event.type === "steal" ? [event] : []));
    const screen = { game, steals, isDone: due.index >= 0, onClose };
    return <TheftScreen {...screen} wages={reveal.wages} />;
  }
  const takes = since.flatMap((event) => (event.type === "take" ? [event] : []));
  return <DraftScreen game={game} takers={reveal.takers} takes={takes} onClose={onClose} />;
}
