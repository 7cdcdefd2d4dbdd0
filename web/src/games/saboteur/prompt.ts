import { isolated } from "../../app/i18n";
import { goalName, isDeadEnd, kindOf } from "./cards";
import { t } from "./text";
import type { Turn } from "./useTurn";
import type { Game } from "./view";

/** What to do next, in a sentence. Undefined when there is nothing to do but wait. */
export function promptFor({ view, players }: Game, turn: Turn): string | undefined {
  const { card, play } = turn;
  const isBroken = view.seat !== null && (view.effects[view.seat]?.length ?? 0) > 0;
  if (!turn.isMine) return undefined;
  if (card === undefined) return t(isBroken ? "prompt.pick_broken" : "prompt.pick");
  if (turn.discarding) return t("prompt.discard");

  const kind = kindOf(card);
  if (play) {
    return t(`prompt.confirm.${kind}`, {
      flips: turn.canFlip,
      tool: play.tool,
      goal: play.cell && goalName(play.cell),
      me: play.seat === view.seat,
      name: isolated(players[play.seat ?? 0]?.name ?? ""),
    });
  }
  if (turn.plays.length > 0) {
    return t(`prompt.aim.${kind}`, { deadEnd: kind === "path" && isDeadEnd(card) });
  }
  return t(kind === "path" && isBroken ? "prompt.tool_broken" : `prompt.useless.${kind}`);
}
