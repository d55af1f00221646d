#pragma once

#include <doctest/doctest.h>

#include "hmm/error.hpp"

/// The error that `action` throws; the test fails if it throws none.
hmm::Error refusal(auto action) {
  try {
    action();
  } catch (const hmm::Error& error) {
    return error;
  }
  FAIL("nothing was refused");
  return {};
}
