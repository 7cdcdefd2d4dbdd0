import { useState } from "preact/hooks";
import { GAMES } from "../../games";
import { gameText, t } from "../i18n";
import type { GameInfo } from "../net/types";
import { navigate, printPath } from "../router";
import { Button } from "../ui/Button";
import { RulesDialog } from "../ui/RulesDialog";
import { useGameModule } from "../useGameModule";

interface Props {
  game: GameInfo;
  busy: boolean;
  /** Without it there are no buttons to start, as for a visitor who may only join. */
  onBegin?(game: GameInfo, withBots: boolean): void;
}

/** One game on the home page, with the buttons that start, teach or print it. */
export function GameCard({ game, busy, onBegin }: Props) {
  const [showsRules, setShowsRules] = useState(false);
  const module = useGameModule(showsRules ? game.name : "");
  const Cover = GAMES[game.name]?.Cover;
  const title = gameText(game.name, "title");
  return (
    <article class="panel game-box" aria-label={title}>
      <div class="cover">{Cover && <Cover />}</div>
      <div class="game-about">
        <h2>{title}</h2>
        <p class="game-facts">{t("home.players", { ...game.players })}</p>
        <p>{gameText(game.name, "blurb")}</p>
        <div class="game-buttons">
          {onBegin && (
            <>
              <Button
                look="primary"
                icon="people"
                disabled={busy}
                onClick={() => onBegin(game, false)}
              >
                {t("home.with_friends")}
              </Button>
              <Button icon="bot" disabled={busy} onClick={() => onBegin(game, true)}>
                {t("home.with_bots")}
              </Button>
            </>
          )}
          <Button look="quiet" icon="learn" onClick={() => navigate(`/learn/${game.name}`)}>
            {t("lesson.begin")}
          </Button>
          <Button look="quiet" icon="rules" onClick={() => setShowsRules(true)}>
            {t("rules")}
          </Button>
          {GAMES[game.name]?.loadSheets && (
            <Button look="quiet" icon="print" onClick={() => navigate(printPath(game.name))}>
              {t("print.open")}
            </Button>
          )}
        </div>
        <p class="small-print">{gameText(game.name, "credit")}</p>
      </div>
      {showsRules && (
        <RulesDialog game={game.name} Rules={module?.Rules} onClose={() => setShowsRules(false)} />
      )}
    </article>
  );
}
