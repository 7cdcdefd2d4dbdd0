import type { Gem, Palette } from "../palette";
import { INK } from "./ink";

/** A heart, a star, a triangle, a drop, a square and a moon. */
const SHAPES = [
  "M0 18L-18-1v-9l7-7h5l6 6 6-6h5l7 7v9z",
  "M0-19l6 12 13 2-9.5 9.5L12 18 0 12-12 18l2.5-13.5L-19-5l13-2z",
  "M0-18L19 16h-38z",
  "M0-20L14 2v8l-8 8H-6l-8-8V2z",
  "M-11-16h22l5 5v22l-5 5h-22l-5-5v-22z",
  "M8-18L-1-8v12l8 7 11-1-9 8H-5l-11-10V-8l10-9z",
];
const RAINBOW = ["#e8333a", "#ffd21f", "#2fb45a", "#2b6fe6"];

/** Draws a crystal, about 38 across. With no gem, it is the sign for any crystal. */
export function Crystal({ gem }: { gem: Gem | undefined }) {
  if (!gem) {
    return (
      <g stroke={INK} stroke-width="2.2" stroke-linecap="round">
        {RAINBOW.map((hue, index) => (
          <path
            key={hue}
            d="M0 0v-18a18 18 0 0 1 18 18z"
            fill={hue}
            stroke="none"
            transform={`rotate(${90 * index})`}
          />
        ))}
        <circle r="18" fill="none" />
        <circle r="12.5" fill="#fff" stroke="none" />
        <path d="M-4.5-3.5c0-6 9-6 9 0C4.5 0 0 0 0 3M0 8v.1" fill="none" stroke-width="3.2" />
      </g>
    );
  }
  const d = SHAPES[gem.shape];
  return (
    <g stroke-linejoin="round">
      <path d={d} fill={gem.hue} stroke={INK} stroke-width="2.4" />
      <path
        d={d}
        fill="#fff"
        opacity=".38"
        transform={`translate(${gem.shape === 5 ? -5 : 0} 1) scale(.52)`}
      />
    </g>
  );
}

export function CrystalPicture({ gem }: { gem: Gem | undefined }) {
  return (
    <svg class="crystal" viewBox="-21 -22 42 42" aria-hidden="true">
      <Crystal gem={gem} />
    </svg>
  );
}

/** A row of crystals, one for each, that overlap when room runs out. */
export function Crystals({ colours, palette }: { colours: string[]; palette: Palette }) {
  return (
    <span class="crystals">
      {Object.entries(palette).flatMap(([name, gem]) =>
        colours
          .filter((colour) => colour === name)
          .map((_, copy) => (
            <span key={`${name} ${copy}`}>
              <CrystalPicture gem={gem} />
            </span>
          )),
      )}
    </span>
  );
}
