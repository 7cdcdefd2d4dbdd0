import { kindOf, toolsOf } from "../cards";
import { AddedCard } from "./AddedCard";
import { Badge, CROSS, INK, TableSlots, TICK } from "./frames";
import { ToolShape } from "./tools";

export function Boulders() {
  return (
    <g stroke={INK} stroke-width="1.8" stroke-linejoin="round">
      <path d="M-15-32v9M2-35v8M17-22v10" stroke="#fff" stroke-linecap="round" opacity=".7" />
      <path d="M-4-17l6-6 8 3 1 9-8 4-6-3z" fill="#c4bbb0" />
      <path d="M-21-11l5-6 7 3v8l-8 2z" fill="#a99d90" />
      <path d="M-14 8l6-10 13-1 8 9-2 14h-22z" fill="#c4bbb0" />
      <path d="M-24 24l4-10 11-1 7 9-2 11h-18z" fill="#a99d90" />
      <path d="M-2 22l7-9 13 1 6 10-3 9H0z" fill="#91857a" />
    </g>
  );
}

function MapSheet() {
  return (
    <g transform="rotate(-8)" stroke={INK} stroke-width="1.8" stroke-linejoin="round">
      <path d="M-21-24l14-4 14 4 14-4v52l-14 4-14-4-14 4z" fill="#fbe7b5" />
      <path d="M-7-28l14 4v52l-14-4z" fill="#ecd08f" stroke="none" />
      <path d="M-14 19c16 0-6-20 10-20 6 0 9-2 11-6" fill="none" stroke-dasharray="3 3" />
      <path d="M5-19l10 10M15-19L5-9" stroke="#c62f22" stroke-width="4" stroke-linecap="round" />
    </g>
  );
}

export function ActionCard({ card }: { card: string }) {
  const [tool = "pick", other] = toolsOf(card);
  const kind = kindOf(card);
  switch (kind) {
    case "break":
      return (
        <TableSlots colour="#b92f25">
          <path
            d="M0-36l6 11 14-6-3 14 9 7-10 6 5 14-14-4-7 11-6-12-15 5 5-14-10-7 10-6-4-14 14 6z"
            fill="#f2764a"
          />
          <ToolShape tool={tool} transform="translate(0 -9) scale(.95)" />
          <Badge mark={CROSS} colour="#b92f25" at="translate(0 26)" />
        </TableSlots>
      );
    case "repair":
      return (
        <TableSlots colour="#3c9a58">
          {other ? (
            <>
              <path d="M-27-36q0-3 3-3h48q3 0 3 3v26L-27 10z" fill="#bfe8b8" />
              <ToolShape tool={tool} transform="translate(-6 -19) scale(.72)" />
              <ToolShape tool={other} transform="translate(9 15) scale(.72)" />
              <Badge mark={TICK} colour="#26773f" at="translate(-16 28) scale(.85)" />
            </>
          ) : (
            <>
              <circle cy="-9" r="25" fill="#bfe8b8" />
              <ToolShape tool={tool} transform="translate(0 -9) scale(.9)" />
              <Badge mark={TICK} colour="#26773f" at="translate(0 26)" />
            </>
          )}
        </TableSlots>
      );
    case "map":
      return (
        <TableSlots colour="#2f7fb5">
          <MapSheet />
        </TableSlots>
      );
    case "rockfall":
    case "path":
      return (
        <TableSlots colour="#654a86">
          <Boulders />
        </TableSlots>
      );
    default:
      return <AddedCard kind={kind} />;
  }
}
