#include "hmm/evidence.hpp"

#include <limits>

#include "support/histories.hpp"

using namespace hmm;
using namespace hmm::test;
using Kind = QuantityKind;

namespace {

const Model fair{{1}, {1}, {.symbols = 6, .probabilities = std::vector<double>(6, 1.0 / 6)}};

}  // namespace

TEST_CASE("the bands are Kass and Raftery's, for either side") {
  const std::pair<double, Strength> cases[] = {{1, Strength::none},         {2.9, Strength::bare_mention},
                                               {3, Strength::positive},     {19.9, Strength::positive},
                                               {20, Strength::strong},      {149, Strength::strong},
                                               {150, Strength::very_strong}};
  for (const auto& [factor, strength] : cases) {
    CHECK(weigh_evidence(factor * 0.001, 0.001).strength == strength);
    CHECK(weigh_evidence(0.001, factor * 0.001).strength == strength);
  }
}

TEST_CASE("the factor multiplies the prior odds") {
  const Evidence evidence = weigh_evidence(0.3, 0.1, 1.0 / 12);
  CHECK(evidence.factor.to_double() == to_ten_digits(3));
  CHECK(evidence.leading_odds.to_double() == to_ten_digits(4));
  CHECK(evidence.probability == to_ten_digits(0.2));
}

TEST_CASE("a model that cannot produce the data loses outright") {
  constexpr double infinity = std::numeric_limits<double>::infinity();
  CHECK(weigh_evidence(0.1, 0).log10_factor == infinity);
  CHECK(weigh_evidence(0.1, 0).probability == 1);
  CHECK(weigh_evidence(0, 0.1).log10_factor == -infinity);
  CHECK(weigh_evidence(0, 0.1).strength == Strength::conclusive);
  CHECK(std::isnan(weigh_evidence(0, 0).log10_factor));
  CHECK(weigh_evidence(0, 0).strength == Strength::undefined);
}

TEST_CASE("the running factor and its trees are right far beyond a double") {
  Model loaded = casino(0, 0);
  loaded.start = {0, 1};
  for (const std::size_t length : {7U, 3000U, 300'000U}) {
    const std::vector<std::int32_t> sixes(length, 5);
    const Analysis analysis = analyse(loaded, sixes);
    const Analysis rival = analyse(fair, sixes);
    const auto log10_of = [&](Quantity quantity) {
      return explain_evidence(analysis, rival, quantity, 100).value.log10();
    };
    const auto rolls = static_cast<double>(length);

    const RunningEvidence running = running_evidence(analysis, rival, 0, length, 50);
    CHECK(running.positions.back() == length - 1);
    for (std::size_t k = 0; k < running.positions.size(); ++k) {
      const int t = running.positions[k];
      CHECK(running.log10_factors[k] == to_ten_digits((t + 1) * std::log10(3)));
      CHECK(log10_of({Kind::bayes_factor, t}) == to_ten_digits((t + 1) * std::log10(3)));
      CHECK(log10_of({Kind::rival_prefix, t}) == to_ten_digits(-(t + 1) * std::log10(6)));
    }
    CHECK(log10_of({Kind::rival_likelihood}) == to_ten_digits(-rolls * std::log10(6)));
    CHECK(log10_of({Kind::posterior_odds}) == to_ten_digits((rolls * std::log10(3)) + 2));
  }
}
