import { useContext } from "preact/hooks";
import type { GameProps } from "../gameModule";
import { isolated, t } from "../i18n";
import { Avatar } from "../ui/Avatar";
import type { LogLine } from "./Log";
import { SlotsContext } from "./slots";

/** Beside a shared screen's board: all that must be read from across the room. */
export function SharedScreenPanel({
  game,
  latest,
}: {
  game: GameProps;
  latest: LogLine | undefined;
}) {
  const { lastSaid, side } = useContext(SlotsContext);
  const seat = game.view.to_move;
  const mover = game.players[seat ?? -1];
  return (
    <section class="table-log stage" aria-label={t("table.log")}>
      <div key={seat} class="stage-turn">
        {mover && <Avatar player={mover} seat={seat ?? 0} />}
        <h2>{mover ? t("table.turn", { name: isolated(mover.name) }) : t("table.over")}</h2>
      </div>
      {latest && (
        <div key={`move ${latest.at}`} class="stage-move">
          {latest.picture}
          <p>{latest.text}</p>
        </div>
      )}
      <div class="stage-talk">{lastSaid}</div>
      {side}
    </section>
  );
}
