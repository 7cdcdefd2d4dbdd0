/** How each event changes the picture while it is played back, and how long it takes. */

import { type Script, withItem } from "../../app/table/playback";
import { arrowOf, CELLS, COLUMNS, DIRECTIONS, ROWS, tileAt } from "./field";
import type { CampoEvent, CampoView, Cell, Landing, Tile } from "./view";

export const FLIP_MS = 420;

export function hopMs({ path }: Landing): number {
  return 260 + 170 * (path.length - 1);
}

function tilesFrom(tileOf: (cell: Cell) => Tile | null) {
  return ROWS.map((row) => COLUMNS.map((column) => tileOf(column + row)));
}

function withTile({ tiles }: CampoView, cell: Cell, tile: Tile | null) {
  return tilesFrom((each) => (each === cell ? tile : tileAt(tiles, each)));
}

function turned(tile: Tile | null, way: "left" | "right"): Tile | null {
  const arrow = tile && arrowOf(tile);
  if (!arrow) return tile;
  const index = DIRECTIONS.indexOf(arrow.direction) + (way === "right" ? 2 : 6);
  return `${arrow.kind}-${DIRECTIONS[index % 8]}`;
}

function swapped(view: CampoView, [one, other]: [Cell, Cell]): Partial<CampoView> {
  const twin = (cell: Cell) => (cell === one ? other : cell === other ? one : cell);
  return {
    tiles: tilesFrom((cell) => tileAt(view.tiles, twin(cell))),
    face_up: view.face_up.map(twin),
    mined: view.mined.map(twin),
    looked: view.looked.map((cells) => cells.map(twin)),
  };
}

function apply(view: CampoView, event: CampoEvent): Partial<CampoView> {
  const { seat } = event;
  switch (event.type) {
    case "place":
      return { pawns: withItem(view.pawns, seat, event.cell) };
    case "turn":
      return { to_move: seat, phase: "turn", steps: {} };
    case "peek":
    case "explore":
      return {
        tiles: event.saw ? withTile(view, event.cell, event.saw) : view.tiles,
        looked: withItem(view.looked, seat, [...(view.looked[seat] ?? []), event.cell]),
      };
    case "go":
      return { forced: withItem(view.forced, seat, null), moved: true, steps: {} };
    case "land":
      return {
        pawns: withItem(view.pawns, seat, event.cell),
        tiles: withTile(view, event.cell, event.tile),
        face_up: CELLS.filter((cell) => cell === event.cell || view.face_up.includes(cell)),
      };
    case "token":
    case "mine":
    case "drop":
      return { mined: [...view.mined, event.cell] };
    case "swap-tiles":
      return swapped(view, event.cells);
    case "rotate":
      return {
        tiles: withTile(view, event.cell, turned(tileAt(view.tiles, event.cell), event.way)),
      };
    case "swap-places": {
      const [mine = null, theirs = null] = [view.pawns[seat], view.pawns[event.target]];
      return { pawns: withItem(withItem(view.pawns, seat, theirs), event.target, mine) };
    }
    case "sabotage":
      return { forced: withItem(view.forced, event.target, event.direction) };
    case "suit":
      return {
        suits: withItem(view.suits, seat, (view.suits[seat] ?? 1) - 1),
        hand_sizes: withItem(view.hand_sizes, seat, (view.hand_sizes[seat] ?? 1) - 1),
      };
    case "eliminated":
      return { dying: [...view.dying, seat], scores: withItem(view.scores, seat, 0) };
    case "gone":
      return { pawns: withItem(view.pawns, seat, null) };
    default:
      return {};
  }
}

const DURATIONS: Partial<Record<CampoEvent["type"], number>> = {
  ...{ place: 300, peek: 450, explore: 450, token: 450, mine: 450, drop: 350 },
  ...{ "swap-tiles": 800, rotate: 600, "swap-places": 600, sabotage: 700 },
  ...{ explosion: 1100, suit: 900, eliminated: 1100, game_end: 600 },
};

export const SCRIPT: Script<CampoView> = {
  apply,
  duration: (event) =>
    event.type === "land"
      ? hopMs(event) + (event.turned_up ? FLIP_MS + 130 : 60)
      : (DURATIONS[event.type] ?? 0),
};
