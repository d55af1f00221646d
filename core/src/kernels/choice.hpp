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
  for (std::size_t k = 1; k < pairs; ++k) {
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
    std::uint32_t state = 0;
    std::uint32_t count = 0;
    for (std::size_t k = pairs; k-- > 0;) {
      const auto bits = static_cast<std::uint32_t>((column[k] >= enough).mask());
      state = bits == 0 ? state : static_cast<std::uint32_t>(2 * k) + (~bits & 1);
      count += static_cast<std::uint32_t>(std::popcount(bits));
    }
    return {state, count > 1};
  }
}

}  // namespace hmm
