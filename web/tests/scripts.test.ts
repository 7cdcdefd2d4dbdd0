/** Each game's script, against games that the engines play afresh for every run. */

import { execFileSync } from "node:child_process";
import { isDeepStrictEqual } from "node:util";
import { describe, expect, test } from "vitest";
import type { View } from "../src/app/net/types";
import {
  after,
  type Frame,
  finalFrame,
  isFarBehind,
  nextFrame,
  type Script,
} from "../src/app/table/script";
import { SCRIPT as CAMPO } from "../src/games/campo/script";
import { SCRIPT as GUS } from "../src/games/gus/script";
import { SCRIPT as SABOTEUR } from "../src/games/saboteur/script";

interface Recorded {
  game: keyof typeof SCRIPTS;
  level: string;
  views: View[][];
}

const SCRIPTS = { saboteur: SABOTEUR, saboteur2: SABOTEUR, campo: CAMPO, gus: GUS };
// These take the rules to work out, or are never drawn. They come with the true view, afterwards.
const ENGINE_ONLY = ["legal_moves", "to_move", "turn", "phase", "winners", "is_over"];
const IN_A_MINE = ["live", "deck_size", "hand_sizes", "roles", "played", "discards"];
const ALSO_ENGINE_ONLY = {
  saboteur: [...IN_A_MINE, "scores", "offer", "passed_on"],
  saboteur2: [...IN_A_MINE, "thieves", "spare_role_count", "dropped_roles", "given_hands"],
  campo: ["active", "steps", "peeked", "eventful", "played", "quiet", "stalemate_at"],
  gus: ["rolled", "idle", "visits", "lucky", "taken", "scores"],
};
// The screens show these in an order of their own, and a healed recipe leaves a gap for a moment.
const UNORDERED = ["hand", "face_up", "mined", "looked", "effects", "crystals", "recipes"];

const printed = execFileSync(".venv/bin/python", ["-m", "tests.support.recorded_games"], {
  cwd: "..",
  maxBuffer: 2 ** 28,
});
const GAMES: Recorded[] = JSON.parse(String(printed));

/** Each view beside the next, with all their events. */
function steps(views: View[]): [View, View][] {
  let events: View["events"] = [];
  const whole = views.map((view) => {
    events = [...events, ...view.events];
    return { ...view, events };
  });
  return whole.slice(1).map((next, index) => [whole[index] as View, next]);
}

function sorted(value: unknown): unknown {
  if (!Array.isArray(value)) return value;
  return value.some(Array.isArray) ? value.map(sorted) : value.filter(Boolean).sort();
}

function framesBetween(shown: View, latest: View, script: Script<View>): Frame<View>[] {
  const frames = [nextFrame({ view: shown, ms: 0 }, latest, script)];
  for (const frame of frames) if (frame.event) frames.push(nextFrame(frame, latest, script));
  return frames;
}

describe.each(GAMES)("$game, played by $level bots", ({ game, views }) => {
  const script = SCRIPTS[game] as unknown as Script<View>;
  const skipped = ["events", ...ENGINE_ONLY, ...ALSO_ENGINE_ONLY[game]];
  const seats = views.map(steps);

  test("playing the events over one view gives the next", () => {
    for (const [view, next] of seats.flat()) {
      const news = next.events.slice(view.event_count);
      const played = news.reduce((shown, event) => after(shown, event, script), view);
      const keys = Object.keys(next).filter((key) => !skipped.includes(key));
      const picture = (of: View) =>
        Object.fromEntries(
          keys.map((key) => {
            const value = of[key as keyof View];
            return [key, UNORDERED.includes(key) ? sorted(value) : value];
          }),
        );
      const [got, wanted] = [picture(played), picture(next)];
      if (!isDeepStrictEqual(got, wanted)) expect(got, JSON.stringify(news)).toEqual(wanted);
    }
  });

  test("every seat hears the same sounds, at the same times, as a spectator", () => {
    const heard = seats.map((pairs) =>
      JSON.stringify(
        pairs.map((pair) => framesBetween(...pair, script).map(({ ms, sound }) => [ms, sound])),
      ),
    );
    expect(new Set(heard).size).toBe(1);
  });

  test("no move is offered until the screen has caught up", () => {
    for (const [view, next] of seats[0] ?? []) {
      const frames = framesBetween(view, next, script);
      expect(frames.pop()?.view).toBe(next);
      expect(frames.flatMap((frame) => frame.view.legal_moves)).toEqual([]);
    }
  });

  test("one move behind is played, and a whole game behind is skipped", () => {
    const pairs = seats[0] ?? [];
    expect(pairs.filter((pair) => isFarBehind(...pair, script))).toEqual([]);
    const [first, final] = [pairs[0]?.[0] as View, pairs[pairs.length - 1]?.[1] as View];
    expect(isFarBehind(first, final, script)).toBe(true);
    expect(finalFrame(first, final, script).view).toBe(final);
  });
});
