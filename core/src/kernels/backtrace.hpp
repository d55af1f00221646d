#pragma once

#include <cstddef>
#include <limits>

#include "hmm/observations.hpp"
#include "kernels/choice.hpp"

namespace hmm {

inline constexpr std::size_t no_tie = std::numeric_limits<std::size_t>::max();

/// The δ columns of a block, and for each state j the column a_ij.
template <class Number>
struct Candidates {
  const Number* deltas = nullptr;
  const Number* incoming = nullptr;
  std::size_t states = 0;
};

/// ψ_t+1(state) = argmax_i δ_t(i) a_i,state. Backpointers are never stored: this finds the few that are
/// needed.
template <class Number>
Choice backpointer(const Candidates<Number>& candidates, std::size_t t, std::size_t state);

/// Follows the backpointers from `path[last]` to `path[0]`. Returns the first t whose state won a tie, or
/// `no_tie`.
template <class Number>
std::size_t backtrace(const Candidates<Number>& candidates, State* path, std::size_t last);

}  // namespace hmm
