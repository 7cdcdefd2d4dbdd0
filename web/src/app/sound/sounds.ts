/** The sounds that all games share, and the means to write more. */

import type { Note, Sound } from "./synth";

/** Returns the frequency so many semitones above the C in the middle of the treble staff. */
export const pitch = (semitones: number): number => 523.25 * 2 ** (semitones / 12);

export function tune(semitones: number[], apartMs: number, voice: Partial<Note> = {}): Sound {
  return semitones.map((each, index) => ({
    ms: 380,
    ...voice,
    hz: pitch(each),
    at: (voice.at ?? 0) + index * apartMs,
  }));
}

export const YOUR_TURN = tune([4, 9], 130, { ms: 600, loudness: 0.8 });
export const SWISH: Sound = [{ hz: 900, to: 3200, ms: 220, wave: "noise", loudness: 0.9 }];
export const POP: Sound = [{ hz: 420, to: 900, ms: 110 }];
export const FANFARE: Sound = [
  ...tune([-5, 0, 4, 7, 4], 140, { wave: "triangle", ms: 260 }),
  ...tune([0, 4, 7, 12], 0, { wave: "triangle", at: 720, ms: 1400, loudness: 0.7 }),
];

/** The sound of one step of a count. Each is a little higher than the last. */
export function tick(step: number): Sound {
  return [{ hz: pitch(Math.min(14, 2 * step - 5)), ms: 160, wave: "triangle" }];
}
