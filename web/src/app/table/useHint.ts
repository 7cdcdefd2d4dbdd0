import { useEffect } from "preact/hooks";
import type { GameProps } from "../gameModule";

/** Calls `ready` with the words of each hinted move, so that the game can select it. */
export function useHint({ hint }: GameProps, ready: (words: string[]) => void): void {
  useEffect(() => {
    if (hint) ready(hint.move.split(" "));
  }, [hint]);
}
