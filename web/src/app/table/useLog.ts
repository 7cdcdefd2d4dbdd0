import { useMemo } from "preact/hooks";
import type { GameProps } from "../gameModule";
import { language } from "../i18n";
import type { LogLine } from "./Log";

/** Builds the log of these events. Each is worded once, until a name or the language changes. */
export function useLog<E>(game: GameProps, events: E[], lines: (event: E) => LogLine[]): LogLine[] {
  const names = String(game.players.map((player) => player.name));
  // A long game has thousands of lines, and each frame of a move adds one.
  const worded = useMemo(
    () => new WeakMap<object, LogLine[]>(),
    [names, game.view.seat, language()],
  );
  function linesOf(event: E, at: number): LogLine[] {
    const known = worded.get(event as object) ?? lines(event).map((line) => ({ ...line, at }));
    worded.set(event as object, known);
    return known;
  }
  return useMemo(() => events.flatMap(linesOf), [game.view, events.length, worded]);
}
