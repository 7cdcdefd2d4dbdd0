/** Tells the player that it is their turn, with a chime, a vibration and the tab's title. */

import { useEffect } from "preact/hooks";
import { gameText, language, t } from "../i18n";
import type { SeatConnection } from "../net/useTable";
import { YOUR_TURN } from "../sound/sounds";
import { isAudioAllowed, playSound } from "../sound/synth";

const BUZZ_MS = 120;

export function useTurnAlert(connections: SeatConnection[]): void {
  const mine = connections.find(
    ({ state }) => state.view?.legal_moves.length && !state.players[state.seat ?? 0]?.bot,
  );
  const game = connections[0]?.state.game;

  useEffect(() => {
    if (game)
      document.title = t("tab.playing", { game: gameText(game, "title"), mine: Boolean(mine) });
    return () => {
      document.title = t("brand");
    };
  }, [game, Boolean(mine), language()]);

  useEffect(() => {
    if (!mine || !isAudioAllowed()) return;
    navigator.vibrate?.(BUZZ_MS);
    playSound(YOUR_TURN);
  }, [mine?.token]);
}
