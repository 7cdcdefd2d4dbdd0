/** This device's place at a live table, and what it may ask there. */

import { atTable } from "./api";
import type { Player, TableState } from "./types";
import type { Line } from "./useTable";

export type Ask = <T>(method: string, route: string, body?: unknown) => Promise<T>;

export interface Sitting {
  /** As the person now holding the device sees it. */
  table: TableState;
  /** Asks as that person. A spectator can't. */
  ask?: Ask;
  /** Only if the host is among the people on this device. */
  askAsHost?: Ask;
  /** Asks as that player, if they are on this device. */
  askAs(player: Player): Ask | undefined;
  /** Seats one more person on this device. */
  sitDown(name: string): Promise<void>;
}

export function sittingOf(
  held: Line,
  lines: Line[],
  addToken: (token: string, game: string) => void,
): Sitting {
  const { code, game } = held.state;
  const asking = (line: Line | undefined): Ask | undefined => {
    const token = line?.token;
    return token ? (method, route, body) => atTable(code, method, route, body, token) : undefined;
  };
  const lineOf = (player: Player | undefined) =>
    lines.find(({ state }) => state.seat !== null && state.players[state.seat]?.id === player?.id);
  const players = held.state.players.map((player) => ({
    ...player,
    sharesDevice: lines.length > 1 && lineOf(player) !== undefined,
  }));
  return {
    table: { ...held.state, players },
    ask: asking(held),
    askAsHost: asking(lineOf(players.find((player) => player.host))),
    askAs: (player) => asking(lineOf(player)),
    async sitDown(name) {
      addToken((await atTable<{ token: string }>(code, "POST", "players", { name })).token, game);
    },
  };
}
