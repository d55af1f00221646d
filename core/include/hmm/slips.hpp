#pragma once

#include <cstdint>
#include <vector>

#include "hmm/exercise.hpp"

namespace hmm {

/// The usual mistakes, in the order of `slipNames` in web/src/engine/practice/sheet.ts.
enum class Slip : std::uint8_t {
  sum_for_max,
  max_for_sum,
  emission_left_out,
  emission_of_other_state,
  emission_of_other_position,
  transposed,
  start_left_out,
  end_left_out,
  scaled,
  not_divided,
  column_best,  ///< of the best path only
};

struct Candidate {
  Slip slip{};
  Term term{};
};

/// A numeric question's working as each slip would leave it. Only the operands of these trees are up to date.
/// A slip that has nothing to act on gives the right working.
std::vector<Candidate> slipped_workings(const Analysis& analysis, const Question& question);

}  // namespace hmm
