#include "text/Sheet.h"

#include <QStringList>

namespace recondesk::ui {
namespace {

QString guarded(const Cell& cell) {
    QString text = cell.text;
    if (cell.kind == Cell::Kind::Number) {
        return text.remove(u',').remove(u'+').replace(u'−', u'-');
    }
    for (QChar& character : text) {
        character = character.category() == QChar::Other_Control ? QChar(u' ') : character;
    }
    // A leading quotation mark counts too: pasting strips it, and lays bare what follows.
    const QString start = text.trimmed().left(1);
    if (!start.isEmpty() && QStringView(u"=+-@\"＝＋－＠").contains(start)) {
        return u'\'' + text;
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
