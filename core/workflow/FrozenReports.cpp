#include "workflow/FrozenReports.h"

#include "domain/Vectors.h"
#include "store/Packing.h"
#include "store/SignOffs.h"
#include "workflow/KeptFiles.h"
#include "workflow/Reports.h"

namespace recondesk::store {

template <>
struct Fields<ReportCell> {
    static auto of(auto& cell) { return std::tie(cell.kind, cell.currency, cell.number, cell.text); }
};
template <>
struct Fields<ReportRow> {
    static auto of(auto& row) { return std::tie(row.cells, row.total, row.link.to, row.link.id); }
};
template <>
struct Fields<ReportColumn> {
    static auto of(auto& column) { return std::tie(column.code, column.kind); }
};
template <>
struct Fields<ReportTable> {
    static auto of(auto& table) {
        return std::tie(table.code, table.columns, table.feed, table.currency, table.note, table.rows);
    }
};
template <>
struct Fields<ReportFact> {
    static auto of(auto& fact) { return std::tie(fact.code, fact.value); }
};
template <>
struct Fields<Report> {
    static auto of(auto& report) { return std::tie(report.kind, report.facts, report.summaries, report.lists); }
};

} // namespace recondesk::store

namespace recondesk::workflow {
namespace {

/// By kind and feed, with 0 for all. Each is compressed alone, so reading one does not unpack the others.
using Frozen = std::map<ReportKind, std::map<std::int64_t, std::string>>;

} // namespace

std::string packReport(const Report& report) {
    return store::compress(store::packed(report));
}

Result<Report> unpackReport(std::string_view bytes) {
    RD_TRY(const std::string plain, store::decompress(bytes));
    auto report = store::unpacked<Report>(plain);
    return report ? Result<Report>(std::move(*report)) : fail(ErrorCode::StoredDataDamaged, {"a report"});
}

Result<store::PackedInput> freezeReports(const ReportBasis& basis, DayRange days) {
    std::vector<std::optional<std::int64_t>> scopes(1);
    append(scopes, eachOf(basis.settings.feeds, &Feed::id));
    Frozen frozen;
    for (const std::string_view code : Codes<ReportKind>::all) {
        const ReportKind kind = *fromCode<ReportKind>(code);
        for (const auto feedId : kind == ReportKind::SignOffs ? decltype(scopes)() : scopes) {
            RD_TRY(frozen[kind][feedId.value_or(0)], makeReport(basis, kind, {days, feedId}).transform(packReport));
        }
    }
    return packFile(store::packed(frozen));
}

Result<std::optional<Report>> frozenReport(const ReportBasis& basis, const SignOff& signOff, ReportKind kind,
                                           std::optional<std::int64_t> feedId) {
    // The audit row's hash is the one that the chain vouches for.
    RD_TRY(const std::string bytes, readKeptFile(basis.database, signOff.signing.after("sha256")));
    auto frozen = store::unpacked<Frozen>(bytes);
    if (!frozen) {
        return fail(ErrorCode::StoredDataDamaged, {signOff.sha256});
    }
    const std::string& packed = (*frozen)[kind][feedId.value_or(0)];
    if (packed.empty()) {
        return std::nullopt;
    }
    RD_TRY(Report report, unpackReport(packed));
    RD_TRY(const Calendar calendar, Calendar::inZone(report.fact("time_zone")->text));
    const auto addAct = [&](const std::string& prefix, const AuditRow& act) {
        report.facts.push_back({prefix + "_by", act.userName});
        report.facts.push_back({prefix + "_at", calendar.localText(act.time)});
        if (!act.why.empty()) {
            report.facts.push_back({prefix + "_note", act.why});
        }
    };
    // They are the signer and the time of signing.
    std::erase_if(report.facts, [](const ReportFact& fact) { return fact.code.starts_with("made_"); });
    report.facts.push_back({"standing", ReportCell::term(signOff.stands() ? "signed" : "reopened")});
    addAct("signed", signOff.signing);
    report.facts.push_back({"head", ReportCell::id(signOff.signing.hash)});
    if (signOff.reopening) {
        addAct("reopened", *signOff.reopening);
    }
    return report;
}

Result<> addSignOffs(const ReportBasis& basis, const ReportScope& scope, Report& report) {
    using enum ReportCell::Kind;
    // clang-format off
    ReportTable list{"sign_offs", {{"id", Count}, {"period"}, {"standing"}, {"signed_by"}, {"signed_at"},
                                   {"open_diffs", Count}, {"signed_note"}, {"reopened_by"}, {"reopened_at"},
                                   {"reopened_note"}, {"head"}}};
    // clang-format on
    RD_TRY(const auto all, store::signOffs(basis.database));
    for (const SignOff& each : all) {
        if (const AuditRow reopening = each.reopening.value_or(AuditRow()); scope.days.contains(each.days.to)) {
            list.add({each.id, ReportCell::id(periodText(each.days)),
                      ReportCell::term(each.stands() ? "signed" : "reopened"), each.signing.userName,
                      basis.time(each.signing.time), each.openDiffs, each.signing.why, reopening.userName,
                      basis.time(reopening.time), reopening.why, ReportCell::id(each.signing.hash)});
        }
    }
    report.lists.push_back(std::move(list));
    return {};
}

} // namespace recondesk::workflow
