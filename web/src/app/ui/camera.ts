/** Works out where to look on a board that is larger than its frame. */

export interface Size {
  width: number;
  height: number;
}

export interface Box extends Size {
  x: number;
  y: number;
}

/** The point of the board that is in the frame's middle, and the pixels to each of its units. */
export interface Camera {
  x: number;
  y: number;
  scale: number;
}

export const FINGER_PX = 44;
// A place may be this narrow, if that keeps more in sight. A tap on it is only a preview.
export const LEAST_PLACE_PX = 28;
export const LARGEST_SCALE = 3;
const MARGIN_PX = 4;

export function around(boxes: Box[]): Box {
  const [x, y] = [Math.min(...boxes.map((it) => it.x)), Math.min(...boxes.map((it) => it.y))];
  const right = Math.max(...boxes.map((it) => it.x + it.width));
  const bottom = Math.max(...boxes.map((it) => it.y + it.height));
  return { x, y, width: right - x, height: bottom - y };
}

export function fitting(box: Box, frame: Size): Camera {
  const across = (frame.width - 2 * MARGIN_PX) / box.width;
  const scale = Math.min(across, (frame.height - 2 * MARGIN_PX) / box.height, LARGEST_SCALE);
  return { ...middleOf(box), scale: Math.max(0.01, scale) };
}

export const middleOf = (box: Box) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });

export function inSight({ x, y, scale }: Camera, frame: Size): Box {
  const [width, height] = [frame.width / scale, frame.height / scale];
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** Moves the camera as little as it takes to show the box, or else to the box's middle. */
export function showing(camera: Camera, box: Box, frame: Size): Camera {
  const sight = inSight(camera, frame);
  const along = (at: number, start: number, length: number, room: number) => {
    const slack = Math.max(0, (room - length) / 2 - MARGIN_PX / camera.scale);
    return Math.min(start + length / 2 + slack, Math.max(start + length / 2 - slack, at));
  };
  const x = along(camera.x, box.x, box.width, sight.width);
  return { ...camera, x, y: along(camera.y, box.y, box.height, sight.height) };
}

/**
 * Frames the whole board, or moves in until the places to tap are a finger wide. It stops short of
 * losing a place or the landmark, unless the places would be too small to tap. Then it shows those
 * nearest the landmark. It never moves in so far that the landmark itself would not fit.
 */
export function cameraFor(board: Box, places: Box[], landmark: Box, frame: Size): Camera {
  const whole = fitting(around([board, ...places]), frame);
  const narrowest = Math.min(...places.map((it) => Math.min(it.width, it.height)));
  const wanted = around([landmark, ...places]);
  const roomy = Math.min(FINGER_PX / narrowest, fitting(wanted, frame).scale);
  const least = Math.min(LEAST_PLACE_PX / narrowest, fitting(landmark, frame).scale);
  const scale = Math.max(roomy, least);
  if (scale <= whole.scale) return whole;
  const { x, y } = middleOf(landmark);
  const distance = (place: Box) => Math.hypot(middleOf(place).x - x, middleOf(place).y - y);
  const nearest = [...places].sort((one, other) => distance(one) - distance(other)).slice(0, 1);
  return [wanted, landmark, ...nearest].reduce((camera, box) => showing(camera, box, frame), {
    ...whole,
    scale,
  });
}

export type Side = "left" | "right" | "above" | "below";

/** For each side past which places are hidden, the nearest of them. */
export function hiddenPlaces(places: Box[], sight: Box): [Side, Box][] {
  const beyond: Record<Side, (at: { x: number; y: number }) => number> = {
    left: ({ x }) => sight.x - x,
    right: ({ x }) => x - sight.x - sight.width,
    above: ({ y }) => sight.y - y,
    below: ({ y }) => y - sight.y - sight.height,
  };
  return (Object.keys(beyond) as Side[]).flatMap((side): [Side, Box][] => {
    const distance = (place: Box) => beyond[side](middleOf(place));
    const [nearest] = places
      .filter((it) => distance(it) > 0)
      .sort((a, b) => distance(a) - distance(b));
    return nearest ? [[side, nearest]] : [];
  });
}
