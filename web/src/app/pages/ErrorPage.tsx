import type { ComponentChildren } from "preact";
import { t } from "../i18n";
import { navigate } from "../router";
import { Button } from "../ui/Button";

export function ErrorPage({
  children,
  action,
}: {
  children: ComponentChildren;
  action?: ComponentChildren;
}) {
  return (
    <main class="page notice">
      <div class="panel">
        <h1>{t("notice.title")}</h1>
        <p role="alert">{children}</p>
        {action}
        <Button look={action ? "plain" : "primary"} icon="home" onClick={() => navigate("/")}>
          {t("go_home")}
        </Button>
      </div>
    </main>
  );
}
