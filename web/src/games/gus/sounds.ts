import { range } from "../../app/lists";
import { pitch, tune } from "../../app/sound/sounds";
import type { Sound } from "../../app/sound/synth";

// Five notes that always sound well together
const SCALE = [0, 2, 4, 7, 9];

export const SOUNDS = {
  die: [0, 130, 300, 420, 510, 580].map((at) => ({
    at,
    hz: 1500 - at,
    ms: 45,
    wave: "noise",
    loudness: 3,
  })),
  wind: [{ hz: 350, to: 1400, ms: 950, wave: "noise", loudness: 2.5 }],
  grumble: tune([-24, -22, -25], 220, { wave: "sawtooth", loudness: 0.5 }),
  gain: tune([7, 12, 16], 80),
  loss: tune([-3, -8], 170, { wave: "triangle" }),
  munch: [0, 170, 340].map((at) => ({
    at,
    hz: 240,
    to: 110,
    ms: 110,
    wave: "square",
    loudness: 0.4,
  })),
  swap: tune([12, 4, 12, 16], 100),
  whoosh: [{ hz: 1100, to: 260, ms: 750 }],
  bloom: [
    ...tune([0, 4, 7, 9, 12, 16, 19, 24], 110, { at: 500, ms: 900 }),
    ...tune([-12, -5], 0, { at: 500, ms: 1800, wave: "triangle" }),
  ],
} satisfies Record<string, Sound>;

/** A note for each hop, to count along with. */
export function hopsSound(hops: number, ms: number): Sound {
  return range(hops).map((hop) => ({
    at: ((hop + 0.9) * ms) / hops,
    hz: pitch(SCALE[hop % SCALE.length] ?? 0),
    ms: 200,
  }));
}
