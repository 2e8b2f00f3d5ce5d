#pragma once

#include "domain/SignOff.h"
#include "shell/Page.h"
#include "workspace/Job.h"

class QComboBox;

namespace recondesk::ui {

class Badge;
class Button;
class Label;

/// Says whether a period is signed off, signs and reopens it, and chooses among its versions.
class SignOffBar : public QWidget {
    Q_OBJECT

public:
    explicit SignOffBar(const PageContext& context);

    /// `version` is as in ReportRequest.
    void present(DayRange days, std::vector<SignOff> signOffs, std::optional<std::int64_t> version);

signals:
    /// Someone has begun to sign off the period.
    void signing();
    void versionChosen(std::int64_t version);

private:
    void addVersions(std::optional<std::int64_t> version, const SignOff* standing);
    void planSignOff();

    PageContext m_context;
    DayRange m_days;
    std::vector<SignOff> m_signOffs;
    Badge* m_badge;
    Label* m_state;
    QComboBox* m_versions;
    Button* m_sign = nullptr;
    Button* m_reopen = nullptr;
    Job m_plan;
};

} // namespace recondesk::ui
