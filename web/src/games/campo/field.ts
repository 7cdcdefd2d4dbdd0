/** Where things are drawn on the field. A tile is 60 across. */

import type { Point } from "../../app/ui/useMotion";
import type { Cell, Direction, Tile } from "./view";

export const TILE = 60;
export const COLUMNS = [..."abcdefgh"];
export const ROWS = [..."12345678"];
export const DIRECTIONS: Direction[] = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];

/** Lists the cells of a field of that size, row by row. */
export function cellsOf(size: number): Cell[][] {
  return ROWS.slice(0, size).map((row) => COLUMNS.slice(0, size).map((column) => column + row));
}

export const isCell = (word: string) => /^[a-h][1-8]$/.test(word);

export function centreOf(cell: Cell): Point {
  return { x: COLUMNS.indexOf(cell[0] ?? "") * TILE, y: ROWS.indexOf(cell[1] ?? "") * TILE };
}

export function shifted({ x, y }: Point, direction: Direction, tiles: number): Point {
  const along = (more: string, less: string) =>
    (Number(direction.includes(more)) - Number(direction.includes(less))) * tiles * TILE;
  return { x: x + along("E", "W"), y: y + along("S", "N") };
}

export function at(cell: Cell): string {
  const { x, y } = centreOf(cell);
  return `translate(${x} ${y})`;
}

export function angleOf(direction: Direction): number {
  return 45 * DIRECTIONS.indexOf(direction);
}

export function tileAt(tiles: (Tile | null)[][], cell: Cell): Tile | null {
  const { x, y } = centreOf(cell);
  return tiles[y / TILE]?.[x / TILE] ?? null;
}

export function arrowOf(tile: Tile) {
  const [kind, direction] = tile.split("-");
  return direction ? { kind: kind as "step" | "jump", direction: direction as Direction } : null;
}

/** The straight stretches of a hop. One that crosses the edge breaks off there, and comes back. */
export function stretchesOf(path: Cell[], direction: Direction): [Point, Point][] {
  const [first, ...rest] = path.map(centreOf);
  if (!first) return [];
  const stretches: [Point, Point][] = [];
  let [start, end] = [first, first];
  for (const next of rest) {
    const ahead = shifted(end, direction, 1);
    if (ahead.x !== next.x || ahead.y !== next.y) {
      stretches.push([start, shifted(end, direction, 0.8)]);
      start = shifted(next, direction, -0.8);
    }
    end = next;
  }
  return [...stretches, [start, end]];
}
