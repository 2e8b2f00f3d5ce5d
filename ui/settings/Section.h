#pragma once

#include "settings/SettingsDraft.h"
#include "shell/Page.h"
#include "text/Cell.h"

class QBoxLayout;

namespace recondesk::ui {

/// One entry of the settings' list: a title over controls that show and edit the draft.
class Section : public Page {
    Q_OBJECT

public:
    Section(const PageContext& context, SettingsDraft& draft, const QString& title, const QString& about);

    QString title() const { return accessibleName(); }
    void refresh() override;

protected:
    /// Of the column that holds unsavedMark.
    static constexpr int markWidth = 116;

    void add(QLayout* part);
    /// `show` is called whenever the section opens or the draft changes.
    void follow(std::function<void(const Settings&)> show);
    const Settings& edited() const { return m_draft.edited(); }
    bool mayEdit() const;

    /// For a control on the page.
    void edit(const std::function<void(Settings&)>& change);
    /// A number of the policy, on the page. 0 is shown as `none`.
    QWidget* numberEdit(const QString& id, int most, const QString& unit, const QString& none,
                        const std::function<int&(Policy&)>& number);
    /// Opens a form whose fields `change` reads. It stays open with the error if that fails.
    void editInForm(const QString& title, QLayout* fields, const SettingsDraft::Edit& change);
    /// Marks the row of a setting that has been edited, and is empty for any other.
    Cell unsavedMark(const std::string& path) const;

private:
    SettingsDraft& m_draft;
    QBoxLayout* m_parts;
    std::vector<std::function<void(const Settings&)>> m_followers;
};

} // namespace recondesk::ui
