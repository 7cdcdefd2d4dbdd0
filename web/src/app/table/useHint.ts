import { useEffect } from "preact/hooks";
import type { GameProps } from "../gameModule";

/** Has the game ready each hinted move on its screen. */
export function useHint({ hint }: GameProps, ready: (words: string[]) => void): void {
  useEffect(() => {
    if (hint) ready(hint.move.split(" "));
  }, [hint]);
}
