#include <cmath>

#include "learning/expectation.hpp"

namespace hmm {
namespace {

void count_along(const Model& model, const Observations& observations, const Truth& truth, Counts& counts,
                 std::span<Moments> moments) {
  for (std::size_t t = 0; t < truth.size(); ++t) {
    if (truth[t] == unknown_state) {
      continue;
    }
    const auto state = static_cast<std::size_t>(truth[t]);
    counts.start[state] += t == 0 ? 1 : 0;
    if (t + 1 == truth.size()) {
      ++counts.end[state];
    } else if (truth[t + 1] != unknown_state) {
      ++counts.transitions[state * model.states() + static_cast<std::size_t>(truth[t + 1])];
    }
    const double observation = observations[t];
    if (std::isnan(observation)) {
      continue;
    }
    if (model.emissions.family == Family::categorical) {
      ++counts.symbols[state * model.emissions.symbols + static_cast<std::size_t>(observation)];
    } else {
      moments[state].add({.weight = 1, .mean = observation});
    }
  }
}

}  // namespace

Counts observed_counts(const Model& model, const Sequences& sequences, std::span<const Truth> truths) {
  check_sequences(model, sequences);
  Counts counts = empty_counts(model);
  std::vector<Moments> moments(model.states());
  for (std::size_t k = 0; k < sequences.size(); ++k) {
    check_truth(model, k < truths.size() ? truths[k] : std::span<const std::int32_t>(), sequences[k]->size(),
                static_cast<int>(k));
    count_along(model, *sequences[k], truths[k], counts, moments);
  }
  conclude_emissions(counts, model, moments);
  return counts;
}

}  // namespace hmm
