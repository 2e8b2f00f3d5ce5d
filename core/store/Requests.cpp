#include "store/Requests.h"

#include "store/Bytes.h"

namespace recondesk::store {
namespace {

std::string hashOf(const std::string& bytes) {
    return Sha256().add(bytes).finish();
}

} // namespace

Result<std::optional<std::string>> answerTo(Database& database, const std::string& id, const std::string& asked) {
    RD_TRY(auto rows, database.collect("SELECT digest, outcomes FROM requests WHERE request_key = ?", {hashOf(id)},
                                       [](Row& row) { return std::pair{row.text(), row.blob()}; }));
    if (rows.empty()) {
        return std::nullopt;
    }
    if (rows.front().first != hashOf(asked)) {
        return fail(ErrorCode::RequestReused, {id});
    }
    return std::move(rows.front().second);
}

Result<> insertAnswer(Database& database, const std::string& id, const std::string& asked, std::string outcomes) {
    return database.insert("requests (request_key, digest, outcomes)",
                           {hashOf(id), hashOf(asked), Blob{std::move(outcomes)}});
}

} // namespace recondesk::store
