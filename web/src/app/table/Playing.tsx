import { useEffect, useRef, useState } from "preact/hooks";
import type { GameModule } from "../contract";
import { gameText, t } from "../i18n";
import { atTable, failureText, Refused } from "../net/api";
import type { RefusalBody, TableState, View } from "../net/types";

interface Props {
  table: TableState;
  view: View;
  module: GameModule;
  setReading(key: string | null): void;
}

const ATTEMPTS = 4;
const RETRY_MS = 1000;

/** Repeating a move is safe, so one that may not have arrived is sent again. */
async function sendMove(code: string, ply: number, move: string): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    try {
      await atTable(code, "POST", "moves", { ply, move });
      return;
    } catch (failure) {
      if (failure instanceof Refused || attempt === ATTEMPTS) throw failure;
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
  }
}

/** Joins a game's screens to the server. */
export function Playing({ table, view, module, setReading }: Props) {
  const { code, game, ply } = table;
  const [sentAt, setSentAt] = useState(-1);
  // State changes only at the next render, which a double tap can beat.
  const lastSent = useRef(-1);
  const [refusal, setRefusal] = useState<{ ply: number; text: string } | null>(null);
  const refuse = (failure: unknown) => setRefusal({ ply, text: failureText(failure, game) });

  const isMyTurn = view.legal_moves.length > 0;
  useEffect(() => {
    document.title = t("tab.playing", { game: gameText(game, "title"), mine: isMyTurn });
    return () => {
      document.title = t("brand");
    };
  }, [game, isMyTurn]);

  function play(move: string) {
    if (lastSent.current === ply) return;
    lastSent.current = ply;
    setSentAt(ply);
    setRefusal(null);
    sendMove(code, ply, move).catch((failure) => {
      lastSent.current = -1;
      setSentAt(-1);
      refuse(failure);
    });
  }

  function explain(move: string) {
    atTable<{ refusal: RefusalBody | null }>(code, "POST", "check", { ply, move }).then(
      (reply) => reply.refusal && refuse(new Refused(reply.refusal)),
      refuse,
    );
  }

  return (
    <module.Table
      code={code}
      view={view}
      players={table.players}
      options={table.options}
      ply={ply}
      sending={sentAt === ply}
      refusal={refusal?.ply === ply ? refusal.text : null}
      play={play}
      explain={explain}
      clearRefusal={() => setRefusal(null)}
      setReading={setReading}
    />
  );
}
