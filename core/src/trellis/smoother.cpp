#include "trellis/smoother.hpp"

namespace hmm {
namespace {

Precision to_match(const Columns& columns) { return columns.wide ? Precision::wide : Precision::results; }

}  // namespace

Smoother::Smoother(Trellis& trellis, Blocks blocks, Workspace& workspace, bool keep_predictions)
    : forward_(trellis, blocks, Recurrence::forward),
      backward_(trellis, blocks, Recurrence::backward),
      workspace_(workspace),
      keep_{.before = keep_predictions, .after = true} {}

void Smoother::step_forward(bool record) {
  // The backward pass starts with the last block, so that one need not be swept twice.
  const bool is_last = forward_.next() + 1 == forward_.blocks().size();
  forward_.step(workspace_.alphas, record || is_last ? keep_ : Keep{});
}

Block Smoother::step_backward() {
  const std::size_t index = backward_.next();
  if (index + 1 < forward_.blocks().size()) {
    forward_.replay(index, workspace_.alphas, keep_);
  }
  backward_.step(workspace_.betas, {.before = true}, to_match(workspace_.alphas));
  combine(index);
  return forward_.blocks()[index];
}

void Smoother::revisit(std::size_t index) {
  forward_.replay(index, workspace_.alphas, keep_);
  backward_.replay(index, workspace_.betas, {.before = true}, to_match(workspace_.alphas));
  combine(index);
}

void Smoother::combine(std::size_t index) {
  if (workspace_.betas.wide && !workspace_.alphas.wide) {
    forward_.replay(index, workspace_.alphas, keep_, Precision::wide);
  }
  workspace_.gamma.smooth(workspace_.alphas, workspace_.betas);
}

}  // namespace hmm
