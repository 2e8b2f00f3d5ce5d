#pragma once

#include "settings/Section.h"

namespace recondesk::ui {

/// The status words that the feeds have of their own.
class StatusSection : public Section {
    Q_OBJECT

public:
    StatusSection(const PageContext& context, SettingsDraft& draft);

private:
    struct Mapping {
        std::int64_t feedId = 0;
        Source source = Source::Channel;
        std::string word;
        State state = State::Paid;

        void eraseFrom(Settings& settings) const { settings.feed(feedId)->settings.statuses[source].erase(word); }
    };

    std::vector<Cells> listMappings(const Settings& settings);
    /// Adds one if `old` has no word.
    void askForMapping(const Mapping& old);

    std::vector<Mapping> m_mappings;
};

} // namespace recondesk::ui
