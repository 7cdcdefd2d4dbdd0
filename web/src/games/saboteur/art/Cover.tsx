import { at } from "../cards";
import { Dwarf } from "./Dwarf";
import { GoldCard, StartCard } from "./landmarks";
import { PathCard, Rock } from "./PathCard";

const TUNNEL = { "1,0": "NEW", "1,-1": "ES", "2,-1": "EW", "2,0": "W", "3,-1": "SW", "3,0": "NE" };
const ROCK = [-2, -1, 0, 1, 2, 3, 4, 5, 6].flatMap((x) => [-1, 0, 1].map((y) => `${x},${y}`));

export function Cover() {
  return (
    <svg viewBox="-130 -140 500 250" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
      <rect x="-130" y="-140" width="500" height="250" fill="#22150f" />
      {ROCK.map((cell) => (
        <g key={cell} transform={at(cell)} opacity=".35">
          <Rock grain={cell} />
        </g>
      ))}
      <StartCard />
      {Object.entries(TUNNEL).map(([cell, card]) => (
        <g key={cell} transform={at(cell)}>
          <PathCard card={card} />
        </g>
      ))}
      <g transform={at("4,0")}>
        <GoldCard />
      </g>
      <g transform="translate(-66 28) scale(1.35)">
        <Dwarf role="miner" />
      </g>
      <g transform="translate(312 28) scale(-1.35 1.35)">
        <Dwarf role="saboteur" />
      </g>
    </svg>
  );
}
