#pragma once

#include <compare>
#include <limits>

namespace hmm {

/// mantissa × 10^exponent, with the mantissa in [1, 10), 0, or NaN where undefined.
struct Decimal {
  double mantissa = 0;
  double exponent = 0;
};

/// A non-negative number with a double's precision that neither underflows nor overflows:
/// mantissa × 2^exponent, with the mantissa in [1, 2). Division by zero gives an undefined (NaN) value.
///
/// The exponent is a whole number kept in a double, so that no Gaussian outlier can wrap it around.
class Wide {
 public:
  constexpr Wide() = default;
  /// value × 2^exponent. Implicit, so that formulas can mix probabilities and wide numbers.
  Wide(double value, double exponent = 0);  // NOLINT(google-explicit-constructor)

  static Wide from_log(double natural_log);
  static Wide undefined() { return std::numeric_limits<double>::quiet_NaN(); }

  [[nodiscard]] double mantissa() const { return mantissa_; }
  /// −∞ for zero.
  [[nodiscard]] double exponent() const { return exponent_; }
  [[nodiscard]] bool is_zero() const { return mantissa_ == 0; }
  [[nodiscard]] bool is_undefined() const { return mantissa_ != mantissa_; }

  /// This × 2^by, for a whole `by`.
  [[nodiscard]] Wide shifted(double by) const {
    Wide result = *this;
    result.exponent_ += by;
    return result;
  }

  /// The nearest double: 0 or ∞ when out of its range.
  [[nodiscard]] double to_double() const;
  [[nodiscard]] double log() const;
  [[nodiscard]] double log10() const;
  [[nodiscard]] Decimal decimal() const;

  friend Wide operator+(Wide a, Wide b);
  friend Wide operator*(Wide a, Wide b) { return {a.mantissa_ * b.mantissa_, a.exponent_ + b.exponent_}; }
  friend Wide operator/(Wide a, Wide b) {
    return b.is_zero() ? undefined() : Wide(a.mantissa_ / b.mantissa_, a.exponent_ - b.exponent_);
  }
  Wide& operator+=(Wide other) { return *this = *this + other; }
  Wide& operator*=(Wide other) { return *this = *this * other; }
  Wide& operator/=(Wide other) { return *this = *this / other; }

  friend bool operator==(const Wide&, const Wide&) = default;
  friend std::partial_ordering operator<=>(const Wide&, const Wide&) = default;

 private:
  // In this order, comparing the members compares the numbers.
  double exponent_ = -std::numeric_limits<double>::infinity();
  double mantissa_ = 0;
};

Wide operator+(Wide a, Wide b);

/// Candidates this close to the best one, relatively, tie with it; the lowest state index then wins.
inline constexpr double tie_tolerance = 1e-12;

/// Whether `candidate` is as good as `best`, the maximum, under the tie rule.
inline bool ties_with(Wide candidate, Wide best) { return candidate >= best * (1 - tie_tolerance); }

}  // namespace hmm
