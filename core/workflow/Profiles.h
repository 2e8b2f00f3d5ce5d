#pragma once

#include "domain/Field.h"
#include "workflow/Inspect.h"

namespace recondesk::formats {
struct Document;
}

/// Making, keeping and sharing profiles. They are JSON, as docs/profiles.md describes it.
namespace recondesk::workflow {

struct FilePreview {
    struct Row {
        std::int64_t line = 0;
        std::vector<std::string> cells;
        std::optional<std::string> cutTradeNo; ///< If a pattern cuts it out.
    };
    struct Word {
        std::string word;
        std::int64_t rows = 0;
        std::string meaning; ///< The code of its state or its direction, or `refund`; empty if it has none.

        bool operator==(const Word&) const = default;
    };

    std::string profile;  ///< As it would be saved.
    bool isSaved = false; ///< A saved profile has its name.
    bool isKnown = false; ///< The file has a format already.
    std::vector<std::string> columns;
    std::vector<Field> lost; ///< The draft named columns for these, which the file lacks.
    PerField<std::vector<std::string>> candidates;
    std::vector<Row> rows; ///< The first ones, and those that have faults.
    /// The distinct words of three columns, the most frequent first.
    std::vector<Word> statuses;
    std::vector<Word> directions;
    std::vector<Word> kinds;
    std::vector<Error> faults;
    std::optional<FileSummary> summary; ///< Empty if it has faults, or lacks a column that it needs.
};

/// A file that is opened once, and looked at with one draft of a profile after another.
class FileProbe {
public:
    static Result<FileProbe> open(const std::string& path);
    /// Without a draft, it proposes one.
    Result<FilePreview> preview(const std::string& draft, const FeedSettings& settings, Progress& progress) const;

private:
    std::shared_ptr<const formats::Document> m_document;
};

struct ProfileEntry {
    std::string name;
    std::string path; ///< Empty for a built-in format.
};

Result<std::vector<ProfileEntry>> listProfiles();
/// Its name must be free, or that of the one that it replaces.
Result<ProfileEntry> saveProfile(const std::string& profile, const std::string& replaced);
Result<> removeProfile(const std::string& name);
/// Takes a name or a path.
Result<std::string> profileText(const std::string& nameOrPath);
Result<> exportProfile(const std::string& profile, const std::string& path);

} // namespace recondesk::workflow
