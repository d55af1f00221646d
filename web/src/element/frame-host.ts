import type { Store } from "../store/store.ts";

/** In a frame: asks the host for the height that `element` needs, and pauses when its slide is left. */
export function talkToFrameHost(store: Store, element: HTMLElement): () => void {
  if (window.parent === window) return () => {};

  function askForHeight(): void {
    const height = Math.ceil(element.getBoundingClientRect().height);
    // A frame that starts hidden has no layout yet, and one that is loading would collapse for a moment.
    if (!element.clientWidth || !(store.outcome || store.error)) return;
    // Canvas and the Embed dialog's script read the first, H5P's resizer the second. A height is no secret.
    window.parent.postMessage({ subject: "lti.frameResize", height }, "*");
    window.parent.postMessage({ context: "h5p", action: "resize", scrollHeight: height }, "*");
  }

  function listen({ source, data }: MessageEvent): void {
    if (source !== window.parent) return;
    if (data === "slide:stop") store.set({ playing: false });
    // H5P's resizer says this when it loads after its frames.
    else if (data?.context === "h5p" && data.action === "ready") askForHeight();
  }

  const observer = new ResizeObserver(askForHeight);
  observer.observe(element);
  addEventListener("message", listen);
  return () => {
    observer.disconnect();
    removeEventListener("message", listen);
  };
}
