import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GameModule } from "../gameModule";
import { gameText, isolated, t } from "../i18n";
import { last } from "../lists";
import type { TableCall } from "../net/api";
import type { Player, TalkLine } from "../net/types";
import { useAction } from "../net/useAction";
import { Avatar } from "../ui/Avatar";
import { IconButton } from "../ui/Button";
import { FailureMessage } from "../ui/FailureMessage";
import { useDraft } from "../ui/useDraft";
import "./talk.css";

interface Props {
  talk: TalkLine[];
  players: Player[];
  /** The members with no seat, who can chat too. */
  bench?: Player[];
  claimWords?: GameModule["claimWords"];
}

interface PanelProps extends Props {
  call?: TableCall;
  /** Tells apart the unsent lines of people who share the device. */
  writer?: string;
  children?: ComponentChildren;
}

const MOST_LETTERS = 300;
const BUBBLE_MS = 6000;

export function TalkMessage({
  line,
  players,
  bench = [],
  claimWords,
}: Omit<Props, "talk"> & { line: TalkLine }) {
  if (line.note) {
    return (
      <p class="said note">
        {gameText("app", `note.${line.note}`, {
          name: isolated(line.name),
          other: isolated(line.other ?? ""),
          hasOther: line.other !== undefined,
        })}
      </p>
    );
  }
  // A record's lines have only names.
  const isSpeaker = ({ id, name }: Player) =>
    line.member ? id === line.member : name === line.name;
  const speaker = [...players, ...bench].find(isSpeaker) ?? { name: line.name };
  return (
    <p class="said">
      <Avatar player={speaker} seat={line.seat ?? 0} />
      <span>
        <bdi>{line.name}</bdi> <span dir="auto">{line.text ?? claimWords?.(line, players)}</span>
      </span>
    </p>
  );
}

/** Lists the table's talk, scrolled to the newest line, with a field to write in. */
export function TalkPanel(props: PanelProps) {
  const { talk, call, writer, children, ...context } = props;
  const [typed = "", setTyped, sendTyped] = useDraft<string>(`chat ${writer}`);
  const { busy, failure, run } = useAction();

  function send(event: Event) {
    event.preventDefault();
    if (busy || !typed.trim()) return;
    run(() => sendTyped(() => call?.("POST chat", { body: { text: typed } })));
  }

  return (
    <div class="talk">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="talk-lines" role="group" aria-label={t("talk.title")} tabIndex={0}>
        <div>
          {children}
          {talk.map(
            (line, index) => !line.reaction && <TalkMessage key={index} line={line} {...context} />,
          )}
          {talk.length === 0 && <p class="said note">{t("talk.empty")}</p>}
        </div>
      </div>
      <FailureMessage text={failure} />
      {call && (
        <form onSubmit={send}>
          <input
            value={typed}
            maxLength={MOST_LETTERS}
            enterkeyhint="send"
            autocomplete="off"
            aria-label={t("talk.say")}
            placeholder={t("talk.say")}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
          <IconButton icon="send" label={t("talk.send")} />
        </form>
      )}
    </div>
  );
}

/** Shows the newest line of talk for a few seconds. */
export function Bubble({ talk, ...context }: Props) {
  const [faded, setFaded] = useState(talk.length);
  useEffect(() => {
    const timer = setTimeout(() => setFaded(talk.length), BUBBLE_MS);
    return () => clearTimeout(timer);
  }, [talk.length]);
  const line = last(talk.slice(faded));
  return (
    <div class="bubbles" aria-live="polite">
      {line && <TalkMessage key={talk.length} line={line} {...context} />}
    </div>
  );
}
