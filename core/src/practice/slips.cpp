#include "hmm/slips.hpp"

#include "hmm/explain.hpp"

namespace hmm {
namespace {

using Kind = QuantityKind;

/// Makes one slip wherever it can be made in `term`. `other` is the state, or the distance to the position,
/// whose emission is taken.
void commit(Term& term, Slip slip, int other, const Analysis& analysis) {
  for (Term& inner : term.terms) {
    commit(inner, slip, other, analysis);
  }
  const Model& model = analysis.model();
  const Observations& observations = analysis.observations();
  const auto [kind, t, i, j] = term.quantity;
  const bool is_emission = kind == Kind::emission;
  const bool is_left_out = (slip == Slip::emission_left_out && is_emission) ||
                           (slip == Slip::start_left_out && kind == Kind::start) ||
                           (slip == Slip::end_left_out && kind == Kind::end);

  if (is_left_out) {
    term.value = 1;
  } else if (slip == Slip::sum_for_max && term.operation == Operation::max) {
    term.operation = Operation::sum;
  } else if (slip == Slip::max_for_sum && term.operation == Operation::sum) {
    term.operation = Operation::max;
  } else if (slip == Slip::not_divided && term.operation == Operation::ratio) {
    term.terms.pop_back();
  } else if (slip == Slip::transposed && kind == Kind::transition) {
    term.value = model.transition(j, i);
  } else if (slip == Slip::emission_of_other_state && is_emission) {
    term.value = emission_operand(model, observations, t, other).value;
  } else if (slip == Slip::emission_of_other_position && is_emission && t + other >= 0 &&
             t + other < std::ssize(observations)) {
    term.value = emission_operand(model, observations, t + other, i).value;
  }
}

}  // namespace

std::vector<Candidate> slipped_workings(const Analysis& analysis, const Question& question) {
  std::vector<Candidate> candidates;
  const auto add = [&](Slip slip, int other = 0) {
    candidates.push_back({slip, question.term});
    commit(candidates.back().term, slip, other, analysis);
  };
  add(Slip::not_divided);
  if (question.ask == Ask::updated) {
    return candidates;
  }
  for (const Slip slip : {Slip::sum_for_max, Slip::max_for_sum, Slip::emission_left_out, Slip::transposed,
                          Slip::start_left_out, Slip::end_left_out}) {
    add(slip);
  }
  add(Slip::emission_of_other_position, -1);
  add(Slip::emission_of_other_position, 1);

  const auto [kind, t, i, j] = question.quantity;
  const bool is_scalable = kind == Kind::alpha || kind == Kind::beta || kind == Kind::delta;
  Term column = begin(Operation::sum);
  for (int state = 0; state < static_cast<int>(analysis.model().states()); ++state) {
    add(Slip::emission_of_other_state, state);
    if (is_scalable) {
      column.add(operand({}, explain(analysis, {kind, t, state}).value));
    }
  }
  if (is_scalable) {
    // Some books divide by the forward algorithm's constants, and some by the column's own sum.
    candidates.push_back({Slip::scaled, operand({}, explain(analysis, question.quantity, true).value)});
    candidates.push_back({Slip::scaled, combine(Operation::ratio, question.term, column)});
  }
  return candidates;
}

}  // namespace hmm
