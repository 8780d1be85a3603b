#pragma once

#include "app/gui/look/icons.h"
#include "core/base/finding.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QTextEdit>

#include <optional>

/// The small parts from which pages and dialogs are built. None of them ever reads its text as markup.
namespace tandem {

class Label : public QLabel {
    Q_OBJECT
public:
    enum class Role { Body, Quiet, Strong, Heading, Title };
    explicit Label(const QString &text = {}, Role role = Role::Body);
    /// As setText(), and lets a very long word, such as a path, wrap too.
    void setSentence(const QString &text);
};

/// Fixed-width text that can be copied, wraps anywhere, and is as tall as it needs to be.
class TextBlock : public QTextEdit {
    Q_OBJECT
public:
    explicit TextBlock(const QString &accessibleName, const QString &text = {});

signals:
    /// The theme changed, so text that was given colours of its own must be written again.
    void recoloured();

protected:
    void changeEvent(QEvent *event) override;
};

class StatusIcon : public QWidget {
    Q_OBJECT
public:
    explicit StatusIcon(Status status = Status::Skipped);
    void setStatus(Status status);
    /// Shows a dot instead, for work that is to come, or an arrow once it has begun.
    void setAwaited(bool hasBegun);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Status m_status;
    std::optional<bool> m_hasBegun;
};

/// An icon on a tinted tile, as high as two lines.
class IconTile : public QWidget {
    Q_OBJECT
public:
    explicit IconTile(look::Icon icon);
    void setIcon(look::Icon icon);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    look::Icon m_icon;
};

/// A status as an icon and a few words.
class StatusBadge : public QWidget {
    Q_OBJECT
public:
    StatusBadge();
    void setStatus(Status status, const QString &words);
    [[nodiscard]] Status status() const { return m_status; }

protected:
    void changeEvent(QEvent *event) override;

private:
    void recolour();

    Status m_status = Status::Skipped;
    StatusIcon *m_icon = new StatusIcon;
    Label *m_words = new Label({}, Label::Role::Strong);
};

/// A rounded panel around a column of widgets.
class Card : public QWidget {
    Q_OBJECT
public:
    Card();
    [[nodiscard]] QVBoxLayout *column() const { return m_column; }
    void setTint(std::optional<Status> tint);
    /// Outlines it in the colour of what is selected.
    void setChosen(bool isChosen);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QVBoxLayout *m_column;
    std::optional<Status> m_tint;
    bool m_isChosen = false;
};

/// A thin line across a column.
class Rule : public QWidget {
    Q_OBJECT
public:
    Rule() { setFixedHeight(1); }

protected:
    void paintEvent(QPaintEvent *event) override;
};

/// Says that the PC on show is not the real one.
class SimulatedBanner : public QWidget {
    Q_OBJECT
public:
    SimulatedBanner();

protected:
    void paintEvent(QPaintEvent *event) override;
};

/// The frame of every page and dialog: a title, a line of purpose, content that scrolls, and buttons.
class Frame : public QWidget {
    Q_OBJECT
public:
    Frame();
    void setHeading(const QString &title, const QString &purpose);
    [[nodiscard]] QString title() const { return m_title->text(); }
    [[nodiscard]] QScrollArea *scrollArea() const { return m_scrollArea; }
    [[nodiscard]] QVBoxLayout *content() const { return m_content; }
    /// Adds content that takes all the height that is left.
    void addFilling(QWidget *widget);
    /// What stays in view between the content and the buttons.
    [[nodiscard]] QVBoxLayout *footer() const { return m_footer; }
    [[nodiscard]] QHBoxLayout *buttons() const { return m_buttons; }

private:
    Label *m_title = new Label({}, Label::Role::Title);
    Label *m_purpose = new Label({}, Label::Role::Quiet);
    QScrollArea *m_scrollArea = new QScrollArea;
    QVBoxLayout *m_content;
    QVBoxLayout *m_footer;
    QHBoxLayout *m_buttons;
};

/// What a finding means and what to do about it, as one line.
[[nodiscard]] QString sentencesOf(const Finding &finding);

/// Layouts without margins. They become the layout of `parent`, if there is one.
QVBoxLayout *makeColumn(int spacing, QWidget *parent = nullptr);
QHBoxLayout *makeRow(int spacing, QWidget *parent = nullptr);
/// `id` is the object name, which stays the same in every language.
QPushButton *makeButton(const char *id, const QString &text = {});
/// A quiet button that looks like a link.
QPushButton *makeLink(const char *id, const QString &text = {});
/// Removes every widget of a layout. It is safe inside a signal of one of them.
void clearLayout(QLayout *layout);

} // namespace tandem
