import { useEffect, useMemo, useState } from "preact/hooks";
import { GAMES } from "../../games";
import type { GameModule } from "../gameModule";
import { gameText, t } from "../i18n";
import { myProfile } from "../me/profile";
import type { GameInfo } from "../net/types";
import { useGames } from "../net/useGames";
import { ErrorPage } from "../pages/ErrorPage";
import { Loading } from "../pages/Loading";
import { platform } from "../platform";
import { navigate, setFragment } from "../router";
import { SpeechButton } from "../sound/speech";
import { readStored, writeStored } from "../storage";
import { SlotsContext } from "../table/slots";
import { Button, IconButton } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { useGameModule } from "../useGameModule";
import { LessonDone } from "./LessonDone";
import type { Chapter } from "./lesson";
import { playerNamed } from "./replayFrames";
import { useChapter } from "./useChapter";
import "./lesson.css";

const RIVALS = ["Olive", "Flan", "Mango"];
// Only the address says so, since whoever opens the lesson next begins it again.
const FINISHED = "#done";

const stepsIn = (chapters: Chapter[]) => chapters.flatMap((each) => each.steps).length;
const progress = () => readStored<Record<string, number>>("lessons", {});

export function LessonPage({ game }: { game: string }) {
  const module = useGameModule(game);
  const info = useGames().find((each) => each.name === game);
  // How many steps are behind the learner, kept through a reload
  const [done, setDone] = useState(
    platform.address().hash === FINISHED ? Number.POSITIVE_INFINITY : Number(progress()[game]) || 0,
  );
  const [restarts, setRestarts] = useState(0);
  if (!Object.keys(GAMES).includes(game)) return <ErrorPage>{t("error.unknown_game")}</ErrorPage>;
  if (!module || !info) return <Loading />;
  const { lesson } = module;
  const number = lesson.findIndex((_, index) => stepsIn(lesson.slice(0, index + 1)) > done);
  const [chapter, total] = [lesson[number], stepsIn(lesson)];
  function onRestart() {
    setFragment("");
    setDone(0);
    setRestarts(restarts + 1);
  }
  if (!chapter) return <LessonDone game={info} onRestart={onRestart} />;
  const earlier = stepsIn(lesson.slice(0, number));
  function onStep(index: number) {
    writeStored("lessons", { ...progress(), [game]: (earlier + index) % total });
    if (earlier + index === total) setFragment(FINISHED);
    setDone(earlier + index);
  }
  return (
    <Lesson
      key={`${restarts} ${number}`}
      {...{ module, info, chapter, done, total, onStep, onRestart }}
      firstStep={done - earlier}
    />
  );
}

interface Props {
  module: GameModule;
  info: GameInfo;
  chapter: Chapter;
  firstStep: number;
  done: number;
  total: number;
  onStep(index: number): void;
  onRestart(): void;
}

function Lesson({ module, info, chapter, firstStep, done, total, onStep, onRestart }: Props) {
  const [isRestarting, setRestarting] = useState(false);
  const { step, index, frame, isLeadingIn, isReady, advance, showMove, table } = useChapter(
    chapter,
    info,
    firstStep,
  );
  useEffect(() => onStep(index), [index]);
  const quietView = useMemo(() => frame && { ...frame.view, legal_moves: [] }, [frame]);
  if (!frame || !quietView || !step) return <Loading />;

  const { name, face } = myProfile();
  const me = { ...playerNamed(name || t("name.anonymous"), 0), face };
  const rivals = RIVALS.slice(0, chapter.players - 1).map((rival, at) =>
    playerNamed(rival, at + 1, "easy"),
  );
  // While a step is only to be read, the table invites no move.
  const view = step.move && !isLeadingIn ? frame.view : quietView;
  const words = isLeadingIn ? t("lesson.watch") : gameText(view.game, `lesson.${step.id}`);
  const { LessonPicture } = module;
  const banner = (
    <div class="coach" data-step={step.id} data-ready={isReady}>
      <progress max={total} value={done + 1} aria-label={t("lesson.progress")} />
      {LessonPicture && (
        <div class="coach-picture">
          <LessonPicture step={step.id} />
          <SpeechButton words={isLeadingIn ? undefined : words} />
        </div>
      )}
      <p aria-live="polite">{words}</p>
      <Button
        look={step.move ? "plain" : "primary"}
        disabled={!isReady}
        onClick={step.move ? showMove : advance}
      >
        {t(step.move ? "lesson.show" : "lesson.next")}
      </Button>
    </div>
  );
  const menu = (
    <>
      <IconButton icon="home" label={t("go_home")} onClick={() => navigate("/")} />
      <IconButton
        icon="left"
        label={t("lesson.restart")}
        disabled={done === 0}
        onClick={() => setRestarting(true)}
      />
    </>
  );
  return (
    // The banner gives the one instruction, so the game's own prompt says nothing.
    <SlotsContext.Provider value={{ menu, banner, prompt: "", Rules: module.Rules }}>
      <div class="lesson">
        <module.Table
          {...table}
          code=""
          mode="lesson"
          view={view}
          players={[me, ...rivals]}
          options={frame.options}
          overlays={frame.aids}
          forcedMove={frame.forced_move}
          ply={frame.ply}
          talk={[]}
        />
      </div>
      {isRestarting && (
        <Confirm
          title={t("lesson.restart")}
          action={t("lesson.restart")}
          act={async () => onRestart()}
          onClose={() => setRestarting(false)}
        >
          {t("lesson.restart.about")}
        </Confirm>
      )}
    </SlotsContext.Provider>
  );
}
