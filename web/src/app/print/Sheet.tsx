import type { ComponentChildren } from "preact";
import { gameText, t } from "../i18n";

interface Props {
  game: string;
  title: string;
  /** The CSS class that gives the pieces their size. */
  kind: string;
  children: ComponentChildren;
}

/** One side of a sheet of paper, with pieces in a grid. */
export function Sheet({ game, title, kind, children }: Props) {
  return (
    <section class="paper" aria-label={title}>
      <header>
        <h2>{[gameText(game, "title"), title].join(" · ")}</h2>
        <span class="ruler">{t("print.ruler")}</span>
      </header>
      <ul class={`cut-outs ${kind}`}>{children}</ul>
      <footer>{gameText(game, "credit")}</footer>
    </section>
  );
}
