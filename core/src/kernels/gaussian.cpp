#include "kernels/gaussian.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace hmm {
namespace {

/// 2^f for |f| ≤ 1/2: a Chebyshev interpolant, within 3e-17 before rounding. Unlike `xsimd::exp2` it needs no
/// division and no conversion to integers, which WebAssembly lacks for this width.
XSIMD_INLINE Lanes exp2_near_zero(Lanes f) {
  const Lanes f2 = f * f;
  const Lanes f4 = f2 * f2;
  const Lanes low =
      (0.6931471805599453 + 0.24022650695910097 * f) + (0.0555041086648216 + 0.009618129107606888 * f) * f2;
  const Lanes middle = (0.0013333558146416936 + 0.0001540353044173605 * f) +
                       (1.525273382983612e-05 + 1.321544258792169e-06 * f) * f2;
  const Lanes high = (1.0178062445845774e-07 + 7.072585949269223e-09 * f) + 4.4549605981865186e-10 * f2;
  return 1 + f * (low + (middle + high * f4) * f4);
}

XSIMD_INLINE void store_exp2(Lanes& density, Lanes log2) {
  const Lanes whole = xsimd::nearbyint(log2);
  density = exp2_near_zero(log2 - whole) * power_of_two(whole);
}

XSIMD_INLINE void store_exp2(WideLanes& density, Lanes log2) {
  const Lanes whole = xsimd::nearbyint(log2);
  density = {xsimd::select(log2 > zero_exponent, exp2_near_zero(log2 - whole), Lanes(0)), whole};
}

}  // namespace

Bell::Bell(const Emissions& emissions, std::size_t state)
    : mean(emissions.means[state]),
      steepness(std::min(std::sqrt(std::numbers::log2e / 2) / emissions.sds[state],
                         std::numeric_limits<double>::max())),
      peak(-(std::log(emissions.sds[state]) + std::log(2 * std::numbers::pi) / 2) * std::numbers::log2e) {}

GaussianColumns::GaussianColumns(const Emissions& emissions, std::size_t pairs) : pairs_(pairs) {
  const std::size_t last = emissions.means.size() - 1;
  const auto padding = [last](std::size_t state) { return state > last ? zero_exponent : 0; };
  for (std::size_t k = 0; k < pairs; ++k) {
    const Bell a(emissions, std::min(2 * k, last));
    const Bell b(emissions, std::min(2 * k + 1, last));
    pairs_[k] = {
        {a.mean, b.mean}, {a.steepness, b.steepness}, {a.peak, b.peak}, {padding(2 * k), padding(2 * k + 1)}};
  }
}

template <std::size_t Pairs>
double GaussianColumns::fill_logs(std::span<const double> values, double* offsets) {
  const std::size_t pairs = Pairs > 0 ? Pairs : pairs_.size();
  const Pair* const bells = pairs_.data();
  Lanes* logs = logs_.data();
  Lanes least(0);
  for (const double value : values) {
    Lanes top(least_log2);
    for (std::size_t k = 0; k < pairs; ++k) {
      const Lanes z = bells[k].steepness * (value - bells[k].mean);
      logs[k] = std::isnan(value) ? Lanes(0) : xsimd::max(bells[k].peak - z * z, Lanes(least_log2));
      top = xsimd::max(top, logs[k]);
    }
    const Lanes offset = xsimd::ceil(across<Max>(top));
    for (std::size_t k = 0; k < pairs; ++k) {
      const Lanes relative = logs[k] - offset;
      least = xsimd::min(least, relative);
      logs[k] = relative + bells[k].padding;
    }
    *offsets++ = lane(offset, 0);
    logs += pairs;
  }
  return std::min(lane(least, 0), lane(least, 1));
}

template <class Number>
double GaussianColumns::fill(std::span<const double> values, Number* columns, double* offsets) {
  const std::size_t size = values.size() * pairs_.size();
  const Lanes* const logs = at_least(logs_, size);
  const double least =
      with_pairs<2>(pairs_.size(), [&]<std::size_t Pairs>() { return fill_logs<Pairs>(values, offsets); });
  for (std::size_t k = 0; k < size; ++k) {
    store_exp2(columns[k], logs[k]);
  }
  return least;
}

template double GaussianColumns::fill(std::span<const double>, Lanes*, double*);
template double GaussianColumns::fill(std::span<const double>, WideLanes*, double*);

}  // namespace hmm
