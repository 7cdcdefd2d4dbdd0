/** The action cards that Saboteur 2 adds. */

import type { ComponentChildren } from "preact";
import type { AddedKind } from "../cards";
import { Sack } from "./features";
import { Badge, CROSS, INK, TableSlots, TICK } from "./frames";

const SWAP = "M-16-24q16-14 32 0m1-9l-1 9-9-1M16 24q-16 14-32 0m-1 9l1-9 9 1";

export function Bars() {
  const d = "M-18-19h36v38h-36zM-6-19v38M6-19v38";
  return <path d={d} fill="none" stroke={INK} stroke-width="4.5" stroke-linejoin="round" />;
}

export function Mask({ transform }: { transform?: string }) {
  return (
    <g transform={transform}>
      <path d="M-23-8q23-6 46 0v8Q12 15 0 4-12 15-23 0z" fill={INK} />
      <path d="M-17-3l12 3q-7 7-12-3zM17-3L5 0q7 7 12-3z" fill="#fff" />
    </g>
  );
}

function Head({ hat, transform }: { hat: string; transform: string }) {
  return (
    <g transform={transform} stroke={INK} stroke-width="1.8" stroke-linejoin="round">
      <circle r="10" fill="#f4bd94" />
      <path d="M-10 2q10 3 20 0 0 11-10 16Q-10 13-10 2z" fill="#eee8de" />
      <path d="M-12-5L0-20 12-5z" fill={hat} />
      <path d="M-4-1.5v1M4-1.5v1" stroke-width="2.4" stroke-linecap="round" />
    </g>
  );
}

function Swap() {
  return (
    <path
      d={SWAP}
      fill="none"
      stroke="#fff"
      stroke-width="3.5"
      stroke-linecap="round"
      stroke-linejoin="round"
    />
  );
}

function SmallCard({ fill, transform }: { fill: string; transform: string }) {
  return (
    <rect
      transform={transform}
      x="-9"
      y="-13"
      width="18"
      height="26"
      rx="2.5"
      fill={fill}
      stroke={INK}
      stroke-width="1.8"
    />
  );
}

const FACES: Record<AddedKind, [string, ComponentChildren]> = {
  trap: [
    "#4b5058",
    <>
      <rect x="-20" y="-31" width="40" height="43" fill="#f0e6d2" />
      <Head hat="#c2410c" transform="translate(0 -8)" />
      <g transform="translate(0 -9.5) scale(1.1)">
        <Bars />
      </g>
      <Badge mark={CROSS} colour="#b92f25" at="translate(0 26)" />
    </>,
  ],
  free: [
    "#7fd0e8",
    <>
      <g transform="translate(0 -10) rotate(40)" fill="none" stroke-linecap="round">
        <path d="M0-7a8.5 8.5 0 1 1 .01 0V23M0 21h9M0 13h7" stroke={INK} stroke-width="9" />
        <path d="M0-7a8.5 8.5 0 1 1 .01 0V23M0 21h9M0 13h7" stroke="#f7c631" stroke-width="5" />
      </g>
      <Badge mark={TICK} colour="#26773f" at="translate(6 26)" />
    </>,
  ],
  theft: [
    "#f6bf3f",
    <>
      <Mask transform="translate(0 -25)" />
      <Sack transform="translate(0 12) scale(1.05)" />
    </>,
  ],
  "hands-off": [
    "#fdf6e6",
    <>
      <Mask transform="scale(.9)" />
      <path
        d="M0-23a23 23 0 1 0 .01 0M-16-16l32 32"
        fill="none"
        stroke="#d02a1c"
        stroke-width="5"
      />
    </>,
  ],
  inspect: [
    "#14807c",
    <>
      <path d="M9 12l11 20" stroke={INK} stroke-width="9" stroke-linecap="round" />
      <path d="M9 12l11 20" stroke="#e08a35" stroke-width="5" stroke-linecap="round" />
      <circle cx="-2" cy="-9" r="21" fill="#dff3ff" stroke={INK} stroke-width="4" />
      <Head hat="#553d78" transform="translate(-2 -8) scale(.92)" />
    </>,
  ],
  "swap-roles": [
    "#b0306a",
    <>
      <Swap />
      <Head hat="#1a44c4" transform="translate(-13 2) scale(.95)" />
      <Head hat="#8ff06a" transform="translate(13 2) scale(.95)" />
    </>,
  ],
  "swap-hands": [
    "#dd7420",
    <>
      <Swap />
      <SmallCard fill="#7a4a2b" transform="translate(-15 0) rotate(-16)" />
      <SmallCard fill="#a06a40" transform="translate(-10 0) rotate(-2)" />
      <SmallCard fill="#dccaa6" transform="translate(15 0) rotate(16)" />
      <SmallCard fill="#fbf0d9" transform="translate(11 0) rotate(2)" />
    </>,
  ],
};

export function AddedCard({ kind }: { kind: AddedKind }) {
  const [colour, face] = FACES[kind];
  return <TableSlots colour={colour}>{face}</TableSlots>;
}
