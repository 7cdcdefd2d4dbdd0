import { useMemo } from "preact/hooks";
import { useForcedMove, useLog } from "../../app/table/hooks";
import { usePlayback } from "../../app/table/playback";
import { TableLayout } from "../../app/table/TableLayout";
import { classes } from "../../app/ui/classes";
import { DieFace } from "./art/Die";
import { PlantPicture } from "./art/Plant";
import { logLine } from "./log";
import { Overlays } from "./Overlays";
import { paletteOf } from "./palette";
import { promptFor } from "./prompt";
import { Recipes } from "./Recipes";
import { Scores } from "./Scores";
import { Seats } from "./Seats";
import { SCRIPT } from "./script";
import { Tray } from "./Tray";
import { t } from "./text";
import { useTurn } from "./useTurn";
import type { Game } from "./view";
import { World } from "./World";

const NOTHING_LEFT_MS = 350;

export function Table(live: Game) {
  const { game, event } = usePlayback(live, SCRIPT);
  const { view } = game;
  const turn = useTurn(game);
  const palette = useMemo(() => paletteOf(view.board), []);
  // Nothing gives a roll away while the die is still in the air.
  const told = event?.type === "roll" ? view.events.slice(0, -1) : view.events;
  const log = useLog(game, told, (each) => logLine(game, palette, each));
  const lastRoll = told.filter((each) => each.type === "roll").at(-1);
  const sick = view.recipes.filter(Boolean).length + view.deck_size;
  const visiting = turn.isMine && view.active !== view.seat;
  useForcedMove(game, String(view.legal_moves) === "end" ? "end" : null, NOTHING_LEFT_MS);

  const figures = (
    <>
      <span role="img" aria-label={t("sick", { count: sick })}>
        <PlantPicture health={0} />
        {sick}
      </span>
      {lastRoll && (
        <span role="img" aria-label={t("last_roll", { face: lastRoll.face })}>
          <DieFace face={lastRoll.face} />
        </span>
      )}
    </>
  );
  const board = (
    <>
      <World game={game} turn={turn} palette={palette} event={event} />
      <Overlays game={game} palette={palette} event={event} visiting={visiting} />
    </>
  );
  const controls =
    view.phase === "over" ? (
      <Scores game={game} />
    ) : (
      <>
        <Recipes game={game} palette={palette} />
        {view.seat !== null && <Tray game={game} turn={turn} palette={palette} />}
      </>
    );

  return (
    <TableLayout
      game={game}
      look={classes("gus", { visiting })}
      figures={figures}
      seats={<Seats game={game} palette={palette} />}
      board={board}
      log={log}
      prompt={promptFor(view, turn)}
      controls={controls}
    />
  );
}
