import { pitch, SWISH, tune } from "../../app/sound/sounds";
import type { Sound } from "../../app/sound/synth";

export const SOUNDS = {
  step: [{ hz: 190, to: 110, ms: 110, loudness: 1.6 }],
  look: [{ hz: 3000, ms: 140, wave: "noise" }],
  card: SWISH,
  beep: tune([12, 12], 140, { wave: "square", ms: 80, loudness: 0.25 }),
  ratchet: [0, 70, 140, 210, 280].map((at) => ({
    at,
    hz: 1800,
    ms: 35,
    wave: "noise",
    loudness: 2.5,
  })),
  mischief: tune([0, -1, -2, -3], 90, { wave: "square", ms: 110, loudness: 0.3 }),
  fuse: [0, 200, 360, 480, 570, 640, 690].map((at) => ({
    at,
    hz: 1900,
    ms: 45,
    wave: "square",
    loudness: 0.3,
  })),
  blast: [
    { hz: 900, to: 50, ms: 1200, wave: "noise", loudness: 9 },
    { hz: 110, to: 30, ms: 700, loudness: 4 },
  ],
  saved: tune([0, 7, 12], 90, { wave: "triangle" }),
  farewell: tune([-5, -6, -7, -8], 260, { wave: "sawtooth", ms: 480, loudness: 0.5 }),
} satisfies Record<string, Sound>;

/** The sound of a hop. Each of a chain is higher than the last. */
export function hopSound(earlierHops: number): Sound {
  const hz = pitch(Math.min(19, 3 * earlierHops - 12));
  return [{ hz, to: 1.5 * hz, ms: 260, wave: "triangle", loudness: 1 + earlierHops / 8 }];
}
