#pragma once

#include "domain/Feed.h"

#include <QCoreApplication>

class QLayout;
class QWidget;

namespace recondesk::ui {

class Workspace;

/// The forms of a feed.
class SetupForms {
    Q_DECLARE_TR_FUNCTIONS(SetupForms)

public:
    struct FeedFields {
        QLayout* layout;
        /// Writes what was typed into the feed, and leaves the rest of it alone.
        std::function<Result<>(Feed&)> read;
    };

    /// A feed that has been run keeps its time zone, currency and cut-off.
    static FeedFields feedFields(const Feed& feed, bool hasRuns = false);
    /// Reloads the workspace once it has worked.
    static void addFeed(QWidget* parent, Workspace& workspace, const Feed& proposed = {},
                        const std::function<void(const Feed&)>& added = {});

private:
    /// Its calendar and its guards.
    static FeedFields dayFields(const FeedSettings& settings, bool hasRuns);
};

} // namespace recondesk::ui
