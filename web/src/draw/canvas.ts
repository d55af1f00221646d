import type { Frame, Mark, Raster, Scene, Shape } from "./marks.ts";
import { fontFamily, type Theme } from "./theme.ts";

const font = (size: number, bold = false): string => `${bold ? 600 : 400} ${size}px ${fontFamily}`;

function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  return canvas.getContext("2d") as CanvasRenderingContext2D;
}

let ruler: CanvasRenderingContext2D | undefined;

export function frameOf(width: number, theme: Theme): Frame {
  return {
    width,
    theme,
    measure(text, size, bold) {
      ruler ??= contextOf(document.createElement("canvas"));
      ruler.font = font(size, bold);
      return ruler.measureText(text).width;
    },
  };
}

export function rasterCanvas({ columns, pixels }: Raster): HTMLCanvasElement {
  const image = new ImageData(pixels, columns);
  const canvas = Object.assign(document.createElement("canvas"), {
    width: image.width,
    height: image.height,
  });
  contextOf(canvas).putImageData(image, 0, 0);
  return canvas;
}

function drawShape(context: CanvasRenderingContext2D, mark: Shape<unknown>): void {
  if (!mark.fill && !mark.stroke) return;
  context.globalAlpha = mark.opacity ?? 1;
  if (mark.fill) context.fillStyle = mark.fill;
  if (mark.stroke) {
    context.strokeStyle = mark.stroke;
    context.lineWidth = mark.lineWidth ?? (mark.kind === "text" ? 4 : 1);
    context.setLineDash(mark.dash ?? []);
  }
  if (mark.kind === "text") {
    context.font = font(mark.size, mark.bold);
    context.textAlign = mark.align === "middle" ? "center" : (mark.align ?? "start");
    if (mark.stroke) context.strokeText(mark.text, mark.x, mark.y + mark.size * 0.35);
    context.fillText(mark.text, mark.x, mark.y + mark.size * 0.35);
    return;
  }
  const outline = new Path2D(mark.kind === "path" ? mark.d : undefined);
  if (mark.kind === "circle") outline.arc(mark.x, mark.y, mark.radius, 0, 2 * Math.PI);
  if (mark.kind === "rect") outline.roundRect(mark.x, mark.y, mark.width, mark.height, mark.radius ?? 0);
  if (mark.fill) context.fill(outline);
  if (mark.stroke) context.stroke(outline);
}

function drawMarks(context: CanvasRenderingContext2D, marks: readonly Mark<unknown>[]): void {
  for (const mark of marks) {
    if (mark.kind === "clip") {
      context.save();
      context.beginPath();
      context.rect(mark.x, mark.y, mark.width, mark.height);
      context.clip();
      drawMarks(context, mark.marks);
      context.restore();
    } else if (mark.kind === "raster") {
      context.globalAlpha = 1;
      context.drawImage(rasterCanvas(mark), mark.x, mark.y, mark.width, mark.height);
    } else drawShape(context, mark);
  }
}

/** Sizes `canvas` to the scene, at `scale` device pixels per scene pixel, and draws it. */
export function drawScene(
  canvas: HTMLCanvasElement,
  frame: Frame,
  scene: Scene<unknown>,
  scale: number,
): void {
  const width = Math.round(frame.width * scale);
  const height = Math.round(scene.height * scale);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = contextOf(canvas);
  context.setTransform(scale, 0, 0, scale, 0, 0);
  context.imageSmoothingEnabled = false;
  context.lineJoin = "round";
  context.globalAlpha = 1;
  context.fillStyle = frame.theme.surface;
  context.fillRect(0, 0, frame.width + 1, scene.height + 1);
  drawMarks(context, scene.marks);
}
