#pragma once

#include "hmm/baum_welch.hpp"

namespace hmm {

/// Throws `invalid_pseudocount` or `invalid_tolerance`.
void check_options(const FitOptions& options);

/// pseudocount × Σ ln p, over the probabilities that are not 0 and that training may change.
double log_prior(const Model& model, const FitOptions& options);

/// Whether every row of probabilities sums to 1.
bool is_normalised(const Model& model);

}  // namespace hmm
