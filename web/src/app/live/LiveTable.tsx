/** Draws a game in play: the game's own `Table`, with the live table's menus, talk and clock. */

import { useMemo, useState } from "preact/hooks";
import type { GameModule } from "../gameModule";
import { t } from "../i18n";
import { PushOffer } from "../installed/PushSettings";
import { last } from "../lists";
import { ScanToJoin } from "../lobby/Invite";
import { JoinPanel } from "../lobby/JoinPanel";
import { ScreenTag } from "../lobby/Screens";
import { Returns } from "../lobby/WayBack";
import type { TableSession } from "../net/session";
import type { View } from "../net/types";
import { lazyPage } from "../pages/lazyPage";
import { isStorageBlocked } from "../storage";
import { SlotsContext, type TableSlots } from "../table/slots";
import { Button, IconButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { AbandonVotes } from "./Abandoning";
import { Clock } from "./Clock";
import { DoorNews } from "./DoorNews";
import { GameOverActions, GameOverBody, MoveLimitReached, PlayAgain } from "./GameOver";
import { GroupTalk } from "./GroupTalk";
import { MissedMoves } from "./MissedMoves";
import { PassOnButton } from "./PassDeviceScreen";
import { ReactionBar, useReactions } from "./Reactions";
import { StalledTurn } from "./StalledTurn";
import { TableMenu } from "./TableMenu";
import { Bubble, TalkMessage } from "./TalkPanel";
import { useMoves } from "./useMoves";
import type { DeviceHandover } from "./useSharedDevice";
import "./live.css";

const Finale = lazyPage(async () => (await import("../screen/Finale")).Finale);
const Practice = lazyPage(
  async () => (await import("../learning/Practice")).Practice,
  () => null,
);

interface Props {
  session: TableSession;
  view: View;
  module: GameModule;
  isScreen: boolean;
  handover: DeviceHandover | undefined;
  setReading(key: string | null): void;
}

export function LiveTable({ session, view, module, isScreen, handover, setReading }: Props) {
  const { table } = session;
  const { code, players } = table;
  const talk = useMemo(() => table.talk.filter((line) => !line.reaction), [table.talk]);
  const reactions = useReactions(table.talk);
  const lastSaid = last(talk.filter((line) => !line.note));
  const { askForHint, isThinking, ...moves } = useMoves(session);
  const [open, setOpen] = useState<"menu" | "talk" | null>(null);
  const [hasOpenedMenu, setOpenedMenu] = useState(false);
  const [read, setRead] = useState(talk.length);
  const hasNews =
    open !== "talk" && talk.slice(read).some((line) => line.text && line.member !== table.me);
  const lines = { talk, players, bench: table.bench, claimWords: module.claimWords };
  const talkPanel = <GroupTalk session={session} claimWords={module.claimWords} />;
  const phrases = (
    <div class="phrases">
      {module.phrases?.(view).map(({ subject, says, words }) => (
        <Button
          key={words}
          onClick={() => {
            moves.claim?.(subject, says);
            closeTalk();
          }}
        >
          {words}
        </Button>
      ))}
    </div>
  );
  const due = players[handover?.dueSeat ?? -1];
  const passOn = handover && due && (
    <PassOnButton player={due} seat={handover.dueSeat ?? 0} onClick={handover.cover} />
  );
  const { seat } = view;
  const isSlowSeat = table.slow && seat !== null;
  const clock = table.deadline !== null && <Clock deadline={table.deadline} />;

  const practice = table.practice && <Practice table={table} view={view} module={module} />;

  function openMenu() {
    setOpenedMenu(true);
    setOpen("menu");
  }

  function controls() {
    if (table.stopped) return <MoveLimitReached session={session} isScreen={isScreen} />;
    if (passOn) return <div class="pass-on">{passOn}</div>;
    const isWatching = !isScreen && table.seat === null && table.status === "playing";
    return isWatching ? <JoinPanel session={session} /> : undefined;
  }

  function closeTalk() {
    setRead(talk.length);
    setOpen(null);
  }

  const slots: TableSlots = {
    Rules: module.Rules,
    menu: <IconButton icon="menu" label={t("menu.title")} onClick={openMenu} />,
    banner: isScreen ? <ScanToJoin code={code} /> : practice,
    notices: (
      <>
        <DoorNews session={session} />
        {!isScreen && <StalledTurn session={session} />}
        <AbandonVotes session={session} />
        {isSlowSeat && table.status === "playing" && <PushOffer />}
        {isStorageBlocked() && session.call && !hasOpenedMenu && (
          <div class="nudge">
            <p>{t("storage.title")}</p>
            <Button onClick={openMenu}>{t("storage.fix")}</Button>
          </div>
        )}
      </>
    ),
    toast: <Bubble {...lines} />,
    lastSaid: lastSaid ? (
      <TalkMessage key={talk.indexOf(lastSaid)} line={lastSaid} {...lines} />
    ) : (
      <ScreenTag session={session} />
    ),
    reactions,
    whileWaiting: session.call && <ReactionBar call={session.call} />,
    tools: (
      <>
        {table.settings.hints && view.seat !== null && (
          <IconButton
            icon="bulb"
            label={t("hint")}
            disabled={view.legal_moves.length === 0}
            pressed={isThinking || undefined}
            onClick={askForHint}
          />
        )}
        <IconButton
          icon={hasNews ? "news" : "talk"}
          label={t("talk.title")}
          onClick={() => setOpen("talk")}
        />
      </>
    ),
    prompt: table.stopped ? t("table.over") : undefined,
    clock,
    side: isScreen ? (
      <ScanToJoin code={code} />
    ) : (
      <>
        <h2>{t("talk.title")}</h2>
        {talkPanel}
        {phrases}
      </>
    ),
    controls: controls(),
    waitRemedies: !isScreen && (
      <div class="ways-out">
        <Returns session={session} />
        <StalledTurn session={session} />
        {passOn}
        {clock}
      </div>
    ),
    missed: (log, playback) =>
      isSlowSeat && (
        <MissedMoves
          {...{ table, seat, log, playback, talk }}
          isMoving={moves.sending}
          claimWords={module.claimWords}
        />
      ),
    ending: {
      body: (
        <>
          {practice}
          <GameOverBody session={session} isScreen={isScreen} />
          {isScreen && <Finale session={session} />}
        </>
      ),
      footer: !isScreen && <GameOverActions session={session} />,
      again: !isScreen && session.callAsHost && <PlayAgain session={session} />,
    },
  };

  return (
    <SlotsContext.Provider value={slots}>
      <module.Table
        {...moves}
        code={code}
        mode={isScreen ? "screen" : "live"}
        isSlow={isSlowSeat}
        view={view}
        players={players}
        options={table.options}
        overlays={table.aids}
        forcedMove={table.forced_move}
        ply={table.ply}
        talk={talk}
        setReading={setReading}
      />
      {open === "menu" && (
        <TableMenu session={session} handover={handover} onClose={() => setOpen(null)} />
      )}
      {open === "talk" && (
        <Dialog title={t("talk.title")} class="talk-dialog" onClose={closeTalk}>
          {phrases}
          {talkPanel}
          {session.call && <ReactionBar call={session.call} onSent={closeTalk} />}
        </Dialog>
      )}
    </SlotsContext.Provider>
  );
}
