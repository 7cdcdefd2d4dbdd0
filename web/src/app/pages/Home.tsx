import { useRef, useState } from "preact/hooks";
import { GAMES } from "../../games";
import { t } from "../i18n";
import logo from "../logo.svg";
import { rememberedName, rememberName } from "../memory";
import type { GameInfo } from "../net/types";
import { useAction } from "../net/useAction";
import { useGames } from "../net/useGames";
import { navigate, tablePath } from "../router";
import { Button } from "../ui/Button";
import { Failure, NameField } from "../ui/NameField";
import { LanguagePicker } from "../ui/Preferences";
import { beginGame } from "./beginGame";
import { GameBox } from "./GameBox";
import { PastGames, UnfinishedGames } from "./MyGames";
import "./home.css";

export function Home() {
  const games = useGames().filter((game) => game.name in GAMES);
  const [name, setName] = useState(rememberedName);
  const nameInput = useRef<HTMLInputElement>(null);
  const { busy, failure, setFailure, run } = useAction();

  function begin(game: GameInfo, withBots: boolean) {
    const typed = name.trim();
    if (!typed && !withBots) {
      setFailure(t("home.name_first"));
      nameInput.current?.focus();
      return;
    }
    rememberName(typed);
    run(() => beginGame(game, typed || t("name.anonymous"), withBots));
  }

  return (
    <div class="page home">
      <header class="masthead">
        <img src={logo} alt="" width="56" height="56" />
        <div>
          <h1>{t("brand")}</h1>
          <p>{t("home.tagline")}</p>
        </div>
        <LanguagePicker />
      </header>
      <main>
        <div class="panel entrance">
          <NameField name={name} inputRef={nameInput} onChange={setName} />
          <CodeForm onJoin={() => rememberName(name.trim())} />
          <Failure text={failure} />
        </div>
        <UnfinishedGames />
        <div class="shelf">
          {games.map((game) => (
            <GameBox key={game.name} game={game} busy={busy} onBegin={begin} />
          ))}
        </div>
        <PastGames />
      </main>
      <footer class="small-print">
        <p>{t("home.unofficial")}</p>
        <a href="/licenses.txt">{t("home.licences")}</a>
      </footer>
    </div>
  );
}

function CodeForm({ onJoin }: { onJoin(): void }) {
  const [typed, setTyped] = useState("");
  // A pasted link works too.
  const code = (typed.split("/t/").pop()?.split(/[/#]/)[0] ?? "")
    .replace(/[^a-z0-9]/gi, "")
    .toUpperCase();

  function join(event: Event) {
    event.preventDefault();
    onJoin();
    navigate(tablePath(code));
  }

  return (
    <form class="code-form" onSubmit={join}>
      <label class="field">
        <span>{t("home.code")}</span>
        <input
          value={typed}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          enterkeyhint="go"
          placeholder={t("home.code_placeholder")}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <Button disabled={!code}>{t("home.join")}</Button>
      {code && (
        <Button look="quiet" icon="screen" onClick={() => navigate(tablePath(code, "screen"))}>
          {t("screen.use")}
        </Button>
      )}
    </form>
  );
}
