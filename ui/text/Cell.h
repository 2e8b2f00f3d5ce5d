#pragma once

#include "theme/Paint.h"

#include <optional>
#include <vector>

namespace recondesk::ui {

/// One cell of a table on the screen, or of a sheet made from it.
struct Cell {
    enum class Kind : std::uint8_t {
        Text,
        Id,     ///< Every character counts, so it is cut in the middle, and a spreadsheet must not read it as a number.
        Number, ///< Right-aligned.
    };
    enum class Look : std::uint8_t { Plain, Muted, Strong, Differing, Pill, Toned };

    QString text;
    Kind kind = Kind::Text;
    Look look = Look::Plain;
    std::optional<Icon> icon;
    Tone tone = Tone::Neutral;
    bool flushRight = false; ///< For text in a column of numbers.

    static Cell muted(const QString& text) { return {.text = text, .look = Look::Muted}; }
    static Cell id(const QString& text) { return {text, Kind::Id}; }
    static Cell number(const QString& text, Look look = Look::Plain) { return {text, Kind::Number, look}; }
    /// In the tone's colour, but for the neutral one.
    static Cell toned(const QString& text, Tone tone, Kind kind = Kind::Text) {
        return {text, kind, tone == Tone::Neutral ? Look::Plain : Look::Toned, {}, tone};
    }
    static Cell of(const Mark& mark, Look look = Look::Plain) {
        return {mark.word, Kind::Text, look, mark.icon, mark.tone};
    }
};

using Cells = std::vector<Cell>;

} // namespace recondesk::ui
