#pragma once

#include "support/Files.h"
#include "workflow/Match.h"

namespace recondesk::test {

inline Result<std::vector<Record>> readPath(const std::string& path, const std::string& format = {}) {
    std::vector<Record> records;
    RD_CHECK(workflow::readRecords({.paths = {path}, .format = format},
                                   [&](const Record& record) { records.push_back(record); }));
    return records;
}

inline Result<std::vector<Record>> read(const std::string& bytes) {
    const Folder folder;
    return readPath(folder.write("file.csv", bytes));
}

/// "trade|refund|serial|signed amount|currency|fee|state|time", for each record.
inline Lines shown(const Result<std::vector<Record>>& records) {
    const Calendar calendar = must(Calendar::inZone("Asia/Shanghai"));
    Lines lines;
    for (const Record& record : must(records)) {
        lines.push_back(record.tradeNo + '|' + record.refundNo + '|' + record.serial + '|' +
                        record.signedAmount().text() + '|' + std::string(record.currency.code()) + '|' +
                        (record.feeMinor ? std::to_string(*record.feeMinor) : "") + '|' +
                        std::string(codeOf(record.state)) + '|' + calendar.localText(record.time));
    }
    return lines;
}

} // namespace recondesk::test
