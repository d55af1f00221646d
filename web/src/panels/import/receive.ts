import type { ReactiveController, ReactiveControllerHost } from "lit";
import type { Store } from "../../store/store.ts";

/** Takes files dropped anywhere on the element, and anything pasted outside a text box. */
export class Receiver implements ReactiveController {
  /** Whether a file is being held over the element. */
  hovering = false;
  private listening: AbortController | undefined;

  constructor(
    private readonly panel: ReactiveControllerHost & { store: Store },
    private readonly receive: (files: readonly Blob[]) => void,
  ) {
    panel.addController(this);
  }

  hostConnected(): void {
    const { host } = this.panel.store;
    this.listening = new AbortController();
    const { signal } = this.listening;
    const holdsFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files") ?? false;
    const dragged = (event: DragEvent) => {
      if (!holdsFiles(event)) return;
      event.preventDefault();
      this.hover(event.type === "dragover");
      if (event.type === "drop") this.receive([...(event.dataTransfer?.files ?? [])]);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const)
      host.addEventListener(type, dragged, { signal });
    // With nothing focused a paste goes to the body, which is ours only when the element is the whole page.
    const pasteTarget = "isPage" in host && host.isPage ? host.ownerDocument.body : host;
    pasteTarget.addEventListener("paste", (event) => this.pasted(event), { signal });
  }

  hostDisconnected(): void {
    this.listening?.abort();
  }

  private hover(hovering: boolean): void {
    if (hovering === this.hovering) return;
    this.hovering = hovering;
    this.panel.requestUpdate();
  }

  private pasted(event: ClipboardEvent): void {
    const [target] = event.composedPath();
    if (event.defaultPrevented || target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement)
      return;
    // Cells copied from a spreadsheet come with a picture of themselves, so text goes first.
    const text = event.clipboardData?.getData("text/plain");
    const files = text ? [new Blob([text])] : [...(event.clipboardData?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    this.receive(files);
  }
}
