#include "hmm/evidence.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "hmm/explain.hpp"

namespace hmm {
namespace {

using Kind = QuantityKind;
using enum Operation;

/// With no more symbols than this, a one-state likelihood is written as one power per symbol.
constexpr std::size_t symbols_written_out = 8;

Strength strength_of(Wide larger, Wide smaller) {
  if (smaller.is_zero()) {
    return larger.is_zero() ? Strength::undefined : Strength::conclusive;
  }
  if (ties_with(smaller, larger)) {
    return Strength::none;
  }
  int band = static_cast<int>(Strength::bare_mention);
  for (const double edge : {3.0, 20.0, 150.0}) {
    band += ties_with(larger, smaller * edge) ? 1 : 0;
  }
  return static_cast<Strength>(band);
}

/// Renames the rival's c_t and P(O_1..t), so that they are not taken for the model's.
Term of_rival(Term term) {
  if (term.quantity.kind == Kind::scale) {
    term.quantity.kind = Kind::rival_scale;
  } else if (term.quantity.kind == Kind::prefix) {
    term.quantity.kind = Kind::rival_prefix;
  }
  for (Term& inner : term.terms) {
    inner = of_rival(std::move(inner));
  }
  return term;
}

/// Each of a single state's parameters, to the power of the times that it is used.
Term one_state_likelihood(const Model& model, const Observations& observations) {
  Term factors = begin(product);
  const auto add_power = [&](const Term& base, std::size_t times) {
    if (base.value != Wide(1) && times > 0) {
      factors.add(times == 1 ? base : combine(power, base, constant(static_cast<double>(times))));
    }
  };
  const auto& symbols = observations.symbols;
  add_power(start_operand(model, 0), 1);
  for (std::int32_t symbol = 0; static_cast<std::size_t>(symbol) < model.emissions.symbols; ++symbol) {
    const auto first = std::ranges::find(symbols, symbol);
    if (first != symbols.end()) {
      add_power(emission_operand(model, observations, static_cast<int>(first - symbols.begin()), 0),
                std::count(first, symbols.end(), symbol));
    }
  }
  add_power(transition_operand(model, -1, 0, 0), symbols.size() - 1);
  if (model.has_end()) {
    add_power(end_operand(model, 0), 1);
  }
  return factors.terms.empty() ? constant(1) : factors;
}

Term rival_likelihood(const Analysis& rival) {
  const Model& model = rival.model();
  if (model.states() == 1 && model.emissions.family == Family::categorical &&
      model.emissions.symbols <= symbols_written_out) {
    return one_state_likelihood(model, rival.observations());
  }
  return of_rival(explain(rival, {Kind::likelihood}, true));
}

Term whole_factor(const Analysis& analysis, const Analysis& rival) {
  return combine(ratio, operand({Kind::likelihood}, analysis.totals().likelihood),
                 operand({Kind::rival_likelihood}, rival.totals().likelihood));
}

Term factor_so_far(const Analysis& analysis, const Analysis& rival, int t) {
  return combine(ratio, prefix_operand(analysis, t), of_rival(prefix_operand(rival, t)));
}

/// K_t = K_t−1 c_t / c_t of the rival: what one more observation does to the evidence.
Term factor_by_step(const Analysis& analysis, const Analysis& rival, int t) {
  Term whole = factor_so_far(analysis, rival, t);
  if (t == 0 || whole.value.is_zero() || whole.value.is_undefined()) {
    return whole;
  }
  Term before = operand({Kind::bayes_factor, t - 1}, factor_so_far(analysis, rival, t - 1).value);
  return combine(ratio, combine(product, std::move(before), scale_operand(analysis, t)),
                 of_rival(scale_operand(rival, t)));
}

}  // namespace

Evidence weigh_evidence(Wide likelihood, Wide rival_likelihood, double prior_odds) {
  const Wide factor = likelihood / rival_likelihood;
  const Wide weighted = likelihood * prior_odds;
  return {
      .factor = factor,
      .log10_factor = factor.is_undefined() ? likelihood.log10() - rival_likelihood.log10() : factor.log10(),
      .strength = strength_of(std::max(likelihood, rival_likelihood), std::min(likelihood, rival_likelihood)),
      .leading_odds = std::max(weighted, rival_likelihood) / std::min(weighted, rival_likelihood),
      .probability = (weighted / (weighted + rival_likelihood)).to_double(),
  };
}

RunningEvidence running_evidence(const Analysis& analysis, const Analysis& rival, std::size_t first,
                                 std::size_t last, std::size_t points) {
  const Summary ours = analysis.summary(first, last, points);
  const Summary theirs = rival.summary(first, last, points);
  RunningEvidence running;
  for (std::size_t bin = 0; bin < ours.log_prefix.size(); ++bin) {
    running.positions.push_back(ours.edges[bin + 1] - 1);
    running.log10_factors.push_back((ours.log_prefix[bin] - theirs.log_prefix[bin]) / std::numbers::ln10);
  }
  return running;
}

Term explain_evidence(const Analysis& analysis, const Analysis& rival, Quantity quantity, double prior_odds) {
  switch (quantity.kind) {
    case Kind::rival_scale:
      return explain(rival, {Kind::scale, quantity.t});
    case Kind::rival_prefix:
      return of_rival(explain(rival, {Kind::prefix, quantity.t}));
    case Kind::rival_likelihood:
      return rival_likelihood(rival);
    case Kind::bayes_factor:
      return quantity.t < 0 ? whole_factor(analysis, rival) : factor_by_step(analysis, rival, quantity.t);
    case Kind::prior_odds:
      return operand(quantity, prior_odds);
    default:
      return combine(product, operand({Kind::bayes_factor}, whole_factor(analysis, rival).value),
                     operand({Kind::prior_odds}, prior_odds));
  }
}

}  // namespace hmm
