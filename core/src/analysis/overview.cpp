#include "analysis/overview.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace hmm {
namespace {

constexpr std::size_t fan_out = 4;

std::size_t divide_up(std::size_t a, std::size_t b) { return (a + b - 1) / b; }

/// Reads the bins out as a `Summary`'s arrays.
class Reader {
 public:
  Reader(Bins& bins, std::span<const std::int32_t> edges, std::size_t states)
      : bins_(bins), edges_(edges), states_(states) {}

  [[nodiscard]] std::vector<float> shares(Bins::PerState field) const {
    return read(bins_.of(0, field), states_, true);
  }
  [[nodiscard]] std::vector<float> shares(Bins::Count field) const {
    return read(&bins_.of(0, field), 1, true);
  }

  [[nodiscard]] Curves curves(Bins::PerState min, Bins::PerState max, Bins::PerState sum) const {
    Curves curves{read(bins_.of(0, min), states_, false), read(bins_.of(0, max), states_, false),
                  shares(sum)};
    for (std::size_t k = 0; k < curves.mean.size(); ++k) {
      const float mean = curves.mean[k];
      curves.min[k] = std::isnan(mean) ? mean : std::abs(curves.min[k]);
      curves.max[k] = std::isnan(mean) ? mean : curves.max[k];
    }
    return curves;
  }

 private:
  std::vector<float> read(const float* field, std::size_t width, bool per_position) const {
    std::vector<float> result(bins_.size() * width);
    for (std::size_t bin = 0; bin < bins_.size(); ++bin) {
      const auto divisor = static_cast<float>(per_position ? edges_[bin + 1] - edges_[bin] : 1);
      for (std::size_t i = 0; i < width; ++i) {
        result[bin * width + i] = field[bin * bins_.stride() + i] / divisor;
      }
    }
    return result;
  }

  Bins& bins_;
  std::span<const std::int32_t> edges_;
  std::size_t states_;
};

void read_out(Bins& bins, const Tracks& tracks, Summary& summary) {
  const Reader reader(bins, summary.edges, tracks.model->states());
  summary.filtered = reader.curves(Bins::filtered_min, Bins::filtered_max, Bins::filtered_sum);
  summary.forbidden = reader.shares(Bins::forbidden);
  summary.missing = reader.shares(Bins::missing);
  if (!tracks.truth.empty()) {
    summary.truth = reader.shares(Bins::truth);
  }
  if (!tracks.viterbi.empty()) {
    summary.posterior = reader.curves(Bins::posterior_min, Bins::posterior_max, Bins::posterior_sum);
    summary.viterbi = reader.shares(Bins::viterbi);
    summary.decoded = reader.shares(Bins::decoded);
    if (!tracks.truth.empty()) {
      summary.viterbi_errors = reader.shares(Bins::viterbi_errors);
      summary.decoded_errors = reader.shares(Bins::decoded_errors);
    }
  }
  for (std::size_t bin = 0; bin < bins.size(); ++bin) {
    const Bins::Extent& extent = bins.extent(bin);
    const bool is_observed = extent.values.min <= extent.values.max;
    summary.value_min.push_back(is_observed ? extent.values.min : missing_value);
    summary.value_max.push_back(is_observed ? extent.values.max : missing_value);
    summary.log_prefix.push_back(extent.prefix.log());
  }
}

}  // namespace

Overview::Overview(const Trellis& trellis, Smoother& smoother, const Smoother::Workspace& workspace)
    : trellis_(trellis),
      smoother_(smoother),
      workspace_(workspace),
      blocks_(smoother.forward().blocks()),
      leaf_(std::clamp<std::size_t>(std::bit_ceil(blocks_.observations->size() >> 14), 16, 64)) {
  std::size_t size = divide_up(blocks_.observations->size(), leaf_);
  for (; size > 0; size /= fan_out) {
    levels_.emplace_back(trellis.model().states(), size);
  }
}

void Overview::add_part(Bins& bins, std::size_t bin, std::size_t from, std::size_t to, double& offset) {
  bins.add_curves(bin, false, filtered_, from, to);
  bins.add_curves(bin, true, workspace_.gamma, from, to);
  offset += trellis_.emitter().offset(from, to);
  bins.extent(bin).prefix =
      workspace_.alphas.total(to - 1).shifted(workspace_.alphas.exponent(to - 1) + offset);
}

void Overview::add_curves(std::size_t index) {
  const Block block = blocks_[index];
  filtered_.filter(workspace_.alphas);
  double offset = smoother_.forward().offset_before(index);
  for (std::size_t from = 0; from < block.own(); from += leaf_) {
    add_part(levels_[0], (block.first + from) / leaf_, from, std::min(from + leaf_, block.own()), offset);
  }
}

void Overview::add_tracks(std::size_t index, const Tracks& tracks) {
  const Block block = blocks_[index];
  const std::size_t end = block.first + block.own();
  for (std::size_t from = block.first; from < end; from += leaf_) {
    std::size_t bin = from / leaf_;
    levels_[0].add_tracks(bin, tracks, from, std::min(from + leaf_, end));
    // A complete bin goes into its parent, which the last child completes in turn.
    for (std::size_t level = 1; level < levels_.size() && bin / fan_out < levels_[level].size(); ++level) {
      levels_[level].merge(bin / fan_out, levels_[level - 1], bin);
      if (bin % fan_out != fan_out - 1) {
        break;
      }
      bin /= fan_out;
    }
  }
}

std::vector<std::int32_t> Overview::edges(std::size_t first, std::size_t last, std::size_t bins) const {
  const std::size_t width = (last - first) / bins;
  const std::size_t outer_unit = width < leaf_ ? 1 : leaf_;
  std::size_t unit = outer_unit;
  while (unit > 1 && 4 * fan_out * unit <= width) {
    unit *= fan_out;
  }
  std::vector<std::int32_t> edges(bins + 1);
  for (std::size_t k = 0; k < bins; ++k) {
    const auto edge = first + static_cast<std::size_t>(std::uint64_t{k} * (last - first) / bins);
    edges[k] = static_cast<std::int32_t>(edge - edge % (k == 0 ? outer_unit : unit));
  }
  edges[bins] = static_cast<std::int32_t>(
      std::min(divide_up(last, outer_unit) * outer_unit, blocks_.observations->size()));
  return edges;
}

void Overview::recompute(Bins& bins, std::span<const std::int32_t> edges, const Tracks& tracks) {
  Block block;
  std::size_t block_end = 0;
  double offset = 0;
  for (std::size_t bin = 0; bin < bins.size(); ++bin) {
    auto from = static_cast<std::size_t>(edges[bin]);
    const auto end = static_cast<std::size_t>(edges[bin + 1]);
    bins.add_tracks(bin, tracks, from, end);
    while (from < end) {
      if (from >= block_end) {
        const std::size_t index = blocks_.index_of(from);
        block = blocks_[index];
        block_end = block.first + block.own();
        smoother_.revisit(index);
        filtered_.filter(workspace_.alphas);
        offset = smoother_.forward().offset_before(index) + trellis_.emitter().offset(0, from - block.first);
      }
      const std::size_t to = std::min(end, block_end);
      add_part(bins, bin, from - block.first, to - block.first, offset);
      from = to;
    }
  }
}

void Overview::look_up(Bins& bins, std::span<const std::int32_t> edges) const {
  for (std::size_t bin = 0; bin < bins.size(); ++bin) {
    const std::size_t end = divide_up(static_cast<std::size_t>(edges[bin + 1]), leaf_);
    for (std::size_t leaf = static_cast<std::size_t>(edges[bin]) / leaf_; leaf < end;) {
      std::size_t level = 0;
      std::size_t span = 1;
      for (; leaf % (span * fan_out) == 0 && leaf + span * fan_out <= end; span *= fan_out) {
        ++level;
      }
      bins.merge(bin, levels_[level], leaf / span);
      leaf += span;
    }
  }
}

std::uint32_t Overview::marked_before(std::size_t t, int symbol) {
  const std::span<const std::int32_t> symbols = blocks_.observations->symbols;
  if (symbol != marked_symbol_) {
    marked_symbol_ = symbol;
    marked_.resize(symbols.size() / leaf_ + 1);
    for (std::size_t leaf = 1; leaf < marked_.size(); ++leaf) {
      marked_[leaf] = marked_[leaf - 1] + count_symbol(symbols.subspan((leaf - 1) * leaf_, leaf_), symbol);
    }
  }
  return marked_[t / leaf_] + count_symbol(symbols.subspan(t - t % leaf_, t % leaf_), symbol);
}

Summary Overview::summarise(const Tracks& tracks, std::size_t first, std::size_t last, std::size_t bins,
                            int marked_symbol) {
  last = std::min(last, blocks_.observations->size());
  first = std::min(first, last);
  bins = std::min(bins, last - first);
  if (bins == 0) {
    return {.edges = {static_cast<std::int32_t>(first)}};
  }
  Summary summary{.edges = edges(first, last, bins)};
  Bins gathered(trellis_.model().states(), bins);
  if ((last - first) / bins < leaf_) {
    recompute(gathered, summary.edges, tracks);
  } else {
    look_up(gathered, summary.edges);
  }
  read_out(gathered, tracks, summary);

  summary.marked.resize(bins);
  for (std::size_t bin = 0; bin < bins && marked_symbol >= 0 && !blocks_.observations->symbols.empty();
       ++bin) {
    const auto from = static_cast<std::size_t>(summary.edges[bin]);
    const auto to = static_cast<std::size_t>(summary.edges[bin + 1]);
    summary.marked[bin] =
        static_cast<float>(marked_before(to, marked_symbol) - marked_before(from, marked_symbol)) /
        static_cast<float>(to - from);
  }
  return summary;
}

}  // namespace hmm
