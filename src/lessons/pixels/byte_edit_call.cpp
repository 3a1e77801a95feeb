#include "lessons/pixels/byte_edit_call.h"

namespace rasterlab {
namespace {

/// Byte edit: overwrite one byte of the buffer.
void storeEditedByte(std::uint8_t* bytes, const EditRecord& edit,
                     Probe auto& probe)
{
    const int editOffset = edit[0];
    const int editValue = edit[1];
    PROBE_INPUTS(editOffset, editValue);
    // The offset alone determines which pixel and channel the byte affects.
    const int offset = probe("offset", editOffset);
    bytes[offset] = static_cast<std::uint8_t>(probe("byte", editValue));
}

} // namespace

ByteEditCall::ByteEditCall(EditRecords byteEdits, int byteCount)
    : m_edits(std::move(byteEdits))
{
    m_edits.removeIf(
        [=](const EditRecord& edit) { return edit[0] >= byteCount; });
}

ByteRange ByteEditCall::getByteRange(const BufferFormat& /*format*/,
                                     WriteIndex writeIndex) const
{
    const int offset = m_edits[writeIndex][0];
    return {offset, offset + 1};
}

void ByteEditCall::performWrite(const Surface& surface, WriteIndex writeIndex,
                                DynamicProbe probe) const
{
    storeEditedByte(surface.bytes, m_edits[writeIndex], probe);
}

} // namespace rasterlab
