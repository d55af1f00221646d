#include "learning/expectation.hpp"

#include <utility>

#include "hmm/error.hpp"

namespace hmm {

Counts empty_counts(const Model& model) {
  const std::size_t states = model.states();
  const std::vector<double> zeros(states);
  return {.start = zeros,
          .transitions = std::vector<double>(states * states),
          .end = zeros,
          .observed = zeros,
          .symbols = std::vector<double>(states * model.emissions.symbols)};
}

void conclude_emissions(Counts& counts, const Model& model, std::span<const Moments> moments) {
  const Emissions& emissions = model.emissions;
  for (std::size_t i = 0; i < model.states(); ++i) {
    counts.observed[i] = moments[i].weight;
    for (std::size_t symbol = 0; symbol < emissions.symbols; ++symbol) {
      counts.observed[i] += counts.symbols[i * emissions.symbols + symbol];
    }
    if (emissions.family != Family::categorical) {
      counts.sums.push_back(moments[i].weight * moments[i].mean);
    }
    if (emissions.family == Family::gaussian) {
      counts.squares.push_back(moments[i].squares);
    }
  }
}

void check_sequences(const Model& model, const Sequences& sequences) {
  if (sequences.empty()) {
    throw Error{.code = ErrorCode::empty_sequence};
  }
  for (std::size_t k = 0; k < sequences.size(); ++k) {
    check_observations(model, *sequences[k], static_cast<int>(k));
  }
}

Expectation::Expectation(const Model& model, const Sequences& sequences, Smoother::Workspace& workspace,
                         bool counting)
    : sequences_(sequences),
      workspace_(workspace),
      counting_(counting),
      trellis_(model),
      counts_(empty_counts(model)),
      symbols_((model.emissions.symbols + 1) * pairs_for(model.states())),
      moments_(model.states()) {}

double Expectation::step() {
  if (!smoother_) {
    smoother_.emplace(trellis_, Blocks{sequences_[sequence_].get()}, workspace_, true);
  }
  Pass& forward = smoother_->forward();
  double sweeps = 1;
  if (forward.done()) {
    count(smoother_->step_backward());
    sweeps = 3;
  } else {
    smoother_->step_forward();
    if (forward.done()) {
      counts_.log_likelihood += forward.possible_result(static_cast<int>(sequence_)).log();
    }
  }
  if (counting_ ? smoother_->backward().done() : forward.done()) {
    smoother_.reset();
    ++sequence_;
  }
  const auto positions = static_cast<double>(workspace_.alphas.count);
  swept_ += positions;
  // Even the shortest block costs as much as a few dozen steps.
  return (sweeps * positions + 32) * trellis_.step_cost(workspace_.alphas.wide);
}

template <class Number>
void Expectation::count_transitions() {
  const Transitions<Number>& forwards = trellis_.transitions<Number>(Direction::forwards);
  add_transitions(workspace_.alphas, workspace_.gamma, forwards,
                  at_least(sums_.of<Number>().transitions, forwards.weights.size()));
}

void Expectation::count(const Block& block) {
  if (workspace_.alphas.wide) {
    count_transitions<WideLanes>();
  } else {
    count_transitions<Lanes>();
  }
  const Probabilities& gamma = workspace_.gamma;
  const Observations& observations = *block.observations;
  if (observations.values.empty()) {
    const std::size_t pairs = workspace_.alphas.pairs();
    add_symbols({&observations.symbols[block.first], block.own()}, gamma, pairs, &symbols_[pairs]);
  } else {
    add_values({&observations.values[block.first], block.own()}, gamma, moments_);
  }
  for (std::size_t i = 0; i < gamma.states(); ++i) {
    counts_.start[i] += block.first == 0 ? gamma.row(0)[i] : 0;
    counts_.end[i] += block.own() == block.count ? gamma.row(block.count - 1)[i] : 0;
  }
}

template <class Number>
void Expectation::conclude_transitions() {
  const std::vector<Lanes>& sums = sums_.of<Number>().transitions;
  if (sums.empty()) {
    return;
  }
  const Model& model = trellis_.model();
  const Transitions<Number>& forwards = trellis_.transitions<Number>(Direction::forwards);
  const std::size_t states = model.states();
  const std::size_t width = 2 * forwards.tile_pairs;
  std::size_t place = 0;
  for (std::size_t tile = 0; tile < forwards.depths.size(); ++tile) {
    for (std::size_t row = 0; row < forwards.depths[tile]; ++row, place += forwards.tile_pairs) {
      for (std::size_t k = 0; k < width && tile * width + k < states; ++k) {
        const std::size_t source = forwards.sources.empty() ? row : forwards.sources[place + k / 2];
        double weight = 1;
        if constexpr (!is_wide<Number>) {
          weight = lane(forwards.weights[place], k);
        }
        counts_.transitions[source * states + tile * width + k] += lane(sums[place], k) * weight;
      }
    }
  }
}

Counts Expectation::conclude() {
  conclude_transitions<Lanes>();
  conclude_transitions<WideLanes>();
  const Model& model = trellis_.model();
  const std::size_t symbols = model.emissions.symbols;
  const std::size_t pairs = pairs_for(model.states());
  for (std::size_t i = 0; i < model.states(); ++i) {
    for (std::size_t symbol = 0; symbol < symbols; ++symbol) {
      counts_.symbols[i * symbols + symbol] = lane(symbols_[(symbol + 1) * pairs], i);
    }
  }
  conclude_emissions(counts_, model, moments_);
  return std::move(counts_);
}

Counts expected_counts(const Model& model, const Sequences& sequences) {
  check_sequences(model, sequences);
  Smoother::Workspace workspace;
  Expectation expectation(model, sequences, workspace);
  while (!expectation.done()) {
    expectation.step();
  }
  return expectation.conclude();
}

}  // namespace hmm
