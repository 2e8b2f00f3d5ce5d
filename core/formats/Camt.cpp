#include "formats/Amounts.h"
#include "formats/Grammars.h"
#include "formats/Limits.h"
#include "formats/TableWriter.h"
#include "formats/XmlReader.h"

namespace recondesk::formats {
namespace {

using Paths = std::initializer_list<std::string_view>;

/// The values under one element, by their paths from it.
class Scope {
public:
    struct Value {
        std::string path;
        std::string text;
        std::string currency;
    };

    void begin(std::size_t pathLength, std::int64_t line) { *this = Scope(pathLength, line); }
    Scope() = default;

    bool isOpen() const { return m_pathLength != 0; }
    bool endsAt(const std::string& path) const { return path.size() == m_pathLength; }
    void end() { m_pathLength = 0; }
    std::int64_t line() const { return m_line; }
    const std::vector<Value>& values() const { return m_values; }

    Result<> add(const std::string& path, std::string_view text, std::string currency) {
        m_values.push_back({path.substr(m_pathLength + 1), std::string(text), std::move(currency)});
        m_bytes += path.size() + text.size();
        return m_bytes < limits::rowBytes ? Result<>()
                                          : fail(ErrorCode::RowTooLong, {std::to_string(limits::rowBytes >> 10)});
    }

    /// The first of these that is given.
    const Value& first(Paths paths) const {
        static const Value none;
        for (const std::string_view path : paths) {
            for (const Value& value : m_values) {
                if (value.path == path && value.text != "NOTPROVIDED") {
                    return value;
                }
            }
        }
        return none;
    }
    const std::string& text(Paths paths) const { return first(paths).text; }

    std::string joined(Paths paths) const {
        std::string all;
        for (const Value& value : m_values) {
            if (std::ranges::contains(paths, value.path)) {
                all.append(all.empty() ? "" : " ").append(value.text);
            }
        }
        return all;
    }

    /// In billionths, as written.
    Result<WideSum> number(const Value& value, std::string_view field) const {
        const auto parsed = parseBare(value.text);
        return parsed ? Result<WideSum>(parsed->billionths())
                      : failAt(m_line, ErrorCode::BadField, {std::string(field), value.text});
    }

    /// With the sign of its CdtDbtInd, which a reversal has turned already.
    Result<WideSum> signedAmount() const {
        const std::string& side = text({"CdtDbtInd"});
        if (side != "CRDT" && side != "DBIT") {
            return failAt(m_line, ErrorCode::BadField, {"CdtDbtInd", side});
        }
        RD_TRY(const WideSum amount, number(first({"Amt"}), "Amt"));
        return side == "CRDT" ? amount : -magnitude(amount);
    }

private:
    Scope(std::size_t pathLength, std::int64_t line) : m_pathLength(pathLength), m_line(line) {}

    std::size_t m_pathLength = 0;
    std::int64_t m_line = 0;
    std::size_t m_bytes = 0;
    std::vector<Value> m_values;
};

/// One payment of an entry.
struct Transaction {
    std::int64_t line = 0;
    std::string reference;
    std::string bankReference;
    std::string counterparty;
    std::string remittance;
    std::vector<WideSum> amounts; ///< Signed, in the entry's currency; the best first.
    WideSum charges = 0;
};

/// Those in this currency that came out of the booked amount.
WideSum chargesIn(const Scope& scope, const std::string& currency) {
    WideSum sum = 0;
    WideSum last = 0;
    for (const auto& [path, text, itsCurrency] : scope.values()) {
        if (path == "Chrgs/Amt" || path == "Chrgs/Rcrd/Amt") {
            last = itsCurrency == currency ? parseBare(text).value_or(Decimal()).billionths() : 0;
            sum += last;
        } else if (path == "Chrgs/Rcrd/ChrgInclInd" && text == "false") {
            sum -= std::exchange(last, 0);
        }
    }
    return sum;
}

Transaction transactionOf(const Scope& details, const Scope& entry) {
    const std::string& currency = entry.first({"Amt"}).currency;
    const bool out = (details.text({"CdtDbtInd"}).empty() ? entry : details).text({"CdtDbtInd"}) == "DBIT";
    Transaction made{
        .line = details.line(),
        .reference = details.text({"RmtInf/Strd/CdtrRefInf/Ref", "Refs/EndToEndId"}),
        .bankReference = details.text({"Refs/AcctSvcrRef"}),
        .counterparty = out ? details.text({"RltdPties/Cdtr/Nm", "RltdPties/Cdtr/Pty/Nm"})
                            : details.text({"RltdPties/Dbtr/Nm", "RltdPties/Dbtr/Pty/Nm"}),
        .remittance = details.joined({"RmtInf/Ustrd", "RmtInf/Strd/AddtlRmtInf", "AddtlTxInf"}),
        .charges = chargesIn(details, currency),
    };
    for (const std::string_view path : {"Amt", "AmtDtls/TxAmt/Amt", "AmtDtls/CntrValAmt/Amt", "AmtDtls/InstdAmt/Amt"}) {
        const Scope::Value& value = details.first({path});
        if (const auto amount = parseBare(value.text); amount && value.currency == currency) {
            made.amounts.push_back(out ? -amount->billionths() : amount->billionths());
        }
    }
    return made;
}

struct Tally {
    WideSum count = 0; ///< In billionths, like the sum.
    WideSum sum = 0;

    void add(WideSum amount) {
        count += Decimal::powersOfTen.back();
        sum += magnitude(amount);
    }
};

class Statements : public XmlHandler {
public:
    explicit Statements(const Document& text) : m_name(text.name), m_allowance(text.bytes->size()) {}

    Result<> open(const XmlElement& element) override {
        const std::string_view name = element.name();
        m_path.append(1, '/').append(name);
        m_currency = element.attribute("Ccy");
        if (m_path.ends_with("/BkToCstmrStmt/Stmt") && !m_statement.isOpen()) {
            m_statement.begin(m_path.size(), element.line());
            m_sums = {};
            m_sawStatement = true;
        } else if (m_statement.isOpen() && !m_part.isOpen() && (name == "Ntry" || name == "Bal")) {
            m_part.begin(m_path.size(), element.line());
            m_transactions.clear();
        } else if (m_part.isOpen() && !m_details.isOpen() && name == "TxDtls") {
            m_details.begin(m_path.size(), element.line());
        }
        return {};
    }

    Result<> close(std::string_view name, std::string_view text) override {
        Scope& scope = m_details.isOpen() ? m_details : m_part.isOpen() ? m_part : m_statement;
        if (scope.endsAt(m_path)) {
            scope.end();
            if (&scope == &m_details) {
                m_transactions.push_back(transactionOf(m_details, m_part));
            } else {
                RD_CHECK(&scope == &m_statement ? checkStatement() : name == "Bal" ? takeBalance() : takeEntry());
            }
        } else if (!scope.isOpen()) {
            m_lastDate = name == "CreDtTm" ? trimmed(text) : m_lastDate;
        } else if (!trimmed(text).empty()) {
            RD_CHECK(scope.add(m_path, trimmed(text), std::move(m_currency)));
        }
        m_currency.clear();
        m_path.resize(m_path.size() - name.size() - 1);
        return {};
    }

    Result<Document> finish() {
        if (!m_sawStatement) {
            return fail(ErrorCode::BadField, {"Stmt", ""});
        }
        const std::vector<std::string> columns{"reference",    "bank_reference", "amount",     "currency",
                                               "charges",      "entry_status",   "booked",     "value_date",
                                               "counterparty", "remittance",     "entry_text", "account"};
        RD_TRY(Document document, m_table.finish(m_name, Document::Kind::Records, columns));
        document.totalsChecked = m_allChecked;
        document.totalFaults = std::move(m_faults);
        return document;
    }

private:
    struct Balance {
        WideSum amount = 0;
        std::int64_t line = 0;
    };
    struct Sums {
        std::optional<Balance> opening;
        std::optional<Balance> previousClosing;
        std::optional<Balance> closing;
        WideSum booked = 0;
        std::array<Tally, 2> bookedBySide;
        std::array<Tally, 2> allBySide;
    };

    Result<> takeBalance() {
        // North American banks keep BAI's codes.
        const std::string& code = m_part.text({"Tp/CdOrPrtry/Cd", "Tp/CdOrPrtry/Prtry"});
        const std::string type = code == "010" ? "OPBD" : code == "015" ? "CLBD" : code;
        if (const std::string& date = m_part.text({"Dt/Dt", "Dt/DtTm"}); type == "CLBD" && !date.empty()) {
            m_lastDate = date;
        }
        std::optional<Balance>* slot = type == "OPBD"   ? &m_sums.opening
                                       : type == "PRCD" ? &m_sums.previousClosing
                                       : type == "CLBD" ? &m_sums.closing
                                                        : nullptr;
        if (slot != nullptr && (type == "CLBD" || !*slot)) {
            RD_TRY(const WideSum amount, m_part.signedAmount());
            *slot = {amount, m_part.line()};
        }
        return {};
    }

    std::string status() const {
        const std::string& word = m_part.text({"Sts", "Sts/Cd", "Sts/Prtry"});
        return word.empty() ? "BOOK" : word;
    }

    Result<> takeEntry() {
        RD_TRY(const WideSum booked, m_part.signedAmount());
        const std::size_t side = m_part.text({"CdtDbtInd"}) == "DBIT" ? 1 : 0;
        m_sums.allBySide.at(side).add(booked);
        if (status() != "PDNG" && status() != "INFO" && status() != "FUTR") {
            m_sums.booked += booked;
            m_sums.bookedBySide.at(side).add(booked);
        }
        const Transaction whole{.line = m_part.line(), .reference = m_part.text({"NtryDtls/Btch/PmtInfId"})};
        if (m_transactions.size() == 1) {
            Transaction& only = m_transactions.front();
            only.line = whole.line;
            only.reference = only.reference.empty() ? whole.reference : only.reference;
            const WideSum charges =
                only.charges != 0 ? only.charges : chargesIn(m_part, m_part.first({"Amt"}).currency);
            const WideSum fee = std::ranges::contains(only.amounts, booked + charges) ? charges : 0;
            return write(only, booked + fee, fee);
        }
        if (m_transactions.empty() ||
            std::ranges::any_of(m_transactions, &std::vector<WideSum>::empty, &Transaction::amounts)) {
            return write(whole, booked, 0);
        }
        WideSum rest = booked;
        for (const Transaction& transaction : m_transactions) {
            RD_CHECK(write(transaction, transaction.amounts.front(), 0));
            rest -= transaction.amounts.front();
        }
        return rest == 0 ? Result<>() : write(whole, rest, 0);
    }

    Result<> write(const Transaction& transaction, WideSum amount, WideSum fee) {
        const std::string& valued = m_part.text({"ValDt/Dt", "ValDt/DtTm"});
        const std::string& booked = m_part.text({"BookgDt/Dt", "BookgDt/DtTm", "ValDt/Dt", "ValDt/DtTm"});
        const std::string& currency = m_part.first({"Amt"}).currency;
        const std::array cells{transaction.reference,
                               transaction.bankReference.empty() ? m_part.text({"AcctSvcrRef", "NtryRef"})
                                                                 : transaction.bankReference,
                               figureText(amount, 2),
                               currency.empty() ? m_statement.text({"Acct/Ccy"}) : currency,
                               fee == 0 ? "" : figureText(fee, 2),
                               status(),
                               booked.empty() ? m_lastDate : booked,
                               valued,
                               transaction.counterparty,
                               transaction.remittance,
                               m_part.text({"AddtlNtryInf"}),
                               m_statement.text({"Acct/Id/IBAN", "Acct/Id/Othr/Id"})};
        return m_table.row(transaction.line, cells);
    }

    /// Banks differ on whether the summary has pending entries, and on its sums' signs, so any reading will do.
    Result<> checkSummary(const std::string& path, std::initializer_list<WideSum> readings) {
        if (const Scope::Value& value = m_statement.first({"TxsSummry/" + path}); !value.text.empty()) {
            RD_TRY(const WideSum stated, m_statement.number(value, path));
            if (!std::ranges::contains(readings, magnitude(stated), magnitude)) {
                m_faults.push_back(totalMismatch(path, magnitude(stated), magnitude(*readings.begin()),
                                                 path.ends_with("Ntries") ? 0 : 2));
                m_faults.back().line = m_statement.line();
            }
        }
        return {};
    }

    Result<> checkStatement() {
        const auto opening = m_sums.opening ? m_sums.opening : m_sums.previousClosing;
        if (opening && m_sums.closing && m_sums.closing->amount != opening->amount + m_sums.booked) {
            m_faults.push_back(totalMismatch("CLBD", m_sums.closing->amount, opening->amount + m_sums.booked, 2));
            m_faults.back().line = m_sums.closing->line;
        }
        m_allChecked =
            m_allChecked && ((opening && m_sums.closing) || !m_statement.text({"TxsSummry/TtlNtries/Sum"}).empty());
        const auto& [credits, debits] = m_sums.bookedBySide;
        const auto& [allCredits, allDebits] = m_sums.allBySide;
        const WideSum allNet = allCredits.sum - allDebits.sum;
        RD_CHECK(
            checkSummary("TtlNtries/NbOfNtries", {credits.count + debits.count, allCredits.count + allDebits.count}));
        RD_CHECK(
            checkSummary("TtlNtries/Sum", {credits.sum + debits.sum, allCredits.sum + allDebits.sum, m_sums.booked}));
        RD_CHECK(checkSummary("TtlNtries/TtlNetNtryAmt", {m_sums.booked, allNet}));
        RD_CHECK(checkSummary("TtlNtries/TtlNetNtry/Amt", {m_sums.booked, allNet}));
        RD_CHECK(checkSummary("TtlCdtNtries/NbOfNtries", {credits.count, allCredits.count}));
        RD_CHECK(checkSummary("TtlCdtNtries/Sum", {credits.sum, allCredits.sum}));
        RD_CHECK(checkSummary("TtlDbtNtries/NbOfNtries", {debits.count, allDebits.count}));
        RD_CHECK(checkSummary("TtlDbtNtries/Sum", {debits.sum, allDebits.sum}));
        m_faults.resize(std::min(m_faults.size(), limits::reportedFaults));
        return {};
    }

    std::string m_name;
    Allowance m_allowance;
    TableWriter m_table{m_allowance};
    std::string m_path;
    std::string m_currency;
    std::string m_lastDate; ///< Of the closing balance or the message, for a pending entry that has none.
    Scope m_statement;
    Scope m_part; ///< A balance or an entry.
    Scope m_details;
    std::vector<Transaction> m_transactions;
    Sums m_sums;
    std::vector<Error> m_faults;
    bool m_sawStatement = false;
    bool m_allChecked = true;
};

} // namespace

Result<Document> fromCamt(const Document& text) {
    Statements statements(text);
    RD_CHECK(readXml(pullFrom(*text.bytes), statements));
    return statements.finish();
}

} // namespace recondesk::formats
