<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
<context>
    <name>Explanations</name>
    <message>
        <source>Pitch: the size of one row in bytes, including padding.</source>
        <extracomment>back_buffer.cpp</extracomment>
        <translation>列距（pitch）：一列的位元組數，包含填補。</translation>
    </message>
    <message>
        <source>Row alignment: round rowBytes up to a multiple of 4.</source>
        <extracomment>back_buffer.cpp</extracomment>
        <translation>列對齊：把 rowBytes 向上取整到 4 的倍數。</translation>
    </message>
    <message>
        <source>Mistake: compute the pitch without row alignment.</source>
        <extracomment>back_buffer.cpp</extracomment>
        <translation>錯誤：計算列距時未做列對齊。</translation>
    </message>
    <message>
        <source>The padding after each row is omitted.</source>
        <extracomment>back_buffer.cpp</extracomment>
        <translation>遺漏了每列後面的填補。</translation>
    </message>
    <message>
        <source>Byte edit: overwrite one byte of the buffer.</source>
        <extracomment>byte_edit_call.cpp</extracomment>
        <translation>位元組編輯：覆寫緩衝區的一個位元組。</translation>
    </message>
    <message>
        <source>The offset alone determines which pixel and channel the byte affects.</source>
        <extracomment>byte_edit_call.cpp</extracomment>
        <translation>這個位元組影響哪個像素、哪個通道，完全由位移決定。</translation>
    </message>
    <message>
        <source>Depth interpolation: evaluate the triangle&apos;s plane equation.</source>
        <extracomment>depth_scene.h</extracomment>
        <translation>深度內插：計算三角形平面方程式的值。</translation>
    </message>
    <message>
        <source>Depth is linear in x and y, from 0 (near) to 1 (far). slopeX and slopeY are the change in depth per 1000 pixels.</source>
        <extracomment>depth_scene.h</extracomment>
        <translation>深度是 x 和 y 的線性函數，從 0（近）到 1（遠）。slopeX 和 slopeY 是每 1000 個像素的深度變化量。</translation>
    </message>
    <message>
        <source>Depth test (z-buffer): compare with the stored depth.</source>
        <extracomment>depth_scene.h</extracomment>
        <translation>深度測試（Z 緩衝區）：與已儲存的深度比較。</translation>
    </message>
    <message>
        <source>storedDepth is the depth of the fragment last written to this pixel.</source>
        <extracomment>depth_scene.h</extracomment>
        <translation>storedDepth 是上一個寫入這個像素的片段的深度。</translation>
    </message>
    <message>
        <source>With the depth test disabled, every fragment overwrites the pixel.</source>
        <extracomment>depth_scene.h</extracomment>
        <translation>停用深度測試時，每個片段都會覆寫像素。</translation>
    </message>
    <message>
        <source>Diagonal line: increment x and y together.</source>
        <extracomment>lines.cpp</extracomment>
        <translation>對角線：同時遞增 x 和 y。</translation>
    </message>
    <message>
        <source>Each step adds 1 to x and to y. The y axis points down.</source>
        <extracomment>lines.cpp</extracomment>
        <translation>每一步都把 x 和 y 各加 1。y 軸朝下。</translation>
    </message>
    <message>
        <source>Bresenham&apos;s line algorithm: find the major and minor axes.</source>
        <extracomment>lines.cpp</extracomment>
        <translation>Bresenham 直線演算法：找出主軸和次軸。</translation>
    </message>
    <message>
        <source>One pixel per step along the major (longer) axis leaves no gaps.</source>
        <extracomment>lines.cpp</extracomment>
        <translation>沿主軸（較長的軸）每一步畫一個像素，就不會留下空隙。</translation>
    </message>
    <message>
        <source>Bresenham&apos;s line algorithm: start at the first endpoint.</source>
        <extracomment>lines.cpp</extracomment>
        <translation>Bresenham 直線演算法：從第一個端點開始。</translation>
    </message>
    <message>
        <source>The endpoint is exactly on the ideal line, so the error term is 0.</source>
        <extracomment>lines.cpp</extracomment>
        <translation>端點正好在理想直線上，所以誤差項是 0。</translation>
    </message>
    <message>
        <source>Bresenham&apos;s line algorithm: one step, in integer arithmetic.</source>
        <extracomment>lines.cpp</extracomment>
        <translation>Bresenham 直線演算法：以整數運算前進一步。</translation>
    </message>
    <message>
        <source>Accumulate the error term. An error of majorDelta equals one pixel.</source>
        <extracomment>lines.cpp</extracomment>
        <translation>累加誤差項。誤差為 majorDelta 時相當於一個像素。</translation>
    </message>
    <message>
        <source>Above half a pixel of error, the diagonal neighbour is closer to the line.</source>
        <extracomment>lines.cpp</extracomment>
        <translation>誤差超過半個像素時，對角的相鄰像素更接近直線。</translation>
    </message>
    <message>
        <source>A diagonal step subtracts one pixel of error. The remainder carries over.</source>
        <extracomment>lines.cpp</extracomment>
        <translation>沿對角前進一步會減去一個像素的誤差，剩餘的誤差留到下一步。</translation>
    </message>
    <message>
        <source>Saturation: clamp each channel to 8 bits.</source>
        <extracomment>lit_image-inl.h</extracomment>
        <translation>飽和處理：把每個通道箝制在 8 位元的範圍內。</translation>
    </message>
    <message>
        <source>A byte&apos;s maximum is 255, so larger values are clamped to it.</source>
        <extracomment>lit_image-inl.h</extracomment>
        <translation>位元組的最大值是 255，所以更大的值都箝制為 255。</translation>
    </message>
    <message>
        <source>Mistake: truncate each channel to 8 bits without clamping.</source>
        <extracomment>lit_image-inl.h</extracomment>
        <translation>錯誤：未箝制就把每個通道截斷成 8 位元。</translation>
    </message>
    <message>
        <source>Only the low 8 bits are kept, so 256 wraps to 0.</source>
        <extracomment>lit_image-inl.h</extracomment>
        <translation>只保留最低的 8 個位元，所以 256 會繞回成 0。</translation>
    </message>
    <message>
        <source>Preserve the texel&apos;s alpha.</source>
        <extracomment>lit_image-inl.h</extracomment>
        <translation>保留紋素的 alpha。</translation>
    </message>
    <message>
        <source>Alpha is coverage, which is independent of lighting.</source>
        <extracomment>lit_image-inl.h</extracomment>
        <translation>alpha 是覆蓋率，與光照無關。</translation>
    </message>
    <message>
        <source>Mistake: multiply alpha by the light intensity.</source>
        <extracomment>lit_image-inl.h</extracomment>
        <translation>錯誤：把 alpha 乘上光照強度。</translation>
    </message>
    <message>
        <source>Alpha is scaled as if it were a colour channel.</source>
        <extracomment>lit_image-inl.h</extracomment>
        <translation>alpha 被當成色彩通道一起縮放。</translation>
    </message>
    <message>
        <source>Alpha blending: composite the lit colour over the background.</source>
        <extracomment>lit_image-inl.h</extracomment>
        <translation>Alpha 混合：把光照後的顏色合成到背景之上。</translation>
    </message>
    <message>
        <source>Each channel is (background * (255 - alpha) + litColor * alpha) / 255.</source>
        <extracomment>lit_image-inl.h</extracomment>
        <translation>每個通道都是 (background * (255 - alpha) + litColor * alpha) / 255。</translation>
    </message>
    <message>
        <source>Modulation: multiply the texel by the light intensity.</source>
        <extracomment>lit_image-inl.h</extracomment>
        <translation>調變：把紋素乘上光照強度。</translation>
    </message>
    <message>
        <source>A texel is one pixel of the source image, here at the output&apos;s x and y.</source>
        <extracomment>lit_image-inl.h</extracomment>
        <translation>紋素是來源影像中的一個像素，這裡取的是與輸出的 x、y 相同位置的紋素。</translation>
    </message>
    <message>
        <source>Scaling all channels equally changes the brightness but not the hue.</source>
        <extracomment>lit_image-inl.h</extracomment>
        <translation>以相同比例縮放所有通道，會改變亮度，但色相不變。</translation>
    </message>
    <message>
        <source>Clipping: check that the pixel is inside the buffer.</source>
        <extracomment>point_list.cpp</extracomment>
        <translation>裁剪：檢查像素是否在緩衝區內。</translation>
    </message>
    <message>
        <source>Coordinates are zero-based: the last pixel is (width - 1, height - 1).</source>
        <extracomment>point_list.cpp</extracomment>
        <translation>座標從 0 起算：最後一個像素是 (width - 1, height - 1)。</translation>
    </message>
    <message>
        <source>Mistake: skip the bounds check.</source>
        <extracomment>point_list.cpp</extracomment>
        <translation>錯誤：略過邊界檢查。</translation>
    </message>
    <message>
        <source>x and y are assumed to be inside the buffer.</source>
        <extracomment>point_list.cpp</extracomment>
        <translation>直接假設 x 和 y 都在緩衝區內。</translation>
    </message>
    <message>
        <source>Nearest-neighbour scaling: map the pixel to a source texel.</source>
        <extracomment>stretch_blit_call.cpp</extracomment>
        <translation>最近鄰縮放：把像素映射到來源紋素。</translation>
    </message>
    <message>
        <source>Subtract the destination&apos;s origin, then scale by srcSize / dstSize.</source>
        <extracomment>stretch_blit_call.cpp</extracomment>
        <translation>減去目的地的原點，再依 srcSize / dstSize 縮放。</translation>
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
        <translation>迴圈 + 複製</translation>
    </message>
    <message>
        <source>Writes %1 pixels with one Qt call each, then by filling a buffer and copying it once.</source>
        <translation>寫入 %1 個像素：先是每個像素呼叫一次 Qt，再改成填好緩衝區後複製一次。</translation>
    </message>
</context>
<context>
    <name>PixelsFigures</name>
    <message>
        <source>1 byte</source>
        <translation>1 位元組</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 位元組</translation>
    </message>
    <message>
        <source>top (height %1)</source>
        <translation>最上列（高度 %1）</translation>
    </message>
    <message>
        <source>bottom (height +%1)</source>
        <translation>最下列（高度 +%1）</translation>
    </message>
    <message>
        <source>The buffer</source>
        <translation>緩衝區</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>像素數</translation>
    </message>
    <message>
        <source>Pixel size</source>
        <translation>像素大小</translation>
    </message>
    <message>
        <source>Row padding</source>
        <translation>列尾填補</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>列距</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>總計</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>最先存放</translation>
    </message>
    <message>
        <source>Presenting</source>
        <translation>呈現</translation>
    </message>
    <message>
        <source>Back buffer</source>
        <translation>後緩衝區</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>螢幕</translation>
    </message>
    <message>
        <source>input level</source>
        <translation>輸入色階</translation>
    </message>
    <message>
        <source>output level</source>
        <translation>輸出色階</translation>
    </message>
    <message>
        <source>unlit</source>
        <translation>光照前</translation>
    </message>
    <message>
        <source>lit</source>
        <translation>光照後</translation>
    </message>
    <message>
        <source>Channel transfer function</source>
        <translation>通道轉換函數</translation>
    </message>
    <message>
        <source>step</source>
        <translation>步數</translation>
    </message>
    <message>
        <source>error</source>
        <translation>誤差</translation>
    </message>
    <message>
        <source>half a pixel</source>
        <translation>半個像素</translation>
    </message>
    <message>
        <source>Bresenham&apos;s error term</source>
        <translation>Bresenham 的誤差項</translation>
    </message>
    <message>
        <source>The depth buffer</source>
        <translation>深度緩衝區</translation>
    </message>
    <message>
        <source>light: near</source>
        <translation>亮：近</translation>
    </message>
    <message>
        <source>dark: far</source>
        <translation>暗：遠</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>橘</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>藍</translation>
    </message>
    <message>
        <source>stored</source>
        <translation>儲存值</translation>
    </message>
    <message>
        <source>Depth along row %1</source>
        <translation>第 %1 列的深度</translation>
    </message>
    <message>
        <source>Why a buffer?</source>
        <translation>為什麼要用緩衝區？</translation>
    </message>
</context>
<context>
    <name>PixelsLesson</name>
    <message>
        <source>Drag either endpoint of the line.</source>
        <translation>拖曳直線的任一端點。</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起點</translation>
    </message>
    <message>
        <source>To</source>
        <translation>終點</translation>
    </message>
    <message>
        <source>Zoom in with the wheel. Double-click a pixel to see how it was computed.</source>
        <translation>用滾輪放大。按兩下像素，查看它的計算過程。</translation>
    </message>
    <message>
        <source>Drag a handle. Zoom in with the wheel, then double-click a pixel.</source>
        <translation>拖曳控制點。用滾輪放大，再按兩下像素。</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長度</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Click or drag to paint.</source>
        <translation>按一下或拖曳即可塗畫。</translation>
    </message>
    <message>
        <source>Paint into the back buffer, then present it.</source>
        <translation>先畫進後緩衝區，再呈現出來。</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>呈現</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形狀</translation>
    </message>
</context>
<context>
    <name>PixelsParameters</name>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>Visible when blue comes before red in memory: try bgrx32.</source>
        <translation>記憶體中藍色排在紅色前面時才看得到：試試 bgrx32。</translation>
    </message>
    <message>
        <source>Visible when a row needs padding: try bgr24 at width 801.</source>
        <translation>列尾需要填補時才看得到：試試 bgr24，寬度 801。</translation>
    </message>
    <message>
        <source>Visible when the diagonal or the line is out of bounds in x: try a start x of 750.</source>
        <translation>對角線或直線在 x 方向超出邊界時才看得到：試試把起始 x 設為 750。</translation>
    </message>
    <message>
        <source>Visible in the image scene.</source>
        <translation>在影像場景中才看得到。</translation>
    </message>
    <message>
        <source>Visible when the light is above 1.</source>
        <translation>光照大於 1 時才看得到。</translation>
    </message>
    <message>
        <source>Visible when the light is below 1.</source>
        <translation>光照小於 1 時才看得到。</translation>
    </message>
    <message>
        <source>RGB written to a BGR buffer</source>
        <translation>把 RGB 寫進 BGR 緩衝區</translation>
    </message>
    <message>
        <source>A byte does not identify its channel: the writer stores red first, and the reader interprets it as blue.</source>
        <translation>位元組本身不記錄所屬的通道：寫入端把紅色存在最前面，讀取端卻把它解讀為藍色。</translation>
    </message>
    <message>
        <source>No row padding</source>
        <translation>漏了列尾填補</translation>
    </message>
    <message>
        <source>The writer omits the padding that the reader skips, so the offset error grows with each row.</source>
        <translation>讀取端會跳過填補，寫入端卻省略了填補，所以位移誤差會逐列增加。</translation>
    </message>
    <message>
        <source>No bounds check</source>
        <translation>沒有檢查邊界</translation>
    </message>
    <message>
        <source>Memory is linear: the address after a row&apos;s last pixel belongs to the next row.</source>
        <translation>記憶體是線性的：一列最後一個像素之後的位址，就屬於下一列。</translation>
    </message>
    <message>
        <source>Wrong sign of the height</source>
        <translation>高度的正負號相反</translation>
    </message>
    <message>
        <source>The height&apos;s sign encodes the row order, so the wrong sign flips the image vertically.</source>
        <translation>高度的正負號表示列的順序，所以正負號寫錯會使畫面垂直翻轉。</translation>
    </message>
    <message>
        <source>Presenting at (-1, -1)</source>
        <translation>呈現在 (-1, -1)</translation>
    </message>
    <message>
        <source>The first pixel is (0, 0), so the top row and left column are clipped, and the opposite edges are never written.</source>
        <translation>第一個像素是 (0, 0)，所以最上列和最左欄會被裁剪，另外兩邊則永遠不會寫入。</translation>
    </message>
    <message>
        <source>Light not saturated</source>
        <translation>光照未做飽和處理</translation>
    </message>
    <message>
        <source>A byte overflows above 255: only the low 8 bits are kept, so 300 is stored as 44.</source>
        <translation>位元組超過 255 就會溢位：只保留最低的 8 個位元，所以 300 會存成 44。</translation>
    </message>
    <message>
        <source>Light scales alpha</source>
        <translation>光照也乘到 alpha</translation>
    </message>
    <message>
        <source>Alpha is coverage, not brightness, so scaling it makes the image translucent.</source>
        <translation>alpha 是覆蓋率，不是亮度，所以縮放它會使影像變成半透明。</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>繪圖</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>場景</translation>
    </message>
    <message>
        <source>The scene drawn into the buffer.</source>
        <translation>繪製到緩衝區的場景。</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>對角線</translation>
    </message>
    <message>
        <source>Image and light</source>
        <translation>影像與光照</translation>
    </message>
    <message>
        <source>Test card</source>
        <translation>測試圖</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直線</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>塗畫</translation>
    </message>
    <message>
        <source>Depth buffer</source>
        <translation>深度緩衝區</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>The buffer&apos;s clear colour: 0 is black and 255 is white.</source>
        <translation>緩衝區的清除顏色：0 是黑色，255 是白色。</translation>
    </message>
    <message>
        <source>The test card has its own background.</source>
        <translation>測試圖有自己的背景。</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>顏色</translation>
    </message>
    <message>
        <source>The colour of the diagonal, the line or the brush.</source>
        <translation>對角線、直線或筆刷的顏色。</translation>
    </message>
    <message>
        <source>Only for the diagonal, the line and painting.</source>
        <translation>僅適用於對角線、直線和塗畫。</translation>
    </message>
    <message>
        <source>Only in the diagonal scene.</source>
        <translation>僅適用於對角線場景。</translation>
    </message>
    <message>
        <source>Start x</source>
        <translation>起始 x</translation>
    </message>
    <message>
        <source>The column of the first pixel.</source>
        <translation>第一個像素所在的欄。</translation>
    </message>
    <message>
        <source>Start y</source>
        <translation>起始 y</translation>
    </message>
    <message>
        <source>The row of the first pixel.</source>
        <translation>第一個像素所在的列。</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長度</translation>
    </message>
    <message>
        <source>The number of pixels in the diagonal.</source>
        <translation>對角線的像素數。</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>影像</translation>
    </message>
    <message>
        <source>Only in the image scene.</source>
        <translation>僅適用於影像場景。</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>光照</translation>
    </message>
    <message>
        <source>Multiplies the image&apos;s red, green and blue.</source>
        <translation>影像的紅、綠、藍都會乘上這個數。</translation>
    </message>
    <message>
        <source>The image that is copied to the top left corner, unscaled.</source>
        <translation>以原尺寸複製到左上角的圖片。</translation>
    </message>
    <message>
        <source>Balloon</source>
        <translation>熱氣球</translation>
    </message>
    <message>
        <source>Only in the line scene.</source>
        <translation>僅適用於直線場景。</translation>
    </message>
    <message>
        <source>From x</source>
        <translation>起點 x</translation>
    </message>
    <message>
        <source>The column of the first endpoint.</source>
        <translation>第一個端點所在的欄。</translation>
    </message>
    <message>
        <source>From y</source>
        <translation>起點 y</translation>
    </message>
    <message>
        <source>The row of the first endpoint.</source>
        <translation>第一個端點所在的列。</translation>
    </message>
    <message>
        <source>To x</source>
        <translation>終點 x</translation>
    </message>
    <message>
        <source>The column of the second endpoint.</source>
        <translation>第二個端點所在的欄。</translation>
    </message>
    <message>
        <source>To y</source>
        <translation>終點 y</translation>
    </message>
    <message>
        <source>The row of the second endpoint.</source>
        <translation>第二個端點所在的列。</translation>
    </message>
    <message>
        <source>Only in the paint scene.</source>
        <translation>僅適用於塗畫場景。</translation>
    </message>
    <message>
        <source>Present each stroke</source>
        <translation>每一筆都呈現</translation>
    </message>
    <message>
        <source>Presents the back buffer after each stroke. When off, use the Present button.</source>
        <translation>每畫一筆就呈現後緩衝區。關閉時，請使用「呈現」按鈕。</translation>
    </message>
    <message>
        <source>Not yet presented</source>
        <translation>尚未呈現</translation>
    </message>
    <message>
        <source>The number of painted pixels that have not been presented.</source>
        <translation>已畫上但尚未呈現的像素數。</translation>
    </message>
    <message>
        <source>Cottage</source>
        <translation>小屋</translation>
    </message>
    <message>
        <source>Draws an initial image under the strokes.</source>
        <translation>在筆畫底下繪製初始影像。</translation>
    </message>
    <message>
        <source>Painted pixels</source>
        <translation>畫上的像素</translation>
    </message>
    <message>
        <source>Each is a column, a row, and a colour as red * 65536 + green * 256 + blue.</source>
        <translation>每一筆是欄、列，以及寫成 紅 * 65536 + 綠 * 256 + 藍 的顏色。</translation>
    </message>
    <message>
        <source>Small buffer</source>
        <translation>小緩衝區</translation>
    </message>
    <message>
        <source>Only for the line and painting.</source>
        <translation>僅適用於直線和塗畫。</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>欄數</translation>
    </message>
    <message>
        <source>The width of the small buffer that is stretched over the screen.</source>
        <translation>小緩衝區的寬度；它會被拉伸到整個螢幕。</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>列數</translation>
    </message>
    <message>
        <source>The height of the small buffer that is stretched over the screen.</source>
        <translation>小緩衝區的高度；它會被拉伸到整個螢幕。</translation>
    </message>
    <message>
        <source>Only in the depth scene.</source>
        <translation>僅適用於深度場景。</translation>
    </message>
    <message>
        <source>Depth test</source>
        <translation>深度測試</translation>
    </message>
    <message>
        <source>Writes a fragment only if its depth is less than the stored depth.</source>
        <translation>只有片段的深度小於已儲存的深度時才寫入。</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>順序</translation>
    </message>
    <message>
        <source>The draw order. The orange triangle has index 0, the blue one 1.</source>
        <translation>繪製順序。橘色三角形的索引是 0，藍色的是 1。</translation>
    </message>
    <message>
        <source>Orange first</source>
        <translation>先畫橘色</translation>
    </message>
    <message>
        <source>Blue first</source>
        <translation>先畫藍色</translation>
    </message>
    <message>
        <source>Blue&apos;s depth</source>
        <translation>藍色的深度</translation>
    </message>
    <message>
        <source>The blue triangle&apos;s depth at the image centre: 0 is near, 1 is far.</source>
        <translation>藍色三角形在畫面中央的深度：0 是近，1 是遠。</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>記憶體</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>排列方式</translation>
    </message>
    <message>
        <source>How one pixel&apos;s colour is encoded in bytes.</source>
        <translation>一個像素的顏色如何編碼成位元組。</translation>
    </message>
    <message>
        <source>B G R X, 4 bytes</source>
        <translation>B G R X，4 位元組</translation>
    </message>
    <message>
        <source>A B G R, 4 bytes</source>
        <translation>A B G R，4 位元組</translation>
    </message>
    <message>
        <source>R G B A, 4 bytes</source>
        <translation>R G B A，4 位元組</translation>
    </message>
    <message>
        <source>B G R, 3 bytes</source>
        <translation>B G R，3 位元組</translation>
    </message>
    <message>
        <source>5-6-5 bits, 2 bytes</source>
        <translation>5-6-5 位元，2 位元組</translation>
    </message>
    <message>
        <source>Row order</source>
        <translation>列的順序</translation>
    </message>
    <message>
        <source>Whether the top row or the bottom row comes first in memory.</source>
        <translation>在記憶體中，是最上列在前，還是最下列在前。</translation>
    </message>
    <message>
        <source>Top-down</source>
        <translation>由上而下</translation>
    </message>
    <message>
        <source>Bottom-up</source>
        <translation>由下而上</translation>
    </message>
    <message>
        <source>Edited bytes</source>
        <translation>改過的位元組</translation>
    </message>
    <message>
        <source>Each is an offset and the byte value written there after drawing.</source>
        <translation>每一筆是一個位移，以及繪製後寫入該處的位元組值。</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Pixels in memory</source>
        <extracomment>pixels/title</extracomment>
        <translation>記憶體中的像素</translation>
    </message>
    <message>
        <source>Every picture on a screen is an array of numbers, and you can look at each one.

Drag the **rings** to move the red diagonal. Roll the **wheel** over it until the numbers appear, then **double-click** a pixel to see how it was computed.</source>
        <extracomment>pixels/introduction</extracomment>
        <translation>螢幕上的每個畫面都是一個數字陣列，而且每個數字你都看得到。

拖曳**圓圈**來移動紅色對角線。在它上面轉動**滾輪**，直到數字出現，再**按兩下**某個像素，查看它的計算過程。</translation>
    </message>
    <message>
        <source>Look closer</source>
        <extracomment>pixels/zoom: title</extracomment>
        <translation>靠近一點看</translation>
    </message>
    <message>
        <source>A screen shows **pixels**: spots that each have one colour. A colour is three numbers, its **channels**: how much red, green and blue light, from 0 to 255.

This program made every pixel grey, then drew a red diagonal. **Background** is the grey level.</source>
        <extracomment>pixels/zoom: text</extracomment>
        <translation>螢幕顯示的是**像素**：一個個各有一種顏色的小點。顏色是三個數字，叫做**通道**：紅、綠、藍光各有多少，從 0 到 255。

這個程式先把每個像素設成灰色，再畫一條紅色對角線。**背景**就是那個灰階值。</translation>
    </message>
    <message>
        <source>What will the diagonal look like, 48 times larger?</source>
        <extracomment>pixels/zoom: question</extracomment>
        <translation>放大 48 倍後，對角線會是什麼樣子？</translation>
    </message>
    <message>
        <source>A thick, smooth line</source>
        <extracomment>pixels/zoom: choice</extracomment>
        <translation>一條平滑的粗線</translation>
    </message>
    <message>
        <source>Squares that touch at their corners</source>
        <extracomment>pixels/zoom: choice</extracomment>
        <translation>角碰角的一串方塊</translation>
    </message>
    <message>
        <source>A blurred red streak</source>
        <extracomment>pixels/zoom: choice</extracomment>
        <translation>一道模糊的紅色痕跡</translation>
    </message>
    <message>
        <source>The picture holds no line, only pixels, and 100 of them are red: (255, 0, 0). Grey is equal amounts of all three channels. The mouse wheel zooms, and **Fit**, at the bottom, goes back.</source>
        <extracomment>pixels/zoom: reason</extracomment>
        <translation>畫面裡沒有線，只有像素，其中 100 個是紅色：(255,&#xa0;0,&#xa0;0)。灰色則是三個通道一樣多。用滑鼠滾輪可以縮放，按下方的**全圖**就能恢復。</translation>
    </message>
    <message>
        <source>Take a vote before anyone zooms. After the reveal, read the numbers in a grey pixel and a red one, then change Background and Colour and watch them follow. Dragging the picture pans it.</source>
        <extracomment>pixels/zoom: notes</extracomment>
        <translation>在有人放大之前先表決。揭曉後，讀出一個灰色像素和一個紅色像素裡的數字，再調整「背景」和「顏色」，看數字跟著變。拖曳畫面可以移動檢視的位置。</translation>
    </message>
    <message>
        <source>One write at a time</source>
        <extracomment>pixels/writes: title</extracomment>
        <translation>一次寫入一個</translation>
    </message>
    <message>
        <source>Pixel (x, y) is in column x and row y, counted from (0, 0) at the top left. Storing one pixel&apos;s colour is a **write**.

A loop **clears** this tiny picture: it makes every pixel grey. It is paused after five writes, and the striped pixels are still waiting.</source>
        <extracomment>pixels/writes: text</extracomment>
        <translation>像素 (x,&#xa0;y) 位於第 x 欄（直）、第 y 列（橫），從左上角的 (0,&#xa0;0) 數起。存入一個像素的顏色，叫做一次**寫入**。

有個迴圈正在**清除**這張小圖：把每個像素設成灰色。它在寫入五次後暫停，有斜紋的像素還在等。</translation>
    </message>
    <message>
        <source>Which pixel gets the 20th write?</source>
        <extracomment>pixels/writes: question</extracomment>
        <translation>第 20 次寫入會落在哪個像素？</translation>
    </message>
    <message>
        <source>Writes 1 to 16 fill row 0. The loop then starts again at the left of row 1, as you read a page. The arrows on either side of **Write**, under the picture, undo or make one write.</source>
        <extracomment>pixels/writes: reason</extracomment>
        <translation>第 1 到 16 次寫入填滿第 0 列。接著迴圈從第 1 列的左端重新開始，就像讀橫排的書。畫面下方**寫入**兩旁的箭頭，可以退回或進行一次寫入。</translation>
    </message>
    <message>
        <source>Many expect the loop to turn round at the edge, as a pen would. After the reveal, press the comma and full stop keys to step across the end of the row. Then drag the bar under the picture to the end: two triangles are written over the grey. Point out that y grows downward.</source>
        <extracomment>pixels/writes: notes</extracomment>
        <translation>很多人以為迴圈會像筆一樣在邊緣折返。揭曉後，按逗號鍵和句點鍵，單步跨過這一列的結尾。再把畫面下方的進度列拖到底：兩個三角形會蓋在灰色上。提醒學生 y 是往下遞增的。</translation>
    </message>
    <message>
        <source>Memory is one long line</source>
        <extracomment>pixels/address: title</extracomment>
        <translation>記憶體是長長的一條</translation>
    </message>
    <message>
        <source>Memory is one array of **bytes**, each a number from 0 to 255. The part that holds a picture is a **buffer**: row 0, then row 1, and so on. A byte&apos;s index in the buffer, from 0, is its **offset**.

Here a row has 800 pixels, and each takes 4 bytes: three channels and a spare.</source>
        <extracomment>pixels/address: text</extracomment>
        <translation>記憶體是一個由**位元組**構成的陣列，每個位元組是 0 到 255 的數字。存放畫面的那一段叫做**緩衝區**：先是第 0 列，再來是第 1 列，依此類推。位元組在緩衝區中的索引（從 0 起算）叫做**位移**。

這裡每列有 800 個像素，每個像素佔 4 個位元組：三個通道加一個備用。</translation>
    </message>
    <message>
        <source>The first red pixel is (100, 100). At what offset do its bytes begin?</source>
        <extracomment>pixels/address: question</extracomment>
        <translation>第一個紅色像素是 (100,&#xa0;100)。它的位元組從哪個位移開始？</translation>
    </message>
    <message>
        <source>Skip 100 rows of 3,200 bytes, then 100 pixels of 4. The step from row to row, in bytes, is the **pitch**: offset = y × pitch + x × 4.

The **Memory** panel shows that one long array, wrapped like text. X is the spare byte.</source>
        <extracomment>pixels/address: reason</extracomment>
        <translation>先跳過 100 列，每列 3,200 個位元組；再跳過 100 個像素，每個 4 個位元組。一列到下一列相隔的位元組數叫做**列距**：位移 = y × 列距 + x × 4。

**記憶體**面板顯示的就是這一長條陣列，像文字一樣換行。X 是備用位元組。</translation>
    </message>
    <message>
        <source>Expect 10,000 (x times y), 800 (x plus y, times 4) and 80,100 (pixels, not bytes). Blue comes first in each pixel: step 5 returns to that. In the Memory panel, double-click the pixel&apos;s second byte, type 128 and press Enter: the pixel turns orange.</source>
        <extracomment>pixels/address: notes</extracomment>
        <translation>常見的答案有 10,000（x 乘 y）、800（x 加 y 再乘 4）和 80,100（算的是像素，不是位元組）。每個像素都是藍色在最前面：步驟 5 會再談。在「記憶體」面板中按兩下這個像素的第二個位元組，輸入 128 再按 Enter：像素會變成橘色。</translation>
    </message>
    <message>
        <source>Over the edge</source>
        <extracomment>pixels/clip: title</extracomment>
        <translation>超出邊界</translation>
    </message>
    <message>
        <source>This picture has 16 columns, numbered 0 to 15, so its pitch is 64 bytes. The diagonal&apos;s last pixel is (16, 7), just outside.

A careful program **clips**: it checks x and y, and skips any pixel that is not in the picture. A careless one works out y × pitch + x × 4 and writes there.</source>
        <extracomment>pixels/clip: text</extracomment>
        <translation>這個畫面有 16 欄，編號 0 到 15，所以列距是 64 個位元組。對角線的最後一個像素是 (16,&#xa0;7)，剛好在外面。

謹慎的程式會**裁剪**：先檢查 x 和 y，略過不在畫面內的像素。粗心的程式則算出 y × 列距 + x × 4，就直接寫進去。</translation>
    </message>
    <message>
        <source>Without the check, which other pixel turns red?</source>
        <extracomment>pixels/clip: question</extracomment>
        <translation>如果不檢查，還有哪個像素會變成紅色？</translation>
    </message>
    <message>
        <source>Memory has no right-hand edge. (16, 7) is at offset 7 × 64 + 16 × 4 = 512, and that is 8 × 64: the start of the next row.</source>
        <extracomment>pixels/clip: reason</extracomment>
        <translation>記憶體沒有右邊界。(16,&#xa0;7) 的位移是 7 × 64 + 16 × 4 = 512，也就是 8 × 64：下一列的開頭。</translation>
    </message>
    <message>
        <source>Ask first whether it will crash: most think so, or that the pixel sticks to the edge. Drag the Length ring further after the reveal. At width 800, (800, 0) paints (0, 1) in the same way. Below the last row a real program would damage other data; Rasterlab drops those writes.</source>
        <extracomment>pixels/clip: notes</extracomment>
        <translation>先問程式會不會當掉：多數人認為會，或認為像素會貼在邊緣。揭曉後，把「長度」圓圈再拖遠一點。寬度是 800 時，(800,&#xa0;0) 同樣會畫到 (0,&#xa0;1)。若超出最後一列，真正的程式會破壞其他資料；Rasterlab 則會丟棄那些寫入。</translation>
    </message>
    <message>
        <source>Which byte is red?</source>
        <extracomment>pixels/layout: title</extracomment>
        <translation>哪個位元組是紅色？</translation>
    </message>
    <message>
        <source>The order of a pixel&apos;s bytes is its **layout**. The screen reads this test card in the usual Windows layout, **BGRX**: blue, green, red, spare.

Orange is red 255, green 128, blue 0. Suppose that a programmer thinks &quot;RGB&quot;, and stores the three in that order: 255, 128, 0.</source>
        <extracomment>pixels/layout: text</extracomment>
        <translation>像素中位元組的順序，叫做**排列方式**。螢幕用 Windows 常見的 **BGRX** 排列來讀這張測試圖：藍、綠、紅、備用。

橘色是紅 255、綠 128、藍 0。假設程式設計師心裡想著「RGB」，就照這個順序存入：255、128、0。</translation>
    </message>
    <message>
        <source>What colour will the orange patch be?</source>
        <extracomment>pixels/layout: question</extracomment>
        <translation>橘色的色塊會變成什麼顏色？</translation>
    </message>
    <message>
        <source>Still orange</source>
        <extracomment>pixels/layout: choice</extracomment>
        <translation>還是橘色</translation>
    </message>
    <message>
        <source>Dark grey</source>
        <extracomment>pixels/layout: choice</extracomment>
        <translation>深灰色</translation>
    </message>
    <message>
        <source>Sky blue</source>
        <extracomment>pixels/layout: choice</extracomment>
        <translation>天藍色</translation>
    </message>
    <message>
        <source>Bytes carry no labels: only their places give them meaning. The screen still takes the first, 255, as blue and the third, 0, as red. Full blue with half green is sky blue.</source>
        <extracomment>pixels/layout: reason</extracomment>
        <translation>位元組上沒有標籤：意義完全來自位置。螢幕仍然把第一個（255）當成藍色，第三個（0）當成紅色。全滿的藍加上一半的綠，就是天藍色。</translation>
    </message>
    <message>
        <source>The belief is that a byte knows its colour. Ask why green and grey survive. Then set Mistake to none and try each layout: the bytes change and the picture does not, until 5-6-5 squeezes a pixel into two bytes and the ramps break into bands.</source>
        <extracomment>pixels/layout: notes</extracomment>
        <translation>學生的迷思是位元組知道自己的顏色。問問為什麼綠色和灰色沒變。再把「錯誤」設為「無」，逐一試試各種排列方式：位元組變了，畫面卻不變；直到 5-6-5 把像素擠進兩個位元組，漸層才斷成一條條色帶。</translation>
    </message>
    <message>
        <source>One byte short</source>
        <extracomment>pixels/padding: title</extracomment>
        <translation>少了一個位元組</translation>
    </message>
    <message>
        <source>This layout has no spare: 3 bytes a pixel, so a row of 801 pixels needs 2,403. Windows expects unused bytes after each row, called **padding**, to make the pitch a multiple of 4: here, 2,404.

Suppose that a program forgets. It writes a row every 2,403 bytes, while the screen reads one every 2,404.</source>
        <extracomment>pixels/padding: text</extracomment>
        <translation>這種排列沒有備用位元組：每個像素 3 個位元組，所以一列 801 個像素需要 2,403 個。Windows 要求每列後面補上不用的位元組，叫做**填補**，讓列距成為 4 的倍數：這裡是 2,404。

假設程式忘了填補。它每隔 2,403 個位元組寫一列，螢幕卻每隔 2,404 個讀一列。</translation>
    </message>
    <message>
        <source>What will that one byte do to the picture?</source>
        <extracomment>pixels/padding: question</extracomment>
        <translation>這一個位元組會讓畫面變成怎樣？</translation>
    </message>
    <message>
        <source>Slant it and spoil its colours</source>
        <extracomment>pixels/padding: choice</extracomment>
        <translation>歪斜，而且顏色錯亂</translation>
    </message>
    <message>
        <source>Add a thin stripe on the right</source>
        <extracomment>pixels/padding: choice</extracomment>
        <translation>右邊多出一條細紋</translation>
    </message>
    <message>
        <source>Nothing you could see</source>
        <extracomment>pixels/padding: choice</extracomment>
        <translation>看不出任何變化</translation>
    </message>
    <message>
        <source>The error adds up: row 1 starts one byte early, and row 300 starts 300 bytes, or 100 pixels, early. Two rows in every three are out by part of a pixel, so their channels change places. Type a **Width** of 800, which needs no padding.</source>
        <extracomment>pixels/padding: reason</extracomment>
        <translation>誤差會累積：第 1 列提早一個位元組開始，第 300 列就提早 300 個位元組，也就是 100 個像素。每三列中有兩列偏差的不是整數個像素，所以通道會錯位。把**寬度**改成 800 試試，這時不需要填補。</translation>
    </message>
    <message>
        <source>Small errors are expected to stay small. After the reveal, type a width of 800: the fault vanishes, which is how it survives testing. Try 802 and 803, and ask for the pitch at width 5 (16).</source>
        <extracomment>pixels/padding: notes</extracomment>
        <translation>學生以為小誤差會一直很小。揭曉後，把寬度改成 800：問題就消失了，這正是它能躲過測試的原因。再試試 802 和 803，並問寬度 5 的列距是多少（16）。</translation>
    </message>
    <message>
        <source>Which row comes first?</source>
        <extracomment>pixels/rows: title</extracomment>
        <translation>哪一列在前？</translation>
    </message>
    <message>
        <source>A buffer may keep its top row first, or its bottom row. A program tells Windows which in a description called `BITMAPINFO`: a negative height means top first, and a positive one bottom first.

This card is stored top first, with a height of -640. Suppose that the program says +640 instead.</source>
        <extracomment>pixels/rows: text</extracomment>
        <translation>緩衝區可以先存最上列，也可以先存最下列。程式透過名為 `BITMAPINFO` 的描述告訴 Windows：高度為負表示最上列在前，為正表示最下列在前。

這張測試圖是最上列在前，高度是 -640。假設程式卻寫成 +640。</translation>
    </message>
    <message>
        <source>Where will the white arrow appear? Close is good enough.</source>
        <extracomment>pixels/rows: question</extracomment>
        <translation>白色箭頭會出現在哪裡？位置接近就可以。</translation>
    </message>
    <message>
        <source>The rows are read in the opposite order, but each still runs from left to right: a flip, not a turn. The **Code** panel shows the right function beside the wrong one.</source>
        <extracomment>pixels/rows: reason</extracomment>
        <translation>各列的讀取順序反過來了，但每一列仍然由左到右：這是上下翻轉，不是旋轉。**程式碼**面板並排顯示了正確和錯誤的函式。</translation>
    </message>
    <message>
        <source>Those who click right of the middle have confused a flip with a half turn: ask them to read the word TOP. Set Row order to Bottom-up: the mistake still flips the card, and without the mistake both orders look the same. BMP files are usually bottom-up.</source>
        <extracomment>pixels/rows: notes</extracomment>
        <translation>點在中線右邊的人，是把翻轉和轉半圈搞混了：請他們讀讀看 TOP 這個字。把「列的順序」設為「由下而上」：這個錯誤仍會讓測試圖翻轉；沒有錯誤時，兩種順序看起來一樣。BMP 檔通常是由下而上。</translation>
    </message>
    <message>
        <source>From buffer to screen</source>
        <extracomment>pixels/present: title</extracomment>
        <translation>從緩衝區到螢幕</translation>
    </message>
    <message>
        <source>The memory that a program draws in is its **back buffer**. This one is 16 by 13 pixels, shown enlarged.

Handing it to the screen is called **presenting**. On Windows, a program calls the functions `SetDIBits` and `BitBlt`, which also convert its layout to the screen&apos;s.</source>
        <extracomment>pixels/present: text</extracomment>
        <translation>程式用來繪圖的那塊記憶體，叫做**後緩衝區**。這一個是 16 × 13 像素，已放大顯示。

把它交給螢幕，叫做**呈現**。在 Windows 上，程式會呼叫 `SetDIBits` 和 `BitBlt` 函式，它們也會把排列方式轉成螢幕所用的。</translation>
    </message>
    <message>
        <source>A program paints 2 apples on the tree, presents, then paints 4 more. How many apples are on the screen?</source>
        <extracomment>pixels/present: question</extracomment>
        <translation>程式在樹上畫了 2 顆蘋果，呈現，然後再畫 4 顆。螢幕上有幾顆蘋果？</translation>
    </message>
    <message>
        <source>Presenting makes a copy, and later writes do not change the copy. So nobody sees a half-drawn picture. All six are in the back buffer: click the picture to paint more, then press **Present**, under it.</source>
        <extracomment>pixels/present: reason</extracomment>
        <translation>呈現是複製一份，之後的寫入不會改變那份副本，所以沒有人會看到畫到一半的畫面。六顆都在後緩衝區裡：點選畫面再多畫幾顆，然後按下方的**呈現**。</translation>
    </message>
    <message>
        <source>Students take the buffer to be the screen. After the reveal, paint something and watch only the left thumbnail change, then press Present. Ask why this is useful: nobody sees a half-drawn picture. Java&apos;s BufferStrategy does the same with show().</source>
        <extracomment>pixels/present: notes</extracomment>
        <translation>學生會把緩衝區當成螢幕。揭曉後隨意畫幾筆，觀察只有左邊的縮圖改變，再按「呈現」。問問這有什麼好處：沒有人會看到畫到一半的畫面。Java 的 BufferStrategy 用 show() 做同樣的事。</translation>
    </message>
    <message>
        <source>Off by one</source>
        <extracomment>pixels/corner: title</extracomment>
        <translation>差了一格</translation>
    </message>
    <message>
        <source>To present a buffer, a program also says where on the screen its top left pixel goes. That should be (0, 0), but suppose that it says (-1, -1).

Here the buffer and the screen are both 800 by 600, and the card has a white border one pixel wide.</source>
        <extracomment>pixels/corner: text</extracomment>
        <translation>呈現緩衝區時，程式還要指定它左上角的像素放在螢幕的哪裡。應該是 (0,&#xa0;0)，但假設程式寫成 (-1,&#xa0;-1)。

這裡的緩衝區和螢幕都是 800 × 600，測試圖有一圈寬一個像素的白框。</translation>
    </message>
    <message>
        <source>How many pixels of the screen are left unpainted?</source>
        <extracomment>pixels/corner: question</extracomment>
        <translation>螢幕上有多少個像素沒被畫到？</translation>
    </message>
    <message>
        <source>The card moves one pixel up and left, so nothing reaches the screen&apos;s bottom row or right column. Here is the bottom right corner: they are the black pixels outside the white border. They share one pixel: 800 + 600 - 1.</source>
        <extracomment>pixels/corner: reason</extracomment>
        <translation>測試圖往上、往左各移了一個像素，所以螢幕的最下列和最右欄都畫不到。這裡是右下角：白框外面的黑色像素就是它們。兩者共用一個像素：800 + 600 - 1。</translation>
    </message>
    <message>
        <source>Expect 0, 1, 2 and 1,400. Press Fit: the fault is almost invisible, which is why test cards have thin borders. Zoom in on the top left corner, where the border has gone, and switch the mistake off and on.</source>
        <extracomment>pixels/corner: notes</extracomment>
        <translation>常見的答案有 0、1、2 和 1,400。按「全圖」：問題幾乎看不出來，所以測試圖才要加上細框。放大左上角，那裡的白框不見了，再把錯誤關掉、打開來比較。</translation>
    </message>
    <message>
        <source>A race</source>
        <extracomment>pixels/race: title</extracomment>
        <translation>比比看誰快</translation>
    </message>
    <message>
        <source>A graphics library is ready-made drawing code. It can colour one pixel for us: the Qt library has `drawPoint`, and Windows has `SetPixel`. This picture would take 480,000 such calls.

Or our own plain loop can fill a buffer, and then present it in one call. That touches every pixel twice.</source>
        <extracomment>pixels/race: text</extracomment>
        <translation>繪圖函式庫是現成的繪圖程式碼，可以替我們為一個像素上色：Qt 函式庫有 `drawPoint`，Windows 有 `SetPixel`。這個畫面要呼叫 480,000 次。

我們也可以自己用簡單的迴圈填好緩衝區，再呼叫一次來呈現。這樣每個像素會經手兩次。</translation>
    </message>
    <message>
        <source>Which way is faster?</source>
        <extracomment>pixels/race: question</extracomment>
        <translation>哪一種比較快？</translation>
    </message>
    <message>
        <source>The library&apos;s calls</source>
        <extracomment>pixels/race: choice</extracomment>
        <translation>逐一呼叫函式庫</translation>
    </message>
    <message>
        <source>They are about the same</source>
        <extracomment>pixels/race: choice</extracomment>
        <translation>兩種差不多</translation>
    </message>
    <message>
        <source>Our loop and one call</source>
        <extracomment>pixels/race: choice</extracomment>
        <translation>自己的迴圈加一次呼叫</translation>
    </message>
    <message>
        <source>Each call looks up the colour, clips and checks the layout, to store just four bytes. The loop only stores, and copying is cheap. The bars time it on this computer against two of Qt&apos;s calls: the shortest wins.</source>
        <extracomment>pixels/race: reason</extracomment>
        <translation>每次呼叫都要查顏色、裁剪、檢查排列方式，卻只存入四個位元組。迴圈只管存入，而複製的成本很低。長條圖是它和 Qt 的兩種呼叫在這台電腦上的耗時：最短的獲勝。</translation>
    </message>
    <message>
        <source>Library calls are thought to be free, and a copy to be waste. The race is really timed on this computer, so run it twice. At 60 pictures a second there are 16.7 ms for each: ask which ways would fit. The middle bar is QImage::setPixel, a lighter call.</source>
        <extracomment>pixels/race: notes</extracomment>
        <translation>學生以為呼叫函式庫不花成本，複製才是浪費。這場比賽是在這台電腦上實際計時的，所以請執行兩次。每秒 60 張畫面時，每張只有 16.7 ms：問問哪些做法來得及。中間的長條是 QImage::setPixel，一種較輕量的呼叫。</translation>
    </message>
    <message>
        <source>A line made of squares</source>
        <extracomment>pixels/line: title</extracomment>
        <translation>方塊組成的直線</translation>
    </message>
    <message>
        <source>A true line passes between pixels, so a program must choose some. **Bresenham&apos;s method** walks from one end to the other and picks those nearest the line: as few as will leave no gap. Pixels may touch at a corner.

Both ends are drawn, so the short line shown here has three pixels.</source>
        <extracomment>pixels/line: text</extracomment>
        <translation>真正的直線會從像素之間穿過，所以程式必須挑選像素。**Bresenham 演算法**從一端走到另一端，挑出最靠近直線的像素：在不留空隙的前提下越少越好。像素之間可以只有角相碰。

兩個端點都要畫，所以這裡的短線有三個像素。</translation>
    </message>
    <message>
        <source>How many pixels make the line from (0, 0) to (7, 3)?</source>
        <extracomment>pixels/line: question</extracomment>
        <translation>從 (0,&#xa0;0) 到 (7,&#xa0;3) 的直線由幾個像素組成？</translation>
    </message>
    <message>
        <source>One for each column from 0 to 7. At each, the true line drops 3/7 of a pixel, and the walk steps down once it is over half a pixel out. Click any red pixel: the **Pixel** panel counts this error in sevenths.</source>
        <extracomment>pixels/line: reason</extracomment>
        <translation>第 0 到 7 欄，每欄一個。每過一欄，真正的直線下降 3/7 個像素，誤差一超過半個像素就往下走一格。點選任一個紅色像素：**像素**面板會以七分之一為單位計算這個誤差。</translation>
    </message>
    <message>
        <source>Expect 7 (an end forgotten), 10 or 11 (across plus down) and 7.6 (the true length). Drag To until the line is steep: now there is one pixel for each row. Click along the line and read the error in the Pixel panel; Figures plots it.</source>
        <extracomment>pixels/line: notes</extracomment>
        <translation>常見的答案有 7（漏了一個端點）、10 或 11（橫向加縱向）和 7.6（真正的長度）。拖曳「終點」讓直線變陡：這時變成每列一個像素。沿著直線點選，在「像素」面板讀出誤差；「圖表」會把它畫出來。</translation>
    </message>
    <message>
        <source>Turning up the light</source>
        <extracomment>pixels/light: title</extracomment>
        <translation>把光調亮</translation>
    </message>
    <message>
        <source>To light an image, copy each pixel and multiply its channels by one number: below 1 is darker, above 1 is brighter.

The brown hill at the front is (200, 100, 50). Suppose that a program multiplies it by 1.5 and stores each result straight into a byte.</source>
        <extracomment>pixels/light: text</extracomment>
        <translation>要為影像打光，就複製每個像素，並把各通道乘上同一個數：小於 1 會變暗，大於 1 會變亮。

前方的棕色山丘是 (200,&#xa0;100,&#xa0;50)。假設程式把它乘上 1.5，再把每個結果直接存進位元組。</translation>
    </message>
    <message>
        <source>What number ends up in the hill&apos;s red byte?</source>
        <extracomment>pixels/light: question</extracomment>
        <translation>山丘的紅色位元組最後會是多少？</translation>
    </message>
    <message>
        <source>A byte does not stop at 255: it **wraps** round to 0, so 300 becomes 300 - 256 = 44, and the hill turns green. The cure is to **saturate**: store 255 for anything larger. Set **Mistake** to None and watch the plot.</source>
        <extracomment>pixels/light: reason</extracomment>
        <translation>位元組不會停在 255：它會**繞回** 0，所以 300 變成 300 - 256 = 44，山丘就變綠了。解法是做**飽和**處理：更大的值一律存成 255。把**錯誤**設為「無」，看看曲線的變化。</translation>
    </message>
    <message>
        <source>Most say 255, and some 300. Compare a mileage counter that rolls over. Raise Light slowly from 1 and see the brightest parts break first, then set Mistake to none: the plot flattens at 255.</source>
        <extracomment>pixels/light: notes</extracomment>
        <translation>多數人會答 255，有些人答 300。可以比喻成里程表跑滿後歸零。把「光照」從 1 慢慢調高，看最亮的部分最先出錯；再把「錯誤」設為「無」：曲線到 255 就變平了。</translation>
    </message>
    <message>
        <source>The fourth byte</source>
        <extracomment>pixels/alpha: title</extracomment>
        <translation>第四個位元組</translation>
    </message>
    <message>
        <source>An image&apos;s fourth byte is often **alpha**: how much the pixel covers what is behind it, from 0 (not at all) to 255 (fully). This image lies on white, and alpha gives it its soft edge.

The light is 0.5, so red, green and blue are halved. Suppose that a programmer tidies the code into one loop that halves all four bytes.</source>
        <extracomment>pixels/alpha: text</extracomment>
        <translation>影像的第四個位元組通常是 **alpha**：像素把後面的東西蓋住多少，從 0（完全不蓋）到 255（完全蓋住）。這張影像放在白底上，柔和的邊緣就來自 alpha。

光照是 0.5，所以紅、綠、藍都減半。假設程式設計師整理程式碼，改用一個迴圈把四個位元組全部減半。</translation>
    </message>
    <message>
        <source>How will the image change?</source>
        <extracomment>pixels/alpha: question</extracomment>
        <translation>影像會怎麼變？</translation>
    </message>
    <message>
        <source>It gets darker still</source>
        <extracomment>pixels/alpha: choice</extracomment>
        <translation>變得更暗</translation>
    </message>
    <message>
        <source>It gets paler</source>
        <extracomment>pixels/alpha: choice</extracomment>
        <translation>變得更淡</translation>
    </message>
    <message>
        <source>Only its edge changes</source>
        <extracomment>pixels/alpha: choice</extracomment>
        <translation>只有邊緣改變</translation>
    </message>
    <message>
        <source>Half the alpha is half transparent, so the white background shows through: change it with **Background**. Light must leave alpha alone. **Compare** shows right, wrong and their difference, which is black where they agree.</source>
        <extracomment>pixels/alpha: reason</extracomment>
        <translation>alpha 減半就是半透明，所以白色背景透了出來：可以用**背景**改變它。光照不該動到 alpha。**比較**會顯示正確、錯誤和兩者的差異，相同的地方是黑色。</translation>
    </message>
    <message>
        <source>Alpha is taken for one more kind of brightness. Vary Background: the wrong picture follows the background everywhere, the right one only at its edge. Then take Light to 0: the right picture is black, and the wrong one has gone.</source>
        <extracomment>pixels/alpha: notes</extracomment>
        <translation>學生會把 alpha 當成另一種亮度。調整「背景」：錯誤的畫面整片都跟著背景變，正確的只有邊緣會變。再把「光照」調到 0：正確的圖變成黑色，錯誤的則消失了。</translation>
    </message>
    <message>
        <source>A buffer of distances</source>
        <extracomment>pixels/depth: title</extracomment>
        <translation>存放距離的緩衝區</translation>
    </message>
    <message>
        <source>These triangles cut through each other in 3D: each leans away from you towards its sharpest corner. But blue was drawn last, so it covers orange.

A **depth buffer** keeps one more number for each pixel: the distance to what is drawn there. With the **depth test** on, a write happens only if the new point is nearer than that.</source>
        <extracomment>pixels/depth: text</extracomment>
        <translation>這兩個三角形在 3D 空間中互相穿過：各自越靠近最尖的角，就離你越遠。但藍色是最後畫的，所以蓋住了橘色。

**深度緩衝區**為每個像素多存一個數字：畫在那裡的東西有多遠。開啟**深度測試**後，新的點必須比它更近才會寫入。</translation>
    </message>
    <message>
        <source>With the test on, which triangle shows where they overlap?</source>
        <extracomment>pixels/depth: question</extracomment>
        <translation>開啟測試後，重疊的地方會顯示哪個三角形？</translation>
    </message>
    <message>
        <source>Some of each</source>
        <extracomment>pixels/depth: choice</extracomment>
        <translation>各顯示一部分</translation>
    </message>
    <message>
        <source>The one drawn last</source>
        <extracomment>pixels/depth: choice</extracomment>
        <translation>最後畫的那個</translation>
    </message>
    <message>
        <source>The one drawn first</source>
        <extracomment>pixels/depth: choice</extracomment>
        <translation>最先畫的那個</translation>
    </message>
    <message>
        <source>Each pixel keeps the nearest colour, whenever it arrives: orange on the left, blue on the right. In the plot, lower is nearer, and the lines cross where the colours meet. Swap **Order**, and nothing changes.</source>
        <extracomment>pixels/depth: reason</extracomment>
        <translation>不論先來後到，每個像素都保留最近的顏色：左邊是橘色，右邊是藍色。曲線圖中越低越近，兩線相交處就是兩色的交界。對調**順序**，什麼都不會變。</translation>
    </message>
    <message>
        <source>Until now the last write has always won. Swap Order with the test on, then with it off. Move Blue&apos;s depth and watch the seam slide to where the two lines in the plot cross. The bump lesson draws its models in this way.</source>
        <extracomment>pixels/depth: notes</extracomment>
        <translation>到目前為止，一直都是最後一次寫入獲勝。先在測試開啟時對調「順序」，再關閉測試試一次。調整「藍色的深度」，看交界滑到圖中兩線相交的地方。「凹凸貼圖」單元就是用這種方法畫模型的。</translation>
    </message>
    <message>
        <source>Labs</source>
        <extracomment>pixels/title</extracomment>
        <translation>實作</translation>
    </message>
    <message>
        <source>Poke a pixel&apos;s bytes</source>
        <extracomment>pixels/pixels-poke: title</extracomment>
        <translation>直接寫入像素的位元組</translation>
    </message>
    <message>
        <source>`poke(offset, byte)` stores one byte in the buffer. Finish `put_pixel`, which is called for each pixel of a diagonal line.

A pixel&apos;s bytes are blue, green, red, and sometimes a spare. `pitch` is the number of bytes from one row to the next, and `bytes_per_pixel` is 3 or 4.</source>
        <extracomment>pixels/pixels-poke: text</extracomment>
        <translation>`poke(offset, byte)` 會在緩衝區存入一個位元組。請完成 `put_pixel`；對角線上的每個像素都會呼叫它一次。

像素的位元組依序是藍、綠、紅，有時還有一個備用。`pitch` 是一列到下一列相隔的位元組數，`bytes_per_pixel` 是 3 或 4。</translation>
    </message>
    <message>
        <source>Memory is one long line. To reach row `y`, skip `y` whole rows of `pitch` bytes each.</source>
        <extracomment>pixels/pixels-poke: hint</extracomment>
        <translation>記憶體是長長的一條。要到第 `y` 列，就跳過 `y` 個整列，每列 `pitch` 個位元組。</translation>
    </message>
    <message>
        <source>Then skip the `x` pixels to the left, each of `bytes_per_pixel` bytes.</source>
        <extracomment>pixels/pixels-poke: hint</extracomment>
        <translation>再跳過左邊的 `x` 個像素，每個 `bytes_per_pixel` 個位元組。</translation>
    </message>
    <message>
        <source>Blue goes at `offset`, green at `offset + 1` and red at `offset + 2`.</source>
        <extracomment>pixels/pixels-poke: hint</extracomment>
        <translation>藍色放在 `offset`，綠色放在 `offset + 1`，紅色放在 `offset + 2`。</translation>
    </message>
    <message>
        <source>Red and blue are swapped: in this buffer blue comes first.</source>
        <extracomment>pixels/pixels-poke: mistake</extracomment>
        <translation>紅色和藍色對調了：這個緩衝區是藍色在前。</translation>
    </message>
    <message>
        <source>Rows are counted in pixels, but an offset is in bytes. Use the pitch, not the width.</source>
        <extracomment>pixels/pixels-poke: mistake</extracomment>
        <translation>列的長度算成了像素數，但位移是以位元組計的。請用列距，不要用寬度。</translation>
    </message>
    <message>
        <source>x is counted in bytes, but a pixel takes several.</source>
        <extracomment>pixels/pixels-poke: mistake</extracomment>
        <translation>x 被當成位元組數了，但一個像素佔好幾個位元組。</translation>
    </message>
    <message>
        <source>Not every buffer has 4 bytes to a pixel.</source>
        <extracomment>pixels/pixels-poke: mistake</extracomment>
        <translation>不是每個緩衝區的像素都佔 4 個位元組。</translation>
    </message>
    <message>
        <source>The padding at the end of each row is forgotten. The pitch includes it.</source>
        <extracomment>pixels/pixels-poke: mistake</extracomment>
        <translation>忘了每列結尾的填補。列距已經包含它了。</translation>
    </message>
    <message>
        <source>Repair the presenter</source>
        <extracomment>pixels/pixels-present: title</extracomment>
        <translation>修好呈現程式</translation>
    </message>
    <message>
        <source>This presenter copies a test card from the back buffer to the screen, and has three faults: in the **order** of the channels, the **stride** from row to row, and the **position**.

`peek(offset)` reads one byte. Each pixel is blue, green, red. Each row is padded to a multiple of 4 bytes.</source>
        <extracomment>pixels/pixels-present: text</extracomment>
        <translation>這個呈現程式把測試圖從後緩衝區複製到螢幕，但有三個錯：通道的**順序**、一列到下一列的**列距**（stride），還有**位置**。

`peek(offset)` 會讀取一個位元組。每個像素依序是藍、綠、紅。每一列都填補到 4 個位元組的倍數。</translation>
    </message>
    <message>
        <source>Set the width to 480. Which fault goes away, and why?</source>
        <extracomment>pixels/pixels-present: hint</extracomment>
        <translation>把寬度設為 480。哪個錯消失了？為什麼？</translation>
    </message>
    <message>
        <source>To round up to a multiple of 4, add 3, divide by 4 with `//`, and multiply by 4.</source>
        <extracomment>pixels/pixels-present: hint</extracomment>
        <translation>要進位到 4 的倍數，就先加 3，用 `//` 除以 4，再乘以 4。</translation>
    </message>
    <message>
        <source>Screen pixel (0, 0) should show the buffer&apos;s pixel (0, 0), and its first byte is blue.</source>
        <extracomment>pixels/pixels-present: hint</extracomment>
        <translation>螢幕像素 (0,&#xa0;0) 應該顯示緩衝區的像素 (0,&#xa0;0)，而它的第一個位元組是藍色。</translation>
    </message>
    <message>
        <source>The stride leaves out the padding, so each row starts a little too early.</source>
        <extracomment>pixels/pixels-present: mistake</extracomment>
        <translation>列距漏了填補，所以每一列都太早開始。</translation>
    </message>
    <message>
        <source>The padding is not always 1 byte. It depends on the width.</source>
        <extracomment>pixels/pixels-present: mistake</extracomment>
        <translation>填補不一定是 1 個位元組，要看寬度而定。</translation>
    </message>
    <message>
        <source>Light without damage</source>
        <extracomment>pixels/pixels-light: title</extracomment>
        <translation>打光不失真</translation>
    </message>
    <message>
        <source>`lit` is given one pixel of the balloon and a `light` amount. It returns the four bytes to store, and a byte keeps only the low 8 bits of a number.

Move **Light** both ways and watch the damage. Then make the balloon brighten and darken cleanly.</source>
        <extracomment>pixels/pixels-light: text</extracomment>
        <translation>`lit` 會收到熱氣球的一個像素和光照量 `light`。它要傳回四個準備存入的位元組，而位元組只保留數字最低的 8 個位元。

把**光照**調高、調低，看看哪裡壞掉了。再讓熱氣球能正常地變亮和變暗。</translation>
    </message>
    <message>
        <source>200 × 1.5 is 300, and a byte stores that as 44. `math.min(a, b)` gives the smaller of two numbers.</source>
        <extracomment>pixels/pixels-light: hint</extracomment>
        <translation>200 × 1.5 是 300，位元組會把它存成 44。`math.min(a, b)` 會傳回兩數中較小的一個。</translation>
    </message>
    <message>
        <source>Alpha says how much of the pixel the balloon covers. Should light change that?</source>
        <extracomment>pixels/pixels-light: hint</extracomment>
        <translation>alpha 表示熱氣球蓋住這個像素多少。光照應該改變它嗎？</translation>
    </message>
    <message>
        <source>The channels are not saturated: what passes 255 wraps round to dark.</source>
        <extracomment>pixels/pixels-light: mistake</extracomment>
        <translation>通道沒有做飽和處理：超過 255 的值會繞回成暗色。</translation>
    </message>
    <message>
        <source>Alpha is scaled too, so dim light makes the image transparent.</source>
        <extracomment>pixels/pixels-light: mistake</extracomment>
        <translation>alpha 也被縮放了，所以光一暗，影像就變透明。</translation>
    </message>
    <message>
        <source>Alpha is lost, so the transparent parts are drawn too.</source>
        <extracomment>pixels/pixels-light: mistake</extracomment>
        <translation>alpha 不見了，所以連透明的部分也畫了出來。</translation>
    </message>
    <message>
        <source>Playground</source>
        <extracomment>pixels/pixels-playground: title</extracomment>
        <translation>自由創作</translation>
    </message>
    <message>
        <source>Draw what you like with `set_pixel(x, y, color)`, `fill_rect(x, y, width, height, color)` and `poke(offset, byte)`. A colour is `0xRRGGBB`.

Each of the lesson&apos;s values is a variable, such as `color` and `length`. Open **Memory** to see your bytes.</source>
        <extracomment>pixels/pixels-playground: text</extracomment>
        <translation>用 `set_pixel(x, y, color)`、`fill_rect(x, y, width, height, color)` 和 `poke(offset, byte)` 畫出你想畫的東西。顏色寫成 `0xRRGGBB`。

這個單元的每個數值都是變數，例如 `color` 和 `length`。開啟**記憶體**就能看到你寫入的位元組。</translation>
    </message>
</context>
</TS>
