#pragma once

#include "tickets/ActionForm.h"
#include "tickets/DiffCase.h"

#include <QCoreApplication>

namespace recondesk::ui {

/// The small forms with which tickets are worked, one at a time or many.
class TicketForms {
    Q_DECLARE_TR_FUNCTIONS(TicketForms)

public:
    static void claim(const Chosen& diffs);
    static void assign(const Chosen& diffs);
    static void handBack(const Chosen& diffs);
    static void prioritise(const Chosen& diffs);
    static void addNote(const Chosen& diffs);
    static void close(const Chosen& diffs);
    /// Each gets its default fix. ProposeDialog is for one.
    static void proposeAll(const Chosen& diffs);
    /// For a diff that has a strange word.
    static void mapStatus(QWidget* parent, const PageContext& context, const DiffCase& example);
};

} // namespace recondesk::ui
