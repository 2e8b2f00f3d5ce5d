#include "formats/Container.h"

#include "formats/Encoding.h"
#include "formats/Limits.h"

#include <QDateTime>
#include <QFile>

#define ZLIB_CONST
#include <zip.h>
#include <zlib.h>

#include <algorithm>
#include <functional>
#include <mutex>

namespace recondesk::formats {
namespace {

class MemorySource : public ByteSource {
public:
    explicit MemorySource(std::string text) : m_text(std::move(text)) {}
    std::uint64_t size() const override { return m_text.size(); }
    Result<> read(std::uint64_t offset, std::size_t length, char* into) const override {
        m_text.copy(into, length, offset);
        return {};
    }

private:
    std::string m_text;
};

class FileSource : public ByteSource {
public:
    explicit FileSource(std::unique_ptr<QFile> file)
        : m_file(std::move(file)), m_size(m_file->size()), m_modified(modified()) {}

    std::uint64_t size() const override { return m_size; }

    Result<> read(std::uint64_t offset, std::size_t length, char* into) const override {
        const std::scoped_lock lock(m_mutex);
        const auto wanted = static_cast<qint64>(length);
        const qint64 got = m_file->seek(static_cast<qint64>(offset)) ? m_file->read(into, wanted) : -1;
        if (got < 0) {
            return failIn(name(), ErrorCode::FileUnreadable, {m_file->errorString().toStdString()});
        }
        return got == wanted ? Result<>() : failIn(name(), ErrorCode::FileChanged);
    }

    Result<> checkUnchanged() const override {
        const std::scoped_lock lock(m_mutex);
        return m_file->size() == m_size && modified() == m_modified ? Result<>()
                                                                    : failIn(name(), ErrorCode::FileChanged);
    }

private:
    std::string name() const { return m_file->fileName().toStdString(); }
    QDateTime modified() const { return m_file->fileTime(QFile::FileModificationTime); }

    std::unique_ptr<QFile> m_file;
    qint64 m_size;
    QDateTime m_modified;
    mutable std::mutex m_mutex;
};

Result<Document> openFile(const std::string& path) {
    auto file = std::make_unique<QFile>(QString::fromStdString(path));
    if (!file->exists()) {
        return failIn(path, ErrorCode::FileMissing);
    }
    if (!file->open(QFile::ReadOnly | QFile::Unbuffered)) {
        return failIn(path, ErrorCode::FileUnreadable, {file->errorString().toStdString()});
    }
    if (file->isSequential()) {
        return documentInMemory(path, file->readAll().toStdString());
    }
    return Document{path, std::make_shared<FileSource>(std::move(file))};
}

/// Holds one archive's members to the limit on unpacked size.
class Unpacker {
public:
    using Pull = std::function<Result<std::size_t>(char* into, std::size_t room)>;

    explicit Unpacker(const Document& archive)
        : m_name(archive.name), m_limit(limits::unpackedBytes(archive.bytes->size())) {}

    /// Calls `pull` until it gives nothing.
    Result<std::string> drain(const Pull& pull) {
        constexpr std::size_t step = std::size_t{1} << 18;
        std::string text;
        std::string piece(step, '\0');
        while (true) {
            RD_TRY(const std::size_t got, pull(piece.data(), step));
            if (got == 0) {
                return text;
            }
            m_unpacked += got;
            if (m_unpacked > m_limit) {
                return failIn(m_name, ErrorCode::UnpacksTooLarge, {std::to_string(m_limit >> 20)});
            }
            text.append(piece, 0, got);
        }
    }

    Failure damaged(const char* why) const { return failIn(m_name, ErrorCode::ArchiveDamaged, {why}); }

private:
    std::string m_name;
    std::uint64_t m_limit;
    std::uint64_t m_unpacked = 0;
};

Result<std::vector<Document>> gunzip(const Document& archive, std::string_view packed) {
    Unpacker unpacker(archive);
    z_stream stream{};
    constexpr int gzipFraming = 16;
    if (inflateInit2(&stream, MAX_WBITS + gzipFraming) != Z_OK) {
        return unpacker.damaged("zlib");
    }
    const std::unique_ptr<z_stream, int (*)(z_streamp)> guard(&stream, inflateEnd);
    stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    bool ended = false;
    const auto pull = [&](char* into, std::size_t room) -> Result<std::size_t> {
        stream.next_out = reinterpret_cast<Bytef*>(into);
        stream.avail_out = static_cast<uInt>(room);
        while (stream.avail_out != 0 && (!ended || stream.avail_in != 0)) {
            // Streams that were joined end to end are one text.
            const int status = ended ? inflateReset(&stream) : inflate(&stream, Z_NO_FLUSH);
            if (status != Z_OK && status != Z_STREAM_END) {
                return unpacker.damaged(stream.msg != nullptr ? stream.msg : "unexpected end of file");
            }
            ended = status == Z_STREAM_END;
        }
        return room - stream.avail_out;
    };
    RD_TRY(std::string text, unpacker.drain(pull));
    return std::vector{documentInMemory(archive.name, std::move(text))};
}

Result<std::vector<Document>> unzip(const Document& archive, std::string_view packed) {
    Unpacker unpacker(archive);
    zip_error_t error;
    zip_error_init(&error);
    const std::unique_ptr<zip_error_t, void (*)(zip_error_t*)> errorGuard(&error, zip_error_fini);
    zip_source_t* source = zip_source_buffer_create(packed.data(), packed.size(), 0, &error);
    const std::unique_ptr<zip_t, void (*)(zip_t*)> zip(zip_open_from_source(source, ZIP_RDONLY, &error), zip_discard);
    if (!zip) {
        zip_source_free(source);
        return unpacker.damaged(zip_error_strerror(&error));
    }
    if (zip_name_locate(zip.get(), "xl/workbook.xml", 0) >= 0) {
        return failIn(archive.name, ErrorCode::Workbook);
    }
    std::vector<Document> members;
    for (zip_int64_t index = 0; index < zip_get_num_entries(zip.get(), 0); ++index) {
        // Alipay's names are GBK without saying so, which libzip would read as code page 437.
        const std::string name = nameAsUtf8(zip_get_name(zip.get(), index, ZIP_FL_ENC_RAW));
        if (name.ends_with('/') || name.starts_with("__MACOSX/") || name.ends_with(".DS_Store")) {
            continue;
        }
        const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> member(zip_fopen_index(zip.get(), index, 0),
                                                                       zip_fclose);
        if (!member) {
            return unpacker.damaged(zip_strerror(zip.get()));
        }
        const auto pull = [&](char* into, std::size_t room) -> Result<std::size_t> {
            const zip_int64_t got = zip_fread(member.get(), into, room);
            return got < 0 ? unpacker.damaged(zip_file_strerror(member.get())) : Result<std::size_t>(got);
        };
        RD_TRY(std::string text, unpacker.drain(pull));
        members.push_back(documentInMemory(archive.name + '/' + name, std::move(text)));
    }
    return members;
}

Result<std::string> firstBytes(const Document& document, std::uint64_t most) {
    std::string bytes;
    RD_CHECK(document.bytes->append(0, std::min(most, document.bytes->size()), bytes));
    return bytes;
}

Result<std::vector<Document>> unpack(const Document& file) {
    RD_TRY(const std::string magic, firstBytes(file, 4));
    if (magic == "\xD0\xCF\x11\xE0") {
        return failIn(file.name, ErrorCode::Workbook);
    }
    const bool gzipped = magic.starts_with("\x1F\x8B");
    if (!gzipped && magic != "PK\x03\x04" && magic != "PK\x05\x06") {
        return std::vector{file};
    }
    if (file.bytes->size() > limits::archiveBytes) {
        return failIn(file.name, ErrorCode::UnpacksTooLarge, {std::to_string(limits::mostUnpackedBytes >> 20)});
    }
    RD_TRY(const std::string packed, firstBytes(file, limits::archiveBytes));
    return gzipped ? gunzip(file, packed) : unzip(file, packed);
}

} // namespace

Document documentInMemory(std::string name, std::string text) {
    return {std::move(name), std::make_shared<MemorySource>(std::move(text))};
}

Result<std::vector<Document>> openDocuments(const std::string& path) {
    RD_TRY(const Document file, openFile(path));
    RD_TRY(std::vector<Document> documents, unpack(file));
    for (Document& document : documents) {
        RD_TRY(const std::string start, firstBytes(document, 4));
        // The tokenizer looks for one-byte separators.
        if (const std::string marked = markedEncoding(start); !marked.empty() && marked != utf8) {
            RD_TRY(const std::string wide, firstBytes(document, document.bytes->size()));
            RD_TRY(Decoder decoder, Decoder::open(marked));
            std::string text;
            if (!decoder.decode(wide, text)) {
                return Failure(Error{.code = ErrorCode::BadBytes,
                                     .details = {marked},
                                     .file = document.name,
                                     .line = 1 + std::ranges::count(text, '\n')});
            }
            document = documentInMemory(document.name, std::move(text));
        }
    }
    return documents;
}

} // namespace recondesk::formats
