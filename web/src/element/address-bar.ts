import type { Demo } from "../demo/demo.ts";
import {
  fromLink,
  hasLink,
  hostQuery,
  oversizePart,
  quickCharacters,
  toLink,
  toPartialLink,
} from "../demo/link.ts";
import type { Store } from "../store/store.ts";

/** Safari throws after 100 changes of address in 10 seconds. */
const pauseMilliseconds = 250;

/** Opens the page's link, then keeps the address in step with the demo. Returns the function that stops it. */
export function followAddressBar(store: Store): () => void {
  const unlinked = { demo: store.demo, problems: store.problems };
  /** Demos too large for their address, by history entry, so that Back still finds them. */
  const oversize = new Map<unknown, Demo>();
  /** The demo that the address describes, and the last one seen. */
  let written = store.demo;
  let latest = store.demo;
  let opening = false;
  let pause: number | undefined;

  function open(): void {
    const kept = oversize.get(history.state);
    const { hash, search } = location;
    opening = true;
    store.open(
      kept ? { demo: kept, problems: [] } : hasLink(hash, search) ? fromLink(hash, search) : unlinked,
    );
    opening = false;
    written = latest = store.demo;
  }

  function write(method: "pushState" | "replaceState"): void {
    const omitted = oversizePart(latest, quickCharacters);
    // A file with large data inside finds them again on reloading only if its address names nothing.
    const isInFile = latest.data === unlinked.demo.data && latest.data.kind === "given";
    const link = omitted ? (isInFile ? "" : toPartialLink(latest, omitted)) : toLink(latest);
    const reused = method === "replaceState" && oversize.has(history.state);
    const entry = omitted ? (reused ? history.state : Math.random()) : null;
    const address = new URL(location.href);
    address.search = hostQuery(location.search);
    address.hash = link;
    if (reused) oversize.delete(history.state);
    if (omitted) oversize.set(entry, latest);
    try {
      history[method](entry, "", address);
      written = latest;
    } catch {
      // Some sandboxes refuse, and have no address to see. After Safari's limit, the next change tries again.
    }
  }

  function writeAndPause(): void {
    pause = undefined;
    if (written === latest) return;
    write("replaceState");
    if (written === latest) pause = window.setTimeout(writeAndPause, pauseMilliseconds);
  }

  function follow(): void {
    const { demo } = store;
    if (opening || demo === latest) return;
    // In a frame, a new entry would take over the host's Back button.
    const isNewPlace =
      window.parent === window && (demo.view !== latest.view || demo.preset !== latest.preset);
    if (isNewPlace && written !== latest) write("replaceState");
    latest = demo;
    if (isNewPlace) write("pushState");
    else if (pause === undefined) writeAndPause();
  }

  open();
  // Fired by Back and Forward, and when the fragment is edited.
  addEventListener("popstate", open);
  const unsubscribe = store.subscribe(follow);
  return () => {
    removeEventListener("popstate", open);
    clearTimeout(pause);
    unsubscribe();
  };
}
