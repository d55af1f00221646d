#include "hmm/explain.hpp"

#include <algorithm>
#include <utility>

#include "hmm/error.hpp"

namespace hmm {
namespace {

using Kind = QuantityKind;
using enum Operation;

int checked(int index, std::size_t count) {
  if (index < 0 || static_cast<std::size_t>(index) >= count) {
    throw Error{.code = ErrorCode::out_of_range,
                .value = static_cast<double>(index),
                .limit = static_cast<double>(count)};
  }
  return index;
}

Layer layer_of(Kind kind) {
  if (kind == Kind::beta) {
    return Layer::beta;
  }
  return kind == Kind::delta ? Layer::delta : Layer::alpha;
}

/// One method per formula of the textbook.
class Explainer {
 public:
  Explainer(const Analysis& analysis, bool scaled)
      : analysis_(analysis),
        model_(analysis.model()),
        scaled_(scaled),
        states_(static_cast<int>(model_.states())),
        last_(static_cast<int>(analysis.length()) - 1) {}

  /// α_t(j) or δ_t(j).
  [[nodiscard]] Term forward_cell(Kind kind, int t, int j) const {
    Term cell = arrive(kind, t > 0 ? column(kind, t - 1) : Column{}, t, j);
    return scaled_ ? combine(ratio, std::move(cell), scale_operand(analysis_, t)) : cell;
  }

  [[nodiscard]] Term beta(int t, int i) const {
    if (t == last_) {
      return model_.has_end() ? end_operand(model_, i) : constant(1);
    }
    const Column next = column(Kind::beta, t + 1);
    Term ways = begin(sum);
    for (int j = 0; j < states_; ++j) {
      ways.add(combine(product, transition_operand(model_, t + 1, i, j), emit(t + 1, j)).add(next[j]));
    }
    return scaled_ ? combine(ratio, std::move(ways), scale_operand(analysis_, t + 1)) : ways;
  }

  [[nodiscard]] Term filtered(int t, int i) const {
    if (scaled_) {
      return forward_cell(Kind::alpha, t, i);
    }
    const Column alphas = column(Kind::alpha, t);
    Term total = begin(sum);
    for (const Term& alpha : alphas) {
      total.add(alpha);
    }
    return combine(ratio, alphas[i], std::move(total));
  }

  [[nodiscard]] Term gamma(int t, int i) const {
    return given_all(combine(product, column(Kind::alpha, t)[i], column(Kind::beta, t)[i]), begin(product));
  }

  [[nodiscard]] Term xi(int t, int i, int j) const {
    Term through = combine(product, column(Kind::alpha, t)[i], transition_operand(model_, t + 1, i, j));
    through.add(emit(t + 1, j)).add(column(Kind::beta, t + 1)[j]);
    Term divisor = begin(product);
    if (scaled_) {
      divisor.add(scale_operand(analysis_, t + 1));
    }
    return given_all(std::move(through), std::move(divisor));
  }

  /// c_t: the column's sum before it is divided.
  [[nodiscard]] Term scale(int t) const {
    const Column previous = t > 0 ? column(scaled_ ? Kind::alpha : Kind::filtered, t - 1) : Column{};
    if (t > last_) {
      return finish(sum, previous);
    }
    Term total = begin(sum);
    for (int j = 0; j < states_; ++j) {
      total.add(arrive(Kind::alpha, previous, t, j));
    }
    return total;
  }

  [[nodiscard]] Term prefix(int t) const {
    if (t == 0) {
      return scale_operand(analysis_, t);
    }
    Term before = prefix_operand(analysis_, t - 1);
    // Once the sequence has failed there is nothing to normalise, and so no c_t.
    return before.value.is_zero() ? before : combine(product, std::move(before), scale_operand(analysis_, t));
  }

  [[nodiscard]] Term likelihood() const {
    if (scaled_) {
      return prefix(model_.has_end() ? last_ + 1 : last_);
    }
    return finish(sum, column(Kind::alpha, last_));
  }

  [[nodiscard]] Term best() const {
    Term top = finish(max, column(Kind::delta, last_));
    return scaled_ ? combine(product, std::move(top), prefix_operand(analysis_, last_)) : top;
  }

 private:
  using Column = std::vector<Term>;

  [[nodiscard]] Column column(Kind kind, int t) const {
    const Window window = analysis_.window(t, 1, layer_of(kind), scaled_ || kind == Kind::filtered);
    Column cells;
    for (int i = 0; i < states_; ++i) {
      cells.push_back(operand({kind, t, i}, window.cells[i]));
    }
    return cells;
  }

  [[nodiscard]] Term emit(int t, int j) const {
    return emission_operand(model_, analysis_.observations(), t, j);
  }

  /// The induction step into state j at t, or at the first position the initialisation.
  [[nodiscard]] Term arrive(Kind kind, const Column& previous, int t, int j) const {
    if (t == 0) {
      return combine(product, start_operand(model_, j), emit(t, j));
    }
    Term ways = begin(kind == Kind::delta ? max : sum);
    for (int i = 0; i < states_; ++i) {
      ways.add(combine(product, previous[i], transition_operand(model_, t, i, j)));
    }
    return combine(product, std::move(ways), emit(t, j));
  }

  /// The termination step.
  [[nodiscard]] Term finish(Operation operation, const Column& last) const {
    Term ways = begin(operation);
    for (int i = 0; i < states_; ++i) {
      ways.add(model_.has_end() ? combine(product, last[i], end_operand(model_, i)) : last[i]);
    }
    return ways;
  }

  /// Divides by P(O), or by the scaling constants that the scaled operands have not yet been divided by.
  [[nodiscard]] Term given_all(Term joint, Term divisor) const {
    if (!scaled_) {
      divisor.add(operand({Kind::likelihood}, analysis_.totals().likelihood));
    } else if (model_.has_end()) {
      divisor.add(scale_operand(analysis_, last_ + 1));
    }
    return divisor.terms.empty() ? joint : combine(ratio, std::move(joint), std::move(divisor));
  }

  const Analysis& analysis_;
  const Model& model_;
  bool scaled_;
  int states_;
  int last_;
};

Term share_right(const Accuracy& accuracy) {
  return combine(ratio, operand({Kind::correct}, static_cast<double>(accuracy.correct)),
                 operand({Kind::length}, static_cast<double>(accuracy.known)));
}

}  // namespace

Term start_operand(const Model& model, int state) {
  return operand({Kind::start, -1, state}, model.start[checked(state, model.states())]);
}

Term transition_operand(const Model& model, int entered, int from, int to) {
  return operand({Kind::transition, entered, from, to},
                 model.transition(checked(from, model.states()), checked(to, model.states())));
}

Term emission_operand(const Model& model, const Observations& observations, int t, int state) {
  const double observed = observations[checked(t, observations.size())];
  return operand({Kind::emission, t, state},
                 emission(model.emissions, checked(state, model.states()), observed));
}

Term end_operand(const Model& model, int state) {
  return operand({Kind::end, -1, state}, model.end[checked(state, model.end.size())]);
}

Term prefix_operand(const Analysis& analysis, int t) {
  return operand({Kind::prefix, t},
                 analysis.window(checked(t, analysis.length()), 1, Layer::alpha).prefix[0]);
}

Term scale_operand(const Analysis& analysis, int t) {
  const bool into_end = static_cast<std::size_t>(t) == analysis.length();
  return operand({Kind::scale, t},
                 into_end ? analysis.totals().likelihood / prefix_operand(analysis, t - 1).value
                          : analysis.window(checked(t, analysis.length()), 1, Layer::alpha).scale[0]);
}

Term explain(const Analysis& analysis, Quantity quantity, bool scaled, const ChosenPath& path) {
  const Model& model = analysis.model();
  const Observations& observations = analysis.observations();
  const Totals& totals = analysis.totals();
  const std::size_t length = analysis.length();
  const Explainer explainer(analysis, scaled);
  const auto t = [&] { return checked(quantity.t, length); };
  const auto i = [&] { return checked(quantity.i, model.states()); };

  switch (quantity.kind) {
    case Kind::start:
      return start_operand(model, quantity.i);
    case Kind::transition:
      return transition_operand(model, quantity.t, quantity.i, quantity.j);
    case Kind::emission:
      return emission_operand(model, observations, quantity.t, quantity.i);
    case Kind::end:
      return end_operand(model, quantity.i);
    case Kind::alpha:
    case Kind::delta:
      return explainer.forward_cell(quantity.kind, t(), i());
    case Kind::beta:
      return explainer.beta(t(), i());
    case Kind::gamma:
      return explainer.gamma(t(), i());
    case Kind::filtered:
      return explainer.filtered(t(), i());
    case Kind::xi:
      return explainer.xi(checked(quantity.t, length - 1), i(), checked(quantity.j, model.states()));
    case Kind::scale:
      return explainer.scale(checked(quantity.t, model.has_end() ? length + 1 : length));
    case Kind::prefix:
      return explainer.prefix(t());
    case Kind::likelihood:
      return explainer.likelihood();
    case Kind::best:
      return explainer.best();
    case Kind::best_share:
      return combine(ratio, operand({Kind::best}, totals.best),
                     operand({Kind::likelihood}, totals.likelihood));
    case Kind::joint:
      return explain_joint(model, observations, path, checked(quantity.t, length + 1));
    case Kind::viterbi_accuracy:
      return share_right(totals.viterbi_accuracy);
    case Kind::posterior_accuracy:
      return share_right(totals.posterior_accuracy);
    case Kind::path_product:
    case Kind::path_sum:
    case Kind::path_maximum:
      return explain_listed(model, observations, quantity);
    case Kind::path_count:
      return path_count(model.states(), std::max(quantity.t, 0) + 1);
    case Kind::enumeration_cost:
      return enumeration_cost(model.states(), std::max(quantity.t, 0) + 1);
    case Kind::forward_cost:
      return forward_cost(model.states(), std::max(quantity.t, 0) + 1);
    default:
      throw Error{.code = ErrorCode::out_of_range, .value = static_cast<double>(quantity.kind)};
  }
}

}  // namespace hmm
