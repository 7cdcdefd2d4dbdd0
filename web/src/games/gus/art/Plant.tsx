import type { ComponentChildren } from "preact";
import { INK } from "./ink";

interface Props {
  /** From 0, grey and drooping, to 1, in full flower. */
  health: number;
  petals?: string;
}

const JOINT = 17;
const PETALS = [0, 1, 2, 3, 4, 5, 6].map((petal) => (petal * 360) / 7);

/** Draws a plant about 75 high, growing from the origin. CSS makes a change of health gradual. */
export function Plant({ health, petals = "#ff7ab8" }: Props) {
  const green = `hsl(${38 + 72 * health} ${22 + 38 * health}% ${48 - 4 * health}%)`;
  const droop = `rotate(${34 * (1 - health)}deg)`;
  const leaf = (side: number) => (
    <g transform={`scale(${side} 1)`}>
      <path
        d="M0 0C4-12 16-14 23-11 20-1 10 4 0 0z"
        style={{ fill: green, transform: `rotate(${62 * (1 - health) - 8}deg)` }}
      />
    </g>
  );
  const joint = (bend: string, piece: ComponentChildren, rest: ComponentChildren) => (
    <g style={{ transform: bend }}>
      {piece}
      <g transform={`translate(0 ${-JOINT})`}>{rest}</g>
    </g>
  );
  /** Three jointed pieces, with something at the first joint and something at the tip. */
  const stem = (piece: ComponentChildren, low?: ComponentChildren, tip?: ComponentChildren) =>
    joint(
      `rotate(${-14 * (1 - health)}deg)`,
      piece,
      <>
        {low}
        {joint(droop, piece, joint(droop, piece, tip))}
      </>,
    );
  const stalk = `M0 0v${-JOINT}`;
  const flower = (
    <g style={{ transform: `scale(${0.78 + 0.27 * health})` }}>
      {PETALS.map((angle) => (
        <g key={angle} transform={`rotate(${angle})`}>
          <g style={{ transform: `scale(${0.75 + 0.25 * health})` }}>
            <ellipse cy="-14" rx="7" ry="9" fill="#b0a696" />
            <ellipse cy="-14" rx="7" ry="9" fill={petals} style={{ opacity: health }} />
          </g>
        </g>
      ))}
      <circle r="10.5" style={{ fill: `hsl(48 ${20 + 80 * health}% 70%)` }} />
      <path d="M-4-3v1M4-3v1" stroke-width="2.4" />
      <path
        d="M-4.5-1.5Q0 3.5 4.5-1.5"
        fill="none"
        stroke-width="1.6"
        style={{ transform: `translate(0, 4px) scale(1, ${2 * health - 1})` }}
      />
    </g>
  );
  return (
    <g class="plant" stroke={INK} stroke-width="1.8" stroke-linecap="round" stroke-linejoin="round">
      {stem(<path d={stalk} stroke-width="7.5" />, [leaf(1), leaf(-1)])}
      {stem(<path d={stalk} stroke-width="4" style={{ stroke: green }} />)}
      {stem(null, null, flower)}
      <path d="M-17 3q17-14 34 0z" fill="#8a5a30" />
    </g>
  );
}

export function PlantPicture(props: Props) {
  return (
    <svg class="plant-picture" viewBox="-30 -78 66 84" aria-hidden="true">
      <Plant {...props} />
    </svg>
  );
}
