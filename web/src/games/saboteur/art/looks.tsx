/** How each role is dressed. */

import type { ComponentChildren } from "preact";
import type { Role, Team } from "../view";
import { Crystal, Door, Emblem, Sack, TEAM_COLOURS } from "./features";
import { INK } from "./frames";
import { Nugget, Sparkle } from "./landmarks";
import { ToolShape } from "./tools";

interface Look {
  backdrop: string;
  coat: string;
  beard: string;
  eyes: ComponentChildren;
  hat: ComponentChildren;
  /** What he holds, in his left hand. */
  prop: ComponentChildren;
}

const OPEN_EYES = (
  <>
    <path d="M-8.5-5v2.5M8.5-5v2.5" stroke-width="4.5" stroke-linecap="round" />
    <path d="M-19 3h5M14 3h5" stroke="#ee8f7a" stroke-width="4" stroke-linecap="round" />
  </>
);

function Helmet({ colour }: { colour: string }) {
  return (
    <>
      <path d="M-23-14c0-32 46-32 46 0z" fill={colour} />
      <rect x="-28" y="-16" width="56" height="6.5" rx="3" fill={colour} />
      <circle cy="-26" r="8" fill="#dbe3ea" />
      <circle cy="-26" r="4.5" fill="#fffbe0" stroke="none" />
    </>
  );
}

function teamLook(team: Team, backdrop: string, beard: string): Look {
  const hat = (
    <>
      <Helmet colour={TEAM_COLOURS[team]} />
      <circle cy="-26" r="10" fill={TEAM_COLOURS[team]} stroke="none" />
      <Emblem team={team} transform="translate(0 -26)" />
    </>
  );
  const prop = <Door team={team} transform="translate(34 16) rotate(8) scale(.8)" />;
  return { backdrop, coat: TEAM_COLOURS[team], beard, eyes: OPEN_EYES, hat, prop };
}

export const LOOKS: Record<Role, Look> = {
  miner: {
    backdrop: "#8fcbe0",
    coat: "#2f6f9f",
    beard: "#d9752b",
    eyes: OPEN_EYES,
    hat: <Helmet colour="#f6bf3f" />,
    prop: <ToolShape tool="pick" transform="translate(35 16) rotate(-20) scale(.95)" />,
  },
  saboteur: {
    backdrop: "#b92f25",
    coat: "#3a2c4d",
    beard: "#4a4350",
    eyes: (
      <>
        <path d="M-22-11h44v9q-11 7-22 0-11 7-22 0z" fill={INK} />
        <path d="M-15-7l11 3q-6 6-11-3zM15-7L4-4q6 6 11-3z" fill="#fff" stroke="none" />
      </>
    ),
    hat: (
      <>
        <path
          d="M-22-14c2-18 12-33 28-33 10 0 18 6 22 15-6-4-11-4-13-2 3 6 6 13 7 20z"
          fill="#553d78"
        />
        <path d="M-31-10q31-15 62 0-31-4-62 0z" fill="#3a2c4d" stroke-width="3" />
      </>
    ),
    prop: (
      <g transform="translate(34 24) rotate(14)">
        <path d="M0-17q0-7 6-9" fill="none" />
        <rect x="-6" y="-17" width="12" height="36" rx="3" fill="#f2764a" />
        <path d="M-6-9H6" stroke="#fbf0d9" stroke-width="3" />
        <g stroke="#f6bf3f" stroke-width="1.5">
          <Sparkle transform="translate(8 -28) scale(1.2)" />
        </g>
      </g>
    ),
  },
  selfish: {
    backdrop: "#f0c45a",
    coat: "#8f2f55",
    beard: "#eee8de",
    eyes: (
      <path d="M-13-3q4-5 9 0M4-3q5-5 9 0" fill="none" stroke-width="2.5" stroke-linecap="round" />
    ),
    hat: (
      <>
        <path d="M-19-13l-3-29h44l-3 29z" fill="#8f2f55" />
        <path d="M-20-21h40l-1 7h-38z" fill="#f6bf3f" />
        <rect x="-29" y="-15" width="58" height="5.5" rx="2.5" fill="#8f2f55" />
      </>
    ),
    prop: <Nugget transform="translate(33 24) scale(1.35)" />,
  },
  blue: teamLook("blue", "#b9d3ff", "#eee8de"),
  green: teamLook("green", "#1f5a35", "#7a4424"),
  boss: {
    backdrop: "#e9a23b",
    coat: "#2c2c34",
    beard: "#9a948e",
    eyes: (
      <>
        {OPEN_EYES}
        <path d="M-15-11l11 3M15-11L4-8" stroke-width="3" stroke-linecap="round" />
      </>
    ),
    hat: (
      <>
        <path d="M-20-15c-2-33 42-33 40 0z" fill="#2c2c34" />
        <path d="M-20-23H0v8h-20z" fill={TEAM_COLOURS.blue} />
        <path d="M0-23h20v8H0z" fill={TEAM_COLOURS.green} />
        <rect x="-29" y="-17" width="58" height="5.5" rx="2.5" fill="#2c2c34" />
      </>
    ),
    prop: (
      <g transform="translate(35 20) rotate(10)">
        <rect x="-12" y="-18" width="24" height="32" rx="2" fill="#fbf0d9" />
        <path d="M-7-9H7M-7-3H7M-7 3h8" />
        <rect x="-5" y="-21" width="10" height="6" rx="1" fill="#98a4b0" />
      </g>
    ),
  },
  profiteer: {
    backdrop: "#f3d9b8",
    coat: "#c2410c",
    beard: "#e2b04a",
    eyes: <path d="M-19-9h38v4q0 7-8 7T2-5h-4q-1 7-9 7t-8-7z" fill="#3a2c4d" stroke-width="1.5" />,
    hat: (
      <>
        <path d="M-18-15l2-19q16-7 32 0l2 19z" fill="#fff6dc" />
        <path d="M-17-23h34l1 8h-36z" fill="#c2410c" />
        <path d="M-34-12q34-13 68 0-34 2-68 0z" fill="#fff6dc" />
      </>
    ),
    prop: <Sack transform="translate(34 21) scale(.75)" />,
  },
  geologist: {
    backdrop: "#5b3f94",
    coat: "#b79b62",
    beard: "#f3efe8",
    eyes: (
      <>
        <path d="M-9-12a7 7 0 1 0 .01 0M9-12a7 7 0 1 0 .01 0M-2-5h4" fill="#dff3ff" />
        <path d="M-9-6v2M9-6v2" stroke-width="4" stroke-linecap="round" />
      </>
    ),
    hat: (
      <>
        <path d="M-21-17c0-28 42-28 42 0z" fill="#dcc58f" />
        <path d="M-31-11q31-21 62 0-31-7-62 0z" fill="#dcc58f" />
        <path d="M0-38v18" fill="none" />
      </>
    ),
    prop: <Crystal transform="translate(33 17) scale(1.2)" />,
  },
};
