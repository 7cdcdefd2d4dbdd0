import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { GameProps } from "../contract";
import { noteOnSeat, seatAt } from "../memory";

const RETRY_MS = 2000;

/** How many events have had their screens dismissed. A reload shows none of those again. */
export function useSeen({ code, view }: GameProps): [number, (count: number) => void] {
  const [seen, setSeen] = useState(
    view.seat === null ? view.event_count : (seatAt(code)?.seen ?? 0),
  );
  const markSeen = (count: number) => {
    noteOnSeat(code, { seen: count });
    setSeen(count);
  };
  return [seen, markSeen];
}

/** Holds the bots while the screen with this key is up. */
export function useReading({ setReading }: GameProps, key: string | null): void {
  useLayoutEffect(() => setReading(key), [key]);
  useEffect(() => () => setReading(null), []);
}

/** State that goes back to its first value whenever the key changes, with no stale render. */
export function useStateFor<T>(key: unknown, initial: T): [T, (value: T) => void] {
  const [held, setHeld] = useState({ key, value: initial });
  return [held.key === key ? held.value : initial, (value) => setHeld({ key, value })];
}

/** Makes a move that leaves nothing to decide, after a pause in which to see why. */
export function useForcedMove(game: GameProps, move: string | null, pauseMs: number): void {
  useEffect(() => {
    if (move === null || game.sending) return;
    // There may be no button for it, so a move that failed is tried again.
    const timer = setTimeout(() => game.play(move), game.refusal ? RETRY_MS : pauseMs);
    return () => clearTimeout(timer);
  }, [move, game.ply, game.sending]);
}
