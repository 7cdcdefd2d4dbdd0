import { useEffect, useRef, useState } from "preact/hooks";
import { noteOnSeat, rememberTokens, tokensAt } from "../memory";
import { Connection } from "./connection";
import type { RefusalBody, TableState } from "./types";

/** One person's line to the table. A spectator's has no token. */
export interface Line {
  token: string | null;
  state: TableState;
}

/** Takes the seat that a private link holds, and wipes it from the address. */
function adoptLinkedSeat(code: string): void {
  const token = /^#seat=([\w-]+)$/.exec(location.hash)?.[1];
  if (!token) return;
  history.replaceState(null, "", location.pathname);
  rememberTokens(code, [...tokensAt(code), token]);
}

/** A table as each person on this device sees it, or as a spectator does. */
export function useTable(code: string, onlyWatches: boolean) {
  const storedTokens = () => {
    adoptLinkedSeat(code);
    return onlyWatches ? [] : tokensAt(code);
  };
  const [tokens, setTokens] = useState(storedTokens);
  const [states, setStates] = useState(new Map<string | null, TableState>());
  const [offline, setOffline] = useState<(string | null)[]>([]);
  const [refusal, setRefusal] = useState<RefusalBody | null>(null);
  const connections = useRef<Connection[]>([]);
  const reading = useRef<string | null>(null);
  const wanted = tokens.length > 0 ? tokens : [null];

  function changeTokens(changed: string[], game?: string) {
    rememberTokens(code, changed, game);
    setTokens(tokensAt(code));
  }

  function connect(token: string | null): Connection {
    const forget = () => changeTokens(tokensAt(code).filter((each) => each !== token));
    return new Connection(code, token, {
      onOnline: (online) =>
        setOffline((was) => [...was.filter((it) => it !== token), ...(online ? [] : [token])]),
      onState(state, isFirst) {
        if (token !== null && state.seat === null) forget();
        const over = state.status === "over";
        if (isFirst || over) noteOnSeat(code, { over, game: state.game, at: Date.now() });
        setStates((was) => new Map(was).set(token, state));
      },
      onRefused(body) {
        if (body.error === "bad_token") return forget();
        setRefusal(body);
        if (body.error === "no_such_table") changeTokens([]);
      },
    });
  }

  useEffect(() => {
    const opened = wanted.map(connect);
    connections.current = opened;
    opened[0]?.setReading(reading.current);
    return () => {
      for (const connection of opened) connection.close();
    };
  }, [code, String(tokens)]);

  // Another tab of this browser may take a seat, and a private link may be opened in this one.
  useEffect(() => {
    const follow = () => setTokens(storedTokens());
    for (const event of ["storage", "hashchange"]) addEventListener(event, follow);
    return () => {
      for (const event of ["storage", "hashchange"]) removeEventListener(event, follow);
    };
  }, [code]);

  const linesOf = (keys: (string | null)[]): Line[] =>
    keys.flatMap((token) => {
      const state = states.get(token);
      return state ? [{ token, state }] : [];
    });
  const lines = linesOf(wanted);
  return {
    // Just after sitting down, the table is still known only as a spectator saw it.
    lines: lines.length > 0 ? lines : linesOf([null]),
    tokens,
    online: !wanted.some((token) => offline.includes(token)),
    refusal,
    addToken: (token: string, game: string) => changeTokens([...tokensAt(code), token], game),
    setReading(key: string | null) {
      reading.current = key;
      connections.current[0]?.setReading(key);
    },
  };
}
