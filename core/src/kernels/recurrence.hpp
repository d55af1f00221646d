#pragma once

#include <cstddef>
#include <cstdint>

#include "kernels/lanes.hpp"
#include "kernels/transitions.hpp"

namespace hmm {

enum class Recurrence : std::uint8_t { forward, backward, viterbi };

/// b_j(O_t) for the steps of one block: step t uses column `index[t]` of the table. Padding states emit 0.
template <class Number>
struct EmissionColumns {
  const Number* table = nullptr;
  const std::int32_t* index = nullptr;
  /// A lower bound on the log2 of every entry that is not truly 0.
  double least_log2 = 0;

  [[nodiscard]] const Number* at(std::ptrdiff_t t, std::size_t pairs) const {
    return table + index[t] * static_cast<std::ptrdiff_t>(pairs);
  }
};

/// Where a sweep records its columns: one for every step, or with a mask of 1 just the last two.
template <class Number>
struct Record {
  Number* columns = nullptr;
  std::size_t mask = 1;

  [[nodiscard]] Number* at(std::ptrdiff_t t, std::size_t pairs) const {
    return columns + (static_cast<std::size_t>(t) & mask) * pairs;
  }
};

/// A sweep under way.
template <class Number>
struct Sweep {
  Recurrence recurrence{};
  std::size_t states = 0;
  const Transitions<Number>* transitions = nullptr;
  EmissionColumns<Number> emissions{};
  /// The last step that has been recorded.
  std::ptrdiff_t t = 0;
  /// The column before and after each step's emission: β is the first kind, α and δ the second.
  Record<Number> before{};
  Record<Number> after{};
  /// Fast arithmetic stops at a value below 1. A zero is let pass if it cannot have come from an underflow.
  bool zeros_are_exact = false;
};

/// Steps until `sweep.t` is `stop`, and returns true; or returns false after a step that leaves a fast value
/// below 1, for the caller to rescale.
template <class Number>
bool advance(Sweep<Number>& sweep, std::ptrdiff_t stop);

}  // namespace hmm
