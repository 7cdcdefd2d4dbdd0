import { useLayoutEffect } from "preact/hooks";
import type { GameProps } from "../gameModule";

const readings = new Map<string, string | null>();

/** Holds the bots, and this player's clock, while that part of the table shows a screen. */
export function usePauseHold({ setReading }: GameProps, part: string, screen: string | null): void {
  useLayoutEffect(() => {
    const tell = (shown: string | null) => {
      readings.set(part, shown);
      const all = [...readings].flatMap(([each, key]) => (key === null ? [] : [`${each} ${key}`]));
      setReading(all.join() || null);
    };
    tell(screen);
    return screen === null ? undefined : () => tell(null);
  }, [screen]);
}
