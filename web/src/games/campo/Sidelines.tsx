import { SapperPicture } from "./art/Sapper";
import { t } from "./text";
import type { Game } from "./view";

interface Props {
  game: Game;
  backed: number | undefined;
  onBack(seat: number): void;
}

/** Lets a player who is out back a winner, once, and explains the signs on the field. */
export function Sidelines({ game: { view, players }, backed, onBack }: Props) {
  const runners = view.scores.flatMap((isAlive, seat) =>
    isAlive || seat === backed ? [seat] : [],
  );
  return (
    <div class="sidelines">
      <p>{t(backed === undefined ? "sidelines.ask" : "sidelines.signs")}</p>
      <div class="action-bar">
        {runners.map((seat) => (
          <button
            key={seat}
            type="button"
            class="button plain"
            aria-pressed={seat === backed}
            disabled={backed !== undefined && seat !== backed}
            onClick={() => onBack(seat)}
          >
            <SapperPicture
              seat={seat}
              suited={Boolean(view.suits[seat])}
              dead={!view.scores[seat]}
            />
            <bdi>{players[seat]?.name}</bdi>
          </button>
        ))}
      </div>
    </div>
  );
}
