#include "hmm/exercise.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "hmm/explain.hpp"

namespace hmm {
namespace {

using Kind = QuantityKind;
using enum Operation;

/// One method per exercise.
class Setter {
 public:
  explicit Setter(const Analysis& analysis)
      : analysis_(analysis),
        model_(analysis.model()),
        observations_(analysis.observations()),
        states_(static_cast<int>(model_.states())),
        length_(static_cast<int>(analysis.length())) {
    // Nobody works out a Poisson or Gaussian term by hand.
    if (model_.emissions.family != Family::categorical) {
      give_layer(Kind::emission);
    }
  }

  Exercise take() { return std::move(exercise_); }

  void path() {
    const auto truth = analysis_.truth();
    const bool is_known = joint_probability(model_, observations_, {.truth = truth}) > Wide();
    Path& path = exercise_.path;
    Term so_far;
    for (int t = 0; t < length_; ++t) {
      path.push_back(is_known ? truth[t] : analysis_.viterbi_path()[t]);
      Term step = t == 0 ? begin(product).add(start_operand(model_, path[0]))
                         : combine(product, so_far, transition_operand(model_, t, path[t - 1], path[t]));
      step.add(emission_operand(model_, observations_, t, path[t]));
      so_far = operand({Kind::joint, t}, step.value);
      ask(Ask::value, so_far.quantity, step);
    }
    if (model_.has_end()) {
      ask(Ask::value, {Kind::joint, length_}, combine(product, so_far, end_operand(model_, path.back())));
    }
  }

  void forward() {
    ask_layer(Kind::alpha);
    ask({Kind::likelihood});
  }

  void backward() {
    for (int t = length_ - 1; t >= 0; --t) {
      ask_column(Kind::beta, t);
    }
    Term ways = begin(sum);
    for (int i = 0; i < states_; ++i) {
      ways.add(explain(analysis_, {Kind::alpha, 0, i}).add(known({Kind::beta, 0, i})));
    }
    ask(Ask::value, {Kind::likelihood}, ways);
  }

  void viterbi() {
    ask_layer(Kind::delta);
    ask({Kind::best});
    ask(Ask::best_path, {Kind::best}, explain(analysis_, {Kind::best}));
  }

  void posterior() {
    give_layer(Kind::alpha);
    give_layer(Kind::beta);
    ask({Kind::likelihood});
    ask_layer(Kind::gamma);
  }

  void update() {
    give_layer(Kind::alpha);
    give_layer(Kind::beta);
    give_layer(Kind::gamma);
    exercise_.givens.push_back(known({Kind::likelihood}));
    for (int t = 0; t + 1 < length_; ++t) {
      for (int pair = 0; pair < states_ * states_; ++pair) {
        ask({Kind::xi, t, pair / states_, pair % states_});
      }
    }
    for (int i = 0; i < states_; ++i) {
      ask(Ask::updated, {Kind::start, -1, i}, known({Kind::gamma, 0, i}));
    }
    for (int i = 0; i < states_; ++i) {
      update_transitions(i);
    }
    for (int i = 0; i < states_; ++i) {
      update_emissions(i);
    }
  }

 private:
  [[nodiscard]] Term known(Quantity quantity) const {
    return operand(quantity, explain(analysis_, quantity).value);
  }

  void give_layer(Kind kind) {
    for (int cell = 0; cell < length_ * states_; ++cell) {
      exercise_.givens.push_back(known({kind, cell / states_, cell % states_}));
    }
  }

  void ask(Ask what, Quantity quantity, const Term& term) {
    exercise_.questions.push_back({what, quantity, term});
  }

  void ask(Quantity quantity) {
    const Term term = explain(analysis_, quantity);
    ask(Ask::value, quantity, term);
    if (quantity.kind == Kind::delta && quantity.t > 0) {
      ask(Ask::pointer, quantity, term.terms[0]);
    }
  }

  void ask_column(Kind kind, int t) {
    for (int i = 0; i < states_; ++i) {
      ask({kind, t, i});
    }
  }

  void ask_layer(Kind kind) {
    for (int t = 0; t < length_; ++t) {
      ask_column(kind, t);
    }
  }

  /// A ratio of expected counts. A state that is never visited keeps the parameter it had.
  void reestimate(const Term& parameter, const Term& count, const Term& visits) {
    ask(Ask::updated, parameter.quantity,
        visits.value.is_zero() ? parameter
                               : combine(ratio, count.terms.empty() ? constant(0) : count, visits));
  }

  void update_transitions(int i) {
    Term departures = begin(sum);
    for (int t = 0; t < (model_.has_end() ? length_ : length_ - 1); ++t) {
      departures.add(known({Kind::gamma, t, i}));
    }
    for (int j = 0; j < states_; ++j) {
      Term moves = begin(sum);
      for (int t = 0; t + 1 < length_; ++t) {
        moves.add(known({Kind::xi, t, i, j}));
      }
      reestimate(transition_operand(model_, -1, i, j), moves, departures);
    }
    if (model_.has_end()) {
      reestimate(end_operand(model_, i), begin(sum).add(known({Kind::gamma, length_ - 1, i})), departures);
    }
  }

  /// Only the symbols that occur are asked for: the others all become 0. Gaussians are held fixed.
  void update_emissions(int i) {
    const Emissions& emissions = model_.emissions;
    Term visits = begin(sum);
    Term total = begin(sum);
    for (int t = 0; t < length_; ++t) {
      if (!std::isnan(observations_[t])) {
        visits.add(known({Kind::gamma, t, i}));
        total.add(combine(product, visits.terms.back(), constant(observations_[t])));
      }
    }
    if (emissions.family == Family::poisson) {
      reestimate(operand({Kind::constant, -1, i}, emissions.rates[i]), total, visits);
    }
    const auto& symbols = observations_.symbols;
    for (int t = 0; t < static_cast<int>(symbols.size()); ++t) {
      if (symbols[t] == missing_symbol || std::ranges::find(symbols, symbols[t]) != symbols.begin() + t) {
        continue;
      }
      Term sightings = begin(sum);
      for (const Term& visit : visits.terms) {
        if (symbols[visit.quantity.t] == symbols[t]) {
          sightings.add(visit);
        }
      }
      reestimate(emission_operand(model_, observations_, t, i), sightings, visits);
    }
  }

  const Analysis& analysis_;
  const Model& model_;
  const Observations& observations_;
  int states_;
  int length_;
  Exercise exercise_;
};

}  // namespace

Exercise set_exercise(const Analysis& analysis, ExerciseKind kind) {
  Setter setter(analysis);
  switch (kind) {
    case ExerciseKind::guess:
      return {};
    case ExerciseKind::path:
      setter.path();
      break;
    case ExerciseKind::forward:
      setter.forward();
      break;
    case ExerciseKind::backward:
      setter.backward();
      break;
    case ExerciseKind::viterbi:
      setter.viterbi();
      break;
    case ExerciseKind::posterior:
      setter.posterior();
      break;
    case ExerciseKind::update:
      setter.update();
      break;
  }
  return setter.take();
}

}  // namespace hmm
