import { useRef, useState } from "preact/hooks";
import { GAMES } from "../../games";
import { hasUnsentBox } from "../box/boxDraft";
import { gameText, isolated, t } from "../i18n";
import { range } from "../lists";
import { DoorNews } from "../live/DoorNews";
import { GroupTalk } from "../live/GroupTalk";
import { PrivateLink } from "../me/PrivateLink";
import type { HostCall } from "../net/api";
import type { TableSession } from "../net/session";
import type { GameInfo } from "../net/types";
import { useAction } from "../net/useAction";
import { platform } from "../platform";
import { navigate } from "../router";
import { isStorageBlocked } from "../storage";
import { Button, IconButton } from "../ui/Button";
import { FailureMessage } from "../ui/FailureMessage";
import { RulesDialog } from "../ui/RulesDialog";
import { useGameModule } from "../useGameModule";
import { GroupLink } from "./GroupPanel";
import { houseRulesLine } from "./houseRules";
import { Invite, OtherWaysIn } from "./Invite";
import { JoinPanel } from "./JoinPanel";
import { Roster } from "./Roster";
import { SettingsDialog } from "./SettingsDialog";
import { whyNotStart } from "./seats";
import { Returns } from "./WayBack";
import "./lobby.css";
import "./invite.css";
import "./people.css";
import "./options.css";

export function Lobby({ session, game }: { session: TableSession; game: GameInfo }) {
  const { table, owner, callAsHost } = session;
  const [open, setOpen] = useState<"rules" | "settings">();
  const [level, setLevel] = useState("normal");
  const module = useGameModule(game.name);
  const { failure, run } = useAction(game.name);
  const close = () => setOpen(undefined);

  const isMember = Boolean(owner?.inside) || table.seat !== null;
  const host = isolated(session.host?.name ?? "");
  const count = table.players.length;
  // Each waits for the one before, so that every quick tap on a + or on "Add a bot" counts.
  const queue = useRef(Promise.resolve());
  function enqueue(work: () => Promise<unknown>): Promise<void> {
    queue.current = queue.current.then(() => run(work));
    return queue.current;
  }
  const call: HostCall | undefined =
    callAsHost && ((route, ...fields) => enqueue(() => callAsHost(route, ...fields)));
  const [isFilling, setFilling] = useState(false);
  async function fill() {
    setFilling(true);
    const empty = range(game.players.suggested - count);
    await Promise.all(empty.map(() => call?.("POST bots", { body: { level } })));
    setFilling(false);
  }
  const ownerToken = session.tokenOf(owner);
  const obstacle = whyNotStart(count, game);
  const mayFill = count < game.players.suggested;
  const Cover = GAMES[game.name]?.Cover;

  return (
    <div class="page lobby gathering">
      <header class="lobby-bar">
        <IconButton icon="home" label={t("go_home")} onClick={() => navigate("/")} />
        <h1>{gameText(table.game, "title")}</h1>
        <Button look="quiet" icon="rules" onClick={() => setOpen("rules")}>
          {t("rules")}
        </Button>
      </header>
      <main class={isMember ? "" : "newcomer"}>
        <div class="lobby-column">
          {!isMember && <Returns session={session} />}
          {owner?.place !== "playing" && (
            <section class="panel">
              {!owner && <h2>{t("join.title", { host, hosted: host !== "" })}</h2>}
              <JoinPanel session={session} isFull={count >= game.players.max} />
              {!owner && <p class="small-print">{t("join.or_watch")}</p>}
            </section>
          )}
          {isMember && ownerToken && isStorageBlocked() && (
            <PrivateLink token={ownerToken} table={table.code} />
          )}
          {isMember && <Invite session={session} />}
          <Roster {...{ session, game, call, level }} onLevel={setLevel} />
        </div>
        <div class="lobby-column">
          {isMember && table.games_played > 0 && <GroupLink code={table.code} />}
          <a
            class="panel lesson-offer"
            href={platform.hrefOf(`/learn/${table.game}`)}
            target="_blank"
            rel="noopener"
          >
            <span class="cover">{Cover && <Cover />}</span>
            {t("lesson.while_waiting")}
          </a>
          {isMember && (
            <>
              <section class="panel">
                <h2>{t("talk.title")}</h2>
                <GroupTalk session={session} />
              </section>
              <OtherWaysIn session={session} />
            </>
          )}
        </div>
      </main>
      <footer class="start-bar">
        {isMember && <DoorNews session={session} />}
        <FailureMessage text={open === "settings" ? null : failure} />
        {call && !open && hasUnsentBox(table) && <p class="warning">{t("box.unsent")}</p>}
        <div class="house-line">
          <p>{houseRulesLine(game, table)}</p>
          <Button look="quiet" icon="settings" onClick={() => setOpen("settings")}>
            {t("lobby.settings")}
          </Button>
        </div>
        {call ? (
          <div class="start-buttons">
            {mayFill && (
              <Button
                look={obstacle ? "primary" : "plain"}
                icon="bot"
                disabled={isFilling}
                onClick={fill}
              >
                {t("lobby.fill")}
              </Button>
            )}
            <Button
              look={obstacle ? "plain" : "primary"}
              disabled={Boolean(obstacle)}
              onClick={() => call("POST start")}
            >
              {obstacle ?? t("lobby.start")}
            </Button>
          </div>
        ) : (
          isMember && <p role="status">{t("lobby.waiting", { host })}</p>
        )}
      </footer>
      {open === "settings" && (
        <SettingsDialog {...{ session, game, call, isMember, failure }} onClose={close} />
      )}
      {open === "rules" && (
        <RulesDialog
          Rules={module?.Rules}
          game={table.game}
          options={table.options}
          players={count}
          onClose={close}
        />
      )}
    </div>
  );
}
