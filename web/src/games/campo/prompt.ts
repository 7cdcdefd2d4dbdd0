import { isolated } from "../../app/i18n";
import { subject } from "../../app/table/Log";
import { t } from "./text";
import type { Turn } from "./useTurn";
import type { Direction, Game } from "./view";

// The count of quiet turns is shown once it is this near its end.
const STALEMATE_IN_SIGHT = 8;

/** What to do next, in a sentence. Undefined when there is nothing to do but wait. */
export function promptFor(game: Game, turn: Turn): string | undefined {
  const { view, players } = game;
  const { item, cells, seat, way } = turn;
  if (!turn.isMine) return undefined;
  if (!item) {
    if (view.phase === "place") return t(turn.move ? "prompt.place.confirm" : "prompt.place");
    if (view.phase === "dying") return t("prompt.dying", { idle: view.legal_moves.length === 1 });
    if (view.moved) return t("prompt.moved", { idle: view.legal_moves.length === 1 });
    if (cells.length === 0) return t("prompt.go", { peek: turn.mayPeek });
    const ends = turn.step && game.overlays.forecasts?.[turn.step]?.ends;
    if (ends && ends !== "unseen") return t("prompt.go.known", { ends });
    return t("prompt.go.confirm", { peek: Boolean(turn.peek), go: Boolean(turn.step) });
  }
  if (item === "suit") return t("prompt.suit");
  if (!turn.canPlay(item))
    return t("prompt.useless", { item: item === "explore" ? item : "token" });
  const values = {
    tapped: cells.length + Number(seat !== undefined),
    me: seat === view.seat,
    name: isolated(players[seat ?? 0]?.name ?? ""),
    way: item === "sabotage" && way ? t(`way.${way as Direction}`) : way,
  };
  if (turn.move) return t(`prompt.${item}.confirm`, values);
  return `${t(`item.${item}`)}. ${t(`prompt.${item}`, values)}`;
}

/** What is unusual about the game just now, most urgent first. */
export function noticeFor({ view, players, options }: Game): string | undefined {
  if (view.to_move === null) return undefined;
  const who = subject(view.to_move, view.seat, players);
  const forcedSeat = [view.seat ?? view.to_move, view.to_move].find((seat) => view.forced[seat]);
  const forced = view.forced[forcedSeat ?? -1];
  const left = view.stalemate_at - view.quiet;
  if (view.phase === "dying") return t("notice.dying", who);
  if (forcedSeat !== undefined && forced) {
    return t("notice.forced", {
      ...subject(forcedSeat, view.seat, players),
      way: t(`way.${forced}`),
    });
  }
  if (view.quiet > 0 && left <= STALEMATE_IN_SIGHT) return t("notice.stalemate", { left });
  return options.sudden_death && view.deck_size === 0 ? t("notice.sudden_death") : undefined;
}
