#include "kernels/backtrace.hpp"

#include <array>

#include "hmm/limits.hpp"

namespace hmm {
namespace {

template <std::size_t Pairs>
using Scratch = std::array<Lanes, (Pairs > 0 ? Pairs : pairs_for(limits::states))>;

/// In proportion to δ(i) a_ij.
template <std::size_t Pairs, class Number>
XSIMD_INLINE Scratch<Pairs> candidates(const Number* delta, const Number* incoming, std::size_t pairs) {
  Scratch<Pairs> flat;
  flatten([=](std::size_t k) { return delta[k] * incoming[k]; }, pairs, flat.data());
  return flat;
}

template <std::size_t Pairs, class Number>
XSIMD_INLINE Choice best_in_band(const Number* delta, const Number* incoming, Band band) {
  const std::size_t pairs = Pairs > 0 ? Pairs : band.count;
  const Choice choice =
      choose<Pairs>(candidates<Pairs>(delta + band.first, incoming + band.first, pairs).data(), pairs);
  return {choice.state + static_cast<std::uint32_t>(2 * band.first), choice.tied};
}

/// With very few states, finding every pointer is quicker than waiting to learn which one is wanted.
template <std::size_t Pairs>
std::size_t trace_few(const Lanes* deltas, const Lanes* incoming, State* path, std::size_t last) {
  constexpr std::size_t width = 2 * Pairs;
  std::size_t first_tie = no_tie;
  std::size_t state = path[last];
  for (std::size_t t = last; t-- > 0;) {
    std::uint32_t all = 0;
    for (std::size_t j = 0; j < width; ++j) {
      all |= contenders(candidates<Pairs>(deltas + t * Pairs, incoming + j * Pairs, Pairs).data(), Pairs)
             << (j * width);
    }
    const Choice choice = first_of((all >> (state * width)) & ((1U << width) - 1));
    state = choice.state;
    path[t] = static_cast<State>(state);
    first_tie = choice.tied ? t : first_tie;
  }
  return first_tie;
}

/// Paths tend to stay in a state. With a loop for each stay, the processor can run ahead on that guess.
template <class Number>
std::size_t trace_stays(const Number* deltas, const Number* incoming, const Band* bands, std::size_t pairs,
                        State* path, std::size_t t) {
  std::size_t first_tie = no_tie;
  std::size_t state = path[t];
  while (t > 0) {
    const Band band = bands[state];
    const Number* const into_state = incoming + state * pairs;
    state = with_pairs<register_pairs>(band.count, [&]<std::size_t Pairs>() {
      Choice choice;
      do {
        --t;
        choice = best_in_band<Pairs>(deltas + t * pairs, into_state, band);
        path[t] = static_cast<State>(choice.state);
        first_tie = choice.tied ? t : first_tie;
      } while (choice.state == state && t > 0);
      return choice.state;
    });
  }
  return first_tie;
}

}  // namespace

Backpointers::Backpointers(const Model& model) : model_(model), bands_(model.states()) {
  for (std::size_t j = 0; j < model.states(); ++j) {
    std::size_t first = 0;
    std::size_t last = model.states() - 1;
    while (first < last && model.transition(first, j) == 0) {
      ++first;
    }
    while (first < last && model.transition(last, j) == 0) {
      --last;
    }
    bands_[j] = {first / 2, last / 2 - first / 2 + 1};
  }
}

template <class Number>
const Number* Backpointers::incoming() {
  Transitions<Number>& incoming = incoming_.of<Number>();
  if (incoming.weights.empty()) {
    incoming = whole_transitions<Number>(model_, Direction::backwards);
  }
  return incoming.weights.data();
}

Choice Backpointers::at(const Columns& deltas, std::size_t t, std::size_t state) {
  const std::size_t pairs = deltas.pairs();
  return deltas.wide ? best_in_band<0>(&deltas.after.wide[t * pairs], incoming<WideLanes>() + state * pairs,
                                       bands_[state])
                     : best_in_band<0>(&deltas.after.fast[t * pairs], incoming<Lanes>() + state * pairs,
                                       bands_[state]);
}

std::size_t Backpointers::trace(const Columns& deltas, State* path) {
  const std::size_t pairs = deltas.pairs();
  const std::size_t last = deltas.count - 1;
  if (deltas.wide) {
    return trace_stays(deltas.after.wide.data(), incoming<WideLanes>(), bands_.data(), pairs, path, last);
  }
  const Lanes* const fast = deltas.after.fast.data();
  if (pairs > 2) {
    return trace_stays(fast, incoming<Lanes>(), bands_.data(), pairs, path, last);
  }
  return pairs == 1 ? trace_few<1>(fast, incoming<Lanes>(), path, last)
                    : trace_few<2>(fast, incoming<Lanes>(), path, last);
}

}  // namespace hmm
