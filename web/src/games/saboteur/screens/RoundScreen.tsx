import { isolated, t as shell } from "../../../app/i18n";
import { Button } from "../../../app/ui/Button";
import { Dialog } from "../../../app/ui/Dialog";
import { RolePortrait } from "../art/Dwarf";
import { MazePicture, unknownGoals } from "../Maze";
import { t } from "../text";
import { type EventOf, type Game, isTurn, type Outcome } from "../view";
import { Nuggets } from "./Nuggets";

interface Props {
  game: Game;
  reveal: EventOf<"reveal"> & Outcome;
  index: number;
  onClose(): void;
}

export function RoundScreen({ game: { view, players, mode }, reveal, index, onClose }: Props) {
  const { won_by: side, round, roles, wages, takers } = reveal;
  const last = view.events.slice(0, index).filter(isTurn).at(-1);
  const finisher = {
    me: reveal.seat === view.seat,
    name: isolated(players[reveal.seat]?.name ?? ""),
  };
  const footer = (
    <Button look="primary" onClick={onClose}>
      {takers.length > 0 && mode === "live" ? t("round.to_draft") : shell("continue")}
    </Button>
  );
  return (
    <Dialog title={t("round.title", { round })} class="round-screen" footer={footer}>
      <div class="round-verdict">
        <p class="verdict">{t(`round.won.${side}`)}</p>
        <p>{t(`round.how.${side}`, finisher)}</p>
      </div>
      <ul class="unmasked">
        {roles.map((role, seat) => (
          <li key={seat} class={`${role} ${wages[seat] || takers.includes(seat) ? "paid" : ""}`}>
            <RolePortrait role={role} />
            <span class="unmasked-words">
              <bdi>{players[seat]?.name}</bdi>
              <small>
                {t(`role.${role}`)}
                {(wages[seat] ?? 0) > 0 && <Nuggets count={wages[seat] ?? 0} gained />}
              </small>
            </span>
          </li>
        ))}
      </ul>
      <MazePicture
        maze={reveal.maze}
        live={reveal.live}
        goals={unknownGoals(reveal.goal_cells)}
        label={t("round.maze")}
        marked={last?.type === "path" ? last.cell : undefined}
      />
    </Dialog>
  );
}
