import { seatColour } from "../../../app/ui/Avatar";
import { INK } from "./tiles";

interface Props {
  seat: number;
  suited?: boolean;
  dead?: boolean;
}

/** Each seat's badge, so that the players differ without their colours. */
const BADGES = [
  "M0 10.5a4.5 4.5 0 1 0 .1 0z",
  "M0 10l5.5 9.5h-11z",
  "M-4 11h8v8h-8z",
  "M-1.7 10h3.4v3.3H5v3.4H1.7V20h-3.4v-3.3H-5v-3.4h3.3z",
];

/** A player's pawn, about 40 across. The suit is a glass dome over the head. */
export function Sapper({ seat, suited, dead }: Props) {
  const colour = seatColour(seat);
  return (
    <g stroke={INK} stroke-width="1.8" stroke-linejoin="round" stroke-linecap="round">
      <ellipse cy="21" rx="16" ry="4" fill="#000" stroke="none" opacity=".25" />
      <path
        d="M-15 21c-2-11 1-16 6-19-4-4-3-11-6-11h3c0-16 24-16 24 0h3c-3 0-2 7-6 11 5 3 8 8 6 19z"
        stroke="#fff"
        stroke-width="6"
      />
      <path d="M-15 21c-2-15 5-20 15-20s17 5 15 20z" fill={colour} />
      <circle cy="-6" r="11.5" fill={dead ? "#77736f" : "#f7c9a0"} />
      {dead ? (
        <path
          d="M-7-7l4 4m0-4l-4 4M3-7l4 4m0-4L3-3M-3 2h6"
          fill="none"
          stroke="#fff"
          stroke-width="1.5"
        />
      ) : (
        <path d="M-4.5-6v2M4.5-6v2M-3 0q3 2.5 6 0" fill="none" />
      )}
      <path
        d="M-15-9h3c0-16 24-16 24 0h3z"
        fill={colour}
        transform={dead ? "rotate(-18) translate(1 -3)" : undefined}
      />
      {suited && (
        <>
          <circle
            cy="-7"
            r="17"
            fill="#c9f1ff"
            fill-opacity=".18"
            stroke="#effbff"
            stroke-width="2"
          />
          <circle cy="-7" r="18.5" fill="none" stroke-width="1" />
          <path d="M-12-12q2-7 8-8" fill="none" stroke="#fff" stroke-width="2" />
        </>
      )}
      <path d={BADGES[seat % BADGES.length]} fill="#fff" stroke="none" />
    </g>
  );
}

export function SapperPicture(props: Props) {
  return (
    <svg class="sapper" viewBox="-25 -28 50 52" aria-hidden="true">
      <Sapper {...props} />
    </svg>
  );
}
