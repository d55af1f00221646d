#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "hmm/analysis.hpp"
#include "hmm/simulate.hpp"
#include "hmm/term.hpp"

namespace hmm {

/// In the order of `exerciseKinds` in web/src/demo/settings/practice.ts.
enum class ExerciseKind : std::uint8_t { guess, path, forward, backward, viterbi, posterior, update };

/// What a question wants to know about its quantity.
enum class Ask : std::uint8_t {
  value,
  updated,    ///< a parameter after one update. An emission names its symbol by a position that shows it,
              ///< and a Poisson rate is a `constant` with a state
  pointer,    ///< the state that wins a δ cell's max
  best_path,  ///< the states of the path that reaches P*
};

struct Question {
  Ask ask = Ask::value;
  Quantity quantity{};
  /// The working. For a pointer or the best path, the max that decides it or its last state.
  Term term{};
};

struct Exercise {
  /// Operands that the student is told, beyond the model's tables.
  std::vector<Term> givens{};
  /// In the order of working: each uses only givens and earlier questions.
  std::vector<Question> questions{};
  /// The path whose probability is asked for: the true one where it is known, otherwise Viterbi's.
  Path path{};
};

/// The questions about a short, possible sequence. `guess` has none.
Exercise set_exercise(const Analysis& analysis, ExerciseKind kind);

/// A model over three symbols whose probabilities are all tenths, and on which no usual slip goes unnoticed:
/// the start is uneven, A differs from its transpose, and no row or column of B repeats an entry.
Model made_up_model(std::size_t states, bool has_end, std::uint64_t seed);

/// Variants 1 to 30 all differ, where the model has that many sequences; so do 31 to 60, and so on.
inline constexpr std::size_t variants_in_set = 30;

/// Seeded observations for an exercise, with the states that emitted them. `variant` counts from 1.
/// For Viterbi, every max has a clear winner if the model allows it. Under a model with an end state a
/// `guess` runs until it ends, within `length`. The result is empty when no possible sequence turns up.
Simulation exercise_variant(const Model& model, ExerciseKind kind, std::size_t length, std::size_t variant);

}  // namespace hmm
