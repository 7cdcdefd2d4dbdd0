import { isolated, t as shell } from "../../../app/i18n";
import { useAutoMove } from "../../../app/table/useAutoMove";
import { WaitingDialog } from "../../../app/table/WaitingDialog";
import { Avatar } from "../../../app/ui/Avatar";
import { Button } from "../../../app/ui/Button";
import { FailureMessage } from "../../../app/ui/FailureMessage";
import { useKeyedState } from "../../../app/ui/useKeyedState";
import { GoldCardPicture } from "../art/CardPicture";
import { t } from "../text";
import type { EventOf, Game } from "../view";

interface Props {
  game: Game;
  takers: number[];
  takes: EventOf<"take">[];
  onClose(): void;
}

const NO_CHOICE_MS = 1200;

export function DraftScreen({ game, takers, takes, onClose }: Props) {
  const { view, players } = game;
  const isDone = takes.length === takers.length;
  const offer = isDone ? [] : view.offer;
  // The best card is picked already, since few would want another.
  const [picked, setPicked] = useKeyedState(game.ply, 0);
  const take = () => game.play(`take ${offer[picked]}`);

  useAutoMove(game, game.forcedMove, NO_CHOICE_MS);

  function status(): string {
    if (offer.length > 0) return t(game.forcedMove ? "draft.no_choice" : "draft.choose");
    if (!isDone) {
      return t("draft.waiting", { name: isolated(players[takers[takes.length] ?? 0]?.name ?? "") });
    }
    const count = takes.reduce((sum, each) => sum + (each.nuggets ?? 0), 0);
    return count > 0 ? t("draft.got", { count }) : t("draft.done");
  }

  const footer =
    offer.length > 0 ? (
      <Button key="take" look="primary" disabled={game.sending} onClick={take}>
        {t("draft.take", { count: offer[picked] })}
      </Button>
    ) : (
      <Button key="continue" look="primary" disabled={!isDone} onClick={onClose}>
        {shell("continue")}
      </Button>
    );
  const mine = takes.flatMap((each) => each.nuggets ?? []);

  return (
    <WaitingDialog
      title={t("draft.title")}
      class="draft-screen"
      isWaiting={!isDone}
      status={status()}
      footer={footer}
    >
      <div class="offer">
        {offer.map((nuggets, index) => (
          <button
            type="button"
            key={`${game.ply} ${index}`}
            aria-label={t("nuggets", { count: nuggets })}
            aria-pressed={index === picked}
            onClick={() => setPicked(index)}
          >
            <GoldCardPicture nuggets={nuggets} />
          </button>
        ))}
        {offer.length === 0 &&
          (isDone ? mine : takers.slice(takes.length).map(() => undefined)).map(
            (nuggets, index) => <GoldCardPicture key={index} nuggets={nuggets} />,
          )}
      </div>
      <FailureMessage text={game.refusal} />
      <ul class="takers">
        {[...new Set(takers)].map((seat) => (
          <li key={seat} class={seat === takers[takes.length] ? "to-move" : ""}>
            <Avatar player={players[seat]} seat={seat} />
            <bdi>{players[seat]?.name}</bdi>
            {takes.map(
              (each, index) =>
                each.seat === seat && <GoldCardPicture key={index} nuggets={each.nuggets} />,
            )}
          </li>
        ))}
      </ul>
      <p class="small-print">{t("draft.about")}</p>
    </WaitingDialog>
  );
}
