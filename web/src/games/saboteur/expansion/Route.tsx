import { TEAM_COLOURS } from "../art/features";
import { CARD_HEIGHT, CARD_WIDTH, placeOf } from "../cards";
import type { Cell, Team } from "../view";

/** A way to the gold, as a line of dots in its team's colour that leaves the doors in sight. */
export function Route({ cells, team }: { cells: Cell[]; team?: Team }) {
  const places = cells.map(placeOf);
  const points = places.map(({ x, y }) => `${x * CARD_WIDTH},${y * CARD_HEIGHT}`).join(" ");
  return (
    <g class="route" data-team={team}>
      <polyline points={points} stroke={team === "green" ? "#0f3d1d" : "#fff"} stroke-width="15" />
      <polyline points={points} stroke={team ? TEAM_COLOURS[team] : "#b92f25"} stroke-width="10" />
    </g>
  );
}
