<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Explanations</name>
    <message>
        <source>Pitch: the size of one row in bytes, including padding.</source>
        <extracomment>back_buffer.cpp</extracomment>
        <translation>行跨度：一行所占的字节数，包括填充字节。</translation>
    </message>
    <message>
        <source>Row alignment: round rowBytes up to a multiple of 4.</source>
        <extracomment>back_buffer.cpp</extracomment>
        <translation>行对齐：将 rowBytes 向上取整到 4 的倍数。</translation>
    </message>
    <message>
        <source>Mistake: compute the pitch without row alignment.</source>
        <extracomment>back_buffer.cpp</extracomment>
        <translation>错误写法：计算行跨度时未做行对齐。</translation>
    </message>
    <message>
        <source>The padding after each row is omitted.</source>
        <extracomment>back_buffer.cpp</extracomment>
        <translation>遗漏了每行末尾的填充字节。</translation>
    </message>
    <message>
        <source>Byte edit: overwrite one byte of the buffer.</source>
        <extracomment>byte_edit_call.cpp</extracomment>
        <translation>字节修改：覆盖缓冲区中的一个字节。</translation>
    </message>
    <message>
        <source>The offset alone determines which pixel and channel the byte affects.</source>
        <extracomment>byte_edit_call.cpp</extracomment>
        <translation>该字节影响哪个像素的哪个通道，仅由偏移量决定。</translation>
    </message>
    <message>
        <source>Depth interpolation: evaluate the triangle&apos;s plane equation.</source>
        <extracomment>depth_scene.h</extracomment>
        <translation>深度插值：用三角形的平面方程求值。</translation>
    </message>
    <message>
        <source>Depth is linear in x and y, from 0 (near) to 1 (far). slopeX and slopeY are the change in depth per 1000 pixels.</source>
        <extracomment>depth_scene.h</extracomment>
        <translation>深度是 x 和 y 的线性函数，范围为 0（近）到 1（远）。slopeX 和 slopeY 是每 1000 个像素的深度变化量。</translation>
    </message>
    <message>
        <source>Depth test (z-buffer): compare with the stored depth.</source>
        <extracomment>depth_scene.h</extracomment>
        <translation>深度测试（Z 缓冲）：与已存储的深度比较。</translation>
    </message>
    <message>
        <source>storedDepth is the depth of the fragment last written to this pixel.</source>
        <extracomment>depth_scene.h</extracomment>
        <translation>storedDepth 是最近一次写入此像素的片元的深度。</translation>
    </message>
    <message>
        <source>With the depth test disabled, every fragment overwrites the pixel.</source>
        <extracomment>depth_scene.h</extracomment>
        <translation>禁用深度测试时，每个片元都会覆盖该像素。</translation>
    </message>
    <message>
        <source>Diagonal line: increment x and y together.</source>
        <extracomment>lines.cpp</extracomment>
        <translation>斜线：x 和 y 同时递增。</translation>
    </message>
    <message>
        <source>Each step adds 1 to x and to y. The y axis points down.</source>
        <extracomment>lines.cpp</extracomment>
        <translation>每一步 x 和 y 各加 1。y 轴指向下方。</translation>
    </message>
    <message>
        <source>Bresenham&apos;s line algorithm: find the major and minor axes.</source>
        <extracomment>lines.cpp</extracomment>
        <translation>Bresenham 画线算法：确定主轴和次轴。</translation>
    </message>
    <message>
        <source>One pixel per step along the major (longer) axis leaves no gaps.</source>
        <extracomment>lines.cpp</extracomment>
        <translation>沿主轴（较长的轴）每步画一个像素，直线就不会有缺口。</translation>
    </message>
    <message>
        <source>Bresenham&apos;s line algorithm: start at the first endpoint.</source>
        <extracomment>lines.cpp</extracomment>
        <translation>Bresenham 画线算法：从第一个端点开始。</translation>
    </message>
    <message>
        <source>The endpoint is exactly on the ideal line, so the error term is 0.</source>
        <extracomment>lines.cpp</extracomment>
        <translation>端点恰好在理想直线上，所以误差项为 0。</translation>
    </message>
    <message>
        <source>Bresenham&apos;s line algorithm: one step, in integer arithmetic.</source>
        <extracomment>lines.cpp</extracomment>
        <translation>Bresenham 画线算法：用整数运算步进一次。</translation>
    </message>
    <message>
        <source>Accumulate the error term. An error of majorDelta equals one pixel.</source>
        <extracomment>lines.cpp</extracomment>
        <translation>累加误差项。误差为 majorDelta 时相当于一个像素。</translation>
    </message>
    <message>
        <source>Above half a pixel of error, the diagonal neighbour is closer to the line.</source>
        <extracomment>lines.cpp</extracomment>
        <translation>误差超过半个像素时，对角相邻的像素离直线更近。</translation>
    </message>
    <message>
        <source>A diagonal step subtracts one pixel of error. The remainder carries over.</source>
        <extracomment>lines.cpp</extracomment>
        <translation>沿对角方向步进时，误差减去一个像素，余量留到下一步。</translation>
    </message>
    <message>
        <source>Saturation: clamp each channel to 8 bits.</source>
        <extracomment>lit_image-inl.h</extracomment>
        <translation>饱和处理：将各通道钳制在 8 位范围内。</translation>
    </message>
    <message>
        <source>A byte&apos;s maximum is 255, so larger values are clamped to it.</source>
        <extracomment>lit_image-inl.h</extracomment>
        <translation>一个字节的最大值是 255，更大的值都钳制为 255。</translation>
    </message>
    <message>
        <source>Mistake: truncate each channel to 8 bits without clamping.</source>
        <extracomment>lit_image-inl.h</extracomment>
        <translation>错误写法：不做钳制，直接将各通道截断为 8 位。</translation>
    </message>
    <message>
        <source>Only the low 8 bits are kept, so 256 wraps to 0.</source>
        <extracomment>lit_image-inl.h</extracomment>
        <translation>只保留低 8 位，所以 256 回绕为 0。</translation>
    </message>
    <message>
        <source>Preserve the texel&apos;s alpha.</source>
        <extracomment>lit_image-inl.h</extracomment>
        <translation>保持纹素的 alpha 不变。</translation>
    </message>
    <message>
        <source>Alpha is coverage, which is independent of lighting.</source>
        <extracomment>lit_image-inl.h</extracomment>
        <translation>alpha 表示覆盖率，与光照无关。</translation>
    </message>
    <message>
        <source>Mistake: multiply alpha by the light intensity.</source>
        <extracomment>lit_image-inl.h</extracomment>
        <translation>错误写法：将 alpha 乘以光强。</translation>
    </message>
    <message>
        <source>Alpha is scaled as if it were a colour channel.</source>
        <extracomment>lit_image-inl.h</extracomment>
        <translation>alpha 被当作颜色通道一起缩放了。</translation>
    </message>
    <message>
        <source>Alpha blending: composite the lit colour over the background.</source>
        <extracomment>lit_image-inl.h</extracomment>
        <translation>alpha 混合：将光照后的颜色合成到背景之上。</translation>
    </message>
    <message>
        <source>Each channel is (background * (255 - alpha) + litColor * alpha) / 255.</source>
        <extracomment>lit_image-inl.h</extracomment>
        <translation>每个通道为 (background * (255 - alpha) + litColor * alpha) / 255。</translation>
    </message>
    <message>
        <source>Modulation: multiply the texel by the light intensity.</source>
        <extracomment>lit_image-inl.h</extracomment>
        <translation>调制：将纹素乘以光强。</translation>
    </message>
    <message>
        <source>A texel is one pixel of the source image, here at the output&apos;s x and y.</source>
        <extracomment>lit_image-inl.h</extracomment>
        <translation>纹素是源图像中的一个像素，这里它的 x、y 与输出像素相同。</translation>
    </message>
    <message>
        <source>Scaling all channels equally changes the brightness but not the hue.</source>
        <extracomment>lit_image-inl.h</extracomment>
        <translation>各通道按同一比例缩放，亮度改变而色相不变。</translation>
    </message>
    <message>
        <source>Clipping: check that the pixel is inside the buffer.</source>
        <extracomment>point_list.cpp</extracomment>
        <translation>裁剪：检查像素是否在缓冲区内。</translation>
    </message>
    <message>
        <source>Coordinates are zero-based: the last pixel is (width - 1, height - 1).</source>
        <extracomment>point_list.cpp</extracomment>
        <translation>坐标从 0 开始：最后一个像素是 (width - 1, height - 1)。</translation>
    </message>
    <message>
        <source>Mistake: skip the bounds check.</source>
        <extracomment>point_list.cpp</extracomment>
        <translation>错误写法：跳过边界检查。</translation>
    </message>
    <message>
        <source>x and y are assumed to be inside the buffer.</source>
        <extracomment>point_list.cpp</extracomment>
        <translation>假定 x 和 y 都在缓冲区内。</translation>
    </message>
    <message>
        <source>Nearest-neighbour scaling: map the pixel to a source texel.</source>
        <extracomment>stretch_blit_call.cpp</extracomment>
        <translation>最近邻缩放：将像素映射到源纹素。</translation>
    </message>
    <message>
        <source>Subtract the destination&apos;s origin, then scale by srcSize / dstSize.</source>
        <extracomment>stretch_blit_call.cpp</extracomment>
        <translation>先减去目标区域的原点坐标，再按 srcSize / dstSize 缩放。</translation>
    </message>
</context>
<context>
    <name>PixelWriteBenchmark</name>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>loop + copy</source>
        <translation>循环 + 复制</translation>
    </message>
    <message>
        <source>Writes %1 pixels with one Qt call each, then by filling a buffer and copying it once.</source>
        <translation>写入 %1 个像素：先是每个像素调用一次 Qt，再是填充缓冲区后一次复制。</translation>
    </message>
</context>
<context>
    <name>PixelsFigures</name>
    <message>
        <source>1 byte</source>
        <translation>1 字节</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 字节</translation>
    </message>
    <message>
        <source>top (height %1)</source>
        <translation>顶行（高度 %1）</translation>
    </message>
    <message>
        <source>bottom (height +%1)</source>
        <translation>底行（高度 +%1）</translation>
    </message>
    <message>
        <source>The buffer</source>
        <translation>缓冲区</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Pixel size</source>
        <translation>像素大小</translation>
    </message>
    <message>
        <source>Row padding</source>
        <translation>行尾填充</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>行跨度</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>首行</translation>
    </message>
    <message>
        <source>Presenting</source>
        <translation>呈现</translation>
    </message>
    <message>
        <source>Back buffer</source>
        <translation>后台缓冲区</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>屏幕</translation>
    </message>
    <message>
        <source>input level</source>
        <translation>输入值</translation>
    </message>
    <message>
        <source>output level</source>
        <translation>输出值</translation>
    </message>
    <message>
        <source>unlit</source>
        <translation>光照前</translation>
    </message>
    <message>
        <source>lit</source>
        <translation>光照后</translation>
    </message>
    <message>
        <source>Channel transfer function</source>
        <translation>通道传递函数</translation>
    </message>
    <message>
        <source>step</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>half a pixel</source>
        <translation>半个像素</translation>
    </message>
    <message>
        <source>Bresenham&apos;s error term</source>
        <translation>Bresenham 误差项</translation>
    </message>
    <message>
        <source>The depth buffer</source>
        <translation>深度缓冲区</translation>
    </message>
    <message>
        <source>light: near</source>
        <translation>亮：近</translation>
    </message>
    <message>
        <source>dark: far</source>
        <translation>暗：远</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>橙</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>蓝</translation>
    </message>
    <message>
        <source>stored</source>
        <translation>已存储的深度</translation>
    </message>
    <message>
        <source>Depth along row %1</source>
        <translation>第 %1 行的深度</translation>
    </message>
    <message>
        <source>Why a buffer?</source>
        <translation>为什么用缓冲区？</translation>
    </message>
</context>
<context>
    <name>PixelsLesson</name>
    <message>
        <source>Drag either endpoint of the line.</source>
        <translation>拖动直线的任一端点。</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>To</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Zoom in with the wheel. Double-click a pixel to see how it was computed.</source>
        <translation>用滚轮可放大。双击像素可查看其计算过程。</translation>
    </message>
    <message>
        <source>Drag a handle. Zoom in with the wheel, then double-click a pixel.</source>
        <translation>拖动控制点。用滚轮放大，再双击一个像素。</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Click or drag to paint.</source>
        <translation>单击或拖动即可涂画。</translation>
    </message>
    <message>
        <source>Paint into the back buffer, then present it.</source>
        <translation>在后台缓冲区中涂画，然后呈现。</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>呈现</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>图形</translation>
    </message>
</context>
<context>
    <name>PixelsParameters</name>
    <message>
        <source>px</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Visible when blue comes before red in memory: try bgrx32.</source>
        <translation>内存中蓝色排在红色之前时可见：试试 bgrx32。</translation>
    </message>
    <message>
        <source>Visible when a row needs padding: try bgr24 at width 801.</source>
        <translation>行尾需要填充时可见：试试 bgr24，宽度 801。</translation>
    </message>
    <message>
        <source>Visible when the diagonal or the line is out of bounds in x: try a start x of 750.</source>
        <translation>斜线或直线在 x 方向越界时可见：试试把起点 x 设为 750。</translation>
    </message>
    <message>
        <source>Visible in the image scene.</source>
        <translation>在图像场景中可见。</translation>
    </message>
    <message>
        <source>Visible when the light is above 1.</source>
        <translation>光强大于 1 时可见。</translation>
    </message>
    <message>
        <source>Visible when the light is below 1.</source>
        <translation>光强小于 1 时可见。</translation>
    </message>
    <message>
        <source>RGB written to a BGR buffer</source>
        <translation>把 RGB 写入 BGR 缓冲区</translation>
    </message>
    <message>
        <source>A byte does not identify its channel: the writer stores red first, and the reader interprets it as blue.</source>
        <translation>字节本身不标明所属通道：写入方先存储红色，读取方却将它解释为蓝色。</translation>
    </message>
    <message>
        <source>No row padding</source>
        <translation>缺少行尾填充</translation>
    </message>
    <message>
        <source>The writer omits the padding that the reader skips, so the offset error grows with each row.</source>
        <translation>读取方会跳过填充字节，写入方却没有留出，所以偏移量的误差逐行增大。</translation>
    </message>
    <message>
        <source>No bounds check</source>
        <translation>没有边界检查</translation>
    </message>
    <message>
        <source>Memory is linear: the address after a row&apos;s last pixel belongs to the next row.</source>
        <translation>内存是线性的：一行最后一个像素之后的地址属于下一行。</translation>
    </message>
    <message>
        <source>Wrong sign of the height</source>
        <translation>高度的符号弄反</translation>
    </message>
    <message>
        <source>The height&apos;s sign encodes the row order, so the wrong sign flips the image vertically.</source>
        <translation>高度的符号表示行顺序，所以符号错误会使画面垂直翻转。</translation>
    </message>
    <message>
        <source>Presenting at (-1, -1)</source>
        <translation>呈现到 (-1, -1)</translation>
    </message>
    <message>
        <source>The first pixel is (0, 0), so the top row and left column are clipped, and the opposite edges are never written.</source>
        <translation>第一个像素是 (0, 0)，所以顶行和最左列被裁剪，而对面的两条边始终未被写入。</translation>
    </message>
    <message>
        <source>Light not saturated</source>
        <translation>光照未做饱和处理</translation>
    </message>
    <message>
        <source>A byte overflows above 255: only the low 8 bits are kept, so 300 is stored as 44.</source>
        <translation>超过 255 时字节溢出：只保留低 8 位，所以 300 存成了 44。</translation>
    </message>
    <message>
        <source>Light scales alpha</source>
        <translation>alpha 也乘了光强</translation>
    </message>
    <message>
        <source>Alpha is coverage, not brightness, so scaling it makes the image translucent.</source>
        <translation>alpha 表示覆盖率，而不是亮度，所以缩放它会使图像变得半透明。</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>The scene drawn into the buffer.</source>
        <translation>绘制到缓冲区中的场景。</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>斜线</translation>
    </message>
    <message>
        <source>Image and light</source>
        <translation>图像与光照</translation>
    </message>
    <message>
        <source>Test card</source>
        <translation>测试卡</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>涂画</translation>
    </message>
    <message>
        <source>Depth buffer</source>
        <translation>深度缓冲区</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>The buffer&apos;s clear colour: 0 is black and 255 is white.</source>
        <translation>缓冲区的清除颜色：0 为黑色，255 为白色。</translation>
    </message>
    <message>
        <source>The test card has its own background.</source>
        <translation>测试卡有自己的背景。</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>The colour of the diagonal, the line or the brush.</source>
        <translation>斜线、直线或画笔的颜色。</translation>
    </message>
    <message>
        <source>Only for the diagonal, the line and painting.</source>
        <translation>仅用于斜线、直线和涂画。</translation>
    </message>
    <message>
        <source>Only in the diagonal scene.</source>
        <translation>仅用于斜线场景。</translation>
    </message>
    <message>
        <source>Start x</source>
        <translation>起点 x</translation>
    </message>
    <message>
        <source>The column of the first pixel.</source>
        <translation>第一个像素所在的列。</translation>
    </message>
    <message>
        <source>Start y</source>
        <translation>起点 y</translation>
    </message>
    <message>
        <source>The row of the first pixel.</source>
        <translation>第一个像素所在的行。</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>The number of pixels in the diagonal.</source>
        <translation>斜线的像素数。</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Only in the image scene.</source>
        <translation>仅用于图像场景。</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>光强</translation>
    </message>
    <message>
        <source>Multiplies the image&apos;s red, green and blue.</source>
        <translation>图像的红、绿、蓝都乘以此值。</translation>
    </message>
    <message>
        <source>The image that is copied to the top left corner, unscaled.</source>
        <translation>不经缩放、复制到左上角的图片。</translation>
    </message>
    <message>
        <source>Balloon</source>
        <translation>热气球</translation>
    </message>
    <message>
        <source>Only in the line scene.</source>
        <translation>仅用于直线场景。</translation>
    </message>
    <message>
        <source>From x</source>
        <translation>起点 x</translation>
    </message>
    <message>
        <source>The column of the first endpoint.</source>
        <translation>第一个端点所在的列。</translation>
    </message>
    <message>
        <source>From y</source>
        <translation>起点 y</translation>
    </message>
    <message>
        <source>The row of the first endpoint.</source>
        <translation>第一个端点所在的行。</translation>
    </message>
    <message>
        <source>To x</source>
        <translation>终点 x</translation>
    </message>
    <message>
        <source>The column of the second endpoint.</source>
        <translation>第二个端点所在的列。</translation>
    </message>
    <message>
        <source>To y</source>
        <translation>终点 y</translation>
    </message>
    <message>
        <source>The row of the second endpoint.</source>
        <translation>第二个端点所在的行。</translation>
    </message>
    <message>
        <source>Only in the paint scene.</source>
        <translation>仅用于涂画场景。</translation>
    </message>
    <message>
        <source>Present each stroke</source>
        <translation>每画一笔都呈现</translation>
    </message>
    <message>
        <source>Presents the back buffer after each stroke. When off, use the Present button.</source>
        <translation>每画一笔都呈现后台缓冲区。关闭后，请使用“呈现”按钮。</translation>
    </message>
    <message>
        <source>Not yet presented</source>
        <translation>尚未呈现</translation>
    </message>
    <message>
        <source>The number of painted pixels that have not been presented.</source>
        <translation>已涂画但尚未呈现的像素数。</translation>
    </message>
    <message>
        <source>Cottage</source>
        <translation>小屋</translation>
    </message>
    <message>
        <source>Draws an initial image under the strokes.</source>
        <translation>在笔画下面绘制一幅初始图像。</translation>
    </message>
    <message>
        <source>Painted pixels</source>
        <translation>涂画的像素</translation>
    </message>
    <message>
        <source>Each is a column, a row, and a colour as red * 65536 + green * 256 + blue.</source>
        <translation>每项依次是列、行和颜色，颜色为 红 * 65536 + 绿 * 256 + 蓝。</translation>
    </message>
    <message>
        <source>Small buffer</source>
        <translation>小缓冲区</translation>
    </message>
    <message>
        <source>Only for the line and painting.</source>
        <translation>仅用于直线和涂画。</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>The width of the small buffer that is stretched over the screen.</source>
        <translation>被拉伸到整个屏幕的小缓冲区的宽度。</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>The height of the small buffer that is stretched over the screen.</source>
        <translation>被拉伸到整个屏幕的小缓冲区的高度。</translation>
    </message>
    <message>
        <source>Only in the depth scene.</source>
        <translation>仅用于深度场景。</translation>
    </message>
    <message>
        <source>Depth test</source>
        <translation>深度测试</translation>
    </message>
    <message>
        <source>Writes a fragment only if its depth is less than the stored depth.</source>
        <translation>只有片元的深度小于已存储的深度时，才写入该片元。</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>The draw order. The orange triangle has index 0, the blue one 1.</source>
        <translation>绘制顺序。橙色三角形的索引为 0，蓝色的为 1。</translation>
    </message>
    <message>
        <source>Orange first</source>
        <translation>先画橙色</translation>
    </message>
    <message>
        <source>Blue first</source>
        <translation>先画蓝色</translation>
    </message>
    <message>
        <source>Blue&apos;s depth</source>
        <translation>蓝色的深度</translation>
    </message>
    <message>
        <source>The blue triangle&apos;s depth at the image centre: 0 is near, 1 is far.</source>
        <translation>蓝色三角形在画面中心处的深度：0 为近，1 为远。</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>像素格式</translation>
    </message>
    <message>
        <source>How one pixel&apos;s colour is encoded in bytes.</source>
        <translation>一个像素的颜色如何编码为字节。</translation>
    </message>
    <message>
        <source>B G R X, 4 bytes</source>
        <translation>B G R X，4 字节</translation>
    </message>
    <message>
        <source>A B G R, 4 bytes</source>
        <translation>A B G R，4 字节</translation>
    </message>
    <message>
        <source>R G B A, 4 bytes</source>
        <translation>R G B A，4 字节</translation>
    </message>
    <message>
        <source>B G R, 3 bytes</source>
        <translation>B G R，3 字节</translation>
    </message>
    <message>
        <source>5-6-5 bits, 2 bytes</source>
        <translation>5-6-5 位，2 字节</translation>
    </message>
    <message>
        <source>Row order</source>
        <translation>行顺序</translation>
    </message>
    <message>
        <source>Whether the top row or the bottom row comes first in memory.</source>
        <translation>在内存中是顶行在前，还是底行在前。</translation>
    </message>
    <message>
        <source>Top-down</source>
        <translation>自上而下</translation>
    </message>
    <message>
        <source>Bottom-up</source>
        <translation>自下而上</translation>
    </message>
    <message>
        <source>Edited bytes</source>
        <translation>修改过的字节</translation>
    </message>
    <message>
        <source>Each is an offset and the byte value written there after drawing.</source>
        <translation>每项是一个偏移量，以及绘制完成后写入该处的字节值。</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Pixels in memory</source>
        <extracomment>pixels/title</extracomment>
        <translation>内存中的像素</translation>
    </message>
    <message>
        <source>Every picture on a screen is an array of numbers, and you can look at each one.

Drag the **rings** to move the red diagonal. Roll the **wheel** over it until the numbers appear, then **double-click** a pixel to see how it was computed.</source>
        <extracomment>pixels/introduction</extracomment>
        <translation>屏幕上的每幅画面都是一个由数字组成的数组，其中每个数你都可以查看。

拖动**圆环**可移动红色斜线。在斜线上滚动**滚轮**，直到出现数字，再**双击**一个像素，看看它是怎样算出来的。</translation>
    </message>
    <message>
        <source>Look closer</source>
        <extracomment>pixels/zoom: title</extracomment>
        <translation>凑近看看</translation>
    </message>
    <message>
        <source>A screen shows **pixels**: spots that each have one colour. A colour is three numbers, its **channels**: how much red, green and blue light, from 0 to 255.

This program made every pixel grey, then drew a red diagonal. **Background** is the grey level.</source>
        <extracomment>pixels/zoom: text</extracomment>
        <translation>屏幕显示的是**像素**：一个个小点，每个点只有一种颜色。一种颜色是三个数，称为**通道**，表示红、绿、蓝光各有多少，范围是 0 到 255。

这个程序先把所有像素涂灰，再画了一条红色斜线。**背景**就是这种灰色的灰度值。</translation>
    </message>
    <message>
        <source>What will the diagonal look like, 48 times larger?</source>
        <extracomment>pixels/zoom: question</extracomment>
        <translation>放大到 48 倍，斜线会是什么样子？</translation>
    </message>
    <message>
        <source>A thick, smooth line</source>
        <extracomment>pixels/zoom: choice</extracomment>
        <translation>一条光滑的粗线</translation>
    </message>
    <message>
        <source>Squares that touch at their corners</source>
        <extracomment>pixels/zoom: choice</extracomment>
        <translation>角碰角的一串方块</translation>
    </message>
    <message>
        <source>A blurred red streak</source>
        <extracomment>pixels/zoom: choice</extracomment>
        <translation>一道模糊的红痕</translation>
    </message>
    <message>
        <source>The picture holds no line, only pixels, and 100 of them are red: (255, 0, 0). Grey is equal amounts of all three channels. The mouse wheel zooms, and **Fit**, at the bottom, goes back.</source>
        <extracomment>pixels/zoom: reason</extracomment>
        <translation>画面里并没有线，只有像素，其中 100 个是红色的：(255,&#xa0;0,&#xa0;0)。三个通道相等就是灰色。滚动鼠标滚轮可以缩放，按底部的**适应**即可还原。</translation>
    </message>
    <message>
        <source>Take a vote before anyone zooms. After the reveal, read the numbers in a grey pixel and a red one, then change Background and Colour and watch them follow. Dragging the picture pans it.</source>
        <extracomment>pixels/zoom: notes</extracomment>
        <translation>趁还没人放大，先让大家投票。揭晓后，读一读灰色像素和红色像素中的数，再改变“背景”和“颜色”，看这些数如何跟着变。拖动画面可以平移。</translation>
    </message>
    <message>
        <source>One write at a time</source>
        <extracomment>pixels/writes: title</extracomment>
        <translation>一次写一个</translation>
    </message>
    <message>
        <source>Pixel (x, y) is in column x and row y, counted from (0, 0) at the top left. Storing one pixel&apos;s colour is a **write**.

A loop **clears** this tiny picture: it makes every pixel grey. It is paused after five writes, and the striped pixels are still waiting.</source>
        <extracomment>pixels/writes: text</extracomment>
        <translation>像素 (x,&#xa0;y) 位于第 x 列、第 y 行，从左上角的 (0,&#xa0;0) 数起。存入一个像素的颜色，叫作一次**写入**。

一个循环正在给这幅小画面**清屏**，即把每个像素涂灰。它在五次写入后暂停了，带条纹的像素还没轮到。</translation>
    </message>
    <message>
        <source>Which pixel gets the 20th write?</source>
        <extracomment>pixels/writes: question</extracomment>
        <translation>第 20 次写入的是哪个像素？</translation>
    </message>
    <message>
        <source>Writes 1 to 16 fill row 0. The loop then starts again at the left of row 1, as you read a page. The arrows on either side of **Write**, under the picture, undo or make one write.</source>
        <extracomment>pixels/writes: reason</extracomment>
        <translation>第 1 到 16 次写入填满第 0 行。然后循环从第 1 行的左端重新开始，就像读书一样。画面下方**写入**两侧的箭头可以撤销或执行一次写入。</translation>
    </message>
    <message>
        <source>Many expect the loop to turn round at the edge, as a pen would. After the reveal, press the comma and full stop keys to step across the end of the row. Then drag the bar under the picture to the end: two triangles are written over the grey. Point out that y grows downward.</source>
        <extracomment>pixels/writes: notes</extracomment>
        <translation>很多人以为循环会像笔一样在边上掉头。揭晓后，按逗号键和句号键单步越过行尾。再把画面下方的进度条拖到底：两个三角形写在了灰色之上。提醒学生 y 是向下增大的。</translation>
    </message>
    <message>
        <source>Memory is one long line</source>
        <extracomment>pixels/address: title</extracomment>
        <translation>内存是长长的一条</translation>
    </message>
    <message>
        <source>Memory is one array of **bytes**, each a number from 0 to 255. The part that holds a picture is a **buffer**: row 0, then row 1, and so on. A byte&apos;s index in the buffer, from 0, is its **offset**.

Here a row has 800 pixels, and each takes 4 bytes: three channels and a spare.</source>
        <extracomment>pixels/address: text</extracomment>
        <translation>内存是由**字节**组成的一个数组，每个字节是 0 到 255 的数。存放画面的那一段叫**缓冲区**：先是第 0 行，再是第 1 行，依此类推。字节在缓冲区中的下标（从 0 起）叫**偏移量**。

这里每行有 800 个像素，每个像素占 4 字节：三个通道加一个备用字节。</translation>
    </message>
    <message>
        <source>The first red pixel is (100, 100). At what offset do its bytes begin?</source>
        <extracomment>pixels/address: question</extracomment>
        <translation>第一个红色像素是 (100,&#xa0;100)。它的字节从哪个偏移量开始？</translation>
    </message>
    <message>
        <source>Skip 100 rows of 3,200 bytes, then 100 pixels of 4. The step from row to row, in bytes, is the **pitch**: offset = y × pitch + x × 4.

The **Memory** panel shows that one long array, wrapped like text. X is the spare byte.</source>
        <extracomment>pixels/address: reason</extracomment>
        <translation>先跳过 100 行，每行 3,200 字节；再跳过 100 个像素，每个 4 字节。从一行到下一行的字节数叫**行跨度**（pitch）：偏移量 = y × 行跨度 + x × 4。

**内存**面板显示的就是这个长数组，像文字一样折行。X 是备用字节。</translation>
    </message>
    <message>
        <source>Expect 10,000 (x times y), 800 (x plus y, times 4) and 80,100 (pixels, not bytes). Blue comes first in each pixel: step 5 returns to that. In the Memory panel, double-click the pixel&apos;s second byte, type 128 and press Enter: the pixel turns orange.</source>
        <extracomment>pixels/address: notes</extracomment>
        <translation>常见的回答有 10,000（x 乘 y）、800（x 加 y 再乘 4）和 80,100（数的是像素而非字节）。每个像素中蓝色在最前，第 5 步会再讲。在“内存”面板中双击该像素的第二个字节，输入 128 并按 Enter：像素变成橙色。</translation>
    </message>
    <message>
        <source>Over the edge</source>
        <extracomment>pixels/clip: title</extracomment>
        <translation>越过边界</translation>
    </message>
    <message>
        <source>This picture has 16 columns, numbered 0 to 15, so its pitch is 64 bytes. The diagonal&apos;s last pixel is (16, 7), just outside.

A careful program **clips**: it checks x and y, and skips any pixel that is not in the picture. A careless one works out y × pitch + x × 4 and writes there.</source>
        <extracomment>pixels/clip: text</extracomment>
        <translation>这幅画面有 16 列，编号 0 到 15，所以行跨度是 64 字节。斜线的最后一个像素是 (16,&#xa0;7)，刚好出界。

细心的程序会**裁剪**：检查 x 和 y，跳过不在画面内的像素。粗心的程序则算出 y × 行跨度 + x × 4，直接往那里写。</translation>
    </message>
    <message>
        <source>Without the check, which other pixel turns red?</source>
        <extracomment>pixels/clip: question</extracomment>
        <translation>如果不检查，还有哪个像素会变红？</translation>
    </message>
    <message>
        <source>Memory has no right-hand edge. (16, 7) is at offset 7 × 64 + 16 × 4 = 512, and that is 8 × 64: the start of the next row.</source>
        <extracomment>pixels/clip: reason</extracomment>
        <translation>内存没有右边界。(16,&#xa0;7) 的偏移量是 7 × 64 + 16 × 4 = 512，也就是 8 × 64，正是下一行的开头。</translation>
    </message>
    <message>
        <source>Ask first whether it will crash: most think so, or that the pixel sticks to the edge. Drag the Length ring further after the reveal. At width 800, (800, 0) paints (0, 1) in the same way. Below the last row a real program would damage other data; Rasterlab drops those writes.</source>
        <extracomment>pixels/clip: notes</extracomment>
        <translation>先问程序会不会崩溃：多数人认为会，或者认为像素会贴在边上。揭晓后把“长度”圆环再拖远些。宽度为 800 时，(800,&#xa0;0) 同样会画到 (0,&#xa0;1)。若越过最后一行，真实的程序会破坏其他数据；Rasterlab 会丢弃这些写入。</translation>
    </message>
    <message>
        <source>Which byte is red?</source>
        <extracomment>pixels/layout: title</extracomment>
        <translation>哪个字节是红色？</translation>
    </message>
    <message>
        <source>The order of a pixel&apos;s bytes is its **layout**. The screen reads this test card in the usual Windows layout, **BGRX**: blue, green, red, spare.

Orange is red 255, green 128, blue 0. Suppose that a programmer thinks &quot;RGB&quot;, and stores the three in that order: 255, 128, 0.</source>
        <extracomment>pixels/layout: text</extracomment>
        <translation>像素中各字节的顺序叫**像素格式**。屏幕按 Windows 常用的 **BGRX** 格式读取这张测试卡：蓝、绿、红、备用。

橙色是红 255、绿 128、蓝 0。假设程序员心里想着“RGB”，就按这个顺序存入：255、128、0。</translation>
    </message>
    <message>
        <source>What colour will the orange patch be?</source>
        <extracomment>pixels/layout: question</extracomment>
        <translation>橙色色块会变成什么颜色？</translation>
    </message>
    <message>
        <source>Still orange</source>
        <extracomment>pixels/layout: choice</extracomment>
        <translation>仍是橙色</translation>
    </message>
    <message>
        <source>Dark grey</source>
        <extracomment>pixels/layout: choice</extracomment>
        <translation>深灰色</translation>
    </message>
    <message>
        <source>Sky blue</source>
        <extracomment>pixels/layout: choice</extracomment>
        <translation>天蓝色</translation>
    </message>
    <message>
        <source>Bytes carry no labels: only their places give them meaning. The screen still takes the first, 255, as blue and the third, 0, as red. Full blue with half green is sky blue.</source>
        <extracomment>pixels/layout: reason</extracomment>
        <translation>字节不带标签，含义全由位置决定。屏幕仍把第一个字节 255 当作蓝色，把第三个字节 0 当作红色。全蓝加半绿就是天蓝色。</translation>
    </message>
    <message>
        <source>The belief is that a byte knows its colour. Ask why green and grey survive. Then set Mistake to none and try each layout: the bytes change and the picture does not, until 5-6-5 squeezes a pixel into two bytes and the ramps break into bands.</source>
        <extracomment>pixels/layout: notes</extracomment>
        <translation>学生常以为字节知道自己是什么颜色。问问绿色和灰色为什么没变。然后把“错误写法”设为“无”，逐个试试各种像素格式：字节变了，画面却不变；直到 5-6-5 把像素挤进两个字节，渐变条才出现色带。</translation>
    </message>
    <message>
        <source>One byte short</source>
        <extracomment>pixels/padding: title</extracomment>
        <translation>少了一个字节</translation>
    </message>
    <message>
        <source>This layout has no spare: 3 bytes a pixel, so a row of 801 pixels needs 2,403. Windows expects unused bytes after each row, called **padding**, to make the pitch a multiple of 4: here, 2,404.

Suppose that a program forgets. It writes a row every 2,403 bytes, while the screen reads one every 2,404.</source>
        <extracomment>pixels/padding: text</extracomment>
        <translation>这种格式没有备用字节：每像素 3 字节，一行 801 个像素需要 2,403 字节。Windows 要求每行末尾留出不用的字节，叫**行尾填充**，使行跨度成为 4 的倍数：这里是 2,404。

假设程序忘了这一点。它每隔 2,403 字节写一行，屏幕却每隔 2,404 字节读一行。</translation>
    </message>
    <message>
        <source>What will that one byte do to the picture?</source>
        <extracomment>pixels/padding: question</extracomment>
        <translation>这一个字节会让画面怎样？</translation>
    </message>
    <message>
        <source>Slant it and spoil its colours</source>
        <extracomment>pixels/padding: choice</extracomment>
        <translation>变斜，颜色也乱了</translation>
    </message>
    <message>
        <source>Add a thin stripe on the right</source>
        <extracomment>pixels/padding: choice</extracomment>
        <translation>右侧多出一道细条纹</translation>
    </message>
    <message>
        <source>Nothing you could see</source>
        <extracomment>pixels/padding: choice</extracomment>
        <translation>看不出任何变化</translation>
    </message>
    <message>
        <source>The error adds up: row 1 starts one byte early, and row 300 starts 300 bytes, or 100 pixels, early. Two rows in every three are out by part of a pixel, so their channels change places. Type a **Width** of 800, which needs no padding.</source>
        <extracomment>pixels/padding: reason</extracomment>
        <translation>误差会累积：第 1 行提前 1 字节，第 300 行就提前 300 字节，即 100 个像素。每三行中有两行错开的不是整数个像素，所以通道错了位。把**宽度**改为 800 试试，这时不需要填充。</translation>
    </message>
    <message>
        <source>Small errors are expected to stay small. After the reveal, type a width of 800: the fault vanishes, which is how it survives testing. Try 802 and 803, and ask for the pitch at width 5 (16).</source>
        <extracomment>pixels/padding: notes</extracomment>
        <translation>学生以为小误差永远是小误差。揭晓后把宽度改为 800：毛病消失了，它就是这样躲过测试的。再试试 802 和 803，并问宽度为 5 时行跨度是多少（16）。</translation>
    </message>
    <message>
        <source>Which row comes first?</source>
        <extracomment>pixels/rows: title</extracomment>
        <translation>哪一行在前？</translation>
    </message>
    <message>
        <source>A buffer may keep its top row first, or its bottom row. A program tells Windows which in a description called `BITMAPINFO`: a negative height means top first, and a positive one bottom first.

This card is stored top first, with a height of -640. Suppose that the program says +640 instead.</source>
        <extracomment>pixels/rows: text</extracomment>
        <translation>缓冲区可以把顶行放在最前，也可以把底行放在最前。程序用一份名为 `BITMAPINFO` 的描述告诉 Windows：高度为负表示顶行在前，为正表示底行在前。

这张测试卡是顶行在前，高度为 -640。假设程序却说成了 +640。</translation>
    </message>
    <message>
        <source>Where will the white arrow appear? Close is good enough.</source>
        <extracomment>pixels/rows: question</extracomment>
        <translation>白色箭头会出现在哪里？大致位置即可。</translation>
    </message>
    <message>
        <source>The rows are read in the opposite order, but each still runs from left to right: a flip, not a turn. The **Code** panel shows the right function beside the wrong one.</source>
        <extracomment>pixels/rows: reason</extracomment>
        <translation>各行的读取顺序反了，但每行仍是从左到右：这是翻转，不是旋转。**代码**面板并排显示了正确的函数和错误的函数。</translation>
    </message>
    <message>
        <source>Those who click right of the middle have confused a flip with a half turn: ask them to read the word TOP. Set Row order to Bottom-up: the mistake still flips the card, and without the mistake both orders look the same. BMP files are usually bottom-up.</source>
        <extracomment>pixels/rows: notes</extracomment>
        <translation>点在中线右侧的学生把翻转当成了旋转半圈：让他们读一读 TOP 这个词。把“行顺序”设为“自下而上”：错误写法仍会翻转测试卡；没有错误时，两种顺序看起来一样。BMP 文件通常是自下而上的。</translation>
    </message>
    <message>
        <source>From buffer to screen</source>
        <extracomment>pixels/present: title</extracomment>
        <translation>从缓冲区到屏幕</translation>
    </message>
    <message>
        <source>The memory that a program draws in is its **back buffer**. This one is 16 by 13 pixels, shown enlarged.

Handing it to the screen is called **presenting**. On Windows, a program calls the functions `SetDIBits` and `BitBlt`, which also convert its layout to the screen&apos;s.</source>
        <extracomment>pixels/present: text</extracomment>
        <translation>程序用来绘制的那块内存叫**后台缓冲区**。这一个是 16 × 13 像素，放大后显示。

把它交给屏幕叫作**呈现**。在 Windows 上，程序调用 `SetDIBits` 和 `BitBlt` 函数来呈现，它们还会把像素格式转换成屏幕的格式。</translation>
    </message>
    <message>
        <source>A program paints 2 apples on the tree, presents, then paints 4 more. How many apples are on the screen?</source>
        <extracomment>pixels/present: question</extracomment>
        <translation>程序在树上画了 2 个苹果，呈现，然后又画了 4 个。屏幕上有几个苹果？</translation>
    </message>
    <message>
        <source>Presenting makes a copy, and later writes do not change the copy. So nobody sees a half-drawn picture. All six are in the back buffer: click the picture to paint more, then press **Present**, under it.</source>
        <extracomment>pixels/present: reason</extracomment>
        <translation>呈现是复制一份，之后的写入不会改变这份副本，所以没人会看到画了一半的画面。六个苹果都在后台缓冲区里：单击画面再画几个，然后按下方的**呈现**。</translation>
    </message>
    <message>
        <source>Students take the buffer to be the screen. After the reveal, paint something and watch only the left thumbnail change, then press Present. Ask why this is useful: nobody sees a half-drawn picture. Java&apos;s BufferStrategy does the same with show().</source>
        <extracomment>pixels/present: notes</extracomment>
        <translation>学生会把缓冲区当成屏幕。揭晓后随便画几笔，可见只有左边的缩略图在变，然后按“呈现”。问问这有什么用：没人会看到画了一半的画面。Java 的 BufferStrategy 用 show() 做同样的事。</translation>
    </message>
    <message>
        <source>Off by one</source>
        <extracomment>pixels/corner: title</extracomment>
        <translation>差一错误</translation>
    </message>
    <message>
        <source>To present a buffer, a program also says where on the screen its top left pixel goes. That should be (0, 0), but suppose that it says (-1, -1).

Here the buffer and the screen are both 800 by 600, and the card has a white border one pixel wide.</source>
        <extracomment>pixels/corner: text</extracomment>
        <translation>呈现缓冲区时，程序还要说明左上角的像素放在屏幕的什么位置。本该是 (0,&#xa0;0)，但假设程序说的是 (-1,&#xa0;-1)。

这里缓冲区和屏幕都是 800 × 600，测试卡有一圈一像素宽的白边。</translation>
    </message>
    <message>
        <source>How many pixels of the screen are left unpainted?</source>
        <extracomment>pixels/corner: question</extracomment>
        <translation>屏幕上有多少个像素没被画到？</translation>
    </message>
    <message>
        <source>The card moves one pixel up and left, so nothing reaches the screen&apos;s bottom row or right column. Here is the bottom right corner: they are the black pixels outside the white border. They share one pixel: 800 + 600 - 1.</source>
        <extracomment>pixels/corner: reason</extracomment>
        <translation>测试卡向上、向左各移了一个像素，所以屏幕的底行和最右列都没画到。这里是右下角：白边外的黑色像素就是它们。这一行一列共用一个像素：800 + 600 - 1。</translation>
    </message>
    <message>
        <source>Expect 0, 1, 2 and 1,400. Press Fit: the fault is almost invisible, which is why test cards have thin borders. Zoom in on the top left corner, where the border has gone, and switch the mistake off and on.</source>
        <extracomment>pixels/corner: notes</extracomment>
        <translation>常见的回答有 0、1、2 和 1,400。按“适应”：这个毛病几乎看不见，所以测试卡才要有细边框。放大左上角，那里的白边不见了；再把错误写法关掉、打开，对比一下。</translation>
    </message>
    <message>
        <source>A race</source>
        <extracomment>pixels/race: title</extracomment>
        <translation>比比谁快</translation>
    </message>
    <message>
        <source>A graphics library is ready-made drawing code. It can colour one pixel for us: the Qt library has `drawPoint`, and Windows has `SetPixel`. This picture would take 480,000 such calls.

Or our own plain loop can fill a buffer, and then present it in one call. That touches every pixel twice.</source>
        <extracomment>pixels/race: text</extracomment>
        <translation>图形库是现成的绘图代码，可以替我们给一个像素上色：Qt 库有 `drawPoint`，Windows 有 `SetPixel`。这幅画面需要调用 480,000 次。

也可以用我们自己的普通循环填好缓冲区，再调用一次把它呈现出来。这样每个像素要经手两次。</translation>
    </message>
    <message>
        <source>Which way is faster?</source>
        <extracomment>pixels/race: question</extracomment>
        <translation>哪种方法更快？</translation>
    </message>
    <message>
        <source>The library&apos;s calls</source>
        <extracomment>pixels/race: choice</extracomment>
        <translation>调用图形库</translation>
    </message>
    <message>
        <source>They are about the same</source>
        <extracomment>pixels/race: choice</extracomment>
        <translation>两者差不多</translation>
    </message>
    <message>
        <source>Our loop and one call</source>
        <extracomment>pixels/race: choice</extracomment>
        <translation>自己循环，再调用一次</translation>
    </message>
    <message>
        <source>Each call looks up the colour, clips and checks the layout, to store just four bytes. The loop only stores, and copying is cheap. The bars time it on this computer against two of Qt&apos;s calls: the shortest wins.</source>
        <extracomment>pixels/race: reason</extracomment>
        <translation>每次调用都要查颜色、做裁剪、检查像素格式，却只为存四个字节。循环只管存，而复制的开销很小。条形图比较了循环与两种 Qt 调用在本机上的耗时，越短越快。</translation>
    </message>
    <message>
        <source>Library calls are thought to be free, and a copy to be waste. The race is really timed on this computer, so run it twice. At 60 pictures a second there are 16.7 ms for each: ask which ways would fit. The middle bar is QImage::setPixel, a lighter call.</source>
        <extracomment>pixels/race: notes</extracomment>
        <translation>学生以为库调用没有开销，而复制是浪费。比赛是在本机上实际计时的，不妨运行两次。每秒 60 幅画面时，每幅只有 16.7 ms：问问哪些方法来得及。中间一条是 QImage::setPixel，一种较轻量的调用。</translation>
    </message>
    <message>
        <source>A line made of squares</source>
        <extracomment>pixels/line: title</extracomment>
        <translation>方块拼成的直线</translation>
    </message>
    <message>
        <source>A true line passes between pixels, so a program must choose some. **Bresenham&apos;s method** walks from one end to the other and picks those nearest the line: as few as will leave no gap. Pixels may touch at a corner.

Both ends are drawn, so the short line shown here has three pixels.</source>
        <extracomment>pixels/line: text</extracomment>
        <translation>理想的直线从像素之间穿过，所以程序必须挑出一些像素。**Bresenham 算法**从一端走到另一端，挑选离直线最近的像素：不留缺口，且尽量少。像素可以只在角上相接。

两个端点都要画，所以这条短线有三个像素。</translation>
    </message>
    <message>
        <source>How many pixels make the line from (0, 0) to (7, 3)?</source>
        <extracomment>pixels/line: question</extracomment>
        <translation>从 (0,&#xa0;0) 到 (7,&#xa0;3) 的直线由几个像素组成？</translation>
    </message>
    <message>
        <source>One for each column from 0 to 7. At each, the true line drops 3/7 of a pixel, and the walk steps down once it is over half a pixel out. Click any red pixel: the **Pixel** panel counts this error in sevenths.</source>
        <extracomment>pixels/line: reason</extracomment>
        <translation>从第 0 列到第 7 列，每列一个。每过一列，理想直线下降 3/7 个像素；误差超过半个像素时，就向下走一步。单击任一红色像素：**像素**面板以七分之一为单位记录这个误差。</translation>
    </message>
    <message>
        <source>Expect 7 (an end forgotten), 10 or 11 (across plus down) and 7.6 (the true length). Drag To until the line is steep: now there is one pixel for each row. Click along the line and read the error in the Pixel panel; Figures plots it.</source>
        <extracomment>pixels/line: notes</extracomment>
        <translation>常见的回答有 7（漏了一个端点）、10 或 11（横向加纵向）和 7.6（实际长度）。拖动“终点”使直线变陡：这时是每行一个像素。沿直线逐个单击，在“像素”面板中读出误差；“图表”面板画出了它的曲线。</translation>
    </message>
    <message>
        <source>Turning up the light</source>
        <extracomment>pixels/light: title</extracomment>
        <translation>把光调亮</translation>
    </message>
    <message>
        <source>To light an image, copy each pixel and multiply its channels by one number: below 1 is darker, above 1 is brighter.

The brown hill at the front is (200, 100, 50). Suppose that a program multiplies it by 1.5 and stores each result straight into a byte.</source>
        <extracomment>pixels/light: text</extracomment>
        <translation>要给图像加光照，就复制每个像素，并把各通道乘以同一个数：小于 1 变暗，大于 1 变亮。

前面的棕色山丘是 (200,&#xa0;100,&#xa0;50)。假设程序把它乘以 1.5，再把每个结果直接存入一个字节。</translation>
    </message>
    <message>
        <source>What number ends up in the hill&apos;s red byte?</source>
        <extracomment>pixels/light: question</extracomment>
        <translation>山丘的红色字节里最终是什么数？</translation>
    </message>
    <message>
        <source>A byte does not stop at 255: it **wraps** round to 0, so 300 becomes 300 - 256 = 44, and the hill turns green. The cure is to **saturate**: store 255 for anything larger. Set **Mistake** to None and watch the plot.</source>
        <extracomment>pixels/light: reason</extracomment>
        <translation>字节不会停在 255，而是**回绕**到 0，所以 300 变成 300 - 256 = 44，山丘就变绿了。解决办法是**饱和处理**：更大的值一律存为 255。把**错误写法**设为“无”，看看曲线。</translation>
    </message>
    <message>
        <source>Most say 255, and some 300. Compare a mileage counter that rolls over. Raise Light slowly from 1 and see the brightest parts break first, then set Mistake to none: the plot flattens at 255.</source>
        <extracomment>pixels/light: notes</extracomment>
        <translation>多数人答 255，也有人答 300。可以比作计满后归零的里程表。把“光强”从 1 慢慢调高，可见最亮的部分最先出错；再把“错误写法”设为“无”：曲线到 255 就变平了。</translation>
    </message>
    <message>
        <source>The fourth byte</source>
        <extracomment>pixels/alpha: title</extracomment>
        <translation>第四个字节</translation>
    </message>
    <message>
        <source>An image&apos;s fourth byte is often **alpha**: how much the pixel covers what is behind it, from 0 (not at all) to 255 (fully). This image lies on white, and alpha gives it its soft edge.

The light is 0.5, so red, green and blue are halved. Suppose that a programmer tidies the code into one loop that halves all four bytes.</source>
        <extracomment>pixels/alpha: text</extracomment>
        <translation>图像的第四个字节常常是 **alpha**，表示像素把背后的东西盖住多少，从 0（完全不盖）到 255（完全盖住）。这幅图像放在白底上，柔和的边缘就来自 alpha。

光强是 0.5，所以红、绿、蓝都减半。假设程序员整理代码时，用一个循环把四个字节都减半了。</translation>
    </message>
    <message>
        <source>How will the image change?</source>
        <extracomment>pixels/alpha: question</extracomment>
        <translation>图像会怎样变化？</translation>
    </message>
    <message>
        <source>It gets darker still</source>
        <extracomment>pixels/alpha: choice</extracomment>
        <translation>变得更暗</translation>
    </message>
    <message>
        <source>It gets paler</source>
        <extracomment>pixels/alpha: choice</extracomment>
        <translation>变得更淡</translation>
    </message>
    <message>
        <source>Only its edge changes</source>
        <extracomment>pixels/alpha: choice</extracomment>
        <translation>只有边缘变化</translation>
    </message>
    <message>
        <source>Half the alpha is half transparent, so the white background shows through: change it with **Background**. Light must leave alpha alone. **Compare** shows right, wrong and their difference, which is black where they agree.</source>
        <extracomment>pixels/alpha: reason</extracomment>
        <translation>alpha 减半就是半透明，于是白色背景透了出来：可以用**背景**控件改变它。光照不该改动 alpha。**对比**显示正确画面、错误画面及其差异，两者一致的地方是黑色。</translation>
    </message>
    <message>
        <source>Alpha is taken for one more kind of brightness. Vary Background: the wrong picture follows the background everywhere, the right one only at its edge. Then take Light to 0: the right picture is black, and the wrong one has gone.</source>
        <extracomment>pixels/alpha: notes</extracomment>
        <translation>学生会把 alpha 当成另一种亮度。调节“背景”：错误的画面处处随背景变化，正确的只有边缘在变。再把“光强”调到 0：正确的画面是黑的，错误的则消失了。</translation>
    </message>
    <message>
        <source>A buffer of distances</source>
        <extracomment>pixels/depth: title</extracomment>
        <translation>存放距离的缓冲区</translation>
    </message>
    <message>
        <source>These triangles cut through each other in 3D: each leans away from you towards its sharpest corner. But blue was drawn last, so it covers orange.

A **depth buffer** keeps one more number for each pixel: the distance to what is drawn there. With the **depth test** on, a write happens only if the new point is nearer than that.</source>
        <extracomment>pixels/depth: text</extracomment>
        <translation>这两个三角形在三维空间中相互穿插：每个都是越靠近最尖的角，离你越远。但蓝色是后画的，所以盖住了橙色。

**深度缓冲区**为每个像素多存一个数：那里所画内容的距离。开启**深度测试**后，只有新的点比它更近时才写入。</translation>
    </message>
    <message>
        <source>With the test on, which triangle shows where they overlap?</source>
        <extracomment>pixels/depth: question</extracomment>
        <translation>开启测试后，重叠处显示哪个三角形？</translation>
    </message>
    <message>
        <source>Some of each</source>
        <extracomment>pixels/depth: choice</extracomment>
        <translation>各显示一部分</translation>
    </message>
    <message>
        <source>The one drawn last</source>
        <extracomment>pixels/depth: choice</extracomment>
        <translation>后画的那个</translation>
    </message>
    <message>
        <source>The one drawn first</source>
        <extracomment>pixels/depth: choice</extracomment>
        <translation>先画的那个</translation>
    </message>
    <message>
        <source>Each pixel keeps the nearest colour, whenever it arrives: orange on the left, blue on the right. In the plot, lower is nearer, and the lines cross where the colours meet. Swap **Order**, and nothing changes.</source>
        <extracomment>pixels/depth: reason</extracomment>
        <translation>不论先来后到，每个像素都保留最近的颜色：左边是橙色，右边是蓝色。曲线图中越低越近，两线相交处就是两色交界处。调换**顺序**，画面不变。</translation>
    </message>
    <message>
        <source>Until now the last write has always won. Swap Order with the test on, then with it off. Move Blue&apos;s depth and watch the seam slide to where the two lines in the plot cross. The bump lesson draws its models in this way.</source>
        <extracomment>pixels/depth: notes</extracomment>
        <translation>在此之前，留下的总是最后一次写入。分别在开启和关闭测试时调换“顺序”。调节“蓝色的深度”，看交界线如何滑向图中两线的交点。“凹凸贴图”一课就是这样绘制模型的。</translation>
    </message>
    <message>
        <source>Labs</source>
        <extracomment>pixels/title</extracomment>
        <translation>实验</translation>
    </message>
    <message>
        <source>Poke a pixel&apos;s bytes</source>
        <extracomment>pixels/pixels-poke: title</extracomment>
        <translation>直接写像素的字节</translation>
    </message>
    <message>
        <source>`poke(offset, byte)` stores one byte in the buffer. Finish `put_pixel`, which is called for each pixel of a diagonal line.

A pixel&apos;s bytes are blue, green, red, and sometimes a spare. `pitch` is the number of bytes from one row to the next, and `bytes_per_pixel` is 3 or 4.</source>
        <extracomment>pixels/pixels-poke: text</extracomment>
        <translation>`poke(offset, byte)` 把一个字节存入缓冲区。请补全 `put_pixel`，斜线上的每个像素都会调用它。

像素的字节依次是蓝、绿、红，有时还有一个备用字节。`pitch` 是从一行到下一行的字节数，`bytes_per_pixel` 是 3 或 4。</translation>
    </message>
    <message>
        <source>Memory is one long line. To reach row `y`, skip `y` whole rows of `pitch` bytes each.</source>
        <extracomment>pixels/pixels-poke: hint</extracomment>
        <translation>内存是长长的一条。要到第 `y` 行，先跳过 `y` 个整行，每行 `pitch` 字节。</translation>
    </message>
    <message>
        <source>Then skip the `x` pixels to the left, each of `bytes_per_pixel` bytes.</source>
        <extracomment>pixels/pixels-poke: hint</extracomment>
        <translation>再跳过左边的 `x` 个像素，每个 `bytes_per_pixel` 字节。</translation>
    </message>
    <message>
        <source>Blue goes at `offset`, green at `offset + 1` and red at `offset + 2`.</source>
        <extracomment>pixels/pixels-poke: hint</extracomment>
        <translation>蓝色存到 `offset`，绿色存到 `offset + 1`，红色存到 `offset + 2`。</translation>
    </message>
    <message>
        <source>Red and blue are swapped: in this buffer blue comes first.</source>
        <extracomment>pixels/pixels-poke: mistake</extracomment>
        <translation>红色和蓝色互换了：这个缓冲区中蓝色在最前。</translation>
    </message>
    <message>
        <source>Rows are counted in pixels, but an offset is in bytes. Use the pitch, not the width.</source>
        <extracomment>pixels/pixels-poke: mistake</extracomment>
        <translation>行是按像素算的，但偏移量以字节计。应该用行跨度，而不是宽度。</translation>
    </message>
    <message>
        <source>x is counted in bytes, but a pixel takes several.</source>
        <extracomment>pixels/pixels-poke: mistake</extracomment>
        <translation>x 是按字节算的，但一个像素占好几个字节。</translation>
    </message>
    <message>
        <source>Not every buffer has 4 bytes to a pixel.</source>
        <extracomment>pixels/pixels-poke: mistake</extracomment>
        <translation>并非所有缓冲区都是每像素 4 字节。</translation>
    </message>
    <message>
        <source>The padding at the end of each row is forgotten. The pitch includes it.</source>
        <extracomment>pixels/pixels-poke: mistake</extracomment>
        <translation>忘了每行末尾的填充字节。行跨度已把它算在内。</translation>
    </message>
    <message>
        <source>Repair the presenter</source>
        <extracomment>pixels/pixels-present: title</extracomment>
        <translation>修复呈现程序</translation>
    </message>
    <message>
        <source>This presenter copies a test card from the back buffer to the screen, and has three faults: in the **order** of the channels, the **stride** from row to row, and the **position**.

`peek(offset)` reads one byte. Each pixel is blue, green, red. Each row is padded to a multiple of 4 bytes.</source>
        <extracomment>pixels/pixels-present: text</extracomment>
        <translation>这个呈现程序把测试卡从后台缓冲区复制到屏幕，它有三处错误：通道的**顺序**、行与行之间的**跨度**，以及**位置**。

`peek(offset)` 读取一个字节。每个像素依次是蓝、绿、红。每行都填充到 4 字节的整数倍。</translation>
    </message>
    <message>
        <source>Set the width to 480. Which fault goes away, and why?</source>
        <extracomment>pixels/pixels-present: hint</extracomment>
        <translation>把宽度设为 480。哪个错误消失了？为什么？</translation>
    </message>
    <message>
        <source>To round up to a multiple of 4, add 3, divide by 4 with `//`, and multiply by 4.</source>
        <extracomment>pixels/pixels-present: hint</extracomment>
        <translation>要向上取到 4 的倍数：先加 3，用 `//` 除以 4，再乘以 4。</translation>
    </message>
    <message>
        <source>Screen pixel (0, 0) should show the buffer&apos;s pixel (0, 0), and its first byte is blue.</source>
        <extracomment>pixels/pixels-present: hint</extracomment>
        <translation>屏幕像素 (0,&#xa0;0) 应显示缓冲区的像素 (0,&#xa0;0)，它的第一个字节是蓝色。</translation>
    </message>
    <message>
        <source>The stride leaves out the padding, so each row starts a little too early.</source>
        <extracomment>pixels/pixels-present: mistake</extracomment>
        <translation>行跨度没算上填充字节，所以每行都提前了一点。</translation>
    </message>
    <message>
        <source>The padding is not always 1 byte. It depends on the width.</source>
        <extracomment>pixels/pixels-present: mistake</extracomment>
        <translation>填充不总是 1 字节，它取决于宽度。</translation>
    </message>
    <message>
        <source>Light without damage</source>
        <extracomment>pixels/pixels-light: title</extracomment>
        <translation>不出错的光照</translation>
    </message>
    <message>
        <source>`lit` is given one pixel of the balloon and a `light` amount. It returns the four bytes to store, and a byte keeps only the low 8 bits of a number.

Move **Light** both ways and watch the damage. Then make the balloon brighten and darken cleanly.</source>
        <extracomment>pixels/pixels-light: text</extracomment>
        <translation>`lit` 接收热气球的一个像素和光强 `light`，返回要存入的四个字节。字节只保留一个数的低 8 位。

来回调节**光强**，看看哪里出了错。然后让热气球能正常地变亮、变暗。</translation>
    </message>
    <message>
        <source>200 × 1.5 is 300, and a byte stores that as 44. `math.min(a, b)` gives the smaller of two numbers.</source>
        <extracomment>pixels/pixels-light: hint</extracomment>
        <translation>200 × 1.5 是 300，存入字节后成了 44。`math.min(a, b)` 返回两个数中较小的一个。</translation>
    </message>
    <message>
        <source>Alpha says how much of the pixel the balloon covers. Should light change that?</source>
        <extracomment>pixels/pixels-light: hint</extracomment>
        <translation>alpha 表示热气球盖住了像素的多少。光照应该改变它吗？</translation>
    </message>
    <message>
        <source>The channels are not saturated: what passes 255 wraps round to dark.</source>
        <extracomment>pixels/pixels-light: mistake</extracomment>
        <translation>通道没有做饱和处理：超过 255 的值回绕成了暗色。</translation>
    </message>
    <message>
        <source>Alpha is scaled too, so dim light makes the image transparent.</source>
        <extracomment>pixels/pixels-light: mistake</extracomment>
        <translation>alpha 也被缩放了，所以光一暗，图像就变透明。</translation>
    </message>
    <message>
        <source>Alpha is lost, so the transparent parts are drawn too.</source>
        <extracomment>pixels/pixels-light: mistake</extracomment>
        <translation>alpha 丢了，所以透明的部分也被画了出来。</translation>
    </message>
    <message>
        <source>Playground</source>
        <extracomment>pixels/pixels-playground: title</extracomment>
        <translation>自由创作</translation>
    </message>
    <message>
        <source>Draw what you like with `set_pixel(x, y, color)`, `fill_rect(x, y, width, height, color)` and `poke(offset, byte)`. A colour is `0xRRGGBB`.

Each of the lesson&apos;s values is a variable, such as `color` and `length`. Open **Memory** to see your bytes.</source>
        <extracomment>pixels/pixels-playground: text</extracomment>
        <translation>用 `set_pixel(x, y, color)`、`fill_rect(x, y, width, height, color)` 和 `poke(offset, byte)` 随意绘制。颜色写作 `0xRRGGBB`。

本课的每个参数都是变量，如 `color` 和 `length`。打开**内存**可查看你写入的字节。</translation>
    </message>
</context>
</TS>
