/** Made by `npm run types` from the server's models. Change those, not this. */

export type Wire =
  | Answer
  | Body
  | BoxInfo
  | BoxPart
  | BoxQuestion
  | Chart
  | Chat
  | Checked
  | ClientMessage
  | Coaching
  | Created
  | Done
  | Endpoint
  | FileOption
  | FinishedGame
  | GameChoice
  | GameEvent
  | GameInfo
  | GameRecord
  | Giveaway
  | Greeting
  | GroupName
  | GroupPage
  | Health
  | Hint
  | HomePage
  | Honour
  | Invite
  | Joined
  | Leaderboard
  | Lie
  | Look
  | Lookup
  | Moment
  | MoveMessage
  | MyGroup
  | MyTable
  | Named
  | NewBot
  | NewClaim
  | NewMove
  | NewPlayer
  | NewReaction
  | NewSubscription
  | NewTable
  | NextTable
  | NumberOption
  | OptionChanges
  | Player
  | PlayerCounts
  | PresenceMessage
  | PrivateLink
  | Progress
  | PushKey
  | PushKeys
  | Refusal
  | RefusalMessage
  | Remark
  | Rematch
  | Result
  | Review
  | RuleWarning
  | ServerMessage
  | SettingChanges
  | SidesInfo
  | Signal
  | Signpost
  | Standing
  | StateMessage
  | Stint
  | Stranded
  | SwitchOption
  | TableSettings
  | TableState
  | Taker
  | TalkLine
  | Tokens
  | UsedPass
  | View
  | WayBack
  | Wish;
export type ClientMessage = Greeting | Signal | MoveMessage;
export type ServerMessage = StateMessage | PresenceMessage | Answer | RefusalMessage;

/**
 * For a move, `ply` is the one that it was sent with.
 */
export interface Answer {
  ply: number;
  seq: number;
  type: "pong" | "moved";
}
export interface Body {}
export interface BoxInfo {
  box: {
    [k: string]:
      | number
      | {
          [k: string]: number;
        };
  };
  parts: BoxPart[];
  players: number;
  printed: {
    [k: string]:
      | number
      | {
          [k: string]: number;
        };
  };
  refusal: Refusal | null;
}
export interface BoxPart {
  about: string;
  key: string;
  max: number;
  min: number;
}
export interface Refusal {
  error: string;
  message: string;
  params: {
    [k: string]: unknown;
  };
}
export interface BoxQuestion {
  options?: {
    [k: string]: unknown;
  };
  players?: number | null;
}
export interface Chart {
  guilty?: number[];
  marks: (Giveaway | Lie)[];
  plies: number[];
  roles?: string[];
  round?: number;
  values: number[][];
}
export interface Giveaway {
  event: GameEvent;
  ply: number;
  rise: number;
  seat: number;
  type: "giveaway";
}
/**
 * Each game adds keys of its own.
 */
export interface GameEvent {
  seat: number;
  type: string;
}
export interface Lie {
  ply: number;
  says: string;
  seat: number;
  subject: string;
  type: "lie";
}
export interface Chat {
  text: string;
}
export interface Checked {
  refusal: Refusal | null;
}
/**
 * A client's first message.
 */
export interface Greeting {
  hidden?: boolean;
  screen?: boolean;
  take_back?: boolean;
  token: string | null;
  watch?: boolean;
}
export interface Signal {
  type: "ping" | "reading" | "ready" | "hidden" | "visible";
}
export interface MoveMessage {
  move: string;
  ply: number;
  type: "move";
}
export interface Coaching {
  remarks: Remark[];
}
/**
 * On the move that was made after `ply` moves.
 */
export interface Remark {
  best: string;
  difference: number;
  is_good: boolean;
  move: string;
  ply: number;
  why: string;
}
export interface Created {
  code: string;
  token: string;
}
export interface Done {}
export interface Endpoint {
  endpoint: string;
}
export interface FileOption {
  about: string;
  default: {
    [k: string]: unknown;
  };
  max_bytes: number;
  type: "file";
}
/**
 * `replay` is false once its log has expired.
 */
export interface FinishedGame {
  code: string;
  ended_at: number;
  game: string;
  number: number;
  replay: boolean;
  results: Result[];
}
export interface Result {
  colour:
    | (
        | "orange"
        | "blue"
        | "green"
        | "purple"
        | "pink"
        | "teal"
        | "ochre"
        | "indigo"
        | "red"
        | "olive"
        | "brown"
        | "slate"
      )
    | null;
  face:
    | (
        | "fox"
        | "owl"
        | "cat"
        | "frog"
        | "bear"
        | "rabbit"
        | "pig"
        | "chick"
        | "panda"
        | "dog"
        | "mouse"
        | "lion"
        | "koala"
        | "octopus"
        | "sheep"
        | "penguin"
      )
    | null;
  name: string;
  person: boolean;
  score: number;
  won: boolean;
}
export interface GameChoice {
  game: string;
  preset?: string | null;
}
export interface GameInfo {
  bots: string[];
  credit: string;
  name: string;
  options: {
    [k: string]: SwitchOption | NumberOption | FileOption;
  };
  players: PlayerCounts;
  presets: {
    [k: string]: {
      [k: string]: unknown;
    };
  };
  secrets: boolean;
  sides: SidesInfo | null;
  suggested_preset: string | null;
  title: string;
}
export interface SwitchOption {
  about: string;
  default: boolean;
  recommended_for?: number[];
  type: "bool";
}
export interface NumberOption {
  about: string;
  default: number;
  max: number;
  min: number;
  type: "int";
}
export interface PlayerCounts {
  max: number;
  min: number;
  suggested: number;
}
export interface SidesInfo {
  option: string;
  shares: {
    [k: string]: {
      [k: string]: number;
    };
  };
  tolerance: number;
  unaffected_by: string[];
}
export interface GameRecord {
  bots?: (string | null)[];
  format: number;
  game: string;
  moves: string[];
  names?: string[];
  options: {
    [k: string]: unknown;
  };
  played_by?: Stint[];
  players: number;
  position?: {
    [k: string]: unknown;
  };
  rules: number;
  seed: string;
  talk?: TalkLine[];
  times?: number[];
}
export interface Stint {
  bot: string | null;
  name: string;
  ply: number;
  seat: number;
}
/**
 * A chat line has `text`, a claim `subject` and `says`, and news of the table a `note`.
 */
export interface TalkLine {
  at: number;
  because?: string;
  name: string;
  note?: string;
  other?: string;
  ply: number;
  reaction?: "laugh" | "gasp" | "doubt" | "anger" | "cheer";
  says?: string;
  seat: number;
  subject?: string;
  text?: string;
}
export interface GroupName {
  name: string;
}
/**
 * `next` is the `before` of the next page of games.
 */
export interface GroupPage {
  current: string;
  games: FinishedGame[];
  games_played: number;
  leaderboards: Leaderboard[];
  members: Look[];
  name: string | null;
  next: number | null;
  standings: Standing[];
}
/**
 * With no game, it is of all games together.
 */
export interface Leaderboard {
  game: string | null;
  honours: Honour[];
  period: "tonight" | "all_time";
  standings: Standing[];
}
export interface Honour {
  count: number;
  feat: string;
  holders: Look[];
}
export interface Look {
  colour:
    | (
        | "orange"
        | "blue"
        | "green"
        | "purple"
        | "pink"
        | "teal"
        | "ochre"
        | "indigo"
        | "red"
        | "olive"
        | "brown"
        | "slate"
      )
    | null;
  face:
    | (
        | "fox"
        | "owl"
        | "cat"
        | "frog"
        | "bear"
        | "rabbit"
        | "pig"
        | "chick"
        | "panda"
        | "dog"
        | "mouse"
        | "lion"
        | "koala"
        | "octopus"
        | "sheep"
        | "penguin"
      )
    | null;
  name: string;
}
export interface Standing {
  colour:
    | (
        | "orange"
        | "blue"
        | "green"
        | "purple"
        | "pink"
        | "teal"
        | "ochre"
        | "indigo"
        | "red"
        | "olive"
        | "brown"
        | "slate"
      )
    | null;
  face:
    | (
        | "fox"
        | "owl"
        | "cat"
        | "frog"
        | "bear"
        | "rabbit"
        | "pig"
        | "chick"
        | "panda"
        | "dog"
        | "mouse"
        | "lion"
        | "koala"
        | "octopus"
        | "sheep"
        | "penguin"
      )
    | null;
  games: number;
  name: string;
  person: boolean;
  rating: number;
  wins: number;
}
export interface Health {
  status: "ok";
}
export interface Hint {
  move: string;
  ply: number;
  why: string;
}
/**
 * `next` is the `before` of the next page of tables. Only the first has the groups.
 */
export interface HomePage {
  groups: MyGroup[];
  may_start: boolean;
  next: string | null;
  profile: Look | null;
  tables: MyTable[];
}
/**
 * Its newest table, and the first few of its other people.
 */
export interface MyGroup {
  code: string;
  game: string;
  games: number;
  group_name: string | null;
  my_turn: boolean;
  opened_at: number;
  others: Look[];
  size: number;
  status: "lobby" | "playing" | "over";
}
export interface MyTable {
  code: string;
  game: string;
  group_name: string | null;
  my_turn: boolean;
  opened_at: number;
  status: "lobby" | "playing" | "over";
}
/**
 * A `passing` link reaches the internet, but only until the server or its tunnel restarts.
 */
export interface Invite {
  local_only: boolean;
  reach: "network" | "passing" | "lasting" | "down";
  url: string;
}
/**
 * `code` is there if the one given was an earlier table's.
 */
export interface Joined {
  code?: string;
  token: string;
}
/**
 * Those of the tokens that belong to the group, one for each person.
 */
export interface Lookup {
  current: string;
  tokens: string[];
}
/**
 * `position` is there only with all secrets shown.
 */
export interface Moment {
  aids: {
    [k: string]: unknown;
  };
  names: string[] | null;
  options: {
    [k: string]: unknown;
  };
  plies: number;
  ply: number;
  position: {
    [k: string]: unknown;
  } | null;
  replay: string;
  view: View;
}
/**
 * Each game adds keys of its own.
 */
export interface View {
  event_count: number;
  events: GameEvent[];
  game: string;
  legal_moves: string[];
  players: number;
  seat: number | null;
  to_move: number | null;
  winners: number[];
}
export interface Named {
  colour?:
    | (
        | "orange"
        | "blue"
        | "green"
        | "purple"
        | "pink"
        | "teal"
        | "ochre"
        | "indigo"
        | "red"
        | "olive"
        | "brown"
        | "slate"
      )
    | null;
  face?:
    | (
        | "fox"
        | "owl"
        | "cat"
        | "frog"
        | "bear"
        | "rabbit"
        | "pig"
        | "chick"
        | "panda"
        | "dog"
        | "mouse"
        | "lion"
        | "koala"
        | "octopus"
        | "sheep"
        | "penguin"
      )
    | null;
  name: string;
}
export interface NewBot {
  level?: string;
}
export interface NewClaim {
  says: string;
  subject: string;
}
export interface NewMove {
  move: string;
  ply: number;
}
export interface NewPlayer {
  colour?:
    | (
        | "orange"
        | "blue"
        | "green"
        | "purple"
        | "pink"
        | "teal"
        | "ochre"
        | "indigo"
        | "red"
        | "olive"
        | "brown"
        | "slate"
      )
    | null;
  face?:
    | (
        | "fox"
        | "owl"
        | "cat"
        | "frog"
        | "bear"
        | "rabbit"
        | "pig"
        | "chick"
        | "panda"
        | "dog"
        | "mouse"
        | "lion"
        | "koala"
        | "octopus"
        | "sheep"
        | "penguin"
      )
    | null;
  name: string;
  otherwise?: ("wants_now" | "wants_next") | null;
  program?: boolean;
  token?: string | null;
}
export interface NewReaction {
  reaction: "laugh" | "gasp" | "doubt" | "anger" | "cheer";
}
/**
 * A browser's `PushSubscription` as JSON, with the language of its notices.
 */
export interface NewSubscription {
  endpoint: string;
  expirationTime?: number | null;
  keys: PushKeys;
  language?: string;
}
export interface PushKeys {
  auth: string;
  p256dh: string;
}
export interface NewTable {
  colour?:
    | (
        | "orange"
        | "blue"
        | "green"
        | "purple"
        | "pink"
        | "teal"
        | "ochre"
        | "indigo"
        | "red"
        | "olive"
        | "brown"
        | "slate"
      )
    | null;
  face?:
    | (
        | "fox"
        | "owl"
        | "cat"
        | "frog"
        | "bear"
        | "rabbit"
        | "pig"
        | "chick"
        | "panda"
        | "dog"
        | "mouse"
        | "lion"
        | "koala"
        | "octopus"
        | "sheep"
        | "penguin"
      )
    | null;
  game: string;
  name: string;
  options?: {
    [k: string]: unknown;
  };
  preset?: string | null;
  token?: string | null;
}
export interface NextTable {
  code: string;
  game: string;
}
export interface OptionChanges {
  options: {
    [k: string]: unknown;
  };
}
/**
 * A bot has no face. A person with a `bot` has a stand-in. A slow table keeps the seat of
 * whoever is `awaited`, though they are away.
 */
export interface Player {
  awaited: boolean;
  bot: string | null;
  colour:
    | (
        | "orange"
        | "blue"
        | "green"
        | "purple"
        | "pink"
        | "teal"
        | "ochre"
        | "indigo"
        | "red"
        | "olive"
        | "brown"
        | "slate"
      )
    | null;
  connected: boolean;
  face:
    | (
        | "fox"
        | "owl"
        | "cat"
        | "frog"
        | "bear"
        | "rabbit"
        | "pig"
        | "chick"
        | "panda"
        | "dog"
        | "mouse"
        | "lion"
        | "koala"
        | "octopus"
        | "sheep"
        | "penguin"
      )
    | null;
  host: boolean;
  id: number;
  name: string;
  offered: boolean;
  person: boolean;
  place:
    | "playing"
    | "wants_now"
    | "wants_next"
    | "sitting_out"
    | "displaced"
    | "knocking"
    | "removed"
    | "left";
  wins: number;
}
export interface PresenceMessage {
  bench: Player[];
  has_screen: boolean;
  players: Player[];
  ply: number;
  seconds_left: number | null;
  seq: number;
  type: "presence";
}
/**
 * The QR code is rows of 0 and 1.
 */
export interface PrivateLink {
  qr: string[];
  url: string;
}
export interface Progress {
  ply: number;
  seq: number;
}
/**
 * A browser's `applicationServerKey`.
 */
export interface PushKey {
  key: string;
}
/**
 * A move is `refused`. After an `error` the socket closes.
 */
export interface RefusalMessage {
  error: string;
  message: string;
  params: {
    [k: string]: unknown;
  };
  ply: number;
  seq: number;
  type: "refused" | "error";
}
export interface Rematch {
  game?: string | null;
  lobby?: boolean;
  preset?: string | null;
}
export interface Review {
  charts: Chart[];
  measure: "suspicion" | "chance";
}
export interface RuleWarning {
  code: string;
  message: string;
  params: {
    [k: string]: unknown;
  };
}
/**
 * An update has only the new events and talk.
 */
export interface StateMessage {
  aids: {
    [k: string]: unknown;
  };
  bench: Player[];
  code: string;
  game: string;
  games_played: number;
  group_name: string | null;
  has_screen: boolean;
  me: number | null;
  options: {
    [k: string]: unknown;
  };
  players: Player[];
  ply: number;
  rematch: NextTable | null;
  seat: number | null;
  seconds_left: number | null;
  seq: number;
  settings: TableSettings;
  status: "lobby" | "playing" | "over";
  stopped: boolean;
  talk: TalkLine[];
  type: "snapshot" | "update";
  view: View | null;
  warnings: RuleWarning[];
}
export interface TableSettings {
  auto_stand_in?: boolean;
  clock: number;
  hints: boolean;
  locked?: boolean;
  rotate?: boolean;
}
export interface SettingChanges {
  auto_stand_in?: boolean | null;
  clock?: number | null;
  hints?: boolean | null;
  locked?: boolean | null;
  rotate?: boolean | null;
}
export interface Signpost {
  current: string;
}
export interface Stranded {
  ids: number[];
}
export interface TableState {
  aids: {
    [k: string]: unknown;
  };
  bench: Player[];
  code: string;
  game: string;
  games_played: number;
  group_name: string | null;
  has_screen: boolean;
  me: number | null;
  options: {
    [k: string]: unknown;
  };
  players: Player[];
  ply: number;
  rematch: NextTable | null;
  seat: number | null;
  seconds_left: number | null;
  seq: number;
  settings: TableSettings;
  status: "lobby" | "playing" | "over";
  stopped: boolean;
  talk: TalkLine[];
  view: View | null;
  warnings: RuleWarning[];
}
export interface Taker {
  to: number;
}
export interface Tokens {
  /**
   * @maxItems 200
   */
  tokens: string[];
}
export interface UsedPass {
  secret: string;
}
export interface WayBack {
  url: string;
}
export interface Wish {
  place: "wants_now" | "wants_next" | "sitting_out";
}
