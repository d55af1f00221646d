#include "kernels/bins.hpp"

#include <algorithm>
#include <cmath>

namespace hmm {
namespace {

template <class Test>
XSIMD_INLINE float count_where(std::size_t from, std::size_t to, Test test) {
  std::uint32_t count = 0;
  for (std::size_t t = from; t < to; ++t) {
    count += static_cast<std::uint32_t>(test(t));
  }
  return static_cast<float>(count);
}

template <class Index>
void tally(const Index* path, std::size_t from, std::size_t to, float* counts) {
  // Paths stay in a state for a while, so a run is counted in a register.
  for (std::size_t t = from; t < to;) {
    const std::size_t start = t;
    while (++t < to && path[t] == path[start]) {
    }
    if (static_cast<std::int32_t>(path[start]) != unknown_state) {
      counts[path[start]] += static_cast<float>(t - start);
    }
  }
}

float errors(const std::int32_t* truth, const State* path, std::size_t from, std::size_t to) {
  return count_where(from, to,
                     [=](std::size_t t) { return truth[t] != unknown_state && truth[t] != path[t]; });
}

}  // namespace

Bins::Bins(std::size_t states, std::size_t size)
    : states_(states),
      stride_(per_state_fields * states + count_fields),
      numbers_(size * stride_),
      extents_(size) {
  for (std::size_t bin = 0; bin < size; ++bin) {
    std::fill(of(bin, filtered_min), of(bin, filtered_sum), -1.0F);
  }
}

void Bins::add_curves(std::size_t bin, bool posterior, const Probabilities& probabilities, std::size_t from,
                      std::size_t to) {
  float* const lows = of(bin, posterior ? posterior_min : filtered_min);
  float* const highs = of(bin, posterior ? posterior_max : filtered_max);
  float* const sums = of(bin, posterior ? posterior_sum : filtered_sum);
  const std::size_t states = states_;
  for (std::size_t first = 0; first < states; first += 2) {
    Lanes low(1);
    Lanes high(0);
    Lanes sum(0);
    const double* row = probabilities.row(from) + first;
    for (std::size_t t = from; t < to; ++t, row += states) {
      const Lanes pair = Lanes::load_unaligned(row);
      low = xsimd::min(low, pair);
      high = xsimd::max(high, pair);
      sum += pair;
    }
    for (std::size_t i = first; i < std::min(first + 2, states); ++i) {
      lows[i] = std::max(lows[i], -static_cast<float>(lane(low, i - first)));
      highs[i] = std::max(highs[i], static_cast<float>(lane(high, i - first)));
      sums[i] += static_cast<float>(lane(sum, i - first));
    }
  }
}

void Bins::add_tracks(std::size_t bin, const Tracks& tracks, std::size_t from, std::size_t to) {
  if (!tracks.truth.empty()) {
    tally(tracks.truth.data(), from, to, of(bin, truth));
  }
  if (!tracks.viterbi.empty()) {
    const State* const path = tracks.decoded.data();
    tally(tracks.viterbi.data(), from, to, of(bin, viterbi));
    tally(path, from, to, of(bin, decoded));
    if (tracks.may_be_forbidden) {
      of(bin, forbidden) += count_where(std::max<std::size_t>(from, 1), to, [&](std::size_t t) {
        return tracks.model->transition(path[t - 1], path[t]) == 0;
      });
    }
    if (!tracks.truth.empty()) {
      of(bin, viterbi_errors) += errors(tracks.truth.data(), tracks.viterbi.data(), from, to);
      of(bin, decoded_errors) += errors(tracks.truth.data(), path, from, to);
    }
  }

  Extent& range = extents_[bin];
  if (const double* const values = tracks.observations->values.data(); tracks.observations->symbols.empty()) {
    of(bin, missing) += count_where(from, to, [=](std::size_t t) { return std::isnan(values[t]); });
    double low = range.value_min;
    double high = range.value_max;
    for (std::size_t t = from; t < to; ++t) {
      low = std::min(low, values[t]);
      high = std::max(high, values[t]);
    }
    range.value_min = low;
    range.value_max = high;
    return;
  }
  const std::int32_t* const symbols = tracks.observations->symbols.data();
  // As an unsigned number, a missing symbol is above all others.
  auto low = static_cast<std::uint32_t>(missing_symbol);
  std::int32_t high = missing_symbol;
  of(bin, missing) += count_where(from, to, [&](std::size_t t) {
    low = std::min(low, static_cast<std::uint32_t>(symbols[t]));
    high = std::max(high, symbols[t]);
    return symbols[t] == missing_symbol;
  });
  if (high != missing_symbol) {
    range.value_min = std::min<double>(range.value_min, low);
    range.value_max = std::max<double>(range.value_max, high);
  }
}

void Bins::merge(std::size_t bin, const Bins& others, std::size_t other) {
  float* const into = &numbers_[bin * stride_];
  const float* const from = &others.numbers_[other * stride_];
  const std::size_t maxima = filtered_sum * states_;
  for (std::size_t k = 0; k < maxima; ++k) {
    into[k] = std::max(into[k], from[k]);
  }
  for (std::size_t k = maxima; k < stride_; ++k) {
    into[k] += from[k];
  }
  Extent& range = extents_[bin];
  const Extent& next = others.extents_[other];
  range = {std::min(range.value_min, next.value_min), std::max(range.value_max, next.value_max), next.prefix};
}

std::uint32_t count_symbol(std::span<const std::int32_t> symbols, std::int32_t symbol) {
  return static_cast<std::uint32_t>(
      count_where(0, symbols.size(), [=](std::size_t t) { return symbols[t] == symbol; }));
}

std::size_t count_differences(std::span<const State> a, std::span<const State> b) {
  return static_cast<std::size_t>(count_where(0, a.size(), [=](std::size_t t) { return a[t] != b[t]; }));
}

}  // namespace hmm
