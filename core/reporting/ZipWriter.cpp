#include "reporting/ZipWriter.h"

#include "store/Bytes.h"

#include <zip.h>

#include <list>

namespace recondesk::reporting {
namespace {

/// Feeds one member to libzip, which pulls it while it closes the archive.
struct MemberSource {
    const ZipMember& member;
    Progress& progress;
    Result<>& outcome;
    std::shared_ptr<const ByteSource> bytes;
    std::uint64_t offset = 0;
    store::Sha256 hash;

    Result<zip_int64_t> read(char* into, std::uint64_t room) {
        RD_CHECK(progress.stopIfCancelled());
        const std::size_t length = std::min(room, member.size - offset);
        if (length == 0) {
            return 0;
        }
        RD_CHECK(bytes->read(offset, length, into));
        hash.add({into, length});
        offset += length;
        progress.advance(length);
        if (offset == member.size && hash.finish() != member.sha256) {
            return fail(ErrorCode::StoredDataDamaged, {member.sha256});
        }
        return static_cast<zip_int64_t>(length);
    }

    Result<zip_int64_t> answer(void* data, zip_uint64_t room, zip_source_cmd_t command) {
        switch (command) {
        case ZIP_SOURCE_SUPPORTS:
            return ZIP_SOURCE_SUPPORTS_READABLE;
        case ZIP_SOURCE_STAT: {
            auto* stat = static_cast<zip_stat_t*>(data);
            zip_stat_init(stat);
            stat->size = member.size;
            stat->valid = ZIP_STAT_SIZE;
            return sizeof(zip_stat_t);
        }
        case ZIP_SOURCE_OPEN: {
            RD_TRY(bytes, member.open());
            return bytes->size() == member.size ? Result<zip_int64_t>(0)
                                                : fail(ErrorCode::StoredDataDamaged, {member.sha256});
        }
        case ZIP_SOURCE_READ:
            return read(static_cast<char*>(data), room);
        case ZIP_SOURCE_ERROR: {
            const zip_error_t error{.zip_err = ZIP_ER_READ};
            return zip_error_to_data(&error, data, room);
        }
        default:
            bytes.reset();
            return 0;
        }
    }

    static zip_int64_t call(void* self, void* data, zip_uint64_t room, zip_source_cmd_t command) {
        auto& source = *static_cast<MemberSource*>(self);
        const Result<zip_int64_t> result = source.answer(data, room, command);
        if (!result) {
            source.outcome = Failure(result.error());
        }
        return result.value_or(-1);
    }
};

} // namespace

Result<> writeZip(const std::string& path, const std::vector<ZipMember>& members, Instant time, Progress& progress) {
    Result<> outcome;
    std::list<MemberSource> sources;
    int code = 0;
    std::unique_ptr<zip_t, void (*)(zip_t*)> zip(zip_open(path.c_str(), ZIP_CREATE | ZIP_TRUNCATE, &code), zip_discard);
    if (!zip) {
        zip_error_t error;
        zip_error_init_with_code(&error, code);
        Failure failure = failIn(path, ErrorCode::FileUnwritable, {zip_error_strerror(&error)});
        zip_error_fini(&error);
        return failure;
    }
    const auto unwritable = [&] { return failIn(path, ErrorCode::FileUnwritable, {zip_strerror(zip.get())}); };
    std::uint64_t total = 0;
    for (const ZipMember& member : members) {
        sources.push_back({member, progress, outcome});
        zip_source_t* source = zip_source_function(zip.get(), MemberSource::call, &sources.back());
        const zip_int64_t index = zip_file_add(zip.get(), member.name.c_str(), source, ZIP_FL_ENC_UTF_8);
        if (index < 0) {
            zip_source_free(source);
            return unwritable();
        }
        // The inputs can be gigabytes, and a higher level takes several times as long.
        zip_set_file_compression(zip.get(), index, ZIP_CM_DEFLATE, 1);
        zip_file_set_mtime(zip.get(), index, time, 0);
        total += member.size;
    }
    progress.begin(Progress::Stage::Storing, total);
    if (zip_close(zip.get()) != 0) {
        return outcome ? unwritable() : outcome;
    }
    std::ignore = zip.release();
    return {};
}

} // namespace recondesk::reporting
