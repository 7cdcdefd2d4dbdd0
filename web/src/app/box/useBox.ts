import { useEffect, useState } from "preact/hooks";
import { request } from "../net/api";
import type { BoxInfo } from "../net/schema";
import type { GameInfo } from "../net/types";

const RETRY_MS = 2000;

/** The server's counts for such a table. The last ones stay while the next are fetched. */
export function useBox(game: GameInfo | undefined, seats: number | undefined, options: object) {
  const [info, setInfo] = useState<BoxInfo>();
  const players = game && seats && Math.min(Math.max(seats, game.players.min), game.players.max);
  const question = { players: players || undefined, options };
  useEffect(() => {
    let [timer, isWanted] = [0, true];
    async function ask(name: string) {
      try {
        const answer = await request<BoxInfo>("POST", `/games/${name}/box`, question);
        if (isWanted) setInfo(answer);
      } catch {
        if (isWanted) timer = setTimeout(() => ask(name), RETRY_MS);
      }
    }
    if (game?.options.box) ask(game.name);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [game?.name, JSON.stringify(question)]);
  return info;
}
