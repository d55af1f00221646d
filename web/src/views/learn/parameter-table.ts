import { css, html, nothing, type TemplateResult } from "lit";
import { familyColumn, gridNames, gridOf, type Parameter, sameParameter } from "../../demo/parameter.ts";
import { sameValue } from "../../demo/same-value.ts";
import type { Compared, Moment } from "../../engine/learning/moment.ts";
import { formatFixed, formatNumber } from "../../formula/format.ts";
import type { Model } from "../../library/types.ts";
import { iconButton } from "../../panels/icons.ts";
import { learnText as text } from "../../text/learn.ts";
import { modelText } from "../../text/model.ts";

const PAGE = 24;
const roles = { start: "start", transitions: "transition", emissions: "emission" };

export const parameterTableStyles = css`
  .parameters tbody th { font-weight: 400; max-width: 16em; overflow: hidden; text-overflow: ellipsis; }
  table.parameters :is(th, td) { padding: 0 0.4em; height: 25px; }
  table.parameters tr > :first-child { padding-inline: 0; }
  table.parameters thead th { white-space: normal; }
  .parameters { min-width: 100%; }
  .parameters button.number { margin-inline-end: -0.35em; }
`;

/** The page of parameters that holds `chosen`, with the nearest one on each neighbouring page. */
function pageAround(model: Model, chosen: Parameter) {
  const grids = gridNames.map((grid) => {
    const rows = gridOf(model, grid);
    return { grid, width: rows[0].length, size: rows.length * rows[0].length };
  });
  const at = (index: number, k = 0): Parameter | undefined => {
    if (index < 0 || k === grids.length) return undefined;
    const { grid, width, size } = grids[k];
    return index < size
      ? { grid, row: Math.floor(index / width), column: index % width }
      : at(index - size, k + 1);
  };
  const own = gridNames.indexOf(chosen.grid);
  const index = grids
    .slice(0, own)
    .reduce((sum, { size }) => sum + size, chosen.row * grids[own].width + chosen.column);
  const first = index - (index % PAGE);
  const listed = Array.from({ length: PAGE }, (_, k) => at(first + k) ?? []).flat();
  return { listed, earlier: at(first - 1), later: at(first + PAGE) };
}

/** Enough decimals to check against the books' tables, and the size of what would round to nothing. */
function figure(model: Model, parameter: Parameter): string {
  const value = gridOf(model, parameter.grid)[parameter.row]?.[parameter.column];
  if (typeof value !== "number") return modelText.noValue;
  if (familyColumn(model, parameter)) return formatNumber(value, 5);
  return value > 0 && value < 1e-5 ? formatNumber(value, 2) : formatFixed(value, 6);
}

/** Every parameter of the models that have the current one's states. The current one's open their updates. */
export function parameterTable(
  { parameter: chosen, criteria }: Moment,
  models: readonly Compared[],
  choose: (parameter: Parameter) => void,
): TemplateResult {
  const { model } = models[1];
  const columns = models.filter((other) => sameValue(other.model.states, model.states));
  const { listed, earlier, later } = pageAround(model, chosen);
  const cell = (parameter: Parameter, of: Compared) =>
    html`<td>${
      of.kind === "current"
        ? html`<button type="button" class="number" aria-pressed=${sameParameter(parameter, chosen)}
            @click=${() => choose(parameter)}>${figure(model, parameter)}</button>`
        : figure(of.model, parameter)
    }</td>`;
  const turn = (icon: "back" | "forward", label: string, to: Parameter | undefined) =>
    earlier || later ? iconButton(icon, label, to !== undefined && (() => choose(to)), "quiet") : nothing;
  return html`<div class="row"><h3>${text.parameters}</h3>
      ${turn("back", text.earlier, earlier)}${turn("forward", text.later, later)}
      <span class="push small muted">${columns.some(({ kind }) => kind === "counted") ? text.countedHelp : nothing} ${text.criteria(criteria.aic, criteria.bic)}</span></div>
    <div class="scroll"><table class="data parameters small" aria-label=${text.parameters}>
      <thead><tr><td></td>${columns.map(({ kind }) => html`<th scope="col">${text.modelNames[kind]}</th>`)}</tr></thead>
      <tbody>
        <tr><th scope="row">${text.logLikelihood}</th>${columns.map(({ logLikelihood }) => html`<td>${formatFixed(logLikelihood, 5)}</td>`)}</tr>
        ${listed.map(
          (
            parameter,
          ) => html`<tr><th scope="row"><span class=${roles[parameter.grid]}>${modelText.parameter(model, parameter)}</span></th>
            ${columns.map((of) => cell(parameter, of))}</tr>`,
        )}
      </tbody>
    </table></div>`;
}
