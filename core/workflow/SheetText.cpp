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

} // namespace recondesk::workflow
