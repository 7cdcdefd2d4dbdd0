/** Who is at the table, with whatever this device may do about each of them. */

import { useState } from "preact/hooks";
import { gameText, isolated, t } from "../i18n";
import { ProfileDialog } from "../me/ProfileDialog";
import { myProfile } from "../me/profile";
import { isInside, isProgram, type Sitting } from "../net/sitting";
import type { Player } from "../net/types";
import { useAction } from "../net/useAction";
import { Avatar } from "../ui/Avatar";
import { Button, IconButton } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { Dialog } from "../ui/Dialog";
import { Failure } from "../ui/NameField";
import { type Action, actionsFor } from "./personActions";

export const levelName = (level: string) => gameText("app", `level.${level}`);

function tagsOf(player: Player, { table, owner }: Sitting): string {
  const tags = [
    player.sharesDevice ? t("tag.this_device") : player.id === owner?.id && t("table.you"),
    player.host && t("tag.host"),
    player.place !== "playing" && t(`tag.${player.place}`),
    isInside(player) && !player.connected && !player.awaited && t("tag.away"),
    player.bot &&
      (player.person ? t("tag.stand_in") : t("lobby.bot_tag", { level: levelName(player.bot) })),
    player.offered && t("tag.offered"),
    table.games_played > 0 && player.wins > 0 && t("tag.wins", { wins: player.wins }),
  ];
  return tags.filter(Boolean).join(" · ");
}

interface Props {
  sitting: Sitting;
  /** There are more players than the game has seats. */
  isCrowded?: boolean;
}

export function People({ sitting, isCrowded = false }: Props) {
  const { table, askAsHost } = sitting;
  const [openId, setOpenId] = useState<number>();
  const { failure, run } = useAction();
  const open = sitting.everyone.find((player) => player.id === openId);
  const bench = table.bench.filter((player) => isInside(player) || askAsHost);

  function row(player: Player) {
    const actions = actionsFor(sitting, player, isCrowded);
    const atHand = actions.find((action) => action.isAtHand);
    const name = isolated(player.name);
    const drop = () => run(() => askAsHost?.("DELETE", `players/${player.id}`));
    return (
      <li key={player.id} data-connected={player.connected}>
        <Avatar player={player} showsPresence />
        <span class="person-words">
          <bdi>{player.name}</bdi>
          <small>{tagsOf(player, sitting)}</small>
        </span>
        {atHand && <Button onClick={() => run(atHand.act)}>{atHand.label}</Button>}
        {actions.some((action) => action !== atHand) && (
          <IconButton
            icon="more"
            label={t("person.menu", { name })}
            onClick={() => setOpenId(player.id)}
          />
        )}
        {!player.person && !isProgram(player) && table.status === "lobby" && askAsHost && (
          <IconButton icon="close" label={t("lobby.remove", { name })} onClick={drop} />
        )}
      </li>
    );
  }

  return (
    <>
      <ol class="people">{table.players.map(row)}</ol>
      {bench.length > 0 && (
        <>
          <h3>{t("lobby.bench")}</h3>
          <ul class="people bench">{bench.map(row)}</ul>
        </>
      )}
      <Failure text={failure} />
      {open && <PersonMenu sitting={sitting} player={open} onClose={() => setOpenId(undefined)} />}
    </>
  );
}

const lookOf = ({ name, face, colour }: Player) => ({ name, face, colour });

function PersonMenu(props: { sitting: Sitting; player: Player; onClose(): void }) {
  const { sitting, player, onClose } = props;
  const [asking, setAsking] = useState<Action | "profile">();
  const { busy, failure, run } = useAction();
  if (asking === "profile")
    return (
      <ProfileDialog first={myProfile().name ? undefined : lookOf(player)} onClose={onClose} />
    );
  if (asking)
    return (
      <Confirm title={player.name} action={asking.label} act={asking.act} onClose={onClose}>
        {asking.warning}
      </Confirm>
    );
  const choose = (action: Action) =>
    action.warning ? setAsking(action) : run(() => action.act().then(onClose));
  return (
    <Dialog title={player.name} onClose={onClose}>
      {player.id === sitting.owner?.id && (
        <Button onClick={() => setAsking("profile")}>{t("profile.title")}</Button>
      )}
      {actionsFor(sitting, player, false).map((action) => (
        <Button key={action.label} disabled={busy} onClick={() => choose(action)}>
          {action.label}
        </Button>
      ))}
      <Failure text={failure} />
    </Dialog>
  );
}
