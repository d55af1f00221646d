#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

namespace hmm {

inline constexpr std::int32_t missing_symbol = -1;
inline constexpr double missing_value = std::numeric_limits<double>::quiet_NaN();

/// One observed sequence. Exactly one of the two arrays is used.
struct Observations {
  /// For categorical models: symbol indices, or `missing_symbol`.
  std::vector<std::int32_t> symbols{};
  /// For Poisson and Gaussian models: counts or measurements, or NaN where missing.
  std::vector<double> values{};

  [[nodiscard]] std::size_t size() const { return symbols.size() + values.size(); }

  /// The symbol index or value at t; NaN where missing.
  [[nodiscard]] double operator[](std::size_t t) const {
    if (symbols.empty()) {
      return values[t];
    }
    return symbols[t] == missing_symbol ? missing_value : symbols[t];
  }
};

/// A state's index. The limit of 256 states keeps a path at one byte a step.
using State = std::uint8_t;
using Path = std::vector<State>;

/// The true state at each position, or `unknown_state`.
using Truth = std::vector<std::int32_t>;
inline constexpr std::int32_t unknown_state = -1;

}  // namespace hmm
