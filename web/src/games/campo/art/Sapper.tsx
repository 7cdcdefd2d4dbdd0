import { INK } from "./tiles";

interface Props {
  colour: string;
  letter?: string;
  suited?: boolean;
  dead?: boolean;
}

/** A player's pawn, about 40 across. The suit is a glass dome over the head. */
export function Sapper({ colour, letter, suited, dead }: Props) {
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
      {letter && (
        <text
          y="20"
          fill="#fff"
          stroke="none"
          font-size="11"
          font-weight="900"
          text-anchor="middle"
        >
          {letter}
        </text>
      )}
    </g>
  );
}
