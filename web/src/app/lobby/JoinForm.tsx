import { useState } from "preact/hooks";
import { isolated, t } from "../i18n";
import { rememberedName, rememberName, type Seat } from "../memory";
import { atTable } from "../net/api";
import type { TableState } from "../net/types";
import { useAction } from "../net/useAction";
import { Button } from "../ui/Button";
import { Failure, NameField } from "../ui/NameField";

interface Props {
  table: TableState;
  seats: number;
  onSeated(seat: Seat): void;
}

export function JoinForm({ table, seats, onSeated }: Props) {
  const [name, setName] = useState(rememberedName);
  const { busy, failure, run } = useAction();
  const isFull = table.players.length >= seats;
  const host = table.players.find((player) => player.host)?.name ?? "";

  function join(event: Event) {
    event.preventDefault();
    run(async () => {
      const { token } = await atTable<{ token: string }>(table.code, "POST", "players", { name });
      rememberName(name.trim());
      onSeated({ token, game: table.game });
    });
  }

  return (
    <form class="panel join" onSubmit={join}>
      <h2>{t("join.title", { host: isolated(host) })}</h2>
      <NameField name={name} onChange={setName} />
      <Failure text={isFull && !busy ? t("error.table_full", { max: seats }) : failure} />
      <Button look="primary" disabled={busy || isFull || !name.trim()}>
        {t("join.sit")}
      </Button>
    </form>
  );
}
