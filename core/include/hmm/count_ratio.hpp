#pragma once

#include <cstddef>

#include "hmm/baum_welch.hpp"
#include "hmm/error.hpp"

namespace hmm {

/// An expected count, and the pseudocounts that join it.
struct Tally {
  double expected = 0;
  double added = 0;

  [[nodiscard]] double sum() const { return expected + added; }
};

/// What the M step divides to get one parameter. For an sd, the ratio is its square.
struct CountRatio {
  Tally part{};
  Tally whole{};
};

/// `counts` were expected under `model`. The start is row 0, and the end is column N of the transitions.
/// Column 0 of other emissions than symbols is the rate or mean, and column 1 the sd. Throws `out_of_range`.
CountRatio count_ratio(const Model& model, const Counts& counts, double pseudocount, Table table,
                       std::size_t row, std::size_t column);

}  // namespace hmm
