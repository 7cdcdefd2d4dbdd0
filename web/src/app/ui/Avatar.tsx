import type { Player } from "../net/types";
import { Icon } from "./Icon";

const SEAT_COLOURS = [
  ...["#c2410c", "#1d6fa5", "#3f7d3a", "#8b4aa8", "#b0306a", "#0f7b78"],
  ...["#8a6410", "#4d57b8", "#a83232", "#5f7317", "#7a5240", "#52606d"],
];

export function seatColour(seat: number): string {
  return SEAT_COLOURS[seat % SEAT_COLOURS.length] ?? "";
}

export function initialOf(name: string): string {
  return (/[\p{L}\p{N}]/u.exec(name)?.[0] ?? [...name][0] ?? "").toUpperCase();
}

interface Props {
  player: (Pick<Player, "name" | "bot"> & Partial<Player>) | undefined;
  seat: number;
  showsPresence?: boolean;
}

export function Avatar({ player, seat, showsPresence }: Props) {
  const presence = showsPresence && player?.person ? (player.connected ? "here" : "away") : "";
  return (
    <span class={`avatar ${presence}`} style={{ background: seatColour(seat) }} aria-hidden="true">
      {player?.bot ? <Icon name="bot" /> : initialOf(player?.name ?? "")}
    </span>
  );
}
