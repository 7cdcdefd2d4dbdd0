import type { ComponentChildren } from "preact";

/** One heading of a game's rules. */
export function RuleSection({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="rule-section">
      <h3>{title}</h3>
      {children}
    </section>
  );
}

interface ItemProps {
  picture: ComponentChildren;
  name: string;
  text: string;
}

/** A piece, with what it does beside it. */
export function RuleItem({ picture, name, text }: ItemProps) {
  return (
    <div class="rule-item">
      <div class="rule-picture">{picture}</div>
      <p>
        <strong>{name}</strong>
        {text}
      </p>
    </div>
  );
}
