import { isolated } from "../../../app/i18n";
import { Button } from "../../../app/ui/Button";
import { useKeyedState } from "../../../app/ui/useKeyedState";
import { goalName } from "../cards";
import { t } from "../text";
import type { Turn } from "../useTurn";
import { type Game, myLastTurn } from "../view";
import { GoalWords } from "./GoalDialog";

/** After a map or an inspection, asks the player what they want to tell the table. */
export function useClaimPrompt(game: Game, turn: Turn, onOpen: (seat: number) => void) {
  const { view, players, talk } = game;
  const look = myLastTurn(view);
  const index = look ? view.events.lastIndexOf(look) : -1;
  const [isOver, setOver] = useKeyedState(index, false);
  const isDue = game.claim && !isOver && !turn.isMine && view.phase === "dig";
  if (!isDue || (look?.type !== "map" && look?.type !== "inspect")) return undefined;
  const subject = look.type === "map" ? `goal ${look.cell}` : `player ${look.target}`;
  const hasSpoken = talk.some(
    (it) => it.seat === view.seat && it.subject === subject && it.at > index,
  );
  if (hasSpoken || (look.type === "map" && look.cell in view.maze)) return undefined;

  const question =
    look.type === "map"
      ? t("say.goal", { goal: goalName(look.cell) })
      : t("say.inspected", {
          name: isolated(players[look.target]?.name ?? ""),
          role: t(`role.${look.saw ?? "miner"}`),
        });
  const buttons = (
    <div class="action-bar say-it" role="group" aria-label={question}>
      {look.type === "map" ? (
        <GoalWords game={game} cell={look.cell} onClose={() => {}} />
      ) : (
        <Button icon="talk" onClick={() => onOpen(look.target)}>
          {t("say.tell")}
        </Button>
      )}
      <Button icon="close" onClick={() => setOver(true)}>
        {t("say.nothing")}
      </Button>
    </div>
  );
  return { question, buttons };
}
