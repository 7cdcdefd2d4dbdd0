/** How each event changes the picture while it is played back, and how long it takes. */

import { type Script, withItem } from "../../app/table/playback";
import type { GusEvent, GusView } from "./view";

const HOP_MS = 330;
const LONGEST_WALK_MS = 2600;

function exchange(view: GusView, seat: number, gave: string[], got: string[]): Partial<GusView> {
  const held = [...(view.crystals[seat] ?? []), ...got].sort();
  const stock = { ...view.stock };
  for (const colour of got) stock[colour] = (stock[colour] ?? 1) - 1;
  for (const colour of gave) {
    stock[colour] = (stock[colour] ?? 0) + 1;
    held.splice(held.indexOf(colour), 1);
  }
  return { crystals: withItem(view.crystals, seat, held), stock };
}

function apply(view: GusView, event: GusEvent): Partial<GusView> {
  const { seat } = event;
  switch (event.type) {
    case "walk":
    case "home": {
      const space = event.type === "walk" ? (event.path.at(-1) ?? null) : null;
      return { pawns: withItem(view.pawns, seat, space), set_out_from: view.pawns[seat] };
    }
    case "forest":
      return { rotation: event.rotation };
    case "morc":
      return { morc: event.to };
    case "take":
    case "copy":
      return exchange(view, seat, [], [event.colour]);
    case "trade":
      return exchange(view, seat, [event.gave], [event.colour]);
    case "feed":
      return exchange(view, seat, event.colour ? [event.colour] : [], []);
    case "catch":
      return { bug: seat };
    case "release":
      return { bug: null };
    case "heal":
      return {
        ...exchange(view, seat, event.paid, []),
        healed: withItem(view.healed, seat, (view.healed[seat] ?? 0) + 1),
        recipes: withItem(view.recipes, event.slot, ""),
      };
    default:
      return {};
  }
}

const DURATIONS: Partial<Record<GusEvent["type"], number>> = {
  ...{ roll: 950, forest: 1000, morc: 900, home: 900, miss: 900, heal: 2300 },
  ...{ take: 650, copy: 650, trade: 750, feed: 700, catch: 500 },
};

export const SCRIPT: Script<GusView> = {
  apply,
  duration: (event) =>
    event.type === "walk"
      ? Math.min(LONGEST_WALK_MS, HOP_MS * event.path.length)
      : (DURATIONS[event.type] ?? 0),
};
