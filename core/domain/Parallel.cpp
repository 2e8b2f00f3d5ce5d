#include "domain/Parallel.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <mutex>
#include <thread>

namespace recondesk {

unsigned defaultThreads() {
    // Past this, reading the files is the limit, and each thread costs memory.
    constexpr unsigned most = 16;
    return std::clamp(std::thread::hardware_concurrency(), 1U, most);
}

void onThreads(unsigned threads, const std::function<void(unsigned)>& work) {
    std::vector<std::future<void>> others;
    for (unsigned worker = 1; worker < threads; ++worker) {
        others.push_back(std::async(std::launch::async, work, worker));
    }
    work(0);
    for (auto& other : others) {
        other.get();
    }
}

Result<> forEachIndex(std::size_t count, unsigned threads, const std::function<Result<>(std::size_t, unsigned)>& work) {
    std::atomic<std::size_t> next = 0;
    std::mutex mutex;
    std::size_t failedAt = count;
    Result<> outcome;
    onThreads(static_cast<unsigned>(std::min<std::size_t>(threads, count)), [&](unsigned worker) {
        for (std::size_t index = next++; index < count; index = next++) {
            if (Result<> done = work(index, worker); !done) {
                next = count;
                const std::scoped_lock lock(mutex);
                if (index < failedAt) {
                    failedAt = index;
                    outcome = std::move(done);
                }
            }
        }
    });
    return outcome;
}

} // namespace recondesk
