#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "hmm/wide.hpp"

namespace hmm {

enum class Family : std::uint8_t { categorical, poisson, gaussian };

/// What each state emits. Only the members of its family are used.
struct Emissions {
  Family family = Family::categorical;
  /// Categorical: M, and the N × M table B, row-major.
  std::size_t symbols = 0;
  std::vector<double> probabilities{};
  /// Poisson: each at least 0.
  std::vector<double> rates{};
  /// Gaussian: each sd above 0.
  std::vector<double> means{};
  std::vector<double> sds{};
};

/// b_state(observation): a probability, or for Gaussians a density. `observation` is a symbol index or a
/// value, as `Observations::operator[]` gives it; a missing one (NaN) contributes 1.
Wide emission(const Emissions& emissions, std::size_t state, double observation);

}  // namespace hmm
