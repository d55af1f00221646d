#include "kernels/gaussian.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <numbers>

#include "kernels/scans.hpp"
#include "kernels/transitions.hpp"

namespace hmm {
namespace {

constexpr int table_bits = 8;
constexpr std::uint64_t table_size = 1U << table_bits;
using Words = xsimd::make_sized_batch_t<std::uint64_t, 2>;

/// The bits of 2^(k / 256), less what k itself adds to them in `exp2`.
constexpr auto roots_of_two = [] {
  std::array<std::uint64_t, table_size> table{};
  for (std::uint64_t k = 0; k < table_size; ++k) {
    long double root = 1;
    for (int term = 20; term > 0; --term) {
      root = 1 + root * std::numbers::ln2_v<long double> * k / table_size / term;
    }
    table[k] = std::bit_cast<std::uint64_t>(static_cast<double>(root)) - (k << (52 - table_bits));
  }
  return table;
}();

/// Adding this rounds a number to a multiple n / 256, and leaves n in the low bits.
constexpr double rounder = 0x1.8p52 / table_size;

/// 2^x for x from −1022 to 1023, to about an ulp; 0 at −1023. `rounded` is x + rounder. With x = n / 256 + r,
/// it is a table entry times the Taylor series of 2^r. (`xsimd::exp2` divides and converts to integers, which
/// is slow in WebAssembly.)
XSIMD_INLINE Lanes exp2(const Lanes& x, const Lanes& rounded) {
  constexpr double ln2 = std::numbers::ln2;
  const auto root = [&](std::size_t k) {
    return roots_of_two[std::bit_cast<std::uint64_t>(lane(rounded, k)) % table_size];
  };
  const Words roots(root(0), root(1));
  const Lanes power =
      xsimd::bitwise_cast<double>(roots + (xsimd::bitwise_cast<std::uint64_t>(rounded) << (52 - table_bits)));
  const Lanes r = x - (rounded - rounder);
  const Lanes series =
      (ln2 + ln2 * ln2 / 2 * r) + (ln2 * ln2 * ln2 / 6 + ln2 * ln2 * ln2 * ln2 / 24 * r) * (r * r);
  return power + power * r * series;
}

// A density is found in two passes, since one long chain of operations would leave the processor waiting.

XSIMD_INLINE void begin_exp2(Lanes log2, Lanes /*peak*/, Lanes& density, Lanes& rounded) {
  density = xsimd::max(log2, Lanes(-1023));
  rounded = density + rounder;
}

XSIMD_INLINE void finish_exp2(Lanes& density, const Lanes& rounded) { density = exp2(density, rounded); }

XSIMD_INLINE void begin_exp2(Lanes log2, Lanes peak, WideLanes& density, Lanes& rounded) {
  // The peak keeps padding below even a hopeless state.
  log2 = xsimd::max(log2, peak + least_log2);
  density.exponent = xsimd::floor(log2);
  density.mantissa = log2 - density.exponent;
  rounded = density.mantissa + rounder;
}

XSIMD_INLINE void finish_exp2(WideLanes& density, const Lanes& rounded) {
  density.mantissa = exp2(density.mantissa, rounded);
}

}  // namespace

Bell::Bell(const Emissions& emissions, std::size_t state)
    : mean(emissions.means[state]),
      steepness(std::min(std::sqrt(std::numbers::log2e / 2) / emissions.sds[state],
                         std::numeric_limits<double>::max())),
      peak(-(std::log(emissions.sds[state]) + std::log(2 * std::numbers::pi) / 2) * std::numbers::log2e) {}

double Bell::log2_density(double value) const {
  const double z = steepness * (value - mean);
  return std::max(peak - z * z, least_log2);
}

GaussianColumns::GaussianColumns(const Emissions& emissions, std::size_t pairs) : pairs_(pairs) {
  const std::size_t states = emissions.means.size();
  for (std::size_t i = 0; i < states; ++i) {
    usual_offset_ = std::max(usual_offset_, std::ceil(bells_.emplace_back(emissions, i).peak));
  }
  const auto peak = [&](std::size_t i) {
    return i < states ? bells_[i].peak - usual_offset_ : zero_exponent;
  };
  for (std::size_t k = 0; k < pairs; ++k) {
    const Bell& a = bells_[std::min(2 * k, states - 1)];
    const Bell& b = bells_[std::min(2 * k + 1, states - 1)];
    pairs_[k] = {{a.mean, b.mean}, {a.steepness, b.steepness}, {peak(2 * k), peak(2 * k + 1)}};
  }
}

template <std::size_t Pairs, class Number>
std::size_t GaussianColumns::begin_usual(std::span<const double> values, std::size_t t, Number* columns) {
  Lanes* const rounded = rounded_.data();
  const std::size_t pairs = Pairs > 0 ? Pairs : pairs_.size();
  const Pair* const bells = pairs_.data();
  for (; t < values.size(); ++t) {
    const Lanes value(values[t]);
    Lanes::batch_bool_type is_near(false);
    for (std::size_t k = 0; k < pairs; ++k) {
      const Lanes z = bells[k].steepness * (value - bells[k].mean);
      const Lanes log2 = bells[k].peak - z * z;
      is_near = is_near | (log2 >= least_top_log2);
      begin_exp2(log2, bells[k].peak, columns[t * pairs + k], rounded[t * pairs + k]);
    }
    if (xsimd::none(is_near)) {
      break;
    }
  }
  return t;
}

template <class Number>
double GaussianColumns::begin_unusual(double value, std::size_t t, Number* columns) {
  const auto log2 = [&](std::size_t i) {
    if (i >= bells_.size()) {
      return zero_exponent;
    }
    return std::isnan(value) ? 0 : bells_[i].log2_density(value);
  };
  double offset = least_log2;
  for (std::size_t i = 0; i < bells_.size(); ++i) {
    offset = std::max(offset, log2(i));
  }
  offset = std::ceil(offset);
  for (std::size_t k = 0; k < pairs_.size(); ++k) {
    const std::size_t place = t * pairs_.size() + k;
    begin_exp2(Lanes(log2(2 * k), log2(2 * k + 1)) - offset, pairs_[k].peak, columns[place], rounded_[place]);
  }
  return offset;
}

template <class Number>
double GaussianColumns::fill(std::span<const double> values, Number* columns, std::vector<double>& offsets) {
  const std::size_t pairs = pairs_.size();
  const Lanes* const rounded = at_least(rounded_, values.size() * pairs);
  offsets.clear();
  for (std::size_t t = 0;; ++t) {
    t = with_pairs<is_wide<Number> ? 2 : register_pairs>(
        pairs_.size(), [&]<std::size_t Pairs>() { return begin_usual<Pairs>(values, t, columns); });
    if (t == values.size()) {
      break;
    }
    offsets.resize(values.size(), usual_offset_);
    offsets[t] = begin_unusual(values[t], t, columns);
  }
  for (std::size_t k = 0; k < values.size() * pairs; ++k) {
    finish_exp2(columns[k], rounded[k]);
  }
  // Each density is lowest at one end of the values' range.
  const Range range = range_of(values);
  double least = usual_offset_;
  for (std::size_t i = 0; i < bells_.size() && range.min <= range.max; ++i) {
    least = std::min({least, bells_[i].log2_density(range.min), bells_[i].log2_density(range.max)});
  }
  return least - usual_offset_;
}

template double GaussianColumns::fill(std::span<const double>, Lanes*, std::vector<double>&);
template double GaussianColumns::fill(std::span<const double>, WideLanes*, std::vector<double>&);

}  // namespace hmm
