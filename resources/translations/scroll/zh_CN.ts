<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Explanations</name>
    <message>
        <source>Restore the saved origin.</source>
        <extracomment>scroll_camera.cpp</extracomment>
        <translation>恢复保存的原点。</translation>
    </message>
    <message>
        <source>translate() is cumulative, so pass it the difference.</source>
        <extracomment>scroll_camera.cpp</extracomment>
        <translation>translate() 是累加的，所以要传入差值。</translation>
    </message>
    <message>
        <source>Mistake: pass the saved origin to translate().</source>
        <extracomment>scroll_camera.cpp</extracomment>
        <translation>错误写法：把保存的原点传给 translate()。</translation>
    </message>
    <message>
        <source>This would be correct only if translate() were absolute.</source>
        <extracomment>scroll_camera.cpp</extracomment>
        <translation>只有 translate() 设置的是绝对平移量时，这样写才正确。</translation>
    </message>
    <message>
        <source>Mistake: undo the view transform by applying it again.</source>
        <extracomment>scroll_camera.cpp</extracomment>
        <translation>错误写法：试图通过再做一次观察变换来撤销它。</translation>
    </message>
    <message>
        <source>The sign is wrong, so the translation doubles.</source>
        <extracomment>scroll_camera.cpp</extracomment>
        <translation>符号错了，所以平移量加倍。</translation>
    </message>
    <message>
        <source>View transform: translate by the negated camera position.</source>
        <extracomment>scroll_camera.cpp</extracomment>
        <translation>观察变换：按取负后的相机位置平移。</translation>
    </message>
    <message>
        <source>The camera position is fractional, and is rounded down only for drawing.</source>
        <extracomment>scroll_camera.cpp</extracomment>
        <translation>相机位置带有小数部分，只在绘制时才向下取整。</translation>
    </message>
    <message>
        <source>Screen shake: offsetting the camera displaces the entire world.</source>
        <extracomment>scroll_camera.cpp</extracomment>
        <translation>屏幕震动：偏移相机会使整个世界发生位移。</translation>
    </message>
    <message>
        <source>Integer scrolling: point sampling.</source>
        <extracomment>subpixel_scene.cpp</extracomment>
        <translation>整数像素滚动：点采样。</translation>
    </message>
    <message>
        <source>floor() discards the fraction: the image is sharp but moves in steps.</source>
        <extracomment>subpixel_scene.cpp</extracomment>
        <translation>floor() 舍去小数部分：画面清晰，但移动不连续。</translation>
    </message>
    <message>
        <source>Sub-pixel scrolling: linear interpolation between two texels.</source>
        <extracomment>subpixel_scene.cpp</extracomment>
        <translation>亚像素滚动：在两个纹素之间线性插值。</translation>
    </message>
    <message>
        <source>The sample position is between two adjacent texels.</source>
        <extracomment>subpixel_scene.cpp</extracomment>
        <translation>采样位置在两个相邻纹素之间。</translation>
    </message>
    <message>
        <source>The interpolation weight: 0 at the left texel, 1 at the right texel.</source>
        <extracomment>subpixel_scene.cpp</extracomment>
        <translation>插值权重：在左侧纹素处为 0，在右侧纹素处为 1。</translation>
    </message>
    <message>
        <source>Each channel is left + (right - left) * fraction: smooth motion, but blurred edges.</source>
        <extracomment>subpixel_scene.cpp</extracomment>
        <translation>每个通道为 left + (right - left) * fraction：移动平滑，但边缘模糊。</translation>
    </message>
    <message>
        <source>Tile culling: find the first visible tile, for x and then y.</source>
        <extracomment>tiling.cpp</extracomment>
        <translation>图块剔除：求第一个可见图块，先算 x，再算 y。</translation>
    </message>
    <message>
        <source>Floor division: coordinate -10 is in tile -1.</source>
        <extracomment>tiling.cpp</extracomment>
        <translation>向下取整除法：坐标 -10 在图块 -1 中。</translation>
    </message>
    <message>
        <source>Mistake: find the first tile with truncating division.</source>
        <extracomment>tiling.cpp</extracomment>
        <translation>错误写法：用向零取整的除法求第一个图块。</translation>
    </message>
    <message>
        <source>Integer division in C++ truncates toward zero: -10 gives tile 0.</source>
        <extracomment>tiling.cpp</extracomment>
        <translation>C++ 的整数除法向零取整：-10 得到图块 0。</translation>
    </message>
    <message>
        <source>Tile culling: count the tiles to draw, for x and then y.</source>
        <extracomment>tiling.cpp</extracomment>
        <translation>图块剔除：计算要绘制的图块数，先算 x，再算 y。</translation>
    </message>
    <message>
        <source>A partial tile may be visible at each edge, so add 2.</source>
        <extracomment>tiling.cpp</extracomment>
        <translation>两端都可能有部分可见的图块，所以加 2。</translation>
    </message>
    <message>
        <source>Mistake: add only one extra tile.</source>
        <extracomment>tiling.cpp</extracomment>
        <translation>错误写法：只多算一个图块。</translation>
    </message>
    <message>
        <source>This can be too few when partial tiles are visible at both edges.</source>
        <extracomment>tiling.cpp</extracomment>
        <translation>两端都有部分可见的图块时，数量可能不够。</translation>
    </message>
    <message>
        <source>Parallax scrolling: scale the camera position for each layer.</source>
        <extracomment>tiling.cpp</extracomment>
        <translation>视差滚动：为每个图层缩放相机位置。</translation>
    </message>
    <message>
        <source>A layer with a smaller factor moves less, so it appears farther away.</source>
        <extracomment>tiling.cpp</extracomment>
        <translation>图层的系数越小，移动得越少，看起来就越远。</translation>
    </message>
</context>
<context>
    <name>ScrollFigures</name>
    <message>
        <source>The camera on the map</source>
        <translation>相机在地图上的位置</translation>
    </message>
    <message>
        <source>frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>camera x</source>
        <translation>相机 x</translation>
    </message>
    <message>
        <source>target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>camera, reaching %1</source>
        <translation>相机，到达 %1</translation>
    </message>
    <message>
        <source>Easing over 100 pixels</source>
        <translation>100 像素的缓动</translation>
    </message>
    <message>
        <source>Easing to the target</source>
        <translation>向目标缓动</translation>
    </message>
    <message>
        <source>No tiles in view</source>
        <translation>视野内没有图块</translation>
    </message>
    <message>
        <source>Tiles %1 to %2</source>
        <translation>图块 %1 到 %2</translation>
    </message>
    <message>
        <source>Visited</source>
        <translation>已访问</translation>
    </message>
    <message>
        <source>Whole map</source>
        <translation>整张地图</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>屏幕</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>相机</translation>
    </message>
    <message>
        <source>World</source>
        <translation>世界</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>图块</translation>
    </message>
    <message>
        <source>Offset in tile</source>
        <translation>图块内偏移量</translation>
    </message>
    <message>
        <source>Score position</source>
        <translation>得分位置</translation>
    </message>
    <message>
        <source>From screen to tile</source>
        <translation>从屏幕到图块</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 到 %2</translation>
    </message>
    <message>
        <source>Tiles drawn</source>
        <translation>绘制的图块</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>平移量</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>图块大小</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>图块数</translation>
    </message>
    <message>
        <source>scroll offset</source>
        <translation>滚动偏移量</translation>
    </message>
    <message>
        <source>drawn position</source>
        <translation>绘制位置</translation>
    </message>
    <message>
        <source>integer pixels</source>
        <translation>整数像素</translation>
    </message>
    <message>
        <source>sub-pixel</source>
        <translation>亚像素</translation>
    </message>
    <message>
        <source>Integer and sub-pixel motion</source>
        <translation>整数像素运动与亚像素运动</translation>
    </message>
    <message>
        <source>Texel mapping</source>
        <translation>纹素映射</translation>
    </message>
    <message>
        <source>The origin&apos;s translations</source>
        <translation>原点的各次平移</translation>
    </message>
</context>
<context>
    <name>ScrollLesson</name>
    <message>
        <source>Click, then steer with the arrow keys. Drag to move the camera.</source>
        <translation>单击后用方向键驾驶。拖动可移动相机。</translation>
    </message>
    <message>
        <source>Shake</source>
        <translation>震动</translation>
    </message>
    <message>
        <source>Drag, or click and then use the arrow keys.</source>
        <translation>拖动，或单击后使用方向键。</translation>
    </message>
    <message>
        <source>Drag either origin.</source>
        <translation>拖动任一原点。</translation>
    </message>
    <message>
        <source>First</source>
        <translation>第一次</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>第二次</translation>
    </message>
    <message>
        <source>Drag the origin, or drag elsewhere to move the clip.</source>
        <translation>拖动原点，或在别处拖动以移动裁剪区。</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>原点</translation>
    </message>
    <message>
        <source>Choose an anchor. The red point is fixed.</source>
        <translation>选择一个锚点。红点固定不动。</translation>
    </message>
    <message>
        <source>Mirroring is applied before the clockwise rotation.</source>
        <translation>先镜像，再顺时针旋转。</translation>
    </message>
    <message>
        <source>Play, or drag slowly, and compare the strips.</source>
        <translation>播放或慢慢拖动，比较两个条带。</translation>
    </message>
    <message>
        <source>Scroll</source>
        <translation>滚动</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>图块</translation>
    </message>
</context>
<context>
    <name>ScrollParameters</name>
    <message>
        <source>px</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Visible in the reef and with the endless tile.</source>
        <translation>在珊瑚礁和无限图块场景中可见。</translation>
    </message>
    <message>
        <source>Visible with the endless tile.</source>
        <translation>在无限图块场景中可见。</translation>
    </message>
    <message>
        <source>Visible while the score and health are on.</source>
        <translation>显示得分和生命值时可见。</translation>
    </message>
    <message>
        <source>Visible once the camera has moved: drag the image.</source>
        <translation>相机移动后可见：请拖动画面。</translation>
    </message>
    <message>
        <source>Visible when the camera wraps and the canvas is not an integer number of tiles: try width 240.</source>
        <translation>相机回绕且画布不是图块的整数倍时可见：试试宽度 240。</translation>
    </message>
    <message>
        <source>Restoring by translate(savedOrigin)</source>
        <translation>用 translate(savedOrigin) 恢复</translation>
    </message>
    <message>
        <source>translate() is cumulative, so adding the saved (0, 0) changes nothing and the score scrolls with the world.</source>
        <translation>translate() 是累加的，加上保存的 (0, 0) 毫无作用，得分便随着世界滚走了。</translation>
    </message>
    <message>
        <source>Undoing by translate(-camera)</source>
        <translation>用 translate(-camera) 撤销</translation>
    </message>
    <message>
        <source>Translating by -camera a second time doubles the translation, so the score scrolls twice as fast as the world.</source>
        <translation>再按 -camera 平移一次会使平移量加倍，所以得分的滚动速度是世界的两倍。</translation>
    </message>
    <message>
        <source>Up subtracts</source>
        <translation>按上键时做减法</translation>
    </message>
    <message>
        <source>The translation moves the world, not the view, so subtracting from it for Up scrolls the view down.</source>
        <translation>平移移动的是世界而不是视野，所以按上键时减小平移量会使视野向下滚动。</translation>
    </message>
    <message>
        <source>Truncating division</source>
        <translation>除法向零取整</translation>
    </message>
    <message>
        <source>Integer division truncates toward zero, so at negative coordinates the first tile index is 1 too high and a strip is not drawn.</source>
        <translation>整数除法向零取整，所以坐标为负时，第一个图块的索引大了 1，有一条区域未被绘制。</translation>
    </message>
    <message>
        <source>Visible when the camera is negative: try x = -10.</source>
        <translation>相机坐标为负时可见：试试 x = -10。</translation>
    </message>
    <message>
        <source>One extra tile</source>
        <translation>只多画一块</translation>
    </message>
    <message>
        <source>Partial tiles can be visible at both edges of the canvas, and then one extra tile leaves a gap.</source>
        <translation>画布两端可能都有部分可见的图块，这时只多画一块就会留下缝隙。</translation>
    </message>
    <message>
        <source>Visible with partial tiles at both edges: try camera y = 30.</source>
        <translation>两端都有部分可见的图块时出现：试试相机 y = 30。</translation>
    </message>
    <message>
        <source>Stepping by one tile</source>
        <translation>每步正好一块</translation>
    </message>
    <message>
        <source>The step equals the image&apos;s period, so the image never changes and the keys appear to have no effect.</source>
        <translation>步长等于画面的周期，所以画面始终不变，按键看起来不起作用。</translation>
    </message>
    <message>
        <source>Wrapping by the canvas</source>
        <translation>按画布大小回绕</translation>
    </message>
    <message>
        <source>The image&apos;s period is the tile size, not the canvas size, so it jumps by the remainder whenever the camera wraps.</source>
        <translation>画面的周期是图块大小，而不是画布大小，所以相机每次回绕，画面都会跳动，跳动量等于余数。</translation>
    </message>
    <message>
        <source>Easing in integers</source>
        <translation>用整数做缓动</translation>
    </message>
    <message>
        <source>A step of less than a pixel is truncated to 0, so the camera never reaches its target.</source>
        <translation>不足一个像素的步长被截断为 0，所以相机永远到不了目标。</translation>
    </message>
    <message>
        <source>Visible in the reef.</source>
        <translation>在珊瑚礁场景中可见。</translation>
    </message>
    <message>
        <source>Visible while the camera follows the player.</source>
        <translation>相机跟随玩家时可见。</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>The scene drawn on the canvas.</source>
        <translation>绘制在画布上的场景。</translation>
    </message>
    <message>
        <source>Reef</source>
        <translation>珊瑚礁</translation>
    </message>
    <message>
        <source>Endless tile</source>
        <translation>无限图块</translation>
    </message>
    <message>
        <source>Translate</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>裁剪</translation>
    </message>
    <message>
        <source>Anchors</source>
        <translation>锚点</translation>
    </message>
    <message>
        <source>Transforms</source>
        <translation>变换</translation>
    </message>
    <message>
        <source>Sub-pixel scrolling</source>
        <translation>亚像素滚动</translation>
    </message>
    <message>
        <source>Only in the reef.</source>
        <translation>仅用于珊瑚礁场景。</translation>
    </message>
    <message>
        <source>Only for the endless tile.</source>
        <translation>仅用于无限图块场景。</translation>
    </message>
    <message>
        <source>Only in the reef and for the endless tile.</source>
        <translation>仅用于珊瑚礁和无限图块场景。</translation>
    </message>
    <message>
        <source>Only in the translate scene.</source>
        <translation>仅用于平移场景。</translation>
    </message>
    <message>
        <source>Only in the clip scene.</source>
        <translation>仅用于裁剪场景。</translation>
    </message>
    <message>
        <source>Only in the translate and clip scenes.</source>
        <translation>仅用于平移和裁剪场景。</translation>
    </message>
    <message>
        <source>Only in the anchors scene.</source>
        <translation>仅用于锚点场景。</translation>
    </message>
    <message>
        <source>Only in the anchors and transforms scenes.</source>
        <translation>仅用于锚点和变换场景。</translation>
    </message>
    <message>
        <source>Only in the sub-pixel scene.</source>
        <translation>仅用于亚像素场景。</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>相机</translation>
    </message>
    <message>
        <source>Camera x</source>
        <translation>相机 x</translation>
    </message>
    <message>
        <source>The world x coordinate of the screen&apos;s left edge.</source>
        <translation>屏幕左边缘的世界 x 坐标。</translation>
    </message>
    <message>
        <source>Camera y</source>
        <translation>相机 y</translation>
    </message>
    <message>
        <source>The world y coordinate of the screen&apos;s top edge.</source>
        <translation>屏幕上边缘的世界 y 坐标。</translation>
    </message>
    <message>
        <source>Score and health</source>
        <translation>得分和生命值</translation>
    </message>
    <message>
        <source>Draws the head-up display (HUD) in screen coordinates.</source>
        <translation>在屏幕坐标系中绘制状态信息（HUD）。</translation>
    </message>
    <message>
        <source>Number the tiles</source>
        <translation>给图块编号</translation>
    </message>
    <message>
        <source>Outlines tiles of 32 pixels or more, and labels them with column above row.</source>
        <translation>给不小于 32 像素的图块描边并编号：上为列号，下为行号。</translation>
    </message>
    <message>
        <source>Following the player</source>
        <translation>跟随玩家</translation>
    </message>
    <message>
        <source>Player x</source>
        <translation>玩家 x</translation>
    </message>
    <message>
        <source>The world x coordinate of the submarine&apos;s centre.</source>
        <translation>潜艇中心的世界 x 坐标。</translation>
    </message>
    <message>
        <source>Player y</source>
        <translation>玩家 y</translation>
    </message>
    <message>
        <source>The world y coordinate of the submarine&apos;s centre.</source>
        <translation>潜艇中心的世界 y 坐标。</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>跟随</translation>
    </message>
    <message>
        <source>Moves the camera toward the player in each frame.</source>
        <translation>每帧都把相机移向玩家。</translation>
    </message>
    <message>
        <source>Only while the camera follows.</source>
        <translation>仅在相机跟随时有效。</translation>
    </message>
    <message>
        <source>Easing</source>
        <translation>缓动</translation>
    </message>
    <message>
        <source>The fraction of the remaining distance that the camera moves in each frame.</source>
        <translation>相机每帧移动的距离占剩余距离的比例。</translation>
    </message>
    <message>
        <source>Clamp to map</source>
        <translation>不超出地图</translation>
    </message>
    <message>
        <source>Clamps the camera to the map&apos;s bounds, and centres a map smaller than the canvas.</source>
        <translation>将相机钳制在地图边界内；地图比画布小时则居中。</translation>
    </message>
    <message>
        <source>Parallax and shake</source>
        <translation>视差与震动</translation>
    </message>
    <message>
        <source>Far layer</source>
        <translation>远景层</translation>
    </message>
    <message>
        <source>The parallax factor of the far layer (the light rays).</source>
        <translation>远景层（光束）的视差系数。</translation>
    </message>
    <message>
        <source>Near layer</source>
        <translation>近景层</translation>
    </message>
    <message>
        <source>The parallax factor of the near layer (the fish).</source>
        <translation>近景层（鱼）的视差系数。</translation>
    </message>
    <message>
        <source>Shake amplitude</source>
        <translation>震动幅度</translation>
    </message>
    <message>
        <source>The shake&apos;s initial camera offset.</source>
        <translation>震动开始时相机的偏移量。</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>图块</translation>
    </message>
    <message>
        <source>The image that is tiled infinitely.</source>
        <translation>无限平铺的图像。</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>砖墙</translation>
    </message>
    <message>
        <source>Sprite atlas</source>
        <translation>精灵图集</translation>
    </message>
    <message>
        <source>Key step</source>
        <translation>按键步长</translation>
    </message>
    <message>
        <source>The scroll distance per key press.</source>
        <translation>每次按键的滚动距离。</translation>
    </message>
    <message>
        <source>Wrap the camera</source>
        <translation>相机回绕</translation>
    </message>
    <message>
        <source>Wraps the camera position modulo the tile size after each key press.</source>
        <translation>每次按键后，将相机位置对图块大小取模，使其回绕。</translation>
    </message>
    <message>
        <source>Translate x</source>
        <translation>平移 x</translation>
    </message>
    <message>
        <source>The x offset of the first translate() call.</source>
        <translation>第一次调用 translate() 的 x 偏移量。</translation>
    </message>
    <message>
        <source>Translate y</source>
        <translation>平移 y</translation>
    </message>
    <message>
        <source>The y offset of the first translate() call.</source>
        <translation>第一次调用 translate() 的 y 偏移量。</translation>
    </message>
    <message>
        <source>Second translate x</source>
        <translation>第二次平移 x</translation>
    </message>
    <message>
        <source>The x offset of the second translate() call.</source>
        <translation>第二次调用 translate() 的 x 偏移量。</translation>
    </message>
    <message>
        <source>Second translate y</source>
        <translation>第二次平移 y</translation>
    </message>
    <message>
        <source>The y offset of the second translate() call.</source>
        <translation>第二次调用 translate() 的 y 偏移量。</translation>
    </message>
    <message>
        <source>Read back</source>
        <translation>读回数值</translation>
    </message>
    <message>
        <source>Shows the translation or the clip that the canvas returns.</source>
        <translation>显示画布返回的平移量或裁剪区。</translation>
    </message>
    <message>
        <source>Clip x</source>
        <translation>裁剪区 x</translation>
    </message>
    <message>
        <source>The clip&apos;s left edge, as passed to setClip().</source>
        <translation>传给 setClip() 的裁剪区左边缘。</translation>
    </message>
    <message>
        <source>Clip y</source>
        <translation>裁剪区 y</translation>
    </message>
    <message>
        <source>The clip&apos;s top edge, as passed to setClip().</source>
        <translation>传给 setClip() 的裁剪区上边缘。</translation>
    </message>
    <message>
        <source>Clip width</source>
        <translation>裁剪区宽度</translation>
    </message>
    <message>
        <source>The clip&apos;s width. At 0 nothing is drawn.</source>
        <translation>裁剪区的宽度。为 0 时什么也不画。</translation>
    </message>
    <message>
        <source>Clip height</source>
        <translation>裁剪区高度</translation>
    </message>
    <message>
        <source>The clip&apos;s height. At 0 nothing is drawn.</source>
        <translation>裁剪区的高度。为 0 时什么也不画。</translation>
    </message>
    <message>
        <source>Clip first</source>
        <translation>先裁剪</translation>
    </message>
    <message>
        <source>Calls setClip() before translate() rather than after it.</source>
        <translation>在 translate() 之前而不是之后调用 setClip()。</translation>
    </message>
    <message>
        <source>Anchors and transforms</source>
        <translation>锚点与变换</translation>
    </message>
    <message>
        <source>Horizontal anchor</source>
        <translation>水平锚点</translation>
    </message>
    <message>
        <source>The column of the image that is aligned with the draw position.</source>
        <translation>图像中与绘制位置对齐的列。</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Vertical anchor</source>
        <translation>垂直锚点</translation>
    </message>
    <message>
        <source>The row of the image that is aligned with the draw position.</source>
        <translation>图像中与绘制位置对齐的行。</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>变换</translation>
    </message>
    <message>
        <source>The image is mirrored first, then rotated clockwise, then anchored.</source>
        <translation>图像先镜像，再顺时针旋转，最后按锚点定位。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Rotate 90°</source>
        <translation>旋转 90°</translation>
    </message>
    <message>
        <source>Rotate 180°</source>
        <translation>旋转 180°</translation>
    </message>
    <message>
        <source>Rotate 270°</source>
        <translation>旋转 270°</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Mirror, rotate 90°</source>
        <translation>镜像，旋转 90°</translation>
    </message>
    <message>
        <source>Mirror, rotate 180°</source>
        <translation>镜像，旋转 180°</translation>
    </message>
    <message>
        <source>Mirror, rotate 270°</source>
        <translation>镜像，旋转 270°</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>The image passed to drawRegion().</source>
        <translation>传给 drawRegion() 的图像。</translation>
    </message>
    <message>
        <source>Submarine</source>
        <translation>潜艇</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>字母</translation>
    </message>
    <message>
        <source>Scroll offset</source>
        <translation>滚动偏移量</translation>
    </message>
    <message>
        <source>The camera position in magnified pixels (“slide” in the image).</source>
        <translation>相机的位置，以放大后的像素为单位（即画面中的“slide”）。</translation>
    </message>
    <message>
        <source>Scroll speed</source>
        <translation>滚动速度</translation>
    </message>
    <message>
        <source>The change in scroll offset per second.</source>
        <translation>滚动偏移量每秒的变化量。</translation>
    </message>
    <message>
        <source>px/s</source>
        <translation>像素/秒</translation>
    </message>
    <message>
        <source>Map and culling</source>
        <translation>地图与剔除</translation>
    </message>
    <message>
        <source>Cull tiles</source>
        <translation>剔除图块</translation>
    </message>
    <message>
        <source>Iterates over only the visible tiles, rather than the entire map.</source>
        <translation>只遍历可见的图块，而不是整张地图。</translation>
    </message>
    <message>
        <source>Cull inset</source>
        <translation>剔除内缩量</translation>
    </message>
    <message>
        <source>Insets the culling rectangle, so that culling is visible on screen.</source>
        <translation>将剔除矩形向内收缩，以便在屏幕上看到剔除过程。</translation>
    </message>
    <message>
        <source>Only while tiles are culled.</source>
        <translation>仅在剔除图块时有效。</translation>
    </message>
    <message>
        <source>Map width</source>
        <translation>地图宽度</translation>
    </message>
    <message>
        <source>The width of the world.</source>
        <translation>世界的宽度。</translation>
    </message>
    <message>
        <source>Map height</source>
        <translation>地图高度</translation>
    </message>
    <message>
        <source>The height of the world.</source>
        <translation>世界的高度。</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Player&apos;s speed</source>
        <translation>玩家速度</translation>
    </message>
    <message>
        <source>The submarine&apos;s displacement per frame while an arrow key is held.</source>
        <translation>按住方向键时，潜艇每帧的位移。</translation>
    </message>
    <message>
        <source>Facing left</source>
        <translation>朝左</translation>
    </message>
    <message>
        <source>Draws the submarine mirrored.</source>
        <translation>镜像绘制潜艇。</translation>
    </message>
    <message>
        <source>Only while the score and health are shown.</source>
        <translation>仅在显示得分和生命值时有效。</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Each pearl adds 10.</source>
        <translation>每颗珍珠加 10 分。</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>生命值</translation>
    </message>
    <message>
        <source>Each enemy collision subtracts 20. At 0 the game restarts.</source>
        <translation>每与敌人碰撞一次减 20。减到 0 时游戏重新开始。</translation>
    </message>
    <message>
        <source>Shake time left</source>
        <translation>剩余震动时间</translation>
    </message>
    <message>
        <source>The remaining shake duration, during which collisions are ignored.</source>
        <translation>震动的剩余时长，在此期间忽略碰撞。</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Elapsed time</source>
        <translation>已用时间</translation>
    </message>
    <message>
        <source>The game time, which determines enemy positions.</source>
        <translation>游戏时间，它决定敌人的位置。</translation>
    </message>
    <message>
        <source>Pearls collected</source>
        <translation>已拾取的珍珠</translation>
    </message>
    <message>
        <source>The column and row of each pearl that has been collected.</source>
        <translation>每颗已拾取的珍珠所在的列和行。</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Scrolling</source>
        <extracomment>scroll/title</extracomment>
        <translation>画面滚动</translation>
    </message>
    <message>
        <source>The reef is far larger than the screen. Click the picture, then steer with the **arrow keys**: collect the pearls and keep clear of the fish.

The rocks never move, yet they slide past, while the score stays put. The steps show how.</source>
        <extracomment>scroll/introduction</extracomment>
        <translation>珊瑚礁比屏幕大得多。单击画面，再用**方向键**驾驶：收集珍珠，避开鱼。

礁石从未移动，却从眼前滑过，而得分始终不动。接下来的步骤会讲解其中的道理。</translation>
    </message>
    <message>
        <source>World, camera, screen</source>
        <extracomment>scroll/camera: title</extracomment>
        <translation>世界、相机、屏幕</translation>
    </message>
    <message>
        <source>The **world** is the whole reef; the screen shows only part of it. The **camera** is the point of the world at the screen&apos;s top left corner. x runs right and y runs down.

The camera is at (0, 0), and the submarine rests at (400, 250) in the world. The screen is 640 pixels wide.</source>
        <extracomment>scroll/camera: text</extracomment>
        <translation>**世界**是整片珊瑚礁，屏幕只显示其中一部分。**相机**是屏幕左上角在世界中对应的那个点。x 向右，y 向下。

相机位于 (0,&#xa0;0)，潜艇停在世界中的 (400,&#xa0;250)。屏幕宽 640 像素。</translation>
    </message>
    <message>
        <source>The camera moves to (200, 60). Click where the submarine&apos;s centre will be.</source>
        <extracomment>scroll/camera: question</extracomment>
        <translation>相机移到 (200,&#xa0;60)。请单击潜艇中心将出现的位置。</translation>
    </message>
    <message>
        <source>**screen = world − camera**: (400 − 200, 250 − 60). The camera goes right and down, so the picture goes left and up.</source>
        <extracomment>scroll/camera: reason</extracomment>
        <translation>**屏幕 = 世界 − 相机**：(400 − 200, 250 − 60)。相机向右下移动，画面就向左上移动。</translation>
    </message>
    <message>
        <source>Many add the camera, and click at (600, 310). Ask which way the houses go when a train pulls away. The red outline on the map is the screen. Afterwards drag the picture, and watch the table.</source>
        <extracomment>scroll/camera: notes</extracomment>
        <translation>很多人会加上相机坐标，点在 (600,&#xa0;310)。问问火车开动时，窗外的房子往哪边走。地图上的红框就是屏幕。之后拖动画面，观察表格。</translation>
    </message>
    <message>
        <source>Moving the origin</source>
        <extracomment>scroll/translate: title</extracomment>
        <translation>移动原点</translation>
    </message>
    <message>
        <source>We draw on a **canvas**, measuring from its **origin**, the point (0, 0). `translate(x, y)` moves the origin. This program calls it twice, then draws the submarine at the origin, where the gold arrows meet. Each square is 40 pixels.</source>
        <extracomment>scroll/translate: text</extracomment>
        <translation>我们在**画布**上绘制，位置从**原点** (0,&#xa0;0) 量起。`translate(x, y)` 可以移动原点。这个程序调用它两次，然后在原点，即金色箭头的交点处画出潜艇。每格是 40 像素。</translation>
    </message>
    <message>
        <source>Change the first call to (160, 80). Click where the gold origin will be.</source>
        <extracomment>scroll/translate: question</extracomment>
        <translation>把第一次调用改为 (160,&#xa0;80)。请单击金色原点将出现的位置。</translation>
    </message>
    <message>
        <source>`translate` adds to the moves before it: 160 + 240 across and 80 + 160 down. The total is the **translation**, which `getTranslateX()` and `getTranslateY()` read back.</source>
        <extracomment>scroll/translate: reason</extracomment>
        <translation>`translate` 会累加到先前的移动上：向右 160 + 240，向下 80 + 160。总和叫**平移量**，可用 `getTranslateX()` 和 `getTranslateY()` 读回。</translation>
    </message>
    <message>
        <source>Those who think that translate sets the origin click where it is already. Ask what translate(0, 0) does (nothing), and how to get back to the corner: the step on the score needs that. A camera is one call, translate(-cameraX, -cameraY).</source>
        <extracomment>scroll/translate: notes</extracomment>
        <translation>以为 translate 是设置原点的学生会点在原处。问问 translate(0, 0) 有什么作用（没有），以及怎样回到左上角：讲得分的那一步要用到。相机就是一次调用：translate(-cameraX, -cameraY)。</translation>
    </message>
    <message>
        <source>The clip</source>
        <extracomment>scroll/clip: title</extracomment>
        <translation>裁剪区</translation>
    </message>
    <message>
        <source>The **clip** is the rectangle in which drawing is allowed: here, the white outline. Whatever falls outside it is cut off.

This program calls `setClip(x, y, width, height)`, then `translate`, whose x is **Translate x**. Then it draws several submarines; the clip lets only one show.</source>
        <extracomment>scroll/clip: text</extracomment>
        <translation>**裁剪区**是允许绘制的矩形，即这里的白框。落在它外面的内容都会被裁掉。

这个程序先调用 `setClip(x, y, width, height)`，再调用 `translate`，其 x 就是**平移 x**。然后它画了几艘潜艇，裁剪区只露出一艘。</translation>
    </message>
    <message>
        <source>The second call becomes `translate(120, 80)`. What moves?</source>
        <extracomment>scroll/clip: question</extracomment>
        <translation>第二个调用改为 `translate(120, 80)`。什么会移动？</translation>
    </message>
    <message>
        <source>The outline and the submarines</source>
        <extracomment>scroll/clip: choice</extracomment>
        <translation>白框和潜艇</translation>
    </message>
    <message>
        <source>Only the outline</source>
        <extracomment>scroll/clip: choice</extracomment>
        <translation>只有白框</translation>
    </message>
    <message>
        <source>Only the submarines</source>
        <extracomment>scroll/clip: choice</extracomment>
        <translation>只有潜艇</translation>
    </message>
    <message>
        <source>A clip stays where it was put on the screen, and the submarines slide behind it. `getClipX()` measures its left edge from the new origin, so it now gives 200 − 120 = 80.</source>
        <extracomment>scroll/clip: reason</extracomment>
        <translation>裁剪区留在屏幕上原来的位置，潜艇在它后面滑动。`getClipX()` 从新原点量它的左边缘，所以现在得到 200 − 120 = 80。</translation>
    </message>
    <message>
        <source>The clip is a hole cut in a card that lies on the screen. Switch Clip first off: given after the translate, the same numbers put the hole somewhere else. A width of 0 is legal, and draws nothing.</source>
        <extracomment>scroll/clip: notes</extracomment>
        <translation>裁剪区就像盖在屏幕上的卡纸挖了个洞。关闭“先裁剪”：在平移之后给出同样的数，洞就到了别处。宽度为 0 是合法的，只是什么也不画。</translation>
    </message>
    <message>
        <source>Drawing the score</source>
        <extracomment>scroll/score: title</extracomment>
        <translation>绘制得分</translation>
    </message>
    <message>
        <source>A game draws a new picture, or **frame**, 60 times a second. Each time, it:

1. keeps the translation, (0, 0), in `savedOrigin`;
2. calls `translate(-100, 0)`, because the camera is at (100, 0);
3. draws the world;
4. puts the origin back;
5. draws the score at (5, 5).</source>
        <extracomment>scroll/score: text</extracomment>
        <translation>游戏每秒画 60 幅新画面，每幅叫一**帧**。每一帧它都：

1. 把平移量 (0,&#xa0;0) 存入 `savedOrigin`；
2. 调用 `translate(-100, 0)`，因为相机在 (100,&#xa0;0)；
3. 绘制世界；
4. 把原点放回去；
5. 在 (5,&#xa0;5) 绘制得分。</translation>
    </message>
    <message>
        <source>Someone writes line 4 as `translate(savedOrigin)`. At what x on the screen does the score start?</source>
        <extracomment>scroll/score: question</extracomment>
        <translation>有人把第 4 行写成 `translate(savedOrigin)`。得分在屏幕上的起始 x 是多少？</translation>
    </message>
    <message>
        <source>Adding (0, 0) changes nothing, so the score starts at 5 − 100, and the word SCORE is off the screen. To go back, translate by **savedOrigin − currentOrigin**: 0 − (−100) = 100.</source>
        <extracomment>scroll/score: reason</extracomment>
        <translation>加上 (0,&#xa0;0) 毫无作用，所以得分从 5 − 100 开始，SCORE 一词跑到了屏幕外。要回到原处，应平移 **savedOrigin − currentOrigin**：0 − (−100) = 100。</translation>
    </message>
    <message>
        <source>Most say 5, though they have just seen that translate adds. Drag the picture: the score is now part of the reef. Choose the next mistake, which lands it at -195. With no mistake, press Shake: it throws only the camera about, so the score stays still.</source>
        <extracomment>scroll/score: notes</extracomment>
        <translation>尽管刚学过 translate 是累加的，多数人仍答 5。拖动画面：得分现在成了珊瑚礁的一部分。选择下一种错误写法，得分会落在 -195。去掉错误后按“震动”：它只晃动相机，所以得分不动。</translation>
    </message>
    <message>
        <source>Turning a sprite</source>
        <extracomment>scroll/sprite: title</extracomment>
        <translation>旋转精灵</translation>
    </message>
    <message>
        <source>A **sprite** is a small picture, such as a fish or these six letters. `drawRegion` draws one, and can mirror it left to right and turn it.

Its corners, the middles of its sides and its centre make nine dots. The **anchor** is the dot that goes where the red lines cross.</source>
        <extracomment>scroll/sprite: text</extracomment>
        <translation>**精灵**是一张小图片，比如一条鱼或这六个字母。`drawRegion` 可以绘制精灵，还能把它左右镜像和旋转。

它的四个角、四条边的中点和中心共有九个点。放在红线交点上的那个点叫**锚点**。</translation>
    </message>
    <message>
        <source>We mirror it, then turn it 90° clockwise. Which letter ends at the top left?</source>
        <extracomment>scroll/sprite: question</extracomment>
        <translation>先镜像，再顺时针旋转 90°。哪个字母会到左上角？</translation>
    </message>
    <message>
        <source>a</source>
        <extracomment>scroll/sprite: choice</extracomment>
        <translation>a</translation>
    </message>
    <message>
        <source>c</source>
        <extracomment>scroll/sprite: choice</extracomment>
        <translation>c</translation>
    </message>
    <message>
        <source>d</source>
        <extracomment>scroll/sprite: choice</extracomment>
        <translation>d</translation>
    </message>
    <message>
        <source>f</source>
        <extracomment>scroll/sprite: choice</extracomment>
        <translation>f</translation>
    </message>
    <message>
        <source>Mirroring makes the bottom row f e d. The turn makes that row the left column, with f on top. The anchor is applied last, to the turned picture.</source>
        <extracomment>scroll/sprite: reason</extracomment>
        <translation>镜像后，底行变成 f e d。旋转后，这一行成了左列，f 在最上面。最后才对旋转后的图片应用锚点。</translation>
    </message>
    <message>
        <source>Let them try it with a scrap of paper. Turning first gives a; forgetting the mirror gives d. Then try the anchors: Right puts the picture to the left of the point, and a centre is half the size, rounded down. The Transforms scene shows all eight at once.</source>
        <extracomment>scroll/sprite: notes</extracomment>
        <translation>让学生拿张纸片试试。先旋转会得到 a；忘了镜像会得到 d。再试试各个锚点：“右”把图片放在点的左边，中心则是尺寸的一半，向下取整。“变换”场景同时显示全部八种变换。</translation>
    </message>
    <message>
        <source>The first tile</source>
        <extracomment>scroll/first-tile: title</extracomment>
        <translation>第一个图块</translation>
    </message>
    <message>
        <source>A **tile** is a picture repeated to fill the world: here, one fish. It is 32 pixels wide. Column 0 starts at x = 0, column 1 at 32, column −1 at −32, and so on for ever.

The program draws from left to right, starting with column `camera / 32`. Both numbers are `int`s.</source>
        <extracomment>scroll/first-tile: text</extracomment>
        <translation>**图块**是重复铺满世界的图片，这里是一条鱼，宽 32 像素。第 0 列从 x = 0 开始，第 1 列从 32 开始，第 −1 列从 −32 开始，如此无限延伸。

程序从第 `camera / 32` 列起，从左往右绘制。两个数都是 `int`。</translation>
    </message>
    <message>
        <source>The camera moves to −10, so C++ starts at column `-10 / 32`. What do we see?</source>
        <extracomment>scroll/first-tile: question</extracomment>
        <translation>相机移到 −10，于是 C++ 从第 `-10 / 32` 列画起。我们会看到什么？</translation>
    </message>
    <message>
        <source>Tiles everywhere, as now</source>
        <extracomment>scroll/first-tile: choice</extracomment>
        <translation>和现在一样铺满图块</translation>
    </message>
    <message>
        <source>A bare strip on the left</source>
        <extracomment>scroll/first-tile: choice</extracomment>
        <translation>左侧有一条空白</translation>
    </message>
    <message>
        <source>A bare strip on the right</source>
        <extracomment>scroll/first-tile: choice</extracomment>
        <translation>右侧有一条空白</translation>
    </message>
    <message>
        <source>Integer division rounds toward zero, not down. It gives column 0, but −10 lies in column −1, so 10 pixels stay bare. They are shown in pink.</source>
        <extracomment>scroll/first-tile: reason</extracomment>
        <translation>整数除法是向零取整，而不是向下取整。算出的是第 0 列，但 −10 在第 −1 列，所以有 10 个像素宽没画到，图中以粉色标出。</translation>
    </message>
    <message>
        <source>Draw a number line marked -32, 0 and 32, and put -10 on it. C, C++ and Java all divide toward zero; Java has Math.floorDiv. The bug hides for as long as the camera is positive. Click the picture and hold Left: the strip grows, then snaps shut.</source>
        <extracomment>scroll/first-tile: notes</extracomment>
        <translation>画一条数轴，标出 -32、0 和 32，再标上 -10。C、C++ 和 Java 的除法都向零取整；Java 另有 Math.floorDiv。只要相机坐标为正，这个错误就不会暴露。单击画面并按住左方向键：空白条逐渐变宽，然后突然合上。</translation>
    </message>
    <message>
        <source>How many tiles?</source>
        <extracomment>scroll/tile-count: title</extracomment>
        <translation>要多少图块？</translation>
    </message>
    <message>
        <source>This screen is 240 pixels wide and a tile is 32, so seven and a half tiles fit across.

The loop that draws a row must draw enough of them, wherever the camera is.</source>
        <extracomment>scroll/tile-count: text</extracomment>
        <translation>这块屏幕宽 240 像素，图块宽 32，所以横向能放下七块半。

无论相机在哪里，绘制一行的循环都必须画出足够多的图块。</translation>
    </message>
    <message>
        <source>At most, how many columns of tiles, whole or cut, can be on the screen at once?</source>
        <extracomment>scroll/tile-count: question</extracomment>
        <translation>屏幕上最多能同时出现几列图块（不完整的也算）？</translation>
    </message>
    <message>
        <source>A tile can be cut at both edges. At camera 28 the first shows only 4 pixels and the next seven 224, so a ninth must fill the last 12, shown in pink. So draw `240 / 32 + 2`.</source>
        <extracomment>scroll/tile-count: reason</extracomment>
        <translation>两边都可能切到图块。相机在 28 时，第一块只露出 4 像素，接下来七块占 224，所以还要第九块来填最后的 12，图中以粉色标出。因此要画 `240 / 32 + 2` 块。</translation>
    </message>
    <message>
        <source>Nearly everyone rounds 7.5 up to 8, and the opening picture agrees with them. Click the picture and hold Right: the gap opens at 17, is widest at 31 and closes at 32. A test at one position would miss it.</source>
        <extracomment>scroll/tile-count: notes</extracomment>
        <translation>几乎人人都把 7.5 向上取整为 8，开始的画面也印证了他们的想法。单击画面并按住右方向键：缝隙在 17 出现，在 31 最宽，到 32 合上。只测一个位置就会漏掉它。</translation>
    </message>
    <message>
        <source>The Up key</source>
        <extracomment>scroll/up-key: title</extracomment>
        <translation>上方向键</translation>
    </message>
    <message>
        <source>Since y runs down, we move a sprite up by subtracting from its y. This program scrolls by changing the translation instead: the total of its `translate` calls.

Each dark tile shows two numbers: its column, and under that its row. Rows 0 to 10 are in view.</source>
        <extracomment>scroll/up-key: text</extracomment>
        <translation>由于 y 向下，要让精灵上移，就减小它的 y。这个程序则靠改变平移量来滚动，即各次 `translate` 调用的总和。

每个深色图块上有两个数：上面是列号，下面是行号。现在能看到第 0 到 10 行。</translation>
    </message>
    <message>
        <source>The Up key subtracts from the translation&apos;s y. Which rows come into view?</source>
        <extracomment>scroll/up-key: question</extracomment>
        <translation>按上方向键会减小平移量的 y。哪些行会进入视野？</translation>
    </message>
    <message>
        <source>Those below: 11, 12, 13…</source>
        <extracomment>scroll/up-key: choice</extracomment>
        <translation>下面的行：11、12、13…</translation>
    </message>
    <message>
        <source>Those above: −1, −2, −3…</source>
        <extracomment>scroll/up-key: choice</extracomment>
        <translation>上面的行：−1、−2、−3…</translation>
    </message>
    <message>
        <source>The translation moves the world, not the view. After eight presses the world has gone up, and row 12 has come in from below. To look up, Up must add. Click the picture and try the key.</source>
        <extracomment>scroll/up-key: reason</extracomment>
        <translation>平移移动的是世界，而不是视野。按了八次后，世界向上移了，第 12 行从下方进入。要向上看，按上方向键时应该做加法。单击画面，按键试试。</translation>
    </message>
    <message>
        <source>The reveal shows the picture after eight presses. Click the picture so that it takes the keys, hold Up, and watch the row numbers grow. Then choose no mistake and hold it again.</source>
        <extracomment>scroll/up-key: notes</extracomment>
        <translation>揭晓后显示的是按了八次的画面。单击画面让它接收按键，按住上方向键，看行号不断增大。然后去掉错误，再按住试试。</translation>
    </message>
    <message>
        <source>Scrolling for ever</source>
        <extracomment>scroll/wrap: title</extracomment>
        <translation>永远滚动下去</translation>
    </message>
    <message>
        <source>Hold Right for long enough and the camera&apos;s number would grow too large to store. So we **wrap** it: we swap it for a small number that gives the same picture.

The screen is 240 pixels wide, and a tile is 32.</source>
        <extracomment>scroll/wrap: text</extracomment>
        <translation>按住右方向键足够久，相机坐标就会大到存不下。所以要让它**回绕**：换成一个能得到相同画面的较小的数。

屏幕宽 240 像素，图块宽 32。</translation>
    </message>
    <message>
        <source>The camera reaches 240. To which number, from 0 to 31, should we wrap it?</source>
        <extracomment>scroll/wrap: question</extracomment>
        <translation>相机到了 240。应把它回绕到 0 到 31 中的哪个数？</translation>
    </message>
    <message>
        <source>The picture repeats every tile, not every screen: 240 = 7 × 32 + 16, so the left edge is 16 pixels into a tile. The program now wraps to 0 by mistake. Click the picture and hold Right to see it jolt.</source>
        <extracomment>scroll/wrap: reason</extracomment>
        <translation>画面每隔一个图块重复，而不是每隔一屏：240 = 7 × 32 + 16，所以左边缘在图块内 16 像素处。程序现在错误地回绕到了 0。单击画面并按住右方向键，就能看到画面跳动。</translation>
    </message>
    <message>
        <source>The usual answer is 0. Click the picture and hold Right: with the mistake, it jolts once in every 240 pixels. Then choose no mistake and a Key step of 32, or the mistake Stepping by one tile: each tile lands on its neighbour, and the keys seem dead.</source>
        <extracomment>scroll/wrap: notes</extracomment>
        <translation>常见的回答是 0。单击画面并按住右方向键：有错误时，每 240 像素跳动一次。然后去掉错误并把“按键步长”设为 32，或选择错误写法“每步正好一块”：每个图块都落在相邻图块的位置上，按键像失灵了一样。</translation>
    </message>
    <message>
        <source>A larger world</source>
        <extracomment>scroll/culling: title</extracomment>
        <translation>更大的世界</translation>
    </message>
    <message>
        <source>The reef is a **map**: an array that says which tile goes in each place. It is 2,400 pixels wide, and the screen is 640.

To draw this frame, the game&apos;s loops visit 264 of the map&apos;s places.</source>
        <extracomment>scroll/culling: text</extracomment>
        <translation>珊瑚礁是一张**地图**：一个记录每个格子放哪种图块的数组。它宽 2,400 像素，屏幕宽 640。

为了画出这一帧，游戏的循环访问了地图中的 264 个格子。</translation>
    </message>
    <message>
        <source>The map becomes ten times as wide. How many places must the loops visit to draw a frame?</source>
        <extracomment>scroll/culling: question</extracomment>
        <translation>地图宽度变为原来的十倍。画一帧，循环必须访问多少个格子？</translation>
    </message>
    <message>
        <source>The loops need only the tiles on the screen: `640 / 32 + 2` = 22 columns, in 12 rows, whatever the map&apos;s size. Skipping what cannot be seen is called **culling**. Raise Cull inset to watch it happen.</source>
        <extracomment>scroll/culling: reason</extracomment>
        <translation>循环只需要屏幕上的图块：`640 / 32 + 2` = 22 列，共 12 行，与地图大小无关。跳过看不见的东西叫**剔除**。调大“剔除内缩量”就能看到这个过程。</translation>
    </message>
    <message>
        <source>Expect 2,640. Raise Cull inset and drag the picture: a gold outline stands in for the screen, and tiles come and go at its edges. Then switch Cull tiles off, under Map and culling. The picture is right, since the clip cuts off the rest, but the loops visit all 25,500 places.</source>
        <extracomment>scroll/culling: notes</extracomment>
        <translation>常见的回答是 2,640。调大“剔除内缩量”并拖动画面：金色框代表屏幕，图块在它的边缘出现又消失。然后在“地图与剔除”中关闭“剔除图块”。画面仍然正确，因为其余部分被裁剪掉了，但循环要访问全部 25,500 个格子。</translation>
    </message>
    <message>
        <source>Depth from flat pictures</source>
        <extracomment>scroll/parallax: title</extracomment>
        <translation>平面图片的纵深感</translation>
    </message>
    <message>
        <source>Behind the rocks are two pictures, or **layers**: a near one of dark fish, and a far one of rays of light. Each is drawn with a camera of its own:

`layerCamera = camera * parallaxFactor`

Both **factors** are 1, so the scene looks flat when you drag it.</source>
        <extracomment>scroll/parallax: text</extracomment>
        <translation>礁石后面有两张图片，即两个**图层**：近处是深色的鱼，远处是光束。每层都用自己的相机绘制：

`layerCamera = camera * parallaxFactor`

两个**系数**（parallaxFactor）都是 1，所以拖动时场景看起来是平的。</translation>
    </message>
    <message>
        <source>Which factor makes a layer seem far behind the rocks?</source>
        <extracomment>scroll/parallax: question</extracomment>
        <translation>哪个系数能让图层看起来远在礁石之后？</translation>
    </message>
    <message>
        <source>Distant things seem to move less, which is called **parallax**. The rocks have moved 200 pixels, the dark fish (at 0.5) 100, and the rays (at 0.25) only 50. Drag the picture to see it.</source>
        <extracomment>scroll/parallax: reason</extracomment>
        <translation>远处的东西看起来动得少，这叫**视差**。礁石移动了 200 像素，深色的鱼（系数 0.5）移动了 100，光束（系数 0.25）只移动了 50。拖动画面看看。</translation>
    </message>
    <message>
        <source>Students expect a greater distance to need a greater number. Ask about the fence, the hills and the moon from a train. Drag the picture from side to side; then try 0, which never moves, and 2, which moves as if in front of the rocks but is still drawn behind them.</source>
        <extracomment>scroll/parallax: notes</extracomment>
        <translation>学生以为距离越远，数就该越大。问问坐火车时看到的栅栏、远山和月亮。左右拖动画面；再试试 0，图层完全不动；试试 2，它动得像在礁石前面，却仍画在礁石后面。</translation>
    </message>
    <message>
        <source>Following the player</source>
        <extracomment>scroll/follow: title</extracomment>
        <translation>跟随玩家</translation>
    </message>
    <message>
        <source>The camera aims to keep the player, the submarine, in the middle of the screen, but never shows anything beyond the map.

The screen is 240 pixels wide and the map is 1,000. With the player at x = 500, the camera is at 500 − 120 = 380.</source>
        <extracomment>scroll/follow: text</extracomment>
        <translation>相机尽量让玩家（潜艇）处在屏幕中央，但绝不显示地图以外的地方。

屏幕宽 240 像素，地图宽 1,000。玩家在 x = 500 时，相机在 500 − 120 = 380。</translation>
    </message>
    <message>
        <source>The player swims to x = 950. At what x does the camera stop?</source>
        <extracomment>scroll/follow: question</extracomment>
        <translation>玩家游到 x = 950。相机停下时的 x 是多少？</translation>
    </message>
    <message>
        <source>The middle would need 950 − 120 = 830. But the screen&apos;s right edge meets the map&apos;s at 1,000 − 240 = 760, so the player leaves the middle.</source>
        <extracomment>scroll/follow: reason</extracomment>
        <translation>要居中，相机得在 950 − 120 = 830。但相机到 1,000 − 240 = 760 时，屏幕右边缘已碰到地图边缘，所以玩家就偏离了中央。</translation>
    </message>
    <message>
        <source>Expect 830, which forgets the edge, and 1,000, which forgets that the camera is the screen&apos;s left edge. The camera follows only during play: click the picture and steer, with Clamp to map on and off. A map narrower than the screen is centred.</source>
        <extracomment>scroll/follow: notes</extracomment>
        <translation>常见的回答有 830（忘了边缘）和 1,000（忘了相机是屏幕的左边缘）。相机只在播放时跟随：单击画面并驾驶潜艇，分别开启和关闭“不超出地图”。比屏幕窄的地图会居中。</translation>
    </message>
    <message>
        <source>A gentle camera</source>
        <extracomment>scroll/easing: title</extracomment>
        <translation>柔和的相机</translation>
    </message>
    <message>
        <source>A camera that leaps to its target feels harsh. With **easing**, it goes a fifth of the remaining way in each frame:

`camera += (target - camera) * 0.2`

It starts at 0, and its target is 100.</source>
        <extracomment>scroll/easing: text</extracomment>
        <translation>相机一下子跳到目标，会显得生硬。使用**缓动**后，它每帧走剩余距离的五分之一：

`camera += (target - camera) * 0.2`

它从 0 出发，目标是 100。</translation>
    </message>
    <message>
        <source>If `camera` is an `int`, where does it come to rest?</source>
        <extracomment>scroll/easing: question</extracomment>
        <translation>如果 `camera` 是 `int`，它最终停在哪里？</translation>
    </message>
    <message>
        <source>With 4 pixels to go, the step is 0.8, which an `int` cuts to 0. Keep the fraction in a `double`, and round only when drawing.</source>
        <extracomment>scroll/easing: reason</extracomment>
        <translation>还剩 4 像素时，步长是 0.8，被 `int` 截成了 0。应该用 `double` 保留小数部分，只在绘制时取整。</translation>
    </message>
    <message>
        <source>Work the first frames together: 20, 36, 48. Most expect 100, or 99. Lower Easing to 0.1 and the camera stops 9 pixels short. Then choose no mistake: the plot shows it finishing the last 4 pixels.</source>
        <extracomment>scroll/easing: notes</extracomment>
        <translation>一起算出前几帧：20、36、48。多数人以为是 100 或 99。把“缓动”降到 0.1，相机会差 9 像素就停下。然后去掉错误：从曲线可见它走完了最后 4 像素。</translation>
    </message>
    <message>
        <source>Half a pixel</source>
        <extracomment>scroll/subpixel: title</extracomment>
        <translation>半个像素</translation>
    </message>
    <message>
        <source>A slow camera moves less than a pixel in a frame. Here are two magnified screens: each little square is one pixel, and holds one colour. **Scroll offset** (slide) is their camera.

The upper screen rounds Scroll offset down to a whole number, with `floor`. The lower one tries to show the fraction too.</source>
        <extracomment>scroll/subpixel: text</extracomment>
        <translation>缓慢的相机一帧移动不到一个像素。这是两块放大的屏幕：每个小方格是一个像素，只有一种颜色。**滚动偏移量**（slide）就是它们的相机。

上面的屏幕用 `floor` 把滚动偏移量向下取整。下面的屏幕则设法把小数部分也显示出来。</translation>
    </message>
    <message>
        <source>Scroll offset becomes 0.5. What does the lower submarine do?</source>
        <extracomment>scroll/subpixel: question</extracomment>
        <translation>滚动偏移量变为 0.5。下面的潜艇会怎样？</translation>
    </message>
    <message>
        <source>It blurs at its edges</source>
        <extracomment>scroll/subpixel: choice</extracomment>
        <translation>边缘变模糊</translation>
    </message>
    <message>
        <source>It moves, and stays sharp</source>
        <extracomment>scroll/subpixel: choice</extracomment>
        <translation>移动，且保持清晰</translation>
    </message>
    <message>
        <source>Nothing, until Scroll offset is 1</source>
        <extracomment>scroll/subpixel: choice</extracomment>
        <translation>不变，直到滚动偏移量为 1</translation>
    </message>
    <message>
        <source>Pixels cannot move, so each takes half its colour from its neighbour. That glides but blurs; whole pixels stay sharp but jump. Press Play to compare.</source>
        <extracomment>scroll/subpixel: reason</extracomment>
        <translation>像素不能移动，所以每个像素的颜色有一半取自相邻像素。这样移动平滑，但会模糊；按整像素移动则清晰，但会跳动。按“播放”比较一下。</translation>
    </message>
    <message>
        <source>Students picture the squares themselves sliding. Press Play, and ask which they would choose for pixel art, and which for a photograph. Click a blurred edge and open Pixel to see the two colours mixed. To finish, return to the reef and have the class name each idea as they play.</source>
        <extracomment>scroll/subpixel: notes</extracomment>
        <translation>学生会想象方格本身在滑动。按“播放”，问问像素画该用哪种，照片又该用哪种。单击模糊的边缘并打开“像素”面板，看两种颜色如何混合。最后回到珊瑚礁，让学生边玩边说出学过的每个概念。</translation>
    </message>
    <message>
        <source>Labs</source>
        <extracomment>scroll/title</extracomment>
        <translation>实验</translation>
    </message>
    <message>
        <source>Pin the HUD</source>
        <extracomment>scroll/scroll-hud: title</extracomment>
        <translation>固定 HUD</translation>
    </message>
    <message>
        <source>The score and the health bar scroll away with the world. Pin them to the screen.

`translate(x, y)` adds to the translation, and `get_translate()` returns its x and y. The origin may already have been moved when `paint` is called, by a shake: the world should shake, and the HUD stay still.</source>
        <extracomment>scroll/scroll-hud: text</extracomment>
        <translation>得分和生命条（HUD）随着世界滚走了。请把它们固定在屏幕上。

`translate(x, y)` 会累加平移量，`get_translate()` 返回平移量的 x 和 y。调用 `paint` 时，原点可能已因震动而移动：世界应该震动，HUD 则应保持不动。</translation>
    </message>
    <message>
        <source>The HUD is drawn in screen coordinates, so the translation must be (0, 0) again by then.</source>
        <extracomment>scroll/scroll-hud: hint</extracomment>
        <translation>HUD 按屏幕坐标绘制，所以画它时平移量必须已回到 (0,&#xa0;0)。</translation>
    </message>
    <message>
        <source>`translate(0, 0)` changes nothing. Read the translation back, and translate by its opposite.</source>
        <extracomment>scroll/scroll-hud: hint</extracomment>
        <translation>`translate(0, 0)` 不起任何作用。请读回平移量，再按它的相反数平移。</translation>
    </message>
    <message>
        <source>The HUD still moves with the world. translate adds to the translation; it does not set it.</source>
        <extracomment>scroll/scroll-hud: mistake</extracomment>
        <translation>HUD 仍随世界移动。translate 是累加平移量，而不是设置它。</translation>
    </message>
    <message>
        <source>The translation is made twice instead of being undone: the sign is wrong.</source>
        <extracomment>scroll/scroll-hud: mistake</extracomment>
        <translation>平移没有撤销，反而做了两次：符号错了。</translation>
    </message>
    <message>
        <source>The camera is undone, but not the shake that came before it. Use get_translate.</source>
        <extracomment>scroll/scroll-hud: mistake</extracomment>
        <translation>撤销了相机，却没撤销之前的震动。请使用 get_translate。</translation>
    </message>
    <message>
        <source>The world no longer follows the camera.</source>
        <extracomment>scroll/scroll-hud: mistake</extracomment>
        <translation>世界不再随相机移动了。</translation>
    </message>
    <message>
        <source>Tiles with no gaps</source>
        <extracomment>scroll/scroll-tiles: title</extracomment>
        <translation>不留缝隙的图块</translation>
    </message>
    <message>
        <source>Cover the screen with the tile, wherever the camera is. Tile (column, row) lies at (column × w, row × h) in the world.

The starter leaves gaps: move the camera both ways to find them. Draw only the tiles that can be seen, since the camera may be a million pixels away.</source>
        <extracomment>scroll/scroll-tiles: text</extracomment>
        <translation>无论相机在哪里，都要用图块铺满屏幕。图块 (column,&#xa0;row) 位于世界中的 (column × w, row × h)。

初始代码会留下缝隙：来回移动相机找找看。只画看得见的图块，因为相机可能远在一百万像素之外。</translation>
    </message>
    <message>
        <source>The first column that can be seen is `camera_x // w`. Lua&apos;s `//` rounds down, for either sign.</source>
        <extracomment>scroll/scroll-tiles: hint</extracomment>
        <translation>看得见的第一列是 `camera_x // w`。无论正负，Lua 的 `//` 都向下取整。</translation>
    </message>
    <message>
        <source>The last is the one under the screen&apos;s right edge, at `camera_x + width - 1` in the world.</source>
        <extracomment>scroll/scroll-tiles: hint</extracomment>
        <translation>最后一列是屏幕右边缘所在的那列，该边缘位于世界中的 `camera_x + width - 1`。</translation>
    </message>
    <message>
        <source>The first tile&apos;s index is rounded toward zero, which leaves a bare strip when the camera is negative.</source>
        <extracomment>scroll/scroll-tiles: mistake</extracomment>
        <translation>第一个图块的编号是向零取整的，相机坐标为负时会留下一条空白。</translation>
    </message>
    <message>
        <source>One more tile is needed: both edges of the screen can cut through a tile.</source>
        <extracomment>scroll/scroll-tiles: mistake</extracomment>
        <translation>还需要多画一块：屏幕两边都可能切到图块。</translation>
    </message>
    <message>
        <source>The loops always start at tile 0, wherever the camera is.</source>
        <extracomment>scroll/scroll-tiles: mistake</extracomment>
        <translation>无论相机在哪里，循环总是从图块 0 开始。</translation>
    </message>
    <message>
        <source>The tiles move the wrong way: screen = world - camera.</source>
        <extracomment>scroll/scroll-tiles: mistake</extracomment>
        <translation>图块移动的方向反了：屏幕 = 世界 - 相机。</translation>
    </message>
    <message>
        <source>A camera that arrives</source>
        <extracomment>scroll/scroll-camera: title</extracomment>
        <translation>能到达目标的相机</translation>
    </message>
    <message>
        <source>`follow` is called once a frame for x and once for y, and returns the camera&apos;s next position. The picture shows where it is after **Elapsed time** frames.

The target puts the player in the middle of the `view`, but never looks beyond 0 or `map`. Each frame, go the fraction `ease` of the way there.</source>
        <extracomment>scroll/scroll-camera: text</extracomment>
        <translation>每帧对 x 和 y 各调用一次 `follow`，它返回相机的下一个位置。画面显示的是经过**已用时间**所示帧数后的位置。

目标位置应使玩家处在视野 `view` 的中央，但视野不能超出 0 到 `map` 的范围。每帧走完剩余距离的一部分，比例为 `ease`。</translation>
    </message>
    <message>
        <source>The camera is the view&apos;s left edge, so it may go from 0 to `map - view`. Clamp the target to that.</source>
        <extracomment>scroll/scroll-camera: hint</extracomment>
        <translation>相机是视野的左边缘，所以它的范围是 0 到 `map - view`。把目标钳制在这个范围内。</translation>
    </message>
    <message>
        <source>A step of less than one pixel must not be lost, or the camera stops short. Keep the fraction.</source>
        <extracomment>scroll/scroll-camera: hint</extracomment>
        <translation>不足一个像素的步长不能丢，否则相机到不了目标。请保留小数部分。</translation>
    </message>
    <message>
        <source>The step is rounded to whole pixels, so the camera sticks short of its target.</source>
        <extracomment>scroll/scroll-camera: mistake</extracomment>
        <translation>步长被取整到整像素，所以相机没到目标就卡住了。</translation>
    </message>
    <message>
        <source>The target is not clamped, so the camera looks beyond the map.</source>
        <extracomment>scroll/scroll-camera: mistake</extracomment>
        <translation>目标没有钳制，所以相机看到了地图之外。</translation>
    </message>
    <message>
        <source>The camera may go too far: it is the view&apos;s left edge, so it stops at map - view.</source>
        <extracomment>scroll/scroll-camera: mistake</extracomment>
        <translation>相机可能走过头：它是视野的左边缘，应停在 map - view。</translation>
    </message>
    <message>
        <source>The camera jumps straight to its target, with no easing.</source>
        <extracomment>scroll/scroll-camera: mistake</extracomment>
        <translation>相机直接跳到了目标，没有缓动。</translation>
    </message>
    <message>
        <source>The camera is clamped after easing, so it hits the edge at speed. Clamp the target instead.</source>
        <extracomment>scroll/scroll-camera: mistake</extracomment>
        <translation>相机是缓动之后才钳制的，所以会猛地撞上边缘。应该钳制目标。</translation>
    </message>
    <message>
        <source>Playground</source>
        <extracomment>scroll/scroll-playground: title</extracomment>
        <translation>自由创作</translation>
    </message>
    <message>
        <source>Build a world with `translate(x, y)`, `draw_image(tile, x, y)` and `fill_rect(x, y, width, height, color)`.

Drag the picture to move the camera. Give each layer its own share of the camera, and you have parallax.</source>
        <extracomment>scroll/scroll-playground: text</extracomment>
        <translation>用 `translate(x, y)`、`draw_image(tile, x, y)` 和 `fill_rect(x, y, width, height, color)` 搭建一个世界。

拖动画面可移动相机。让每个图层按不同比例跟随相机，就有了视差。</translation>
    </message>
</context>
</TS>
