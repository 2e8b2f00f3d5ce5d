// The fuzz targets. RECONDESK_PARSER names one: a folder of tests/data/seeds.
#include "formats/Container.h"
#include "formats/Survey.h"
#include "formats/Table.h"

#include <zip.h>

#include <cstdlib>

using namespace recondesk;
using namespace recondesk::formats;

namespace {

/// Whatever a scan accepts must read again alike, as a stored file is read.
void readAll(const std::string& bytes, const std::shared_ptr<const Profile>& profile = {}) {
    static const ReadSettings usual{Calendar::inZone("Europe/Berlin").value()};
    ReadSettings settings = usual;
    if (profile) {
        settings.formats = {{profile}, false};
    }
    const Document file = documentInMemory("INN26091488ZM_1", bytes);
    for (const auto& table : tablesIn(file, settings).value_or(Tables())) {
        std::vector<std::uint64_t> offsets;
        std::vector<Facts> scanned;
        const auto sink = [&](unsigned, std::span<const RecordView> batch) {
            for (const RecordView& record : batch) {
                offsets.push_back(record.offset);
                scanned.push_back(record);
            }
        };
        Progress progress;
        std::ignore = table->scan([](unsigned, auto) {}, {}, progress);
        if (!table->scan(sink, {.ignoreTotals = true, .chunkBytes = 256}, progress)) {
            continue;
        }
        auto records = table->fetch(offsets, 1);
        if (!records || !table->lineCounter().number(*records) ||
            !std::ranges::equal(scanned, *records,
                                [](const Facts& left, const Facts& right) { return left == right; })) {
            std::abort();
        }
        for (const Record& record : *records) {
            table->cellsOf(record);
        }
    }
}

/// Its parts lie between form feeds, as mutating a zip would only break its checksums.
std::string workbookOf(std::string_view parts) {
    zip_source_t* buffer = zip_source_buffer_create(nullptr, 0, 0, nullptr);
    zip_source_keep(buffer);
    zip_t* archive = zip_open_from_source(buffer, ZIP_TRUNCATE, nullptr);
    for (const char* name :
         {"xl/workbook.xml", "xl/_rels/workbook.xml.rels", "xl/styles.xml", "xl/strings.xml", "xl/sheet.xml"}) {
        const std::string_view part = parts.substr(0, parts.find('\f'));
        parts.remove_prefix(std::min(parts.size(), part.size() + 1));
        const zip_int64_t index =
            zip_file_add(archive, name, zip_source_buffer(archive, part.data(), part.size(), 0), 0);
        zip_set_file_compression(archive, index, ZIP_CM_STORE, 0);
    }
    zip_close(archive);
    zip_stat_t facts;
    zip_source_stat(buffer, &facts);
    std::string bytes(facts.size, '\0');
    zip_source_open(buffer);
    zip_source_read(buffer, bytes.data(), bytes.size());
    zip_source_close(buffer);
    zip_source_free(buffer);
    return bytes;
}

/// A profile, a form feed, and a file to read with it and to set up.
void readWithProfile(const std::string& bytes) {
    const std::size_t end = std::min(bytes.find('\f'), bytes.size());
    const std::string text = bytes.substr(std::min(end + 1, bytes.size()));
    if (const auto profile = parseProfile(bytes.substr(0, end))) {
        readAll(text, *profile);
    }
    std::ignore = survey(documentInMemory("", text), bytes.substr(0, end), {});
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const std::string parser = std::getenv("RECONDESK_PARSER") != nullptr ? std::getenv("RECONDESK_PARSER") : "";
    const std::string bytes(data, data + size);
    if (parser == "profile") {
        readWithProfile(bytes);
    } else if (parser == "xls" || !bytes.starts_with("\xD0\xCF")) {
        // The others are told apart by their first bytes, so their seeds lead to them.
        readAll(parser == "xlsx" ? workbookOf(bytes) : bytes);
    }
    return 0;
}
