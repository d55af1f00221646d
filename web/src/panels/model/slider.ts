import { nice } from "d3-array";
import { css, html } from "lit";
import { live } from "lit/directives/live.js";
import {
  type FamilyColumn,
  familyColumn,
  gridOf,
  type Parameter,
  sameParameter,
} from "../../demo/parameter.ts";
import { probabilityValue } from "../../library/probability.ts";
import type { Probability, Table } from "../../library/types.ts";
import { modelText as text } from "../../text/model.ts";
import { define, Panel } from "../panel.ts";
import { sharedStyles } from "../styles.ts";
import type { Editor } from "./editor.ts";

interface Range {
  min: number;
  max: number;
  step: number;
}

const probabilityRange: Range = { min: 0, max: 1, step: 0.01 };
/** How far a finger moves sideways, in pixels, before it counts as a drag rather than a scroll. */
const dragDistance = 8;

/** Round bounds with room on both sides of every state's value. */
function familyRange(rows: Table, kind: FamilyColumn): Range {
  const column = (index: number) => rows.map((row) => probabilityValue(row[index]));
  const spread = kind === "rates" ? 0 : 3 * Math.max(...column(1).map(Math.abs));
  const [low, high] = [Math.min(...column(0)), Math.max(...column(0))];
  const bounds = {
    rates: [0, Math.max(2 * high, 1)],
    means: [low - (spread || 1), high + (spread || 1)],
    sds: [0, spread || 1],
  };
  const [min, max] = nice(bounds[kind][0], bounds[kind][1], 10);
  const step = Number(`1e${Math.floor(Math.log10((max - min) / 50))}`);
  return { min: kind === "sds" ? step : min, max, step };
}

/** A slider for one parameter. It rebalances the rest of a row of probabilities. */
class ParameterSlider extends Panel {
  static override properties = { editor: { attribute: false }, parameter: { attribute: false } };
  static override styles = [
    sharedStyles,
    css`input { display: block; width: 100%; accent-color: currentColor; }`,
  ];

  declare editor: Editor;
  declare parameter: Parameter;

  /** What stays fixed under the thumb: the row as it was found, and the scale. */
  private grip: { parameter: Parameter; cells: readonly Probability[]; range: Range } | undefined;
  /** The thumb's value while the model has yet to follow it. */
  private wanted: number | undefined;
  /** A finger that may yet turn out to be scrolling. */
  private undecided: { x: number; y: number } | undefined;
  private scrolling = false;

  override render() {
    const { model } = this.store.demo;
    const { grid, row, column } = this.parameter;
    const rows = gridOf(model, grid);
    const cell = rows[row]?.[column];
    if (cell === undefined) return undefined;
    if (!sameParameter(this.grip?.parameter, this.parameter)) this.grip = this.wanted = undefined;
    if (!this.editor.busy && !this.undecided) this.wanted = undefined;
    const { min, max, step } = this.grip?.range ?? this.range(rows);
    return html`<input type="range" min=${min} max=${max} step=${step}
      .value=${live(String(this.wanted ?? probabilityValue(cell)))}
      aria-label=${text.slider(text.parameter(model, this.parameter))} aria-valuetext=${cell}
      @input=${this.moved} @blur=${this.letGo} @keydown=${this.keyPressed} @pointerdown=${this.pressed}
      @pointermove=${this.dragged} @pointerup=${this.released} @pointercancel=${this.scrolled}
      @touchend=${this.lifted} @touchcancel=${this.lifted}>`;
  }

  private range(rows: Table): Range {
    const kind = familyColumn(this.store.demo.model, this.parameter);
    return kind ? familyRange(rows, kind) : probabilityRange;
  }

  private moved(event: Event): void {
    if (this.scrolling) {
      this.requestUpdate();
      return;
    }
    this.wanted = (event.target as HTMLInputElement).valueAsNumber;
    if (!this.undecided) this.send();
  }

  private send(): void {
    const { parameter, wanted } = this;
    this.undecided = undefined;
    if (wanted === undefined) return;
    const rows = gridOf(this.store.demo.model, parameter.grid);
    this.grip ??= { parameter, cells: rows[parameter.row], range: this.range(rows) };
    this.editor.slide(parameter, wanted, this.grip.cells);
  }

  private letGo(): void {
    this.grip = undefined;
    this.requestUpdate();
  }

  /** Undo and redo change the row behind the slider's back. */
  private keyPressed(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey) this.letGo();
  }

  private pressed({ pointerType, clientX: x, clientY: y }: PointerEvent): void {
    this.grip = undefined;
    this.scrolling = false;
    this.undecided = pointerType === "mouse" ? undefined : { x, y };
  }

  private dragged({ clientX, clientY }: PointerEvent): void {
    if (!this.undecided) return;
    const sideways = Math.abs(clientX - this.undecided.x);
    if (sideways > Math.max(dragDistance, Math.abs(clientY - this.undecided.y))) this.send();
  }

  private released({ clientY }: PointerEvent): void {
    if (!this.undecided) return;
    if (Math.abs(clientY - this.undecided.y) < dragDistance) this.send();
    else this.scrolled();
  }

  /** Browsers move the thumb under a finger before they know that it is scrolling; this puts it back. */
  private scrolled(): void {
    this.scrolling = true;
    this.undecided = this.wanted = undefined;
    this.requestUpdate();
  }

  private lifted(): void {
    this.scrolling = false;
  }
}

define("hmm-parameter-slider", ParameterSlider);
