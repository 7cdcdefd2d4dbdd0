/** This device's place at a live table, and what it may ask there. */

import { addGuest, guestToken, myToken } from "../me/identity";
import { saveProfile } from "../me/profile";
import { atTable } from "./api";
import type { Look, NewPlayer } from "./schema";
import type { Player, TableState } from "./types";
import type { Line } from "./useTable";

export type Ask = <T>(method: string, route: string, body?: unknown) => Promise<T>;
/** A request that only the host may make. */
export type HostRequest = (method: string, route: string, body?: unknown) => Promise<void>;
export type Wish = NonNullable<NewPlayer["otherwise"]>;

export interface Sitting {
  /** As the person now holding the device sees it. */
  table: TableState;
  /** With a seat or without, but for those who have left. */
  everyone: Player[];
  host?: Player;
  /** The device's owner, if the table knows them. */
  owner?: Player;
  /** Asks as the person holding the device, if they have a seat. */
  ask?: Ask;
  move: Line["move"];
  /** Only if the host is among the people on this device. */
  askAsHost?: Ask;
  /** Asks as that person, if they are on this device. */
  askAs(player: Player | undefined): Ask | undefined;
  /** Brings one more person to the table on this device. */
  addGuest(guest: Look): Promise<void>;
}

const OUTSIDE = ["knocking", "removed", "left"];

/** Someone's own bot, which joins and comes and goes as a person does. */
export const isProgram = (player: Player) => player.bot === "program";

export const isInside = (player?: Player) =>
  Boolean(player && (player.person || isProgram(player)) && !OUTSIDE.includes(player.place));

export const isWaiting = (player: Player) => player.place.startsWith("wants_");

/** Gives the device's owner a seat, or else a place in the queue. Asking again does no harm. */
export async function join(code: string, profile: Look, otherwise: Wish): Promise<void> {
  await saveProfile(profile);
  await atTable(code, "POST", "players", { ...profile, token: myToken(), otherwise });
}

export function sittingOf(held: Line, lines: Line[], addToken: (token: string) => void): Sitting {
  const { code } = held.state;
  const asking = (line: Line | undefined): Ask | undefined => {
    const token = line?.token;
    return token ? (method, route, body) => atTable(code, method, route, body, token) : undefined;
  };
  const lineOf = (player?: Player) => lines.find(({ state }) => state.me === player?.id);
  const here = [...held.state.players, ...held.state.bench].filter(
    (it) => isInside(it) && lineOf(it),
  );
  const marked = (player: Player) => ({
    ...player,
    sharesDevice: here.length > 1 && here.includes(player),
  });
  const [players, bench] = [held.state.players.map(marked), held.state.bench.map(marked)];
  const everyone = [...players, ...bench].filter((player) => player.place !== "left");
  const host = everyone.find((player) => player.host);
  return {
    table: { ...held.state, players, bench },
    everyone,
    host,
    owner: everyone.find((player) => player.id === lines[0]?.state.me),
    ask: held.state.seat === null ? undefined : asking(held),
    move: held.move,
    askAsHost: asking(lineOf(host)),
    askAs: (player) => asking(lineOf(player)),
    async addGuest(guest) {
      const name = guest.name.trim();
      const token = guestToken(
        name,
        here.map((player) => lineOf(player)?.token ?? null),
      );
      // Kept first, so that a try whose reply is lost leaves the same token for the next.
      addGuest({ token, name });
      await atTable(code, "POST", "players", { ...guest, token, otherwise: "wants_next" });
      addToken(token);
    },
  };
}
