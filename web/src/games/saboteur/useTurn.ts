/** The steps of a turn: pick a card, aim it, see it there, and confirm. */

import { useStateFor } from "../../app/table/hooks";
import { kindOf } from "./cards";
import { aimsAtPlayers, attempt, type Play, playsOf } from "./moves";
import type { Cell, Game } from "./view";

type Preview = Play | "discard" | null;

export type Turn = ReturnType<typeof useTurn>;

export function useTurn(game: Game) {
  const { view } = game;
  const isMine = view.phase === "dig" && view.legal_moves.length > 0;
  // A card picked while waiting stays picked, until the hand changes.
  const myTurns = view.events.filter((event) => event.seat === view.seat).length;
  const [slot, setSlot] = useStateFor<number | null>(`${myTurns} ${view.hand}`, null);
  const [preview, setPreview] = useStateFor<Preview>(game.ply, null);

  const card = slot === null ? undefined : view.hand[slot];
  const plays = card === undefined ? [] : playsOf(card, view.legal_moves);
  const play = preview === "discard" ? null : preview;
  const playsAt = (target: Cell | number | undefined) =>
    plays.filter((each) => (each.cell ?? each.seat) === target);
  const ways = play ? playsAt(play.cell ?? play.seat) : [];

  function show(next: Preview) {
    game.clearRefusal();
    if (!game.sending) setPreview(next);
  }

  function pick(index: number) {
    if (game.sending) return;
    const picked = index === slot ? undefined : view.hand[index];
    setSlot(picked === undefined ? null : index);
    const options = picked === undefined ? [] : playsOf(picked, view.legal_moves);
    show(options.length === 1 && picked && kindOf(picked) !== "path" ? (options[0] ?? null) : null);
  }

  /** Aiming at the same place again gives the next way that fits there. */
  function aim(target: Cell | number) {
    if (!isMine || card === undefined) return;
    if (aimsAtPlayers(card) !== (typeof target === "number")) return;
    const fitting = playsAt(target);
    const next =
      fitting[(fitting.findIndex((way) => way.move === play?.move) + 1) % fitting.length];
    show(next ?? null);
    if (!next) game.explain(attempt(card, target));
  }

  return {
    isMine,
    slot,
    card,
    plays,
    play,
    discarding: preview === "discard",
    canFlip: ways.length > 1,
    canConfirm: preview !== null && !game.sending,
    pick,
    aim,
    flip: () => aim(play?.cell ?? play?.seat ?? ""),
    discard: () => show(preview === "discard" ? null : "discard"),
    confirm: () => preview && game.play(play ? play.move : `discard ${card}`),
  };
}
