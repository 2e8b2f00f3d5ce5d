#pragma once

#include "domain/ByteSource.h"

#include <functional>
#include <memory>

namespace recondesk::formats {

/// The text of one table: a loose file, an archive's member, or what was made of a sheet or of a bank's statement.
struct Document {
    enum class Kind : std::uint8_t { Text, Sheet, Records, LoneRecord };

    std::string name; ///< The path as given; for a zip's member or a sheet, with "/" and its name added.
    std::shared_ptr<const ByteSource> bytes;
    Kind kind = Kind::Text;
    std::shared_ptr<const ByteSource> original; ///< What the text was made from, if it is not the file's own.
    bool totalsChecked = false;                 ///< Against figures that only the original has.
    std::vector<Error> totalFaults;
};

using Documents = std::vector<Document>;

/// In a table that was made from another grammar, this first column has each row's line in the original.
inline constexpr std::string_view lineColumn = "#line";

Document documentInMemory(std::string name, std::string text);
Result<Document> openFile(const std::string& path);
Result<std::string> firstBytes(const ByteSource& bytes, std::uint64_t most);

/// Fills some of a buffer, and says how much. 0 is the end.
using Pull = std::function<Result<std::size_t>(char* into, std::size_t room)>;
Pull pullFrom(const ByteSource& bytes, std::uint64_t offset = 0);
Result<> forEachPiece(const Pull& pull, const std::function<Result<>(std::string_view piece)>& take);
/// Lines end in any of the usual ways, and are held to the limit on a row.
Result<> forEachLine(const ByteSource& bytes,
                     const std::function<Result<>(std::string_view line, std::int64_t number)>& take);

/// Text that grows without being moved, and so never needs twice its size.
class TextBuffer : public ByteSource {
public:
    void add(std::string_view text);
    std::uint64_t size() const override { return m_size; }
    Result<> read(std::uint64_t offset, std::size_t length, char* into) const override;

private:
    static constexpr std::size_t blockBytes = std::size_t{1} << 20;
    std::vector<std::string> m_blocks;
    std::uint64_t m_size = 0;
};

inline Failure failAt(std::int64_t line, ErrorCode code, std::vector<std::string> details = {}) {
    return Failure(Error{.code = code, .details = std::move(details), .line = line});
}
/// The first of a file's faults, with the others.
Failure failWithAll(std::vector<Error> errors, const std::string& file);

} // namespace recondesk::formats
