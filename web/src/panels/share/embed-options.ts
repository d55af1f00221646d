import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { type Demo, isShown, parts, viewNames } from "../../demo/demo.ts";
import { showing } from "../../demo/embed-layouts.ts";
import { findParameter, gridNames, gridOf, parameterId } from "../../demo/parameter.ts";
import { longestProse } from "../../demo/settings/codecs.ts";
import { modelText } from "../../text/model.ts";
import { pageText } from "../../text/page.ts";
import { embedText as text } from "../../text/share.ts";
import { dropDown } from "../controls.ts";
import { iconButton } from "../icons.ts";

type Change = (change: Partial<Demo>) => void;

/** From each table; a longer list is no way to choose. Any parameter can be named in the link. */
const mostSlidersOffered = 400;

function checkboxes<Name extends string>(
  legend: string,
  names: readonly Name[],
  titles: Record<Name, string>,
  isChecked: (name: Name) => boolean,
  choose: (checked: Name[]) => void,
): TemplateResult {
  const toggle = (toggled: Name) => choose(names.filter((name) => isChecked(name) !== (name === toggled)));
  return html`<fieldset><legend>${legend}</legend><div class="checks">${names.map(
    (name) =>
      html`<label><input type="checkbox" .checked=${live(isChecked(name))} @change=${() => toggle(name)}>${titles[name]}</label>`,
  )}</div></fieldset>`;
}

function sliderChoice({ model, sliders }: Demo, change: Change): TemplateResult {
  const offered = gridNames.flatMap((grid) => {
    const table = gridOf(model, grid);
    const columns = table[0]?.length ?? 0;
    return Array.from({ length: Math.min(table.length * columns, mostSlidersOffered) }, (_, cell) =>
      parameterId(model, { grid, row: Math.floor(cell / columns), column: cell % columns }),
    );
  });
  const title = (id: string) => {
    const parameter = findParameter(model, id);
    return parameter ? modelText.parameter(model, parameter) : id;
  };
  const options = offered.filter((id) => !sliders.includes(id)).map((id) => [id, title(id)] as const);
  const remove = (id: string) => () => change({ sliders: sliders.filter((other) => other !== id) });
  return html`<fieldset><legend>${text.sliders}</legend>
    ${sliders.map((id) => html`<div class="chosen"><span>${title(id)}</span>${iconButton("close", text.removeSlider(title(id)), remove(id), "quiet")}</div>`)}
    ${dropDown(text.addSlider, [["", text.addSlider], ...options], "", (id) => id && change({ sliders: [...sliders, id] }))}
  </fieldset>`;
}

/** The controls that decide what an embed shows. */
export function embedOptions(demo: Demo, change: Change): TemplateResult {
  const typed = (key: "heading" | "note") => (event: Event) =>
    change({ [key]: (event.target as HTMLInputElement).value });
  const titles = viewNames.map((name) => [name, pageText.viewTitles[name]] as const);
  const offer = (views: Demo["views"]) =>
    change(views.length ? { views, view: views.includes(demo.view) ? demo.view : views[0] } : {});
  const openOn = (view: Demo["view"]) =>
    change({ view, views: viewNames.filter((name) => name === view || demo.views.includes(name)) });
  return html`
    <label class="field">${text.ownHeading}<input type="text" maxlength=${longestProse} .value=${demo.heading} @input=${typed("heading")}></label>
    <label class="field">${text.note}<textarea rows="2" maxlength=${longestProse} .value=${demo.note} @input=${typed("note")}></textarea></label>
    <label class="field">${text.opensOn}${dropDown(text.opensOn, titles, demo.view, openOn)}</label>
    ${checkboxes(
      text.panels,
      parts,
      text.partTitles,
      (part) => isShown(demo, part),
      (shown) => change(showing(shown)),
    )}
    ${isShown(demo, "tabs") ? checkboxes(text.views, viewNames, pageText.viewTitles, (view) => demo.views.includes(view), offer) : nothing}
    ${sliderChoice(demo, change)}`;
}
