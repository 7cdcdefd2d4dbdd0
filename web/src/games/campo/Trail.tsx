import { seatColour } from "../../app/ui/Avatar";
import { stretchesOf } from "./field";
import type { Landing } from "./view";

/** Footprints along a chain, so that it can be read after it has run. */
export function Trail({ landings }: { landings: Pick<Landing, "seat" | "path" | "direction">[] }) {
  const d = landings
    .flatMap(({ path, direction }) => stretchesOf(path, direction))
    .map(([from, to]) => `M${from.x} ${from.y}L${to.x} ${to.y}`)
    .join("");
  return (
    <g class="footprints">
      <path d={d} stroke="#fff" stroke-width="8" />
      <path d={d} stroke={seatColour(landings[0]?.seat ?? 0)} stroke-width="5.5" />
    </g>
  );
}
