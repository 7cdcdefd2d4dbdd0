import { rememberSeat } from "../memory";
import { atTable, request } from "../net/api";
import type { GameInfo } from "../net/types";
import { navigate, tablePath } from "../router";

/** Opens a table and goes to it. One against bots starts at once, with hints allowed. */
export async function beginGame(game: GameInfo, name: string, withBots: boolean): Promise<void> {
  const body = { game: game.name, name, options: {} };
  const { code, token } = await request<{ code: string; token: string }>("POST", "/tables", body);
  rememberSeat(code, { token, game: game.name });
  const post = (route: string, sent: object) => atTable(code, "POST", route, sent, token);
  if (withBots) {
    for (let seat = 1; seat < game.players.suggested; seat++)
      await post("bots", { level: "normal" });
    await post("settings", { hints: true });
    await post("start", {});
  }
  navigate(tablePath(code));
}
