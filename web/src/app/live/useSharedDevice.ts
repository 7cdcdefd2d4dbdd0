/** Decides whose view to show when several people play on one device. */

import { useRef, useState } from "preact/hooks";
import type { SeatConnection } from "../net/useTable";

/** How to hand the device on, in a game with secrets. */
export interface DeviceHandover {
  /** The seat of someone else on this device, if it is their turn. */
  dueSeat: number | null;
  cover(): void;
}

function isDue({ state: { view, seat, players } }: SeatConnection): boolean {
  return seat !== null && view?.to_move === seat && !players[seat]?.bot;
}

export function useSharedDevice(all: SeatConnection[], isShared: boolean, hasSecrets: boolean) {
  const connections = all.filter(({ state }) => state.seat !== null);
  const [taken, setTaken] = useState<string | null>(null);
  const lastDue = useRef<string | null>(null);
  // Each connection hears of a move in its own time.
  const newest = Math.max(...connections.map(({ state }) => state.seq));
  const due = connections.find(
    (connection) => connection.state.seq === newest && isDue(connection),
  );
  const connectionWith = (token: string | null) =>
    connections.find((connection) => connection.token === token);
  if (due) lastDue.current = due.token;

  const keepsSecrets = isShared && hasSecrets && all[0]?.state.status === "playing";
  const held = hasSecrets ? connectionWith(taken) : connectionWith(lastDue.current);
  const handover: DeviceHandover = {
    dueSeat: due && due !== held ? due.state.seat : null,
    cover: () => setTaken(null),
  };
  return {
    /** The connection to show. Undefined while the screen is covered. */
    connection: keepsSecrets ? held : (held ?? connections[0] ?? all[0]),
    connections,
    due,
    handover: keepsSecrets ? handover : undefined,
    take: (connection: SeatConnection) => setTaken(connection.token),
  };
}
