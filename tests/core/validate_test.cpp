#include "hmm/validate.hpp"

#include <doctest/doctest.h>

#include <limits>

#include "refusal.hpp"
#include "support/models.hpp"

using namespace hmm;

namespace {

using Values = std::vector<double>;

Model with_emission_row(const Values& row) {
  return {.start = {1}, .transitions = {1}, .emissions = {.symbols = row.size(), .probabilities = row}};
}

Model with_transitions(const Values& transitions, const Values& end = {}) {
  Model model = test::ordinary();
  model.transitions = transitions;
  model.end = end;
  return model;
}

Error refusal_of(Model model, bool as_typed = false) {
  return refusal([&] { validate(model, as_typed); });
}

}  // namespace

TEST_CASE("a row that sums to 1 keeps its digits") {
  Model model = with_emission_row({0.7, 0.2, 0.1});
  CHECK(validate(model, false).empty());
  CHECK(model.emissions.probabilities == Values{0.7, 0.2, 0.1});
}

TEST_CASE("print rounding is rescaled, with a notice when over 1e-9") {
  Model thirds = with_emission_row({0.333, 0.333, 0.333});
  const auto notices = validate(thirds, false);
  REQUIRE(notices.size() == 1);
  CHECK(notices[0].table == Table::emissions);
  CHECK(notices[0].sum == doctest::Approx(0.999));
  CHECK(thirds.emissions.probabilities[0] == doctest::Approx(1.0 / 3).epsilon(1e-14));

  Model nearly = with_emission_row({0.5, 0.5 + 4e-10});
  CHECK(validate(nearly, false).empty());
  CHECK(nearly.emissions.probabilities[0] == doctest::Approx(0.5 - 2e-10).epsilon(1e-14));

  for (const double last : {0.495, 0.505}) {
    Model edge = with_emission_row({0.5, last});
    CHECK(validate(edge, false).size() == 1);
  }
  CHECK(refusal_of(with_emission_row({0.5, 0.50501})).code == ErrorCode::row_sum);
}

TEST_CASE("a row further off is refused with its place and sum") {
  const Error error = refusal_of(with_transitions({0.7, 0.3, 0.5, 0.4}));
  CHECK(error.code == ErrorCode::row_sum);
  CHECK(error.table == Table::transitions);
  CHECK(error.row == 1);
  CHECK(error.sum == doctest::Approx(0.9));
}

TEST_CASE("a transposed table is recognised, with or without an end state") {
  CHECK(refusal_of(with_transitions({0.7, 0.4, 0.3, 0.6})).code == ErrorCode::columns_sum_to_one);
  CHECK(refusal_of(with_transitions({0.6, 0.4, 0.3, 0.4}, {0.1, 0.2})).code == ErrorCode::columns_sum_to_one);
}

TEST_CASE("the end entry belongs to its transition row") {
  CHECK(refusal_of(with_transitions({0.7, 0.3, 0.4, 0.6}, {0.1, 0})).sum == doctest::Approx(1.1));
  Model model = with_transitions({0.333, 0.333, 0.4, 0.6}, {0.333, 0});
  CHECK(validate(model, false).size() == 1);
  CHECK(model.end[0] == doctest::Approx(1.0 / 3).epsilon(1e-14));
}

TEST_CASE("as typed skips the sums but not the entries") {
  Model model = with_emission_row({0.333, 0.1});
  CHECK(validate(model, true).empty());
  CHECK(model.emissions.probabilities == Values{0.333, 0.1});

  for (const double bad : {-0.1, 1.5, std::numeric_limits<double>::quiet_NaN()}) {
    const Error error = refusal_of(with_transitions({0.7, 0.3, bad, 0.6}), true);
    CHECK(error.code == ErrorCode::invalid_probability);
    CHECK(error.row == 1);
    CHECK(error.column == 0);
  }
}

TEST_CASE("rates, means and sds are checked") {
  const auto refused_table = [](const Emissions& emissions) {
    return refusal_of({.start = {1}, .transitions = {1}, .emissions = emissions}).table;
  };
  CHECK(refused_table({.family = Family::poisson, .rates = {-1}}) == Table::rates);
  CHECK(refused_table({.family = Family::poisson, .rates = {1, 2}}) == Table::rates);
  CHECK(refused_table({.family = Family::gaussian, .means = {0}, .sds = {0}}) == Table::sds);
  const double infinity = std::numeric_limits<double>::infinity();
  CHECK(refused_table({.family = Family::gaussian, .means = {infinity}, .sds = {1}}) == Table::means);
}

TEST_CASE("sizes and limits are checked") {
  CHECK(refusal_of({}).code == ErrorCode::no_states);
  CHECK(refusal_of(with_emission_row({})).code == ErrorCode::no_symbols);
  CHECK(refusal_of(with_transitions({1, 0, 1})).code == ErrorCode::wrong_size);
  CHECK(refusal_of(with_transitions({1, 0, 0, 1}, {0})).table == Table::end);
  CHECK(refusal_of({.start = Values(257)}).code == ErrorCode::too_many_states);
  CHECK(refusal_of(with_emission_row(Values(65'001))).code == ErrorCode::too_many_symbols);
  CHECK(
      refusal_of({.start = Values(16), .transitions = Values(256), .emissions = {.symbols = 65'000}}).code ==
      ErrorCode::too_many_emission_entries);
}
