/** Plays sounds, each a list of notes, with Web Audio. */

import { readStored } from "../storage";

export interface Note {
  hz: number;
  ms: number;
  /** When it begins, in milliseconds. */
  at?: number;
  /** The pitch that it slides to. */
  to?: number;
  /** Noise is filtered to around the pitch. */
  wave?: OscillatorType | "noise";
  /** A multiple of the usual volume. */
  loudness?: number;
}

export type Sound = Note[];

const USUAL_GAIN = 0.12;
let audio: AudioContext | undefined;
let noise: AudioBuffer | undefined;
let isSilenced = false;

// A browser lets sound begin only during a tap, so the first one makes it ready.
for (const gesture of ["click", "keydown"]) {
  addEventListener(
    gesture,
    () => {
      audio ??= new AudioContext();
      if (audio.state !== "running") audio.resume().catch(() => {});
      dispatchEvent(new Event("touched"));
    },
    true,
  );
}

/** Whether the page has been touched. Until then a browser refuses sound and vibration. */
export const isAudioAllowed = (): boolean => audio !== undefined;

/** Silences this device, as a phone is while a shared screen makes the table's sounds. */
export function setSilenced(isQuiet: boolean): void {
  isSilenced = isQuiet;
}

export function playSound(sound: Sound | undefined): void {
  if (!audio || isSilenced || document.hidden || readStored("muted", false)) return;
  for (const note of sound ?? []) playNote(audio, note);
}

function playNote(context: AudioContext, note: Note): void {
  const { hz, ms, at = 0, to = hz, wave = "sine", loudness = 1 } = note;
  const start = context.currentTime + at / 1000;
  const end = start + ms / 1000;
  const volume = new GainNode(context, { gain: 0 });
  volume.gain.setValueAtTime(0, start);
  volume.gain.linearRampToValueAtTime(USUAL_GAIN * loudness, start + 0.008);
  volume.gain.exponentialRampToValueAtTime(0.001, end);
  const [source, pitched] = wave === "noise" ? hiss(context) : tone(context, wave);
  pitched.frequency.setValueAtTime(hz, start);
  pitched.frequency.exponentialRampToValueAtTime(to, end);
  pitched.connect(volume).connect(context.destination);
  source.start(start);
  source.stop(end);
}

function tone(context: AudioContext, type: OscillatorType) {
  const oscillator = new OscillatorNode(context, { type });
  return [oscillator, oscillator] as const;
}

function hiss(context: AudioContext) {
  if (!noise) {
    noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
    const samples = noise.getChannelData(0);
    samples.set(samples.map(() => 2 * Math.random() - 1));
  }
  const source = new AudioBufferSourceNode(context, { buffer: noise, loop: true });
  const filter = new BiquadFilterNode(context, { type: "bandpass" });
  source.connect(filter);
  return [source, filter] as const;
}
