import type { ComponentChildren } from "preact";
import { useContext, useState } from "preact/hooks";
import type { GameProps } from "../contract";
import { isolated, listOf, t } from "../i18n";
import { Avatar } from "../ui/Avatar";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { FrameContext } from "./frame";
import { subject } from "./Log";
import "./scores.css";

interface Props {
  game: GameProps;
  /** What the seats are ranked by. */
  scores: number[];
  picture?: ComponentChildren;
  /** A seat's result, in the game's own terms. */
  result(seat: number): ComponentChildren;
}

/** The final scores, and the button that brings them back. For a table's controls. */
export function FinalScores(props: Props) {
  const [isOpen, setOpen] = useState(useContext(FrameContext).ending !== undefined);
  return (
    <>
      <Button look="primary" icon="crown" onClick={() => setOpen(true)}>
        {t("scores.title")}
      </Button>
      {isOpen && <ScoresDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function verdict({ view, players }: GameProps): string {
  const names = listOf(view.winners.map((seat) => isolated(players[seat]?.name ?? "")));
  const me = view.winners.some((seat) => subject(seat, view.seat, players).me);
  return t("scores.verdict", { count: view.winners.length, me, names });
}

function ScoresDialog({ game, scores, picture, result, onClose }: Props & { onClose(): void }) {
  const { view, players } = game;
  const ranked = scores.map((score, seat) => ({ score, seat })).sort((a, b) => b.score - a.score);
  const ending = useContext(FrameContext).ending;
  return (
    <Dialog title={t("scores.title")} class="scores" footer={ending?.footer} onClose={onClose}>
      {picture}
      <p class="verdict">{verdict(game)}</p>
      <ol>
        {ranked.map(({ score, seat }) => (
          <li key={seat} class={view.winners.includes(seat) ? "winner" : ""}>
            <span class="rank">
              {view.winners.includes(seat) ? (
                <Icon name="crown" />
              ) : (
                1 + scores.filter((other) => other > score).length
              )}
            </span>
            <Avatar player={players[seat]} seat={seat} />
            <bdi>{players[seat]?.name}</bdi>
            {result(seat)}
          </li>
        ))}
      </ol>
      {ending?.body}
    </Dialog>
  );
}
