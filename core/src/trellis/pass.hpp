#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "trellis/trellis.hpp"

namespace hmm {

/// One recurrence over one sequence, a block at a time. It keeps the column at which each block was entered,
/// so that any block can be swept again.
class Pass {
 public:
  Pass(Trellis& trellis, Blocks blocks, Recurrence recurrence);

  [[nodiscard]] const Blocks& blocks() const { return blocks_; }
  [[nodiscard]] bool done() const { return swept_ == blocks_.size(); }
  /// The block that `step` sweeps next.
  [[nodiscard]] std::size_t next() const;

  void step(Columns& columns, Keep keep = {}, Precision precision = Precision::results);
  /// Sweeps again a block that has been swept.
  void replay(std::size_t index, Columns& columns, Keep keep, Precision precision = Precision::results);

  // The rest is for the forward and Viterbi recurrences.

  /// The sum of the emitter's offsets before the block, once it has been swept.
  [[nodiscard]] double offset_before(std::size_t index) const { return entries_[index].offset; }
  /// The sum of all its offsets, once done.
  [[nodiscard]] double offset() const { return offset_; }

  /// Once done: α_T or δ_T, without the offsets. With `ended`, times each state's end factor.
  [[nodiscard]] Checkpoint last_column(bool ended) const;
  /// Once done: P(O) or P*, without the offsets and with them.
  [[nodiscard]] Wide relative_result() const;
  [[nodiscard]] Wide result() const { return relative_result().shifted(offset_); }
  /// Where an impossible sequence fails: the first position that no path reaches, or else the length.
  [[nodiscard]] std::size_t failure();
  /// Once done: `result`, unless that is 0. Then it throws `impossible_sequence`.
  Wide possible_result(int sequence = -1);

 private:
  struct Entry {
    double exponent = 0;
    double offset = 0;
    bool wide = false;
  };

  Trellis& trellis_;
  Blocks blocks_;
  Recurrence recurrence_;
  std::size_t swept_ = 0;
  Checkpoint edge_;
  Checkpoint replayed_;
  std::vector<Entry> entries_;
  std::vector<Wide> entry_cells_;
  double offset_ = 0;
  double last_offset_ = 0;
};

}  // namespace hmm
