import { useMemo } from "preact/hooks";
import { initialOf, seatColour } from "../../app/ui/Avatar";
import { PanZoom } from "../../app/ui/PanZoom";
import { pressable } from "../../app/ui/pressable";
import { Boulders } from "./art/ActionCard";
import { PathCard } from "./art/PathCard";
import { at, CARD_HEIGHT, CARD_WIDTH, goalName, kindOf, placeOf } from "./cards";
import { boxAround, CellOutline, Maze } from "./Maze";
import type { Play } from "./moves";
import { GoalClaims } from "./TableTalk";
import { t } from "./text";
import type { Turn } from "./useTurn";
import { type Cell, type Game, isTurn, type SaboteurView, thisRound } from "./view";

/** The cards and the cells beside them, so that the maze keeps still when places light up. */
function cellsInSight({ maze, goals }: SaboteurView): Cell[] {
  const around = ["0,0", ...Object.keys(maze)].flatMap((cell) => {
    const { x, y } = placeOf(cell);
    return [`${x - 1},${y - 1}`, `${x + 1},${y + 1}`];
  });
  return [...around, ...Object.keys(goals)];
}

export function Board({ game, turn }: { game: Game; turn: Turn }) {
  const { view } = game;
  const fit = boxAround(cellsInSight(view));
  const cards = useMemo(
    () => <Maze maze={view.maze} live={view.live} goals={view.goals} />,
    [view],
  );
  const last = thisRound(view.events).filter(isTurn).at(-1);
  const spots = [...new Set(turn.plays.flatMap((play) => play.cell ?? []))];
  const tap = (x: number, y: number) =>
    turn.aim(`${Math.round(x / CARD_WIDTH)},${Math.round(y / CARD_HEIGHT)}`);

  return (
    <PanZoom key={view.round} label={t("maze")} fit={fit} onTap={tap}>
      <pattern id="cells" x="-30" y="-42" width="60" height="84" patternUnits="userSpaceOnUse">
        <rect class="empty-cell" x="2" y="2" width="56" height="80" rx="5" />
      </pattern>
      <rect {...fit} fill="url(#cells)" />
      {cards}
      <Lookers game={game} />
      <GoalClaims game={game} />
      {last?.type === "rockfall" && (
        <g transform={at(last.cell)} class="rubble">
          <Boulders />
        </g>
      )}
      {last && "cell" in last && <CellOutline key={game.ply} cell={last.cell} look="last-cell" />}
      {turn.play && <Preview play={turn.play} />}
      {spots.map((cell) => (
        <g
          key={cell}
          class={`spot ${cell === turn.play?.cell ? "chosen" : ""}`}
          data-cell={cell}
          {...pressable(spotName(view, cell), () => turn.aim(cell))}
        >
          <CellOutline cell={cell} look="spot-outline" />
        </g>
      ))}
    </PanZoom>
  );
}

function spotName(view: SaboteurView, cell: Cell): string {
  return cell in view.goals ? t("spot.goal", { goal: goalName(cell) }) : t("spot", placeOf(cell));
}

function Preview({ play: { card, cell } }: { play: Play }) {
  if (cell === undefined) return null;
  return (
    <g transform={at(cell)} class="preview" data-card={card}>
      {kindOf(card) === "path" && <PathCard card={card} />}
      {kindOf(card) === "rockfall" && <Boulders />}
    </g>
  );
}

/** Everyone sees who has looked at a goal, though not what they saw. */
function Lookers({ game: { view, players } }: { game: Game }) {
  const looks = thisRound(view.events).flatMap((event) => (event.type === "map" ? [event] : []));
  const faceDown = Object.keys(view.goals).filter((cell) => !(cell in view.maze));
  return faceDown.map((cell) => {
    const seats = new Set(looks.filter((look) => look.cell === cell).map((look) => look.seat));
    const step = Math.min(19, 44 / Math.max(1, seats.size - 1));
    return [...seats].map((seat, index) => (
      <g
        key={`${cell} ${seat}`}
        class="looker"
        transform={`${at(cell)} translate(${(index - (seats.size - 1) / 2) * step} 36)`}
      >
        <title>{t("looked", { name: players[seat]?.name })}</title>
        <circle r="10" fill={seatColour(seat)} />
        <text y="4.5">{initialOf(players[seat]?.name ?? "")}</text>
      </g>
    ));
  });
}
