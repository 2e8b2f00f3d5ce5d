#include "text/Sheet.h"

#include "workflow/SheetText.h"

#include <QStringList>

namespace recondesk::ui {
namespace {

QString guarded(const Cell& cell) {
    if (cell.kind == Cell::Kind::Number) {
        return QString(cell.text).remove(u',').remove(u'+').replace(u'−', u'-');
    }
    QString text = workflow::inertText(cell.text);
    if (const bool defused = text.size() != cell.text.size(); defused) {
        return text;
    }
    // ="007" is the one spelling that keeps an id's zeros and digits without adding a character to its value.
    constexpr qsizetype longestLiteral = 255;
    if (cell.kind == Cell::Kind::Id && !text.isEmpty() && text.size() <= longestLiteral && !text.contains(u'"')) {
        return "=\"" + text + u'"';
    }
    return text;
}

} // namespace

QString sheetLine(const Cells& cells, SheetFormat format) {
    const bool csv = format == SheetFormat::Csv;
    QStringList fields;
    for (const Cell& cell : cells) {
        QString field = guarded(cell);
        if (csv && cell.kind != Cell::Kind::Number && !field.isEmpty()) {
            field = u'"' + field.replace(u'"', "\"\"") + u'"';
        }
        fields += field;
    }
    return csv ? fields.join(u',') + "\r\n" : fields.join(u'\t') + u'\n';
}

} // namespace recondesk::ui
