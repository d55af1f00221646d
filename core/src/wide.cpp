#include "hmm/wide.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <numbers>
#include <utility>

namespace hmm {
namespace {

constexpr int fraction_bits = 52;
constexpr std::int64_t exponent_bias = 1023;
constexpr double log10_of_2 = std::numbers::ln2 / std::numbers::ln10;

// Each constant in two parts: the first has so few bits that its product with an exponent is exact.
constexpr double ln2_high = 0x1.62e4p-1;
constexpr double ln2_low = 1.4286068203094173e-06;
constexpr double log10_of_2_high = 0x1.3441p-2;
constexpr double log10_of_2_low = 7.903417155702138e-07;

}  // namespace

Wide::Wide(double value, double exponent) : mantissa_(value) {
  if (!(value > 0)) {
    return;
  }
  if (value < std::numeric_limits<double>::min()) {
    value *= 0x1p64;
    exponent -= 64;
  }
  const auto bits = std::bit_cast<std::int64_t>(value);
  const std::int64_t shift = (bits >> fraction_bits) - exponent_bias;
  mantissa_ = std::bit_cast<double>(bits - (shift << fraction_bits));
  exponent_ = exponent + static_cast<double>(shift);
}

Wide Wide::from_log(double natural_log) {
  if (std::isinf(natural_log) && natural_log < 0) {
    return {};
  }
  const double exponent = std::nearbyint(natural_log * std::numbers::log2e);
  const double rest = (natural_log - exponent * ln2_high) - exponent * ln2_low;
  // Beyond 2^53 the log no longer determines a mantissa, and `rest` is rounding noise of any size.
  return {std::exp(std::clamp(rest, -1.0, 1.0)), exponent};
}

double Wide::to_double() const {
  return std::ldexp(mantissa_, static_cast<int>(std::clamp(exponent_, -2000.0, 2000.0)));
}

double Wide::log() const {
  // Just below 1, the two terms of the general form would cancel.
  return exponent_ == -1 ? std::log(mantissa_ / 2) : std::log(mantissa_) + exponent_ * std::numbers::ln2;
}

double Wide::log10() const { return log() * std::numbers::log10e; }

Decimal Wide::decimal() const {
  if (!(mantissa_ > 0)) {
    return {mantissa_, 0};
  }
  Decimal result{0, std::floor(exponent_ * log10_of_2)};
  if (result.exponent <= 0 && result.exponent >= -22) {
    // These powers of ten are exact, so a typed 0.05 comes back as 5 × 10^-2.
    double power = 1;
    for (int k = 0; k > result.exponent; --k) {
      power *= 10;
    }
    result.mantissa = to_double() * power;
  } else {
    const double rest = (exponent_ * log10_of_2_high - result.exponent) + exponent_ * log10_of_2_low;
    result.mantissa = mantissa_ * std::exp(std::clamp(rest, -1.0, 1.0) * std::numbers::ln10);
  }
  if (result.mantissa >= 10) {
    return {result.mantissa / 10, result.exponent + 1};
  }
  return result.mantissa < 1 ? Decimal{result.mantissa * 10, result.exponent - 1} : result;
}

Wide operator+(Wide a, Wide b) {
  if (a.exponent_ < b.exponent_) {
    std::swap(a, b);
  }
  const double gap = a.exponent_ - b.exponent_;
  if (!(gap < 64)) {
    return b.is_undefined() ? b : a;
  }
  const auto weight =
      std::bit_cast<double>((exponent_bias - static_cast<std::int64_t>(gap)) << fraction_bits);
  return {a.mantissa_ + b.mantissa_ * weight, a.exponent_};
}

}  // namespace hmm
