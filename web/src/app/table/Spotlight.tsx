import type { ComponentChildren } from "preact";
import { range } from "../lists";

interface Props {
  words: string;
  /** `joy` adds sparks. */
  mood: "joy" | "doom";
  children: ComponentChildren;
}

const SPARKS = 18;

/** Shows a big event over the board on a phone, and over all of a shared screen. */
export function Spotlight({ words, mood, children }: Props) {
  return (
    <div class={`spotlight ${mood}`} aria-hidden="true">
      {mood === "joy" && <Sparks />}
      <div class="spotlight-picture">{children}</div>
      <p>{words}</p>
    </div>
  );
}

export function Sparks() {
  return (
    <div class="sparks" aria-hidden="true">
      {range(SPARKS).map((index) => (
        <i
          key={index}
          style={{ "--turn": `${index * 137}deg`, "--wait": `${(index % 6) * 110}ms` }}
        />
      ))}
    </div>
  );
}
