#include "workflow/TrailState.h"

#include "domain/Vectors.h"
#include "store/ArchiveFile.h"
#include "store/Directory.h"
#include "store/Inputs.h"
#include "store/Journal.h"
#include "store/Proposals.h"

#include <utility>

namespace recondesk::workflow {
namespace {

using enum Break::Kind;

constexpr std::int64_t page = 5000;
const FieldValues newTicket = ticketValues({});

std::size_t hashOf(const std::string& field, const std::string& value) {
    return std::hash<std::string>()(field + '=' + value);
}

std::optional<Break> checkVoucher(const Proposal& voucher, const AuditRow& posting) {
    const auto valuesOf = [](const FieldChanges& changes) {
        FieldValues values;
        for (const FieldChange& change : changes) {
            values[change.field] = change.after;
        }
        return values;
    };
    const FieldChanges edits = changesBetween(valuesOf(posting.changes), valuesOf(postingChanges(voucher)));
    if (!edits.empty()) {
        return Break{VoucherEdited, posting.after("number"), edits.front().field};
    }
    return checkBalanced(voucher.draft.entries) ? std::nullopt
                                                : std::optional(Break{VoucherUnbalanced, voucher.number});
}

} // namespace

void TrailState::takeOfDiff(const AuditRow& row) {
    if (row.action == AuditAction::DiffsRaised) {
        m_raisings.push_back(
            {row.objectId, std::strtoll(row.after("count").c_str(), nullptr, 10), row.after("digest")});
        return;
    }
    for (const FieldChange& change : row.changes) {
        if (newTicket.contains(change.field)) {
            m_ticketDrift[row.objectId] += hashOf(change.field, change.after) - hashOf(change.field, change.before);
        } else if (row.action == AuditAction::EvidenceChanged) {
            m_evidence[row.objectId].try_emplace(change.field, change).first->second.after = change.after;
        }
    }
}

void TrailState::take(const AuditRow& row) {
    constexpr std::size_t hashDigits = 64;
    if (row.object == AuditObject::Diff) {
        takeOfDiff(row);
    } else if (row.action == AuditAction::Posted) {
        m_postingRows[row.objectId] = row.id;
    } else if (row.action == AuditAction::Restored) {
        m_archives.erase(row.label);
    }
    for (const auto& [field, before, after] : row.changes) {
        if (row.object == AuditObject::User) {
            m_users[row.label][field] = after;
        } else if ((row.object == AuditObject::Settings || row.object == AuditObject::Workspace) &&
                   field != "version") {
            m_settings[field] = after;
        } else if (row.action == AuditAction::Archived || row.action == AuditAction::ArchiveLocated) {
            m_archives[row.label][field] = after;
        } else if (field == "sha256" ||
                   (row.object == AuditObject::Run && fromCode<Source>(field.substr(0, field.find(' '))))) {
            m_inputs.insert(after.substr(after.size() - std::min(hashDigits, after.size())));
        }
    }
}

Finding TrailState::checkJournal(Verification& counts) const {
    RD_TRY(const auto places, store::journalPlaces(m_database));
    std::map<std::int64_t, std::int64_t> unseen = m_postingRows;
    for (const store::JournalPlace& place : places) {
        if (unseen.erase(place.voucherId) == 0) {
            return Break{VoucherInserted, place.number};
        }
    }
    if (!unseen.empty()) {
        RD_TRY(const auto rows, store::auditRows(m_database, {&unseen.begin()->second, 1}));
        return Break{VoucherRemoved, rows.front().after("number")};
    }
    std::map<std::string, std::int64_t> lastSequences;
    for (std::span rest(places); !rest.empty();) {
        const auto slice = rest.first(std::min<std::size_t>(page, rest.size()));
        rest = rest.subspan(slice.size());
        const auto ids = eachOf(slice, &store::JournalPlace::voucherId);
        RD_TRY(const auto vouchers, store::proposalsById(m_database, ids));
        RD_TRY(const auto rows,
               store::auditRows(m_database, eachOf(ids, [&](auto id) { return m_postingRows.at(id); })));
        for (std::size_t index = 0; index < slice.size(); ++index) {
            const Proposal& voucher = vouchers[index];
            if (auto broken = checkVoucher(voucher, rows[index])) {
                return broken;
            }
            const std::int64_t sequence = ++lastSequences[periodOf(voucher.date)];
            if (const std::string due = voucherNumber(voucher.date, sequence);
                voucher.number != due || slice[index].sequence != sequence) {
                return Break{NumberGap, due};
            }
        }
        RD_CHECK(m_progress.stopIfCancelled());
    }
    counts.vouchers = std::ssize(places);
    return std::nullopt;
}

std::optional<Break> TrailState::checkDiff(const StoredDiff& diff, store::RaisedDigest& digest) const {
    const auto found = m_ticketDrift.find(diff.id);
    std::size_t drift = found != m_ticketDrift.end() ? found->second : 0;
    for (const auto& [field, value] : ticketValues(diff)) {
        if (const std::string& first = newTicket.at(field); value != first) {
            drift -= hashOf(field, value) - hashOf(field, first);
        }
    }
    std::string stake = stakeText(diff);
    std::string fingerprint = diff.fingerprint;
    bool sound = drift == 0;
    if (const auto changed = m_evidence.find(diff.id); changed != m_evidence.end()) {
        for (const auto& [field, change] : changed->second) {
            sound = std::exchange(field == "stake" ? stake : fingerprint, change.before) == change.after && sound;
        }
    }
    digest.add(diff, stake, fingerprint);
    return sound ? std::nullopt : std::optional(Break{DiffEdited, std::to_string(diff.id)});
}

Finding TrailState::checkDiffs(Verification& counts) const {
    std::int64_t lastId = 0;
    for (const auto& [firstId, count, stored] : m_raisings) {
        store::RaisedDigest digest;
        for (const std::int64_t end = firstId + count - 1; lastId < end;) {
            RD_TRY(const auto diffs, store::diffsAfter(m_database, lastId, std::min(page, end - lastId)));
            for (const StoredDiff& diff : diffs) {
                if (diff.id != ++lastId) {
                    return Break{DiffRemoved, std::to_string(lastId)};
                }
                if (auto broken = checkDiff(diff, digest)) {
                    return broken;
                }
            }
            if (diffs.empty()) {
                return Break{DiffRemoved, std::to_string(lastId + 1)};
            }
            m_progress.advance(diffs.size());
            RD_CHECK(m_progress.stopIfCancelled());
        }
        if (digest.finish() != stored) {
            return Break{DiffEdited, std::to_string(firstId) + (count == 1 ? "" : "–" + std::to_string(lastId))};
        }
    }
    RD_TRY(const auto strays, store::diffsOutside(m_database, lastId));
    if (!strays.empty()) {
        return Break{DiffInserted, std::to_string(strays.front())};
    }
    RD_TRY(const auto misfiled, store::misfiledDiffs(m_database));
    counts.diffs = lastId;
    return misfiled.empty() ? std::nullopt : std::optional(Break{DiffEdited, std::to_string(misfiled.front())});
}

Finding TrailState::checkUsersAndSettings(Verification& /*counts*/) const {
    RD_TRY(const auto logins, store::logins(m_database));
    auto unseen = m_users;
    for (const store::Login& login : logins) {
        const auto audited = unseen.extract(login.user.name);
        if (!audited || !changesBetween(audited.mapped(), accessValues(login.user)).empty()) {
            return Break{UserEdited, login.user.name};
        }
    }
    if (!unseen.empty()) {
        return Break{UserEdited, unseen.begin()->first};
    }
    RD_TRY(const SettingValues values, store::settingValues(m_database));
    const FieldChanges edits = changesBetween(m_settings, values);
    return edits.empty() ? std::nullopt : std::optional(Break{SettingEdited, edits.front().field});
}

Finding TrailState::checkArchives() const {
    RD_TRY(const auto listed, store::archives(m_database));
    std::optional<Break> missing;
    for (auto [month, audited] : m_archives) {
        const auto archive =
            std::ranges::find(listed, month, [](const Archive& each) { return monthText(each.firstDay); });
        RD_TRY(const auto path, archive != listed.end() ? store::likeliestPath(m_database, *archive) : std::nullopt);
        if (!path) {
            missing = missing.value_or(Break{ArchiveMissing, audited["file"]});
        } else if (!store::checkArchive(*path, audited["archive"], m_progress)) {
            RD_CHECK(m_progress.stopIfCancelled());
            return Break{InputDamaged, audited["archive"], *path};
        }
    }
    return missing;
}

Finding TrailState::checkInputs(Verification& counts) const {
    RD_TRY(auto ofArchives, checkArchives());
    if (ofArchives && ofArchives->kind != ArchiveMissing) {
        return ofArchives;
    }
    for (const std::string& sha256 : m_inputs) {
        Progress unwatched;
        const auto found = store::openInput(m_database, sha256).and_then([&](const auto& bytes) {
            return store::sha256Of(*bytes, unwatched);
        });
        if (!found && found.error().code == ErrorCode::Database) {
            return Failure(found.error());
        }
        // A missing archive must not hide damage to what is here.
        if (!found && found.error().code == ErrorCode::ArchiveMissing && ofArchives) {
            continue;
        }
        if (found.value_or("") != sha256) {
            return Break{InputDamaged, sha256};
        }
        ++counts.inputs;
        RD_CHECK(m_progress.stopIfCancelled());
    }
    return ofArchives;
}

Finding TrailState::check(Verification& counts) const {
    for (const auto part : {&TrailState::checkJournal, &TrailState::checkUsersAndSettings, &TrailState::checkDiffs,
                            &TrailState::checkInputs}) {
        if (Finding finding = (this->*part)(counts); !finding || *finding) {
            return finding;
        }
    }
    return std::nullopt;
}

} // namespace recondesk::workflow
