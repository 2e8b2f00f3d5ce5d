#pragma once

#include "formats/Document.h"

struct zip;

namespace recondesk::formats {

/// What one file may still unpack to, with all that is packed inside it.
class Allowance {
public:
    explicit Allowance(std::uint64_t fileBytes);
    Result<> spend(std::uint64_t bytes);

private:
    std::uint64_t m_limit;
    std::uint64_t m_spent = 0;
};

Result<std::shared_ptr<const ByteSource>> gunzip(const ByteSource& packed, Allowance& allowance);

class Zip {
public:
    /// Spends the size of all members at once, so that a bomb is refused unread.
    static Result<Zip> open(const ByteSource& packed, Allowance& allowance);

    /// In UTF-8, without folders and the files that macOS adds.
    std::vector<std::string> names() const;
    bool has(const std::string& name) const;
    /// It must not outlive the zip.
    Result<Pull> pull(const std::string& name) const;
    Result<std::shared_ptr<const ByteSource>> unpack(const std::string& name) const;

private:
    struct Member {
        std::string name;
        std::uint64_t index = 0;
        std::uint64_t size = 0;
    };

    std::unique_ptr<std::string> m_packed;
    std::shared_ptr<zip> m_zip;
    std::vector<Member> m_members;
};

} // namespace recondesk::formats
