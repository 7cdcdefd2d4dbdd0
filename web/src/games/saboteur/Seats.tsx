import { useState } from "preact/hooks";
import { SeatChip, SeatRows } from "../../app/table/SeatChip";
import { Icon } from "../../app/ui/Icon";
import { RolePortrait } from "./art/Dwarf";
import { EffectPicture } from "./art/EffectPicture";
import { kindOf } from "./cards";
import { aimsAtPlayers } from "./moves";
import { Nuggets } from "./screens/Nuggets";
import { PlayerDialog, SeatClaims } from "./TableTalk";
import { effectName, t } from "./text";
import type { Turn } from "./useTurn";
import { type Game, isExpanded } from "./view";

const EFFECT_OF: Record<string, string> = {
  trap: "trap",
  free: "trap",
  theft: "theft",
  "hands-off": "theft",
};

/** The card in front of this seat that the move in preview would add or take away. */
function changingEffect({ view }: Game, { play, pile }: Turn, seat: number): string | undefined {
  if (pile?.clearing && seat === view.seat) return pile.clearing;
  if (!play || play.cell || (play.seat ?? view.seat) !== seat) return undefined;
  return play.tool ? `break-${play.tool}` : EFFECT_OF[kindOf(play.card)];
}

export function Seats({ game, turn }: { game: Game; turn: Turn }) {
  const { view } = game;
  const isAiming = turn.isMine && turn.card !== undefined && aimsAtPlayers(turn.card);
  const [opened, setOpened] = useState<number | null>(null);
  return (
    <SeatRows count={view.players}>
      {view.hand_sizes.map((cards, seat) => {
        const effects = view.effects[seat] ?? [];
        const changing = changingEffect(game, turn, seat);
        const isChosen = turn.play?.seat === seat;
        const isTarget = turn.plays.some((play) => play.seat === seat);
        const gold = isExpanded(view) ? (view.scores?.[seat] ?? 0) : 0;
        const role = view.inspected?.[seat];
        const facts = [
          t("seat.cards", { cards }),
          ...(gold > 0 ? [t("nuggets", { count: gold })] : []),
          ...effects.map(effectName),
          ...(role ? [t(`role.${role}`)] : []),
        ];
        return (
          <SeatChip
            key={seat}
            game={game}
            seat={seat}
            description={facts.join(", ")}
            state={isChosen ? "chosen" : isTarget ? "target" : undefined}
            onPress={() => (isAiming ? turn.aim(seat) : setOpened(seat))}
          >
            <span class="seat-count">
              <Icon name="cards" />
              {cards}
            </span>
            {gold > 0 && <Nuggets count={gold} />}
            {[...new Set([...effects, ...(changing ? [changing] : [])])].map((effect) => {
              const change = effects.includes(effect) ? "mending" : "breaking";
              return (
                <span
                  key={effect}
                  class={`effect ${effect} ${effect === changing ? change : "broken"}`}
                >
                  <EffectPicture card={effect} />
                </span>
              );
            })}
            {role && (
              <span class="effect inspected" title={t(`role.${role}`)}>
                <RolePortrait role={role} />
              </span>
            )}
            <SeatClaims game={game} seat={seat} />
          </SeatChip>
        );
      })}
      {opened !== null && (
        <PlayerDialog game={game} seat={opened} onClose={() => setOpened(null)} />
      )}
    </SeatRows>
  );
}
