/** What this device may ask about one person or bot. The server has the last word. */

import { t } from "../i18n";
import { isInside, isProgram, type TableCall, type TableSession } from "../net/session";
import type { Player } from "../net/types";

export interface Action {
  label: string;
  act(): Promise<unknown>;
  /** It stands in the person's row. The rest are behind its menu. */
  isInRow?: boolean;
  /** What to ask first. */
  warning?: string;
}

function sending(call: TableCall, label: string, request: string, body?: object): Action {
  const [method = "", route = ""] = request.split(" ");
  return { label, act: () => call(method, route, method === "POST" ? (body ?? {}) : undefined) };
}

export const wishing = (call: TableCall, label: string, player: Player, place: string) =>
  sending(call, label, `POST members/${player.id}`, { place });

export const removing = (call: TableCall, label: string, player: Player) =>
  sending(call, label, `DELETE members/${player.id}`);

/** Whether the host may hand that seat to someone else. */
export function canBeGiven(player: Player): boolean {
  const isKept = player.connected || player.host || ["removed", "knocking"].includes(player.place);
  return player.offered || !(isKept || player.awaited);
}

function seatActions({ callAs, callAsHost }: TableSession, player: Player): Action[] {
  const own = isInside(player) ? callAs(player) : undefined;
  const [call, seat] = [own ?? callAsHost, `players/${player.id}`];
  if (!call || (!own && player.awaited && !player.offered)) return [];
  if (!player.bot || isProgram(player))
    return [{ ...sending(call, t("seat.to_bot"), `POST ${seat}/stand-in`), isInRow: true }];
  const offer = player.offered
    ? sending(call, t("seat.withdraw"), `DELETE ${seat}/offer`)
    : sending(call, t("seat.offer"), `POST ${seat}/offer`);
  if (!own) return canBeGiven(player) ? [{ ...offer, isInRow: true }] : [];
  const back = { ...sending(own, t("seat.take_back"), `DELETE ${seat}/stand-in`), isInRow: true };
  return player.host ? [back] : [back, offer];
}

function memberActions(session: TableSession, player: Player, isCrowded: boolean): Action[] {
  const { table, callAs, callAsHost } = session;
  const own = callAs(player);
  const [call, isLobby] = [own ?? callAsHost, table.status === "lobby"];
  if (!call) return [];
  const isOut = player.place === "sitting_out" || player.place === "displaced";
  const toggle = isOut
    ? wishing(call, t(isLobby ? "person.seat" : "person.next"), player, "wants_next")
    : wishing(call, t(isLobby ? "person.sit_out" : "person.skip"), player, "sitting_out");
  const isDue = isOut
    ? player.connected && !isCrowded
    : isCrowded || !(player.connected || player.awaited);
  const actions: Action[] = [{ ...toggle, isInRow: isLobby && isDue }];
  if (callAsHost && !player.host && player.connected && player.person)
    actions.push(sending(callAsHost, t("person.host"), `POST members/${player.id}/host`));
  const playing = table.status === "playing" && table.players.includes(player);
  const parting = own
    ? { ...sending(own, t("leave.do"), "POST leave"), warning: t("leave.about", { playing }) }
    : {
        ...removing(call, t("person.remove"), player),
        warning: t("person.remove.about", { playing }),
      };
  return [...actions, parting];
}

export function actionsFor(session: TableSession, player: Player, isCrowded: boolean): Action[] {
  const { table, callAsHost: host } = session;
  const plays = table.status === "playing" && table.players.includes(player);
  const ofSeat = plays ? seatActions(session, player) : [];
  if (isInside(player)) return [...ofSeat, ...memberActions(session, player, isCrowded)];
  if (host && player.place === "knocking")
    return [
      { ...wishing(host, t("person.admit"), player, "wants_next"), isInRow: true },
      removing(host, t("person.refuse"), player),
    ];
  if (host && player.place === "removed")
    return [{ ...wishing(host, t("person.admit"), player, "sitting_out"), isInRow: true }];
  return ofSeat;
}
