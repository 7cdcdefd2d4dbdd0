/** The end of a round of Saboteur 2: who won by which route, and why each player gets what. */

import { useState } from "preact/hooks";
import { t as shell } from "../../../app/i18n";
import { subject } from "../../../app/table/Log";
import { classes } from "../../../app/ui/classes";
import { Door } from "../art/features";
import { featureOf } from "../cards";
import { goalsAfter, MazePicture } from "../Maze";
import { Nuggets } from "../screens/Nuggets";
import type { RoundProps } from "../screens/RoundScreen";
import { RoundDialog, Unmasked, useUnmasking } from "../screens/unmasking";
import { t } from "../text";
import type { ExpansionRevealEvent as Reveal, Team } from "../view";
import { Route } from "./Route";
import "./expansion.css";

const TEAMS: Team[] = ["blue", "green"];

function whyPaid(reveal: Reveal, seat: number): string {
  const { roles, share, crystals, trapped, round_winners: winners } = reveal;
  const role = roles[seat];
  if (trapped.includes(seat)) return t("pay.trapped");
  if (winners.includes(seat)) return t("pay.winner", { role, share, cut: reveal.cuts[seat] });
  if (role === "geologist") {
    const sharers = roles.filter((each, other) => each === role && !trapped.includes(other));
    return t("pay.geologist", { crystals, sharers: sharers.length });
  }
  if (reveal.routes.any.length === 0) return t("pay.buried");
  if (role !== "blue" && role !== "green") return t("pay.lost", { role });
  return t(reveal.routes[role].length > 0 ? "pay.beaten" : "pay.shut_out", { role });
}

function routeWords({ routes, maze }: Reveal, team: Team): string {
  const doors = routes[team].filter((cell) => featureOf(maze[cell] ?? "") === team).length;
  return t(routes[team].length > 0 ? "route.open" : "route.shut", { team, doors });
}

export function PayScreen({ game, reveal, guesses, leadsOn, onClose }: RoundProps<Reveal>) {
  const { view, players } = game;
  const { won_by: side, roles, wages, routes, share, round_winners: winners } = reveal;
  const unmasking = useUnmasking(reveal, guesses);
  const [team, setTeam] = useState<Team>(side === "green" ? "green" : "blue");
  const isOpen = routes[team].length > 0;
  const ending = side === "saboteurs" || side === "nobody" ? side : "miners";
  return (
    <RoundDialog
      unmasking={unmasking}
      class="round-screen pay-screen"
      how={t(`round.how.${ending}`, subject(reveal.seat, view.seat, players))}
      next={leadsOn ? t("round.to_thefts") : shell("continue")}
      onClose={onClose}
    >
      <div class="routes">
        <MazePicture
          maze={reveal.maze}
          live={reveal.live}
          goals={goalsAfter(reveal)}
          label={t("round.maze")}
        >
          <Route cells={isOpen ? routes[team] : routes.any} team={isOpen ? team : undefined} />
        </MazePicture>
        {routes.any.length > 0 &&
          TEAMS.map((each) => (
            <button
              key={each}
              type="button"
              aria-pressed={each === team}
              onClick={() => setTeam(each)}
            >
              <svg viewBox="-22 -28 44 54" aria-hidden="true">
                <Door team={each} />
              </svg>
              {routeWords(reveal, each)}
            </button>
          ))}
      </div>
      <div class="payroll">
        <p>{t("pay.share", { winners: winners.length, share })}</p>
        <ul>
          {roles.map((role, seat) => (
            <li
              key={seat}
              class={classes("pay-row", {
                paid: unmasking.isPaid(seat) && wages[seat],
                masked: !unmasking.isShown(seat),
                mine: seat === view.seat,
              })}
            >
              <Unmasked unmasking={unmasking} seat={seat} />
              <span class="unmasked-words">
                <span class="pay-who">
                  <bdi>{players[seat]?.name}</bdi>
                  <small>{t(`role.${role}`)}</small>
                </span>
                <small class="pay-why">{whyPaid(reveal, seat)}</small>
              </span>
              {unmasking.isPaid(seat) && (
                <Nuggets count={wages[seat] ?? 0} gained={Boolean(wages[seat])} />
              )}
            </li>
          ))}
        </ul>
      </div>
    </RoundDialog>
  );
}
