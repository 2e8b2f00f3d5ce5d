#include "formats/Container.h"

#include "domain/Vectors.h"
#include "formats/Cells.h"
#include "formats/Encoding.h"
#include "formats/Grammars.h"
#include "formats/Limits.h"
#include "formats/Pattern.h"

namespace recondesk::formats {
namespace {

Result<> checkLineLength(const ByteSource& bytes) {
    std::uint64_t length = 0;
    const auto take = [&](std::string_view piece) -> Result<> {
        length = piece.contains('\n') || piece.contains('\r') ? 0 : length + piece.size();
        return length > limits::lineBytes ? fail(ErrorCode::RowTooLong, {std::to_string(limits::lineBytes >> 10)})
                                          : Result<>();
    };
    return bytes.size() > limits::lineBytes ? forEachPiece(pullFrom(bytes), take) : Result<>();
}

/// An editor that saves in another encoding leaves the declaration as it was, so the bytes count first.
Result<Document> inUtf8(Document text, std::string_view head) {
    static const Pattern declaration(R"(^<\?xml[^>]*encoding=["'](?!(?i)utf)([\w.-]+))");
    RD_CHECK(checkLineLength(*text.bytes));
    RD_TRY(const std::string detected, detectEncoding(*text.bytes));
    if (detected != utf8) {
        const std::string declared = upperCase(declaration.cut(head.substr(0, head.find('>'))));
        // What is called GB2312 often has characters of its successors.
        const std::string encoding = declared.empty() ? detected : declared.starts_with("GB") ? "GB18030" : declared;
        RD_TRY(text.bytes, copyAsUtf8(*text.bytes, encoding));
    }
    return text;
}

Result<Documents> one(Result<Document> document) {
    return std::move(document).transform([](Document made) { return Documents{std::move(made)}; });
}

Result<Documents> fromXml(const Document& text, std::string_view head) {
    if (head.contains("BkToCstmrAcctRpt") || head.contains("BkToCstmrDbtCdtNtfctn")) {
        return fail(ErrorCode::OtherReport, {head.contains("AcctRpt") ? "camt.052" : "camt.054", "camt.053"});
    }
    if (head.contains("urn:schemas-microsoft-com:office:spreadsheet")) {
        return fromXmlSpreadsheet(text);
    }
    return one(head.contains("BkToCstmrStmt") ? fromCamt(text) : fromXmlRecords(text));
}

bool isJson(std::string_view head) {
    const std::string_view next = trimmed(head.substr(std::min<std::size_t>(1, head.size())));
    return (head.starts_with('{') && next.starts_with('"')) || (head.starts_with('[') && next.starts_with('{'));
}

bool isMt940(std::string_view head) {
    const auto startsLine = [head](std::string_view tag) {
        const std::size_t at = head.find(tag);
        return at != npos && (at == 0 || static_cast<unsigned char>(head[at - 1]) <= ' ');
    };
    return startsLine(":25:") && std::ranges::any_of(std::array{":60F:", ":60M:", ":61:", ":34F:"}, startsLine);
}

Result<Documents> fromText(const Document& file, std::string head) {
    Document text = file;
    // The tokenizer looks for one-byte separators.
    if (const std::string marked = markedEncoding(head); !marked.empty() && marked != utf8) {
        RD_CHECK(checkLineLength(*file.bytes));
        RD_TRY(text.bytes, copyAsUtf8(*file.bytes, marked));
        RD_TRY(head, firstBytes(*text.bytes, head.size()));
    }
    const std::string_view start = trimmed(std::string_view(head).substr(head.starts_with("\uFEFF") ? 3 : 0));
    if (start.starts_with('<') && !upperCase(start).contains("<HTML") && !upperCase(start).starts_with("<TABLE")) {
        return inUtf8(text, start).and_then([&](const Document& xml) { return fromXml(xml, start); });
    }
    if (isJson(start)) {
        return one(inUtf8(text, start).and_then(fromJson));
    }
    return isMt940(start) ? one(fromMt940(text)) : Documents{text};
}

Result<Documents> unpack(const Document& file, Allowance& allowance, int depth);

Result<Documents> fromZip(const Document& file, Allowance& allowance, int depth) {
    RD_TRY(const Zip zip, Zip::open(*file.bytes, allowance));
    if (zip.has("xl/workbook.xml")) {
        return fromXlsx(zip, file);
    }
    if (zip.has("xl/workbook.bin") || zip.has("content.xml") || zip.has("Index/Document.iwa")) {
        return fail(ErrorCode::Workbook);
    }
    Documents documents;
    const std::vector<std::string> names = zip.names();
    for (const std::string& name : names) {
        RD_TRY(auto bytes, zip.unpack(name));
        // UnionPay's zip has an empty file for each kind of row that the day lacks.
        if (bytes->size() > 0 || names.size() == 1) {
            RD_TRY(Documents inside, unpack({file.name + '/' + name, std::move(bytes)}, allowance, depth + 1));
            append(documents, std::move(inside));
        }
    }
    return documents;
}

Result<Documents> byMagic(const Document& file, Allowance& allowance, int depth) {
    constexpr std::size_t headBytes = 8192;
    constexpr int deepest = 3;
    RD_TRY(std::string head, firstBytes(*file.bytes, headBytes));
    if (head.starts_with("\xD0\xCF\x11\xE0")) {
        return fromXls(file);
    }
    const bool gzipped = head.starts_with("\x1F\x8B");
    if (!gzipped && !head.starts_with("PK\x03\x04") && !head.starts_with("PK\x05\x06")) {
        return fromText(file, std::move(head));
    }
    if (depth == deepest) {
        return fail(ErrorCode::ArchiveDamaged, {"it is packed too many times over"});
    }
    if (!gzipped) {
        return fromZip(file, allowance, depth);
    }
    RD_TRY(auto bytes, gunzip(*file.bytes, allowance));
    return unpack({file.name, std::move(bytes)}, allowance, depth + 1);
}

Result<Documents> unpack(const Document& file, Allowance& allowance, int depth) {
    Result<Documents> documents = byMagic(file, allowance, depth);
    if (!documents) {
        Error& error = documents.error();
        error.file = error.file.empty() ? file.name : error.file;
        return documents;
    }
    for (Document& document : *documents) {
        if (document.kind != Document::Kind::Text && !document.original) {
            document.original = file.bytes;
            document.name = documents->size() == 1 ? file.name : document.name;
        }
    }
    return documents;
}

} // namespace

Result<Documents> documentsIn(const Document& file) {
    Allowance allowance(file.bytes->size());
    return unpack(file, allowance, 0);
}

} // namespace recondesk::formats
