#pragma once

// Textbook formulas in logs, which share no code with the core.

#include <algorithm>
#include <cmath>
#include <numbers>

#include "hmm/model.hpp"

namespace hmm::test {

using Log = long double;
inline constexpr Log log_zero = -INFINITY;

inline Log ln(double probability) { return std::log(static_cast<Log>(probability)); }

inline Log log_add(Log a, Log b) {
  const Log gap = std::min(a, b) - std::max(a, b);
  return gap > -50 ? std::max(a, b) + std::log1p(std::exp(static_cast<double>(gap))) : std::max(a, b);
}

inline Log log_emission(const Emissions& emissions, std::size_t state, double value) {
  if (std::isnan(value)) {
    return 0;
  }
  if (emissions.family == Family::categorical) {
    return ln(emissions.probabilities[state * emissions.symbols + static_cast<std::size_t>(value)]);
  }
  if (emissions.family == Family::poisson) {
    const double rate = emissions.rates[state];
    return (value == 0 ? 0 : value * ln(rate)) - rate - std::lgamma(static_cast<Log>(value) + 1);
  }
  const Log z = (static_cast<Log>(value) - emissions.means[state]) / emissions.sds[state];
  return -z * z / 2 - ln(emissions.sds[state]) - ln(2 * std::numbers::pi) / 2;
}

}  // namespace hmm::test
