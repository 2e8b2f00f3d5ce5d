#pragma once

#include "domain/Error.h"

#include <algorithm>
#include <atomic>

namespace recondesk {

/// Shared between a job and whoever watches it. Safe to use from any thread.
class Progress {
public:
    enum class Stage : std::uint8_t { Reading, Matching, Storing };

    void begin(Stage stage, std::uint64_t steps) {
        m_done = 0;
        m_steps = steps;
        m_stage = stage;
    }
    void advance(std::uint64_t steps = 1) { m_done += steps; }
    Stage stage() const { return m_stage; }
    /// Of the current stage, from 0 to 100.
    int percent() const {
        const std::uint64_t steps = m_steps;
        return steps == 0 ? 0 : static_cast<int>(std::min<std::uint64_t>(100, m_done * 100 / steps));
    }

    void cancel() { m_cancelled = true; }
    bool cancelled() const { return m_cancelled; }
    Result<> stopIfCancelled() const { return cancelled() ? Result<>(fail(ErrorCode::Cancelled)) : Result<>(); }

private:
    std::atomic<Stage> m_stage = Stage::Reading;
    std::atomic<std::uint64_t> m_done = 0;
    std::atomic<std::uint64_t> m_steps = 0;
    std::atomic<bool> m_cancelled = false;
};

} // namespace recondesk
