#include "gui/controls/transport_bar.h"

#include "export/gif/scrubber_scale.h"
#include "gui/theme/icons.h"
#include "gui/theme/labels.h"
#include "gui/theme/theme.h"
#include "ui_transport_bar.h"

#include <QPushButton>

namespace rasterlab {

TransportBar::TransportBar(QWidget* parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::TransportBar>())
{
    m_ui->setupUi(this);
    m_ui->backButton->setIcon(createIcon("step_back"));
    m_ui->forwardButton->setIcon(createIcon("step_forward"));
    m_ui->mistakeLabel->hide();
    // Ignore the size hint: updateLayout() adapts the contents to the available width.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    m_ui->writeCountBox->setGroupSeparatorShown(true);
}

TransportBar::~TransportBar() = default;

void TransportBar::attachSession(Session& session, Player& player)
{
    m_session = &session;
    m_player = &player;
    populateComboBoxes();

    connect(m_ui->playButton, &QToolButton::clicked, this, &TransportBar::togglePlayback);
    connect(m_ui->drawButton, &QToolButton::clicked, this, &TransportBar::toggleDrawing);
    connect(m_ui->backButton, &QToolButton::clicked, this, [this] { stepBySelectedUnit(-1); });
    connect(m_ui->forwardButton, &QToolButton::clicked, this, [this] { stepBySelectedUnit(1); });
    connect(m_ui->rateBox, &QComboBox::currentIndexChanged, this,
            [this] { m_player->setWritesPerSecond(m_ui->rateBox->currentData().toDouble()); });
    connect(m_ui->scrubber, &QSlider::valueChanged, this, [this](int position) {
        const int maxPosition = m_ui->scrubber->maximum();
        m_player->seekToWrite(
            position == maxPosition
                ? allWrites
                : mapScrubberToWrites(m_callOffsets, 1.0 * position / maxPosition));
    });
    connect(m_ui->writeCountBox, &QDoubleSpinBox::valueChanged, this,
            [this](double writeCount) { m_player->seekToWrite(qRound64(writeCount)); });

    connect(&session, &Session::viewStateApplied, this, [this] { m_hasStepped = false; });
    connect(&player, &Player::modeChanged, this, &TransportBar::updateModeButtons);
    connect(&session, &Session::frameChanged, this, &TransportBar::onFrameChanged);
    m_ui->rateBox->setCurrentIndex(m_ui->rateBox->findData(100'000));
    updateModeButtons();
}

void TransportBar::resizeEvent(QResizeEvent* /*event*/)
{
    if (m_session)
        updateLayout();
}

bool TransportBar::isCompact() const
{
    return getAppearance().isPresenting && m_session->getWriteLimit() == allWrites && !m_hasStepped;
}

void TransportBar::updateLayout()
{
    const bool isPresenting = getAppearance().isPresenting;
    m_hasStepped = m_hasStepped || m_session->getWriteLimit() != allWrites;
    const bool isStepperVisible = !isCompact();

    // Hide the least important widgets first as the width decreases.
    const bool isWideLayout = width() >= scaleLength(560);
    const bool isVertical = isCompact() && width() < scaleLength(260);
    const bool hasButtonText =
        isVertical ? m_actionLabels.isEmpty() : width() >= scaleLength(isPresenting ? 260 : 400);
    m_ui->actionLayout->setDirection(isVertical ? QBoxLayout::TopToBottom
                                                : QBoxLayout::LeftToRight);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{m_ui->writeCountBox, m_ui->rateBox, m_ui->secondSeparator})
        widget->setVisible(isStepperVisible && isWideLayout);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{m_ui->firstSeparator, m_ui->backButton,
                                         m_ui->forwardButton, m_ui->scrubber, m_ui->drawButton})
        widget->setVisible(isStepperVisible);
    m_ui->unitBox->setVisible(isStepperVisible && width() >= scaleLength(260));
    m_ui->playButton->setVisible(!isPresenting || m_ui->playButton->isEnabled());
    for (QToolButton* button : {m_ui->playButton, m_ui->drawButton})
        button->setToolButtonStyle(hasButtonText ? Qt::ToolButtonTextBesideIcon
                                                 : Qt::ToolButtonIconOnly);
    m_ui->writeCountBox->setFixedWidth(scaleLength(84));
    m_ui->statusLabel->setVisible(isStepperVisible);
    m_ui->statusLabel->setMinimumHeight(scaleLength(26));
    const int maxStatusHeight = 2 * fontMetrics().lineSpacing() + 2;
    m_ui->statusLabel->setMaximumHeight(maxStatusHeight);
    // Align clipped text to the top. Centring would clip its first line as well as its last.
    const bool isClipped =
        m_ui->statusLabel->heightForWidth(m_ui->statusLabel->width()) > maxStatusHeight;
    m_ui->statusLabel->setAlignment(isClipped ? Qt::AlignTop : Qt::AlignVCenter);
    m_ui->mistakeLabel->setVisible(m_session->getState().getActiveMistake() && !isPresenting);

    // When the status row is hidden, the action buttons move next to Play.
    QHBoxLayout* targetLayout = isStepperVisible ? m_ui->statusLayout : m_ui->controlLayout;
    if (targetLayout->indexOf(m_ui->actionContainer) < 0) {
        (isStepperVisible ? m_ui->controlLayout : m_ui->statusLayout)
            ->removeWidget(m_ui->actionContainer);
        targetLayout->addWidget(m_ui->actionContainer);
    }
}

void TransportBar::populateComboBoxes()
{
    const QString unitName = m_session->getLesson().getStepUnitName();
    m_ui->unitBox->addItem(tr("Write"), QVariant::fromValue(StepUnit::Write));
    m_ui->unitBox->addItem(tr("Row"), QVariant::fromValue(StepUnit::Row));
    m_ui->unitBox->addItem(unitName, QVariant::fromValue(StepUnit::Primitive));
    m_ui->unitBox->addItem(tr("Frame"), QVariant::fromValue(StepUnit::Frame));
    for (int writesPerSecond = 1; writesPerSecond <= 1'000'000; writesPerSecond *= 10)
        m_ui->rateBox->addItem(
            tr("%1/s").arg(writesPerSecond == 1'000'000
                               ? "1M"
                               : (writesPerSecond >= 1000
                                      ? QString("%1k").arg(writesPerSecond / 1000)
                                      : QString::number(writesPerSecond))),
            writesPerSecond);
}

void TransportBar::togglePlayback()
{
    const bool shouldAnimate =
        m_player->getMode() == Player::Mode::Paused && m_session->getInteraction().isAnimated;
    m_player->setMode(shouldAnimate ? Player::Mode::Animating : Player::Mode::Paused);
}

void TransportBar::toggleDrawing()
{
    m_player->setMode(m_player->getMode() == Player::Mode::Drawing ? Player::Mode::Paused
                                                                   : Player::Mode::Drawing);
}

void TransportBar::stepBySelectedUnit(int direction)
{
    m_player->stepByUnit(m_ui->unitBox->currentData().value<StepUnit>(), direction);
}

void TransportBar::updateModeButtons()
{
    const bool isAnimating = m_player->getMode() == Player::Mode::Animating;
    const bool isDrawing = m_player->getMode() == Player::Mode::Drawing;
    m_ui->playButton->setIcon(createIcon(isAnimating ? "pause" : "play"));
    m_ui->playButton->setText(isAnimating ? tr("Pause") : tr("Play"));
    m_ui->playButton->setChecked(isAnimating);
    m_ui->drawButton->setIcon(createIcon(isDrawing ? "pause" : "draw"));
    m_ui->drawButton->setChecked(isDrawing);
}

void TransportBar::onFrameChanged()
{
    const Frame& frame = *m_session->getFrame();
    const bool isAnimated = m_session->getInteraction().isAnimated;
    m_ui->playButton->setEnabled(isAnimated || m_player->getMode() == Player::Mode::Animating);
    m_ui->playButton->setToolTip(isAnimated ? tr("Play or pause (Space)")
                                            : tr("This scene is not animated."));
    m_ui->statusLabel->setText(formatStatusText());
    const Choice* mistake = m_session->getState().getActiveMistake();
    m_ui->mistakeLabel->setText(mistake ? tr("Mistake: %1").arg(mistake->label) : QString());
    updateActionButtons();
    updateLayout();
    if (!frame.drawProgress)
        return;

    m_callOffsets = frame.drawProgress->callOffsets;
    // Use the current write limit: a stale frame's limit would move the handle back during a drag.
    const WriteIndex completedWriteCount =
        std::min(m_session->getWriteLimit(), frame.drawProgress->getTotalWriteCount());
    const QSignalBlocker scrubberBlocker(m_ui->scrubber);
    // An arrow key must move the scrubber by at least one write.
    const WriteIndex minSingleStep =
        2 * m_ui->scrubber->maximum() /
        std::max<WriteIndex>(1, frame.drawProgress->getTotalWriteCount());
    m_ui->scrubber->setSingleStep(static_cast<int>(std::max<WriteIndex>(100, minSingleStep)));
    if (!m_ui->scrubber->isSliderDown())
        m_ui->scrubber->setValue(qRound(mapWritesToScrubber(m_callOffsets, completedWriteCount) *
                                        m_ui->scrubber->maximum()));
    m_ui->writeCountBox->setValueSilently(static_cast<double>(completedWriteCount));
}

QString TransportBar::formatStatusText() const
{
    const std::optional<DrawProgress>& progress = m_session->getFrame()->drawProgress;
    if (!progress || !progress->nextWrite)
        return m_session->getInteraction().hint;
    if (!progress->lastWrite)
        return tr("0 of %1 writes executed.").arg(formatCount(progress->getTotalWriteCount()));

    QString callName = progress->lastCallName;
    if (progress->lastWrite->triangleIndex >= 0)
        callName = tr("%1, triangle %2").arg(callName).arg(progress->lastWrite->triangleIndex);
    const QString positionText =
        progress->lastWrite->screenRect.isEmpty()
            ? tr("off-screen")
            : tr("at %1").arg(formatPoint(progress->lastWrite->screenRect.getTopLeft()));
    return tr("Write %1 of %2: %3, %4")
        .arg(formatCount(progress->completedWriteCount),
             formatCount(progress->getTotalWriteCount()), callName, positionText);
}

void TransportBar::updateActionButtons()
{
    const QList<LessonAction>& actions = m_session->getInteraction().actions;
    QStringList actionLabels;
    for (const LessonAction& action : actions)
        actionLabels.append(action.label);
    if (std::exchange(m_actionLabels, actionLabels) == actionLabels)
        return;

    qDeleteAll(m_ui->actionContainer->findChildren<QPushButton*>());
    for (const LessonAction& action : actions) {
        auto* button = new QPushButton(action.label);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this, [this, id = action.id] {
            m_session->getState().handleEvent({.kind = InteractionEvent::Kind::Action, .id = id});
        });
        m_ui->actionContainer->layout()->addWidget(button);
    }
}

} // namespace rasterlab
