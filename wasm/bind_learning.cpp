#include "convert.hpp"
#include "hmm/count_ratio.hpp"
#include "hmm/matching.hpp"
#include "hmm/model_choice.hpp"
#include "hmm/starts.hpp"

namespace hmm::wasm {
namespace {

std::uint32_t to_whole(const val& record, const char* key) {
  return static_cast<std::uint32_t>(to_number(record, key));
}

/// `options` are those of a fit, with `states`, `seed` and `restart`.
val start(const val& like, const val& sequences, const val& options) {
  return to_js(starting_model(to_model(like), to_sequences(sequences),
                              {.states = to_whole(options, "states"),
                               .seed = to_whole(options, "seed"),
                               .restart = to_whole(options, "restart"),
                               .kept = to_fit_options(options).fixed}));
}

std::unique_ptr<Trainer> create_trainer(const val& tables, const val& sequences, const val& options) {
  return std::make_unique<Trainer>(to_model(tables), to_sequences(sequences), to_fit_options(options));
}

/// The iteration that this work completed, if any.
val advance(Trainer& trainer, double work) {
  if (!trainer.advance(work)) return val::undefined();
  const Iteration& latest = trainer.latest();
  return Record()
      .set("tables", latest.model)
      .set("logLikelihood", latest.counts.log_likelihood)
      .set("unusedStates", latest.unused_states)
      .set("varianceFloored", latest.variance_floored)
      .set("converged", trainer.converged())
      .set("done", trainer.done());
}

Record describe(const Tally& tally) {
  return Record().set("expected", tally.expected).set("added", tally.added).set("sum", tally.sum());
}

/// What the update after the latest iteration divides, for `{grid, row, column}`; grid 0 is the start.
val ratio(const Trainer& trainer, const val& place) {
  const Iteration& latest = trainer.latest();
  const CountRatio result = count_ratio(latest.model, latest.counts, to_number(place, "pseudocount"),
                                        static_cast<Table>(to_whole(place, "grid") + 1),
                                        to_whole(place, "row"), to_whole(place, "column"));
  return Record()
      .set("part", describe(result.part))
      .set("whole", describe(result.whole))
      .set("value", result.part.sum() / result.whole.sum());
}

val state_order(const val& tables, const val& reference) {
  const Model model = to_model(tables);
  return to_js(reference.isUndefined() ? rising_order(model) : matched_order(model, to_model(reference)));
}

val reorder(const val& tables, const val& order) {
  return to_js(reordered(to_model(tables), to_vector<State>(order)));
}

val identical(const val& tables) { return to_js(identical_states(to_model(tables))); }

val gap(const val& tables, const val& reference) {
  const Gap largest = largest_gap(to_model(tables), to_model(reference));
  return Record()
      .set("grid", largest.table)
      .set("row", largest.row)
      .set("column", largest.column)
      .set("size", largest.size);
}

val optima(const val& log_likelihoods) { return to_js(group_optima(to_vector<double>(log_likelihoods))); }

val judge(const val& tables, const val& sequences, const val& log_likelihood) {
  const Criteria result = criteria(to_model(tables), to_sequences(sequences), log_likelihood.as<double>());
  return Record()
      .set("parameters", result.parameters)
      .set("observations", result.observations)
      .set("aic", result.aic)
      .set("bic", result.bic)
      .set("collapsed", result.collapsed);
}

}  // namespace

EMSCRIPTEN_BINDINGS(learning) {
  emscripten::class_<Trainer>("TrainerHandle");
  expose<start>("startingModel");
  expose<create_trainer>("createTrainer");
  expose<advance>("trainerAdvance");
  expose<ratio>("trainerRatio");
  expose<state_order>("stateOrder");
  expose<reorder>("reorder");
  expose<identical>("identicalStates");
  expose<gap>("largestGap");
  expose<optima>("groupOptima");
  expose<judge>("criteria");
}

}  // namespace hmm::wasm
