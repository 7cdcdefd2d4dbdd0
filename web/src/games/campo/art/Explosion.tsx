import { INK } from "./tiles";

/** A star with uneven points. */
function burst(radius: number, points: number): string {
  const corners = Array.from({ length: 2 * points }, (_, index) => {
    const reach = radius * (index % 2 ? 0.55 : 0.82 + 0.18 * Math.sin(index * 2.3));
    const angle = (index * Math.PI) / points;
    return `${(reach * Math.sin(angle)).toFixed(1)} ${(reach * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${corners.join("L")}z`;
}

export function Fireball() {
  return (
    <>
      <path
        d={burst(78, 11)}
        fill="#e8341c"
        stroke={INK}
        stroke-width="2.5"
        stroke-linejoin="round"
      />
      <path d={burst(58, 9)} fill="#ff9a1f" />
      <path d={burst(38, 7)} fill="#fff3a6" />
    </>
  );
}

const around = (count: number) => Array.from({ length: count }, (_, index) => index);

/** Draws an explosion, whose parts move by the keyframes in explosion.css. */
export function Explosion({ word }: { word: string }) {
  return (
    <g class="blast">
      <circle class="blast-flash" r="600" />
      <circle class="blast-wave" r="130" />
      {around(8).map((index) => (
        <g key={index} transform={`rotate(${index * 45 + 12})`}>
          <circle class="blast-smoke" r={20 + 4 * (index % 3)} />
        </g>
      ))}
      {around(14).map((index) => (
        <g key={index} transform={`rotate(${index * 26}) scale(${0.7 + 0.2 * (index % 4)})`}>
          <path
            class="blast-debris"
            d="M-5-4l7-3 4 7-8 5z"
            fill={index % 2 ? "#6b4a26" : "#4c8a2e"}
          />
        </g>
      ))}
      <g class="blast-fire">
        <Fireball />
        <text y="7">{word}</text>
      </g>
    </g>
  );
}
