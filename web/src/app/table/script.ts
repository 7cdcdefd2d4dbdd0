/** How a game's events are shown, one after another, on top of the view from before them. */

import type { View } from "../net/types";
import type { Sound } from "../sound/synth";

export type EventIn<V extends View> = V["events"][number];

export interface Timing {
  ms: number;
  sound?: Sound;
}

/** It must follow from what everyone sees of the event, or it would give a secret away. */
export interface Cue extends Timing {
  /** Comes first, with the picture still as it was: a card's flight, or a held breath. */
  leadIn?: Timing;
}

export interface Script<V extends View> {
  /** What the event changes in the picture. The true view puts the rest right afterwards. */
  apply(shown: V, event: EventIn<V>): Partial<V>;
  /** The view is the one from before the event. */
  cue(event: EventIn<V>, shown: V): Cue | undefined;
  /** Whether what happened before that event is old news to that seat. */
  isCaughtUpBy(event: EventIn<V>, seat: number): boolean;
}

export interface Frame<V extends View> extends Timing {
  view: V;
  /** It is the view's last, unless this is its lead. With none, the screen has caught up. */
  event?: EventIn<V>;
  isLeadIn?: boolean;
}

// A screen that is further behind than this, as after a sleep, skips to the present.
const MOST_EVENTS_BEHIND = 40;
const MOST_MS_BEHIND = 15_000;

export function after<V extends View>(view: V, event: EventIn<V>, script: Script<V>): V {
  const events = [...view.events, event];
  const told = { events, event_count: events.length, legal_moves: [] };
  return { ...view, ...script.apply(view, event), ...told };
}

/** What to show next. The sounds of events that take no time come with it. */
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

/** The present at once, with the sound of the last thing that made one. */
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
