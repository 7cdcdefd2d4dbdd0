import { GAMES } from "../../games";
import { gameText, t } from "../i18n";
import type { HostCall } from "../net/api";
import { useGames } from "../net/useGames";

export function GamePicker({ chosen, call }: { chosen: string; call: HostCall }) {
  return (
    <section class="panel">
      <h2>{t("lobby.game")}</h2>
      <div class="game-picker">
        {useGames().map(({ name, players }) => {
          const Cover = GAMES[name]?.Cover;
          return (
            Cover && (
              <button
                key={name}
                type="button"
                aria-pressed={name === chosen}
                onClick={() => call("POST game", { body: { game: name } })}
              >
                <span class="cover" aria-hidden="true">
                  <Cover />
                </span>
                <strong>{gameText(name, "title")}</strong>
                <small>{t("home.players", { ...players })}</small>
              </button>
            )
          );
        })}
      </div>
    </section>
  );
}
