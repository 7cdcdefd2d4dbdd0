/** Lists the moves and talk that a player has missed, when they come back to a slow table. */

import { useEffect, useRef, useState } from "preact/hooks";
import type { GameModule } from "../gameModule";
import { t } from "../i18n";
import type { TableState, TalkLine } from "../net/types";
import { storedTables, storeForTable } from "../storage";
import { type LogLine, LogLineView } from "../table/Log";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { TalkMessage } from "./TalkPanel";

interface Props {
  table: TableState;
  seat: number;
  log: LogLine[];
  /** The first event since their last turn, for a device that has not had this table open. */
  since: number;
  talk: TalkLine[];
  claimWords: GameModule["claimWords"];
}

const [MOST_MOVES, MOST_LINES] = [10, 8];
// A page that has slept needs a moment to hear the news.
const CATCHING_UP_MS = 5000;

export function MissedMoves({ table, seat, log, since, talk, claimWords }: Props) {
  const { code, players } = table;
  const now = { events: table.view?.event_count ?? 0, lines: talk.length };
  const stored = () => storedTables()[code]?.looked ?? {};
  const lastLook = () =>
    stored()[seat] ?? { events: since, lines: talk.filter(({ at }) => at < since).length };
  const [from, setFrom] = useState<typeof now | null>(lastLook);

  const missed = log.filter(({ at = 0, minor }) => from && at >= from.events && !minor);
  const said = from ? talk.slice(from.lines) : [];
  const hasNews = useRef(false);
  hasNews.current = missed.some((line) => line.seat !== undefined) || said.length > 0;

  useEffect(() => {
    if (document.hidden || hasNews.current) return;
    storeForTable(code, { looked: { ...stored(), [seat]: now } });
  }, [now.events, now.lines, from]);

  useEffect(() => {
    const unlessNews = () => hasNews.current || setFrom(null);
    let timer = 0;
    function onReturn() {
      clearTimeout(timer);
      if (document.hidden) return;
      setFrom(lastLook());
      timer = setTimeout(unlessNews, CATCHING_UP_MS);
    }
    unlessNews();
    const listeners = { visibilitychange: onReturn, pointerdown: unlessNews, keydown: unlessNews };
    for (const entry of Object.entries(listeners)) document.addEventListener(...entry);
    return () => {
      clearTimeout(timer);
      for (const entry of Object.entries(listeners)) document.removeEventListener(...entry);
    };
  }, []);

  if (!hasNews.current) return null;
  const actions = missed.filter((line) => line.seat !== undefined);
  const leftOut = new Set(actions.slice(0, -MOST_MOVES));
  const close = () => setFrom(null);
  const footer = (
    <Button look="primary" onClick={close}>
      {t("absence.done")}
    </Button>
  );
  return (
    <Dialog
      title={t("absence.title")}
      class="absence"
      footer={footer}
      onClose={close}
      opensByItself
    >
      {leftOut.size > 0 && (
        <p class="small-print">{t("absence.earlier", { count: leftOut.size })}</p>
      )}
      <ol class="log">
        {missed
          .filter((line) => !leftOut.has(line))
          .map((line, index) => (
            <li key={index}>
              <LogLineView line={line} players={players} />
            </li>
          ))}
      </ol>
      {said.length > 0 && <h3>{t("talk.title")}</h3>}
      {said.slice(-MOST_LINES).map((line, index) => (
        <TalkMessage key={index} line={line} players={players} claimWords={claimWords} />
      ))}
    </Dialog>
  );
}
