#include "workflow/SheetText.h"

namespace recondesk::workflow {

QString inertText(QString text) {
    for (QChar& character : text) {
        character = character.category() == QChar::Other_Control ? QChar(u' ') : character;
    }
    // A leading quotation mark counts too: pasting strips it, and lays bare what follows.
    const QString start = text.trimmed().left(1);
    return !start.isEmpty() && QStringView(u"=+-@\"＝＋－＠").contains(start) ? u'\'' + text : text;
}

QString inertId(const QString& id) {
    const QString text = inertText(id);
    const bool defused = text.size() != id.size();
    // ="007" is the one spelling that keeps an id's zeros and digits without adding a character to its value.
    constexpr qsizetype longestLiteral = 255;
    return defused || text.isEmpty() || text.size() > longestLiteral || text.contains(u'"') ? text
                                                                                            : "=\"" + text + u'"';
}

QString csvField(QString text) {
    return text.isEmpty() ? text : u'"' + text.replace(u'"', "\"\"") + u'"';
}

} // namespace recondesk::workflow
