import { useEffect, useState } from "preact/hooks";
import { fetchHome, myToken } from "../me/identity";
import { storeProfile } from "../me/profile";
import type { HomePage } from "../net/schema";

const REFRESH_MS = 15_000;

/** Fetches this person's home page, and keeps it fresh while it is in sight. */
export function useHome() {
  const [home, setHome] = useState<HomePage>();
  const refresh = () =>
    fetchHome(myToken()).then(
      (fetched) => {
        if (fetched.profile) storeProfile(fetched.profile);
        setHome(fetched);
      },
      () => {},
    );
  useEffect(() => {
    const ifSeen = () => document.hidden || refresh();
    const timer = setInterval(ifSeen, REFRESH_MS);
    document.addEventListener("visibilitychange", ifSeen);
    refresh();
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", ifSeen);
    };
  }, []);
  return { home, refresh };
}
