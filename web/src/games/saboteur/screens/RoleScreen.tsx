import { isolated, listOf } from "../../../app/i18n";
import { Button } from "../../../app/ui/Button";
import { Dialog } from "../../../app/ui/Dialog";
import { RoleCard } from "../art/Dwarf";
import { aimOf, t } from "../text";
import { type Game, isExpanded } from "../view";
import { Nuggets } from "./Nuggets";

interface Props {
  game: Game;
  /** Why it is shown, unless the player asked. */
  occasion?: "deal" | "swap";
  onClose(): void;
}

export function RoleScreen({ game: { view, options, players }, occasion, onClose }: Props) {
  const { role, round, rounds, role_cards: cards } = view;
  if (role === null) return null;
  const inTheBox = cards.filter((card) => card === "saboteur").length;
  const most = Math.min(inTheBox, view.players);
  const least = Math.max(0, inTheBox - (cards.length - view.players));
  const fellows = view.fellow_saboteurs?.map((seat) => isolated(players[seat]?.name ?? ""));
  const otherTitle = t(occasion ? "role.swapped" : "role.title");
  const footer = (
    <Button look="primary" onClick={onClose}>
      {t(occasion === "deal" ? "role.begin" : "role.hide")}
    </Button>
  );
  return (
    <Dialog
      title={occasion === "deal" ? t("round_of", { round, rounds }) : otherTitle}
      class={`role-screen ${occasion ? "opens-round" : ""}`}
      footer={footer}
      opensByItself={occasion !== undefined}
      onClose={onClose}
    >
      <RoleCard role={role} />
      <div class="role-words">
        <h3>{t(`role.you_are.${role}`)}</h3>
        <p>{t(aimOf(role, options))}</p>
        {fellows && (
          <p class="house-rule">
            {t("role.fellows", { count: fellows.length, names: listOf(fellows) })}
          </p>
        )}
        <p class="small-print">
          {t(isExpanded(view) ? "role.any_mix" : "role.count", {
            cards: cards.length,
            least,
            most,
            exact: least === most,
          })}
        </p>
        {round > 1 && (
          <p class="purse">
            {t("role.purse")}
            <Nuggets count={view.gold ?? 0} />
          </p>
        )}
      </div>
    </Dialog>
  );
}
