/** Making claims with a tap, and showing them on the goal or the player that they are about. */

import { isolated } from "../../app/i18n";
import { useStateFor } from "../../app/table/hooks";
import { Avatar, initialOf, seatColour } from "../../app/ui/Avatar";
import { Button, IconButton } from "../../app/ui/Button";
import { Dialog } from "../../app/ui/Dialog";
import { RolePortrait } from "./art/Dwarf";
import { Nugget, Stone } from "./art/landmarks";
import { at, goalName } from "./cards";
import { accuses, claimsAbout, claimWords, ROLES } from "./claims";
import { t } from "./text";
import { type Cell, type Game, isExpanded, isTurn, thisRound } from "./view";

const IN_A_COLUMN = 3;

function GoalWords({ game, cell }: { game: Game; cell: Cell }) {
  return (["gold", "stone"] as const).map((says) => (
    <button
      key={says}
      type="button"
      class="button plain"
      onClick={() => game.claim?.(`goal ${cell}`, says)}
    >
      <svg viewBox="-17 -15 34 30" aria-hidden="true">
        {says === "gold" ? <Nugget transform="scale(1.35)" /> : <Stone />}
      </svg>
      {t(`say.${says}`)}
    </button>
  ));
}

function RoleWords({ game, seat, onSaid }: { game: Game; seat: number; onSaid?(): void }) {
  const say = (role: string) => {
    game.claim?.(`player ${seat}`, role);
    onSaid?.();
  };
  return ROLES.filter((role) => game.view.role_cards.includes(role)).map((role) => (
    <button
      key={role}
      type="button"
      class="role-word"
      title={t(`role.${role}`)}
      onClick={() => say(role)}
    >
      <RolePortrait role={role} />
    </button>
  ));
}

/** After a map or an inspection. It looks the same whatever was seen. */
export function SayWhatYouSaw({ game }: { game: Game }) {
  const { view, players, talk } = game;
  const look = thisRound(view.events)
    .filter((event) => isTurn(event) && event.seat === view.seat)
    .at(-1);
  const index = look ? view.events.indexOf(look) : -1;
  const [isSilent, setSilent] = useStateFor(index, false);
  if (
    !game.claim ||
    isSilent ||
    view.phase !== "dig" ||
    (look?.type !== "map" && look?.type !== "inspect")
  )
    return null;
  const subject = look.type === "map" ? `goal ${look.cell}` : `player ${look.target}`;
  const hasSpoken = talk.some(
    (line) => line.seat === view.seat && line.subject === subject && line.at > index,
  );
  if (hasSpoken || (look.type === "map" && look.cell in view.maze)) return null;
  const question =
    look.type === "map"
      ? t("say.goal", { goal: goalName(look.cell) })
      : t("say.role", { name: isolated(players[look.target]?.name ?? "") });
  return (
    <div class="say-it" role="group" aria-label={question}>
      <p>{question}</p>
      <IconButton icon="close" label={t("say.nothing")} onClick={() => setSilent(true)} />
      <div>
        {look.type === "map" ? (
          <GoalWords game={game} cell={look.cell} />
        ) : (
          <RoleWords game={game} seat={look.target} />
        )}
      </div>
    </div>
  );
}

/** Beside each face-down goal: who calls it gold, and who stone. */
export function GoalClaims({ game }: { game: Game }) {
  const faceDown = Object.keys(game.view.goals).filter((cell) => !(cell in game.view.maze));
  return faceDown.flatMap((cell) =>
    claimsAbout(game, `goal ${cell}`).map((line, index) => (
      <g
        key={`${cell} ${line.seat} ${line.says}`}
        class="goal-claim"
        data-claim={`${cell} ${line.seat} ${line.says}`}
        transform={`${at(cell)} translate(${-52 - 60 * Math.floor(index / IN_A_COLUMN)} ${31 * (index % IN_A_COLUMN) - 30})`}
      >
        <title>{`${line.name}: ${claimWords(line, game.players)}`}</title>
        <path
          d="M-15-14h28q10 0 13 9l8 5-8 5q-3 9-13 9h-28a14 14 0 0 1 0-28z"
          fill={line.says === "gold" ? "#fff0b3" : "#dfe3e7"}
        />
        <circle cx="-15" r="12.5" fill={seatColour(line.seat)} />
        <text x="-15" y="6">
          {initialOf(line.name)}
        </text>
        {line.says === "gold" ? (
          <Nugget transform="translate(12 0)" />
        ) : (
          <Stone transform="translate(12 0) scale(.75)" />
        )}
      </g>
    )),
  );
}

/** On a seat: a red square for each accuser, and a green disc for each who vouches. */
export function SeatClaims({ game, seat }: { game: Game; seat: number }) {
  return (
    <span class="seat-claims">
      {claimsAbout(game, `player ${seat}`).map((line) => (
        <span
          key={`${line.seat} ${line.says}`}
          class={accuses(line) ? "accuser" : "voucher"}
          title={`${line.name}: ${claimWords(line, game.players)}`}
        >
          {t(accuses(line) ? "mark.accuser" : "mark.voucher", { initial: initialOf(line.name) })}
        </span>
      ))}
    </span>
  );
}

/** What has been said of one player, and what may be. */
export function PlayerDialog({
  game,
  seat,
  onClose,
}: {
  game: Game;
  seat: number;
  onClose(): void;
}) {
  const { view, players } = game;
  const maySpeak = game.claim && view.phase === "dig";
  const say = (says: string) => () => {
    game.claim?.(`player ${seat}`, says);
    onClose();
  };
  const footer = maySpeak && seat !== view.seat && (
    <>
      <Button look="primary" onClick={say("suspect")}>
        {t("say.suspect")}
      </Button>
      <Button onClick={say("trusted")}>{t("say.trusted")}</Button>
    </>
  );
  const claims = claimsAbout(game, `player ${seat}`);
  return (
    <Dialog
      title={players[seat]?.name ?? ""}
      class="player-dialog"
      footer={footer}
      onClose={onClose}
    >
      {claims.map((line) => (
        <p key={line.seat} class="said">
          <Avatar player={players[line.seat]} seat={line.seat} />
          <span>
            <bdi>{line.name}</bdi> {claimWords(line, players)}
          </span>
        </p>
      ))}
      {claims.length === 0 && <p>{t("say.none")}</p>}
      {maySpeak && isExpanded(view) && (
        <>
          <p class="small-print">{t("say.role", { name: isolated(players[seat]?.name ?? "") })}</p>
          <div class="role-words-row">
            <RoleWords game={game} seat={seat} onSaid={onClose} />
          </div>
        </>
      )}
    </Dialog>
  );
}
