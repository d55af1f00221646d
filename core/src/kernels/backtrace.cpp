#include "kernels/backtrace.hpp"

#include <array>

#include "hmm/limits.hpp"
#include "kernels/transitions.hpp"

namespace hmm {
namespace {

template <std::size_t Pairs>
using Scratch = std::array<Lanes, (Pairs > 0 ? Pairs : pairs_for(limits::states))>;

template <std::size_t Pairs, class Number>
XSIMD_INLINE Scratch<Pairs> products(const Number* delta, const Number* incoming, std::size_t pairs) {
  Scratch<Pairs> flat;
  flatten([=](std::size_t k) { return delta[k] * incoming[k]; }, pairs, flat.data());
  return flat;
}

template <std::size_t Pairs, class Number>
XSIMD_INLINE Choice best_predecessor(const Number* delta, const Number* incoming, std::size_t pairs,
                                     std::size_t state) {
  if constexpr (Pairs == 1 || (Pairs == 2 && !is_wide<Number>)) {
    // With so few states, finding every pointer is quicker than waiting to learn which one is wanted.
    constexpr std::size_t width = 2 * Pairs;
    std::uint32_t all = 0;
    for (std::size_t j = 0; j < width; ++j) {
      all |= contenders(products<Pairs>(delta, incoming + j * Pairs, Pairs).data(), Pairs) << (j * width);
    }
    return first_of((all >> (state * width)) & ((1U << width) - 1));
  } else {
    return choose<Pairs>(products<Pairs>(delta, incoming + state * pairs, pairs).data(), pairs);
  }
}

}  // namespace

template <class Number>
Choice backpointer(const Candidates<Number>& candidates, std::size_t t, std::size_t state) {
  const std::size_t pairs = pairs_for(candidates.states);
  return best_predecessor<0>(candidates.deltas + t * pairs, candidates.incoming, pairs, state);
}

template <class Number>
std::size_t backtrace(const Candidates<Number>& candidates, State* path, std::size_t last) {
  const std::size_t any_pairs = pairs_for(candidates.states);
  return with_pairs<register_pairs>(any_pairs, [=]<std::size_t Pairs>() {
    const std::size_t pairs = Pairs > 0 ? Pairs : any_pairs;
    std::size_t first_tie = no_tie;
    std::size_t state = path[last];
    for (std::size_t t = last; t-- > 0;) {
      const Choice choice =
          best_predecessor<Pairs>(candidates.deltas + t * pairs, candidates.incoming, pairs, state);
      state = choice.state;
      path[t] = static_cast<State>(state);
      first_tie = choice.tied ? t : first_tie;
    }
    return first_tie;
  });
}

template Choice backpointer(const Candidates<Lanes>&, std::size_t, std::size_t);
template Choice backpointer(const Candidates<WideLanes>&, std::size_t, std::size_t);
template std::size_t backtrace(const Candidates<Lanes>&, State*, std::size_t);
template std::size_t backtrace(const Candidates<WideLanes>&, State*, std::size_t);

}  // namespace hmm
