#include <algorithm>

#include "convert_term.hpp"
#include "hmm/alternatives.hpp"

namespace hmm::wasm {
namespace {

/// Counts past the limits must reach the core's check without wrapping around.
std::size_t to_count(double number) { return static_cast<std::size_t>(std::clamp(number, 0.0, 4e9)); }

val path_probability(const val& tables, const val& sequence, const val& states) {
  const Model model = to_model(tables);
  const auto observations = to_observations(sequence);
  const auto path = to_vector<std::int32_t>(states);
  check_observations(model, *observations);
  check_truth(model, path, observations->size());
  return to_js(joint_probability(model, *observations, {.truth = path}).log());
}

val path_window(const Analysis& analysis, const val& choice, double from, double columns) {
  const PathChoice chosen(analysis, choice);
  const std::size_t first = std::min(to_count(from), analysis.length());
  std::vector<std::int32_t> states(std::min(to_count(columns), analysis.length() - first));
  for (std::size_t k = 0; k < states.size(); ++k) {
    states[k] = chosen.path()[first + k];
  }
  const Model& model = analysis.model();
  return Record()
      .set("first", first)
      .set("states", states)
      .set("products", running_product(model, analysis.observations(), chosen.path(), first, states.size()))
      .set("total", joint_probability(model, analysis.observations(), chosen.path()));
}

/// Binary mantissas and exponents in turn, so that they come back to `PathChoice` unrounded.
val path_milestones(const Analysis& analysis, const val& choice) {
  const PathChoice chosen(analysis, choice);
  std::vector<double> parts;
  for (const Wide product : milestones(analysis.model(), analysis.observations(), chosen.path())) {
    parts.push_back(product.mantissa());
    parts.push_back(product.exponent());
  }
  return to_js(parts);
}

val listable(const Analysis& analysis) {
  return to_js(listable_length(analysis.model().states(), analysis.length()));
}

std::unique_ptr<Ranking> create_ranking(const Analysis& analysis, double most) {
  return std::make_unique<Ranking>(analysis, to_count(most));
}

/// Undefined until the first `count` paths are found.
val ranked(Ranking& ranking, double count) {
  if (!ranking.advance(to_count(count))) return val::undefined();
  const Totals& totals = ranking.analysis().totals();
  val paths = val::array();
  for (std::size_t rank = 0; rank < std::min(to_count(count), ranking.paths().size()); ++rank) {
    const RankedPath& path = ranking.paths()[rank];
    const Wide probability = totals.best * path.ratio;
    push(paths, Record()
                    .set("positions", path.positions)
                    .set("states", path.states)
                    .set("probability", probability)
                    .set("logProbability", probability.log())
                    .set("share", totals.best_share * path.ratio));
  }
  return paths;
}

val sampled(const Analysis& analysis, const val& request) {
  const auto whole = [&](const char* key) { return to_count(to_number(request, key)); };
  return to_js(sample_back(analysis, static_cast<std::uint64_t>(to_number(request, "seed")), whole("count"),
                           whole("first"), whole("end"), to_vector<State>(request["after"])));
}

}  // namespace

EMSCRIPTEN_BINDINGS(paths) {
  expose<path_probability>("pathLogProbability");
  expose<path_window>("pathWindow");
  expose<path_milestones>("pathMilestones");
  expose<listable>("listableLength");
  emscripten::class_<Ranking>("RankingHandle");
  expose<create_ranking>("createRanking");
  expose<ranked>("rankingAdvance");
  expose<sampled>("sampleBack");
}

}  // namespace hmm::wasm
