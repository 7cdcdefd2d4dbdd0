import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { GameModule } from "../gameModule";
import { t } from "../i18n";
import { last } from "../lists";
import { Bubble, TalkPanel } from "../live/TalkPanel";
import { lookUpGroup, myToken } from "../me/identity";
import { myProfile } from "../me/profile";
import { request } from "../net/api";
import { useRetryOnReturn } from "../net/connection";
import { failureText, useCurrentFailure } from "../net/failures";
import type { GameRecord, Player, ReplayFrame } from "../net/schema";
import { ErrorPage } from "../pages/ErrorPage";
import { Loading } from "../pages/Loading";
import { platform } from "../platform";
import { navigate, setFragment } from "../router";
import { readStored } from "../storage";
import { SlotsContext, type TableSlots } from "../table/slots";
import { useGameModule } from "../useGameModule";
import { Coach } from "./Coach";
import { ReplayBar } from "./ReplayBar";
import { ReplayMenu } from "./ReplayMenu";
import { ReviewChart } from "./ReviewChart";
import { ReviewDialog } from "./ReviewDialog";
import { FrameFetcher, playerNamed, type Viewpoint } from "./replayFrames";
import {
  type CoachPlace,
  coachFragmentOf,
  coachPlaceIn,
  fragmentOf,
  placeIn,
  type ReplayPlace,
} from "./replayPlace";
import { chartAt, useReview } from "./review";
import "./replay.css";

const STEP_MS = 1100;
// More leave no room for the log, so only the review's own screen has them.
const MOST_STRIPS_AT_THE_SIDE = 7;
// Safari refuses a page that changes its address too often.
const FRAGMENT_MS = 350;
const nothing = () => {};

/** Replays a finished table's game, or with no code, the record last opened from a file. */
export function ReplayPage({ code }: { code: string | null }) {
  const [record, setRecord] = useState(code ? null : readStored<GameRecord | null>("record", null));
  const [failure, setFailure] = useState<unknown>();
  const module = useGameModule(record?.game ?? "");
  // A record has names alone, and the table has their faces.
  const [seated, setSeated] = useState<Player[]>([]);
  const coached = coachPlaceIn(platform.address().hash);
  // The address is read again on leaving the coach, in case the page was reloaded there.
  const start = useMemo(
    () => record && placeIn(platform.address().hash, record),
    [record, Boolean(coached)],
  );
  const [viewer, setViewer] = useState<{ token?: string; seat?: number | null }>({});
  // Kept here, so that the replay is where it was after a visit to the coach
  const [place, setPlace] = useState<ReplayPlace>();
  async function load(code: string) {
    setFailure(undefined);
    const token = (await lookUpGroup(code)).tokens[0] ?? myToken();
    const [found, table] = await Promise.all([
      request("GET /api/tables/{code}/record", { code, token }),
      request("GET /api/tables/{code}", { code, token, watch: true }),
    ]);
    setSeated([...table.players, ...table.bench]);
    setViewer({ token, seat: table.seat });
    setRecord(found);
  }
  const open = () => void (code && load(code).catch(setFailure));
  useEffect(open, []);
  useRetryOnReturn(Boolean(failure), open);

  if (failure) return <ErrorPage>{failureText(failure)}</ErrorPage>;
  if (!record && !code) return <ErrorPage>{t("replay.none")}</ErrorPage>;
  if (!record || !start || !module) return <Loading />;
  const wanted = place ?? start;
  // The coach is one page of the history, so Back leaves it, and a reload keeps its remark.
  function coach(to?: CoachPlace) {
    const fragment = to ? coachFragmentOf(to) : fragmentOf(wanted);
    navigate(platform.address().pathname + fragment, coached ? "replaceState" : "pushState");
  }
  // A file has only names to go by.
  const mine = Math.max(0, (code ? viewer.seat : record.names?.indexOf(myProfile().name)) ?? 0);
  function onCoach() {
    setPlace({ ...wanted, isReviewing: false });
    coach({ seat: mine });
  }
  const props = { code, token: viewer.token, record, module, seated, onCoach };
  if (coached === undefined) return <Replay {...props} wanted={wanted} setWanted={setPlace} />;
  const players = playersAt(props, record.moves.length);
  const seat = coached.seat % record.players;
  return (
    <Coach key={seat} {...props} players={players} seat={seat} ply={coached.ply} onPlace={coach} />
  );
}

interface Props {
  code: string | null;
  token?: string;
  record: GameRecord;
  module: GameModule;
  seated: Player[];
  onCoach(): void;
}

/** Who had each seat at that ply. */
function playersAt({ record, seated }: Props, ply: number): Player[] {
  return Array.from({ length: record.players }, (_, seat) => {
    const occupancy = last(
      record.played_by?.filter((it) => it.seat === seat && it.ply <= ply) ?? [],
    );
    const name = occupancy?.name ?? record.names?.[seat] ?? t("replay.seat", { number: seat + 1 });
    const { face = null, bot = null } = seated.find((each) => each.name === name) ?? {};
    const colour = seated[seat]?.colour ?? null;
    return { ...playerNamed(name, seat, occupancy ? occupancy.bot : bot), face, colour };
  });
}

function Replay(props: Props & { wanted: ReplayPlace; setWanted(place: ReplayPlace): void }) {
  const { code, record, module, wanted, setWanted } = props;
  const { isReviewing } = wanted;
  const [shown, setShown] = useState<ReplayFrame & { seat: Viewpoint; run: number }>();
  const [isPlaying, setPlaying] = useState(false);
  const [reading, setReading] = useState<string | null>(null);
  const [failure, setFailure] = useState<unknown>();
  const reviewing = useReview(record);
  const [fetcher] = useState(() => new FrameFetcher(record));
  const newest = useRef(wanted);
  newest.current = wanted;
  // One request at a time, so that dragging the slider queues no work that nobody will see
  const fetching = useRef(Promise.resolve());

  useEffect(() => {
    // The table waits behind the review, or its own screens would open over that.
    if (isReviewing && shown) return;
    const { ply, seat } = wanted;
    const show = async () => {
      const frame = newest.current === wanted && (await fetcher.frameAt(seat, ply));
      // A frame that the slider has passed is still shown, so that the table follows a drag.
      if (!frame || newest.current.seat !== seat) return;
      const view = frame.position ? module.reveal(frame.view, frame.position) : frame.view;
      setFailure(undefined);
      // One step forward is animated. Any other jump begins a new run, drawn afresh.
      setShown((last) => {
        const run = (last?.run ?? 0) + Number(last?.seat !== seat || last?.ply !== ply - 1);
        return { ...frame, view: { ...view, legal_moves: [] }, seat, run };
      });
    };
    fetching.current = fetching.current.then(show).catch(setFailure);
  }, [wanted]);
  useRetryOnReturn(Boolean(failure), () => setWanted({ ...wanted }));
  const refusal = useCurrentFailure(failure ? failureText(failure) : null);

  const fragment = fragmentOf(wanted);
  useEffect(() => {
    const timer = setTimeout(() => setFragment(fragment), FRAGMENT_MS);
    return () => clearTimeout(timer);
  }, [fragment]);

  useEffect(() => {
    if (!isPlaying || reading !== null || shown?.ply !== wanted.ply) return;
    if (wanted.ply === record.moves.length) return setPlaying(false);
    const timer = setTimeout(() => setWanted({ ...wanted, ply: wanted.ply + 1 }), STEP_MS);
    return () => clearTimeout(timer);
  }, [isPlaying, reading, shown, wanted]);

  if (!shown) return failure ? <ErrorPage>{failureText(failure)}</ErrorPage> : <Loading />;
  const players = playersAt(props, shown.ply);
  const talk = (record.talk ?? []).filter((line) => line.ply <= shown.ply);
  const lines = { talk, players, claimWords: module.claimWords };
  function change(part: Partial<ReplayPlace>) {
    newest.current = { ...newest.current, ...part };
    setWanted(newest.current);
  }
  const onPly = (ply: number) => change({ ply });
  const charted = { game: record.game, players, ply: wanted.ply, onPly };
  const { review } = reviewing;
  // A seat's own replay keeps its secrets, and the chart would name every role.
  const chart = review && wanted.seat === "all" && chartAt(review, wanted.ply);
  const slots: TableSlots = {
    Rules: module.Rules,
    menu: code ? <ReplayMenu code={code} token={props.token} record={record} /> : undefined,
    toast: <Bubble {...lines} />,
    side: (
      <>
        {chart && players.length <= MOST_STRIPS_AT_THE_SIDE && (
          <section class="review-side">
            <h2>{t(`review.${review.measure}`)}</h2>
            <ReviewChart {...charted} chart={chart} />
          </section>
        )}
        {talk.length > 0 && (
          <>
            <h2>{t("talk.title")}</h2>
            <TalkPanel {...lines} />
          </>
        )}
      </>
    ),
    controls: shown.position ? (
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
      <ul class="secrets" aria-label={t("replay.all")} tabIndex={0}>
        <module.Secrets view={shown.view} position={shown.position} players={players} />
      </ul>
    ) : undefined,
  };
  return (
    <SlotsContext.Provider value={slots}>
      <div class="replay">
        <module.Table
          key={shown.run}
          code=""
          mode="replay"
          view={shown.view}
          players={players}
          options={shown.options}
          overlays={shown.aids}
          forcedMove={null}
          ply={shown.ply}
          talk={talk}
          sending={false}
          refusal={refusal}
          hint={null}
          play={nothing}
          explain={nothing}
          clearRefusal={nothing}
          setReading={setReading}
        />
        {/* Outside the table, which each jump replaces, so that it keeps the focus and a drag */}
        <ReplayBar
          {...wanted}
          plies={record.moves.length}
          players={players}
          isPlaying={isPlaying}
          onPlay={setPlaying}
          onReview={() => {
            setPlaying(false);
            change({ isReviewing: true });
          }}
          onChange={change}
        />
      </div>
      {isReviewing && (
        <ReviewDialog
          {...charted}
          {...reviewing}
          module={module}
          onCoach={props.onCoach}
          onClose={() => change({ isReviewing: false })}
        />
      )}
    </SlotsContext.Provider>
  );
}
