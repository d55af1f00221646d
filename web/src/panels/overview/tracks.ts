import { isShown } from "../../demo/demo.ts";
import { signsOf } from "../../demo/state-signs.ts";
import {
  curve,
  heatRows,
  rule,
  stackedAreas,
  stateCurves,
  underflowMarks,
} from "../../draw/overview/curves.ts";
import { pathStrip, series, symbolRow, ticks } from "../../draw/overview/strips.ts";
import type { Strip, Track } from "../../draw/overview/track.ts";
import { MOST_CIRCLES } from "../../draw/trellis/layout.ts";
import { formatFixed, formatNumber } from "../../formula/format.ts";
import { presets } from "../../library/presets/index.ts";
import type { Envelope, Summary } from "../../library/types.ts";
import { showsTruth } from "../../store/navigation.ts";
import type { Outcome } from "../../store/results.ts";
import { courseOf } from "../../store/selection.ts";
import type { Store } from "../../store/store.ts";
import { overviewText as text } from "../../text/overview.ts";
import { observationText } from "../trellis/source.ts";

export type TrackName =
  "observations" | "filtered" | "posterior" | "logLikelihood" | "truth" | "viterbi" | "decoded";

/** ln of half the smallest positive double, below which a product rounds to 0. */
const underflowLog = -1075 * Math.LN2;
const stripHeight = 12;

/** The symbol whose occurrences are ticked: the preset's choice, or else the last. */
export function markedSymbol({ demo }: Store, { model }: Outcome): number {
  const chosen = model.symbols?.indexOf((demo.preset && presets[demo.preset].marked) ?? "") ?? -1;
  return chosen < 0 ? (model.symbols?.length ?? 0) - 1 : chosen;
}

/** With two states one curve says it all: the second's, unless the first is the one that the story is about. */
export function curveState({ demo }: Store, { model }: Outcome): number {
  return demo.preset === "umbrella" ? 0 : model.states.length - 1;
}

/** The names that a path's colours stand for: its states, or for states such as A+ and A- just their signs. */
export const pathColourNames = (states: readonly string[]) => [...new Set(signsOf(states) ?? states)];

function groupedStrip(strip: Strip, states: readonly string[], shares: Float32Array) {
  const groups = pathColourNames(states);
  const groupOf = signsOf(states)?.map((sign) => groups.indexOf(sign));
  if (!groupOf) return pathStrip(strip, states, shares);
  const grouped = new Float32Array(strip.bins * groups.length);
  for (const [k, share] of shares.entries())
    grouped[Math.floor(k / states.length) * groups.length + groupOf[k % states.length]] += share;
  return pathStrip(strip, groups, grouped);
}

const withMissing = (strip: Strip, { missing }: Summary) =>
  ticks(strip, missing, strip.frame.theme.line, true);

function observations(store: Store, outcome: Outcome, summary: Summary): Track {
  const { model } = outcome;
  const { values } = summary;
  if (!model.symbols) {
    const low = Math.min(...values.min.filter(Number.isFinite));
    const high = Math.max(...values.max.filter(Number.isFinite));
    return {
      name: text.observations(store.nouns),
      height: 52,
      ticks:
        high >= low
          ? [
              [0, formatNumber(low)],
              [1, formatNumber(high)],
            ]
          : [],
      draw: (strip) => [withMissing(strip, summary), ...series(strip, values, low, high)],
    };
  }
  const marked = model.symbols[markedSymbol(store, outcome)];
  const names = Array.from(values.min.subarray(0, 200), (value) => observationText(model, value) ?? "?");
  const spelled = (strip: Strip) =>
    names.length === strip.bins
      ? symbolRow(strip, names, store.demo.preset && presets[store.demo.preset].marked)
      : undefined;
  const name = (isSpelled: unknown) =>
    isSpelled ? text.observations(store.nouns) : text.marked(marked, store.nouns);
  return {
    name: name(names.length <= 30 && summary.edges.at(-1) === summary.edges[0] + names.length),
    nameIn: (strip) => name(spelled(strip)),
    height: 11,
    draw: (strip) =>
      spelled(strip) ?? [withMissing(strip, summary), ticks(strip, summary.marked, strip.frame.theme.ink)],
  };
}

function curves(store: Store, outcome: Outcome, shown: [name: string, envelope: Envelope][]): Track[] {
  const { states } = outcome.model;
  const n = states.length;
  const [main, dashed] = shown.map(([, envelope]) => envelope).reverse();
  if (!main) return [];
  if (n <= 2) {
    const state = curveState(store, outcome);
    const draw = (strip: Strip) => stateCurves(strip, n, state, main, dashed);
    return [
      {
        name: text.probabilityOf(states[state]),
        height: isShown(store.demo, "trellis") ? 66 : 170,
        ticks: [
          [0, "0"],
          [1, "1"],
        ],
        draw,
      },
    ];
  }
  const signs = signsOf(states);
  const colourful = n <= MOST_CIRCLES;
  const colourOf = (state: number) =>
    signs ? pathColourNames(states).indexOf(signs[state]) : colourful ? state : 0;
  return shown.map(([name, envelope]) => ({
    name,
    height: n > MOST_CIRCLES ? 80 : Math.max(44, 7 * n),
    draw: (strip) => (strip.exact && colourful ? stackedAreas : heatRows)(strip, n, envelope, colourOf),
  }));
}

function logLikelihood({ totals }: Outcome, { logPrefix, edges }: Summary): Track {
  const finite = logPrefix.filter(Number.isFinite);
  const high = Math.max(edges[0] === 0 ? 0 : -Infinity, ...finite);
  const low = Math.min(high - 1, ...finite);
  const level = (value: number) => (value - low) / (high - low);
  const crossing = edges.findIndex((edge) => edge > totals.underflowAt) - 1;
  return {
    name: text.logLikelihood,
    height: 44,
    ticks:
      finite.length > 0
        ? [
            [0, formatFixed(low, 0)],
            [1, formatFixed(high, 0)],
          ]
        : [],
    draw: (strip) => [
      rule(strip, 0, { stroke: strip.frame.theme.line }),
      curve(strip, (bin) => level(logPrefix[bin]), { stroke: strip.frame.theme.ink, lineWidth: 1.5 }),
      ...(totals.underflowAt >= 0 && crossing >= 0
        ? underflowMarks(
            strip,
            Math.max(0, level(underflowLog)),
            strip.edge(crossing),
            text.underflow(totals.underflowAt + 1),
          )
        : []),
    ],
  };
}

/** The positions that stepping has revealed of each kind of track. */
function revealedBy({ demo }: Store, outcome: Outcome) {
  const course = courseOf(demo, outcome);
  const { kind, length } = course.shape;
  if (demo.step === undefined) return {};
  const done = course.completed(demo.step);
  return {
    rolled: kind === "joint" ? done : undefined,
    inferred: done,
    traced: kind === "delta" ? ([course.tracedFrom(demo.step), length] as const) : done,
  };
}

/** The tracks that a view asks for, less those that these data do not have. */
export function buildTracks(
  store: Store,
  outcome: Outcome,
  summary: Summary,
  names: readonly TrackName[],
): Track[] {
  const { states } = outcome.model;
  const { totals } = outcome;
  const scored = showsTruth(store.demo, outcome) && names.includes("truth");
  const { rolled, inferred, traced } = revealedBy(store, outcome);
  const path = (name: string, shares: Float32Array, more: Partial<Track>): Track[] =>
    shares.length === 0
      ? []
      : [
          {
            name,
            height: stripHeight,
            draw: (strip) => groupedStrip(strip, states, shares),
            ...more,
          },
        ];
  const decoding = (
    name: string,
    shares: Float32Array,
    errors: Float32Array,
    kind: "viterbiAccuracy" | "posteriorAccuracy",
    revealed: Track["revealed"],
  ) =>
    path(name, shares, {
      revealed,
      score: scored && !revealed ? { text: text.accuracy(totals[kind]), target: { kind } } : undefined,
    }).map(
      (track): Track => ({
        ...track,
        draw: (strip) => {
          const under = { ...strip, top: strip.top + strip.height + 1, height: 2 };
          const { ink, error } = strip.frame.theme;
          const forbidden =
            kind === "posteriorAccuracy"
              ? [ticks({ ...strip, top: strip.top - 3, height: 18 }, summary.forbidden.map(Math.sign), error)]
              : [];
          return [
            ...track.draw(strip),
            ...(scored ? [ticks(under, errors, ink, true)] : []),
            ...forbidden.map((mark) => ({ ...mark, stroke: error, lineWidth: 2 })),
          ];
        },
      }),
    );
  const shownCurves = (["filtered", "posterior"] as const)
    .filter((name) => names.includes(name) && summary[name].mean.length > 0)
    .map((name): [string, Envelope] => [text[name], summary[name]]);
  const when = (name: TrackName, tracks: () => Track[]) => (names.includes(name) ? tracks() : []);

  return [
    ...when("observations", () => [{ ...observations(store, outcome, summary), revealed: rolled }]),
    ...curves(store, outcome, shownCurves).map((track) => ({ ...track, revealed: inferred })),
    ...when("logLikelihood", () => [{ ...logLikelihood(outcome, summary), revealed: inferred }]),
    ...(scored ? path(text.truth(store.nouns), summary.truth, { revealed: rolled }) : []),
    ...when("viterbi", () =>
      decoding(text.viterbi, summary.viterbi, summary.viterbiErrors, "viterbiAccuracy", traced),
    ),
    ...when("decoded", () =>
      decoding(text.decoded, summary.decoded, summary.decodedErrors, "posteriorAccuracy", inferred),
    ),
  ];
}

/** A thin strip for each overlaid path, which holds its state in each of its own equal bins. */
export function overlayTracks({ demo }: Store, { model }: Outcome, paths: readonly Uint8Array[]): Track[] {
  const ranked = demo.view === "viterbi";
  const roomy = ranked && paths.length <= 6;
  return paths.map((path, index) => {
    const chosen = demo.rank === index + 1;
    const title = index === Math.floor(paths.length / 2) && !ranked ? text.samples : "";
    return {
      name: roomy || chosen ? text.bestPath(index + 1) : title,
      height: roomy || chosen ? stripHeight : 4,
      tight: index > 0,
      draw: (strip) => {
        const [left, right] = [strip.edge(0), strip.edge(strip.bins)];
        const own = {
          ...strip,
          bins: path.length,
          edge: (bin: number) => left + ((right - left) * bin) / path.length,
        };
        const shares = new Float32Array(path.length * model.states.length);
        for (const [bin, state] of path.entries()) shares[bin * model.states.length + state] = 1;
        return groupedStrip(own, model.states, shares);
      },
    };
  });
}
