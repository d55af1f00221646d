#include "hmm/term.hpp"

#include <algorithm>
#include <utility>

namespace hmm {
namespace {

Wide raise(Wide base, Wide exponent) {
  Wide result = 1;
  for (auto bits = static_cast<std::uint64_t>(exponent.to_double()); bits > 0; bits >>= 1U) {
    if ((bits & 1U) != 0) {
      result *= base;
    }
    base *= base;
  }
  return result;
}

Wide apply(Operation operation, Wide so_far, Wide next) {
  switch (operation) {
    case Operation::sum:
      return so_far + next;
    case Operation::product:
      return so_far * next;
    case Operation::ratio:
      return so_far / next;
    case Operation::power:
      return raise(so_far, next);
    case Operation::difference:
      return so_far.to_double() - next.to_double();
    default:
      return std::max(so_far, next);
  }
}

}  // namespace

Term& Term::add(Term term) {
  value = terms.empty() ? term.value : apply(operation, value, term.value);
  terms.push_back(std::move(term));
  return *this;
}

Term operand(Quantity quantity, Wide value) { return {.value = value, .quantity = quantity}; }

Term constant(double value) { return operand({}, value); }

Term begin(Operation operation) { return {.operation = operation}; }

Term combine(Operation operation, Term first, Term second) {
  Term result = begin(operation);
  result.add(std::move(first)).add(std::move(second));
  return result;
}

std::vector<std::size_t> winners(const Term& max) {
  std::vector<std::size_t> found;
  for (std::size_t k = 0; k < max.terms.size() && !max.value.is_zero(); ++k) {
    if (ties_with(max.terms[k].value, max.value)) {
      found.push_back(k);
    }
  }
  return found;
}

Abridged abridge(const Term& term, std::size_t keep) {
  const auto& terms = term.terms;
  std::vector<std::uint8_t> kept(terms.size());
  for (std::size_t round = 0; round < keep; ++round) {
    Wide largest;
    std::size_t place = terms.size();
    for (std::size_t k = 0; k < terms.size(); ++k) {
      // Under the tie rule the earlier term stays, so that a max keeps its winner.
      if (kept[k] == 0 && !ties_with(largest, terms[k].value)) {
        largest = terms[k].value;
        place = k;
      }
    }
    if (place < terms.size()) {
      kept[place] = 1;
    }
  }
  Abridged result;
  for (std::size_t k = 0; k < terms.size(); ++k) {
    if (kept[k] != 0) {
      result.leading.push_back(k);
    } else {
      result.rest = apply(term.operation, result.rest, terms[k].value);
    }
  }
  return result;
}

}  // namespace hmm
