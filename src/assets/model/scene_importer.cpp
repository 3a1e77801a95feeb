#include "assets/model/scene_importer.h"

#include "assets/model/gltf_sanitizer.h"
#include "assets/model/obj_sanitizer.h"
#include "assets/model/scene_materials.h"
#include "i18n/error.h"

#include <QFileInfo>

#include <assimp/BaseImporter.h>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/importerdesc.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

namespace rasterlab {
namespace {

/// A memory stream that owns its bytes.
class ByteArrayStream : public Assimp::MemoryIOStream {
public:
    explicit ByteArrayStream(const QByteArray& bytes)
        : MemoryIOStream(reinterpret_cast<const std::uint8_t*>(bytes.constData()), bytes.size()),
          m_bytes(bytes)
    {
    }

private:
    QByteArray m_bytes;
};

/// A virtual file system for Assimp: the model under a fixed name, and the buffers in its
/// directory.
class ModelFileSystem : public Assimp::IOSystem {
    Q_DECLARE_TR_FUNCTIONS(ModelFileSystem)

public:
    ModelFileSystem(ModelSource& source, QByteArray modelBytes)
        : m_modelSource(source), m_modelBytes(std::move(modelBytes)),
          m_modelName("model." + QFileInfo(source.fileName).suffix().toLower().toStdString())
    {
    }

    const std::string& getModelName() const { return m_modelName; }
    /// The error from the first dependency that could not be opened.
    const QString& getErrorMessage() const { return m_errorMessage; }
    /// Call after parsing: a sanitised model can take hundreds of megabytes.
    void releaseModelBytes() { m_modelBytes = QByteArray(); }

    bool Exists(const char* fileName) const override { return fileName == m_modelName; }
    char getOsSeparator() const override { return '/'; }
    void Close(Assimp::IOStream* stream) override { delete stream; }

    Assimp::IOStream* Open(const char* fileName, const char* /*mode*/) override
    {
        if (fileName == m_modelName)
            return new ByteArrayStream(m_modelBytes);
        try {
            return new ByteArrayStream(readBuffer(m_modelSource.decodeReference(fileName)));
        } catch (const FileError& error) {
            if (m_errorMessage.isEmpty())
                m_errorMessage = error.getMessage();
            return nullptr;
        }
    }

private:
    QByteArray readBuffer(const QString& reference)
    {
        // Any file is a valid buffer, and saving a deck embeds it. Accept only glTF buffer
        // extensions, so that a model cannot embed private files from its directory.
        if (const auto path =
                m_modelSource.directory.resolveReference(reference, {"bin", "glbin", "glbuf"}))
            return m_modelSource.directory.readFile(*path);
        throw FileError(
            tr("“%1” references “%2”, which is missing or is not a .bin file: put it in "
               "the model's directory.")
                .arg(m_modelSource.fileName, ModelDirectory::extractFileName(reference)));
    }

    ModelSource& m_modelSource;
    QByteArray m_modelBytes;
    std::string m_modelName;
    QString m_errorMessage;
};

/// By default, Assimp tries about fifty other importers on a file that it does not recognise.
void unregisterOtherImporters(ModelFormat format, Assimp::Importer& importer)
{
    const std::string_view importerName = format == ModelFormat::Obj ? "Wavefront Object Importer"
                                          : format == ModelFormat::Gltf ? "glTF2 Importer"
                                                                        : "Discreet 3DS Importer";
    for (std::size_t index = importer.GetImporterCount(); index-- > 0;) {
        if (importer.GetImporterInfo(index)->mName != importerName) {
            const std::unique_ptr<Assimp::BaseImporter> formatImporter(importer.GetImporter(index));
            importer.UnregisterLoader(formatImporter.get());
        }
    }
}

/// Assimp catches every exception, so std::bad_alloc would be reported as a corrupt file.
void rethrowBadAlloc(const Assimp::Importer& importer)
try {
    if (importer.GetException())
        std::rethrow_exception(importer.GetException());
} catch (const std::bad_alloc&) {
    throw;
} catch (const std::exception&) {
    return;
}

} // namespace

ImportedScene::ImportedScene(ModelSource& source) : m_modelSource(source)
{
    // Validate and sanitise the model before Assimp parses it.
    QByteArray modelBytes = source.directory.readFile(source.fileName);
    if (source.format == ModelFormat::Obj) {
        SanitizedObj sanitizedObj = sanitizeObj(source);
        modelBytes = std::move(sanitizedObj.geometry);
        m_objMaterials = std::move(sanitizedObj.materials);
    } else if (source.format == ModelFormat::Gltf) {
        modelBytes = sanitizeGltf(modelBytes, source);
    }

    unregisterOtherImporters(source.format, m_importer);
    auto* fileSystem = new ModelFileSystem(source, std::move(modelBytes));
    m_importer.SetIOHandler(fileSystem); // takes ownership
    if (m_importer.ReadFile(fileSystem->getModelName(), aiProcess_Triangulate)) {
        fileSystem->releaseModelBytes();
        return;
    }
    rethrowBadAlloc(m_importer);
    if (!fileSystem->getErrorMessage().isEmpty())
        throw FileError(fileSystem->getErrorMessage());
    source.throwCorruptModel(QString::fromUtf8(m_importer.GetErrorString())
                                 .replace(fileSystem->getModelName().c_str(), source.fileName)
                                 .simplified());
}

unsigned ImportedScene::getMaterialIndex(const aiMesh& mesh) const
{
    return m_modelSource.format == ModelFormat::Obj
               ? QString(mesh.mName.C_Str()).section('-', 0, 0).toUInt()
               : mesh.mMaterialIndex;
}

MaterialDescription ImportedScene::getMaterial(unsigned materialIndex) const
{
    return m_modelSource.format == ModelFormat::Obj
               ? m_objMaterials.at(materialIndex)
               : readSceneMaterial(getScene(), materialIndex, m_modelSource);
}

} // namespace rasterlab
