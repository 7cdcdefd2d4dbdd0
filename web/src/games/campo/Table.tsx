import { useForcedMove, useLog } from "../../app/table/hooks";
import { usePlayback } from "../../app/table/playback";
import { TableLayout } from "../../app/table/TableLayout";
import { Icon } from "../../app/ui/Icon";
import { Board } from "./Board";
import { Controls } from "./Controls";
import { logLine } from "./log";
import { noticeFor, promptFor } from "./prompt";
import { Scores } from "./Scores";
import { Seats } from "./Seats";
import { SCRIPT } from "./script";
import { t } from "./text";
import { useTurn } from "./useTurn";
import type { CampoView, Game } from "./view";

const NOTHING_LEFT_MS = 400;

/** Judged by what everyone can see, so that ending quickly says nothing of the hand. */
function canOnlyEnd(view: CampoView): boolean {
  const isEmptyHanded = view.hand.every((card) => card === "suit");
  return view.phase === "turn" && isEmptyHanded && String(view.legal_moves) === "end";
}

export function Table(live: Game) {
  const { game, event } = usePlayback(live, SCRIPT);
  const { view } = game;
  const turn = useTurn(game);
  // The log must not give a tile away before it has turned up.
  const told = event?.type === "land" && event.turned_up ? view.events.slice(0, -1) : view.events;
  const log = useLog(game, told, (each) => logLine(game, each));
  const notice = noticeFor(game);
  useForcedMove(game, canOnlyEnd(view) ? "end" : null, NOTHING_LEFT_MS);

  const figures = (
    <span>
      <Icon name="cards" />
      {t("deck", { cards: view.deck_size })}
    </span>
  );
  const board = (
    <>
      <p class={`field-notice ${notice ? "shown" : ""}`} aria-live="polite">
        {notice}
      </p>
      <Board game={game} turn={turn} event={event} />
    </>
  );
  const controls =
    view.phase === "over" ? (
      <Scores game={game} />
    ) : (
      view.seat !== null && <Controls game={game} turn={turn} />
    );

  return (
    <TableLayout
      game={game}
      look="campo"
      figures={figures}
      seats={<Seats game={game} turn={turn} />}
      board={board}
      log={log}
      prompt={promptFor(game, turn)}
      controls={controls}
    />
  );
}
