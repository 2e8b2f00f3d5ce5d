#pragma once

#include "theme/Paint.h"

#include <QCoreApplication>
#include <QLabel>

namespace recondesk::ui {

/// Always plain text, so that it is safe for anything that was imported or typed. Use it in place of QLabel.
class Label : public QLabel {
    Q_DECLARE_TR_FUNCTIONS(Label)

public:
    enum Look : std::uint8_t { Body, Muted, Small, Strong, Lead, Title };
    enum Fit : std::uint8_t {
        Whole,
        Elide, ///< Cut to the room, with the whole text as its tooltip.
        Wrap,  ///< Inside a word too, which a long id or a row of a file needs.
    };

    explicit Label(const QString& text = {}, Look look = Body, Fit fit = Whole);

    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    Fit m_fit;
};

/// A status in a pill.
class Badge : public Label {
public:
    explicit Badge(const Mark& mark);
    void setMark(const Mark& mark);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Mark m_mark;
};

/// An icon on a tinted square.
class IconTile : public QWidget {
public:
    IconTile(Icon icon, Tone tone, int side);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Icon m_icon;
    Tone m_tone;
};

QWidget* logo(int side);

} // namespace recondesk::ui
