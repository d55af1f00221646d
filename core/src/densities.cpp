#include "hmm/densities.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace hmm {
namespace {

constexpr int curve_steps = 80;
constexpr double most_bins = 40;
/// Standard deviations on each side of the mean.
constexpr double reach = 3.5;

}  // namespace

Curve density_curve(const Emissions& emissions, std::size_t state) {
  const bool counts = emissions.family == Family::poisson;
  const double mean = counts ? emissions.rates[state] : emissions.means[state];
  const double sd = counts ? std::sqrt(mean) : emissions.sds[state];
  if (!std::isfinite(mean + 2 * reach * sd) || (!counts && sd <= 0)) return {};

  const double low = counts ? std::max(0.0, std::floor(mean - reach * sd)) : mean - reach * sd;
  const double span = counts ? std::ceil(mean + reach * sd) + 1 - low : 2 * reach * sd;
  const double step = counts ? std::max(1.0, std::ceil(span / curve_steps)) : span / curve_steps;
  Curve curve;
  for (int k = 0; k <= curve_steps && (k - 0.5) * step < span; ++k) {
    curve.x.push_back(low + k * step);
    curve.y.push_back(emission(emissions, state, curve.x.back()).to_double());
  }
  return curve;
}

Curve histogram(std::span<const double> values) {
  double low = std::numeric_limits<double>::infinity();
  double high = -low;
  double count = 0;
  bool whole = true;
  for (const double value : values) {
    if (!std::isfinite(value)) continue;
    low = std::min(low, value);
    high = std::max(high, value);
    whole = whole && value == std::floor(value);
    ++count;
  }
  if (count == 0) return {};

  double bins = std::min(std::ceil(1.5 * std::sqrt(count)), most_bins);
  double width = (high - low) / bins;
  if (whole || width == 0) {
    width = std::ceil((high - low + 1) / bins);
    bins = std::ceil((high - low + 1) / width);
    low -= 0.5;
  }
  if (!std::isfinite(width)) return {};

  Curve bars{.y = std::vector<double>(static_cast<std::size_t>(bins))};
  for (std::size_t k = 0; k <= bars.y.size(); ++k) bars.x.push_back(low + static_cast<double>(k) * width);
  for (const double value : values) {
    if (std::isfinite(value)) ++bars.y[static_cast<std::size_t>(std::min((value - low) / width, bins - 1))];
  }
  for (double& height : bars.y) height /= count * width;
  return bars;
}

}  // namespace hmm
