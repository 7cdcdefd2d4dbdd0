import { USUAL_PALETTE } from "../palette";
import { Crystal } from "./Crystal";
import { CREATURE_ART, Morc } from "./creatures";
import { Gu, Home } from "./Gu";
import { Plant } from "./Plant";

const { fogbird: Fogbird, slipbug: Slipbug, swapberry: Swapberry, twinegg: TwinEgg } = CREATURE_ART;
const TREES = [10, 85, 170, 330, 410, 490];

export function Cover() {
  return (
    <svg viewBox="0 0 500 200" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <rect width="500" height="200" fill="#c8ecf7" />
      <g transform="translate(452 52) scale(1.1)">
        <Morc />
      </g>
      {TREES.map((x, index) => (
        <circle
          key={x}
          cx={x}
          cy={118 - 8 * (index % 2)}
          r="54"
          fill={index % 2 ? "#3f9250" : "#57ad62"}
        />
      ))}
      <path d="M0 132q250-50 500 0v68H0z" fill="#a5dc78" />
      <g transform="translate(52 108) scale(1.5)">
        <Home colour="#c2410c" />
      </g>
      <g transform="translate(140 42) scale(1.1)">
        <Fogbird />
      </g>
      <g transform="translate(250 168) scale(1.9)">
        <Plant health={1} />
      </g>
      <g transform="translate(150 152) scale(1.6)">
        <Gu seat={0} />
      </g>
      <g transform="translate(345 152) scale(1.6)">
        <Gu seat={1} />
      </g>
      <g transform="translate(440 158) scale(1.1)">
        <Swapberry />
      </g>
      <g transform="translate(395 92) scale(.8)">
        <TwinEgg />
      </g>
      <g transform="translate(70 174) scale(.8)">
        <Slipbug />
      </g>
      {Object.values(USUAL_PALETTE).map((gem, index) => (
        <g
          key={gem.hue}
          transform={`translate(${208 + 28 * index} ${index % 3 ? 186 : 180}) scale(.62)`}
        >
          <Crystal gem={gem} />
        </g>
      ))}
    </svg>
  );
}
