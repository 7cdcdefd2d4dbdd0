import { isolated, t } from "../i18n";
import type { Line } from "../net/useTable";
import { Avatar } from "../ui/Avatar";
import { Button } from "../ui/Button";

interface Props {
  lines: Line[];
  due: Line | undefined;
  onTake(line: Line): void;
}

const playerOf = ({ state }: Line) => state.players[state.seat ?? 0];
const nameOf = (line: Line) => isolated(playerOf(line)?.name ?? "");

/** Hides every secret while a shared device changes hands. */
export function Cover({ lines, due, onTake }: Props) {
  const inOrder = [...(due ? [due] : []), ...lines.filter((line) => line !== due)];
  return (
    <main class="page cover-screen">
      {due && <Avatar player={playerOf(due)} seat={due.state.seat ?? 0} />}
      <h1>{due ? t("share.hand_over", { name: nameOf(due) }) : t("share.who")}</h1>
      <p>{t("share.look_away")}</p>
      {inOrder.map((line) => (
        <Button
          key={line.token}
          look={line === due ? "primary" : "quiet"}
          onClick={() => onTake(line)}
        >
          {t("share.i_am", { name: nameOf(line) })}
        </Button>
      ))}
    </main>
  );
}
