import { useEffect, useState } from "preact/hooks";
import { request } from "../net/api";
import type { BoxInfo } from "../net/schema";
import type { GameInfo } from "../net/types";

const RETRY_MS = 2000;

/**
 * Fetches the box's counts for these seats and options. The last ones stay until the next arrive.
 */
export function useBox(
  game: GameInfo | undefined,
  seats: number | undefined,
  options: Record<string, unknown>,
) {
  const [info, setInfo] = useState<BoxInfo>();
  const players = game && seats && Math.min(Math.max(seats, game.players.min), game.players.max);
  const question = { players: players || undefined, options };
  useEffect(() => {
    let [timer, isCurrent] = [0, true];
    async function fetchBox(name: string) {
      try {
        const answer = await request("POST /api/games/{game}/box", { game: name, body: question });
        if (isCurrent) setInfo(answer);
      } catch {
        if (isCurrent) timer = setTimeout(() => fetchBox(name), RETRY_MS);
      }
    }
    if (game?.options.box) fetchBox(game.name);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [game?.name, JSON.stringify(question)]);
  return info;
}
