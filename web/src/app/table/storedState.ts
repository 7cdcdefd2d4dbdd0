/** State of one seat at one table that this browser keeps through a reload. */

import { useState } from "preact/hooks";
import type { GameProps } from "../gameModule";
import { storedTables, storeForTable } from "../storage";

/** How many events have had their screens dismissed. A reload shows none of those again. */
export function useDismissedEvents({
  code,
  view,
  mode,
}: GameProps): [number, (count: number) => void] {
  const seat = mode === "live" ? view.seat : null;
  const stored = () => storedTables()[code]?.screens ?? {};
  const [seen, setSeen] = useState(seat === null ? view.event_count : (stored()[seat] ?? 0));
  const markSeen = (count: number) => {
    if (seat !== null) storeForTable(code, { screens: { ...stored(), [seat]: count } });
    setSeen(count);
  };
  return [seen, markSeen];
}

/** What this seat has privately guessed at this table. A guess of null takes it back. */
export function useGuesses({ code, view: { seat } }: GameProps) {
  const stored = () => storedTables()[code]?.guesses ?? {};
  const [guesses, setGuesses] = useState(() => stored()[seat ?? -1] ?? {});
  function guess(about: string, value: string | null) {
    const { [about]: _, ...rest } = guesses;
    const next = value === null ? rest : { ...rest, [about]: value };
    if (code && seat !== null) storeForTable(code, { guesses: { ...stored(), [seat]: next } });
    setGuesses(next);
  }
  return [guesses, guess] as const;
}
