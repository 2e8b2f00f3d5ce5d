#pragma once

#include <QObject>
#include <QTranslator>

#include <cstdint>

class QSettings;

namespace recondesk::ui {

enum class Theme : std::uint8_t { System, Light, Dark };
enum class Language : std::uint8_t { English, Chinese };

/// Gives the application its style, fonts, theme and language, and remembers the choices.
class Appearance : public QObject {
    Q_OBJECT

public:
    explicit Appearance(QSettings& settings);

    Theme theme() const;
    void setTheme(Theme theme);
    Language language() const;
    void setLanguage(Language language);

signals:
    void languageChanged();

private:
    void applyTheme() const;
    void applyLanguage();

    QSettings& m_settings;
    QTranslator m_ownWords;
    QTranslator m_qtWords;
};

} // namespace recondesk::ui
