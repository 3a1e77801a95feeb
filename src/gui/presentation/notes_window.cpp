#include "gui/presentation/notes_window.h"

#include "gui/panels/question_text.h"
#include "ui_notes_window.h"

#include <QScreen>

namespace rasterlab {

void showWindowFullScreen(QWidget& window, QScreen& screen)
{
    // A window manager does not move a window that is full screen or maximised.
    if (window.screen() != &screen || !window.isVisible()) {
        window.hide();
        window.setWindowState(Qt::WindowNoState);
        window.setScreen(&screen);
        window.setGeometry(screen.geometry());
    }
    window.showFullScreen();
}

NotesWindow::NotesWindow() : m_ui(std::make_unique<Ui::NotesWindow>())
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_QuitOnClose, false);
    connect(m_ui->backButton, &QPushButton::clicked, this,
            [this] { Q_EMIT navigationRequested(-1); });
    connect(m_ui->nextButton, &QPushButton::clicked, this,
            [this] { Q_EMIT navigationRequested(1); });
    connect(m_ui->blankButton, &QPushButton::clicked, this, &NotesWindow::blankRequested);
    connect(m_ui->swapButton, &QPushButton::clicked, this, &NotesWindow::screenSwapRequested);
    connect(m_ui->endButton, &QPushButton::clicked, this, &NotesWindow::stopRequested);
}

NotesWindow::~NotesWindow() = default;

void NotesWindow::showOnScreen(QScreen& screen)
{
    // The font size depends on `screen`, not on the projector's text scale.
    const int fontSize = std::max(14, screen.geometry().height() / 40);
    setStyleSheet(
        QString("* { font-size: %1px; } #notesTitle { font-size: %2px; }"
                "QPushButton { padding: 6px 14px; border-width: 1px; border-radius: 5px; }")
            .arg(fontSize)
            .arg(fontSize * 3 / 2));
    showWindowFullScreen(*this, screen);
}

void NotesWindow::showCurrentStep(const PresentationNavigator& presentation)
{
    const DeckNavigator& navigator = presentation.getDeckNavigator();
    const Step* step = navigator.getCurrentStep();
    m_ui->notesTitle->setText(presentation.getTitle());
    m_ui->notesText->setMarkdown(step ? step->notes.getString() : QString());
    m_ui->notesHeading->setHidden(m_ui->notesText->isHidden());

    const Question* question = step && step->question ? &*step->question : nullptr;
    m_ui->answerHeading->setVisible(question != nullptr);
    m_ui->answerHeading->setText(navigator.isAnswerPending() ? tr("Answer not yet revealed")
                                                             : tr("Answer revealed"));
    m_ui->questionText->setMarkdown(question ? question->text.getString() : QString());
    m_ui->answerText->setMarkdown(question ? formatLabelledAnswer(*question) : QString());
    m_ui->reasonText->setMarkdown(question ? question->reason.getString() : QString());

    const Step* nextStep = presentation.getNextStep();
    m_ui->nextTitle->setText(nextStep ? nextStep->title.getString() : tr("The end"));
    m_ui->nextText->setMarkdown(nextStep ? nextStep->text.getString() : QString());
    m_ui->nextQuestion->setMarkdown(
        nextStep && nextStep->question ? nextStep->question->text.getString() : QString());
}

void NotesWindow::setNextButtonText(const QString& text)
{
    m_ui->nextButton->setText(text);
}

void NotesWindow::setBlanked(bool isBlanked)
{
    m_ui->blankButton->setText(isBlanked ? tr("Unblank (B)") : tr("Blank (B)"));
}

void NotesWindow::closeEvent(QCloseEvent* /*event*/)
{
    Q_EMIT stopRequested();
}

} // namespace rasterlab
