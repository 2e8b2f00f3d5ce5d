#include "formats/Document.h"

#include "formats/Limits.h"

#include <QDateTime>
#include <QFile>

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

} // namespace

Document documentInMemory(std::string name, std::string text) {
    return {std::move(name), std::make_shared<MemorySource>(std::move(text))};
}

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

Result<std::string> firstBytes(const ByteSource& bytes, std::uint64_t most) {
    std::string text;
    RD_CHECK(bytes.append(0, std::min(most, bytes.size()), text));
    return text;
}

Pull pullFrom(const ByteSource& bytes, std::uint64_t offset) {
    return [&bytes, offset](char* into, std::size_t room) mutable -> Result<std::size_t> {
        const std::size_t length = std::min<std::uint64_t>(room, bytes.size() - offset);
        RD_CHECK(bytes.read(offset, length, into));
        offset += length;
        return length;
    };
}

Result<> forEachPiece(const Pull& pull, const std::function<Result<>(std::string_view)>& take) {
    constexpr std::size_t step = std::size_t{1} << 17;
    const auto piece = std::make_unique_for_overwrite<char[]>(step);
    while (true) {
        RD_TRY(const std::size_t got, pull(piece.get(), step));
        if (got == 0) {
            return {};
        }
        RD_CHECK(take({piece.get(), got}));
    }
}

Result<> forEachLine(const ByteSource& bytes, const std::function<Result<>(std::string_view, std::int64_t)>& take) {
    std::string line;
    std::int64_t number = 1;
    bool afterReturn = false;
    RD_CHECK(forEachPiece(pullFrom(bytes), [&](std::string_view piece) -> Result<> {
        while (!piece.empty()) {
            const auto end = std::ranges::find_if(piece, [](char byte) { return byte == '\n' || byte == '\r'; });
            line.append(piece.begin(), end);
            if (line.size() > limits::rowBytes) {
                return failAt(number, ErrorCode::RowTooLong, {std::to_string(limits::rowBytes >> 10)});
            }
            if (end == piece.end()) {
                break;
            }
            if (!afterReturn || !line.empty() || *end == '\r') {
                RD_CHECK(take(line, number++));
            }
            afterReturn = *end == '\r';
            line.clear();
            piece = {end + 1, piece.end()};
        }
        return {};
    }));
    return line.empty() ? Result<>() : take(line, number);
}

void TextBuffer::add(std::string_view text) {
    while (!text.empty()) {
        if (m_size % blockBytes == 0) {
            m_blocks.emplace_back().reserve(m_size == 0 ? 0 : blockBytes);
        }
        const std::string_view part = text.substr(0, blockBytes - m_blocks.back().size());
        m_blocks.back() += part;
        m_size += part.size();
        text.remove_prefix(part.size());
    }
}

Result<> TextBuffer::read(std::uint64_t offset, std::size_t length, char* into) const {
    for (std::size_t done = 0; done < length;) {
        done += m_blocks[(offset + done) / blockBytes].copy(into + done, length - done, (offset + done) % blockBytes);
    }
    return {};
}

Failure failWithAll(std::vector<Error> errors, const std::string& file) {
    errors.resize(std::min(errors.size(), limits::reportedFaults));
    for (Error& error : errors) {
        error.file = file;
    }
    Error first = std::move(errors.front());
    first.more.assign(errors.begin() + 1, errors.end());
    return Failure(std::move(first));
}

} // namespace recondesk::formats
