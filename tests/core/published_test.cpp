#include "hmm/analysis.hpp"
#include "hmm/baum_welch.hpp"
#include "hmm/forward_backward.hpp"
#include "hmm/viterbi.hpp"
#include "support/cases.hpp"

using namespace hmm;
using namespace hmm::test;

namespace {

Analysis analyse(const Case& example) { return {example.model, shared(example.observations)}; }

Row cells(const Analysis& analysis, std::size_t first, std::size_t count, Layer layer, bool scaled = false) {
  Row result;
  for (const Wide cell : analysis.window(first, count, layer, scaled).cells) {
    result.push_back(cell.to_double());
  }
  return result;
}

Fit after(std::size_t iterations, const Case& example) {
  return fit(example.model, {shared(example.observations)}, {.iterations = iterations, .tolerance = 0});
}

}  // namespace

TEST_CASE("every published case gives its recomputed figures") {
  for (const Case& example : published_cases()) {
    CAPTURE(std::string(example.name));
    Path path(example.observations.size());
    Row gamma(path.size() * example.model.states());
    CHECK(log_likelihood(example.model, example.observations) == near(example.log_likelihood, 1e-14));
    CHECK(viterbi(example.model, example.observations, path) == near(example.viterbi_log_probability, 1e-14));
    CHECK(posterior(example.model, example.observations, gamma, path) == near(example.log_likelihood, 1e-14));
    CHECK(distance(std::span(gamma).first(example.model.states()), example.first_posterior) < 1e-14);
  }
}

TEST_CASE("the casino on 1, 6, 3") {
  const Analysis analysis = analyse(casino_163());
  CHECK(distance(cells(analysis, 0, 2, Layer::alpha), {0.0833, 0.05, 0.014, 0.0246}) < 5e-5);
  CHECK(cells(analysis, 2, 1, Layer::alpha)[1] == near(0.002283, 5e-7));
  CHECK(distance(cells(analysis, 1, 1, Layer::delta), {0.0132, 0.0225}) < 5e-5);
  CHECK(distance(cells(analysis, 1, 1, Layer::beta), {0.1633, 0.1067}) < 5e-5);
  CHECK(distance(cells(analysis, 1, 2, Layer::alpha, true), {0.363, 0.637, 0.535, 0.465}) < 5e-4);
  CHECK(distance(cells(analysis, 1, 1, Layer::gamma), {0.466, 0.534}) < 5e-4);
  CHECK(analysis.totals().likelihood.to_double() == near(0.004913, 5e-7));
  CHECK(analysis.totals().best.to_double() == near(0.002089, 5e-7));
  CHECK(spelling(analysis.viterbi_path(), "FL") == "FFF");
  CHECK_FALSE(analysis.totals().viterbi_tied);
}

TEST_CASE("Durbin's Viterbi line, and its accuracy against his dice") {
  const Truth truth = spelled(durbin_truth, "FL").symbols;
  const Analysis analysis(casino(), shared(durbin().observations), shared(truth));
  CHECK(spelling(analysis.viterbi_path(), "FL") == durbin_viterbi);
  std::vector<std::int32_t> confusion(4);
  for (std::size_t t = 0; t < truth.size(); ++t) {
    ++confusion[(durbin_truth[t] == 'L' ? 2 : 0) + (durbin_viterbi[t] == 'L' ? 1 : 0)];
  }
  CHECK(analysis.totals().viterbi_accuracy.confusion == confusion);
  CHECK(analysis.totals().viterbi_accuracy.share() == (confusion[0] + confusion[3]) / 300.0);
}

TEST_CASE("Eddy's splice site") {
  const Analysis analysis = analyse(splice_site());
  CHECK(spelling(analysis.viterbi_path(), "E5I") == "EEEEEEEEEEEEEEEEEE5IIIIIII");
  CHECK(analysis.totals().best.to_double() * 1e18 == near(1.25465, 5e-6));
  CHECK(analysis.totals().likelihood.to_double() * 1e18 == near(2.71585, 5e-6));
  CHECK(analysis.totals().best_share.to_double() == near(0.46, 5e-3));
  CHECK(cells(analysis, 18, 1, Layer::gamma)[1] == near(0.46, 5e-3));
  CHECK(cells(analysis, 22, 1, Layer::gamma)[1] == near(0.28, 5e-3));
}

TEST_CASE("Janet will back the bill") {
  CHECK(std::ranges::equal(analyse(janet()).viterbi_path(), Path{0, 1, 2, 6, 4}));
}

TEST_CASE("the umbrella world") {
  const Analysis analysis = analyse(umbrella());
  CHECK(distance(cells(analysis, 0, 5, Layer::alpha, true),
                 {0.8182, 0.1818, 0.8834, 0.1166, 0.1907, 0.8093, 0.7308, 0.2692, 0.8673, 0.1327}) < 5e-5);
  CHECK(distance(cells(analysis, 0, 5, Layer::beta),
                 {0.0661, 0.0455, 0.0906, 0.1503, 0.4593, 0.2437, 0.69, 0.41, 1, 1}) < 5e-5);
  CHECK(distance(cells(analysis, 0, 5, Layer::gamma),
                 {0.8673, 0.1327, 0.8204, 0.1796, 0.3075, 0.6925, 0.8204, 0.1796, 0.8673, 0.1327}) < 5e-5);
  CHECK(spelling(analysis.viterbi_path(), "RD") == "RRDRR");
  Row messages;
  for (std::size_t t = 0; t < 5; ++t) {
    messages.push_back(cells(analysis, t, 1, Layer::delta)[analysis.viterbi_path()[t]] / 0.55);
  }
  CHECK(distance(messages, {0.8182, 0.5155, 0.1237, 0.0334, 0.021}) < 5e-5);
}

TEST_CASE("healthy or fever") {
  const Analysis analysis = analyse(fever());
  CHECK(distance(cells(analysis, 0, 3, Layer::delta), {0.3, 0.04, 0.084, 0.027, 0.00588, 0.01512}) < 1e-15);
  CHECK(analysis.window(0, 3, Layer::delta).pointers == std::vector{-1, -1, 0, 0, 0, 0});
  CHECK(spelling(analysis.viterbi_path(), "HF") == "HHF");
}

TEST_CASE("Eisner's spreadsheet") {
  Case example = ice_cream();
  CHECK(analyse(example).totals().likelihood.to_double() * 1e19 == near(9.12, 1e-3));
  CHECK(analyse(example).totals().viterbi_tied);
  CHECK(distance(cells(analyse(example), 0, 2, Layer::gamma), {0.129, 0.871, 0.023, 0.977}) < 5e-4);
  const Model once = after(1, example).model;
  CHECK(distance(once.emissions.probabilities, {0.6765, 0.2188, 0.1047, 0.0584, 0.4251, 0.5165}) < 1e-4);
  CHECK(distance(once.end, {0.0153, 0.0423}) < 1e-4);

  SUBCASE("with one ice cream on the first day") {
    example.observations.symbols[0] = 0;
    CHECK(distance(cells(analyse(example), 0, 2, Layer::gamma), {0.509, 0.491, 0.082, 0.918}) < 5e-4);
  }
  SUBCASE("from the start 0.3, 0.7") {
    example.model.start = {0.3, 0.7};
    CHECK(distance(after(1, example).model.start, {0.0597, 0.9403}) < 1e-4);
    CHECK(distance(after(1, example).model.transitions, {0.8797, 0.1049, 0.0921, 0.8658}) < 1e-4);
    const Model tenth = after(10, example).model;
    CHECK(distance(tenth.start, {0, 1}) < 1e-4);
    CHECK(distance(tenth.transitions, {0.9337, 0.0663, 0.0718, 0.865}) < 1e-4);
    CHECK(distance(tenth.emissions.probabilities, {0.6407, 0.1481, 0.2112, 0.00015, 0.5341, 0.4657}) < 1e-4);
    CHECK(tenth.emissions.probabilities[3] == near(0.00015, 1e-5));
    CHECK(distance(tenth.end, {0, 0.0632}) < 1e-4);
  }
}

TEST_CASE("the earthquakes, iteration by iteration") {
  struct Printed {
    std::size_t iteration;
    Row switches_and_start;
    Row rates;
    double minus_log_likelihood;
  };
  for (const Printed& row : {Printed{0, {0.1, 0.1, 0.5}, {10, 30}, 413.27542},
                             Printed{1, {0.138816, 0.11622, 0.99963}, {13.742, 24.169}, 343.76023},
                             Printed{2, {0.11551, 0.10079, 1}, {14.09, 24.061}, 343.13618},
                             Printed{30, {0.071653, 0.11895, 1}, {15.419, 26.014}, 341.87871},
                             Printed{50, {0.071626, 0.11903, 1}, {15.421, 26.018}, 341.8787}}) {
    CAPTURE(row.iteration);
    const Fit result = after(row.iteration, earthquakes());
    const Model& model = result.model;
    CHECK(distance(Row{model.transition(0, 1), model.transition(1, 0), model.start[0]},
                   row.switches_and_start) < 6e-6);
    CHECK(distance(model.emissions.rates, row.rates) < 6e-4);
    CHECK(std::abs(result.log_likelihoods.back() + row.minus_log_likelihood) < 6e-6);
  }
  const Model stationary =
      poisson({0.66082, 0.33918}, {{0.934039, 0.065961}, {0.12851, 0.87149}}, {15.472, 26.125});
  CHECK(std::abs(log_likelihood(stationary, earthquakes().observations) + 342.31827) < 1e-5);
}
