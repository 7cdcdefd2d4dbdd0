import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { GameProps } from "../contract";
import { gameText, isolated, t } from "../i18n";
import { navigate } from "../router";
import { Button, IconButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { RulesDialog } from "../ui/RulesDialog";
import { Log, type LogLine, LogLineView } from "./Log";
import "./table.css";

interface Props {
  game: GameProps;
  /** The class that gives the table its game's colours. */
  look: string;
  /** A few figures for the top bar, such as the round. */
  figures: ComponentChildren;
  seats: ComponentChildren;
  board: ComponentChildren;
  log: LogLine[];
  /** What to do next. Without it, the layout says whose turn it is. */
  prompt?: string;
  controls: ComponentChildren;
  /** Screens that lie over the table. */
  children?: ComponentChildren;
}

function whoseTurn({ view, players }: GameProps): string {
  if (view.to_move === null) return t("table.over");
  if (view.to_move === view.seat) return t("table.your_turn");
  const name = isolated(players[view.to_move]?.name ?? "");
  return t(view.seat === null ? "table.watching" : "table.turn", { name });
}

/** The frame that every game's table shares, from a small phone to a desktop. */
export function TableLayout(props: Props) {
  const { game, look, figures, seats, board, log, prompt, controls, children } = props;
  const [open, setOpen] = useState<"rules" | "log" | null>(null);
  const { view, players, refusal } = game;
  const isMyTurn = view.legal_moves.length > 0;
  const latest = log.filter((line) => !line.minor).at(-1);
  const mood = refusal ? "refused" : isMyTurn ? "mine" : "";

  return (
    <div class={`table ${look} ${isMyTurn ? "my-turn" : ""}`} data-ply={game.ply}>
      <header class="table-bar">
        <IconButton icon="home" label={t("go_home")} onClick={() => navigate("/")} />
        <h1>{gameText(view.game, "title")}</h1>
        <div class="figures">{figures}</div>
        <Button look="quiet" icon="rules" onClick={() => setOpen("rules")}>
          {t("rules")}
        </Button>
      </header>
      <section class="table-seats" aria-label={t("lobby.players")}>
        {seats}
      </section>
      <main class="table-board">{board}</main>
      <div class="last-move">
        <div aria-live="polite">{latest && <LogLineView line={latest} players={players} />}</div>
        <IconButton icon="log" label={t("table.log")} onClick={() => setOpen("log")} />
      </div>
      <aside class="table-log" aria-label={t("table.log")}>
        <h2>{t("table.log")}</h2>
        <Log lines={log} players={players} />
      </aside>
      <section class="table-controls" aria-label={t("table.controls")}>
        <p class={`prompt ${mood}`} role="status">
          {refusal ?? prompt ?? whoseTurn(game)}
        </p>
        {controls}
      </section>
      {children}
      {open === "rules" && <RulesDialog game={view.game} onClose={() => setOpen(null)} />}
      {open === "log" && (
        <Dialog title={t("table.log")} class="log-dialog" onClose={() => setOpen(null)}>
          <Log lines={log} players={players} />
        </Dialog>
      )}
    </div>
  );
}
