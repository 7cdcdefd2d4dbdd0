import { render } from "preact";
import "./app/styles/base.css";
import { App } from "./app/App";

const root = document.getElementById("app");
if (root) render(<App />, root);
