import { Home } from "./pages/Home";
import { TablePage } from "./pages/TablePage";
import { useTableCode } from "./router";

export function App() {
  const code = useTableCode();
  return code ? <TablePage key={code} code={code} /> : <Home />;
}
