#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

#include "hmm/wide.hpp"
#include "kernels/lanes.hpp"

namespace hmm {

/// The tie rule's verdict on a column: the lowest state within the tolerance of the best, and whether another
/// is.
struct Choice {
  std::uint32_t state = 0;
  bool tied = false;
};

/// Plain doubles that are in proportion to the numbers `value(0)` to `value(pairs − 1)`.
template <class Value>
XSIMD_INLINE void flatten(Value value, std::size_t pairs, Lanes* flat) {
  if constexpr (is_wide<decltype(value(0))>) {
    Lanes top = value(0).exponent;
    for (std::size_t k = 1; k < pairs; ++k) {
      top = xsimd::max(top, value(k).exponent);
    }
    top = across<Max>(top);
    for (std::size_t k = 0; k < pairs; ++k) {
      flat[k] = in_units(value(k), top);
    }
  } else {
    for (std::size_t k = 0; k < pairs; ++k) {
      flat[k] = value(k);
    }
  }
}

/// The sum or maximum of a column, in both lanes.
template <class Combine>
XSIMD_INLINE Lanes reduce(const Lanes* column, std::size_t pairs) {
  Lanes total = column[0];
  std::size_t k = 1;
  for (; k + 3 < pairs; k += 4) {
    total = Combine::of(
        total, Combine::of(Combine::of(column[k], column[k + 1]), Combine::of(column[k + 2], column[k + 3])));
  }
  for (; k < pairs; ++k) {
    total = Combine::of(total, column[k]);
  }
  return across<Combine>(total);
}

/// A bit for each state that ties with the best, in a column short enough for that.
XSIMD_INLINE std::uint32_t contenders(const Lanes* column, std::size_t pairs) {
  const Lanes enough = reduce<Max>(column, pairs) * (1 - tie_tolerance);
  std::uint32_t bits = 0;
  for (std::size_t k = 0; k < pairs; ++k) {
    bits |= static_cast<std::uint32_t>((column[k] >= enough).mask()) << (2 * k);
  }
  return bits;
}

XSIMD_INLINE Choice first_of(std::uint32_t contenders) {
  return {static_cast<std::uint32_t>(std::countr_zero(contenders)), (contenders & (contenders - 1)) != 0};
}

/// `Pairs` is `pairs`, or 0 for a long column. The column holds no NaN.
template <std::size_t Pairs>
XSIMD_INLINE Choice choose(const Lanes* column, std::size_t pairs) {
  if constexpr (Pairs > 0) {
    return first_of(contenders(column, Pairs));
  } else {
    const Lanes enough = reduce<Max>(column, pairs) * (1 - tie_tolerance);
    std::size_t first = 0;
    while (xsimd::none(column[first] >= enough)) {
      ++first;
    }
    Choice choice = first_of(static_cast<std::uint32_t>((column[first] >= enough).mask()));
    choice.state += static_cast<std::uint32_t>(2 * first);
    Lanes::batch_bool_type later(false);
    for (std::size_t k = first + 1; k < pairs; ++k) {
      later = later | (column[k] >= enough);
    }
    return {choice.state, choice.tied || xsimd::any(later)};
  }
}

}  // namespace hmm
