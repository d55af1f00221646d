#pragma once

#include <string_view>

#include "hmm/wide.hpp"

namespace hmm {

/// The value of what a student typed.
struct Answer {
  /// Undefined when the text cannot be read.
  Wide size{};
  bool negative = false;
  /// For a single decimal, in any notation: half a unit of its last digit, as a share of its size.
  /// It is 0 for a calculation, which is exact.
  double rounding = 0;

  [[nodiscard]] double to_double() const { return negative ? -size.to_double() : size.to_double(); }
};

/// Reads ASCII arithmetic: decimals with a point or comma, `e` and `%`; + - * x / ^ and brackets; `inf`;
/// `max(a; b)`, `ln`, `log2`, `log10`, and `log`, whose base has the natural logarithm `log_unit`.
Answer read_answer(std::string_view text, double log_unit = 1);

}  // namespace hmm
