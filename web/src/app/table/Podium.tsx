import type { ComponentChildren } from "preact";
import type { Player } from "../net/types";
import { FANFARE, tick } from "../sound/sounds";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import { Sparks } from "./Spotlight";
import { useStepwise } from "./useStepwise";

interface Props {
  /** The seats on each step, from the top one down. */
  steps: number[][];
  players: Player[];
  isDraw: boolean;
  figure(seat: number): ComponentChildren;
  /** The sentence that names the winners, shown once they are on the podium. */
  verdict: string;
}

const STEP_MS = 650;

/** Fills a podium step by step, from the lowest. */
export function Podium({ steps, players, isDraw, figure, verdict }: Props) {
  const sound = (step: number) => (step === steps.length - 1 && !isDraw ? FANFARE : tick(2 * step));
  const { count, isDone, finish } = useStepwise(steps.length, () => STEP_MS, sound);
  return (
    // biome-ignore lint/a11y: it is over in two seconds, and holds nobody up
    <div class={classes("finale", { done: isDone })} onClick={finish}>
      <div class="podium" aria-hidden="true">
        {isDone && !isDraw && <Sparks />}
        {steps.map((seats, place) => (
          <div
            key={place}
            class={classes(`step step-${place}`, { filled: count >= steps.length - place })}
          >
            <span class="step-figures">{seats.map(figure)}</span>
            <span class="step-block">
              {place === 0 && !isDraw && <Icon name="crown" />}
              <bdi>{seats.map((seat) => players[seat]?.name).join(", ")}</bdi>
            </span>
          </div>
        ))}
      </div>
      <p class="verdict">{verdict}</p>
    </div>
  );
}
