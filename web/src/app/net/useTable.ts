import { useEffect, useRef, useState } from "preact/hooks";
import { noteOnSeat, rememberSeat, type Seat, seatAt } from "../memory";
import { Connection } from "./connection";
import type { RefusalBody, TableState } from "./types";

/** A table as this browser's seat sees it, or as a spectator does if it has none. */
export function useTable(code: string) {
  const [token, setToken] = useState(seatAt(code)?.token ?? null);
  const [state, setState] = useState<TableState | null>(null);
  const [online, setOnline] = useState(true);
  const [refusal, setRefusal] = useState<RefusalBody | null>(null);
  const connection = useRef<Connection | null>(null);

  function changeSeat(seat: Seat | null) {
    rememberSeat(code, seat);
    setToken(seat?.token ?? null);
  }

  useEffect(() => {
    const opened = new Connection(code, token, {
      onOnline: setOnline,
      onState(fresh) {
        if (token !== null && fresh.seat === null) changeSeat(null);
        if (fresh.status === "over") noteOnSeat(code, { over: true });
        setState(fresh);
      },
      onRefused(body) {
        if (body.error === "bad_token") changeSeat(null);
        else setRefusal(body);
        if (body.error === "no_such_table") noteOnSeat(code, { over: true });
      },
    });
    connection.current = opened;
    return () => opened.close();
  }, [code, token]);

  // Another tab of this browser may take a seat.
  useEffect(() => {
    const follow = () => setToken(seatAt(code)?.token ?? null);
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, [code]);

  const setReading = (key: string | null) => connection.current?.setReading(key);
  return { state, online, refusal, hasToken: token !== null, changeSeat, setReading };
}
