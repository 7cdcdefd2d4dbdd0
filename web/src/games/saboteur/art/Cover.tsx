import { at } from "../cards";
import { Dwarf } from "./Dwarf";
import { GoalBack, GoldCard, StartCard } from "./landmarks";
import { PathCard, Rock } from "./PathCard";

const TUNNEL = { "1,0": "NEW", "1,-1": "ES", "2,-1": "EW", "3,-1": "ESW", "2,0": "W", "3,0": "NE" };
const ROCK = [
  "0,-1",
  "0,1",
  "1,1",
  "2,1",
  "3,1",
  "4,1",
  "5,1",
  "5,0",
  "5,-1",
  "-1,0",
  "-1,-1",
  "-1,1",
];

export function Cover() {
  return (
    <svg viewBox="-80 -116 400 200" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <rect x="-80" y="-116" width="400" height="200" fill="#22150f" />
      {ROCK.map((cell) => (
        <g key={cell} transform={at(cell)} opacity=".4">
          <Rock grain={cell} />
        </g>
      ))}
      <StartCard />
      {Object.entries(TUNNEL).map(([cell, card]) => (
        <g key={cell} transform={at(cell)}>
          <PathCard card={card} />
        </g>
      ))}
      <g transform={at("4,-1")}>
        <GoldCard />
      </g>
      <g transform={at("4,0")}>
        <GoalBack known={null} />
      </g>
      <g transform="translate(-22 24) scale(1.1)">
        <Dwarf role="miner" />
      </g>
      <g transform="translate(270 24) scale(-1.1 1.1)">
        <Dwarf role="saboteur" />
      </g>
    </svg>
  );
}
