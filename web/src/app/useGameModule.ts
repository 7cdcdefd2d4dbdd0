import { useEffect, useState } from "preact/hooks";
import { GAMES } from "../games";
import type { GameModule } from "./gameModule";
import { reloadOnceReachable } from "./pages/lazyPage";

const loaded = new Map<string, GameModule>();

/** Fetches a game's screens. Returns undefined until they have arrived. */
export function useGameModule(game: string): GameModule | undefined {
  const [, setLoaded] = useState("");
  useEffect(() => {
    GAMES[game]?.load().then((module) => {
      loaded.set(game, module);
      setLoaded(game);
    }, reloadOnceReachable);
  }, [game]);
  return loaded.get(game);
}
