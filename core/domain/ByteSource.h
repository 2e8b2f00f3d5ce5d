#pragma once

#include "domain/Error.h"

#include <string_view>

namespace recondesk {

/// A file's text, wherever it is kept. Any thread may read it.
class ByteSource {
public:
    struct LineMark {
        std::uint64_t offset = 0;
        std::int64_t lineFeedsBefore = 0;
    };

    virtual ~ByteSource() = default;
    virtual std::uint64_t size() const = 0;
    /// Appends exactly `length` bytes to `into`. The range must lie inside the source.
    Result<> append(std::uint64_t offset, std::size_t length, std::string& into) const {
        into.resize(into.size() + length);
        return read(offset, length, into.data() + into.size() - length);
    }
    virtual Result<> read(std::uint64_t offset, std::size_t length, char* into) const = 0;
    /// The nearest place at or before `offset` from which lines can be counted.
    virtual LineMark markBefore(std::uint64_t /*offset*/) const { return {}; }
    /// Fails if the text is no longer what it was when it was opened.
    virtual Result<> checkUnchanged() const { return {}; }
};

} // namespace recondesk
