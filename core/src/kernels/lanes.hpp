#pragma once

// The two number types that the kernels run on. Each holds the values of two neighbouring states.

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <limits>
#include <type_traits>
#include <vector>
#include <xsimd/xsimd.hpp>

#include "hmm/wide.hpp"

namespace hmm {

/// Fast arithmetic: plain doubles. Always two, so that every platform adds in the same order.
using Lanes = xsimd::make_sized_batch_t<double, 2>;

/// Wide arithmetic: mantissa × 2^exponent in each lane. A sweep normalises the mantissas only now and then.
struct WideLanes {
  Lanes mantissa;
  Lanes exponent;
};

/// The exponent of a zero in `WideLanes`: below any other, yet finite, so that differences are never NaN.
inline constexpr double zero_exponent = -1e300;

template <class Number>
inline constexpr bool is_wide = std::is_same_v<Number, WideLanes>;

/// One `Of` for each arithmetic.
template <template <class> class Of>
struct ByArithmetic {
  Of<Lanes> fast{};
  Of<WideLanes> wide{};

  template <class Number>
  Of<Number>& of() {
    if constexpr (is_wide<Number>) {
      return wide;
    } else {
      return fast;
    }
  }
};

template <class Number>
using Numbers = std::vector<Number>;

/// 2^exponent for whole exponents up to 1023; 0 below the normal range.
XSIMD_INLINE Lanes power_of_two(Lanes exponent) {
  // Adding 2^52 leaves the biased exponent in the low bits.
  const Lanes biased = xsimd::max(exponent, Lanes(-1023)) + (0x1p52 + 1023);
  return xsimd::bitwise_cast<double>(xsimd::bitwise_cast<std::uint64_t>(biased) << 52);
}

XSIMD_INLINE double lane(const Lanes& pair, std::size_t index) {
  double value = 0;
  std::memcpy(&value, reinterpret_cast<const char*>(&pair) + index * sizeof value, sizeof value);
  return value;
}

XSIMD_INLINE Lanes swapped(Lanes pair) {
  return xsimd::swizzle(pair, xsimd::batch_constant<std::uint64_t, Lanes::arch_type, 1, 0>());
}

/// One state's value in both lanes.
XSIMD_INLINE Lanes broadcast(const Lanes* column, std::size_t state) { return {lane(*column, state)}; }

XSIMD_INLINE WideLanes broadcast(const WideLanes* column, std::size_t state) {
  const WideLanes& pair = column[state / 2];
  return {Lanes(lane(pair.mantissa, state % 2)), Lanes(lane(pair.exponent, state % 2))};
}

XSIMD_INLINE WideLanes operator*(const WideLanes& a, const WideLanes& b) {
  return {a.mantissa * b.mantissa, a.exponent + b.exponent};
}

/// The values as doubles, in units of 2^exponent.
XSIMD_INLINE Lanes in_units(const WideLanes& pair, Lanes exponent) {
  return pair.mantissa * power_of_two(pair.exponent - exponent);
}

/// How the paths into a state combine: the one difference between the forward algorithm and Viterbi.
struct Sum {
  static XSIMD_INLINE Lanes of(Lanes a, Lanes b) { return a + b; }
};
struct Max {
  static XSIMD_INLINE Lanes of(Lanes a, Lanes b) { return xsimd::max(a, b); }
};

template <class Combine>
XSIMD_INLINE Lanes combine(Lanes a, Lanes b) {
  return Combine::of(a, b);
}

template <class Combine>
XSIMD_INLINE WideLanes combine(const WideLanes& a, const WideLanes& b) {
  const Lanes exponent = xsimd::max(a.exponent, b.exponent);
  return {Combine::of(in_units(a, exponent), in_units(b, exponent)), exponent};
}

/// Combines the two lanes, leaving the result in both.
template <class Combine>
XSIMD_INLINE Lanes across(Lanes pair) {
  return Combine::of(pair, swapped(pair));
}

/// Calls `kernel<Pairs>()` with the number of pairs as a constant where it is at most `Most`, and 0
/// otherwise. With a constant, a column stays in registers.
template <std::size_t Most, class Kernel>
XSIMD_INLINE auto with_pairs(std::size_t pairs, const Kernel& kernel) {
  if constexpr (Most == 0) {
    return kernel.template operator()<0>();
  } else {
    return pairs == Most ? kernel.template operator()<Most>() : with_pairs<Most - 1>(pairs, kernel);
  }
}

// Single cells, for the code around the kernels.

Wide cell(const Lanes* column, std::size_t state);
Wide cell(const WideLanes* column, std::size_t state);
void set_cell(Lanes* column, std::size_t state, Wide value);
void set_cell(WideLanes* column, std::size_t state, Wide value);

/// Makes `numbers` hold at least `size` entries.
template <class T>
T* at_least(std::vector<T>& numbers, std::size_t size) {
  if (numbers.size() < size) {
    numbers.resize(size);
  }
  return numbers.data();
}

}  // namespace hmm
