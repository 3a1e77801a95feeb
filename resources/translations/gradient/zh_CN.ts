<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Explanations</name>
    <message>
        <source>Pitch: the byte distance between consecutive rows.</source>
        <extracomment>buffer_memory.cpp</extracomment>
        <translation>行跨度：相邻两行之间相距的字节数。</translation>
    </message>
    <message>
        <source>The row pointer is a byte pointer, and each pixel is 4 bytes.</source>
        <extracomment>buffer_memory.cpp</extracomment>
        <translation>行指针是字节指针，而每个像素占 4 字节。</translation>
    </message>
    <message>
        <source>Mistake: use the width as the pitch.</source>
        <extracomment>buffer_memory.cpp</extracomment>
        <translation>错误写法：把宽度用作行跨度。</translation>
    </message>
    <message>
        <source>width is in pixels, but the row pointer advances in bytes.</source>
        <extracomment>buffer_memory.cpp</extracomment>
        <translation>width 以像素计，行指针却按字节递增。</translation>
    </message>
    <message>
        <source>Store a pixel through a byte pointer, one byte at a time.</source>
        <extracomment>byte_fill_call.h</extracomment>
        <translation>通过字节指针存入像素，一次一个字节。</translation>
    </message>
    <message>
        <source>The cast truncates to 8 bits. In BGRX order, byte 0 is blue.</source>
        <extracomment>byte_fill_call.h</extracomment>
        <translation>类型转换将值截断为 8 位。在 BGRX 顺序中，字节 0 是蓝色。</translation>
    </message>
    <message>
        <source>Byte 1 is green.</source>
        <extracomment>byte_fill_call.h</extracomment>
        <translation>字节 1 是绿色。</translation>
    </message>
    <message>
        <source>Byte 2 is red.</source>
        <extracomment>byte_fill_call.h</extracomment>
        <translation>字节 2 是红色。</translation>
    </message>
    <message>
        <source>Byte 3 is padding, which the display ignores.</source>
        <extracomment>byte_fill_call.h</extracomment>
        <translation>字节 3 是填充字节，显示时会被忽略。</translation>
    </message>
    <message>
        <source>Gradient: compute the colour from the pixel coordinates.</source>
        <extracomment>gradient-inl.h</extracomment>
        <translation>渐变：根据像素坐标计算颜色。</translation>
    </message>
    <message>
        <source>Two linear ramps: rampX increases with x, and rampY with y.</source>
        <extracomment>gradient-inl.h</extracomment>
        <translation>两个线性渐变量：rampX 随 x 增大，rampY 随 y 增大。</translation>
    </message>
    <message>
        <source>Each channel is rampX, rampY or a constant.</source>
        <extracomment>gradient-inl.h</extracomment>
        <translation>每个通道取 rampX、rampY 或常量。</translation>
    </message>
    <message>
        <source>Pixel packing: combine three channels into one 32-bit value.</source>
        <extracomment>gradient-inl.h</extracomment>
        <translation>像素打包：将三个通道合并为一个 32 位值。</translation>
    </message>
    <message>
        <source>Shift each channel into its byte. One byte is two hexadecimal digits.</source>
        <extracomment>gradient-inl.h</extracomment>
        <translation>将各通道移位到各自的字节。一个字节对应两个十六进制位。</translation>
    </message>
    <message>
        <source>The most significant byte is padding, and is always 255.</source>
        <extracomment>gradient-inl.h</extracomment>
        <translation>最高有效字节是填充字节，始终为 255。</translation>
    </message>
    <message>
        <source>Bitwise OR combines the fields, so one store writes all four bytes.</source>
        <extracomment>gradient-inl.h</extracomment>
        <translation>用按位或合并各位段，这样存储一次就能写入全部四个字节。</translation>
    </message>
    <message>
        <source>Bit masking: wrap each channel to 8 bits.</source>
        <extracomment>gradient-inl.h</extracomment>
        <translation>位掩码：使各通道在 8 位范围内回绕。</translation>
    </message>
    <message>
        <source>&quot;&amp; 255&quot; keeps the low 8 bits, so 256 wraps to 0.</source>
        <extracomment>gradient-inl.h</extracomment>
        <translation>“&amp; 255”只保留低 8 位，所以 256 回绕为 0。</translation>
    </message>
    <message>
        <source>Mistake: pack the channels without masking.</source>
        <extracomment>gradient-inl.h</extracomment>
        <translation>错误写法：未做掩码运算就打包各通道。</translation>
    </message>
    <message>
        <source>Bits above the low 8 overflow into the next channel.</source>
        <extracomment>gradient-inl.h</extracomment>
        <translation>低 8 位以外的高位会溢出到相邻通道。</translation>
    </message>
</context>
<context>
    <name>GradientDiagrams</name>
    <message>
        <source>Packing, bit by bit</source>
        <translation>逐位看打包</translation>
    </message>
    <message>
        <source>Nothing has been written to this pixel.</source>
        <translation>此像素未被写入过。</translation>
    </message>
    <message>
        <source> = padding + %1</source>
        <translation> = 填充字节 + %1</translation>
    </message>
    <message>
        <source>padding: 255 &lt;&lt; 24</source>
        <translation>填充字节：255 &lt;&lt; 24</translation>
    </message>
    <message>
        <source>Bitwise OR of all four</source>
        <translation>四者按位或</translation>
    </message>
    <message>
        <source>As a 32-bit value: 0x%1</source>
        <translation>作为 32 位值：0x%1</translation>
    </message>
    <message>
        <source>In memory, at offset %1</source>
        <translation>在内存中，偏移量 %1 处</translation>
    </message>
    <message>
        <source>Little-endian: low byte first</source>
        <translation>小端序：低位字节在前</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>位于 %1</translation>
    </message>
    <message>
        <source>uint8_t*: ++ advances 1 byte</source>
        <translation>uint8_t*：++ 前进 1 字节</translation>
    </message>
    <message>
        <source>uint32_t*: ++ advances 4 bytes</source>
        <translation>uint32_t*：++ 前进 4 字节</translation>
    </message>
    <message>
        <source>Pointer arithmetic</source>
        <translation>指针运算</translation>
    </message>
    <message>
        <source>input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>present</source>
        <translation>呈现</translation>
    </message>
    <message>
        <source>keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>100 ms</source>
        <translation>100 ms</translation>
    </message>
    <message>
        <source>One frame per input</source>
        <translation>每次输入画一帧</translation>
    </message>
    <message>
        <source>%1 frames per second</source>
        <translation>每秒 %1 帧</translation>
    </message>
    <message>
        <source>%1, core %2% busy</source>
        <translation>%1，核心占用 %2%</translation>
    </message>
    <message>
        <source>Simulated message loop</source>
        <translation>消息循环（模拟）</translation>
    </message>
</context>
<context>
    <name>GradientFigures</name>
    <message>
        <source>level</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>red</source>
        <translation>红</translation>
    </message>
    <message>
        <source>green</source>
        <translation>绿</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>蓝</translation>
    </message>
    <message>
        <source>Channels along row %1</source>
        <translation>第 %1 行的各通道</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>uint8_t: 1 byte, 0 to 255</source>
        <translation>uint8_t：1 字节，0 到 255</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>uint32_t: 4 bytes</source>
        <translation>uint32_t：4 字节</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>行跨度</translation>
    </message>
    <message>
        <source>%1 × 4 = %2 bytes</source>
        <translation>%1 × 4 = %2 字节</translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation>缓冲区</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 字节</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页数</translation>
    </message>
    <message>
        <source>%1, each of %2 bytes</source>
        <translation>%1 页，每页 %2 字节</translation>
    </message>
    <message>
        <source>Buffer allocation</source>
        <translation>缓冲区分配</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Four byte stores</source>
        <translation>按字节存四次</translation>
    </message>
    <message>
        <source>One 32-bit store</source>
        <translation>按 32 位存一次</translation>
    </message>
    <message>
        <source>Times a fill of %1 pixels with each store width.</source>
        <translation>用每种存储宽度各填充 %1 个像素，并计时。</translation>
    </message>
    <message>
        <source>Store width benchmark</source>
        <translation>存储宽度基准测试</translation>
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
        <translation>实际</translation>
    </message>
    <message>
        <source>expected</source>
        <translation>预期</translation>
    </message>
    <message>
        <source>Offset after %1 s: %2 px</source>
        <translation>%1 秒后的偏移量：%2 像素</translation>
    </message>
    <message>
        <source>Simulated heap</source>
        <translation>堆（模拟）</translation>
    </message>
    <message>
        <source>Total allocated</source>
        <translation>分配总量</translation>
    </message>
</context>
<context>
    <name>GradientLesson</name>
    <message>
        <source>Simulate a resize</source>
        <translation>模拟调整窗口</translation>
    </message>
    <message>
        <source>Every pixel has the same bytes.</source>
        <translation>每个像素的字节都相同。</translation>
    </message>
    <message>
        <source>Drag to scroll the image.</source>
        <translation>拖动可滚动画面。</translation>
    </message>
    <message>
        <source>Click the image, then hold an arrow key.</source>
        <translation>单击画面，然后按住方向键。</translation>
    </message>
    <message>
        <source>Send one input</source>
        <translation>发送一次输入</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>渐变</translation>
    </message>
    <message>
        <source>Draw call</source>
        <translation>绘制调用</translation>
    </message>
</context>
<context>
    <name>GradientParameters</name>
    <message>
        <source>Pattern</source>
        <translation>图案</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>A gradient computed per pixel, or a solid fill.</source>
        <translation>逐像素计算的渐变，或纯色填充。</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>渐变</translation>
    </message>
    <message>
        <source>Solid fill</source>
        <translation>纯色填充</translation>
    </message>
    <message>
        <source>Only for the gradient.</source>
        <translation>仅用于渐变。</translation>
    </message>
    <message>
        <source>x offset</source>
        <translation>x 偏移量</translation>
    </message>
    <message>
        <source>Added to each pixel&apos;s x coordinate.</source>
        <translation>加到每个像素的 x 坐标上。</translation>
    </message>
    <message>
        <source>y offset</source>
        <translation>y 偏移量</translation>
    </message>
    <message>
        <source>Added to each pixel&apos;s y coordinate.</source>
        <translation>加到每个像素的 y 坐标上。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>The x offset&apos;s rate of change during playback.</source>
        <translation>播放时 x 偏移量的变化率。</translation>
    </message>
    <message>
        <source>px/s</source>
        <translation>像素/秒</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>斜率</translation>
    </message>
    <message>
        <source>The channel increment per pixel.</source>
        <translation>每个像素的通道值增量。</translation>
    </message>
    <message>
        <source>per px</source>
        <translation>/像素</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Red source</source>
        <translation>红色来源</translation>
    </message>
    <message>
        <source>Red level</source>
        <translation>红色值</translation>
    </message>
    <message>
        <source>Green source</source>
        <translation>绿色来源</translation>
    </message>
    <message>
        <source>Green level</source>
        <translation>绿色值</translation>
    </message>
    <message>
        <source>Blue source</source>
        <translation>蓝色来源</translation>
    </message>
    <message>
        <source>Blue level</source>
        <translation>蓝色值</translation>
    </message>
    <message>
        <source>Pointer</source>
        <translation>指针</translation>
    </message>
    <message>
        <source>Store each pixel as one packed 32-bit value, or as four separate bytes.</source>
        <translation>把每个像素打包成一个 32 位值存入，或分成四个字节存入。</translation>
    </message>
    <message>
        <source>32-bit (uint32_t*)</source>
        <translation>32 位（uint32_t*）</translation>
    </message>
    <message>
        <source>Byte (uint8_t*)</source>
        <translation>字节（uint8_t*）</translation>
    </message>
    <message>
        <source>Back buffer</source>
        <translation>后台缓冲区</translation>
    </message>
    <message>
        <source>Fill the window</source>
        <translation>填满窗口</translation>
    </message>
    <message>
        <source>Resizes the image to match the view.</source>
        <translation>调整画面大小，使其与视图一致。</translation>
    </message>
    <message>
        <source>Buffer size</source>
        <translation>缓冲区大小</translation>
    </message>
    <message>
        <source>Reallocate the buffer on each resize, or stretch a fixed buffer.</source>
        <translation>每次调整大小都重新分配缓冲区，或拉伸固定大小的缓冲区。</translation>
    </message>
    <message>
        <source>Window size</source>
        <translation>窗口大小</translation>
    </message>
    <message>
        <source>Fixed, stretched</source>
        <translation>固定并拉伸</translation>
    </message>
    <message>
        <source>Only for a buffer of fixed size.</source>
        <translation>仅用于固定大小的缓冲区。</translation>
    </message>
    <message>
        <source>Only a window-sized buffer is reallocated.</source>
        <translation>只有与窗口等大的缓冲区才会重新分配。</translation>
    </message>
    <message>
        <source>Buffer width</source>
        <translation>缓冲区宽度</translation>
    </message>
    <message>
        <source>The number of pixels per buffer row.</source>
        <translation>缓冲区每行的像素数。</translation>
    </message>
    <message>
        <source>px</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Buffer height</source>
        <translation>缓冲区高度</translation>
    </message>
    <message>
        <source>The number of rows in the buffer.</source>
        <translation>缓冲区的行数。</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>拉伸</translation>
    </message>
    <message>
        <source>Nearest-neighbour or bilinear scaling of the buffer.</source>
        <translation>用最近邻或双线性方式缩放缓冲区。</translation>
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
        <source>Resizes</source>
        <translation>调整次数</translation>
    </message>
    <message>
        <source>The number of reallocations at the current size.</source>
        <translation>在当前大小下重新分配的次数。</translation>
    </message>
    <message>
        <source>Message loop</source>
        <translation>消息循环</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Block on input, poll continuously, or pace to the display.</source>
        <translation>阻塞等待输入、持续轮询，或按显示器刷新率定速。</translation>
    </message>
    <message>
        <source>Blocking (GetMessage)</source>
        <translation>阻塞（GetMessage）</translation>
    </message>
    <message>
        <source>Polling (PeekMessage)</source>
        <translation>轮询（PeekMessage）</translation>
    </message>
    <message>
        <source>Paced</source>
        <translation>定速</translation>
    </message>
    <message>
        <source>Display rate</source>
        <translation>刷新率</translation>
    </message>
    <message>
        <source>The simulated refresh rate: try 30, 60 and 144.</source>
        <translation>模拟的刷新率：试试 30、60 和 144。</translation>
    </message>
    <message>
        <source>Hz</source>
        <translation>Hz</translation>
    </message>
    <message>
        <source>Only for a paced loop.</source>
        <translation>仅用于定速循环。</translation>
    </message>
    <message>
        <source>Frame time</source>
        <translation>帧时间</translation>
    </message>
    <message>
        <source>The simulated CPU time per frame.</source>
        <translation>模拟的每帧 CPU 时间。</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Packing without masking</source>
        <translation>打包前未做掩码</translation>
    </message>
    <message>
        <source>A channel above 255 has more than 8 bits, and the extra ones overflow into the next channel.</source>
        <translation>大于 255 的通道值超过 8 位，多出的位会溢出到相邻通道。</translation>
    </message>
    <message>
        <source>Requires the 32-bit pointer: byte stores truncate.</source>
        <translation>需要使用 32 位指针：按字节存储会截断高位。</translation>
    </message>
    <message>
        <source>Advancing rows by width</source>
        <translation>按宽度换行</translation>
    </message>
    <message>
        <source>The width is in pixels but the row pointer advances in bytes, so rows start a quarter of a row apart.</source>
        <translation>宽度以像素计，行指针却按字节递增，所以相邻两行的起点只相距四分之一行。</translation>
    </message>
    <message>
        <source>Speed tied to frame rate</source>
        <translation>速度依赖帧率</translation>
    </message>
    <message>
        <source>The step per frame is constant, so the speed is proportional to the frame rate.</source>
        <translation>每帧的步长固定，所以速度与帧率成正比。</translation>
    </message>
    <message>
        <source>Requires playback at a rate other than 60 Hz: try a display rate of 30.</source>
        <translation>需要以 60 Hz 以外的刷新率播放：试试刷新率 30。</translation>
    </message>
    <message>
        <source>Freeing the pointer&apos;s address</source>
        <translation>释放了指针的地址</translation>
    </message>
    <message>
        <source>The pointer&apos;s address is freed instead of the buffer&apos;s, so each old buffer leaks.</source>
        <translation>释放的是指针的地址，而不是缓冲区的地址，所以旧缓冲区全都泄漏了。</translation>
    </message>
    <message>
        <source>Visible in the heap chart after a resize.</source>
        <translation>调整大小后，在堆的图表中可见。</translation>
    </message>
    <message>
        <source>Simulation state</source>
        <translation>模拟状态</translation>
    </message>
    <message>
        <source>Replaced buffers</source>
        <translation>已替换的缓冲区</translation>
    </message>
    <message>
        <source>The total size of the buffers replaced before the last size change.</source>
        <translation>上次改变大小之前被替换的缓冲区的总大小。</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>Frame phase</source>
        <translation>帧相位</translation>
    </message>
    <message>
        <source>The elapsed fraction of the current frame.</source>
        <translation>当前帧已经过的时间比例。</translation>
    </message>
    <message>
        <source>60ths</source>
        <translation>/60</translation>
    </message>
    <message>
        <source>The channel&apos;s input: the x ramp, the y ramp or a constant.</source>
        <translation>通道的输入：x 渐变量、y 渐变量或常量。</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>The channel&apos;s value in every pixel.</source>
        <translation>此通道在每个像素中的值。</translation>
    </message>
    <message>
        <source>Only for a constant channel.</source>
        <translation>仅用于取常量的通道。</translation>
    </message>
    <message>
        <source>Byte %1</source>
        <translation>字节 %1</translation>
    </message>
    <message>
        <source>The value stored at pixel[%1], in every pixel.</source>
        <translation>每个像素中存入 pixel[%1] 的值。</translation>
    </message>
    <message>
        <source>Only for the solid fill.</source>
        <translation>仅用于纯色填充。</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>The back buffer and the loop</source>
        <extracomment>gradient/title</extracomment>
        <translation>后台缓冲区与主循环</translation>
    </message>
    <message>
        <source>Two loops and a block of memory make this whole picture. Drag it, press **Play**, or click a pixel to see how it got its colour.

Press **Start** to build it up, from the first byte to a moving picture.</source>
        <extracomment>gradient/introduction</extracomment>
        <translation>整幅画面只靠两个循环和一块内存。拖动它，按**播放**，或单击一个像素，看看它的颜色从何而来。

按**开始**，从第一个字节起，一步步做出会动的画面。</translation>
    </message>
    <message>
        <source>Room for a picture</source>
        <extracomment>gradient/allocate: title</extracomment>
        <translation>给画面留出空间</translation>
    </message>
    <message>
        <source>A program draws out of sight, in an array called the **back buffer**, and then copies it to the window. First it must ask for the memory (on Windows, by calling `VirtualAlloc`).

A **byte** (`uint8_t` in C++) holds 0 to 255. Each pixel takes one byte for each of its three colour **channels**, and one spare.</source>
        <extracomment>gradient/allocate: text</extracomment>
        <translation>程序先在一个看不见的数组里绘制，再把它复制到窗口。这个数组叫**后台缓冲区**。程序首先要申请这块内存（在 Windows 上调用 `VirtualAlloc`）。

一个**字节**（C++ 中的 `uint8_t`）能存 0 到 255。每个像素的三个颜色**通道**各占一个字节，另有一个备用字节。</translation>
    </message>
    <message>
        <source>How many bytes does an 800 × 600 picture need?</source>
        <extracomment>gradient/allocate: question</extracomment>
        <translation>800 × 600 的画面需要多少字节？</translation>
    </message>
    <message>
        <source>800 × 600 pixels × 4 bytes. The system hands memory out in whole **pages** of 4,096 bytes. We need 468.75, so we are given 469.</source>
        <extracomment>gradient/allocate: reason</extracomment>
        <translation>800 × 600 个像素 × 4 字节。系统按整**页**分配内存，每页 4,096 字节。我们需要 468.75 页，所以得到 469 页。</translation>
    </message>
    <message>
        <source>Expect 480,000 (a byte a pixel) and 1,440,000 (no spare byte). The spare byte makes a pixel the size of one 32-bit integer. Double both width and height: the buffer grows four times.</source>
        <extracomment>gradient/allocate: notes</extracomment>
        <translation>常见的回答有 480,000（每像素一个字节）和 1,440,000（没算备用字节）。有了备用字节，一个像素正好是一个 32 位整数的大小。把宽和高都加倍：缓冲区变为原来的四倍。</translation>
    </message>
    <message>
        <source>Four bytes, one colour</source>
        <extracomment>gradient/bytes: title</extracomment>
        <translation>四个字节，一种颜色</translation>
    </message>
    <message>
        <source>The screen makes every colour from red, green and blue light, each from 0 (off) to 255 (full).

Our first loop stores the same four bytes in every pixel. Just now they are 0, 0, 0, 255, and the picture is black.</source>
        <extracomment>gradient/bytes: text</extracomment>
        <translation>屏幕用红、绿、蓝三种光合成所有颜色，每种光从 0（不亮）到 255（最亮）。

我们的第一个循环在每个像素中存入相同的四个字节。现在它们是 0, 0, 0, 255，画面是黑色的。</translation>
    </message>
    <message>
        <source>What colour will 255, 0, 0, 255 give?</source>
        <extracomment>gradient/bytes: question</extracomment>
        <translation>255, 0, 0, 255 会是什么颜色？</translation>
    </message>
    <message>
        <source>Red</source>
        <extracomment>gradient/bytes: choice</extracomment>
        <translation>红色</translation>
    </message>
    <message>
        <source>Purple: red and blue</source>
        <extracomment>gradient/bytes: choice</extracomment>
        <translation>紫色：红加蓝</translation>
    </message>
    <message>
        <source>Blue</source>
        <extracomment>gradient/bytes: choice</extracomment>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>It stays black</source>
        <extracomment>gradient/bytes: choice</extracomment>
        <translation>仍是黑色</translation>
    </message>
    <message>
        <source>Bytes do not know their colour. This screen reads bytes 0 to 3 as blue, green, red and spare (X), though we still name a colour red first: (0, 0, 255). The **Memory** panel shows them in **hexadecimal** (base 16), where FF is 255.</source>
        <extracomment>gradient/bytes: reason</extracomment>
        <translation>字节不知道自己是什么颜色。这块屏幕把字节 0 到 3 读作蓝、绿、红和备用（X），不过我们说颜色时仍把红色放在最前：(0,&#xa0;0,&#xa0;255)。**内存**面板用**十六进制**（逢 16 进一）显示它们，FF 就是 255。</translation>
    </message>
    <message>
        <source>Most say red, because we say &quot;RGB&quot;. Let the class find out what each byte does. Byte 3 changes the memory and not the picture. On Windows, BITMAPINFO is where a program declares its layout.</source>
        <extracomment>gradient/bytes: notes</extracomment>
        <translation>多数人答红色，因为我们总说“RGB”。让学生自己找出每个字节的作用。字节 3 只改变内存，不改变画面。在 Windows 上，程序在 BITMAPINFO 中声明像素格式。</translation>
    </message>
    <message>
        <source>Colour from position</source>
        <extracomment>gradient/formula: title</extracomment>
        <translation>由位置得到颜色</translation>
    </message>
    <message>
        <source>Now two loops visit every pixel of this 256 × 256 picture: one counts the rows, `y`, and the one inside it counts the columns, `x`. Pixel (0, 0) is at the top left.

Each pixel gets `blue = x` and `green = y`, and red stays 0. A colour that changes smoothly like this is a **gradient**.</source>
        <extracomment>gradient/formula: text</extracomment>
        <translation>现在用两个循环遍历这幅 256 × 256 画面的每个像素：外层循环数行 `y`，内层循环数列 `x`。像素 (0,&#xa0;0) 在左上角。

每个像素取 `blue = x`、`green = y`，红色保持为 0。像这样平滑变化的颜色叫**渐变**。</translation>
    </message>
    <message>
        <source>Which pixel has green 60 and blue 200? Close is good enough.</source>
        <extracomment>gradient/formula: question</extracomment>
        <translation>哪个像素的绿色是 60、蓝色是 200？大致位置即可。</translation>
    </message>
    <message>
        <source>Blue 200 means 200 columns across, and green 60 means 60 rows **down**. No image was loaded: the position alone gives the colour. The **Pixel** panel shows the sums, whose `slope` and offsets change nothing yet.</source>
        <extracomment>gradient/formula: reason</extracomment>
        <translation>蓝色 200 表示向右 200 列，绿色 60 表示**向下** 60 行。这里没有载入任何图像，颜色全由位置决定。**像素**面板列出了算式，其中的 `slope` 和偏移量暂时不起作用。</translation>
    </message>
    <message>
        <source>Those who click near the bottom right count y upwards, as in mathematics; those at the bottom left have swapped x and y. Afterwards ask for a picture with a yellow corner (red follows x, blue constant).</source>
        <extracomment>gradient/formula: notes</extracomment>
        <translation>点在右下方的学生像数学里那样把 y 向上数了；点在左下方的把 x 和 y 弄反了。之后可让学生做一幅有一个角是黄色的画面（红色取自 x，蓝色取常量）。</translation>
    </message>
    <message>
        <source>Past 255</source>
        <extracomment>gradient/wrap: title</extracomment>
        <translation>超过 255</translation>
    </message>
    <message>
        <source>This picture is 256 pixels wide, so `x` runs from 0 to 255 and always fits in the blue byte.

Suppose that we make it 800 × 600 and keep the same rule: store `x` in the blue byte and `y` in the green one.</source>
        <extracomment>gradient/wrap: text</extracomment>
        <translation>这幅画面宽 256 像素，所以 `x` 从 0 到 255，总能放进蓝色字节。

假设把画面改为 800 × 600，规则不变：把 `x` 存入蓝色字节，把 `y` 存入绿色字节。</translation>
    </message>
    <message>
        <source>What will the blue byte of pixel (300, 10) hold?</source>
        <extracomment>gradient/wrap: question</extracomment>
        <translation>像素 (300,&#xa0;10) 的蓝色字节会是多少？</translation>
    </message>
    <message>
        <source>A byte does not stop at 255: it **wraps** round to 0, and 300 − 256 = 44. Each edge in the picture is one such wrap, and nobody drew the tiles. **Slope** multiplies `x` and `y`: raise it, and they wrap sooner.</source>
        <extracomment>gradient/wrap: reason</extracomment>
        <translation>字节不会停在 255，而是**回绕**到 0，即 300 − 256 = 44。画面中的每条边界都是一次回绕，这些方块并不是谁画出来的。**斜率**会与 `x` 和 `y` 相乘：把它调大，回绕就来得更早。</translation>
    </message>
    <message>
        <source>Expect 255, from those who think that values stop at the top. Compare a car&apos;s mileage counter. Ask for pixel (799, 599): green 87, blue 31. Slope multiplies x and y, so 2 halves the tiles.</source>
        <extracomment>gradient/wrap: notes</extracomment>
        <translation>以为数值到顶就停的学生会答 255。可以比作汽车的里程表。再问像素 (799,&#xa0;599)：绿 87，蓝 31。斜率与 x 和 y 相乘，所以取 2 时方块边长减半。</translation>
    </message>
    <message>
        <source>From row to row</source>
        <extracomment>gradient/pitch: title</extracomment>
        <translation>从一行到下一行</translation>
    </message>
    <message>
        <source>Memory is one long array of bytes, with the rows laid end to end. A **pointer** is a variable that holds a place in memory, much as an index does.

Our loop draws a row&apos;s 800 pixels from the place in a pointer. Then it moves that pointer on by the **pitch**: the 3,200 bytes of one row.</source>
        <extracomment>gradient/pitch: text</extracomment>
        <translation>内存是一个很长的字节数组，各行首尾相接。**指针**是保存内存位置的变量，很像数组下标。

我们的循环从指针所指的位置起，画出一行的 800 个像素，然后让指针前进一个**行跨度**（pitch），即一行的 3,200 字节。</translation>
    </message>
    <message>
        <source>What if we move it on by the width instead: 800 bytes?</source>
        <extracomment>gradient/pitch: question</extracomment>
        <translation>如果改为按宽度前进，即 800 字节，会怎样？</translation>
    </message>
    <message>
        <source>Nothing changes</source>
        <extracomment>gradient/pitch: choice</extracomment>
        <translation>没有变化</translation>
    </message>
    <message>
        <source>Only the top quarter is drawn</source>
        <extracomment>gradient/pitch: choice</extracomment>
        <translation>只画出上面四分之一</translation>
    </message>
    <message>
        <source>Only the left quarter is drawn</source>
        <extracomment>gradient/pitch: choice</extracomment>
        <translation>只画出左边四分之一</translation>
    </message>
    <message>
        <source>The program crashes</source>
        <extracomment>gradient/pitch: choice</extracomment>
        <translation>程序崩溃</translation>
    </message>
    <message>
        <source>800 bytes are only 200 pixels. Each row starts a quarter of a row after the last and overwrites the rest of it. So all 600 rows pile up in the first quarter of the memory, which is the top of the picture.</source>
        <extracomment>gradient/pitch: reason</extracomment>
        <translation>800 字节只有 200 个像素。每行只比上一行靠后四分之一行，并覆盖上一行的其余部分。于是 600 行全挤在内存的前四分之一，也就是画面的上部。</translation>
    </message>
    <message>
        <source>The belief is that memory has rows of its own. Each row now covers all but the first 200 pixels of the one before. Press Draw, under the picture, to watch that happen.</source>
        <extracomment>gradient/pitch: notes</extracomment>
        <translation>学生以为内存本身就分行。现在每一行都覆盖了上一行前 200 个像素以外的部分。按画面下方的“绘制”，可以看到这个过程。</translation>
    </message>
    <message>
        <source>Two kinds of pointer</source>
        <extracomment>gradient/pointers: title</extracomment>
        <translation>两种指针</translation>
    </message>
    <message>
        <source>In C++, a `*` after a type makes a pointer. A `uint8_t*` points to one byte, so it takes four stores to fill a pixel. A `uint32_t*` points to a **word**: four bytes taken as one number, so one store fills a pixel.

As with an index, `++` moves either kind on.</source>
        <extracomment>gradient/pointers: text</extracomment>
        <translation>在 C++ 中，类型后面加 `*` 就是指针。`uint8_t*` 指向一个字节，所以填一个像素要存四次。`uint32_t*` 指向一个**字**，即当作一个数的四个字节，所以存一次就能填一个像素。

和下标一样，两种指针都用 `++` 前进。</translation>
    </message>
    <message>
        <source>A `uint32_t*` starts at byte 0. At which byte is it after `++` ten times?</source>
        <extracomment>gradient/pointers: question</extracomment>
        <translation>一个 `uint32_t*` 从字节 0 开始。做十次 `++` 后，它指向哪个字节？</translation>
    </message>
    <message>
        <source>`++` moves a pointer on by one of the things that it points to, as an index moves by one element: 10 × 4 bytes. Both pointers draw the same picture. Press **Run** to see which is faster.</source>
        <extracomment>gradient/pointers: reason</extracomment>
        <translation>`++` 让指针前进一个所指对象的大小，就像下标前进一个元素：10 × 4 字节。两种指针画出的画面相同。按**运行**看看哪种更快。</translation>
    </message>
    <message>
        <source>Expect 10. This is why the row pointer, which moves by a pitch in bytes, is a byte pointer. Run the race: it is really timed, so the numbers differ from one computer to the next.</source>
        <extracomment>gradient/pointers: notes</extracomment>
        <translation>常见的回答是 10。行指针按以字节计的行跨度前进，所以它得是字节指针。运行比赛：这是实际计时的，不同计算机上的数字会不同。</translation>
    </message>
    <message>
        <source>Packing a pixel</source>
        <extracomment>gradient/packing: title</extracomment>
        <translation>打包一个像素</translation>
    </message>
    <message>
        <source>To store a word, we **pack** the channels into one number. A byte is 8 **bits**: digits, each 0 or 1, worth 1, 2, 4 and so on from the right.

`&lt;&lt;` **shifts** bits left, and each place doubles the number: `5 &lt;&lt; 3` is 40.

`|` (OR) keeps every bit that is 1 in either number. Where no 1s meet, that is just adding.

`(red &lt;&lt; 16) | (green &lt;&lt; 8) | blue`</source>
        <extracomment>gradient/packing: text</extracomment>
        <translation>要按字存入，就得把各通道**打包**成一个数。一个字节有 8 **位**，每位是 0 或 1，从右往左依次代表 1、2、4 等。

`&lt;&lt;` 把所有的位**左移**，每移一位，数就加倍：`5 &lt;&lt; 3` 是 40。

`|`（按位或）保留任一数中为 1 的位。若没有 1 重叠，就等于相加。

`(red &lt;&lt; 16) | (green &lt;&lt; 8) | blue`</translation>
    </message>
    <message>
        <source>What ordinary number is that for red 0, green 10 and blue 44?</source>
        <extracomment>gradient/packing: question</extracomment>
        <translation>红 0、绿 10、蓝 44 时，结果写成十进制是多少？</translation>
    </message>
    <message>
        <source>Eight doublings multiply by 256: 10 × 256 + 44. The shifts give each channel a byte to itself, so no 1s meet. The figure&apos;s top row is an extra: our code also sets the spare byte (padding) to 255.</source>
        <extracomment>gradient/packing: reason</extracomment>
        <translation>加倍八次就是乘以 256，所以是 10 × 256 + 44。移位让每个通道独占一个字节，所以没有 1 重叠。图中最上面一行是额外的：我们的代码还把备用字节（填充字节）设为 255。</translation>
    </message>
    <message>
        <source>Expect 54 (no shift), 124 (shifting taken for times 8) and 1044 (joining the decimal digits). In base ten, 10 and 44 would pack as 10 × 100 + 44; bytes do the same with 256.</source>
        <extracomment>gradient/packing: notes</extracomment>
        <translation>常见的回答有 54（没有移位）、124（把移位当成乘以 8）和 1044（把十进制数字拼在一起）。在十进制中，10 和 44 会打包成 10 × 100 + 44；字节也一样，只是乘 256。</translation>
    </message>
    <message>
        <source>A word in memory</source>
        <extracomment>gradient/byte-order: title</extracomment>
        <translation>内存中的一个字</translation>
    </message>
    <message>
        <source>Hexadecimal, marked `0x`, counts in sixteens, with A to F for 10 to 15. Each byte is two digits: 44 is 2C (2 × 16 + 12), 10 is 0A and 255 is FF.

So our packed pixel (spare 255, red 0, green 10, blue 44) is the word `0xFF000A2C`. We store it, and then read the four bytes back one at a time.</source>
        <extracomment>gradient/byte-order: text</extracomment>
        <translation>十六进制以 `0x` 开头，逢十六进一，用 A 到 F 表示 10 到 15。每个字节是两位数：44 是 2C（2 × 16 + 12），10 是 0A，255 是 FF。

所以打包后的像素（备用 255、红 0、绿 10、蓝 44）就是字 `0xFF000A2C`。我们把它存入内存，再逐个读回四个字节。</translation>
    </message>
    <message>
        <source>In which order do they lie in memory?</source>
        <extracomment>gradient/byte-order: question</extracomment>
        <translation>它们在内存中按什么顺序排列？</translation>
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
        <translation>几乎所有处理器都先存字的最低字节，即位权最小、写在最右边的那个。这叫**小端序**。我们把蓝色打包在最低处，它就落在字节 0，正合屏幕的要求。</translation>
    </message>
    <message>
        <source>The belief is that memory holds a number as we write it. Only whole bytes change places, never the digits within one. Go back to step 2: this is why blue came first.</source>
        <extracomment>gradient/byte-order: notes</extracomment>
        <translation>学生以为数在内存中的顺序和书写时一样。换位置的只是整个字节，字节内的数位从不交换。回到第 2 步：这就是蓝色在最前的原因。</translation>
    </message>
    <message>
        <source>Leaving out the mask</source>
        <extracomment>gradient/mask: title</extracomment>
        <translation>省掉掩码</translation>
    </message>
    <message>
        <source>A byte wraps by itself, but `x` and `y` are of type `int`, which has room for more bits: 300 needs nine. So our code **masks** them before packing: `x &amp; 255` keeps the lowest 8 bits, which turns 300 into 44.

Suppose that we forget, and pack `(y &lt;&lt; 8) | x` as they are.</source>
        <extracomment>gradient/mask: text</extracomment>
        <translation>字节会自动回绕，但 `x` 和 `y` 是 `int` 类型，能容纳更多位：300 需要九位。所以我们的代码在打包前先做**掩码**运算：`x &amp; 255` 只保留最低 8 位，把 300 变成 44。

假设我们忘了这一步，直接打包 `(y &lt;&lt; 8) | x`。</translation>
    </message>
    <message>
        <source>What will we see?</source>
        <extracomment>gradient/mask: question</extracomment>
        <translation>我们会看到什么？</translation>
    </message>
    <message>
        <source>It looks the same, but most pixels are wrong</source>
        <extracomment>gradient/mask: choice</extracomment>
        <translation>看起来一样，但多数像素是错的</translation>
    </message>
    <message>
        <source>It looks the same, and all of its pixels are right</source>
        <extracomment>gradient/mask: choice</extracomment>
        <translation>看起来一样，且所有像素都是对的</translation>
    </message>
    <message>
        <source>The tiles go: colours stop at 255</source>
        <extracomment>gradient/mask: choice</extracomment>
        <translation>方块消失：颜色停在 255</translation>
    </message>
    <message>
        <source>Wild colours past column 255</source>
        <extracomment>gradient/mask: choice</extracomment>
        <translation>第 255 列之后颜色大乱</translation>
    </message>
    <message>
        <source>The extra bits spill into the next channel, but only into its lowest bits: at (300, 10), the ninth bit of `x` makes green 11, not 10. No channel is out by more than 3, so only the amplified difference shows it. Raise **Slope** to spill more.</source>
        <extracomment>gradient/mask: reason</extracomment>
        <translation>多出的位溢到相邻通道，但只影响它最低的几位：在 (300,&#xa0;10)，`x` 的第九位使绿色成了 11 而不是 10。各通道的误差都不超过 3，所以只有放大差异才看得出。调大**斜率**，溢出会更多。</translation>
    </message>
    <message>
        <source>The belief is that a picture which looks right is right. Ask who can tell the two apart before you point at the difference. At (300, 10) green is 11, not 10. A slope of 32 makes the fault plain.</source>
        <extracomment>gradient/mask: notes</extracomment>
        <translation>学生以为看起来对的画面就是对的。先问谁能分辨这两幅画面，再指出差异。在 (300,&#xa0;10)，绿色是 11 而不是 10。斜率取 32 时，毛病就很明显了。</translation>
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
        <translation>要做动画，就反复绘制整幅画面，每次略有不同。每画一次叫一**帧**。

这里只有一个数在变，即 **x 偏移量**：它是加到 `x` 上的量，不是内存中的位置。注意标记像素处的那条边界。

`blue = (x + xOffset) &amp; 255`</translation>
    </message>
    <message>
        <source>The offset goes from 0 to 100. Which way does the pattern go?</source>
        <extracomment>gradient/offset: question</extracomment>
        <translation>偏移量从 0 变到 100，图案往哪边移动？</translation>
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
        <translation>不移动：只是变得更蓝</translation>
    </message>
    <message>
        <source>The wrap comes where x + 100 = 256, so the edge is now at column 156. No pixel was moved or copied: each was worked out afresh. Press **Play**.</source>
        <extracomment>gradient/offset: reason</extracomment>
        <translation>回绕发生在 x + 100 = 256 处，所以边界现在位于第 156 列。没有哪个像素被移动或复制，每个都是重新算出来的。按**播放**看看。</translation>
    </message>
    <message>
        <source>Most say right, since adding to x moves a point to the right. But this adds to the place that we look up, not to the place where we draw. Press Play: the offset grows by 1 in each frame.</source>
        <extracomment>gradient/offset: notes</extracomment>
        <translation>多数人答向右，因为 x 增大会让点右移。但这里增大的是取值的位置，而不是绘制的位置。按“播放”：偏移量每帧增加 1。</translation>
    </message>
    <message>
        <source>Stretching a small buffer</source>
        <extracomment>gradient/stretch: title</extracomment>
        <translation>拉伸小缓冲区</translation>
    </message>
    <message>
        <source>A buffer need not match the window. This one is 16 × 12, with `blue = (32 * x) &amp; 255`, and is stretched as it is copied (`StretchDIBits` on Windows).

**Nearest** stretching, shown here, repeats each pixel as a block. **Bilinear** stretching fills in smoothly between the pixels.</source>
        <extracomment>gradient/stretch: text</extracomment>
        <translation>缓冲区不必和窗口一样大。这一个是 16 × 12，取 `blue = (32 * x) &amp; 255`，在复制时被拉伸（Windows 上用 `StretchDIBits`）。

这里显示的是**最近邻**拉伸，它把每个像素重复成一个方块。**双线性**拉伸则在像素之间平滑过渡。</translation>
    </message>
    <message>
        <source>At the marker, blue 224 meets blue 0. What will bilinear show there?</source>
        <extracomment>gradient/stretch: question</extracomment>
        <translation>在标记处，蓝色 224 与蓝色 0 相邻。双线性拉伸会在那里显示多少？</translation>
    </message>
    <message>
        <source>About 240, as the formula would</source>
        <extracomment>gradient/stretch: choice</extracomment>
        <translation>约 240，与公式一致</translation>
    </message>
    <message>
        <source>224 or 0, as now</source>
        <extracomment>gradient/stretch: choice</extracomment>
        <translation>224 或 0，和现在一样</translation>
    </message>
    <message>
        <source>About 112</source>
        <extracomment>gradient/stretch: choice</extracomment>
        <translation>约 112</translation>
    </message>
    <message>
        <source>Stretching sees only the stored pixels, never the formula, so all it can do is mix them: halfway from 224 to 0 is 112. The blocks go, but the sharp edge becomes a blur.</source>
        <extracomment>gradient/stretch: reason</extracomment>
        <translation>拉伸只看得到存好的像素，看不到公式，所以只能混合它们：224 和 0 的正中间是 112。方块不见了，但清晰的边界也变模糊了。</translation>
    </message>
    <message>
        <source>The belief is that smooth scaling recovers detail. Switch on Fill the window and resize it: the blocks grow, and there are still 16 across. A buffer that follows the window gets more pixels instead.</source>
        <extracomment>gradient/stretch: notes</extracomment>
        <translation>学生以为平滑缩放能恢复细节。开启“填满窗口”并调整窗口大小：方块变大了，但横向仍是 16 个。跟随窗口的缓冲区则会得到更多像素。</translation>
    </message>
    <message>
        <source>Resizing the window</source>
        <extracomment>gradient/resize: title</extracomment>
        <translation>调整窗口大小</translation>
    </message>
    <message>
        <source>Instead of being stretched, a buffer can follow the window. At each resize we give the old one back, or **free** it (`VirtualFree`), and ask for another.

The pointer `memory` holds the buffer&apos;s place. Suppose that by a slip we free `&amp;memory`. This `&amp;` is no mask: it means &quot;the place of&quot;, so that is where the pointer itself is kept.</source>
        <extracomment>gradient/resize: text</extracomment>
        <translation>缓冲区也可以不拉伸，而是跟随窗口。每次调整大小，都归还旧缓冲区，即**释放**它（`VirtualFree`），再申请一个新的。

指针 `memory` 保存着缓冲区的位置。假设我们一时手误，释放了 `&amp;memory`。这个 `&amp;` 不是掩码运算，而是“取位置”，得到的是指针本身存放的位置。</translation>
    </message>
    <message>
        <source>What happens to the program in ten resizes?</source>
        <extracomment>gradient/resize: question</extracomment>
        <translation>调整十次大小，程序会怎样？</translation>
    </message>
    <message>
        <source>It crashes at the first resize</source>
        <extracomment>gradient/resize: choice</extracomment>
        <translation>第一次调整就崩溃</translation>
    </message>
    <message>
        <source>The picture is scrambled</source>
        <extracomment>gradient/resize: choice</extracomment>
        <translation>画面变得杂乱</translation>
    </message>
    <message>
        <source>No harm: old buffers free themselves</source>
        <extracomment>gradient/resize: choice</extracomment>
        <translation>没事：旧缓冲区会自行释放</translation>
    </message>
    <message>
        <source>It looks fine, but holds 11 buffers</source>
        <extracomment>gradient/resize: choice</extracomment>
        <translation>看着正常，却占着 11 个缓冲区</translation>
    </message>
    <message>
        <source>No buffer starts at that place, so the call fails quietly and frees nothing. Each new buffer works, but each old one keeps its 1.92 MB (million bytes) until the program ends: a **memory leak**.</source>
        <extracomment>gradient/resize: reason</extracomment>
        <translation>没有缓冲区从那个位置开始，所以调用悄悄失败，什么也没释放。每个新缓冲区都能用，但每个旧的都占着 1.92 MB（百万字节），直到程序结束。这就是**内存泄漏**。</translation>
    </message>
    <message>
        <source>The belief is that a wrong pointer always crashes. VirtualFree returns a failure that few programs check. Switch on Fill the window and drag the window&apos;s corner: one drag is dozens of resizes.</source>
        <extracomment>gradient/resize: notes</extracomment>
        <translation>学生以为指针错了就一定会崩溃。VirtualFree 会返回失败，但很少有程序去检查。开启“填满窗口”并拖动窗口的一角：拖一次就是几十次调整。</translation>
    </message>
    <message>
        <source>The main loop</source>
        <extracomment>gradient/loop: title</extracomment>
        <translation>主循环</translation>
    </message>
    <message>
        <source>A program with a window repeats three things: take the **input**, **update** the buffer, and **present** it by copying it to the window. **Play** runs such a loop.

Input, such as a key press, comes as a **message**. Suppose that we change the loop: each turn begins with `GetMessage`, which returns the next one.</source>
        <extracomment>gradient/loop: text</extracomment>
        <translation>带窗口的程序反复做三件事：接收**输入**，**更新**缓冲区，再把它复制到窗口，即**呈现**。**播放**运行的就是这样的循环。

按键等输入以**消息**的形式到来。假设我们修改循环：每一轮先调用 `GetMessage`，它返回下一条消息。</translation>
    </message>
    <message>
        <source>Nobody touches the keys or mouse. What does the animation do then?</source>
        <extracomment>gradient/loop: question</extracomment>
        <translation>如果没人碰键盘和鼠标，动画会怎样？</translation>
    </message>
    <message>
        <source>It stands still</source>
        <extracomment>gradient/loop: choice</extracomment>
        <translation>静止不动</translation>
    </message>
    <message>
        <source>It runs as usual</source>
        <extracomment>gradient/loop: choice</extracomment>
        <translation>照常运行</translation>
    </message>
    <message>
        <source>It runs faster, with no input to handle</source>
        <extracomment>gradient/loop: choice</extracomment>
        <translation>不用处理输入，跑得更快</translation>
    </message>
    <message>
        <source>`GetMessage` **blocks**, or sleeps until a message comes: time is now playing, yet nothing moves until you hold an arrow key.

**Polling** with `PeekMessage` looks for a message but never waits, so it keeps a processor core busy. A **paced** loop polls, then sleeps until the next frame is due.</source>
        <extracomment>gradient/loop: reason</extracomment>
        <translation>`GetMessage` 会**阻塞**，即休眠到有消息为止：现在正在播放，但不按住方向键，画面就不动。

用 `PeekMessage` **轮询**只查看消息而从不等待，所以会占满一个处理器核心。**定速**循环先轮询，再休眠到该画下一帧时。</translation>
    </message>
    <message>
        <source>Press Play with each loop. Blocking, which suits an editor, moves only on input: click the picture and hold an arrow key. Polling empties the queue each frame, until WM_QUIT, and keeps a core busy. Paced is what games do.</source>
        <extracomment>gradient/loop: notes</extracomment>
        <translation>每种循环都按“播放”试试。阻塞适合编辑器，有输入才动：单击画面并按住方向键。轮询每帧都清空消息队列，直到收到 WM_QUIT，会占满一个核心。游戏用的是定速循环。</translation>
    </message>
    <message>
        <source>On another computer</source>
        <extracomment>gradient/speed: title</extracomment>
        <translation>换一台计算机</translation>
    </message>
    <message>
        <source>A paced loop draws one frame each time the display shows a new picture. Ours does that 60 times a second (60 Hz), and we add 1 to the x offset in each frame. After two seconds it has gone from 0 to 120.

A friend runs the same program on a 30 Hz display.</source>
        <extracomment>gradient/speed: text</extracomment>
        <translation>显示器每刷新一次，定速循环就画一帧。我们的显示器每秒刷新 60 次（60 Hz），每帧给 x 偏移量加 1。两秒后，它从 0 变成 120。

一位朋友在 30 Hz 的显示器上运行同一个程序。</translation>
    </message>
    <message>
        <source>What is the friend&apos;s offset after two seconds?</source>
        <extracomment>gradient/speed: question</extracomment>
        <translation>两秒后，朋友的偏移量是多少？</translation>
    </message>
    <message>
        <source>Half as many frames go half as far. The cure is to add speed × the seconds that the frame lasted: at 60 pixels a second, the friend adds 60 × 1/30 = 2 in each frame. Set **Mistake** to None, and the two lines meet.</source>
        <extracomment>gradient/speed: reason</extracomment>
        <translation>帧数减半，距离也减半。解决办法是每帧加上“速度 × 这一帧的秒数”：速度为每秒 60 像素时，朋友每帧加 60 × 1/30 = 2。把**错误写法**设为“无”，两条线就重合了。</translation>
    </message>
    <message>
        <source>Try 144 Hz, where two seconds give 288, and then 60 Hz, where the mistake hides: that is why its author never sees it. Open Compare and press Play to see the two drift apart; Code shows the cure.</source>
        <extracomment>gradient/speed: notes</extracomment>
        <translation>试试 144 Hz，两秒得到 288；再试试 60 Hz，这时错误藏了起来，所以作者自己总也发现不了。打开“对比”并按“播放”，看两者渐渐错开；“代码”面板给出了解决办法。</translation>
    </message>
    <message>
        <source>Labs</source>
        <extracomment>gradient/title</extracomment>
        <translation>实验</translation>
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
        <translation>把每个像素的颜色作为一个整数 `0xRRGGBB` 返回。

蓝色是 `x + x_offset`，绿色是 `y + y_offset`，都回绕到 0 到 255。红色是 0。偏移量可能为负。

Lua 有和 C 一样的运算符：`&lt;&lt;` 移位，`&amp;` 掩码，`|` 合并。</translation>
    </message>
    <message>
        <source>`&amp; 255` keeps the low 8 bits, which wraps any whole number to 0 to 255.</source>
        <extracomment>gradient/gradient-pack: hint</extracomment>
        <translation>`&amp; 255` 只保留低 8 位，能把任何整数回绕到 0 到 255。</translation>
    </message>
    <message>
        <source>In `0xRRGGBB` blue is the lowest byte and green the next. Shift green left by 8 bits.</source>
        <extracomment>gradient/gradient-pack: hint</extracomment>
        <translation>在 `0xRRGGBB` 中，蓝色是最低字节，其次是绿色。把绿色左移 8 位。</translation>
    </message>
    <message>
        <source>Mask each channel first, then shift, then join the two with `|`.</source>
        <extracomment>gradient/gradient-pack: hint</extracomment>
        <translation>先对每个通道做掩码，再移位，最后用 `|` 合并两者。</translation>
    </message>
    <message>
        <source>The channels are not masked, so each spills into the byte above it.</source>
        <extracomment>gradient/gradient-pack: mistake</extracomment>
        <translation>通道没有做掩码，各自溢到了更高的字节。</translation>
    </message>
    <message>
        <source>Blue is not masked, so it spills into green.</source>
        <extracomment>gradient/gradient-pack: mistake</extracomment>
        <translation>蓝色没有做掩码，溢到了绿色。</translation>
    </message>
    <message>
        <source>Green is not masked, so it spills into red.</source>
        <extracomment>gradient/gradient-pack: mistake</extracomment>
        <translation>绿色没有做掩码，溢到了红色。</translation>
    </message>
    <message>
        <source>The channels are not masked, so each carries into the byte above it.</source>
        <extracomment>gradient/gradient-pack: mistake</extracomment>
        <translation>通道没有做掩码，各自进位到了更高的字节。</translation>
    </message>
    <message>
        <source>Blue is not masked, so it carries into green.</source>
        <extracomment>gradient/gradient-pack: mistake</extracomment>
        <translation>蓝色没有做掩码，进位到了绿色。</translation>
    </message>
    <message>
        <source>The channels wrap at 255. A byte has 256 values, so use % 256 or &amp; 255.</source>
        <extracomment>gradient/gradient-pack: mistake</extracomment>
        <translation>通道在 255 就回绕了。一个字节有 256 个值，应该用 % 256 或 &amp; 255。</translation>
    </message>
    <message>
        <source>The offsets are subtracted, so the picture moves the wrong way.</source>
        <extracomment>gradient/gradient-pack: mistake</extracomment>
        <translation>偏移量是减去的，所以画面移动的方向反了。</translation>
    </message>
    <message>
        <source>The offsets are not used.</source>
        <extracomment>gradient/gradient-pack: mistake</extracomment>
        <translation>没有用到偏移量。</translation>
    </message>
    <message>
        <source>Match the target</source>
        <extracomment>gradient/gradient-match: title</extracomment>
        <translation>还原目标画面</translation>
    </message>
    <message>
        <source>Someone drew the gradient with offsets that you are not told. All that you get is one of its pixels: `x`, `y` and its `colour`, as `0xRRGGBB`.

Return an x offset and a y offset that draw the same picture. The sliders move the target.</source>
        <extracomment>gradient/gradient-match: text</extracomment>
        <translation>有人画了这幅渐变，但没告诉你偏移量。你只知道其中一个像素：`x`、`y` 和它的颜色 `colour`，形如 `0xRRGGBB`。

请返回能画出相同画面的 x 偏移量和 y 偏移量。滑块可以移动目标画面。</translation>
    </message>
    <message>
        <source>Unpack the colour: `colour &amp; 255` is blue, and `colour &gt;&gt; 8 &amp; 255` is green.</source>
        <extracomment>gradient/gradient-match: hint</extracomment>
        <translation>把颜色解包：`colour &amp; 255` 是蓝色，`colour &gt;&gt; 8 &amp; 255` 是绿色。</translation>
    </message>
    <message>
        <source>Blue is `x + x_offset`, wrapped. Solve that for `x_offset`.</source>
        <extracomment>gradient/gradient-match: hint</extracomment>
        <translation>蓝色是回绕后的 `x + x_offset`。由此解出 `x_offset`。</translation>
    </message>
    <message>
        <source>Offsets that differ by 256 draw the same picture, so a negative answer is fine.</source>
        <extracomment>gradient/gradient-match: hint</extracomment>
        <translation>相差 256 的偏移量画出的画面相同，所以答案是负数也没关系。</translation>
    </message>
    <message>
        <source>The pixel&apos;s position is forgotten. Its blue is x plus the offset, not the offset alone.</source>
        <extracomment>gradient/gradient-match: mistake</extracomment>
        <translation>忘了像素的位置。它的蓝色是 x 加偏移量，不只是偏移量。</translation>
    </message>
    <message>
        <source>Both offsets have the wrong sign.</source>
        <extracomment>gradient/gradient-match: mistake</extracomment>
        <translation>两个偏移量的符号都反了。</translation>
    </message>
    <message>
        <source>The position is added. To undo x + x_offset, subtract x.</source>
        <extracomment>gradient/gradient-match: mistake</extracomment>
        <translation>位置被加上去了。要从 x + x_offset 还原，应该减去 x。</translation>
    </message>
    <message>
        <source>Green and blue are swapped: blue follows x.</source>
        <extracomment>gradient/gradient-match: mistake</extracomment>
        <translation>绿色和蓝色互换了：蓝色取自 x。</translation>
    </message>
    <message>
        <source>Green comes out as 0. Shift it down by 8 bits before you mask it.</source>
        <extracomment>gradient/gradient-match: mistake</extracomment>
        <translation>绿色算出来是 0。要先右移 8 位，再做掩码。</translation>
    </message>
    <message>
        <source>The same speed everywhere</source>
        <extracomment>gradient/gradient-speed: title</extracomment>
        <translation>处处速度相同</translation>
    </message>
    <message>
        <source>The three bands are screens at 30, 60 and 144 Hz, each after two seconds. Each screen calls `advance` once a frame.

`speed` is in pixels a second, and `seconds` is the length of one frame. Return the new offset, so that the three bands line up at any speed.</source>
        <extracomment>gradient/gradient-speed: text</extracomment>
        <translation>三条色带是 30、60 和 144 Hz 的屏幕在两秒后的样子。每块屏幕每帧调用一次 `advance`。

`speed` 的单位是像素每秒，`seconds` 是一帧的时长。请返回新的偏移量，使三条色带在任何速度下都对齐。</translation>
    </message>
    <message>
        <source>Distance is speed times time.</source>
        <extracomment>gradient/gradient-speed: hint</extracomment>
        <translation>距离等于速度乘以时间。</translation>
    </message>
    <message>
        <source>At 144 Hz a frame moves less than one pixel. Keep the fraction: it is rounded down only when drawn.</source>
        <extracomment>gradient/gradient-speed: hint</extracomment>
        <translation>在 144 Hz 下，一帧移动不到一个像素。请保留小数部分，绘制时才会向下取整。</translation>
    </message>
    <message>
        <source>The step is the same for every frame, so a faster screen moves faster.</source>
        <extracomment>gradient/gradient-speed: mistake</extracomment>
        <translation>每帧的步长都一样，所以屏幕越快，移动越快。</translation>
    </message>
    <message>
        <source>A whole second&apos;s distance is added on every frame.</source>
        <extracomment>gradient/gradient-speed: mistake</extracomment>
        <translation>每帧都加上了一整秒的距离。</translation>
    </message>
    <message>
        <source>Each step is rounded down, and the lost fractions add up.</source>
        <extracomment>gradient/gradient-speed: mistake</extracomment>
        <translation>每一步都向下取整，丢掉的小数越积越多。</translation>
    </message>
    <message>
        <source>The speed is not used.</source>
        <extracomment>gradient/gradient-speed: mistake</extracomment>
        <translation>没有用到速度。</translation>
    </message>
    <message>
        <source>Playground</source>
        <extracomment>gradient/gradient-playground: title</extracomment>
        <translation>自由创作</translation>
    </message>
    <message>
        <source>Return any colour, `0xRRGGBB`, for each pixel. Press **Play** to make `x_offset` run.

Try `x ~ y` (exclusive or), `x * y`, or `math.sin`. Click a pixel to see your variables beside their lines.</source>
        <extracomment>gradient/gradient-playground: text</extracomment>
        <translation>为每个像素返回任意颜色 `0xRRGGBB`。按**播放**让 `x_offset` 动起来。

试试 `x ~ y`（异或）、`x * y` 或 `math.sin`。单击一个像素，各行旁边就会显示你的变量。</translation>
    </message>
</context>
</TS>
