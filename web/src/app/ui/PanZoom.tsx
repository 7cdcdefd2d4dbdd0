import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import { IconButton } from "./Button";

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

interface Props {
  label: string;
  /** What must be in sight, until the player looks elsewhere. */
  fit: Box;
  children: ComponentChildren;
  onTap?(x: number, y: number): void;
}

const MARGIN_PX = 6;
const LARGEST_SCALE = 3;
const ZOOM_STEP = 1.4;
// A finger or a mouse that slips this far is still tapping.
const SLIP_PX = 6;

export function PanZoom({ label, fit, children, onTap }: Props) {
  const frame = useRef<SVGSVGElement>(null);
  const content = useRef<SVGGElement>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  const [following, setFollowing] = useState(true);
  const behaviour = useMemo(() => zoom<SVGSVGElement, unknown>().clickDistance(SLIP_PX), []);
  const fitted = useRef(zoomIdentity);

  useLayoutEffect(() => {
    const svg = frame.current;
    if (!svg) return;
    behaviour.on("zoom", ({ transform, sourceEvent }: D3ZoomEvent<SVGSVGElement, unknown>) => {
      const { x, y, k } = transform;
      const home = fitted.current;
      const hasLeft = k !== home.k || Math.hypot(x - home.x, y - home.y) > SLIP_PX;
      if (sourceEvent && hasLeft) setFollowing(false);
      const style = content.current?.style;
      style?.setProperty("transition", sourceEvent || !style.transform ? "none" : "");
      style?.setProperty("transform", `translate(${x}px, ${y}px) scale(${k})`);
    });
    select(svg).call(behaviour).on("dblclick.zoom", null);
    const measure = () => setSize({ width: svg.clientWidth, height: svg.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(svg.parentElement ?? svg);
    measure();
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    if (!frame.current || size.width <= 2 * MARGIN_PX || size.height <= 2 * MARGIN_PX) return;
    const across = (size.width - 2 * MARGIN_PX) / fit.width;
    const scale = Math.min(across, (size.height - 2 * MARGIN_PX) / fit.height, LARGEST_SCALE);
    // The board can't be dragged out of sight.
    const slack = { x: size.width / scale / 2, y: size.height / scale / 2 };
    behaviour.scaleExtent([0.7 * scale, LARGEST_SCALE]).translateExtent([
      [fit.x - slack.x, fit.y - slack.y],
      [fit.x + fit.width + slack.x, fit.y + fit.height + slack.y],
    ]);
    fitted.current = zoomIdentity
      .translate(size.width / 2, size.height / 2)
      .scale(scale)
      .translate(-fit.x - fit.width / 2, -fit.y - fit.height / 2);
    if (following) behaviour.transform(select(frame.current), fitted.current);
  }, [following, size.width, size.height, fit.x, fit.y, fit.width, fit.height]);

  function zoomBy(factor: number) {
    setFollowing(false);
    if (frame.current) behaviour.scaleBy(select(frame.current), factor);
  }

  function tap(event: MouseEvent) {
    if (!frame.current) return;
    const { left, top } = frame.current.getBoundingClientRect();
    onTap?.(...zoomTransform(frame.current).invert([event.clientX - left, event.clientY - top]));
  }

  return (
    <div class="pan-zoom">
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: each legal place is a button of its own */}
      <svg ref={frame} role="group" aria-label={label} onClick={tap}>
        <g ref={content} class="pan-zoom-content">
          {children}
        </g>
      </svg>
      <div class={`zoom-buttons ${following ? "following" : ""}`}>
        <IconButton icon="plus" label={t("zoom.in")} onClick={() => zoomBy(ZOOM_STEP)} />
        <IconButton icon="minus" label={t("zoom.out")} onClick={() => zoomBy(1 / ZOOM_STEP)} />
        <IconButton icon="fit" label={t("zoom.fit")} onClick={() => setFollowing(true)} />
      </div>
    </div>
  );
}
