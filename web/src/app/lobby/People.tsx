/** Who is at the table, with whatever this device may do about each of them. */

import { gameText, t } from "../i18n";
import type { Ask, Sitting } from "../net/sitting";
import type { Player } from "../net/types";
import { useAction } from "../net/useAction";
import { Avatar } from "../ui/Avatar";
import { Button, IconButton } from "../ui/Button";
import { Failure } from "../ui/NameField";

export const levelName = (level: string) => gameText("app", `level.${level}`);

function tagsOf(player: Player, isMe: boolean): string {
  const tags = [
    player.sharesDevice ? t("tag.this_device") : isMe && t("table.you"),
    player.host && t("tag.host"),
    player.person && !player.connected && t("tag.away"),
    player.bot &&
      (player.person ? t("tag.stand_in") : t("lobby.bot_tag", { level: levelName(player.bot) })),
    player.offered && t("tag.offered"),
  ];
  return tags.filter(Boolean).join(" · ");
}

export function People({ sitting }: { sitting: Sitting }) {
  const { table, askAsHost, askAs } = sitting;
  const { failure, run } = useAction();

  function actions(player: Player) {
    const own = askAs(player);
    const send =
      (ask: Ask, method: string, route = "") =>
      () =>
        run(() => ask(method, `players/${player.id}${route}`, method === "POST" ? {} : undefined));
    const either = own ?? askAsHost;
    if (!either || table.status === "over") return null;
    if (table.status === "lobby") {
      const label = t("lobby.remove", { name: player.name });
      return (
        !player.host && <IconButton icon="close" label={label} onClick={send(either, "DELETE")} />
      );
    }
    if (!player.bot)
      return <Button onClick={send(either, "POST", "/stand-in")}>{t("seat.to_bot")}</Button>;
    if (own)
      return <Button onClick={send(own, "DELETE", "/stand-in")}>{t("seat.take_back")}</Button>;
    return (
      <Button onClick={send(either, player.offered ? "DELETE" : "POST", "/offer")}>
        {t(player.offered ? "seat.withdraw" : "seat.offer")}
      </Button>
    );
  }

  return (
    <>
      <ol class="people">
        {table.players.map((player, seat) => (
          <li key={player.id} data-connected={player.connected}>
            <Avatar player={player} seat={seat} showsPresence />
            <span class="person-words">
              <bdi>{player.name}</bdi>
              <small>{tagsOf(player, seat === table.seat)}</small>
            </span>
            {actions(player)}
          </li>
        ))}
      </ol>
      <Failure text={failure} />
    </>
  );
}
