#include "workspace/Job.h"

#include <QCoreApplication>

namespace recondesk::ui {

Worker::Worker(std::optional<workflow::Pass> pass) : m_pass(std::move(pass)) {
    m_resident.moveToThread(&m_thread);
    m_thread.start();
}

Worker::~Worker() {
    for (const auto& queued : m_queued) {
        if (const auto progress = queued.lock()) {
            progress->cancel();
        }
    }
    // A session must end on the thread that opened it.
    QMetaObject::invokeMethod(&m_resident, [this] {
        m_session.reset();
        m_thread.quit();
    });
    m_thread.wait();
}

Result<workflow::Session*> Worker::session() {
    if (!m_session) {
        RD_TRY(m_session, workflow::Session::resume(m_pass.value()));
    }
    return &*m_session;
}

void Job::cancel() {
    if (m_progress) {
        m_progress->cancel();
    }
}

void Job::abandon() {
    cancel();
    m_progress.reset();
    m_wanted.reset();
}

void Job::launch(Worker& worker, std::function<Delivery(Progress&)> task) {
    abandon();
    m_progress = std::make_shared<Progress>();
    m_wanted = std::make_shared<bool>();
    std::erase_if(worker.m_queued, [](const auto& queued) { return queued.expired(); });
    worker.m_queued.push_back(m_progress);

    auto run = [this, task = std::move(task), progress = m_progress, wanted = std::weak_ptr(m_wanted)] {
        QMetaObject::invokeMethod(QCoreApplication::instance(), [this, wanted, deliver = task(*progress)] {
            if (!wanted.expired()) {
                m_progress.reset();
                deliver();
            }
        });
    };
    QMetaObject::invokeMethod(&worker.m_resident, std::move(run));
}

} // namespace recondesk::ui
