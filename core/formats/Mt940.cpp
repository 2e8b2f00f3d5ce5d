#include "domain/Calendar.h"
#include "formats/Amounts.h"
#include "formats/Encoding.h"
#include "formats/Grammars.h"
#include "formats/Limits.h"
#include "formats/Mt940Text.h"
#include "formats/TableWriter.h"
#include "formats/Times.h"

#include <map>

namespace recondesk::formats {
namespace {

/// Takes the parts of a field off its front.
class Front {
public:
    explicit Front(std::string_view text) : m_rest(text) {}
    std::string_view rest() const { return m_rest; }

    bool take(std::string_view text) { return m_rest.starts_with(text) && !next(text.size()).empty(); }
    std::string_view next(std::size_t length) {
        const std::string_view part = m_rest.substr(0, length);
        m_rest.remove_prefix(part.size());
        return part;
    }
    std::string_view whileAny(std::string_view bytes) { return next(m_rest.find_first_not_of(bytes)); }
    std::string_view letters(std::size_t most) {
        return next(std::min(most, m_rest.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ")));
    }
    /// -1 unless so many digits are next.
    int number(std::size_t digits) {
        const std::string_view part = m_rest.substr(0, digits);
        return part.size() == digits && std::ranges::all_of(part, isDigit) ? std::stoi(std::string(next(digits))) : -1;
    }
    /// In billionths. Some banks write a minus sign beside the mark.
    std::optional<WideSum> amount(bool out) {
        whileAny(" \n");
        out = take("-") || out;
        std::string text(whileAny("0123456789,."));
        std::ranges::replace(text, ',', '.');
        return parseBare(text).transform(
            [out](const Decimal& size) { return out ? -size.billionths() : size.billionths(); });
    }

private:
    std::string_view m_rest;
};

/// 30 February comes from counting interest, and is the month's last day.
std::optional<Day> dateOf(int yymmdd) {
    const int year = yymmdd / 10'000;
    const auto first = Day::fromDate(year + (year < 80 ? 2000 : 1900), yymmdd / 100 % 100, 1);
    const int day = yymmdd % 100;
    return first && day >= 1 && day <= 31 ? std::optional(std::min(*first + (day - 1), first->lastOfMonth()))
                                          : std::nullopt;
}

struct Entry {
    std::int64_t line = 0;
    WideSum amount = 0;
    Day valued;
    Day booked;
    std::string type;
    std::string ownerReference;
    std::string bankReference;
    std::string supplement;
    std::string narrative;
};

std::string given(std::string_view reference) {
    constexpr auto placeholders =
        std::to_array<std::string_view>({"NONREF", "NOREF", "NOTPROVIDED", "EREF", "KREF+", "PREF", "MARF"});
    // Some banks pad it, and go on with a name.
    reference = trimmed(reference).substr(0, trimmed(reference).find("  "));
    return std::string(reference.size() < 2 || std::ranges::contains(placeholders, reference) ? "" : reference);
}

std::optional<Entry> entryOf(std::string_view field) {
    Front front(trimmed(field));
    const auto valued = dateOf(front.number(6));
    const int entered = front.number(4);
    front.whileAny(" ");
    const bool reversal = front.take("R");
    const bool debit = front.take("D");
    if (!valued || (!debit && !front.take("C"))) {
        return std::nullopt;
    }
    front.letters(1); // The currency's third letter.
    const auto amount = front.amount(debit != reversal);
    const auto booked = entered <= 0 ? valued : nearestDate(entered / 100, entered % 100, *valued);
    if (!amount || !booked) {
        return std::nullopt;
    }
    front.whileAny(" ");
    Front references(front.next(front.rest().find('\n')));
    Entry entry{
        .amount = *amount, .valued = *valued, .booked = *booked, .supplement = std::string(trimmed(front.rest()))};
    if (!references.rest().starts_with("NONREF") && references.rest().find_first_of("NFS") == 0) {
        entry.type = references.next(4);
    }
    entry.ownerReference = given(references.next(references.rest().find("//")));
    entry.bankReference = references.take("//") ? given(references.rest()) : "";
    return entry;
}

class Statements {
public:
    explicit Statements(const Document& file) : m_name(file.name), m_allowance(file.bytes->size()) {}

    Result<> takeLine(std::string_view line, std::int64_t number) {
        if (const std::size_t text = line.find("{4:"); text != npos && !m_open) {
            line.remove_prefix(text + 3);
        }
        const std::string_view bare = trimmed(line.substr(line.starts_with("\uFEFF") ? 3 : 0));
        if (const std::string_view tag = tagOf(bare); !tag.empty()) {
            RD_CHECK(endField());
            m_tag = tag;
            m_line = number;
            m_field = line.substr(bare.data() - line.data() + tag.size() + 2);
            m_open = tag.starts_with("60") || (m_open && !tag.starts_with("62"));
        } else if (bare != "-" && !bare.starts_with("-}") && !bare.empty() && !m_tag.empty()) {
            m_field.append(1, '\n').append(line);
        }
        return m_field.size() < limits::rowBytes
                   ? Result<>()
                   : failAt(m_line, ErrorCode::RowTooLong, {std::to_string(limits::rowBytes >> 10)});
    }

    Result<Document> finish() {
        RD_CHECK(endField());
        RD_CHECK(endPage());
        if (!m_faults.empty()) {
            return failWithAll(std::move(m_faults), m_name);
        }
        const std::vector<std::string> columns{"reference",    "bank_reference", "amount",           "currency",
                                               "booked",       "value_date",     "transaction_type", "owner_reference",
                                               "counterparty", "remittance",     "supplement",       "account"};
        RD_TRY(Document document, m_table.finish(m_name, Document::Kind::Records, columns));
        document.totalsChecked = true;
        document.totalFaults = std::move(m_totalFaults);
        return document;
    }

private:
    std::string_view tagOf(std::string_view line) const {
        constexpr auto ofEntries = std::to_array<std::string_view>(
            {"60F", "60M", "60", "61", "86", "NS", "62F", "62M", "62", "64", "65", "34F", "13D", "90D", "90C"});
        constexpr auto ofHeadings = std::to_array<std::string_view>({"20", "21", "25", "25P", "28", "28C", "28D"});
        const std::size_t end = line.starts_with(':') ? line.substr(0, 5).find(':', 1) : npos;
        const std::string_view tag = end == npos ? "" : line.substr(1, end - 1);
        // Among the entries, ":20:" is the rest of a time that was wrapped.
        return std::ranges::contains(ofEntries, tag) || (!m_open && std::ranges::contains(ofHeadings, tag)) ? tag : "";
    }

    Result<> refuse(const std::string& tag, std::string_view text) {
        m_faults.push_back(failAt(m_line, ErrorCode::BadField, {':' + tag + ':', std::string(text)}).error());
        return m_faults.size() < limits::reportedFaults ? Result<>() : failWithAll(m_faults, m_name);
    }

    void noteMismatch(WideSum stated, WideSum actual) {
        if (stated != actual && m_totalFaults.size() < limits::reportedFaults) {
            m_totalFaults.push_back(totalMismatch(':' + m_tag + ':', stated, actual, 2));
            m_totalFaults.back().line = m_line;
        }
    }

    Result<> endField() {
        if (m_tag == "86" || m_tag == "NS") {
            if (m_entry && m_entry->narrative.size() < limits::rowBytes) {
                m_entry->narrative.append(m_entry->narrative.empty() ? "" : " ").append(m_field);
            }
            return {};
        }
        RD_CHECK(writeEntry());
        if (m_tag == "61") {
            m_entry = entryOf(m_field);
            if (!m_entry || !m_balance) {
                m_entry.reset();
                return m_balance ? refuse(m_tag, m_field) : refuse("60F", "");
            }
            m_entry->line = m_line;
            *m_balance += m_entry->amount;
        } else if (m_tag.starts_with("25")) {
            m_account = trimmed(m_field.substr(0, m_field.find('\n')));
        } else if (m_tag == "34F" && !m_balance) {
            return failAt(m_line, ErrorCode::OtherReport, {"MT942", "MT940"});
        }
        return m_tag.starts_with("60") || m_tag.starts_with("62") ? takeBalance() : Result<>();
    }

    Result<> takeBalance() {
        Front front(trimmed(m_field));
        const bool debit = front.take("D");
        const bool dated = (debit || front.take("C")) && front.number(6) >= 0;
        const std::string_view currency = front.letters(3);
        const auto amount = front.amount(debit);
        const bool opening = m_tag.starts_with("60");
        if (opening) {
            RD_CHECK(endPage());
            m_balance = amount.value_or(0);
            m_currency = currency.empty() ? m_currency : currency;
        }
        if (!dated || !amount || m_currency.empty() || (!opening && !currency.empty() && currency != m_currency)) {
            return refuse(m_tag, m_field);
        }
        const auto carried = m_carried.extract(m_account + m_currency);
        if (opening) {
            noteMismatch(*amount, carried && m_tag == "60M" ? carried.mapped() : *amount);
            return {};
        }
        noteMismatch(*amount, std::exchange(m_balance, std::nullopt).value_or(*amount));
        if (m_tag == "62M") {
            m_carried[m_account + m_currency] = *amount;
        }
        return {};
    }

    Result<> endPage() {
        if (m_balance && m_totalFaults.size() < limits::reportedFaults) {
            m_totalFaults.push_back(failAt(m_line, ErrorCode::TrailerMissing).error());
        }
        return writeEntry();
    }

    Result<> writeEntry() {
        if (!m_entry) {
            return {};
        }
        const Entry entry = *std::exchange(m_entry, std::nullopt);
        const Narrative narrative = narrativeOf(entry.narrative);
        const std::string endToEndId = given(narrative.endToEndId);
        const std::array cells{endToEndId.empty() ? entry.ownerReference : endToEndId,
                               entry.bankReference,
                               figureText(entry.amount, 2),
                               m_currency,
                               entry.booked.text(),
                               entry.valued.text(),
                               entry.type,
                               entry.ownerReference,
                               narrative.counterparty,
                               narrative.remittance,
                               entry.supplement,
                               m_account};
        return m_table.row(entry.line, cells);
    }

    std::string m_name;
    Allowance m_allowance;
    TableWriter m_table{m_allowance};
    std::string m_tag;
    std::string m_field;
    std::int64_t m_line = 0;
    bool m_open = false; ///< Between an opening balance's tag and the closing one's.
    std::string m_account;
    std::string m_currency;
    std::optional<WideSum> m_balance; ///< Of the page that is open.
    std::map<std::string, WideSum> m_carried;
    std::optional<Entry> m_entry;
    std::vector<Error> m_faults;
    std::vector<Error> m_totalFaults;
};

} // namespace

Result<Document> fromMt940(const Document& file) {
    Statements statements(file);
    std::string encoding;
    RD_CHECK(forEachLine(*file.bytes, [&](std::string_view line, std::int64_t number) -> Result<> {
        if (isAscii(line)) {
            return statements.takeLine(line, number);
        }
        if (encoding.empty()) {
            RD_TRY(encoding, detectEncoding(*file.bytes));
        }
        // Nothing declares the code page, and a few names cannot prove it. They hold no money.
        return statements.takeLine(decodeLoosely(line, encoding), number);
    }));
    return statements.finish();
}

} // namespace recondesk::formats
