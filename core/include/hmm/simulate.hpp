#pragma once

#include <cstddef>
#include <cstdint>

#include "hmm/model.hpp"
#include "hmm/observations.hpp"

namespace hmm {

struct Simulation {
  Path states{};
  Observations observations{};
  /// Whether the model went to its end state, rather than being stopped at `length`.
  bool ended = false;
};

/// Draws `length` steps from a validated model, or fewer if it ends first. The draws are fixed for a seed
/// (docs/model.md), and a longer `length` only extends them. Throws `not_a_distribution` for a model taken as
/// typed whose rows are further from 1 than print rounding.
Simulation simulate(const Model& model, std::size_t length, std::uint64_t seed);

}  // namespace hmm
