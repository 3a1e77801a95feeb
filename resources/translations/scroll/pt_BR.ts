<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="en">
<context>
    <name>Explanations</name>
    <message>
        <source>Restore the saved origin.</source>
        <extracomment>scroll_camera.cpp</extracomment>
        <translation>Restaure a origem salva.</translation>
    </message>
    <message>
        <source>translate() is cumulative, so pass it the difference.</source>
        <extracomment>scroll_camera.cpp</extracomment>
        <translation>translate() é cumulativo, então passe a diferença.</translation>
    </message>
    <message>
        <source>Mistake: pass the saved origin to translate().</source>
        <extracomment>scroll_camera.cpp</extracomment>
        <translation>Erro: passe a origem salva a translate().</translation>
    </message>
    <message>
        <source>This would be correct only if translate() were absolute.</source>
        <extracomment>scroll_camera.cpp</extracomment>
        <translation>Isto só estaria correto se translate() fosse absoluto.</translation>
    </message>
    <message>
        <source>Mistake: undo the view transform by applying it again.</source>
        <extracomment>scroll_camera.cpp</extracomment>
        <translation>Erro: desfaça a transformação de câmera aplicando-a de novo.</translation>
    </message>
    <message>
        <source>The sign is wrong, so the translation doubles.</source>
        <extracomment>scroll_camera.cpp</extracomment>
        <translation>O sinal está errado, então a translação dobra.</translation>
    </message>
    <message>
        <source>View transform: translate by the negated camera position.</source>
        <extracomment>scroll_camera.cpp</extracomment>
        <translation>Transformação de câmera: translade pelo oposto da posição da câmera.</translation>
    </message>
    <message>
        <source>The camera position is fractional, and is rounded down only for drawing.</source>
        <extracomment>scroll_camera.cpp</extracomment>
        <translation>A posição da câmera é fracionária e só é arredondada para baixo ao desenhar.</translation>
    </message>
    <message>
        <source>Screen shake: offsetting the camera displaces the entire world.</source>
        <extracomment>scroll_camera.cpp</extracomment>
        <translation>Tremor de tela: deslocar a câmera desloca o mundo inteiro.</translation>
    </message>
    <message>
        <source>Integer scrolling: point sampling.</source>
        <extracomment>subpixel_scene.cpp</extracomment>
        <translation>Rolagem inteira: amostragem pontual.</translation>
    </message>
    <message>
        <source>floor() discards the fraction: the image is sharp but moves in steps.</source>
        <extracomment>subpixel_scene.cpp</extracomment>
        <translation>floor() descarta a parte fracionária: a imagem fica nítida, mas se move em passos discretos.</translation>
    </message>
    <message>
        <source>Sub-pixel scrolling: linear interpolation between two texels.</source>
        <extracomment>subpixel_scene.cpp</extracomment>
        <translation>Rolagem subpixel: interpolação linear entre dois texels.</translation>
    </message>
    <message>
        <source>The sample position is between two adjacent texels.</source>
        <extracomment>subpixel_scene.cpp</extracomment>
        <translation>A posição da amostra fica entre dois texels adjacentes.</translation>
    </message>
    <message>
        <source>The interpolation weight: 0 at the left texel, 1 at the right texel.</source>
        <extracomment>subpixel_scene.cpp</extracomment>
        <translation>O peso da interpolação: 0 no texel esquerdo, 1 no texel direito.</translation>
    </message>
    <message>
        <source>Each channel is left + (right - left) * fraction: smooth motion, but blurred edges.</source>
        <extracomment>subpixel_scene.cpp</extracomment>
        <translation>Cada canal é left + (right - left) * fraction: movimento suave, mas bordas borradas.</translation>
    </message>
    <message>
        <source>Tile culling: find the first visible tile, for x and then y.</source>
        <extracomment>tiling.cpp</extracomment>
        <translation>Descarte de tiles (culling): encontre o primeiro tile visível, em x e depois em y.</translation>
    </message>
    <message>
        <source>Floor division: coordinate -10 is in tile -1.</source>
        <extracomment>tiling.cpp</extracomment>
        <translation>Divisão arredondada para baixo: a coordenada -10 fica no tile -1.</translation>
    </message>
    <message>
        <source>Mistake: find the first tile with truncating division.</source>
        <extracomment>tiling.cpp</extracomment>
        <translation>Erro: encontre o primeiro tile com divisão truncada.</translation>
    </message>
    <message>
        <source>Integer division in C++ truncates toward zero: -10 gives tile 0.</source>
        <extracomment>tiling.cpp</extracomment>
        <translation>A divisão inteira em C++ trunca em direção a zero: -10 dá o tile 0.</translation>
    </message>
    <message>
        <source>Tile culling: count the tiles to draw, for x and then y.</source>
        <extracomment>tiling.cpp</extracomment>
        <translation>Descarte de tiles (culling): conte os tiles a desenhar, em x e depois em y.</translation>
    </message>
    <message>
        <source>A partial tile may be visible at each edge, so add 2.</source>
        <extracomment>tiling.cpp</extracomment>
        <translation>Pode haver um tile parcialmente visível em cada borda, então some 2.</translation>
    </message>
    <message>
        <source>Mistake: add only one extra tile.</source>
        <extracomment>tiling.cpp</extracomment>
        <translation>Erro: some só um tile extra.</translation>
    </message>
    <message>
        <source>This can be too few when partial tiles are visible at both edges.</source>
        <extracomment>tiling.cpp</extracomment>
        <translation>Pode ser insuficiente quando há tiles parcialmente visíveis nas duas bordas.</translation>
    </message>
    <message>
        <source>Parallax scrolling: scale the camera position for each layer.</source>
        <extracomment>tiling.cpp</extracomment>
        <translation>Rolagem com paralaxe: multiplique a posição da câmera pelo fator de cada camada.</translation>
    </message>
    <message>
        <source>A layer with a smaller factor moves less, so it appears farther away.</source>
        <extracomment>tiling.cpp</extracomment>
        <translation>Uma camada com fator menor se move menos, e por isso parece mais distante.</translation>
    </message>
</context>
<context>
    <name>ScrollFigures</name>
    <message>
        <source>The camera on the map</source>
        <translation>A câmera no mapa</translation>
    </message>
    <message>
        <source>frame</source>
        <translation>quadro</translation>
    </message>
    <message>
        <source>camera x</source>
        <translation>x da câmera</translation>
    </message>
    <message>
        <source>target</source>
        <translation>alvo</translation>
    </message>
    <message>
        <source>camera, reaching %1</source>
        <translation>câmera, chega a %1</translation>
    </message>
    <message>
        <source>Easing over 100 pixels</source>
        <translation>Suavização em 100 pixels</translation>
    </message>
    <message>
        <source>Easing to the target</source>
        <translation>Suavização até o alvo</translation>
    </message>
    <message>
        <source>No tiles in view</source>
        <translation>Nenhum tile à vista</translation>
    </message>
    <message>
        <source>Tiles %1 to %2</source>
        <translation>Tiles de %1 a %2</translation>
    </message>
    <message>
        <source>Visited</source>
        <translation>Visitados</translation>
    </message>
    <message>
        <source>Whole map</source>
        <translation>Mapa todo</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Tela</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Câmera</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Mundo</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>Tile</translation>
    </message>
    <message>
        <source>Offset in tile</source>
        <translation>Posição no tile</translation>
    </message>
    <message>
        <source>Score position</source>
        <translation>Posição do placar</translation>
    </message>
    <message>
        <source>From screen to tile</source>
        <translation>Da tela ao tile</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>Tiles drawn</source>
        <translation>Tiles desenhados</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>Translação</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>Tamanho do tile</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colunas</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Linhas</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Tiles</translation>
    </message>
    <message>
        <source>scroll offset</source>
        <translation>deslocamento</translation>
    </message>
    <message>
        <source>drawn position</source>
        <translation>posição desenhada</translation>
    </message>
    <message>
        <source>integer pixels</source>
        <translation>pixels inteiros</translation>
    </message>
    <message>
        <source>sub-pixel</source>
        <translation>subpixel</translation>
    </message>
    <message>
        <source>Integer and sub-pixel motion</source>
        <translation>Movimento inteiro e subpixel</translation>
    </message>
    <message>
        <source>Texel mapping</source>
        <translation>Mapeamento de texels</translation>
    </message>
    <message>
        <source>The origin&apos;s translations</source>
        <translation>As translações da origem</translation>
    </message>
</context>
<context>
    <name>ScrollLesson</name>
    <message>
        <source>Click, then steer with the arrow keys. Drag to move the camera.</source>
        <translation>Clique e pilote com as setas. Arraste para mover a câmera.</translation>
    </message>
    <message>
        <source>Shake</source>
        <translation>Tremer</translation>
    </message>
    <message>
        <source>Drag, or click and then use the arrow keys.</source>
        <translation>Arraste, ou clique e use as setas.</translation>
    </message>
    <message>
        <source>Drag either origin.</source>
        <translation>Arraste uma das origens.</translation>
    </message>
    <message>
        <source>First</source>
        <translation>1ª</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>2ª</translation>
    </message>
    <message>
        <source>Drag the origin, or drag elsewhere to move the clip.</source>
        <translation>Arraste a origem. Arraste fora dela para mover o recorte.</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Origem</translation>
    </message>
    <message>
        <source>Choose an anchor. The red point is fixed.</source>
        <translation>Escolha uma âncora. O ponto vermelho é fixo.</translation>
    </message>
    <message>
        <source>Mirroring is applied before the clockwise rotation.</source>
        <translation>O espelhamento é aplicado antes da rotação no sentido horário.</translation>
    </message>
    <message>
        <source>Play, or drag slowly, and compare the strips.</source>
        <translation>Anime, ou arraste devagar, e compare as faixas.</translation>
    </message>
    <message>
        <source>Scroll</source>
        <translation>Rolagem</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>Tile</translation>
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
        <translation>Aparece no recife e com o tile infinito.</translation>
    </message>
    <message>
        <source>Visible with the endless tile.</source>
        <translation>Aparece com o tile infinito.</translation>
    </message>
    <message>
        <source>Visible while the score and health are on.</source>
        <translation>Aparece com placar e vida ligados.</translation>
    </message>
    <message>
        <source>Visible once the camera has moved: drag the image.</source>
        <translation>Aparece depois que a câmera se move: arraste a imagem.</translation>
    </message>
    <message>
        <source>Visible when the camera wraps and the canvas is not an integer number of tiles: try width 240.</source>
        <translation>Aparece quando a câmera dá a volta e o canvas não tem um número inteiro de tiles: tente largura 240.</translation>
    </message>
    <message>
        <source>Restoring by translate(savedOrigin)</source>
        <translation>Usar translate(savedOrigin)</translation>
    </message>
    <message>
        <source>translate() is cumulative, so adding the saved (0, 0) changes nothing and the score scrolls with the world.</source>
        <translation>translate() é cumulativo, então somar o (0, 0) salvo não muda nada, e o placar rola com o mundo.</translation>
    </message>
    <message>
        <source>Undoing by translate(-camera)</source>
        <translation>Usar translate(-camera)</translation>
    </message>
    <message>
        <source>Translating by -camera a second time doubles the translation, so the score scrolls twice as fast as the world.</source>
        <translation>Transladar de novo por -camera dobra a translação, e o placar rola duas vezes mais rápido que o mundo.</translation>
    </message>
    <message>
        <source>Up subtracts</source>
        <translation>Seta para cima subtrai</translation>
    </message>
    <message>
        <source>The translation moves the world, not the view, so subtracting from it for Up scrolls the view down.</source>
        <translation>A translação move o mundo, não a vista, então subtrair dela na seta para cima rola a vista para baixo.</translation>
    </message>
    <message>
        <source>Truncating division</source>
        <translation>Divisão truncada</translation>
    </message>
    <message>
        <source>Integer division truncates toward zero, so at negative coordinates the first tile index is 1 too high and a strip is not drawn.</source>
        <translation>A divisão inteira trunca em direção a zero: em coordenadas negativas, o índice do primeiro tile fica 1 acima do correto e uma faixa não é desenhada.</translation>
    </message>
    <message>
        <source>Visible when the camera is negative: try x = -10.</source>
        <translation>Aparece com a câmera negativa: tente x = -10.</translation>
    </message>
    <message>
        <source>One extra tile</source>
        <translation>Só um tile extra</translation>
    </message>
    <message>
        <source>Partial tiles can be visible at both edges of the canvas, and then one extra tile leaves a gap.</source>
        <translation>Pode haver tiles parcialmente visíveis nas duas bordas do canvas, e então um só tile extra deixa uma lacuna.</translation>
    </message>
    <message>
        <source>Visible with partial tiles at both edges: try camera y = 30.</source>
        <translation>Aparece com tiles parciais nas duas bordas: tente câmera y = 30.</translation>
    </message>
    <message>
        <source>Stepping by one tile</source>
        <translation>Passo de um tile</translation>
    </message>
    <message>
        <source>The step equals the image&apos;s period, so the image never changes and the keys appear to have no effect.</source>
        <translation>O passo é igual ao período da imagem, então ela nunca muda e as teclas parecem não ter efeito.</translation>
    </message>
    <message>
        <source>Wrapping by the canvas</source>
        <translation>Dar a volta pelo canvas</translation>
    </message>
    <message>
        <source>The image&apos;s period is the tile size, not the canvas size, so it jumps by the remainder whenever the camera wraps.</source>
        <translation>O período da imagem é o tamanho do tile, não o do canvas, então ela salta o resto da divisão sempre que a câmera dá a volta.</translation>
    </message>
    <message>
        <source>Easing in integers</source>
        <translation>Suavizar com inteiros</translation>
    </message>
    <message>
        <source>A step of less than a pixel is truncated to 0, so the camera never reaches its target.</source>
        <translation>Um passo menor que um pixel é truncado para 0, então a câmera nunca atinge o alvo.</translation>
    </message>
    <message>
        <source>Visible in the reef.</source>
        <translation>Aparece no recife.</translation>
    </message>
    <message>
        <source>Visible while the camera follows the player.</source>
        <translation>Aparece enquanto a câmera segue o jogador.</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Cena</translation>
    </message>
    <message>
        <source>The scene drawn on the canvas.</source>
        <translation>A cena desenhada no canvas.</translation>
    </message>
    <message>
        <source>Reef</source>
        <translation>Recife</translation>
    </message>
    <message>
        <source>Endless tile</source>
        <translation>Tile infinito</translation>
    </message>
    <message>
        <source>Translate</source>
        <translation>Translação</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>Recorte</translation>
    </message>
    <message>
        <source>Anchors</source>
        <translation>Âncoras</translation>
    </message>
    <message>
        <source>Transforms</source>
        <translation>Transformações</translation>
    </message>
    <message>
        <source>Sub-pixel scrolling</source>
        <translation>Rolagem subpixel</translation>
    </message>
    <message>
        <source>Only in the reef.</source>
        <translation>Só no recife.</translation>
    </message>
    <message>
        <source>Only for the endless tile.</source>
        <translation>Só para o tile infinito.</translation>
    </message>
    <message>
        <source>Only in the reef and for the endless tile.</source>
        <translation>Só no recife e para o tile infinito.</translation>
    </message>
    <message>
        <source>Only in the translate scene.</source>
        <translation>Só na cena de translação.</translation>
    </message>
    <message>
        <source>Only in the clip scene.</source>
        <translation>Só na cena de recorte.</translation>
    </message>
    <message>
        <source>Only in the translate and clip scenes.</source>
        <translation>Só nas cenas de translação e de recorte.</translation>
    </message>
    <message>
        <source>Only in the anchors scene.</source>
        <translation>Só na cena de âncoras.</translation>
    </message>
    <message>
        <source>Only in the anchors and transforms scenes.</source>
        <translation>Só nas cenas de âncoras e de transformações.</translation>
    </message>
    <message>
        <source>Only in the sub-pixel scene.</source>
        <translation>Só na cena de subpixel.</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Câmera</translation>
    </message>
    <message>
        <source>Camera x</source>
        <translation>Câmera x</translation>
    </message>
    <message>
        <source>The world x coordinate of the screen&apos;s left edge.</source>
        <translation>A coordenada x, no mundo, da borda esquerda da tela.</translation>
    </message>
    <message>
        <source>Camera y</source>
        <translation>Câmera y</translation>
    </message>
    <message>
        <source>The world y coordinate of the screen&apos;s top edge.</source>
        <translation>A coordenada y, no mundo, da borda superior da tela.</translation>
    </message>
    <message>
        <source>Score and health</source>
        <translation>Placar e vida</translation>
    </message>
    <message>
        <source>Draws the head-up display (HUD) in screen coordinates.</source>
        <translation>Desenha o HUD (head-up display) em coordenadas de tela.</translation>
    </message>
    <message>
        <source>Number the tiles</source>
        <translation>Numerar os tiles</translation>
    </message>
    <message>
        <source>Outlines tiles of 32 pixels or more, and labels them with column above row.</source>
        <translation>Contorna os tiles de 32 pixels ou mais e mostra neles a coluna e, embaixo, a linha.</translation>
    </message>
    <message>
        <source>Following the player</source>
        <translation>Seguindo o jogador</translation>
    </message>
    <message>
        <source>Player x</source>
        <translation>Jogador x</translation>
    </message>
    <message>
        <source>The world x coordinate of the submarine&apos;s centre.</source>
        <translation>A coordenada x, no mundo, do centro do submarino.</translation>
    </message>
    <message>
        <source>Player y</source>
        <translation>Jogador y</translation>
    </message>
    <message>
        <source>The world y coordinate of the submarine&apos;s centre.</source>
        <translation>A coordenada y, no mundo, do centro do submarino.</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Moves the camera toward the player in each frame.</source>
        <translation>Move a câmera em direção ao jogador a cada quadro.</translation>
    </message>
    <message>
        <source>Only while the camera follows.</source>
        <translation>Só enquanto a câmera segue o jogador.</translation>
    </message>
    <message>
        <source>Easing</source>
        <translation>Suavização</translation>
    </message>
    <message>
        <source>The fraction of the remaining distance that the camera moves in each frame.</source>
        <translation>A fração da distância restante que a câmera percorre a cada quadro.</translation>
    </message>
    <message>
        <source>Clamp to map</source>
        <translation>Limitar ao mapa</translation>
    </message>
    <message>
        <source>Clamps the camera to the map&apos;s bounds, and centres a map smaller than the canvas.</source>
        <translation>Restringe a câmera aos limites do mapa e centraliza um mapa menor que o canvas.</translation>
    </message>
    <message>
        <source>Parallax and shake</source>
        <translation>Paralaxe e tremor</translation>
    </message>
    <message>
        <source>Far layer</source>
        <translation>Camada distante</translation>
    </message>
    <message>
        <source>The parallax factor of the far layer (the light rays).</source>
        <translation>O fator de paralaxe da camada distante (os raios de luz).</translation>
    </message>
    <message>
        <source>Near layer</source>
        <translation>Camada próxima</translation>
    </message>
    <message>
        <source>The parallax factor of the near layer (the fish).</source>
        <translation>O fator de paralaxe da camada próxima (os peixes).</translation>
    </message>
    <message>
        <source>Shake amplitude</source>
        <translation>Amplitude do tremor</translation>
    </message>
    <message>
        <source>The shake&apos;s initial camera offset.</source>
        <translation>O deslocamento inicial da câmera no tremor.</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>Tile</translation>
    </message>
    <message>
        <source>The image that is tiled infinitely.</source>
        <translation>A imagem repetida infinitamente como tile.</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>Tijolos</translation>
    </message>
    <message>
        <source>Sprite atlas</source>
        <translation>Atlas de sprites</translation>
    </message>
    <message>
        <source>Key step</source>
        <translation>Passo da tecla</translation>
    </message>
    <message>
        <source>The scroll distance per key press.</source>
        <translation>A distância de rolagem a cada tecla pressionada.</translation>
    </message>
    <message>
        <source>Wrap the camera</source>
        <translation>Câmera dá a volta</translation>
    </message>
    <message>
        <source>Wraps the camera position modulo the tile size after each key press.</source>
        <translation>Reduz a posição da câmera módulo o tamanho do tile após cada tecla pressionada.</translation>
    </message>
    <message>
        <source>Translate x</source>
        <translation>Translação x</translation>
    </message>
    <message>
        <source>The x offset of the first translate() call.</source>
        <translation>O deslocamento em x da primeira chamada de translate().</translation>
    </message>
    <message>
        <source>Translate y</source>
        <translation>Translação y</translation>
    </message>
    <message>
        <source>The y offset of the first translate() call.</source>
        <translation>O deslocamento em y da primeira chamada de translate().</translation>
    </message>
    <message>
        <source>Second translate x</source>
        <translation>2ª translação x</translation>
    </message>
    <message>
        <source>The x offset of the second translate() call.</source>
        <translation>O deslocamento em x da segunda chamada de translate().</translation>
    </message>
    <message>
        <source>Second translate y</source>
        <translation>2ª translação y</translation>
    </message>
    <message>
        <source>The y offset of the second translate() call.</source>
        <translation>O deslocamento em y da segunda chamada de translate().</translation>
    </message>
    <message>
        <source>Read back</source>
        <translation>Consultar</translation>
    </message>
    <message>
        <source>Shows the translation or the clip that the canvas returns.</source>
        <translation>Mostra a translação ou o recorte que o canvas retorna.</translation>
    </message>
    <message>
        <source>Clip x</source>
        <translation>Recorte x</translation>
    </message>
    <message>
        <source>The clip&apos;s left edge, as passed to setClip().</source>
        <translation>A borda esquerda do recorte, como é passada a setClip().</translation>
    </message>
    <message>
        <source>Clip y</source>
        <translation>Recorte y</translation>
    </message>
    <message>
        <source>The clip&apos;s top edge, as passed to setClip().</source>
        <translation>A borda superior do recorte, como é passada a setClip().</translation>
    </message>
    <message>
        <source>Clip width</source>
        <translation>Largura do recorte</translation>
    </message>
    <message>
        <source>The clip&apos;s width. At 0 nothing is drawn.</source>
        <translation>A largura do recorte. Com 0, nada é desenhado.</translation>
    </message>
    <message>
        <source>Clip height</source>
        <translation>Altura do recorte</translation>
    </message>
    <message>
        <source>The clip&apos;s height. At 0 nothing is drawn.</source>
        <translation>A altura do recorte. Com 0, nada é desenhado.</translation>
    </message>
    <message>
        <source>Clip first</source>
        <translation>Recortar antes</translation>
    </message>
    <message>
        <source>Calls setClip() before translate() rather than after it.</source>
        <translation>Chama setClip() antes de translate(), e não depois.</translation>
    </message>
    <message>
        <source>Anchors and transforms</source>
        <translation>Âncoras e transformações</translation>
    </message>
    <message>
        <source>Horizontal anchor</source>
        <translation>Âncora horizontal</translation>
    </message>
    <message>
        <source>The column of the image that is aligned with the draw position.</source>
        <translation>A coluna da imagem que é alinhada com a posição de desenho.</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Esquerda</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Direita</translation>
    </message>
    <message>
        <source>Vertical anchor</source>
        <translation>Âncora vertical</translation>
    </message>
    <message>
        <source>The row of the image that is aligned with the draw position.</source>
        <translation>A linha da imagem que é alinhada com a posição de desenho.</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Topo</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>Transformação</translation>
    </message>
    <message>
        <source>The image is mirrored first, then rotated clockwise, then anchored.</source>
        <translation>A imagem é espelhada, depois girada no sentido horário, depois ancorada.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nenhuma</translation>
    </message>
    <message>
        <source>Rotate 90°</source>
        <translation>Girar 90°</translation>
    </message>
    <message>
        <source>Rotate 180°</source>
        <translation>Girar 180°</translation>
    </message>
    <message>
        <source>Rotate 270°</source>
        <translation>Girar 270°</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Espelhar</translation>
    </message>
    <message>
        <source>Mirror, rotate 90°</source>
        <translation>Espelhar, girar 90°</translation>
    </message>
    <message>
        <source>Mirror, rotate 180°</source>
        <translation>Espelhar, girar 180°</translation>
    </message>
    <message>
        <source>Mirror, rotate 270°</source>
        <translation>Espelhar, girar 270°</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Imagem</translation>
    </message>
    <message>
        <source>The image passed to drawRegion().</source>
        <translation>A imagem passada a drawRegion().</translation>
    </message>
    <message>
        <source>Submarine</source>
        <translation>Submarino</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Letras</translation>
    </message>
    <message>
        <source>Scroll offset</source>
        <translation>Deslocamento</translation>
    </message>
    <message>
        <source>The camera position in magnified pixels (“slide” in the image).</source>
        <translation>A posição da câmera em pixels ampliados (“slide” na imagem).</translation>
    </message>
    <message>
        <source>Scroll speed</source>
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>The change in scroll offset per second.</source>
        <translation>A variação do deslocamento de rolagem por segundo.</translation>
    </message>
    <message>
        <source>px/s</source>
        <translation>px/s</translation>
    </message>
    <message>
        <source>Map and culling</source>
        <translation>Mapa e descarte</translation>
    </message>
    <message>
        <source>Cull tiles</source>
        <translation>Descartar tiles</translation>
    </message>
    <message>
        <source>Iterates over only the visible tiles, rather than the entire map.</source>
        <translation>Percorre só os tiles visíveis, e não o mapa inteiro.</translation>
    </message>
    <message>
        <source>Cull inset</source>
        <translation>Recuo do descarte</translation>
    </message>
    <message>
        <source>Insets the culling rectangle, so that culling is visible on screen.</source>
        <translation>Recua as bordas do retângulo de descarte, para que o descarte fique visível na tela.</translation>
    </message>
    <message>
        <source>Only while tiles are culled.</source>
        <translation>Só com o descarte de tiles ligado.</translation>
    </message>
    <message>
        <source>Map width</source>
        <translation>Largura do mapa</translation>
    </message>
    <message>
        <source>The width of the world.</source>
        <translation>A largura do mundo.</translation>
    </message>
    <message>
        <source>Map height</source>
        <translation>Altura do mapa</translation>
    </message>
    <message>
        <source>The height of the world.</source>
        <translation>A altura do mundo.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jogo</translation>
    </message>
    <message>
        <source>Player&apos;s speed</source>
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>The submarine&apos;s displacement per frame while an arrow key is held.</source>
        <translation>O deslocamento do submarino por quadro enquanto uma seta está pressionada.</translation>
    </message>
    <message>
        <source>Facing left</source>
        <translation>Virado à esquerda</translation>
    </message>
    <message>
        <source>Draws the submarine mirrored.</source>
        <translation>Desenha o submarino espelhado.</translation>
    </message>
    <message>
        <source>Only while the score and health are shown.</source>
        <translation>Só com placar e vida à mostra.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Placar</translation>
    </message>
    <message>
        <source>Each pearl adds 10.</source>
        <translation>Cada pérola soma 10.</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Vida</translation>
    </message>
    <message>
        <source>Each enemy collision subtracts 20. At 0 the game restarts.</source>
        <translation>Cada colisão com um inimigo subtrai 20. Em 0, o jogo reinicia.</translation>
    </message>
    <message>
        <source>Shake time left</source>
        <translation>Tremor restante</translation>
    </message>
    <message>
        <source>The remaining shake duration, during which collisions are ignored.</source>
        <translation>A duração restante do tremor, durante a qual as colisões são ignoradas.</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>quadros</translation>
    </message>
    <message>
        <source>Elapsed time</source>
        <translation>Tempo decorrido</translation>
    </message>
    <message>
        <source>The game time, which determines enemy positions.</source>
        <translation>O tempo de jogo, que determina as posições dos inimigos.</translation>
    </message>
    <message>
        <source>Pearls collected</source>
        <translation>Pérolas coletadas</translation>
    </message>
    <message>
        <source>The column and row of each pearl that has been collected.</source>
        <translation>A coluna e a linha de cada pérola coletada.</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Scrolling</source>
        <extracomment>scroll/title</extracomment>
        <translation>Rolagem</translation>
    </message>
    <message>
        <source>The reef is far larger than the screen. Click the picture, then steer with the **arrow keys**: collect the pearls and keep clear of the fish.

The rocks never move, yet they slide past, while the score stays put. The steps show how.</source>
        <extracomment>scroll/introduction</extracomment>
        <translation>O recife é bem maior que a tela. Clique na imagem e pilote com as **setas**: pegue as pérolas e desvie dos peixes.

As rochas nunca se movem, mas passam pela tela, e o placar fica parado. As etapas mostram como.</translation>
    </message>
    <message>
        <source>World, camera, screen</source>
        <extracomment>scroll/camera: title</extracomment>
        <translation>Mundo, câmera, tela</translation>
    </message>
    <message>
        <source>The **world** is the whole reef; the screen shows only part of it. The **camera** is the point of the world at the screen&apos;s top left corner. x runs right and y runs down.

The camera is at (0, 0), and the submarine rests at (400, 250) in the world. The screen is 640 pixels wide.</source>
        <extracomment>scroll/camera: text</extracomment>
        <translation>O **mundo** é o recife todo; a tela mostra só uma parte. A **câmera** é o ponto do mundo no canto superior esquerdo da tela. x cresce para a direita, e y para baixo.

A câmera está em (0, 0), e o submarino, parado em (400, 250) no mundo. A tela tem 640 pixels de largura.</translation>
    </message>
    <message>
        <source>The camera moves to (200, 60). Click where the submarine&apos;s centre will be.</source>
        <extracomment>scroll/camera: question</extracomment>
        <translation>A câmera vai para (200, 60). Clique onde ficará o centro do submarino.</translation>
    </message>
    <message>
        <source>**screen = world − camera**: (400 − 200, 250 − 60). The camera goes right and down, so the picture goes left and up.</source>
        <extracomment>scroll/camera: reason</extracomment>
        <translation>**tela = mundo − câmera**: (400 − 200, 250 − 60). A câmera vai para a direita e desce, então a imagem vai para a esquerda e sobe.</translation>
    </message>
    <message>
        <source>Many add the camera, and click at (600, 310). Ask which way the houses go when a train pulls away. The red outline on the map is the screen. Afterwards drag the picture, and watch the table.</source>
        <extracomment>scroll/camera: notes</extracomment>
        <translation>Muitos somam a câmera e clicam em (600, 310). Pergunte para onde vão as casas quando o ônibus parte. O contorno vermelho no mapa é a tela. Depois arraste a imagem e observe a tabela.</translation>
    </message>
    <message>
        <source>Moving the origin</source>
        <extracomment>scroll/translate: title</extracomment>
        <translation>Movendo a origem</translation>
    </message>
    <message>
        <source>We draw on a **canvas**, measuring from its **origin**, the point (0, 0). `translate(x, y)` moves the origin. This program calls it twice, then draws the submarine at the origin, where the gold arrows meet. Each square is 40 pixels.</source>
        <extracomment>scroll/translate: text</extracomment>
        <translation>Desenhamos em um **canvas**, medindo a partir da **origem**, o ponto (0, 0). `translate(x, y)` move a origem. Este programa faz duas chamadas e desenha o submarino na origem, onde as setas douradas se encontram. Cada quadrado tem 40 pixels.</translation>
    </message>
    <message>
        <source>Change the first call to (160, 80). Click where the gold origin will be.</source>
        <extracomment>scroll/translate: question</extracomment>
        <translation>A primeira chamada muda para (160, 80). Clique onde ficará a origem dourada.</translation>
    </message>
    <message>
        <source>`translate` adds to the moves before it: 160 + 240 across and 80 + 160 down. The total is the **translation**, which `getTranslateX()` and `getTranslateY()` read back.</source>
        <extracomment>scroll/translate: reason</extracomment>
        <translation>`translate` soma aos movimentos anteriores: 160 + 240 para a direita e 80 + 160 para baixo. O total é a **translação**, que `getTranslateX()` e `getTranslateY()` informam.</translation>
    </message>
    <message>
        <source>Those who think that translate sets the origin click where it is already. Ask what translate(0, 0) does (nothing), and how to get back to the corner: the step on the score needs that. A camera is one call, translate(-cameraX, -cameraY).</source>
        <extracomment>scroll/translate: notes</extracomment>
        <translation>Quem acha que translate define a origem clica onde ela já está. Pergunte o que translate(0, 0) faz (nada) e como voltar ao canto: a etapa do placar precisa disso. Uma câmera é uma só chamada, translate(-cameraX, -cameraY).</translation>
    </message>
    <message>
        <source>The clip</source>
        <extracomment>scroll/clip: title</extracomment>
        <translation>O recorte</translation>
    </message>
    <message>
        <source>The **clip** is the rectangle in which drawing is allowed: here, the white outline. Whatever falls outside it is cut off.

This program calls `setClip(x, y, width, height)`, then `translate`, whose x is **Translate x**. Then it draws several submarines; the clip lets only one show.</source>
        <extracomment>scroll/clip: text</extracomment>
        <translation>O **recorte** (clip) é o retângulo em que se pode desenhar: aqui, o contorno branco. O que cai fora é cortado.

Este programa chama `setClip(x, y, width, height)` e depois `translate`, cujo x é **Translação x**. Então desenha vários submarinos; o recorte só deixa ver um.</translation>
    </message>
    <message>
        <source>The second call becomes `translate(120, 80)`. What moves?</source>
        <extracomment>scroll/clip: question</extracomment>
        <translation>A segunda chamada vira `translate(120, 80)`. O que se move?</translation>
    </message>
    <message>
        <source>The outline and the submarines</source>
        <extracomment>scroll/clip: choice</extracomment>
        <translation>O contorno e os submarinos</translation>
    </message>
    <message>
        <source>Only the outline</source>
        <extracomment>scroll/clip: choice</extracomment>
        <translation>Só o contorno</translation>
    </message>
    <message>
        <source>Only the submarines</source>
        <extracomment>scroll/clip: choice</extracomment>
        <translation>Só os submarinos</translation>
    </message>
    <message>
        <source>A clip stays where it was put on the screen, and the submarines slide behind it. `getClipX()` measures its left edge from the new origin, so it now gives 200 − 120 = 80.</source>
        <extracomment>scroll/clip: reason</extracomment>
        <translation>O recorte fica onde foi posto na tela, e os submarinos deslizam por trás. `getClipX()` mede sua borda esquerda a partir da nova origem, e agora dá 200 − 120 = 80.</translation>
    </message>
    <message>
        <source>The clip is a hole cut in a card that lies on the screen. Switch Clip first off: given after the translate, the same numbers put the hole somewhere else. A width of 0 is legal, and draws nothing.</source>
        <extracomment>scroll/clip: notes</extracomment>
        <translation>O recorte é um buraco em um cartão posto sobre a tela. Desligue Recortar antes: dados após o translate, os mesmos números põem o buraco em outro lugar. Largura 0 é válida e não desenha nada.</translation>
    </message>
    <message>
        <source>Drawing the score</source>
        <extracomment>scroll/score: title</extracomment>
        <translation>Desenhando o placar</translation>
    </message>
    <message>
        <source>A game draws a new picture, or **frame**, 60 times a second. Each time, it:

1. keeps the translation, (0, 0), in `savedOrigin`;
2. calls `translate(-100, 0)`, because the camera is at (100, 0);
3. draws the world;
4. puts the origin back;
5. draws the score at (5, 5).</source>
        <extracomment>scroll/score: text</extracomment>
        <translation>Um jogo desenha uma nova imagem, ou **quadro**, 60 vezes por segundo. Em cada uma, ele:

1. guarda a translação, (0, 0), em `savedOrigin`;
2. chama `translate(-100, 0)`, pois a câmera está em (100, 0);
3. desenha o mundo;
4. restaura a origem;
5. desenha o placar em (5, 5).</translation>
    </message>
    <message>
        <source>Someone writes line 4 as `translate(savedOrigin)`. At what x on the screen does the score start?</source>
        <extracomment>scroll/score: question</extracomment>
        <translation>Alguém escreve a linha 4 como `translate(savedOrigin)`. Em que x da tela começa o placar?</translation>
    </message>
    <message>
        <source>Adding (0, 0) changes nothing, so the score starts at 5 − 100, and the word SCORE is off the screen. To go back, translate by **savedOrigin − currentOrigin**: 0 − (−100) = 100.</source>
        <extracomment>scroll/score: reason</extracomment>
        <translation>Somar (0, 0) não muda nada: o placar começa em 5 − 100, e a palavra SCORE sai da tela. Para voltar, translade por **savedOrigin − currentOrigin** (origem salva − atual): 0 − (−100) = 100.</translation>
    </message>
    <message>
        <source>Most say 5, though they have just seen that translate adds. Drag the picture: the score is now part of the reef. Choose the next mistake, which lands it at -195. With no mistake, press Shake: it throws only the camera about, so the score stays still.</source>
        <extracomment>scroll/score: notes</extracomment>
        <translation>A maioria diz 5, mesmo tendo acabado de ver que translate soma. Arraste a imagem: o placar agora faz parte do recife. Escolha o erro seguinte, que o põe em -195. Sem erro, clique em Tremer: só a câmera sacode, e o placar fica parado.</translation>
    </message>
    <message>
        <source>Turning a sprite</source>
        <extracomment>scroll/sprite: title</extracomment>
        <translation>Girando um sprite</translation>
    </message>
    <message>
        <source>A **sprite** is a small picture, such as a fish or these six letters. `drawRegion` draws one, and can mirror it left to right and turn it.

Its corners, the middles of its sides and its centre make nine dots. The **anchor** is the dot that goes where the red lines cross.</source>
        <extracomment>scroll/sprite: text</extracomment>
        <translation>Um **sprite** é uma imagem pequena, como um peixe ou estas seis letras. `drawRegion` o desenha, e pode espelhá-lo na horizontal e girá-lo.

Os cantos, os meios dos lados e o centro dão nove pontos. A **âncora** é o ponto que fica onde as retas vermelhas se cruzam.</translation>
    </message>
    <message>
        <source>We mirror it, then turn it 90° clockwise. Which letter ends at the top left?</source>
        <extracomment>scroll/sprite: question</extracomment>
        <translation>Espelhamos e depois giramos 90° no sentido horário. Que letra fica no canto superior esquerdo?</translation>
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
        <translation>Espelhada, a linha de baixo fica f-e-d. O giro faz dela a coluna da esquerda, com f no topo. A âncora é aplicada por último, à imagem já girada.</translation>
    </message>
    <message>
        <source>Let them try it with a scrap of paper. Turning first gives a; forgetting the mirror gives d. Then try the anchors: Right puts the picture to the left of the point, and a centre is half the size, rounded down. The Transforms scene shows all eight at once.</source>
        <extracomment>scroll/sprite: notes</extracomment>
        <translation>Deixe que testem com um pedaço de papel. Girar primeiro dá a letra a; esquecer de espelhar dá d. Depois teste as âncoras: Direita põe a imagem à esquerda do ponto, e o centro é metade do tamanho, arredondada para baixo. A cena Transformações mostra as oito de uma vez.</translation>
    </message>
    <message>
        <source>The first tile</source>
        <extracomment>scroll/first-tile: title</extracomment>
        <translation>O primeiro tile</translation>
    </message>
    <message>
        <source>A **tile** is a picture repeated to fill the world: here, one fish. It is 32 pixels wide. Column 0 starts at x = 0, column 1 at 32, column −1 at −32, and so on for ever.

The program draws from left to right, starting with column `camera / 32`. Both numbers are `int`s.</source>
        <extracomment>scroll/first-tile: text</extracomment>
        <translation>Um **tile** é uma imagem repetida para cobrir o mundo: aqui, um peixe, com 32 pixels de largura. A coluna 0 começa em x = 0, a 1 em 32, a −1 em −32, e assim sem fim.

O programa desenha da esquerda para a direita, a partir da coluna `camera / 32`. Os dois números são `int`.</translation>
    </message>
    <message>
        <source>The camera moves to −10, so C++ starts at column `-10 / 32`. What do we see?</source>
        <extracomment>scroll/first-tile: question</extracomment>
        <translation>A câmera vai para −10, e o C++ começa na coluna `-10 / 32`. O que vemos?</translation>
    </message>
    <message>
        <source>Tiles everywhere, as now</source>
        <extracomment>scroll/first-tile: choice</extracomment>
        <translation>Tiles em tudo, como agora</translation>
    </message>
    <message>
        <source>A bare strip on the left</source>
        <extracomment>scroll/first-tile: choice</extracomment>
        <translation>Uma faixa vazia à esquerda</translation>
    </message>
    <message>
        <source>A bare strip on the right</source>
        <extracomment>scroll/first-tile: choice</extracomment>
        <translation>Uma faixa vazia à direita</translation>
    </message>
    <message>
        <source>Integer division rounds toward zero, not down. It gives column 0, but −10 lies in column −1, so 10 pixels stay bare. They are shown in pink.</source>
        <extracomment>scroll/first-tile: reason</extracomment>
        <translation>A divisão inteira arredonda em direção a zero, não para baixo. Ela dá a coluna 0, mas −10 fica na coluna −1, e 10 pixels ficam vazios. Eles aparecem em rosa.</translation>
    </message>
    <message>
        <source>Draw a number line marked -32, 0 and 32, and put -10 on it. C, C++ and Java all divide toward zero; Java has Math.floorDiv. The bug hides for as long as the camera is positive. Click the picture and hold Left: the strip grows, then snaps shut.</source>
        <extracomment>scroll/first-tile: notes</extracomment>
        <translation>Desenhe uma reta numérica com -32, 0 e 32, e marque -10. C, C++ e Java dividem em direção a zero; Java tem Math.floorDiv. O bug se esconde enquanto a câmera é positiva. Clique na imagem e segure a seta para a esquerda: a faixa cresce e se fecha de repente.</translation>
    </message>
    <message>
        <source>How many tiles?</source>
        <extracomment>scroll/tile-count: title</extracomment>
        <translation>Quantos tiles?</translation>
    </message>
    <message>
        <source>This screen is 240 pixels wide and a tile is 32, so seven and a half tiles fit across.

The loop that draws a row must draw enough of them, wherever the camera is.</source>
        <extracomment>scroll/tile-count: text</extracomment>
        <translation>Esta tela tem 240 pixels de largura, e um tile, 32: cabem sete tiles e meio.

O laço que desenha uma linha precisa desenhar tiles suficientes, esteja a câmera onde estiver.</translation>
    </message>
    <message>
        <source>At most, how many columns of tiles, whole or cut, can be on the screen at once?</source>
        <extracomment>scroll/tile-count: question</extracomment>
        <translation>No máximo, quantas colunas de tiles, inteiras ou cortadas, aparecem na tela de uma vez?</translation>
    </message>
    <message>
        <source>A tile can be cut at both edges. At camera 28 the first shows only 4 pixels and the next seven 224, so a ninth must fill the last 12, shown in pink. So draw `240 / 32 + 2`.</source>
        <extracomment>scroll/tile-count: reason</extracomment>
        <translation>Pode haver tiles cortados nas duas bordas. Com a câmera em 28, o primeiro mostra só 4 pixels, e os sete seguintes, 224; um nono deve cobrir os últimos 12, em rosa. Então desenhe `240 / 32 + 2`.</translation>
    </message>
    <message>
        <source>Nearly everyone rounds 7.5 up to 8, and the opening picture agrees with them. Click the picture and hold Right: the gap opens at 17, is widest at 31 and closes at 32. A test at one position would miss it.</source>
        <extracomment>scroll/tile-count: notes</extracomment>
        <translation>Quase todos arredondam 7.5 para 8, e a imagem inicial lhes dá razão. Clique na imagem e segure a seta para a direita: o vão abre em 17, é máximo em 31 e fecha em 32. Um teste em uma só posição não o pegaria.</translation>
    </message>
    <message>
        <source>The Up key</source>
        <extracomment>scroll/up-key: title</extracomment>
        <translation>A seta para cima</translation>
    </message>
    <message>
        <source>Since y runs down, we move a sprite up by subtracting from its y. This program scrolls by changing the translation instead: the total of its `translate` calls.

Each dark tile shows two numbers: its column, and under that its row. Rows 0 to 10 are in view.</source>
        <extracomment>scroll/up-key: text</extracomment>
        <translation>Como y cresce para baixo, subimos um sprite subtraindo do seu y. Já este programa rola mudando a translação: o total das chamadas a `translate`.

Cada tile escuro mostra dois números: a coluna e, embaixo, a linha. Estão à vista as linhas de 0 a 10.</translation>
    </message>
    <message>
        <source>The Up key subtracts from the translation&apos;s y. Which rows come into view?</source>
        <extracomment>scroll/up-key: question</extracomment>
        <translation>A seta para cima subtrai do y da translação. Que linhas aparecem?</translation>
    </message>
    <message>
        <source>Those below: 11, 12, 13…</source>
        <extracomment>scroll/up-key: choice</extracomment>
        <translation>As de baixo: 11, 12, 13…</translation>
    </message>
    <message>
        <source>Those above: −1, −2, −3…</source>
        <extracomment>scroll/up-key: choice</extracomment>
        <translation>As de cima: −1, −2, −3…</translation>
    </message>
    <message>
        <source>The translation moves the world, not the view. After eight presses the world has gone up, and row 12 has come in from below. To look up, Up must add. Click the picture and try the key.</source>
        <extracomment>scroll/up-key: reason</extracomment>
        <translation>A translação move o mundo, não a vista. Após oito toques, o mundo subiu, e a linha 12 entrou por baixo. Para olhar para cima, a tecla deve somar. Clique na imagem e teste.</translation>
    </message>
    <message>
        <source>The reveal shows the picture after eight presses. Click the picture so that it takes the keys, hold Up, and watch the row numbers grow. Then choose no mistake and hold it again.</source>
        <extracomment>scroll/up-key: notes</extracomment>
        <translation>A resposta mostra a imagem após oito toques. Clique na imagem para que ela receba as teclas, segure a seta para cima e veja os números das linhas crescerem. Depois tire o erro e segure de novo.</translation>
    </message>
    <message>
        <source>Scrolling for ever</source>
        <extracomment>scroll/wrap: title</extracomment>
        <translation>Rolando sem fim</translation>
    </message>
    <message>
        <source>Hold Right for long enough and the camera&apos;s number would grow too large to store. So we **wrap** it: we swap it for a small number that gives the same picture.

The screen is 240 pixels wide, and a tile is 32.</source>
        <extracomment>scroll/wrap: text</extracomment>
        <translation>Segurando a seta para a direita por muito tempo, o número da câmera ficaria grande demais para guardar. Então ele **dá a volta**: é trocado por um número pequeno que gera a mesma imagem.

A tela tem 240 pixels de largura, e um tile, 32.</translation>
    </message>
    <message>
        <source>The camera reaches 240. To which number, from 0 to 31, should we wrap it?</source>
        <extracomment>scroll/wrap: question</extracomment>
        <translation>A câmera chega a 240. Por qual número, de 0 a 31, devemos trocá-lo?</translation>
    </message>
    <message>
        <source>The picture repeats every tile, not every screen: 240 = 7 × 32 + 16, so the left edge is 16 pixels into a tile. The program now wraps to 0 by mistake. Click the picture and hold Right to see it jolt.</source>
        <extracomment>scroll/wrap: reason</extracomment>
        <translation>A imagem se repete a cada tile, não a cada tela: 240 = 7 × 32 + 16, então a borda esquerda está 16 pixels dentro de um tile. Agora o programa volta a 0, por erro. Clique na imagem e segure a seta para a direita para ver o tranco.</translation>
    </message>
    <message>
        <source>The usual answer is 0. Click the picture and hold Right: with the mistake, it jolts once in every 240 pixels. Then choose no mistake and a Key step of 32, or the mistake Stepping by one tile: each tile lands on its neighbour, and the keys seem dead.</source>
        <extracomment>scroll/wrap: notes</extracomment>
        <translation>A resposta comum é 0. Clique na imagem e segure a seta para a direita: com o erro, há um tranco a cada 240 pixels. Depois tire o erro e ponha Passo da tecla em 32, ou escolha o erro Passo de um tile: cada tile cai sobre o vizinho, e as teclas parecem não funcionar.</translation>
    </message>
    <message>
        <source>A larger world</source>
        <extracomment>scroll/culling: title</extracomment>
        <translation>Um mundo maior</translation>
    </message>
    <message>
        <source>The reef is a **map**: an array that says which tile goes in each place. It is 2,400 pixels wide, and the screen is 640.

To draw this frame, the game&apos;s loops visit 264 of the map&apos;s places.</source>
        <extracomment>scroll/culling: text</extracomment>
        <translation>O recife é um **mapa**: um array que diz qual tile vai em cada posição. Ele tem 2&#xa0;400 pixels de largura, e a tela, 640.

Para desenhar este quadro, os laços do jogo visitam 264 posições do mapa.</translation>
    </message>
    <message>
        <source>The map becomes ten times as wide. How many places must the loops visit to draw a frame?</source>
        <extracomment>scroll/culling: question</extracomment>
        <translation>O mapa fica dez vezes mais largo. Quantas posições os laços precisam visitar para desenhar um quadro?</translation>
    </message>
    <message>
        <source>The loops need only the tiles on the screen: `640 / 32 + 2` = 22 columns, in 12 rows, whatever the map&apos;s size. Skipping what cannot be seen is called **culling**. Raise Cull inset to watch it happen.</source>
        <extracomment>scroll/culling: reason</extracomment>
        <translation>Os laços só precisam dos tiles na tela: `640 / 32 + 2` = 22 colunas, em 12 linhas, seja qual for o mapa. Pular o que não se vê se chama **descarte** (culling). Aumente Recuo do descarte para vê-lo em ação.</translation>
    </message>
    <message>
        <source>Expect 2,640. Raise Cull inset and drag the picture: a gold outline stands in for the screen, and tiles come and go at its edges. Then switch Cull tiles off, under Map and culling. The picture is right, since the clip cuts off the rest, but the loops visit all 25,500 places.</source>
        <extracomment>scroll/culling: notes</extracomment>
        <translation>Espere 2&#xa0;640. Aumente Recuo do descarte e arraste a imagem: um contorno dourado faz as vezes da tela, e os tiles surgem e somem nas bordas dele. Depois desligue Descartar tiles, em Mapa e descarte. A imagem fica certa, pois o recorte corta o resto, mas os laços visitam todas as 25&#xa0;500 posições.</translation>
    </message>
    <message>
        <source>Depth from flat pictures</source>
        <extracomment>scroll/parallax: title</extracomment>
        <translation>Profundidade em 2D</translation>
    </message>
    <message>
        <source>Behind the rocks are two pictures, or **layers**: a near one of dark fish, and a far one of rays of light. Each is drawn with a camera of its own:

`layerCamera = camera * parallaxFactor`

Both **factors** are 1, so the scene looks flat when you drag it.</source>
        <extracomment>scroll/parallax: text</extracomment>
        <translation>Atrás das rochas há duas imagens, ou **camadas**: uma próxima, de peixes escuros, e uma distante, de raios de luz. Cada uma tem sua câmera:

`layerCamera = camera * parallaxFactor`

Os dois **fatores** são 1, então a cena parece plana ao ser arrastada.</translation>
    </message>
    <message>
        <source>Which factor makes a layer seem far behind the rocks?</source>
        <extracomment>scroll/parallax: question</extracomment>
        <translation>Qual fator faz uma camada parecer muito atrás das rochas?</translation>
    </message>
    <message>
        <source>Distant things seem to move less, which is called **parallax**. The rocks have moved 200 pixels, the dark fish (at 0.5) 100, and the rays (at 0.25) only 50. Drag the picture to see it.</source>
        <extracomment>scroll/parallax: reason</extracomment>
        <translation>O que está longe parece se mover menos: é a **paralaxe**. As rochas andaram 200 pixels; os peixes escuros (com 0.5), 100; e os raios (com 0.25), só 50. Arraste a imagem para ver.</translation>
    </message>
    <message>
        <source>Students expect a greater distance to need a greater number. Ask about the fence, the hills and the moon from a train. Drag the picture from side to side; then try 0, which never moves, and 2, which moves as if in front of the rocks but is still drawn behind them.</source>
        <extracomment>scroll/parallax: notes</extracomment>
        <translation>Os alunos esperam que distância maior peça número maior. Pergunte sobre a cerca, os morros e a lua vistos de um ônibus. Arraste a imagem de um lado para o outro; depois tente 0, que nunca se move, e 2, que se move como se estivesse à frente das rochas, mas ainda é desenhada atrás.</translation>
    </message>
    <message>
        <source>Following the player</source>
        <extracomment>scroll/follow: title</extracomment>
        <translation>Seguindo o jogador</translation>
    </message>
    <message>
        <source>The camera aims to keep the player, the submarine, in the middle of the screen, but never shows anything beyond the map.

The screen is 240 pixels wide and the map is 1,000. With the player at x = 500, the camera is at 500 − 120 = 380.</source>
        <extracomment>scroll/follow: text</extracomment>
        <translation>A câmera tenta manter o jogador, o submarino, no meio da tela, mas nunca mostra nada além do mapa.

A tela tem 240 pixels de largura, e o mapa, 1&#xa0;000. Com o jogador em x = 500, a câmera fica em 500 − 120 = 380.</translation>
    </message>
    <message>
        <source>The player swims to x = 950. At what x does the camera stop?</source>
        <extracomment>scroll/follow: question</extracomment>
        <translation>O jogador vai até x = 950. Em que x a câmera para?</translation>
    </message>
    <message>
        <source>The middle would need 950 − 120 = 830. But the screen&apos;s right edge meets the map&apos;s at 1,000 − 240 = 760, so the player leaves the middle.</source>
        <extracomment>scroll/follow: reason</extracomment>
        <translation>O meio pediria 950 − 120 = 830. Mas a borda direita da tela encontra a do mapa em 1&#xa0;000 − 240 = 760, e o jogador sai do meio.</translation>
    </message>
    <message>
        <source>Expect 830, which forgets the edge, and 1,000, which forgets that the camera is the screen&apos;s left edge. The camera follows only during play: click the picture and steer, with Clamp to map on and off. A map narrower than the screen is centred.</source>
        <extracomment>scroll/follow: notes</extracomment>
        <translation>Espere 830, que esquece a borda, e 1&#xa0;000, que esquece que a câmera é a borda esquerda da tela. A câmera só segue durante a animação: clique na imagem e pilote, com Limitar ao mapa ligado e desligado. Um mapa mais estreito que a tela é centralizado.</translation>
    </message>
    <message>
        <source>A gentle camera</source>
        <extracomment>scroll/easing: title</extracomment>
        <translation>Uma câmera suave</translation>
    </message>
    <message>
        <source>A camera that leaps to its target feels harsh. With **easing**, it goes a fifth of the remaining way in each frame:

`camera += (target - camera) * 0.2`

It starts at 0, and its target is 100.</source>
        <extracomment>scroll/easing: text</extracomment>
        <translation>Uma câmera que salta para o alvo é brusca. Com **suavização** (easing), ela anda um quinto do que falta a cada quadro:

`camera += (target - camera) * 0.2`

Ela parte de 0, e o alvo é 100.</translation>
    </message>
    <message>
        <source>If `camera` is an `int`, where does it come to rest?</source>
        <extracomment>scroll/easing: question</extracomment>
        <translation>Se `camera` é um `int`, onde ela vai parar?</translation>
    </message>
    <message>
        <source>With 4 pixels to go, the step is 0.8, which an `int` cuts to 0. Keep the fraction in a `double`, and round only when drawing.</source>
        <extracomment>scroll/easing: reason</extracomment>
        <translation>Faltando 4 pixels, o passo é 0.8, que um `int` trunca para 0. Guarde a fração em um `double` e só arredonde ao desenhar.</translation>
    </message>
    <message>
        <source>Work the first frames together: 20, 36, 48. Most expect 100, or 99. Lower Easing to 0.1 and the camera stops 9 pixels short. Then choose no mistake: the plot shows it finishing the last 4 pixels.</source>
        <extracomment>scroll/easing: notes</extracomment>
        <translation>Calcule os primeiros quadros com a turma: 20, 36, 48. A maioria espera 100 ou 99. Baixe Suavização para 0.1, e a câmera para 9 pixels antes. Depois tire o erro: o gráfico a mostra completando os últimos 4 pixels.</translation>
    </message>
    <message>
        <source>Half a pixel</source>
        <extracomment>scroll/subpixel: title</extracomment>
        <translation>Meio pixel</translation>
    </message>
    <message>
        <source>A slow camera moves less than a pixel in a frame. Here are two magnified screens: each little square is one pixel, and holds one colour. **Scroll offset** (slide) is their camera.

The upper screen rounds Scroll offset down to a whole number, with `floor`. The lower one tries to show the fraction too.</source>
        <extracomment>scroll/subpixel: text</extracomment>
        <translation>Uma câmera lenta anda menos de um pixel por quadro. Eis duas telas ampliadas: cada quadradinho é um pixel, de uma só cor. **Deslocamento** (slide) é a câmera delas.

A tela de cima arredonda Deslocamento para baixo, com `floor`. A de baixo tenta mostrar também a fração.</translation>
    </message>
    <message>
        <source>Scroll offset becomes 0.5. What does the lower submarine do?</source>
        <extracomment>scroll/subpixel: question</extracomment>
        <translation>Deslocamento passa a 0.5. O que faz o submarino de baixo?</translation>
    </message>
    <message>
        <source>It blurs at its edges</source>
        <extracomment>scroll/subpixel: choice</extracomment>
        <translation>Fica borrado nas bordas</translation>
    </message>
    <message>
        <source>It moves, and stays sharp</source>
        <extracomment>scroll/subpixel: choice</extracomment>
        <translation>Anda e continua nítido</translation>
    </message>
    <message>
        <source>Nothing, until Scroll offset is 1</source>
        <extracomment>scroll/subpixel: choice</extracomment>
        <translation>Nada, até Deslocamento ser 1</translation>
    </message>
    <message>
        <source>Pixels cannot move, so each takes half its colour from its neighbour. That glides but blurs; whole pixels stay sharp but jump. Press Play to compare.</source>
        <extracomment>scroll/subpixel: reason</extracomment>
        <translation>Pixels não se movem, então cada um pega metade da cor do vizinho. Isso desliza, mas borra; pixels inteiros ficam nítidos, mas saltam. Clique em Animar para comparar.</translation>
    </message>
    <message>
        <source>Students picture the squares themselves sliding. Press Play, and ask which they would choose for pixel art, and which for a photograph. Click a blurred edge and open Pixel to see the two colours mixed. To finish, return to the reef and have the class name each idea as they play.</source>
        <extracomment>scroll/subpixel: notes</extracomment>
        <translation>Os alunos imaginam os próprios quadrados deslizando. Clique em Animar e pergunte qual escolheriam para pixel art e qual para uma foto. Clique em uma borda borrada e abra Pixel para ver as duas cores misturadas. Para fechar, volte ao recife e peça que a turma nomeie cada ideia enquanto joga.</translation>
    </message>
    <message>
        <source>Labs</source>
        <extracomment>scroll/title</extracomment>
        <translation>Práticas</translation>
    </message>
    <message>
        <source>Pin the HUD</source>
        <extracomment>scroll/scroll-hud: title</extracomment>
        <translation>Fixe o HUD</translation>
    </message>
    <message>
        <source>The score and the health bar scroll away with the world. Pin them to the screen.

`translate(x, y)` adds to the translation, and `get_translate()` returns its x and y. The origin may already have been moved when `paint` is called, by a shake: the world should shake, and the HUD stay still.</source>
        <extracomment>scroll/scroll-hud: text</extracomment>
        <translation>O placar e a barra de vida (o HUD) rolam com o mundo. Fixe-os na tela.

`translate(x, y)` soma à translação, e `get_translate()` retorna seu x e y. Quando `paint` é chamada, um tremor pode já ter movido a origem: o mundo deve tremer, e o HUD, ficar parado.</translation>
    </message>
    <message>
        <source>The HUD is drawn in screen coordinates, so the translation must be (0, 0) again by then.</source>
        <extracomment>scroll/scroll-hud: hint</extracomment>
        <translation>O HUD é desenhado em coordenadas de tela, então a translação já deve ter voltado a (0, 0).</translation>
    </message>
    <message>
        <source>`translate(0, 0)` changes nothing. Read the translation back, and translate by its opposite.</source>
        <extracomment>scroll/scroll-hud: hint</extracomment>
        <translation>`translate(0, 0)` não muda nada. Consulte a translação e translade pelo oposto dela.</translation>
    </message>
    <message>
        <source>The HUD still moves with the world. translate adds to the translation; it does not set it.</source>
        <extracomment>scroll/scroll-hud: mistake</extracomment>
        <translation>O HUD ainda se move com o mundo. translate soma à translação; não a substitui.</translation>
    </message>
    <message>
        <source>The translation is made twice instead of being undone: the sign is wrong.</source>
        <extracomment>scroll/scroll-hud: mistake</extracomment>
        <translation>A translação é feita duas vezes, em vez de desfeita: o sinal está errado.</translation>
    </message>
    <message>
        <source>The camera is undone, but not the shake that came before it. Use get_translate.</source>
        <extracomment>scroll/scroll-hud: mistake</extracomment>
        <translation>A câmera é desfeita, mas não o tremor que veio antes. Use get_translate.</translation>
    </message>
    <message>
        <source>The world no longer follows the camera.</source>
        <extracomment>scroll/scroll-hud: mistake</extracomment>
        <translation>O mundo não segue mais a câmera.</translation>
    </message>
    <message>
        <source>Tiles with no gaps</source>
        <extracomment>scroll/scroll-tiles: title</extracomment>
        <translation>Tiles sem vãos</translation>
    </message>
    <message>
        <source>Cover the screen with the tile, wherever the camera is. Tile (column, row) lies at (column × w, row × h) in the world.

The starter leaves gaps: move the camera both ways to find them. Draw only the tiles that can be seen, since the camera may be a million pixels away.</source>
        <extracomment>scroll/scroll-tiles: text</extracomment>
        <translation>Cubra a tela com o tile, esteja a câmera onde estiver. O tile (coluna, linha) fica em (coluna × w, linha × h) no mundo.

O código inicial deixa vãos: mova a câmera para os dois lados e ache-os. Desenhe só os tiles visíveis, pois a câmera pode estar a um milhão de pixels.</translation>
    </message>
    <message>
        <source>The first column that can be seen is `camera_x // w`. Lua&apos;s `//` rounds down, for either sign.</source>
        <extracomment>scroll/scroll-tiles: hint</extracomment>
        <translation>A primeira coluna visível é `camera_x // w`. O `//` de Lua arredonda para baixo, com qualquer sinal.</translation>
    </message>
    <message>
        <source>The last is the one under the screen&apos;s right edge, at `camera_x + width - 1` in the world.</source>
        <extracomment>scroll/scroll-tiles: hint</extracomment>
        <translation>A última é a que fica sob a borda direita da tela, em `camera_x + width - 1` no mundo.</translation>
    </message>
    <message>
        <source>The first tile&apos;s index is rounded toward zero, which leaves a bare strip when the camera is negative.</source>
        <extracomment>scroll/scroll-tiles: mistake</extracomment>
        <translation>O índice do primeiro tile é arredondado em direção a zero, o que deixa uma faixa vazia com a câmera negativa.</translation>
    </message>
    <message>
        <source>One more tile is needed: both edges of the screen can cut through a tile.</source>
        <extracomment>scroll/scroll-tiles: mistake</extracomment>
        <translation>Falta um tile: as duas bordas da tela podem cortar um tile.</translation>
    </message>
    <message>
        <source>The loops always start at tile 0, wherever the camera is.</source>
        <extracomment>scroll/scroll-tiles: mistake</extracomment>
        <translation>Os laços sempre começam no tile 0, esteja a câmera onde estiver.</translation>
    </message>
    <message>
        <source>The tiles move the wrong way: screen = world - camera.</source>
        <extracomment>scroll/scroll-tiles: mistake</extracomment>
        <translation>Os tiles andam para o lado errado: tela = mundo - câmera.</translation>
    </message>
    <message>
        <source>A camera that arrives</source>
        <extracomment>scroll/scroll-camera: title</extracomment>
        <translation>Uma câmera que chega</translation>
    </message>
    <message>
        <source>`follow` is called once a frame for x and once for y, and returns the camera&apos;s next position. The picture shows where it is after **Elapsed time** frames.

The target puts the player in the middle of the `view`, but never looks beyond 0 or `map`. Each frame, go the fraction `ease` of the way there.</source>
        <extracomment>scroll/scroll-camera: text</extracomment>
        <translation>`follow` é chamada a cada quadro, uma vez para x e outra para y, e retorna a próxima posição da câmera. A imagem a mostra após os quadros de **Tempo decorrido**.

O alvo põe o jogador no meio da vista, `view`, mas nunca mostra além de 0 ou de `map`. A cada quadro, ande a fração `ease` do caminho até ele.</translation>
    </message>
    <message>
        <source>The camera is the view&apos;s left edge, so it may go from 0 to `map - view`. Clamp the target to that.</source>
        <extracomment>scroll/scroll-camera: hint</extracomment>
        <translation>A câmera é a borda esquerda da vista, então pode ir de 0 a `map - view`. Limite o alvo a essa faixa.</translation>
    </message>
    <message>
        <source>A step of less than one pixel must not be lost, or the camera stops short. Keep the fraction.</source>
        <extracomment>scroll/scroll-camera: hint</extracomment>
        <translation>Um passo menor que um pixel não pode se perder, ou a câmera para antes. Mantenha a fração.</translation>
    </message>
    <message>
        <source>The step is rounded to whole pixels, so the camera sticks short of its target.</source>
        <extracomment>scroll/scroll-camera: mistake</extracomment>
        <translation>O passo é arredondado para pixels inteiros, e a câmera empaca antes do alvo.</translation>
    </message>
    <message>
        <source>The target is not clamped, so the camera looks beyond the map.</source>
        <extracomment>scroll/scroll-camera: mistake</extracomment>
        <translation>O alvo não é limitado, e a câmera mostra além do mapa.</translation>
    </message>
    <message>
        <source>The camera may go too far: it is the view&apos;s left edge, so it stops at map - view.</source>
        <extracomment>scroll/scroll-camera: mistake</extracomment>
        <translation>A câmera pode ir longe demais: ela é a borda esquerda da vista, então para em map - view.</translation>
    </message>
    <message>
        <source>The camera jumps straight to its target, with no easing.</source>
        <extracomment>scroll/scroll-camera: mistake</extracomment>
        <translation>A câmera salta direto para o alvo, sem suavização.</translation>
    </message>
    <message>
        <source>The camera is clamped after easing, so it hits the edge at speed. Clamp the target instead.</source>
        <extracomment>scroll/scroll-camera: mistake</extracomment>
        <translation>A câmera é limitada após a suavização e bate na borda sem frear. Limite o alvo, não a câmera.</translation>
    </message>
    <message>
        <source>Playground</source>
        <extracomment>scroll/scroll-playground: title</extracomment>
        <translation>Área livre</translation>
    </message>
    <message>
        <source>Build a world with `translate(x, y)`, `draw_image(tile, x, y)` and `fill_rect(x, y, width, height, color)`.

Drag the picture to move the camera. Give each layer its own share of the camera, and you have parallax.</source>
        <extracomment>scroll/scroll-playground: text</extracomment>
        <translation>Crie um mundo com `translate(x, y)`, `draw_image(tile, x, y)` e `fill_rect(x, y, width, height, color)`.

Arraste a imagem para mover a câmera. Dê a cada camada sua própria fração da câmera, e você terá paralaxe.</translation>
    </message>
</context>
</TS>
