#include "settings/SetupForms.h"

#include "text/Words.h"
#include "widgets/Forms.h"
#include "widgets/Label.h"
#include "widgets/Layout.h"
#include "workflow/Setup.h"
#include "workspace/Workspace.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>
#include <QTimeZone>

namespace recondesk::ui {
namespace {

constexpr std::int64_t secondsPerMinute = 60;

/// Stores what `prepare` makes of the fields, each time the form is submitted, until that works.
template <typename Made, typename Prepare>
void openForm(FormDialog* form, Workspace& workspace, const Prepare& prepare,
              const std::function<void(const Made&)>& added = {}) {
    QObject::connect(form, &FormDialog::submitted, form, [=, &workspace, job = std::make_shared<Job>()] {
        form->setBusy(true);
        job->start(workspace.lookups(), prepare(), [=, &workspace](const Result<Made>& made) {
            if (!made) {
                form->refuse(made.error());
                return;
            }
            workspace.reload();
            if (added) {
                added(*made);
            }
            form->accept();
        });
    });
    form->open();
}

QSpinBox* spinBox(const QString& id, std::int64_t value) {
    auto* box = new QSpinBox;
    box->setObjectName(id);
    box->setRange(0, 9'999'999);
    box->setValue(static_cast<int>(value));
    return box;
}

} // namespace

void SetupForms::addUser(QWidget* parent, Workspace& workspace) {
    QLineEdit* name = lineEdit("name");
    QLineEdit* password = passwordEdit("password");
    QBoxLayout* choices = vbox({new Label(tr("Roles"), Label::Strong)}, 6);
    std::vector<std::pair<Role, QCheckBox*>> boxes;
    for (const auto& [role, rights] : {std::pair{Role::Operator, tr("imports files and reconciles")},
                                       std::pair{Role::Supervisor, tr("does all that an operator does")},
                                       std::pair{Role::Auditor, tr("reads and exports, and changes nothing")},
                                       std::pair{Role::Admin, tr("adds users and feeds")}}) {
        auto* box = new QCheckBox(Words::name(role));
        box->setObjectName(qs(codeOf(role)));
        box->setAccessibleDescription(rights);
        box->setChecked(role == Role::Operator);
        box->setMinimumWidth(110);
        choices->addLayout(hbox({box, Grow{new Label(rights, Label::Muted)}}));
        boxes.emplace_back(role, box);
    }
    QBoxLayout* fields =
        vbox({field(tr("Name"), name),
              field(tr("Password"), password, tr("At least %1 characters.").arg(shortestPassword)), choices},
             12);

    openForm<User>(new FormDialog(parent, tr("New user"), tr("Add user"), fields), workspace, [=] {
        Roles roles;
        for (const auto& [role, box] : boxes) {
            if (box->isChecked()) {
                roles.insert(role);
            }
        }
        return [roles, who = name->text().trimmed().toStdString(), secret = password->text().toStdString()](
                   workflow::Session& session) { return workflow::addUser(session, who, secret, roles); };
    });
}

void SetupForms::addFeed(QWidget* parent, Workspace& workspace, const Feed& proposed,
                         const std::function<void(const Feed&)>& added) {
    QLineEdit* name = lineEdit("name", qs(proposed.name));
    QComboBox* zone = comboBox("timeZone");
    zone->setEditable(true);
    zone->setInsertPolicy(QComboBox::NoInsert);
    for (const QByteArray& id : QTimeZone::availableTimeZoneIds()) {
        if (id.contains('/') || id == "UTC") {
            zone->addItem(QString::fromLatin1(id));
        }
    }
    zone->setCurrentIndex(zone->findText(qs(proposed.settings.timeZone)));
    zone->setCurrentText(qs(proposed.settings.timeZone));
    QLineEdit* currency = lineEdit("currency", qs(proposed.settings.currency.code()));
    currency->setFixedWidth(110);
    QSpinBox* grace = spinBox("grace", proposed.settings.graceSeconds);
    QSpinBox* delay = spinBox("delayWindow", proposed.settings.delayWindowSeconds / secondsPerMinute);
    QBoxLayout* fields =
        vbox({field(tr("Name"), name, tr("One merchant account at one channel.")),
              hbox({field(tr("Time zone"), zone), field(tr("Currency"), currency)}),
              field(tr("Grace, in seconds"), grace, tr("A trade this young is in transit, and raises no diff yet.")),
              field(tr("Delay window, in minutes"), delay,
                    tr("A late receipt counts as delayed (E5) for this long, then as one-sided (E3)."))},
             12);

    const auto prepare = [=] {
        const FeedSettings typed{.timeZone = zone->currentText().trimmed().toStdString(),
                                 .graceSeconds = grace->value(),
                                 .delayWindowSeconds = delay->value() * secondsPerMinute};
        return [typed, title = name->text().trimmed().toStdString(),
                code = currency->text().trimmed().toUpper().toStdString()](workflow::Session& session) -> Result<Feed> {
            const std::optional<Currency> known = Currency::fromCode(code);
            if (!known) {
                return fail(ErrorCode::BadCurrency, {code});
            }
            FeedSettings settings = typed;
            settings.currency = *known;
            return workflow::addFeed(session, title, settings);
        };
    };
    openForm<Feed>(new FormDialog(parent, tr("New feed"), tr("Add feed"), fields), workspace, prepare, added);
}

} // namespace recondesk::ui
