#pragma once

class QStyle;

namespace rasterlab {

/// The Fusion style, with the overrides that a style sheet cannot express. The caller takes
/// ownership.
QStyle* createWorkbenchStyle();

} // namespace rasterlab
