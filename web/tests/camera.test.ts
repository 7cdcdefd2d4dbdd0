import { expect, test } from "vitest";
import {
  type Box,
  cameraFor,
  FINGER_PX,
  hiddenPlaces,
  inSight,
  LEAST_PLACE_PX,
  showing,
} from "../src/app/ui/camera";

const PHONE = { width: 320, height: 260 };
const BOARD = { x: -30, y: -210, width: 540, height: 420 };
const cell = (x: number, y: number): Box => ({
  x: 60 * x - 30,
  y: 84 * y - 42,
  width: 60,
  height: 84,
});

const GOALS = { x: 450, y: -210, width: 60, height: 420 };

const holds = (sight: Box, box: Box) =>
  box.x >= sight.x &&
  box.y >= sight.y &&
  box.x + box.width <= sight.x + sight.width &&
  box.y + box.height <= sight.y + sight.height;

test.each([PHONE, { width: 430, height: 250 }, { width: 1200, height: 1000 }])(
  "with nothing to tap, the board fills a frame of $width by $height",
  (frame) => {
    const sight = inSight(cameraFor(BOARD, [], GOALS, frame), frame);
    expect(holds(sight, BOARD)).toBe(true);
    expect(Math.max(BOARD.width / sight.width, BOARD.height / sight.height)).toBeGreaterThan(0.95);
  },
);

test("places grow to a finger's width where the goals stay in sight", () => {
  const frame = { width: 320, height: 340 };
  const camera = cameraFor(BOARD, [cell(6, 0), cell(7, 1)], GOALS, frame);
  expect(60 * camera.scale).toBeCloseTo(FINGER_PX);
  expect(holds(inSight(camera, frame), GOALS)).toBe(true);
});

test("places stay smaller, rather than push the goals or each other out of sight", () => {
  const places = [cell(-1, 0), cell(7, 1)];
  const sight = inSight(cameraFor(BOARD, places, GOALS, PHONE), PHONE);
  expect([GOALS, ...places].every((box) => holds(sight, box))).toBe(true);
});

test("a low frame, as under a banner, keeps all of the goals", () => {
  const frame = { width: 320, height: 170 };
  expect(holds(inSight(cameraFor(BOARD, [cell(7, 0)], GOALS, frame), frame), GOALS)).toBe(true);
});

test("in a huge maze an arrow points to each hidden place, and following it shows the place", () => {
  const places = [cell(-9, 0), cell(7, 1)];
  const camera = cameraFor(BOARD, places, GOALS, PHONE);
  expect(60 * camera.scale).toBeCloseTo(LEAST_PLACE_PX);
  expect(holds(inSight(camera, PHONE), GOALS)).toBe(true);
  expect(hiddenPlaces(places, inSight(camera, PHONE))).toEqual([["left", cell(-9, 0)]]);
  expect(holds(inSight(showing(camera, cell(-9, 0), PHONE), PHONE), cell(-9, 0))).toBe(true);
});

test("a place that is in sight moves nothing", () => {
  const camera = cameraFor(BOARD, [cell(3, 0), cell(4, 0)], GOALS, PHONE);
  expect(showing(camera, cell(4, 0), PHONE)).toEqual(camera);
});
