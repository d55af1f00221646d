import { html, nothing, type TemplateResult } from "lit";
import { setAsTyped, transpose } from "../../demo/edit-model.ts";
import { type GridName, parameterValue } from "../../demo/parameter.ts";
import { cellLabel, extentOf } from "../../draw/diagram-data.ts";
import { formatNumber } from "../../formula/format.ts";
import type { HmmError } from "../../library/errors.ts";
import type { Review, RowFault } from "../../library/model-tools.ts";
import { probabilityValue } from "../../library/probability.ts";
import type { Model } from "../../library/types.ts";
import { modelText as text } from "../../text/model.ts";
import type { Editor } from "./editor.ts";

const mostListed = 3;

/** The page's error, when it is about a value in this table. */
export function cellError(error: HmmError | undefined, grid: GridName): HmmError | undefined {
  if (error?.code === "invalid-parameter") return grid === "emissions" ? error : undefined;
  const table = error?.table === "end" ? "transitions" : error?.table;
  return error?.code === "invalid-probability" && table === grid ? error : undefined;
}

/** The rows of one table whose sums are not 1, with the ways to put them right. */
export function faultNotice(
  model: Model,
  grid: GridName,
  { faults, columnsSumToOne }: Review,
  editor: Editor,
  /** Takes the focus, since the buttons go away with the fault. */
  onFixed: () => void,
): TemplateResult | typeof nothing {
  const own = faults
    .filter((fault) => fault.grid === grid)
    .toSorted((a, b) => Number(a.rounded) - Number(b.rounded));
  if (own.length === 0 || model.asTyped) return nothing;

  const refused = !own[0].rounded;
  const turned = refused && grid !== "start" && columnsSumToOne[grid];
  const typed = editor.lastTyped;
  const cell =
    typed?.grid === grid && own.some(({ row }) => row === typed.row)
      ? parameterValue(model, typed)
      : undefined;
  const canKeep = typed && cell !== undefined && extentOf(cell) === probabilityValue(cell);

  const sentence = ({ row, sum, rounded }: RowFault) =>
    html`<p>${text.rowSum(grid === "start" ? undefined : model.states[row], formatNumber(sum, 10), rounded)}</p>`;
  const button = (label: string, fix: () => unknown) =>
    html`<button type="button" @click=${() => {
      fix();
      onFixed();
    }}>${label}</button>`;
  return html`<div class="fault small ${refused ? "error" : "notice"}">
    ${own.slice(0, mostListed).map(sentence)}
    ${own.length > mostListed ? html`<p>${text.moreRows(own.length - mostListed)}</p>` : nothing}
    ${turned ? html`<p>${text.columnsSum}</p>` : nothing}
    <div class="row">
      ${turned ? button(text.transpose, () => editor.apply((demo) => transpose(demo, grid))) : nothing}
      ${canKeep && !turned ? button(text.fitAround(cellLabel(cell)), () => editor.request(["fitAround", typed])) : nothing}
      ${button(text.scale, () => editor.request(["scaleRows", grid]))}
      ${button(text.useAsTyped, () => editor.apply((demo) => setAsTyped(demo, true)))}
    </div>
  </div>`;
}
