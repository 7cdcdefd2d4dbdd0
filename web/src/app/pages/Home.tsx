import { useRef, useState } from "preact/hooks";
import { GAMES } from "../../games";
import { gameText, t } from "../i18n";
import logo from "../logo.svg";
import { rememberedName, rememberName, rememberSeat, seats } from "../memory";
import { atTable, request } from "../net/api";
import type { GameInfo } from "../net/types";
import { useAction } from "../net/useAction";
import { useGames } from "../net/useGames";
import { navigate, tablePath } from "../router";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Failure, NameField } from "../ui/NameField";
import { GameBox } from "./GameBox";
import "./home.css";

const RESUMABLE = 3;

async function openTable(game: GameInfo, name: string): Promise<string> {
  const body = { game: game.name, name, options: {} };
  const { code, token } = await request<{ code: string; token: string }>("POST", "/tables", body);
  rememberSeat(code, { token, game: game.name });
  return code;
}

async function startWithBots(game: GameInfo, code: string): Promise<void> {
  for (let seat = 1; seat < game.players.suggested; seat++) {
    await atTable(code, "POST", "bots", { level: "normal" });
  }
  await atTable(code, "POST", "start", {});
}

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
    run(async () => {
      const code = await openTable(game, typed || t("name.anonymous"));
      rememberName(typed);
      if (withBots) await startWithBots(game, code);
      navigate(tablePath(code));
    });
  }

  return (
    <div class="page home">
      <header class="masthead">
        <img src={logo} alt="" width="56" height="56" />
        <div>
          <h1>{t("brand")}</h1>
          <p>{t("home.tagline")}</p>
        </div>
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
  const code = (typed.split("/t/").pop() ?? "").replace(/[^a-z0-9]/gi, "").toUpperCase();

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
    </form>
  );
}

function UnfinishedGames() {
  const open = seats().filter(([, seat]) => !seat.over && seat.game in GAMES);
  return open.length === 0 ? null : (
    <nav class="unfinished" aria-label={t("home.unfinished")}>
      {open
        .slice(-RESUMABLE)
        .reverse()
        .map(([code, { game }]) => (
          <a key={code} href={tablePath(code)}>
            {t("home.resume", { game: gameText(game, "title"), code })}
            <Icon name="next" />
          </a>
        ))}
    </nav>
  );
}
