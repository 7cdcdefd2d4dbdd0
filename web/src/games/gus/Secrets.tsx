import type { SecretsProps } from "../../app/gameModule";
import { CrystalPicture } from "./art/Crystal";
import { PlantPicture } from "./art/Plant";
import { paletteOf } from "./palette";
import { colourNames } from "./text";
import type { GusView, Secrets as Position } from "./view";

export function reveal(view: GusView): GusView {
  return view;
}

/** The recipes on show, and then those of the deck in the order that they will come. */
export function Secrets({ view, position }: SecretsProps<Position, GusView>) {
  const palette = paletteOf(view.board);
  return [...view.recipes, ...position.deck].map((recipe, index) => (
    <li key={index} aria-label={colourNames(recipe.split(" "))}>
      {index < view.recipes.length && <PlantPicture health={0} />}
      {recipe.split(" ").map((name, place) => (
        <CrystalPicture key={place} gem={palette[name]} />
      ))}
    </li>
  ));
}
