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

/// `held` is a dense layout of one tile, whose column stays in registers.
enum class Layout : std::uint8_t { held, dense, sparse };

/// x(j) = ⊕_i y(i) w(i, j) for one tile of targets j.
template <class Combine, std::size_t TilePairs, Layout Kind, class Number>
XSIMD_INLINE std::array<Number, TilePairs> move(const Number* y, const Number* w,
                                                const std::uint32_t* sources, std::size_t depth) {
  const auto term = [=](std::size_t row, std::size_t k) {
    const std::size_t place = row * TilePairs + k;
    return broadcast(y, Kind == Layout::sparse ? sources[place] : row) * w[place];
  };
  std::array<Number, TilePairs> x;
  for (std::size_t k = 0; k < TilePairs; ++k) {
    x[k] = term(0, k);
  }
  std::size_t row = 1;
  // In a long sum, two terms at a time halve the wait for the running total.
  for (; Kind != Layout::sparse && row + 1 < depth; row += 2) {
    for (std::size_t k = 0; k < TilePairs; ++k) {
      x[k] = combine<Combine>(x[k], combine<Combine>(term(row, k), term(row + 1, k)));
    }
  }
  for (; row < depth; ++row) {
    for (std::size_t k = 0; k < TilePairs; ++k) {
      x[k] = combine<Combine>(x[k], term(row, k));
    }
  }
  return x;
}

/// Whether a value is below 1 and above `ignored`.
XSIMD_INLINE Lanes::batch_bool_type is_low(Lanes x, Lanes ignored) { return (x < 1) & (x > ignored); }
XSIMD_INLINE Lanes::batch_bool_type is_low(const WideLanes& /*x*/, Lanes /*ignored*/) {
  return Lanes::batch_bool_type(false);
}

template <class Combine, std::size_t TilePairs, Layout Kind, std::size_t HeldStates = 0, class Number>
[[gnu::noinline]] bool steps(Sweep<Number>& running, std::ptrdiff_t stop) {
  const Sweep<Number> sweep = running;
  const std::size_t pairs = Kind == Layout::held ? TilePairs : pairs_for(sweep.states);
  const Number* const weights = sweep.transitions->weights.data();
  const std::uint32_t* const sources = sweep.transitions->sources.data();
  const std::uint32_t* const depths = sweep.transitions->depths.data();
  const Lanes ignored(sweep.zeros_are_exact ? 0.0 : -1.0);
  const std::ptrdiff_t direction = stop > sweep.t ? 1 : -1;

  std::ptrdiff_t t = sweep.t;
  Number* y = sweep.after.at(t, pairs);
  std::array<Number, TilePairs> held;
  for (std::size_t k = 0; k < TilePairs; ++k) {
    held[k] = y[k];
  }
  // Read inside the loop, the weights would all be copied to the stack at each step.
  std::array<Number, HeldStates * TilePairs> held_weights;
  for (std::size_t k = 0; k < held_weights.size(); ++k) {
    // A wide layout has a tile for each pair.
    held_weights[k] = weights[is_wide<Number> ? k % TilePairs * HeldStates + k / TilePairs : k];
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
    if constexpr (Kind == Layout::held) {
      const auto moved = [&](const Number* w) {
        return move<Combine, TilePairs, Kind>(held.data(), w, nullptr, HeldStates);
      };
      if constexpr (HeldStates == 2 && !is_wide<Number>) {
        // The same y, with one multiplication fewer for the next step to wait for.
        const std::array emitting{held_weights[0] * b[0], held_weights[1] * b[0]};
        const Number sooner = moved(emitting.data())[0];
        emit(0, moved(held_weights.data()));
        held[0] = sooner;
      } else {
        emit(0, moved(held_weights.data()));
      }
    } else {
      for (std::size_t tile = 0, place = 0; tile < pairs / TilePairs; ++tile) {
        const std::size_t depth = depths[tile];
        emit(tile * TilePairs,
             move<Combine, TilePairs, Kind>(previous, weights + place,
                                            Kind == Layout::sparse ? sources + place : nullptr, depth));
        place += depth * TilePairs;
      }
    }
  }
  running.t = t;
  return xsimd::none(low);
}

/// Picks the instance of `steps` for the sweep's number of states, trying `States` and fewer.
template <class Combine, std::size_t States, class Number>
bool steps_for_shape(Sweep<Number>& sweep, std::ptrdiff_t stop) {
  if constexpr (States > 0) {
    return sweep.states == States ? steps<Combine, pairs_for(States), Layout::held, States>(sweep, stop)
                                  : steps_for_shape<Combine, States - 1>(sweep, stop);
  } else if constexpr (is_wide<Number>) {
    return steps<Combine, 1, Layout::sparse>(sweep, stop);
  } else {
    return sweep.transitions->sources.empty() ? steps<Combine, register_pairs, Layout::dense>(sweep, stop)
                                              : steps<Combine, register_pairs, Layout::sparse>(sweep, stop);
  }
}

}  // namespace

template <class Number>
bool advance(Sweep<Number>& sweep, std::ptrdiff_t stop) {
  constexpr std::size_t most_held = 2 * (is_wide<Number> ? wide_register_pairs : register_pairs);
  return sweep.recurrence == Recurrence::viterbi ? steps_for_shape<Max, most_held>(sweep, stop)
                                                 : steps_for_shape<Sum, most_held>(sweep, stop);
}

template bool advance(Sweep<Lanes>&, std::ptrdiff_t);
template bool advance(Sweep<WideLanes>&, std::ptrdiff_t);

}  // namespace hmm
