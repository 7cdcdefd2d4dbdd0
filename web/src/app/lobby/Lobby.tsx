import { useState } from "preact/hooks";
import { gameText, isolated, t } from "../i18n";
import type { Seat } from "../memory";
import { atTable } from "../net/api";
import type { TableState } from "../net/types";
import { useAction } from "../net/useAction";
import { useGames } from "../net/useGames";
import { navigate } from "../router";
import { Button, IconButton } from "../ui/Button";
import { Failure } from "../ui/NameField";
import { RulesDialog } from "../ui/RulesDialog";
import { Invite } from "./Invite";
import { JoinForm } from "./JoinForm";
import { Options } from "./Options";
import { Roster } from "./Roster";
import "./lobby.css";

interface Props {
  table: TableState;
  hasToken: boolean;
  onSeated(seat: Seat): void;
}

/** A request that only the host may make. */
export type HostRequest = (method: string, route: string, body?: unknown) => Promise<void>;

export function Lobby({ table, hasToken, onSeated }: Props) {
  const game = useGames().find((each) => each.name === table.game);
  const [showsRules, setShowsRules] = useState(false);
  const { failure, run } = useAction();
  const [starting, setStarting] = useState(false);
  if (!game) return <p class="loading">{t("loading")}</p>;

  const host = table.players.find((player) => player.host);
  const isHost = table.seat !== null && table.players[table.seat] === host;
  const missing = game.players.min - table.players.length;
  const ask: HostRequest | undefined = isHost
    ? (method, route, body) => run(() => atTable(table.code, method, route, body))
    : undefined;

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
      <main class={hasToken ? "" : "newcomer"}>
        {hasToken ? (
          <Invite code={table.code} />
        ) : (
          <JoinForm table={table} seats={game.players.max} onSeated={onSeated} />
        )}
        <Roster table={table} game={game} ask={ask} />
        <Options table={table} game={game} ask={ask} />
      </main>
      {hasToken && (
        <footer class="start-bar">
          <Failure text={failure} />
          {isHost ? (
            <Button look="primary" disabled={missing > 0 || starting} onClick={start}>
              {missing > 0 ? t("lobby.missing", { missing }) : t("lobby.start")}
            </Button>
          ) : (
            <p role="status">{t("lobby.waiting", { host: isolated(host?.name ?? "") })}</p>
          )}
        </footer>
      )}
      {showsRules && <RulesDialog game={table.game} onClose={() => setShowsRules(false)} />}
    </div>
  );
}
