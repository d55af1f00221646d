import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
import type { Demo } from "../../demo/demo.ts";
import { clamp } from "../../draw/shapes.ts";
import type { Store } from "../../store/store.ts";

/** The overview zooms in no further than this many positions. */
const fewestPositions = 10;

export type Range = readonly [first: number, last: number];

/** `span` positions from `first`, moved and stretched as little as makes them fit the sequence. */
function fitted(first: number, span: number, length: number): Range {
  const count = clamp(Math.round(span), Math.min(fewestPositions, length), length);
  const from = clamp(Math.round(first), 0, length - count);
  return [from, from + count];
}

export function rangeOf({ zoom: [first = 1, last = Infinity] = [] }: Demo, length: number): Range {
  return fitted(first - 1, last - first + 1, length);
}

export function showRange(store: Store, from: number, span: number): void {
  const length = store.outcome?.totals.length ?? 0;
  const [first, last] = fitted(from, span, length);
  store.update({ zoom: last - first === length ? undefined : [first + 1, last] }, { navigate: true });
}

/** Leaves the plain wheel to the page, which must keep its scrolling, and dragging to the picture. */
function isZoomGesture(event: WheelEvent | TouchEvent | MouseEvent): boolean {
  if ("touches" in event) return event.touches.length > 1;
  return event.type === "wheel" && (event.ctrlKey || event.metaKey);
}

/** Pinch and Ctrl+scroll on an element, kept in step with the demo's `zoom`. */
export class Gestures {
  private active = false;
  private extent: Range = [0, 1];
  private readonly behaviour = zoom<HTMLElement, unknown>()
    .filter(isZoomGesture)
    .wheelDelta((event: WheelEvent) => clamp(-event.deltaY * (event.deltaMode ? 0.1 : 0.01), -0.5, 0.5))
    .on("start end", (event: D3ZoomEvent<HTMLElement, unknown>) => {
      this.active = event.type === "start";
    })
    .on("zoom", ({ transform }: D3ZoomEvent<HTMLElement, unknown>) => {
      const [left, right] = this.extent;
      const length = this.store.outcome?.totals.length ?? 0;
      showRange(
        this.store,
        ((transform.invertX(left) - left) / (right - left)) * length,
        length / transform.k,
      );
    });

  constructor(
    private readonly store: Store,
    private readonly element: HTMLElement,
  ) {
    select(element).call(this.behaviour).on("dblclick.zoom", null);
  }

  /** `left` and `right` bound the tracks, in CSS pixels. */
  follow([first, last]: Range, length: number, left: number, right: number): void {
    if (this.active) return;
    this.extent = [left, right];
    const area: [[number, number], [number, number]] = [
      [left, 0],
      [right, 1],
    ];
    const k = length / (last - first);
    this.behaviour
      .extent(area)
      .translateExtent(area)
      .scaleExtent([1, Math.max(1, length / fewestPositions)]);
    // Set directly, since `behaviour.transform` would report it back as a gesture.
    select(this.element).property(
      "__zoom",
      zoomIdentity.translate(left - k * (left + ((right - left) * first) / length), 0).scale(k),
    );
  }
}
