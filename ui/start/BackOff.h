#pragma once

#include "domain/Calendar.h"

#include <QTimer>

namespace recondesk::ui {

class Banner;

/// Says why a password was refused and, after too many wrong ones, counts down to the next try.
class BackOff : public QObject {
    Q_OBJECT

public:
    BackOff(Banner* banner, Clock clock);

    void report(const Error& error);
    /// Clears the banner too.
    void stop();

private:
    void tick();

    Banner* m_banner;
    Clock m_clock;
    Instant m_nextTry = 0;
    QTimer m_seconds;
};

} // namespace recondesk::ui
