import type { GameModule } from "../gameModule";
import { gameText, t } from "../i18n";
import type { BoxInfo } from "../net/schema";
import { IconButton } from "../ui/Button";
import { classes } from "../ui/classes";
import { RuleSection } from "../ui/RuleSection";
import { type Counts, countAt, countsAt, totalAt } from "./counts";
import "./box.css";

interface Props {
  game: string;
  info: BoxInfo;
  pieceOf: GameModule["pieceOf"];
  /** Edits to show before the server has answered for them. */
  changes?: Counts;
  onChange?(place: [string, string], count: number): void;
}

/** Lists the box's contents as a section of a game's rules. */
export function BoxSection(props: Props) {
  return (
    <RuleSection title={t("box.title")}>
      <p>{t("box.for_players", { players: props.info.players })}</p>
      <Pieces {...props} />
    </RuleSection>
  );
}

/** Everything in a box, with a picture and a count for each piece. */
export function Pieces({ game, info, pieceOf, changes = {}, onChange }: Props) {
  return info.parts.map(({ key, min, max }) => {
    const counts = { ...countsAt(info.box, key), ...countsAt(changes, key) };
    const title = gameText(game, `box.${key}`);
    const items = Object.entries(counts).map(([name, count]) => {
      const printed = countAt(info.printed, key, name);
      if (!onChange && count === 0 && printed === 0) return null;
      const piece = name === "" ? { name: title, picture: null } : pieceOf?.(key, name);
      const option = piece?.name ?? name;
      const stepper = (by: 1 | -1) =>
        onChange && (
          <IconButton
            icon={by > 0 ? "plus" : "minus"}
            label={t(by > 0 ? "options.more" : "options.less", { option })}
            disabled={count + by < min || count + by > max}
            onClick={() => onChange([key, name], count + by)}
          />
        );
      return (
        <li
          key={name}
          class={classes("piece", { changed: count !== printed, none: count === 0 })}
          data-piece={`${key} ${name}`.trim()}
        >
          {piece?.picture && (
            <span class="piece-picture" aria-hidden="true">
              {piece.picture}
            </span>
          )}
          <span class="piece-name">
            {option}
            {count !== printed && <small>{t("box.printed", { count: printed })}</small>}
          </span>
          <span class="piece-count" data-repeats>
            {stepper(-1)}
            <output aria-label={option}>{count}</output>
            {stepper(1)}
          </span>
        </li>
      );
    });
    return (
      <section key={key} class="box-part">
        {!("" in counts) && (
          <h4>
            {title} <small>{t("box.total", { count: totalAt({ counts }, "counts") })}</small>
          </h4>
        )}
        <ul class={classes("pieces", { fixed: !onChange })}>{items}</ul>
      </section>
    );
  });
}
