import { isolated, t } from "../i18n";
import type { Player } from "../net/types";
import type { SeatConnection } from "../net/useTable";
import { Avatar, seatColour, seatColours } from "../ui/Avatar";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import "./pass-device.css";

interface Props {
  connections: SeatConnection[];
  due: SeatConnection | undefined;
  onTake(connection: SeatConnection): void;
}

const playerOf = ({ state }: SeatConnection) => state.players[state.seat ?? 0];
const nameOf = (connection: SeatConnection) => isolated(playerOf(connection)?.name ?? "");

/** Covers the screen for the next player. Their face says who, to a child who can't read. */
export function PassOnButton(props: { player: Player; seat: number; onClick(): void }) {
  const { player, seat, onClick } = props;
  return (
    <button type="button" class="button primary pass-on-button" onClick={onClick}>
      <span>{t("share.pass", { name: isolated(player.name) })}</span>
      <Icon name="next" />
      <Avatar player={player} seat={seat} />
    </button>
  );
}

/**
 * Hides every secret while a shared device changes hands. All of the screen is the button of the
 * player who is due, with their face and colour, but for the small buttons of the others.
 */
export function PassDeviceScreen({ connections, due, onTake }: Props) {
  const take = (connection: SeatConnection) => (
    <Button
      key={connection.token}
      look={connection === due ? "primary" : "plain"}
      onClick={() => onTake(connection)}
    >
      <Avatar player={playerOf(connection)} seat={connection.state.seat ?? 0} />
      {t("share.i_am", { name: nameOf(connection) })}
    </Button>
  );
  const style = due && {
    ...seatColours(due.state.players),
    "--seat": seatColour(due.state.seat ?? 0),
  };
  return (
    <main class={classes("cover-screen", { due })} style={style}>
      <header>
        <h1>{due ? t("share.hand_over", { name: nameOf(due) }) : t("share.who")}</h1>
        <p>{t("share.look_away")}</p>
      </header>
      {due && take(due)}
      <div class="cover-others">{connections.filter((each) => each !== due).map(take)}</div>
    </main>
  );
}
