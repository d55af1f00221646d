import type { Store } from "../store/store.ts";

/** After this long the reader has moved on, and a scroll would come out of nowhere. */
const patienceMilliseconds = 1000;

function focused(root: DocumentOrShadowRoot = document): Element | null {
  const inner = root.activeElement?.shadowRoot;
  return (inner && focused(inner)) ?? root.activeElement;
}

/**
 * Scrolls as little as shows what a press led to: the formula of a number that was tapped, or the focus, which new
 * results may have pushed off the screen.
 */
export async function keepInSight(store: Store, event: MouseEvent): Promise<void> {
  const path = event.composedPath();
  const button = path.find((node) => node instanceof HTMLButtonElement);
  if (!event.isTrusted || !button || path.some((node) => node instanceof HTMLDialogElement)) return;
  const before = focused();
  await store.settled();
  if (performance.now() - event.timeStamp > patienceMilliseconds) return;
  const after = focused();
  const formula = [...store.followers].find(
    (panel) => panel instanceof Element && panel.matches("hmm-formula"),
  );
  const target =
    event.detail > 0 && button.matches(".number")
      ? formula
      : after === button || after !== before
        ? after
        : null;
  if (target instanceof Element && target !== document.body) target.scrollIntoView({ block: "nearest" });
}
