import type { Piece } from "../../app/gameModule";
import { CardPicture, GoldCardPicture } from "./art/CardPicture";
import { RolePortrait } from "./art/Dwarf";
import { cardName, t } from "./text";
import type { Role } from "./view";

export function pieceOf(key: string, name: string): Piece {
  const [role, count] = [name as Role, Number(name)];
  if (key === "roles") return { name: t(`role.${role}`), picture: <RolePortrait role={role} /> };
  if (key === "gold")
    return { name: t("nuggets", { count }), picture: <GoldCardPicture nuggets={count} /> };
  return { name: cardName(name), picture: <CardPicture card={name} /> };
}
