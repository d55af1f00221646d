#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "hmm/emissions.hpp"
#include "kernels/lanes.hpp"

namespace hmm {

/// log2 b(x) = peak − (steepness × (x − mean))².
struct Bell {
  double mean = 0;
  double steepness = 0;
  double peak = 0;

  Bell(const Emissions& emissions, std::size_t state);
};

/// No log2 of a likelihood goes below this, so that ten million of them still sum to more than
/// `zero_exponent`.
inline constexpr double least_log2 = -1e280;

/// Gaussian densities, a column for each value.
class GaussianColumns {
 public:
  GaussianColumns(const Emissions& emissions, std::size_t pairs);

  /// Column t is in units of 2^offsets[t], which bring its largest density into (1/2, 1].
  /// Returns the log2 of the smallest.
  template <class Number>
  double fill(std::span<const double> values, Number* columns, double* offsets);

 private:
  struct Pair {
    Lanes mean;
    Lanes steepness;
    Lanes peak;
    /// 0 for a state, and `zero_exponent` for padding.
    Lanes padding;
  };

  template <std::size_t Pairs>
  double fill_logs(std::span<const double> values, double* offsets);

  std::vector<Pair> pairs_;
  std::vector<Lanes> logs_;
};

}  // namespace hmm
