<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>BumpFigures</name>
    <message>
        <source>Vectors, side view</source>
        <translation>向量侧视图</translation>
    </message>
    <message>
        <source>Ambient</source>
        <translation>环境光</translation>
    </message>
    <message>
        <source>Diffuse</source>
        <translation>漫反射</translation>
    </message>
    <message>
        <source>Specular</source>
        <translation>镜面反射</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>总和</translation>
    </message>
    <message>
        <source>Lighting terms, red channel</source>
        <translation>光照各项（红色通道）</translation>
    </message>
    <message>
        <source>column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>height (texels)</source>
        <translation>高度（纹素）</translation>
    </message>
    <message>
        <source>Row %1 of the height map</source>
        <translation>高度图的第 %1 行</translation>
    </message>
</context>
<context>
    <name>BumpLesson</name>
    <message>
        <source>Drag to paint on the height map.</source>
        <translation>拖动即可在高度图上涂画。</translation>
    </message>
    <message>
        <source>Drag to rotate the model, or drag the light.</source>
        <translation>拖动可旋转模型，也可拖动光源。</translation>
    </message>
    <message>
        <source>Drag to rotate the model.</source>
        <translation>拖动可旋转模型。</translation>
    </message>
    <message>
        <source>Drag to move the light.</source>
        <translation>拖动可移动光源。</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>光源</translation>
    </message>
    <message>
        <source>Cannot generate a normal map: no height map is in use. Set height_map, and set normal_map to none.</source>
        <translation>无法生成法线贴图：当前未使用高度图。请设置 height_map，并将 normal_map 设为 none。</translation>
    </message>
    <message>
        <source>Normal map</source>
        <translation>法线贴图</translation>
    </message>
    <message>
        <source>Bump map</source>
        <translation>凹凸贴图</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>三角形</translation>
    </message>
</context>
<context>
    <name>BumpParameters</name>
    <message>
        <source>This view is unlit.</source>
        <translation>此视图不使用光照。</translation>
    </message>
    <message>
        <source>Only for the lit view.</source>
        <translation>仅用于光照视图。</translation>
    </message>
    <message>
        <source>Emboss has no specular term.</source>
        <translation>浮雕法没有镜面反射项。</translation>
    </message>
    <message>
        <source>The flat model maps one texel to each pixel.</source>
        <translation>平面模型的纹素与像素一一对应。</translation>
    </message>
    <message>
        <source>Painting requires the flat model.</source>
        <translation>只能在平面模型上涂画。</translation>
    </message>
    <message>
        <source>The model has no texture coordinates.</source>
        <translation>模型没有纹理坐标。</translation>
    </message>
    <message>
        <source>Bump mapping is not displayed.</source>
        <translation>当前未显示凹凸映射。</translation>
    </message>
    <message>
        <source>No height map is in use. Select one under Maps.</source>
        <translation>当前没有使用高度图。请在“贴图”中选择一张。</translation>
    </message>
    <message>
        <source>Only DOT3 uses a normal map.</source>
        <translation>只有 DOT3 使用法线贴图。</translation>
    </message>
    <message>
        <source>Requires float arithmetic.</source>
        <translation>需要使用浮点运算。</translation>
    </message>
    <message>
        <source>Requires the DOT3 method.</source>
        <translation>需要使用 DOT3 方法。</translation>
    </message>
    <message>
        <source>Requires a 3D model.</source>
        <translation>需要使用三维模型。</translation>
    </message>
    <message>
        <source>N·L not clamped</source>
        <translation>N·L 未钳制</translation>
    </message>
    <message>
        <source>A negative N·L subtracts light, and a sum below zero wraps to a bright value.</source>
        <translation>N·L 为负时会抵消光照，总和小于零就会回绕成较亮的值。</translation>
    </message>
    <message>
        <source>Highlight from behind</source>
        <translation>背光面出现高光</translation>
    </message>
    <message>
        <source>N·H can be positive while the light is behind the surface, so the unlit side has a highlight.</source>
        <translation>光源在表面背后时，N·H 仍可能为正，于是背光面也会出现高光。</translation>
    </message>
    <message>
        <source>Sum not saturated</source>
        <translation>总和未做饱和处理</translation>
    </message>
    <message>
        <source>The byte overflows: 306 is stored as 50, so the highlight becomes dark.</source>
        <translation>字节溢出：306 存成了 50，所以高光变暗。</translation>
    </message>
    <message>
        <source>Green channel flipped</source>
        <translation>绿色通道反转</translation>
    </message>
    <message>
        <source>The normal&apos;s y component is negated, so convex bumps appear concave.</source>
        <translation>法线的 y 分量被取反，所以凸起看起来像凹陷。</translation>
    </message>
    <message>
        <source>Vectors not renormalised</source>
        <translation>向量未重新归一化</translation>
    </message>
    <message>
        <source>Interpolated normals are shorter than 1, so the interior of a large triangle is too dark.</source>
        <translation>插值得到的法线长度小于 1，所以大三角形的内部过暗。</translation>
    </message>
    <message>
        <source>No tangent frame</source>
        <translation>没有切线坐标系</translation>
    </message>
    <message>
        <source>Tangent-space normals are used in view space, so the lighting rotates with the model.</source>
        <translation>切线空间法线被直接用于观察空间，所以光照随模型一起旋转。</translation>
    </message>
    <message>
        <source>No perspective correction</source>
        <translation>没有透视校正</translation>
    </message>
    <message>
        <source>UVs are interpolated linearly in screen space, so the texture is distorted along each diagonal.</source>
        <translation>UV 坐标在屏幕空间中线性插值，所以纹理沿每条对角线发生畸变。</translation>
    </message>
    <message>
        <source>Bump</source>
        <translation>凹凸</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>A built-in mesh, or a 3DS, OBJ or glTF file.</source>
        <translation>内置网格，或 3DS、OBJ、glTF 文件。</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>The bump mapping technique.</source>
        <translation>凹凸映射所用的技术。</translation>
    </message>
    <message>
        <source>No bump</source>
        <translation>无凹凸</translation>
    </message>
    <message>
        <source>Emboss</source>
        <translation>浮雕</translation>
    </message>
    <message>
        <source>DOT3</source>
        <translation>DOT3</translation>
    </message>
    <message>
        <source>Emboss beside DOT3</source>
        <translation>浮雕与 DOT3 并排</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>The height of a white texel. A negative value inverts the bumps.</source>
        <translation>白色纹素对应的高度。负值使凹凸反转。</translation>
    </message>
    <message>
        <source>texels</source>
        <translation>纹素</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>The final image, or an intermediate shading value.</source>
        <translation>最终画面，或着色的中间值。</translation>
    </message>
    <message>
        <source>Lit</source>
        <translation>光照结果</translation>
    </message>
    <message>
        <source>Base colour</source>
        <translation>基础色</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Normal map</source>
        <translation>法线贴图</translation>
    </message>
    <message>
        <source>Final normals</source>
        <translation>最终法线</translation>
    </message>
    <message>
        <source>Tangents</source>
        <translation>切线</translation>
    </message>
    <message>
        <source>N·L</source>
        <translation>N·L</translation>
    </message>
    <message>
        <source>Highlight</source>
        <translation>高光</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>UVs</source>
        <translation>UV 坐标</translation>
    </message>
    <message>
        <source>Barycentric weights</source>
        <translation>重心坐标权重</translation>
    </message>
    <message>
        <source>Wireframe</source>
        <translation>线框</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>光源</translation>
    </message>
    <message>
        <source>Azimuth</source>
        <translation>方位角</translation>
    </message>
    <message>
        <source>The light&apos;s angle in the image plane: 0 is right, 90 is up.</source>
        <translation>光源在图像平面内的角度：0 为右，90 为上。</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>仰角</translation>
    </message>
    <message>
        <source>The light&apos;s angle above the image plane: 90 is frontal.</source>
        <translation>光源高出图像平面的角度：90 为正面照射。</translation>
    </message>
    <message>
        <source>Ambient</source>
        <translation>环境光</translation>
    </message>
    <message>
        <source>The strength of the ambient term.</source>
        <translation>环境光项的强度。</translation>
    </message>
    <message>
        <source>Diffuse</source>
        <translation>漫反射</translation>
    </message>
    <message>
        <source>The strength of the Lambert diffuse term.</source>
        <translation>Lambert 漫反射项的强度。</translation>
    </message>
    <message>
        <source>Specular</source>
        <translation>镜面反射</translation>
    </message>
    <message>
        <source>The strength of the specular term.</source>
        <translation>镜面反射项的强度。</translation>
    </message>
    <message>
        <source>Exponent</source>
        <translation>指数</translation>
    </message>
    <message>
        <source>The specular exponent of N·H.</source>
        <translation>N·H 的镜面反射指数。</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>相机</translation>
    </message>
    <message>
        <source>Yaw</source>
        <translation>偏航角</translation>
    </message>
    <message>
        <source>Rotates the model about its vertical axis.</source>
        <translation>让模型绕其竖直轴旋转。</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>俯仰角</translation>
    </message>
    <message>
        <source>Rotates the model about the x axis.</source>
        <translation>让模型绕 x 轴旋转。</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>The camera&apos;s distance from the model&apos;s centre, in model radii.</source>
        <translation>相机到模型中心的距离，以模型半径为单位。</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>转速</translation>
    </message>
    <message>
        <source>The yaw rate during playback.</source>
        <translation>播放时偏航角的变化率。</translation>
    </message>
    <message>
        <source>°/s</source>
        <translation>°/秒</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>贴图</translation>
    </message>
    <message>
        <source>Colour map</source>
        <translation>颜色贴图</translation>
    </message>
    <message>
        <source>Overrides the base colour of every material.</source>
        <translation>覆盖所有材质的基础色。</translation>
    </message>
    <message>
        <source>From the model</source>
        <translation>模型自带</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>砖墙</translation>
    </message>
    <message>
        <source>Cobbles</source>
        <translation>鹅卵石</translation>
    </message>
    <message>
        <source>Riveted metal</source>
        <translation>铆钉金属板</translation>
    </message>
    <message>
        <source>Chequerboard</source>
        <translation>棋盘格</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白色</translation>
    </message>
    <message>
        <source>Height map</source>
        <translation>高度图</translation>
    </message>
    <message>
        <source>Overrides every material&apos;s height map. Luminance is height.</source>
        <translation>覆盖所有材质的高度图。亮度即高度。</translation>
    </message>
    <message>
        <source>Domes and pits</source>
        <translation>圆丘与凹坑</translation>
    </message>
    <message>
        <source>Ridges</source>
        <translation>凸棱</translation>
    </message>
    <message>
        <source>Constant height</source>
        <translation>恒定高度</translation>
    </message>
    <message>
        <source>The normal map is used instead.</source>
        <translation>已改用法线贴图。</translation>
    </message>
    <message>
        <source>Overrides the normal map or height map of every material.</source>
        <translation>覆盖所有材质的法线贴图或高度图。</translation>
    </message>
    <message>
        <source>Bump is a normal map</source>
        <translation>凹凸图是法线贴图</translation>
    </message>
    <message>
        <source>Interprets the model&apos;s bump texture as a normal map.</source>
        <translation>将模型的凹凸纹理解释为法线贴图。</translation>
    </message>
    <message>
        <source>The model&apos;s bump texture is not in use.</source>
        <translation>当前未使用模型的凹凸纹理。</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>过滤</translation>
    </message>
    <message>
        <source>The texture sampling filter.</source>
        <translation>纹理采样的过滤方式。</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>最近邻</translation>
    </message>
    <message>
        <source>Bilinear</source>
        <translation>双线性</translation>
    </message>
    <message>
        <source>Trilinear (mipmaps)</source>
        <translation>三线性（mipmap）</translation>
    </message>
    <message>
        <source>Tiling</source>
        <translation>平铺次数</translation>
    </message>
    <message>
        <source>The scale factor of the texture coordinates.</source>
        <translation>纹理坐标的缩放系数。</translation>
    </message>
    <message>
        <source>Normal map generation</source>
        <translation>法线贴图生成</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>卷积核</translation>
    </message>
    <message>
        <source>The convolution kernel for the height gradient.</source>
        <translation>计算高度梯度所用的卷积核。</translation>
    </message>
    <message>
        <source>Sobel (1, 2, 1)</source>
        <translation>Sobel (1, 2, 1)</translation>
    </message>
    <message>
        <source>Prewitt (1, 1, 1)</source>
        <translation>Prewitt (1, 1, 1)</translation>
    </message>
    <message>
        <source>Green direction</source>
        <translation>绿色指向</translation>
    </message>
    <message>
        <source>The green channel convention of generated and loaded normal maps.</source>
        <translation>生成和载入的法线贴图所用的绿色通道约定。</translation>
    </message>
    <message>
        <source>Up (OpenGL)</source>
        <translation>上（OpenGL）</translation>
    </message>
    <message>
        <source>Down (DirectX)</source>
        <translation>下（DirectX）</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>边缘</translation>
    </message>
    <message>
        <source>The addressing mode for texels outside the height map.</source>
        <translation>高度图范围之外纹素的寻址模式。</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Clamp</source>
        <translation>钳制</translation>
    </message>
    <message>
        <source>Emboss shift</source>
        <translation>浮雕位移</translation>
    </message>
    <message>
        <source>The height sample&apos;s offset toward a grazing light.</source>
        <translation>光线掠射时，高度采样点朝光源的偏移量。</translation>
    </message>
    <message>
        <source>Only for the emboss method.</source>
        <translation>仅用于浮雕法。</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>运算方式</translation>
    </message>
    <message>
        <source>DOT3 in floating point, or in 8-bit fixed-function combiners.</source>
        <translation>用浮点数或 8 位固定管线组合器计算 DOT3。</translation>
    </message>
    <message>
        <source>Floats</source>
        <translation>浮点数</translation>
    </message>
    <message>
        <source>Fixed function</source>
        <translation>固定管线</translation>
    </message>
    <message>
        <source>Fixed beside floats</source>
        <translation>固定管线与浮点数并排</translation>
    </message>
    <message>
        <source>Only for the DOT3 method.</source>
        <translation>仅用于 DOT3 方法。</translation>
    </message>
    <message>
        <source>Paint heights</source>
        <translation>涂画高度</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>画笔</translation>
    </message>
    <message>
        <source>The brush that edits the height map.</source>
        <translation>用于编辑高度图的画笔。</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>抬高</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>压低</translation>
    </message>
    <message>
        <source>Brush radius</source>
        <translation>画笔半径</translation>
    </message>
    <message>
        <source>The radius of new strokes.</source>
        <translation>新笔画的半径。</translation>
    </message>
    <message>
        <source>Select a brush first.</source>
        <translation>请先选择画笔。</translation>
    </message>
    <message>
        <source>Strokes</source>
        <translation>笔画</translation>
    </message>
    <message>
        <source>Each brush stamp: x, y, radius and height change in percent.</source>
        <translation>画笔的每个落点：x、y、半径和高度变化量（百分比）。</translation>
    </message>
    <message>
        <source>Point light and scene</source>
        <translation>点光源与场景</translation>
    </message>
    <message>
        <source>A distant (directional) light or a point light.</source>
        <translation>平行光（方向光）或点光源。</translation>
    </message>
    <message>
        <source>Distant</source>
        <translation>平行光</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点光源</translation>
    </message>
    <message>
        <source>Light distance</source>
        <translation>光源距离</translation>
    </message>
    <message>
        <source>The point light&apos;s distance from the model&apos;s centre.</source>
        <translation>点光源到模型中心的距离。</translation>
    </message>
    <message>
        <source>Only for a point light.</source>
        <translation>仅用于点光源。</translation>
    </message>
    <message>
        <source>Light colour</source>
        <translation>光源颜色</translation>
    </message>
    <message>
        <source>Tints the diffuse and specular terms.</source>
        <translation>给漫反射项和镜面反射项染色。</translation>
    </message>
    <message>
        <source>Highlight colour</source>
        <translation>高光颜色</translation>
    </message>
    <message>
        <source>Tints only the specular term.</source>
        <translation>只给镜面反射项染色。</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>The colour that the image is cleared to.</source>
        <translation>清屏所用的颜色。</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>分段数</translation>
    </message>
    <message>
        <source>The number of segments in the tessellation.</source>
        <translation>曲面细分的分段数。</translation>
    </message>
    <message>
        <source>Only for the sphere and the torus.</source>
        <translation>仅用于球体和圆环体。</translation>
    </message>
    <message>
        <source>Anti-aliasing</source>
        <translation>抗锯齿</translation>
    </message>
    <message>
        <source>Supersampling: averages four samples per pixel.</source>
        <translation>超采样：每个像素取四个样本的平均值。</translation>
    </message>
    <message>
        <source>Only up to 3840 × 2160 pixels.</source>
        <translation>最大仅支持 3840 × 2160 像素。</translation>
    </message>
</context>
<context>
    <name>BumpScene</name>
    <message>
        <source>Emboss</source>
        <translation>浮雕</translation>
    </message>
    <message>
        <source>DOT3</source>
        <translation>DOT3</translation>
    </message>
    <message>
        <source>Fixed function</source>
        <translation>固定管线</translation>
    </message>
    <message>
        <source>Floats</source>
        <translation>浮点数</translation>
    </message>
</context>
<context>
    <name>Explanations</name>
    <message>
        <source>Texture mapping: sample the colour map.</source>
        <extracomment>bump-inl.h</extracomment>
        <translation>纹理映射：对颜色贴图采样。</translation>
    </message>
    <message>
        <source>The width and height of the texture in texels (texture pixels).</source>
        <extracomment>bump-inl.h</extracomment>
        <translation>纹理的宽度和高度，以纹素（纹理像素）计。</translation>
    </message>
    <message>
        <source>Normal mapping: sample the normal map.</source>
        <extracomment>bump-inl.h</extracomment>
        <translation>法线映射：对法线贴图采样。</translation>
    </message>
    <message>
        <source>Each texel is a tangent-space normal, encoded as an RGB colour.</source>
        <extracomment>bump-inl.h</extracomment>
        <translation>每个纹素都是一条切线空间法线，编码为 RGB 颜色。</translation>
    </message>
    <message>
        <source>Light direction: spherical to Cartesian coordinates.</source>
        <extracomment>bump_scene.cpp</extracomment>
        <translation>光源方向：将球面坐标转换为直角坐标。</translation>
    </message>
    <message>
        <source>A unit vector in view space (x right, y up, z toward the viewer). The elevation is its angle above the image plane, and gives z and the length of its xy projection.</source>
        <extracomment>bump_scene.cpp</extracomment>
        <translation>观察空间（x 向右，y 向上，z 指向观察者）中的单位向量。仰角是它高出图像平面的角度，决定 z 及它在 xy 平面上的投影长度。</translation>
    </message>
    <message>
        <source>The azimuth is its angle in the image plane: 0 degrees is +x and 90 is +y.</source>
        <extracomment>bump_scene.cpp</extracomment>
        <translation>方位角是它在图像平面内的角度：0 度为 +x，90 度为 +y。</translation>
    </message>
    <message>
        <source>Decode the tangent-space normal from the texel.</source>
        <extracomment>dot3-inl.h</extracomment>
        <translation>从纹素解码出切线空间法线。</translation>
    </message>
    <message>
        <source>Map each channel from [0, 255] to [-1, 1]. In tangent space, x is along the tangent, y along the bitangent and z along the surface normal.</source>
        <extracomment>dot3-inl.h</extracomment>
        <translation>将各通道从 [0, 255] 映射到 [-1, 1]。在切线空间中，x 沿切线，y 沿副切线，z 沿表面法线。</translation>
    </message>
    <message>
        <source>greenSign is 1 for the OpenGL convention (green is +y) and -1 for DirectX (green is -y).</source>
        <extracomment>dot3-inl.h</extracomment>
        <translation>greenSign 在 OpenGL 约定（绿色为 +y）下为 1，在 DirectX 约定（绿色为 -y）下为 -1。</translation>
    </message>
    <message>
        <source>Decode the normal with green flipped (a mistake).</source>
        <extracomment>dot3-inl.h</extracomment>
        <translation>解码法线时反转了绿色通道（错误写法）。</translation>
    </message>
    <message>
        <source>The sign of y is opposite to the convention that the map was encoded with.</source>
        <extracomment>dot3-inl.h</extracomment>
        <translation>y 的符号与贴图编码时所用的约定相反。</translation>
    </message>
    <message>
        <source>TBN matrix: transform from tangent space to view space.</source>
        <extracomment>dot3-inl.h</extracomment>
        <translation>TBN 矩阵：从切线空间变换到观察空间。</translation>
    </message>
    <message>
        <source>Multiply tangentNormal by the TBN matrix, whose columns are the tangent, bitangent and normal vectors.</source>
        <extracomment>dot3-inl.h</extracomment>
        <translation>用 TBN 矩阵乘以 tangentNormal，该矩阵的三列依次为切向量、副切向量和法向量。</translation>
    </message>
    <message>
        <source>Omit the TBN matrix (a mistake).</source>
        <extracomment>dot3-inl.h</extracomment>
        <translation>省略 TBN 矩阵（错误写法）。</translation>
    </message>
    <message>
        <source>The tangent-space normal is used in view space, as if every triangle faced the viewer.</source>
        <extracomment>dot3-inl.h</extracomment>
        <translation>切线空间法线被直接用于观察空间，就像每个三角形都正对观察者。</translation>
    </message>
    <message>
        <source>Renormalise the shading normal.</source>
        <extracomment>dot3-inl.h</extracomment>
        <translation>将着色法线重新归一化。</translation>
    </message>
    <message>
        <source>Interpolation shortens unit vectors, which would dim the lighting. N is the unit normal used in the lighting equation.</source>
        <extracomment>dot3-inl.h</extracomment>
        <translation>插值会使单位向量变短，导致光照变暗。N 是光照方程中使用的单位法向量。</translation>
    </message>
    <message>
        <source>Omit renormalisation (a mistake).</source>
        <extracomment>dot3-inl.h</extracomment>
        <translation>省略重新归一化（错误写法）。</translation>
    </message>
    <message>
        <source>A normal shorter than 1 makes every dot product too small.</source>
        <extracomment>dot3-inl.h</extracomment>
        <translation>法线长度小于 1 时，每个点积都会偏小。</translation>
    </message>
    <message>
        <source>Emboss bump mapping: subtract a shifted height sample.</source>
        <extracomment>emboss-inl.h</extracomment>
        <translation>浮雕凹凸映射：减去偏移后的高度采样值。</translation>
    </message>
    <message>
        <source>The light vector in tangent space.</source>
        <extracomment>emboss-inl.h</extracomment>
        <translation>切线空间中的光源向量。</translation>
    </message>
    <message>
        <source>The offset toward the light, in texels. It is zero when L is parallel to the normal, so the bumps vanish.</source>
        <extracomment>emboss-inl.h</extracomment>
        <translation>朝向光源的偏移量，以纹素计。L 平行于法线时偏移量为零，凹凸随之消失。</translation>
    </message>
    <message>
        <source>Finite difference along the light direction: a slope that faces the light is brighter, and one that faces away is darker.</source>
        <extracomment>emboss-inl.h</extracomment>
        <translation>沿光源方向的有限差分：朝向光源的坡面较亮，背向光源的坡面较暗。</translation>
    </message>
    <message>
        <source>Adding it to the smooth surface&apos;s Lambert term approximates N.L for the perturbed normal.</source>
        <extracomment>emboss-inl.h</extracomment>
        <translation>将它加到光滑表面的 Lambert 项上，即可近似得到扰动后法线的 N.L。</translation>
    </message>
    <message>
        <source>Specular exponent by multipass blending.</source>
        <extracomment>fixed_function-inl.h</extracomment>
        <translation>用多遍混合实现镜面反射指数。</translation>
    </message>
    <message>
        <source>Each pass multiplies the framebuffer by itself and quantises the result to 8 bits.</source>
        <extracomment>fixed_function-inl.h</extracomment>
        <translation>每一遍都将帧缓冲区与自身相乘，再将结果量化为 8 位。</translation>
    </message>
    <message>
        <source>Fixed-function DOT3: dot products of colours.</source>
        <extracomment>fixed_function-inl.h</extracomment>
        <translation>固定管线 DOT3：颜色的点积。</translation>
    </message>
    <message>
        <source>The tangent-space normal comes from a texture, so it is already encoded as a colour.</source>
        <extracomment>fixed_function-inl.h</extracomment>
        <translation>切线空间法线来自纹理，所以已经编码为颜色。</translation>
    </message>
    <message>
        <source>L and H are transformed to tangent space and interpolated across the triangle as colours.</source>
        <extracomment>fixed_function-inl.h</extracomment>
        <translation>L 和 H 先变换到切线空间，再作为颜色在三角形上插值。</translation>
    </message>
    <message>
        <source>One texture unit computes the dot product. A second modulates it by the base colour.</source>
        <extracomment>fixed_function-inl.h</extracomment>
        <translation>一个纹理单元计算点积，另一个再用基础色调制其结果。</translation>
    </message>
    <message>
        <source>Lambert&apos;s cosine law: the diffuse factor.</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>Lambert 余弦定律：漫反射因子。</translation>
    </message>
    <message>
        <source>Clamp to 0: a surface that faces away from the light receives none.</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>将负值钳制为 0：背向光源的表面接收不到光。</translation>
    </message>
    <message>
        <source>Lambert&apos;s cosine law without the clamp (a mistake).</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>未做钳制的 Lambert 余弦定律（错误写法）。</translation>
    </message>
    <message>
        <source>A negative N.L subtracts light from the other terms.</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>N.L 为负时，会抵消其他各项的光。</translation>
    </message>
    <message>
        <source>Mask the specular highlight on the unlit side.</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>屏蔽背光面的镜面高光。</translation>
    </message>
    <message>
        <source>A light behind the surface causes no highlight. select(test, a, b) is test ? a : b.</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>表面背后的光源不产生高光。select(test, a, b) 即 test ? a : b。</translation>
    </message>
    <message>
        <source>Omit the specular mask (a mistake).</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>省略镜面高光的屏蔽（错误写法）。</translation>
    </message>
    <message>
        <source>The sign of N.L is not tested, so a light behind the surface causes a highlight.</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>没有检查 N.L 的符号，所以表面背后的光源也会产生高光。</translation>
    </message>
    <message>
        <source>Saturate: clamp each channel to 1.</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>饱和处理：将各通道钳制到不超过 1。</translation>
    </message>
    <message>
        <source>1 is stored as 255, the maximum of an 8-bit channel.</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>1 存储为 255，即 8 位通道的最大值。</translation>
    </message>
    <message>
        <source>Omit saturation (a mistake).</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>省略饱和处理（错误写法）。</translation>
    </message>
    <message>
        <source>A channel above 255 overflows its byte and wraps to a dark value.</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>通道值超过 255 时，字节溢出，回绕成较暗的值。</translation>
    </message>
    <message>
        <source>Blinn-Phong lighting: the dot products N.L and N.H.</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>Blinn-Phong 光照：点积 N.L 和 N.H。</translation>
    </message>
    <message>
        <source>The cosine of the angle of incidence: 1 if the surface faces the light, and 0 at grazing incidence.</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>入射角的余弦：表面正对光源时为 1，掠射时为 0。</translation>
    </message>
    <message>
        <source>1 if N equals the half vector H, where the surface reflects the light directly at the viewer.</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>N 等于半程向量 H 时为 1，此时表面恰好将光反射向观察者。</translation>
    </message>
    <message>
        <source>Blinn-Phong specular power: a larger exponent (shininess) gives a smaller highlight.</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>Blinn-Phong 镜面反射的幂运算：指数（光泽度）越大，高光越小。</translation>
    </message>
    <message>
        <source>Lighting equation: ambient + diffuse + specular.</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>光照方程：环境光 + 漫反射 + 镜面反射。</translation>
    </message>
    <message>
        <source>Ambient term: a constant approximation of indirect light, which also reaches the unlit side.</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>环境光项：用常量近似间接光照，它也能照到背光面。</translation>
    </message>
    <message>
        <source>Lambert diffuse term: light scattered by the surface, tinted by its base colour.</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>Lambert 漫反射项：被表面散射的光，带有表面的基础色。</translation>
    </message>
    <message>
        <source>Blinn-Phong specular term: light reflected at the surface, independent of its base colour.</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>Blinn-Phong 镜面反射项：在表面处反射的光，与表面的基础色无关。</translation>
    </message>
    <message>
        <source>Quantise the colour and pack it into a pixel.</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>量化颜色，并打包成像素。</translation>
    </message>
    <message>
        <source>Round each channel to an 8-bit integer.</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>将各通道舍入为 8 位整数。</translation>
    </message>
    <message>
        <source>One 32-bit value, 0xAARRGGBB with alpha 255. Little-endian memory holds its bytes in reverse order.</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>一个 32 位值，格式为 0xAARRGGBB，其中 alpha 为 255。在小端序内存中，其字节按相反顺序存放。</translation>
    </message>
    <message>
        <source>Height gradient at the nearest texel: Sobel or Prewitt operator.</source>
        <extracomment>normal_map-inl.h</extracomment>
        <translation>最近纹素处的高度梯度：Sobel 或 Prewitt 算子。</translation>
    </message>
    <message>
        <source>The texel&apos;s 3 x 3 neighbourhood in the height map, row by row: 0 is black (low) and 1 is white (high).</source>
        <extracomment>normal_map-inl.h</extracomment>
        <translation>该纹素在高度图中的 3 x 3 邻域，逐行排列：0 为黑色（低），1 为白色（高）。</translation>
    </message>
    <message>
        <source>The smoothing weights: (1, 2, 1) for the Sobel kernel, (1, 1, 1) for Prewitt.</source>
        <extracomment>normal_map-inl.h</extracomment>
        <translation>平滑权重：Sobel 卷积核为 (1, 2, 1)，Prewitt 卷积核为 (1, 1, 1)。</translation>
    </message>
    <message>
        <source>Normalise by the sum of the weights, and by 2 because a central difference spans two texels.</source>
        <extracomment>normal_map-inl.h</extracomment>
        <translation>除以权重之和进行归一化，再除以 2，因为中心差分跨越两个纹素。</translation>
    </message>
    <message>
        <source>The gradient: the change in height per texel to the right (gx) and downward (gy).</source>
        <extracomment>normal_map-inl.h</extracomment>
        <translation>梯度：向右（gx）和向下（gy）每个纹素的高度变化量。</translation>
    </message>
    <message>
        <source>Convert the gradient to a tangent-space normal, encoded as RGB.</source>
        <extracomment>normal_map-inl.h</extracomment>
        <translation>将梯度转换为切线空间法线，并编码为 RGB。</translation>
    </message>
    <message>
        <source>The unit normal of the height field tilts against the gradient. bumpStrength is the height of white, in texels.</source>
        <extracomment>normal_map-inl.h</extracomment>
        <translation>高度场的单位法向量朝梯度的反方向倾斜。bumpStrength 是白色对应的高度，以纹素计。</translation>
    </message>
    <message>
        <source>Map [-1, 1] to [0, 255]. A flat surface is (128, 128, 255), the pale blue of a normal map.</source>
        <extracomment>normal_map-inl.h</extracomment>
        <translation>将 [-1, 1] 映射到 [0, 255]。平坦表面为 (128, 128, 255)，即法线贴图特有的浅蓝色。</translation>
    </message>
    <message>
        <source>Affine interpolation, without perspective correction (a mistake).</source>
        <extracomment>surface-inl.h</extracomment>
        <translation>仿射插值，未做透视校正（错误写法）。</translation>
    </message>
    <message>
        <source>Screen-space barycentric weights are correct only if all three vertices have the same depth.</source>
        <extracomment>surface-inl.h</extracomment>
        <translation>只有三个顶点深度相同时，屏幕空间的重心坐标权重才正确。</translation>
    </message>
    <message>
        <source>Base colour (albedo) of the surface.</source>
        <extracomment>surface-inl.h</extracomment>
        <translation>表面的基础色（反照率）。</translation>
    </message>
    <message>
        <source>Without a colour map, it is the material&apos;s colour.</source>
        <extracomment>surface-inl.h</extracomment>
        <translation>没有颜色贴图时，就是材质的颜色。</translation>
    </message>
    <message>
        <source>The colour map&apos;s texel, normalised to [0, 1] and multiplied by the material&apos;s tint.</source>
        <extracomment>surface-inl.h</extracomment>
        <translation>颜色贴图的纹素，归一化到 [0, 1] 后再乘以材质的色调。</translation>
    </message>
    <message>
        <source>Light vector L.</source>
        <extracomment>surface-inl.h</extracomment>
        <translation>光源向量 L。</translation>
    </message>
    <message>
        <source>The unit vector toward the light. It is constant for a distant (directional) light.</source>
        <extracomment>surface-inl.h</extracomment>
        <translation>指向光源的单位向量。对于平行光（方向光），它是常量。</translation>
    </message>
    <message>
        <source>For a point light, L runs from the surface position to the light, so it varies per pixel.</source>
        <extracomment>surface-inl.h</extracomment>
        <translation>对于点光源，L 从表面上的点指向光源，所以逐像素变化。</translation>
    </message>
    <message>
        <source>View vector V.</source>
        <extracomment>surface-inl.h</extracomment>
        <translation>观察向量 V。</translation>
    </message>
    <message>
        <source>The unit vector toward the viewer: the reverse of the view ray through this pixel.</source>
        <extracomment>surface-inl.h</extracomment>
        <translation>指向观察者的单位向量，与穿过此像素的视线方向相反。</translation>
    </message>
    <message>
        <source>Blinn-Phong half vector H.</source>
        <extracomment>surface-inl.h</extracomment>
        <translation>Blinn-Phong 半程向量 H。</translation>
    </message>
    <message>
        <source>H bisects L and V. A surface whose normal is H reflects the light directly at the viewer.</source>
        <extracomment>surface-inl.h</extracomment>
        <translation>H 平分 L 与 V 的夹角。法线为 H 的表面恰好将光反射向观察者。</translation>
    </message>
    <message>
        <source>Debug view: display a geometric attribute as a colour.</source>
        <extracomment>views-inl.h</extracomment>
        <translation>调试视图：将几何属性显示为颜色。</translation>
    </message>
    <message>
        <source>The view-space vector as RGB: red is +x (right), green is +y (up) and blue is +z (toward the viewer).</source>
        <extracomment>views-inl.h</extracomment>
        <translation>用 RGB 表示观察空间中的向量：红色为 +x（向右），绿色为 +y（向上），蓝色为 +z（指向观察者）。</translation>
    </message>
    <message>
        <source>u is red and v is green.</source>
        <extracomment>views-inl.h</extracomment>
        <translation>u 是红色，v 是绿色。</translation>
    </message>
    <message>
        <source>The three barycentric weights are red, green and blue.</source>
        <extracomment>views-inl.h</extracomment>
        <translation>三个重心坐标权重分别显示为红、绿、蓝。</translation>
    </message>
    <message>
        <source>White is the nearest point of the model&apos;s bounding sphere, and black the farthest.</source>
        <extracomment>views-inl.h</extracomment>
        <translation>白色是模型包围球上的最近点，黑色是最远点。</translation>
    </message>
    <message>
        <source>Wireframe: brighten the pixels near an edge of their triangle.</source>
        <extracomment>views-inl.h</extracomment>
        <translation>线框：加亮靠近所在三角形各边的像素。</translation>
    </message>
    <message>
        <source>Debug view: display a texture without lighting.</source>
        <extracomment>views-inl.h</extracomment>
        <translation>调试视图：显示不带光照的纹理。</translation>
    </message>
    <message>
        <source>Black is low and white is high.</source>
        <extracomment>views-inl.h</extracomment>
        <translation>黑色低，白色高。</translation>
    </message>
    <message>
        <source>The material has no such map, so display the value of a flat surface.</source>
        <extracomment>views-inl.h</extracomment>
        <translation>材质没有这种贴图，所以显示平坦表面对应的值。</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Bump mapping</source>
        <extracomment>bump/title</extracomment>
        <translation>凹凸映射</translation>
    </message>
    <message>
        <source>The carving on this urn is not there. Its surface is smooth, and only the light says otherwise.

Drag the light, turn the urn, then set **Method** to *No bump*. The steps build the trick from a single triangle.</source>
        <extracomment>bump/introduction</extracomment>
        <translation>这个陶罐上的雕刻并不存在。它的表面是光滑的，只是光照让它看起来有起伏。

拖动光源，转动陶罐，再把**方法**设为“无凹凸”。接下来从一个三角形开始，一步步实现这种效果。</translation>
    </message>
    <message>
        <source>One triangle</source>
        <extracomment>bump/triangle: title</extracomment>
        <translation>一个三角形</translation>
    </message>
    <message>
        <source>A **model**, a solid shape in a computer, is made of triangles, and only their corners hold data. Here one corner is pure red (255, 0, 0), one pure green and one pure blue.

Each pixel inside mixes the three. The nearer a corner, the larger its share of the mix, or **weight**. This mixing is called **interpolation**.</source>
        <extracomment>bump/triangle: text</extracomment>
        <translation>**模型**是计算机中的立体形状，由三角形组成，只有顶点上存有数据。这里一个顶点是纯红 (255,&#xa0;0,&#xa0;0)，一个纯绿，一个纯蓝。

内部的每个像素都由三者混合而成。离哪个顶点越近，它所占的份额（即**权重**）就越大。这种混合叫**插值**。</translation>
    </message>
    <message>
        <source>The marked pixel is the triangle&apos;s centre. How much red has it, from 0 to 255?</source>
        <extracomment>bump/triangle: question</extracomment>
        <translation>标记的像素是三角形的中心。它的红色值是多少（0 到 255）？</translation>
    </message>
    <message>
        <source>The weights are shares of one whole, so they add up to 1. At the centre each is a third, and 255 ÷ 3 = 85. Find them at `weights` in the panel below the picture.</source>
        <extracomment>bump/triangle: reason</extracomment>
        <translation>权重是一个整体中的份额，所以总和为 1。在中心，三者各占三分之一，255 ÷ 3 = 85。可在画面下方面板的 `weights` 处找到它们。</translation>
    </message>
    <message>
        <source>Expect 255 (&quot;all three make white&quot;) and 128 (&quot;halfway&quot;). After the reveal, click near a corner and on an edge, and read the weights. Then choose the sphere and Wireframe: it is triangles too.</source>
        <extracomment>bump/triangle: notes</extracomment>
        <translation>常见的回答有 255（“三色合成白色”）和 128（“一半”）。揭晓后，单击顶点附近和边上的像素，读出权重。再选择“球体”和“线框”：它也是由三角形组成的。</translation>
    </message>
    <message>
        <source>A picture on the triangle</source>
        <extracomment>bump/texture: title</extracomment>
        <translation>给三角形贴图片</translation>
    </message>
    <message>
        <source>A **texture** is an image to paste on a model; its pixels are **texels**. A place in it is two fractions from 0 to 1, **(u, v)**: one for its width, one for its height.

Each corner now holds a place: the red corner (0, 0), the green (1, 0) and the blue (0.5, 1). A pixel mixes these places as it mixed the colours, then takes the colour of the texel there.</source>
        <extracomment>bump/texture: text</extracomment>
        <translation>**纹理**是贴在模型上的图像，它的像素叫**纹素**。纹理中的位置用两个 0 到 1 的小数 **(u,&#xa0;v)** 表示：一个对应宽度，一个对应高度。

现在每个顶点存一个位置：红顶点 (0,&#xa0;0)，绿顶点 (1,&#xa0;0)，蓝顶点 (0.5,&#xa0;1)。每个像素用混合颜色的办法混合这些位置，再取该处纹素的颜色。</translation>
    </message>
    <message>
        <source>Click the pixel whose mix comes to u = 0.75 and v = 0.25.</source>
        <extracomment>bump/texture: question</extracomment>
        <translation>请单击混合结果为 u = 0.75、v = 0.25 的像素。</translation>
    </message>
    <message>
        <source>u grows from the red corner to the green, and v from the bottom up to the blue: so three quarters across and a quarter up. Every pixel fetches its own texel, and the texture, a chequerboard, appears.</source>
        <extracomment>bump/texture: reason</extracomment>
        <translation>u 从红顶点向绿顶点增大，v 从底边向上朝蓝顶点增大，所以是向右四分之三、向上四分之一处。每个像素各取自己的纹素，棋盘格纹理就显现出来了。</translation>
    </message>
    <message>
        <source>Those who count v downward, like screen rows, click too high. The chequerboard is 8 squares each way: count 6 across and 2 up. Raise Tiling to show that one small image can cover any area, then zoom in and compare the filters. In OpenGL a corner&apos;s place is given with glTexCoord2f.</source>
        <extracomment>bump/texture: notes</extracomment>
        <translation>像屏幕行号那样把 v 向下数的学生会点得太高。棋盘格横竖各 8 格：向右数 6 格，向上数 2 格。调大“平铺次数”，说明一张小图像可以覆盖任意面积；再放大比较各种过滤方式。在 OpenGL 中，顶点的纹理位置用 glTexCoord2f 指定。</translation>
    </message>
    <message>
        <source>Two triangles to a face</source>
        <extracomment>bump/perspective: title</extracomment>
        <translation>每个面两个三角形</translation>
    </message>
    <message>
        <source>Each face of this cube is two triangles, and some corners are farther from us than others. **Yaw** and **Pitch** turn it.

The cube is drawn correctly now. A simpler way to find the weights is to measure on the screen: a pixel halfway between two corners takes half of each.</source>
        <extracomment>bump/perspective: text</extracomment>
        <translation>这个立方体的每个面是两个三角形，各顶点离我们有远有近。**偏航角**和**俯仰角**可以转动它。

现在立方体画得是正确的。求权重还有个更简单的办法，就是直接在屏幕上量：位于两个顶点正中间的像素，两边各取一半。</translation>
    </message>
    <message>
        <source>What will that simpler way do to the chequerboard?</source>
        <extracomment>bump/perspective: question</extracomment>
        <translation>这个简单的办法会让棋盘格怎样？</translation>
    </message>
    <message>
        <source>Nothing: halfway is halfway</source>
        <extracomment>bump/perspective: choice</extracomment>
        <translation>不变：中点就是中点</translation>
    </message>
    <message>
        <source>Blur the far squares</source>
        <extracomment>bump/perspective: choice</extracomment>
        <translation>远处的格子变模糊</translation>
    </message>
    <message>
        <source>Bend it where two triangles meet</source>
        <extracomment>bump/perspective: choice</extracomment>
        <translation>在两个三角形交界处弯折</translation>
    </message>
    <message>
        <source>Far things look smaller, so halfway on the screen is not halfway along the surface. Each triangle errs in its own way, so the rows kink at each face&apos;s diagonal. The right weights allow for each corner&apos;s distance.</source>
        <extracomment>bump/perspective: reason</extracomment>
        <translation>近大远小，所以屏幕上的中点并不是表面上的中点。每个三角形错得各不相同，于是格线在每个面的对角线处弯折。正确的权重要考虑各顶点的距离。</translation>
    </message>
    <message>
        <source>Most expect no change. Count squares along a receding edge first: the far ones are smaller. After the reveal, set Yaw and Pitch to 0 and the fault vanishes, because all four corners are equally far. The first PlayStation drew its textures this way.</source>
        <extracomment>bump/perspective: notes</extracomment>
        <translation>多数人以为不会变。先沿着伸向远处的一条边，数一数格子：远处的格子更小。揭晓后把“偏航角”和“俯仰角”设为 0，毛病就消失了，因为四个顶点一样远。初代 PlayStation 就是这样画纹理的。</translation>
    </message>
    <message>
        <source>Facing the light</source>
        <extracomment>bump/dot-product: title</extracomment>
        <translation>面向光源</translation>
    </message>
    <message>
        <source>A direction is an arrow of length 1, written (x, y, z): how far it goes right, up, and toward us.

The **normal**, N, points straight out of a surface. This white wall faces us, so N is (0, 0, 1). **L** points at the light.

Brightness is 255 times their **dot product**: multiply matching parts, and add.

`N·L = Nx*Lx + Ny*Ly + Nz*Lz`</source>
        <extracomment>bump/dot-product: text</extracomment>
        <translation>方向是长度为 1 的箭头，写作 (x,&#xa0;y,&#xa0;z)：向右、向上、朝向我们各走多远。

**法线** N 垂直于表面指向外侧。这面白墙正对我们，所以 N 是 (0,&#xa0;0,&#xa0;1)。**L** 指向光源。

亮度是两者**点积**的 255 倍。点积就是对应分量相乘再相加。

`N·L = Nx*Lx + Ny*Ly + Nz*Lz`</translation>
    </message>
    <message>
        <source>Lit head-on, the wall is 255. The light&apos;s **Elevation**, its angle above the wall, drops to 30°, so L is (0.87, 0, 0.5). How bright is the wall?</source>
        <extracomment>bump/dot-product: question</extracomment>
        <translation>正面照射时，墙的亮度是 255。光源的**仰角**（与墙面的夹角）降到 30°，L 变为 (0.87,&#xa0;0,&#xa0;0.5)。墙的亮度是多少？</translation>
    </message>
    <message>
        <source>0 × 0.87 + 0 × 0 + 1 × 0.5 = 0.5, and half of 255 is 127.5. The dot product measures how well two directions agree: 1 when they are the same, 0 at a right angle.</source>
        <extracomment>bump/dot-product: reason</extracomment>
        <translation>0 × 0.87 + 0 × 0 + 1 × 0.5 = 0.5，255 的一半是 127.5。点积衡量两个方向有多一致：相同时为 1，垂直时为 0。</translation>
    </message>
    <message>
        <source>Ask for a guess before the sum: a third of the angle suggests 85. Tilt a sheet of paper under a torch to show the same light spread over more paper. Elevation is the light&apos;s angle above the wall. Azimuth, used later, is its direction round the picture: 0 is right and 90 is the top.</source>
        <extracomment>bump/dot-product: notes</extracomment>
        <translation>计算前先让学生猜：角度是三分之一，会让人猜 85。在手电筒下倾斜一张纸，可见同样的光摊到了更大的面积上。仰角是光源与墙面的夹角。后面要用的方位角是它在画面四周的方向：0 在右，90 在上。</translation>
    </message>
    <message>
        <source>The dark side</source>
        <extracomment>bump/dark-side: title</extracomment>
        <translation>背光面</translation>
    </message>
    <message>
        <source>On a ball, every pixel has its own N. The light that depends on N·L is called **diffuse**; here its strength is 0.6. An **ambient** light of 0.1 is added everywhere:

`level = 255 * (0.1 + 0.6 * N·L)`

The level goes into a **byte**, which holds only 0 to 255. On the side that faces away from the light, N·L is negative, and this program uses 0 instead.</source>
        <extracomment>bump/dark-side: text</extracomment>
        <translation>在球上，每个像素都有自己的 N。取决于 N·L 的光叫**漫反射**，这里强度为 0.6。此外处处都加上 0.1 的**环境光**：

`level = 255 * (0.1 + 0.6 * N·L)`

这个亮度值存入一个**字节**，字节只能存 0 到 255。在背光的一侧，N·L 是负数，这个程序用 0 代替它。</translation>
    </message>
    <message>
        <source>If the program kept the negative N·L, the ball&apos;s far left would be…</source>
        <extracomment>bump/dark-side: question</extracomment>
        <translation>如果程序保留负的 N·L，球的最左侧会是……</translation>
    </message>
    <message>
        <source>Black</source>
        <extracomment>bump/dark-side: choice</extracomment>
        <translation>黑色</translation>
    </message>
    <message>
        <source>Bright</source>
        <extracomment>bump/dark-side: choice</extracomment>
        <translation>亮色</translation>
    </message>
    <message>
        <source>The same dark grey</source>
        <extracomment>bump/dark-side: choice</extracomment>
        <translation>和现在一样的深灰色</translation>
    </message>
    <message>
        <source>The level drops below 0, and a byte wraps round: −1 is stored as 255, and the marked pixel&apos;s −13 as 243. So lighting code **clamps** the dot product, holding it at 0 or more: max(N·L, 0).</source>
        <extracomment>bump/dark-side: reason</extracomment>
        <translation>亮度值降到 0 以下，字节就会回绕：−1 存为 255，标记像素的 −13 存为 243。所以光照代码要**钳制**点积，使它不小于 0：max(N·L, 0)。</translation>
    </message>
    <message>
        <source>Most say black. Point out both symptoms: a band darker than the ambient 26, then the jump to white. Raise Ambient and the jump retreats, which is how this bug hides in a bright scene.</source>
        <extracomment>bump/dark-side: notes</extracomment>
        <translation>多数人答黑色。指出两种症状：先是一条比环境光的 26 还暗的带，然后突然跳成白色。调高“环境光”，跳变处就往后退，这个错误就是这样藏在明亮场景里的。</translation>
    </message>
    <message>
        <source>The highlight</source>
        <extracomment>bump/highlight: title</extracomment>
        <translation>高光</translation>
    </message>
    <message>
        <source>A shiny surface also mirrors the light, in a bright spot: the **specular** highlight.

**V** points at the viewer, and **H** lies halfway between L and V. A mirror that faces along H sends the light straight to us, so N·H says how nearly a pixel does that.

The highlight&apos;s brightness is N·H raised to a power, the **exponent**.</source>
        <extracomment>bump/highlight: text</extracomment>
        <translation>有光泽的表面还会像镜子一样反光，形成一个亮斑，即**镜面反射**高光。

**V** 指向观察者，**H** 在 L 和 V 的正中间。朝向 H 的镜子会把光正好反射给我们，所以 N·H 表示像素有多接近这种情形。

高光的亮度是 N·H 的若干次方，这个次数叫**指数**。</translation>
    </message>
    <message>
        <source>The exponent goes from 8 to 64. The highlight becomes…</source>
        <extracomment>bump/highlight: question</extracomment>
        <translation>指数从 8 变为 64，高光会……</translation>
    </message>
    <message>
        <source>Smaller, and no brighter</source>
        <extracomment>bump/highlight: choice</extracomment>
        <translation>变小，但不会更亮</translation>
    </message>
    <message>
        <source>Brighter, and the same size</source>
        <extracomment>bump/highlight: choice</extracomment>
        <translation>变亮，但大小不变</translation>
    </message>
    <message>
        <source>Larger and brighter</source>
        <extracomment>bump/highlight: choice</extracomment>
        <translation>变大，也更亮</translation>
    </message>
    <message>
        <source>N·H is at most 1, so multiplying it by itself can only shrink it. At the marked pixel it is about 0.9: to the 8th that is 0.43, and to the 64th only 0.001. The spot&apos;s centre, where N·H = 1, stays as it was.</source>
        <extracomment>bump/highlight: reason</extracomment>
        <translation>N·H 最大为 1，所以自乘不会让它变大，只会变小。在标记的像素处它约为 0.9，其 8 次方是 0.43，64 次方只有 0.001。亮斑中心的 N·H = 1，所以保持不变。</translation>
    </message>
    <message>
        <source>Most expect a larger power to be brighter. Have them square 0.9 a few times. For a spare minute: set Elevation to −10 and Exponent to 2, then choose the mistake &quot;Highlight from behind&quot;. OpenGL calls the exponent GL_SHININESS.</source>
        <extracomment>bump/highlight: notes</extracomment>
        <translation>多数人以为指数越大越亮。让他们把 0.9 连续平方几次。如果还有时间：把“仰角”设为 −10，“指数”设为 2，再选择错误写法“背光面出现高光”。OpenGL 把这个指数称为 GL_SHININESS。</translation>
    </message>
    <message>
        <source>Adding it up</source>
        <extracomment>bump/too-bright: title</extracomment>
        <translation>把光加起来</translation>
    </message>
    <message>
        <source>A pixel is the sum of three lights: ambient, diffuse and specular.

In the middle of this ball all three are at their strongest, 0.1, 0.6 and 0.5. The sum is multiplied by 255 and stored in a byte.</source>
        <extracomment>bump/too-bright: text</extracomment>
        <translation>像素的亮度是三种光之和：环境光、漫反射和镜面反射。

在这个球的中央，三者都达到最强，分别是 0.1、0.6 和 0.5。总和乘以 255 后存入一个字节。</translation>
    </message>
    <message>
        <source>If the program stores the sum without checking it, what level does the middle get?</source>
        <extracomment>bump/too-bright: question</extracomment>
        <translation>如果程序不加检查就存入总和，中央的亮度值是多少？</translation>
    </message>
    <message>
        <source>The sum is 1.2, and 1.2 × 255 = 306. A byte wraps round, leaving 306 − 256 = 50. Stopping at 255 is called **saturating**, and the program has to do it.</source>
        <extracomment>bump/too-bright: reason</extracomment>
        <translation>总和是 1.2，1.2 × 255 = 306。字节会回绕，剩下 306 − 256 = 50。让数值停在 255 叫**饱和处理**，这得由程序自己来做。</translation>
    </message>
    <message>
        <source>Many still believe that values stop at 255. It is the dark side&apos;s bug again, at the other end of the byte. Lower Specular until the hole closes: at 0.3 the three add up to exactly 1.</source>
        <extracomment>bump/too-bright: notes</extracomment>
        <translation>很多人仍以为数值会停在 255。这和背光面的错误一样，只是发生在字节的另一端。调低“镜面反射”直到黑洞消失：为 0.3 时，三者之和正好是 1。</translation>
    </message>
    <message>
        <source>A map of heights</source>
        <extracomment>bump/height: title</extracomment>
        <translation>记录高度的贴图</translation>
    </message>
    <message>
        <source>A **height map** is a texture that holds heights: black is low and white is high. This one is a row of ridges with level tops; the plot shows one from the side. **Strength** says how high white is.

**Bump mapping** lights each pixel of a flat wall with the normal that the ridges would have there. **Azimuth** moves the light round the picture.</source>
        <extracomment>bump/height: text</extracomment>
        <translation>**高度图**是存放高度的纹理：黑色低，白色高。这一张是一排平顶的凸棱，曲线图是其中一条的侧面。**强度**表示白色有多高。

**凹凸映射**给平墙上的每个像素计算光照时，用的是凸棱在该处应有的法线。**方位角**让光源绕画面移动。</translation>
    </message>
    <message>
        <source>Lit from the right, the low ground&apos;s brightness will be 203. What will the marked top&apos;s be?</source>
        <extracomment>bump/height: question</extracomment>
        <translation>光从右边照来时，低处地面的亮度是 203。标记的顶面亮度是多少？</translation>
    </message>
    <message>
        <source>Both are level, so they have the same normal: they are the grey stripes. Only slope counts: the side that faces the light is 246, and the side that faces away is 26. Click each stripe and watch N.</source>
        <extracomment>bump/height: reason</extracomment>
        <translation>两处都是平的，法线相同，它们就是那些灰色条纹。起作用的只有坡度：迎光的坡面是 246，背光的是 26。单击每种条纹，观察 N。</translation>
    </message>
    <message>
        <source>Nearly everyone believes that higher is brighter. After the reveal, click across one ridge and watch N tilt: 203, 26, 203, 246. Level ground is 201 with no bump, because a byte cannot hold an exactly upright normal. Note that the ridges cast no shadows.</source>
        <extracomment>bump/height: notes</extracomment>
        <translation>几乎人人都以为越高越亮。揭晓后，横穿一条凸棱逐点单击，看 N 如何倾斜：203、26、203、246。无凹凸时平地是 201，因为字节存不下完全垂直的法线。注意凸棱不会投下阴影。</translation>
    </message>
    <message>
        <source>Directions kept as colours</source>
        <extracomment>bump/normal-map: title</extracomment>
        <translation>用颜色保存方向</translation>
    </message>
    <message>
        <source>A texel&apos;s slope is found from its neighbours&apos; heights: right minus left, and lower minus upper. Its normal leans downhill.

A **normal map** saves every texel&apos;s normal as a colour: x in red, y in green, z in blue. Each of x, y and z runs from −1 to 1, and must fit in a byte.</source>
        <extracomment>bump/normal-map: text</extracomment>
        <translation>纹素的坡度由相邻纹素的高度求得：右减左，下减上。它的法线朝下坡方向倾斜。

**法线贴图**把每个纹素的法线存成颜色：x 存入红色，y 存入绿色，z 存入蓝色。x、y、z 的范围都是 −1 到 1，且都得放进一个字节。</translation>
    </message>
    <message>
        <source>The marked top of this height map is level, so N = (0, 0, 1). Which colour stores that?</source>
        <extracomment>bump/normal-map: question</extracomment>
        <translation>这张高度图中标记的顶面是平的，所以 N = (0,&#xa0;0,&#xa0;1)。它会存成哪种颜色？</translation>
    </message>
    <message>
        <source>Pure blue (0, 0, 255)</source>
        <extracomment>bump/normal-map: choice</extracomment>
        <translation>纯蓝 (0,&#xa0;0,&#xa0;255)</translation>
    </message>
    <message>
        <source>Nearly black (0, 0, 1)</source>
        <extracomment>bump/normal-map: choice</extracomment>
        <translation>近乎黑色 (0,&#xa0;0,&#xa0;1)</translation>
    </message>
    <message>
        <source>Pale blue (128, 128, 255)</source>
        <extracomment>bump/normal-map: choice</extracomment>
        <translation>浅蓝 (128,&#xa0;128,&#xa0;255)</translation>
    </message>
    <message>
        <source>−1 is stored as 0 and +1 as 255, so 0 lands in the middle, at 128. Most of a surface is nearly level, which is why normal maps are pale blue.</source>
        <extracomment>bump/normal-map: reason</extracomment>
        <translation>−1 存为 0，+1 存为 255，所以 0 落在正中间，即 128。表面的大部分都接近平坦，所以法线贴图是浅蓝色的。</translation>
    </message>
    <message>
        <source>Pure blue is the usual answer: it forgets the negative half. Click round a dome: more red on its right, more green at its top. Scroll the Pixel panel up to see the Sobel kernel weigh the nine heights. The plateau&apos;s top has the same colour as the ground.</source>
        <extracomment>bump/normal-map: notes</extracomment>
        <translation>常见的回答是纯蓝，这是忘了负的那一半。绕着圆丘单击：右侧更红，上侧更绿。把“像素”面板向上滚动，可看到 Sobel 卷积核如何给九个高度加权。平台顶面与地面的颜色相同。</translation>
    </message>
    <message>
        <source>Which way is green?</source>
        <extracomment>bump/green: title</extracomment>
        <translation>绿色指向哪边？</translation>
    </message>
    <message>
        <source>Each pixel now reads its N from the normal map and takes N·L. This method is called **DOT3**. The light is at the top, and a dome is marked.

Two graphics libraries disagree about y. In maps made for OpenGL, more green means &quot;faces up&quot;. In maps made for DirectX it means &quot;faces down&quot;.</source>
        <extracomment>bump/green: text</extracomment>
        <translation>现在每个像素从法线贴图中读出自己的 N，再求 N·L。这种方法叫 **DOT3**。光源在上方，图中标记了一个圆丘。

两个图形库对 y 的约定不同。在为 OpenGL 制作的贴图中，越绿表示越“朝上”；在为 DirectX 制作的贴图中，则表示越“朝下”。</translation>
    </message>
    <message>
        <source>If a program reads green the wrong way, the dome will look…</source>
        <extracomment>bump/green: question</extracomment>
        <translation>如果程序把绿色的方向读反了，圆丘看起来会……</translation>
    </message>
    <message>
        <source>Tinted purple</source>
        <extracomment>bump/green: choice</extracomment>
        <translation>发紫</translation>
    </message>
    <message>
        <source>Like a pit</source>
        <extracomment>bump/green: choice</extracomment>
        <translation>像凹坑</translation>
    </message>
    <message>
        <source>Flat</source>
        <extracomment>bump/green: choice</extracomment>
        <translation>像平地</translation>
    </message>
    <message>
        <source>Just the same</source>
        <extracomment>bump/green: choice</extracomment>
        <translation>和原来一样</translation>
    </message>
    <message>
        <source>With the mistake, its lower side is lit and its upper side dark, like the pit in the picture without it. The green is a direction, and never reaches the screen as a colour.</source>
        <extracomment>bump/green: reason</extracomment>
        <translation>有这个错误时，它的下侧亮、上侧暗，就像没有错误的那幅画面中的凹坑。这里的绿色表示方向，从不作为颜色出现在屏幕上。</translation>
    </message>
    <message>
        <source>Students expect a wrong colour, or an obvious fault. The picture looks perfectly good, which is why this bug ships. Set Azimuth to 0: lit from the side, right and wrong agree, because green no longer counts. Level ground differs by one level, because 128 is just above the middle of a byte.</source>
        <extracomment>bump/green: notes</extracomment>
        <translation>学生以为颜色会出错，或有明显的毛病。可画面看起来毫无问题，所以这个错误常被带进成品。把“方位角”设为 0：从侧面照射时，正确与错误的画面一致，因为绿色不再起作用。平地会相差一级，因为 128 比字节的正中间略大。</translation>
    </message>
    <message>
        <source>Cobbles on a ball</source>
        <extracomment>bump/outline: title</extracomment>
        <translation>球上的鹅卵石</translation>
    </message>
    <message>
        <source>The same maps can be wrapped round any model. This ball has a texture of cobbles and a height map to match, but **Strength** is 0, so it is lit as if it were smooth.

Look closely at its outline against the background.</source>
        <extracomment>bump/outline: text</extracomment>
        <translation>同样的贴图可以包在任何模型上。这个球有鹅卵石纹理和配套的高度图，但**强度**为 0，所以它的光照和光滑的球一样。

请仔细看它在背景上的轮廓。</translation>
    </message>
    <message>
        <source>Strength goes up to 24. How many pixels will the highest stones stick out of the outline?</source>
        <extracomment>bump/outline: question</extracomment>
        <translation>强度增大到 24。最高的石头会凸出轮廓多少像素？</translation>
    </message>
    <message>
        <source>None: the triangles decide which pixels are drawn, and they have not moved. A bump map changes only the normals, so the outline gives the trick away.</source>
        <extracomment>bump/outline: reason</extracomment>
        <translation>一点也不会：画哪些像素由三角形决定，而三角形并没有动。凹凸贴图只改变法线，所以一看轮廓就露馅了。</translation>
    </message>
    <message>
        <source>Even after the ridges, many expect the stones to stick out. Cover the edge with your hands and the illusion is complete. Choose Wireframe or Depth to show that the ball is as smooth as ever. Really moving the corners is called displacement mapping.</source>
        <extracomment>bump/outline: notes</extracomment>
        <translation>即使学过凸棱，很多人仍以为石头会凸出来。用手遮住边缘，错觉就天衣无缝了。选择“线框”或“深度”，可见球依然光滑。真正移动顶点的做法叫位移映射。</translation>
    </message>
    <message>
        <source>One map, six faces</source>
        <extracomment>bump/tangent-frame: title</extracomment>
        <translation>一张贴图，六个面</translation>
    </message>
    <message>
        <source>All six faces share one normal map, made for a wall that faces us. But each face has its own &quot;right&quot;, &quot;up&quot; and &quot;out&quot;: on the top face, &quot;out&quot; points at the sky. Those three directions are the face&apos;s **tangent frame**.

So each normal from the map is turned to match its face before N·L is taken.</source>
        <extracomment>bump/tangent-frame: text</extracomment>
        <translation>六个面共用一张法线贴图，它是为正对我们的墙制作的。但每个面都有自己的“右”“上”“外”：在顶面，“外”指向天空。这三个方向构成该面的**切线坐标系**。

所以求 N·L 之前，要先旋转贴图中的每条法线，使它与所在的面一致。</translation>
    </message>
    <message>
        <source>What if the map&apos;s normals are used as they are, without turning?</source>
        <extracomment>bump/tangent-frame: question</extracomment>
        <translation>如果不旋转，直接使用贴图中的法线，会怎样？</translation>
    </message>
    <message>
        <source>Every face is lit alike</source>
        <extracomment>bump/tangent-frame: choice</extracomment>
        <translation>每个面的光照都一样</translation>
    </message>
    <message>
        <source>The bumps vanish</source>
        <extracomment>bump/tangent-frame: choice</extracomment>
        <translation>凹凸消失</translation>
    </message>
    <message>
        <source>The sides turn black</source>
        <extracomment>bump/tangent-frame: choice</extracomment>
        <translation>侧面变黑</translation>
    </message>
    <message>
        <source>The map says that every face looks straight at us, so each gets the same light. Turn the cube, and the light seems to turn with it.</source>
        <extracomment>bump/tangent-frame: reason</extracomment>
        <translation>按贴图的说法，每个面都正对我们，所以得到的光照都一样。转动立方体，光源似乎也跟着转。</translation>
    </message>
    <message>
        <source>Hold a book flat, then stand it up: &quot;out of the cover&quot; has changed, though the cover has not. Move Yaw after the reveal. In the right picture a face darkens as it turns from the light; in the wrong one it carries its lighting round with it.</source>
        <extracomment>bump/tangent-frame: notes</extracomment>
        <translation>把一本书平放，再立起来：封面没变，“封面朝外”的方向却变了。揭晓后调节“偏航角”。在正确的画面中，一个面转离光源时会变暗；在错误的画面中，它带着自己的光照一起转。</translation>
    </message>
    <message>
        <source>An older trick</source>
        <extracomment>bump/emboss: title</extracomment>
        <translation>更早的技巧</translation>
    </message>
    <message>
        <source>Before DOT3 there was **emboss**, which needs no normal map. Each pixel takes its own height, and subtracts the height a small step along the wall toward the light. The difference is added to its brightness.

So ground that falls toward the light comes out brighter, and ground that rises comes out darker.</source>
        <extracomment>bump/emboss: text</extracomment>
        <translation>DOT3 之前有**浮雕**法，它不需要法线贴图。每个像素用自己的高度，减去沿墙面朝光源走一小步处的高度，再把差值加到亮度上。

于是朝光源下降的地面变亮，上升的地面变暗。</translation>
    </message>
    <message>
        <source>The light moves to shine head-on. Which half still shows its bumps?</source>
        <extracomment>bump/emboss: question</extracomment>
        <translation>光源移到正面照射。哪一半还能看出凹凸？</translation>
    </message>
    <message>
        <source>Both</source>
        <extracomment>bump/emboss: choice</extracomment>
        <translation>两边都能</translation>
    </message>
    <message>
        <source>Only emboss</source>
        <extracomment>bump/emboss: choice</extracomment>
        <translation>只有浮雕</translation>
    </message>
    <message>
        <source>Only DOT3</source>
        <extracomment>bump/emboss: choice</extracomment>
        <translation>只有 DOT3</translation>
    </message>
    <message>
        <source>Neither</source>
        <extracomment>bump/emboss: choice</extracomment>
        <translation>两边都不能</translation>
    </message>
    <message>
        <source>A head-on light lies neither left, right, up nor down, so there is no step to take, and a height minus itself is 0. DOT3 still knows that a slope catches less light.</source>
        <extracomment>bump/emboss: reason</extracomment>
        <translation>正面的光源不偏左右，也不偏上下，所以这一小步无处可走，而高度减去自身是 0。DOT3 则仍然知道斜坡受光较少。</translation>
    </message>
    <message>
        <source>At a low light the two look alike, so students expect them to stay alike. Lower Elevation slowly after the reveal and watch the relief return. Emboss has no highlight either: it never finds a normal to compare with H.</source>
        <extracomment>bump/emboss: notes</extracomment>
        <translation>光源较低时两者很像，所以学生以为它们会一直相像。揭晓后慢慢调低“仰角”，看起伏如何重现。浮雕法也没有高光：它从不求法线，也就无法与 H 比较。</translation>
    </message>
    <message>
        <source>Lighting in eight bits</source>
        <extracomment>bump/eight-bits: title</extracomment>
        <translation>用八位计算光照</translation>
    </message>
    <message>
        <source>This highlight is worked out with **floats**, which keep fine fractions. Early graphics cards, called **fixed function**, had only bytes: eight bits, with 255 standing for 1.

OpenGL&apos;s `GL_ARB_texture_env_dot3` gave N·H as such a byte. For an exponent of 64 they squared it six times, rounding to a byte each time.</source>
        <extracomment>bump/eight-bits: text</extracomment>
        <translation>这个高光是用**浮点数**算的，能保留精细的小数。早期的显卡称为**固定管线**显卡，只能用字节：八位，255 代表 1。

OpenGL 的 `GL_ARB_texture_env_dot3` 算出的 N·H 就是这样一个字节。指数为 64 时，要把它平方六次，每次都舍入成字节。</translation>
    </message>
    <message>
        <source>Beside this highlight, theirs will look…</source>
        <extracomment>bump/eight-bits: question</extracomment>
        <translation>与这个高光相比，早期显卡的高光看起来会……</translation>
    </message>
    <message>
        <source>The same: the screen has 8 bits too</source>
        <extracomment>bump/eight-bits: choice</extracomment>
        <translation>一样：屏幕也只有 8 位</translation>
    </message>
    <message>
        <source>Ringed with bands</source>
        <extracomment>bump/eight-bits: choice</extracomment>
        <translation>有一圈圈色带</translation>
    </message>
    <message>
        <source>Blurred</source>
        <extracomment>bump/eight-bits: choice</extracomment>
        <translation>变模糊</translation>
    </message>
    <message>
        <source>The power stretches tiny steps into large ones. 255 stands for 1 and stays 255; 253 stands for 0.992, and falls to 152. Most of the shades between can never appear.</source>
        <extracomment>bump/eight-bits: reason</extracomment>
        <translation>求幂把微小的级差拉得很大。255 代表 1，结果仍是 255；253 代表 0.992，结果降到 152。两者之间的大多数亮度永远不会出现。</translation>
    </message>
    <message>
        <source>&quot;The screen has only 8 bits anyway&quot; is the belief. Lower Exponent and the rings close up. Finish by going back to the urn in free play: click one pixel, and have the class name each stage in the Pixel panel, from the weights to the bytes.</source>
        <extracomment>bump/eight-bits: notes</extracomment>
        <translation>学生的想法是“反正屏幕也只有 8 位”。调低“指数”，色带就会变密。最后在自由探索中回到陶罐：单击一个像素，让学生说出“像素”面板中从权重到字节的每个阶段。</translation>
    </message>
    <message>
        <source>Labs</source>
        <extracomment>bump/title</extracomment>
        <translation>实验</translation>
    </message>
    <message>
        <source>Make a normal map</source>
        <extracomment>bump/bump-normals: title</extracomment>
        <translation>生成法线贴图</translation>
    </message>
    <message>
        <source>`height_at(x, y)` gives the height map&apos;s level, from 0 to 1. It wraps at the edges.

Find the slope to the right, gx, and the slope down the image, gy, with Sobel&apos;s weights (1, 2, 1), over 8. Return the three parts of (−strength × gx, strength × gy, 1), scaled to length 1.</source>
        <extracomment>bump/bump-normals: text</extracomment>
        <translation>`height_at(x, y)` 返回高度图的值，范围 0 到 1，在边缘处回绕。

用 Sobel 权重 (1,&#xa0;2,&#xa0;1) 求和再除以 8，得到向右的坡度 gx 和沿图像向下的坡度 gy。把 (−strength × gx, strength × gy, 1) 缩放到长度为 1，返回它的三个分量。</translation>
    </message>
    <message>
        <source>For gx, take right minus left in three rows: the one above, this one (twice) and the one below.</source>
        <extracomment>bump/bump-normals: hint</extracomment>
        <translation>求 gx 时，在三行中分别用右减左：上一行、本行（算两次）和下一行。</translation>
    </message>
    <message>
        <source>gy is the same turned on its side: below minus above, in three columns.</source>
        <extracomment>bump/bump-normals: hint</extracomment>
        <translation>求 gy 同理，只是换个方向：在三列中分别用下减上。</translation>
    </message>
    <message>
        <source>Divide all three parts by `math.sqrt(nx * nx + ny * ny + 1)`.</source>
        <extracomment>bump/bump-normals: hint</extracomment>
        <translation>把三个分量都除以 `math.sqrt(nx * nx + ny * ny + 1)`。</translation>
    </message>
    <message>
        <source>Green is the wrong way up. gy runs down the image, but a normal&apos;s y points up.</source>
        <extracomment>bump/bump-normals: mistake</extracomment>
        <translation>绿色上下反了。gy 沿图像向下，而法线的 y 向上。</translation>
    </message>
    <message>
        <source>Red is the wrong way round. Ground that rises to the right faces left.</source>
        <extracomment>bump/bump-normals: mistake</extracomment>
        <translation>红色左右反了。向右升高的地面是朝左的。</translation>
    </message>
    <message>
        <source>The normal is not scaled to length 1.</source>
        <extracomment>bump/bump-normals: mistake</extracomment>
        <translation>法线没有缩放到长度为 1。</translation>
    </message>
    <message>
        <source>The slopes are 8 times too steep: divide the weighted sums by 8.</source>
        <extracomment>bump/bump-normals: mistake</extracomment>
        <translation>坡度是应有的 8 倍：请把加权和除以 8。</translation>
    </message>
    <message>
        <source>Only the middle row and column are used. Sobel averages three, with weights 1, 2, 1.</source>
        <extracomment>bump/bump-normals: mistake</extracomment>
        <translation>只用了中间的一行和一列。Sobel 要按权重 1、2、1 对三者求平均。</translation>
    </message>
    <message>
        <source>These are Prewitt&apos;s weights. Sobel counts the middle twice.</source>
        <extracomment>bump/bump-normals: mistake</extracomment>
        <translation>这是 Prewitt 的权重。Sobel 要把中间的算两次。</translation>
    </message>
    <message>
        <source>Find the light</source>
        <extracomment>bump/bump-light: title</extracomment>
        <translation>找出光源</translation>
    </message>
    <message>
        <source>Three light meters read N·L. One faces you, with N = (0, 0, 1). One is tilted 45° to the right, with N = (s, 0, s), and one 45° up, with N = (0, s, s), where s = √½.

Work out L, and return its azimuth a and elevation e in degrees. L = (cos e cos a, cos e sin a, sin e).</source>
        <extracomment>bump/bump-light: text</extracomment>
        <translation>三个测光表的读数都是 N·L。一个正对你，N = (0,&#xa0;0,&#xa0;1)；一个向右倾斜 45°，N = (s,&#xa0;0,&#xa0;s)；一个向上倾斜 45°，N = (0,&#xa0;s,&#xa0;s)，其中 s = √½。

请求出 L，并返回它的方位角 a 和仰角 e，单位为度。L = (cos e cos a, cos e sin a, sin e)。</translation>
    </message>
    <message>
        <source>The first meter reads L&apos;s z. The second reads s × (x + z), so it gives you x.</source>
        <extracomment>bump/bump-light: hint</extracomment>
        <translation>第一个表的读数是 L 的 z。第二个是 s × (x + z)，由此可得 x。</translation>
    </message>
    <message>
        <source>`math.atan(y, x)` gives the angle of (x, y) all the way round, and `math.asin(z)` the elevation.</source>
        <extracomment>bump/bump-light: hint</extracomment>
        <translation>`math.atan(y, x)` 给出 (x,&#xa0;y) 在整个圆周上的角度，`math.asin(z)` 给出仰角。</translation>
    </message>
    <message>
        <source>Both return radians. `math.deg` turns them into degrees.</source>
        <extracomment>bump/bump-light: hint</extracomment>
        <translation>两者返回的都是弧度。`math.deg` 可把弧度换算成度。</translation>
    </message>
    <message>
        <source>The angles are in radians. Return degrees.</source>
        <extracomment>bump/bump-light: mistake</extracomment>
        <translation>角的单位是弧度。请以度为单位返回。</translation>
    </message>
    <message>
        <source>The light is on the opposite side. y / x cannot tell the two apart; math.atan(y, x) can.</source>
        <extracomment>bump/bump-light: mistake</extracomment>
        <translation>光源在相反的一侧。y / x 分不清这两侧，math.atan(y, x) 才能分清。</translation>
    </message>
    <message>
        <source>x and y are swapped: math.atan takes y first.</source>
        <extracomment>bump/bump-light: mistake</extracomment>
        <translation>x 和 y 互换了：math.atan 的第一个参数是 y。</translation>
    </message>
    <message>
        <source>The tilted meters also see the light&apos;s z. Take that share out first.</source>
        <extracomment>bump/bump-light: mistake</extracomment>
        <translation>倾斜的测光表也会测到光的 z 分量。请先减去这一部分。</translation>
    </message>
    <message>
        <source>The elevation is measured from the surface, so z is its sine.</source>
        <extracomment>bump/bump-light: mistake</extracomment>
        <translation>仰角是从表面量起的，所以 z 是它的正弦。</translation>
    </message>
    <message>
        <source>Repair the lighting</source>
        <extracomment>bump/bump-lighting: title</extracomment>
        <translation>修复光照</translation>
    </message>
    <message>
        <source>`shade` lights one channel of one pixel. It gets the surface&apos;s `base` colour from 0 to 1, N·L and N·H, and should return a brightness from 0 to 1.

It has three faults. Lower the light to the horizon and raise **Specular** to see them. `ambient`, `diffuse`, `specular` and `exponent` are variables.</source>
        <extracomment>bump/bump-lighting: text</extracomment>
        <translation>`shade` 计算一个像素中一个通道的光照。它接收表面的基础色 `base`（0 到 1）、N·L 和 N·H，应返回 0 到 1 的亮度。

它有三处错误。把光源降到地平线并调高**镜面反射**，就能看到。`ambient`、`diffuse`、`specular` 和 `exponent` 都是变量。</translation>
    </message>
    <message>
        <source>A surface that faces away from the light gets none, not less than none.</source>
        <extracomment>bump/bump-lighting: hint</extracomment>
        <translation>背光的表面得到的光是零，不会是负数。</translation>
    </message>
    <message>
        <source>Can a light that is behind the surface make a highlight on it?</source>
        <extracomment>bump/bump-lighting: hint</extracomment>
        <translation>表面背后的光源能在它上面产生高光吗？</translation>
    </message>
    <message>
        <source>The result is stored in a byte. What happens to a brightness of 1.2?</source>
        <extracomment>bump/bump-lighting: hint</extracomment>
        <translation>结果要存入一个字节。亮度为 1.2 时会怎样？</translation>
    </message>
    <message>
        <source>N·L is not clamped, so slopes that face away are darker than the ambient light.</source>
        <extracomment>bump/bump-lighting: mistake</extracomment>
        <translation>N·L 没有钳制，所以背光的坡面比环境光还暗。</translation>
    </message>
    <message>
        <source>There are highlights where the light is behind the surface.</source>
        <extracomment>bump/bump-lighting: mistake</extracomment>
        <translation>光源在表面背后的地方出现了高光。</translation>
    </message>
    <message>
        <source>The sum is not saturated, so the brightest places wrap round to dark.</source>
        <extracomment>bump/bump-lighting: mistake</extracomment>
        <translation>总和没有做饱和处理，所以最亮的地方回绕成了暗色。</translation>
    </message>
    <message>
        <source>Playground</source>
        <extracomment>bump/bump-playground: title</extracomment>
        <translation>自由创作</translation>
    </message>
    <message>
        <source>Light the wall your own way. `texel(color_map, x, y)` and `texel(height_map, x, y)` each return red, green, blue and alpha, from 0 to 255.

This starter embosses: it compares each height with the one toward the light. Try toon shading, or shadows.</source>
        <extracomment>bump/bump-playground: text</extracomment>
        <translation>按你自己的想法给墙打光。`texel(color_map, x, y)` 和 `texel(height_map, x, y)` 都返回红、绿、蓝和 alpha，范围 0 到 255。

初始代码用的是浮雕法：把每处的高度与朝光源一侧的高度相比较。试试卡通着色或阴影。</translation>
    </message>
</context>
</TS>
