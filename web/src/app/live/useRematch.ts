import { useEffect, useRef } from "preact/hooks";
import { rememberTokens, seatAt, tokensAt } from "../memory";
import type { TableState } from "../net/types";
import { navigate, tablePath } from "../router";

/** Follows the group to its next table, if that opens while this one is on the screen. */
export function useRematch(table: TableState | undefined, isScreen: boolean): void {
  const wasWaiting = useRef(false);
  const next = table?.rematch;
  useEffect(() => {
    if (table && next && !seatAt(next.code))
      rememberTokens(next.code, tokensAt(table.code), next.game);
    if (next && wasWaiting.current) navigate(tablePath(next.code, isScreen ? "screen" : "table"));
    wasWaiting.current = next === null;
  }, [next?.code, table === undefined]);
}
