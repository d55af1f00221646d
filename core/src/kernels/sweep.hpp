#pragma once

// Runs a recurrence over one block and keeps its numbers in range. docs/numerics.md has the argument.

#include <cstddef>
#include <span>
#include <vector>

#include "hmm/wide.hpp"
#include "kernels/recurrence.hpp"

namespace hmm {

/// Fast arithmetic keeps every value of x between 1 and 2^this, or exactly 0.
inline constexpr double fast_range = 440;

/// From step `t` on, in the sweep's direction, the recorded values are in units of 2^exponent.
struct Rescaling {
  std::size_t t = 0;
  double exponent = 0;
  /// The change of exponent at this step.
  double shift = 0;
};

/// Sweeps `count` steps from `column` × 2^exponent, and leaves there the last step's x. The largest value of
/// `column` has exponent 0, before and after. `rescalings` gets the units, starting with the first step's.
///
/// Fast arithmetic returns false, with `column` and `exponent` unchanged, where it cannot vouch for the
/// result.
template <class Number>
bool sweep_block(Sweep<Number> sweep, std::size_t count, std::span<Wide> column, double& exponent,
                 std::vector<Rescaling>& rescalings);

/// Divides the column by the power of two that gives its largest value exponent 0, and returns that power.
double recentre(std::span<Wide> column);

}  // namespace hmm
