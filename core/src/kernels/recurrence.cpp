// The forward, backward and Viterbi recurrences. They are one loop over a column x:
//
//              x is                       emit: y(i) = x(i) b_i(O_t)    move: x(j) = ⊕_i y(i) w(i, j)
//   forward    Σ_i α_t−1(i) a_ij          y = α_t                       ⊕ = Σ,   w = A
//   Viterbi    max_i δ_t−1(i) a_ij        y = δ_t                       ⊕ = max, w = A
//   backward   β_t                        y(j) = β_t(j) b_j(O_t)        ⊕ = Σ,   w = Aᵀ, and t falls

#include "kernels/recurrence.hpp"

#include <array>

namespace hmm {
namespace {

/// target(j) = ⊕_i y(i) w(i, j) for one tile of targets, over its `count` sources.
template <class Combine, std::size_t TilePairs, class Number, class Sources>
XSIMD_INLINE void move_into(Number* target, const Number* y, const Number* weights, Sources source,
                            std::size_t count) {
  std::array<Number, TilePairs> total;
  for (std::size_t k = 0; k < TilePairs; ++k) {
    total[k] = broadcast(y, source(0)) * weights[k];
  }
  for (std::size_t i = 1; i < count; ++i) {
    const Number from = broadcast(y, source(i));
    for (std::size_t k = 0; k < TilePairs; ++k) {
      total[k] = combine<Combine>(total[k], from * weights[i * TilePairs + k]);
    }
  }
  for (std::size_t k = 0; k < TilePairs; ++k) {
    target[k] = total[k];
  }
}

template <class Combine, std::size_t TilePairs, class Number>
XSIMD_INLINE void move_by_tiles(Number* x, const Number* y, const Transitions<Number>& transitions) {
  const std::uint32_t* sources = transitions.sources.data();
  const Number* weights = transitions.weights.data();
  for (const std::uint32_t count : transitions.source_counts) {
    move_into<Combine, TilePairs>(x, y, weights, [sources](std::size_t i) { return sources[i]; }, count);
    x += TilePairs;
    sources += count;
    weights += count * TilePairs;
  }
}

/// Whether some value is below 1 and above `ignored`.
XSIMD_INLINE bool runs_low(const Lanes* x, std::size_t pairs, Lanes ignored) {
  Lanes::batch_bool_type low(false);
  for (std::size_t k = 0; k < pairs; ++k) {
    low = low | ((x[k] < 1) & (x[k] > ignored));
  }
  return xsimd::any(low);
}

XSIMD_INLINE bool runs_low(const WideLanes* /*x*/, std::size_t /*pairs*/, Lanes /*ignored*/) { return false; }

/// With `States` above 0 there is one tile, and x and y stay in registers.
template <class Combine, std::size_t States, std::size_t TilePairs, class Number>
[[gnu::noinline]] bool steps(Sweep<Number>& sweep, std::ptrdiff_t stop) {
  constexpr bool in_registers = States > 0;
  const std::size_t pairs = pairs_for(in_registers ? States : sweep.states);
  const Transitions<Number>& transitions = *sweep.transitions;
  const Number* const weights = transitions.weights.data();
  const Number* const table = sweep.emissions.table;
  const std::int32_t* const index = sweep.emissions.index;
  const Record<Number> before = sweep.before;
  const Record<Number> after = sweep.after;
  const Lanes ignored(sweep.zeros_are_exact ? 0.0 : -1.0);
  const std::ptrdiff_t direction = stop > sweep.t ? 1 : -1;

  std::array<Number, TilePairs> held_x;
  std::array<Number, TilePairs> held_y;
  Number* const x = in_registers ? held_x.data() : sweep.column;
  for (std::size_t k = 0; in_registers && k < pairs; ++k) {
    x[k] = sweep.column[k];
  }

  std::ptrdiff_t t = sweep.t;
  bool in_range = true;
  while (t != stop && in_range) {
    const Number* const b = table + index[t] * static_cast<std::ptrdiff_t>(pairs);
    for (std::size_t k = 0; k < pairs; ++k) {
      const Number y = x[k] * b[k];
      before.at(t)[k] = x[k];
      after.at(t)[k] = y;
      if constexpr (in_registers) {
        held_y[k] = y;
      }
    }
    if constexpr (in_registers) {
      move_into<Combine, TilePairs>(x, held_y.data(), weights, [](std::size_t i) { return i; }, States);
    } else {
      move_by_tiles<Combine, TilePairs>(x, after.at(t), transitions);
    }
    t += direction;
    in_range = !runs_low(x, pairs, ignored);
  }

  for (std::size_t k = 0; in_registers && k < pairs; ++k) {
    sweep.column[k] = x[k];
  }
  sweep.t = t;
  return in_range;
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
