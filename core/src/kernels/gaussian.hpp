#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "hmm/emissions.hpp"
#include "kernels/lanes.hpp"

namespace hmm {

/// No log2 of a likelihood goes below this, so that ten million of them still sum to more than
/// `zero_exponent`.
inline constexpr double least_log2 = -1e280;

/// The largest entry of a column of likelihoods lies between 2^this and 1.
inline constexpr double least_top_log2 = -32;

/// log2 b(x) = peak − (steepness × (x − mean))².
struct Bell {
  double mean = 0;
  double steepness = 0;
  double peak = 0;

  Bell(const Emissions& emissions, std::size_t state);

  [[nodiscard]] double log2_density(double value) const;
};

/// Gaussian densities, a column for each value.
class GaussianColumns {
 public:
  GaussianColumns(const Emissions& emissions, std::size_t pairs);

  [[nodiscard]] double usual_offset() const { return usual_offset_; }

  /// Column t is in units of 2^offsets[t]; `offsets` is left empty if all are the usual one. Returns a lower
  /// bound on the log2 of the entries.
  template <class Number>
  double fill(std::span<const double> values, Number* columns, std::vector<double>& offsets);

 private:
  struct Pair {
    Lanes mean;
    Lanes steepness;
    Lanes peak;
  };

  /// Begins columns in units of the highest peak, up to the first value that is missing or far from every
  /// mean.
  template <std::size_t Pairs, class Number>
  std::size_t begin_usual(std::span<const double> values, std::size_t t, Number* columns);
  /// Returns the column's offset.
  template <class Number>
  double begin_unusual(double value, std::size_t t, Number* columns);

  std::vector<Bell> bells_;
  double usual_offset_ = zero_exponent;
  /// The bells in units of 2^usual_offset_. Padding has a peak of `zero_exponent`.
  std::vector<Pair> pairs_;
  std::vector<Lanes> rounded_;
};

}  // namespace hmm
