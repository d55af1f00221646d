#include "hmm/emissions.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "kernels/gaussian.hpp"

namespace hmm {
namespace {

Wide from_log2(double log2) {
  log2 = std::max(log2, least_log2);
  const double whole = std::nearbyint(log2);
  return {std::exp((log2 - whole) * std::numbers::ln2), whole};
}

/// rate^count e^−rate / count!
Wide poisson(double rate, double count) {
  if (rate == 0) {
    return count == 0 ? 1 : 0;
  }
  constexpr int least_for_stirling = 20;
  if (count < least_for_stirling) {
    double factorial = 1;
    for (int k = 2; k <= count; ++k) {
      factorial *= k;
    }
    return from_log2((count * std::log(rate) - rate) * std::numbers::log2e) / factorial;
  }
  // Stirling's series for count!, arranged so that no large terms cancel when the count is near the rate.
  const double inverse_square = 1 / (count * count);
  const double series =
      (1.0 / 12 -
       (1.0 / 360 - (1.0 / 1260 - (1.0 / 1680 - inverse_square / 1188) * inverse_square) * inverse_square) *
           inverse_square) /
      count;
  const double excess = count - rate;
  const double log_ratio =
      std::abs(excess) < rate / 2 ? std::log1p(excess / rate) : std::log(count) - std::log(rate);
  return from_log2((excess - count * log_ratio - series) * std::numbers::log2e) /
         std::sqrt(2 * std::numbers::pi * count);
}

}  // namespace

Wide emission(const Emissions& emissions, std::size_t state, double observation) {
  if (std::isnan(observation)) {
    return 1;
  }
  if (emissions.family == Family::categorical) {
    return emissions.probabilities[state * emissions.symbols + static_cast<std::size_t>(observation)];
  }
  if (emissions.family == Family::poisson) {
    return poisson(emissions.rates[state], observation);
  }
  return from_log2(Bell(emissions, state).log2_density(observation));
}

}  // namespace hmm
