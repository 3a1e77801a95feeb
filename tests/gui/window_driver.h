#pragma once

#include "gui/controls/parameter_control.h"
#include "gui/main_window.h"
#include "gui/view/viewport_panel.h"
#include "lesson/value_text.h"
#include "lessons/catalog.h"
#include "support/lesson_fixture.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDeadlineTimer>
#include <QDropEvent>
#include <QMimeData>
#include <QSettings>
#include <QSlider>
#include <QStandardPaths>
#include <QToolButton>

namespace rasterlab {

/// Drives the real main window with simulated input. Throws if a widget is not found or a wait
/// times out.
class WindowDriver {
    std::unique_ptr<MainWindow> m_ownedWindow;

public:
    /// With an empty `lessonId` no page is open, as before a session is restored.
    explicit WindowDriver(const QString& lessonId, QSize windowSize = {1024, 768},
                          std::shared_ptr<Workspace> workspace = std::make_shared<Workspace>())
        : m_ownedWindow(std::make_unique<MainWindow>(std::move(workspace))), window(*m_ownedWindow)
    {
        window.resize(windowSize);
        window.show();
        // Without a window manager, the window must be activated explicitly.
        if (QTest::qWaitForWindowExposed(&window))
            window.activateWindow();
        if (!QTest::qWaitForWindowActive(&window))
            throw std::runtime_error("Timed out waiting for the window to become active");
        if (!lessonId.isEmpty())
            showLesson(lessonId);
    }

    /// Wraps a visible window that the caller owns.
    explicit WindowDriver(MainWindow& existingWindow) : window(existingWindow) {}

    /// Call before creating a window, so that the user's settings are neither read nor written.
    static void isolateSettings() { QStandardPaths::setTestModeEnabled(true); }

    static void waitUntil(const std::function<bool()>& condition)
    {
        const QDeadlineTimer deadline(60'000);
        do {
            if (deadline.hasExpired())
                throw std::runtime_error("waitUntil() timed out after 60 s");
            QCoreApplication::processEvents(QEventLoop::AllEvents);
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            std::this_thread::yield();
        } while (!condition());
    }

    /// Waits until all pending loads and renders are complete.
    void waitUntilIdle() const
    {
        for (int iteration = 0; iteration < 2; ++iteration)
            waitUntil([this] {
                return window.getTabs().getCurrentPage() &&
                       !getSession().getFileLoader().isBusy() && getSession().isFrameUpToDate();
            });
    }

    void showLesson(const QString& lessonId) const
    {
        window.getTabs().showLesson(requireLesson(lessonId));
        waitUntilIdle();
    }

    LessonPage& getPage() const { return *window.getTabs().getCurrentPage(); }
    Session& getSession() const { return getPage().getSession(); }
    LessonView& getView() const { return getPage().getViewportPanel().getLessonView(); }
    QImage captureImage() const
    {
        waitUntilIdle();
        return getView().getImage().copy();
    }

    /// `settings` is a space-separated list of KEY=VALUE pairs.
    void applySettings(const QString& settings) const
    {
        LessonFixture fixture(getSession().getLesson().getId());
        fixture.values = getSession().getState().getValues();
        getSession().getState().setAllValues(fixture.applySettings(settings).values, settings);
        waitUntilIdle();
    }
    QString getValueText(const QString& key) const
    {
        const ParameterList& parameters = getSession().getState().getParameters();
        const int parameterIndex = requireParameter(parameters, key);
        return formatValue(parameters.getParameter(parameterIndex),
                           getSession().getState().getValues().getValue(parameterIndex));
    }

    /// The first visible descendant of `searchRoot` (by default the window) with this type and
    /// `objectName`.
    template <class Widget>
    Widget& findWidget(const QString& objectName = {}, const QWidget* searchRoot = nullptr) const
    {
        for (Widget* widget :
             (searchRoot ? searchRoot : &window)->findChildren<Widget*>(objectName)) {
            if (widget->isVisible())
                return *widget;
        }
        throw std::runtime_error("No visible widget has objectName \"" + objectName.toStdString() +
                                 "\" and type " + Widget::staticMetaObject.className());
    }

    /// The control of parameter `key`. Expands its section if it is collapsed.
    ParameterControl& getControl(const QString& key) const
    {
        const ParameterList& parameters = getSession().getState().getParameters();
        const QString sectionTitle =
            parameters.getSections()
                .at(parameters.getParameter(requireParameter(parameters, key)).sectionIndex)
                .title;
        const QList<ParameterControl*> controls = getPage().findChildren<ParameterControl*>(key);
        if (std::ranges::none_of(controls,
                                 [](const QWidget* widget) { return widget->isVisible(); })) {
            for (QToolButton* sectionHeader : getPage().findChildren<QToolButton*>()) {
                if (sectionHeader->text() == sectionTitle)
                    sectionHeader->click();
            }
            waitUntilIdle();
        }
        return findWidget<ParameterControl>(key);
    }

    void clickButton(const QString& buttonName) const
    {
        QTest::mouseClick(&findWidget<QAbstractButton>(buttonName), Qt::LeftButton);
        waitUntilIdle();
    }

    void pressKey(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(window.windowHandle(), key, modifiers);
        waitUntilIdle();
    }

    static void selectItem(QComboBox& comboBox, int index)
    {
        comboBox.setCurrentIndex(index);
        Q_EMIT comboBox.activated(index);
    }

    /// The centre of `pixel`, in the view's logical coordinates.
    QPoint mapPixelToView(Point pixel) const
    {
        const QPointF position =
            getView().getViewGeometry().mapToDevice(getPixelCenterPoint(pixel)) /
            getView().devicePixelRatio();
        return {static_cast<int>(position.x()), static_cast<int>(position.y())};
    }

    /// Simulates dragging the file `path` from another application and dropping it on `target`.
    void dropFile(const QString& path, const QWidget& target, QPoint position)
    {
        QMimeData mimeData;
        mimeData.setUrls({QUrl::fromLocalFile(path)});
        const QPoint windowPosition = target.mapTo(&window, position);
        QDragEnterEvent enterEvent(windowPosition, Qt::CopyAction, &mimeData, Qt::LeftButton, {});
        QDragMoveEvent moveEvent(windowPosition, Qt::CopyAction, &mimeData, Qt::LeftButton, {});
        QDropEvent dropEvent(windowPosition, Qt::CopyAction, &mimeData, Qt::LeftButton, {});
        for (QEvent* event : std::initializer_list<QEvent*>{&enterEvent, &moveEvent, &dropEvent})
            QCoreApplication::sendEvent(window.windowHandle(), event);
        waitUntilIdle();
    }

    MainWindow& window;
};

} // namespace rasterlab
