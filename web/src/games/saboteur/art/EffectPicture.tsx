import { toolsOf } from "../cards";
import { Bars, Mask } from "./AddedCard";
import { ToolShape } from "./tools";

/** The sign of a card that lies in front of a player. */
export function EffectPicture({ card }: { card: string }) {
  const [tool] = toolsOf(card);
  return (
    <svg viewBox="-24 -24 48 48" aria-hidden="true">
      {tool ? <ToolShape tool={tool} /> : card === "trap" ? <Bars /> : <Mask />}
    </svg>
  );
}
