#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "hmm/wide.hpp"

namespace hmm {

/// In the order of `quantityKinds` in web/src/formula/quantity.ts. Each comment names the indices used.
enum class QuantityKind : std::uint8_t {
  start,       ///< i
  transition,  ///< i, j, and t, the position entered, where there is one
  emission,    ///< t, i
  end,         ///< i
  alpha,       ///< this and the next four: t, i
  beta,
  delta,
  gamma,
  filtered,
  xi,      ///< t, i, j: from t to t + 1
  scale,   ///< t; the length stands for the step into the end state
  prefix,  ///< t: P(O_1..t)
  likelihood,
  best,
  best_share,
  joint,  ///< t: a path's product so far; the length adds the end factor
  viterbi_accuracy,
  posterior_accuracy,
  correct,
  length,
  constant,
  rival_scale,   ///< t
  rival_prefix,  ///< t
  rival_likelihood,
  bayes_factor,  ///< t, or none for the whole sequence
  prior_odds,
  posterior_odds,
  path_product,  ///< t, the last position listed, and i, the path's place in the list
  path_sum,      ///< this and the next four: t, the last position
  path_maximum,
  path_count,
  enumeration_cost,
  forward_cost,
  state_count,
};

/// One number of the lesson. An index that does not apply is −1.
struct Quantity {
  QuantityKind kind = QuantityKind::constant;
  int t = -1;
  int i = -1;
  int j = -1;

  friend bool operator==(const Quantity&, const Quantity&) = default;
};

/// The last three take two terms; a power's second term is a whole number.
enum class Operation : std::uint8_t { leaf, sum, product, max, ratio, power, difference };

/// The arithmetic behind a number: a plain tree that can be taken apart and built again with `add`.
struct Term {
  Operation operation = Operation::leaf;
  Wide value{};
  /// Operands only.
  Quantity quantity{};
  std::vector<Term> terms{};

  /// Appends a term and brings `value` up to date.
  Term& add(Term term);
};

Term operand(Quantity quantity, Wide value);
Term constant(double value);
/// An operation with no terms yet.
Term begin(Operation operation);
Term combine(Operation operation, Term first, Term second);

/// The terms of a max that reach it under the tie rule. The first one wins; there is none when all are zero.
std::vector<std::size_t> winners(const Term& max);

/// A long sum or max, cut down for reading: its largest non-zero terms, in order, and the value of all the
/// others.
struct Abridged {
  std::vector<std::size_t> leading{};
  Wide rest{};
};

Abridged abridge(const Term& term, std::size_t keep);

}  // namespace hmm
