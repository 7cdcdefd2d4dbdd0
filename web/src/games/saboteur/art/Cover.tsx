import { at } from "../cards";
import type { Cell, Role } from "../view";
import { Dwarf } from "./Dwarf";
import { GoldCard, StartCard } from "./landmarks";
import { PathCard, Rock } from "./PathCard";

const TUNNEL = { "1,0": "NEW", "1,-1": "ES", "2,-1": "EW", "2,0": "W", "3,-1": "SW", "3,0": "NE" };
const EXPANDED = {
  ...{ "1,0": "EW:blue", "2,0": "NS+EW", "3,0": "EW:green" },
  ...{ "1,-1": "E:crystal", "2,-1": "ESW:crystal", "3,-1": "W:ladder" },
};
const ROCK = [-2, -1, 0, 1, 2, 3, 4, 5, 6].flatMap((x) => [-1, 0, 1].map((y) => `${x},${y}`));

interface Props {
  cards: Record<Cell, string>;
  rock?: string;
  left: Role;
  right: Role;
}

function Mine({ cards, rock, left, right }: Props) {
  return (
    <svg viewBox="-130 -132 500 200" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
      <rect x="-130" y="-140" width="500" height="250" fill="#1c1418" />
      {ROCK.map((cell) => (
        <g key={cell} transform={at(cell)} opacity=".35">
          <Rock grain={cell} fill={rock} />
        </g>
      ))}
      <StartCard />
      {Object.entries(cards).map(([cell, card]) => (
        <g key={cell} transform={at(cell)}>
          <PathCard card={card} />
        </g>
      ))}
      <g transform={at("4,0")}>
        <GoldCard />
      </g>
      <g transform="translate(-76 -4) scale(1.25)">
        <Dwarf role={left} />
      </g>
      <g transform="translate(318 -4) scale(-1.25 1.25)">
        <Dwarf role={right} />
      </g>
    </svg>
  );
}

export function Cover() {
  return <Mine cards={TUNNEL} left="miner" right="saboteur" />;
}

export function ExpansionCover() {
  return <Mine cards={EXPANDED} rock="#4d4f86" left="blue" right="green" />;
}
