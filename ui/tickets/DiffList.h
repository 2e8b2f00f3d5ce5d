#pragma once

#include "domain/Pool.h"

#include <functional>

class QBoxLayout;
class QObject;
class QString;

namespace recondesk::ui {

/// A few diffs under a title, each of which can be opened.
QBoxLayout* diffList(const QString& title, const std::vector<StoredDiff>& diffs, const QObject* owner,
                     const std::function<void(std::int64_t id)>& open);

} // namespace recondesk::ui
