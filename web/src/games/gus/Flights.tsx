import { moveTo } from "../../app/ui/useMotion";
import { Crystal } from "./art/Crystal";
import { INSET } from "./Forest";
import { type Layout, pointAt } from "./layout";
import { standingPoint } from "./Pawns";
import type { Palette } from "./palette";
import type { GusEvent, GusView } from "./view";

interface Props {
  view: GusView;
  layout: Layout;
  palette: Palette;
  event: GusEvent;
}

/** Each crystal that the event moves, and whether it goes to the Gü or back to its clearing. */
function movedCrystals(event: GusEvent): [string, boolean][] {
  if (event.type === "take" || event.type === "copy") return [[event.colour, true]];
  if (event.type === "feed") return event.colour ? [[event.colour, false]] : [];
  if (event.type !== "trade") return [];
  return [
    [event.gave, false],
    [event.colour, true],
  ];
}

export function Flights({ view, layout, palette, event }: Props) {
  const gu = standingPoint(layout, event.seat, view.pawns[event.seat]);
  return movedCrystals(event).map(([colour, isGained]) => {
    const angle = (layout.patchOf(colour)?.angle ?? 0) + view.rotation * layout.step;
    const clearing = pointAt(angle, layout.forestRadius - INSET);
    const [from, to] = isGained ? [clearing, gu] : [gu, clearing];
    return (
      <g key={colour} class="flight" style={{ "--from": moveTo(from), "--to": moveTo(to) }}>
        <Crystal gem={palette[colour]} />
      </g>
    );
  });
}
