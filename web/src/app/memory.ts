/** What this browser remembers. Where storage is blocked, it lasts until the page closes. */

export interface Seat {
  token: string;
  /** The tokens of others who play on this device. */
  guests?: string[];
  game: string;
  /** The player has seen this table's game end. */
  over?: boolean;
  /** When it was last open, in milliseconds since 1970. */
  at?: number;
  /** For each seat, how many of the game's events have had their screens shown. */
  screens?: Record<number, number>;
}

type Preference = "name" | "language" | "muted" | "record";

const MAX_SEATS = 100;
const unsaved = new Map<string, string>();

function read<T>(key: string, fallback: T): T {
  try {
    return (
      JSON.parse(unsaved.get(key) ?? localStorage.getItem(`sobremesa.${key}`) ?? "") ?? fallback
    );
  } catch {
    return fallback;
  }
}

function write(key: string, value: unknown): void {
  try {
    localStorage.setItem(`sobremesa.${key}`, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, JSON.stringify(value));
  }
}

export const preference: <T>(key: Preference, fallback: T) => T = read;
export const setPreference: (key: Preference, value: unknown) => void = write;
export const rememberedName = (): string => read("name", "");
export const rememberName = (name: string): void => write("name", name);

/** Each table's code with this browser's seat there, oldest first. */
export function seats(): [string, Seat][] {
  return Object.entries(read<Record<string, Seat>>("seats", {}));
}

export function seatAt(code: string): Seat | undefined {
  return seats().find(([each]) => each === code)?.[1];
}

export function rememberSeat(code: string, seat: Seat | null): void {
  const others = seats().filter(([each]) => each !== code);
  write("seats", Object.fromEntries(seat ? [...others.slice(-MAX_SEATS), [code, seat]] : others));
}

export function noteOnSeat(code: string, notes: Partial<Seat>): void {
  const seat = seatAt(code);
  if (seat) rememberSeat(code, { ...seat, ...notes });
}

/** Of everyone who plays at that table on this device. */
export function tokensAt(code: string): string[] {
  const seat = seatAt(code);
  return seat ? [seat.token, ...(seat.guests ?? [])] : [];
}

export function rememberTokens(code: string, tokens: string[], game?: string): void {
  const [token, ...guests] = new Set(tokens);
  const seat = seatAt(code);
  rememberSeat(code, token ? { ...seat, token, guests, game: game ?? seat?.game ?? "" } : null);
}
