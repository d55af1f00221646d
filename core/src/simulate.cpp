#include "hmm/simulate.hpp"

#include <span>

#include "hmm/error.hpp"
#include "hmm/limits.hpp"
#include "hmm/random.hpp"
#include "hmm/validate.hpp"

namespace hmm {
namespace {

/// One sampler for each state's row. Choosing index N, after the N states, means the end.
std::vector<Categorical> transition_samplers(const Model& model) {
  std::vector<Categorical> samplers;
  std::vector<double> row(model.states() + 1);
  for (std::size_t from = 0; from < model.states(); ++from) {
    for (std::size_t to = 0; to < model.states(); ++to) row[to] = model.transition(from, to);
    if (model.has_end()) row.back() = model.end[from];
    samplers.emplace_back(std::span(row).first(model.states() + (model.has_end() ? 1 : 0)));
  }
  return samplers;
}

// Words alternate between states and observations whatever is drawn, so an edit to one table never shifts
// the later draws. That also lets the two be drawn in separate passes.

void draw_states(const Model& model, std::size_t length, Random random, Simulation& result) {
  const std::vector<Categorical> next = transition_samplers(model);
  if (!model.has_end()) result.states.reserve(length);
  int state = Categorical(model.start)(random);
  while (result.states.size() < length && !result.ended) {
    result.states.push_back(static_cast<State>(state));
    random.word();
    state = next[state](random);
    result.ended = static_cast<std::size_t>(state) == model.states();
  }
}

Observations draw_observations(const Model& model, const Path& states, Random random) {
  const Emissions& emissions = model.emissions;
  const auto fill = [&](auto& drawn, auto emit) {
    drawn.resize(states.size());
    for (std::size_t t = 0; t < states.size(); ++t) {
      random.word();
      drawn[t] = emit(states[t]);
    }
  };

  Observations observations;
  switch (emissions.family) {
    case Family::categorical: {
      std::vector<Categorical> rows;
      rows.reserve(model.states());
      for (std::size_t i = 0; i < model.states(); ++i) {
        rows.emplace_back(
            std::span(emissions.probabilities).subspan(i * emissions.symbols, emissions.symbols));
      }
      fill(observations.symbols, [&](State i) { return rows[i](random); });
      break;
    }
    case Family::poisson: {
      const std::vector<Poisson> counts(emissions.rates.begin(), emissions.rates.end());
      fill(observations.values, [&](State i) { return counts[i](random); });
      break;
    }
    case Family::gaussian:
      fill(observations.values,
           [&](State i) { return emissions.means[i] + emissions.sds[i] * random.gaussian(); });
      break;
  }
  return observations;
}

}  // namespace

Simulation simulate(const Model& model, std::size_t length, std::uint64_t seed) {
  if (length == 0) throw Error{.code = ErrorCode::empty_sequence};
  limits::check_length(model.states(), length);
  for (const auto& [table, row, sum] : row_sums(model)) {
    if (row_fit(sum) == RowFit::off) {
      throw Error{.code = ErrorCode::not_a_distribution, .table = table, .row = row, .sum = sum};
    }
  }
  Simulation result;
  draw_states(model, length, Random(seed), result);
  result.observations = draw_observations(model, result.states, Random(seed));
  return result;
}

}  // namespace hmm
