import type { ComponentChildren } from "preact";
import { t } from "../text";
import type { Role } from "../view";
import { Nugget, Sparkle } from "./landmarks";
import { ToolShape } from "./tools";

const INK = "#24150d";
const SKIN = "#f4bd94";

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

const LOOKS: Record<Role, Look> = {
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
};

/** Head and shoulders, about 100 across, drawn about the nose. */
export function Dwarf({ role }: { role: Role }) {
  const { coat, beard, eyes, hat, prop } = LOOKS[role];
  return (
    <g stroke={INK} stroke-width="2" stroke-linejoin="round">
      <path d="M-40 62c-2-30 14-44 40-44s42 14 40 44z" fill={coat} />
      {prop}
      <circle cx="31" cy="36" r="7" fill={SKIN} />
      <path d="M-21-6c-9-5-9 11 0 10zM21-6c9-5 9 11 0 10z" fill={SKIN} />
      <circle r="22" fill={SKIN} />
      <path
        d="M-22 1c-6 16-2 26 4 32l2-4c2 9 8 16 16 21 8-5 14-12 16-21l2 4c6-6 10-16 4-32-5 8-12 6-22 6s-17 2-22-6z"
        fill={beard}
      />
      <path d="M-6 16q6 8 12 0z" fill="#8a2a22" />
      <path d="M0 7c-6-2-9 5-17 6 5 6 13 5 17 0 4 5 12 6 17 0-8-1-11-8-17-6z" fill={beard} />
      {eyes}
      <ellipse cy="3.5" rx="6.5" ry="5.5" fill="#f09f7d" />
      {hat}
    </g>
  );
}

export function RolePortrait({ role }: { role: Role }) {
  return (
    <svg class="portrait" viewBox="-42 -46 84 84" role="img" aria-label={t(`role.${role}`)}>
      <rect x="-42" y="-46" width="84" height="84" fill={LOOKS[role].backdrop} />
      <Dwarf role={role} />
    </svg>
  );
}

export function RoleCard({ role }: { role: Role }) {
  const rays = [0, 1, 2, 3, 4, 5].map((ray) => (
    <path key={ray} d="M-22-170h44L-22 170h44z" transform={`rotate(${ray * 30})`} />
  ));
  return (
    <svg class="role-card" viewBox="-62 -76 124 136" aria-hidden="true">
      <rect x="-62" y="-76" width="124" height="136" fill={LOOKS[role].backdrop} />
      <g fill="#fff" opacity=".16">
        {rays}
      </g>
      <Dwarf role={role} />
    </svg>
  );
}
