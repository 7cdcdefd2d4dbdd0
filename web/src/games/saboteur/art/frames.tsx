import type { ComponentChildren } from "preact";

export const INK = "#24150d";

export function TableSlots({ colour, children }: { colour: string; children: ComponentChildren }) {
  return (
    <>
      <rect x="-30" y="-42" width="60" height="84" rx="5" fill="#fbf0d9" stroke={INK} />
      <rect x="-27" y="-39" width="54" height="78" rx="3" fill={colour} />
      {children}
    </>
  );
}

/** A cross or a tick, so that breaks and repairs differ without their colours. */
export function Badge({ mark, colour, at }: { mark: string; colour: string; at: string }) {
  return (
    <g transform={at}>
      <circle r="10" fill="#fff" stroke={INK} stroke-width="1.5" />
      <path d={mark} fill="none" stroke={colour} stroke-width="3.5" stroke-linecap="round" />
    </g>
  );
}

export const CROSS = "M-4.5-4.5l9 9M4.5-4.5l-9 9";
export const TICK = "M-5 .5l3.5 3.5L5-4";
