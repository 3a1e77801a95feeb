#pragma once

#include "gui/session/player.h"
#include "gui/view/image_view.h"

#include <QSet>

namespace rasterlab {

/// Displays a session's frame. It forwards drags and keys to the lesson, selects pixels, and marks
/// the last write.
class LessonView : public ImageView {
    Q_OBJECT

public:
    explicit LessonView(QWidget* parent = nullptr);

    void attachSession(Session& session, Player& player);

protected:
    void paintImageMask(const ImagePainter& imagePainter) const override;
    void paintOverlays(const ImagePainter& imagePainter) const override;
    bool beginDrag(QPointF position) override;
    void continueDrag(QPointF startPosition, QPointF endPosition) override;
    void endDrag() override;

    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void showFrame();
    void syncImageSizeToWindow();
    void updateAccessibleName();
    void activateSelectedPixel();
    void dragByKey(DirectionInput direction);
    void paintHandle(const ImagePainter& imagePainter, const DragHandle& handle) const;
    const DragHandle* hitTestHandles(QPointF position) const;
    void sendHeldDirection();

    Session* m_session = nullptr;
    Player* m_player = nullptr;
    int m_draggedHandleId = -1;
    QSet<int> m_heldKeys;
    WriteIndex m_lastWriteLimit = allWrites;
    bool m_wasTrackingWindowSize = false;
};

} // namespace rasterlab
