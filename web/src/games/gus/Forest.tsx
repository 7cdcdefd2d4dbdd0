/** The disc that turns, with its clearings, its creatures and Morc. */

import type { ComponentChildren } from "preact";
import { classes } from "../../app/ui/classes";
import { Crystal } from "./art/Crystal";
import { CREATURE_ART, Morc } from "./art/creatures";
import { type Layout, type Patch, pointAt } from "./layout";
import type { Gem, Palette } from "./palette";
import { isCreature } from "./view";

interface Props {
  layout: Layout;
  palette: Palette;
  /** How far the forest has turned, in spaces. */
  rotation: number;
  stock: Record<string, number>;
  morc?: { colour: string; laps: number; scolds: boolean };
  hasBug: boolean;
  /** What makes a patch answer to a tap, and whether it glows to ask for one. */
  tapOf?(patch: Patch): { glows: boolean; handlers: object };
}

const GLADE = 50;
/** How far in from the forest's rim its pictures stand. */
export const INSET = 35;

function wedge(halfAngle: number, inner: number, outer: number): string {
  const corner = (angle: number, radius: number) => Object.values(pointAt(angle, radius)).join(" ");
  const isWide = Number(halfAngle > 90);
  return [
    `M${corner(-halfAngle, outer)}A${outer} ${outer} 0 ${isWide} 1 ${corner(halfAngle, outer)}`,
    `L${corner(halfAngle, inner)}A${inner} ${inner} 0 ${isWide} 0 ${corner(-halfAngle, inner)}z`,
  ].join("");
}

/** Stands something in the forest, where it stays upright as the forest turns. */
function Upright(props: {
  angle: number;
  radius: number;
  turned: number;
  children: ComponentChildren;
}) {
  const { angle, radius, turned, children } = props;
  const transform = `rotate(${angle}deg) translate(0, ${-radius}px) rotate(${-angle - turned}deg)`;
  return (
    <g class="turning" style={{ transform }}>
      {children}
    </g>
  );
}

/** Crystals packed in rings, which looks the same from every side. */
function Heap({ gem, count }: { gem: Gem | undefined; count: number }) {
  const inner = count < 6 ? Number(count === 1) : count < 9 ? 1 : 3;
  const [size, reach] = count < 5 ? [0.66, 15] : count < 9 ? [0.56, 21] : [0.44, 25];
  return Array.from({ length: count }, (_, index) => {
    const { x, y } =
      index < inner
        ? pointAt(120 * index, inner > 1 ? 9 : 0)
        : pointAt((360 * (index - inner)) / (count - inner), reach);
    return (
      <g key={index} transform={`translate(${x} ${y}) scale(${size})`}>
        <Crystal gem={gem} />
      </g>
    );
  });
}

export function Forest({ layout, palette, rotation, stock, morc, hasBug, tapOf }: Props) {
  const { forestRadius: rim, step, patches } = layout;
  const turned = rotation * step;
  const guarded = morc && layout.patchOf(morc.colour);

  function contents(patch: Patch) {
    const { name } = patch;
    if (!isCreature(name)) {
      const isMain = patch === layout.patchOf(name);
      return (
        <Heap
          gem={palette[name]}
          count={isMain ? (stock[name] ?? 0) : Math.min(1, stock[name] ?? 0)}
        />
      );
    }
    const Art = CREATURE_ART[name];
    return name === "slipbug" && !hasBug ? <ellipse rx="14" ry="10" fill="#4a3018" /> : <Art />;
  }

  return (
    <g class="turning" style={{ transform: `rotate(${turned}deg)` }} data-rotation={rotation}>
      <circle r={rim} fill="#3f9250" stroke="#2a6b3a" stroke-width="4" />
      {Array.from({ length: 22 }, (_, index) => {
        const { x, y } = pointAt(index * 49.1, rim - 24 - 31 * (index % 3));
        return <circle key={index} cx={x} cy={y} r="20" fill={index % 2 ? "#4ba25b" : "#378547"} />;
      })}
      {patches.map((patch) => {
        const tap = tapOf?.(patch);
        const hue = palette[patch.name]?.hue;
        const d = wedge(Math.max(1, (patch.length * step) / 2 - 1.5), GLADE - 6, rim - 4);
        return (
          <g
            key={patch.first}
            class={classes("patch", {
              tappable: tap,
              open: tap?.glows,
              guarded: patch.name === morc?.colour,
            })}
            transform={`rotate(${patch.angle})`}
            data-patch={patch.name}
            {...tap?.handlers}
          >
            <path
              class="patch-ground"
              d={d}
              fill={hue ? "#fff" : "#9a6b3c"}
              stroke={hue ?? "#7a5129"}
            />
            {hue && <path class="patch-tint" d={d} fill={hue} />}
          </g>
        );
      })}
      <circle r={GLADE} fill="#e9f8d2" stroke="#2a6b3a" stroke-width="3" />
      {patches.map((patch) => (
        <Upright
          key={patch.first}
          angle={patch.angle}
          radius={rim - (patch.isInBackRow ? 2.1 : 1) * INSET}
          turned={turned}
        >
          <g transform={`scale(${patch.scale})`}>{contents(patch)}</g>
        </Upright>
      ))}
      {morc && guarded && (
        <Upright angle={guarded.angle + 360 * morc.laps} radius={rim - 74} turned={turned}>
          <g transform={`scale(${Math.max(0.8, guarded.scale)})`}>
            <g class={classes("morc", { scolds: morc.scolds })}>
              <Morc />
            </g>
          </g>
        </Upright>
      )}
    </g>
  );
}
