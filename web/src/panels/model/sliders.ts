import { css, html, nothing } from "lit";
import { findParameter, parameterValue } from "../../demo/parameter.ts";
import { cellLabel } from "../../draw/diagram-data.ts";
import { modelText as text } from "../../text/model.ts";
import { define, Panel } from "../panel.ts";
import { sharedStyles } from "../styles.ts";
import { Editor } from "./editor.ts";
import { roleOf } from "./lights.ts";
import "./slider.ts";

/** The parameters that the `sliders` key names, for demos that hide the model panel. */
class Sliders extends Panel {
  static override styles = [
    sharedStyles,
    css`
      .card { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(15em, 100%), 1fr)); gap: 0.4em 1.6em; }
      .title { display: flex; justify-content: space-between; gap: 0.6em; overflow-wrap: anywhere; }
      .title b { white-space: nowrap; }
      .notice { grid-column: 1 / -1; }
    `,
  ];

  private readonly editor = new Editor(this);

  override render() {
    const { sliders } = this.store.demo;
    if (sliders.length === 0) return nothing;
    return html`<div class="card" role="group" aria-label=${text.sliders}>${sliders.map((id) => this.slider(id))}</div>`;
  }

  private slider(id: string) {
    const { model } = this.store.demo;
    const parameter = findParameter(model, id);
    if (!parameter) return html`<p class="notice" role="alert">${text.unknownSlider(id)}</p>`;
    return html`<div class=${roleOf[parameter.grid]}>
      <div class="title">${text.parameter(model, parameter)} <b>${cellLabel(parameterValue(model, parameter) ?? "")}</b></div>
      <hmm-parameter-slider .store=${this.store} .editor=${this.editor} .parameter=${parameter}></hmm-parameter-slider>
    </div>`;
  }
}

define("hmm-sliders", Sliders);
