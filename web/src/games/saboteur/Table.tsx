import { useEffect, useMemo, useState } from "preact/hooks";
import { t as shell } from "../../app/i18n";
import { TableLayout } from "../../app/table/TableLayout";
import { Button } from "../../app/ui/Button";
import { CardPicture } from "./art/CardPicture";
import { Board } from "./Board";
import { Hand } from "./Hand";
import { logLine } from "./log";
import { promptFor } from "./prompt";
import { Seats } from "./Seats";
import { Interludes } from "./screens/Interludes";
import { RoleScreen } from "./screens/RoleScreen";
import { Scores } from "./screens/Scores";
import { t } from "./text";
import { useTurn } from "./useTurn";
import type { Game } from "./view";

// The role covers itself again, in case the phone is put down.
const PEEK_MS = 8000;

export function Table(game: Game) {
  const { view } = game;
  const turn = useTurn(game);
  const [peeking, setPeeking] = useState(false);
  const [showsScores, setShowsScores] = useState(true);
  const log = useMemo(() => view.events.flatMap((event) => logLine(game, event)), [view]);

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
  const actions = (
    <div class="action-bar">
      <Button icon="eye" onClick={() => setPeeking(true)}>
        {t("action.role")}
      </Button>
      <Button
        icon="discard"
        disabled={!turn.isMine || turn.card === undefined}
        pressed={turn.discarding}
        onClick={turn.discard}
      >
        {t("action.discard")}
      </Button>
      <Button icon="flip" disabled={!turn.canFlip} onClick={turn.flip}>
        {t(turn.play?.tool && turn.canFlip ? "action.other_tool" : "action.flip")}
      </Button>
      <Button look="primary" icon="check" disabled={!turn.canConfirm} onClick={turn.confirm}>
        {shell("table.confirm")}
      </Button>
    </div>
  );
  const controls =
    view.phase === "over" ? (
      <Button look="primary" icon="crown" onClick={() => setShowsScores(true)}>
        {shell("scores.title")}
      </Button>
    ) : (
      view.seat !== null && (
        <>
          <Hand view={view} turn={turn} />
          {actions}
        </>
      )
    );

  return (
    <TableLayout
      game={game}
      look="saboteur"
      figures={figures}
      seats={<Seats game={game} turn={turn} />}
      board={<Board game={game} turn={turn} />}
      log={log}
      prompt={promptFor(game, turn)}
      controls={controls}
    >
      {peeking && <RoleScreen view={view} onClose={() => setPeeking(false)} />}
      <Interludes game={game}>
        {view.scores && showsScores && (
          <Scores game={game} scores={view.scores} onClose={() => setShowsScores(false)} />
        )}
      </Interludes>
    </TableLayout>
  );
}
