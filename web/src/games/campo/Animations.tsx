/** Animations over the table: a thrown card, and a player who is blown up. */

import { atSeat, Flight } from "../../app/table/Flight";
import { subject } from "../../app/table/Log";
import { Spotlight } from "../../app/table/Spotlight";
import type { Frame } from "../../app/table/script";
import { Fireball } from "./art/Explosion";
import { ItemPicture } from "./art/items";
import { Sapper } from "./art/Sapper";
import { t } from "./text";
import { type CampoEvent, type CampoView, type Game, ITEMS } from "./view";

interface Props {
  game: Game;
  frame: Frame<CampoView>;
}

function targetOf(event: CampoEvent): string {
  if ("target" in event) return `[data-pawn="${event.target}"]`;
  return `[data-tile="${"cells" in event ? event.cells[0] : "cell" in event && event.cell}"]`;
}

export function ThrownItem({ game: { view }, frame: { event, isLeadIn, ms } }: Props) {
  const item = ITEMS.find((each) => each === event?.type);
  if (!event || !item || !isLeadIn) return null;
  return (
    <Flight key={view.event_count} from={atSeat(event.seat)} to={targetOf(event)} ms={ms}>
      <ItemPicture item={item} />
    </Flight>
  );
}

export function BlownUp({ game: { view, players }, frame: { event } }: Props) {
  if (event?.type !== "eliminated") return null;
  return (
    <Spotlight
      key={event.seat}
      mood="doom"
      words={t("log.eliminated", subject(event.seat, view.seat, players))}
    >
      <svg viewBox="-80 -80 160 160" aria-hidden="true">
        <Fireball />
        <g transform="scale(2)">
          <g class="pawn-body hit">
            <Sapper seat={event.seat} dead />
          </g>
        </g>
      </svg>
    </Spotlight>
  );
}
