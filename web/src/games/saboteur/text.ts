import { translator } from "../../app/i18n";
import type catalogue from "../../locales/en/saboteur.json";
import type added from "../../locales/en/saboteur2.json";
import { featureOf, isDeadEnd, kindOf, toolsOf, tunnelsOf } from "./cards";
import type { Role } from "./view";

/** Translates for both editions, since the expansion's catalogue extends the base game's. */
export const t = translator<typeof catalogue & typeof added>("saboteur2");

/** Returns the one word that best describes a path card. */
export function pathKind(card: string) {
  const through = tunnelsOf(card).filter((tunnel) => tunnel.length > 1);
  if (isDeadEnd(card)) return "dead_end";
  if (through.length > 1) return card === "NS+EW" ? "bridge" : "bends";
  return featureOf(card) ?? "tunnel";
}

export function cardName(card: string): string {
  const kind = kindOf(card);
  const [tool, other] = toolsOf(card);
  if (kind !== "path") return t(`card.${kind}`, { tool, other: other ?? "none" });
  const tunnels = tunnelsOf(card).map((edges) => edges.map((edge) => t(`edge.${edge}`)).join(", "));
  const hasCrystal = isDeadEnd(card) && featureOf(card) === "crystal";
  return t("card.path", { path: pathKind(card), hasCrystal, edges: tunnels.join("; ") });
}

/** The key of the words for what a role is after. */
export function aimOf(role: Role, options: Record<string, unknown>) {
  return role === "boss" && options.lone_boss ? "aim.lone_boss" : (`aim.${role}` as const);
}

/** Names a card that lies in front of a player. */
export function effectName(card: string): string {
  return t("effect", { card: kindOf(card), tool: toolsOf(card)[0] });
}
