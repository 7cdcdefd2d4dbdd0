/** What this device may ask about one person or bot. The server has the last word. */

import { t } from "../i18n";
import type { TableCall } from "../net/api";
import type { Wish } from "../net/schema";
import { isInside, isProgram, type TableSession } from "../net/session";
import type { Player } from "../net/types";

export interface Action {
  label: string;
  act(): Promise<unknown>;
  /** Whether its button is in the person's row. The other actions are behind the row's menu. */
  isInRow?: boolean;
  /** The text of a confirmation to show first. */
  warning?: string;
}

type Request = (call: TableCall, id: number) => Promise<unknown>;

const placing =
  (place: Wish["place"]): Request =>
  (call, member_id) =>
    call("POST members/{member_id}", { member_id, body: { place } });

const REQUESTS = {
  stand_in: (call, player_id) => call("POST players/{player_id}/stand-in", { player_id, body: {} }),
  take_back: (call, player_id) => call("DELETE players/{player_id}/stand-in", { player_id }),
  offer: (call, player_id) => call("POST players/{player_id}/offer", { player_id }),
  withdraw_offer: (call, player_id) => call("DELETE players/{player_id}/offer", { player_id }),
  unseat: (call, player_id) => call("DELETE players/{player_id}", { player_id }),
  sit_out: placing("sitting_out"),
  play_next: placing("wants_next"),
  make_host: (call, member_id) => call("POST members/{member_id}/host", { member_id }),
  remove: (call, member_id) => call("DELETE members/{member_id}", { member_id }),
  leave: (call) => call("POST leave"),
} satisfies Record<string, Request>;

export function sending(
  call: TableCall,
  label: string,
  player: Player,
  name: keyof typeof REQUESTS,
): Action {
  return { label, act: () => REQUESTS[name](call, player.id) };
}

/** Whether the host may hand that seat to someone else. */
export function canBeGiven(player: Player): boolean {
  const isKept = player.connected || player.host || ["removed", "knocking"].includes(player.place);
  return player.offered || !(isKept || player.awaited);
}

function seatActions({ callAs, callAsHost }: TableSession, player: Player): Action[] {
  const own = isInside(player) ? callAs(player) : undefined;
  const call = own ?? callAsHost;
  if (!call || (!own && player.awaited && !player.offered)) return [];
  if (!player.bot || isProgram(player))
    return [{ ...sending(call, t("seat.to_bot"), player, "stand_in"), isInRow: true }];
  const offer = player.offered
    ? sending(call, t("seat.withdraw"), player, "withdraw_offer")
    : sending(call, t("seat.offer"), player, "offer");
  if (!own) return canBeGiven(player) ? [{ ...offer, isInRow: true }] : [];
  const back = { ...sending(own, t("seat.take_back"), player, "take_back"), isInRow: true };
  return player.host ? [back] : [back, offer];
}

function memberActions(session: TableSession, player: Player, isCrowded: boolean): Action[] {
  const { table, callAs, callAsHost } = session;
  const own = callAs(player);
  const [call, isLobby] = [own ?? callAsHost, table.status === "lobby"];
  if (!call) return [];
  const isOut = player.place === "sitting_out" || player.place === "displaced";
  const toggle = isOut
    ? sending(call, t(isLobby ? "person.seat" : "person.next"), player, "play_next")
    : sending(call, t(isLobby ? "person.sit_out" : "person.skip"), player, "sit_out");
  const isDue = isOut
    ? player.connected && !isCrowded
    : isCrowded || !(player.connected || player.awaited);
  const actions: Action[] = [{ ...toggle, isInRow: isLobby && isDue }];
  if (callAsHost && !player.host && player.connected && player.person)
    actions.push(sending(callAsHost, t("person.host"), player, "make_host"));
  const playing = table.status === "playing" && table.players.includes(player);
  const parting = own
    ? { ...sending(own, t("leave.do"), player, "leave"), warning: t("leave.about", { playing }) }
    : {
        ...sending(call, t("person.remove"), player, "remove"),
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
      { ...sending(host, t("person.admit"), player, "play_next"), isInRow: true },
      sending(host, t("person.refuse"), player, "remove"),
    ];
  if (host && player.place === "removed")
    return [{ ...sending(host, t("person.admit"), player, "sit_out"), isInRow: true }];
  return ofSeat;
}
