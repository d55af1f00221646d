#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "hmm/exercise.hpp"
#include "hmm/slips.hpp"

namespace hmm {

/// In the order of `verdicts` in web/src/engine/practice/sheet.ts.
enum class Verdict : std::uint8_t {
  blank,
  unreadable,
  right,
  coarse,   ///< rounded too far to tell whether it is right
  carried,  ///< rightly worked from the student's own wrong answers
  wrong,
};

struct Mark {
  Verdict verdict = Verdict::blank;
  /// One bit for each `Slip` that would give this wrong answer.
  std::uint32_t slips = 0;
  /// The probability that a numeric answer stands for; undefined if there is none.
  Wide value = Wide::undefined();

  [[nodiscard]] bool fits(Slip slip) const { return ((slips >> static_cast<unsigned>(slip)) & 1U) != 0; }
};

/// Marks each question; `answers` may stop short. Numbers are read by `read_answer`, and are logarithms if
/// `log_unit`, the natural logarithm of their base, is not 0. A pointer or a path is one digit a state,
/// from 1.
///
/// A number is right if it lies between the lowest and highest result that can be had by rounding any of the
/// operands, and theirs in turn, to three significant digits or as the student did.
std::vector<Mark> mark_answers(const Analysis& analysis, const Exercise& exercise,
                               std::span<const std::string_view> answers, double log_unit = 0);

}  // namespace hmm
