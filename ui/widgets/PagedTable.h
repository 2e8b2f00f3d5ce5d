#pragma once

#include "widgets/IdTable.h"
#include "workspace/Job.h"

#include <QCache>

#include <span>

namespace recondesk::ui {

/// Holds every id of a list, and only a few pages of its rows.
template <typename Row>
class PagedTable : public IdTable {
public:
    /// Such as workflow::diffsById.
    using Fetch = Result<std::vector<Row>> (*)(workflow::Session&, std::span<const std::int64_t>);
    using CellOf = std::function<Cell(const Row&, int column)>;

    PagedTable(const QString& name, const std::vector<Column>& columns, Worker& worker, Fetch fetch, CellOf cellOf)
        : IdTable(name, columns), m_worker(worker), m_fetch(fetch), m_cellOf(std::move(cellOf)) {}

protected:
    /// An expired row stays on the screen until its successor comes, so that a refresh does not flicker.
    Cell cellAt(int row, int column) override {
        const Fetched* known = m_rows.object(ids().at(row));
        if (known == nullptr || known->generation != m_generation) {
            fetchPage(row - row % pageRows);
        }
        return known == nullptr ? Cell{} : m_cellOf(known->row, column);
    }

    void expireRows() override {
        m_job.abandon();
        m_broken = false;
        ++m_generation;
    }

private:
    static constexpr int pageRows = 200;
    static constexpr int cachedRows = 25 * pageRows;

    struct Fetched {
        Row row;
        std::int64_t generation = 0;
    };

    /// One page at a time. The repaint that follows it asks for whatever is on the screen by then, so pages that were
    /// scrolled past are never fetched.
    void fetchPage(int firstRow) {
        if (m_job.running() || m_broken) {
            return;
        }
        const auto rest = std::span(ids()).subspan(firstRow);
        const Ids page(rest.begin(), rest.begin() + std::min<std::ptrdiff_t>(pageRows, std::ssize(rest)));
        m_job.start(
            m_worker, [fetch = m_fetch, page](workflow::Session& session) { return fetch(session, page); },
            [this, page](const Result<std::vector<Row>>& rows) {
                m_broken = !rows || rows->size() != page.size();
                if (m_broken) {
                    emit failed(rows ? Error{ErrorCode::NotFound} : rows.error());
                    return;
                }
                for (std::size_t index = 0; index < page.size(); ++index) {
                    m_rows.insert(page[index], new Fetched{(*rows)[index], m_generation});
                }
                viewport()->update();
            });
    }

    Worker& m_worker;
    Fetch m_fetch;
    CellOf m_cellOf;
    QCache<std::int64_t, Fetched> m_rows{cachedRows};
    std::int64_t m_generation = 0;
    Job m_job;
    bool m_broken = false; ///< A page failed to load, and asking again at each repaint would never end.
};

} // namespace recondesk::ui
