import { seatColour } from "../../app/ui/Avatar";
import { stretchesOf } from "./field";
import type { Hop } from "./view";

/** Draws footprints along a chain, so that it can be read after it has run. */
export function Footprints({ seat, landings }: { seat: number; landings: Hop[] }) {
  const d = landings
    .flatMap(({ path, direction }) => stretchesOf(path, direction))
    .map(([from, to]) => `M${from.x} ${from.y}L${to.x} ${to.y}`)
    .join("");
  return (
    <g class="footprints">
      <path d={d} stroke="#fff" stroke-width="8" />
      <path d={d} stroke={seatColour(seat)} stroke-width="5.5" />
    </g>
  );
}
