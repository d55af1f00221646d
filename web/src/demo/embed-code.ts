import { toAttributes } from "./attributes.ts";
import type { Demo } from "./demo.ts";

/** Also escapes line breaks and all but ASCII, which a host page in another encoding, or its Markdown, would alter. */
function escapeAttribute(text: string): string {
  const named: Record<string, string> = { "&": "&amp;", '"': "&quot;", "<": "&lt;", ">": "&gt;" };
  // HTML reads numeric references from 128 to 159 as Windows-1252, so those stay as they are.
  return text.replace(
    /[&"<>]|[^ -~\x80-\x9f]/gu,
    (character) => named[character] ?? `&#${character.codePointAt(0)};`,
  );
}

function tag(name: string, attributes: Record<string, string>): string {
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${escapeAttribute(value)}"`);
  return `<${name}${written.join("")}></${name}>`;
}

/** `page` is the address of the full page, which the element's own links then point to. */
export function elementCode(demo: Demo, page?: string): string {
  return tag("hmm-trellis", { ...toAttributes(demo), ...(page && { page }) });
}

export function scriptCode(src: string): string {
  return tag("script", { src });
}

export function iframeCode(src: string, title: string, height: number): string {
  const size = { width: "100%", height: String(height) };
  return tag("iframe", { src, title, ...size, style: "border:0", loading: "lazy", allow: "clipboard-write" });
}

/** For hosts that run scripts but do not resize frames themselves. One serves every frame on the page. */
export const resizerCode = `<script>addEventListener("message", ({ data, source }) => {
  if (data?.subject === "lti.frameResize")
    for (const frame of document.querySelectorAll("iframe"))
      if (frame.contentWindow === source) frame.height = data.height;
});</script>`;
