import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GameProps } from "../contract";
import { lastIndex } from "../lists";
import type { View } from "../net/types";
import { playSound } from "../sound/synth";
import { guardAgainstSecondTap } from "../ui/secondTaps";
import { prefersStillness } from "../ui/useMotion";
import { useReading } from "./hooks";
import { finalShot, isFarBehind, nextShot, type Script, type Shot } from "./script";

/** What a table's layout needs of it. */
export interface Playback {
  isPlaying: boolean;
  /** The index of the first event since this seat's last turn. */
  since: number;
  /** Shows those events once more. */
  again?(): void;
  skip(): void;
}

/** The game as the screen has told it so far. Meanwhile it offers no moves, and the bots wait. */
export function usePlayback<V extends View, O>(game: GameProps<V, O>, script: Script<V>) {
  const [shot, setShot] = useState<Shot<V>>({ view: game.view, ms: 0 });
  const latest = useRef(game.view);
  const isAskedFor = useRef(false);
  latest.current = game.view;

  function show(next: Shot<V>) {
    isAskedFor.current &&= next.event !== undefined;
    playSound(next.sound);
    setShot(next);
  }

  function advance() {
    const hurries = prefersStillness() || isFarBehind(shot.view, latest.current, script);
    if (hurries && !isAskedFor.current) show(finalShot(shot.view, latest.current, script));
    else show(nextShot(shot, latest.current, script));
  }

  useLayoutEffect(() => {
    if (!shot.event && shot.view !== game.view) advance();
  }, [shot, game.view]);

  useLayoutEffect(() => {
    if (!shot.event) return;
    const timer = setTimeout(advance, shot.ms);
    return () => clearTimeout(timer);
  }, [shot]);

  useReading(game, "playback", shot.event ? String(game.ply) : null);

  const { seat, events } = game.view;
  const since = seat === null ? 0 : 1 + lastIndex(events, (it) => script.isCaughtUpBy(it, seat));

  function replayFrom(earlier: View) {
    const past = latest.current.events.slice(0, earlier.event_count);
    isAskedFor.current = true;
    show(nextShot({ view: { ...(earlier as V), events: past }, ms: 0 }, latest.current, script));
  }

  const playback: Playback = {
    isPlaying: shot.event !== undefined,
    since,
    again: game.viewAt && (() => void game.viewAt?.(since).then(replayFrom, () => {})),
    skip() {
      guardAgainstSecondTap();
      show({ view: latest.current, ms: 0 });
    },
  };
  const aids = shot.view === game.view ? game.aids : {};
  const shown: GameProps<V, O> = { ...game, view: shot.view, aids };
  return { game: shown, shot, playback };
}
