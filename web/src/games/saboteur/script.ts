/** How each event changes the picture while it is played back, and how it is shown. */

import { withItem, without } from "../../app/lists";
import type { Cue, Script } from "../../app/table/script";
import { turned } from "./cards";
import { SOUNDS } from "./sounds";
import { isTurn, type SaboteurEvent, type SaboteurView } from "./view";

type Changes = Partial<SaboteurView>;

/** The card that an event puts in front of a player, or takes away. */
function effectOf(
  event: SaboteurEvent,
): { seat: number; card: string; isPut: boolean } | undefined {
  switch (event.type) {
    case "break":
    case "repair":
      return { seat: event.target, card: `break-${event.tool}`, isPut: event.type === "break" };
    case "trap":
    case "free":
      return { seat: event.target, card: "trap", isPut: event.type === "trap" };
    case "theft":
    case "hands-off":
      return { seat: event.target, card: "theft", isPut: event.type === "theft" };
    case "clear":
      return { seat: event.seat, card: event.card, isPut: false };
    default:
      return undefined;
  }
}

function effectsAfter({ effects }: SaboteurView, event: SaboteurEvent): string[][] {
  const change = effectOf(event);
  if (!change) return effects;
  const before = effects[change.seat] ?? [];
  return withItem(
    effects,
    change.seat,
    change.isPut ? [...before, change.card] : without(before, [change.card]),
  );
}

function handAfter({ hand, seat }: SaboteurView, event: SaboteurEvent): string[] {
  const drew = event.drew ?? [];
  if (event.type === "deal") return event.hand ?? [];
  if (event.type === "swap-hands" && [event.seat, event.target].includes(seat ?? -1))
    return [...(event.got ?? []), ...drew];
  if (event.seat !== seat || !isTurn(event)) return [...hand, ...drew];
  if (event.type === "discard" || event.type === "clear")
    return [...without(hand, event.cards ?? []), ...drew];
  const card = "card" in event ? event.card : "";
  return [...without(hand, [hand.includes(card) ? card : turned(card)]), ...drew];
}

function paid({ seat, gold, scores }: SaboteurView, gain: (seat: number) => number): Changes {
  return {
    gold: seat === null ? null : (gold ?? 0) + gain(seat),
    scores: scores?.map((score, each) => score + gain(each)) ?? null,
  };
}

function onTheTable(view: SaboteurView, event: SaboteurEvent): Changes {
  const { maze, goals, inspected } = view;
  switch (event.type) {
    case "deal":
      return {
        ...{ round: event.round, phase: "dig", role: event.role ?? null, maze: {}, live: {} },
        goals: Object.fromEntries(Object.keys(goals).map((cell) => [cell, null])),
        effects: view.effects.map(() => []),
        inspected: inspected?.map(() => null),
      };
    case "path":
      return { maze: { ...maze, [event.cell]: event.card } };
    case "rockfall": {
      const { [event.cell]: _, ...rest } = maze;
      return { maze: rest };
    }
    case "goal": {
      const stone = event.card.includes("S") ? event.card : turned(event.card);
      const known = { ...goals, [event.cell]: event.gold ? "gold" : stone };
      return { maze: { ...maze, [event.cell]: event.card }, goals: known };
    }
    case "map":
      return event.saw ? { goals: { ...goals, [event.cell]: event.saw } } : {};
    case "inspect":
      return event.saw ? { inspected: withItem(inspected ?? [], event.target, event.saw) } : {};
    case "swap-roles":
      return {
        role: event.role ?? view.role,
        inspected: withItem(inspected ?? [], event.target, null),
      };
    case "reveal":
      return paid(view, (seat) => event.wages[seat] ?? 0);
    case "take":
      return paid(view, (seat) => (seat === event.seat ? (event.nuggets ?? 0) : 0));
    case "steal":
      return paid(view, (seat) => Number(seat === event.seat) - Number(seat === event.target));
    default:
      return {};
  }
}

const FLIGHT = { ms: 450, sound: SOUNDS.card };
// The card is held up on its way, and does what it does there.
const SHOWING_MS = 1150;
const heldUp = (sound: Cue["sound"]): Cue => ({
  leadIn: {
    ms: SHOWING_MS,
    sound: [...SOUNDS.card, ...(sound ?? []).map((it) => ({ ...it, at: (it.at ?? 0) + 450 }))],
  },
  ms: 150,
});

function cue(event: SaboteurEvent): Cue | undefined {
  switch (event.type) {
    case "path":
      return { leadIn: FLIGHT, ms: 300, sound: SOUNDS.dig };
    case "rockfall":
      return { leadIn: FLIGHT, ms: 900, sound: SOUNDS.rocks };
    case "map":
      return { leadIn: FLIGHT, ms: 900, sound: SOUNDS.rustle };
    case "goal": {
      const leadIn = { ms: 1100, sound: SOUNDS.drumRoll };
      return event.gold
        ? { leadIn, ms: 2600, sound: SOUNDS.gold }
        : { leadIn, ms: 1000, sound: SOUNDS.stone };
    }
    case "discard":
    case "clear":
      return { leadIn: FLIGHT, ms: 0 };
    case "break":
      return heldUp(SOUNDS.snap);
    case "repair":
    case "free":
      return heldUp(SOUNDS.mend);
    case "trap":
    case "hands-off":
      return heldUp(SOUNDS.gate);
    case "theft":
    case "inspect":
    case "swap-roles":
    case "swap-hands":
      return heldUp(SOUNDS.sneak);
    case "take":
    case "steal":
      return { ms: 0, sound: SOUNDS.coin };
    default:
      return undefined;
  }
}

export const SCRIPT: Script<SaboteurView> = {
  apply: (view, event) => ({
    hand: handAfter(view, event),
    effects: effectsAfter(view, event),
    ...onTheTable(view, event),
  }),
  cue,
  isCaughtUpBy: (event, seat) => event.type === "deal" || (isTurn(event) && event.seat === seat),
};
