#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "kernels/backtrace.hpp"
#include "trellis/pass.hpp"

namespace hmm {

/// The Viterbi algorithm, without a table of backpointers.
///
/// Each block is traced back while its δ are at hand, from a guess of its last state. When the next block
/// shows the guess to be wrong, the trace is mended until it meets the old one, which usually takes a few
/// steps. A last pass from the end mends what remains, sweeping those blocks again.
class Decoder {
 public:
  /// `path` has an entry for each position.
  Decoder(Trellis& trellis, Blocks blocks, std::span<State> path);

  [[nodiscard]] bool done() const { return pass_.done() && unsettled_ == 0; }
  /// Deals with one block. It takes twice as many steps as there are blocks.
  void step();

  [[nodiscard]] Pass& pass() { return pass_; }
  /// Once done: whether the tie rule chose anywhere along the path.
  [[nodiscard]] bool tied() const;

  [[nodiscard]] Backpointers& backpointers() { return backpointers_; }

 private:
  struct Trace {
    /// The state at the block's last position from which it was traced.
    State from = 0;
    std::size_t first_tie = no_tie;
  };

  void sweep_and_guess();
  void mend(std::size_t index, const Columns& deltas);
  [[nodiscard]] State required(std::size_t index) const;

  Backpointers backpointers_;
  Pass pass_;
  std::span<State> path_;
  std::array<Columns, 2> deltas_;
  std::vector<Trace> traces_;
  std::size_t unsettled_;
  bool last_tied_ = false;
};

}  // namespace hmm
