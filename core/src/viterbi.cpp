#include "hmm/viterbi.hpp"

#include "trellis/decoder.hpp"

namespace hmm {

double viterbi(const Model& model, const Observations& observations, std::span<State> path) {
  check_observations(model, observations);
  Trellis trellis(model);
  Decoder decoder(trellis, {&observations}, path);
  while (!decoder.done()) {
    decoder.step();
  }
  return decoder.pass().possible_result().log();
}

}  // namespace hmm
