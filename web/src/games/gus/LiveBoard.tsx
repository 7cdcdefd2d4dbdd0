/** The board in play. */

import { useMemo } from "preact/hooks";
import { pressable } from "../../app/ui/pressable";
import { Plant } from "./art/Plant";
import { Flights } from "./Flights";
import { Forest } from "./Forest";
import { layoutOf, type Patch } from "./layout";
import { Path } from "./Path";
import { Pawns } from "./Pawns";
import type { Palette } from "./palette";
import { colourName, t } from "./text";
import type { Turn } from "./useTurn";
import { type Game, type GusEvent, type GusView, isCreature, isWelcome } from "./view";

interface Props {
  game: Game;
  turn: Turn;
  palette: Palette;
  event: GusEvent | undefined;
}

/** Counts rotation with whole turns included, so that the forest and Morc never turn backward. */
function totalRotations({ events, board, rotation }: GusView) {
  const spun = events.reduce((sum, each) => sum + (each.type === "forest" ? each.spaces : 0), 0);
  const [first] = Object.keys(board.crystals);
  return {
    rotation: rotation + board.forest.length * Math.round((spun - rotation) / board.forest.length),
    morcLaps: events.filter((each) => each.type === "morc" && each.to === first).length,
  };
}

export function LiveBoard({ game, turn, palette, event }: Props) {
  const { view } = game;
  const { board } = view;
  const layout = useMemo(() => layoutOf(board, view.homes), []);
  const { rotation, morcLaps } = totalRotations(view);
  const healed = view.healed.reduce((sum, count) => sum + count, 0);

  /**
   * Returns a patch's tap handlers, and whether it glows. In a spin, a tap turns it to the player.
   */
  function tapOf({ name, first, length }: Patch) {
    const { length: entries } = board.forest;
    const spin = turn.spins.find(
      (it) => (turn.entryAfter(it) - first + entries) % entries < length,
    );
    if (turn.spin === null || spin === undefined) {
      const glows = turn.movesAt(name).length > 0 && name !== "fogbird";
      // The tray has the same moves as real buttons.
      return { glows, handlers: { onClick: () => turn.touch(name) } };
    }
    const what = isCreature(name) ? t(`creature.${name}`) : colourName(name);
    const handlers = pressable(t("choice.face", { what }), () => turn.setSpin(spin));
    return { glows: isWelcome(view, name), handlers };
  }

  return (
    <svg class="world" viewBox={layout.viewBox} role="group" aria-label={t("board")}>
      <Path board={board} layout={layout} homes={view.homes} onTap={turn.touch} />
      <Forest
        layout={layout}
        palette={palette}
        rotation={rotation + (turn.spin ?? 0)}
        stock={view.stock}
        morc={{
          colour: view.morc,
          laps: morcLaps,
          scolds: event?.type === "miss" && event.cause === "guarded",
        }}
        hasBug={view.bug === null}
        tapOf={tapOf}
      />
      <g transform="translate(0 36) scale(.92)">
        <Plant health={healed / board.recipes.length} />
      </g>
      <Pawns view={view} layout={layout} event={event} />
      {event && (
        <Flights
          key={view.event_count}
          view={view}
          layout={layout}
          palette={palette}
          event={event}
        />
      )}
    </svg>
  );
}
