import { FinalScores } from "../../app/table/FinalScores";
import { seatColour } from "../../app/ui/Avatar";
import { Sapper } from "./art/Sapper";
import { t } from "./text";
import type { Game } from "./view";

export function Scores({ game }: { game: Game }) {
  const { events, winners, scores, suits } = game.view;
  const last = events.at(-1);
  // Those who lasted longer rank higher, and those who died in one explosion rank alike.
  const lasted = scores.map((_, seat) => {
    const death = events.findIndex((event) => event.type === "eliminated" && event.seat === seat);
    const blasts = events.slice(0, death).filter((event) => event.type === "explosion");
    return winners.includes(seat) ? events.length : blasts.length;
  });
  const picture = (
    <div class="survivors">
      <svg viewBox={`${-25 * winners.length} -28 ${50 * winners.length} 52`} aria-hidden="true">
        {winners.map((seat, index) => (
          <g key={seat} transform={`translate(${50 * index - 25 * (winners.length - 1)} 0)`}>
            <Sapper colour={seatColour(seat)} suited={Boolean(suits[seat])} dead={!scores[seat]} />
          </g>
        ))}
      </svg>
      {last?.type === "game_end" && <p>{t(`ending.${last.ending}`)}</p>}
    </div>
  );
  const result = (seat: number) => <strong>{t(scores[seat] ? "alive" : "out")}</strong>;
  return <FinalScores game={game} scores={lasted} picture={picture} result={result} />;
}
