// The forward, backward and Viterbi recurrences. They are one loop, which takes a column y to the next:
//
//   move:  x(j) = ⊕_i y(i) w(i, j)
//   emit:  y(j) = x(j) b_j(O_t)
//
//              ⊕     w    x                        y
//   forward    Σ     A    Σ_i α_t−1(i) a_ij        α_t
//   Viterbi    max   A    max_i δ_t−1(i) a_ij      δ_t
//   backward   Σ     Aᵀ   β_t                      β_t(j) b_j(O_t), and t falls

#include "kernels/recurrence.hpp"

#include <array>

namespace hmm {
namespace {

/// x(j) = ⊕_i y(i) w(i, j) for one tile of targets j, over its `count` sources i.
template <class Combine, std::size_t TilePairs, bool IsLong, class Number, class Sources>
XSIMD_INLINE std::array<Number, TilePairs> move(const Number* y, const Number* w, Sources source,
                                                std::size_t count) {
  const auto term = [=](std::size_t i, std::size_t k) {
    return broadcast(y, source(i)) * w[i * TilePairs + k];
  };
  std::array<Number, TilePairs> x;
  for (std::size_t k = 0; k < TilePairs; ++k) {
    x[k] = term(0, k);
  }
  std::size_t i = 1;
  // In a long list, two terms at a time halve the wait for the running total.
  for (; IsLong && i + 1 < count; i += 2) {
    for (std::size_t k = 0; k < TilePairs; ++k) {
      x[k] = combine<Combine>(x[k], combine<Combine>(term(i, k), term(i + 1, k)));
    }
  }
  for (; i < count; ++i) {
    for (std::size_t k = 0; k < TilePairs; ++k) {
      x[k] = combine<Combine>(x[k], term(i, k));
    }
  }
  return x;
}

/// Whether a value is below 1 and above `ignored`.
XSIMD_INLINE Lanes::batch_bool_type is_low(Lanes x, Lanes ignored) { return (x < 1) & (x > ignored); }
XSIMD_INLINE Lanes::batch_bool_type is_low(const WideLanes& /*x*/, Lanes /*ignored*/) {
  return Lanes::batch_bool_type(false);
}

/// With `States` above 0 there is one tile, and the column stays in registers.
template <class Combine, std::size_t States, std::size_t TilePairs, class Number>
[[gnu::noinline]] bool steps(Sweep<Number>& running, std::ptrdiff_t stop) {
  const Sweep<Number> sweep = running;
  const std::size_t pairs = pairs_for(States > 0 ? States : sweep.states);
  const Number* const weights = sweep.transitions->weights.data();
  const std::uint32_t* const sources = sweep.transitions->sources.data();
  const std::uint32_t* const source_counts = sweep.transitions->source_counts.data();
  const Lanes ignored(sweep.zeros_are_exact ? 0.0 : -1.0);
  const std::ptrdiff_t direction = stop > sweep.t ? 1 : -1;

  std::ptrdiff_t t = sweep.t;
  Number* y = sweep.after.at(t, pairs);
  std::array<Number, TilePairs> held;
  for (std::size_t k = 0; k < TilePairs; ++k) {
    held[k] = y[k];
  }
  Lanes::batch_bool_type low(false);
  while (t != stop && xsimd::none(low)) {
    t += direction;
    const Number* const previous = y;
    const Number* const b = sweep.emissions.at(t, pairs);
    Number* const x = sweep.before.at(t, pairs);
    y = sweep.after.at(t, pairs);
    const auto emit = [&](std::size_t first, const std::array<Number, TilePairs>& tile) {
      for (std::size_t k = 0; k < TilePairs; ++k) {
        low = low | is_low(tile[k], ignored);
        held[k] = tile[k] * b[first + k];
        x[first + k] = tile[k];
        y[first + k] = held[k];
      }
    };
    if constexpr (States > 0) {
      emit(0, move<Combine, TilePairs, false>(held.data(), weights, [](std::size_t i) { return i; }, States));
    } else {
      const Number* w = weights;
      const std::uint32_t* from = sources;
      for (std::size_t tile = 0; tile < pairs / TilePairs; ++tile) {
        const std::size_t count = source_counts[tile];
        emit(tile * TilePairs, move<Combine, TilePairs, (TilePairs > 1)>(
                                   previous, w, [=](std::size_t i) { return from[i]; }, count));
        from += count;
        w += count * TilePairs;
      }
    }
  }
  running.t = t;
  return xsimd::none(low);
}

/// Picks the instance of `steps` for the sweep's number of states, trying `States` and fewer.
template <class Combine, std::size_t States, class Number>
bool steps_for_shape(Sweep<Number>& sweep, std::ptrdiff_t stop) {
  if constexpr (States > 1) {
    return sweep.states == States ? steps<Combine, States, pairs_for(States)>(sweep, stop)
                                  : steps_for_shape<Combine, States - 1>(sweep, stop);
  } else if constexpr (is_wide<Number>) {
    return steps<Combine, 0, 1>(sweep, stop);
  } else {
    return sweep.transitions->tile_pairs == 1 ? steps<Combine, 0, 1>(sweep, stop)
                                              : steps<Combine, 0, register_pairs>(sweep, stop);
  }
}

}  // namespace

template <class Number>
bool advance(Sweep<Number>& sweep, std::ptrdiff_t stop) {
  constexpr std::size_t most_held = is_wide<Number> ? 2 : 2 * register_pairs;
  return sweep.recurrence == Recurrence::viterbi ? steps_for_shape<Max, most_held>(sweep, stop)
                                                 : steps_for_shape<Sum, most_held>(sweep, stop);
}

template bool advance(Sweep<Lanes>&, std::ptrdiff_t);
template bool advance(Sweep<WideLanes>&, std::ptrdiff_t);

}  // namespace hmm
