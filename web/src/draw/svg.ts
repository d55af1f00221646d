import { rasterCanvas } from "./canvas.ts";
import type { Box, Frame, Mark, Scene, Shape } from "./marks.ts";
import { fontFamily } from "./theme.ts";

type Attributes = Record<string, string | number | undefined>;

/** Built as DOM nodes, so that users' names can only ever be text. */
function node(name: string, attributes: Attributes, children: (Node | string)[] = []): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) {
    if (value === undefined) continue;
    element.setAttribute(key, String(typeof value === "number" ? Math.round(value * 100) / 100 : value));
  }
  element.append(...children);
  return element;
}

const place = ({ x, y, width, height }: Box): Attributes => ({ x, y, width, height });

function shapeNode(mark: Shape<unknown>): SVGElement {
  const style = {
    fill: mark.fill ?? "none",
    stroke: mark.stroke,
    "stroke-width": mark.lineWidth ?? (mark.kind === "text" && mark.stroke ? 4 : undefined),
    "stroke-dasharray": mark.dash?.join(" "),
    opacity: mark.opacity,
  };
  switch (mark.kind) {
    case "rect":
      return node("rect", { ...place(mark), rx: mark.radius, ...style });
    case "circle":
      return node("circle", { cx: mark.x, cy: mark.y, r: mark.radius, ...style });
    case "path":
      return node("path", { d: mark.d, ...style });
    case "text": {
      const type = { "font-size": mark.size, "font-weight": mark.bold ? 600 : undefined };
      const position = { x: mark.x, y: mark.y + mark.size * 0.35, "text-anchor": mark.align };
      return node("text", { ...position, ...type, ...style, "paint-order": "stroke" }, [mark.text]);
    }
  }
}

function markNodes(marks: readonly Mark<unknown>[]): SVGElement[] {
  return marks.flatMap((mark) => {
    if (mark.kind === "clip") {
      // A nested viewport clips without needing an id, which could clash once pasted into a page.
      const viewBox = `${mark.x} ${mark.y} ${mark.width} ${mark.height}`;
      return node("svg", { ...place(mark), viewBox }, markNodes(mark.marks));
    }
    if (mark.kind === "raster") {
      const stretch = { preserveAspectRatio: "none", "image-rendering": "pixelated" };
      return node("image", { ...place(mark), ...stretch, href: rasterCanvas(mark).toDataURL() });
    }
    return mark.fill || mark.stroke ? shapeNode(mark) : [];
  });
}

/** The scene as a self-contained SVG document. */
export function sceneSvg(frame: Frame, scene: Scene<unknown>, title: string): string {
  const size = { width: frame.width, height: scene.height };
  const root = node(
    "svg",
    {
      ...size,
      viewBox: `0 0 ${size.width} ${size.height}`,
      "font-family": fontFamily,
      "stroke-linejoin": "round",
    },
    [
      node("title", {}, [title]),
      node("rect", { ...size, fill: frame.theme.surface }),
      ...markNodes(scene.marks),
    ],
  );
  return new XMLSerializer().serializeToString(root);
}
