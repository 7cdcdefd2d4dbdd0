import { t } from "./i18n";
import { Installable } from "./installed/installing";
import { Arrival } from "./me/Arrival";
import { fetchedPage } from "./pages/fetchedPage";
import { Home } from "./pages/Home";
import { Notice } from "./pages/Notice";
import { TablePage } from "./pages/TablePage";
import { type Route, useRoute } from "./router";

const GroupPage = fetchedPage(async () => (await import("./group/GroupPage")).GroupPage);
const LessonPage = fetchedPage(async () => (await import("./learning/LessonPage")).LessonPage);
const PrintPage = fetchedPage(async () => (await import("./print/PrintPage")).PrintPage);
const ReplayPage = fetchedPage(async () => (await import("./learning/ReplayPage")).ReplayPage);

function pageFor(route: Route) {
  const key = location.pathname;
  switch (route.page) {
    case "home":
      return <Home />;
    case "unknown":
      return <Notice>{t("notice.no_page")}</Notice>;
    case "lesson":
      return <LessonPage key={key} game={route.game} />;
    case "print":
      return <PrintPage key={key} game={route.game} />;
    case "record":
      return <ReplayPage key={key} code={null} />;
    case "replay":
      return <ReplayPage key={key} code={route.code} />;
    case "group":
      return <GroupPage key={key} code={route.code} />;
    default:
      return <TablePage key={key} code={route.code} isScreen={route.page === "screen"} />;
  }
}

export function App() {
  return (
    <Arrival>
      {pageFor(useRoute())}
      {isSecureContext && <Installable />}
    </Arrival>
  );
}
