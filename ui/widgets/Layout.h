#pragma once

#include <QBoxLayout>
#include <QScrollArea>

#include <variant>

class QSettings;
class QSplitter;

namespace recondesk::ui {

/// Of a page that is one column in the middle.
inline constexpr int pageColumnWidth = 860;

/// Takes up the room that is left over.
struct Stretch {};
/// A widget that takes up the room that is left over.
struct Grow {
    QWidget* widget;
};
/// An int is a gap, in pixels.
using LayoutItem = std::variant<QWidget*, QLayout*, int, Stretch, Grow>;

/// These nest, so that the code has the shape of the screen.
QBoxLayout* hbox(std::initializer_list<LayoutItem> items, int spacing = 8);
QBoxLayout* vbox(std::initializer_list<LayoutItem> items, int spacing = 8);
QBoxLayout* padded(QBoxLayout* layout, int horizontal, int vertical);

QWidget* panel(QLayout* layout);
/// On the theme's canvas.
QWidget* canvas(QLayout* layout);
/// In a rounded outline.
QWidget* card(QLayout* layout);
QWidget* divider(Qt::Orientation orientation = Qt::Horizontal);
/// No wider than `width`, in the middle of the room.
QBoxLayout* centred(QWidget* widget, int width);

/// A list beside its detail, whose width is remembered under `key`.
QSplitter* split(QWidget* list, QWidget* detail, int detailWidth, QSettings& settings, const QString& key);

/// Scrolls vertically through content that is replaced whole.
class ScrollPane : public QScrollArea {
public:
    ScrollPane();
    void present(QLayout* content);
    /// For a newer state of what it shows: the reader keeps their place.
    void presentInPlace(QLayout* content);
    void scrollPages(int pages);
};

} // namespace recondesk::ui
