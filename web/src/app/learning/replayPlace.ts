/** Where a replay is. The address's fragment holds it, so that a reload or a link comes back there. */

import type { GameRecord } from "../net/schema";
import type { Viewpoint } from "./replayFrames";

export interface ReplayPlace {
  ply: number;
  seat: Viewpoint;
  isReviewing: boolean;
}

/**
 * Reads `#move-12`, `#move-12-as-2` or `#move-12-public`, each of which may end in `-review`.
 * `#review` is the review at the start, and anything else is the start.
 */
export function placeIn(hash: string, { moves, players }: GameRecord): ReplayPlace {
  const [, ply = 0, seat, isPublic] = /^#move-(\d+)(?:-as-(\d+)|(-public))?/.exec(hash) ?? [];
  return {
    ply: Math.min(Number(ply), moves.length),
    seat: isPublic || Number(seat) >= players ? null : seat ? Number(seat) : "all",
    isReviewing: hash.endsWith("review"),
  };
}

export function fragmentOf({ ply, seat, isReviewing }: ReplayPlace): string {
  const parts = [
    (ply > 0 || seat !== "all") && `move-${ply}`,
    seat !== "all" && (seat === null ? "public" : `as-${seat}`),
    isReviewing && "review",
  ].filter(Boolean);
  return parts.length > 0 ? `#${parts.join("-")}` : "";
}

export interface CoachPlace {
  seat: number;
  /** That of the remark on show. Without it, the first is. */
  ply?: number;
}

/** Reads `#coach-2`, or `#coach-2-at-12`. */
export function coachPlaceIn(hash: string): CoachPlace | undefined {
  const [, seat, ply] = /^#coach-(\d+)(?:-at-(\d+))?$/.exec(hash) ?? [];
  return seat ? { seat: Number(seat), ply: ply ? Number(ply) : undefined } : undefined;
}

export function coachFragmentOf({ seat, ply }: CoachPlace): string {
  return `#coach-${seat}${ply === undefined ? "" : `-at-${ply}`}`;
}
