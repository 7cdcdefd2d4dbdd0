import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import type { GameProps } from "../gameModule";
import { t } from "../i18n";
import { Avatar, seatColour } from "../ui/Avatar";
import { Icon } from "../ui/Icon";
import { SlotsContext } from "./slots";

interface Props {
  game: GameProps;
  seat: number;
  /** Says in words what the chip's pictures show. */
  description: string;
  state?: "target" | "chosen" | "out";
  /** Badges beside the name. */
  marks?: ComponentChildren;
  children: ComponentChildren;
  onPress?(): void;
}

const MOST_IN_A_ROW = 4;

/** Lays the chips out in rows of about equal length. */
export function SeatRows({ count, children }: { count: number; children: ComponentChildren }) {
  const rows = Math.ceil(count / MOST_IN_A_ROW);
  const columns = Math.ceil(count / rows);
  const style = { "--count": count, "--columns": columns };
  return (
    <div class={`seat-rows ${rows > 2 ? "tight" : ""}`} style={style}>
      {children}
    </div>
  );
}

export function SeatChip({ game, seat, description, state, marks, children, onPress }: Props) {
  const player = game.players[seat];
  const isMe = seat === game.view.seat;
  const isAway = Boolean(player?.person && !player.connected && !player.awaited);
  const toMove = seat === game.view.to_move;
  const name = player?.name ?? "";
  return (
    <button
      type="button"
      class={`seat ${state ?? ""} ${toMove ? "to-move" : ""} ${isMe ? "me" : ""}`}
      style={{ "--seat": seatColour(seat) }}
      title={name}
      data-seat={seat}
      disabled={!onPress}
      onClick={onPress}
    >
      <span class="unseen">
        {t("table.seat", { name, me: isMe, toMove, away: isAway, description })}
      </span>
      <Avatar player={player} seat={seat} />
      {isAway && (
        <span class="seat-away">
          <Icon name="away" />
        </span>
      )}
      <span class="seat-head" aria-hidden="true">
        <bdi class="seat-name">{name}</bdi>
        {marks && <span class="seat-marks">{marks}</span>}
      </span>
      {useContext(SlotsContext).reactions?.[seat]}
      <span class="seat-details" aria-hidden="true">
        {children}
      </span>
    </button>
  );
}
