<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
<context>
    <name>Explanations</name>
    <message>
        <source>Pitch: the byte distance between consecutive rows.</source>
        <extracomment>buffer_memory.cpp</extracomment>
        <translation>列距（pitch）：相鄰兩列之間相距的位元組數。</translation>
    </message>
    <message>
        <source>The row pointer is a byte pointer, and each pixel is 4 bytes.</source>
        <extracomment>buffer_memory.cpp</extracomment>
        <translation>列指標是位元組指標，而每個像素佔 4 個位元組。</translation>
    </message>
    <message>
        <source>Mistake: use the width as the pitch.</source>
        <extracomment>buffer_memory.cpp</extracomment>
        <translation>錯誤：把寬度當成列距。</translation>
    </message>
    <message>
        <source>width is in pixels, but the row pointer advances in bytes.</source>
        <extracomment>buffer_memory.cpp</extracomment>
        <translation>width 以像素為單位，列指標卻以位元組為單位前進。</translation>
    </message>
    <message>
        <source>Store a pixel through a byte pointer, one byte at a time.</source>
        <extracomment>byte_fill_call.h</extracomment>
        <translation>透過位元組指標存入像素，一次一個位元組。</translation>
    </message>
    <message>
        <source>The cast truncates to 8 bits. In BGRX order, byte 0 is blue.</source>
        <extracomment>byte_fill_call.h</extracomment>
        <translation>轉型會截斷成 8 位元。在 BGRX 順序中，位元組 0 是藍色。</translation>
    </message>
    <message>
        <source>Byte 1 is green.</source>
        <extracomment>byte_fill_call.h</extracomment>
        <translation>位元組 1 是綠色。</translation>
    </message>
    <message>
        <source>Byte 2 is red.</source>
        <extracomment>byte_fill_call.h</extracomment>
        <translation>位元組 2 是紅色。</translation>
    </message>
    <message>
        <source>Byte 3 is padding, which the display ignores.</source>
        <extracomment>byte_fill_call.h</extracomment>
        <translation>位元組 3 是填補，顯示器會忽略它。</translation>
    </message>
    <message>
        <source>Gradient: compute the colour from the pixel coordinates.</source>
        <extracomment>gradient-inl.h</extracomment>
        <translation>漸層：由像素座標計算顏色。</translation>
    </message>
    <message>
        <source>Two linear ramps: rampX increases with x, and rampY with y.</source>
        <extracomment>gradient-inl.h</extracomment>
        <translation>兩個線性斜坡函數：rampX 隨 x 遞增，rampY 隨 y 遞增。</translation>
    </message>
    <message>
        <source>Each channel is rampX, rampY or a constant.</source>
        <extracomment>gradient-inl.h</extracomment>
        <translation>每個通道是 rampX、rampY 或常數。</translation>
    </message>
    <message>
        <source>Pixel packing: combine three channels into one 32-bit value.</source>
        <extracomment>gradient-inl.h</extracomment>
        <translation>像素打包：把三個通道合併成一個 32 位元值。</translation>
    </message>
    <message>
        <source>Shift each channel into its byte. One byte is two hexadecimal digits.</source>
        <extracomment>gradient-inl.h</extracomment>
        <translation>把每個通道移位到各自的位元組。一個位元組是兩位十六進位數字。</translation>
    </message>
    <message>
        <source>The most significant byte is padding, and is always 255.</source>
        <extracomment>gradient-inl.h</extracomment>
        <translation>最高有效位元組是填補，一律是 255。</translation>
    </message>
    <message>
        <source>Bitwise OR combines the fields, so one store writes all four bytes.</source>
        <extracomment>gradient-inl.h</extracomment>
        <translation>位元 OR 運算合併各欄位，所以儲存一次就能寫入全部四個位元組。</translation>
    </message>
    <message>
        <source>Bit masking: wrap each channel to 8 bits.</source>
        <extracomment>gradient-inl.h</extracomment>
        <translation>位元遮罩：讓每個通道在 8 位元內繞回。</translation>
    </message>
    <message>
        <source>&quot;&amp; 255&quot; keeps the low 8 bits, so 256 wraps to 0.</source>
        <extracomment>gradient-inl.h</extracomment>
        <translation>「&amp; 255」保留最低的 8 個位元，所以 256 會繞回成 0。</translation>
    </message>
    <message>
        <source>Mistake: pack the channels without masking.</source>
        <extracomment>gradient-inl.h</extracomment>
        <translation>錯誤：未遮罩就打包通道。</translation>
    </message>
    <message>
        <source>Bits above the low 8 overflow into the next channel.</source>
        <extracomment>gradient-inl.h</extracomment>
        <translation>最低 8 位元以外的位元會溢位到下一個通道。</translation>
    </message>
</context>
<context>
    <name>GradientDiagrams</name>
    <message>
        <source>Packing, bit by bit</source>
        <translation>逐位元看打包</translation>
    </message>
    <message>
        <source>Nothing has been written to this pixel.</source>
        <translation>這個像素沒有任何寫入。</translation>
    </message>
    <message>
        <source> = padding + %1</source>
        <translation> = 填補 + %1</translation>
    </message>
    <message>
        <source>padding: 255 &lt;&lt; 24</source>
        <translation>填補：255 &lt;&lt; 24</translation>
    </message>
    <message>
        <source>Bitwise OR of all four</source>
        <translation>四個值的位元 OR</translation>
    </message>
    <message>
        <source>As a 32-bit value: 0x%1</source>
        <translation>32 位元值：0x%1</translation>
    </message>
    <message>
        <source>In memory, at offset %1</source>
        <translation>在記憶體中，位移 %1 處</translation>
    </message>
    <message>
        <source>Little-endian: low byte first</source>
        <translation>小端序：低位元組在前</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>位於 %1</translation>
    </message>
    <message>
        <source>uint8_t*: ++ advances 1 byte</source>
        <translation>uint8_t*：++ 前進 1 個位元組</translation>
    </message>
    <message>
        <source>uint32_t*: ++ advances 4 bytes</source>
        <translation>uint32_t*：++ 前進 4 個位元組</translation>
    </message>
    <message>
        <source>Pointer arithmetic</source>
        <translation>指標運算</translation>
    </message>
    <message>
        <source>input</source>
        <translation>輸入</translation>
    </message>
    <message>
        <source>update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>present</source>
        <translation>呈現</translation>
    </message>
    <message>
        <source>keys</source>
        <translation>按鍵</translation>
    </message>
    <message>
        <source>100 ms</source>
        <translation>100 ms</translation>
    </message>
    <message>
        <source>One frame per input</source>
        <translation>每次輸入畫一個影格</translation>
    </message>
    <message>
        <source>%1 frames per second</source>
        <translation>每秒 %1 個影格</translation>
    </message>
    <message>
        <source>%1, core %2% busy</source>
        <translation>%1，核心使用率 %2%</translation>
    </message>
    <message>
        <source>Simulated message loop</source>
        <translation>模擬的訊息迴圈</translation>
    </message>
</context>
<context>
    <name>GradientFigures</name>
    <message>
        <source>level</source>
        <translation>色階</translation>
    </message>
    <message>
        <source>red</source>
        <translation>紅</translation>
    </message>
    <message>
        <source>green</source>
        <translation>綠</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>藍</translation>
    </message>
    <message>
        <source>Channels along row %1</source>
        <translation>第 %1 列的各通道</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>uint8_t: 1 byte, 0 to 255</source>
        <translation>uint8_t：1 位元組，0 到 255</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>uint32_t: 4 bytes</source>
        <translation>uint32_t：4 位元組</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>像素數</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>列距</translation>
    </message>
    <message>
        <source>%1 × 4 = %2 bytes</source>
        <translation>%1 × 4 = %2 位元組</translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation>緩衝區</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 位元組</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>分頁</translation>
    </message>
    <message>
        <source>%1, each of %2 bytes</source>
        <translation>%1 頁，每頁 %2 位元組</translation>
    </message>
    <message>
        <source>Buffer allocation</source>
        <translation>緩衝區配置</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Four byte stores</source>
        <translation>存四次位元組</translation>
    </message>
    <message>
        <source>One 32-bit store</source>
        <translation>存一次 32 位元值</translation>
    </message>
    <message>
        <source>Times a fill of %1 pixels with each store width.</source>
        <translation>測量以各種寫入寬度填滿 %1 個像素的時間。</translation>
    </message>
    <message>
        <source>Store width benchmark</source>
        <translation>寫入寬度效能測試</translation>
    </message>
    <message>
        <source>s</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>x offset</source>
        <translation>x 偏移量</translation>
    </message>
    <message>
        <source>actual</source>
        <translation>實際值</translation>
    </message>
    <message>
        <source>expected</source>
        <translation>預期值</translation>
    </message>
    <message>
        <source>Offset after %1 s: %2 px</source>
        <translation>%1 秒後的偏移量：%2 像素</translation>
    </message>
    <message>
        <source>Simulated heap</source>
        <translation>模擬的堆積</translation>
    </message>
    <message>
        <source>Total allocated</source>
        <translation>配置總量</translation>
    </message>
</context>
<context>
    <name>GradientLesson</name>
    <message>
        <source>Simulate a resize</source>
        <translation>模擬調整大小</translation>
    </message>
    <message>
        <source>Every pixel has the same bytes.</source>
        <translation>每個像素的位元組都一樣。</translation>
    </message>
    <message>
        <source>Drag to scroll the image.</source>
        <translation>拖曳可捲動畫面。</translation>
    </message>
    <message>
        <source>Click the image, then hold an arrow key.</source>
        <translation>按一下畫面，再按住方向鍵。</translation>
    </message>
    <message>
        <source>Send one input</source>
        <translation>送出一次輸入</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>漸層</translation>
    </message>
    <message>
        <source>Draw call</source>
        <translation>繪圖呼叫</translation>
    </message>
</context>
<context>
    <name>GradientParameters</name>
    <message>
        <source>Pattern</source>
        <translation>圖樣</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>場景</translation>
    </message>
    <message>
        <source>A gradient computed per pixel, or a solid fill.</source>
        <translation>逐像素計算的漸層，或單色填滿。</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>漸層</translation>
    </message>
    <message>
        <source>Solid fill</source>
        <translation>單色填滿</translation>
    </message>
    <message>
        <source>Only for the gradient.</source>
        <translation>僅適用於漸層。</translation>
    </message>
    <message>
        <source>x offset</source>
        <translation>x 偏移量</translation>
    </message>
    <message>
        <source>Added to each pixel&apos;s x coordinate.</source>
        <translation>加到每個像素的 x 座標上。</translation>
    </message>
    <message>
        <source>y offset</source>
        <translation>y 偏移量</translation>
    </message>
    <message>
        <source>Added to each pixel&apos;s y coordinate.</source>
        <translation>加到每個像素的 y 座標上。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>The x offset&apos;s rate of change during playback.</source>
        <translation>播放時 x 偏移量的變化率。</translation>
    </message>
    <message>
        <source>px/s</source>
        <translation>px/秒</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>斜率</translation>
    </message>
    <message>
        <source>The channel increment per pixel.</source>
        <translation>每個像素的通道值增量。</translation>
    </message>
    <message>
        <source>per px</source>
        <translation>/px</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Red source</source>
        <translation>紅色跟隨</translation>
    </message>
    <message>
        <source>Red level</source>
        <translation>紅色色階</translation>
    </message>
    <message>
        <source>Green source</source>
        <translation>綠色跟隨</translation>
    </message>
    <message>
        <source>Green level</source>
        <translation>綠色色階</translation>
    </message>
    <message>
        <source>Blue source</source>
        <translation>藍色跟隨</translation>
    </message>
    <message>
        <source>Blue level</source>
        <translation>藍色色階</translation>
    </message>
    <message>
        <source>Pointer</source>
        <translation>指標</translation>
    </message>
    <message>
        <source>Store each pixel as one packed 32-bit value, or as four separate bytes.</source>
        <translation>把每個像素存成一個打包好的 32 位元值，或四個分開的位元組。</translation>
    </message>
    <message>
        <source>32-bit (uint32_t*)</source>
        <translation>32 位元 (uint32_t*)</translation>
    </message>
    <message>
        <source>Byte (uint8_t*)</source>
        <translation>位元組 (uint8_t*)</translation>
    </message>
    <message>
        <source>Back buffer</source>
        <translation>後緩衝區</translation>
    </message>
    <message>
        <source>Fill the window</source>
        <translation>填滿視窗</translation>
    </message>
    <message>
        <source>Resizes the image to match the view.</source>
        <translation>調整畫面大小，使其符合檢視區。</translation>
    </message>
    <message>
        <source>Buffer size</source>
        <translation>緩衝區大小</translation>
    </message>
    <message>
        <source>Reallocate the buffer on each resize, or stretch a fixed buffer.</source>
        <translation>每次調整大小都重新配置緩衝區，或拉伸固定大小的緩衝區。</translation>
    </message>
    <message>
        <source>Window size</source>
        <translation>跟隨視窗</translation>
    </message>
    <message>
        <source>Fixed, stretched</source>
        <translation>固定並拉伸</translation>
    </message>
    <message>
        <source>Only for a buffer of fixed size.</source>
        <translation>僅適用於固定大小的緩衝區。</translation>
    </message>
    <message>
        <source>Only a window-sized buffer is reallocated.</source>
        <translation>只有跟隨視窗大小的緩衝區才會重新配置。</translation>
    </message>
    <message>
        <source>Buffer width</source>
        <translation>緩衝區寬度</translation>
    </message>
    <message>
        <source>The number of pixels per buffer row.</source>
        <translation>緩衝區每一列的像素數。</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>Buffer height</source>
        <translation>緩衝區高度</translation>
    </message>
    <message>
        <source>The number of rows in the buffer.</source>
        <translation>緩衝區的列數。</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>拉伸</translation>
    </message>
    <message>
        <source>Nearest-neighbour or bilinear scaling of the buffer.</source>
        <translation>以最近鄰或雙線性過濾縮放緩衝區。</translation>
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
        <source>Resizes</source>
        <translation>調整次數</translation>
    </message>
    <message>
        <source>The number of reallocations at the current size.</source>
        <translation>以目前大小重新配置的次數。</translation>
    </message>
    <message>
        <source>Message loop</source>
        <translation>訊息迴圈</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>迴圈</translation>
    </message>
    <message>
        <source>Block on input, poll continuously, or pace to the display.</source>
        <translation>阻塞等待輸入、持續輪詢，或依顯示器的更新率定速。</translation>
    </message>
    <message>
        <source>Blocking (GetMessage)</source>
        <translation>阻塞 (GetMessage)</translation>
    </message>
    <message>
        <source>Polling (PeekMessage)</source>
        <translation>輪詢 (PeekMessage)</translation>
    </message>
    <message>
        <source>Paced</source>
        <translation>定速</translation>
    </message>
    <message>
        <source>Display rate</source>
        <translation>更新率</translation>
    </message>
    <message>
        <source>The simulated refresh rate: try 30, 60 and 144.</source>
        <translation>模擬的更新率：試試 30、60 和 144。</translation>
    </message>
    <message>
        <source>Hz</source>
        <translation>Hz</translation>
    </message>
    <message>
        <source>Only for a paced loop.</source>
        <translation>僅適用於定速迴圈。</translation>
    </message>
    <message>
        <source>Frame time</source>
        <translation>影格時間</translation>
    </message>
    <message>
        <source>The simulated CPU time per frame.</source>
        <translation>模擬的每影格 CPU 時間。</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Packing without masking</source>
        <translation>打包前未遮罩</translation>
    </message>
    <message>
        <source>A channel above 255 has more than 8 bits, and the extra ones overflow into the next channel.</source>
        <translation>通道超過 255 就不只 8 個位元，多出來的位元會溢位到下一個通道。</translation>
    </message>
    <message>
        <source>Requires the 32-bit pointer: byte stores truncate.</source>
        <translation>需要使用 32 位元指標：以位元組寫入時會截斷數值。</translation>
    </message>
    <message>
        <source>Advancing rows by width</source>
        <translation>換列時只前進寬度</translation>
    </message>
    <message>
        <source>The width is in pixels but the row pointer advances in bytes, so rows start a quarter of a row apart.</source>
        <translation>寬度以像素計，列指標卻以位元組為單位前進，所以各列的起點只相隔四分之一列。</translation>
    </message>
    <message>
        <source>Speed tied to frame rate</source>
        <translation>速度隨影格率改變</translation>
    </message>
    <message>
        <source>The step per frame is constant, so the speed is proportional to the frame rate.</source>
        <translation>每個影格的步幅固定，所以速度與影格率成正比。</translation>
    </message>
    <message>
        <source>Requires playback at a rate other than 60 Hz: try a display rate of 30.</source>
        <translation>需要以 60 Hz 以外的更新率播放：試試把更新率設為 30。</translation>
    </message>
    <message>
        <source>Freeing the pointer&apos;s address</source>
        <translation>釋放指標本身的位址</translation>
    </message>
    <message>
        <source>The pointer&apos;s address is freed instead of the buffer&apos;s, so each old buffer leaks.</source>
        <translation>釋放的是指標的位址，而不是緩衝區的位址，所以每個舊緩衝區都會造成記憶體洩漏。</translation>
    </message>
    <message>
        <source>Visible in the heap chart after a resize.</source>
        <translation>調整大小後，可在堆積圖表中看到。</translation>
    </message>
    <message>
        <source>Simulation state</source>
        <translation>模擬狀態</translation>
    </message>
    <message>
        <source>Replaced buffers</source>
        <translation>已取代的緩衝區</translation>
    </message>
    <message>
        <source>The total size of the buffers replaced before the last size change.</source>
        <translation>上次改變大小之前，已被取代的緩衝區的總大小。</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>位元組</translation>
    </message>
    <message>
        <source>Frame phase</source>
        <translation>影格相位</translation>
    </message>
    <message>
        <source>The elapsed fraction of the current frame.</source>
        <translation>目前影格已經過的時間比例。</translation>
    </message>
    <message>
        <source>60ths</source>
        <translation>/60</translation>
    </message>
    <message>
        <source>The channel&apos;s input: the x ramp, the y ramp or a constant.</source>
        <translation>通道的輸入：x 斜坡函數、y 斜坡函數或常數。</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>常數</translation>
    </message>
    <message>
        <source>The channel&apos;s value in every pixel.</source>
        <translation>這個通道在每個像素中的值。</translation>
    </message>
    <message>
        <source>Only for a constant channel.</source>
        <translation>僅適用於設為常數的通道。</translation>
    </message>
    <message>
        <source>Byte %1</source>
        <translation>位元組 %1</translation>
    </message>
    <message>
        <source>The value stored at pixel[%1], in every pixel.</source>
        <translation>每個像素存在 pixel[%1] 的值。</translation>
    </message>
    <message>
        <source>Only for the solid fill.</source>
        <translation>僅適用於單色填滿。</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>The back buffer and the loop</source>
        <extracomment>gradient/title</extracomment>
        <translation>後緩衝區與迴圈</translation>
    </message>
    <message>
        <source>Two loops and a block of memory make this whole picture. Drag it, press **Play**, or click a pixel to see how it got its colour.

Press **Start** to build it up, from the first byte to a moving picture.</source>
        <extracomment>gradient/introduction</extracomment>
        <translation>兩個迴圈加一塊記憶體，就做出了這整個畫面。拖曳它、按**播放**，或點選一個像素，看它的顏色是怎麼來的。

按**開始**，從第一個位元組一步步做到會動的畫面。</translation>
    </message>
    <message>
        <source>Room for a picture</source>
        <extracomment>gradient/allocate: title</extracomment>
        <translation>給畫面一塊空間</translation>
    </message>
    <message>
        <source>A program draws out of sight, in an array called the **back buffer**, and then copies it to the window. First it must ask for the memory (on Windows, by calling `VirtualAlloc`).

A **byte** (`uint8_t` in C++) holds 0 to 255. Each pixel takes one byte for each of its three colour **channels**, and one spare.</source>
        <extracomment>gradient/allocate: text</extracomment>
        <translation>程式先在看不到的地方繪圖，那是一個叫做**後緩衝區**的陣列，畫好再複製到視窗。首先它得向系統要記憶體（在 Windows 上是呼叫 `VirtualAlloc`）。

一個**位元組**（C++ 的 `uint8_t`）能存 0 到 255。每個像素的三個色彩**通道**各佔一個位元組，另外還有一個備用。</translation>
    </message>
    <message>
        <source>How many bytes does an 800 × 600 picture need?</source>
        <extracomment>gradient/allocate: question</extracomment>
        <translation>800 × 600 的畫面需要多少個位元組？</translation>
    </message>
    <message>
        <source>800 × 600 pixels × 4 bytes. The system hands memory out in whole **pages** of 4,096 bytes. We need 468.75, so we are given 469.</source>
        <extracomment>gradient/allocate: reason</extracomment>
        <translation>800 × 600 個像素 × 4 個位元組。系統以整個**分頁**為單位配發記憶體，每頁 4,096 個位元組。我們需要 468.75 頁，所以會拿到 469 頁。</translation>
    </message>
    <message>
        <source>Expect 480,000 (a byte a pixel) and 1,440,000 (no spare byte). The spare byte makes a pixel the size of one 32-bit integer. Double both width and height: the buffer grows four times.</source>
        <extracomment>gradient/allocate: notes</extracomment>
        <translation>常見的答案有 480,000（每個像素一個位元組）和 1,440,000（沒算備用位元組）。備用位元組讓像素剛好和一個 32 位元整數一樣大。把寬度和高度都加倍：緩衝區會變成四倍大。</translation>
    </message>
    <message>
        <source>Four bytes, one colour</source>
        <extracomment>gradient/bytes: title</extracomment>
        <translation>四個位元組，一種顏色</translation>
    </message>
    <message>
        <source>The screen makes every colour from red, green and blue light, each from 0 (off) to 255 (full).

Our first loop stores the same four bytes in every pixel. Just now they are 0, 0, 0, 255, and the picture is black.</source>
        <extracomment>gradient/bytes: text</extracomment>
        <translation>螢幕用紅、綠、藍三種光調出所有顏色，每種光從 0（不亮）到 255（全亮）。

我們的第一個迴圈在每個像素存入同樣的四個位元組。現在是 0, 0, 0, 255，畫面是黑色的。</translation>
    </message>
    <message>
        <source>What colour will 255, 0, 0, 255 give?</source>
        <extracomment>gradient/bytes: question</extracomment>
        <translation>255, 0, 0, 255 會是什麼顏色？</translation>
    </message>
    <message>
        <source>Red</source>
        <extracomment>gradient/bytes: choice</extracomment>
        <translation>紅色</translation>
    </message>
    <message>
        <source>Purple: red and blue</source>
        <extracomment>gradient/bytes: choice</extracomment>
        <translation>紫色：紅加藍</translation>
    </message>
    <message>
        <source>Blue</source>
        <extracomment>gradient/bytes: choice</extracomment>
        <translation>藍色</translation>
    </message>
    <message>
        <source>It stays black</source>
        <extracomment>gradient/bytes: choice</extracomment>
        <translation>還是黑色</translation>
    </message>
    <message>
        <source>Bytes do not know their colour. This screen reads bytes 0 to 3 as blue, green, red and spare (X), though we still name a colour red first: (0, 0, 255). The **Memory** panel shows them in **hexadecimal** (base 16), where FF is 255.</source>
        <extracomment>gradient/bytes: reason</extracomment>
        <translation>位元組不知道自己是什麼顏色。這個螢幕把位元組 0 到 3 讀成藍、綠、紅和備用（X），不過我們說顏色時仍然先說紅色：(0,&#xa0;0,&#xa0;255)。**記憶體**面板以**十六進位**（逢 16 進位）顯示它們，FF 就是 255。</translation>
    </message>
    <message>
        <source>Most say red, because we say &quot;RGB&quot;. Let the class find out what each byte does. Byte 3 changes the memory and not the picture. On Windows, BITMAPINFO is where a program declares its layout.</source>
        <extracomment>gradient/bytes: notes</extracomment>
        <translation>多數人會答紅色，因為我們習慣說「RGB」。讓學生自己找出每個位元組的作用。位元組 3 會改變記憶體，但不會改變畫面。在 Windows 上，程式是在 BITMAPINFO 中宣告排列方式的。</translation>
    </message>
    <message>
        <source>Colour from position</source>
        <extracomment>gradient/formula: title</extracomment>
        <translation>由位置決定顏色</translation>
    </message>
    <message>
        <source>Now two loops visit every pixel of this 256 × 256 picture: one counts the rows, `y`, and the one inside it counts the columns, `x`. Pixel (0, 0) is at the top left.

Each pixel gets `blue = x` and `green = y`, and red stays 0. A colour that changes smoothly like this is a **gradient**.</source>
        <extracomment>gradient/formula: text</extracomment>
        <translation>現在用兩個迴圈走訪這個 256 × 256 畫面的每個像素：外層數橫的列 `y`，內層數直的欄 `x`。像素 (0,&#xa0;0) 在左上角。

每個像素都設成 `blue = x`、`green = y`，紅色維持 0。像這樣平順變化的顏色叫做**漸層**。</translation>
    </message>
    <message>
        <source>Which pixel has green 60 and blue 200? Close is good enough.</source>
        <extracomment>gradient/formula: question</extracomment>
        <translation>哪個像素是綠 60、藍 200？位置接近就可以。</translation>
    </message>
    <message>
        <source>Blue 200 means 200 columns across, and green 60 means 60 rows **down**. No image was loaded: the position alone gives the colour. The **Pixel** panel shows the sums, whose `slope` and offsets change nothing yet.</source>
        <extracomment>gradient/formula: reason</extracomment>
        <translation>藍 200 表示往右 200 欄，綠 60 表示**往下** 60 列。沒有載入任何影像：光靠位置就決定了顏色。**像素**面板列出了算式，其中的 `slope` 和偏移量目前還沒有作用。</translation>
    </message>
    <message>
        <source>Those who click near the bottom right count y upwards, as in mathematics; those at the bottom left have swapped x and y. Afterwards ask for a picture with a yellow corner (red follows x, blue constant).</source>
        <extracomment>gradient/formula: notes</extracomment>
        <translation>點在右下角附近的人，是像數學課那樣把 y 往上數；點在左下角的人，是把 x 和 y 對調了。之後請學生做出有一個角是黃色的畫面（紅色跟隨 x，藍色設為常數）。</translation>
    </message>
    <message>
        <source>Past 255</source>
        <extracomment>gradient/wrap: title</extracomment>
        <translation>超過 255</translation>
    </message>
    <message>
        <source>This picture is 256 pixels wide, so `x` runs from 0 to 255 and always fits in the blue byte.

Suppose that we make it 800 × 600 and keep the same rule: store `x` in the blue byte and `y` in the green one.</source>
        <extracomment>gradient/wrap: text</extracomment>
        <translation>這個畫面寬 256 個像素，所以 `x` 從 0 到 255，一定放得進藍色位元組。

假設把畫面改成 800 × 600，規則不變：把 `x` 存進藍色位元組，`y` 存進綠色位元組。</translation>
    </message>
    <message>
        <source>What will the blue byte of pixel (300, 10) hold?</source>
        <extracomment>gradient/wrap: question</extracomment>
        <translation>像素 (300,&#xa0;10) 的藍色位元組會是多少？</translation>
    </message>
    <message>
        <source>A byte does not stop at 255: it **wraps** round to 0, and 300 − 256 = 44. Each edge in the picture is one such wrap, and nobody drew the tiles. **Slope** multiplies `x` and `y`: raise it, and they wrap sooner.</source>
        <extracomment>gradient/wrap: reason</extracomment>
        <translation>位元組不會停在 255：它會**繞回** 0，而 300 − 256 = 44。畫面中的每條邊界都是一次繞回，並沒有人去畫那些方格。**斜率**會乘到 `x` 和 `y` 上：調高它，就會更早繞回。</translation>
    </message>
    <message>
        <source>Expect 255, from those who think that values stop at the top. Compare a car&apos;s mileage counter. Ask for pixel (799, 599): green 87, blue 31. Slope multiplies x and y, so 2 halves the tiles.</source>
        <extracomment>gradient/wrap: notes</extracomment>
        <translation>認為數值到頂就會停住的人會答 255。可以比喻成汽車的里程表。問問像素 (799,&#xa0;599)：綠 87、藍 31。斜率會乘到 x 和 y 上，所以設為 2 時方格的邊長減半。</translation>
    </message>
    <message>
        <source>From row to row</source>
        <extracomment>gradient/pitch: title</extracomment>
        <translation>從一列到下一列</translation>
    </message>
    <message>
        <source>Memory is one long array of bytes, with the rows laid end to end. A **pointer** is a variable that holds a place in memory, much as an index does.

Our loop draws a row&apos;s 800 pixels from the place in a pointer. Then it moves that pointer on by the **pitch**: the 3,200 bytes of one row.</source>
        <extracomment>gradient/pitch: text</extracomment>
        <translation>記憶體是一長條位元組陣列，各列頭尾相接。**指標**是存放記憶體位置的變數，很像索引。

我們的迴圈從指標所指的位置，畫出一列的 800 個像素，再讓指標前進一個**列距**：一列的 3,200 個位元組。</translation>
    </message>
    <message>
        <source>What if we move it on by the width instead: 800 bytes?</source>
        <extracomment>gradient/pitch: question</extracomment>
        <translation>如果改成只前進寬度那麼多，也就是 800 個位元組，會怎樣？</translation>
    </message>
    <message>
        <source>Nothing changes</source>
        <extracomment>gradient/pitch: choice</extracomment>
        <translation>沒有任何改變</translation>
    </message>
    <message>
        <source>Only the top quarter is drawn</source>
        <extracomment>gradient/pitch: choice</extracomment>
        <translation>只畫出上方四分之一</translation>
    </message>
    <message>
        <source>Only the left quarter is drawn</source>
        <extracomment>gradient/pitch: choice</extracomment>
        <translation>只畫出左方四分之一</translation>
    </message>
    <message>
        <source>The program crashes</source>
        <extracomment>gradient/pitch: choice</extracomment>
        <translation>程式當掉</translation>
    </message>
    <message>
        <source>800 bytes are only 200 pixels. Each row starts a quarter of a row after the last and overwrites the rest of it. So all 600 rows pile up in the first quarter of the memory, which is the top of the picture.</source>
        <extracomment>gradient/pitch: reason</extracomment>
        <translation>800 個位元組只有 200 個像素。每一列的起點只比前一列晚四分之一列，並蓋掉前一列其餘的部分。所以 600 列全擠在記憶體的前四分之一，也就是畫面的上方。</translation>
    </message>
    <message>
        <source>The belief is that memory has rows of its own. Each row now covers all but the first 200 pixels of the one before. Press Draw, under the picture, to watch that happen.</source>
        <extracomment>gradient/pitch: notes</extracomment>
        <translation>學生的迷思是記憶體本身就分成一列一列。現在每一列都會蓋掉前一列，只留下它的前 200 個像素。按畫面下方的「繪製」，觀察這個過程。</translation>
    </message>
    <message>
        <source>Two kinds of pointer</source>
        <extracomment>gradient/pointers: title</extracomment>
        <translation>兩種指標</translation>
    </message>
    <message>
        <source>In C++, a `*` after a type makes a pointer. A `uint8_t*` points to one byte, so it takes four stores to fill a pixel. A `uint32_t*` points to a **word**: four bytes taken as one number, so one store fills a pixel.

As with an index, `++` moves either kind on.</source>
        <extracomment>gradient/pointers: text</extracomment>
        <translation>在 C++ 中，型別後面加上 `*` 就是指標。`uint8_t*` 指向一個位元組，所以要存四次才填滿一個像素。`uint32_t*` 指向一個**字組**：把四個位元組當成一個數，所以存一次就填滿一個像素。

和索引一樣，兩種指標都用 `++` 前進。</translation>
    </message>
    <message>
        <source>A `uint32_t*` starts at byte 0. At which byte is it after `++` ten times?</source>
        <extracomment>gradient/pointers: question</extracomment>
        <translation>一個 `uint32_t*` 從位元組 0 開始。做十次 `++` 後，它在哪個位元組？</translation>
    </message>
    <message>
        <source>`++` moves a pointer on by one of the things that it points to, as an index moves by one element: 10 × 4 bytes. Both pointers draw the same picture. Press **Run** to see which is faster.</source>
        <extracomment>gradient/pointers: reason</extracomment>
        <translation>`++` 讓指標前進一個它所指的東西，就像索引前進一個元素：10 × 4 個位元組。兩種指標畫出的畫面相同。按**執行**看看哪一種比較快。</translation>
    </message>
    <message>
        <source>Expect 10. This is why the row pointer, which moves by a pitch in bytes, is a byte pointer. Run the race: it is really timed, so the numbers differ from one computer to the next.</source>
        <extracomment>gradient/pointers: notes</extracomment>
        <translation>常見的答案是 10。列指標要前進的列距是以位元組計的，所以它才用位元組指標。執行這場比賽：它是實際計時的，所以每台電腦的數字都不同。</translation>
    </message>
    <message>
        <source>Packing a pixel</source>
        <extracomment>gradient/packing: title</extracomment>
        <translation>打包一個像素</translation>
    </message>
    <message>
        <source>To store a word, we **pack** the channels into one number. A byte is 8 **bits**: digits, each 0 or 1, worth 1, 2, 4 and so on from the right.

`&lt;&lt;` **shifts** bits left, and each place doubles the number: `5 &lt;&lt; 3` is 40.

`|` (OR) keeps every bit that is 1 in either number. Where no 1s meet, that is just adding.

`(red &lt;&lt; 16) | (green &lt;&lt; 8) | blue`</source>
        <extracomment>gradient/packing: text</extracomment>
        <translation>要存入字組，得先把通道**打包**成一個數。一個位元組有 8 個**位元**：每一位是 0 或 1，從右邊起分別代表 1、2、4……

`&lt;&lt;` 把位元**左移**，每移一位，數值就加倍：`5 &lt;&lt; 3` 是 40。

`|`（OR）會保留任一數中是 1 的位元。只要 1 沒有重疊，就等於相加。

`(red &lt;&lt; 16) | (green &lt;&lt; 8) | blue`</translation>
    </message>
    <message>
        <source>What ordinary number is that for red 0, green 10 and blue 44?</source>
        <extracomment>gradient/packing: question</extracomment>
        <translation>紅 0、綠 10、藍 44 時，這個式子用十進位表示是多少？</translation>
    </message>
    <message>
        <source>Eight doublings multiply by 256: 10 × 256 + 44. The shifts give each channel a byte to itself, so no 1s meet. The figure&apos;s top row is an extra: our code also sets the spare byte (padding) to 255.</source>
        <extracomment>gradient/packing: reason</extracomment>
        <translation>加倍八次就是乘以 256：10 × 256 + 44。左移讓每個通道獨佔一個位元組，所以 1 不會重疊。圖中最上面一列是額外的：我們的程式還把備用位元組（填補）設為 255。</translation>
    </message>
    <message>
        <source>Expect 54 (no shift), 124 (shifting taken for times 8) and 1044 (joining the decimal digits). In base ten, 10 and 44 would pack as 10 × 100 + 44; bytes do the same with 256.</source>
        <extracomment>gradient/packing: notes</extracomment>
        <translation>常見的答案有 54（沒有左移）、124（把左移當成乘以 8）和 1044（把十進位數字接起來）。在十進位中，10 和 44 會打包成 10 × 100 + 44；位元組的道理相同，只是改用 256。</translation>
    </message>
    <message>
        <source>A word in memory</source>
        <extracomment>gradient/byte-order: title</extracomment>
        <translation>記憶體中的字組</translation>
    </message>
    <message>
        <source>Hexadecimal, marked `0x`, counts in sixteens, with A to F for 10 to 15. Each byte is two digits: 44 is 2C (2 × 16 + 12), 10 is 0A and 255 is FF.

So our packed pixel (spare 255, red 0, green 10, blue 44) is the word `0xFF000A2C`. We store it, and then read the four bytes back one at a time.</source>
        <extracomment>gradient/byte-order: text</extracomment>
        <translation>十六進位以 `0x` 標示，逢十六進位，用 A 到 F 代表 10 到 15。每個位元組是兩位數：44 是 2C（2 × 16 + 12），10 是 0A，255 是 FF。

所以打包好的像素（備用 255、紅 0、綠 10、藍 44）就是字組 `0xFF000A2C`。我們把它存入，再一次一個讀回四個位元組。</translation>
    </message>
    <message>
        <source>In which order do they lie in memory?</source>
        <extracomment>gradient/byte-order: question</extracomment>
        <translation>它們在記憶體中的順序是？</translation>
    </message>
    <message>
        <source>FF 00 0A 2C</source>
        <extracomment>gradient/byte-order: choice</extracomment>
        <translation>FF 00 0A 2C</translation>
    </message>
    <message>
        <source>C2 A0 00 FF</source>
        <extracomment>gradient/byte-order: choice</extracomment>
        <translation>C2 A0 00 FF</translation>
    </message>
    <message>
        <source>00 0A 2C FF</source>
        <extracomment>gradient/byte-order: choice</extracomment>
        <translation>00 0A 2C FF</translation>
    </message>
    <message>
        <source>2C 0A 00 FF</source>
        <extracomment>gradient/byte-order: choice</extracomment>
        <translation>2C 0A 00 FF</translation>
    </message>
    <message>
        <source>Nearly every processor stores a word&apos;s lowest byte first: the one worth least, which we write on the right. That is called **little-endian**. We pack blue lowest so that it lands in byte 0, where the screen expects it.</source>
        <extracomment>gradient/byte-order: reason</extracomment>
        <translation>幾乎所有處理器都先存字組最低的位元組：也就是位值最小、寫在最右邊的那個。這叫做**小端序**。我們把藍色打包在最低位，它才會落在位元組 0，也就是螢幕預期的位置。</translation>
    </message>
    <message>
        <source>The belief is that memory holds a number as we write it. Only whole bytes change places, never the digits within one. Go back to step 2: this is why blue came first.</source>
        <extracomment>gradient/byte-order: notes</extracomment>
        <translation>學生的迷思是記憶體會照書寫的順序存放數字。換位置的只有整個位元組，位元組內的兩位數字不會對調。回到步驟 2：這就是藍色排在最前面的原因。</translation>
    </message>
    <message>
        <source>Leaving out the mask</source>
        <extracomment>gradient/mask: title</extracomment>
        <translation>省略遮罩</translation>
    </message>
    <message>
        <source>A byte wraps by itself, but `x` and `y` are of type `int`, which has room for more bits: 300 needs nine. So our code **masks** them before packing: `x &amp; 255` keeps the lowest 8 bits, which turns 300 into 44.

Suppose that we forget, and pack `(y &lt;&lt; 8) | x` as they are.</source>
        <extracomment>gradient/mask: text</extracomment>
        <translation>位元組會自己繞回，但 `x` 和 `y` 的型別是 `int`，放得下更多位元：300 需要九個。所以程式在打包前會先**遮罩**：`x &amp; 255` 只保留最低的 8 個位元，把 300 變成 44。

假設我們忘了，直接打包成 `(y &lt;&lt; 8) | x`。</translation>
    </message>
    <message>
        <source>What will we see?</source>
        <extracomment>gradient/mask: question</extracomment>
        <translation>我們會看到什麼？</translation>
    </message>
    <message>
        <source>It looks the same, but most pixels are wrong</source>
        <extracomment>gradient/mask: choice</extracomment>
        <translation>看起來一樣，但多數像素是錯的</translation>
    </message>
    <message>
        <source>It looks the same, and all of its pixels are right</source>
        <extracomment>gradient/mask: choice</extracomment>
        <translation>看起來一樣，每個像素也都正確</translation>
    </message>
    <message>
        <source>The tiles go: colours stop at 255</source>
        <extracomment>gradient/mask: choice</extracomment>
        <translation>方格消失：顏色停在 255</translation>
    </message>
    <message>
        <source>Wild colours past column 255</source>
        <extracomment>gradient/mask: choice</extracomment>
        <translation>第 255 欄之後顏色大亂</translation>
    </message>
    <message>
        <source>The extra bits spill into the next channel, but only into its lowest bits: at (300, 10), the ninth bit of `x` makes green 11, not 10. No channel is out by more than 3, so only the amplified difference shows it. Raise **Slope** to spill more.</source>
        <extracomment>gradient/mask: reason</extracomment>
        <translation>多出的位元會溢到下一個通道，但只影響它最低的幾個位元：在 (300,&#xa0;10)，`x` 的第九個位元讓綠色變成 11，而不是 10。每個通道的誤差都不超過 3，所以要把差異放大才看得到。調高**斜率**會溢出更多。</translation>
    </message>
    <message>
        <source>The belief is that a picture which looks right is right. Ask who can tell the two apart before you point at the difference. At (300, 10) green is 11, not 10. A slope of 32 makes the fault plain.</source>
        <extracomment>gradient/mask: notes</extracomment>
        <translation>學生的迷思是畫面看起來對就是對的。指出差異之前，先問誰分得出這兩張。在 (300,&#xa0;10)，綠色是 11，不是 10。斜率設為 32 時，問題就很明顯了。</translation>
    </message>
    <message>
        <source>Adding an offset</source>
        <extracomment>gradient/offset: title</extracomment>
        <translation>加上偏移量</translation>
    </message>
    <message>
        <source>To animate, we draw the whole picture again and again, a little differently each time. Each drawing is a **frame**.

Here only one number changes, the **x offset**: an amount added to `x`, not a place in memory. Watch the edge at the marked pixel.

`blue = (x + xOffset) &amp; 255`</source>
        <extracomment>gradient/offset: text</extracomment>
        <translation>要做動畫，就把整個畫面一畫再畫，每次稍有不同。每畫一次就是一個**影格**。

這裡只有一個數在變，就是 **x 偏移量**：它是加到 `x` 上的量，不是記憶體中的位置。請注意標記像素處的那條邊界。

`blue = (x + xOffset) &amp; 255`</translation>
    </message>
    <message>
        <source>The offset goes from 0 to 100. Which way does the pattern go?</source>
        <extracomment>gradient/offset: question</extracomment>
        <translation>偏移量從 0 變成 100。圖樣會往哪邊移？</translation>
    </message>
    <message>
        <source>Right</source>
        <extracomment>gradient/offset: choice</extracomment>
        <translation>向右</translation>
    </message>
    <message>
        <source>Left</source>
        <extracomment>gradient/offset: choice</extracomment>
        <translation>向左</translation>
    </message>
    <message>
        <source>Nowhere: it only gets bluer</source>
        <extracomment>gradient/offset: choice</extracomment>
        <translation>不會移動：只是變得更藍</translation>
    </message>
    <message>
        <source>The wrap comes where x + 100 = 256, so the edge is now at column 156. No pixel was moved or copied: each was worked out afresh. Press **Play**.</source>
        <extracomment>gradient/offset: reason</extracomment>
        <translation>繞回發生在 x + 100 = 256 的地方，所以邊界現在位於第 156 欄。沒有任何像素被搬動或複製：每一個都是重新算出來的。請按**播放**。</translation>
    </message>
    <message>
        <source>Most say right, since adding to x moves a point to the right. But this adds to the place that we look up, not to the place where we draw. Press Play: the offset grows by 1 in each frame.</source>
        <extracomment>gradient/offset: notes</extracomment>
        <translation>多數人會答向右，因為 x 增加會讓點往右移。但這裡加的是查詢的位置，不是繪製的位置。按「播放」：偏移量每個影格增加 1。</translation>
    </message>
    <message>
        <source>Stretching a small buffer</source>
        <extracomment>gradient/stretch: title</extracomment>
        <translation>拉伸小緩衝區</translation>
    </message>
    <message>
        <source>A buffer need not match the window. This one is 16 × 12, with `blue = (32 * x) &amp; 255`, and is stretched as it is copied (`StretchDIBits` on Windows).

**Nearest** stretching, shown here, repeats each pixel as a block. **Bilinear** stretching fills in smoothly between the pixels.</source>
        <extracomment>gradient/stretch: text</extracomment>
        <translation>緩衝區不必和視窗一樣大。這一個是 16 × 12，內容是 `blue = (32 * x) &amp; 255`，複製時才拉伸（Windows 上用 `StretchDIBits`）。

這裡顯示的是**最近鄰**拉伸，把每個像素重複成一個方塊。**雙線性**拉伸則會在像素之間平滑地過渡。</translation>
    </message>
    <message>
        <source>At the marker, blue 224 meets blue 0. What will bilinear show there?</source>
        <extracomment>gradient/stretch: question</extracomment>
        <translation>在標記處，藍 224 和藍 0 相鄰。雙線性拉伸在那裡會顯示什麼？</translation>
    </message>
    <message>
        <source>About 240, as the formula would</source>
        <extracomment>gradient/stretch: choice</extracomment>
        <translation>約 240，和公式算的一樣</translation>
    </message>
    <message>
        <source>224 or 0, as now</source>
        <extracomment>gradient/stretch: choice</extracomment>
        <translation>224 或 0，和現在一樣</translation>
    </message>
    <message>
        <source>About 112</source>
        <extracomment>gradient/stretch: choice</extracomment>
        <translation>約 112</translation>
    </message>
    <message>
        <source>Stretching sees only the stored pixels, never the formula, so all it can do is mix them: halfway from 224 to 0 is 112. The blocks go, but the sharp edge becomes a blur.</source>
        <extracomment>gradient/stretch: reason</extracomment>
        <translation>拉伸只看得到存下的像素，看不到公式，所以只能把它們混合：224 和 0 的正中間是 112。方塊不見了，但銳利的邊界也變模糊了。</translation>
    </message>
    <message>
        <source>The belief is that smooth scaling recovers detail. Switch on Fill the window and resize it: the blocks grow, and there are still 16 across. A buffer that follows the window gets more pixels instead.</source>
        <extracomment>gradient/stretch: notes</extracomment>
        <translation>學生的迷思是平滑縮放能找回細節。開啟「填滿視窗」並調整視窗大小：方塊變大了，但橫向仍然只有 16 個。跟隨視窗的緩衝區則會得到更多像素。</translation>
    </message>
    <message>
        <source>Resizing the window</source>
        <extracomment>gradient/resize: title</extracomment>
        <translation>調整視窗大小</translation>
    </message>
    <message>
        <source>Instead of being stretched, a buffer can follow the window. At each resize we give the old one back, or **free** it (`VirtualFree`), and ask for another.

The pointer `memory` holds the buffer&apos;s place. Suppose that by a slip we free `&amp;memory`. This `&amp;` is no mask: it means &quot;the place of&quot;, so that is where the pointer itself is kept.</source>
        <extracomment>gradient/resize: text</extracomment>
        <translation>緩衝區也可以不拉伸，而是跟隨視窗的大小。每次調整大小，就把舊的還回去，也就是**釋放**它（`VirtualFree`），再要一個新的。

指標 `memory` 存著緩衝區的位置。假設我們一時手誤，釋放了 `&amp;memory`。這個 `&amp;` 不是遮罩，而是「某某的位置」，所以那是指標本身存放的地方。</translation>
    </message>
    <message>
        <source>What happens to the program in ten resizes?</source>
        <extracomment>gradient/resize: question</extracomment>
        <translation>調整十次大小，程式會怎樣？</translation>
    </message>
    <message>
        <source>It crashes at the first resize</source>
        <extracomment>gradient/resize: choice</extracomment>
        <translation>第一次調整就當掉</translation>
    </message>
    <message>
        <source>The picture is scrambled</source>
        <extracomment>gradient/resize: choice</extracomment>
        <translation>畫面變得亂七八糟</translation>
    </message>
    <message>
        <source>No harm: old buffers free themselves</source>
        <extracomment>gradient/resize: choice</extracomment>
        <translation>沒事：舊緩衝區會自行釋放</translation>
    </message>
    <message>
        <source>It looks fine, but holds 11 buffers</source>
        <extracomment>gradient/resize: choice</extracomment>
        <translation>看似正常，卻佔著 11 個緩衝區</translation>
    </message>
    <message>
        <source>No buffer starts at that place, so the call fails quietly and frees nothing. Each new buffer works, but each old one keeps its 1.92 MB (million bytes) until the program ends: a **memory leak**.</source>
        <extracomment>gradient/resize: reason</extracomment>
        <translation>沒有任何緩衝區從那個位置開始，所以呼叫默默失敗，什麼都沒釋放。每個新緩衝區都能用，但每個舊的都佔著 1.92 百萬位元組（MB），直到程式結束：這就是**記憶體洩漏**。</translation>
    </message>
    <message>
        <source>The belief is that a wrong pointer always crashes. VirtualFree returns a failure that few programs check. Switch on Fill the window and drag the window&apos;s corner: one drag is dozens of resizes.</source>
        <extracomment>gradient/resize: notes</extracomment>
        <translation>學生的迷思是指標錯了一定會當掉。VirtualFree 會傳回失敗，但很少有程式去檢查。開啟「填滿視窗」並拖曳視窗的角落：拖一次就是幾十次調整大小。</translation>
    </message>
    <message>
        <source>The main loop</source>
        <extracomment>gradient/loop: title</extracomment>
        <translation>主迴圈</translation>
    </message>
    <message>
        <source>A program with a window repeats three things: take the **input**, **update** the buffer, and **present** it by copying it to the window. **Play** runs such a loop.

Input, such as a key press, comes as a **message**. Suppose that we change the loop: each turn begins with `GetMessage`, which returns the next one.</source>
        <extracomment>gradient/loop: text</extracomment>
        <translation>有視窗的程式會重複做三件事：取得**輸入**、**更新**緩衝區，再把它複製到視窗來**呈現**。按**播放**就會執行這樣的迴圈。

按鍵之類的輸入會以**訊息**的形式送來。假設我們修改迴圈：每一輪都先呼叫 `GetMessage`，它會傳回下一則訊息。</translation>
    </message>
    <message>
        <source>Nobody touches the keys or mouse. What does the animation do then?</source>
        <extracomment>gradient/loop: question</extracomment>
        <translation>沒有人碰鍵盤或滑鼠。這時動畫會怎樣？</translation>
    </message>
    <message>
        <source>It stands still</source>
        <extracomment>gradient/loop: choice</extracomment>
        <translation>停住不動</translation>
    </message>
    <message>
        <source>It runs as usual</source>
        <extracomment>gradient/loop: choice</extracomment>
        <translation>照常播放</translation>
    </message>
    <message>
        <source>It runs faster, with no input to handle</source>
        <extracomment>gradient/loop: choice</extracomment>
        <translation>不必處理輸入，所以變快</translation>
    </message>
    <message>
        <source>`GetMessage` **blocks**, or sleeps until a message comes: time is now playing, yet nothing moves until you hold an arrow key.

**Polling** with `PeekMessage` looks for a message but never waits, so it keeps a processor core busy. A **paced** loop polls, then sleeps until the next frame is due.</source>
        <extracomment>gradient/loop: reason</extracomment>
        <translation>`GetMessage` 會**阻塞**，也就是睡到有訊息為止：現在已經在播放，但要按住方向鍵，畫面才會動。

用 `PeekMessage` **輪詢**會查看有沒有訊息，但從不等待，所以會讓一個處理器核心忙個不停。**定速**迴圈則先輪詢，再睡到該畫下一個影格的時候。</translation>
    </message>
    <message>
        <source>Press Play with each loop. Blocking, which suits an editor, moves only on input: click the picture and hold an arrow key. Polling empties the queue each frame, until WM_QUIT, and keeps a core busy. Paced is what games do.</source>
        <extracomment>gradient/loop: notes</extracomment>
        <translation>每種迴圈都按一次「播放」。阻塞適合編輯器，有輸入才會動：按一下畫面，再按住方向鍵。輪詢在每個影格都清空佇列，直到收到 WM_QUIT，會讓一個核心一直忙碌。遊戲用的是定速。</translation>
    </message>
    <message>
        <source>On another computer</source>
        <extracomment>gradient/speed: title</extracomment>
        <translation>換一台電腦</translation>
    </message>
    <message>
        <source>A paced loop draws one frame each time the display shows a new picture. Ours does that 60 times a second (60 Hz), and we add 1 to the x offset in each frame. After two seconds it has gone from 0 to 120.

A friend runs the same program on a 30 Hz display.</source>
        <extracomment>gradient/speed: text</extracomment>
        <translation>顯示器每更新一次，定速迴圈就畫一個影格。我們的顯示器每秒更新 60 次（60 Hz），而每個影格都把 x 偏移量加 1。兩秒後，它從 0 變成 120。

朋友在 30 Hz 的顯示器上執行同一個程式。</translation>
    </message>
    <message>
        <source>What is the friend&apos;s offset after two seconds?</source>
        <extracomment>gradient/speed: question</extracomment>
        <translation>兩秒後，朋友的偏移量是多少？</translation>
    </message>
    <message>
        <source>Half as many frames go half as far. The cure is to add speed × the seconds that the frame lasted: at 60 pixels a second, the friend adds 60 × 1/30 = 2 in each frame. Set **Mistake** to None, and the two lines meet.</source>
        <extracomment>gradient/speed: reason</extracomment>
        <translation>影格少一半，就只走一半遠。解法是每次加上「速度 × 這個影格經過的秒數」：每秒 60 個像素時，朋友每個影格要加 60 × 1/30 = 2。把**錯誤**設為「無」，兩條線就會重合。</translation>
    </message>
    <message>
        <source>Try 144 Hz, where two seconds give 288, and then 60 Hz, where the mistake hides: that is why its author never sees it. Open Compare and press Play to see the two drift apart; Code shows the cure.</source>
        <extracomment>gradient/speed: notes</extracomment>
        <translation>試試 144 Hz，兩秒會得到 288；再試 60 Hz，錯誤就藏起來了：所以寫程式的人自己永遠看不到。開啟「比較」並按「播放」，看兩者越差越遠；「程式碼」會顯示解法。</translation>
    </message>
    <message>
        <source>Labs</source>
        <extracomment>gradient/title</extracomment>
        <translation>實作</translation>
    </message>
    <message>
        <source>Pack a pixel</source>
        <extracomment>gradient/gradient-pack: title</extracomment>
        <translation>打包像素</translation>
    </message>
    <message>
        <source>Return each pixel&apos;s colour as one integer, `0xRRGGBB`.

Blue is `x + x_offset` and green is `y + y_offset`, each wrapped to 0 to 255. Red is 0. The offsets may be negative.

Lua has C&apos;s operators: `&lt;&lt;` shifts, `&amp;` masks and `|` joins.</source>
        <extracomment>gradient/gradient-pack: text</extracomment>
        <translation>把每個像素的顏色當成一個整數 `0xRRGGBB` 傳回。

藍色是 `x + x_offset`，綠色是 `y + y_offset`，都要繞回到 0 至 255。紅色是 0。偏移量可能是負的。

Lua 有和 C 一樣的運算子：`&lt;&lt;` 左移，`&amp;` 遮罩，`|` 合併。</translation>
    </message>
    <message>
        <source>`&amp; 255` keeps the low 8 bits, which wraps any whole number to 0 to 255.</source>
        <extracomment>gradient/gradient-pack: hint</extracomment>
        <translation>`&amp; 255` 只保留最低的 8 個位元，能把任何整數繞回到 0 至 255。</translation>
    </message>
    <message>
        <source>In `0xRRGGBB` blue is the lowest byte and green the next. Shift green left by 8 bits.</source>
        <extracomment>gradient/gradient-pack: hint</extracomment>
        <translation>在 `0xRRGGBB` 中，藍色是最低的位元組，再來是綠色。把綠色左移 8 個位元。</translation>
    </message>
    <message>
        <source>Mask each channel first, then shift, then join the two with `|`.</source>
        <extracomment>gradient/gradient-pack: hint</extracomment>
        <translation>先遮罩每個通道，再左移，最後用 `|` 合併兩者。</translation>
    </message>
    <message>
        <source>The channels are not masked, so each spills into the byte above it.</source>
        <extracomment>gradient/gradient-pack: mistake</extracomment>
        <translation>通道沒有遮罩，所以都溢到了更高的位元組。</translation>
    </message>
    <message>
        <source>Blue is not masked, so it spills into green.</source>
        <extracomment>gradient/gradient-pack: mistake</extracomment>
        <translation>藍色沒有遮罩，所以溢到了綠色。</translation>
    </message>
    <message>
        <source>Green is not masked, so it spills into red.</source>
        <extracomment>gradient/gradient-pack: mistake</extracomment>
        <translation>綠色沒有遮罩，所以溢到了紅色。</translation>
    </message>
    <message>
        <source>The channels are not masked, so each carries into the byte above it.</source>
        <extracomment>gradient/gradient-pack: mistake</extracomment>
        <translation>通道沒有遮罩，所以都進位到了更高的位元組。</translation>
    </message>
    <message>
        <source>Blue is not masked, so it carries into green.</source>
        <extracomment>gradient/gradient-pack: mistake</extracomment>
        <translation>藍色沒有遮罩，所以進位到了綠色。</translation>
    </message>
    <message>
        <source>The channels wrap at 255. A byte has 256 values, so use % 256 or &amp; 255.</source>
        <extracomment>gradient/gradient-pack: mistake</extracomment>
        <translation>通道在 255 就繞回了。位元組有 256 種值，所以請用 % 256 或 &amp; 255。</translation>
    </message>
    <message>
        <source>The offsets are subtracted, so the picture moves the wrong way.</source>
        <extracomment>gradient/gradient-pack: mistake</extracomment>
        <translation>偏移量用減的，所以畫面移動的方向反了。</translation>
    </message>
    <message>
        <source>The offsets are not used.</source>
        <extracomment>gradient/gradient-pack: mistake</extracomment>
        <translation>沒有用到偏移量。</translation>
    </message>
    <message>
        <source>Match the target</source>
        <extracomment>gradient/gradient-match: title</extracomment>
        <translation>對上目標</translation>
    </message>
    <message>
        <source>Someone drew the gradient with offsets that you are not told. All that you get is one of its pixels: `x`, `y` and its `colour`, as `0xRRGGBB`.

Return an x offset and a y offset that draw the same picture. The sliders move the target.</source>
        <extracomment>gradient/gradient-match: text</extracomment>
        <translation>有人用你不知道的偏移量畫了漸層。你只拿得到其中一個像素：它的 `x`、`y` 和顏色 `colour`（`0xRRGGBB`）。

請傳回能畫出相同畫面的 x 偏移量和 y 偏移量。滑桿可以移動目標。</translation>
    </message>
    <message>
        <source>Unpack the colour: `colour &amp; 255` is blue, and `colour &gt;&gt; 8 &amp; 255` is green.</source>
        <extracomment>gradient/gradient-match: hint</extracomment>
        <translation>把顏色拆開：`colour &amp; 255` 是藍色，`colour &gt;&gt; 8 &amp; 255` 是綠色。</translation>
    </message>
    <message>
        <source>Blue is `x + x_offset`, wrapped. Solve that for `x_offset`.</source>
        <extracomment>gradient/gradient-match: hint</extracomment>
        <translation>藍色是 `x + x_offset` 繞回後的值。由此解出 `x_offset`。</translation>
    </message>
    <message>
        <source>Offsets that differ by 256 draw the same picture, so a negative answer is fine.</source>
        <extracomment>gradient/gradient-match: hint</extracomment>
        <translation>相差 256 的偏移量會畫出相同的畫面，所以答案是負數也沒關係。</translation>
    </message>
    <message>
        <source>The pixel&apos;s position is forgotten. Its blue is x plus the offset, not the offset alone.</source>
        <extracomment>gradient/gradient-match: mistake</extracomment>
        <translation>忘了像素的位置。它的藍色是 x 加上偏移量，不只是偏移量。</translation>
    </message>
    <message>
        <source>Both offsets have the wrong sign.</source>
        <extracomment>gradient/gradient-match: mistake</extracomment>
        <translation>兩個偏移量的正負號都反了。</translation>
    </message>
    <message>
        <source>The position is added. To undo x + x_offset, subtract x.</source>
        <extracomment>gradient/gradient-match: mistake</extracomment>
        <translation>把位置加上去了。要從 x + x_offset 倒推，應該減去 x。</translation>
    </message>
    <message>
        <source>Green and blue are swapped: blue follows x.</source>
        <extracomment>gradient/gradient-match: mistake</extracomment>
        <translation>綠色和藍色對調了：跟隨 x 的是藍色。</translation>
    </message>
    <message>
        <source>Green comes out as 0. Shift it down by 8 bits before you mask it.</source>
        <extracomment>gradient/gradient-match: mistake</extracomment>
        <translation>綠色算出來是 0。遮罩之前，請先把它右移 8 個位元。</translation>
    </message>
    <message>
        <source>The same speed everywhere</source>
        <extracomment>gradient/gradient-speed: title</extracomment>
        <translation>到哪裡都一樣快</translation>
    </message>
    <message>
        <source>The three bands are screens at 30, 60 and 144 Hz, each after two seconds. Each screen calls `advance` once a frame.

`speed` is in pixels a second, and `seconds` is the length of one frame. Return the new offset, so that the three bands line up at any speed.</source>
        <extracomment>gradient/gradient-speed: text</extracomment>
        <translation>三條色帶分別是 30、60 和 144 Hz 的螢幕在兩秒後的樣子。每個螢幕在每個影格都會呼叫一次 `advance`。

`speed` 是每秒幾個像素，`seconds` 是一個影格的時間長度。請傳回新的偏移量，讓三條色帶在任何速度下都能對齊。</translation>
    </message>
    <message>
        <source>Distance is speed times time.</source>
        <extracomment>gradient/gradient-speed: hint</extracomment>
        <translation>距離等於速度乘以時間。</translation>
    </message>
    <message>
        <source>At 144 Hz a frame moves less than one pixel. Keep the fraction: it is rounded down only when drawn.</source>
        <extracomment>gradient/gradient-speed: hint</extracomment>
        <translation>在 144 Hz 時，一個影格移動不到一個像素。請保留小數：只有繪製時才向下取整。</translation>
    </message>
    <message>
        <source>The step is the same for every frame, so a faster screen moves faster.</source>
        <extracomment>gradient/gradient-speed: mistake</extracomment>
        <translation>每個影格的步伐都一樣，所以螢幕越快就移動得越快。</translation>
    </message>
    <message>
        <source>A whole second&apos;s distance is added on every frame.</source>
        <extracomment>gradient/gradient-speed: mistake</extracomment>
        <translation>每個影格都加上了一整秒的距離。</translation>
    </message>
    <message>
        <source>Each step is rounded down, and the lost fractions add up.</source>
        <extracomment>gradient/gradient-speed: mistake</extracomment>
        <translation>每一步都向下取整，捨去的小數越積越多。</translation>
    </message>
    <message>
        <source>The speed is not used.</source>
        <extracomment>gradient/gradient-speed: mistake</extracomment>
        <translation>沒有用到速度。</translation>
    </message>
    <message>
        <source>Playground</source>
        <extracomment>gradient/gradient-playground: title</extracomment>
        <translation>自由創作</translation>
    </message>
    <message>
        <source>Return any colour, `0xRRGGBB`, for each pixel. Press **Play** to make `x_offset` run.

Try `x ~ y` (exclusive or), `x * y`, or `math.sin`. Click a pixel to see your variables beside their lines.</source>
        <extracomment>gradient/gradient-playground: text</extracomment>
        <translation>為每個像素傳回任何顏色 `0xRRGGBB`。按**播放**讓 `x_offset` 跑起來。

試試 `x ~ y`（互斥或）、`x * y` 或 `math.sin`。點選像素，就能在各行旁邊看到變數的值。</translation>
    </message>
</context>
</TS>
