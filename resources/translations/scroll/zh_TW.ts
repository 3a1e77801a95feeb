<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
<context>
    <name>Explanations</name>
    <message>
        <source>Restore the saved origin.</source>
        <extracomment>scroll_camera.cpp</extracomment>
        <translation>還原已儲存的原點。</translation>
    </message>
    <message>
        <source>translate() is cumulative, so pass it the difference.</source>
        <extracomment>scroll_camera.cpp</extracomment>
        <translation>translate() 是累加的，所以要傳入差值。</translation>
    </message>
    <message>
        <source>Mistake: pass the saved origin to translate().</source>
        <extracomment>scroll_camera.cpp</extracomment>
        <translation>錯誤：把已儲存的原點直接傳給 translate()。</translation>
    </message>
    <message>
        <source>This would be correct only if translate() were absolute.</source>
        <extracomment>scroll_camera.cpp</extracomment>
        <translation>只有當 translate() 設定的是絕對位置時，這樣才正確。</translation>
    </message>
    <message>
        <source>Mistake: undo the view transform by applying it again.</source>
        <extracomment>scroll_camera.cpp</extracomment>
        <translation>錯誤：想抵消觀察變換，卻又套用了一次。</translation>
    </message>
    <message>
        <source>The sign is wrong, so the translation doubles.</source>
        <extracomment>scroll_camera.cpp</extracomment>
        <translation>正負號錯了，所以平移量加倍。</translation>
    </message>
    <message>
        <source>View transform: translate by the negated camera position.</source>
        <extracomment>scroll_camera.cpp</extracomment>
        <translation>觀察變換：依攝影機位置的負值平移。</translation>
    </message>
    <message>
        <source>The camera position is fractional, and is rounded down only for drawing.</source>
        <extracomment>scroll_camera.cpp</extracomment>
        <translation>攝影機位置帶有小數，只有繪製時才向下取整。</translation>
    </message>
    <message>
        <source>Screen shake: offsetting the camera displaces the entire world.</source>
        <extracomment>scroll_camera.cpp</extracomment>
        <translation>畫面震動：偏移攝影機會使整個世界跟著移動。</translation>
    </message>
    <message>
        <source>Integer scrolling: point sampling.</source>
        <extracomment>subpixel_scene.cpp</extracomment>
        <translation>整數捲動：點取樣。</translation>
    </message>
    <message>
        <source>floor() discards the fraction: the image is sharp but moves in steps.</source>
        <extracomment>subpixel_scene.cpp</extracomment>
        <translation>floor() 會捨去小數部分：畫面清晰，但移動不連續。</translation>
    </message>
    <message>
        <source>Sub-pixel scrolling: linear interpolation between two texels.</source>
        <extracomment>subpixel_scene.cpp</extracomment>
        <translation>次像素捲動：在兩個紋素之間做線性內插。</translation>
    </message>
    <message>
        <source>The sample position is between two adjacent texels.</source>
        <extracomment>subpixel_scene.cpp</extracomment>
        <translation>取樣位置在兩個相鄰的紋素之間。</translation>
    </message>
    <message>
        <source>The interpolation weight: 0 at the left texel, 1 at the right texel.</source>
        <extracomment>subpixel_scene.cpp</extracomment>
        <translation>內插權重：在左邊的紋素是 0，在右邊的紋素是 1。</translation>
    </message>
    <message>
        <source>Each channel is left + (right - left) * fraction: smooth motion, but blurred edges.</source>
        <extracomment>subpixel_scene.cpp</extracomment>
        <translation>每個通道都是 left + (right - left) * fraction：移動平順，但邊緣模糊。</translation>
    </message>
    <message>
        <source>Tile culling: find the first visible tile, for x and then y.</source>
        <extracomment>tiling.cpp</extracomment>
        <translation>圖塊剔除：找出第一個可見的圖塊，先算 x，再算 y。</translation>
    </message>
    <message>
        <source>Floor division: coordinate -10 is in tile -1.</source>
        <extracomment>tiling.cpp</extracomment>
        <translation>向下取整除法：座標 -10 位於圖塊 -1。</translation>
    </message>
    <message>
        <source>Mistake: find the first tile with truncating division.</source>
        <extracomment>tiling.cpp</extracomment>
        <translation>錯誤：用向零取整的除法找第一個圖塊。</translation>
    </message>
    <message>
        <source>Integer division in C++ truncates toward zero: -10 gives tile 0.</source>
        <extracomment>tiling.cpp</extracomment>
        <translation>C++ 的整數除法會向零取整：-10 得到圖塊 0。</translation>
    </message>
    <message>
        <source>Tile culling: count the tiles to draw, for x and then y.</source>
        <extracomment>tiling.cpp</extracomment>
        <translation>圖塊剔除：計算要繪製的圖塊數，先算 x，再算 y。</translation>
    </message>
    <message>
        <source>A partial tile may be visible at each edge, so add 2.</source>
        <extracomment>tiling.cpp</extracomment>
        <translation>兩側邊緣都可能出現部分可見的圖塊，所以加 2。</translation>
    </message>
    <message>
        <source>Mistake: add only one extra tile.</source>
        <extracomment>tiling.cpp</extracomment>
        <translation>錯誤：只多算一個圖塊。</translation>
    </message>
    <message>
        <source>This can be too few when partial tiles are visible at both edges.</source>
        <extracomment>tiling.cpp</extracomment>
        <translation>兩側邊緣都有部分可見的圖塊時，這個數量可能不夠。</translation>
    </message>
    <message>
        <source>Parallax scrolling: scale the camera position for each layer.</source>
        <extracomment>tiling.cpp</extracomment>
        <translation>視差捲動：為每個圖層縮放攝影機位置。</translation>
    </message>
    <message>
        <source>A layer with a smaller factor moves less, so it appears farther away.</source>
        <extracomment>tiling.cpp</extracomment>
        <translation>係數越小的圖層移動得越少，所以看起來越遠。</translation>
    </message>
</context>
<context>
    <name>ScrollFigures</name>
    <message>
        <source>The camera on the map</source>
        <translation>攝影機在地圖上的位置</translation>
    </message>
    <message>
        <source>frame</source>
        <translation>影格</translation>
    </message>
    <message>
        <source>camera x</source>
        <translation>攝影機 x</translation>
    </message>
    <message>
        <source>target</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>camera, reaching %1</source>
        <translation>攝影機，到達 %1</translation>
    </message>
    <message>
        <source>Easing over 100 pixels</source>
        <translation>緩動 100 像素</translation>
    </message>
    <message>
        <source>Easing to the target</source>
        <translation>朝目標緩動</translation>
    </message>
    <message>
        <source>No tiles in view</source>
        <translation>視野內沒有圖塊</translation>
    </message>
    <message>
        <source>Tiles %1 to %2</source>
        <translation>圖塊 %1 到 %2</translation>
    </message>
    <message>
        <source>Visited</source>
        <translation>已走訪</translation>
    </message>
    <message>
        <source>Whole map</source>
        <translation>整張地圖</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>螢幕</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>攝影機</translation>
    </message>
    <message>
        <source>World</source>
        <translation>世界</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>圖塊</translation>
    </message>
    <message>
        <source>Offset in tile</source>
        <translation>圖塊內偏移量</translation>
    </message>
    <message>
        <source>Score position</source>
        <translation>分數位置</translation>
    </message>
    <message>
        <source>From screen to tile</source>
        <translation>從螢幕到圖塊</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 到 %2</translation>
    </message>
    <message>
        <source>Tiles drawn</source>
        <translation>畫出的圖塊</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>平移量</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>圖塊大小</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>欄數</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>列數</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>圖塊</translation>
    </message>
    <message>
        <source>scroll offset</source>
        <translation>捲動偏移量</translation>
    </message>
    <message>
        <source>drawn position</source>
        <translation>繪製位置</translation>
    </message>
    <message>
        <source>integer pixels</source>
        <translation>整數像素</translation>
    </message>
    <message>
        <source>sub-pixel</source>
        <translation>次像素</translation>
    </message>
    <message>
        <source>Integer and sub-pixel motion</source>
        <translation>整數與次像素移動</translation>
    </message>
    <message>
        <source>Texel mapping</source>
        <translation>紋素映射</translation>
    </message>
    <message>
        <source>The origin&apos;s translations</source>
        <translation>原點的各次平移</translation>
    </message>
</context>
<context>
    <name>ScrollLesson</name>
    <message>
        <source>Click, then steer with the arrow keys. Drag to move the camera.</source>
        <translation>按一下，再用方向鍵操控。拖曳可移動攝影機。</translation>
    </message>
    <message>
        <source>Shake</source>
        <translation>震動</translation>
    </message>
    <message>
        <source>Drag, or click and then use the arrow keys.</source>
        <translation>拖曳，或按一下再用方向鍵。</translation>
    </message>
    <message>
        <source>Drag either origin.</source>
        <translation>拖曳任一個原點。</translation>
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
        <translation>拖曳原點，或拖曳別處來移動裁剪區。</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>原點</translation>
    </message>
    <message>
        <source>Choose an anchor. The red point is fixed.</source>
        <translation>選一個錨點。紅點的位置固定。</translation>
    </message>
    <message>
        <source>Mirroring is applied before the clockwise rotation.</source>
        <translation>先鏡射，再順時針旋轉。</translation>
    </message>
    <message>
        <source>Play, or drag slowly, and compare the strips.</source>
        <translation>播放或慢慢拖曳，比較上下兩個畫面。</translation>
    </message>
    <message>
        <source>Scroll</source>
        <translation>捲動</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>圖塊</translation>
    </message>
</context>
<context>
    <name>ScrollParameters</name>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>Visible in the reef and with the endless tile.</source>
        <translation>在珊瑚礁和無盡圖塊中才看得到。</translation>
    </message>
    <message>
        <source>Visible with the endless tile.</source>
        <translation>在無盡圖塊中才看得到。</translation>
    </message>
    <message>
        <source>Visible while the score and health are on.</source>
        <translation>開啟分數與生命值時才看得到。</translation>
    </message>
    <message>
        <source>Visible once the camera has moved: drag the image.</source>
        <translation>攝影機移動後才看得到：請拖曳畫面。</translation>
    </message>
    <message>
        <source>Visible when the camera wraps and the canvas is not an integer number of tiles: try width 240.</source>
        <translation>攝影機繞回，而且畫布不是整數個圖塊時才看得到：試試寬度 240。</translation>
    </message>
    <message>
        <source>Restoring by translate(savedOrigin)</source>
        <translation>用 translate(savedOrigin) 還原</translation>
    </message>
    <message>
        <source>translate() is cumulative, so adding the saved (0, 0) changes nothing and the score scrolls with the world.</source>
        <translation>translate() 會累加，加上儲存的 (0, 0) 不會有任何改變，所以分數會隨世界捲動。</translation>
    </message>
    <message>
        <source>Undoing by translate(-camera)</source>
        <translation>用 translate(-camera) 抵消</translation>
    </message>
    <message>
        <source>Translating by -camera a second time doubles the translation, so the score scrolls twice as fast as the world.</source>
        <translation>再以 -camera 平移一次會使平移量加倍，所以分數捲動的速度是世界的兩倍。</translation>
    </message>
    <message>
        <source>Up subtracts</source>
        <translation>向上鍵用減法</translation>
    </message>
    <message>
        <source>The translation moves the world, not the view, so subtracting from it for Up scrolls the view down.</source>
        <translation>平移移動的是世界，不是視野，所以按向上鍵時減少平移量，會使視野向下捲動。</translation>
    </message>
    <message>
        <source>Truncating division</source>
        <translation>除法向零取整</translation>
    </message>
    <message>
        <source>Integer division truncates toward zero, so at negative coordinates the first tile index is 1 too high and a strip is not drawn.</source>
        <translation>整數除法會向零取整，所以在負座標處，第一個圖塊的索引會多 1，有一條區域不會繪製。</translation>
    </message>
    <message>
        <source>Visible when the camera is negative: try x = -10.</source>
        <translation>攝影機位置為負時才看得到：試試 x = -10。</translation>
    </message>
    <message>
        <source>One extra tile</source>
        <translation>只多畫一個圖塊</translation>
    </message>
    <message>
        <source>Partial tiles can be visible at both edges of the canvas, and then one extra tile leaves a gap.</source>
        <translation>畫布的兩邊可能同時出現不完整的圖塊，這時只多畫一個圖塊就會留下空隙。</translation>
    </message>
    <message>
        <source>Visible with partial tiles at both edges: try camera y = 30.</source>
        <translation>兩邊都有不完整的圖塊時才看得到：試試攝影機 y = 30。</translation>
    </message>
    <message>
        <source>Stepping by one tile</source>
        <translation>每步剛好一個圖塊</translation>
    </message>
    <message>
        <source>The step equals the image&apos;s period, so the image never changes and the keys appear to have no effect.</source>
        <translation>步幅等於畫面的週期，所以畫面始終不變，按鍵看似沒有作用。</translation>
    </message>
    <message>
        <source>Wrapping by the canvas</source>
        <translation>依畫布大小繞回</translation>
    </message>
    <message>
        <source>The image&apos;s period is the tile size, not the canvas size, so it jumps by the remainder whenever the camera wraps.</source>
        <translation>畫面的週期是圖塊大小，不是畫布大小，所以攝影機每次繞回，畫面就會跳動相當於餘數的距離。</translation>
    </message>
    <message>
        <source>Easing in integers</source>
        <translation>用整數做緩動</translation>
    </message>
    <message>
        <source>A step of less than a pixel is truncated to 0, so the camera never reaches its target.</source>
        <translation>不到一個像素的步幅會被截斷成 0，所以攝影機永遠到不了目標。</translation>
    </message>
    <message>
        <source>Visible in the reef.</source>
        <translation>在珊瑚礁中才看得到。</translation>
    </message>
    <message>
        <source>Visible while the camera follows the player.</source>
        <translation>攝影機跟隨玩家時才看得到。</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>場景</translation>
    </message>
    <message>
        <source>The scene drawn on the canvas.</source>
        <translation>繪製在畫布上的場景。</translation>
    </message>
    <message>
        <source>Reef</source>
        <translation>珊瑚礁</translation>
    </message>
    <message>
        <source>Endless tile</source>
        <translation>無盡圖塊</translation>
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
        <translation>錨點</translation>
    </message>
    <message>
        <source>Transforms</source>
        <translation>變換</translation>
    </message>
    <message>
        <source>Sub-pixel scrolling</source>
        <translation>次像素捲動</translation>
    </message>
    <message>
        <source>Only in the reef.</source>
        <translation>僅適用於珊瑚礁。</translation>
    </message>
    <message>
        <source>Only for the endless tile.</source>
        <translation>僅適用於無盡圖塊。</translation>
    </message>
    <message>
        <source>Only in the reef and for the endless tile.</source>
        <translation>僅適用於珊瑚礁和無盡圖塊。</translation>
    </message>
    <message>
        <source>Only in the translate scene.</source>
        <translation>僅適用於平移場景。</translation>
    </message>
    <message>
        <source>Only in the clip scene.</source>
        <translation>僅適用於裁剪場景。</translation>
    </message>
    <message>
        <source>Only in the translate and clip scenes.</source>
        <translation>僅適用於平移和裁剪場景。</translation>
    </message>
    <message>
        <source>Only in the anchors scene.</source>
        <translation>僅適用於錨點場景。</translation>
    </message>
    <message>
        <source>Only in the anchors and transforms scenes.</source>
        <translation>僅適用於錨點和變換場景。</translation>
    </message>
    <message>
        <source>Only in the sub-pixel scene.</source>
        <translation>僅適用於次像素場景。</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>攝影機</translation>
    </message>
    <message>
        <source>Camera x</source>
        <translation>攝影機 x</translation>
    </message>
    <message>
        <source>The world x coordinate of the screen&apos;s left edge.</source>
        <translation>螢幕左緣的世界 x 座標。</translation>
    </message>
    <message>
        <source>Camera y</source>
        <translation>攝影機 y</translation>
    </message>
    <message>
        <source>The world y coordinate of the screen&apos;s top edge.</source>
        <translation>螢幕上緣的世界 y 座標。</translation>
    </message>
    <message>
        <source>Score and health</source>
        <translation>分數與生命值</translation>
    </message>
    <message>
        <source>Draws the head-up display (HUD) in screen coordinates.</source>
        <translation>以螢幕座標繪製抬頭顯示（HUD）。</translation>
    </message>
    <message>
        <source>Number the tiles</source>
        <translation>標示圖塊編號</translation>
    </message>
    <message>
        <source>Outlines tiles of 32 pixels or more, and labels them with column above row.</source>
        <translation>為 32 像素以上的圖塊加上外框和編號：上面是欄，下面是列。</translation>
    </message>
    <message>
        <source>Following the player</source>
        <translation>跟隨玩家</translation>
    </message>
    <message>
        <source>Player x</source>
        <translation>玩家 x</translation>
    </message>
    <message>
        <source>The world x coordinate of the submarine&apos;s centre.</source>
        <translation>潛艇中心的世界 x 座標。</translation>
    </message>
    <message>
        <source>Player y</source>
        <translation>玩家 y</translation>
    </message>
    <message>
        <source>The world y coordinate of the submarine&apos;s centre.</source>
        <translation>潛艇中心的世界 y 座標。</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>跟隨</translation>
    </message>
    <message>
        <source>Moves the camera toward the player in each frame.</source>
        <translation>每個影格都讓攝影機朝玩家移動。</translation>
    </message>
    <message>
        <source>Only while the camera follows.</source>
        <translation>僅適用於攝影機跟隨時。</translation>
    </message>
    <message>
        <source>Easing</source>
        <translation>緩動</translation>
    </message>
    <message>
        <source>The fraction of the remaining distance that the camera moves in each frame.</source>
        <translation>攝影機在每個影格移動的距離佔剩餘距離的比例。</translation>
    </message>
    <message>
        <source>Clamp to map</source>
        <translation>不超出地圖</translation>
    </message>
    <message>
        <source>Clamps the camera to the map&apos;s bounds, and centres a map smaller than the canvas.</source>
        <translation>把攝影機箝制在地圖邊界內；地圖比畫布小時則置中。</translation>
    </message>
    <message>
        <source>Parallax and shake</source>
        <translation>視差與震動</translation>
    </message>
    <message>
        <source>Far layer</source>
        <translation>遠景圖層</translation>
    </message>
    <message>
        <source>The parallax factor of the far layer (the light rays).</source>
        <translation>遠景圖層（光束）的視差係數。</translation>
    </message>
    <message>
        <source>Near layer</source>
        <translation>近景圖層</translation>
    </message>
    <message>
        <source>The parallax factor of the near layer (the fish).</source>
        <translation>近景圖層（魚）的視差係數。</translation>
    </message>
    <message>
        <source>Shake amplitude</source>
        <translation>震動幅度</translation>
    </message>
    <message>
        <source>The shake&apos;s initial camera offset.</source>
        <translation>震動開始時的攝影機偏移量。</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>圖塊</translation>
    </message>
    <message>
        <source>The image that is tiled infinitely.</source>
        <translation>無限鋪排的影像。</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>磚牆</translation>
    </message>
    <message>
        <source>Sprite atlas</source>
        <translation>精靈圖集</translation>
    </message>
    <message>
        <source>Key step</source>
        <translation>按鍵步幅</translation>
    </message>
    <message>
        <source>The scroll distance per key press.</source>
        <translation>每按一次鍵的捲動距離。</translation>
    </message>
    <message>
        <source>Wrap the camera</source>
        <translation>攝影機繞回</translation>
    </message>
    <message>
        <source>Wraps the camera position modulo the tile size after each key press.</source>
        <translation>每次按鍵後，把攝影機位置對圖塊大小取模，使其繞回。</translation>
    </message>
    <message>
        <source>Translate x</source>
        <translation>平移 x</translation>
    </message>
    <message>
        <source>The x offset of the first translate() call.</source>
        <translation>第一次呼叫 translate() 的 x 偏移量。</translation>
    </message>
    <message>
        <source>Translate y</source>
        <translation>平移 y</translation>
    </message>
    <message>
        <source>The y offset of the first translate() call.</source>
        <translation>第一次呼叫 translate() 的 y 偏移量。</translation>
    </message>
    <message>
        <source>Second translate x</source>
        <translation>第二次平移 x</translation>
    </message>
    <message>
        <source>The x offset of the second translate() call.</source>
        <translation>第二次呼叫 translate() 的 x 偏移量。</translation>
    </message>
    <message>
        <source>Second translate y</source>
        <translation>第二次平移 y</translation>
    </message>
    <message>
        <source>The y offset of the second translate() call.</source>
        <translation>第二次呼叫 translate() 的 y 偏移量。</translation>
    </message>
    <message>
        <source>Read back</source>
        <translation>讀回</translation>
    </message>
    <message>
        <source>Shows the translation or the clip that the canvas returns.</source>
        <translation>顯示畫布傳回的平移量或裁剪區。</translation>
    </message>
    <message>
        <source>Clip x</source>
        <translation>裁剪區 x</translation>
    </message>
    <message>
        <source>The clip&apos;s left edge, as passed to setClip().</source>
        <translation>傳給 setClip() 的裁剪區左緣。</translation>
    </message>
    <message>
        <source>Clip y</source>
        <translation>裁剪區 y</translation>
    </message>
    <message>
        <source>The clip&apos;s top edge, as passed to setClip().</source>
        <translation>傳給 setClip() 的裁剪區上緣。</translation>
    </message>
    <message>
        <source>Clip width</source>
        <translation>裁剪區寬度</translation>
    </message>
    <message>
        <source>The clip&apos;s width. At 0 nothing is drawn.</source>
        <translation>裁剪區的寬度。設為 0 就什麼都不畫。</translation>
    </message>
    <message>
        <source>Clip height</source>
        <translation>裁剪區高度</translation>
    </message>
    <message>
        <source>The clip&apos;s height. At 0 nothing is drawn.</source>
        <translation>裁剪區的高度。設為 0 就什麼都不畫。</translation>
    </message>
    <message>
        <source>Clip first</source>
        <translation>先裁剪</translation>
    </message>
    <message>
        <source>Calls setClip() before translate() rather than after it.</source>
        <translation>在 translate() 之前呼叫 setClip()，而不是之後。</translation>
    </message>
    <message>
        <source>Anchors and transforms</source>
        <translation>錨點與變換</translation>
    </message>
    <message>
        <source>Horizontal anchor</source>
        <translation>水平錨點</translation>
    </message>
    <message>
        <source>The column of the image that is aligned with the draw position.</source>
        <translation>影像中與繪製位置對齊的欄。</translation>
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
        <translation>垂直錨點</translation>
    </message>
    <message>
        <source>The row of the image that is aligned with the draw position.</source>
        <translation>影像中與繪製位置對齊的列。</translation>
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
        <translation>變換</translation>
    </message>
    <message>
        <source>The image is mirrored first, then rotated clockwise, then anchored.</source>
        <translation>影像先鏡射，再順時針旋轉，最後對齊錨點。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>無</translation>
    </message>
    <message>
        <source>Rotate 90°</source>
        <translation>旋轉 90°</translation>
    </message>
    <message>
        <source>Rotate 180°</source>
        <translation>旋轉 180°</translation>
    </message>
    <message>
        <source>Rotate 270°</source>
        <translation>旋轉 270°</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>鏡射</translation>
    </message>
    <message>
        <source>Mirror, rotate 90°</source>
        <translation>鏡射後旋轉 90°</translation>
    </message>
    <message>
        <source>Mirror, rotate 180°</source>
        <translation>鏡射後旋轉 180°</translation>
    </message>
    <message>
        <source>Mirror, rotate 270°</source>
        <translation>鏡射後旋轉 270°</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>影像</translation>
    </message>
    <message>
        <source>The image passed to drawRegion().</source>
        <translation>傳給 drawRegion() 的影像。</translation>
    </message>
    <message>
        <source>Submarine</source>
        <translation>潛艇</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>字母</translation>
    </message>
    <message>
        <source>Scroll offset</source>
        <translation>捲動偏移量</translation>
    </message>
    <message>
        <source>The camera position in magnified pixels (“slide” in the image).</source>
        <translation>攝影機的位置，以放大後的像素為單位（即畫面中的「slide」）。</translation>
    </message>
    <message>
        <source>Scroll speed</source>
        <translation>捲動速度</translation>
    </message>
    <message>
        <source>The change in scroll offset per second.</source>
        <translation>捲動偏移量每秒的變化量。</translation>
    </message>
    <message>
        <source>px/s</source>
        <translation>px/秒</translation>
    </message>
    <message>
        <source>Map and culling</source>
        <translation>地圖與剔除</translation>
    </message>
    <message>
        <source>Cull tiles</source>
        <translation>剔除圖塊</translation>
    </message>
    <message>
        <source>Iterates over only the visible tiles, rather than the entire map.</source>
        <translation>只走訪可見的圖塊，而不是整張地圖。</translation>
    </message>
    <message>
        <source>Cull inset</source>
        <translation>剔除內縮量</translation>
    </message>
    <message>
        <source>Insets the culling rectangle, so that culling is visible on screen.</source>
        <translation>把剔除矩形向內縮，以便在螢幕上看到剔除的過程。</translation>
    </message>
    <message>
        <source>Only while tiles are culled.</source>
        <translation>僅適用於剔除圖塊時。</translation>
    </message>
    <message>
        <source>Map width</source>
        <translation>地圖寬度</translation>
    </message>
    <message>
        <source>The width of the world.</source>
        <translation>世界的寬度。</translation>
    </message>
    <message>
        <source>Map height</source>
        <translation>地圖高度</translation>
    </message>
    <message>
        <source>The height of the world.</source>
        <translation>世界的高度。</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>遊戲</translation>
    </message>
    <message>
        <source>Player&apos;s speed</source>
        <translation>玩家速度</translation>
    </message>
    <message>
        <source>The submarine&apos;s displacement per frame while an arrow key is held.</source>
        <translation>按住方向鍵時，潛艇每個影格的位移。</translation>
    </message>
    <message>
        <source>Facing left</source>
        <translation>面向左方</translation>
    </message>
    <message>
        <source>Draws the submarine mirrored.</source>
        <translation>畫出鏡射後的潛艇。</translation>
    </message>
    <message>
        <source>Only while the score and health are shown.</source>
        <translation>僅適用於顯示分數與生命值時。</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>分數</translation>
    </message>
    <message>
        <source>Each pearl adds 10.</source>
        <translation>每顆珍珠加 10 分。</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>生命值</translation>
    </message>
    <message>
        <source>Each enemy collision subtracts 20. At 0 the game restarts.</source>
        <translation>每次與敵人碰撞扣 20。降到 0 時遊戲重新開始。</translation>
    </message>
    <message>
        <source>Shake time left</source>
        <translation>剩餘震動時間</translation>
    </message>
    <message>
        <source>The remaining shake duration, during which collisions are ignored.</source>
        <translation>剩餘的震動時間，這段期間會忽略碰撞。</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>影格</translation>
    </message>
    <message>
        <source>Elapsed time</source>
        <translation>經過時間</translation>
    </message>
    <message>
        <source>The game time, which determines enemy positions.</source>
        <translation>遊戲時間，用來決定敵人的位置。</translation>
    </message>
    <message>
        <source>Pearls collected</source>
        <translation>已收集的珍珠</translation>
    </message>
    <message>
        <source>The column and row of each pearl that has been collected.</source>
        <translation>每顆已收集的珍珠所在的欄和列。</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Scrolling</source>
        <extracomment>scroll/title</extracomment>
        <translation>畫面捲動</translation>
    </message>
    <message>
        <source>The reef is far larger than the screen. Click the picture, then steer with the **arrow keys**: collect the pearls and keep clear of the fish.

The rocks never move, yet they slide past, while the score stays put. The steps show how.</source>
        <extracomment>scroll/introduction</extracomment>
        <translation>珊瑚礁比螢幕大得多。按一下畫面，再用**方向鍵**操控：收集珍珠，避開魚。

岩石從來沒動，卻從眼前滑過，分數則留在原地。接下來的步驟會說明這是怎麼做到的。</translation>
    </message>
    <message>
        <source>World, camera, screen</source>
        <extracomment>scroll/camera: title</extracomment>
        <translation>世界、攝影機、螢幕</translation>
    </message>
    <message>
        <source>The **world** is the whole reef; the screen shows only part of it. The **camera** is the point of the world at the screen&apos;s top left corner. x runs right and y runs down.

The camera is at (0, 0), and the submarine rests at (400, 250) in the world. The screen is 640 pixels wide.</source>
        <extracomment>scroll/camera: text</extracomment>
        <translation>**世界**是整片珊瑚礁；螢幕只顯示其中一部分。**攝影機**是螢幕左上角在世界中的那一點。x 向右，y 向下。

攝影機在 (0,&#xa0;0)，潛艇停在世界中的 (400,&#xa0;250)。螢幕寬 640 個像素。</translation>
    </message>
    <message>
        <source>The camera moves to (200, 60). Click where the submarine&apos;s centre will be.</source>
        <extracomment>scroll/camera: question</extracomment>
        <translation>攝影機移到 (200,&#xa0;60)。請點選潛艇的中心會在哪裡。</translation>
    </message>
    <message>
        <source>**screen = world − camera**: (400 − 200, 250 − 60). The camera goes right and down, so the picture goes left and up.</source>
        <extracomment>scroll/camera: reason</extracomment>
        <translation>**螢幕 = 世界 − 攝影機**：(400 − 200, 250 − 60)。攝影機往右下移，畫面就往左上移。</translation>
    </message>
    <message>
        <source>Many add the camera, and click at (600, 310). Ask which way the houses go when a train pulls away. The red outline on the map is the screen. Afterwards drag the picture, and watch the table.</source>
        <extracomment>scroll/camera: notes</extracomment>
        <translation>很多人會加上攝影機的位置，點在 (600,&#xa0;310)。問問火車開動時，房子往哪邊跑。地圖上的紅框就是螢幕。之後拖曳畫面，觀察表格的變化。</translation>
    </message>
    <message>
        <source>Moving the origin</source>
        <extracomment>scroll/translate: title</extracomment>
        <translation>移動原點</translation>
    </message>
    <message>
        <source>We draw on a **canvas**, measuring from its **origin**, the point (0, 0). `translate(x, y)` moves the origin. This program calls it twice, then draws the submarine at the origin, where the gold arrows meet. Each square is 40 pixels.</source>
        <extracomment>scroll/translate: text</extracomment>
        <translation>我們在**畫布**上繪圖，位置從它的**原點** (0,&#xa0;0) 量起。`translate(x, y)` 會移動原點。這個程式呼叫它兩次，再把潛艇畫在原點，也就是金色箭頭相交的地方。每一格是 40 個像素。</translation>
    </message>
    <message>
        <source>Change the first call to (160, 80). Click where the gold origin will be.</source>
        <extracomment>scroll/translate: question</extracomment>
        <translation>把第一次呼叫改成 (160,&#xa0;80)。請點選金色的原點會在哪裡。</translation>
    </message>
    <message>
        <source>`translate` adds to the moves before it: 160 + 240 across and 80 + 160 down. The total is the **translation**, which `getTranslateX()` and `getTranslateY()` read back.</source>
        <extracomment>scroll/translate: reason</extracomment>
        <translation>`translate` 會累加在先前的移動上：往右 160 + 240，往下 80 + 160。這個總和叫做**平移量**，可用 `getTranslateX()` 和 `getTranslateY()` 讀回。</translation>
    </message>
    <message>
        <source>Those who think that translate sets the origin click where it is already. Ask what translate(0, 0) does (nothing), and how to get back to the corner: the step on the score needs that. A camera is one call, translate(-cameraX, -cameraY).</source>
        <extracomment>scroll/translate: notes</extracomment>
        <translation>以為 translate 是設定原點的人，會點在它原本的位置。問問 translate(0,&#xa0;0) 有什麼作用（沒有），以及要怎麼回到角落：畫分數的步驟會用到。攝影機其實就是一次呼叫：translate(-cameraX, -cameraY)。</translation>
    </message>
    <message>
        <source>The clip</source>
        <extracomment>scroll/clip: title</extracomment>
        <translation>裁剪區</translation>
    </message>
    <message>
        <source>The **clip** is the rectangle in which drawing is allowed: here, the white outline. Whatever falls outside it is cut off.

This program calls `setClip(x, y, width, height)`, then `translate`, whose x is **Translate x**. Then it draws several submarines; the clip lets only one show.</source>
        <extracomment>scroll/clip: text</extracomment>
        <translation>**裁剪區**是允許繪圖的矩形：就是這裡的白框。落在外面的部分都會被裁掉。

這個程式先呼叫 `setClip(x, y, width, height)`，再呼叫 `translate`，它的 x 就是**平移 x**。接著畫出好幾艘潛艇；裁剪區只讓一艘露出來。</translation>
    </message>
    <message>
        <source>The second call becomes `translate(120, 80)`. What moves?</source>
        <extracomment>scroll/clip: question</extracomment>
        <translation>第二個呼叫改成 `translate(120, 80)`。什麼會移動？</translation>
    </message>
    <message>
        <source>The outline and the submarines</source>
        <extracomment>scroll/clip: choice</extracomment>
        <translation>白框和潛艇</translation>
    </message>
    <message>
        <source>Only the outline</source>
        <extracomment>scroll/clip: choice</extracomment>
        <translation>只有白框</translation>
    </message>
    <message>
        <source>Only the submarines</source>
        <extracomment>scroll/clip: choice</extracomment>
        <translation>只有潛艇</translation>
    </message>
    <message>
        <source>A clip stays where it was put on the screen, and the submarines slide behind it. `getClipX()` measures its left edge from the new origin, so it now gives 200 − 120 = 80.</source>
        <extracomment>scroll/clip: reason</extracomment>
        <translation>裁剪區會留在當初設定的螢幕位置，潛艇則從它後面滑過。`getClipX()` 是從新的原點量到它的左緣，所以現在得到 200 − 120 = 80。</translation>
    </message>
    <message>
        <source>The clip is a hole cut in a card that lies on the screen. Switch Clip first off: given after the translate, the same numbers put the hole somewhere else. A width of 0 is legal, and draws nothing.</source>
        <extracomment>scroll/clip: notes</extracomment>
        <translation>裁剪區就像蓋在螢幕上的卡紙所挖的洞。關閉「先裁剪」：在平移之後才設定，同樣的數字會把洞開在別處。寬度 0 是合法的，只是什麼都不會畫。</translation>
    </message>
    <message>
        <source>Drawing the score</source>
        <extracomment>scroll/score: title</extracomment>
        <translation>畫出分數</translation>
    </message>
    <message>
        <source>A game draws a new picture, or **frame**, 60 times a second. Each time, it:

1. keeps the translation, (0, 0), in `savedOrigin`;
2. calls `translate(-100, 0)`, because the camera is at (100, 0);
3. draws the world;
4. puts the origin back;
5. draws the score at (5, 5).</source>
        <extracomment>scroll/score: text</extracomment>
        <translation>遊戲每秒畫 60 次新畫面，每次叫做一個**影格**。每一次它都會：

1. 把平移量 (0,&#xa0;0) 存進 `savedOrigin`；
2. 呼叫 `translate(-100, 0)`，因為攝影機在 (100,&#xa0;0)；
3. 畫出世界；
4. 把原點移回去；
5. 在 (5,&#xa0;5) 畫出分數。</translation>
    </message>
    <message>
        <source>Someone writes line 4 as `translate(savedOrigin)`. At what x on the screen does the score start?</source>
        <extracomment>scroll/score: question</extracomment>
        <translation>有人把第 4 行寫成 `translate(savedOrigin)`。分數會從螢幕上的哪個 x 開始？</translation>
    </message>
    <message>
        <source>Adding (0, 0) changes nothing, so the score starts at 5 − 100, and the word SCORE is off the screen. To go back, translate by **savedOrigin − currentOrigin**: 0 − (−100) = 100.</source>
        <extracomment>scroll/score: reason</extracomment>
        <translation>加上 (0, 0) 等於沒變，所以分數從 5 − 100 開始，SCORE 字樣跑到螢幕外了。要移回去，應該平移 **savedOrigin − currentOrigin**：0 − (−100) = 100。</translation>
    </message>
    <message>
        <source>Most say 5, though they have just seen that translate adds. Drag the picture: the score is now part of the reef. Choose the next mistake, which lands it at -195. With no mistake, press Shake: it throws only the camera about, so the score stays still.</source>
        <extracomment>scroll/score: notes</extracomment>
        <translation>雖然剛看過 translate 會累加，多數人還是會答 5。拖曳畫面：分數現在成了珊瑚礁的一部分。選擇下一個錯誤，分數會落在 -195。在沒有錯誤時按「震動」：它只甩動攝影機，所以分數不會動。</translation>
    </message>
    <message>
        <source>Turning a sprite</source>
        <extracomment>scroll/sprite: title</extracomment>
        <translation>旋轉精靈圖</translation>
    </message>
    <message>
        <source>A **sprite** is a small picture, such as a fish or these six letters. `drawRegion` draws one, and can mirror it left to right and turn it.

Its corners, the middles of its sides and its centre make nine dots. The **anchor** is the dot that goes where the red lines cross.</source>
        <extracomment>scroll/sprite: text</extracomment>
        <translation>**精靈圖**（sprite）是一張小圖片，例如一條魚或這六個字母。`drawRegion` 會畫出精靈圖，還能把它左右鏡射和旋轉。

它的四個角、四邊的中點和中心，一共九個點。**錨點**就是要放在紅線交叉處的那個點。</translation>
    </message>
    <message>
        <source>We mirror it, then turn it 90° clockwise. Which letter ends at the top left?</source>
        <extracomment>scroll/sprite: question</extracomment>
        <translation>先鏡射，再順時針轉 90°。哪個字母會在左上角？</translation>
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
        <translation>鏡射後，最下列變成 f e d。旋轉讓這一列變成最左欄，f 在最上面。錨點最後才套用到轉好的圖片上。</translation>
    </message>
    <message>
        <source>Let them try it with a scrap of paper. Turning first gives a; forgetting the mirror gives d. Then try the anchors: Right puts the picture to the left of the point, and a centre is half the size, rounded down. The Transforms scene shows all eight at once.</source>
        <extracomment>scroll/sprite: notes</extracomment>
        <translation>讓學生拿張紙片試試。先旋轉會得到 a；忘了鏡射會得到 d。接著試試各個錨點：「右」會把圖片放在該點的左邊，「中」是尺寸的一半再向下取整。「變換」場景會一次顯示全部八種。</translation>
    </message>
    <message>
        <source>The first tile</source>
        <extracomment>scroll/first-tile: title</extracomment>
        <translation>第一個圖塊</translation>
    </message>
    <message>
        <source>A **tile** is a picture repeated to fill the world: here, one fish. It is 32 pixels wide. Column 0 starts at x = 0, column 1 at 32, column −1 at −32, and so on for ever.

The program draws from left to right, starting with column `camera / 32`. Both numbers are `int`s.</source>
        <extracomment>scroll/first-tile: text</extracomment>
        <translation>**圖塊**是重複鋪滿世界的圖片：這裡是一條魚，寬 32 個像素。第 0 欄從 x = 0 開始，第 1 欄從 32，第 −1 欄從 −32，如此無限延伸。

程式由左往右畫，從第 `camera / 32` 欄開始。兩個數都是 `int`。</translation>
    </message>
    <message>
        <source>The camera moves to −10, so C++ starts at column `-10 / 32`. What do we see?</source>
        <extracomment>scroll/first-tile: question</extracomment>
        <translation>攝影機移到 −10，所以 C++ 從第 `-10 / 32` 欄開始。我們會看到什麼？</translation>
    </message>
    <message>
        <source>Tiles everywhere, as now</source>
        <extracomment>scroll/first-tile: choice</extracomment>
        <translation>和現在一樣鋪滿圖塊</translation>
    </message>
    <message>
        <source>A bare strip on the left</source>
        <extracomment>scroll/first-tile: choice</extracomment>
        <translation>左邊有一條空白</translation>
    </message>
    <message>
        <source>A bare strip on the right</source>
        <extracomment>scroll/first-tile: choice</extracomment>
        <translation>右邊有一條空白</translation>
    </message>
    <message>
        <source>Integer division rounds toward zero, not down. It gives column 0, but −10 lies in column −1, so 10 pixels stay bare. They are shown in pink.</source>
        <extracomment>scroll/first-tile: reason</extracomment>
        <translation>整數除法是向零取整，不是向下取整。它得到第 0 欄，但 −10 位於第 −1 欄，所以有 10 個像素沒畫到，圖中以粉紅色標示。</translation>
    </message>
    <message>
        <source>Draw a number line marked -32, 0 and 32, and put -10 on it. C, C++ and Java all divide toward zero; Java has Math.floorDiv. The bug hides for as long as the camera is positive. Click the picture and hold Left: the strip grows, then snaps shut.</source>
        <extracomment>scroll/first-tile: notes</extracomment>
        <translation>畫一條數線，標上 -32、0 和 32，再點出 -10。C、C++ 和 Java 的除法都向零取整；Java 另有 Math.floorDiv。只要攝影機位置是正的，這個錯就不會現形。按一下畫面並按住向左鍵：空白會變寬，然後突然合上。</translation>
    </message>
    <message>
        <source>How many tiles?</source>
        <extracomment>scroll/tile-count: title</extracomment>
        <translation>要幾個圖塊？</translation>
    </message>
    <message>
        <source>This screen is 240 pixels wide and a tile is 32, so seven and a half tiles fit across.

The loop that draws a row must draw enough of them, wherever the camera is.</source>
        <extracomment>scroll/tile-count: text</extracomment>
        <translation>這個螢幕寬 240 個像素，圖塊寬 32，所以橫向放得下七個半圖塊。

不論攝影機在哪裡，畫一列的迴圈都必須畫出足夠的圖塊。</translation>
    </message>
    <message>
        <source>At most, how many columns of tiles, whole or cut, can be on the screen at once?</source>
        <extracomment>scroll/tile-count: question</extracomment>
        <translation>不論完整或被切到，螢幕上最多會同時出現幾欄圖塊？</translation>
    </message>
    <message>
        <source>A tile can be cut at both edges. At camera 28 the first shows only 4 pixels and the next seven 224, so a ninth must fill the last 12, shown in pink. So draw `240 / 32 + 2`.</source>
        <extracomment>scroll/tile-count: reason</extracomment>
        <translation>兩邊都可能切到圖塊。攝影機在 28 時，第一個只露出 4 個像素，接下來七個佔 224，所以最後的 12 個像素（粉紅色處）要靠第九個來填。因此要畫 `240 / 32 + 2` 個。</translation>
    </message>
    <message>
        <source>Nearly everyone rounds 7.5 up to 8, and the opening picture agrees with them. Click the picture and hold Right: the gap opens at 17, is widest at 31 and closes at 32. A test at one position would miss it.</source>
        <extracomment>scroll/tile-count: notes</extracomment>
        <translation>幾乎每個人都會把 7.5 進位成 8，一開始的畫面也和他們想的一樣。按一下畫面並按住向右鍵：空隙在 17 出現，31 時最寬，32 時合上。只測一個位置就會漏掉它。</translation>
    </message>
    <message>
        <source>The Up key</source>
        <extracomment>scroll/up-key: title</extracomment>
        <translation>向上鍵</translation>
    </message>
    <message>
        <source>Since y runs down, we move a sprite up by subtracting from its y. This program scrolls by changing the translation instead: the total of its `translate` calls.

Each dark tile shows two numbers: its column, and under that its row. Rows 0 to 10 are in view.</source>
        <extracomment>scroll/up-key: text</extracomment>
        <translation>因為 y 向下，要讓精靈圖往上移，就減少它的 y。這個程式則是靠改變平移量來捲動，也就是各次 `translate` 呼叫的總和。

每個深色圖塊上有兩個數字：上面是欄，下面是列。目前看得到第 0 到 10 列。</translation>
    </message>
    <message>
        <source>The Up key subtracts from the translation&apos;s y. Which rows come into view?</source>
        <extracomment>scroll/up-key: question</extracomment>
        <translation>向上鍵會減少平移量的 y。哪些列會進入視野？</translation>
    </message>
    <message>
        <source>Those below: 11, 12, 13…</source>
        <extracomment>scroll/up-key: choice</extracomment>
        <translation>下方的列：11、12、13…</translation>
    </message>
    <message>
        <source>Those above: −1, −2, −3…</source>
        <extracomment>scroll/up-key: choice</extracomment>
        <translation>上方的列：−1、−2、−3…</translation>
    </message>
    <message>
        <source>The translation moves the world, not the view. After eight presses the world has gone up, and row 12 has come in from below. To look up, Up must add. Click the picture and try the key.</source>
        <extracomment>scroll/up-key: reason</extracomment>
        <translation>平移移動的是世界，不是視野。按了八次之後，世界往上移，第 12 列從下方進來了。要往上看，向上鍵必須用加的。按一下畫面，試試這個鍵。</translation>
    </message>
    <message>
        <source>The reveal shows the picture after eight presses. Click the picture so that it takes the keys, hold Up, and watch the row numbers grow. Then choose no mistake and hold it again.</source>
        <extracomment>scroll/up-key: notes</extracomment>
        <translation>揭曉時顯示的是按了八次之後的畫面。按一下畫面讓它接收按鍵，按住向上鍵，看列號越來越大。再把錯誤設為「無」，重新按住試試。</translation>
    </message>
    <message>
        <source>Scrolling for ever</source>
        <extracomment>scroll/wrap: title</extracomment>
        <translation>永遠捲下去</translation>
    </message>
    <message>
        <source>Hold Right for long enough and the camera&apos;s number would grow too large to store. So we **wrap** it: we swap it for a small number that gives the same picture.

The screen is 240 pixels wide, and a tile is 32.</source>
        <extracomment>scroll/wrap: text</extracomment>
        <translation>向右鍵按得夠久，攝影機的數值就會大到存不下。所以我們讓它**繞回**：換成一個能畫出相同畫面的較小的數。

螢幕寬 240 個像素，圖塊寬 32。</translation>
    </message>
    <message>
        <source>The camera reaches 240. To which number, from 0 to 31, should we wrap it?</source>
        <extracomment>scroll/wrap: question</extracomment>
        <translation>攝影機到了 240。應該把它繞回 0 到 31 之中的哪個數？</translation>
    </message>
    <message>
        <source>The picture repeats every tile, not every screen: 240 = 7 × 32 + 16, so the left edge is 16 pixels into a tile. The program now wraps to 0 by mistake. Click the picture and hold Right to see it jolt.</source>
        <extracomment>scroll/wrap: reason</extracomment>
        <translation>畫面是每隔一個圖塊重複，不是每隔一個螢幕：240 = 7 × 32 + 16，所以左緣在圖塊內 16 個像素的地方。現在程式錯誤地繞回到 0。按一下畫面並按住向右鍵，看它跳動。</translation>
    </message>
    <message>
        <source>The usual answer is 0. Click the picture and hold Right: with the mistake, it jolts once in every 240 pixels. Then choose no mistake and a Key step of 32, or the mistake Stepping by one tile: each tile lands on its neighbour, and the keys seem dead.</source>
        <extracomment>scroll/wrap: notes</extracomment>
        <translation>常見的答案是 0。按一下畫面並按住向右鍵：有這個錯誤時，每 240 個像素會跳動一次。再把錯誤設為「無」、「按鍵步幅」設為 32，或選擇錯誤「每步剛好一個圖塊」：每個圖塊都落在隔壁的位置，按鍵像是失靈了。</translation>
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
        <translation>珊瑚礁是一張**地圖**：一個記錄每一格該放哪個圖塊的陣列。它寬 2,400 個像素，螢幕寬 640。

為了畫出這個影格，遊戲的迴圈走訪了地圖中的 264 格。</translation>
    </message>
    <message>
        <source>The map becomes ten times as wide. How many places must the loops visit to draw a frame?</source>
        <extracomment>scroll/culling: question</extracomment>
        <translation>地圖的寬度變成十倍。畫一個影格，迴圈必須走訪幾格？</translation>
    </message>
    <message>
        <source>The loops need only the tiles on the screen: `640 / 32 + 2` = 22 columns, in 12 rows, whatever the map&apos;s size. Skipping what cannot be seen is called **culling**. Raise Cull inset to watch it happen.</source>
        <extracomment>scroll/culling: reason</extracomment>
        <translation>迴圈只需要螢幕上的圖塊：`640 / 32 + 2` = 22 欄，共 12 列，和地圖大小無關。略過看不到的東西叫做**剔除**。調高「剔除內縮量」就能看到這個過程。</translation>
    </message>
    <message>
        <source>Expect 2,640. Raise Cull inset and drag the picture: a gold outline stands in for the screen, and tiles come and go at its edges. Then switch Cull tiles off, under Map and culling. The picture is right, since the clip cuts off the rest, but the loops visit all 25,500 places.</source>
        <extracomment>scroll/culling: notes</extracomment>
        <translation>常見的答案是 2,640。調高「剔除內縮量」並拖曳畫面：金色方框代表螢幕，圖塊會在它的邊緣出現和消失。再到「地圖與剔除」關閉「剔除圖塊」。畫面仍然正確，因為其餘的都被裁掉了，但迴圈會走訪全部 25,500 格。</translation>
    </message>
    <message>
        <source>Depth from flat pictures</source>
        <extracomment>scroll/parallax: title</extracomment>
        <translation>用平面圖片做出深度</translation>
    </message>
    <message>
        <source>Behind the rocks are two pictures, or **layers**: a near one of dark fish, and a far one of rays of light. Each is drawn with a camera of its own:

`layerCamera = camera * parallaxFactor`

Both **factors** are 1, so the scene looks flat when you drag it.</source>
        <extracomment>scroll/parallax: text</extracomment>
        <translation>岩石後面有兩張圖片，也就是**圖層**：近的是深色的魚，遠的是光束。每個圖層都用自己的攝影機來畫：

`layerCamera = camera * parallaxFactor`

兩個**係數**都是 1，所以拖曳時場景看起來是平的。</translation>
    </message>
    <message>
        <source>Which factor makes a layer seem far behind the rocks?</source>
        <extracomment>scroll/parallax: question</extracomment>
        <translation>哪個係數會讓圖層看起來遠在岩石後方？</translation>
    </message>
    <message>
        <source>Distant things seem to move less, which is called **parallax**. The rocks have moved 200 pixels, the dark fish (at 0.5) 100, and the rays (at 0.25) only 50. Drag the picture to see it.</source>
        <extracomment>scroll/parallax: reason</extracomment>
        <translation>遠的東西看起來移動得比較少，這叫做**視差**。岩石移動了 200 個像素，深色的魚（0.5）移動了 100，光束（0.25）只有 50。拖曳畫面看看。</translation>
    </message>
    <message>
        <source>Students expect a greater distance to need a greater number. Ask about the fence, the hills and the moon from a train. Drag the picture from side to side; then try 0, which never moves, and 2, which moves as if in front of the rocks but is still drawn behind them.</source>
        <extracomment>scroll/parallax: notes</extracomment>
        <translation>學生會以為距離越遠，數字就要越大。問問從火車上看到的圍籬、山丘和月亮。左右拖曳畫面；再試試 0（完全不動）和 2（動起來像在岩石前面，卻仍畫在後面）。</translation>
    </message>
    <message>
        <source>Following the player</source>
        <extracomment>scroll/follow: title</extracomment>
        <translation>跟隨玩家</translation>
    </message>
    <message>
        <source>The camera aims to keep the player, the submarine, in the middle of the screen, but never shows anything beyond the map.

The screen is 240 pixels wide and the map is 1,000. With the player at x = 500, the camera is at 500 − 120 = 380.</source>
        <extracomment>scroll/follow: text</extracomment>
        <translation>攝影機會盡量讓玩家（潛艇）保持在螢幕中央，但絕不顯示地圖以外的地方。

螢幕寬 240 個像素，地圖寬 1,000。玩家在 x = 500 時，攝影機在 500 − 120 = 380。</translation>
    </message>
    <message>
        <source>The player swims to x = 950. At what x does the camera stop?</source>
        <extracomment>scroll/follow: question</extracomment>
        <translation>玩家游到 x = 950。攝影機會停在哪個 x？</translation>
    </message>
    <message>
        <source>The middle would need 950 − 120 = 830. But the screen&apos;s right edge meets the map&apos;s at 1,000 − 240 = 760, so the player leaves the middle.</source>
        <extracomment>scroll/follow: reason</extracomment>
        <translation>要置中，得在 950 − 120 = 830。但在 1,000 − 240 = 760 時，螢幕的右緣就碰到地圖的右緣了，所以玩家會離開中央。</translation>
    </message>
    <message>
        <source>Expect 830, which forgets the edge, and 1,000, which forgets that the camera is the screen&apos;s left edge. The camera follows only during play: click the picture and steer, with Clamp to map on and off. A map narrower than the screen is centred.</source>
        <extracomment>scroll/follow: notes</extracomment>
        <translation>常見的答案有 830（忘了邊緣）和 1,000（忘了攝影機是螢幕的左緣）。攝影機只在播放時跟隨：按一下畫面來操控，分別開啟和關閉「不超出地圖」試試。比螢幕窄的地圖會置中。</translation>
    </message>
    <message>
        <source>A gentle camera</source>
        <extracomment>scroll/easing: title</extracomment>
        <translation>柔和的攝影機</translation>
    </message>
    <message>
        <source>A camera that leaps to its target feels harsh. With **easing**, it goes a fifth of the remaining way in each frame:

`camera += (target - camera) * 0.2`

It starts at 0, and its target is 100.</source>
        <extracomment>scroll/easing: text</extracomment>
        <translation>攝影機直接跳到目標會顯得生硬。使用**緩動**時，它每個影格只走剩餘距離的五分之一：

`camera += (target - camera) * 0.2`

它從 0 出發，目標是 100。</translation>
    </message>
    <message>
        <source>If `camera` is an `int`, where does it come to rest?</source>
        <extracomment>scroll/easing: question</extracomment>
        <translation>如果 `camera` 是 `int`，它最後會停在哪裡？</translation>
    </message>
    <message>
        <source>With 4 pixels to go, the step is 0.8, which an `int` cuts to 0. Keep the fraction in a `double`, and round only when drawing.</source>
        <extracomment>scroll/easing: reason</extracomment>
        <translation>剩下 4 個像素時，步伐是 0.8，`int` 會把它捨去成 0。請用 `double` 保留小數，繪製時才取整。</translation>
    </message>
    <message>
        <source>Work the first frames together: 20, 36, 48. Most expect 100, or 99. Lower Easing to 0.1 and the camera stops 9 pixels short. Then choose no mistake: the plot shows it finishing the last 4 pixels.</source>
        <extracomment>scroll/easing: notes</extracomment>
        <translation>和學生一起算前幾個影格：20、36、48。多數人預期是 100 或 99。把「緩動」降到 0.1，攝影機會在還差 9 個像素時停下。再把錯誤設為「無」：曲線圖顯示它走完了最後 4 個像素。</translation>
    </message>
    <message>
        <source>Half a pixel</source>
        <extracomment>scroll/subpixel: title</extracomment>
        <translation>半個像素</translation>
    </message>
    <message>
        <source>A slow camera moves less than a pixel in a frame. Here are two magnified screens: each little square is one pixel, and holds one colour. **Scroll offset** (slide) is their camera.

The upper screen rounds Scroll offset down to a whole number, with `floor`. The lower one tries to show the fraction too.</source>
        <extracomment>scroll/subpixel: text</extracomment>
        <translation>慢速的攝影機在一個影格內移動不到一個像素。這裡是兩個放大的螢幕：每個小方格是一個像素，只有一種顏色。**捲動偏移量**（slide）就是它們的攝影機位置。

上面的螢幕用 `floor` 把捲動偏移量向下取整。下面的則設法把小數也表現出來。</translation>
    </message>
    <message>
        <source>Scroll offset becomes 0.5. What does the lower submarine do?</source>
        <extracomment>scroll/subpixel: question</extracomment>
        <translation>捲動偏移量變成 0.5。下面的潛艇會怎樣？</translation>
    </message>
    <message>
        <source>It blurs at its edges</source>
        <extracomment>scroll/subpixel: choice</extracomment>
        <translation>邊緣變模糊</translation>
    </message>
    <message>
        <source>It moves, and stays sharp</source>
        <extracomment>scroll/subpixel: choice</extracomment>
        <translation>會移動，而且依然清晰</translation>
    </message>
    <message>
        <source>Nothing, until Scroll offset is 1</source>
        <extracomment>scroll/subpixel: choice</extracomment>
        <translation>不變，直到捲動偏移量是 1</translation>
    </message>
    <message>
        <source>Pixels cannot move, so each takes half its colour from its neighbour. That glides but blurs; whole pixels stay sharp but jump. Press Play to compare.</source>
        <extracomment>scroll/subpixel: reason</extracomment>
        <translation>像素不能移動，所以每個像素的顏色有一半取自隔壁。這樣移動平順，但會模糊；整數像素保持清晰，但會跳動。按「播放」來比較。</translation>
    </message>
    <message>
        <source>Students picture the squares themselves sliding. Press Play, and ask which they would choose for pixel art, and which for a photograph. Click a blurred edge and open Pixel to see the two colours mixed. To finish, return to the reef and have the class name each idea as they play.</source>
        <extracomment>scroll/subpixel: notes</extracomment>
        <translation>學生會想像成方格本身在滑動。按「播放」，問他們像素畫會選哪一種，照片又會選哪一種。點選模糊的邊緣並開啟「像素」，看兩種顏色如何混合。最後回到珊瑚礁，讓學生邊玩邊說出每個概念。</translation>
    </message>
    <message>
        <source>Labs</source>
        <extracomment>scroll/title</extracomment>
        <translation>實作</translation>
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
        <translation>分數和生命條（合稱 HUD）跟著世界捲走了。請把它們固定在螢幕上。

`translate(x, y)` 會累加平移量，`get_translate()` 會傳回它的 x 和 y。呼叫 `paint` 時，原點可能已經被震動移開了：世界應該震動，HUD 則不該動。</translation>
    </message>
    <message>
        <source>The HUD is drawn in screen coordinates, so the translation must be (0, 0) again by then.</source>
        <extracomment>scroll/scroll-hud: hint</extracomment>
        <translation>HUD 是用螢幕座標畫的，所以到那時平移量必須回到 (0,&#xa0;0)。</translation>
    </message>
    <message>
        <source>`translate(0, 0)` changes nothing. Read the translation back, and translate by its opposite.</source>
        <extracomment>scroll/scroll-hud: hint</extracomment>
        <translation>`translate(0, 0)` 不會改變任何東西。請讀回平移量，再往相反方向平移同樣的量。</translation>
    </message>
    <message>
        <source>The HUD still moves with the world. translate adds to the translation; it does not set it.</source>
        <extracomment>scroll/scroll-hud: mistake</extracomment>
        <translation>HUD 仍然跟著世界移動。translate 是累加平移量，不是直接設定它。</translation>
    </message>
    <message>
        <source>The translation is made twice instead of being undone: the sign is wrong.</source>
        <extracomment>scroll/scroll-hud: mistake</extracomment>
        <translation>平移沒有抵消，反而做了兩次：正負號錯了。</translation>
    </message>
    <message>
        <source>The camera is undone, but not the shake that came before it. Use get_translate.</source>
        <extracomment>scroll/scroll-hud: mistake</extracomment>
        <translation>抵消了攝影機的平移，卻沒有抵消先前的震動。請使用 get_translate。</translation>
    </message>
    <message>
        <source>The world no longer follows the camera.</source>
        <extracomment>scroll/scroll-hud: mistake</extracomment>
        <translation>世界不再跟著攝影機移動了。</translation>
    </message>
    <message>
        <source>Tiles with no gaps</source>
        <extracomment>scroll/scroll-tiles: title</extracomment>
        <translation>沒有空隙的圖塊</translation>
    </message>
    <message>
        <source>Cover the screen with the tile, wherever the camera is. Tile (column, row) lies at (column × w, row × h) in the world.

The starter leaves gaps: move the camera both ways to find them. Draw only the tiles that can be seen, since the camera may be a million pixels away.</source>
        <extracomment>scroll/scroll-tiles: text</extracomment>
        <translation>不論攝影機在哪裡，都用圖塊鋪滿螢幕。圖塊 (欄, 列) 位於世界中的 (欄 × w, 列 × h)。

起始程式碼會留下空隙：把攝影機往兩邊移動，找出它們。只畫看得到的圖塊，因為攝影機可能遠在一百萬個像素之外。</translation>
    </message>
    <message>
        <source>The first column that can be seen is `camera_x // w`. Lua&apos;s `//` rounds down, for either sign.</source>
        <extracomment>scroll/scroll-tiles: hint</extracomment>
        <translation>看得到的第一欄是 `camera_x // w`。不論正負，Lua 的 `//` 都向下取整。</translation>
    </message>
    <message>
        <source>The last is the one under the screen&apos;s right edge, at `camera_x + width - 1` in the world.</source>
        <extracomment>scroll/scroll-tiles: hint</extracomment>
        <translation>最後一欄是螢幕右緣所在的那一欄，右緣在世界中的 `camera_x + width - 1`。</translation>
    </message>
    <message>
        <source>The first tile&apos;s index is rounded toward zero, which leaves a bare strip when the camera is negative.</source>
        <extracomment>scroll/scroll-tiles: mistake</extracomment>
        <translation>第一個圖塊的索引是向零取整的，所以攝影機位置為負時會留下一條空白。</translation>
    </message>
    <message>
        <source>One more tile is needed: both edges of the screen can cut through a tile.</source>
        <extracomment>scroll/scroll-tiles: mistake</extracomment>
        <translation>還需要多一個圖塊：螢幕的兩邊都可能切到圖塊。</translation>
    </message>
    <message>
        <source>The loops always start at tile 0, wherever the camera is.</source>
        <extracomment>scroll/scroll-tiles: mistake</extracomment>
        <translation>不論攝影機在哪裡，迴圈都從圖塊 0 開始。</translation>
    </message>
    <message>
        <source>The tiles move the wrong way: screen = world - camera.</source>
        <extracomment>scroll/scroll-tiles: mistake</extracomment>
        <translation>圖塊移動的方向反了：螢幕 = 世界 - 攝影機。</translation>
    </message>
    <message>
        <source>A camera that arrives</source>
        <extracomment>scroll/scroll-camera: title</extracomment>
        <translation>讓攝影機抵達目標</translation>
    </message>
    <message>
        <source>`follow` is called once a frame for x and once for y, and returns the camera&apos;s next position. The picture shows where it is after **Elapsed time** frames.

The target puts the player in the middle of the `view`, but never looks beyond 0 or `map`. Each frame, go the fraction `ease` of the way there.</source>
        <extracomment>scroll/scroll-camera: text</extracomment>
        <translation>每個影格會為 x 和 y 各呼叫一次 `follow`，它要傳回攝影機的下一個位置。畫面顯示的是**經過時間**所示的影格數之後的位置。

目標要讓玩家位於 `view` 的中央，但視野不能超出 0 或 `map`。每個影格朝目標前進剩餘距離的 `ease` 倍。</translation>
    </message>
    <message>
        <source>The camera is the view&apos;s left edge, so it may go from 0 to `map - view`. Clamp the target to that.</source>
        <extracomment>scroll/scroll-camera: hint</extracomment>
        <translation>攝影機是視野的左緣，所以範圍是 0 到 `map - view`。請把目標箝制在這個範圍內。</translation>
    </message>
    <message>
        <source>A step of less than one pixel must not be lost, or the camera stops short. Keep the fraction.</source>
        <extracomment>scroll/scroll-camera: hint</extracomment>
        <translation>不到一個像素的步伐不能丟掉，否則攝影機會提早停下。請保留小數。</translation>
    </message>
    <message>
        <source>The step is rounded to whole pixels, so the camera sticks short of its target.</source>
        <extracomment>scroll/scroll-camera: mistake</extracomment>
        <translation>步伐被取整成整數像素，所以攝影機還沒到目標就卡住了。</translation>
    </message>
    <message>
        <source>The target is not clamped, so the camera looks beyond the map.</source>
        <extracomment>scroll/scroll-camera: mistake</extracomment>
        <translation>目標沒有箝制，所以攝影機會看到地圖外面。</translation>
    </message>
    <message>
        <source>The camera may go too far: it is the view&apos;s left edge, so it stops at map - view.</source>
        <extracomment>scroll/scroll-camera: mistake</extracomment>
        <translation>攝影機可能走過頭：它是視野的左緣，所以應該停在 map - view。</translation>
    </message>
    <message>
        <source>The camera jumps straight to its target, with no easing.</source>
        <extracomment>scroll/scroll-camera: mistake</extracomment>
        <translation>攝影機直接跳到目標，沒有緩動。</translation>
    </message>
    <message>
        <source>The camera is clamped after easing, so it hits the edge at speed. Clamp the target instead.</source>
        <extracomment>scroll/scroll-camera: mistake</extracomment>
        <translation>緩動之後才箝制攝影機，所以它會高速撞上邊緣。請改成箝制目標。</translation>
    </message>
    <message>
        <source>Playground</source>
        <extracomment>scroll/scroll-playground: title</extracomment>
        <translation>自由創作</translation>
    </message>
    <message>
        <source>Build a world with `translate(x, y)`, `draw_image(tile, x, y)` and `fill_rect(x, y, width, height, color)`.

Drag the picture to move the camera. Give each layer its own share of the camera, and you have parallax.</source>
        <extracomment>scroll/scroll-playground: text</extracomment>
        <translation>用 `translate(x, y)`、`draw_image(tile, x, y)` 和 `fill_rect(x, y, width, height, color)` 打造一個世界。

拖曳畫面可移動攝影機。讓每個圖層以不同的比例跟著攝影機動，就有視差了。</translation>
    </message>
</context>
</TS>
