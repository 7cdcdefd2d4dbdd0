import type { ComponentChildren } from "preact";
import type { Box } from "../../app/ui/PanZoom";
import { GoalBack, GoldCard, StartCard, StoneCard } from "./art/landmarks";
import { PathCard } from "./art/PathCard";
import { at, CARD_HEIGHT, CARD_WIDTH, placeOf } from "./cards";
import type { Cell, Layout } from "./view";

interface Props extends Layout {
  goals: Record<Cell, string | null>;
}

export function unknownGoals(cells: Cell[]): Record<Cell, null> {
  return Object.fromEntries(cells.map((cell) => [cell, null]));
}

/** The box around some cells, each a card wide and high. */
export function boxAround(cells: Cell[]): Box {
  const xs = cells.map((cell) => placeOf(cell).x);
  const ys = cells.map((cell) => placeOf(cell).y);
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return {
    x: (left - 0.5) * CARD_WIDTH,
    y: (top - 0.5) * CARD_HEIGHT,
    width: (Math.max(...xs) - left + 1) * CARD_WIDTH,
    height: (Math.max(...ys) - top + 1) * CARD_HEIGHT,
  };
}

/** The cards on the table, as SVG. */
export function Maze({ maze, live, goals }: Props) {
  function face(cell: Cell, card: string) {
    if (!(cell in goals)) return <PathCard card={card} live={live[cell] ?? ""} grain={cell} />;
    return card === "NESW" ? <GoldCard /> : <StoneCard card={card} live={live[cell] ?? ""} />;
  }
  return (
    <>
      <StartCard />
      {Object.entries(goals).map(
        ([cell, known]) =>
          !(cell in maze) && (
            <g key={cell} transform={at(cell)} data-goal={cell} data-known={known}>
              <GoalBack known={known} />
            </g>
          ),
      )}
      {Object.entries(maze).map(([cell, card]) => (
        <g key={`${cell} ${card}`} transform={at(cell)} data-laid={cell}>
          <g class="laid">{face(cell, card)}</g>
        </g>
      ))}
    </>
  );
}

/** A maze as a still picture, with one card marked if need be. */
export function MazePicture({
  label,
  marked,
  children,
  ...layout
}: Props & { label: string; marked?: Cell; children?: ComponentChildren }) {
  const box = boxAround(["0,0", ...Object.keys(layout.goals), ...Object.keys(layout.maze)]);
  const viewBox = `${box.x - 8} ${box.y - 8} ${box.width + 16} ${box.height + 16}`;
  return (
    <svg class="maze-picture" viewBox={viewBox} role="img" aria-label={label}>
      <Maze {...layout} />
      {children}
      {marked && <CellOutline cell={marked} look="last-cell" />}
    </svg>
  );
}

export function CellOutline({ cell, look }: { cell: Cell; look: string }) {
  return <rect class={look} transform={at(cell)} x="-29" y="-41" width="58" height="82" rx="5" />;
}
