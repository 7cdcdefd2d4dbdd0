/** How each event changes the picture while it is played back, and how long it takes. */

import { lastIndex, withItem, without } from "../../app/lists";
import type { Cue, Script } from "../../app/table/script";
import { arrowOf, cellsOf, DIRECTIONS, tileAt } from "./field";
import { hopSound, SOUNDS } from "./sounds";
import {
  type CampoEvent,
  type CampoView,
  type Cell,
  ITEMS,
  type LandEvent,
  type Tile,
} from "./view";

export const FLIP_MS = 420;

export function hopMs({ path }: LandEvent): number {
  return 260 + 170 * (path.length - 1);
}

function tilesFrom({ tiles }: CampoView, tileOf: (cell: Cell) => Tile | null) {
  return cellsOf(tiles.length).map((row) => row.map(tileOf));
}

function withTile(view: CampoView, cell: Cell, tile: Tile | null) {
  return tilesFrom(view, (each) => (each === cell ? tile : tileAt(view.tiles, each)));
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
    tiles: tilesFrom(view, (cell) => tileAt(view.tiles, twin(cell))),
    face_up: view.face_up.map(twin),
    mined: view.mined.map(twin),
    looked: view.looked.map((cells) => cells.map(twin)),
  };
}

function handAfter({ hand, seat }: CampoView, event: CampoEvent): CampoView["hand"] {
  if (event.seat !== seat) return hand;
  if (event.type === "gone") return [];
  if (event.type === "turn") return event.card ? [...hand, event.card] : hand;
  return without(hand, hand.filter((card) => card === event.type).slice(0, 1));
}

function handSizeAfter({ hand_sizes: sizes }: CampoView, event: CampoEvent): number {
  const size = sizes[event.seat] ?? 0;
  if (event.type === "turn") return size + Number(event.drew);
  const isACard = event.type !== "token" && ITEMS.some((item) => item === event.type);
  return event.type === "gone" ? 0 : size - Number(isACard);
}

function onTheField(view: CampoView, event: CampoEvent): Partial<CampoView> {
  const { seat } = event;
  switch (event.type) {
    case "place":
      return { pawns: withItem(view.pawns, seat, event.cell) };
    case "turn":
      return {
        to_move: seat,
        phase: "turn",
        steps: {},
        moved: false,
        deck_size: view.deck_size - Number(event.drew),
      };
    case "peek":
    case "explore":
      return {
        tiles: event.saw ? withTile(view, event.cell, event.saw) : view.tiles,
        looked: withItem(view.looked, seat, [
          ...new Set([...(view.looked[seat] ?? []), event.cell]),
        ]),
      };
    case "go":
      return { forced: withItem(view.forced, seat, null), moved: true, steps: {} };
    case "land":
      return {
        pawns: withItem(view.pawns, seat, event.cell),
        tiles: withTile(view, event.cell, event.tile),
        face_up: cellsOf(view.tiles.length)
          .flat()
          .filter((cell) => cell === event.cell || view.face_up.includes(cell)),
        looked: view.looked.map((cells) => without(cells, [event.cell])),
      };
    case "token":
      return {
        mined: [...view.mined, event.cell],
        tokens: withItem(view.tokens, seat, (view.tokens[seat] ?? 1) - 1),
      };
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
      return { suits: withItem(view.suits, seat, (view.suits[seat] ?? 1) - 1) };
    case "eliminated":
      return { dying: [...view.dying, seat], scores: withItem(view.scores, seat, 0) };
    case "gone":
      return {
        pawns: withItem(view.pawns, seat, null),
        forced: withItem(view.forced, seat, null),
        tokens: withItem(view.tokens, seat, 0),
        dying: without(view.dying, [seat]),
      };
    default:
      return {};
  }
}

const THROW = { ms: 450, sound: SOUNDS.card };
const CUES: Partial<Record<CampoEvent["type"], Cue>> = {
  place: { ms: 300, sound: SOUNDS.step },
  peek: { ms: 450, sound: SOUNDS.look },
  explore: { leadIn: THROW, ms: 450, sound: SOUNDS.look },
  token: { leadIn: THROW, ms: 350, sound: SOUNDS.beep },
  mine: { leadIn: THROW, ms: 350, sound: SOUNDS.beep },
  drop: { ms: 350, sound: SOUNDS.beep },
  rotate: { leadIn: THROW, ms: 600, sound: SOUNDS.ratchet },
  "swap-tiles": { leadIn: THROW, ms: 800, sound: SOUNDS.ratchet },
  "swap-places": { leadIn: THROW, ms: 600, sound: SOUNDS.mischief },
  sabotage: { leadIn: THROW, ms: 700, sound: SOUNDS.mischief },
  explosion: { leadIn: { ms: 750, sound: SOUNDS.fuse }, ms: 1100, sound: SOUNDS.blast },
  suit: { ms: 900, sound: SOUNDS.saved },
  eliminated: { ms: 1900, sound: SOUNDS.farewell },
  game_end: { ms: 600 },
};

/** How many hops the chain now running has made. */
export function hopsSoFar({ events }: CampoView): number {
  return events.length - 1 - lastIndex(events, (event) => event.type !== "land");
}

export const SCRIPT: Script<CampoView> = {
  apply: (view, event) => ({
    hand: handAfter(view, event),
    hand_sizes: withItem(view.hand_sizes, event.seat, handSizeAfter(view, event)),
    ...onTheField(view, event),
  }),
  cue: (event, shown) =>
    event.type === "land"
      ? {
          ms: hopMs(event) + (event.turned_up ? FLIP_MS + 130 : 60),
          sound: hopSound(hopsSoFar(shown)),
        }
      : CUES[event.type],
  isCaughtUpBy: (event, seat) => event.seat === seat && ["end", "place"].includes(event.type),
};

export const msOf = (event: CampoEvent | undefined): number => (event && CUES[event.type]?.ms) ?? 0;
