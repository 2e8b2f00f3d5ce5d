#include "theme/Tokens.h"

#include <QGuiApplication>

#include <array>
#include <cmath>

namespace recondesk::ui {

const Tokens& Tokens::light() {
    static const Tokens tokens{.canvas = 0xF6F7F9,
                               .surface = 0xFFFFFF,
                               .hover = 0xEEF0F4,
                               .selection = 0xEBEDFD,
                               .border = 0xE4E7EC,
                               .controlBorder = 0xCDD2DB,
                               .text = 0x1A1F2B,
                               .muted = 0x5C6474,
                               .accent = 0x4B51D1,
                               .onAccent = 0xFFFFFF,
                               .success = 0x14703F,
                               .warning = 0x955000,
                               .danger = 0xBB2733,
                               .info = 0x1B62B5};
    return tokens;
}

const Tokens& Tokens::dark() {
    static const Tokens tokens{.canvas = 0x101217,
                               .surface = 0x171A21,
                               .hover = 0x22262F,
                               .selection = 0x262A47,
                               .border = 0x282D37,
                               .controlBorder = 0x3B424F,
                               .text = 0xE6E8ED,
                               .muted = 0x9BA3B3,
                               .accent = 0x969DFF,
                               .onAccent = 0x101217,
                               .success = 0x5CCB8E,
                               .warning = 0xEDB253,
                               .danger = 0xFF8A8F,
                               .info = 0x6FB4FF};
    return tokens;
}

const Tokens& Tokens::current() {
    return isDark(QGuiApplication::palette()) ? dark() : light();
}

QColor Tokens::ink(Tone tone) const {
    return std::array{muted, accent, success, warning, danger, info}.at(static_cast<std::size_t>(tone));
}

QColor Tokens::wash(Tone tone) const {
    // The dark theme's inks are the bright ones. The light theme's own would turn muddy when thinned.
    const float share = surface == dark().surface ? 0.12F : 0.17F;
    const QColor over = dark().ink(tone);
    return QColor::fromRgbF(std::lerp(surface.redF(), over.redF(), share),
                            std::lerp(surface.greenF(), over.greenF(), share),
                            std::lerp(surface.blueF(), over.blueF(), share));
}

QPalette Tokens::palette() const {
    QPalette colours(surface, surface);
    const auto paint = [&colours](const QColor& colour, std::initializer_list<QPalette::ColorRole> roles) {
        for (const QPalette::ColorRole role : roles) {
            colours.setColor(role, colour);
        }
    };
    paint(surface, {QPalette::Window, QPalette::Base, QPalette::Button, QPalette::ToolTipBase, QPalette::Light});
    paint(canvas, {QPalette::AlternateBase});
    paint(border, {QPalette::Mid, QPalette::Midlight});
    paint(controlBorder, {QPalette::Dark, QPalette::Shadow});
    paint(text, {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText});
    paint(muted, {QPalette::PlaceholderText});
    paint(accent, {QPalette::Highlight, QPalette::Link, QPalette::LinkVisited});
    paint(onAccent, {QPalette::HighlightedText, QPalette::BrightText});
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        colours.setColor(QPalette::Disabled, role, muted);
    }
    return colours;
}

bool isDark(const QPalette& palette) {
    return palette.color(QPalette::Window).lightness() < palette.color(QPalette::WindowText).lightness();
}

QFont textFont(int extraPixels, QFont::Weight weight) {
    QFont font = QGuiApplication::font();
    font.setPixelSize(font.pixelSize() + extraPixels);
    font.setWeight(weight);
    return font;
}

} // namespace recondesk::ui
