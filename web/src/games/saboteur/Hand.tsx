import { CardPicture } from "./art/CardPicture";
import { kindOf } from "./cards";
import { playsOf } from "./moves";
import { cardName, t } from "./text";
import type { Turn } from "./useTurn";
import type { SaboteurView } from "./view";

export function Hand({ view, turn }: { view: SaboteurView; turn: Turn }) {
  return (
    <div class="hand" role="group" aria-label={t("hand")}>
      {view.hand.map((card, slot) => {
        const isPicked = slot === turn.slot;
        const isIdle = turn.isMine && playsOf(card, view.legal_moves).length === 0;
        const isTurned = isPicked && kindOf(card) === "path" && (turn.play?.card ?? card) !== card;
        const copy = view.hand.slice(0, slot).filter((other) => other === card).length;
        const states = { idle: isIdle, turned: isTurned, discarding: isPicked && turn.discarding };
        const classes = Object.entries(states).flatMap(([name, holds]) => (holds ? [name] : []));
        return (
          <button
            type="button"
            key={`${card} ${copy}`}
            class={["hand-card", ...classes].join(" ")}
            data-card={card}
            aria-label={cardName(card)}
            aria-pressed={isPicked}
            title={cardName(card)}
            onClick={() => turn.pick(slot)}
          >
            <CardPicture card={card} />
          </button>
        );
      })}
    </div>
  );
}
