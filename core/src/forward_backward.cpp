#include "hmm/forward_backward.hpp"

#include <algorithm>

#include "trellis/smoother.hpp"

namespace hmm {
namespace {

class TableInMemory final : public ResultTable {
 public:
  explicit TableInMemory(std::span<double> table) : table_(table) {}

  void write(std::size_t offset, std::span<const double> numbers) override {
    std::ranges::copy(numbers, table_.subspan(offset).begin());
  }

 private:
  std::span<double> table_;
};

}  // namespace

Wide likelihood(const Model& model, const Observations& observations) {
  check_observations(model, observations);
  Trellis trellis(model);
  Pass pass(trellis, {&observations}, Recurrence::forward);
  Columns alphas;
  while (!pass.done()) {
    pass.step(alphas);
  }
  return pass.result();
}

double forward(const Model& model, const Observations& observations, ResultTable& filtered) {
  check_observations(model, observations);
  Trellis trellis(model);
  Pass pass(trellis, {&observations}, Recurrence::forward);
  Columns alphas;
  Probabilities probabilities;
  while (!pass.done()) {
    const Block block = pass.blocks()[pass.next()];
    pass.step(alphas, {.after = true});
    probabilities.filter(alphas);
    filtered.write(block.first * model.states(), probabilities.first_rows(block.own()));
  }
  return pass.possible_result().log();
}

double posterior(const Model& model, const Observations& observations, ResultTable& gamma,
                 std::span<State> path) {
  check_observations(model, observations);
  Trellis trellis(model);
  Smoother::Workspace workspace;
  Smoother smoother(trellis, {&observations}, workspace);
  while (!smoother.forward().done()) {
    smoother.step_forward();
  }
  const Wide total = smoother.forward().possible_result();
  while (!smoother.backward().done()) {
    const Block block = smoother.step_backward();
    gamma.write(block.first * model.states(), workspace.gamma.first_rows(block.own()));
    std::ranges::copy(workspace.gamma.decoded(block.own()), &path[block.first]);
  }
  return total.log();
}

double forward(const Model& model, const Observations& observations, std::span<double> filtered) {
  TableInMemory table(filtered);
  return forward(model, observations, table);
}

double posterior(const Model& model, const Observations& observations, std::span<double> gamma,
                 std::span<State> path) {
  TableInMemory table(gamma);
  return posterior(model, observations, table, path);
}

}  // namespace hmm
