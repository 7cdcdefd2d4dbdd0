import { isolated } from "../../app/i18n";
import { type LogLine, subject } from "../../app/table/Log";
import { CardPicture } from "./art/CardPicture";
import { goalName, isDeadEnd } from "./cards";
import { t } from "./text";
import type { Game, SaboteurEvent } from "./view";

/** One event in words. It never names a role that the table hasn't seen. */
export function logLine({ view, players }: Game, event: SaboteurEvent): LogLine[] {
  const { seat } = event;
  const who = subject(seat, view.seat, players);
  const deed = (text: string, card?: string) => [
    { seat, text, picture: card && <CardPicture card={card} /> },
  ];
  switch (event.type) {
    case "deal":
      return [{ text: t("log.deal", { ...who, round: event.round }) }];
    case "path":
      return deed(t("log.path", { ...who, deadEnd: isDeadEnd(event.card) }), event.card);
    case "goal":
      return deed(t("log.goal", { ...who, gold: event.gold, goal: goalName(event.cell) }));
    case "break":
    case "repair": {
      const whose = event.target === seat ? "own" : event.target === view.seat ? "mine" : "other";
      const target = isolated(players[event.target]?.name ?? "");
      return deed(t(`log.${event.type}`, { ...who, whose, target, tool: event.tool }), event.card);
    }
    case "map": {
      const saw = event.saw === undefined ? "nothing" : event.saw === "gold" ? "gold" : "stone";
      return deed(t("log.map", { ...who, saw, goal: goalName(event.cell) }), event.card);
    }
    case "rockfall":
      return deed(t("log.rockfall", { ...who, deadEnd: isDeadEnd(event.removed) }), event.card);
    case "discard":
      return deed(t("log.discard", who), "back");
    case "take":
      return deed(t("log.take", who));
    case "reveal":
      return [{ text: t("log.reveal", { side: event.won_by, round: event.round }) }];
    case "round_end":
      return event.wages.flatMap((nuggets, paid) =>
        nuggets > 0
          ? [{ seat: paid, text: t("log.paid", { ...subject(paid, view.seat, players), nuggets }) }]
          : [],
      );
  }
}
