import type { Tool } from "../view";

const SHAPES = {
  pick: (
    <g transform="rotate(35) translate(0 1)">
      <rect x="-3" y="-19" width="6" height="42" rx="2.5" fill="#c9853d" />
      <path d="M-23-5C-15-22 15-22 23-5 10-12-10-12-23-5z" fill="#dbe3ea" />
      <rect x="-4.5" y="-20" width="9" height="12" rx="2" fill="#98a4b0" />
    </g>
  ),
  lamp: (
    <>
      <path d="M-7-14c-3-12 17-12 14 0" fill="none" stroke-width="2.5" />
      <path d="M-9-9h18c6 9 5 17 1 24h-20c-4-7-5-15 1-24z" fill="#ffe27a" />
      <path d="M0-4c7 8 6 15 0 15s-7-7 0-15z" fill="#f47b20" stroke="none" />
      <path d="M-12-8l5-8H7l5 8zM-12 15h24l2 7h-28z" fill="#3f8fb8" />
    </>
  ),
  cart: (
    <>
      <path d="M-16-8l4-8 7 1 5-5 7 5 6-1 4 8z" fill="#f7b916" />
      <path d="M-19-5h38l-4 18h-30z" fill="#b3bec8" />
      <rect x="-22" y="-9" width="44" height="6" rx="2" fill="#dbe3ea" />
      <circle cx="-9" cy="15" r="6" fill="#7a5240" />
      <circle cx="9" cy="15" r="6" fill="#7a5240" />
    </>
  ),
};

/** Draws a tool about its centre, 48 across. */
export function ToolShape({ tool, transform }: { tool: Tool; transform?: string }) {
  return (
    <g transform={transform} stroke="#24150d" stroke-width="2" stroke-linejoin="round">
      {SHAPES[tool]}
    </g>
  );
}
