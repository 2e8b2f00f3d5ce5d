#pragma once

#include "formats/Trailer.h"

#include <mutex>

namespace recondesk::formats {

/// The totals that files of their own state for some tables, such as UnionPay's RD report for its ZM files.
class Summary {
public:
    /// Empty unless one of the documents has the title of this layout's summary.
    static Result<std::shared_ptr<Summary>> find(const Documents& documents, const Layout& layout);
    static bool isOne(const Document& document, const Profile& profile);

    void expectTable() { ++m_expected; }
    /// Takes what one table's rows come to, for each of the summary's rules. With the last table's, it compares.
    Result<> take(const void* table, std::span<const WideSum> sums, bool mayBeLeftOut);

private:
    struct Part {
        std::vector<WideSum> sums;
        bool mayBeLeftOut = false;
    };

    std::vector<Error> mismatches(bool withAll) const;

    std::shared_ptr<const Profile> m_profile;
    std::string m_name;
    std::vector<std::optional<StatedTotal>> m_stated;
    std::size_t m_expected = 0;
    std::map<const void*, Part> m_parts;
    std::mutex m_mutex;
};

} // namespace recondesk::formats
