import { useEffect, useRef } from "preact/hooks";

/** Shows why a request failed, and scrolls to it. With no text it shows nothing. */
export function FailureMessage({ text }: { text: string | null }) {
  const line = useRef<HTMLParagraphElement>(null);
  // The button that failed may be far down a long page.
  useEffect(() => {
    line.current?.scrollIntoView({ block: "nearest" });
  }, [text]);
  return text ? (
    <p ref={line} class="failure" role="alert">
      {text}
    </p>
  ) : null;
}
