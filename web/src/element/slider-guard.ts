/** How far a finger moves sideways, in pixels, before it counts as a drag rather than a scroll. */
const dragDistance = 8;

/**
 * Browsers move a slider under a finger before they know that it is scrolling.
 * This holds back every slider inside `host` until the finger has moved sideways or tapped.
 */
export function guardSliders(host: HTMLElement): void {
  let held: { slider: HTMLInputElement; down: PointerEvent; value: string; wanted?: string } | undefined;
  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    listener: (event: HTMLElementEventMap[Name]) => void,
  ) => host.addEventListener(name, listener, { capture: true, passive: true });

  on("pointerdown", (down) => {
    const slider = down.composedPath()[0] as HTMLInputElement;
    held =
      down.pointerType !== "mouse" && slider.type === "range"
        ? { slider, down, value: slider.value }
        : undefined;
  });
  on("input", (event) => {
    if (event.composedPath()[0] !== held?.slider) return;
    event.stopPropagation();
    held.wanted = held.slider.value;
    held.slider.value = held.value;
  });
  const decide = ({ type, clientX, clientY }: PointerEvent) => {
    if (!held) return;
    const { slider, down, wanted } = held;
    const [across, along] = [clientX - down.clientX, clientY - down.clientY].map(Math.abs);
    if (type === "pointerup" ? along > dragDistance : across < Math.max(dragDistance, along)) return;
    held = undefined;
    if (wanted === undefined) return;
    slider.value = wanted;
    slider.dispatchEvent(new Event("input"));
  };
  on("pointermove", decide);
  on("pointerup", decide);
  for (const name of ["touchend", "touchcancel", "keydown"] as const) on(name, () => (held = undefined));
}
