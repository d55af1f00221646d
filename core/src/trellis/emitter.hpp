#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "hmm/model.hpp"
#include "kernels/gaussian.hpp"
#include "kernels/recurrence.hpp"
#include "trellis/blocks.hpp"

namespace hmm {

/// Turns a block of observations of any family into columns of likelihoods.
///
/// Each column is in units of 2^offset, chosen so that its largest entry lies in [2^−32, 1]. All three
/// recurrences leave the same offsets out, so these cancel in every ratio.
class Emitter {
 public:
  explicit Emitter(const Model& model);

  /// The columns stay valid until another block is loaded.
  template <class Number>
  EmissionColumns<Number> load(const Block& block);

  /// The sum of the offsets of steps `from` to `to` − 1 in the block loaded last.
  [[nodiscard]] double offset(std::size_t from, std::size_t to) const;

 private:
  /// Columns, with their offsets and the log2 of their smallest entry that is not 0.
  template <class Number>
  struct Table {
    std::vector<Number> columns{};
    std::vector<double> offsets{};
    double least_log2 = 0;
    bool has_offsets = false;
  };

  template <class Number>
  struct Tables {
    /// A column for a missing observation, then one for each symbol or count.
    Table<Number> by_observation{};
    /// A column for each step of `block`.
    Table<Number> by_step{};
    Block block{};
  };

  template <class Number>
  void append(Table<Number>& table, double observation);
  template <class Number>
  void fill(Table<Number>& table, const Block& block);
  template <class Number>
  EmissionColumns<Number> use(const Table<Number>& table, std::size_t origin, const std::int32_t* index);
  /// The block's observations as indices, and how many columns these need; null if a table would not pay.
  const std::int32_t* as_indices(const Block& block, std::size_t& columns);

  const Model& model_;
  std::size_t pairs_;
  std::optional<GaussianColumns> gaussian_;
  ByArithmetic<Tables> tables_;
  std::vector<Wide> likelihoods_;
  std::vector<std::int32_t> counts_;
  std::vector<std::int32_t> steps_;
  std::size_t steps_loaded_ = 0;
  const double* offsets_ = nullptr;
  const std::int32_t* index_ = nullptr;
};

}  // namespace hmm
