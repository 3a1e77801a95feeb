#pragma once

#include "lesson/parameter_values.h"
#include "raster/draw/write_list_call.h"

namespace rasterlab {

/// Draw call that overwrites single bytes: a channel, part of one, or padding.
class ByteEditCall : public WriteListCall {
public:
    /// Each edit is (offset, value). Edits with offset >= `byteCount` are
    /// dropped.
    ByteEditCall(EditRecords byteEdits, int byteCount);

    std::string getName() const override { return "editBytes"; }
    WriteIndex getWriteCount() const override { return m_edits.size(); }

protected:
    ByteRange getByteRange(const BufferFormat& format,
                           WriteIndex writeIndex) const override;
    void performWrite(const Surface& surface, WriteIndex writeIndex,
                      DynamicProbe probe) const override;

private:
    EditRecords m_edits;
};

} // namespace rasterlab
