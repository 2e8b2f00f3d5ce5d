#include "matching/Trade.h"

#include <algorithm>
#include <set>
#include <utility>

namespace recondesk::matching {
namespace {

using Records = std::span<const Record*>;

/// Calls `visit` with each run of neighbours that have the same `key`.
template <typename Key, typename Visit>
void forEachRun(Records records, Key key, Visit visit) {
    for (auto begin = records.begin(); begin != records.end();) {
        const auto end =
            std::find_if(begin + 1, records.end(), [&](auto* other) { return key(*other) != key(**begin); });
        visit(Records(begin, end));
        begin = end;
    }
}

auto keyOf(const Record& record) {
    return std::tuple(std::string_view(record.tradeNo), std::string_view(record.refundNo),
                      record.kind == RowKind::Other);
}

auto identityOf(const Record& record) {
    return std::tie(record.source, record.time, record.amountMinor, record.direction, record.currency, record.serial);
}

auto exportOf(const Record& record) {
    return std::tie(record.origin.runDay, record.origin.runId, record.origin.file);
}

/// What is left to tell records apart, so that no choice depends on the order of rows.
auto contentOf(const Record& record) {
    return std::tie(record.state, record.status, record.feeMinor, record.kind, record.origin.text,
                    record.origin.offset);
}

/// A later day's export is the newer. Among one day's files, the one in which the trade has got further is.
bool isNewer(const Record& record, const Record& other) {
    return std::tuple_cat(std::tie(record.origin.runDay), contentOf(record)) >
           std::tuple_cat(std::tie(other.origin.runDay), contentOf(other));
}

void addCopy(Entry& entry, const Record* record) {
    entry.others.push_back(isNewer(*record, *entry.newest) ? std::exchange(entry.newest, record) : record);
}

/// Merges one export's repeats of a record into those that earlier exports had: like states first, then in order.
void mergeExport(Records repeats, std::vector<Entry>& entries, std::size_t first) {
    std::multimap<State, std::size_t> unpaired;
    for (std::size_t index = first; index < entries.size(); ++index) {
        unpaired.emplace(entries[index]->state, index);
    }
    std::vector<const Record*> changed;
    for (const Record* record : repeats) {
        if (const auto alike = unpaired.find(record->state); alike != unpaired.end()) {
            addCopy(entries[unpaired.extract(alike).mapped()], record);
        } else {
            changed.push_back(record);
        }
    }
    for (const Record* record : changed) {
        if (unpaired.empty()) {
            entries.push_back({.newest = record});
        } else {
            // What is refunded was paid before.
            const auto paid = record->state == State::Refunded ? unpaired.find(State::Paid) : unpaired.end();
            addCopy(entries[unpaired.extract(paid != unpaired.end() ? paid : unpaired.begin()).mapped()], record);
        }
    }
}

void addEntries(Records alike, std::vector<Entry>& entries) {
    const std::size_t first = entries.size();
    if (alike.size() == 1) {
        entries.push_back({.newest = alike.front()});
    } else {
        std::vector<Records> exports;
        forEachRun(alike, exportOf, [&](Records repeats) { exports.push_back(repeats); });
        // By day, and then by what they say, so that the order in which files are named changes nothing.
        std::ranges::sort(exports, [](Records left, Records right) {
            const auto stage = [](const Record* record) { return std::tie(record->origin.runDay, record->state); };
            return std::ranges::lexicographical_compare(left, right, {}, stage, stage);
        });
        for (const Records repeats : exports) {
            mergeExport(repeats, entries, first);
        }
    }
    for (Entry& entry : std::span(entries).subspan(first)) {
        entry.state = entry->state;
    }
}

/// A reversed payment is as if never paid. Other sources may show that as money out, or as a refunded payment.
void applyReversals(std::vector<Entry>& entries) {
    std::set<Money> amounts;
    for (const Entry& entry : entries) {
        if (entry->kind == RowKind::Reversal) {
            amounts.insert({entry->amountMinor, entry->currency});
        }
    }
    if (amounts.empty()) {
        return;
    }
    const auto close = [](Entry& entry) {
        entry.state = State::Closed;
        entry.reversed = true;
    };
    std::multimap<std::pair<Source, Money>, Entry*> payments;
    for (Entry& entry : entries) {
        if (entry.moved() && amounts.contains(entry->signedAmount())) {
            payments.emplace(std::pair(entry->source, entry->signedAmount()), &entry);
        }
    }
    for (Entry& entry : entries) {
        const auto payment = payments.find({entry->source, {-entry->signedMinor(), entry->currency}});
        if (entry.moved() && entry->direction == Direction::Out && payment != payments.end()) {
            close(*payments.extract(payment).mapped());
            close(entry);
        }
    }
    for (const auto& [amount, payment] : payments) {
        if (payment->state == State::Refunded) {
            close(*payment);
        }
    }
}

void chooseLeads(std::vector<Entry>& entries) {
    if (std::ranges::adjacent_find(entries, {}, [](const Entry& entry) { return entry->source; }) != entries.end()) {
        std::map<std::string_view, Sources> holders;
        for (const Entry& entry : entries) {
            holders[entry->serial].insert(entry->source);
        }
        for (Entry& entry : entries) {
            entry.serialShared = !entry->serial.empty() && holders.at(entry->serial) != Sources{entry->source};
        }
        const auto rank = [](const Entry& entry) {
            return std::tuple_cat(std::tuple(entry->source, !entry.moved(), !entry.serialShared),
                                  identityOf(*entry.newest), contentOf(*entry.newest));
        };
        std::ranges::sort(entries, {}, rank);
    }
    for (std::size_t index = 0; index < entries.size(); ++index) {
        entries[index].lead = index == 0 || entries[index]->source != entries[index - 1]->source;
    }
}

void addTrade(std::vector<Entry> entries, std::string unkeyed, std::vector<Trade>& trades) {
    applyReversals(entries);
    chooseLeads(entries);
    const Record& any = *entries.front().newest;
    trades.push_back({{any.tradeNo, any.refundNo, std::move(unkeyed)}, keyHash(any), std::move(entries)});
}

void addLoneTrades(Records alike, std::vector<Trade>& trades) {
    std::vector<Entry> entries;
    addEntries(alike, entries);
    std::ranges::stable_sort(entries, {}, [](const Entry& entry) { return !entry.moved(); });
    const Record& any = *alike.front();
    const std::string content = std::string(codeOf(any.source)) + ' ' + std::string(codeOf(any.kind)) + ' ' +
                                std::to_string(any.time) + ' ' + std::string(codeOf(any.direction)) + ' ' +
                                std::to_string(any.amountMinor) + ' ' + std::string(any.currency.code()) + ' ' +
                                any.serial + " #";
    for (std::size_t repeat = 0; repeat < entries.size(); ++repeat) {
        addTrade({std::move(entries[repeat])}, content + std::to_string(repeat + 1), trades);
    }
}

} // namespace

const Entry* Trade::lead(Source source) const {
    const auto found = std::ranges::lower_bound(entries, source, {}, [](const Entry& entry) { return entry->source; });
    return found != entries.end() && (*found)->source == source ? &*found : nullptr;
}

Day Trade::firstRunDay() const {
    Day first = entries.front()->origin.runDay;
    for (const Entry& entry : entries) {
        first = std::min(first, entry->origin.runDay);
        for (const Record* other : entry.others) {
            first = std::min(first, other->origin.runDay);
        }
    }
    return first;
}

std::vector<Evidence> Trade::evidence() const {
    constexpr std::size_t mostRows = 100;
    std::vector<Evidence> rows;
    for (const Source source : allSources) {
        const auto own =
            std::ranges::equal_range(entries, source, {}, [](const Entry& entry) { return entry->source; });
        for (const Entry& entry : std::span(own).first(std::min(mostRows, own.size()))) {
            rows.push_back(
                {*entry.newest, entry.lead ? RecordRole::Lead : RecordRole::Extra, std::ssize(own), entry.moved()});
            for (const Record* other : entry.others) {
                rows.push_back({*other, RecordRole::Repeat, std::ssize(own)});
            }
        }
    }
    return rows;
}

void Trade::restate(const Entry& earlier, Entry& later) {
    later.others.push_back(earlier.newest);
    later.others.insert(later.others.end(), earlier.others.begin(), earlier.others.end());
    entries.erase(entries.begin() + (&earlier - entries.data()));
    chooseLeads(entries);
}

std::vector<Trade> gatherTrades(std::vector<KeyedRecord> hashed) {
    std::ranges::sort(hashed, [](const auto& left, const auto& right) {
        const auto rest = [](const Record& each) {
            return std::tuple_cat(keyOf(each), identityOf(each), exportOf(each), contentOf(each));
        };
        return left.first != right.first ? left.first < right.first : rest(*left.second) < rest(*right.second);
    });
    std::vector<const Record*> sorted(hashed.size());
    std::ranges::transform(hashed, sorted.begin(), [](const auto& pair) { return pair.second; });

    std::vector<Trade> trades;
    forEachRun(sorted, keyOf, [&](Records sameKey) {
        if (sameKey.front()->tradeNo.empty() || sameKey.front()->kind == RowKind::Other) {
            forEachRun(sameKey, identityOf, [&](Records alike) { addLoneTrades(alike, trades); });
            return;
        }
        std::vector<Entry> entries;
        entries.reserve(sameKey.size());
        forEachRun(sameKey, identityOf, [&](Records alike) { addEntries(alike, entries); });
        addTrade(std::move(entries), {}, trades);
    });
    return trades;
}

} // namespace recondesk::matching
