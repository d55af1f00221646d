#include "hmm/random.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace hmm {
namespace {

// Above this rate a table of counts gets long, and a skew-corrected normal is as good.
constexpr double largest_tabled_rate = 1e6;
constexpr double negligible_weight = 0x1p-64;

// ln x from the series 2 (s + s^3/3 + s^5/5 + ...) with s = (m - 1) / (m + 1) and x = m 2^e.
double portable_log(double x) {
  int exponent = 0;
  double mantissa = std::frexp(x, &exponent);
  if (mantissa < 0.75) {
    mantissa *= 2;
    --exponent;
  }
  const double s = (mantissa - 1) / (mantissa + 1);
  double series = 0;
  for (int odd = 23; odd >= 1; odd -= 2) series = (series * (s * s)) + (1.0 / odd);
  return (exponent * 0x1.62E42FEFA39EFp-1) + (2 * s * series);
}

// Poisson probabilities relative to the mode's, which needs no exp. Sets the first one's count.
std::vector<double> poisson_weights(double rate, double& lowest_count) {
  std::vector<double> weights{1};
  if (rate > largest_tabled_rate) return weights;
  lowest_count = std::floor(rate);
  while (lowest_count > 0 && weights.back() >= negligible_weight) {
    weights.push_back(weights.back() * lowest_count / rate);
    --lowest_count;
  }
  std::ranges::reverse(weights);
  while (weights.back() >= negligible_weight) {
    const double count = lowest_count + static_cast<double>(weights.size());
    weights.push_back(weights.back() * rate / count);
  }
  return weights;
}

}  // namespace

// Marsaglia's polar method, on a generator of its own.
double Random::gaussian() {
  Random own(word());
  while (true) {
    const double x = (2 * own.uniform()) - 1;
    const double y = (2 * own.uniform()) - 1;
    const double square = (x * x) + (y * y);
    if (square > 0 && square < 1) return x * std::sqrt(-2 * portable_log(square) / square);
  }
}

// A gamma variate of whole shape is a sum of exponential ones.
void Random::dirichlet(std::span<double> row, int concentration) {
  double sum = 0;
  for (double& cell : row) {
    cell = 0;
    for (int k = 0; k < concentration; ++k) cell -= portable_log(std::max(uniform(), 0x1p-53));
    sum += cell;
  }
  for (double& cell : row) cell /= sum;
}

Categorical::Categorical(std::span<const double> weights) : running_sums_(weights.size()) {
  std::partial_sum(weights.begin(), weights.end(), running_sums_.begin());
}

Poisson::Poisson(double rate) : rate_(rate), counts_(poisson_weights(rate, lowest_count_)) {}

double Poisson::operator()(Random& random) const {
  if (rate_ <= largest_tabled_rate) return lowest_count_ + counts_(random);
  const double z = random.gaussian();
  return std::floor(rate_ + (std::sqrt(rate_) * z) + (((z * z) + 2) / 6));
}

}  // namespace hmm
