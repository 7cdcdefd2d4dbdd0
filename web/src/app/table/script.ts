/** Turns a game's new events into frames of animation, drawn over the view from before them. */

import type { View } from "../net/types";
import type { Sound } from "../sound/synth";

export type EventIn<V extends View> = V["events"][number];

export interface Timing {
  ms: number;
  sound?: Sound;
}

/** An event's timing. It must follow from what everyone sees, or it would give a secret away. */
export interface Cue extends Timing {
  /** A phase before the picture changes, such as a card's flight. */
  leadIn?: Timing;
}

/** How a game animates its events. Each game has one, in its `script.ts`. */
export interface Script<V extends View> {
  /**
   * Returns what the event changes in the picture. The server's view corrects the rest afterwards.
   */
  apply(shown: V, event: EventIn<V>): Partial<V>;
  /** Times an event, given the view from before it. Without a cue it takes no time. */
  cue(event: EventIn<V>, shown: V): Cue | undefined;
  /** Whether that event ends the seat's turn, so that a recap begins after it. */
  isCaughtUpBy(event: EventIn<V>, seat: number): boolean;
}

/** One step of an animation: a view to draw, and for how long. */
export interface Frame<V extends View> extends Timing {
  view: V;
  /** The event being shown. `view` includes it, except in its lead-in. Absent once caught up. */
  event?: EventIn<V>;
  isLeadIn?: boolean;
}

// A screen that is further behind than this, as after a sleep, skips to the present.
const MOST_EVENTS_BEHIND = 40;
const MOST_MS_BEHIND = 15_000;

/** Returns the view with one more event applied to its picture. */
export function after<V extends View>(view: V, event: EventIn<V>, script: Script<V>): V {
  const events = [...view.events, event];
  const told = { events, event_count: events.length, legal_moves: [] };
  return { ...view, ...script.apply(view, event), ...told };
}

/** Returns the frame after this one. It has the sounds of any events that take no time. */
export function nextFrame<V extends View>(frame: Frame<V>, latest: V, script: Script<V>): Frame<V> {
  let [view, hasLedIn, sound] = [frame.view, Boolean(frame.isLeadIn), [] as Sound];
  for (const event of latest.events.slice(view.event_count)) {
    const cue = script.cue(event, view);
    const timing = hasLedIn ? cue : (cue?.leadIn ?? cue);
    sound = [...sound, ...(timing?.sound ?? [])];
    if (timing && timing !== cue)
      return { view: { ...view, legal_moves: [] }, event, isLeadIn: true, ms: timing.ms, sound };
    [view, hasLedIn] = [after(view, event, script), false];
    if (cue?.ms) return { view, event, ms: cue.ms, sound };
  }
  return { view: latest, ms: 0, sound };
}

/** Skips to the latest view, with the sound of the last event that made one. */
export function finalFrame<V extends View>(shown: V, latest: V, script: Script<V>): Frame<V> {
  const due = latest.events.slice(shown.event_count);
  const heard = due.length > MOST_EVENTS_BEHIND ? [] : due.reverse();
  const sound = heard.map((event) => script.cue(event, shown)?.sound).find(Boolean);
  return { view: latest, ms: 0, sound };
}

export function isFarBehind<V extends View>(shown: V, latest: V, script: Script<V>): boolean {
  if (latest.event_count - shown.event_count > MOST_EVENTS_BEHIND) return true;
  const cues = latest.events.slice(shown.event_count).map((event) => script.cue(event, shown));
  return cues.reduce((ms, cue) => ms + (cue?.ms ?? 0) + (cue?.leadIn?.ms ?? 0), 0) > MOST_MS_BEHIND;
}
