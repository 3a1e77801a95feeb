#pragma once

#include "assets/model/material_description.h"
#include "assets/model/model_source.h"

#include <assimp/Importer.hpp>

#include <vector>

struct aiMesh;

namespace rasterlab {

/// A model parsed and triangulated by Assimp. Assimp is restricted to the model's directory and to
/// the importer for the model's format.
class ImportedScene {
public:
    /// Throws FileError.
    explicit ImportedScene(ModelSource& source);

    const aiScene& getScene() const { return *m_importer.GetScene(); }
    /// The index to pass to getMaterial().
    unsigned getMaterialIndex(const aiMesh& mesh) const;
    /// The result must not outlive the scene.
    MaterialDescription getMaterial(unsigned materialIndex) const;

private:
    const ModelSource& m_modelSource;
    Assimp::Importer m_importer;
    /// Assimp reads only the geometry of an OBJ.
    std::vector<MaterialDescription> m_objMaterials;
};

} // namespace rasterlab
