#pragma once

// Draw calls that are used only by scripts.

#include "raster/draw/rect_call.h"
#include "raster/draw/write_list_call.h"
#include "raster/framebuffer/framebuffer.h"

namespace rasterlab {

/// Copies a rectangle of a rendered image to the same position in the target.
class CopyCall : public RectCall {
public:
    /// `name` must be a string literal.
    CopyCall(const char* name, Rect rect, std::shared_ptr<const Framebuffer> sourceImage)
        : RectCall(rect), m_name(name), m_sourceImage(std::move(sourceImage))
    {
    }

    std::string getName() const override { return m_name; }
    void paintRegion(const Surface& surface, Rect region, DynamicProbe probe) const override;

private:
    const char* m_name;
    std::shared_ptr<const Framebuffer> m_sourceImage;
};

/// A sequence of single-byte or single-pixel stores.
class StoreCall : public WriteListCall {
public:
    struct StoreOperation {
        int offset = 0;
        std::uint32_t value = 0;
    };

    StoreCall(int bytesPerStore, std::vector<StoreOperation> stores)
        : m_bytesPerStore(bytesPerStore), m_stores(std::move(stores))
    {
    }

    std::string getName() const override { return m_bytesPerStore == 1 ? "poke" : "set_pixel"; }
    WriteIndex getWriteCount() const override { return std::ssize(m_stores); }

protected:
    ByteRange getByteRange(const BufferFormat& format, WriteIndex writeIndex) const override;
    void performWrite(const Surface& surface, WriteIndex writeIndex,
                      DynamicProbe probe) const override;

private:
    int m_bytesPerStore;
    std::vector<StoreOperation> m_stores;
};

} // namespace rasterlab
