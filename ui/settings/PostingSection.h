#pragma once

#include "settings/Section.h"

namespace recondesk::ui {

/// Which account a feed's vouchers use for each purpose.
class PostingSection : public Section {
    Q_OBJECT

public:
    PostingSection(const PageContext& context, SettingsDraft& draft);

private:
    std::vector<Cells> rowsOf(const Feed& feed) const;
    void askForAccount(AccountRole role);

    std::int64_t m_feedId = 0;
};

} // namespace recondesk::ui
