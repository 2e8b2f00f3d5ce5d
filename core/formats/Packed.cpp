#include "formats/Packed.h"

#include "domain/Vectors.h"
#include "formats/Encoding.h"
#include "formats/Limits.h"

#define ZLIB_CONST
#include <zip.h>
#include <zlib.h>

#include <set>

namespace recondesk::formats {
namespace {

Failure damaged(std::string why) {
    return fail(ErrorCode::ArchiveDamaged, {std::move(why)});
}

Failure tooLarge(std::uint64_t limit) {
    return fail(ErrorCode::UnpacksTooLarge, {std::to_string(limit >> 20)});
}

Result<std::shared_ptr<const ByteSource>> gather(const Pull& pull) {
    auto text = std::make_shared<TextBuffer>();
    RD_CHECK(forEachPiece(pull, [&](std::string_view piece) -> Result<> {
        text->add(piece);
        return {};
    }));
    return text;
}

} // namespace

Allowance::Allowance(std::uint64_t fileBytes) : m_limit(limits::unpackedBytes(fileBytes)) {}

Result<> Allowance::spend(std::uint64_t bytes) {
    if (bytes > m_limit - m_spent) {
        return tooLarge(m_limit);
    }
    m_spent += bytes;
    return {};
}

Result<std::shared_ptr<const ByteSource>> gunzip(const ByteSource& packed, Allowance& allowance) {
    z_stream stream{};
    constexpr int gzipFraming = 16;
    if (inflateInit2(&stream, MAX_WBITS + gzipFraming) != Z_OK) {
        return damaged("zlib");
    }
    const std::unique_ptr<z_stream, int (*)(z_streamp)> guard(&stream, inflateEnd);
    const Pull source = pullFrom(packed);
    std::string input(std::size_t{1} << 16, '\0');
    std::uint64_t taken = 0;
    std::uint64_t given = 0;
    bool ended = false;
    return gather([&](char* into, std::size_t room) -> Result<std::size_t> {
        stream.next_out = reinterpret_cast<Bytef*>(into);
        stream.avail_out = static_cast<uInt>(room);
        while (stream.avail_out != 0) {
            if (stream.avail_in == 0) {
                RD_TRY(stream.avail_in, source(input.data(), input.size()));
                stream.next_in = reinterpret_cast<const Bytef*>(input.data());
                taken += stream.avail_in;
            }
            if (ended && stream.avail_in == 0) {
                break;
            }
            // Streams that were joined end to end are one text.
            const int status = ended ? inflateReset(&stream) : inflate(&stream, Z_NO_FLUSH);
            if (status != Z_OK && status != Z_STREAM_END) {
                return damaged(stream.msg != nullptr ? stream.msg : "unexpected end of file");
            }
            ended = status == Z_STREAM_END;
        }
        // Nothing states the size, so the limit holds for each part that has been read.
        given += room - stream.avail_out;
        if (given > limits::unpackedBytes(taken)) {
            return tooLarge(limits::unpackedBytes(taken));
        }
        return allowance.spend(room - stream.avail_out).transform([&] { return room - stream.avail_out; });
    });
}

Result<Zip> Zip::open(const ByteSource& packed, Allowance& allowance) {
    if (packed.size() > limits::archiveBytes) {
        return tooLarge(limits::mostUnpackedBytes);
    }
    Zip result;
    RD_TRY(std::string bytes, firstBytes(packed, limits::archiveBytes));
    result.m_packed = std::make_unique<std::string>(std::move(bytes));
    zip_error_t error;
    zip_error_init(&error);
    const std::unique_ptr<zip_error_t, void (*)(zip_error_t*)> errorGuard(&error, zip_error_fini);
    zip_source_t* source = zip_source_buffer_create(result.m_packed->data(), result.m_packed->size(), 0, &error);
    zip_t* archive = zip_open_from_source(source, ZIP_RDONLY, &error);
    if (archive == nullptr) {
        zip_source_free(source);
        return damaged(zip_error_strerror(&error));
    }
    result.m_zip.reset(archive, zip_discard);
    std::set<std::string> seen;
    for (zip_int64_t index = 0; index < zip_get_num_entries(archive, 0); ++index) {
        zip_stat_t facts;
        // Alipay's names are GBK without saying so, which libzip would read as code page 437.
        if (zip_stat_index(archive, index, ZIP_FL_ENC_RAW, &facts) != 0) {
            return damaged(zip_strerror(archive));
        }
        RD_CHECK(Allowance(facts.comp_size).spend(facts.size));
        RD_CHECK(allowance.spend(facts.size));
        std::string name = nameAsUtf8(facts.name);
        if (name.ends_with('/') || name.starts_with("__MACOSX/") || name.ends_with(".DS_Store")) {
            continue;
        }
        // Two members may have one name, or names that decode alike.
        name += seen.insert(name).second ? "" : " (" + std::to_string(index + 1) + ')';
        result.m_members.push_back({std::move(name), facts.index, facts.size});
    }
    std::ranges::sort(result.m_members, {}, &Member::name);
    return result;
}

std::vector<std::string> Zip::names() const {
    return eachOf(m_members, &Member::name);
}

bool Zip::has(const std::string& name) const {
    return std::ranges::binary_search(m_members, name, {}, &Member::name);
}

Result<Pull> Zip::pull(const std::string& name) const {
    if (!has(name)) {
        return damaged(name + " is missing");
    }
    const Member& member = *std::ranges::lower_bound(m_members, name, {}, &Member::name);
    zip_file_t* opened = zip_fopen_index(m_zip.get(), member.index, 0);
    if (opened == nullptr) {
        return damaged(zip_strerror(m_zip.get()));
    }
    return [file = std::shared_ptr<zip_file_t>(opened, zip_fclose),
            left = member.size](char* into, std::size_t room) mutable -> Result<std::size_t> {
        const zip_int64_t got = zip_fread(file.get(), into, room);
        if (got < 0 || std::cmp_greater(got, left)) {
            return damaged(got < 0 ? zip_file_strerror(file.get()) : "a member is longer than it says");
        }
        left -= got;
        return got;
    };
}

Result<std::shared_ptr<const ByteSource>> Zip::unpack(const std::string& name) const {
    return pull(name).and_then(gather);
}

} // namespace recondesk::formats
