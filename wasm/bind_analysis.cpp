#include <algorithm>

#include "convert.hpp"
#include "hmm/analysis.hpp"

namespace hmm::wasm {
namespace {

/// The part of a whole-sequence array that a window covers; empty if the array is.
template <typename T>
std::vector<std::int32_t> slice(std::span<const T> all, const Window& window) {
  if (all.empty()) return {};
  const auto part = all.subspan(window.first, window.count);
  return {part.begin(), part.end()};
}

/// Ranges are cut to the sequence anyway, so anything that JavaScript passes may be clamped.
std::size_t to_size(double number) {
  return number > 0 ? static_cast<std::size_t>(std::min(number, 1e9)) : 0;
}

Record describe(const Curves& curves) {
  return Record().set("min", curves.min).set("max", curves.max).set("mean", curves.mean);
}

std::unique_ptr<Sequence> create_sequence(const val& observations, const val& truth) {
  return std::make_unique<Sequence>(to_observations(observations),
                                    std::make_shared<const Truth>(to_vector<std::int32_t>(truth)));
}

std::unique_ptr<Analysis> create_analysis(const val& tables, const Sequence& sequence) {
  return std::make_unique<Analysis>(to_model(tables), sequence.observations, sequence.truth);
}

val advance(Analysis& analysis, double work) { return to_js(analysis.advance(work)); }

val progress(const Analysis& analysis) { return to_js(analysis.progress()); }

val totals(const Analysis& analysis) {
  const Totals& totals = analysis.totals();
  return Record()
      .set("length", totals.length)
      .set("likelihood", totals.likelihood)
      .set("best", totals.best)
      .set("logLikelihood", totals.likelihood.log())
      .set("viterbiLogProbability", totals.best.log())
      .set("bestShare", totals.best_share)
      .set("impossibleAt", totals.impossible_at)
      .set("underflowAt", totals.underflow_at)
      .set("viterbiTied", totals.viterbi_tied)
      .set("knownStates", totals.viterbi_accuracy.known)
      .set("viterbiCorrect", totals.viterbi_accuracy.correct)
      .set("posteriorCorrect", totals.posterior_accuracy.correct)
      .set("viterbiAccuracy", totals.viterbi_accuracy.share())
      .set("posteriorAccuracy", totals.posterior_accuracy.share())
      .set("viterbiConfusion", totals.viterbi_accuracy.confusion)
      .set("posteriorConfusion", totals.posterior_accuracy.confusion)
      .set("disagreements", totals.disagreements)
      .set("forbiddenSteps", totals.forbidden_steps)
      .set("firstForbidden", totals.first_forbidden);
}

val window(const Analysis& analysis, double first, double count, double layer, bool scaled) {
  const Window window = analysis.window(to_size(first), to_size(count), static_cast<Layer>(layer), scaled);
  std::vector<double> observations(window.count);
  for (std::size_t k = 0; k < window.count; ++k) observations[k] = analysis.observations()[window.first + k];
  return Record()
      .set("first", window.first)
      .set("count", window.count)
      .set("cells", window.cells)
      .set("shares", window.shares)
      .set("pointers", window.pointers)
      .set("tied", window.tied)
      .set("scale", window.scale)
      .set("prefix", window.prefix)
      .set("observations", observations)
      .set("truth", slice(analysis.truth(), window))
      .set("viterbiPath", slice(analysis.viterbi_path(), window))
      .set("posteriorPath", slice(analysis.posterior_path(), window));
}

val xi(const Analysis& analysis, double first, double count) {
  return to_js(analysis.xi(to_size(first), to_size(count)));
}

val summary(const Analysis& analysis, double first, double last, double bins, double marked_symbol) {
  const Summary summary =
      analysis.summary(to_size(first), to_size(last), to_size(bins), static_cast<int>(marked_symbol));
  return Record()
      .set("edges", summary.edges)
      .set("filtered", describe(summary.filtered))
      .set("posterior", describe(summary.posterior))
      .set("truth", summary.truth)
      .set("viterbi", summary.viterbi)
      .set("decoded", summary.decoded)
      .set("viterbiErrors", summary.viterbi_errors)
      .set("decodedErrors", summary.decoded_errors)
      .set("forbidden", summary.forbidden)
      .set("missing", summary.missing)
      .set("marked", summary.marked)
      .set("values", Record().set("min", summary.value_min).set("max", summary.value_max))
      .set("logPrefix", summary.log_prefix);
}

val viterbi_path(const Analysis& analysis) { return to_js(analysis.viterbi_path()); }

val posterior_path(const Analysis& analysis) { return to_js(analysis.posterior_path()); }

}  // namespace

EMSCRIPTEN_BINDINGS(analysis) {
  emscripten::class_<Sequence>("SequenceHandle");
  emscripten::class_<Analysis>("AnalysisHandle");
  expose<create_sequence>("createSequence");
  expose<create_analysis>("createAnalysis");
  expose<advance>("analysisAdvance");
  expose<progress>("analysisProgress");
  expose<totals>("analysisTotals");
  expose<window>("analysisWindow");
  expose<xi>("analysisXi");
  expose<summary>("analysisSummary");
  expose<viterbi_path>("analysisViterbiPath");
  expose<posterior_path>("analysisPosteriorPath");
}

}  // namespace hmm::wasm
