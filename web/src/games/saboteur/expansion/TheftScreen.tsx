import { isolated, t as shell } from "../../../app/i18n";
import { LogLineView } from "../../../app/table/Log";
import { useAutoMove } from "../../../app/table/useAutoMove";
import { WaitingDialog } from "../../../app/table/WaitingDialog";
import { Avatar } from "../../../app/ui/Avatar";
import { Button } from "../../../app/ui/Button";
import { FailureMessage } from "../../../app/ui/FailureMessage";
import { useKeyedState } from "../../../app/ui/useKeyedState";
import { logLine } from "../log";
import { Nuggets } from "../screens/Nuggets";
import { t } from "../text";
import type { EventOf, Game } from "../view";

interface Props {
  game: Game;
  wages: number[];
  steals: EventOf<"steal">[];
  isDone: boolean;
  onClose(): void;
}

const NO_CHOICE_MS = 1800;

export function TheftScreen({ game, wages, steals, isDone, onClose }: Props) {
  const { view, players } = game;
  const moves = isDone ? [] : view.legal_moves;
  const [picked, setPicked] = useKeyedState<number | null>(game.ply, null);
  const nameOf = (seat: number | null) => isolated(players[seat ?? 0]?.name ?? "");
  useAutoMove(game, game.forcedMove, NO_CHOICE_MS);

  function status(): string {
    if (isDone) return t("theft.done");
    if (moves.length === 0) return t("theft.waiting", { name: nameOf(view.to_move) });
    return t(game.forcedMove ? "theft.no_choice" : "theft.choose");
  }

  const footer =
    moves.length > 0 ? (
      <Button
        key="rob"
        look="primary"
        disabled={picked === null || game.sending}
        onClick={() => game.play(`steal ${picked}`)}
      >
        {picked === null ? t("theft.pick") : t("theft.rob", { name: nameOf(picked) })}
      </Button>
    ) : (
      <Button key="continue" look="primary" disabled={!isDone} onClick={onClose}>
        {shell("continue")}
      </Button>
    );

  const news = (
    <>
      {status()}
      {steals
        .flatMap((steal) => logLine(game, steal))
        .map((line, index) => (
          <LogLineView key={index} line={line} players={players} />
        ))}
      <FailureMessage text={game.refusal} />
    </>
  );
  return (
    <WaitingDialog
      title={t("theft.title")}
      class="draft-screen"
      isWaiting={!isDone}
      status={news}
      footer={footer}
    >
      <div class="victims">
        {wages.map((wage, seat) => {
          const stole = steals.filter((steal) => steal.seat === seat).length;
          const lost = steals.filter((steal) => steal.target === seat).length;
          return (
            <button
              key={seat}
              type="button"
              class="pay-row"
              disabled={!moves.includes(`steal ${seat}`)}
              aria-pressed={seat === picked}
              onClick={() => setPicked(seat)}
            >
              <Avatar player={players[seat]} seat={seat} />
              <span class="unmasked-words">
                <bdi>{players[seat]?.name}</bdi>
                <small>{t("theft.sum", { wage, stole, lost })}</small>
              </span>
              <Nuggets count={view.scores?.[seat] ?? 0} />
            </button>
          );
        })}
      </div>
    </WaitingDialog>
  );
}
