/** Where the parts of any board are drawn. Angles run clockwise from the top, in degrees. */

import { wrappedAt } from "../../app/lists";
import type { Point } from "../../app/ui/useMotion";
import { type Board, isCreature } from "./view";

/** Neighbouring entries of the forest that show the same thing. */
export interface Patch {
  name: string;
  /** The entry that it begins with, and how many it has. */
  first: number;
  length: number;
  /** The angle of its middle, at rotation 0. */
  angle: number;
  /** How large its contents may be drawn, where 1 suits the default board. */
  scale: number;
  /** Whether it stands further in. Creatures with no gap between them take two rows. */
  isInBackRow: boolean;
}

export type Layout = ReturnType<typeof layoutOf>;

export const RING = 187;
const LARGEST_SPACE = 27;
const HOME_SIZE = 33;
// Seen from the middle, the room that a picture has on the default board
const USUAL_ROOM = 36;

export function pointAt(angle: number, radius: number): Point {
  const radians = (angle * Math.PI) / 180;
  return { x: radius * Math.sin(radians), y: -radius * Math.cos(radians) };
}

function patchesOf(forest: string[], angleOf: (entry: number) => number): Patch[] {
  const starts = forest.flatMap((name, entry) =>
    name === wrappedAt(forest, entry - 1) ? [] : [entry],
  );
  const runs = starts.map((first, index) => {
    const next = starts[index + 1] ?? (starts[0] ?? 0) + forest.length;
    return { name: forest[first] ?? "-", first, length: next - first };
  });
  return runs.flatMap((run, index) => {
    const beside = [wrappedAt(runs, index - 1), wrappedAt(runs, index + 1)];
    const gap = Math.min(1, ...beside.map((other) => (other?.name === "-" ? other.length : 0)));
    const room = ((run.length + gap) * 360) / forest.length;
    const isCrowded = isCreature(run.name) && gap === 0 && run.length === 1;
    const hasCompany = isCrowded && beside.some((other) => isCreature(other?.name ?? "-"));
    const scale = Math.max(
      0.4,
      Math.min(isCrowded ? 0.85 : 1.1, ((isCrowded ? 1.6 : 1) * room) / USUAL_ROOM),
    );
    const angle = angleOf(run.first + (run.length - 1) / 2);
    return run.name === "-"
      ? []
      : [{ ...run, scale, angle, isInBackRow: hasCompany && index % 2 === 1 }];
  });
}

export function layoutOf(board: Board, homeSpaces: number[]) {
  const step = 360 / board.forest.length;
  // With the first home in a corner, a usual board's homes take no room of their own.
  const angleOf = (space: number) => 45 + step * (space - (board.homes[0] ?? 0));
  const spaceRadius = Math.min(LARGEST_SPACE, (0.93 * Math.PI * RING) / board.forest.length);
  const patches = patchesOf(board.forest, angleOf);
  const homes = homeSpaces.map((space, seat) => {
    const before = homeSpaces.slice(0, seat).filter((other) => Math.abs(other - space) * step < 16);
    return pointAt(angleOf(space) + 16 * before.length, RING + spaceRadius + HOME_SIZE - 2);
  });
  const reach = RING + spaceRadius + 7;
  const [xs, ys] = [homes.map(({ x }) => x), homes.map(({ y }) => y)];
  const least = (values: number[]) => Math.min(-reach, ...values.map((it) => it - HOME_SIZE - 4));
  const most = (values: number[]) => Math.max(reach, ...values.map((it) => it + HOME_SIZE));
  return {
    step,
    angleOf,
    spaceRadius,
    forestRadius: RING - spaceRadius - 5,
    patches,
    homes,
    spaceAt: (space: number) => pointAt(angleOf(space), RING),
    /** The largest patch of that name, which holds a clearing's crystals. */
    patchOf: (name: string) =>
      patches.filter((patch) => patch.name === name).sort((a, b) => b.length - a.length)[0],
    viewBox: `${least(xs)} ${least(ys)} ${most(xs) - least(xs)} ${most(ys) - least(ys)}`,
  };
}
