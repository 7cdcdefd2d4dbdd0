/** The forest's people, each about 60 across and drawn about its middle. */

import type { ComponentType } from "preact";
import type { Creature } from "../view";
import { Eye, INK, Inked } from "./ink";

function Fogbird() {
  return (
    <Inked>
      <path d="M-2-22q-8-8-4-13M2-22q0-10 6-12" fill="none" />
      <path d="M-17 14C-26-6-14-23 1-23S24-10 21 14z" fill="#9fb4ea" />
      <path d="M-17-4q-12-2-13 6 6 7 13 5z" fill="#7d93d4" />
      <path d="M-1-5l17 2L0 4z" fill="#ffb02e" />
      <path d="M-12-11q4 4 8 0M5-12q4 4 8 0" fill="none" />
      <path
        d="M-20 28a8 8 0 1 1 2-16 10 10 0 0 1 17-1 9 9 0 0 1 16 1 8 8 0 1 1 5 16z"
        fill="#fff"
      />
    </Inked>
  );
}

function TwinEgg() {
  return (
    <Inked>
      {[-1, 1].map((side) => (
        <g key={side} transform={`scale(${side} 1) translate(12 -9) rotate(14)`}>
          <path d="M-12 14V-3a12 13 0 0 1 24 0v17zM0-16l2-6" fill="#ffe05c" />
          <Eye x={-4.5} y={-5} size={3.8} gaze={-1} />
          <Eye x={4.5} y={-5} size={3.8} gaze={-1} />
          <path d="M-3 1h6L0 5z" fill="#ff8a2a" stroke-width="1.2" />
        </g>
      ))}
      <path d="M-26 0l9 8 8-7 9 8 9-8 8 7 9-8c1 18-10 28-26 28S-27 18-26 0z" fill="#fffaf0" />
      <path d="M-12 17h.1M3 21h.1M14 15h.1" stroke="#8fd0e6" stroke-width="5" />
    </Inked>
  );
}

function Swapberry() {
  return (
    <Inked>
      <path d="M-17 8q-9 2-10-9M17 6q9 4 10 9" fill="none" stroke-width="3" />
      <path d="M-27-13l5 6-5 6-5-6z" fill="#fff" />
      <circle cx="27" cy="18" r="4.5" fill="#ffe14d" />
      <path
        d="M0-17c14-5 22 4 21 15C20 14 8 27 0 27S-20 14-21-2c-1-11 7-20 21-15z"
        fill="#d6409f"
      />
      <path d="M0-15l-14-2 5-5-3-6 10 4 2-8 3 8 9-4-3 6 6 5z" fill="#5fc65a" />
      <Eye x={-7} y={-3} size={5.5} gaze={1} />
      <path d="M3-2q4-5 9 0" fill="none" stroke-width="2.5" />
      <path d="M-9 7q9 3 18-2-2 12-10 11T-9 7z" fill="#fff" stroke-width="1.6" />
    </Inked>
  );
}

export function Slipbug() {
  return (
    <Inked>
      <path
        d="M-22 20l-3 6M-12 22l-1 6M2 22l1 6M11 16l5 6M5-19q-4-8-9-8M16-20q2-7 8-8"
        fill="none"
      />
      <circle cx="-4" cy="-27" r="3" fill="#ff8420" />
      <circle cx="24" cy="-28" r="3" fill="#ff8420" />
      <circle cx="-22" cy="12" r="8" fill="#22b8b0" />
      <circle cx="-12" cy="14" r="9.5" fill="#b8f05a" />
      <circle cx="2" cy="12" r="11" fill="#22b8b0" />
      <circle cx="10" cy="-7" r="15.5" fill="#b8f05a" />
      <Eye x={4} y={-10} size={5.5} gaze={-1} />
      <Eye x={16} y={-10} size={5.5} gaze={-1} />
      <path d="M4 0q7 5 13-1" fill="none" />
    </Inked>
  );
}

export const CREATURE_ART: Record<Creature, ComponentType> = {
  fogbird: Fogbird,
  twinegg: TwinEgg,
  swapberry: Swapberry,
  slipbug: Slipbug,
};

export function Morc() {
  return (
    <Inked>
      <path d="M-13-19q-10-4-10-13 10 2 16 9M13-19q10-4 10-13-10 2-16 9" fill="#e9dcc3" />
      <path
        d="M0-24l7 2 7 1 3 6 6 4v7l5 6-4 6 1 8-7 3-3 7-8-1-7 3-7-3-8 1-3-7-7-3 1-8-4-6 5-6v-7l6-4 3-6 7-1z"
        fill="#4b3a63"
      />
      <Eye x={-8} y={-4} size={6.5} />
      <Eye x={8} y={-4} size={6.5} />
      <path d="M-17-14l14 6M17-14L3-8" stroke="#1c1426" stroke-width="4.5" />
      <path d="M-10 15q10-9 20 0" fill="none" stroke="#1c1426" stroke-width="3" />
      <path d="M-9 13l1-7 4 5zM9 13L8 6l-4 5z" fill="#fff" stroke-width="1" />
    </Inked>
  );
}

export function LuckyStone() {
  return (
    <Inked>
      <path d="M-25 8C-27-12-12-24 3-23 19-22 28-8 25 9 22 23-22 26-25 8z" fill="#5cc8e8" />
      <path
        d="M-12 5A12.5 12.5 0 1 1 8 10m8 1l-8-1V2"
        fill="none"
        stroke="#fff"
        stroke-width="4.5"
      />
      <path d="M20-29q1 6 7 7-6 1-7 7-1-6-7-7 6-1 7-7z" fill="#ffe14d" stroke-width="1.4" />
    </Inked>
  );
}

export function GemEater() {
  return (
    <Inked>
      <path d="M-26 8C-28-12-14-19 0-19S28-12 26 8 10 25 0 25s-24 0-26-17z" fill="#f2708f" />
      <path d="M-19 0q19-5 38 0c0 24-38 24-38 0z" fill={INK} />
      <path d="M-9 15q9-8 18 0-9 5-18 0z" fill="#ff9db0" stroke="none" />
      <path d="M-14-1l4 7 4-8M14-1l-4 7-4-8" fill="#fff" stroke-width="1" />
      <Eye x={-10} y={-17} size={7} />
      <Eye x={10} y={-17} size={7} />
    </Inked>
  );
}
