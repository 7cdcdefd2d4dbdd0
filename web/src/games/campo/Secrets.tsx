import type { SecretsProps } from "../../app/gameModule";
import { Avatar } from "../../app/ui/Avatar";
import { ItemPicture } from "./art/items";
import { t } from "./text";
import type { CampoView, Secrets as Position } from "./view";

export function reveal(view: CampoView, { tiles }: Position): CampoView {
  return { ...view, tiles };
}

export function Secrets({ position, players }: SecretsProps<Position>) {
  return position.hands.map((hand, seat) => (
    <li
      key={seat}
      aria-label={`${players[seat]?.name}: ${hand.map((card) => t(`item.${card}`)).join(", ")}`}
    >
      <Avatar player={players[seat]} seat={seat} />
      {hand.map((card, slot) => (
        <ItemPicture key={slot} item={card} />
      ))}
    </li>
  ));
}
