#include "kernels/scans.hpp"

#include <algorithm>
#include <cmath>

namespace hmm {
namespace {

/// Like `find_if`, but without a branch for each item, so that the compiler can vectorise the usual, clean
/// case.
template <class T, class Test>
std::size_t first_where(std::span<const T> items, Test is_bad) {
  unsigned any = 0;
  for (const T item : items) {
    any |= static_cast<unsigned>(is_bad(item));
  }
  return any == 0 ? items.size()
                  : static_cast<std::size_t>(std::ranges::find_if(items, is_bad) - items.begin());
}

}  // namespace

std::size_t first_bad_index(std::span<const std::int32_t> indices, std::size_t limit) {
  const auto most = static_cast<std::uint32_t>(limit);
  return first_where(indices,
                     [most](std::int32_t index) { return static_cast<std::uint32_t>(index) + 1 > most; });
}

std::size_t first_bad_value(std::span<const double> values, bool counts) {
  // Every comparison with NaN is false, so missing values pass.
  if (counts) {
    return first_where(values, [](double value) {
      return std::max(std::floor(std::min(value, largest_value)), 0.0) != value && !std::isnan(value);
    });
  }
  return first_where(values, [](double value) { return std::abs(value) > largest_value; });
}

std::int32_t counts_to_indices(std::span<const double> counts, std::int32_t cap, std::int32_t* indices) {
  std::int32_t largest = 0;
  for (const double count : counts) {
    *indices = std::isnan(count) ? -1 : static_cast<std::int32_t>(std::min<double>(count, cap));
    largest = std::max(largest, *indices++);
  }
  return largest;
}

double sum_at(const double* table, std::span<const std::int32_t> indices) {
  double sum = 0;
  for (const std::int32_t index : indices) {
    sum += table[index];
  }
  return sum;
}

}  // namespace hmm
