/** What this device may ask about one person or bot. The server has the last word. */

import { t } from "../i18n";
import { type Ask, isInside, isProgram, type Sitting } from "../net/sitting";
import type { Player } from "../net/types";

export interface Action {
  label: string;
  act(): Promise<unknown>;
  /** It stands in the person's row. The rest are behind its menu. */
  isAtHand?: boolean;
  /** What to ask first. */
  warning?: string;
}

function sending(ask: Ask, label: string, request: string, body?: object): Action {
  const [method = "", route = ""] = request.split(" ");
  return { label, act: () => ask(method, route, method === "POST" ? (body ?? {}) : undefined) };
}

export const wishing = (ask: Ask, label: string, player: Player, place: string) =>
  sending(ask, label, `POST members/${player.id}`, { place });

export const removing = (ask: Ask, label: string, player: Player) =>
  sending(ask, label, `DELETE members/${player.id}`);

/** Whether the host may hand that seat to someone else. */
export function canBeGiven(player: Player): boolean {
  const isKept = player.connected || player.host || ["removed", "knocking"].includes(player.place);
  return player.offered || !(isKept || player.awaited);
}

function seatActions({ askAs, askAsHost }: Sitting, player: Player): Action[] {
  const own = isInside(player) ? askAs(player) : undefined;
  const [ask, seat] = [own ?? askAsHost, `players/${player.id}`];
  if (!ask || (!own && player.awaited && !player.offered)) return [];
  if (!player.bot || isProgram(player))
    return [{ ...sending(ask, t("seat.to_bot"), `POST ${seat}/stand-in`), isAtHand: true }];
  const offer = player.offered
    ? sending(ask, t("seat.withdraw"), `DELETE ${seat}/offer`)
    : sending(ask, t("seat.offer"), `POST ${seat}/offer`);
  if (!own) return canBeGiven(player) ? [{ ...offer, isAtHand: true }] : [];
  const back = { ...sending(own, t("seat.take_back"), `DELETE ${seat}/stand-in`), isAtHand: true };
  return player.host ? [back] : [back, offer];
}

function memberActions(sitting: Sitting, player: Player, isCrowded: boolean): Action[] {
  const { table, askAs, askAsHost } = sitting;
  const own = askAs(player);
  const [ask, isLobby] = [own ?? askAsHost, table.status === "lobby"];
  if (!ask) return [];
  const isOut = player.place === "sitting_out" || player.place === "displaced";
  const toggle = isOut
    ? wishing(ask, t(isLobby ? "person.seat" : "person.next"), player, "wants_next")
    : wishing(ask, t(isLobby ? "person.sit_out" : "person.skip"), player, "sitting_out");
  const isDue = isOut
    ? player.connected && !isCrowded
    : isCrowded || !(player.connected || player.awaited);
  const actions: Action[] = [{ ...toggle, isAtHand: isLobby && isDue }];
  if (askAsHost && !player.host && player.connected && player.person)
    actions.push(sending(askAsHost, t("person.host"), `POST members/${player.id}/host`));
  const playing = table.status === "playing" && table.players.includes(player);
  const parting = own
    ? { ...sending(own, t("leave.do"), "POST leave"), warning: t("leave.about", { playing }) }
    : {
        ...removing(ask, t("person.remove"), player),
        warning: t("person.remove.about", { playing }),
      };
  return [...actions, parting];
}

export function actionsFor(sitting: Sitting, player: Player, isCrowded: boolean): Action[] {
  const { table, askAsHost: host } = sitting;
  const plays = table.status === "playing" && table.players.includes(player);
  const ofSeat = plays ? seatActions(sitting, player) : [];
  if (isInside(player)) return [...ofSeat, ...memberActions(sitting, player, isCrowded)];
  if (host && player.place === "knocking")
    return [
      { ...wishing(host, t("person.admit"), player, "wants_next"), isAtHand: true },
      removing(host, t("person.refuse"), player),
    ];
  if (host && player.place === "removed")
    return [{ ...wishing(host, t("person.admit"), player, "sitting_out"), isAtHand: true }];
  return ofSeat;
}
