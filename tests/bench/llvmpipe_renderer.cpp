#include "bench/llvmpipe_renderer.h"

#include "raster/pipeline/projection.h"

#define GL_GLEXT_PROTOTYPES
#include <GL/osmesa.h>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <ranges>
#include <stdexcept>

namespace rasterlab::bench {
namespace {

constexpr const char* vertexShaderSource = R"(#version 330 core
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 normalAndU;
layout(location = 2) in vec4 tangentAndV;
uniform mat4 view;
uniform mat4 projection;
out vec2 uv;
out vec3 normal;
out vec3 tangent;
out vec3 viewPosition;

void main()
{
    uv = vec2(normalAndU.w, 1.0 - tangentAndV.w);
    normal = mat3(view) * normalAndU.xyz;
    tangent = mat3(view) * tangentAndV.xyz;
    viewPosition = (view * vec4(position, 1.0)).xyz;
    gl_Position = projection * vec4(viewPosition, 1.0);
})";

constexpr const char* fragmentShaderSource = R"(#version 330 core
uniform sampler2D colorMap;
uniform sampler2D normalMap;
in vec2 uv;
in vec3 normal;
in vec3 tangent;
in vec3 viewPosition;
out vec4 color;
const vec3 L = vec3(-0.5, 0.5, 0.70710678);

void main()
{
    vec3 baseColor = texture(colorMap, uv).rgb;
    vec3 tangentNormal = texture(normalMap, uv).rgb * 2.0 - 1.0;
    vec3 N = normalize(mat3(tangent, cross(normal, tangent), normal) * tangentNormal);
    vec3 H = normalize(L + normalize(-viewPosition));
    float nDotL = dot(N, L);
    float specularFactor = nDotL > 0.0 ? pow(max(dot(N, H), 0.0), 32.0) : 0.0;
    color = vec4((0.25 + 0.85 * max(nDotL, 0.0)) * baseColor + 0.5 * specularFactor, 1.0);
})";

OSMesaContext createContext()
{
    const std::array<std::array<int, 2>, 6> attributes{{{OSMESA_FORMAT, OSMESA_BGRA},
                                                        {OSMESA_DEPTH_BITS, 24},
                                                        {OSMESA_PROFILE, OSMESA_CORE_PROFILE},
                                                        {OSMESA_CONTEXT_MAJOR_VERSION, 3},
                                                        {OSMESA_CONTEXT_MINOR_VERSION, 3}}};
    return OSMesaCreateContextAttribs(attributes.front().data(), nullptr);
}

GLuint createProgram()
{
    const GLuint program = glCreateProgram();
    for (const auto& [shaderType, source] : {std::pair{GL_VERTEX_SHADER, vertexShaderSource},
                                             {GL_FRAGMENT_SHADER, fragmentShaderSource}}) {
        const GLuint shader = glCreateShader(shaderType);
        glShaderSource(shader, 1, &source, nullptr);
        glCompileShader(shader);
        glAttachShader(program, shader);
    }
    glLinkProgram(program);
    glUseProgram(program);
    return program;
}

template <class Element>
void uploadBuffer(GLenum bindingTarget, const std::vector<Element>& elements)
{
    GLuint buffer = 0;
    glGenBuffers(1, &buffer);
    glBindBuffer(bindingTarget, buffer);
    glBufferData(bindingTarget, sizeof(Element) * elements.size(), elements.data(), GL_STATIC_DRAW);
}

void uploadMesh(const Mesh& mesh)
{
    GLuint vertexArray = 0;
    glGenVertexArrays(1, &vertexArray);
    glBindVertexArray(vertexArray);
    uploadBuffer(GL_ARRAY_BUFFER, mesh.positions);
    glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, 0, nullptr);
    uploadBuffer(GL_ARRAY_BUFFER, mesh.attributes);
    glVertexAttribPointer(1, 4, GL_FLOAT, GL_FALSE, sizeof(VertexAttributes), nullptr);
    // NOLINTBEGIN(performance-no-int-to-ptr): OpenGL takes an offset as a pointer.
    glVertexAttribPointer(2, 4, GL_FLOAT, GL_FALSE, sizeof(VertexAttributes),
                          reinterpret_cast<const void*>(offsetof(VertexAttributes, tangent)));
    // NOLINTEND(performance-no-int-to-ptr)
    for (const GLuint attributeIndex : {0, 1, 2})
        glEnableVertexAttribArray(attributeIndex);

    const auto triangleIndices =
        mesh.triangles | std::views::transform(&Triangle::indices) | std::ranges::to<std::vector>();
    uploadBuffer(GL_ELEMENT_ARRAY_BUFFER, triangleIndices);
}

void uploadTexture(const Texture& texture, int textureUnit, GLint samplerLocation)
{
    GLuint textureId = 0;
    glGenTextures(1, &textureId);
    glActiveTexture(GL_TEXTURE0 + textureUnit);
    glBindTexture(GL_TEXTURE_2D, textureId);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, texture.getPitch());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, texture.getWidth(), texture.getHeight(), 0, GL_BGRA,
                 GL_UNSIGNED_BYTE, texture.getRow(0));
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glUniform1i(samplerLocation, textureUnit);
}

} // namespace

LlvmpipeRenderer::LlvmpipeRenderer(const Mesh& mesh, Size size)
    : m_image(size.width, size.height, QImage::Format_RGB32),
      m_context(createContext(), OSMesaDestroyContext),
      m_indexCount(3 * static_cast<int>(mesh.triangles.size()))
{
    if (!m_context ||
        !OSMesaMakeCurrent(m_context.get(), m_image.bits(), GL_UNSIGNED_BYTE, size.width,
                           size.height) ||
        !QByteArray(reinterpret_cast<const char*>(glGetString(GL_RENDERER))).contains("llvmpipe"))
        throw std::runtime_error("OSMesa failed to create an OpenGL 3.3 context on llvmpipe.");
    OSMesaPixelStore(OSMESA_Y_UP, 0);

    m_program = createProgram();
    uploadMesh(mesh);
    const Material& material = mesh.materials.front();
    uploadTexture(material.colorMap.image->colors, 0, glGetUniformLocation(m_program, "colorMap"));
    uploadTexture(material.normalMap.image->colors, 1,
                  glGetUniformLocation(m_program, "normalMap"));
    const glm::mat4 projection = glm::perspective(
        glm::radians(45.0), 1.0 * size.width / size.height, double{nearPlaneDepth}, 10.0);
    glUniformMatrix4fv(glGetUniformLocation(m_program, "projection"), 1, GL_FALSE,
                       glm::value_ptr(projection));
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    glClearColor(0, 0, 0, 1);
    if (const GLenum errorCode = glGetError(); errorCode != GL_NO_ERROR)
        throw std::runtime_error(QString("glGetError() returned 0x%1 during scene setup.")
                                     .arg(errorCode, 0, 16)
                                     .toStdString());
}

void LlvmpipeRenderer::renderFrame(double yaw, double pitch, double cameraDistance)
{
    const glm::dmat4 translation = glm::translate(glm::dmat4(1), {0, 0, -cameraDistance});
    const glm::mat4 view = glm::rotate(glm::rotate(translation, glm::radians(pitch), {1, 0, 0}),
                                       glm::radians(yaw), {0, 1, 0});
    glUniformMatrix4fv(glGetUniformLocation(m_program, "view"), 1, GL_FALSE, glm::value_ptr(view));
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glDrawElements(GL_TRIANGLES, m_indexCount, GL_UNSIGNED_INT, nullptr);
    glFinish();
}

} // namespace rasterlab::bench
