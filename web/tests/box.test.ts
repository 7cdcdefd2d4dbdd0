import { expect, test } from "vitest";
import { boxFile } from "../src/app/box/boxFile";
import { withCount } from "../src/app/box/counts";

const PRINTED = { roles: { miner: 4, saboteur: 2 }, hand: 6 };

test("a count that is back as printed leaves the box", () => {
  const changed = withCount({}, PRINTED, ["hand", ""], 7);
  expect(changed).toEqual({ hand: 7 });
  expect(withCount(changed, PRINTED, ["hand", ""], 6)).toEqual({});
});

test("a printed count stays named beside a change that would move it", () => {
  const changed = withCount({ roles: { saboteur: 3 } }, PRINTED, ["roles", "miner"], 4);
  expect(changed).toEqual({ roles: { saboteur: 3, miner: 4 } });
});

test("a file has its numbers first, and fixes only the changes", () => {
  expect(boxFile({ roles: { saboteur: 3 } }, PRINTED, (key) => key)).toBe(
    "# hand\n# hand = 6\n\n# roles\n[roles]\n# miner = 4\nsaboteur = 3\n",
  );
});
