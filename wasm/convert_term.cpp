#include "convert_term.hpp"

#include <algorithm>

namespace hmm::wasm {
namespace {

/// A sum or max with more terms than these is read by its `leading_terms` largest.
constexpr std::size_t most_products = 5;
constexpr std::size_t most_numbers = 8;
constexpr std::size_t leading_terms = 4;
/// A sum of sums with more terms than this sends its lesser terms as subtotals, in place of N² operands.
constexpr std::size_t most_nested = 32;

int to_index(const val& record, const char* key) { return static_cast<int>(to_number(record, key)); }

}  // namespace

Quantity to_quantity(const val& quantity) {
  return {static_cast<QuantityKind>(to_index(quantity, "kind")), to_index(quantity, "t"),
          to_index(quantity, "i"), to_index(quantity, "j")};
}

val describe(const Term& term, const Observations& observations) {
  Record record;
  record.set("op", static_cast<int>(term.operation)).set("value", term.value);
  if (term.operation == Operation::leaf) {
    const auto [kind, t, i, j] = term.quantity;
    record.set("kind", static_cast<int>(kind)).set("t", t).set("i", i).set("j", j);
    return kind == QuantityKind::emission ? record.set("observed", observations[t]) : record;
  }

  const auto indices = [](const std::vector<std::size_t>& places) {
    return std::vector<std::int32_t>(places.begin(), places.end());
  };
  const bool is_max = term.operation == Operation::max;
  Abridged abridged;
  if (is_max) {
    record.set("winners", indices(winners(term)));
  }
  if ((is_max || term.operation == Operation::sum) &&
      term.terms.size() > (term.terms[0].terms.empty() ? most_numbers : most_products)) {
    abridged = abridge(term, leading_terms);
    record.set("leading", indices(abridged.leading)).set("rest", abridged.rest);
  }
  const val terms = val::array();
  for (std::size_t k = 0; k < term.terms.size(); ++k) {
    const Term& inner = term.terms[k];
    const bool is_nested =
        term.terms.size() > most_nested && !inner.terms.empty() && inner.terms[0].terms.size() > most_nested;
    // The first two terms show which index runs.
    const bool is_lesser = k > 1 && std::ranges::find(abridged.leading, k) == abridged.leading.end();
    push(terms, is_nested && is_lesser ? describe(operand({}, inner.value), observations)
                                       : describe(inner, observations));
  }
  return record.set("terms", terms);
}

PathChoice::PathChoice(const Analysis& analysis, const val& choice)
    : positions_(to_vector<std::int32_t>(choice["positions"])),
      states_(to_vector<std::int32_t>(choice["states"])),
      path_{.changed_positions = positions_, .changed_states = states_} {
  const auto parts = to_vector<double>(choice["milestones"]);
  for (std::size_t k = 0; k + 1 < parts.size(); k += 2) {
    milestones_.emplace_back(parts[k], parts[k + 1]);
  }
  path_.milestones = milestones_;
  const int base = to_index(choice, "base");
  if (base == 0) {
    path_.truth = analysis.truth();
  } else {
    path_.decoded = base == 1 ? analysis.viterbi_path() : analysis.posterior_path();
  }
}

}  // namespace hmm::wasm
