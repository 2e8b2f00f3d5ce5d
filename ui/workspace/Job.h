#pragma once

#include "domain/Progress.h"
#include "workflow/Session.h"

#include <QThread>

namespace recondesk::ui {

/// A thread that does jobs in turn, with a session of its own if it was given a pass.
class Worker {
public:
    explicit Worker(std::optional<workflow::Pass> pass = {});
    /// Cancels what is left, and waits for it to stop.
    ~Worker();
    Q_DISABLE_COPY_MOVE(Worker)

private:
    friend class Job;
    Result<workflow::Session*> session();

    std::optional<workflow::Pass> m_pass;
    std::optional<workflow::Session> m_session;
    std::vector<std::weak_ptr<Progress>> m_queued;
    QThread m_thread;
    QObject m_resident;
};

/// One place for a request to a worker. A newer request takes the place of the older, whose answer is dropped, and so
/// is the answer of a Job that is destroyed: make it a member of whatever its callback touches.
class Job {
public:
    Job() = default;
    ~Job() { abandon(); }
    Q_DISABLE_COPY_MOVE(Job)

    /// `work` runs on the worker; it takes a Session&, a Progress& or both, and returns a Result.
    /// `done` gets that result once, on the window's thread.
    template <typename Work, typename Done>
    void start(Worker& worker, Work work, Done done) {
        launch(worker, [&worker, work = std::move(work), done = std::move(done)](Progress& progress) -> Delivery {
            return [done, result = perform(worker, work, progress)] { done(result); };
        });
    }

    /// Asks the work to stop. `done` is still called, with whatever came of it.
    void cancel();
    /// Cancels, and drops the answer.
    void abandon();
    /// Null unless running.
    const Progress* progress() const { return m_progress.get(); }
    bool running() const { return m_progress != nullptr; }

private:
    using Delivery = std::function<void()>;
    void launch(Worker& worker, std::function<Delivery(Progress&)> task);

    template <typename Work>
    static auto perform(Worker& worker, const Work& work, Progress& progress) {
        using workflow::Session;
        if constexpr (std::is_invocable_v<Work, Progress&>) {
            return progress.stopIfCancelled().and_then([&] { return work(progress); });
        } else {
            const auto session = progress.stopIfCancelled().and_then([&] { return worker.session(); });
            if constexpr (std::is_invocable_v<Work, Session&>) {
                return session.and_then([&](Session* open) { return work(*open); });
            } else {
                return session.and_then([&](Session* open) { return work(*open, progress); });
            }
        }
    }

    std::shared_ptr<Progress> m_progress;
    std::shared_ptr<bool> m_wanted;
};

} // namespace recondesk::ui
