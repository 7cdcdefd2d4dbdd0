/** What follows the final scores: the evening's tally, the next game and the replay. */

import { useState } from "preact/hooks";
import { GAMES } from "../../games";
import { gameText, isolated, listOf, t } from "../i18n";
import { Entrance } from "../lobby/Entrance";
import { GroupLink } from "../lobby/GroupPanel";
import { wishing } from "../lobby/personActions";
import { isInside, isWaiting, type Sitting } from "../net/sitting";
import type { Player } from "../net/types";
import { useAction } from "../net/useAction";
import { useGames } from "../net/useGames";
import { tablePath } from "../router";
import { Avatar } from "../ui/Avatar";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { Failure } from "../ui/NameField";
import { Requests } from "./Requests";

function useRematch({ askAsHost }: Sitting) {
  const { busy, failure, run } = useAction();
  const games = useGames();
  const presetOf = (game: string) => games.find(({ name }) => name === game)?.suggested_preset;
  const open = (game: string, lobby: boolean) =>
    run(() => askAsHost?.("POST", "rematch", { game, lobby, preset: presetOf(game) }));
  return { busy, failure, open };
}

function NextGames({ sitting }: { sitting: Sitting }) {
  const { game, players } = sitting.table;
  const { busy, failure, open } = useRematch(sitting);
  const people = players.filter((it) => it.person && it.place === "playing").length;
  const others = useGames().filter((each) => each.name !== game && each.name in GAMES);
  return (
    <>
      <Button icon="people" disabled={busy} onClick={() => open(game, true)}>
        {t("rematch.lobby")}
      </Button>
      <section class="next-games" aria-label={t("rematch.other")}>
        <h3>{t("rematch.other")}</h3>
        {others.map(({ name, players: { max } }) => (
          // With too many people, the host picks in the lobby who sits out.
          <Button key={name} disabled={busy} onClick={() => open(name, people > max)}>
            {gameText(name, "title")}
          </Button>
        ))}
        <Failure text={failure} />
      </section>
    </>
  );
}

/** The owner of the device says whether they play on. */
function Staying({ sitting }: { sitting: Sitting }) {
  const { owner } = sitting;
  const { busy, failure, run } = useAction();
  const ask = sitting.askAs(owner);
  if (!owner || !ask || owner.place !== "playing") return <Entrance sitting={sitting} />;
  const { label, act } = wishing(ask, t("person.skip"), owner, "sitting_out");
  return (
    <>
      <Button look="quiet" disabled={busy} onClick={() => run(act)}>
        {label}
      </Button>
      <Failure text={failure} />
    </>
  );
}

export function EndingBody({ sitting, isScreen }: { sitting: Sitting; isScreen: boolean }) {
  const { code, game, players, games_played: games } = sitting.table;
  const namesOf = (some: Player[]) => ({
    count: some.length,
    names: listOf(some.map((each) => isolated(each.name))),
  });
  const coming = namesOf(sitting.everyone.filter(isWaiting));
  const resting = namesOf(players.filter((each) => each.place === "sitting_out"));
  return (
    <>
      {games > 1 && (
        <section class="tally" aria-label={t("tally.title", { games })}>
          <h3>{t("tally.title", { games })}</h3>
          {players.map((player, seat) => (
            <span key={player.id}>
              <Avatar player={player} seat={seat} />
              <bdi>{player.name}</bdi>
              <Icon name="crown" />
              <b>{player.wins}</b>
            </span>
          ))}
        </section>
      )}
      <Requests sitting={sitting} />
      {coming.count > 0 && <p class="centred">{t("rematch.coming", coming)}</p>}
      {resting.count > 0 && <p class="centred">{t("rematch.resting", resting)}</p>}
      {sitting.askAsHost ? (
        <NextGames sitting={sitting} />
      ) : (
        <>
          {sitting.host && (
            <p class="small-print centred">
              {t("rematch.waiting", { host: isolated(sitting.host.name) })}
            </p>
          )}
          {!isScreen && <Staying sitting={sitting} />}
        </>
      )}
      {!isScreen && (
        <div class="next-games">
          {isInside(sitting.owner) && <GroupLink code={code} look="quiet" />}
          <a class="button quiet" href={`${tablePath(code, "replay")}#review`}>
            <Icon name="chart" />
            <span>{t("review.title")}</span>
          </a>
          <a
            class="button quiet"
            href={`${tablePath(code, "replay")}#coach-${sitting.table.seat ?? 0}`}
          >
            <Icon name="bulb" />
            <span>{t("coach.title")}</span>
          </a>
          <SaveRecord code={code} game={game} look="quiet" />
        </div>
      )}
    </>
  );
}

export function SaveRecord({ code, game, look }: { code: string; game: string; look: string }) {
  return (
    <a
      class={`button ${look}`}
      href={`/api/tables/${code}/record`}
      download={`${game}-${code}.json`}
    >
      <Icon name="download" />
      <span>{t("scores.record")}</span>
    </a>
  );
}

export function EndingActions({ sitting }: { sitting: Sitting }) {
  const { code, game } = sitting.table;
  const { busy, failure, open } = useRematch(sitting);
  return (
    <>
      <a class="button plain" href={tablePath(code, "replay")}>
        <Icon name="play" />
        <span>{t("replay.title")}</span>
      </a>
      {sitting.askAsHost && (
        <Button look="primary" icon="flip" disabled={busy} onClick={() => open(game, false)}>
          {t("rematch.again")}
        </Button>
      )}
      <Failure text={failure} />
    </>
  );
}

/** In place of the controls and the final scores, at a table that has reached its limit of moves. */
export function Stopped({ sitting, isScreen }: { sitting: Sitting; isScreen: boolean }) {
  const [isOpen, setOpen] = useState(true);
  const footer = !isScreen && <EndingActions sitting={sitting} />;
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
          onClose={() => setOpen(false)}
        >
          <p class="centred">{t("stopped.why", { moves: sitting.table.ply })}</p>
          <EndingBody sitting={sitting} isScreen={isScreen} />
        </Dialog>
      )}
    </div>
  );
}
