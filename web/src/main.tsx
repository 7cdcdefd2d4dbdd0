/** Starts the client, or says that the browser is too old. */

import { options, render } from "preact";
import "./app/styles/base.css";
import { App } from "./app/App";
import { keepTheFocus } from "./app/browser/focus";
import { untranslated } from "./app/browser/translation";
import { followBrowserLanguage } from "./app/i18n";
import { adoptInstaller } from "./app/installed/installing";

options.debounceRendering = (draw) =>
  queueMicrotask(() => {
    untranslated(draw);
    keepTheFocus();
  });

const [root, tooOld] = ["app", "too-old"].map((id) => document.getElementById(id));
if (window.HTMLDialogElement && CSS.supports("inset", "0")) {
  tooOld?.remove();
  adoptInstaller();
  followBrowserLanguage().then(() => root && render(<App />, root));
} else {
  tooOld?.classList.add("shown");
}
