<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
<context>
    <name>BumpFigures</name>
    <message>
        <source>Vectors, side view</source>
        <translation>向量側視圖</translation>
    </message>
    <message>
        <source>Ambient</source>
        <translation>環境光</translation>
    </message>
    <message>
        <source>Diffuse</source>
        <translation>漫射光</translation>
    </message>
    <message>
        <source>Specular</source>
        <translation>鏡面光</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>總和</translation>
    </message>
    <message>
        <source>Lighting terms, red channel</source>
        <translation>紅色通道的各光照項</translation>
    </message>
    <message>
        <source>column</source>
        <translation>欄</translation>
    </message>
    <message>
        <source>height (texels)</source>
        <translation>高度（紋素）</translation>
    </message>
    <message>
        <source>Row %1 of the height map</source>
        <translation>高度圖的第 %1 列</translation>
    </message>
</context>
<context>
    <name>BumpLesson</name>
    <message>
        <source>Drag to paint on the height map.</source>
        <translation>拖曳即可在高度圖上塗畫。</translation>
    </message>
    <message>
        <source>Drag to rotate the model, or drag the light.</source>
        <translation>拖曳可旋轉模型，也可以拖曳光源。</translation>
    </message>
    <message>
        <source>Drag to rotate the model.</source>
        <translation>拖曳可旋轉模型。</translation>
    </message>
    <message>
        <source>Drag to move the light.</source>
        <translation>拖曳可移動光源。</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>光源</translation>
    </message>
    <message>
        <source>Cannot generate a normal map: no height map is in use. Set height_map, and set normal_map to none.</source>
        <translation>無法產生法線貼圖：目前沒有使用高度圖。請設定 height_map，並把 normal_map 設為 none。</translation>
    </message>
    <message>
        <source>Normal map</source>
        <translation>法線貼圖</translation>
    </message>
    <message>
        <source>Bump map</source>
        <translation>凹凸貼圖</translation>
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
        <translation>這種顯示方式不計算光照。</translation>
    </message>
    <message>
        <source>Only for the lit view.</source>
        <translation>僅適用於顯示光照結果時。</translation>
    </message>
    <message>
        <source>Emboss has no specular term.</source>
        <translation>浮雕法沒有鏡面反射項。</translation>
    </message>
    <message>
        <source>The flat model maps one texel to each pixel.</source>
        <translation>平面模型的每個像素對應一個紋素。</translation>
    </message>
    <message>
        <source>Painting requires the flat model.</source>
        <translation>塗畫時必須使用平面模型。</translation>
    </message>
    <message>
        <source>The model has no texture coordinates.</source>
        <translation>這個模型沒有紋理座標。</translation>
    </message>
    <message>
        <source>Bump mapping is not displayed.</source>
        <translation>目前沒有顯示凹凸貼圖。</translation>
    </message>
    <message>
        <source>No height map is in use. Select one under Maps.</source>
        <translation>目前沒有使用高度圖。請在「貼圖」中選一張。</translation>
    </message>
    <message>
        <source>Only DOT3 uses a normal map.</source>
        <translation>只有 DOT3 會使用法線貼圖。</translation>
    </message>
    <message>
        <source>Requires float arithmetic.</source>
        <translation>需要使用浮點數運算。</translation>
    </message>
    <message>
        <source>Requires the DOT3 method.</source>
        <translation>需要使用 DOT3 方法。</translation>
    </message>
    <message>
        <source>Requires a 3D model.</source>
        <translation>需要使用 3D 模型。</translation>
    </message>
    <message>
        <source>N·L not clamped</source>
        <translation>N·L 未箝制</translation>
    </message>
    <message>
        <source>A negative N·L subtracts light, and a sum below zero wraps to a bright value.</source>
        <translation>N·L 為負時會扣減光量，總和小於零就繞回成高亮度的值。</translation>
    </message>
    <message>
        <source>Highlight from behind</source>
        <translation>來自背面的高光</translation>
    </message>
    <message>
        <source>N·H can be positive while the light is behind the surface, so the unlit side has a highlight.</source>
        <translation>光源在表面背後時，N·H 仍可能是正的，於是背光面也會出現高光。</translation>
    </message>
    <message>
        <source>Sum not saturated</source>
        <translation>總和未做飽和處理</translation>
    </message>
    <message>
        <source>The byte overflows: 306 is stored as 50, so the highlight becomes dark.</source>
        <translation>位元組溢位：306 會存成 50，所以高光反而變暗。</translation>
    </message>
    <message>
        <source>Green channel flipped</source>
        <translation>綠色通道反轉</translation>
    </message>
    <message>
        <source>The normal&apos;s y component is negated, so convex bumps appear concave.</source>
        <translation>法線的 y 分量正負號相反，所以凸起看起來像凹陷。</translation>
    </message>
    <message>
        <source>Vectors not renormalised</source>
        <translation>向量未重新正規化</translation>
    </message>
    <message>
        <source>Interpolated normals are shorter than 1, so the interior of a large triangle is too dark.</source>
        <translation>內插所得的法線長度小於 1，所以大三角形的內部會過暗。</translation>
    </message>
    <message>
        <source>No tangent frame</source>
        <translation>沒有切線座標系</translation>
    </message>
    <message>
        <source>Tangent-space normals are used in view space, so the lighting rotates with the model.</source>
        <translation>切線空間的法線被直接用在觀察空間，所以光照會隨模型旋轉。</translation>
    </message>
    <message>
        <source>No perspective correction</source>
        <translation>沒有透視校正</translation>
    </message>
    <message>
        <source>UVs are interpolated linearly in screen space, so the texture is distorted along each diagonal.</source>
        <translation>UV 座標在螢幕空間中做線性內插，所以紋理會沿著每條對角線變形。</translation>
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
        <translation>內建的網格，或 3DS、OBJ、glTF 檔。</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>The bump mapping technique.</source>
        <translation>凹凸貼圖所用的技術。</translation>
    </message>
    <message>
        <source>No bump</source>
        <translation>無凹凸</translation>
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
        <translation>浮雕與 DOT3 並排</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>強度</translation>
    </message>
    <message>
        <source>The height of a white texel. A negative value inverts the bumps.</source>
        <translation>白色紋素的高度。負值會使凹凸反轉。</translation>
    </message>
    <message>
        <source>texels</source>
        <translation>紋素</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>顯示</translation>
    </message>
    <message>
        <source>The final image, or an intermediate shading value.</source>
        <translation>最終影像，或著色過程的中間值。</translation>
    </message>
    <message>
        <source>Lit</source>
        <translation>光照結果</translation>
    </message>
    <message>
        <source>Base colour</source>
        <translation>底色</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Normal map</source>
        <translation>法線貼圖</translation>
    </message>
    <message>
        <source>Final normals</source>
        <translation>最終法線</translation>
    </message>
    <message>
        <source>Tangents</source>
        <translation>切線</translation>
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
        <translation>UV 座標</translation>
    </message>
    <message>
        <source>Barycentric weights</source>
        <translation>重心權重</translation>
    </message>
    <message>
        <source>Wireframe</source>
        <translation>線框</translation>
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
        <translation>光源在影像平面內的角度：0 是右方，90 是上方。</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>仰角</translation>
    </message>
    <message>
        <source>The light&apos;s angle above the image plane: 90 is frontal.</source>
        <translation>光源相對於影像平面的仰角：90 是正面照射。</translation>
    </message>
    <message>
        <source>Ambient</source>
        <translation>環境光</translation>
    </message>
    <message>
        <source>The strength of the ambient term.</source>
        <translation>環境光項的強度。</translation>
    </message>
    <message>
        <source>Diffuse</source>
        <translation>漫射光</translation>
    </message>
    <message>
        <source>The strength of the Lambert diffuse term.</source>
        <translation>Lambert 漫射項的強度。</translation>
    </message>
    <message>
        <source>Specular</source>
        <translation>鏡面光</translation>
    </message>
    <message>
        <source>The strength of the specular term.</source>
        <translation>鏡面反射項的強度。</translation>
    </message>
    <message>
        <source>Exponent</source>
        <translation>指數</translation>
    </message>
    <message>
        <source>The specular exponent of N·H.</source>
        <translation>N·H 的鏡面反射指數。</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>攝影機</translation>
    </message>
    <message>
        <source>Yaw</source>
        <translation>偏擺角</translation>
    </message>
    <message>
        <source>Rotates the model about its vertical axis.</source>
        <translation>讓模型繞著它的垂直軸旋轉。</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>俯仰角</translation>
    </message>
    <message>
        <source>Rotates the model about the x axis.</source>
        <translation>讓模型繞 x 軸旋轉。</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>The camera&apos;s distance from the model&apos;s centre, in model radii.</source>
        <translation>攝影機到模型中心的距離，以模型半徑為單位。</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>自轉</translation>
    </message>
    <message>
        <source>The yaw rate during playback.</source>
        <translation>播放時偏擺角的變化率。</translation>
    </message>
    <message>
        <source>°/s</source>
        <translation>°/秒</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>貼圖</translation>
    </message>
    <message>
        <source>Colour map</source>
        <translation>色彩貼圖</translation>
    </message>
    <message>
        <source>Overrides the base colour of every material.</source>
        <translation>取代所有材質的底色。</translation>
    </message>
    <message>
        <source>From the model</source>
        <translation>模型自帶</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>磚牆</translation>
    </message>
    <message>
        <source>Cobbles</source>
        <translation>鵝卵石</translation>
    </message>
    <message>
        <source>Riveted metal</source>
        <translation>鉚釘金屬板</translation>
    </message>
    <message>
        <source>Chequerboard</source>
        <translation>棋盤格</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白色</translation>
    </message>
    <message>
        <source>Height map</source>
        <translation>高度圖</translation>
    </message>
    <message>
        <source>Overrides every material&apos;s height map. Luminance is height.</source>
        <translation>取代所有材質的高度圖。亮度即高度。</translation>
    </message>
    <message>
        <source>Domes and pits</source>
        <translation>圓丘與凹坑</translation>
    </message>
    <message>
        <source>Ridges</source>
        <translation>稜脊</translation>
    </message>
    <message>
        <source>Constant height</source>
        <translation>固定高度</translation>
    </message>
    <message>
        <source>The normal map is used instead.</source>
        <translation>目前改用法線貼圖。</translation>
    </message>
    <message>
        <source>Overrides the normal map or height map of every material.</source>
        <translation>取代所有材質的法線貼圖或高度圖。</translation>
    </message>
    <message>
        <source>Bump is a normal map</source>
        <translation>凹凸圖是法線貼圖</translation>
    </message>
    <message>
        <source>Interprets the model&apos;s bump texture as a normal map.</source>
        <translation>把模型的凹凸紋理解讀為法線貼圖。</translation>
    </message>
    <message>
        <source>The model&apos;s bump texture is not in use.</source>
        <translation>目前沒有使用模型的凹凸紋理。</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>過濾</translation>
    </message>
    <message>
        <source>The texture sampling filter.</source>
        <translation>紋理取樣的過濾方式。</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>最近鄰</translation>
    </message>
    <message>
        <source>Bilinear</source>
        <translation>雙線性</translation>
    </message>
    <message>
        <source>Trilinear (mipmaps)</source>
        <translation>三線性（mipmap）</translation>
    </message>
    <message>
        <source>Tiling</source>
        <translation>重複次數</translation>
    </message>
    <message>
        <source>The scale factor of the texture coordinates.</source>
        <translation>紋理座標的縮放係數。</translation>
    </message>
    <message>
        <source>Normal map generation</source>
        <translation>產生法線貼圖</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>卷積核</translation>
    </message>
    <message>
        <source>The convolution kernel for the height gradient.</source>
        <translation>計算高度梯度所用的卷積核。</translation>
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
        <translation>綠色指向</translation>
    </message>
    <message>
        <source>The green channel convention of generated and loaded normal maps.</source>
        <translation>產生和載入法線貼圖時，綠色通道的方向慣例。</translation>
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
        <translation>邊緣</translation>
    </message>
    <message>
        <source>The addressing mode for texels outside the height map.</source>
        <translation>高度圖範圍外紋素的定址模式。</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>繞回</translation>
    </message>
    <message>
        <source>Clamp</source>
        <translation>箝制</translation>
    </message>
    <message>
        <source>Emboss shift</source>
        <translation>浮雕偏移</translation>
    </message>
    <message>
        <source>The height sample&apos;s offset toward a grazing light.</source>
        <translation>光線掠射時，高度取樣點朝光源的偏移量。</translation>
    </message>
    <message>
        <source>Only for the emboss method.</source>
        <translation>僅適用於浮雕法。</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>運算方式</translation>
    </message>
    <message>
        <source>DOT3 in floating point, or in 8-bit fixed-function combiners.</source>
        <translation>以浮點數或 8 位元的固定功能組合器計算 DOT3。</translation>
    </message>
    <message>
        <source>Floats</source>
        <translation>浮點數</translation>
    </message>
    <message>
        <source>Fixed function</source>
        <translation>固定功能</translation>
    </message>
    <message>
        <source>Fixed beside floats</source>
        <translation>固定功能與浮點數並排</translation>
    </message>
    <message>
        <source>Only for the DOT3 method.</source>
        <translation>僅適用於 DOT3 方法。</translation>
    </message>
    <message>
        <source>Paint heights</source>
        <translation>塗畫高度</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>筆刷</translation>
    </message>
    <message>
        <source>The brush that edits the height map.</source>
        <translation>用來編輯高度圖的筆刷。</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>關</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>堆高</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>壓低</translation>
    </message>
    <message>
        <source>Brush radius</source>
        <translation>筆刷半徑</translation>
    </message>
    <message>
        <source>The radius of new strokes.</source>
        <translation>新筆畫的半徑。</translation>
    </message>
    <message>
        <source>Select a brush first.</source>
        <translation>請先選擇筆刷。</translation>
    </message>
    <message>
        <source>Strokes</source>
        <translation>筆畫</translation>
    </message>
    <message>
        <source>Each brush stamp: x, y, radius and height change in percent.</source>
        <translation>筆刷的每個筆觸：x、y、半徑，以及高度變化的百分比。</translation>
    </message>
    <message>
        <source>Point light and scene</source>
        <translation>點光源與場景</translation>
    </message>
    <message>
        <source>A distant (directional) light or a point light.</source>
        <translation>平行光（方向光源）或點光源。</translation>
    </message>
    <message>
        <source>Distant</source>
        <translation>平行光</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>點光源</translation>
    </message>
    <message>
        <source>Light distance</source>
        <translation>光源距離</translation>
    </message>
    <message>
        <source>The point light&apos;s distance from the model&apos;s centre.</source>
        <translation>點光源到模型中心的距離。</translation>
    </message>
    <message>
        <source>Only for a point light.</source>
        <translation>僅適用於點光源。</translation>
    </message>
    <message>
        <source>Light colour</source>
        <translation>光源顏色</translation>
    </message>
    <message>
        <source>Tints the diffuse and specular terms.</source>
        <translation>為漫射項和鏡面反射項加上顏色。</translation>
    </message>
    <message>
        <source>Highlight colour</source>
        <translation>高光顏色</translation>
    </message>
    <message>
        <source>Tints only the specular term.</source>
        <translation>只為鏡面反射項加上顏色。</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>The colour that the image is cleared to.</source>
        <translation>清除畫面時填入的顏色。</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>分段數</translation>
    </message>
    <message>
        <source>The number of segments in the tessellation.</source>
        <translation>曲面細分的分段數。</translation>
    </message>
    <message>
        <source>Only for the sphere and the torus.</source>
        <translation>僅適用於球體和圓環。</translation>
    </message>
    <message>
        <source>Anti-aliasing</source>
        <translation>反鋸齒</translation>
    </message>
    <message>
        <source>Supersampling: averages four samples per pixel.</source>
        <translation>超取樣：每個像素取四個樣本的平均。</translation>
    </message>
    <message>
        <source>Only up to 3840 × 2160 pixels.</source>
        <translation>最大只到 3840 × 2160 像素。</translation>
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
        <translation>固定功能</translation>
    </message>
    <message>
        <source>Floats</source>
        <translation>浮點數</translation>
    </message>
</context>
<context>
    <name>Explanations</name>
    <message>
        <source>Texture mapping: sample the colour map.</source>
        <extracomment>bump-inl.h</extracomment>
        <translation>紋理映射：對色彩貼圖取樣。</translation>
    </message>
    <message>
        <source>The width and height of the texture in texels (texture pixels).</source>
        <extracomment>bump-inl.h</extracomment>
        <translation>紋理的寬度和高度，以紋素（紋理的像素）為單位。</translation>
    </message>
    <message>
        <source>Normal mapping: sample the normal map.</source>
        <extracomment>bump-inl.h</extracomment>
        <translation>法線貼圖：從貼圖取樣法線。</translation>
    </message>
    <message>
        <source>Each texel is a tangent-space normal, encoded as an RGB colour.</source>
        <extracomment>bump-inl.h</extracomment>
        <translation>每個紋素都是切線空間法線，編碼成 RGB 顏色。</translation>
    </message>
    <message>
        <source>Light direction: spherical to Cartesian coordinates.</source>
        <extracomment>bump_scene.cpp</extracomment>
        <translation>光源方向：球座標轉直角座標。</translation>
    </message>
    <message>
        <source>A unit vector in view space (x right, y up, z toward the viewer). The elevation is its angle above the image plane, and gives z and the length of its xy projection.</source>
        <extracomment>bump_scene.cpp</extracomment>
        <translation>觀察空間（x 向右，y 向上，z 朝向觀察者）中的單位向量。仰角是它高出影像平面的角度，決定 z 以及它在 xy 平面上的投影長度。</translation>
    </message>
    <message>
        <source>The azimuth is its angle in the image plane: 0 degrees is +x and 90 is +y.</source>
        <extracomment>bump_scene.cpp</extracomment>
        <translation>方位角是它在影像平面內的角度：0 度是 +x，90 度是 +y。</translation>
    </message>
    <message>
        <source>Decode the tangent-space normal from the texel.</source>
        <extracomment>dot3-inl.h</extracomment>
        <translation>從紋素解碼出切線空間法線。</translation>
    </message>
    <message>
        <source>Map each channel from [0, 255] to [-1, 1]. In tangent space, x is along the tangent, y along the bitangent and z along the surface normal.</source>
        <extracomment>dot3-inl.h</extracomment>
        <translation>把每個通道從 [0, 255] 映射到 [-1, 1]。在切線空間中，x 沿切線，y 沿副切線，z 沿表面法線。</translation>
    </message>
    <message>
        <source>greenSign is 1 for the OpenGL convention (green is +y) and -1 for DirectX (green is -y).</source>
        <extracomment>dot3-inl.h</extracomment>
        <translation>greenSign 在 OpenGL 慣例（綠色是 +y）下為 1，在 DirectX 慣例（綠色是 -y）下為 -1。</translation>
    </message>
    <message>
        <source>Decode the normal with green flipped (a mistake).</source>
        <extracomment>dot3-inl.h</extracomment>
        <translation>解碼法線時反轉綠色通道（錯誤寫法）。</translation>
    </message>
    <message>
        <source>The sign of y is opposite to the convention that the map was encoded with.</source>
        <extracomment>dot3-inl.h</extracomment>
        <translation>y 的正負號與貼圖編碼時採用的慣例相反。</translation>
    </message>
    <message>
        <source>TBN matrix: transform from tangent space to view space.</source>
        <extracomment>dot3-inl.h</extracomment>
        <translation>TBN 矩陣：從切線空間變換到觀察空間。</translation>
    </message>
    <message>
        <source>Multiply tangentNormal by the TBN matrix, whose columns are the tangent, bitangent and normal vectors.</source>
        <extracomment>dot3-inl.h</extracomment>
        <translation>把 tangentNormal 乘上 TBN 矩陣；矩陣的三個行向量是切線、副切線和法線。</translation>
    </message>
    <message>
        <source>Omit the TBN matrix (a mistake).</source>
        <extracomment>dot3-inl.h</extracomment>
        <translation>省略 TBN 矩陣（錯誤寫法）。</translation>
    </message>
    <message>
        <source>The tangent-space normal is used in view space, as if every triangle faced the viewer.</source>
        <extracomment>dot3-inl.h</extracomment>
        <translation>切線空間法線被直接用在觀察空間，如同每個三角形都正對觀察者。</translation>
    </message>
    <message>
        <source>Renormalise the shading normal.</source>
        <extracomment>dot3-inl.h</extracomment>
        <translation>把著色法線重新正規化。</translation>
    </message>
    <message>
        <source>Interpolation shortens unit vectors, which would dim the lighting. N is the unit normal used in the lighting equation.</source>
        <extracomment>dot3-inl.h</extracomment>
        <translation>內插會使單位向量變短，導致光照變暗。N 是光照方程式使用的單位法線。</translation>
    </message>
    <message>
        <source>Omit renormalisation (a mistake).</source>
        <extracomment>dot3-inl.h</extracomment>
        <translation>省略重新正規化（錯誤寫法）。</translation>
    </message>
    <message>
        <source>A normal shorter than 1 makes every dot product too small.</source>
        <extracomment>dot3-inl.h</extracomment>
        <translation>法線長度小於 1，每個內積都會偏小。</translation>
    </message>
    <message>
        <source>Emboss bump mapping: subtract a shifted height sample.</source>
        <extracomment>emboss-inl.h</extracomment>
        <translation>浮雕凹凸貼圖：減去偏移後的高度取樣值。</translation>
    </message>
    <message>
        <source>The light vector in tangent space.</source>
        <extracomment>emboss-inl.h</extracomment>
        <translation>切線空間中的光源向量。</translation>
    </message>
    <message>
        <source>The offset toward the light, in texels. It is zero when L is parallel to the normal, so the bumps vanish.</source>
        <extracomment>emboss-inl.h</extracomment>
        <translation>朝向光源的偏移量，以紋素為單位。L 平行於法線時偏移量為零，所以凹凸會消失。</translation>
    </message>
    <message>
        <source>Finite difference along the light direction: a slope that faces the light is brighter, and one that faces away is darker.</source>
        <extracomment>emboss-inl.h</extracomment>
        <translation>沿光源方向的有限差分：面向光源的斜面較亮，背向光源的較暗。</translation>
    </message>
    <message>
        <source>Adding it to the smooth surface&apos;s Lambert term approximates N.L for the perturbed normal.</source>
        <extracomment>emboss-inl.h</extracomment>
        <translation>把它加到平滑表面的 Lambert 項，即可近似擾動後法線的 N.L。</translation>
    </message>
    <message>
        <source>Specular exponent by multipass blending.</source>
        <extracomment>fixed_function-inl.h</extracomment>
        <translation>以多遍混合計算鏡面反射指數的次方。</translation>
    </message>
    <message>
        <source>Each pass multiplies the framebuffer by itself and quantises the result to 8 bits.</source>
        <extracomment>fixed_function-inl.h</extracomment>
        <translation>每一遍都把影格緩衝區乘上自己，再把結果量化成 8 位元。</translation>
    </message>
    <message>
        <source>Fixed-function DOT3: dot products of colours.</source>
        <extracomment>fixed_function-inl.h</extracomment>
        <translation>固定功能 DOT3：顏色的內積。</translation>
    </message>
    <message>
        <source>The tangent-space normal comes from a texture, so it is already encoded as a colour.</source>
        <extracomment>fixed_function-inl.h</extracomment>
        <translation>切線空間法線來自紋理，所以已經編碼成顏色。</translation>
    </message>
    <message>
        <source>L and H are transformed to tangent space and interpolated across the triangle as colours.</source>
        <extracomment>fixed_function-inl.h</extracomment>
        <translation>L 和 H 先變換到切線空間，再當成顏色在三角形上內插。</translation>
    </message>
    <message>
        <source>One texture unit computes the dot product. A second modulates it by the base colour.</source>
        <extracomment>fixed_function-inl.h</extracomment>
        <translation>一個紋理單元計算內積，第二個再以底色調變結果。</translation>
    </message>
    <message>
        <source>Lambert&apos;s cosine law: the diffuse factor.</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>Lambert 餘弦定律：漫射係數。</translation>
    </message>
    <message>
        <source>Clamp to 0: a surface that faces away from the light receives none.</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>箝制到 0：背向光源的表面不會受光。</translation>
    </message>
    <message>
        <source>Lambert&apos;s cosine law without the clamp (a mistake).</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>未箝制的 Lambert 餘弦定律（錯誤寫法）。</translation>
    </message>
    <message>
        <source>A negative N.L subtracts light from the other terms.</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>負的 N.L 會扣掉其他項的光。</translation>
    </message>
    <message>
        <source>Mask the specular highlight on the unlit side.</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>遮罩掉背光面的鏡面高光。</translation>
    </message>
    <message>
        <source>A light behind the surface causes no highlight. select(test, a, b) is test ? a : b.</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>表面背後的光源不會產生高光。select(test, a, b) 就是 test ? a : b。</translation>
    </message>
    <message>
        <source>Omit the specular mask (a mistake).</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>省略鏡面光遮罩（錯誤寫法）。</translation>
    </message>
    <message>
        <source>The sign of N.L is not tested, so a light behind the surface causes a highlight.</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>沒有檢查 N.L 的正負號，所以表面背後的光源也會產生高光。</translation>
    </message>
    <message>
        <source>Saturate: clamp each channel to 1.</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>飽和處理：把每個通道的上限箝制在 1。</translation>
    </message>
    <message>
        <source>1 is stored as 255, the maximum of an 8-bit channel.</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>1 會存成 255，即 8 位元通道的最大值。</translation>
    </message>
    <message>
        <source>Omit saturation (a mistake).</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>省略飽和處理（錯誤寫法）。</translation>
    </message>
    <message>
        <source>A channel above 255 overflows its byte and wraps to a dark value.</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>超過 255 的通道會使位元組溢位，繞回成較暗的值。</translation>
    </message>
    <message>
        <source>Blinn-Phong lighting: the dot products N.L and N.H.</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>Blinn-Phong 光照：內積 N.L 和 N.H。</translation>
    </message>
    <message>
        <source>The cosine of the angle of incidence: 1 if the surface faces the light, and 0 at grazing incidence.</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>入射角的餘弦：表面正對光源時是 1，掠射時是 0。</translation>
    </message>
    <message>
        <source>1 if N equals the half vector H, where the surface reflects the light directly at the viewer.</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>N 等於半角向量 H 時是 1，此時表面把光直接反射向觀察者。</translation>
    </message>
    <message>
        <source>Blinn-Phong specular power: a larger exponent (shininess) gives a smaller highlight.</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>Blinn-Phong 鏡面反射的次方運算：指數（光澤度）越大，高光越小。</translation>
    </message>
    <message>
        <source>Lighting equation: ambient + diffuse + specular.</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>光照方程式：環境光 + 漫射光 + 鏡面光。</translation>
    </message>
    <message>
        <source>Ambient term: a constant approximation of indirect light, which also reaches the unlit side.</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>環境光項：以常數近似間接光，背光面也照得到。</translation>
    </message>
    <message>
        <source>Lambert diffuse term: light scattered by the surface, tinted by its base colour.</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>Lambert 漫射項：表面散射出的光，帶有表面的底色。</translation>
    </message>
    <message>
        <source>Blinn-Phong specular term: light reflected at the surface, independent of its base colour.</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>Blinn-Phong 鏡面反射項：在表面反射的光，與底色無關。</translation>
    </message>
    <message>
        <source>Quantise the colour and pack it into a pixel.</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>把顏色量化，並打包成像素。</translation>
    </message>
    <message>
        <source>Round each channel to an 8-bit integer.</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>把每個通道四捨五入成 8 位元整數。</translation>
    </message>
    <message>
        <source>One 32-bit value, 0xAARRGGBB with alpha 255. Little-endian memory holds its bytes in reverse order.</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>一個 32 位元值 0xAARRGGBB，alpha 為 255。小端序記憶體以相反的順序存放它的位元組。</translation>
    </message>
    <message>
        <source>Height gradient at the nearest texel: Sobel or Prewitt operator.</source>
        <extracomment>normal_map-inl.h</extracomment>
        <translation>最近紋素處的高度梯度：Sobel 或 Prewitt 運算子。</translation>
    </message>
    <message>
        <source>The texel&apos;s 3 x 3 neighbourhood in the height map, row by row: 0 is black (low) and 1 is white (high).</source>
        <extracomment>normal_map-inl.h</extracomment>
        <translation>紋素在高度圖中的 3 x 3 鄰域，逐列排出：0 是黑色（低），1 是白色（高）。</translation>
    </message>
    <message>
        <source>The smoothing weights: (1, 2, 1) for the Sobel kernel, (1, 1, 1) for Prewitt.</source>
        <extracomment>normal_map-inl.h</extracomment>
        <translation>平滑權重：Sobel 卷積核是 (1, 2, 1)，Prewitt 是 (1, 1, 1)。</translation>
    </message>
    <message>
        <source>Normalise by the sum of the weights, and by 2 because a central difference spans two texels.</source>
        <extracomment>normal_map-inl.h</extracomment>
        <translation>除以權重的總和來正規化，再除以 2，因為中央差分橫跨兩個紋素。</translation>
    </message>
    <message>
        <source>The gradient: the change in height per texel to the right (gx) and downward (gy).</source>
        <extracomment>normal_map-inl.h</extracomment>
        <translation>梯度：每往右（gx）和往下（gy）一個紋素的高度變化量。</translation>
    </message>
    <message>
        <source>Convert the gradient to a tangent-space normal, encoded as RGB.</source>
        <extracomment>normal_map-inl.h</extracomment>
        <translation>把梯度轉換為切線空間法線，並編碼成 RGB。</translation>
    </message>
    <message>
        <source>The unit normal of the height field tilts against the gradient. bumpStrength is the height of white, in texels.</source>
        <extracomment>normal_map-inl.h</extracomment>
        <translation>高度場的單位法線朝梯度的反方向傾斜。bumpStrength 是白色的高度，以紋素為單位。</translation>
    </message>
    <message>
        <source>Map [-1, 1] to [0, 255]. A flat surface is (128, 128, 255), the pale blue of a normal map.</source>
        <extracomment>normal_map-inl.h</extracomment>
        <translation>把 [-1, 1] 映射到 [0, 255]。平坦的表面是 (128, 128, 255)，也就是法線貼圖的淡藍色。</translation>
    </message>
    <message>
        <source>Affine interpolation, without perspective correction (a mistake).</source>
        <extracomment>surface-inl.h</extracomment>
        <translation>仿射內插，未做透視校正（錯誤寫法）。</translation>
    </message>
    <message>
        <source>Screen-space barycentric weights are correct only if all three vertices have the same depth.</source>
        <extracomment>surface-inl.h</extracomment>
        <translation>只有三個頂點的深度相同時，螢幕空間的重心權重才正確。</translation>
    </message>
    <message>
        <source>Base colour (albedo) of the surface.</source>
        <extracomment>surface-inl.h</extracomment>
        <translation>表面的底色（反照率）。</translation>
    </message>
    <message>
        <source>Without a colour map, it is the material&apos;s colour.</source>
        <extracomment>surface-inl.h</extracomment>
        <translation>沒有色彩貼圖時，就是材質的顏色。</translation>
    </message>
    <message>
        <source>The colour map&apos;s texel, normalised to [0, 1] and multiplied by the material&apos;s tint.</source>
        <extracomment>surface-inl.h</extracomment>
        <translation>色彩貼圖的紋素，正規化到 [0, 1] 後再乘上材質的色調。</translation>
    </message>
    <message>
        <source>Light vector L.</source>
        <extracomment>surface-inl.h</extracomment>
        <translation>光源向量 L。</translation>
    </message>
    <message>
        <source>The unit vector toward the light. It is constant for a distant (directional) light.</source>
        <extracomment>surface-inl.h</extracomment>
        <translation>指向光源的單位向量。對平行光（方向光源）而言是常數。</translation>
    </message>
    <message>
        <source>For a point light, L runs from the surface position to the light, so it varies per pixel.</source>
        <extracomment>surface-inl.h</extracomment>
        <translation>對點光源而言，L 從表面位置指向光源，所以隨像素而異。</translation>
    </message>
    <message>
        <source>View vector V.</source>
        <extracomment>surface-inl.h</extracomment>
        <translation>觀察向量 V。</translation>
    </message>
    <message>
        <source>The unit vector toward the viewer: the reverse of the view ray through this pixel.</source>
        <extracomment>surface-inl.h</extracomment>
        <translation>指向觀察者的單位向量：與穿過這個像素的視線方向相反。</translation>
    </message>
    <message>
        <source>Blinn-Phong half vector H.</source>
        <extracomment>surface-inl.h</extracomment>
        <translation>Blinn-Phong 半角向量 H。</translation>
    </message>
    <message>
        <source>H bisects L and V. A surface whose normal is H reflects the light directly at the viewer.</source>
        <extracomment>surface-inl.h</extracomment>
        <translation>H 平分 L 和 V 的夾角。法線為 H 的表面會把光直接反射向觀察者。</translation>
    </message>
    <message>
        <source>Debug view: display a geometric attribute as a colour.</source>
        <extracomment>views-inl.h</extracomment>
        <translation>除錯檢視：把幾何屬性顯示成顏色。</translation>
    </message>
    <message>
        <source>The view-space vector as RGB: red is +x (right), green is +y (up) and blue is +z (toward the viewer).</source>
        <extracomment>views-inl.h</extracomment>
        <translation>以 RGB 表示觀察空間向量：紅色是 +x（向右），綠色是 +y（向上），藍色是 +z（朝向觀察者）。</translation>
    </message>
    <message>
        <source>u is red and v is green.</source>
        <extracomment>views-inl.h</extracomment>
        <translation>u 是紅色，v 是綠色。</translation>
    </message>
    <message>
        <source>The three barycentric weights are red, green and blue.</source>
        <extracomment>views-inl.h</extracomment>
        <translation>三個重心權重分別是紅、綠、藍。</translation>
    </message>
    <message>
        <source>White is the nearest point of the model&apos;s bounding sphere, and black the farthest.</source>
        <extracomment>views-inl.h</extracomment>
        <translation>白色是模型包圍球的最近點，黑色是最遠點。</translation>
    </message>
    <message>
        <source>Wireframe: brighten the pixels near an edge of their triangle.</source>
        <extracomment>views-inl.h</extracomment>
        <translation>線框：調亮靠近所屬三角形邊緣的像素。</translation>
    </message>
    <message>
        <source>Debug view: display a texture without lighting.</source>
        <extracomment>views-inl.h</extracomment>
        <translation>除錯檢視：顯示不加光照的紋理。</translation>
    </message>
    <message>
        <source>Black is low and white is high.</source>
        <extracomment>views-inl.h</extracomment>
        <translation>黑色是低處，白色是高處。</translation>
    </message>
    <message>
        <source>The material has no such map, so display the value of a flat surface.</source>
        <extracomment>views-inl.h</extracomment>
        <translation>材質沒有這種貼圖，所以顯示平坦表面的值。</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Bump mapping</source>
        <extracomment>bump/title</extracomment>
        <translation>凹凸貼圖</translation>
    </message>
    <message>
        <source>The carving on this urn is not there. Its surface is smooth, and only the light says otherwise.

Drag the light, turn the urn, then set **Method** to *No bump*. The steps build the trick from a single triangle.</source>
        <extracomment>bump/introduction</extracomment>
        <translation>這個陶甕上的雕刻並不存在。它的表面是平滑的，只是光影讓它看起來有凹凸。

拖曳光源、轉動陶甕，再把**方法**設為「無凹凸」。接下來的步驟會從一個三角形開始，逐步做出這個戲法。</translation>
    </message>
    <message>
        <source>One triangle</source>
        <extracomment>bump/triangle: title</extracomment>
        <translation>一個三角形</translation>
    </message>
    <message>
        <source>A **model**, a solid shape in a computer, is made of triangles, and only their corners hold data. Here one corner is pure red (255, 0, 0), one pure green and one pure blue.

Each pixel inside mixes the three. The nearer a corner, the larger its share of the mix, or **weight**. This mixing is called **interpolation**.</source>
        <extracomment>bump/triangle: text</extracomment>
        <translation>**模型**是電腦裡的立體形狀，由三角形組成，只有頂點存有資料。這裡一個頂點是純紅 (255,&#xa0;0,&#xa0;0)，一個是純綠，一個是純藍。

內部的每個像素都是三者的混合。頂點越近，佔的份量就越大，這個份量叫做**權重**。這種混合叫做**內插**。</translation>
    </message>
    <message>
        <source>The marked pixel is the triangle&apos;s centre. How much red has it, from 0 to 255?</source>
        <extracomment>bump/triangle: question</extracomment>
        <translation>標記的像素是三角形的中心。它的紅色是多少（0 到 255）？</translation>
    </message>
    <message>
        <source>The weights are shares of one whole, so they add up to 1. At the centre each is a third, and 255 ÷ 3 = 85. Find them at `weights` in the panel below the picture.</source>
        <extracomment>bump/triangle: reason</extracomment>
        <translation>權重是同一個整體的各份，所以總和是 1。在中心，每個權重都是三分之一，255 ÷ 3 = 85。可以在畫面下方面板的 `weights` 找到它們。</translation>
    </message>
    <message>
        <source>Expect 255 (&quot;all three make white&quot;) and 128 (&quot;halfway&quot;). After the reveal, click near a corner and on an edge, and read the weights. Then choose the sphere and Wireframe: it is triangles too.</source>
        <extracomment>bump/triangle: notes</extracomment>
        <translation>常見的答案有 255（「三色加起來是白色」）和 128（「一半」）。揭曉後，點選頂點附近和邊上的像素，讀出權重。再選擇「球體」和「線框」：球也是三角形組成的。</translation>
    </message>
    <message>
        <source>A picture on the triangle</source>
        <extracomment>bump/texture: title</extracomment>
        <translation>三角形上的圖片</translation>
    </message>
    <message>
        <source>A **texture** is an image to paste on a model; its pixels are **texels**. A place in it is two fractions from 0 to 1, **(u, v)**: one for its width, one for its height.

Each corner now holds a place: the red corner (0, 0), the green (1, 0) and the blue (0.5, 1). A pixel mixes these places as it mixed the colours, then takes the colour of the texel there.</source>
        <extracomment>bump/texture: text</extracomment>
        <translation>**紋理**是要貼在模型上的影像；它的像素叫做**紋素**。紋理中的位置是兩個 0 到 1 的數 **(u,&#xa0;v)**：一個對應寬度，一個對應高度。

現在每個頂點存的是位置：紅色頂點是 (0,&#xa0;0)，綠色是 (1,&#xa0;0)，藍色是 (0.5,&#xa0;1)。像素像混合顏色那樣混合這些位置，再取該處紋素的顏色。</translation>
    </message>
    <message>
        <source>Click the pixel whose mix comes to u = 0.75 and v = 0.25.</source>
        <extracomment>bump/texture: question</extracomment>
        <translation>請點選混合結果為 u = 0.75、v = 0.25 的像素。</translation>
    </message>
    <message>
        <source>u grows from the red corner to the green, and v from the bottom up to the blue: so three quarters across and a quarter up. Every pixel fetches its own texel, and the texture, a chequerboard, appears.</source>
        <extracomment>bump/texture: reason</extracomment>
        <translation>u 從紅色頂點往綠色遞增，v 從底邊往上朝藍色遞增：所以是往右四分之三、往上四分之一。每個像素各自取得紋素，棋盤格紋理就出現了。</translation>
    </message>
    <message>
        <source>Those who count v downward, like screen rows, click too high. The chequerboard is 8 squares each way: count 6 across and 2 up. Raise Tiling to show that one small image can cover any area, then zoom in and compare the filters. In OpenGL a corner&apos;s place is given with glTexCoord2f.</source>
        <extracomment>bump/texture: notes</extracomment>
        <translation>把 v 像螢幕的列那樣往下數的人，會點得太高。棋盤每邊 8 格：往右數 6 格，往上數 2 格。調高「重複次數」，說明一張小影像就能鋪滿任何面積，再放大比較各種過濾方式。在 OpenGL 中，頂點的紋理位置用 glTexCoord2f 指定。</translation>
    </message>
    <message>
        <source>Two triangles to a face</source>
        <extracomment>bump/perspective: title</extracomment>
        <translation>每面兩個三角形</translation>
    </message>
    <message>
        <source>Each face of this cube is two triangles, and some corners are farther from us than others. **Yaw** and **Pitch** turn it.

The cube is drawn correctly now. A simpler way to find the weights is to measure on the screen: a pixel halfway between two corners takes half of each.</source>
        <extracomment>bump/perspective: text</extracomment>
        <translation>這個立方體的每一面都是兩個三角形，有些頂點離我們比較遠。**偏擺角**和**俯仰角**可以轉動它。

現在的立方體畫得是正確的。求權重有個更簡單的方法，就是直接在螢幕上量：位於兩個頂點正中間的像素，就各取一半。</translation>
    </message>
    <message>
        <source>What will that simpler way do to the chequerboard?</source>
        <extracomment>bump/perspective: question</extracomment>
        <translation>這個更簡單的方法會讓棋盤格變成怎樣？</translation>
    </message>
    <message>
        <source>Nothing: halfway is halfway</source>
        <extracomment>bump/perspective: choice</extracomment>
        <translation>不變：一半就是一半</translation>
    </message>
    <message>
        <source>Blur the far squares</source>
        <extracomment>bump/perspective: choice</extracomment>
        <translation>遠處的方格變模糊</translation>
    </message>
    <message>
        <source>Bend it where two triangles meet</source>
        <extracomment>bump/perspective: choice</extracomment>
        <translation>在兩個三角形的交界彎折</translation>
    </message>
    <message>
        <source>Far things look smaller, so halfway on the screen is not halfway along the surface. Each triangle errs in its own way, so the rows kink at each face&apos;s diagonal. The right weights allow for each corner&apos;s distance.</source>
        <extracomment>bump/perspective: reason</extracomment>
        <translation>遠的東西看起來比較小，所以螢幕上的中點不是表面上的中點。每個三角形的誤差各不相同，所以一列列方格會在每一面的對角線上彎折。正確的權重會考慮每個頂點的距離。</translation>
    </message>
    <message>
        <source>Most expect no change. Count squares along a receding edge first: the far ones are smaller. After the reveal, set Yaw and Pitch to 0 and the fault vanishes, because all four corners are equally far. The first PlayStation drew its textures this way.</source>
        <extracomment>bump/perspective: notes</extracomment>
        <translation>多數人以為不會變。先沿著一條往遠處延伸的邊數方格：遠的比較小。揭曉後，把「偏擺角」和「俯仰角」設為 0，問題就消失了，因為四個頂點一樣遠。第一代 PlayStation 就是這樣畫紋理的。</translation>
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
        <translation>方向是長度為 1 的箭頭，寫成 (x,&#xa0;y,&#xa0;z)：向右、向上、朝我們各走多遠。

**法線** N 從表面垂直朝外。這面白牆正對我們，所以 N 是 (0,&#xa0;0,&#xa0;1)。**L** 指向光源。

亮度是 255 乘以兩者的**內積**：把對應的分量相乘再相加。

`N·L = Nx*Lx + Ny*Ly + Nz*Lz`</translation>
    </message>
    <message>
        <source>Lit head-on, the wall is 255. The light&apos;s **Elevation**, its angle above the wall, drops to 30°, so L is (0.87, 0, 0.5). How bright is the wall?</source>
        <extracomment>bump/dot-product: question</extracomment>
        <translation>正面受光時，牆的亮度是 255。光源的**仰角**（和牆面的夾角）降到 30°，所以 L 是 (0.87,&#xa0;0,&#xa0;0.5)。牆的亮度是多少？</translation>
    </message>
    <message>
        <source>0 × 0.87 + 0 × 0 + 1 × 0.5 = 0.5, and half of 255 is 127.5. The dot product measures how well two directions agree: 1 when they are the same, 0 at a right angle.</source>
        <extracomment>bump/dot-product: reason</extracomment>
        <translation>0 × 0.87 + 0 × 0 + 1 × 0.5 = 0.5，而 255 的一半是 127.5。內積衡量兩個方向有多一致：相同時是 1，成直角時是 0。</translation>
    </message>
    <message>
        <source>Ask for a guess before the sum: a third of the angle suggests 85. Tilt a sheet of paper under a torch to show the same light spread over more paper. Elevation is the light&apos;s angle above the wall. Azimuth, used later, is its direction round the picture: 0 is right and 90 is the top.</source>
        <extracomment>bump/dot-product: notes</extracomment>
        <translation>計算之前先請學生猜：角度剩三分之一，容易讓人猜 85。在手電筒下傾斜一張紙，示範同樣的光分散到更大的紙面上。仰角是光源和牆面的夾角。稍後會用到的方位角，是光源在畫面周圍的方向：0 是右方，90 是上方。</translation>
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
        <translation>在球上，每個像素都有自己的 N。隨 N·L 變化的光叫做**漫射光**，這裡的強度是 0.6。另外每個地方都加上 0.1 的**環境光**：

`level = 255 * (0.1 + 0.6 * N·L)`

算出的色階要存進**位元組**，它只能存 0 到 255。背光那一面的 N·L 是負的，這個程式會改用 0。</translation>
    </message>
    <message>
        <source>If the program kept the negative N·L, the ball&apos;s far left would be…</source>
        <extracomment>bump/dark-side: question</extracomment>
        <translation>如果程式保留負的 N·L，球的最左邊會是……</translation>
    </message>
    <message>
        <source>Black</source>
        <extracomment>bump/dark-side: choice</extracomment>
        <translation>黑色</translation>
    </message>
    <message>
        <source>Bright</source>
        <extracomment>bump/dark-side: choice</extracomment>
        <translation>亮的</translation>
    </message>
    <message>
        <source>The same dark grey</source>
        <extracomment>bump/dark-side: choice</extracomment>
        <translation>同樣的深灰色</translation>
    </message>
    <message>
        <source>The level drops below 0, and a byte wraps round: −1 is stored as 255, and the marked pixel&apos;s −13 as 243. So lighting code **clamps** the dot product, holding it at 0 or more: max(N·L, 0).</source>
        <extracomment>bump/dark-side: reason</extracomment>
        <translation>色階降到 0 以下，位元組就會繞回：−1 存成 255，標記像素的 −13 存成 243。所以光照程式會**箝制**內積，讓它不小於 0：max(N·L, 0)。</translation>
    </message>
    <message>
        <source>Most say black. Point out both symptoms: a band darker than the ambient 26, then the jump to white. Raise Ambient and the jump retreats, which is how this bug hides in a bright scene.</source>
        <extracomment>bump/dark-side: notes</extracomment>
        <translation>多數人會答黑色。指出兩個症狀：先是一條比環境光的 26 還暗的色帶，接著突然跳成白色。調高「環境光」，跳變的位置就會後退，這個錯就是這樣藏在明亮場景裡的。</translation>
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
        <translation>光亮的表面還會像鏡子般反射光線，形成一個亮點：**鏡面光**造成的高光。

**V** 指向觀看者，**H** 在 L 和 V 的正中間。朝向 H 的鏡子會把光直接反射給我們，所以 N·H 表示像素有多接近這種情況。

高光的亮度是 N·H 的某個次方，這個次方數叫做**指數**。</translation>
    </message>
    <message>
        <source>The exponent goes from 8 to 64. The highlight becomes…</source>
        <extracomment>bump/highlight: question</extracomment>
        <translation>指數從 8 變成 64。高光會……</translation>
    </message>
    <message>
        <source>Smaller, and no brighter</source>
        <extracomment>bump/highlight: choice</extracomment>
        <translation>變小，但不會更亮</translation>
    </message>
    <message>
        <source>Brighter, and the same size</source>
        <extracomment>bump/highlight: choice</extracomment>
        <translation>變亮，大小不變</translation>
    </message>
    <message>
        <source>Larger and brighter</source>
        <extracomment>bump/highlight: choice</extracomment>
        <translation>變大又變亮</translation>
    </message>
    <message>
        <source>N·H is at most 1, so multiplying it by itself can only shrink it. At the marked pixel it is about 0.9: to the 8th that is 0.43, and to the 64th only 0.001. The spot&apos;s centre, where N·H = 1, stays as it was.</source>
        <extracomment>bump/highlight: reason</extracomment>
        <translation>N·H 最大是 1，所以自己乘自己只會變小。在標記的像素，它大約是 0.9：8 次方是 0.43，64 次方只剩 0.001。亮點的中心 N·H = 1，所以維持不變。</translation>
    </message>
    <message>
        <source>Most expect a larger power to be brighter. Have them square 0.9 a few times. For a spare minute: set Elevation to −10 and Exponent to 2, then choose the mistake &quot;Highlight from behind&quot;. OpenGL calls the exponent GL_SHININESS.</source>
        <extracomment>bump/highlight: notes</extracomment>
        <translation>多數人以為次方越大就越亮。請他們把 0.9 連續平方幾次。時間有剩的話：把「仰角」設為 −10、「指數」設為 2，再選擇錯誤「來自背面的高光」。OpenGL 把這個指數叫做 GL_SHININESS。</translation>
    </message>
    <message>
        <source>Adding it up</source>
        <extracomment>bump/too-bright: title</extracomment>
        <translation>全部加起來</translation>
    </message>
    <message>
        <source>A pixel is the sum of three lights: ambient, diffuse and specular.

In the middle of this ball all three are at their strongest, 0.1, 0.6 and 0.5. The sum is multiplied by 255 and stored in a byte.</source>
        <extracomment>bump/too-bright: text</extracomment>
        <translation>像素是三種光的總和：環境光、漫射光和鏡面光。

在這顆球的中央，三種光都最強，分別是 0.1、0.6 和 0.5。總和乘以 255 後存進位元組。</translation>
    </message>
    <message>
        <source>If the program stores the sum without checking it, what level does the middle get?</source>
        <extracomment>bump/too-bright: question</extracomment>
        <translation>如果程式不檢查就存入總和，中央的色階會是多少？</translation>
    </message>
    <message>
        <source>The sum is 1.2, and 1.2 × 255 = 306. A byte wraps round, leaving 306 − 256 = 50. Stopping at 255 is called **saturating**, and the program has to do it.</source>
        <extracomment>bump/too-bright: reason</extracomment>
        <translation>總和是 1.2，1.2 × 255 = 306。位元組會繞回，剩下 306 − 256 = 50。停在 255 叫做**飽和**，這得由程式自己處理。</translation>
    </message>
    <message>
        <source>Many still believe that values stop at 255. It is the dark side&apos;s bug again, at the other end of the byte. Lower Specular until the hole closes: at 0.3 the three add up to exactly 1.</source>
        <extracomment>bump/too-bright: notes</extracomment>
        <translation>很多人仍然相信數值會停在 255。這和背光面是同一個錯，只是發生在位元組的另一端。調低「鏡面光」直到黑洞消失：在 0.3 時，三者的總和正好是 1。</translation>
    </message>
    <message>
        <source>A map of heights</source>
        <extracomment>bump/height: title</extracomment>
        <translation>記錄高度的貼圖</translation>
    </message>
    <message>
        <source>A **height map** is a texture that holds heights: black is low and white is high. This one is a row of ridges with level tops; the plot shows one from the side. **Strength** says how high white is.

**Bump mapping** lights each pixel of a flat wall with the normal that the ridges would have there. **Azimuth** moves the light round the picture.</source>
        <extracomment>bump/height: text</extracomment>
        <translation>**高度圖**是存放高度的紋理：黑色低，白色高。這一張是一排頂部平坦的稜脊；曲線圖是其中一道的側面。**強度**決定白色有多高。

**凹凸貼圖**為平坦牆面的每個像素打光時，用的是稜脊在該處應有的法線。**方位角**讓光源繞著畫面移動。</translation>
    </message>
    <message>
        <source>Lit from the right, the low ground&apos;s brightness will be 203. What will the marked top&apos;s be?</source>
        <extracomment>bump/height: question</extracomment>
        <translation>光從右邊照來時，低地的亮度會是 203。標記的頂部會是多少？</translation>
    </message>
    <message>
        <source>Both are level, so they have the same normal: they are the grey stripes. Only slope counts: the side that faces the light is 246, and the side that faces away is 26. Click each stripe and watch N.</source>
        <extracomment>bump/height: reason</extracomment>
        <translation>兩處都是平的，所以法線相同：它們就是灰色的條紋。只有斜率有影響：向光的坡面是 246，背光的坡面是 26。點選每一道條紋，觀察 N。</translation>
    </message>
    <message>
        <source>Nearly everyone believes that higher is brighter. After the reveal, click across one ridge and watch N tilt: 203, 26, 203, 246. Level ground is 201 with no bump, because a byte cannot hold an exactly upright normal. Note that the ridges cast no shadows.</source>
        <extracomment>bump/height: notes</extracomment>
        <translation>幾乎每個人都相信越高就越亮。揭曉後，橫跨一道稜脊逐點點選，看 N 如何傾斜：203、26、203、246。無凹凸時平地是 201，因為位元組存不了完全垂直的法線。注意稜脊不會投下陰影。</translation>
    </message>
    <message>
        <source>Directions kept as colours</source>
        <extracomment>bump/normal-map: title</extracomment>
        <translation>把方向存成顏色</translation>
    </message>
    <message>
        <source>A texel&apos;s slope is found from its neighbours&apos; heights: right minus left, and lower minus upper. Its normal leans downhill.

A **normal map** saves every texel&apos;s normal as a colour: x in red, y in green, z in blue. Each of x, y and z runs from −1 to 1, and must fit in a byte.</source>
        <extracomment>bump/normal-map: text</extracomment>
        <translation>紋素的斜率由相鄰紋素的高度求得：右減左，下減上。它的法線朝下坡方向傾斜。

**法線貼圖**把每個紋素的法線存成顏色：x 存入紅色，y 存入綠色，z 存入藍色。x、y、z 的範圍都是 −1 到 1，而且必須放進一個位元組。</translation>
    </message>
    <message>
        <source>The marked top of this height map is level, so N = (0, 0, 1). Which colour stores that?</source>
        <extracomment>bump/normal-map: question</extracomment>
        <translation>這張高度圖上標記的頂部是平的，所以 N = (0,&#xa0;0,&#xa0;1)。它會存成哪種顏色？</translation>
    </message>
    <message>
        <source>Pure blue (0, 0, 255)</source>
        <extracomment>bump/normal-map: choice</extracomment>
        <translation>純藍 (0,&#xa0;0,&#xa0;255)</translation>
    </message>
    <message>
        <source>Nearly black (0, 0, 1)</source>
        <extracomment>bump/normal-map: choice</extracomment>
        <translation>接近黑色 (0,&#xa0;0,&#xa0;1)</translation>
    </message>
    <message>
        <source>Pale blue (128, 128, 255)</source>
        <extracomment>bump/normal-map: choice</extracomment>
        <translation>淡藍 (128,&#xa0;128,&#xa0;255)</translation>
    </message>
    <message>
        <source>−1 is stored as 0 and +1 as 255, so 0 lands in the middle, at 128. Most of a surface is nearly level, which is why normal maps are pale blue.</source>
        <extracomment>bump/normal-map: reason</extracomment>
        <translation>−1 存成 0，+1 存成 255，所以 0 落在正中間的 128。表面大多接近平坦，所以法線貼圖是淡藍色的。</translation>
    </message>
    <message>
        <source>Pure blue is the usual answer: it forgets the negative half. Click round a dome: more red on its right, more green at its top. Scroll the Pixel panel up to see the Sobel kernel weigh the nine heights. The plateau&apos;s top has the same colour as the ground.</source>
        <extracomment>bump/normal-map: notes</extracomment>
        <translation>常見的答案是純藍：忘了還有負的那一半。繞著圓丘點選：右側較紅，上側較綠。把「像素」面板往上捲，看 Sobel 卷積核如何為九個高度加權。平台頂部的顏色和地面相同。</translation>
    </message>
    <message>
        <source>Which way is green?</source>
        <extracomment>bump/green: title</extracomment>
        <translation>綠色朝哪邊？</translation>
    </message>
    <message>
        <source>Each pixel now reads its N from the normal map and takes N·L. This method is called **DOT3**. The light is at the top, and a dome is marked.

Two graphics libraries disagree about y. In maps made for OpenGL, more green means &quot;faces up&quot;. In maps made for DirectX it means &quot;faces down&quot;.</source>
        <extracomment>bump/green: text</extracomment>
        <translation>現在每個像素都從法線貼圖讀出自己的 N，再算 N·L。這個方法叫做 **DOT3**。光源在上方，標記處是一個圓丘。

兩套繪圖函式庫對 y 的規定不同。在為 OpenGL 做的貼圖中，越綠代表「朝上」；在為 DirectX 做的貼圖中則代表「朝下」。</translation>
    </message>
    <message>
        <source>If a program reads green the wrong way, the dome will look…</source>
        <extracomment>bump/green: question</extracomment>
        <translation>如果程式把綠色的方向讀反了，圓丘看起來會……</translation>
    </message>
    <message>
        <source>Tinted purple</source>
        <extracomment>bump/green: choice</extracomment>
        <translation>偏紫色</translation>
    </message>
    <message>
        <source>Like a pit</source>
        <extracomment>bump/green: choice</extracomment>
        <translation>像凹坑</translation>
    </message>
    <message>
        <source>Flat</source>
        <extracomment>bump/green: choice</extracomment>
        <translation>變平了</translation>
    </message>
    <message>
        <source>Just the same</source>
        <extracomment>bump/green: choice</extracomment>
        <translation>完全一樣</translation>
    </message>
    <message>
        <source>With the mistake, its lower side is lit and its upper side dark, like the pit in the picture without it. The green is a direction, and never reaches the screen as a colour.</source>
        <extracomment>bump/green: reason</extracomment>
        <translation>有這個錯誤時，它的下側亮、上側暗，就像沒有錯誤的那張畫面中的凹坑。這裡的綠色代表方向，從不會以顏色出現在螢幕上。</translation>
    </message>
    <message>
        <source>Students expect a wrong colour, or an obvious fault. The picture looks perfectly good, which is why this bug ships. Set Azimuth to 0: lit from the side, right and wrong agree, because green no longer counts. Level ground differs by one level, because 128 is just above the middle of a byte.</source>
        <extracomment>bump/green: notes</extracomment>
        <translation>學生預期會看到錯誤的顏色或明顯的毛病。畫面看起來完全正常，所以這個錯才會跟著產品出貨。把「方位角」設為 0：光從側面照來時，正確和錯誤的畫面一致，因為綠色不再有影響。平地會差一個色階，因為 128 比位元組的正中間稍大一點。</translation>
    </message>
    <message>
        <source>Cobbles on a ball</source>
        <extracomment>bump/outline: title</extracomment>
        <translation>球上的鵝卵石</translation>
    </message>
    <message>
        <source>The same maps can be wrapped round any model. This ball has a texture of cobbles and a height map to match, but **Strength** is 0, so it is lit as if it were smooth.

Look closely at its outline against the background.</source>
        <extracomment>bump/outline: text</extracomment>
        <translation>同樣的貼圖可以包在任何模型上。這顆球有鵝卵石紋理和對應的高度圖，但**強度**是 0，所以打起光來就像是平滑的。

請仔細看它和背景交界的輪廓。</translation>
    </message>
    <message>
        <source>Strength goes up to 24. How many pixels will the highest stones stick out of the outline?</source>
        <extracomment>bump/outline: question</extracomment>
        <translation>強度調高到 24。最高的石頭會凸出輪廓幾個像素？</translation>
    </message>
    <message>
        <source>None: the triangles decide which pixels are drawn, and they have not moved. A bump map changes only the normals, so the outline gives the trick away.</source>
        <extracomment>bump/outline: reason</extracomment>
        <translation>完全不會：畫哪些像素是由三角形決定的，而三角形沒有動。凹凸貼圖只改變法線，所以輪廓會讓戲法穿幫。</translation>
    </message>
    <message>
        <source>Even after the ridges, many expect the stones to stick out. Cover the edge with your hands and the illusion is complete. Choose Wireframe or Depth to show that the ball is as smooth as ever. Really moving the corners is called displacement mapping.</source>
        <extracomment>bump/outline: notes</extracomment>
        <translation>即使看過稜脊，很多人仍以為石頭會凸出來。用手遮住邊緣，錯覺就毫無破綻。選擇「線框」或「深度」，讓學生看到球依然平滑。真的去移動頂點的做法叫做置換貼圖。</translation>
    </message>
    <message>
        <source>One map, six faces</source>
        <extracomment>bump/tangent-frame: title</extracomment>
        <translation>一張貼圖，六個面</translation>
    </message>
    <message>
        <source>All six faces share one normal map, made for a wall that faces us. But each face has its own &quot;right&quot;, &quot;up&quot; and &quot;out&quot;: on the top face, &quot;out&quot; points at the sky. Those three directions are the face&apos;s **tangent frame**.

So each normal from the map is turned to match its face before N·L is taken.</source>
        <extracomment>bump/tangent-frame: text</extracomment>
        <translation>六個面共用一張法線貼圖，它是為正對我們的牆做的。但每一面都有自己的「右」、「上」和「外」：在頂面，「外」指向天空。這三個方向就是該面的**切線座標系**。

所以計算 N·L 之前，貼圖中的每條法線都要先配合所在的面轉向。</translation>
    </message>
    <message>
        <source>What if the map&apos;s normals are used as they are, without turning?</source>
        <extracomment>bump/tangent-frame: question</extracomment>
        <translation>如果貼圖的法線不轉向就直接使用，會怎樣？</translation>
    </message>
    <message>
        <source>Every face is lit alike</source>
        <extracomment>bump/tangent-frame: choice</extracomment>
        <translation>每一面受光都一樣</translation>
    </message>
    <message>
        <source>The bumps vanish</source>
        <extracomment>bump/tangent-frame: choice</extracomment>
        <translation>凹凸消失</translation>
    </message>
    <message>
        <source>The sides turn black</source>
        <extracomment>bump/tangent-frame: choice</extracomment>
        <translation>側面變黑</translation>
    </message>
    <message>
        <source>The map says that every face looks straight at us, so each gets the same light. Turn the cube, and the light seems to turn with it.</source>
        <extracomment>bump/tangent-frame: reason</extracomment>
        <translation>照貼圖的說法，每一面都正對我們，所以受到的光都一樣。轉動立方體，光就像跟著它一起轉。</translation>
    </message>
    <message>
        <source>Hold a book flat, then stand it up: &quot;out of the cover&quot; has changed, though the cover has not. Move Yaw after the reveal. In the right picture a face darkens as it turns from the light; in the wrong one it carries its lighting round with it.</source>
        <extracomment>bump/tangent-frame: notes</extracomment>
        <translation>把書平放，再立起來：封面沒變，「封面朝外」的方向卻變了。揭曉後調整「偏擺角」。在正確的畫面中，一個面轉離光源時會變暗；在錯誤的畫面中，它會帶著自己的光影一起轉。</translation>
    </message>
    <message>
        <source>An older trick</source>
        <extracomment>bump/emboss: title</extracomment>
        <translation>更早的戲法</translation>
    </message>
    <message>
        <source>Before DOT3 there was **emboss**, which needs no normal map. Each pixel takes its own height, and subtracts the height a small step along the wall toward the light. The difference is added to its brightness.

So ground that falls toward the light comes out brighter, and ground that rises comes out darker.</source>
        <extracomment>bump/emboss: text</extracomment>
        <translation>在 DOT3 之前有**浮雕**法，它不需要法線貼圖。每個像素拿自己的高度，減去沿著牆面朝光源走一小步處的高度，再把差值加到亮度上。

所以朝光源下降的地面會比較亮，上升的則比較暗。</translation>
    </message>
    <message>
        <source>The light moves to shine head-on. Which half still shows its bumps?</source>
        <extracomment>bump/emboss: question</extracomment>
        <translation>光源移到正面直射。哪一半還看得到凹凸？</translation>
    </message>
    <message>
        <source>Both</source>
        <extracomment>bump/emboss: choice</extracomment>
        <translation>兩邊都有</translation>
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
        <translation>兩邊都沒有</translation>
    </message>
    <message>
        <source>A head-on light lies neither left, right, up nor down, so there is no step to take, and a height minus itself is 0. DOT3 still knows that a slope catches less light.</source>
        <extracomment>bump/emboss: reason</extracomment>
        <translation>正面的光不偏左右，也不偏上下，所以那一小步無處可走，高度減去自己就是 0。DOT3 則仍然知道斜面受光較少。</translation>
    </message>
    <message>
        <source>At a low light the two look alike, so students expect them to stay alike. Lower Elevation slowly after the reveal and watch the relief return. Emboss has no highlight either: it never finds a normal to compare with H.</source>
        <extracomment>bump/emboss: notes</extracomment>
        <translation>光源低的時候兩者很像，所以學生以為它們會一直很像。揭曉後慢慢調低「仰角」，看起伏重新出現。浮雕法也沒有高光：它從不求法線，也就無從和 H 比較。</translation>
    </message>
    <message>
        <source>Lighting in eight bits</source>
        <extracomment>bump/eight-bits: title</extracomment>
        <translation>八位元的光照</translation>
    </message>
    <message>
        <source>This highlight is worked out with **floats**, which keep fine fractions. Early graphics cards, called **fixed function**, had only bytes: eight bits, with 255 standing for 1.

OpenGL&apos;s `GL_ARB_texture_env_dot3` gave N·H as such a byte. For an exponent of 64 they squared it six times, rounding to a byte each time.</source>
        <extracomment>bump/eight-bits: text</extracomment>
        <translation>這個高光是用**浮點數**算的，能保留很細的小數。早期的顯示卡稱為**固定功能**顯示卡，只有位元組可用：八個位元，以 255 代表 1。

OpenGL 的 `GL_ARB_texture_env_dot3` 算出的 N·H 就是這樣的位元組。指數是 64 時，要把它平方六次，每次都四捨五入成位元組。</translation>
    </message>
    <message>
        <source>Beside this highlight, theirs will look…</source>
        <extracomment>bump/eight-bits: question</extracomment>
        <translation>和這個高光相比，它們算出的看起來會……</translation>
    </message>
    <message>
        <source>The same: the screen has 8 bits too</source>
        <extracomment>bump/eight-bits: choice</extracomment>
        <translation>一樣：螢幕也只有 8 位元</translation>
    </message>
    <message>
        <source>Ringed with bands</source>
        <extracomment>bump/eight-bits: choice</extracomment>
        <translation>有一圈圈的色帶</translation>
    </message>
    <message>
        <source>Blurred</source>
        <extracomment>bump/eight-bits: choice</extracomment>
        <translation>比較模糊</translation>
    </message>
    <message>
        <source>The power stretches tiny steps into large ones. 255 stands for 1 and stays 255; 253 stands for 0.992, and falls to 152. Most of the shades between can never appear.</source>
        <extracomment>bump/eight-bits: reason</extracomment>
        <translation>次方會把微小的差距拉得很大。255 代表 1，算完還是 255；253 代表 0.992，卻掉到 152。中間的色階大多永遠不會出現。</translation>
    </message>
    <message>
        <source>&quot;The screen has only 8 bits anyway&quot; is the belief. Lower Exponent and the rings close up. Finish by going back to the urn in free play: click one pixel, and have the class name each stage in the Pixel panel, from the weights to the bytes.</source>
        <extracomment>bump/eight-bits: notes</extracomment>
        <translation>學生的迷思是「反正螢幕也只有 8 位元」。調低「指數」，一圈圈的色帶就會靠攏。最後回到「自由探索」的陶甕：點選一個像素，讓學生說出「像素」面板中的每個階段，從權重一直到位元組。</translation>
    </message>
    <message>
        <source>Labs</source>
        <extracomment>bump/title</extracomment>
        <translation>實作</translation>
    </message>
    <message>
        <source>Make a normal map</source>
        <extracomment>bump/bump-normals: title</extracomment>
        <translation>做一張法線貼圖</translation>
    </message>
    <message>
        <source>`height_at(x, y)` gives the height map&apos;s level, from 0 to 1. It wraps at the edges.

Find the slope to the right, gx, and the slope down the image, gy, with Sobel&apos;s weights (1, 2, 1), over 8. Return the three parts of (−strength × gx, strength × gy, 1), scaled to length 1.</source>
        <extracomment>bump/bump-normals: text</extracomment>
        <translation>`height_at(x, y)` 會傳回高度圖的值，從 0 到 1。超出邊緣時會繞回。

用 Sobel 權重 (1,&#xa0;2,&#xa0;1) 再除以 8，求出往右的斜率 gx 和往影像下方的斜率 gy。把 (−strength × gx, strength × gy, 1) 縮放成長度 1，再傳回三個分量。</translation>
    </message>
    <message>
        <source>For gx, take right minus left in three rows: the one above, this one (twice) and the one below.</source>
        <extracomment>bump/bump-normals: hint</extracomment>
        <translation>求 gx 時，在三列中各算右減左：上一列、這一列（算兩次）和下一列。</translation>
    </message>
    <message>
        <source>gy is the same turned on its side: below minus above, in three columns.</source>
        <extracomment>bump/bump-normals: hint</extracomment>
        <translation>gy 的做法相同，只是換個方向：在三欄中各算下減上。</translation>
    </message>
    <message>
        <source>Divide all three parts by `math.sqrt(nx * nx + ny * ny + 1)`.</source>
        <extracomment>bump/bump-normals: hint</extracomment>
        <translation>把三個分量都除以 `math.sqrt(nx * nx + ny * ny + 1)`。</translation>
    </message>
    <message>
        <source>Green is the wrong way up. gy runs down the image, but a normal&apos;s y points up.</source>
        <extracomment>bump/bump-normals: mistake</extracomment>
        <translation>綠色上下顛倒了。gy 朝影像的下方，但法線的 y 朝上。</translation>
    </message>
    <message>
        <source>Red is the wrong way round. Ground that rises to the right faces left.</source>
        <extracomment>bump/bump-normals: mistake</extracomment>
        <translation>紅色左右顛倒了。往右升高的地面是朝左的。</translation>
    </message>
    <message>
        <source>The normal is not scaled to length 1.</source>
        <extracomment>bump/bump-normals: mistake</extracomment>
        <translation>法線沒有縮放成長度 1。</translation>
    </message>
    <message>
        <source>The slopes are 8 times too steep: divide the weighted sums by 8.</source>
        <extracomment>bump/bump-normals: mistake</extracomment>
        <translation>斜率變成了 8 倍：請把加權總和除以 8。</translation>
    </message>
    <message>
        <source>Only the middle row and column are used. Sobel averages three, with weights 1, 2, 1.</source>
        <extracomment>bump/bump-normals: mistake</extracomment>
        <translation>只用了中間的一列和一欄。Sobel 要以 1、2、1 的權重平均三個。</translation>
    </message>
    <message>
        <source>These are Prewitt&apos;s weights. Sobel counts the middle twice.</source>
        <extracomment>bump/bump-normals: mistake</extracomment>
        <translation>這是 Prewitt 的權重。Sobel 的中間那個要算兩次。</translation>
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
        <translation>三個測光表量的都是 N·L。一個正對你，N = (0,&#xa0;0,&#xa0;1)。一個向右傾斜 45°，N = (s,&#xa0;0,&#xa0;s)；一個向上傾斜 45°，N = (0,&#xa0;s,&#xa0;s)，其中 s = √½。

請算出 L，再傳回它的方位角 a 和仰角 e，以度為單位。L = (cos e cos a, cos e sin a, sin e)。</translation>
    </message>
    <message>
        <source>The first meter reads L&apos;s z. The second reads s × (x + z), so it gives you x.</source>
        <extracomment>bump/bump-light: hint</extracomment>
        <translation>第一個測光表讀到的是 L 的 z。第二個讀到 s × (x + z)，由此可求出 x。</translation>
    </message>
    <message>
        <source>`math.atan(y, x)` gives the angle of (x, y) all the way round, and `math.asin(z)` the elevation.</source>
        <extracomment>bump/bump-light: hint</extracomment>
        <translation>`math.atan(y, x)` 能求出 (x,&#xa0;y) 在整個圓周上的角度，`math.asin(z)` 能求出仰角。</translation>
    </message>
    <message>
        <source>Both return radians. `math.deg` turns them into degrees.</source>
        <extracomment>bump/bump-light: hint</extracomment>
        <translation>兩者傳回的都是弧度。`math.deg` 可以把它們換成度。</translation>
    </message>
    <message>
        <source>The angles are in radians. Return degrees.</source>
        <extracomment>bump/bump-light: mistake</extracomment>
        <translation>角度的單位是弧度。請改以度傳回。</translation>
    </message>
    <message>
        <source>The light is on the opposite side. y / x cannot tell the two apart; math.atan(y, x) can.</source>
        <extracomment>bump/bump-light: mistake</extracomment>
        <translation>光源在相反的那一側。y / x 分不出這兩側，math.atan(y,&#xa0;x) 才可以。</translation>
    </message>
    <message>
        <source>x and y are swapped: math.atan takes y first.</source>
        <extracomment>bump/bump-light: mistake</extracomment>
        <translation>x 和 y 對調了：math.atan 的第一個引數是 y。</translation>
    </message>
    <message>
        <source>The tilted meters also see the light&apos;s z. Take that share out first.</source>
        <extracomment>bump/bump-light: mistake</extracomment>
        <translation>傾斜的測光表也會量到光源的 z。請先扣掉那一份。</translation>
    </message>
    <message>
        <source>The elevation is measured from the surface, so z is its sine.</source>
        <extracomment>bump/bump-light: mistake</extracomment>
        <translation>仰角是從表面量起的，所以 z 是它的正弦。</translation>
    </message>
    <message>
        <source>Repair the lighting</source>
        <extracomment>bump/bump-lighting: title</extracomment>
        <translation>修好光照</translation>
    </message>
    <message>
        <source>`shade` lights one channel of one pixel. It gets the surface&apos;s `base` colour from 0 to 1, N·L and N·H, and should return a brightness from 0 to 1.

It has three faults. Lower the light to the horizon and raise **Specular** to see them. `ambient`, `diffuse`, `specular` and `exponent` are variables.</source>
        <extracomment>bump/bump-lighting: text</extracomment>
        <translation>`shade` 為一個像素的一個通道打光。它會收到表面的底色 `base`（0 到 1）、N·L 和 N·H，應傳回 0 到 1 的亮度。

它有三個錯。把光源降到地平線，再調高**鏡面光**，就看得到。`ambient`、`diffuse`、`specular` 和 `exponent` 都是變數。</translation>
    </message>
    <message>
        <source>A surface that faces away from the light gets none, not less than none.</source>
        <extracomment>bump/bump-lighting: hint</extracomment>
        <translation>背光的表面就是沒有光，不會比沒有更少。</translation>
    </message>
    <message>
        <source>Can a light that is behind the surface make a highlight on it?</source>
        <extracomment>bump/bump-lighting: hint</extracomment>
        <translation>在表面背後的光源，能在表面上形成高光嗎？</translation>
    </message>
    <message>
        <source>The result is stored in a byte. What happens to a brightness of 1.2?</source>
        <extracomment>bump/bump-lighting: hint</extracomment>
        <translation>結果會存進位元組。亮度 1.2 會變成怎樣？</translation>
    </message>
    <message>
        <source>N·L is not clamped, so slopes that face away are darker than the ambient light.</source>
        <extracomment>bump/bump-lighting: mistake</extracomment>
        <translation>N·L 沒有箝制，所以背光的斜面比環境光還暗。</translation>
    </message>
    <message>
        <source>There are highlights where the light is behind the surface.</source>
        <extracomment>bump/bump-lighting: mistake</extracomment>
        <translation>光源在表面背後的地方也出現了高光。</translation>
    </message>
    <message>
        <source>The sum is not saturated, so the brightest places wrap round to dark.</source>
        <extracomment>bump/bump-lighting: mistake</extracomment>
        <translation>總和沒有做飽和處理，所以最亮的地方繞回成暗色。</translation>
    </message>
    <message>
        <source>Playground</source>
        <extracomment>bump/bump-playground: title</extracomment>
        <translation>自由創作</translation>
    </message>
    <message>
        <source>Light the wall your own way. `texel(color_map, x, y)` and `texel(height_map, x, y)` each return red, green, blue and alpha, from 0 to 255.

This starter embosses: it compares each height with the one toward the light. Try toon shading, or shadows.</source>
        <extracomment>bump/bump-playground: text</extracomment>
        <translation>用你自己的方式為牆打光。`texel(color_map, x, y)` 和 `texel(height_map, x, y)` 都會傳回紅、綠、藍和 alpha，範圍是 0 到 255。

起始程式碼用的是浮雕法：比較每一點和它朝光源那一側的高度。試試卡通著色或陰影。</translation>
    </message>
</context>
</TS>
