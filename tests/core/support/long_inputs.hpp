#pragma once

#include "random_models.hpp"

namespace hmm::test {

struct Input {
  Model model;
  Observations observations;
};

/// Keeps only the transitions that move up by less than `reach`, around the end if `ring`.
inline void keep_band(Model& model, std::size_t reach, bool ring) {
  const std::size_t states = model.states();
  for (std::size_t i = 0; i < states; ++i) {
    for (std::size_t j = 0; j < states; ++j) {
      const bool is_kept = (j + states - i) % states < reach && (ring || j >= i);
      double& entry = model.transitions[i * states + j];
      entry = is_kept ? entry + (i == j ? 0.5 : 0.01) : 0;
    }
  }
}

/// An input of up to several blocks. Between them, the seeds reach every kernel: each small number of states,
/// dense and sparse tiles, and models whose states fall hopelessly behind or whose rows sum to more than 1.
inline Input long_input(std::uint32_t seed) {
  Generator generator(seed);
  const std::vector<std::size_t> sizes{1, 2, 2, 2, 3, 3, 4, 5, 6, 7, 8, 9, 17};
  const std::size_t states = seed % 29 == 0 ? generator.between(24, 70) : sizes[seed % sizes.size()];
  Model model = generator.model(states, generator.any_style());
  if (generator.chance(0.4)) {
    keep_band(model, generator.between(1, 3), generator.chance(0.4));
  }
  if (generator.chance(0.1)) {
    for (Row* table : {&model.start, &model.transitions, &model.emissions.probabilities}) {
      const double factor = std::pow(10, 40 * generator.unit());
      std::ranges::transform(*table, table->begin(), [=](double entry) { return entry * factor; });
    }
  }
  const std::vector<std::size_t> lengths{
      512, 513, 514, 1025, generator.between(30, 500), generator.between(1100, 1700)};
  const std::size_t length = lengths[generator.between(0, states > 9 ? 4 : 5)];
  Observations observations = generator.observations(model, length, generator.chance(0.5) ? 0.05 : 0);
  if (model.emissions.family != Family::categorical && generator.chance(0.4)) {
    observations.values[generator.chance(0.3) ? length - 1 : generator.between(0, length - 1)] = 2000;
  }
  return {model, observations};
}

}  // namespace hmm::test
