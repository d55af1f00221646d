#include "hmm/paths.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include "hmm/alternatives.hpp"
#include "refusal.hpp"
#include "support/histories.hpp"

using namespace hmm;
using namespace hmm::test;
using Kind = QuantityKind;

TEST_CASE("rolls 1, 6, 3 have eight histories, which cost 40 multiplications against 14") {
  const Observations rolls{.symbols = {0, 5, 2}};
  const Term sum = explain_listed(casino(), rolls, {Kind::path_sum, 2});
  REQUIRE(sum.terms.size() == 8);
  CHECK(std::round(sum.terms.front().value.to_double() * 1e6) == 2089);
  CHECK(std::round(sum.terms.back().value.to_double() * 1e6) == 2025);
  CHECK(std::round(sum.value.to_double() * 1e6) == 4913);
  CHECK(winners(explain_listed(casino(), rolls, {Kind::path_maximum, 2})) == std::vector<std::size_t>{0});
  CHECK(enumeration_cost(2, 3).value == Wide(40));
  CHECK(forward_cost(2, 3).value == Wide(14));
  CHECK(path_count(2, 300).value == Wide(1, 300));
  CHECK(path_count(256, 156'250).value == Wide(1, 8 * 156'250));
}

TEST_CASE("no more paths are listed than the limit") {
  CHECK(listable_length(2, 300) == 12);
  CHECK(listable_length(8, 300) == 4);
  CHECK(listable_length(256, 300) == 1);
  CHECK(listable_length(2, 3) == 3);
  const Observations rolls{.symbols = std::vector<std::int32_t>(300)};
  CHECK(refusal([&] { explain_listed(casino(), rolls, {Kind::path_sum, 12}); }).code ==
        ErrorCode::out_of_range);
}

TEST_CASE("listed products, running products and their trees match multiplying out each history") {
  for (std::uint32_t seed = 0; seed < 40; ++seed) {
    const SmallProblem problem(seed);
    const Observations observations{.symbols = problem.symbols};
    const int length = problem.length();
    const Term listed = explain_listed(problem.model, observations, {Kind::path_sum, length - 1});
    std::size_t place = 0;
    for (const Path& path : problem.histories(length)) {
      CHECK(listed.terms[place++].value.to_double() == to_ten_digits(problem.joint(path)));
      const std::vector<Wide> running =
          running_product(problem.model, observations, {.decoded = path}, 0, length + 1);
      for (int t = 0; t <= length; ++t) {
        const double expected = t < length ? problem.product(path, 0, t) : problem.joint(path);
        CHECK(running[t].to_double() == to_ten_digits(expected));
        CHECK(explain_joint(problem.model, observations, {.decoded = path}, t).value.to_double() ==
              to_ten_digits(expected));
      }
    }
  }
}

TEST_CASE("a long path with a change keeps its product far below a double, until a state is unknown") {
  const Observations sixes{.symbols = std::vector<std::int32_t>(100'000, 5)};
  Truth truth(100'000, 1);
  const std::vector<std::int32_t> positions{70'000};
  const std::vector<std::int32_t> states{0};
  const ChosenPath path{.truth = truth, .changed_positions = positions, .changed_states = states};
  const double expected = (100'000 * std::log(0.5)) + (99'997 * std::log(0.9)) + std::log(0.1 * 0.05 / 6);
  CHECK(joint_probability(casino(), sixes, path).log() == to_ten_digits(expected));
  truth[90'000] = unknown_state;
  CHECK_FALSE(explain_joint(casino(), sixes, path, 89'999).value.is_undefined());
  CHECK(explain_joint(casino(), sixes, path, 90'000).value.is_undefined());
  CHECK(joint_probability(casino(), sixes, path).is_undefined());
}

TEST_CASE("milestones change no product, on either side of one or at the end") {
  Generator generator(5);
  const Model model = generator.model(3, {.family = Family::poisson, .end = true});
  const Observations observations = generator.observations(model, 8192);
  Truth truth(observations.size());
  std::ranges::generate(truth, [&] { return static_cast<std::int32_t>(generator.between(0, 2)); });
  const std::vector<Wide> expected = running_product(model, observations, {.truth = truth}, 0, 8193);
  const std::vector<Wide> kept = milestones(model, observations, {.truth = truth});
  REQUIRE(kept.size() == 2);
  for (const std::size_t t : {0U, 4095U, 4096U, 4097U, 8191U, 8192U}) {
    const Wide product = running_product(model, observations, {.truth = truth, .milestones = kept}, t, 1)[0];
    CHECK((product / expected[t]).to_double() == to_ten_digits(1));
  }
  truth[4095] = unknown_state;
  const std::vector<Wide> broken = milestones(model, observations, {.truth = truth});
  CHECK(joint_probability(model, observations, {.truth = truth, .milestones = broken}).is_undefined());
}

namespace {

std::vector<RankedPath> best_paths(const Analysis& analysis, std::size_t count) {
  Ranking ranking(analysis, count);
  while (!ranking.advance(count)) {
  }
  return ranking.paths();
}

Path whole(const Analysis& analysis, const RankedPath& ranked) {
  Path path(analysis.viterbi_path().begin(), analysis.viterbi_path().end());
  for (std::size_t k = 0; k < ranked.states.size(); ++k) path[ranked.positions[k]] = ranked.states[k];
  return path;
}

std::vector<Path> sample_paths(const Analysis& analysis, std::size_t count, std::uint64_t seed) {
  const std::vector<State> rows = sample_back(analysis, seed, count, 0, analysis.length(), Path(count));
  std::vector<Path> paths(count);
  for (std::size_t k = 0; k < rows.size(); ++k) paths[k % count].push_back(rows[k]);
  return paths;
}

}  // namespace

TEST_CASE("the best paths are the top of the enumeration, each once, and Viterbi's first") {
  for (std::uint32_t seed = 0; seed < 300; ++seed) {
    const SmallProblem problem(seed);
    const Analysis analysis = analyse(problem.model, problem.symbols);
    std::vector<double> expected;
    double total = 0;
    for (const Path& path : problem.histories(problem.length())) {
      total += problem.joint(path);
      if (problem.joint(path) > 0) expected.push_back(problem.joint(path));
    }
    if (expected.empty()) {
      CHECK(refusal([&] { best_paths(analysis, 3); }).code == ErrorCode::impossible_sequence);
      continue;
    }
    std::ranges::sort(expected, std::greater());
    const std::size_t count = seed % 3 == 0 ? 300 : 1 + (seed % 11);
    const std::vector<RankedPath> found = best_paths(analysis, count);
    REQUIRE(found.size() == std::min(count, expected.size()));
    CHECK(found[0].states.empty());
    std::set<Path> distinct;
    for (std::size_t rank = 0; rank < found.size(); ++rank) {
      const Path path = whole(analysis, found[rank]);
      CHECK(distinct.insert(path).second);
      CHECK(problem.joint(path) == to_ten_digits(expected[rank]));
      CHECK((found[rank].ratio * analysis.totals().best_share).to_double() ==
            to_ten_digits(expected[rank] / total));
    }
  }
}

// By Hoeffding's inequality, a share of 20,000 draws is off by more than 0.025 with probability below 3e-11.
TEST_CASE("samples follow the posterior over whole paths, and never take an impossible one") {
  constexpr std::size_t draws = 20'000;
  for (std::uint32_t seed = 0; seed < 20; ++seed) {
    const SmallProblem problem(seed);
    const Analysis analysis = analyse(problem.model, problem.symbols);
    if (analysis.totals().impossible_at >= 0) continue;
    std::map<Path, double> shares;
    for (const Path& path : sample_paths(analysis, draws, seed)) shares[path] += 1.0 / draws;
    for (const Path& path : problem.histories(problem.length())) {
      const double posterior = problem.joint(path) / analysis.totals().likelihood.to_double();
      CHECK(std::abs(shares[path] - posterior) <= (posterior > 0 ? 0.025 : 0));
    }
  }
}

TEST_CASE("samples depend on their seed alone, and follow a state that filtering had all but lost") {
  const Analysis analysis = analyse(casino(), std::vector<std::int32_t>(200, missing_symbol));
  CHECK(sample_paths(analysis, 2, 7)[1] == sample_paths(analysis, 5, 7)[1]);
  CHECK(sample_paths(analysis, 2, 7)[1] != sample_paths(analysis, 2, 8)[1]);

  const Model stuck = casino(0, 0);
  std::vector<std::int32_t> rolls(80'000, 0);
  std::fill(rolls.begin() + 40'000, rolls.end(), 5);
  CHECK(sample_paths(analyse(stuck, rolls), 1, 0)[0] == Path(rolls.size(), 1));
}

TEST_CASE("a ranking pauses on a long sequence, and keeps only where each path leaves the best") {
  const Analysis analysis = analyse(casino(), std::vector<std::int32_t>(100'000));
  CHECK_FALSE(Ranking(analysis, 3).advance(3));
  // All ones are rolled with the fair die. The runner-up starts loaded: 0.1 · 0.1 against 1/6 · 0.95.
  const RankedPath second = best_paths(analysis, 3)[1];
  CHECK(second.positions == std::vector<std::int32_t>{0});
  CHECK(second.ratio.to_double() == to_ten_digits(0.06 / 0.95));
}
