#pragma once

#include "hmm/answer.hpp"
#include "hmm/wide.hpp"

namespace hmm {

/// The probabilities that one number may have become in honest hands.
struct Interval {
  Wide low{};
  Wide high{};

  [[nodiscard]] bool meets(const Interval& other) const {
    return ties_with(high, other.low) && ties_with(other.high, low);
  }
  [[nodiscard]] Interval with(Wide value) const {
    return {value < low ? value : low, value > high ? value : high};
  }
};

/// A typed number, as a probability.
struct Typed {
  Wide value = Wide::undefined();
  /// All that rounds to it.
  Interval unrounded{value, value};
  /// Whether it has a single significant digit or, as a logarithm, no decimals.
  bool coarse = false;
};

/// How numbers are written: as probabilities, or as logarithms whose base has the natural log `log_unit`.
struct Writing {
  double log_unit = 0;

  [[nodiscard]] Typed read(const Answer& answer) const;
  /// Widens a range by rounding it to three or more significant digits, or a logarithm to two decimals.
  [[nodiscard]] Interval rounded(const Interval& range) const;
};

}  // namespace hmm
