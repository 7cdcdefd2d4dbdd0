import { useEffect, useState } from "preact/hooks";

export type Route =
  | { page: "home" }
  | { page: "table" | "screen"; code: string }
  /** With no code, it is the record that was opened from a file. */
  | { page: "replay"; code: string | null }
  | { page: "lesson"; game: string };

export function tablePath(code: string, page: "table" | "screen" | "replay" = "table"): string {
  return `/t/${encodeURIComponent(code)}${page === "table" ? "" : `/${page}`}`;
}

export function navigate(path: string): void {
  history.pushState(null, "", path);
  dispatchEvent(new PopStateEvent("popstate"));
  scrollTo(0, 0);
}

function routeInAddress(): Route {
  const [, first, second = "", third] = location.pathname.split("/");
  const code = second.toUpperCase();
  if (first === "t")
    return { page: third === "screen" || third === "replay" ? third : "table", code };
  if (first === "learn") return { page: "lesson", game: second };
  return first === "replay" ? { page: "replay", code: null } : { page: "home" };
}

export function useRoute(): Route {
  const [route, setRoute] = useState(routeInAddress);
  useEffect(() => {
    // A change of language needs everything drawn again too.
    const follow = () => setRoute(routeInAddress());
    for (const event of ["popstate", "spoken"]) addEventListener(event, follow);
    return () => {
      for (const event of ["popstate", "spoken"]) removeEventListener(event, follow);
    };
  }, []);
  return route;
}
