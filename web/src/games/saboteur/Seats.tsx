import { SeatChip, SeatRows } from "../../app/table/SeatChip";
import { Icon } from "../../app/ui/Icon";
import { ToolPicture } from "./art/tools";
import { TOOLS } from "./cards";
import { aimsAtPlayers } from "./moves";
import { t } from "./text";
import type { Turn } from "./useTurn";
import type { Game } from "./view";

export function Seats({ game, turn }: { game: Game; turn: Turn }) {
  const { view } = game;
  const isAiming = turn.isMine && turn.card !== undefined && aimsAtPlayers(turn.card);
  return (
    <SeatRows count={view.players}>
      {view.hand_sizes.map((cards, seat) => {
        const broken = TOOLS.filter((tool) => view.effects[seat]?.includes(`break-${tool}`));
        const isChosen = turn.play?.seat === seat;
        const isTarget = turn.plays.some((play) => play.seat === seat);
        const damage = broken.map((tool) => t("seat.broken", { tool }));
        return (
          <SeatChip
            key={seat}
            game={game}
            seat={seat}
            description={[t("seat.cards", { cards }), ...damage].join(", ")}
            state={isChosen ? "chosen" : isTarget ? "target" : undefined}
            onPress={isAiming ? () => turn.aim(seat) : undefined}
          >
            <span class="seat-count">
              <Icon name="cards" />
              {cards}
            </span>
            {TOOLS.map((tool) => {
              const isBroken = broken.includes(tool);
              const isChanging = isChosen && turn.play?.tool === tool;
              const look = !isChanging ? "broken" : isBroken ? "mending" : "breaking";
              return (
                (isBroken || isChanging) && (
                  <span key={tool} class={`effect ${look}`}>
                    <ToolPicture tool={tool} />
                  </span>
                )
              );
            })}
          </SeatChip>
        );
      })}
    </SeatRows>
  );
}
