// Times the core compiled for this machine, speaking the line protocol of serve.py.
#include <chrono>
#include <ctime>
#include <fstream>
#include <iostream>
#include <memory>
#include <string>
#include <vector>

#include "hmm/baum_welch.hpp"
#include "hmm/forward_backward.hpp"
#include "hmm/simulate.hpp"
#include "hmm/viterbi.hpp"

namespace {

struct Problem {
  hmm::Model model;
  std::vector<double> observations;
};

Problem read_problem(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  const auto take = [&](std::size_t count) {
    std::vector<double> numbers(count);
    file.read(reinterpret_cast<char*>(numbers.data()), static_cast<std::streamsize>(count * sizeof(double)));
    return numbers;
  };
  const std::vector<double> head = take(4);
  const auto n = static_cast<std::size_t>(head[1]);
  hmm::Model model{.start = take(n), .transitions = take(n * n)};
  hmm::Emissions& emissions = model.emissions;
  emissions.family = static_cast<hmm::Family>(head[0]);
  if (emissions.family == hmm::Family::categorical) {
    emissions.symbols = static_cast<std::size_t>(head[2]);
    emissions.probabilities = take(n * emissions.symbols);
  } else if (emissions.family == hmm::Family::poisson) {
    emissions.rates = take(n);
  } else {
    emissions.means = take(n);
    emissions.sds = take(n);
  }
  return {model, take(static_cast<std::size_t>(head[3]))};
}

std::shared_ptr<const hmm::Observations> first_observations(const Problem& problem, std::size_t length) {
  const auto values = std::span(problem.observations).first(length);
  auto observations = std::make_shared<hmm::Observations>();
  if (problem.model.emissions.family == hmm::Family::categorical) {
    observations->symbols.assign(values.begin(), values.end());
  } else {
    observations->values.assign(values.begin(), values.end());
  }
  return observations;
}

std::vector<double> score_and_row(double score, std::span<const double> row) {
  std::vector<double> answer{score};
  for (const double number : row) answer.push_back(number);
  return answer;
}

std::vector<double> run(const std::string& call, const hmm::Model& model, const hmm::Sequences& sequences) {
  const hmm::Observations& observations = *sequences[0];
  const std::size_t n = model.states();
  const std::size_t length = observations.size();
  if (call == "logLikelihood") return {hmm::log_likelihood(model, observations)};
  if (call == "simulate") return {static_cast<double>(hmm::simulate(model, length, 1).states.size())};
  if (call == "fit") {
    const hmm::Fit fit = hmm::fit(model, sequences, {.iterations = 1, .tolerance = 0});
    return score_and_row(fit.log_likelihoods[0], std::span(fit.model.transitions).first(n));
  }
  hmm::Path path(length);
  if (call == "viterbi") return {hmm::viterbi(model, observations, path)};
  std::vector<double> gamma(length * n);
  const double score = hmm::posterior(model, observations, gamma, path);
  return score_and_row(score, std::span(gamma).subspan(length / 2 * n, n));
}

double seconds(bool cpu) {
  if (cpu) return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

}  // namespace

int main(int argc, char** argv) {
  const bool cpu = argc > 1 && std::string(argv[1]) == "cpu";
  std::cout.precision(17);
  Problem problem;
  for (std::string command, word; std::cin >> command;) {
    if (command == "load") {
      std::getline(std::cin >> std::ws, word);
      problem = read_problem(word);
      std::cout << "{}\n" << std::flush;
      continue;
    }
    std::string call;
    std::size_t length = 0;
    int repeats = 0;
    std::cin >> word >> call >> length >> repeats;
    const hmm::Sequences sequences{first_observations(problem, length)};
    std::vector<double> answer;
    const double began = seconds(cpu);
    for (int k = 0; k < repeats; ++k) answer = run(call, problem.model, sequences);
    std::cout << R"({"seconds":)" << (seconds(cpu) - began) / repeats << R"(,"answer":[)";
    for (std::size_t k = 0; k < answer.size(); ++k) std::cout << (k > 0 ? "," : "") << answer[k];
    std::cout << "]}\n" << std::flush;
  }
}
