#pragma once

// Passes over raw observations.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>

namespace hmm {

/// Larger values are refused, so that their squares can be summed.
inline constexpr double largest_value = 1e100;

/// The position of the first entry outside −1..limit − 1, or the size.
std::size_t first_bad_index(std::span<const std::int32_t> indices, std::size_t limit);

/// The position of the first value that is too large or, for `counts`, no whole number from 0 up; or the
/// size.
std::size_t first_bad_value(std::span<const double> values, bool counts);

/// Empty, with `min` above `max`, until it takes in a value.
struct Range {
  double min = std::numeric_limits<double>::infinity();
  double max = -std::numeric_limits<double>::infinity();

  void add(Range other) { *this = {std::min(min, other.min), std::max(max, other.max)}; }
};

/// The range of the values that are not missing.
Range range_of(std::span<const double> values);

/// Writes each count as an index, −1 where missing, and returns the largest. Counts are capped at `cap`.
std::int32_t counts_to_indices(std::span<const double> counts, std::int32_t cap, std::int32_t* indices);

/// Σ table[index] over the indices.
double sum_at(const double* table, std::span<const std::int32_t> indices);

}  // namespace hmm
