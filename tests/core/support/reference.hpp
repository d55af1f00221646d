#pragma once

#include <vector>

#include "logs.hpp"

namespace hmm::test {

/// The three recurrences, plainly: whole T × N tables of extended-precision logs.
struct Reference {
  Model model;
  std::size_t states;
  std::size_t length;
  std::vector<Log> a, b, alpha, beta, delta, prefix;
  Log likelihood = log_zero;
  Log best = log_zero;

  Reference(const Model& lambda, const Observations& observations)
      : model(lambda), states(lambda.states()), length(observations.size()) {
    for (const double probability : model.transitions) {
      a.push_back(ln(probability));
    }
    for (std::size_t k = 0; k < length * states; ++k) {
      b.push_back(log_emission(model.emissions, k % states, observations[k / states]));
    }
    alpha.assign(b.size(), log_zero);
    beta = delta = alpha;
    prefix.assign(length, log_zero);
    for (std::size_t t = 0; t < length; ++t) {
      step_forward(t);
      step_backward(length - 1 - t);
    }
    for (std::size_t i = 0; i < states; ++i) {
      likelihood = log_add(likelihood, alpha[at(length - 1, i)] + ln(model.end_factor(i)));
      best = std::max(best, delta[at(length - 1, i)] + ln(model.end_factor(i)));
    }
  }

  [[nodiscard]] std::size_t at(std::size_t t, std::size_t state) const { return t * states + state; }
  [[nodiscard]] bool possible() const { return likelihood > log_zero; }

  [[nodiscard]] double filtered(std::size_t t, std::size_t i) const {
    return std::exp(static_cast<double>(alpha[at(t, i)] - prefix[t]));
  }
  [[nodiscard]] double gamma(std::size_t t, std::size_t i) const {
    return std::exp(static_cast<double>(alpha[at(t, i)] + beta[at(t, i)] - likelihood));
  }
  [[nodiscard]] double xi(std::size_t t, std::size_t i, std::size_t j) const {
    return std::exp(static_cast<double>(alpha[at(t, i)] + a[at(i, j)] + b[at(t + 1, j)] + beta[at(t + 1, j)] -
                                        likelihood));
  }

  [[nodiscard]] std::vector<double> table(double (Reference::*entry)(std::size_t, std::size_t) const) const {
    std::vector<double> entries;
    for (std::size_t k = 0; k < length * states; ++k) {
      entries.push_back((this->*entry)(k / states, k % states));
    }
    return entries;
  }

  [[nodiscard]] Log score(std::span<const State> path) const {
    Log total = ln(model.start[path.front()]) + ln(model.end_factor(path.back()));
    for (std::size_t t = 0; t < length; ++t) {
      total += b[at(t, path[t])] + (t == 0 ? 0 : a[at(path[t - 1], path[t])]);
    }
    return total;
  }

 private:
  void step_forward(std::size_t t) {
    for (std::size_t j = 0; j < states; ++j) {
      Log sum = t == 0 ? ln(model.start[j]) : log_zero;
      Log most = sum;
      for (std::size_t i = 0; i < states && t > 0; ++i) {
        if (model.transition(i, j) > 0 && delta[at(t - 1, i)] > log_zero) {
          sum = log_add(sum, alpha[at(t - 1, i)] + a[at(i, j)]);
          most = std::max(most, delta[at(t - 1, i)] + a[at(i, j)]);
        }
      }
      alpha[at(t, j)] = sum + b[at(t, j)];
      delta[at(t, j)] = most + b[at(t, j)];
      prefix[t] = log_add(prefix[t], alpha[at(t, j)]);
    }
  }

  void step_backward(std::size_t t) {
    for (std::size_t i = 0; i < states; ++i) {
      Log sum = t + 1 == length ? ln(model.end_factor(i)) : log_zero;
      for (std::size_t j = 0; j < states && t + 1 < length; ++j) {
        if (model.transition(i, j) > 0) {
          sum = log_add(sum, a[at(i, j)] + b[at(t + 1, j)] + beta[at(t + 1, j)]);
        }
      }
      beta[at(t, i)] = sum;
    }
  }
};

}  // namespace hmm::test
