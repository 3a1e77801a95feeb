// cgif compresses on one thread. GIF frames are independent blocks, so each is encoded in parallel
// as a single-frame GIF, and the blocks are concatenated after the first frame's header.

#include "export/gif/gif_file.h"

#include "assets/save_file.h"
#include "core/parallel.h"
#include "export/gif/palette.h"

#include <QThread>
#include <QtEndian>

#include <cgif.h>

namespace rasterlab {
namespace {

// Byte sizes and offsets in a looping GIF, from the GIF89a specification.
constexpr int gifHeaderBytes = 13 + 19;       ///< screen descriptor and loop extension
constexpr int gifImagePositionOffset = 8 + 1; ///< after the control extension and separator
constexpr char gifTrailer = ';';

int appendBytes(void* byteArray, const std::uint8_t* bytes, std::size_t byteCount)
{
    static_cast<QByteArray*>(byteArray)->append(reinterpret_cast<const char*>(bytes),
                                                static_cast<qsizetype>(byteCount));
    return 0;
}

QByteArray encodeSingleFrameGif(IndexedPatch& patch, int delayCentiseconds, bool isOpaque)
{
    std::vector<std::uint8_t> colorTable;
    for (const QRgb color : patch.palette) {
        for (const int component : {qRed(color), qGreen(color), qBlue(color)})
            colorTable.push_back(static_cast<std::uint8_t>(component));
    }
    // The transparent index needs an entry too.
    colorTable.resize(colorTable.size() + 3);

    QByteArray bytes;
    CGIF_Config config{.attrFlags = CGIF_ATTR_IS_ANIMATED | CGIF_ATTR_NO_GLOBAL_TABLE,
                       .width = static_cast<std::uint16_t>(patch.rect.width()),
                       .height = static_cast<std::uint16_t>(patch.rect.height()),
                       .numLoops = CGIF_INFINITE_LOOP,
                       .pWriteFn = appendBytes,
                       .pContext = &bytes};
    CGIF_FrameConfig frameConfig{.pLocalPalette = colorTable.data(),
                                 .pImageData = patch.indices.data(),
                                 .attrFlags = CGIF_FRAME_ATTR_USE_LOCAL_TABLE,
                                 .delay = static_cast<std::uint16_t>(delayCentiseconds),
                                 .numLocalPaletteEntries =
                                     static_cast<std::uint16_t>(colorTable.size() / 3),
                                 .transIndex = static_cast<std::uint8_t>(patch.palette.size())};
    if (!isOpaque)
        frameConfig.attrFlags |= CGIF_FRAME_ATTR_HAS_SET_TRANS;
    // When writing to memory, cgif can only fail to allocate. cgif_close() reports any failure.
    CGIF* gif = cgif_newgif(&config);
    if (!gif)
        throw std::bad_alloc();
    cgif_addframe(gif, &frameConfig);
    if (cgif_close(gif) != CGIF_OK)
        throw std::bad_alloc();
    return bytes;
}

/// Encodes one frame's block. The first frame's block includes the file header.
QByteArray encodeFrameBlock(const QImage& previousFrame, const QImage& frame, int delayCentiseconds)
{
    IndexedPatch patch = computeIndexedPatch(previousFrame, frame);
    QByteArray bytes = encodeSingleFrameGif(patch, delayCentiseconds, previousFrame.isNull());
    bytes.chop(sizeof gifTrailer);
    if (previousFrame.isNull())
        return bytes;
    bytes.remove(0, gifHeaderBytes);
    qToLittleEndian<quint16>(patch.rect.left(), bytes.data() + gifImagePositionOffset);
    qToLittleEndian<quint16>(patch.rect.top(), bytes.data() + gifImagePositionOffset + 2);
    return bytes;
}

/// Returns the delay in centiseconds. Rounding start times instead of delays prevents the rounding
/// error from accumulating.
int computeFrameDelay(const Animation& animation, int frameIndex)
{
    const auto computeStartTime = [&](int i) { return qRound(100.0 * i / animation.frameRate); };
    return computeStartTime(frameIndex + 1) - computeStartTime(frameIndex) +
           (frameIndex == animation.frameCount - 1 ? 100 * animation.loopPauseSeconds : 0);
}

/// Returns the frame count per batch: 8 per core, limited by `maxBatchPixels` to bound memory use.
int computeBatchSize(QSize frameSize)
{
    constexpr int maxBatchPixels = 32 << 20;
    return std::clamp(maxBatchPixels / (frameSize.width() * frameSize.height()), 2,
                      8 * QThread::idealThreadCount());
}

} // namespace

void saveGif(const Animation& animation, const QString& path,
             const ProgressCallback& reportProgress)
{
    saveFile(path, [&](QIODevice& file) {
        // The last frame of the previous batch, followed by the current batch.
        std::vector<QImage> frames(1);
        for (int batchStart = 0, batchEnd = 0; batchStart < animation.frameCount;
             batchStart = batchEnd) {
            do {
                reportProgress(batchStart, animation.frameCount);
                frames.push_back(animation.renderFrame(batchEnd++));
            } while (batchEnd < animation.frameCount &&
                     batchEnd - batchStart < computeBatchSize(frames.back().size()));

            std::vector<QByteArray> blocks(batchEnd - batchStart);
            runInParallel(batchEnd - batchStart, [&](int i) {
                blocks[i] = encodeFrameBlock(frames[i], frames[i + 1],
                                             computeFrameDelay(animation, batchStart + i));
            });
            for (const QByteArray& block : blocks) {
                if (file.write(block) != block.size())
                    return false;
            }
            frames.erase(frames.begin(), frames.end() - 1);
        }
        reportProgress(animation.frameCount, animation.frameCount);
        return file.putChar(gifTrailer);
    });
}

} // namespace rasterlab
