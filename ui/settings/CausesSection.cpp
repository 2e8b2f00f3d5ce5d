#include "settings/CausesSection.h"

#include "settings/Fields.h"
#include "settings/ListEditor.h"
#include "text/Words.h"
#include "widgets/Forms.h"
#include "widgets/Layout.h"

#include <QLineEdit>

namespace recondesk::ui {
namespace {

constexpr int builtInRows = builtInCauses.size();

std::vector<std::string> allCauses(const Policy& policy) {
    std::vector<std::string> causes(builtInCauses.begin(), builtInCauses.end());
    causes.insert(causes.end(), policy.moreCauses.begin(), policy.moreCauses.end());
    return causes;
}

Result<> addCause(Policy& policy, const std::string& cause) {
    const auto readsTheSame = [&cause](const std::string& known) {
        return Words::rootCause(known).compare(qs(cause), Qt::CaseInsensitive) == 0;
    };
    if (std::ranges::any_of(allCauses(policy), readsTheSame)) {
        return fail(ErrorCode::NameTaken, {cause});
    }
    policy.moreCauses.push_back(cause);
    return {};
}

} // namespace

CausesSection::CausesSection(const PageContext& context, SettingsDraft& draft)
    : Section(context, draft, tr("Root causes"),
              tr("Whoever closes a diff or proposes its fix names one of these. A diff keeps its cause even if that is "
                 "later removed here.")) {
    auto* list = new ListEditor(context.commands, "rootCauses", title(),
                                {{tr("Root cause")}, {tr("Kind"), 170}, {{}, markWidth}});
    if (mayEdit()) {
        const auto remove = [this](int row) {
            edit([row](Settings& settings) {
                std::vector<std::string>& causes = settings.policy.moreCauses;
                causes.erase(causes.begin() + (row - builtInRows));
            });
        };
        list->onRemove(tr("Remove the root cause"), remove, [](int row) { return row >= builtInRows; });
        list->onAdd(tr("New root cause…"), [this] {
            QLineEdit* name = lineEdit("name");
            editInForm(tr("New root cause"), field(tr("Name"), name), [name](Settings& settings) {
                return typedName(name).and_then(std::bind_front(&addCause, std::ref(settings.policy)));
            });
        });
    }
    add(vbox({list}));
    setFocusProxy(list);
    follow([this, list](const Settings& settings) {
        std::vector<Cells> rows;
        for (const std::string& cause : allCauses(settings.policy)) {
            rows.push_back({{Words::rootCause(cause)},
                            Cell::muted(std::ssize(rows) < builtInRows ? tr("Built in") : tr("Your own")),
                            unsavedMark("cause." + cause)});
        }
        list->setRows(rows);
    });
}

} // namespace recondesk::ui
