import { translator } from "../../app/i18n";
import type catalogue from "../../locales/en/campo.json";
import { arrowOf } from "./field";
import type { Tile } from "./view";

export const t = translator<typeof catalogue>("campo");

export function tileName(tile: Tile): string {
  const arrow = arrowOf(tile);
  if (arrow) return t(`tile.${arrow.kind}`, { way: t(`way.${arrow.direction}`) });
  return t(tile === "mine" ? "tile.mine" : "tile.blank");
}
