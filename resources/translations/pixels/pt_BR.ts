<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="en">
<context>
    <name>Explanations</name>
    <message>
        <source>Pitch: the size of one row in bytes, including padding.</source>
        <extracomment>back_buffer.cpp</extracomment>
        <translation>Pitch: o tamanho de uma linha em bytes, incluindo o padding.</translation>
    </message>
    <message>
        <source>Row alignment: round rowBytes up to a multiple of 4.</source>
        <extracomment>back_buffer.cpp</extracomment>
        <translation>Alinhamento de linha: arredonde rowBytes para cima, até um múltiplo de 4.</translation>
    </message>
    <message>
        <source>Mistake: compute the pitch without row alignment.</source>
        <extracomment>back_buffer.cpp</extracomment>
        <translation>Erro: calcule o pitch sem o alinhamento de linha.</translation>
    </message>
    <message>
        <source>The padding after each row is omitted.</source>
        <extracomment>back_buffer.cpp</extracomment>
        <translation>O padding após cada linha é omitido.</translation>
    </message>
    <message>
        <source>Byte edit: overwrite one byte of the buffer.</source>
        <extracomment>byte_edit_call.cpp</extracomment>
        <translation>Edição de byte: sobrescreva um byte do buffer.</translation>
    </message>
    <message>
        <source>The offset alone determines which pixel and channel the byte affects.</source>
        <extracomment>byte_edit_call.cpp</extracomment>
        <translation>Apenas o offset determina qual pixel e qual canal o byte afeta.</translation>
    </message>
    <message>
        <source>Depth interpolation: evaluate the triangle&apos;s plane equation.</source>
        <extracomment>depth_scene.h</extracomment>
        <translation>Interpolação de profundidade: avalie a equação do plano do triângulo.</translation>
    </message>
    <message>
        <source>Depth is linear in x and y, from 0 (near) to 1 (far). slopeX and slopeY are the change in depth per 1000 pixels.</source>
        <extracomment>depth_scene.h</extracomment>
        <translation>A profundidade é linear em x e y, de 0 (perto) a 1 (longe). slopeX e slopeY são a variação de profundidade a cada 1000 pixels.</translation>
    </message>
    <message>
        <source>Depth test (z-buffer): compare with the stored depth.</source>
        <extracomment>depth_scene.h</extracomment>
        <translation>Teste de profundidade (z-buffer): compare com a profundidade armazenada.</translation>
    </message>
    <message>
        <source>storedDepth is the depth of the fragment last written to this pixel.</source>
        <extracomment>depth_scene.h</extracomment>
        <translation>storedDepth é a profundidade do último fragmento escrito neste pixel.</translation>
    </message>
    <message>
        <source>With the depth test disabled, every fragment overwrites the pixel.</source>
        <extracomment>depth_scene.h</extracomment>
        <translation>Com o teste de profundidade desativado, todo fragmento sobrescreve o pixel.</translation>
    </message>
    <message>
        <source>Diagonal line: increment x and y together.</source>
        <extracomment>lines.cpp</extracomment>
        <translation>Reta diagonal: incremente x e y juntos.</translation>
    </message>
    <message>
        <source>Each step adds 1 to x and to y. The y axis points down.</source>
        <extracomment>lines.cpp</extracomment>
        <translation>Cada passo soma 1 a x e a y. O eixo y aponta para baixo.</translation>
    </message>
    <message>
        <source>Bresenham&apos;s line algorithm: find the major and minor axes.</source>
        <extracomment>lines.cpp</extracomment>
        <translation>Algoritmo de Bresenham para retas: determine os eixos principal e secundário.</translation>
    </message>
    <message>
        <source>One pixel per step along the major (longer) axis leaves no gaps.</source>
        <extracomment>lines.cpp</extracomment>
        <translation>Um pixel por passo ao longo do eixo principal (o mais longo) não deixa lacunas.</translation>
    </message>
    <message>
        <source>Bresenham&apos;s line algorithm: start at the first endpoint.</source>
        <extracomment>lines.cpp</extracomment>
        <translation>Algoritmo de Bresenham para retas: comece no primeiro ponto extremo.</translation>
    </message>
    <message>
        <source>The endpoint is exactly on the ideal line, so the error term is 0.</source>
        <extracomment>lines.cpp</extracomment>
        <translation>O ponto extremo está exatamente sobre a reta ideal, então o termo de erro é 0.</translation>
    </message>
    <message>
        <source>Bresenham&apos;s line algorithm: one step, in integer arithmetic.</source>
        <extracomment>lines.cpp</extracomment>
        <translation>Algoritmo de Bresenham para retas: um passo, em aritmética inteira.</translation>
    </message>
    <message>
        <source>Accumulate the error term. An error of majorDelta equals one pixel.</source>
        <extracomment>lines.cpp</extracomment>
        <translation>Acumule o termo de erro. Um erro de majorDelta equivale a um pixel.</translation>
    </message>
    <message>
        <source>Above half a pixel of error, the diagonal neighbour is closer to the line.</source>
        <extracomment>lines.cpp</extracomment>
        <translation>Com erro acima de meio pixel, o vizinho diagonal fica mais próximo da reta.</translation>
    </message>
    <message>
        <source>A diagonal step subtracts one pixel of error. The remainder carries over.</source>
        <extracomment>lines.cpp</extracomment>
        <translation>Um passo diagonal subtrai um pixel do erro. O resto é levado ao passo seguinte.</translation>
    </message>
    <message>
        <source>Saturation: clamp each channel to 8 bits.</source>
        <extracomment>lit_image-inl.h</extracomment>
        <translation>Saturação: limite cada canal a 8 bits.</translation>
    </message>
    <message>
        <source>A byte&apos;s maximum is 255, so larger values are clamped to it.</source>
        <extracomment>lit_image-inl.h</extracomment>
        <translation>O máximo de um byte é 255, então valores maiores são limitados a ele.</translation>
    </message>
    <message>
        <source>Mistake: truncate each channel to 8 bits without clamping.</source>
        <extracomment>lit_image-inl.h</extracomment>
        <translation>Erro: trunque cada canal para 8 bits sem saturar.</translation>
    </message>
    <message>
        <source>Only the low 8 bits are kept, so 256 wraps to 0.</source>
        <extracomment>lit_image-inl.h</extracomment>
        <translation>Só os 8 bits menos significativos são mantidos, então 256 volta a 0.</translation>
    </message>
    <message>
        <source>Preserve the texel&apos;s alpha.</source>
        <extracomment>lit_image-inl.h</extracomment>
        <translation>Preserve o alfa do texel.</translation>
    </message>
    <message>
        <source>Alpha is coverage, which is independent of lighting.</source>
        <extracomment>lit_image-inl.h</extracomment>
        <translation>O alfa é a cobertura, que independe da iluminação.</translation>
    </message>
    <message>
        <source>Mistake: multiply alpha by the light intensity.</source>
        <extracomment>lit_image-inl.h</extracomment>
        <translation>Erro: multiplique o alfa pela intensidade da luz.</translation>
    </message>
    <message>
        <source>Alpha is scaled as if it were a colour channel.</source>
        <extracomment>lit_image-inl.h</extracomment>
        <translation>O alfa é multiplicado como se fosse um canal de cor.</translation>
    </message>
    <message>
        <source>Alpha blending: composite the lit colour over the background.</source>
        <extracomment>lit_image-inl.h</extracomment>
        <translation>Mistura alfa (alpha blending): componha a cor iluminada sobre o fundo.</translation>
    </message>
    <message>
        <source>Each channel is (background * (255 - alpha) + litColor * alpha) / 255.</source>
        <extracomment>lit_image-inl.h</extracomment>
        <translation>Cada canal é (background * (255 - alpha) + litColor * alpha) / 255.</translation>
    </message>
    <message>
        <source>Modulation: multiply the texel by the light intensity.</source>
        <extracomment>lit_image-inl.h</extracomment>
        <translation>Modulação: multiplique o texel pela intensidade da luz.</translation>
    </message>
    <message>
        <source>A texel is one pixel of the source image, here at the output&apos;s x and y.</source>
        <extracomment>lit_image-inl.h</extracomment>
        <translation>Um texel é um pixel da imagem de origem, aqui no mesmo x e y da saída.</translation>
    </message>
    <message>
        <source>Scaling all channels equally changes the brightness but not the hue.</source>
        <extracomment>lit_image-inl.h</extracomment>
        <translation>Multiplicar todos os canais pelo mesmo fator muda o brilho, mas não o matiz.</translation>
    </message>
    <message>
        <source>Clipping: check that the pixel is inside the buffer.</source>
        <extracomment>point_list.cpp</extracomment>
        <translation>Recorte: verifique se o pixel está dentro do buffer.</translation>
    </message>
    <message>
        <source>Coordinates are zero-based: the last pixel is (width - 1, height - 1).</source>
        <extracomment>point_list.cpp</extracomment>
        <translation>As coordenadas começam em zero: o último pixel é (width - 1, height - 1).</translation>
    </message>
    <message>
        <source>Mistake: skip the bounds check.</source>
        <extracomment>point_list.cpp</extracomment>
        <translation>Erro: omita a verificação de limites.</translation>
    </message>
    <message>
        <source>x and y are assumed to be inside the buffer.</source>
        <extracomment>point_list.cpp</extracomment>
        <translation>Supõe-se que x e y estão dentro do buffer.</translation>
    </message>
    <message>
        <source>Nearest-neighbour scaling: map the pixel to a source texel.</source>
        <extracomment>stretch_blit_call.cpp</extracomment>
        <translation>Escala por vizinho mais próximo: mapeie o pixel para um texel de origem.</translation>
    </message>
    <message>
        <source>Subtract the destination&apos;s origin, then scale by srcSize / dstSize.</source>
        <extracomment>stretch_blit_call.cpp</extracomment>
        <translation>Subtraia a origem do retângulo de destino e multiplique por srcSize / dstSize.</translation>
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
        <translation>laço + cópia</translation>
    </message>
    <message>
        <source>Writes %1 pixels with one Qt call each, then by filling a buffer and copying it once.</source>
        <translation>Escreve %1 pixels com uma chamada do Qt para cada um e, depois, preenchendo um buffer e copiando-o uma só vez.</translation>
    </message>
</context>
<context>
    <name>PixelsFigures</name>
    <message>
        <source>1 byte</source>
        <translation>1 byte</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 bytes</translation>
    </message>
    <message>
        <source>top (height %1)</source>
        <translation>de cima (altura %1)</translation>
    </message>
    <message>
        <source>bottom (height +%1)</source>
        <translation>de baixo (altura +%1)</translation>
    </message>
    <message>
        <source>The buffer</source>
        <translation>O buffer</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Pixels</translation>
    </message>
    <message>
        <source>Pixel size</source>
        <translation>Tamanho do pixel</translation>
    </message>
    <message>
        <source>Row padding</source>
        <translation>Padding</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Pitch</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>1ª linha</translation>
    </message>
    <message>
        <source>Presenting</source>
        <translation>Exibição</translation>
    </message>
    <message>
        <source>Back buffer</source>
        <translation>Back buffer</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Tela</translation>
    </message>
    <message>
        <source>input level</source>
        <translation>nível de entrada</translation>
    </message>
    <message>
        <source>output level</source>
        <translation>nível de saída</translation>
    </message>
    <message>
        <source>unlit</source>
        <translation>original</translation>
    </message>
    <message>
        <source>lit</source>
        <translation>com luz</translation>
    </message>
    <message>
        <source>Channel transfer function</source>
        <translation>Função de transferência do canal</translation>
    </message>
    <message>
        <source>step</source>
        <translation>passo</translation>
    </message>
    <message>
        <source>error</source>
        <translation>erro</translation>
    </message>
    <message>
        <source>half a pixel</source>
        <translation>meio pixel</translation>
    </message>
    <message>
        <source>Bresenham&apos;s error term</source>
        <translation>O termo de erro de Bresenham</translation>
    </message>
    <message>
        <source>The depth buffer</source>
        <translation>O buffer de profundidade</translation>
    </message>
    <message>
        <source>light: near</source>
        <translation>claro: perto</translation>
    </message>
    <message>
        <source>dark: far</source>
        <translation>escuro: longe</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>profundidade</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>laranja</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>azul</translation>
    </message>
    <message>
        <source>stored</source>
        <translation>armazenada</translation>
    </message>
    <message>
        <source>Depth along row %1</source>
        <translation>Profundidade na linha %1</translation>
    </message>
    <message>
        <source>Why a buffer?</source>
        <translation>Por que um buffer?</translation>
    </message>
</context>
<context>
    <name>PixelsLesson</name>
    <message>
        <source>Drag either endpoint of the line.</source>
        <translation>Arraste um dos pontos extremos da reta.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Até</translation>
    </message>
    <message>
        <source>Zoom in with the wheel. Double-click a pixel to see how it was computed.</source>
        <translation>Amplie com a roda. Dê clique duplo em um pixel para ver seu cálculo.</translation>
    </message>
    <message>
        <source>Drag a handle. Zoom in with the wheel, then double-click a pixel.</source>
        <translation>Arraste uma alça. Amplie com a roda e dê clique duplo em um pixel.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Fim</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Click or drag to paint.</source>
        <translation>Clique ou arraste para pintar.</translation>
    </message>
    <message>
        <source>Paint into the back buffer, then present it.</source>
        <translation>Pinte no back buffer e depois exiba-o.</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Exibir</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Pixels</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forma</translation>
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
        <translation>Aparece quando o azul vem antes do vermelho na memória: tente bgrx32.</translation>
    </message>
    <message>
        <source>Visible when a row needs padding: try bgr24 at width 801.</source>
        <translation>Aparece quando a linha precisa de padding: tente bgr24 com largura 801.</translation>
    </message>
    <message>
        <source>Visible when the diagonal or the line is out of bounds in x: try a start x of 750.</source>
        <translation>Aparece quando a diagonal ou a reta sai dos limites em x: tente x inicial 750.</translation>
    </message>
    <message>
        <source>Visible in the image scene.</source>
        <translation>Aparece na cena da imagem.</translation>
    </message>
    <message>
        <source>Visible when the light is above 1.</source>
        <translation>Aparece com a luz acima de 1.</translation>
    </message>
    <message>
        <source>Visible when the light is below 1.</source>
        <translation>Aparece com a luz abaixo de 1.</translation>
    </message>
    <message>
        <source>RGB written to a BGR buffer</source>
        <translation>RGB em um buffer BGR</translation>
    </message>
    <message>
        <source>A byte does not identify its channel: the writer stores red first, and the reader interprets it as blue.</source>
        <translation>Um byte não identifica seu canal: a escrita armazena o vermelho primeiro, e a leitura o interpreta como azul.</translation>
    </message>
    <message>
        <source>No row padding</source>
        <translation>Linhas sem padding</translation>
    </message>
    <message>
        <source>The writer omits the padding that the reader skips, so the offset error grows with each row.</source>
        <translation>A escrita omite o padding que a leitura pula, então o erro de offset cresce a cada linha.</translation>
    </message>
    <message>
        <source>No bounds check</source>
        <translation>Sem testar os limites</translation>
    </message>
    <message>
        <source>Memory is linear: the address after a row&apos;s last pixel belongs to the next row.</source>
        <translation>A memória é linear: o endereço após o último pixel de uma linha pertence à linha seguinte.</translation>
    </message>
    <message>
        <source>Wrong sign of the height</source>
        <translation>Altura com sinal errado</translation>
    </message>
    <message>
        <source>The height&apos;s sign encodes the row order, so the wrong sign flips the image vertically.</source>
        <translation>O sinal da altura codifica a ordem das linhas, então o sinal errado espelha a imagem na vertical.</translation>
    </message>
    <message>
        <source>Presenting at (-1, -1)</source>
        <translation>Exibir em (-1, -1)</translation>
    </message>
    <message>
        <source>The first pixel is (0, 0), so the top row and left column are clipped, and the opposite edges are never written.</source>
        <translation>O primeiro pixel é (0, 0), então a linha superior e a coluna esquerda são recortadas, e as bordas opostas nunca são escritas.</translation>
    </message>
    <message>
        <source>Light not saturated</source>
        <translation>Luz sem saturar</translation>
    </message>
    <message>
        <source>A byte overflows above 255: only the low 8 bits are kept, so 300 is stored as 44.</source>
        <translation>Um byte estoura acima de 255: só os 8 bits menos significativos são mantidos, então 300 é armazenado como 44.</translation>
    </message>
    <message>
        <source>Light scales alpha</source>
        <translation>Luz multiplica o alfa</translation>
    </message>
    <message>
        <source>Alpha is coverage, not brightness, so scaling it makes the image translucent.</source>
        <translation>Alfa é cobertura, não brilho: multiplicá-lo deixa a imagem translúcida.</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Desenho</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Cena</translation>
    </message>
    <message>
        <source>The scene drawn into the buffer.</source>
        <translation>A cena desenhada no buffer.</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>Diagonal</translation>
    </message>
    <message>
        <source>Image and light</source>
        <translation>Imagem e luz</translation>
    </message>
    <message>
        <source>Test card</source>
        <translation>Cartela de teste</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Reta</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Pintura</translation>
    </message>
    <message>
        <source>Depth buffer</source>
        <translation>Profundidade</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Fundo</translation>
    </message>
    <message>
        <source>The buffer&apos;s clear colour: 0 is black and 255 is white.</source>
        <translation>A cor de limpeza do buffer: 0 é preto e 255 é branco.</translation>
    </message>
    <message>
        <source>The test card has its own background.</source>
        <translation>A cartela de teste tem fundo próprio.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Cor</translation>
    </message>
    <message>
        <source>The colour of the diagonal, the line or the brush.</source>
        <translation>A cor da diagonal, da reta ou do pincel.</translation>
    </message>
    <message>
        <source>Only for the diagonal, the line and painting.</source>
        <translation>Só para a diagonal, a reta e a pintura.</translation>
    </message>
    <message>
        <source>Only in the diagonal scene.</source>
        <translation>Só na cena da diagonal.</translation>
    </message>
    <message>
        <source>Start x</source>
        <translation>x inicial</translation>
    </message>
    <message>
        <source>The column of the first pixel.</source>
        <translation>A coluna do primeiro pixel.</translation>
    </message>
    <message>
        <source>Start y</source>
        <translation>y inicial</translation>
    </message>
    <message>
        <source>The row of the first pixel.</source>
        <translation>A linha do primeiro pixel.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Comprimento</translation>
    </message>
    <message>
        <source>The number of pixels in the diagonal.</source>
        <translation>O número de pixels da diagonal.</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Imagem</translation>
    </message>
    <message>
        <source>Only in the image scene.</source>
        <translation>Só na cena da imagem.</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Luz</translation>
    </message>
    <message>
        <source>Multiplies the image&apos;s red, green and blue.</source>
        <translation>Multiplica o vermelho, o verde e o azul da imagem.</translation>
    </message>
    <message>
        <source>The image that is copied to the top left corner, unscaled.</source>
        <translation>A imagem copiada para o canto superior esquerdo, sem mudar de escala.</translation>
    </message>
    <message>
        <source>Balloon</source>
        <translation>Balão</translation>
    </message>
    <message>
        <source>Only in the line scene.</source>
        <translation>Só na cena da reta.</translation>
    </message>
    <message>
        <source>From x</source>
        <translation>De x</translation>
    </message>
    <message>
        <source>The column of the first endpoint.</source>
        <translation>A coluna do primeiro ponto extremo.</translation>
    </message>
    <message>
        <source>From y</source>
        <translation>De y</translation>
    </message>
    <message>
        <source>The row of the first endpoint.</source>
        <translation>A linha do primeiro ponto extremo.</translation>
    </message>
    <message>
        <source>To x</source>
        <translation>Até x</translation>
    </message>
    <message>
        <source>The column of the second endpoint.</source>
        <translation>A coluna do segundo ponto extremo.</translation>
    </message>
    <message>
        <source>To y</source>
        <translation>Até y</translation>
    </message>
    <message>
        <source>The row of the second endpoint.</source>
        <translation>A linha do segundo ponto extremo.</translation>
    </message>
    <message>
        <source>Only in the paint scene.</source>
        <translation>Só na cena de pintura.</translation>
    </message>
    <message>
        <source>Present each stroke</source>
        <translation>Exibir cada traço</translation>
    </message>
    <message>
        <source>Presents the back buffer after each stroke. When off, use the Present button.</source>
        <translation>Exibe o back buffer após cada traço. Se desligado, use o botão Exibir.</translation>
    </message>
    <message>
        <source>Not yet presented</source>
        <translation>Falta exibir</translation>
    </message>
    <message>
        <source>The number of painted pixels that have not been presented.</source>
        <translation>O número de pixels pintados que ainda não foram exibidos.</translation>
    </message>
    <message>
        <source>Cottage</source>
        <translation>Casinha</translation>
    </message>
    <message>
        <source>Draws an initial image under the strokes.</source>
        <translation>Desenha uma imagem inicial sob os traços.</translation>
    </message>
    <message>
        <source>Painted pixels</source>
        <translation>Pixels pintados</translation>
    </message>
    <message>
        <source>Each is a column, a row, and a colour as red * 65536 + green * 256 + blue.</source>
        <translation>Cada um é uma coluna, uma linha e uma cor: vermelho * 65536 + verde * 256 + azul.</translation>
    </message>
    <message>
        <source>Small buffer</source>
        <translation>Buffer pequeno</translation>
    </message>
    <message>
        <source>Only for the line and painting.</source>
        <translation>Só para a reta e a pintura.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colunas</translation>
    </message>
    <message>
        <source>The width of the small buffer that is stretched over the screen.</source>
        <translation>A largura do buffer pequeno que é esticado sobre a tela.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Linhas</translation>
    </message>
    <message>
        <source>The height of the small buffer that is stretched over the screen.</source>
        <translation>A altura do buffer pequeno que é esticado sobre a tela.</translation>
    </message>
    <message>
        <source>Only in the depth scene.</source>
        <translation>Só na cena de profundidade.</translation>
    </message>
    <message>
        <source>Depth test</source>
        <translation>Teste de profundidade</translation>
    </message>
    <message>
        <source>Writes a fragment only if its depth is less than the stored depth.</source>
        <translation>Só escreve um fragmento se sua profundidade for menor que a armazenada.</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordem</translation>
    </message>
    <message>
        <source>The draw order. The orange triangle has index 0, the blue one 1.</source>
        <translation>A ordem de desenho. O triângulo laranja tem índice 0; o azul, 1.</translation>
    </message>
    <message>
        <source>Orange first</source>
        <translation>Laranja primeiro</translation>
    </message>
    <message>
        <source>Blue first</source>
        <translation>Azul primeiro</translation>
    </message>
    <message>
        <source>Blue&apos;s depth</source>
        <translation>Distância do azul</translation>
    </message>
    <message>
        <source>The blue triangle&apos;s depth at the image centre: 0 is near, 1 is far.</source>
        <translation>A profundidade do triângulo azul no centro da imagem: 0 é perto, 1 é longe.</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memória</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Layout</translation>
    </message>
    <message>
        <source>How one pixel&apos;s colour is encoded in bytes.</source>
        <translation>Como a cor de um pixel é codificada em bytes.</translation>
    </message>
    <message>
        <source>B G R X, 4 bytes</source>
        <translation>B G R X, 4 bytes</translation>
    </message>
    <message>
        <source>A B G R, 4 bytes</source>
        <translation>A B G R, 4 bytes</translation>
    </message>
    <message>
        <source>R G B A, 4 bytes</source>
        <translation>R G B A, 4 bytes</translation>
    </message>
    <message>
        <source>B G R, 3 bytes</source>
        <translation>B G R, 3 bytes</translation>
    </message>
    <message>
        <source>5-6-5 bits, 2 bytes</source>
        <translation>5-6-5 bits, 2 bytes</translation>
    </message>
    <message>
        <source>Row order</source>
        <translation>Ordem das linhas</translation>
    </message>
    <message>
        <source>Whether the top row or the bottom row comes first in memory.</source>
        <translation>Se na memória vem primeiro a linha de cima ou a de baixo.</translation>
    </message>
    <message>
        <source>Top-down</source>
        <translation>De cima para baixo</translation>
    </message>
    <message>
        <source>Bottom-up</source>
        <translation>De baixo para cima</translation>
    </message>
    <message>
        <source>Edited bytes</source>
        <translation>Bytes editados</translation>
    </message>
    <message>
        <source>Each is an offset and the byte value written there after drawing.</source>
        <translation>Cada um é um offset e o valor de byte escrito ali após o desenho.</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Pixels in memory</source>
        <extracomment>pixels/title</extracomment>
        <translation>Pixels na memória</translation>
    </message>
    <message>
        <source>Every picture on a screen is an array of numbers, and you can look at each one.

Drag the **rings** to move the red diagonal. Roll the **wheel** over it until the numbers appear, then **double-click** a pixel to see how it was computed.</source>
        <extracomment>pixels/introduction</extracomment>
        <translation>Toda imagem na tela é um array de números, e você pode ver cada um.

Arraste os **anéis** para mover a diagonal vermelha. Gire a **roda** do mouse até os números aparecerem e **clique duas vezes** em um pixel para ver como foi calculado.</translation>
    </message>
    <message>
        <source>Look closer</source>
        <extracomment>pixels/zoom: title</extracomment>
        <translation>Olhe de perto</translation>
    </message>
    <message>
        <source>A screen shows **pixels**: spots that each have one colour. A colour is three numbers, its **channels**: how much red, green and blue light, from 0 to 255.

This program made every pixel grey, then drew a red diagonal. **Background** is the grey level.</source>
        <extracomment>pixels/zoom: text</extracomment>
        <translation>A tela mostra **pixels**: pontos de uma só cor. Uma cor são três números, seus **canais**: quanto há de luz vermelha, verde e azul, de 0 a 255.

Este programa pintou tudo de cinza e traçou uma diagonal vermelha. **Fundo** é o nível de cinza.</translation>
    </message>
    <message>
        <source>What will the diagonal look like, 48 times larger?</source>
        <extracomment>pixels/zoom: question</extracomment>
        <translation>Como fica a diagonal, 48 vezes maior?</translation>
    </message>
    <message>
        <source>A thick, smooth line</source>
        <extracomment>pixels/zoom: choice</extracomment>
        <translation>Uma reta grossa e lisa</translation>
    </message>
    <message>
        <source>Squares that touch at their corners</source>
        <extracomment>pixels/zoom: choice</extracomment>
        <translation>Quadrados unidos pelos cantos</translation>
    </message>
    <message>
        <source>A blurred red streak</source>
        <extracomment>pixels/zoom: choice</extracomment>
        <translation>Um risco vermelho borrado</translation>
    </message>
    <message>
        <source>The picture holds no line, only pixels, and 100 of them are red: (255, 0, 0). Grey is equal amounts of all three channels. The mouse wheel zooms, and **Fit**, at the bottom, goes back.</source>
        <extracomment>pixels/zoom: reason</extracomment>
        <translation>Não há reta na imagem, só pixels, e 100 deles são vermelhos: (255, 0, 0). O cinza tem os três canais iguais. A roda do mouse amplia, e **Ajustar**, embaixo, volta.</translation>
    </message>
    <message>
        <source>Take a vote before anyone zooms. After the reveal, read the numbers in a grey pixel and a red one, then change Background and Colour and watch them follow. Dragging the picture pans it.</source>
        <extracomment>pixels/zoom: notes</extracomment>
        <translation>Faça uma votação antes que alguém amplie. Após revelar, leia os números de um pixel cinza e de um vermelho; depois mude Fundo e Cor e veja-os acompanhar. Arrastar a imagem move a vista.</translation>
    </message>
    <message>
        <source>One write at a time</source>
        <extracomment>pixels/writes: title</extracomment>
        <translation>Uma escrita por vez</translation>
    </message>
    <message>
        <source>Pixel (x, y) is in column x and row y, counted from (0, 0) at the top left. Storing one pixel&apos;s colour is a **write**.

A loop **clears** this tiny picture: it makes every pixel grey. It is paused after five writes, and the striped pixels are still waiting.</source>
        <extracomment>pixels/writes: text</extracomment>
        <translation>O pixel (x, y) fica na coluna x e na linha y, a partir de (0, 0), no canto superior esquerdo. Gravar a cor de um pixel é uma **escrita**.

Um laço **limpa** esta imagem: pinta cada pixel de cinza. Ele parou após cinco escritas, e os pixels listrados ainda esperam.</translation>
    </message>
    <message>
        <source>Which pixel gets the 20th write?</source>
        <extracomment>pixels/writes: question</extracomment>
        <translation>Qual pixel recebe a 20ª escrita?</translation>
    </message>
    <message>
        <source>Writes 1 to 16 fill row 0. The loop then starts again at the left of row 1, as you read a page. The arrows on either side of **Write**, under the picture, undo or make one write.</source>
        <extracomment>pixels/writes: reason</extracomment>
        <translation>As escritas de 1 a 16 enchem a linha 0. O laço então recomeça à esquerda da linha 1, como quem lê. As setas ao lado de **Escrita**, sob a imagem, desfazem ou fazem uma escrita.</translation>
    </message>
    <message>
        <source>Many expect the loop to turn round at the edge, as a pen would. After the reveal, press the comma and full stop keys to step across the end of the row. Then drag the bar under the picture to the end: two triangles are written over the grey. Point out that y grows downward.</source>
        <extracomment>pixels/writes: notes</extracomment>
        <translation>Muitos esperam que o laço faça meia-volta na borda, como uma caneta. Após revelar, use as teclas vírgula e ponto para cruzar o fim da linha. Depois arraste até o fim a barra sob a imagem: dois triângulos são escritos sobre o cinza. Destaque que y cresce para baixo.</translation>
    </message>
    <message>
        <source>Memory is one long line</source>
        <extracomment>pixels/address: title</extracomment>
        <translation>Memória: uma só fila</translation>
    </message>
    <message>
        <source>Memory is one array of **bytes**, each a number from 0 to 255. The part that holds a picture is a **buffer**: row 0, then row 1, and so on. A byte&apos;s index in the buffer, from 0, is its **offset**.

Here a row has 800 pixels, and each takes 4 bytes: three channels and a spare.</source>
        <extracomment>pixels/address: text</extracomment>
        <translation>A memória é um array de **bytes**, números de 0 a 255. A parte que guarda uma imagem é um **buffer**: linha 0, linha 1 e assim por diante. O índice de um byte no buffer, a partir de 0, é seu **offset**.

Aqui a linha tem 800 pixels, de 4 bytes cada: três canais e um extra.</translation>
    </message>
    <message>
        <source>The first red pixel is (100, 100). At what offset do its bytes begin?</source>
        <extracomment>pixels/address: question</extracomment>
        <translation>O primeiro pixel vermelho é (100, 100). Em que offset começam seus bytes?</translation>
    </message>
    <message>
        <source>Skip 100 rows of 3,200 bytes, then 100 pixels of 4. The step from row to row, in bytes, is the **pitch**: offset = y × pitch + x × 4.

The **Memory** panel shows that one long array, wrapped like text. X is the spare byte.</source>
        <extracomment>pixels/address: reason</extracomment>
        <translation>Pule 100 linhas de 3&#xa0;200 bytes e 100 pixels de 4. O passo entre linhas, em bytes, é o **pitch**: offset = y × pitch + x × 4.

O painel **Memória** mostra esse longo array, quebrado como um texto. X é o byte extra.</translation>
    </message>
    <message>
        <source>Expect 10,000 (x times y), 800 (x plus y, times 4) and 80,100 (pixels, not bytes). Blue comes first in each pixel: step 5 returns to that. In the Memory panel, double-click the pixel&apos;s second byte, type 128 and press Enter: the pixel turns orange.</source>
        <extracomment>pixels/address: notes</extracomment>
        <translation>Espere 10&#xa0;000 (x vezes y), 800 (x mais y, vezes 4) e 80&#xa0;100 (pixels, não bytes). O azul vem primeiro em cada pixel: a etapa 5 volta a isso. No painel Memória, clique duas vezes no segundo byte do pixel, digite 128 e tecle Enter: o pixel fica laranja.</translation>
    </message>
    <message>
        <source>Over the edge</source>
        <extracomment>pixels/clip: title</extracomment>
        <translation>Além da borda</translation>
    </message>
    <message>
        <source>This picture has 16 columns, numbered 0 to 15, so its pitch is 64 bytes. The diagonal&apos;s last pixel is (16, 7), just outside.

A careful program **clips**: it checks x and y, and skips any pixel that is not in the picture. A careless one works out y × pitch + x × 4 and writes there.</source>
        <extracomment>pixels/clip: text</extracomment>
        <translation>Esta imagem tem 16 colunas, de 0 a 15, então seu pitch é de 64 bytes. O último pixel da diagonal é (16, 7), já do lado de fora.

Um programa cuidadoso **recorta**: testa x e y e pula o pixel que não está na imagem. Um descuidado calcula y × pitch + x × 4 e escreve ali.</translation>
    </message>
    <message>
        <source>Without the check, which other pixel turns red?</source>
        <extracomment>pixels/clip: question</extracomment>
        <translation>Sem o teste, que outro pixel fica vermelho?</translation>
    </message>
    <message>
        <source>Memory has no right-hand edge. (16, 7) is at offset 7 × 64 + 16 × 4 = 512, and that is 8 × 64: the start of the next row.</source>
        <extracomment>pixels/clip: reason</extracomment>
        <translation>A memória não tem borda direita. (16, 7) fica no offset 7 × 64 + 16 × 4 = 512, que é 8 × 64: o início da linha seguinte.</translation>
    </message>
    <message>
        <source>Ask first whether it will crash: most think so, or that the pixel sticks to the edge. Drag the Length ring further after the reveal. At width 800, (800, 0) paints (0, 1) in the same way. Below the last row a real program would damage other data; Rasterlab drops those writes.</source>
        <extracomment>pixels/clip: notes</extracomment>
        <translation>Pergunte antes se o programa vai quebrar: a maioria acha que sim, ou que o pixel gruda na borda. Após revelar, puxe mais o anel Fim. Com largura 800, (800, 0) pinta (0, 1) do mesmo jeito. Abaixo da última linha, um programa real estragaria outros dados; o Rasterlab ignora essas escritas.</translation>
    </message>
    <message>
        <source>Which byte is red?</source>
        <extracomment>pixels/layout: title</extracomment>
        <translation>O byte do vermelho</translation>
    </message>
    <message>
        <source>The order of a pixel&apos;s bytes is its **layout**. The screen reads this test card in the usual Windows layout, **BGRX**: blue, green, red, spare.

Orange is red 255, green 128, blue 0. Suppose that a programmer thinks &quot;RGB&quot;, and stores the three in that order: 255, 128, 0.</source>
        <extracomment>pixels/layout: text</extracomment>
        <translation>A ordem dos bytes de um pixel é seu **layout**. A tela lê esta cartela de teste no layout usual do Windows, **BGRX**: azul, verde, vermelho, extra.

Laranja é vermelho 255, verde 128, azul 0. Suponha que alguém pense em &quot;RGB&quot; e grave nessa ordem: 255, 128, 0.</translation>
    </message>
    <message>
        <source>What colour will the orange patch be?</source>
        <extracomment>pixels/layout: question</extracomment>
        <translation>De que cor fica a área laranja?</translation>
    </message>
    <message>
        <source>Still orange</source>
        <extracomment>pixels/layout: choice</extracomment>
        <translation>Ainda laranja</translation>
    </message>
    <message>
        <source>Dark grey</source>
        <extracomment>pixels/layout: choice</extracomment>
        <translation>Cinza-escuro</translation>
    </message>
    <message>
        <source>Sky blue</source>
        <extracomment>pixels/layout: choice</extracomment>
        <translation>Azul-celeste</translation>
    </message>
    <message>
        <source>Bytes carry no labels: only their places give them meaning. The screen still takes the first, 255, as blue and the third, 0, as red. Full blue with half green is sky blue.</source>
        <extracomment>pixels/layout: reason</extracomment>
        <translation>Bytes não têm rótulo: só o lugar lhes dá sentido. A tela ainda lê o primeiro, 255, como azul, e o terceiro, 0, como vermelho. Azul máximo com meio verde dá azul-celeste.</translation>
    </message>
    <message>
        <source>The belief is that a byte knows its colour. Ask why green and grey survive. Then set Mistake to none and try each layout: the bytes change and the picture does not, until 5-6-5 squeezes a pixel into two bytes and the ramps break into bands.</source>
        <extracomment>pixels/layout: notes</extracomment>
        <translation>A crença é que o byte sabe sua cor. Pergunte por que o verde e o cinza sobrevivem. Depois ponha Erro em Nenhum e teste cada layout: os bytes mudam e a imagem não, até que o 5-6-5 espreme o pixel em dois bytes e os degradês se quebram em faixas.</translation>
    </message>
    <message>
        <source>One byte short</source>
        <extracomment>pixels/padding: title</extracomment>
        <translation>Um byte a menos</translation>
    </message>
    <message>
        <source>This layout has no spare: 3 bytes a pixel, so a row of 801 pixels needs 2,403. Windows expects unused bytes after each row, called **padding**, to make the pitch a multiple of 4: here, 2,404.

Suppose that a program forgets. It writes a row every 2,403 bytes, while the screen reads one every 2,404.</source>
        <extracomment>pixels/padding: text</extracomment>
        <translation>Este layout não tem extra: são 3 bytes por pixel, ou 2&#xa0;403 por linha de 801 pixels. O Windows espera bytes sem uso após cada linha, o **padding**, para o pitch ser múltiplo de 4: aqui, 2&#xa0;404.

Suponha que um programa esqueça. Ele escreve uma linha a cada 2&#xa0;403 bytes, e a tela lê uma a cada 2&#xa0;404.</translation>
    </message>
    <message>
        <source>What will that one byte do to the picture?</source>
        <extracomment>pixels/padding: question</extracomment>
        <translation>O que esse único byte faz com a imagem?</translation>
    </message>
    <message>
        <source>Slant it and spoil its colours</source>
        <extracomment>pixels/padding: choice</extracomment>
        <translation>Entorta-a e estraga as cores</translation>
    </message>
    <message>
        <source>Add a thin stripe on the right</source>
        <extracomment>pixels/padding: choice</extracomment>
        <translation>Cria uma listra fina à direita</translation>
    </message>
    <message>
        <source>Nothing you could see</source>
        <extracomment>pixels/padding: choice</extracomment>
        <translation>Nada que se possa ver</translation>
    </message>
    <message>
        <source>The error adds up: row 1 starts one byte early, and row 300 starts 300 bytes, or 100 pixels, early. Two rows in every three are out by part of a pixel, so their channels change places. Type a **Width** of 800, which needs no padding.</source>
        <extracomment>pixels/padding: reason</extracomment>
        <translation>O erro se acumula: a linha 1 começa um byte antes, e a linha 300, 300 bytes (100 pixels) antes. Duas em cada três linhas erram por parte de um pixel, e seus canais trocam de lugar. Digite 800 em **Largura**, que dispensa padding.</translation>
    </message>
    <message>
        <source>Small errors are expected to stay small. After the reveal, type a width of 800: the fault vanishes, which is how it survives testing. Try 802 and 803, and ask for the pitch at width 5 (16).</source>
        <extracomment>pixels/padding: notes</extracomment>
        <translation>Espera-se que erros pequenos continuem pequenos. Após revelar, digite a largura 800: o defeito some, e é assim que ele escapa dos testes. Tente 802 e 803, e pergunte o pitch para a largura 5 (16).</translation>
    </message>
    <message>
        <source>Which row comes first?</source>
        <extracomment>pixels/rows: title</extracomment>
        <translation>A ordem das linhas</translation>
    </message>
    <message>
        <source>A buffer may keep its top row first, or its bottom row. A program tells Windows which in a description called `BITMAPINFO`: a negative height means top first, and a positive one bottom first.

This card is stored top first, with a height of -640. Suppose that the program says +640 instead.</source>
        <extracomment>pixels/rows: text</extracomment>
        <translation>Um buffer pode começar pela linha de cima ou pela de baixo. O programa informa isso ao Windows na estrutura `BITMAPINFO`: altura negativa indica a de cima; positiva, a de baixo.

Esta cartela começa pela de cima, com altura -640. Suponha que o programa informe +640.</translation>
    </message>
    <message>
        <source>Where will the white arrow appear? Close is good enough.</source>
        <extracomment>pixels/rows: question</extracomment>
        <translation>Onde a seta branca vai aparecer? Basta chegar perto.</translation>
    </message>
    <message>
        <source>The rows are read in the opposite order, but each still runs from left to right: a flip, not a turn. The **Code** panel shows the right function beside the wrong one.</source>
        <extracomment>pixels/rows: reason</extracomment>
        <translation>As linhas são lidas na ordem inversa, mas cada uma ainda vai da esquerda para a direita: a imagem é espelhada, não girada. O painel **Código** mostra a função certa ao lado da errada.</translation>
    </message>
    <message>
        <source>Those who click right of the middle have confused a flip with a half turn: ask them to read the word TOP. Set Row order to Bottom-up: the mistake still flips the card, and without the mistake both orders look the same. BMP files are usually bottom-up.</source>
        <extracomment>pixels/rows: notes</extracomment>
        <translation>Quem clica à direita do meio confundiu espelhar com girar meia-volta: peça que leiam a palavra TOP. Ponha Ordem das linhas em De baixo para cima: o erro ainda inverte a cartela, e sem o erro as duas ordens ficam iguais. Arquivos BMP costumam ser de baixo para cima.</translation>
    </message>
    <message>
        <source>From buffer to screen</source>
        <extracomment>pixels/present: title</extracomment>
        <translation>Do buffer à tela</translation>
    </message>
    <message>
        <source>The memory that a program draws in is its **back buffer**. This one is 16 by 13 pixels, shown enlarged.

Handing it to the screen is called **presenting**. On Windows, a program calls the functions `SetDIBits` and `BitBlt`, which also convert its layout to the screen&apos;s.</source>
        <extracomment>pixels/present: text</extracomment>
        <translation>A memória em que um programa desenha é seu **back buffer**. Este tem 16 por 13 pixels e aparece ampliado.

Entregá-lo à tela é **exibi-lo**. No Windows, o programa chama as funções `SetDIBits` e `BitBlt`, que também convertem seu layout para o da tela.</translation>
    </message>
    <message>
        <source>A program paints 2 apples on the tree, presents, then paints 4 more. How many apples are on the screen?</source>
        <extracomment>pixels/present: question</extracomment>
        <translation>Um programa pinta 2 maçãs na árvore, exibe o buffer e pinta mais 4. Quantas maçãs há na tela?</translation>
    </message>
    <message>
        <source>Presenting makes a copy, and later writes do not change the copy. So nobody sees a half-drawn picture. All six are in the back buffer: click the picture to paint more, then press **Present**, under it.</source>
        <extracomment>pixels/present: reason</extracomment>
        <translation>Exibir faz uma cópia, e as escritas seguintes não a mudam. Assim, ninguém vê uma imagem pela metade. As seis estão no back buffer: clique na imagem para pintar mais e depois em **Exibir**, abaixo dela.</translation>
    </message>
    <message>
        <source>Students take the buffer to be the screen. After the reveal, paint something and watch only the left thumbnail change, then press Present. Ask why this is useful: nobody sees a half-drawn picture. Java&apos;s BufferStrategy does the same with show().</source>
        <extracomment>pixels/present: notes</extracomment>
        <translation>Os alunos acham que o buffer é a tela. Após revelar, pinte algo e veja que só a miniatura da esquerda muda; depois clique em Exibir. Pergunte por que isso é útil: ninguém vê uma imagem pela metade. O BufferStrategy do Java faz o mesmo com show().</translation>
    </message>
    <message>
        <source>Off by one</source>
        <extracomment>pixels/corner: title</extracomment>
        <translation>Errando por um</translation>
    </message>
    <message>
        <source>To present a buffer, a program also says where on the screen its top left pixel goes. That should be (0, 0), but suppose that it says (-1, -1).

Here the buffer and the screen are both 800 by 600, and the card has a white border one pixel wide.</source>
        <extracomment>pixels/corner: text</extracomment>
        <translation>Para exibir um buffer, o programa também diz em que ponto da tela fica seu pixel superior esquerdo. Deveria ser (0, 0), mas suponha que ele diga (-1, -1).

Aqui o buffer e a tela têm 800 por 600, e a cartela tem uma borda branca de um pixel.</translation>
    </message>
    <message>
        <source>How many pixels of the screen are left unpainted?</source>
        <extracomment>pixels/corner: question</extracomment>
        <translation>Quantos pixels da tela ficam sem pintar?</translation>
    </message>
    <message>
        <source>The card moves one pixel up and left, so nothing reaches the screen&apos;s bottom row or right column. Here is the bottom right corner: they are the black pixels outside the white border. They share one pixel: 800 + 600 - 1.</source>
        <extracomment>pixels/corner: reason</extracomment>
        <translation>A cartela anda um pixel para cima e para a esquerda, e nada chega à última linha nem à última coluna da tela. Neste canto inferior direito, elas são os pixels pretos fora da borda branca. Têm um pixel em comum: 800 + 600 - 1.</translation>
    </message>
    <message>
        <source>Expect 0, 1, 2 and 1,400. Press Fit: the fault is almost invisible, which is why test cards have thin borders. Zoom in on the top left corner, where the border has gone, and switch the mistake off and on.</source>
        <extracomment>pixels/corner: notes</extracomment>
        <translation>Espere 0, 1, 2 e 1&#xa0;400. Clique em Ajustar: o defeito quase não se vê, e por isso cartelas de teste têm bordas finas. Amplie o canto superior esquerdo, onde a borda sumiu, e desligue e ligue o erro.</translation>
    </message>
    <message>
        <source>A race</source>
        <extracomment>pixels/race: title</extracomment>
        <translation>Uma corrida</translation>
    </message>
    <message>
        <source>A graphics library is ready-made drawing code. It can colour one pixel for us: the Qt library has `drawPoint`, and Windows has `SetPixel`. This picture would take 480,000 such calls.

Or our own plain loop can fill a buffer, and then present it in one call. That touches every pixel twice.</source>
        <extracomment>pixels/race: text</extracomment>
        <translation>Uma biblioteca gráfica é código de desenho pronto. Ela pode colorir um pixel por nós: o Qt tem `drawPoint`, e o Windows, `SetPixel`. Esta imagem exigiria 480&#xa0;000 chamadas.

Ou um laço nosso pode preencher um buffer e exibi-lo com uma só chamada. Isso passa duas vezes por cada pixel.</translation>
    </message>
    <message>
        <source>Which way is faster?</source>
        <extracomment>pixels/race: question</extracomment>
        <translation>Qual jeito é mais rápido?</translation>
    </message>
    <message>
        <source>The library&apos;s calls</source>
        <extracomment>pixels/race: choice</extracomment>
        <translation>As chamadas da biblioteca</translation>
    </message>
    <message>
        <source>They are about the same</source>
        <extracomment>pixels/race: choice</extracomment>
        <translation>Os dois quase empatam</translation>
    </message>
    <message>
        <source>Our loop and one call</source>
        <extracomment>pixels/race: choice</extracomment>
        <translation>Nosso laço e uma chamada</translation>
    </message>
    <message>
        <source>Each call looks up the colour, clips and checks the layout, to store just four bytes. The loop only stores, and copying is cheap. The bars time it on this computer against two of Qt&apos;s calls: the shortest wins.</source>
        <extracomment>pixels/race: reason</extracomment>
        <translation>Cada chamada busca a cor, recorta e confere o layout, para gravar só quatro bytes. O laço só grava, e copiar é barato. As barras medem seu tempo neste computador contra duas chamadas do Qt: vence a menor.</translation>
    </message>
    <message>
        <source>Library calls are thought to be free, and a copy to be waste. The race is really timed on this computer, so run it twice. At 60 pictures a second there are 16.7 ms for each: ask which ways would fit. The middle bar is QImage::setPixel, a lighter call.</source>
        <extracomment>pixels/race: notes</extracomment>
        <translation>Acha-se que chamar a biblioteca é de graça e que copiar é desperdício. A corrida é medida de verdade neste computador, então execute-a duas vezes. A 60 imagens por segundo, há 16.7 ms para cada uma: pergunte quais jeitos caberiam. A barra do meio é QImage::setPixel, uma chamada mais leve.</translation>
    </message>
    <message>
        <source>A line made of squares</source>
        <extracomment>pixels/line: title</extracomment>
        <translation>Reta de quadrados</translation>
    </message>
    <message>
        <source>A true line passes between pixels, so a program must choose some. **Bresenham&apos;s method** walks from one end to the other and picks those nearest the line: as few as will leave no gap. Pixels may touch at a corner.

Both ends are drawn, so the short line shown here has three pixels.</source>
        <extracomment>pixels/line: text</extracomment>
        <translation>Uma reta ideal passa entre os pixels, e o programa tem de escolher alguns. O **algoritmo de Bresenham** vai de uma ponta à outra e pega os mais próximos da reta: o mínimo que não deixe falhas. Vale tocar pelo canto.

As duas pontas são desenhadas, então esta reta curta tem três pixels.</translation>
    </message>
    <message>
        <source>How many pixels make the line from (0, 0) to (7, 3)?</source>
        <extracomment>pixels/line: question</extracomment>
        <translation>Quantos pixels tem a reta de (0, 0) a (7, 3)?</translation>
    </message>
    <message>
        <source>One for each column from 0 to 7. At each, the true line drops 3/7 of a pixel, and the walk steps down once it is over half a pixel out. Click any red pixel: the **Pixel** panel counts this error in sevenths.</source>
        <extracomment>pixels/line: reason</extracomment>
        <translation>Um por coluna, de 0 a 7. Em cada uma, a reta ideal desce 3/7 de pixel, e o traçado desce quando o erro passa de meio pixel. Clique em um pixel vermelho: o painel **Pixel** conta esse erro em sétimos.</translation>
    </message>
    <message>
        <source>Expect 7 (an end forgotten), 10 or 11 (across plus down) and 7.6 (the true length). Drag To until the line is steep: now there is one pixel for each row. Click along the line and read the error in the Pixel panel; Figures plots it.</source>
        <extracomment>pixels/line: notes</extracomment>
        <translation>Espere 7 (uma ponta esquecida), 10 ou 11 (horizontal mais vertical) e 7.6 (o comprimento real). Arraste Até para deixar a reta íngreme: agora há um pixel por linha. Clique ao longo da reta e leia o erro no painel Pixel; Figuras mostra o gráfico.</translation>
    </message>
    <message>
        <source>Turning up the light</source>
        <extracomment>pixels/light: title</extracomment>
        <translation>Aumentando a luz</translation>
    </message>
    <message>
        <source>To light an image, copy each pixel and multiply its channels by one number: below 1 is darker, above 1 is brighter.

The brown hill at the front is (200, 100, 50). Suppose that a program multiplies it by 1.5 and stores each result straight into a byte.</source>
        <extracomment>pixels/light: text</extracomment>
        <translation>Para iluminar uma imagem, copie cada pixel e multiplique seus canais por um número: abaixo de 1 escurece, acima de 1 clareia.

O morro marrom da frente é (200, 100, 50). Suponha que um programa o multiplique por 1.5 e grave cada resultado direto em um byte.</translation>
    </message>
    <message>
        <source>What number ends up in the hill&apos;s red byte?</source>
        <extracomment>pixels/light: question</extracomment>
        <translation>Que número fica no byte vermelho do morro?</translation>
    </message>
    <message>
        <source>A byte does not stop at 255: it **wraps** round to 0, so 300 becomes 300 - 256 = 44, and the hill turns green. The cure is to **saturate**: store 255 for anything larger. Set **Mistake** to None and watch the plot.</source>
        <extracomment>pixels/light: reason</extracomment>
        <translation>Um byte não para em 255: ele **dá a volta** para 0. Assim, 300 vira 300 - 256 = 44, e o morro fica verde. A saída é **saturar**: gravar 255 para tudo o que for maior. Ponha **Erro** em Nenhum e veja o gráfico.</translation>
    </message>
    <message>
        <source>Most say 255, and some 300. Compare a mileage counter that rolls over. Raise Light slowly from 1 and see the brightest parts break first, then set Mistake to none: the plot flattens at 255.</source>
        <extracomment>pixels/light: notes</extracomment>
        <translation>A maioria diz 255, e alguns, 300. Compare com um hodômetro que zera. Aumente Luz devagar a partir de 1 e veja as partes mais claras estragarem primeiro; depois ponha Erro em Nenhum: o gráfico se achata em 255.</translation>
    </message>
    <message>
        <source>The fourth byte</source>
        <extracomment>pixels/alpha: title</extracomment>
        <translation>O quarto byte</translation>
    </message>
    <message>
        <source>An image&apos;s fourth byte is often **alpha**: how much the pixel covers what is behind it, from 0 (not at all) to 255 (fully). This image lies on white, and alpha gives it its soft edge.

The light is 0.5, so red, green and blue are halved. Suppose that a programmer tidies the code into one loop that halves all four bytes.</source>
        <extracomment>pixels/alpha: text</extracomment>
        <translation>O quarto byte de uma imagem costuma ser o **alfa**: quanto o pixel cobre o que está atrás, de 0 (nada) a 255 (tudo). Esta imagem está sobre branco, e o alfa suaviza sua borda.

A luz é 0.5: vermelho, verde e azul caem à metade. Suponha que alguém enxugue o código em um laço que faz isso com os quatro bytes.</translation>
    </message>
    <message>
        <source>How will the image change?</source>
        <extracomment>pixels/alpha: question</extracomment>
        <translation>Como a imagem vai mudar?</translation>
    </message>
    <message>
        <source>It gets darker still</source>
        <extracomment>pixels/alpha: choice</extracomment>
        <translation>Fica ainda mais escura</translation>
    </message>
    <message>
        <source>It gets paler</source>
        <extracomment>pixels/alpha: choice</extracomment>
        <translation>Fica mais pálida</translation>
    </message>
    <message>
        <source>Only its edge changes</source>
        <extracomment>pixels/alpha: choice</extracomment>
        <translation>Só a borda muda</translation>
    </message>
    <message>
        <source>Half the alpha is half transparent, so the white background shows through: change it with **Background**. Light must leave alpha alone. **Compare** shows right, wrong and their difference, which is black where they agree.</source>
        <extracomment>pixels/alpha: reason</extracomment>
        <translation>Metade do alfa é meia transparência, e o fundo branco aparece: mude-o com **Fundo**. A luz não deve mexer no alfa. **Comparar** mostra o certo, o errado e a diferença, que é preta onde são iguais.</translation>
    </message>
    <message>
        <source>Alpha is taken for one more kind of brightness. Vary Background: the wrong picture follows the background everywhere, the right one only at its edge. Then take Light to 0: the right picture is black, and the wrong one has gone.</source>
        <extracomment>pixels/alpha: notes</extracomment>
        <translation>O alfa é tomado por mais um tipo de brilho. Varie Fundo: a imagem errada acompanha o fundo por inteiro; a certa, só na borda. Depois leve Luz a 0: a imagem certa fica preta, e a errada some.</translation>
    </message>
    <message>
        <source>A buffer of distances</source>
        <extracomment>pixels/depth: title</extracomment>
        <translation>Buffer de distâncias</translation>
    </message>
    <message>
        <source>These triangles cut through each other in 3D: each leans away from you towards its sharpest corner. But blue was drawn last, so it covers orange.

A **depth buffer** keeps one more number for each pixel: the distance to what is drawn there. With the **depth test** on, a write happens only if the new point is nearer than that.</source>
        <extracomment>pixels/depth: text</extracomment>
        <translation>Estes triângulos se atravessam em 3D: cada um se afasta de você rumo ao vértice mais agudo. Mas o azul foi desenhado por último e cobre o laranja.

O **buffer de profundidade** guarda mais um número por pixel: a distância do que está desenhado ali. Com o **teste de profundidade**, só há escrita se o novo ponto estiver mais perto.</translation>
    </message>
    <message>
        <source>With the test on, which triangle shows where they overlap?</source>
        <extracomment>pixels/depth: question</extracomment>
        <translation>Com o teste, qual triângulo aparece onde eles se sobrepõem?</translation>
    </message>
    <message>
        <source>Some of each</source>
        <extracomment>pixels/depth: choice</extracomment>
        <translation>Um pouco de cada</translation>
    </message>
    <message>
        <source>The one drawn last</source>
        <extracomment>pixels/depth: choice</extracomment>
        <translation>O desenhado por último</translation>
    </message>
    <message>
        <source>The one drawn first</source>
        <extracomment>pixels/depth: choice</extracomment>
        <translation>O desenhado primeiro</translation>
    </message>
    <message>
        <source>Each pixel keeps the nearest colour, whenever it arrives: orange on the left, blue on the right. In the plot, lower is nearer, and the lines cross where the colours meet. Swap **Order**, and nothing changes.</source>
        <extracomment>pixels/depth: reason</extracomment>
        <translation>Cada pixel fica com a cor mais próxima, chegue quando chegar: laranja à esquerda, azul à direita. No gráfico, mais baixo é mais perto, e as retas se cruzam onde as cores se encontram. Troque a **Ordem**: nada muda.</translation>
    </message>
    <message>
        <source>Until now the last write has always won. Swap Order with the test on, then with it off. Move Blue&apos;s depth and watch the seam slide to where the two lines in the plot cross. The bump lesson draws its models in this way.</source>
        <extracomment>pixels/depth: notes</extracomment>
        <translation>Até aqui, a última escrita sempre venceu. Troque a Ordem com o teste ligado e depois desligado. Mova Distância do azul e veja a emenda ir para onde as duas retas do gráfico se cruzam. A lição de relevo desenha seus modelos assim.</translation>
    </message>
    <message>
        <source>Labs</source>
        <extracomment>pixels/title</extracomment>
        <translation>Práticas</translation>
    </message>
    <message>
        <source>Poke a pixel&apos;s bytes</source>
        <extracomment>pixels/pixels-poke: title</extracomment>
        <translation>Os bytes de um pixel</translation>
    </message>
    <message>
        <source>`poke(offset, byte)` stores one byte in the buffer. Finish `put_pixel`, which is called for each pixel of a diagonal line.

A pixel&apos;s bytes are blue, green, red, and sometimes a spare. `pitch` is the number of bytes from one row to the next, and `bytes_per_pixel` is 3 or 4.</source>
        <extracomment>pixels/pixels-poke: text</extracomment>
        <translation>`poke(offset, byte)` grava um byte no buffer. Complete `put_pixel`, que é chamada para cada pixel de uma diagonal.

Os bytes de um pixel são azul, verde, vermelho e, às vezes, um extra. `pitch` é o número de bytes de uma linha à seguinte, e `bytes_per_pixel` é 3 ou 4.</translation>
    </message>
    <message>
        <source>Memory is one long line. To reach row `y`, skip `y` whole rows of `pitch` bytes each.</source>
        <extracomment>pixels/pixels-poke: hint</extracomment>
        <translation>A memória é uma longa fila. Para chegar à linha `y`, pule `y` linhas inteiras de `pitch` bytes cada.</translation>
    </message>
    <message>
        <source>Then skip the `x` pixels to the left, each of `bytes_per_pixel` bytes.</source>
        <extracomment>pixels/pixels-poke: hint</extracomment>
        <translation>Depois pule os `x` pixels à esquerda, de `bytes_per_pixel` bytes cada.</translation>
    </message>
    <message>
        <source>Blue goes at `offset`, green at `offset + 1` and red at `offset + 2`.</source>
        <extracomment>pixels/pixels-poke: hint</extracomment>
        <translation>O azul vai em `offset`, o verde em `offset + 1` e o vermelho em `offset + 2`.</translation>
    </message>
    <message>
        <source>Red and blue are swapped: in this buffer blue comes first.</source>
        <extracomment>pixels/pixels-poke: mistake</extracomment>
        <translation>Vermelho e azul estão trocados: neste buffer, o azul vem primeiro.</translation>
    </message>
    <message>
        <source>Rows are counted in pixels, but an offset is in bytes. Use the pitch, not the width.</source>
        <extracomment>pixels/pixels-poke: mistake</extracomment>
        <translation>As linhas estão contadas em pixels, mas o offset é em bytes. Use o pitch, não a largura.</translation>
    </message>
    <message>
        <source>x is counted in bytes, but a pixel takes several.</source>
        <extracomment>pixels/pixels-poke: mistake</extracomment>
        <translation>x está contado em bytes, mas um pixel ocupa vários.</translation>
    </message>
    <message>
        <source>Not every buffer has 4 bytes to a pixel.</source>
        <extracomment>pixels/pixels-poke: mistake</extracomment>
        <translation>Nem todo buffer tem 4 bytes por pixel.</translation>
    </message>
    <message>
        <source>The padding at the end of each row is forgotten. The pitch includes it.</source>
        <extracomment>pixels/pixels-poke: mistake</extracomment>
        <translation>Faltou o padding no fim de cada linha. O pitch já o inclui.</translation>
    </message>
    <message>
        <source>Repair the presenter</source>
        <extracomment>pixels/pixels-present: title</extracomment>
        <translation>Conserte a exibição</translation>
    </message>
    <message>
        <source>This presenter copies a test card from the back buffer to the screen, and has three faults: in the **order** of the channels, the **stride** from row to row, and the **position**.

`peek(offset)` reads one byte. Each pixel is blue, green, red. Each row is padded to a multiple of 4 bytes.</source>
        <extracomment>pixels/pixels-present: text</extracomment>
        <translation>Este código copia uma cartela de teste do back buffer para a tela e tem três defeitos: na **ordem** dos canais, no **passo** entre linhas (stride) e na **posição**.

`peek(offset)` lê um byte. Cada pixel é azul, verde, vermelho. Cada linha tem padding até um múltiplo de 4 bytes.</translation>
    </message>
    <message>
        <source>Set the width to 480. Which fault goes away, and why?</source>
        <extracomment>pixels/pixels-present: hint</extracomment>
        <translation>Ponha a largura em 480. Qual defeito some, e por quê?</translation>
    </message>
    <message>
        <source>To round up to a multiple of 4, add 3, divide by 4 with `//`, and multiply by 4.</source>
        <extracomment>pixels/pixels-present: hint</extracomment>
        <translation>Para arredondar para cima até um múltiplo de 4, some 3, divida por 4 com `//` e multiplique por 4.</translation>
    </message>
    <message>
        <source>Screen pixel (0, 0) should show the buffer&apos;s pixel (0, 0), and its first byte is blue.</source>
        <extracomment>pixels/pixels-present: hint</extracomment>
        <translation>O pixel (0, 0) da tela deve mostrar o pixel (0, 0) do buffer, cujo primeiro byte é o azul.</translation>
    </message>
    <message>
        <source>The stride leaves out the padding, so each row starts a little too early.</source>
        <extracomment>pixels/pixels-present: mistake</extracomment>
        <translation>O passo omite o padding, então cada linha começa um pouco cedo demais.</translation>
    </message>
    <message>
        <source>The padding is not always 1 byte. It depends on the width.</source>
        <extracomment>pixels/pixels-present: mistake</extracomment>
        <translation>O padding nem sempre é de 1 byte. Depende da largura.</translation>
    </message>
    <message>
        <source>Light without damage</source>
        <extracomment>pixels/pixels-light: title</extracomment>
        <translation>Luz sem estrago</translation>
    </message>
    <message>
        <source>`lit` is given one pixel of the balloon and a `light` amount. It returns the four bytes to store, and a byte keeps only the low 8 bits of a number.

Move **Light** both ways and watch the damage. Then make the balloon brighten and darken cleanly.</source>
        <extracomment>pixels/pixels-light: text</extracomment>
        <translation>`lit` recebe um pixel do balão e uma quantidade de luz, `light`. Ela retorna os quatro bytes a gravar, e um byte só guarda os 8 bits baixos de um número.

Mova **Luz** para os dois lados e veja o estrago. Depois faça o balão clarear e escurecer sem defeitos.</translation>
    </message>
    <message>
        <source>200 × 1.5 is 300, and a byte stores that as 44. `math.min(a, b)` gives the smaller of two numbers.</source>
        <extracomment>pixels/pixels-light: hint</extracomment>
        <translation>200 × 1.5 é 300, que um byte guarda como 44. `math.min(a, b)` dá o menor de dois números.</translation>
    </message>
    <message>
        <source>Alpha says how much of the pixel the balloon covers. Should light change that?</source>
        <extracomment>pixels/pixels-light: hint</extracomment>
        <translation>O alfa diz quanto do pixel o balão cobre. A luz deveria mudar isso?</translation>
    </message>
    <message>
        <source>The channels are not saturated: what passes 255 wraps round to dark.</source>
        <extracomment>pixels/pixels-light: mistake</extracomment>
        <translation>Os canais não são saturados: o que passa de 255 dá a volta e escurece.</translation>
    </message>
    <message>
        <source>Alpha is scaled too, so dim light makes the image transparent.</source>
        <extracomment>pixels/pixels-light: mistake</extracomment>
        <translation>O alfa também é multiplicado, e a luz fraca deixa a imagem transparente.</translation>
    </message>
    <message>
        <source>Alpha is lost, so the transparent parts are drawn too.</source>
        <extracomment>pixels/pixels-light: mistake</extracomment>
        <translation>O alfa se perde, e as partes transparentes também são desenhadas.</translation>
    </message>
    <message>
        <source>Playground</source>
        <extracomment>pixels/pixels-playground: title</extracomment>
        <translation>Área livre</translation>
    </message>
    <message>
        <source>Draw what you like with `set_pixel(x, y, color)`, `fill_rect(x, y, width, height, color)` and `poke(offset, byte)`. A colour is `0xRRGGBB`.

Each of the lesson&apos;s values is a variable, such as `color` and `length`. Open **Memory** to see your bytes.</source>
        <extracomment>pixels/pixels-playground: text</extracomment>
        <translation>Desenhe o que quiser com `set_pixel(x, y, color)`, `fill_rect(x, y, width, height, color)` e `poke(offset, byte)`. Uma cor é `0xRRGGBB`.

Cada valor da lição é uma variável, como `color` e `length`. Abra **Memória** para ver seus bytes.</translation>
    </message>
</context>
</TS>
