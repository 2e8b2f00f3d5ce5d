#include "workflow/ChainCheck.h"

#include <utility>

namespace recondesk::workflow {
namespace {

using enum Break::Kind;

Break at(Break::Kind kind, std::int64_t id) {
    return {kind, std::to_string(id)};
}

/// Tells what was done from how a faulty row's neighbours link, whether or not later rows were renumbered.
Finding diagnose(store::Database& database, store::ChainLink link, const std::string& previous,
                 const std::string& beforePrevious) {
    const std::int64_t id = link.id;
    RD_TRY(const auto next, store::linksAfter(database, id, 1));
    if (!next.empty() && next.front().previousHash == previous) {
        return at(AuditInserted, id);
    }
    if (link.previousHash == previous || id == 1) {
        return at(AuditEdited, id);
    }
    if (link.previousHash == beforePrevious) {
        return at(AuditInserted, id - 1);
    }
    if (link.computeHash() == link.hash) {
        return at(AuditEdited, id - 1);
    }
    ++link.id;
    return at(link.computeHash() == link.hash ? AuditRemoved : AuditEdited, id);
}

} // namespace

Finding checkChain(store::Database& database, const store::ChainHead& head, Progress& progress,
                   const std::function<void(const AuditRow&)>& take) {
    constexpr std::int64_t page = 5000;
    store::ChainHead last;
    std::string beforeLast;
    for (bool more = true; more;) {
        RD_TRY(const auto links, store::linksAfter(database, last.id == 0 ? INT64_MIN : last.id, page));
        for (const store::ChainLink& link : links) {
            if (link.id < 1 || last.id >= head.id) {
                return at(AuditInserted, link.id);
            }
            if (link.id != last.id + 1) {
                return at(AuditRemoved, last.id + 1);
            }
            const auto row = link.row();
            if (link.previousHash != last.hash || link.computeHash() != link.hash || !row) {
                return diagnose(database, link, last.hash, beforeLast);
            }
            take(*row);
            beforeLast = std::exchange(last, {link.id, link.hash}).hash;
        }
        more = std::ssize(links) == page;
        progress.advance(links.size());
        RD_CHECK(progress.stopIfCancelled());
    }
    if (last.id < head.id) {
        return at(AuditRemoved, last.id + 1);
    }
    return last.hash == head.hash ? std::nullopt : std::optional(at(AuditEdited, last.id));
}

} // namespace recondesk::workflow
