import { useEffect, useState } from "preact/hooks";
import { GAMES } from "../games";
import type { GameModule } from "./contract";

const RETRY_MS = 3000;
const loaded = new Map<string, GameModule>();

export function useGameModule(game: string): GameModule | undefined {
  const [, setLoaded] = useState("");
  useEffect(() => {
    GAMES[game]?.load().then(
      (module) => {
        loaded.set(game, module);
        setLoaded(game);
      },
      // Browsers remember a failed import, and an upgraded server has other file names.
      () => reloadOnceReachable(),
    );
  }, [game]);
  return loaded.get(game);
}

function reloadOnceReachable(): void {
  setTimeout(() => fetch("/healthz").then(() => location.reload(), reloadOnceReachable), RETRY_MS);
}
