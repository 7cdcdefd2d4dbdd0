import { useEffect, useState } from "preact/hooks";
import { useLog } from "../../app/table/hooks";
import { TableLayout } from "../../app/table/TableLayout";
import { Actions } from "./Actions";
import { CardPicture } from "./art/CardPicture";
import { Board } from "./Board";
import { Hand } from "./Hand";
import { logLine } from "./log";
import { promptFor } from "./prompt";
import { Seats } from "./Seats";
import { RoleScreen } from "./screens/RoleScreen";
import { Scores } from "./screens/Scores";
import { useInterlude } from "./screens/useInterlude";
import { SayWhatYouSaw } from "./TableTalk";
import { t } from "./text";
import { useTurn } from "./useTurn";
import { type Game, isExpanded } from "./view";

// The role covers itself again, in case the phone is put down.
const PEEK_MS = 8000;

export function Table(game: Game) {
  const { view } = game;
  const turn = useTurn(game);
  const [peeking, setPeeking] = useState(false);
  const interlude = useInterlude(game);
  const log = useLog(game, view.events, (event) => logLine(game, event));

  useEffect(() => {
    const timer = setTimeout(() => setPeeking(false), PEEK_MS);
    return () => clearTimeout(timer);
  }, [peeking]);

  const figures = (
    <>
      <span>{t("round_of", { round: view.round, rounds: view.rounds })}</span>
      <span class="deck" role="img" aria-label={t("deck", { cards: view.deck_size })}>
        <CardPicture card="back" />
        {view.deck_size}
      </span>
    </>
  );
  const controls =
    view.phase === "over"
      ? !interlude && <Scores game={game} />
      : view.seat !== null && (
          <>
            <Hand view={view} turn={turn} />
            <Actions view={view} turn={turn} onShowRole={() => setPeeking(true)} />
          </>
        );

  return (
    <TableLayout
      game={game}
      look={isExpanded(view) ? "saboteur expanded" : "saboteur"}
      figures={figures}
      seats={<Seats game={game} turn={turn} />}
      board={
        <>
          <Board game={game} turn={turn} />
          {turn.slots.length === 0 && <SayWhatYouSaw game={game} />}
        </>
      }
      log={log}
      prompt={promptFor(game, turn)}
      controls={controls}
    >
      {peeking && <RoleScreen view={view} onClose={() => setPeeking(false)} />}
      {interlude}
    </TableLayout>
  );
}
