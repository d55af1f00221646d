#include <algorithm>
#include <utility>

#include "analysis/parts.hpp"

namespace hmm {
namespace {

/// Fills a window, block by block. Its values leave out the emitter's offsets until the last moment, so that
/// ratios stay exact after an enormous outlier.
class WindowReader {
 public:
  WindowReader(Trellis& trellis, Smoother& smoother, Decoder& decoder, Layer layer, bool scaled)
      : trellis_(trellis), smoother_(smoother), decoder_(decoder), layer_(layer), scaled_(scaled) {
    const Checkpoint last = smoother.forward().last_column(false);
    for (const Wide cell : last.cells) {
      whole_prefix_ += cell.shifted(last.exponent);
    }
  }

  Window read(std::size_t first, std::size_t count) {
    window_ = {.first = first, .count = count};
    const Blocks& blocks = smoother_.forward().blocks();
    for (std::size_t t = first; t < first + count;) {
      // c_t and ψ_t look one position back, so t is read from the block that also holds t − 1.
      const std::size_t index = t == 0 ? 0 : blocks.index_of(t - 1);
      const Block block = blocks[index];
      sweep(index);
      double offset =
          smoother_.forward().offset_before(index) + trellis_.emitter().offset(0, t - block.first);
      for (; t < std::min(first + count, block.first + block.count); ++t) {
        read_column(t - block.first, offset);
      }
    }
    return std::move(window_);
  }

 private:
  void sweep(std::size_t index) {
    smoother_.forward().replay(index, alphas_, {.after = true}, Precision::cells);
    if (layer_ == Layer::delta) {
      decoder_.pass().replay(index, others_, {.after = true}, Precision::cells);
    } else if (layer_ != Layer::alpha) {
      smoother_.backward().replay(index, others_, {.before = true}, Precision::cells);
    }
  }

  void read_column(std::size_t t, double& offset) {
    const double own_offset = trellis_.emitter().offset(t, t + 1);
    offset += own_offset;
    const Wide total = alphas_.total(t);
    const double exponent = alphas_.exponent(t);
    const Wide prefix = total.shifted(exponent + offset);
    window_.prefix.push_back(prefix);
    window_.scale.push_back(t == 0 ? prefix
                                   : (total / alphas_.total(t - 1)).shifted(alphas_.shift(t) + own_offset));

    const Columns& columns = layer_ == Layer::alpha ? alphas_ : others_;
    const std::size_t start = window_.cells.size();
    Wide sum;
    for (std::size_t i = 0; i < alphas_.states; ++i) {
      window_.cells.push_back(columns.value(t, i) * (layer_ == Layer::gamma ? alphas_.value(t, i) : 1));
      sum += window_.cells.back();
    }

    Wide divisor = sum;
    if (layer_ == Layer::beta) {
      divisor = scaled_ ? (whole_prefix_ / total).shifted(-exponent - columns.exponent(t))
                        : Wide(1, offset - smoother_.forward().offset() - columns.exponent(t));
    } else if (layer_ != Layer::gamma) {
      divisor =
          scaled_ ? total.shifted(exponent - columns.exponent(t)) : Wide(1, -offset - columns.exponent(t));
    }
    for (Wide& cell : std::span(window_.cells).subspan(start)) {
      window_.shares.push_back((cell / sum).to_double());
      cell /= divisor;
    }
    if (layer_ == Layer::delta) {
      read_pointers(t);
    }
  }

  void read_pointers(std::size_t t) {
    for (std::size_t j = 0; j < others_.states; ++j) {
      const Choice choice = t == 0 ? Choice{} : decoder_.backpointers().at(others_, t - 1, j);
      const bool arrives = t > 0 && !others_.value(t - 1, choice.state).is_zero() &&
                           trellis_.model().transition(choice.state, j) > 0;
      window_.pointers.push_back(arrives ? static_cast<std::int32_t>(choice.state) : -1);
      window_.tied.push_back(static_cast<std::uint8_t>(arrives && choice.tied));
    }
  }

  Trellis& trellis_;
  Smoother& smoother_;
  Decoder& decoder_;
  Layer layer_;
  bool scaled_;
  /// P(O_1..T), without the offsets.
  Wide whole_prefix_;
  Columns alphas_;
  Columns others_;
  Window window_;
};

}  // namespace

Window Analysis::window(std::size_t first, std::size_t count, Layer layer, bool scaled) const {
  Parts& parts = parts_->finished();
  first = std::min(first, length());
  return WindowReader(parts.trellis, parts.smoother, parts.decoder, layer, scaled)
      .read(first, std::min(count, length() - first));
}

std::span<const Wide> Analysis::column(std::size_t t, Layer layer) const {
  auto& read = parts_->read;
  if (layer != read.layer || t - read.block.first >= read.block.count) {
    Parts& parts = parts_->finished();
    const std::size_t index = parts.blocks.index_of(t);
    Pass& pass = layer == Layer::delta ? parts.decoder.pass() : parts.smoother.forward();
    pass.replay(index, read.columns, {.after = true}, Precision::cells);
    read.block = parts.blocks[index];
    read.layer = layer;
    read.cells.resize(read.columns.states);
  }
  for (std::size_t i = 0; i < read.columns.states; ++i) {
    read.cells[i] = read.columns.value(t - read.block.first, i);
  }
  return read.cells;
}

std::vector<double> Analysis::xi(std::size_t first, std::size_t count) const {
  first = std::min(first, length() - 1);
  count = std::min(count, length() - 1 - first);
  const Model& lambda = model();
  const std::size_t states = lambda.states();
  const Window filtered = window(first, count, Layer::alpha, true);
  const Window gamma = window(first + 1, count, Layer::gamma);
  // ξ_t(i, j) = P(X_t = i | X_t+1 = j, O_1..t) γ_t+1(j)
  std::vector<double> xi(count * states * states);
  for (std::size_t t = 0; t < count; ++t) {
    const auto arriving = [&](std::size_t i, std::size_t j) {
      return filtered.cells[t * states + i] * lambda.transition(i, j);
    };
    for (std::size_t j = 0; j < states; ++j) {
      Wide total;
      for (std::size_t i = 0; i < states; ++i) {
        total += arriving(i, j);
      }
      const Wide weight = gamma.cells[t * states + j] / (total.is_zero() ? 1 : total);
      for (std::size_t i = 0; i < states; ++i) {
        xi[(t * states + i) * states + j] = (arriving(i, j) * weight).to_double();
      }
    }
  }
  return xi;
}

}  // namespace hmm
