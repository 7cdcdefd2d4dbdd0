import { useEffect, useState } from "preact/hooks";

export function tablePath(code: string): string {
  return `/t/${encodeURIComponent(code)}`;
}

export function navigate(path: string): void {
  history.pushState(null, "", path);
  dispatchEvent(new PopStateEvent("popstate"));
  scrollTo(0, 0);
}

function codeInAddress(): string | null {
  return /^\/t\/([^/]+)/.exec(location.pathname)?.[1]?.toUpperCase() ?? null;
}

/** The code of the table in the address bar, or null on the home page. */
export function useTableCode(): string | null {
  const [code, setCode] = useState(codeInAddress);
  useEffect(() => {
    const follow = () => setCode(codeInAddress());
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);
  return code;
}
