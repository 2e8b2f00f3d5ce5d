#include "start/BackOff.h"

#include "text/Words.h"
#include "widgets/Notices.h"

namespace recondesk::ui {

BackOff::BackOff(Banner* banner, Clock clock) : QObject(banner), m_banner(banner), m_clock(std::move(clock)) {
    m_seconds.setInterval(std::chrono::milliseconds(500));
    connect(&m_seconds, &QTimer::timeout, this, &BackOff::tick);
}

void BackOff::report(const Error& error) {
    stop();
    if (error.code != ErrorCode::SignInDelayed || error.details.empty()) {
        m_banner->report(error);
        return;
    }
    m_nextTry = m_clock() + qs(error.details.front()).toLongLong();
    m_seconds.start();
    tick();
}

void BackOff::stop() {
    m_seconds.stop();
    m_banner->clear();
}

void BackOff::tick() {
    const long long left = m_nextTry - m_clock();
    if (left > 0) {
        const QString wait = QString::asprintf("%lld:%02lld", left / 60, left % 60);
        m_banner->say(Tone::Warning, tr("Too many wrong passwords. Try again in %1.").arg(wait));
    } else {
        m_seconds.stop();
        m_banner->say(Tone::Info, tr("You can try again now."));
    }
}

} // namespace recondesk::ui
