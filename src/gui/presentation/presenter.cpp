#include "gui/presentation/presenter.h"

#include "gui/controls/focus.h"
#include "gui/controls/transport_bar.h"
#include "gui/presentation/notes_window.h"
#include "gui/presentation/slide.h"
#include "gui/presentation/slide_header.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QKeyEvent>
#include <QLayout>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenuBar>
#include <QPainter>
#include <QPlainTextEdit>
#include <QScreen>
#include <QStatusBar>
#include <QtMath>

namespace rasterlab {
namespace {

/// The minimum font size, as a fraction of the screen height.
constexpr double minTextHeightRatio = 1.0 / 30;

QCursor createLargeCursor(const QScreen& screen)
{
    const int sideLength = screen.geometry().height() / 14;
    QPixmap pixmap(QSize(sideLength, sideLength) * screen.devicePixelRatio());
    pixmap.setDevicePixelRatio(screen.devicePixelRatio());
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(sideLength / 20.0, sideLength / 20.0);
    painter.setPen(QPen(Qt::black, 1.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(QColor(255, 220, 0));
    painter.drawPolygon(
        QPolygonF({{1, 1}, {1, 16}, {5, 12.5}, {8, 19}, {10.5, 18}, {7.7, 11.5}, {13, 11.5}}));
    painter.end();
    return QCursor(pixmap, sideLength / 20, sideLength / 20);
}

/// Finds a screen that does not mirror `excludedScreen`, preferring the primary screen.
QScreen* findOtherScreen(const QScreen& excludedScreen)
{
    for (QScreen* screen : QGuiApplication::screens()) {
        if (!screen->geometry().intersects(excludedScreen.geometry()))
            return screen;
    }
    return nullptr;
}

bool isTextEditorFocused()
{
    const QWidget* focusedWidget = QApplication::focusWidget();
    const bool isEditor = qobject_cast<const QLineEdit*>(focusedWidget) ||
                          qobject_cast<const QTextEdit*>(focusedWidget) ||
                          qobject_cast<const QPlainTextEdit*>(focusedWidget);
    return isEditor && !focusedWidget->property("readOnly").toBool();
}

} // namespace

Presenter::Presenter(QMainWindow& window, LessonTabs& tabs, const QList<QWidget*>& replacedWidgets,
                     QAction& magnifierAction)
    : m_window(window), m_tabs(tabs), m_hiddenWidgets(replacedWidgets),
      m_savedAppearance(getAppearance()), m_savedGeometry(window.saveGeometry()),
      m_slide(std::make_unique<Slide>(magnifierAction)),
      m_notesWindow(std::make_unique<NotesWindow>()),
      m_blankOverlay(std::make_unique<QWidget>(&window))
{
    // The shortcuts of a hidden menu bar are inactive, so add its actions to the window.
    for (const QMenu* menu : window.menuBar()->findChildren<QMenu*>())
        m_menuActions.append(menu->actions());
    m_menuActions.removeIf([&](QAction* action) { return window.actions().contains(action); });
    window.addActions(m_menuActions);
    m_hiddenWidgets << window.menuBar() << window.statusBar();
    for (QWidget* widget : std::as_const(m_hiddenWidgets))
        widget->hide();
    m_slide->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    window.centralWidget()->layout()->addWidget(m_slide.get());
    m_blankOverlay->setObjectName("blankOverlay");
    m_blankOverlay->hide();

    connect(&m_slide->getHeader(), &SlideHeader::navigationRequested, this,
            &Presenter::navigateSlides);
    connect(&m_slide->getHeader(), &SlideHeader::stopRequested, this, &Presenter::stopRequested);
    connect(m_slide.get(), &Slide::scrollStateChanged, this, &Presenter::updateNextButtonText);
    connect(m_notesWindow.get(), &NotesWindow::navigationRequested, this,
            &Presenter::navigateSlides);
    connect(m_notesWindow.get(), &NotesWindow::stopRequested, this, &Presenter::stopRequested);
    connect(m_notesWindow.get(), &NotesWindow::blankRequested, this,
            [this] { handleKey(Qt::Key_B); });
    connect(m_notesWindow.get(), &NotesWindow::screenSwapRequested, this, [this] {
        m_audienceScreen = findOtherScreen(*m_window.screen());
        assignScreens();
    });
    connect(&tabs, &LessonTabs::pageChanged, this, &Presenter::syncWithCurrentPage);
    connect(&tabs, &LessonTabs::deckChanged, this, &Presenter::syncWithCurrentPage);
    for (const auto signal : {&QGuiApplication::screenAdded, &QGuiApplication::screenRemoved}) {
        connect(
            qApp, signal, this,
            [this] {
                m_audienceScreen = nullptr;
                assignScreens();
            },
            Qt::QueuedConnection);
    }
    qApp->installEventFilter(this);

    QGuiApplication::setOverrideCursor(Qt::ArrowCursor);
    // A window that is not on the primary screen is assumed to be on the projector.
    if (window.screen() != QGuiApplication::primaryScreen())
        m_audienceScreen = window.screen();
    assignScreens();
    m_slide->show();
    syncWithCurrentPage();
}

Presenter::~Presenter()
{
    qApp->removeEventFilter(this);
    m_slide->disconnect(this);
    m_slide.reset();
    m_notesWindow.reset();
    QGuiApplication::restoreOverrideCursor();
    applyAppearance(m_savedAppearance);
    for (QAction* action : m_window.actions()) {
        if (m_menuActions.contains(action))
            m_window.removeAction(action);
    }
    for (QWidget* widget : std::as_const(m_hiddenWidgets))
        widget->show();
    m_window.setWindowState(Qt::WindowNoState);
    m_window.restoreGeometry(m_savedGeometry);
    if (LessonPage* page = m_tabs.getCurrentPage())
        page->setFocus();
}

void Presenter::assignScreens()
{
    QScreen* primaryScreen = QGuiApplication::primaryScreen();
    if (!m_audienceScreen)
        m_audienceScreen =
            findOtherScreen(*primaryScreen) ? findOtherScreen(*primaryScreen) : primaryScreen;
    // Use the shorter side: on a portrait screen, a size based on the height would fit too little
    // text on a line.
    const QSize screenSize = m_audienceScreen->geometry().size();
    const int textHeight =
        qCeil(std::min(screenSize.height(), screenSize.width()) * minTextHeightRatio);
    applyAppearance({ThemeKind::HighContrast, computeTextScale(textHeight), true});
    QGuiApplication::changeOverrideCursor(createLargeCursor(*m_audienceScreen));

    if (QScreen* notesScreen = findOtherScreen(*m_audienceScreen))
        m_notesWindow->showOnScreen(*notesScreen);
    else
        m_notesWindow->hide();
    showWindowFullScreen(m_window, *m_audienceScreen);
    m_window.activateWindow();
}

void Presenter::syncWithCurrentPage()
{
    LessonPage* page = m_tabs.getCurrentPage();
    m_slide->setPage(page);
    if (page && m_deckNavigator != &page->getNavigator()) {
        if (m_deckNavigator)
            m_deckNavigator->disconnect(this);
        m_deckNavigator = &page->getNavigator();
        m_presentationNavigator.emplace(*m_deckNavigator, !m_tabs.hasDeck());
        connect(m_deckNavigator, &DeckNavigator::positionChanged, this,
                &Presenter::showCurrentStep);
    }
    showCurrentStep();
}

void Presenter::showCurrentStep()
{
    if (!m_deckNavigator)
        return;
    m_slide->showCurrentStep(*m_presentationNavigator);
    m_notesWindow->showCurrentStep(*m_presentationNavigator);
    updateNextButtonText();
}

void Presenter::updateNextButtonText()
{
    if (!m_deckNavigator)
        return;
    QString text = m_deckNavigator->isAnswerPending() ? tr("Reveal") : tr("Next");
    if (!m_deckNavigator->hasStarted())
        text = tr("Start");
    if (m_presentationNavigator->hasEnded())
        text = tr("The end");
    if (m_slide->canScroll(1))
        text = tr("More");
    m_slide->getHeader().setNextButtonText(text);
    m_notesWindow->setNextButtonText(text);
}

void Presenter::navigateSlides(int direction)
{
    if (!m_blankOverlay->isHidden())
        setBlanked(false);
    else if (m_slide->canScroll(direction))
        m_slide->scrollByPage(direction);
    else if (m_deckNavigator && direction > 0)
        m_presentationNavigator->moveForward();
    else if (m_deckNavigator)
        m_presentationNavigator->moveBackward();
}

void Presenter::setBlanked(bool isBlanked)
{
    m_blankOverlay->setGeometry(m_window.rect());
    m_blankOverlay->raise();
    m_blankOverlay->setVisible(isBlanked);
    m_notesWindow->setBlanked(isBlanked);
}

bool Presenter::shouldHandleKey(const QKeyEvent& keyEvent) const
{
    if (QApplication::activeModalWidget())
        return false;
    switch (keyEvent.key()) {
    case Qt::Key_PageDown:
    case Qt::Key_PageUp:
        return true;
    case Qt::Key_Escape:
        // Escape first closes a popup, cancels a byte edit, or moves focus out of the script
        // editor.
        return !QApplication::activePopupWidget() &&
               (!isTextEditorFocused() || !m_blankOverlay->isHidden());
    default:
        return isBlankKey(keyEvent.key()) &&
               !keyEvent.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    }
}

bool Presenter::isBlankKey(int key) const
{
    if (!m_blankOverlay->isHidden())
        return key == Qt::Key_B || key == Qt::Key_Period;
    // Many remotes send Key_Period to blank the screen, but spin boxes and draw stepping also use
    // that key.
    const LessonPage* page = m_tabs.getCurrentPage();
    const bool isPeriodUnbound = page && page->getTransportBar().isCompact() &&
                                 !qobject_cast<QAbstractSpinBox*>(QApplication::focusWidget());
    return !isTextEditorFocused() &&
           (key == Qt::Key_B || (key == Qt::Key_Period && isPeriodUnbound));
}

void Presenter::handleKey(int key)
{
    if (QWidget* popup = QApplication::activePopupWidget())
        popup->close();
    commitPendingEdit(m_window);
    if (key == Qt::Key_PageDown || key == Qt::Key_PageUp)
        navigateSlides(key == Qt::Key_PageDown ? 1 : -1);
    else if (key != Qt::Key_Escape || !m_blankOverlay->isHidden())
        setBlanked(m_blankOverlay->isHidden());
    else
        Q_EMIT stopRequested();
}

bool Presenter::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == &m_window && event->type() == QEvent::Resize)
        m_blankOverlay->setGeometry(m_window.rect());
    if (watched == m_blankOverlay.get() && event->type() == QEvent::MouseButtonPress)
        setBlanked(false);
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return false;
    const auto& keyEvent = *static_cast<QKeyEvent*>(event);
    if (!shouldHandleKey(keyEvent))
        return false;
    // Ignore auto-repeat, so that a long press on the remote does not reveal the answer.
    if (event->type() == QEvent::KeyPress && !keyEvent.isAutoRepeat())
        handleKey(keyEvent.key());
    event->accept();
    return true;
}

} // namespace rasterlab
