#include "kernels/scans.hpp"

#include <algorithm>
#include <bit>

#include "kernels/lanes.hpp"

namespace hmm {
namespace {

/// Visits the values in pairs. An odd one out is paired with itself.
template <class Visit>
XSIMD_INLINE void for_each_pair(std::span<const double> values, Visit visit) {
  for (std::size_t t = 0; t + 1 < values.size(); t += 2) {
    visit(Lanes::load_unaligned(&values[t]));
  }
  if (values.size() % 2 == 1) {
    visit(Lanes(values.back()));
  }
}

/// Looks for the place only after a pass without branches has found that there is one.
template <class Test>
std::size_t first_where(std::span<const double> values, Test is_bad) {
  Lanes::batch_bool_type any(false);
  for_each_pair(values, [&](Lanes pair) { any = any | is_bad(pair); });
  std::size_t t = xsimd::any(any) ? 0 : values.size();
  while (t < values.size() && xsimd::none(is_bad(Lanes(values[t])))) {
    ++t;
  }
  return t;
}

}  // namespace

std::size_t first_bad_index(std::span<const std::int32_t> indices, std::size_t limit) {
  const auto rank = [](std::int32_t index) { return static_cast<std::uint32_t>(index) + 1; };
  std::uint32_t highest = 0;
  for (const std::int32_t index : indices) {
    highest = std::max(highest, rank(index));
  }
  std::size_t t = highest > limit ? 0 : indices.size();
  while (t < indices.size() && rank(indices[t]) <= limit) {
    ++t;
  }
  return t;
}

std::size_t first_bad_value(std::span<const double> values, bool counts) {
  // Every comparison with NaN is false, so missing values pass.
  if (counts) {
    return first_where(values, [](Lanes pair) {
      return (pair < 0) | (pair > xsimd::min(xsimd::floor(pair), Lanes(largest_value)));
    });
  }
  return first_where(values, [](Lanes pair) { return xsimd::abs(pair) > largest_value; });
}

Range range_of(std::span<const double> values) {
  Lanes low(Range().min);
  Lanes high(Range().max);
  for_each_pair(values, [&](Lanes pair) {
    const auto is_missing = xsimd::isnan(pair);
    low = xsimd::min(low, xsimd::select(is_missing, Lanes(Range().min), pair));
    high = xsimd::max(high, xsimd::select(is_missing, Lanes(Range().max), pair));
  });
  return {std::min(lane(low, 0), lane(low, 1)), std::max(lane(high, 0), lane(high, 1))};
}

std::int32_t counts_to_indices(std::span<const double> counts, std::int32_t cap, std::int32_t* indices) {
  std::int32_t largest = 0;
  for (const double count : counts) {
    // The low bits of 1.5 × 2^52 + n are those of the integer n.
    const double capped = count >= 0 ? std::min<double>(count, cap) : -1;
    *indices = static_cast<std::int32_t>(std::bit_cast<std::uint64_t>(capped + 0x1.8p52));
    largest = std::max(largest, *indices++);
  }
  return largest;
}

double sum_at(const double* table, std::span<const std::int32_t> indices) {
  Lanes sum(0);
  for (std::size_t t = 0; t + 1 < indices.size(); t += 2) {
    sum += Lanes(table[indices[t]], table[indices[t + 1]]);
  }
  return lane(across<Sum>(sum), 0) + (indices.size() % 2 == 1 ? table[indices.back()] : 0);
}

}  // namespace hmm
