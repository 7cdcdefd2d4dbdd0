import { useEffect, useRef, useState } from "preact/hooks";
import { myToken } from "../me/identity";
import { navigate, tablePath } from "../router";
import { request } from "./api";
import { TableSocket } from "./tableSocket";
import type { Refusal, TableState } from "./types";
import { useLookup } from "./useLookup";

/** One person's connection to the table, with the state as they see it. A screen has no token. */
export interface SeatConnection {
  token: string | null;
  state: TableState;
  move(ply: number, move: string): Promise<void>;
}

// So many sockets in a row have failed to open while plain requests worked.
const FAILURES_THAT_MEAN_BLOCKED = 3;

/** Connects each person on this device to the table, owner first. Follows the group's rematches. */
export function useTable(code: string, isScreen: boolean) {
  const lookup = useLookup(code, isScreen);
  const [added, setAdded] = useState<string[]>([]);
  const [states, setStates] = useState(new Map<string | null, TableState>());
  const [offline, setOffline] = useState<(string | null)[]>([]);
  const [blocks, setBlocks] = useState(0);
  const [refusal, setRefusal] = useState<Refusal>();
  const sockets = useRef(new Map<string | null, TableSocket>());
  const reading = useRef<string | null>(null);

  const own = isScreen ? null : myToken();
  const isCurrent = lookup.found?.current === code;
  const tokens = isCurrent ? [...new Set([own, ...(lookup.found?.tokens ?? []), ...added])] : [];
  const next = isCurrent ? states.get(own)?.rematch?.code : lookup.found?.current;

  function connect(token: string | null): TableSocket {
    // That a shared device is back says nothing of each person who used it.
    const greeting = { token, watch: true, take_back: tokens.length === 1, screen: isScreen };
    return new TableSocket(code, greeting, {
      onState: (state) => setStates((was) => new Map(was).set(token, state)),
      onOnline(online) {
        setOffline((was) => [...was.filter((it) => it !== token), ...(online ? [] : [token])]);
        if (online) setBlocks(0);
      },
      onUnopened: () =>
        request("GET /api/games").then(
          () => setBlocks((count) => count + Number(token === own)),
          () => setBlocks(0),
        ),
      onRefused: setRefusal,
    });
  }

  useEffect(() => {
    const opened = new Map(tokens.map((token) => [token, connect(token)]));
    sockets.current = opened;
    for (const socket of opened.values()) socket.setReading(reading.current);
    return () => {
      for (const socket of opened.values()) socket.close();
    };
  }, [code, JSON.stringify(tokens)]);

  useEffect(() => {
    if (next) navigate(tablePath(next, isScreen ? "screen" : "table"), "replaceState");
  }, [next]);

  const connections = tokens.flatMap((token): SeatConnection[] => {
    const state = states.get(token);
    const move: SeatConnection["move"] = async (...made) =>
      sockets.current.get(token)?.move(...made);
    return state ? [{ token, state, move }] : [];
  });
  return {
    connections: states.has(own) ? connections : [],
    /** How many of this device's people have a seat, or may turn out to. */
    seated: tokens.filter((token) => states.get(token)?.seat !== null).length,
    online: !lookup.isFailing && !tokens.some((token) => offline.includes(token)),
    isBlocked: blocks >= FAILURES_THAT_MEAN_BLOCKED,
    refusal: refusal ?? lookup.refusal,
    addToken: (token: string) => setAdded((was) => [...was, token]),
    setReading(key: string | null) {
      reading.current = key;
      for (const socket of sockets.current.values()) socket.setReading(key);
    },
  };
}
