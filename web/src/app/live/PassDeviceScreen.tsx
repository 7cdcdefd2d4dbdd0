import { isolated, t } from "../i18n";
import type { SeatConnection } from "../net/useTable";
import { Avatar } from "../ui/Avatar";
import { Button } from "../ui/Button";

interface Props {
  connections: SeatConnection[];
  due: SeatConnection | undefined;
  onTake(connection: SeatConnection): void;
}

const playerOf = ({ state }: SeatConnection) => state.players[state.seat ?? 0];
const nameOf = (connection: SeatConnection) => isolated(playerOf(connection)?.name ?? "");

/** Hides every secret while a shared device changes hands. */
export function PassDeviceScreen({ connections, due, onTake }: Props) {
  const inOrder = [
    ...(due ? [due] : []),
    ...connections.filter((connection) => connection !== due),
  ];
  return (
    <main class="page cover-screen">
      {due && <Avatar player={playerOf(due)} seat={due.state.seat ?? 0} />}
      <h1>{due ? t("share.hand_over", { name: nameOf(due) }) : t("share.who")}</h1>
      <p>{t("share.look_away")}</p>
      {inOrder.map((connection) => (
        <Button
          key={connection.token}
          look={connection === due ? "primary" : "quiet"}
          onClick={() => onTake(connection)}
        >
          {t("share.i_am", { name: nameOf(connection) })}
        </Button>
      ))}
    </main>
  );
}
