/** Where the known tiles would send the player to move. */

import { Footprints } from "./Footprints";
import { at, DIRECTIONS } from "./field";
import type { Turn } from "./useTurn";
import type { Forecast, Game } from "./view";

const SIGNS: Record<Forecast["ends"], [string, string]> = {
  safe: ["#2f9e4f", "M-5 .5l3.5 3.5L5-4"],
  mine: ["#e02d1b", "M0-6v7M0 5.5v.5"],
  unseen: ["#3b3f33", "M-3.5-3c0-5 7-5 7 0C3.5 0 0-.5 0 2M0 6v.3"],
};

/** Draws the forecast of the selected step, or of every step for someone who is out or watching. */
export function Forecasts({ game, turn }: { game: Game; turn: Turn }) {
  const { view } = game;
  const watches = view.seat === null || !view.scores[view.seat];
  const shown = DIRECTIONS.filter((way) => watches || way === turn.step);
  return shown.map((way) => {
    const forecast = game.overlays.forecasts?.[way];
    if (!forecast) return null;
    const [colour, sign] = SIGNS[forecast.ends];
    return (
      <g key={way} class="forecast" data-ends={forecast.ends} data-at={forecast.cell}>
        <Footprints seat={view.to_move ?? 0} landings={forecast.hops} />
        <g transform={`${at(forecast.cell)} translate(17 -17)`}>
          <circle r="12" fill={colour} />
          <path d={sign} />
        </g>
      </g>
    );
  });
}
