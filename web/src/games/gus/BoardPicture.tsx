import { Plant } from "./art/Plant";
import { Forest } from "./Forest";
import { layoutOf } from "./layout";
import { Path } from "./Path";
import { paletteOf } from "./palette";
import { t } from "./text";
import type { Board } from "./view";

/** A board before anyone plays on it. */
export function BoardPicture({ value: board }: { value: Board }) {
  const layout = layoutOf(board, board.homes);
  const facts = { spaces: board.forest.length, recipes: board.recipes.length };
  return (
    <svg
      class="world-picture"
      viewBox={layout.viewBox}
      role="img"
      aria-label={t("board_facts", facts)}
    >
      <Path board={board} layout={layout} homes={board.homes} />
      <Forest
        layout={layout}
        palette={paletteOf(board)}
        rotation={0}
        stock={board.crystals}
        hasBug
      />
      <g transform="translate(0 36) scale(.92)">
        <Plant health={0} />
      </g>
    </svg>
  );
}
