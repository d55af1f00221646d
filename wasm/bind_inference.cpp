#include "convert.hpp"
#include "hmm/baum_welch.hpp"
#include "hmm/forward_backward.hpp"
#include "hmm/viterbi.hpp"

namespace hmm::wasm {
namespace {

/// A Float64Array that JavaScript owns. The module's memory never shrinks, so T × N results stay out of it.
class JsTable final : public ResultTable {
 public:
  explicit JsTable(val array) : array_(std::move(array)) {}

  void write(std::size_t offset, std::span<const double> numbers) override {
    array_.call<void>("set", view_of(numbers), offset);
  }

 private:
  val array_;
};

val run_log_likelihood(const val& tables, const val& observations) {
  return to_js(log_likelihood(to_model(tables), *to_observations(observations)));
}

val run_forward(const val& tables, const val& observations, const val& filtered) {
  JsTable table(filtered);
  return to_js(forward(to_model(tables), *to_observations(observations), table));
}

val run_posterior(const val& tables, const val& observations, const val& probabilities) {
  const auto sequence = to_observations(observations);
  JsTable table(probabilities);
  Path path(sequence->size());
  const double score = posterior(to_model(tables), *sequence, table, path);
  return Record().set("logLikelihood", score).set("probabilities", probabilities).set("path", path);
}

val run_viterbi(const val& tables, const val& observations) {
  const auto sequence = to_observations(observations);
  Path path(sequence->size());
  const double score = viterbi(to_model(tables), *sequence, path);
  return Record().set("logProbability", score).set("path", path);
}

Record describe(const Update& update) {
  return Record()
      .set("tables", update.model)
      .set("unusedStates", update.unused_states)
      .set("varianceFloored", update.variance_floored);
}

val run_fit(const val& tables, const val& sequences, const val& options) {
  const Fit result = fit(to_model(tables), to_sequences(sequences), to_fit_options(options));
  return describe(result).set("logLikelihoods", result.log_likelihoods).set("converged", result.converged);
}

val run_count(const val& tables, const val& list, const val& paths, const val& options) {
  const Model model = to_model(tables);
  const Sequences sequences = to_sequences(list);
  std::vector<Truth> truths(sequences.size());
  for (std::size_t k = 0; k < truths.size(); ++k) truths[k] = to_vector<std::int32_t>(paths[k]);
  const Counts counts = observed_counts(model, sequences, truths);
  return describe(reestimate(model, counts, to_fit_options(options), variance_floor(sequences)));
}

}  // namespace

EMSCRIPTEN_BINDINGS(inference) {
  expose<run_log_likelihood>("logLikelihood");
  expose<run_forward>("forward");
  expose<run_posterior>("posterior");
  expose<run_viterbi>("viterbi");
  expose<run_fit>("fit");
  expose<run_count>("count");
}

}  // namespace hmm::wasm
