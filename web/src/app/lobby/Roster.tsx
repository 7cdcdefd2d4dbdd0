import { useState } from "preact/hooks";
import { gameText, t } from "../i18n";
import type { GameInfo, Player, TableState } from "../net/types";
import { Avatar } from "../ui/Avatar";
import { Button, IconButton } from "../ui/Button";
import type { HostRequest } from "./Lobby";

interface Props {
  table: TableState;
  game: GameInfo;
  ask: HostRequest | undefined;
}

const levelName = (level: string) => gameText("app", `level.${level}`);

function tagOf(player: Player, isMe: boolean): string {
  if (player.bot) return t("lobby.bot_tag", { level: levelName(player.bot) });
  return t("lobby.person_tag", { me: isMe, host: player.host });
}

export function Roster({ table, game, ask }: Props) {
  const [level, setLevel] = useState("normal");
  const count = table.players.length;
  return (
    <section class="panel roster">
      <h2>
        {t("lobby.players")}
        <small>{t("lobby.count", { count, max: game.players.max })}</small>
      </h2>
      <ol>
        {table.players.map((player, seat) => (
          <li key={player.id}>
            <Avatar player={player} seat={seat} />
            <bdi>{player.name}</bdi>
            <small>{tagOf(player, seat === table.seat)}</small>
            {ask && !player.host && (
              <IconButton
                icon="close"
                label={t("lobby.remove", { name: player.name })}
                onClick={() => ask("DELETE", `players/${player.id}`)}
              />
            )}
          </li>
        ))}
      </ol>
      {ask && (
        <div class="add-bot">
          <Button
            icon="plus"
            disabled={count >= game.players.max}
            onClick={() => ask("POST", "bots", { level })}
          >
            {t("lobby.add_bot")}
          </Button>
          <select
            aria-label={t("lobby.level")}
            value={level}
            onChange={(event) => setLevel(event.currentTarget.value)}
          >
            {game.bots.map((each) => (
              <option key={each} value={each}>
                {levelName(each)}
              </option>
            ))}
          </select>
        </div>
      )}
    </section>
  );
}
