import { css, html } from "lit";
import type { Demo } from "../demo/demo.ts";
import { drawScene, frameOf } from "../draw/canvas.ts";
import { targetAt } from "../draw/hit.ts";
import type { Painter, Point, Scene } from "../draw/marks.ts";
import { sceneSvg } from "../draw/svg.ts";
import type { Exportable } from "../store/store.ts";
import { define, Panel } from "./panel.ts";
import { sharedStyles } from "./styles.ts";

const ordinaryTypeSize = 14;
const pngScale = 3;
/** A pointer that has gone this far sideways, in CSS pixels, is dragging rather than picking or scrolling. */
const dragDistance = 12;

/** `point` is in the painter's coordinates, and undefined once the pointer has left. */
export type PointerHandler<Target> = (target: Target | undefined, point: Point | undefined) => void;

/**
 * What a picture of the engine's answers takes from the demo. A new model, data or zoom reach it with the next
 * answer, and painting the old answer again meanwhile would only delay that.
 */
export function settingsOf({ model: _model, data: _data, zoom: _zoom, ...settings }: Demo): unknown[] {
  return Object.entries(settings).flat();
}

/**
 * Shows a painter's marks on a canvas as wide as itself, sharp at any pixel ratio.
 * The canvas is an image to assistive technology: the panel around it supplies keyboard access.
 */
export class Picture<Target = unknown> extends Panel {
  static override properties = {
    paint: { attribute: false },
    /** What the picture shows, in words. */
    label: {},
    /** Its title in the Export menu. A picture without one is not offered. */
    name: {},
  };
  static override styles = [
    sharedStyles,
    css`
      :host { position: relative; user-select: none; }
      canvas { position: absolute; inset: 0; width: 100%; height: 100%; forced-color-adjust: none; }
    `,
  ];

  declare paint: Painter<Target> | undefined;
  declare label: string;
  declare name: string | undefined;
  /** A click or a tap. */
  onPick: PointerHandler<Target> | undefined;
  /** The pointer moved over the picture, or left it. */
  onPoint: PointerHandler<Target> | undefined;
  /** The picture was dragged to the left by some whole strides. */
  onDrag: ((strides: number) => void) | undefined;
  /** In the painter's pixels. */
  stride = 1;
  /** The painter's width changed. */
  onResize: ((width: number) => void) | undefined;

  private size: { width: number; zoom: number } | undefined;
  private scene: Scene<Target> | undefined;
  private grip: { x: number; dragged?: boolean } | undefined;
  private painted: unknown[] = [];
  private readonly observer = new ResizeObserver(() => requestAnimationFrame(() => this.remeasure()));
  private pixelRatio: MediaQueryList | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.observer.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.observer.disconnect();
    if (this.pixelRatio) this.pixelRatio.onchange = null;
    this.size = undefined;
  }

  /** CSS pixels per pixel of the painter's. */
  get zoom(): number {
    return this.size?.zoom ?? 1;
  }

  /** Where an event happened, in the painter's coordinates. */
  pointOf({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    const box = this.getBoundingClientRect();
    const scale = (this.size?.width ?? box.width) / box.width;
    return { x: (clientX - box.left) * scale, y: (clientY - box.top) * scale };
  }

  override exportable(): Exportable | undefined {
    const { name, size, scene } = this;
    if (!name || !size?.width || !scene) return undefined;
    const frame = frameOf(size.width, this.store.transient.theme);
    const png = () => {
      const canvas = document.createElement("canvas");
      drawScene(canvas, frame, scene, pngScale);
      return new Promise<Blob>((done, fail) =>
        canvas.toBlob((blob) => (blob ? done(blob) : fail(new Error(name)))),
      );
    };
    return { kind: "picture", title: name, svg: () => sceneSvg(frame, scene, name), png };
  }

  override render() {
    return html`<canvas role="img" aria-label=${this.label}
      @click=${(event: MouseEvent) => this.grip?.dragged || this.report(event, this.onPick)}
      @pointerdown=${({ isPrimary, clientX }: PointerEvent) => (this.grip = isPrimary ? { x: clientX } : undefined)}
      @pointermove=${this.moved}
      @pointerleave=${() => this.onPoint?.(undefined, undefined)}></canvas>`;
  }

  override updated(): void {
    if (!this.size) this.remeasure();
    const canvas = this.renderRoot.querySelector("canvas");
    const { theme } = this.store.transient;
    const inputs = [this.paint, this.size, theme];
    if (!canvas || !this.paint || !this.size?.width || inputs.every((input, k) => input === this.painted[k]))
      return;
    this.painted = inputs;
    const frame = frameOf(this.size.width, theme);
    this.scene = this.paint(frame);
    this.style.height = `${Math.round(this.scene.height * this.size.zoom)}px`;
    drawScene(canvas, frame, this.scene, this.size.zoom * devicePixelRatio);
  }

  private remeasure(): void {
    if (!this.isConnected) return;
    const zoom = Number.parseFloat(getComputedStyle(this).fontSize) / ordinaryTypeSize;
    const width = this.clientWidth / zoom;
    if (this.size?.width === width && this.size.zoom === zoom && this.pixelRatio?.matches) return;
    this.size = { width, zoom };
    if (this.pixelRatio) this.pixelRatio.onchange = null;
    this.pixelRatio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    this.pixelRatio.onchange = () => this.remeasure();
    if (width > 0) this.onResize?.(width);
    this.requestUpdate();
  }

  private moved(event: PointerEvent): void {
    if (event.buttons !== 1) this.grip = undefined;
    const { grip, onDrag } = this;
    if (!grip || !onDrag || (!grip.dragged && Math.abs(grip.x - event.clientX) < dragDistance)) {
      this.report(event, this.onPoint);
      return;
    }
    grip.dragged = true;
    (event.target as Element).setPointerCapture(event.pointerId);
    const stride = this.stride * this.zoom;
    const strides = Math.round((grip.x - event.clientX) / stride);
    grip.x -= strides * stride;
    if (strides) onDrag(strides);
  }

  private report(event: MouseEvent, handler: PointerHandler<Target> | undefined): void {
    const point = this.pointOf(event);
    const target = this.scene && targetAt(this.scene.marks, point);
    this.style.cursor = target !== undefined && this.onPick ? "pointer" : "";
    handler?.(target, point);
  }
}

define("hmm-picture", Picture);
