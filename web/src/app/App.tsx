import { LessonPage } from "./learning/LessonPage";
import { ReplayPage } from "./learning/ReplayPage";
import { Home } from "./pages/Home";
import { TablePage } from "./pages/TablePage";
import { useRoute } from "./router";

export function App() {
  const route = useRoute();
  const key = location.pathname;
  if (route.page === "home") return <Home />;
  if (route.page === "lesson") return <LessonPage key={key} game={route.game} />;
  if (route.page === "replay") return <ReplayPage key={key} code={route.code} />;
  return <TablePage key={key} code={route.code} isScreen={route.page === "screen"} />;
}
