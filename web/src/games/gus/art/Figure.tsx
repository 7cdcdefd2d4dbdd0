/** The figures as pictures of their own, outside the board. */

import { seatColour } from "../../../app/ui/Avatar";
import { CREATURE_ART, GemEater, LuckyStone, Morc } from "./creatures";
import { Gu, Home } from "./Gu";

const ART = { ...CREATURE_ART, morc: Morc, stone: LuckyStone, eater: GemEater };

export type FigureName = keyof typeof ART;

export function Figure({ of }: { of: FigureName }) {
  const Art = ART[of];
  return (
    <svg class="figure" viewBox="-34 -36 68 68" aria-hidden="true">
      <Art />
    </svg>
  );
}

export function GuPicture({ seat }: { seat: number }) {
  return (
    <svg class="gu-picture" viewBox="-27 -37 54 64" aria-hidden="true">
      <Gu seat={seat} />
    </svg>
  );
}

export function HomePicture({ seat }: { seat: number }) {
  return (
    <svg class="figure" viewBox="-34 -36 68 68" aria-hidden="true">
      <Home colour={seatColour(seat)} />
    </svg>
  );
}
