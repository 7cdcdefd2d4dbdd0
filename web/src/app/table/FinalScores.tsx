import type { ComponentChildren } from "preact";
import { useContext, useState } from "preact/hooks";
import type { GameProps } from "../gameModule";
import { isolated, listOf, t } from "../i18n";
import { Avatar } from "../ui/Avatar";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { subject } from "./Log";
import { Podium } from "./Podium";
import { SlotsContext } from "./slots";
import "./scores.css";

const PODIUM_STEPS = 3;

interface Props {
  game: GameProps;
  /** What the seats are ranked by. */
  scores: number[];
  /** Whether to show the winners as having drawn. */
  isDraw?: boolean;
  /** A seat's piece, where the game has its own. */
  figure?(seat: number): ComponentChildren;
  /** How the game ended. */
  note?: ComponentChildren;
  /** A seat's result, in the game's own terms. */
  result(seat: number): ComponentChildren;
}

/** Shows the final scores in a dialog, with a button that opens it again. */
export function FinalScores(props: Props) {
  const [isOpen, setOpen] = useState(useContext(SlotsContext).ending !== undefined);
  return (
    <>
      <Button look="primary" icon="crown" onClick={() => setOpen(true)}>
        {t("scores.title")}
      </Button>
      {isOpen && <ScoresDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function verdict({ game: { view, players }, isDraw }: Props): string {
  const names = listOf(view.winners.map((seat) => isolated(players[seat]?.name ?? "")));
  const me = view.winners.some((seat) => subject(seat, view.seat, players).me);
  return t(isDraw ? "scores.draw" : "scores.verdict", { count: view.winners.length, me, names });
}

function ScoresDialog(props: Props & { onClose(): void }) {
  const { game, scores, isDraw = false, note, result, onClose } = props;
  const { view, players } = game;
  const ranked = scores.map((score, seat) => ({ score, seat })).sort((a, b) => b.score - a.score);
  const best = [...new Set(ranked.map(({ score }) => score))].slice(0, PODIUM_STEPS);
  const steps = best.map((top) => scores.flatMap((score, seat) => (score === top ? [seat] : [])));
  const ending = useContext(SlotsContext).ending;
  const figure = (seat: number) => (
    <span key={seat} class="piece">
      {props.figure?.(seat) ?? <Avatar player={players[seat]} seat={seat} />}
    </span>
  );
  const hasWon = (seat: number) => !isDraw && view.winners.includes(seat);
  return (
    <Dialog
      title={t("scores.title")}
      class="scores"
      footer={ending?.footer}
      opensByItself
      onClose={onClose}
    >
      <Podium {...{ steps, players, isDraw, figure }} verdict={verdict(props)} />
      {note}
      <ol>
        {ranked.map(({ score, seat }) => (
          <li key={seat} class={hasWon(seat) ? "winner" : ""}>
            <span class="rank">
              {hasWon(seat) ? (
                <Icon name="crown" />
              ) : (
                1 + scores.filter((other) => other > score).length
              )}
            </span>
            {figure(seat)}
            <bdi>{players[seat]?.name}</bdi>
            {result(seat)}
          </li>
        ))}
      </ol>
      {ending?.body}
    </Dialog>
  );
}
