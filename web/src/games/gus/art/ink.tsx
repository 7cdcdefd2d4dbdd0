/** What every figure is drawn with. */

import type { ComponentChildren } from "preact";

export const INK = "#3a2a2a";

export function Inked({ children }: { children: ComponentChildren }) {
  return (
    <g stroke={INK} stroke-width="2" stroke-linejoin="round" stroke-linecap="round">
      {children}
    </g>
  );
}

interface EyeProps {
  x: number;
  y: number;
  size?: number;
  /** Which way the pupil looks, from -1 to 1. */
  gaze?: number;
}

export function Eye({ x, y, size = 5, gaze = 0 }: EyeProps) {
  return (
    <g transform={`translate(${x} ${y}) scale(${size / 5})`} stroke-width="1.4">
      <circle r="5" fill="#fff" />
      <circle cx={1.6 * gaze} cy=".5" r="2.7" fill={INK} stroke="none" />
      <circle cx={1.6 * gaze - 0.8} cy="-.5" r=".9" fill="#fff" stroke="none" />
    </g>
  );
}
