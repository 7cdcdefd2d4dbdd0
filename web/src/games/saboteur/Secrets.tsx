import type { SecretsProps } from "../../app/gameModule";
import { Avatar } from "../../app/ui/Avatar";
import { CardPicture } from "./art/CardPicture";
import { cardName } from "./text";
import type { Position, SaboteurView } from "./view";

export function reveal(view: SaboteurView, { roles, goals }: Position): SaboteurView {
  const known = Object.keys(view.goals).map((cell, place) => [cell, goals[place]]);
  return { ...view, inspected: roles, goals: Object.fromEntries(known) };
}

export function Secrets({ position, players }: SecretsProps<Position>) {
  return position.hands.map((hand, seat) => (
    <li key={seat} aria-label={`${players[seat]?.name}: ${hand.map(cardName).join("; ")}`}>
      <Avatar player={players[seat]} seat={seat} />
      {hand.map((card, slot) => (
        <CardPicture key={slot} card={card} />
      ))}
    </li>
  ));
}
