/** Settles who is using this device before any page is shown. */

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isolated, t } from "../i18n";
import { request } from "../net/api";
import type { Look } from "../net/schema";
import { useAction } from "../net/useAction";
import { Loading } from "../pages/Loading";
import { historyState } from "../storage";
import { Avatar } from "../ui/Avatar";
import { Button } from "../ui/Button";
import { FailureMessage } from "../ui/FailureMessage";
import {
  addGuest,
  fetchHome,
  guests,
  hasTableTokens,
  migrateTableTokens,
  myToken,
  switchToToken,
} from "./identity";
import { storeProfile } from "./profile";
import "./me.css";

/** Takes the token out of a private link's address. */
function linkedToken(): string | undefined {
  const token = /^#seat=([\w-]+)$/.exec(location.hash)?.[1];
  if (token) history.replaceState(historyState(), "", location.pathname);
  const isKnown = token === myToken() || guests().some((guest) => guest.token === token);
  return isKnown ? undefined : token;
}

/** Reads the pass from a link that the host sent after the server's address changed. */
const linkedPass = () => /^#back=([\w-]+)$/.exec(location.hash)?.[1];

export function IdentityGate({ children }: { children: ComponentChildren }) {
  const [token, setToken] = useState(linkedToken);
  const [pass, setPass] = useState(linkedPass);
  const [isMigrating, setMigrating] = useState(hasTableTokens);
  useEffect(() => {
    // If it fails, the old tokens still open their tables, and the next visit tries again.
    const done = () => setMigrating(false);
    if (isMigrating) migrateTableTokens().then(done, done);
    function follow() {
      setToken(linkedToken());
      setPass(linkedPass());
    }
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  if (isMigrating) return <Loading />;
  if (pass) return <PassOpened secret={pass} onDone={() => setPass(undefined)} />;
  return token ? <PrivateLinkOpened token={token} onDone={() => setToken(undefined)} /> : children;
}

function PassOpened({ secret, onDone }: { secret: string; onDone(): void }) {
  const { failure, run } = useAction();
  function goOn() {
    history.replaceState(historyState(), "", location.pathname);
    onDone();
  }
  const open = () =>
    run(() => request("POST /api/me/pass", { token: myToken(), body: { secret } }).then(goOn));
  useEffect(() => void open(), [secret]);
  if (!failure) return <Loading />;
  return (
    <main class="page notice">
      <div class="panel">
        <h1>{t("notice.title")}</h1>
        <p role="alert">{failure}</p>
        <Button look="primary" onClick={open}>
          {t("review.again")}
        </Button>
        <Button onClick={goOn}>{t("continue")}</Button>
      </div>
    </main>
  );
}

/**
 * Switches to a private link's person. A device that has games is asked first, since whoever sent
 * the link would gain them.
 */
function PrivateLinkOpened({ token, onDone }: { token: string; onDone(): void }) {
  const [owner, setOwner] = useState<Look>();
  const { busy, failure, run } = useAction();

  async function accept(profile: Look) {
    await switchToToken(token);
    storeProfile(profile);
    onDone();
  }

  const open = () =>
    run(async () => {
      const [theirs, mine] = await Promise.all([fetchHome(token), fetchHome(myToken())]);
      if (!theirs.profile) onDone();
      else if (mine.profile) setOwner(theirs.profile);
      else await accept(theirs.profile);
    });
  useEffect(() => void open(), [token]);

  function share(name: string) {
    addGuest({ token, name });
    onDone();
  }

  if (!owner && !failure) return <Loading />;
  const name = isolated(owner?.name ?? "");
  return (
    <main class="page notice">
      <div class="panel whose-link">
        {owner ? (
          <>
            <Avatar player={owner} />
            <h1>{t("link.whose", { name })}</h1>
            <p>{t("link.about")}</p>
            <Button look="primary" disabled={busy} onClick={() => run(() => accept(owner))}>
              {t("share.i_am", { name })}
            </Button>
            <Button onClick={() => share(owner.name)}>{t("link.guest", { name })}</Button>
          </>
        ) : (
          <Button look="primary" onClick={open}>
            {t("review.again")}
          </Button>
        )}
        <FailureMessage text={failure} />
        <Button look="quiet" onClick={onDone}>
          {t("cancel")}
        </Button>
      </div>
    </main>
  );
}
