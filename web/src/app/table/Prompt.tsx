/** The line that says what is going on, or what to do. */

import { useContext } from "preact/hooks";
import type { GameProps } from "../gameModule";
import { isolated, t } from "../i18n";
import { Avatar } from "../ui/Avatar";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import { SlotsContext } from "./slots";
import type { Playback } from "./usePlayback";

interface Props {
  game: GameProps;
  playback: Playback;
  text: string | undefined;
}

function whoseTurn({ view, players, mode, sending }: GameProps, playback: Playback): string {
  const { mover, isTurnNext } = playback;
  if (mover === null) return t("table.over");
  const player = players[mover];
  if (mover === view.seat && mode === "live" && (sending || !isTurnNext)) return t("table.moving");
  if (mover === view.seat && !player?.sharesDevice) return t("table.your_turn");
  const isWatching = view.seat === null && mode === "live";
  return t(isWatching ? "table.watching" : "table.turn", { name: isolated(player?.name ?? "") });
}

export function Prompt({ game, playback, text }: Props) {
  const { view, players, refusal, hint } = game;
  const slots = useContext(SlotsContext);
  if (playback.isRecap)
    return (
      <div class="prompt recapping">
        <Icon name="left" />
        <p role="status">{t("recap.playing", { mine: playback.isTurnNext })}</p>
        <Button onClick={playback.skip}>{t("skip")}</Button>
        {slots.clock}
      </div>
    );
  const mine = view.legal_moves.length > 0;
  const me = players[view.seat ?? -1];
  const words = refusal ?? hint?.words ?? (game.sending ? undefined : text);
  return (
    <div class={classes("prompt", { refused: refusal, hinting: hint && !refusal, mine })}>
      {mine && me?.sharesDevice && (
        <span class="prompt-for">
          <Avatar player={me} seat={view.seat ?? 0} />
          <bdi>{me.name}</bdi>
        </span>
      )}
      <p role="status" class={words === undefined ? "whose-turn" : undefined}>
        {words ?? whoseTurn(game, playback)}
      </p>
      {!mine && words === undefined && slots.whileWaiting}
      {slots.clock}
    </div>
  );
}
