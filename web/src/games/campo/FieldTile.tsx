import { seatColour } from "../../app/ui/Avatar";
import { moveTo, useMotion } from "../../app/ui/useMotion";
import { RememberedTile, TileBack, TileFace, Token } from "./art/tiles";
import { at, centreOf, tileAt } from "./field";
import { FLIP_MS, hopMs, msOf } from "./script";
import type { Turn } from "./useTurn";
import type { CampoEvent, CampoView, Cell } from "./view";

interface Props {
  view: CampoView;
  turn: Turn;
  cell: Cell;
  event: CampoEvent | undefined;
}

const AT_REST = { transform: "none" };

function motionOf(event: CampoEvent | undefined, cell: Cell): Keyframe[] | null {
  if (event?.type === "swap-tiles" && event.cells.includes(cell)) {
    const [to, from] = [
      centreOf(cell),
      centreOf(event.cells.find((each) => each !== cell) ?? cell),
    ];
    const away = moveTo({ x: from.x - to.x, y: from.y - to.y });
    return [
      { transform: away },
      { transform: `${away} scale(1.25)`, offset: 0.15, easing: "ease-in-out" },
      { transform: "scale(1.25)", offset: 0.85 },
      AT_REST,
    ];
  }
  if (!event || !("cell" in event) || event.cell !== cell) return null;
  if (event.type === "rotate") {
    const angle = event.way === "right" ? -90 : 90;
    return [
      { transform: `rotate(${angle}deg) scale(1)` },
      { transform: `rotate(${angle / 2}deg) scale(.8)` },
      { transform: "rotate(0deg) scale(1)" },
    ];
  }
  const isLifted = event.type === "peek" || event.type === "explore";
  return isLifted
    ? [AT_REST, { transform: "translateY(-9px) rotate(-7deg) scale(.92)" }, AT_REST]
    : null;
}

export function FieldTile({ view, turn, cell, event }: Props) {
  const motion = useMotion<SVGGElement>(event, motionOf(event, cell), msOf(event));
  const tile = tileAt(view.tiles, cell);
  const isUp = view.face_up.includes(cell);
  const isTurningUp = event?.type === "land" && event.turned_up && event.cell === cell;
  const isAimedAt = turn.cells.includes(cell);
  const angle = isAimedAt && turn.item === "rotate" ? (turn.way === "left" ? -90 : 90) : 0;
  const isMined = view.mined.includes(cell);
  const lookers = view.looked.flatMap((cells, seat) =>
    cells.includes(cell) && seat !== view.seat ? [seat] : [],
  );
  const timing = isTurningUp
    ? { "--delay": `${hopMs(event)}ms`, "--half": `${FLIP_MS / 2}ms` }
    : {};

  return (
    <g transform={at(cell)} data-tile={cell} data-shows={tile} data-up={isUp}>
      <g ref={motion} style={timing}>
        <g class={isAimedAt ? "tile-preview" : ""} style={{ transform: `rotate(${angle}deg)` }}>
          {(!isUp || isTurningUp) && (
            <g class={isTurningUp ? "tile-leaving" : ""}>
              <TileBack />
              {tile && !isUp && <RememberedTile tile={tile} />}
            </g>
          )}
          {isUp && tile && (
            <g class={isTurningUp ? "tile-arriving" : ""}>
              <TileFace tile={tile} />
            </g>
          )}
        </g>
        {!isUp &&
          lookers.map((seat, index) => (
            <g key={seat} transform={`translate(${17 - 15 * index} 21)`}>
              <path d="M-7 0q7-9 14 0-7 9-14 0z" fill="#fff" stroke={seatColour(seat)} />
              <circle r="3.4" fill={seatColour(seat)} />
            </g>
          ))}
        {(isMined || (isAimedAt && (turn.item === "token" || turn.item === "mine"))) && (
          <g class={isMined ? "token-laid" : "token-planned"}>
            <Token />
          </g>
        )}
      </g>
    </g>
  );
}
