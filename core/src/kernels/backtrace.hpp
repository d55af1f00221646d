#pragma once

#include <cstddef>
#include <limits>
#include <vector>

#include "hmm/model.hpp"
#include "kernels/choice.hpp"
#include "kernels/columns.hpp"
#include "kernels/transitions.hpp"

namespace hmm {

inline constexpr std::size_t no_tie = std::numeric_limits<std::size_t>::max();

/// The pairs of states from the first to the last that lead into one state.
struct Band {
  std::size_t first = 0;
  std::size_t count = 1;
};

/// Viterbi's backpointers. They are never stored: the few that are needed are found from a block's δ.
class Backpointers {
 public:
  /// `model` must outlive this.
  explicit Backpointers(const Model& model);

  /// ψ_t+1(state) = argmax_i δ_t(i) a_i,state.
  Choice at(const Columns& deltas, std::size_t t, std::size_t state);

  /// Follows them from the block's last position in `path` to its first. Returns the first t whose state won
  /// a tie, or `no_tie`.
  std::size_t trace(const Columns& deltas, State* path);

 private:
  /// For each state j, the column a_ij.
  template <class Number>
  const Number* incoming();

  const Model& model_;
  std::vector<Band> bands_;
  ByArithmetic<Transitions> incoming_;
};

}  // namespace hmm
