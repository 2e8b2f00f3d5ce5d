#pragma once

#include <zip.h>

#include <map>
#include <memory>
#include <string>

namespace recondesk::test {

/// The members of a zip or a workbook, by name. Empty if it is neither.
inline std::map<std::string, std::string> unzipped(const std::string& path) {
    std::map<std::string, std::string> members;
    const std::unique_ptr<zip_t, void (*)(zip_t*)> zip(zip_open(path.c_str(), ZIP_RDONLY, nullptr), zip_discard);
    for (zip_int64_t index = 0; zip && index < zip_get_num_entries(zip.get(), 0); ++index) {
        zip_stat_t stat;
        zip_stat_index(zip.get(), index, 0, &stat);
        const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> member(zip_fopen_index(zip.get(), index, 0),
                                                                       zip_fclose);
        std::string& bytes = members[stat.name];
        bytes.resize(stat.size);
        bytes.resize(zip_fread(member.get(), bytes.data(), bytes.size()));
    }
    return members;
}

} // namespace recondesk::test
