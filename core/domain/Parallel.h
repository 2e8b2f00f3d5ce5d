#pragma once

#include "domain/Error.h"

#include <functional>

namespace recondesk {

/// How many threads a job uses unless told otherwise.
unsigned defaultThreads();

/// Calls work(worker) once on each of `threads` threads, one of which is the caller's, and waits for them all.
void onThreads(unsigned threads, const std::function<void(unsigned worker)>& work);

/// Calls work(index, worker) for each index under `count`. Stops early on failure, and returns the lowest index's.
Result<> forEachIndex(std::size_t count, unsigned threads,
                      const std::function<Result<>(std::size_t index, unsigned worker)>& work);

} // namespace recondesk
