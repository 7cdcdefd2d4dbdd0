import { t as shell } from "../../../app/i18n";
import { last } from "../../../app/lists";
import { subject } from "../../../app/table/Log";
import { classes } from "../../../app/ui/classes";
import { goalsAfter, MazePicture } from "../Maze";
import type { Guesses } from "../talk/guesses";
import { t } from "../text";
import { type Game, isTurn, type RevealEvent } from "../view";
import { Nuggets } from "./Nuggets";
import { RoundDialog, Unmasked, useUnmasking } from "./unmasking";

export interface RoundProps<Reveal> {
  game: Game;
  reveal: Reveal;
  index: number;
  guesses: Guesses;
  /** Whether a draft or thefts are shown next. */
  leadsOn: boolean;
  onClose(): void;
}

export function RoundScreen({
  game,
  reveal,
  index,
  guesses,
  leadsOn,
  onClose,
}: RoundProps<RevealEvent>) {
  const { view, players } = game;
  const { roles, wages, takers } = reveal;
  const unmasking = useUnmasking(reveal, guesses);
  const lastCard = last(view.events.slice(0, index).filter(isTurn));
  return (
    <RoundDialog
      unmasking={unmasking}
      class="round-screen"
      how={t(`round.how.${reveal.won_by}`, subject(reveal.seat, view.seat, players))}
      next={leadsOn ? t("round.to_draft") : shell("continue")}
      onClose={onClose}
    >
      <ul class="unmasked">
        {roles.map((role, seat) => {
          const [isShown, wage] = [unmasking.isShown(seat), wages[seat] ?? 0];
          const paid = unmasking.isPaid(seat) && (wage > 0 || takers.includes(seat));
          return (
            <li key={seat} class={classes(isShown ? role : "masked", { paid })}>
              <Unmasked unmasking={unmasking} seat={seat} />
              <span class="unmasked-words">
                <bdi>{players[seat]?.name}</bdi>
                <small>
                  {isShown ? t(`role.${role}`) : t("round.masked")}
                  {paid && wage > 0 && <Nuggets count={wage} gained />}
                </small>
              </span>
            </li>
          );
        })}
      </ul>
      <MazePicture
        maze={reveal.maze}
        live={reveal.live}
        goals={goalsAfter(reveal)}
        label={t("round.maze")}
        marked={lastCard?.type === "path" ? lastCard.cell : undefined}
      />
    </RoundDialog>
  );
}
