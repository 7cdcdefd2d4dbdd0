/** Animations over the board: the die, a plant getting well, and a call to visit. */

import { useEffect, useState } from "preact/hooks";
import { last } from "../../app/lists";
import { subject } from "../../app/table/Log";
import { Spotlight } from "../../app/table/Spotlight";
import { seatColour } from "../../app/ui/Avatar";
import { Icon } from "../../app/ui/Icon";
import { CrystalPicture } from "./art/Crystal";
import { RollingDie } from "./art/Die";
import { GuPicture } from "./art/Figure";
import { PlantPicture } from "./art/Plant";
import type { Palette } from "./palette";
import { t } from "./text";
import type { Game, GusEvent } from "./view";

interface Props {
  game: Game;
  palette: Palette;
  event: GusEvent | undefined;
  /** Whether the player has a visit to make in someone else's turn. */
  visiting: boolean;
  onAnswer(): void;
}

const SICK_FOR_MS = 550;

export function Animations({ game: { view, players }, palette, event, visiting, onAnswer }: Props) {
  const rolls = view.events.filter((each) => each.type === "roll");
  const roll = last(rolls);
  const showsDie = event && (event === roll || view.events[view.events.length - 2] === roll);

  return (
    <>
      {roll && showsDie && (
        <RollingDie
          key={rolls.length}
          face={roll.face}
          faces={view.board.die}
          colour={seatColour(roll.seat)}
        />
      )}
      {event?.type === "heal" && (
        <Spotlight
          key={view.event_count}
          mood="joy"
          words={t("moment.heal", subject(event.seat, view.seat, players))}
        >
          <Healing event={event} palette={palette} />
        </Spotlight>
      )}
      {visiting && (
        <button
          type="button"
          class="visit-call"
          style={{ "--seat": seatColour(view.seat ?? 0) }}
          onClick={onAnswer}
        >
          <GuPicture seat={view.seat ?? 0} />
          <strong role="alert">{t("visit")}</strong>
          <Icon name="next" />
        </button>
      )}
    </>
  );
}

function Healing({ event, palette }: { event: GusEvent & { type: "heal" }; palette: Palette }) {
  const [health, setHealth] = useState(0);
  useEffect(() => {
    const timer = setTimeout(() => setHealth(1), SICK_FOR_MS);
    return () => clearTimeout(timer);
  }, []);
  const petals = palette[event.recipe.split(" ")[0] ?? ""]?.hue;
  return (
    <div class="healing">
      <span class="healing-crystals">
        {event.paid.map((name, index) => (
          <CrystalPicture key={index} gem={palette[name]} />
        ))}
      </span>
      <PlantPicture health={health} petals={petals} />
      <GuPicture seat={event.seat} />
    </div>
  );
}
