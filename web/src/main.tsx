import { render } from "preact";
import "./app/styles/base.css";
import { App } from "./app/App";
import { followBrowserLanguage } from "./app/i18n";

const root = document.getElementById("app");
followBrowserLanguage().then(() => root && render(<App />, root));
