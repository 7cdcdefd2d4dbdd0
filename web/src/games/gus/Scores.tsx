import { FinalScores } from "../../app/table/FinalScores";
import { GuPicture } from "./art/Figure";
import { PlantPicture } from "./art/Plant";
import { t } from "./text";
import type { Game } from "./view";

export function Scores({ game }: { game: Game }) {
  const { healed, winners, events } = game.view;
  const last = events.at(-1);
  const picture = (
    <div class="gu-winners">
      <div>
        {winners.map((seat) => (
          <GuPicture key={seat} seat={seat} />
        ))}
      </div>
      {last?.type === "game_end" && <p>{t(`ending.${last.ending}`)}</p>}
    </div>
  );
  const result = (seat: number) => (
    <span class="gu-garden" role="img" aria-label={t("plants", { count: healed[seat] })}>
      <span>
        {Array.from({ length: healed[seat] ?? 0 }, (_, index) => (
          <PlantPicture key={index} health={1} />
        ))}
      </span>
      <b>{healed[seat]}</b>
    </span>
  );
  return <FinalScores game={game} scores={healed} picture={picture} result={result} />;
}
