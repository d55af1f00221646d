#pragma once

// A student with a calculator: the textbook's loops over plain doubles, sharing nothing with the operand
// trees that are under test.

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <optional>
#include <string>
#include <vector>

#include "hmm/marking.hpp"

namespace hmm::test {

struct Habits {
  std::optional<Slip> slip{};
  /// Significant digits that are written down.
  int digits = 3;
  /// Whether later cells are worked from what was written, and from the tables rounded likewise.
  bool reuses_rounded = true;
  /// The natural log of the base of the logarithms written; 0 for probabilities.
  double log_unit = 0;
};

class Student {
 public:
  Student(const Model& model, const Observations& observations, Habits habits)
      : model_(model),
        symbols_(observations.symbols),
        habits_(habits),
        n_(static_cast<int>(model.states())),
        length_(static_cast<int>(symbols_.size())) {}

  /// In the order of the exercise's questions.
  std::vector<std::string> answers;
  /// The same as exact probabilities, or as a number whose digits are the states.
  std::vector<double> values;

  void solve(ExerciseKind kind, const Path& path) {
    if (kind == ExerciseKind::path) {
      follow(path);
    } else if (kind == ExerciseKind::forward || kind == ExerciseKind::viterbi) {
      forward(kind == ExerciseKind::viterbi);
    } else if (kind == ExerciseKind::backward) {
      backward();
    } else {
      smooth(kind == ExerciseKind::update);
    }
  }

 private:
  using Grid = std::vector<std::vector<double>>;

  [[nodiscard]] bool slips(Slip slip) const { return habits_.slip == slip; }

  [[nodiscard]] std::string spell(double value) const {
    char text[40];
    const double shown = habits_.log_unit == 0 ? value : std::log(value) / habits_.log_unit;
    std::snprintf(text, sizeof text, "%#.*g", habits_.digits, shown);
    return text;
  }

  [[nodiscard]] double reuse(double value) const {
    if (!habits_.reuses_rounded) {
      return value;
    }
    const double shown = std::stod(spell(value));
    return habits_.log_unit == 0 ? shown : std::exp(shown * habits_.log_unit);
  }

  double write(double value) {
    answers.push_back(spell(value));
    values.push_back(value);
    return reuse(value);
  }

  void write_states(const std::vector<int>& states) {
    answers.emplace_back();
    for (const int state : states) {
      answers.back() += static_cast<char>('1' + state);
    }
    values.push_back(std::stod(answers.back()));
  }

  [[nodiscard]] double pi(int i) const { return slips(Slip::start_left_out) ? 1 : reuse(model_.start[i]); }
  [[nodiscard]] double end(int i) const {
    return slips(Slip::end_left_out) ? 1 : reuse(model_.end_factor(i));
  }
  [[nodiscard]] double a(int i, int j) const {
    return reuse(slips(Slip::transposed) ? model_.transition(j, i) : model_.transition(i, j));
  }
  [[nodiscard]] double b(int t, int i) const {
    t = slips(Slip::emission_of_other_position) ? std::max(t - 1, 0) : t;
    i = slips(Slip::emission_of_other_state) ? 0 : i;
    const double entry = model_.emissions.probabilities[(i * model_.emissions.symbols) + symbols_[t]];
    return slips(Slip::emission_left_out) ? 1 : reuse(entry);
  }

  [[nodiscard]] double gather(const std::vector<double>& ways, bool is_viterbi) const {
    const bool takes_max = is_viterbi ? !slips(Slip::sum_for_max) : slips(Slip::max_for_sum);
    double result = 0;
    for (const double way : ways) {
      result = takes_max ? std::max(result, way) : result + way;
    }
    return result;
  }

  static int top(const std::vector<double>& ways) { return std::ranges::max_element(ways) - ways.begin(); }

  void scale(std::vector<double>& column) const {
    const double total = slips(Slip::scaled) ? gather(column, false) : 1;
    for (double& cell : column) {
      cell /= total;
    }
  }

  void follow(const Path& path) {
    double product = 1;
    for (int t = 0; t < length_; ++t) {
      product = write(product * (t == 0 ? pi(path[0]) : a(path[t - 1], path[t])) * b(t, path[t]));
    }
    if (model_.has_end()) {
      write(product * end(path.back()));
    }
  }

  Grid forward(bool is_viterbi) {
    Grid cells(length_, std::vector<double>(n_));
    std::vector<std::vector<int>> pointers(length_, std::vector<int>(n_));
    std::vector<double> ways(n_);
    for (int t = 0; t < length_; ++t) {
      for (int j = 0; j < n_; ++j) {
        for (int i = 0; i < n_ && t > 0; ++i) {
          ways[i] = cells[t - 1][i] * a(i, j);
        }
        cells[t][j] = (t == 0 ? pi(j) : gather(ways, is_viterbi)) * b(t, j);
        pointers[t][j] = top(ways);
      }
      scale(cells[t]);
      for (int j = 0; j < n_; ++j) {
        cells[t][j] = write(cells[t][j]);
        if (is_viterbi && t > 0) {
          write_states({pointers[t][j]});
        }
      }
    }
    for (int i = 0; i < n_; ++i) {
      ways[i] = cells.back()[i] * end(i);
    }
    write(gather(ways, is_viterbi));
    if (is_viterbi) {
      std::vector<int> path(length_, top(ways));
      for (int t = length_ - 1; t > 0; --t) {
        path[t - 1] = slips(Slip::column_best) ? top(cells[t - 1]) : pointers[t][path[t]];
      }
      write_states(path);
    }
    return cells;
  }

  Grid backward() {
    Grid cells(length_, std::vector<double>(n_));
    std::vector<double> ways(n_);
    for (int t = length_ - 1; t >= 0; --t) {
      for (int i = 0; i < n_; ++i) {
        for (int j = 0; j < n_ && t + 1 < length_; ++j) {
          ways[j] = a(i, j) * b(t + 1, j) * cells[t + 1][j];
        }
        cells[t][i] = t + 1 == length_ ? end(i) : gather(ways, false);
      }
      scale(cells[t]);
      for (double& cell : cells[t]) {
        cell = write(cell);
      }
    }
    for (int i = 0; i < n_; ++i) {
      ways[i] = pi(i) * b(0, i) * cells[0][i];
    }
    write(gather(ways, false));
    return cells;
  }

  /// A layer that the sheet gives, copied from it with this student's digits.
  [[nodiscard]] Grid given(bool is_beta) const {
    Student teacher(model_, {.symbols = symbols_}, {.reuses_rounded = false});
    return is_beta ? teacher.backward() : teacher.forward(false);
  }

  void smooth(bool updates) {
    const Grid alpha = given(false);
    const Grid beta = given(true);
    double exact = 0;
    std::vector<double> ways(n_);
    for (int i = 0; i < n_; ++i) {
      exact += alpha[0][i] * beta[0][i];
      ways[i] = reuse(alpha.back()[i]) * end(i);
    }
    const double likelihood = updates ? reuse(exact) : write(gather(ways, false));
    const double divisor = slips(Slip::not_divided) ? 1 : likelihood;
    Grid gamma(length_, std::vector<double>(n_));
    for (int t = 0; t < length_; ++t) {
      for (int i = 0; i < n_; ++i) {
        gamma[t][i] = updates ? reuse(alpha[t][i] * beta[t][i] / exact)
                              : write(reuse(alpha[t][i]) * reuse(beta[t][i]) / divisor);
      }
    }
    if (!updates) {
      return;
    }
    Grid moves(n_, std::vector<double>(n_));
    for (int t = 0; t + 1 < length_; ++t) {
      for (int i = 0; i < n_; ++i) {
        for (int j = 0; j < n_; ++j) {
          moves[i][j] += write(reuse(alpha[t][i]) * a(i, j) * b(t + 1, j) * reuse(beta[t + 1][j]) / divisor);
        }
      }
    }
    reestimate(gamma, moves);
  }

  void reestimate(const Grid& gamma, const Grid& moves) {
    const auto visits = [&](int i, int before, int symbol = -1) {
      double total = 0;
      for (int t = 0; t < before; ++t) {
        total += symbol < 0 || symbols_[t] == symbol ? gamma[t][i] : 0;
      }
      return total;
    };
    for (int i = 0; i < n_; ++i) {
      write(gamma[0][i]);
    }
    for (int i = 0; i < n_; ++i) {
      for (int j = 0; j < n_; ++j) {
        write(moves[i][j] / visits(i, model_.has_end() ? length_ : length_ - 1));
      }
      if (model_.has_end()) {
        write(gamma.back()[i] / visits(i, length_));
      }
    }
    for (int i = 0; i < n_; ++i) {
      for (int t = 0; t < length_; ++t) {
        if (std::ranges::find(symbols_, symbols_[t]) == symbols_.begin() + t) {
          write(visits(i, length_, symbols_[t]) / visits(i, length_));
        }
      }
    }
  }

  const Model& model_;
  std::vector<std::int32_t> symbols_;
  Habits habits_;
  int n_;
  int length_;
};

}  // namespace hmm::test
