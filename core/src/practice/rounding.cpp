#include "rounding.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace hmm {
namespace {

/// Moves a value that lies on a half, such as 0.002025, to the side where it widens the range.
constexpr double nudge = 1e-9;

Wide power_of_ten(double exponent) { return Wide::from_log(exponent * std::numbers::ln10); }

/// The furthest that rounding `units` to a whole number, or to any number of decimals, moves it to one side.
double furthest(double units, double side) {
  return side * std::max(std::nearbyint((side * units) + nudge), (side * units) + 0.05);
}

Wide round_towards(Wide value, double side, double log_unit) {
  if (!(value > Wide())) {
    return value;
  }
  if (log_unit == 0) {
    const auto [mantissa, exponent] = value.decimal();
    return furthest(mantissa * 100, side) * power_of_ten(exponent - 2);
  }
  const double log = value.log() / log_unit;
  const double step = power_of_ten(std::max(Wide(std::abs(log)).decimal().exponent, 0.0) - 2).to_double();
  return Wide::from_log(furthest(log / step, side) * step * log_unit);
}

}  // namespace

Typed Writing::read(const Answer& answer) const {
  const double rounding = answer.rounding * (1 + nudge);
  if (log_unit == 0) {
    const Wide value = answer.negative && !answer.size.is_zero() ? Wide::undefined() : answer.size;
    return {value, {value * (1 - rounding), value * (1 + rounding)}, answer.rounding > 0.051};
  }
  const double log = answer.to_double();
  if (!(log < 1e9)) {
    return {};
  }
  const double half_unit = rounding > 0 ? std::abs(log) * rounding : 0;
  return {Wide::from_log(log * log_unit),
          {Wide::from_log((log - half_unit) * log_unit), Wide::from_log((log + half_unit) * log_unit)},
          half_unit > 0.051 && answer.rounding > 0.0051};
}

Interval Writing::rounded(const Interval& range) const {
  return {round_towards(range.low, -1, log_unit), round_towards(range.high, 1, log_unit)};
}

}  // namespace hmm
