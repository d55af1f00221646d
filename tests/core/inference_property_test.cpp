#include "hmm/forward_backward.hpp"
#include "hmm/limits.hpp"
#include "hmm/viterbi.hpp"
#include "refusal.hpp"
#include "support/enumeration.hpp"
#include "support/long_inputs.hpp"
#include "support/reference.hpp"

using namespace hmm;
using namespace hmm::test;

namespace {

/// The lowest state that ties with the row's best.
State likeliest(std::span<const double> row) {
  const double best = *std::ranges::max_element(row);
  return static_cast<State>(
      std::ranges::find_if(row, [=](double entry) { return entry >= best * (1 - 1e-12); }) - row.begin());
}

}  // namespace

TEST_CASE("small models agree with enumerating every path") {
  int impossible = 0;
  int tied = 0;
  for (std::uint32_t seed = 0; seed < 1500; ++seed) {
    CAPTURE(seed);
    Generator generator(seed);
    const std::size_t states = generator.between(1, 4);
    const Generator::Style style = generator.any_style();
    const Model model = generator.model(states, style);
    const Observations observations = generator.observations(model, generator.between(1, 5));
    const std::vector<ScoredPath> paths = every_path(model, observations);
    const Log total = log_total(paths);
    Path path(observations.size());
    Row gamma(path.size() * states);
    if (total == log_zero) {
      ++impossible;
      CHECK(log_likelihood(model, observations) == -INFINITY);
      CHECK_THROWS_AS(viterbi(model, observations, path), Error);
      CHECK_THROWS_AS(posterior(model, observations, gamma, path), Error);
      continue;
    }

    Row expected(gamma.size());
    for (const ScoredPath& scored : paths) {
      for (std::size_t t = 0; t < path.size(); ++t) {
        expected[t * states + scored.path[t]] += std::exp(static_cast<double>(scored.log_joint - total));
      }
    }
    CHECK(log_likelihood(model, observations) == near(total));
    CHECK(posterior(model, observations, gamma, path) == near(total));
    CHECK(distance(gamma, expected) < 1e-11);
    for (std::size_t t = 0; t < path.size(); ++t) {
      CHECK(path[t] == likeliest(std::span(expected).subspan(t * states, states)));
    }

    const Log best = std::ranges::max_element(paths, {}, &ScoredPath::log_joint)->log_joint;
    const auto is_best = [=](const ScoredPath& scored) { return scored.log_joint > best - 1e-12; };
    CHECK(viterbi(model, observations, path) == near(best));
    CHECK(path == std::ranges::find_if(paths, is_best)->path);
    tied += std::ranges::count_if(paths, is_best) > 1 ? 1 : 0;
  }
  CHECK(impossible > 50);
  CHECK(tied > 50);
}

TEST_CASE("the most states allowed") {
  Generator generator(1);
  const Model model = generator.model(limits::states, {});
  Observations observations = generator.observations(model, 20);
  const Reference reference(model, observations);
  Path path(observations.size());
  Row gamma(path.size() * model.states());
  CHECK(posterior(model, observations, gamma, path) == near(reference.likelihood));
  CHECK(distance(gamma, reference.table(&Reference::gamma)) < 1e-12);
  viterbi(model, observations, path);
  CHECK(static_cast<double>(reference.score(path)) == near(reference.best));

  observations.symbols.resize(limits::cells / limits::states + 1);
  CHECK(refusal([&] { likelihood(model, observations); }).code == ErrorCode::too_many_cells);
}

TEST_CASE("long sequences agree with the plain recurrences") {
  int possible = 0;
  for (std::uint32_t seed = 0; seed < 260; ++seed) {
    CAPTURE(seed);
    const Input input = long_input(seed);
    const auto& [model, observations] = input;
    const Reference reference(model, observations);
    Path path(observations.size());
    Row table(path.size() * model.states());
    if (!reference.possible()) {
      const auto failure = std::ranges::find(reference.prefix, log_zero) - reference.prefix.begin();
      CHECK(refusal([&] { viterbi(input.model, input.observations, path); }).position == failure);
      CHECK(log_likelihood(model, observations) == -INFINITY);
      continue;
    }
    ++possible;
    CHECK(log_likelihood(model, observations) == near(reference.likelihood));
    CHECK(forward(model, observations, table) == near(reference.likelihood));
    CHECK(distance(table, reference.table(&Reference::filtered)) < 1e-9);
    CHECK(posterior(model, observations, table, path) == near(reference.likelihood));
    CHECK(distance(table, reference.table(&Reference::gamma)) < 1e-9);
    CHECK(viterbi(model, observations, path) == near(reference.best));
    CHECK(static_cast<double>(reference.score(path)) == near(reference.best));
  }
  CHECK(possible > 180);
}
