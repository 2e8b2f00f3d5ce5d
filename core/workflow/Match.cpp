#include "workflow/Match.h"

#include "domain/Vectors.h"
#include "matching/Judge.h"
#include "matching/Prover.h"
#include "workflow/FileSet.h"

#include <ranges>

namespace recondesk::workflow {
namespace {

std::optional<Instant> endOfLastDay(const matching::RecordSet& records, const Calendar& calendar) {
    for (const Source source : {Source::Channel, Source::Ledger, Source::Upstream}) {
        if (const matching::Tally tally = records.tally(source); tally.rows > 0) {
            return calendar.startOf(calendar.dayOf(tally.latest) + 1);
        }
    }
    return std::nullopt;
}

} // namespace

Result<MatchOutcome> matchFiles(const MatchRequest& request, Progress& progress) {
    RD_TRY(const matching::Rules rules, rulesFor(request.settings));
    RD_TRY(const formats::ReadSettings settings, readSettingsFor(request.settings, request.profile));
    MatchOutcome outcome;
    if (!request.until.empty()) {
        const formats::TimeParser times(rules.calendar, [] { return formats::DateOrder::Unsettled; });
        RD_TRY(outcome.until, times.parse(request.until));
    }
    RD_TRY(FileSet files, FileSet::open(request.paths, settings));
    formats::ScanOptions options{.threads = request.threads};
    options.chunkBytes = request.chunkBytes != 0 ? request.chunkBytes : options.chunkBytes;
    RD_TRY(const matching::RecordSet records, files.scan(options, progress));
    for (const FileSet::File& file : files.files()) {
        if (file.summary.rows == 0) {
            outcome.emptyFiles.push_back(file.table->document().name);
        }
    }
    if (!outcome.until) {
        outcome.until = endOfLastDay(records, rules.calendar);
    }

    const bool threeWay = files.threeWay();
    RD_TRY(const auto joined,
           matching::join(records, rules, {.threeWay = threeWay, .threads = request.threads}, progress));
    RD_TRY(const auto setAside, files.fetch(joined.setAside, {}, FileSet::Lines::Skip, request.threads));
    const matching::Coverage coverage{.until = [&](Day) { return *outcome.until; },
                                      .threeWay = [&](const matching::Trade&) { return threeWay; }};
    matching::Prover prover({}, rules.calendar, joined);
    matching::PostedVouchers none;
    RD_TRY(auto judged, matching::judge(setAside, rules, coverage, none, request.threads, progress));
    for (auto& [trade, verdict] : judged) {
        RD_CHECK(prover.add(trade, verdict));
        append(outcome.diffs, std::move(verdict.diffs));
    }
    RD_TRY(outcome.proofs, prover.finish(records));
    outcome.counts = prover.counts();
    outcome.counts.raised = std::ssize(outcome.diffs);
    return outcome;
}

Result<ReadSummary> readRecords(const ReadRequest& request, const std::function<void(const Record&)>& take) {
    RD_TRY(formats::ReadSettings settings, readSettingsFor(request.settings, request.format));
    if (!request.format.empty()) {
        settings.formats = {{settings.formats.profiles.front()}, false};
    }
    RD_TRY(const auto opened, formats::openTables(request.paths, settings));
    const auto tables = opened | std::views::join | std::ranges::to<formats::Tables>();
    ReadSummary summary{.format = tables.front()->layout().profile->name};
    std::vector<std::vector<std::uint64_t>> offsets;
    Progress progress;
    for (const auto& table : tables) {
        const auto sink = [&found = offsets.emplace_back()](unsigned, std::span<const RecordView> batch) {
            std::ranges::transform(batch, std::back_inserter(found), &RecordView::offset);
        };
        RD_TRY(const auto scanned, table->scan(sink, {.ignoreTotals = request.ignoreTotals}, progress));
        summary.leftOut += scanned.leftOut;
        summary.totalsChecked = summary.totalsChecked && scanned.totalsChecked;
    }
    constexpr std::size_t slice = 4096;
    for (std::size_t index = 0; index < tables.size(); ++index) {
        formats::LineCounter lines = tables[index]->lineCounter();
        for (std::span rest(offsets[index]); !rest.empty(); rest = rest.subspan(std::min(slice, rest.size()))) {
            RD_TRY(auto records, tables[index]->fetch(rest.first(std::min(slice, rest.size())), defaultThreads()));
            RD_CHECK(lines.number(records));
            std::ranges::for_each(records, take);
        }
    }
    return summary;
}

} // namespace recondesk::workflow
