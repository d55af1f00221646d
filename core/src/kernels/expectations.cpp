#include "kernels/expectations.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace hmm {
namespace {

/// How many numbers of γ / p a tile keeps in registers, so that it visits each sum once for several steps.
constexpr std::size_t held = 8;

// p is at least 1 unless it is 0, and then so is γ.
XSIMD_INLINE Lanes ratio(Lanes gamma, Lanes p) { return gamma / xsimd::max(p, Lanes(1)); }

XSIMD_INLINE WideLanes ratio(Lanes gamma, const WideLanes& p) {
  const auto is_reached = p.mantissa > 0;
  return {gamma / xsimd::select(is_reached, p.mantissa, Lanes(1)),
          xsimd::select(is_reached, -p.exponent, Lanes(zero_exponent))};
}

XSIMD_INLINE void undo_shift(Lanes& ratio, double shift) { ratio *= power_of_two(Lanes(-shift)); }
XSIMD_INLINE void undo_shift(WideLanes& ratio, double shift) { ratio.exponent -= shift; }

XSIMD_INLINE Lanes term(Lanes alpha, Lanes /*weight*/, Lanes ratio) { return alpha * ratio; }

XSIMD_INLINE Lanes term(const WideLanes& alpha, const WideLanes& weight, const WideLanes& ratio) {
  const WideLanes xi = alpha * weight * ratio;
  // ξ is at most 1. The bounds matter only where an enormous outlier has rounded the exponents.
  return xsimd::min(xi.mantissa * power_of_two(xsimd::min(xi.exponent, Lanes(64))), Lanes(1));
}

/// sums(i, j) += Σ_t α_t(i) ratio_t+1(j), for `steps` steps rounded up to a multiple of `Steps`.
template <std::size_t TilePairs, std::size_t Steps, bool Sparse, class Number>
[[gnu::noinline]] void add_products(const Number* alphas, const Number* ratios, std::size_t steps,
                                    std::size_t pairs, const Transitions<Number>& forwards, Lanes* sums) {
  const std::uint32_t* const sources = forwards.sources.data();
  const Number* const weights = forwards.weights.data();
  for (std::size_t t = 0; t < steps; t += Steps) {
    const Number* tile = ratios + (t + 1) * pairs;
    std::size_t place = 0;
    for (const std::uint32_t depth : forwards.depths) {
      std::array<Number, Steps * TilePairs> ratio;
      for (std::size_t k = 0; k < ratio.size(); ++k) {
        ratio[k] = tile[k / TilePairs * pairs + k % TilePairs];
      }
      for (std::size_t row = 0; row < depth; ++row, place += TilePairs) {
        std::array<Lanes, TilePairs> total;
        for (std::size_t k = 0; k < TilePairs; ++k) {
          const auto at = [&](std::size_t step) {
            const Number alpha = broadcast(alphas + (t + step) * pairs, Sparse ? sources[place + k] : row);
            return term(alpha, weights[place + k], ratio[step * TilePairs + k]);
          };
          total[k] = at(0);
          for (std::size_t step = 1; step < Steps; ++step) {
            total[k] += at(step);
          }
        }
        for (std::size_t k = 0; k < TilePairs; ++k) {
          sums[place + k] += total[k];
        }
      }
      tile += TilePairs;
    }
  }
}

/// The moments under two sets of weights, which lie side by side, `stride` apart from one value to the next.
[[gnu::noinline]] std::array<Moments, 2> weighted_moments(std::span<const double> values,
                                                          const double* weights, std::size_t stride) {
  const auto for_each_observed = [=](auto visit) {
    const double* row = weights;
    for (const double value : values) {
      if (!std::isnan(value)) {
        visit(Lanes::load_unaligned(row), Lanes(value));
      }
      row += stride;
    }
  };
  Lanes total(0);
  Lanes sum(0);
  for_each_observed([&](Lanes weight, Lanes value) {
    total += weight;
    sum += weight * value;
  });
  const Lanes mean = sum / total;
  Lanes squares(0);
  for_each_observed([&](Lanes weight, Lanes value) { squares += weight * (value - mean) * (value - mean); });
  return {
      {{lane(total, 0), lane(mean, 0), lane(squares, 0)}, {lane(total, 1), lane(mean, 1), lane(squares, 1)}}};
}

}  // namespace

template <class Number>
void add_transitions(Columns& alphas, const Probabilities& gamma, const Transitions<Number>& forwards,
                     Lanes* sums) {
  const std::size_t pairs = alphas.pairs();
  const std::size_t count = alphas.count;
  const Number* const alpha = at_least(alphas.after.of<Number>(), (count + held) * pairs);
  Number* const ratios = at_least(alphas.before.of<Number>(), (count + held) * pairs);
  const std::size_t states = alphas.states;
  const double* row = gamma.row(0);
  for (std::size_t t = 0; t < count; ++t, row += states) {
    for (std::size_t k = 0; k < pairs; ++k) {
      ratios[t * pairs + k] = ratio(Lanes::load_unaligned(row + 2 * k), ratios[t * pairs + k]);
    }
  }
  std::memset(static_cast<void*>(ratios + count * pairs), 0, held * pairs * sizeof(Number));
  for (const Rescaling& rescaling : alphas.rescalings) {
    for (std::size_t k = 0; k < pairs; ++k) {
      undo_shift(ratios[rescaling.t * pairs + k], rescaling.shift);
    }
  }

  if constexpr (is_wide<Number>) {
    add_products<1, 2, true>(alpha, ratios, count - 1, pairs, forwards, sums);
  } else if (!forwards.sources.empty()) {
    add_products<register_pairs, held / register_pairs, true>(alpha, ratios, count - 1, pairs, forwards,
                                                              sums);
  } else {
    with_pairs<register_pairs>(forwards.tile_pairs, [&]<std::size_t TilePairs>() {
      if constexpr (TilePairs > 0) {
        add_products<TilePairs, held / TilePairs, false>(alpha, ratios, count - 1, pairs, forwards, sums);
      }
    });
  }
}

template void add_transitions(Columns&, const Probabilities&, const Transitions<Lanes>&, Lanes*);
template void add_transitions(Columns&, const Probabilities&, const Transitions<WideLanes>&, Lanes*);

void add_symbols(std::span<const std::int32_t> symbols, const Probabilities& gamma, std::size_t pairs,
                 Lanes* sums) {
  const double* row = gamma.row(0);
  const std::size_t states = gamma.states();
  for (const std::int32_t symbol : symbols) {
    Lanes* const column = sums + symbol * static_cast<std::ptrdiff_t>(pairs);
    for (std::size_t k = 0; k < pairs; ++k) {
      column[k] += Lanes::load_unaligned(row + 2 * k);
    }
    row += states;
  }
}

void Moments::add(const Moments& other) {
  if (!(other.weight > 0)) {
    return;
  }
  const double share = other.weight / (weight + other.weight);
  const double gap = other.mean - mean;
  squares += other.squares + gap * gap * weight * share;
  mean = share > 0.5 ? other.mean - gap * (weight / (weight + other.weight)) : mean + gap * share;
  weight += other.weight;
}

Moments moments_of(std::span<const double> values) {
  const std::array<double, 2> certain{1, 1};
  return weighted_moments(values, certain.data(), 0)[0];
}

void add_values(std::span<const double> values, const Probabilities& gamma, std::span<Moments> moments) {
  for (std::size_t first = 0; first < moments.size(); first += 2) {
    const std::array<Moments, 2> pair = weighted_moments(values, gamma.row(0) + first, moments.size());
    for (std::size_t i = first; i < std::min(first + 2, moments.size()); ++i) {
      moments[i].add(pair[i - first]);
    }
  }
}

}  // namespace hmm
