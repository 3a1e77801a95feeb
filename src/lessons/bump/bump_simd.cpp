#include "lessons/bump/shading.h"

#include <bit>

#define RASTERLAB_KERNEL_FILE "lessons/bump/bump-inl.h"
#include "simd/dispatch.h"

namespace rasterlab {

void BumpCall::shadeFragments(const Surface& surface, const ProjectedMesh& mesh,
                              const VisibilityTile& tile,
                              DynamicProbe probe) const
{
    RASTERLAB_RUN(shadeTile, probe, m_uniforms, m_materialTextures.data(), mesh,
                  tile, surface);
}

} // namespace rasterlab
