import { translator } from "../../app/i18n";
import type catalogue from "../../locales/en/saboteur.json";
import { isDeadEnd, kindOf, openingsOf, toolsOf } from "./cards";

export const t = translator<typeof catalogue>("saboteur");

export function cardName(card: string): string {
  const kind = kindOf(card);
  const [tool, other] = toolsOf(card);
  if (kind === "path") {
    const edges = openingsOf(card).map((edge) => t(`edge.${edge}`));
    return t(isDeadEnd(card) ? "card.dead_end" : "card.tunnel", { edges: edges.join(", ") });
  }
  return t(`card.${kind}`, { tool, other: other ?? "none" });
}
