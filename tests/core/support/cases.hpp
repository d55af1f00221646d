#pragma once

// Published worked examples. Their `log_likelihood`, `viterbi_log_probability` and `first_posterior` were
// recomputed from the published model with 60 digits.

#include <vector>

#include "models.hpp"

namespace hmm::test {

struct Case {
  const char* name;
  Model model;
  Observations observations;
  double log_likelihood;
  double viterbi_log_probability;
  std::vector<double> first_posterior;
};

/// The dishonest casino of Durbin et al. (1998) on the rolls 1, 6, 3.
inline Case casino_163() {
  return {"casino_163",       casino(),           spelled("163", "123456"),
          -5.315783835898525, -6.171012177019211, {0.48384057288231413, 0.5161594271176858}};
}

/// Durbin, Eddy, Krogh and Mitchison (1998), Biological Sequence Analysis, figure 3.5.
inline Case durbin() {
  return {"durbin",
          casino(),
          spelled("315116246446644245311321631164152133625144543631656626566666651166453132651"
                  "245636664631636663162326455236266666625151631222555441666566563564324364131"
                  "513465146353411126414626253356366163666466232534413661661163252562462255265"
                  "252266435353336233121625364414432335163243633665562466662632666612355245242",
                  "123456"),
          -516.9277122793858,
          -539.494002645772,
          {0.8103607313619611, 0.18963926863803887}};
}

inline constexpr const char* durbin_viterbi =
    "FFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFLLLLLLLLLLLLLLLLLLFFFFFFFFF"
    "FFFLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFF"
    "FFFFFFFFFFFFFFFFFFFFFFFFFFFFFLLLLLLLLLLLLLFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFF"
    "FFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFLLLLLLLLLLLLLLLLLLLFFFFFFFFFFF";
inline constexpr const char* durbin_truth =
    "FFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFLLLLLLLLLLLLLLLLLLLLLFFFFFFFFF"
    "FFFLLLLLLLLLLLLLLLLFFFLLLLLLLLLLLLLLFFFFFFFFFFFFFFFFFLLLLLLLLLLLLLFFFFFFFFF"
    "FFFFFFFFFFFFFFFFFFFFFFFFFFFFLLLLLLLLLLFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFF"
    "FFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFLLLLLLLLLLLLLLLLLLLLLLFFFFFFFFFFF";

/// Eddy (2004), What is a hidden Markov model?, Nature Biotechnology 22.
inline Case splice_site() {
  return {"splice_site",
          categorical({1, 0, 0}, {{0.9, 0.1, 0}, {0, 0, 1}, {0, 0, 0.9}},
                      {{0.25, 0.25, 0.25, 0.25}, {0.05, 0, 0.95, 0}, {0.4, 0.1, 0.1, 0.4}}, {0, 0, 0.1}),
          spelled("CTTCATGTGAAAGCAGACGTAAGTCA", "ACGT"),
          -40.447426158433316,
          -41.21967768602254,
          {1.0, 0.0, 0.0}};
}

/// Eisner (2002), An Interactive Spreadsheet for Teaching the Forward-Backward Algorithm.
inline Case ice_cream() {
  return {"ice_cream",
          categorical({0.5, 0.5}, {{0.8, 0.1}, {0.1, 0.8}}, {{0.7, 0.2, 0.1}, {0.1, 0.2, 0.7}}, {0.1, 0.1}),
          spelled("233232322313311121113121112332322", "123"),
          -41.5378178210752,
          -43.737695100506215,
          {0.1290578650454785, 0.8709421349545216}};
}

/// Jurafsky and Martin, Speech and Language Processing, the HMM tagging example.
inline Case janet() {
  return {"janet",
          categorical({0.2767, 0.0006, 0.0031, 0.0453, 0.0449, 0.051, 0.2026},
                      {{0.3777, 0.011, 0.0009, 0.0084, 0.0584, 0.009, 0.0025},
                       {0.0008, 0.0002, 0.7968, 0.0005, 0.0008, 0.1698, 0.0041},
                       {0.0322, 0.0005, 0.005, 0.0837, 0.0615, 0.0514, 0.2231},
                       {0.0366, 0.0004, 0.0001, 0.0733, 0.4509, 0.0036, 0.0036},
                       {0.0096, 0.0176, 0.0014, 0.0086, 0.1216, 0.0177, 0.0068},
                       {0.0068, 0.0102, 0.1011, 0.1012, 0.012, 0.0728, 0.0479},
                       {0.1147, 0.0021, 0.0002, 0.2157, 0.4744, 0.0102, 0.0017}},
                      {{3.2e-05, 0, 0, 4.8e-05, 0},
                       {0, 0.308431, 0, 0, 0},
                       {0, 2.8e-05, 0.000672, 0, 2.8e-05},
                       {0, 0, 0.00034, 0, 0},
                       {0, 0.0002, 0.000223, 0, 0.002337},
                       {0, 0, 0.010446, 0, 0},
                       {0, 0, 0, 0.506099, 0}}),
          {.symbols = {0, 1, 2, 3, 4}},
          -33.30148658797202,
          -33.83886677615418,
          {1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0}};
}

/// Russell and Norvig, Artificial Intelligence: A Modern Approach, the umbrella world.
inline Case umbrella() {
  return {"umbrella",
          categorical({0.5, 0.5}, {{0.7, 0.3}, {0.3, 0.7}}, {{0.9, 0.1}, {0.2, 0.8}}),
          {.symbols = {0, 0, 1, 0, 0}},
          -3.3725020443321747,
          -4.459028291034797,
          {0.8673388895754848, 0.13266111042451528}};
}

/// Wikipedia, Viterbi algorithm.
inline Case fever() {
  return {"fever",
          categorical({0.6, 0.4}, {{0.7, 0.3}, {0.4, 0.6}}, {{0.5, 0.4, 0.1}, {0.1, 0.3, 0.6}}),
          {.symbols = {0, 1, 2}},
          -3.316488653735201,
          -4.19173690823075,
          {0.87651598676957, 0.12348401323042998}};
}

/// Zucchini and MacDonald, Hidden Markov Models for Time Series, table 4.1; USGS counts, 1900-2006.
inline Case earthquakes() {
  return {"earthquakes",
          poisson({0.5, 0.5}, {{0.9, 0.1}, {0.1, 0.9}}, {10, 30}),
          {.values = {13, 14, 8,  10, 16, 26, 32, 27, 18, 32, 36, 24, 22, 23, 22, 18, 25, 21, 21, 14, 8,  11,
                      14, 23, 18, 17, 19, 20, 22, 19, 13, 26, 13, 14, 22, 24, 21, 22, 26, 21, 23, 24, 27, 41,
                      31, 27, 35, 26, 28, 36, 39, 21, 17, 22, 17, 19, 15, 34, 10, 15, 22, 18, 15, 20, 15, 22,
                      19, 16, 30, 27, 29, 23, 20, 16, 21, 21, 25, 16, 18, 15, 18, 14, 10, 15, 8,  15, 6,  11,
                      8,  7,  18, 16, 13, 12, 13, 20, 15, 16, 12, 18, 15, 16, 13, 15, 16, 11, 11}},
          -413.2754196229135,
          -417.1855167344598,
          {0.9996314539377649, 0.00036854606223517646}};
}

inline std::vector<Case> published_cases() {
  return {casino_163(), durbin(), splice_site(), ice_cream(), janet(), umbrella(), fever(), earthquakes()};
}

}  // namespace hmm::test
