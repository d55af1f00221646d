#pragma once

#include <cstddef>
#include <vector>

#include "hmm/wide.hpp"
#include "kernels/lanes.hpp"
#include "kernels/sweep.hpp"

namespace hmm {

/// What a sweep recorded of one block: `count` columns before and after each step's emission, in one
/// arithmetic.
struct Columns {
  std::size_t states = 0;
  std::size_t count = 0;
  bool wide = false;
  bool backwards = false;
  ByArithmetic<Numbers> before{};
  ByArithmetic<Numbers> after{};
  std::vector<Rescaling> rescalings{};

  [[nodiscard]] std::size_t pairs() const { return pairs_for(states); }

  /// α_t(i) or δ_t(i), or for a backward sweep β_t(i), in units of 2^exponent(t).
  [[nodiscard]] Wide value(std::size_t t, std::size_t state) const;
  /// Σ_i α_t(i), in those units.
  [[nodiscard]] Wide total(std::size_t t) const;
  [[nodiscard]] double exponent(std::size_t t) const;
  /// The change of units on arriving at step t.
  [[nodiscard]] double shift(std::size_t t) const;
};

}  // namespace hmm
