/** What follows the final scores: the evening's tally, the next game and the replay. */

import { useState } from "preact/hooks";
import { GAMES } from "../../games";
import { download } from "../browser/download";
import { gameText, isolated, listOf, t } from "../i18n";
import { GroupLink } from "../lobby/GroupPanel";
import { JoinPanel } from "../lobby/JoinPanel";
import { ifAllowed } from "../lobby/memberActions";
import { myToken } from "../me/identity";
import { request } from "../net/api";
import { isWaiting, type TableSession } from "../net/session";
import type { Player } from "../net/types";
import { useAction } from "../net/useAction";
import { useGames } from "../net/useGames";
import { tableHref } from "../router";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { FailureMessage } from "../ui/FailureMessage";
import { Icon } from "../ui/Icon";
import { DoorNews } from "./DoorNews";
import { Tally, useEvening } from "./Tally";

function useRematch({ callAsHost }: TableSession) {
  const { busy, failure, run } = useAction();
  const open = (game: string, lobby: boolean) =>
    run(() => callAsHost?.("POST rematch", { body: { game, lobby } }));
  return { busy, failure, open };
}

function NextGames({ session }: { session: TableSession }) {
  const { game } = session.table;
  const { busy, failure, open } = useRematch(session);
  const others = useGames().filter((each) => each.name !== game && each.name in GAMES);
  return (
    <>
      <Button icon="people" disabled={busy} onClick={() => open(game, true)}>
        {t("rematch.lobby")}
      </Button>
      <section class="next-games" aria-label={t("rematch.other")}>
        <h3>{t("rematch.other")}</h3>
        {others.map(({ name }) => (
          <Button key={name} disabled={busy} onClick={() => open(name, false)}>
            {gameText(name, "title")}
          </Button>
        ))}
        <FailureMessage text={failure} />
      </section>
    </>
  );
}

/** Lets the device's owner sit the next game out, or ask to play in it. */
function SitOutChoice({ session }: { session: TableSession }) {
  const { owner } = session;
  const { busy, failure, run } = useAction();
  const sitOut = owner?.place === "playing" && ifAllowed(session, "sit_out", owner);
  if (!sitOut) return <JoinPanel session={session} />;
  return (
    <>
      <Button look="quiet" disabled={busy} onClick={() => run(sitOut)}>
        {t("person.skip")}
      </Button>
      <FailureMessage text={failure} />
    </>
  );
}

/** Names the seats whose result doesn't go to the person who had them last. */
function OtherResults({ session: { table } }: { session: TableSession }) {
  return table.counts_for.map((other, seat) => {
    const name = table.players[seat]?.name ?? "";
    const values = { name: isolated(name), other: isolated(other ?? ""), nobody: other === null };
    return (
      other !== name && (
        <p key={seat} class="small-print centred">
          {t("scores.counts_for", values)}
        </p>
      )
    );
  });
}

function EveningTally({ session }: { session: TableSession }) {
  const [board] = useEvening(session);
  return board ? <Tally board={board} /> : null;
}

export function GameOverBody({ session, isScreen }: { session: TableSession; isScreen: boolean }) {
  const { code, players, games_played: games } = session.table;
  const namesOf = (some: Player[]) => ({
    count: some.length,
    names: listOf(some.map((each) => isolated(each.name))),
  });
  const coming = namesOf(session.everyone.filter(isWaiting));
  const resting = namesOf(players.filter((each) => each.place === "sitting_out"));
  return (
    <>
      <OtherResults session={session} />
      {!isScreen && games > 1 && <EveningTally session={session} />}
      <DoorNews session={session} />
      {coming.count > 0 && <p class="centred">{t("rematch.coming", coming)}</p>}
      {resting.count > 0 && <p class="centred">{t("rematch.resting", resting)}</p>}
      {session.callAsHost ? (
        <NextGames session={session} />
      ) : (
        <>
          {session.host && (
            <p class="small-print centred">
              {t("rematch.waiting", { host: isolated(session.host.name) })}
            </p>
          )}
          {!isScreen && <SitOutChoice session={session} />}
        </>
      )}
      {!isScreen && (
        <div class="next-games">
          {session.owner?.inside && <GroupLink code={code} look="quiet" />}
          <a class="button quiet" href={`${tableHref(code, "replay")}#review`}>
            <Icon name="chart" />
            <span>{t("review.title")}</span>
          </a>
          <a
            class="button quiet"
            href={`${tableHref(code, "replay")}#coach-${session.table.seat ?? 0}`}
          >
            <Icon name="bulb" />
            <span>{t("coach.title")}</span>
          </a>
          <SaveRecord code={code} token={session.tokenOf(session.owner)} look="quiet" />
        </div>
      )}
    </>
  );
}

/** Downloads the record. A member's has the chat. */
export function SaveRecord(props: { code: string; token?: string; look: "plain" | "quiet" }) {
  const { code, token = myToken(), look } = props;
  const { busy, failure, run } = useAction();
  async function save() {
    const record = await request("GET /api/tables/{code}/record", { code, token });
    const name = `${record.game}-${code}.json`;
    download(new File([JSON.stringify(record)], name, { type: "application/json" }));
  }
  return (
    <>
      <Button look={look} icon="download" disabled={busy} onClick={() => run(save)}>
        {t("scores.record")}
      </Button>
      <FailureMessage text={failure} />
    </>
  );
}

export function PlayAgain({ session }: { session: TableSession }) {
  const { busy, failure, open } = useRematch(session);
  const { game } = session.table;
  return (
    <>
      <Button look="primary" icon="flip" disabled={busy} onClick={() => open(game, false)}>
        {t("rematch.again")}
      </Button>
      <FailureMessage text={failure} />
    </>
  );
}

export function GameOverActions({ session }: { session: TableSession }) {
  return (
    <>
      <a class="button plain" href={tableHref(session.table.code, "replay")}>
        <Icon name="play" />
        <span>{t("replay.title")}</span>
      </a>
      {session.callAsHost && <PlayAgain session={session} />}
    </>
  );
}

/** Replaces the controls and final scores at a table that has reached its limit of moves. */
export function MoveLimitReached({
  session,
  isScreen,
}: {
  session: TableSession;
  isScreen: boolean;
}) {
  const [isOpen, setOpen] = useState(true);
  const footer = !isScreen && <GameOverActions session={session} />;
  return (
    <div class="pass-on">
      <Button look="primary" onClick={() => setOpen(true)}>
        {t("stopped.next")}
      </Button>
      {isOpen && (
        <Dialog
          title={t("stopped.title")}
          class="scores"
          footer={footer}
          opensByItself
          onClose={() => setOpen(false)}
        >
          <p class="centred">{t("stopped.why", { moves: session.table.ply })}</p>
          <GameOverBody session={session} isScreen={isScreen} />
        </Dialog>
      )}
    </div>
  );
}
