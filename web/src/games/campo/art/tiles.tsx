/** Tiles and what lies on them, each drawn about its centre. */

import { angleOf, arrowOf } from "../field";
import type { Tile } from "../view";

export const INK = "#20231a";
const SQUARE = { x: -28.5, y: -28.5, width: 57, height: 57, rx: 7 };
const SPIKES = "M0-21v42M-21 0h42M-15-15l30 30M15-15l-30 30";

export function TileBack() {
  return (
    <>
      <rect {...SQUARE} fill="#5f9e3c" stroke="#3c6d24" stroke-width="1.5" />
      {/* The same after any quarter turn, so that a back never shows how its tile lies. */}
      {[0, 90, 180, 270].map((angle) => (
        <g key={angle} transform={`rotate(${angle})`}>
          <path d="M0 0C-12-6-11-17-3-17q3 0 3 3 0-3 3-3c8 0 9 11-3 17z" fill="#6faf48" />
          <circle cx="-19" cy="-19" r="2" fill="#8cc763" />
        </g>
      ))}
    </>
  );
}

export function Mine() {
  return (
    <g stroke={INK} stroke-linecap="round">
      <path d={SPIKES} stroke-width="5.5" />
      <circle r="14.5" fill="#30343c" stroke-width="2" />
      <path d="M-10-3a11 11 0 0 1 7-7" fill="none" stroke="#aab2c0" stroke-width="2.5" />
      <circle r="4.5" fill="#ff5a3c" stroke="none" />
    </g>
  );
}

/** Draws a tile's sign: one blue arrow for a step, and two dark heads for a jump. */
function Marking({ tile }: { tile: Tile }) {
  const arrow = arrowOf(tile);
  if (tile === "mine") return <Mine />;
  if (!arrow)
    return (
      <path
        d="M-13-9h3M9-14h2M12 10h3M-8 13h2M0 1h1"
        stroke="#c2a66c"
        stroke-width="3"
        stroke-linecap="round"
      />
    );
  return (
    <g
      transform={`rotate(${angleOf(arrow.direction)})`}
      stroke={INK}
      stroke-width="2"
      stroke-linejoin="round"
    >
      {arrow.kind === "step" ? (
        <path d="M0-22L16-3H6.5v22h-13V-3H-16z" fill="#4db2f0" />
      ) : (
        <path d="M0-24L17-6v10L0-11-17 4V-6zM0-5l17 17v10L0 8l-17 14V12z" fill="#7b3fc4" />
      )}
    </g>
  );
}

export function TileFace({ tile }: { tile: Tile }) {
  const [fill, stroke] = tile === "mine" ? ["#f08a5d", "#a8401d"] : ["#f1dfae", "#b89a5c"];
  return (
    <>
      <rect {...SQUARE} fill={fill} stroke={stroke} stroke-width="1.5" />
      <Marking tile={tile} />
    </>
  );
}

/** What this player alone remembers of a face-down tile. */
export function RememberedTile({ tile }: { tile: Tile }) {
  return (
    <g class="glimpse">
      <circle r="21" fill={tile === "mine" ? "#ffc9b0" : "#f7f0d8"} opacity=".92" />
      <circle r="21" fill="none" stroke="#2c5219" stroke-width="2" stroke-dasharray="4.5 3.75" />
      <g transform="scale(.72)">
        <Marking tile={tile} />
      </g>
    </g>
  );
}

export function Token() {
  return (
    <>
      <circle r="22" fill="#e02d1b" stroke={INK} stroke-width="2" />
      <circle r="18" fill="#ffd21f" />
      <g transform="scale(.68)">
        <Mine />
      </g>
    </>
  );
}

/** A small arrow that points north. */
export function Pointer() {
  return <path class="pointer" d="M0-9l8 9H3v8h-6V0h-5z" />;
}

export function TilePicture({ tile, faceDown }: { tile: Tile | null; faceDown?: boolean }) {
  return (
    <svg viewBox="-30 -30 60 60" aria-hidden="true">
      {faceDown && <TileBack />}
      {tile && (faceDown ? <RememberedTile tile={tile} /> : <TileFace tile={tile} />)}
    </svg>
  );
}
