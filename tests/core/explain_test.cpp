#include "hmm/explain.hpp"

#include <algorithm>

#include "refusal.hpp"
#include "support/histories.hpp"

using namespace hmm;
using namespace hmm::test;
using Kind = QuantityKind;

namespace {

/// Each quantity by its definition, as a sum or maximum over histories.
double by_definition(const SmallProblem& problem, Quantity quantity, bool scaled) {
  const auto [kind, t, i, j] = quantity;
  const std::size_t states = problem.model.states();
  const int last = problem.length() - 1;
  const auto plain = [&](Quantity other) { return by_definition(problem, other, false); };
  const auto prefix = [&](int end) { return end < 0 ? 1 : plain({Kind::prefix, end}); };
  const bool is_forward = kind == Kind::alpha || kind == Kind::delta || kind == Kind::prefix;
  if (kind == Kind::filtered) return plain({Kind::alpha, t, i}) / prefix(t);
  if (kind == Kind::scale) return (t > last ? plain({Kind::likelihood}) : prefix(t)) / prefix(t - 1);
  if (kind == Kind::best_share) return plain({Kind::best}) / plain({Kind::likelihood});

  double total = 0;
  for (const Path& path : problem.histories(is_forward ? t + 1 : last + 1)) {
    if ((i >= 0 && path[t] != i) || (j >= 0 && path[t + 1] != j)) continue;
    double value = is_forward ? problem.product(path, 0, t) : problem.joint(path);
    if (kind == Kind::beta) {
      value =
          problem.product(path, t + 1, last) * problem.model.end_factor(path.back()) / std::pow(states, t);
    }
    total = kind == Kind::delta || kind == Kind::best ? std::max(total, value) : total + value;
  }
  if (kind == Kind::gamma || kind == Kind::xi) return total / plain({Kind::likelihood});
  if (scaled && (kind == Kind::alpha || kind == Kind::delta)) return total / prefix(t);
  return scaled && kind == Kind::beta ? total * prefix(t) / prefix(last) : total;
}

std::vector<Quantity> every_quantity(const SmallProblem& problem) {
  const int length = problem.length();
  const int states = static_cast<int>(problem.model.states());
  std::vector<Quantity> quantities{{Kind::likelihood}, {Kind::best}, {Kind::best_share}};
  if (problem.model.has_end()) quantities.push_back({Kind::scale, length});
  for (int t = 0; t < length; ++t) {
    quantities.insert(quantities.end(), {{Kind::scale, t}, {Kind::prefix, t}});
    for (int i = 0; i < states; ++i) {
      for (const Kind kind : {Kind::alpha, Kind::beta, Kind::delta, Kind::gamma, Kind::filtered}) {
        quantities.push_back({kind, t, i});
      }
      for (int j = 0; j < states && t + 1 < length; ++j) quantities.push_back({Kind::xi, t, i, j});
    }
  }
  return quantities;
}

void check_operands(const Analysis& analysis, const Term& term, bool scaled) {
  for (const Term& inner : term.terms) check_operands(analysis, inner, scaled);
  if (term.operation == Operation::leaf && term.quantity.kind != Kind::constant) {
    CHECK(explain(analysis, term.quantity, scaled).value.to_double() ==
          to_ten_digits(term.value.to_double()));
  }
}

}  // namespace

TEST_CASE("every tree gives its quantity's definition, and every operand explains to its own value") {
  for (std::uint32_t seed = 0; seed < 60; ++seed) {
    const SmallProblem problem(seed);
    const Analysis analysis = analyse(problem.model, problem.symbols);
    if (analysis.totals().impossible_at >= 0) continue;
    for (const Quantity quantity : every_quantity(problem)) {
      for (const bool scaled : {false, true}) {
        INFO("seed ", seed, ", kind ", static_cast<int>(quantity.kind), ", t ", quantity.t, ", scaled ",
             scaled);
        const Term tree = explain(analysis, quantity, scaled);
        CHECK(tree.value.to_double() == to_ten_digits(by_definition(problem, quantity, scaled)));
        check_operands(analysis, tree, scaled);
      }
    }
  }
}

TEST_CASE("a cell of Viterbi is a max over its ways in, which names its winner") {
  const Term tree = explain(analyse(casino(), {0, 5, 2}), {Kind::delta, 1, 1});
  CHECK(tree.value.to_double() == to_ten_digits(0.05 * 0.9 * 0.5));
  CHECK(tree.terms[0].operation == Operation::max);
  CHECK(winners(tree.terms[0]) == std::vector<std::size_t>{1});
}

TEST_CASE("a tie names every side, the lowest state first") {
  CHECK(winners(explain(analyse(uniform(), {0, 1, 0}), {Kind::best})) == std::vector<std::size_t>{0, 1});
}

TEST_CASE("an impossible sequence is explained up to its failure, and nothing wins after it") {
  const Model rigid{{0.6, 0.4}, {1, 0, 0, 1}, {.symbols = 2, .probabilities = {1, 0, 0, 1}}};
  const Analysis analysis = analyse(rigid, {0, 1, 1});
  CHECK(explain(analysis, {Kind::alpha, 0, 0}).value == Wide(0.6));
  CHECK(explain(analysis, {Kind::prefix, 2}).value.is_zero());
  CHECK(explain(analysis, {Kind::likelihood}, true).value.is_zero());
  CHECK(winners(explain(analysis, {Kind::best})).empty());
  CHECK(explain(analysis, {Kind::gamma, 0, 0}).value.is_undefined());
}

TEST_CASE("a state that is far behind keeps its operands") {
  const Model model = casino(0, 0);
  const Term tree = explain(analyse(model, std::vector<std::int32_t>(5000, 0)), {Kind::filtered, 3999, 1});
  CHECK(tree.value.log() == to_ten_digits(4000 * std::log(0.6)));
}

TEST_CASE("a long sum is abridged to its largest terms and the rest") {
  Term sum = begin(Operation::sum);
  for (const double value : {1.0, 0.0, 8.0, 2.0, 4.0}) sum.add(constant(value));
  CHECK(abridge(sum, 2).leading == std::vector<std::size_t>{2, 4});
  CHECK(abridge(sum, 2).rest == Wide(3));
  CHECK(abridge(sum, 5).leading == std::vector<std::size_t>{0, 2, 3, 4});
}

TEST_CASE("a position or state that does not exist is refused") {
  const Analysis analysis = analyse(casino(), {0, 5, 2});
  for (const Quantity quantity : std::vector<Quantity>{{Kind::alpha, 3, 0},
                                                       {Kind::beta, 0, 2},
                                                       {Kind::gamma},
                                                       {Kind::xi, 2, 0, 0},
                                                       {Kind::end, -1, 0},
                                                       {Kind::scale, 3}}) {
    CHECK(refusal([&] { explain(analysis, quantity); }).code == ErrorCode::out_of_range);
  }
}
