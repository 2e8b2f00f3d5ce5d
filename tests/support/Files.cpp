#include "support/Files.h"

#include "reporting/ErrorText.h"

#include <QTemporaryDir>
#include <unicode/unistr.h>
#include <zip.h>
#include <zlib.h>

#include <filesystem>
#include <fstream>

namespace recondesk::test {

Folder::Folder() {
    QTemporaryDir folder;
    folder.setAutoRemove(false);
    m_path = folder.path().toStdString();
}

Folder::~Folder() {
    std::error_code ignored;
    std::filesystem::remove_all(m_path, ignored);
}

std::string Folder::write(const std::string& name, const std::string& bytes) const {
    std::ofstream(path(name), std::ios::binary) << bytes;
    return path(name);
}

std::string contentOf(const std::string& path) {
    std::ostringstream text;
    text << std::ifstream(path, std::ios::binary).rdbuf();
    return text.str();
}

std::string encoded(const std::string& text, const char* encoding) {
    const auto wide = icu::UnicodeString::fromUTF8(text);
    std::string bytes(text.size() * 4 + 4, '\0');
    bytes.resize(wide.extract(0, wide.length(), bytes.data(), bytes.size(), encoding));
    return bytes;
}

std::string gzipped(const std::string& bytes) {
    const Folder folder;
    gzFile file = gzopen(folder.path("gz").c_str(), "wb");
    gzfwrite(bytes.data(), 1, bytes.size(), file);
    gzclose(file);
    return contentOf(folder.path("gz"));
}

void writeZip(const std::string& path, const std::vector<std::pair<std::string, std::string>>& members) {
    zip_t* zip = zip_open(path.c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    for (const auto& [name, bytes] : members) {
        zip_file_add(zip, name.c_str(), zip_source_buffer(zip, bytes.data(), bytes.size(), 0), ZIP_FL_ENC_CP437);
    }
    zip_close(zip);
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
    EXPECT_NE(text.find(from), std::string::npos) << from;
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
        text.replace(at, from.size(), to);
    }
    return text;
}

std::string message(const Error& error) {
    return reporting::describe(error).toStdString();
}

} // namespace recondesk::test
