#include "kernels/bins.hpp"

#include <algorithm>
#include <cmath>

#include "kernels/positions.hpp"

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

float size_of(Positions positions) { return static_cast<float>(std::popcount(positions)); }

void tally(const Stretch<State>& path, float* counts) {
  path.for_each_value(path.all(), [=](State state, Positions there) { counts[state] += size_of(there); });
}

Range range_of_symbols(std::span<const std::int32_t> symbols) {
  // As an unsigned number, a missing symbol is above all others.
  auto low = static_cast<std::uint32_t>(missing_symbol);
  std::int32_t high = missing_symbol;
  for (const std::int32_t symbol : symbols) {
    low = std::min(low, static_cast<std::uint32_t>(symbol));
    high = std::max(high, symbol);
  }
  return high == missing_symbol ? Range{} : Range{static_cast<double>(low), static_cast<double>(high)};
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

void Bins::add_paths(std::size_t bin, const Tracks& tracks, std::size_t from, std::size_t to) {
  const Stretch best(tracks.viterbi, from, to);
  const Stretch likeliest(tracks.decoded, from, to);
  tally(best, of(bin, viterbi));
  tally(likeliest, of(bin, decoded));
  if (tracks.may_be_forbidden) {
    const State* const path = tracks.decoded.data();
    of(bin, forbidden) += count_where(std::max<std::size_t>(from, 1), to, [&](std::size_t t) {
      return tracks.model->transition(path[t - 1], path[t]) == 0;
    });
  }
}

void Bins::add_truth(std::size_t bin, const Tracks& tracks, std::size_t from, std::size_t to) {
  const Stretch actual(tracks.truth, from, to);
  actual.for_each_value(actual.all(), [&](std::int32_t state, Positions there) {
    if (state == unknown_state) {
      return;
    }
    of(bin, truth)[state] += size_of(there);
    if (!tracks.viterbi.empty()) {
      of(bin, viterbi_errors) +=
          size_of(there & ~Stretch(tracks.viterbi, from, to).where(static_cast<State>(state)));
      of(bin, decoded_errors) +=
          size_of(there & ~Stretch(tracks.decoded, from, to).where(static_cast<State>(state)));
    }
  });
}

void Bins::add_tracks(std::size_t bin, const Tracks& tracks, std::size_t from, std::size_t to) {
  if (!tracks.truth.empty()) {
    add_truth(bin, tracks, from, to);
  }
  if (!tracks.viterbi.empty()) {
    add_paths(bin, tracks, from, to);
  }
  if (tracks.observations->symbols.empty()) {
    const auto values = std::span(tracks.observations->values).subspan(from, to - from);
    of(bin, missing) += count_where(0, values.size(), [=](std::size_t t) { return std::isnan(values[t]); });
    extents_[bin].values.add(range_of(values));
  } else {
    const auto symbols = std::span(tracks.observations->symbols).subspan(from, to - from);
    of(bin, missing) += static_cast<float>(count_symbol(symbols, missing_symbol));
    extents_[bin].values.add(range_of_symbols(symbols));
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
  extents_[bin].values.add(others.extents_[other].values);
  extents_[bin].prefix = others.extents_[other].prefix;
}

std::uint32_t count_symbol(std::span<const std::int32_t> symbols, std::int32_t symbol) {
  return static_cast<std::uint32_t>(
      count_where(0, symbols.size(), [=](std::size_t t) { return symbols[t] == symbol; }));
}

std::size_t count_differences(std::span<const State> a, std::span<const State> b) {
  return static_cast<std::size_t>(count_where(0, a.size(), [=](std::size_t t) { return a[t] != b[t]; }));
}

}  // namespace hmm
