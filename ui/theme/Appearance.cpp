#include "theme/Appearance.h"

#include "theme/Paint.h"
#include "theme/Style.h"

#include <QApplication>
#include <QFontDatabase>
#include <QSettings>
#include <QStyleHints>
#include <QToolTip>

namespace recondesk::ui {
namespace {

constexpr auto themeKey = "appearance/theme";
constexpr auto languageKey = "appearance/language";

bool systemIsDark() {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    return QGuiApplication::styleHints()->colorScheme() == Qt::ColorScheme::Dark;
#else
    // Qt 6.4 can tell only by the desktop's palette, and only before ours replaces it.
    static const bool dark = isDark(QGuiApplication::palette());
    return dark;
#endif
}

void installFonts() {
    QFontDatabase::addApplicationFont(":/fonts/OpenSans-Regular.ttf");
    QFontDatabase::addApplicationFont(":/fonts/OpenSans-Semibold.ttf");
    QFont font;
    // The Chinese families are named so that Han characters never take their Japanese forms.
    font.setFamilies({"Open Sans", "Microsoft YaHei UI", "PingFang SC", "Noto Sans CJK SC"});
    font.setPixelSize(std::max(13, QFontInfo(QApplication::font()).pixelSize()));
    QApplication::setFont(font);
}

} // namespace

Appearance::Appearance(QSettings& settings) : m_settings(settings) {
    applyTheme();
    QApplication::setStyle(new Style);
    QApplication::setWindowIcon(applicationIcon());
    installFonts();
    if (!m_ownWords.load(":/translations/recondesk_zh_CN.qm") || !m_qtWords.load(":/translations/qtbase_zh_CN.qm")) {
        qWarning("The Chinese translation is missing from this build.");
    }
    applyLanguage();
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, &Appearance::applyTheme);
#endif
}

Theme Appearance::theme() const {
    return static_cast<Theme>(std::clamp(m_settings.value(themeKey).toInt(), 0, static_cast<int>(Theme::Dark)));
}

void Appearance::setTheme(Theme theme) {
    m_settings.setValue(themeKey, static_cast<int>(theme));
    applyTheme();
}

Language Appearance::language() const {
    const QLocale locale(m_settings.value(languageKey, QLocale::system().name()).toString());
    return locale.language() == QLocale::Chinese ? Language::Chinese : Language::English;
}

void Appearance::setLanguage(Language language) {
    const bool differs = language != this->language();
    m_settings.setValue(languageKey, language == Language::Chinese ? "zh_CN" : "en");
    if (differs) {
        applyLanguage();
        emit languageChanged();
    }
}

void Appearance::applyTheme() const {
    const Theme system = systemIsDark() ? Theme::Dark : Theme::Light;
    const Theme shown = theme() == Theme::System ? system : theme();
    const QPalette palette = (shown == Theme::Dark ? Tokens::dark() : Tokens::light()).palette();
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

void Appearance::applyLanguage() {
    const bool chinese = language() == Language::Chinese;
    QLocale::setDefault(QLocale(chinese ? "zh_CN" : "en_GB"));
    for (QTranslator* words : {&m_qtWords, &m_ownWords}) {
        QCoreApplication::removeTranslator(words);
        if (chinese) {
            QCoreApplication::installTranslator(words);
        }
    }
}

} // namespace recondesk::ui
