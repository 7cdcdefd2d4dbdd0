import type { ComponentChildren } from "preact";
import { t } from "../i18n";
import { Lobby } from "../lobby/Lobby";
import { failureText, Refused } from "../net/api";
import { useTable } from "../net/useTable";
import { navigate } from "../router";
import { Playing } from "../table/Playing";
import { Button } from "../ui/Button";
import { useGameModule } from "../useGameModule";

export function TablePage({ code }: { code: string }) {
  const { state, online, refusal, hasToken, changeSeat, setReading } = useTable(code);
  // Fetched while people gather, so that the game opens at once.
  const module = useGameModule(state?.game ?? "");

  function content() {
    if (refusal) return <Notice>{failureText(new Refused(refusal))}</Notice>;
    if (state?.status === "lobby") {
      return <Lobby table={state} hasToken={hasToken} onSeated={changeSeat} />;
    }
    if (!state?.view || !module) return <p class="loading">{t("loading")}</p>;
    return <Playing table={state} view={state.view} module={module} setReading={setReading} />;
  }

  return (
    <>
      {content()}
      {!online && (
        <p class="offline" role="status">
          {t("reconnecting")}
        </p>
      )}
    </>
  );
}

function Notice({ children }: { children: ComponentChildren }) {
  return (
    <main class="page notice">
      <div class="panel">
        <h1>{t("notice.title")}</h1>
        <p role="alert">{children}</p>
        <Button look="primary" icon="home" onClick={() => navigate("/")}>
          {t("go_home")}
        </Button>
      </div>
    </main>
  );
}
