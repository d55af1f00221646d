#include <algorithm>
#include <utility>

#include "analysis/parts.hpp"

namespace hmm {
namespace {

/// Shorter blocks make a window cheaper, and checkpoints dearer.
std::size_t block_steps(std::size_t states) {
  if (states <= 16) {
    return 512;
  }
  return states <= 64 ? 128 : 64;
}

/// Half the least positive double is 2^this, and rounds to 0.
constexpr double underflow_log2 = -1075;

}  // namespace

Analysis::Parts::Parts(Model model, std::shared_ptr<const Observations> observations,
                       std::shared_ptr<const Truth> truth)
    : model(std::move(model)),
      observations(std::move(observations)),
      truth(std::move(truth)),
      blocks{this->observations.get(), block_steps(this->model.states())},
      trellis(this->model),
      viterbi_path(this->observations->size()),
      posterior_path(this->observations->size()),
      smoother(trellis, blocks, workspace),
      decoder(trellis, blocks, viterbi_path),
      overview(trellis, smoother, workspace),
      tracks{.model = &this->model,
             .observations = this->observations.get(),
             .may_be_forbidden = std::ranges::count(this->model.transitions, 0.0) > 0},
      totals{.length = this->observations->size()} {
  if (this->truth) {
    tracks.truth = *this->truth;
  }
}

void Analysis::Parts::look_for_underflow(std::size_t index) {
  Pass& forward = smoother.forward();
  const Columns& alphas = workspace.alphas;
  const Emitter& emitter = trellis.emitter();
  if (alphas.total(0).is_zero()) {
    return;
  }
  // But for the offsets, the sum of a fast column only falls, so the block's last one rules out most blocks.
  const std::size_t last = alphas.count - 1;
  const double floor = alphas.total(last).exponent() + alphas.exponent(last) - 32;
  const bool has_floor = !alphas.wide && !alphas.total(last).is_zero();
  double offset = forward.offset_before(index);
  for (std::size_t t = 0; t < alphas.count; ++t) {
    offset += emitter.offset(t, t + 1);
    if (has_floor && floor + offset > underflow_log2) {
      continue;
    }
    Wide largest;
    for (std::size_t i = 0; i < alphas.states; ++i) {
      largest = std::max(largest, alphas.value(t, i));
    }
    if (!largest.is_zero() && largest <= Wide(1, underflow_log2 - alphas.exponent(t) - offset)) {
      totals.underflow_at = static_cast<int>(blocks[index].first + t);
      return;
    }
  }
}

void Analysis::Parts::step_forward(std::size_t index) {
  decoder.step();
  smoother.step_forward(totals.underflow_at < 0);
  if (totals.underflow_at < 0) {
    look_for_underflow(index);
  }
  if (smoother.forward().done()) {
    conclude_forward();
  }
}

void Analysis::Parts::conclude_forward() {
  totals.likelihood = smoother.forward().result();
  totals.best = decoder.pass().result();
  totals.best_share = decoder.pass().relative_result() / smoother.forward().relative_result();
  if (totals.likelihood.is_zero()) {
    totals.impossible_at = static_cast<int>(smoother.forward().failure());
  } else {
    tracks.viterbi = viterbi_path;
    tracks.decoded = posterior_path;
  }
}

void Analysis::Parts::compare_paths(std::size_t index) {
  overview.add_tracks(index, tracks);
  if (tracks.viterbi.empty()) {
    return;
  }
  const Block block = blocks[index];
  const auto viterbi = tracks.viterbi.subspan(block.first, block.own());
  const auto decoded = tracks.decoded.subspan(block.first, block.own());
  totals.disagreements += count_differences(viterbi, decoded);
  if (!tracks.truth.empty()) {
    const auto known = tracks.truth.subspan(block.first, block.own());
    totals.viterbi_accuracy.add(model.states(), known, viterbi);
    totals.posterior_accuracy.add(model.states(), known, decoded);
  }
  for (std::size_t t = block.first + 1; tracks.may_be_forbidden && t < block.first + block.count; ++t) {
    if (model.transitions[posterior_path[t - 1] * model.states() + posterior_path[t]] == 0 &&
        totals.forbidden_steps++ == 0) {
      totals.first_forbidden = static_cast<int>(t);
    }
  }
  if (index == 0) {
    totals.viterbi_tied = decoder.tied();
  }
}

double Analysis::Parts::step() {
  const std::size_t round = steps / blocks.size();
  const std::size_t index = steps % blocks.size();
  ++steps;
  const auto positions = static_cast<double>(blocks.steps);
  if (round == 2) {
    compare_paths(index);
    return positions * (4 + static_cast<double>(model.states()) / 4);
  }
  if (round == 0) {
    step_forward(index);
  } else {
    decoder.step();
    const Block block = smoother.step_backward();
    std::ranges::copy(workspace.gamma.decoded(block.own()), &posterior_path[block.first]);
    overview.add_curves(blocks.size() - 1 - index);
  }
  return 2 * positions * trellis.step_cost(workspace.alphas.wide);
}

Analysis::Parts& Analysis::Parts::finished() {
  while (!done()) {
    step();
  }
  return *this;
}

Analysis::Analysis(Model model, std::shared_ptr<const Observations> observations,
                   std::shared_ptr<const Truth> truth) {
  check_observations(model, *observations);
  if (truth && !truth->empty()) {
    check_truth(model, *truth, observations->size());
  }
  parts_ = std::make_unique<Parts>(std::move(model), std::move(observations), std::move(truth));
}

Analysis::~Analysis() = default;

bool Analysis::advance(double work) {
  while (!parts_->done()) {
    work -= parts_->step();
    if (!(work > 0)) {
      break;
    }
  }
  return parts_->done();
}

double Analysis::progress() const {
  return static_cast<double>(parts_->steps) / static_cast<double>(parts_->total_steps());
}

const Model& Analysis::model() const { return parts_->model; }
const Observations& Analysis::observations() const { return *parts_->observations; }
std::span<const std::int32_t> Analysis::truth() const { return parts_->tracks.truth; }
const Totals& Analysis::totals() const { return parts_->finished().totals; }
std::span<const State> Analysis::viterbi_path() const { return parts_->finished().tracks.viterbi; }
std::span<const State> Analysis::posterior_path() const { return parts_->finished().tracks.decoded; }

Summary Analysis::summary(std::size_t first, std::size_t last, std::size_t bins, int marked_symbol) const {
  Parts& parts = parts_->finished();
  return parts.overview.summarise(parts.tracks, first, last, bins, marked_symbol);
}

}  // namespace hmm
