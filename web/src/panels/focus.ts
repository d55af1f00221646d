const buttonsIn = (root: ShadowRoot | null) => [
  ...(root?.querySelectorAll<HTMLElement>('button, [tabindex="0"]') ?? []),
];

/** Runs `redraw`. If that removes the button that has the focus, the one that takes its place gets it. */
export function keepingFocus(root: ShadowRoot | null, redraw: () => void): void {
  const focused = root?.activeElement as HTMLElement | null;
  const place = focused ? buttonsIn(root).indexOf(focused) : -1;
  redraw();
  if (place < 0 || focused?.isConnected) return;
  const buttons = buttonsIn(root);
  (buttons[place] ?? buttons.at(-1))?.focus({ preventScroll: true });
}
