import { gameText, t } from "../i18n";
import { useGameModule } from "../useGameModule";
import { Dialog } from "./Dialog";

export function RulesDialog({ game, onClose }: { game: string; onClose(): void }) {
  const Rules = useGameModule(game)?.Rules;
  const title = t("rules.title", { game: gameText(game, "title") });
  return (
    <Dialog title={title} class="rules" onClose={onClose}>
      {Rules ? <Rules /> : <p>{t("loading")}</p>}
      <p class="small-print">{gameText(game, "credit")}</p>
    </Dialog>
  );
}
