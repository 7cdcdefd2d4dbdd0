/** Shows what has just happened one event at a time, on top of the view from before it. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GameProps } from "../contract";
import type { View } from "../net/types";
import { useReading } from "./hooks";

type EventIn<V extends View> = V["events"][number];

export interface Script<V extends View> {
  /** What the event changes in the picture. The true view puts the rest right afterwards. */
  apply(shown: V, event: EventIn<V>): Partial<V>;
  /** How long it takes to show, in milliseconds. */
  duration(event: EventIn<V>): number;
}

interface Frame<V extends View> {
  view: V;
  /** The event on show, which is the view's last. */
  event?: EventIn<V>;
}

// A screen that is further behind than this, as after a sleep, skips to the present.
const LONGEST_BACKLOG = 40;

function prefersStillness(): boolean {
  return document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;
}

function nextFrame<V extends View>(shown: V, latest: V, script: Script<V>): Frame<V> {
  const due = latest.events.slice(shown.event_count);
  if (due.length > LONGEST_BACKLOG || prefersStillness()) return { view: latest };
  let view = shown;
  for (const event of due) {
    const events = [...view.events, event];
    const told = { events, event_count: events.length, legal_moves: [] };
    view = { ...view, ...script.apply(view, event), ...told };
    if (script.duration(event) > 0) return { view, event };
  }
  return { view: latest };
}

/** The game as the screen has told it so far. Meanwhile it offers no moves, and the bots wait. */
export function usePlayback<V extends View>(game: GameProps<V>, script: Script<V>) {
  const [frame, setFrame] = useState<Frame<V>>({ view: game.view });
  const latest = useRef(game.view);
  latest.current = game.view;
  const advance = () => setFrame(nextFrame(frame.view, latest.current, script));

  useLayoutEffect(() => {
    if (!frame.event && frame.view !== game.view) advance();
  }, [frame, game.view]);

  useLayoutEffect(() => {
    if (!frame.event) return;
    const timer = setTimeout(advance, script.duration(frame.event));
    return () => clearTimeout(timer);
  }, [frame]);

  useReading(game, frame.event ? `playback ${game.ply}` : null);
  const shown: GameProps<V> = { ...game, view: frame.view };
  return { game: shown, event: frame.event };
}

/** For scripts: a copy of a list with one item changed. */
export function withItem<T>(items: T[], index: number, item: T): T[] {
  return items.map((each, at) => (at === index ? item : each));
}
