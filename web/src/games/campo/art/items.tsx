/** The cards and the token. */

import type { ComponentChildren } from "preact";
import type { Item } from "../view";
import { Sapper } from "./Sapper";
import { INK, Mine, TileBack, TileFace, Token } from "./tiles";

function Arrows({ d }: { d: string }) {
  return (
    <g fill="none" stroke-linecap="round" stroke-linejoin="round">
      <path d={d} stroke={INK} stroke-width="7" />
      <path d={d} stroke="#fff" stroke-width="3.5" />
    </g>
  );
}

const EXCHANGE = "M3-21q15 0 18 14m4-6l-4 6-7-3M-3 21q-15 0-18-14m-4 6l4-6 7 3";

const SUIT = (
  <g stroke={INK} stroke-width="2.5" stroke-linejoin="round">
    <path d="M-22 24c0-12 8-14 22-14s22 2 22 14z" fill="#dfe7ec" />
    <circle cy="-4" r="19" fill="#f4f8fa" />
    <rect x="-13" y="-12" width="26" height="17" rx="8" fill="#3aa7e0" />
    <path d="M-8-4q1-4 6-4" fill="none" stroke="#fff" stroke-linecap="round" />
  </g>
);

const FACES: Record<Item, [string, ComponentChildren]> = {
  token: ["#59604a", <Token />],
  suit: ["#2c6f9c", SUIT],
  mine: [
    "#e2583a",
    <>
      <g transform="translate(-3 3) scale(.95)">
        <Token />
      </g>
      <Arrows d="M18-24v12M12-18h12" />
    </>,
  ],
  explore: [
    "#1d9486",
    <>
      <path d="M8 8l14 14" stroke={INK} stroke-width="9" stroke-linecap="round" />
      <circle cx="-5" cy="-5" r="18" fill="#e6fbff" stroke={INK} stroke-width="4" />
      <g transform="translate(-5 -5) scale(.55)">
        <Mine />
      </g>
    </>,
  ],
  rotate: [
    "#e8a51c",
    <>
      <g transform="rotate(20) scale(.44)">
        <TileFace tile="step-N" />
      </g>
      <Arrows d="M-21 8A22.5 22.5 0 1 1 17 15m9 0h-9v-9" />
    </>,
  ],
  "swap-tiles": [
    "#6b73d6",
    <>
      <g transform="translate(-11 -11) scale(.46)">
        <TileBack />
      </g>
      <g transform="translate(11 11) scale(.46)">
        <TileFace tile="mine" />
      </g>
      <Arrows d={EXCHANGE} />
    </>,
  ],
  "swap-places": [
    "#d96aa5",
    <>
      <g transform="translate(-12 -11) scale(.66)">
        <Sapper seat={0} />
      </g>
      <g transform="translate(12 10) scale(.66)">
        <Sapper seat={1} />
      </g>
      <Arrows d={EXCHANGE} />
    </>,
  ],
  sabotage: [
    "#34302e",
    <g stroke={INK} stroke-width="2" stroke-linejoin="round">
      <path d="M-6-24h6v50h-6z" fill="#c9954f" />
      <path
        d="M-22-16h30l0-6L26-6 8 10V4h-30z"
        fill="#ee3b26"
        stroke="#fff"
        transform="rotate(-8)"
      />
    </g>,
  ],
};

export function ItemPicture({ item }: { item: Item }) {
  const [colour, face] = FACES[item];
  return (
    <svg viewBox="-30 -30 60 60" aria-hidden="true">
      <rect x="-30" y="-30" width="60" height="60" rx="8" fill={colour} />
      {face}
    </svg>
  );
}

/** Draws an item's sign without its card, for a line of text. */
export function ItemSign({ item }: { item: Item }) {
  return (
    <svg class="item-sign" viewBox="-25 -25 50 50" aria-hidden="true">
      {FACES[item][1]}
    </svg>
  );
}
