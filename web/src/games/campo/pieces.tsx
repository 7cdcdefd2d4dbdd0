import type { Piece } from "../../app/gameModule";
import { ItemPicture } from "./art/items";
import { TilePicture } from "./art/tiles";
import { t } from "./text";
import type { Item } from "./view";

export const TILES = {
  mine: "mine",
  step: "step-N",
  diagonal_step: "step-NE",
  jump: "jump-N",
  diagonal_jump: "jump-NE",
} as const;

export function pieceOf(key: string, name: string): Piece {
  const [item, kind] = [name as Item, name as keyof typeof TILES];
  return key === "tiles"
    ? { name: t(`rules.tile.${kind}`), picture: <TilePicture tile={TILES[kind]} /> }
    : { name: t(`item.${item}`), picture: <ItemPicture item={item} /> };
}
