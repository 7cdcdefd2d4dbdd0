/** Turns taps into a move: perhaps pick a card, tap tiles or players, and confirm. */

import { useState } from "preact/hooks";
import { last } from "../../app/lists";
import { useHint } from "../../app/table/useHint";
import { useKeyedState } from "../../app/ui/useKeyedState";
import { centreOf, DIRECTIONS, isCell } from "./field";
import { type CampoView, type Cell, type Direction, type Game, ITEMS, type Item } from "./view";

export interface Aim {
  /** The picked card or token. Without one, the player is placing the pawn, peeking or going. */
  item?: Item;
  cells: Cell[];
  seat?: number;
  way?: Direction | "left" | "right";
}

export type Turn = ReturnType<typeof useTurn>;

const NO_AIM: Aim = { cells: [] };

export function aimsAtPlayers(item: Item | undefined): boolean {
  return item === "sabotage" || item === "swap-places";
}

function stepTo(view: CampoView, cell: Cell | undefined): Direction | undefined {
  return DIRECTIONS.find((way) => cell !== undefined && view.steps[way] === cell);
}

/** The way from the pawn to a cell right beside it, so that the server can say why it is shut. */
function wayToward(view: CampoView, cell: Cell): Direction | undefined {
  const [from, to] = [centreOf(view.pawns[view.seat ?? 0] ?? cell), centreOf(cell)];
  const ways: Record<string, Direction> = { "0,-60": "N", "60,0": "E", "0,60": "S", "-60,0": "W" };
  return ways[`${to.x - from.x},${to.y - from.y}`];
}

/** Spells the move as far as it is aimed, in the server's notation. */
function moveOf(view: CampoView, { item, cells, seat, way }: Aim): string {
  if (!item) return view.phase === "place" ? `place ${cells[0]}` : `go ${stepTo(view, cells[0])}`;
  const inOrder = [...cells].sort((a, b) => `${a[1]}${a}`.localeCompare(`${b[1]}${b}`));
  return [item, ...inOrder, seat, way].filter((word) => word !== undefined).join(" ");
}

/** Returns the aim that leads to a move: the reverse of `moveOf`. */
function aimOf(view: CampoView, [verb, ...words]: string[]): Aim {
  const item = ITEMS.find((each) => each === verb);
  const cells = verb === "go" ? [view.steps[words[0] as Direction] ?? ""] : words.filter(isCell);
  const way = verb === "sabotage" || verb === "rotate" ? (words[1] as Aim["way"]) : undefined;
  return { item, cells, seat: aimsAtPlayers(item) ? Number(words[0]) : undefined, way };
}

/** Keeps the tile that was just peeked at selected, unless it is a mine. */
function afterAPeek(view: CampoView): Aim {
  const event = last(view.events);
  const isMine = event?.type === "peek" && view.legal_moves.length > 0;
  const isLikely = isMine && event.saw !== "mine" && stepTo(view, event.cell);
  return isLikely ? { cells: [event.cell] } : NO_AIM;
}

export function useTurn(game: Game) {
  const { view } = game;
  const legal = view.legal_moves;
  const [aim, setAim] = useKeyedState<Aim>(game.ply, afterAPeek(view));
  const [endsAtPly, setEndsAtPly] = useState<number>();
  const { item, cells } = aim;
  const targetsOf = (verb: string) =>
    new Set(
      legal
        .filter((move) => move.startsWith(`${verb} `))
        .flatMap((move) => move.split(" ").slice(1)),
    );
  const steps = legal.some((move) => move.startsWith("go ")) ? Object.values(view.steps) : [];
  const targets = item
    ? targetsOf(item)
    : new Set([...targetsOf("place"), ...targetsOf("peek"), ...steps]);
  const ifLegal = (move: string) => (legal.includes(move) && !game.sending ? move : undefined);

  function show(next: Aim) {
    game.clearRefusal();
    setEndsAtPly(undefined);
    if (!game.sending && legal.length > 0) setAim(next);
  }

  function pick(picked: Item) {
    const rivals = [...targetsOf(picked)]
      .map(Number)
      .filter((seat) => seat >= 0 && seat !== view.seat);
    const seat = aimsAtPlayers(picked) && rivals.length === 1 ? rivals[0] : undefined;
    show(picked === item ? NO_AIM : { item: picked, cells: [], seat });
  }

  function tapSeat(seat: number) {
    if (targets.has(String(seat))) return show({ item, cells: [], seat });
    game.explain(
      moveOf(view, { item, cells: [], seat, way: item === "sabotage" ? "N" : undefined }),
    );
  }

  function tapPawnsOn(cell: Cell) {
    const seats = view.pawns.flatMap((pawn, seat) =>
      pawn === cell && targets.has(String(seat)) ? [seat] : [],
    );
    const next = seats[(seats.indexOf(aim.seat ?? -1) + 1) % seats.length];
    if (next !== undefined) tapSeat(next);
  }

  function tapCell(cell: Cell) {
    if (legal.length === 0 || item === "suit") return;
    if (aimsAtPlayers(item)) return tapPawnsOn(cell);
    const isAgain = cells.includes(cell);
    if (!targets.has(cell)) {
      const way = wayToward(view, cell);
      show({ item, cells: [] });
      if (item || way) game.explain(item ? `${item} ${cell}` : `go ${way}`);
    } else if (item === "rotate") {
      show({ item, cells: [cell], way: isAgain && aim.way === "right" ? "left" : "right" });
    } else if (item === "swap-tiles") {
      show({
        item,
        cells: isAgain ? cells.filter((each) => each !== cell) : [...cells.slice(0, 1), cell],
      });
    } else {
      show({ item, cells: [cell] });
    }
  }

  useHint(game, (words) => setAim(aimOf(view, words)));

  function goAndEnd() {
    setEndsAtPly(game.ply + 1);
    game.play(moveOf(view, aim));
  }

  return {
    ...aim,
    goAndEnd,
    /**
     * Whether "Go and end" should now end the turn. Not after a blast, which may change the plan.
     */
    isEnding: endsAtPly === game.ply && legal.includes("end") && last(view.events)?.type === "land",
    isMine: legal.length > 0,
    /** The cells, and the seats as text, that may be tapped. */
    targets,
    step: item ? undefined : stepTo(view, cells[0]),
    move: ifLegal(moveOf(view, aim)),
    peek: item ? undefined : ifLegal(`peek ${cells[0]}`),
    mayPeek: targetsOf("peek").size > 0,
    end: ifLegal("end"),
    canPlay: (each: Item) => targetsOf(each).size > 0,
    pick,
    tapSeat,
    tapCell,
    point: (way: Direction) => show({ ...aim, way }),
    cancel: () => show(NO_AIM),
  };
}
