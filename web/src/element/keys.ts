import type { Store } from "../store/store.ts";

const presenterSteps: Record<string, 1 | -1> = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };

/** Undo and redo, and a presenter's steps. Fields and dialogs keep their own keys. */
export function handleShortcut(store: Store, event: KeyboardEvent): void {
  const inside = (selector: string) =>
    event.composedPath().some((node) => node instanceof Element && node.matches(selector));
  if (event.defaultPrevented || event.altKey) return;
  if (inside("dialog, textarea, input:not([type=range], [type=checkbox], [type=radio])")) return;

  if (event.ctrlKey || event.metaKey) {
    const key = event.key.toLowerCase();
    if (key !== "z" && key !== "y") return;
    if (key === "z" && !event.shiftKey) store.undo();
    else store.redo();
  } else {
    const direction = presenterSteps[event.key];
    const stepper = [...store.followers].find((follower) => follower.advance);
    if (!store.demo.present || !direction || !stepper) return;
    if (event.key.startsWith("Arrow") && inside("input")) return;
    stepper.advance?.(direction);
  }
  event.preventDefault();
  event.stopPropagation();
}
