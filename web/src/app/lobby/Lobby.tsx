import { useState } from "preact/hooks";
import { gameText, isolated, t } from "../i18n";
import { TalkPanel } from "../live/TalkPanel";
import type { Sitting } from "../net/sitting";
import type { GameInfo } from "../net/types";
import { useAction } from "../net/useAction";
import { navigate } from "../router";
import { Button, IconButton } from "../ui/Button";
import { Failure } from "../ui/NameField";
import { Preferences } from "../ui/Preferences";
import { RulesDialog } from "../ui/RulesDialog";
import { Invite } from "./Invite";
import { JoinForm } from "./JoinForm";
import { Options } from "./Options";
import { Roster } from "./Roster";
import { Settings } from "./Settings";
import "./lobby.css";

/** A request that only the host may make. */
export type HostRequest = (method: string, route: string, body?: unknown) => Promise<void>;

export function Lobby({ sitting, game }: { sitting: Sitting; game: GameInfo }) {
  const { table, askAsHost } = sitting;
  const [showsRules, setShowsRules] = useState(false);
  const { failure, run } = useAction();
  const [starting, setStarting] = useState(false);

  const isSeated = table.seat !== null;
  const host = isolated(table.players.find((player) => player.host)?.name ?? "");
  const { min, max } = game.players;
  const missing = min - table.players.length;
  const ask: HostRequest | undefined =
    askAsHost && ((...request) => run(() => askAsHost(...request)));

  async function start() {
    setStarting(true);
    await ask?.("POST", "start", {});
    setStarting(false);
  }

  return (
    <div class="page lobby">
      <header class="lobby-bar">
        <IconButton icon="home" label={t("go_home")} onClick={() => navigate("/")} />
        <h1>{gameText(table.game, "title")}</h1>
        <Button look="quiet" icon="rules" onClick={() => setShowsRules(true)}>
          {t("rules")}
        </Button>
      </header>
      <main class={isSeated ? "" : "newcomer"}>
        <div class="lobby-column">
          {isSeated ? (
            <Invite code={table.code} />
          ) : (
            <section class="panel">
              <h2>{t("join.title", { host })}</h2>
              <JoinForm
                sitting={sitting}
                action={t("join.sit")}
                obstacle={table.players.length >= max ? t("error.table_full", { max }) : undefined}
              />
              <p class="small-print">{t("join.or_watch")}</p>
            </section>
          )}
          <Roster sitting={sitting} game={game} ask={ask} />
          {isSeated && (
            <section class="panel">
              <h2>{t("talk.title")}</h2>
              <TalkPanel talk={table.talk} players={table.players} ask={sitting.ask} />
            </section>
          )}
        </div>
        <div class="lobby-column">
          <a class="button plain" href={`/learn/${table.game}`} target="_blank" rel="noopener">
            {t("lesson.while_waiting")}
          </a>
          <Options sitting={sitting} game={game} ask={ask} />
          <Settings sitting={sitting} />
          <Preferences />
        </div>
      </main>
      {isSeated && (
        <footer class="start-bar">
          <Failure text={failure} />
          {ask ? (
            <Button look="primary" disabled={missing > 0 || starting} onClick={start}>
              {missing > 0 ? t("lobby.missing", { missing }) : t("lobby.start")}
            </Button>
          ) : (
            <p role="status">{t("lobby.waiting", { host })}</p>
          )}
        </footer>
      )}
      {showsRules && <RulesDialog game={table.game} onClose={() => setShowsRules(false)} />}
    </div>
  );
}
