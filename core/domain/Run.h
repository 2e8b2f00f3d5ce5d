#pragma once

#include "domain/Hold.h"
#include "domain/Proof.h"

namespace recondesk {

struct RunCounts {
    std::int64_t trades = 0;
    std::int64_t matched = 0; ///< Trades with no diff that are not in transit.
    std::int64_t inTransit = 0;
    std::int64_t raised = 0; ///< Diffs.
    std::int64_t falseAlarms = 0;
    std::int64_t superseded = 0;
};

enum class RunKind : std::uint8_t {
    Reconciled,
    Held,     ///< Its files are kept, but it has no proof, and has raised and closed nothing.
    Accepted, ///< A supervisor let a held run through.
    NoTrade,  ///< Declared by a supervisor, or empty in every source inside a range.
    Opening,  ///< Of the items that were open at go-live. It is no business day.
};

/// One reconciliation of one feed's day.
struct Run {
    std::int64_t id = 0;
    std::int64_t feedId = 0;
    Day day;
    bool current = true; ///< False once the day has been run again with other input, and for a held run.
    std::string userName;
    Instant time = 0;
    RunCounts counts;
    std::int64_t openDiffs = 0; ///< Of this feed and day, now.
    std::int64_t settingsVersion = 0;
    RunKind kind = RunKind::Reconciled;
    bool holding = false; ///< It is held, and nothing has lifted that. An earlier run of its day may still be current.
    Holds holds;          ///< Of a held run, and of the accepted one that follows it.
    std::string note;     ///< The supervisor's reason.
    bool waiting = false; ///< Its ledger has rows that no feed has answered for, as one that shares it has yet to run.
};

/// A file as one run took it.
struct RunFile {
    Source source = Source::Ledger;
    std::string name;
    std::string format; ///< The profile's name.
    std::string sha256; ///< Of its unpacked text, in hexadecimal.
    std::uint64_t size = 0;
    std::int64_t rows = 0;      ///< In the whole file, which may span more days than the run's.
    bool totalsChecked = false; ///< It states totals of its own, and they agree.
};

template <>
struct Codes<RunKind> {
    static constexpr auto all =
        std::to_array<std::string_view>({"reconciled", "held", "accepted", "no_trade", "opening"});
};

} // namespace recondesk
