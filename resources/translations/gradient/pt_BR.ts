<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="en">
<context>
    <name>Explanations</name>
    <message>
        <source>Pitch: the byte distance between consecutive rows.</source>
        <extracomment>buffer_memory.cpp</extracomment>
        <translation>Pitch: a distância em bytes entre linhas consecutivas.</translation>
    </message>
    <message>
        <source>The row pointer is a byte pointer, and each pixel is 4 bytes.</source>
        <extracomment>buffer_memory.cpp</extracomment>
        <translation>O ponteiro de linha é um ponteiro para bytes, e cada pixel ocupa 4 bytes.</translation>
    </message>
    <message>
        <source>Mistake: use the width as the pitch.</source>
        <extracomment>buffer_memory.cpp</extracomment>
        <translation>Erro: use a largura como pitch.</translation>
    </message>
    <message>
        <source>width is in pixels, but the row pointer advances in bytes.</source>
        <extracomment>buffer_memory.cpp</extracomment>
        <translation>width é em pixels, mas o ponteiro de linha avança em bytes.</translation>
    </message>
    <message>
        <source>Store a pixel through a byte pointer, one byte at a time.</source>
        <extracomment>byte_fill_call.h</extracomment>
        <translation>Grave um pixel por um ponteiro de byte, um byte por vez.</translation>
    </message>
    <message>
        <source>The cast truncates to 8 bits. In BGRX order, byte 0 is blue.</source>
        <extracomment>byte_fill_call.h</extracomment>
        <translation>O cast trunca para 8 bits. Na ordem BGRX, o byte 0 é o azul.</translation>
    </message>
    <message>
        <source>Byte 1 is green.</source>
        <extracomment>byte_fill_call.h</extracomment>
        <translation>O byte 1 é o verde.</translation>
    </message>
    <message>
        <source>Byte 2 is red.</source>
        <extracomment>byte_fill_call.h</extracomment>
        <translation>O byte 2 é o vermelho.</translation>
    </message>
    <message>
        <source>Byte 3 is padding, which the display ignores.</source>
        <extracomment>byte_fill_call.h</extracomment>
        <translation>O byte 3 é padding, ignorado na exibição.</translation>
    </message>
    <message>
        <source>Gradient: compute the colour from the pixel coordinates.</source>
        <extracomment>gradient-inl.h</extracomment>
        <translation>Gradiente: calcule a cor a partir das coordenadas do pixel.</translation>
    </message>
    <message>
        <source>Two linear ramps: rampX increases with x, and rampY with y.</source>
        <extracomment>gradient-inl.h</extracomment>
        <translation>Duas rampas lineares: rampX cresce com x, e rampY com y.</translation>
    </message>
    <message>
        <source>Each channel is rampX, rampY or a constant.</source>
        <extracomment>gradient-inl.h</extracomment>
        <translation>Cada canal é rampX, rampY ou uma constante.</translation>
    </message>
    <message>
        <source>Pixel packing: combine three channels into one 32-bit value.</source>
        <extracomment>gradient-inl.h</extracomment>
        <translation>Empacotamento do pixel: combine três canais em um valor de 32 bits.</translation>
    </message>
    <message>
        <source>Shift each channel into its byte. One byte is two hexadecimal digits.</source>
        <extracomment>gradient-inl.h</extracomment>
        <translation>Desloque cada canal para o seu byte. Um byte são dois dígitos hexadecimais.</translation>
    </message>
    <message>
        <source>The most significant byte is padding, and is always 255.</source>
        <extracomment>gradient-inl.h</extracomment>
        <translation>O byte mais significativo é padding e vale sempre 255.</translation>
    </message>
    <message>
        <source>Bitwise OR combines the fields, so one store writes all four bytes.</source>
        <extracomment>gradient-inl.h</extracomment>
        <translation>O OU bit a bit combina os campos, e assim uma só gravação escreve os quatro bytes.</translation>
    </message>
    <message>
        <source>Bit masking: wrap each channel to 8 bits.</source>
        <extracomment>gradient-inl.h</extracomment>
        <translation>Máscara de bits: reduza cada canal a 8 bits.</translation>
    </message>
    <message>
        <source>&quot;&amp; 255&quot; keeps the low 8 bits, so 256 wraps to 0.</source>
        <extracomment>gradient-inl.h</extracomment>
        <translation>&quot;&amp; 255&quot; mantém os 8 bits menos significativos, então 256 volta a 0.</translation>
    </message>
    <message>
        <source>Mistake: pack the channels without masking.</source>
        <extracomment>gradient-inl.h</extracomment>
        <translation>Erro: empacote os canais sem máscara.</translation>
    </message>
    <message>
        <source>Bits above the low 8 overflow into the next channel.</source>
        <extracomment>gradient-inl.h</extracomment>
        <translation>Os bits acima dos 8 menos significativos transbordam para o canal seguinte.</translation>
    </message>
</context>
<context>
    <name>GradientDiagrams</name>
    <message>
        <source>Packing, bit by bit</source>
        <translation>Empacotando, bit a bit</translation>
    </message>
    <message>
        <source>Nothing has been written to this pixel.</source>
        <translation>Nada foi escrito neste pixel.</translation>
    </message>
    <message>
        <source> = padding + %1</source>
        <translation> = padding + %1</translation>
    </message>
    <message>
        <source>padding: 255 &lt;&lt; 24</source>
        <translation>padding: 255 &lt;&lt; 24</translation>
    </message>
    <message>
        <source>Bitwise OR of all four</source>
        <translation>OU bit a bit dos quatro</translation>
    </message>
    <message>
        <source>As a 32-bit value: 0x%1</source>
        <translation>Valor de 32 bits: 0x%1</translation>
    </message>
    <message>
        <source>In memory, at offset %1</source>
        <translation>Na memória, no offset %1</translation>
    </message>
    <message>
        <source>Little-endian: low byte first</source>
        <translation>Little-endian: byte baixo primeiro</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>em %1</translation>
    </message>
    <message>
        <source>uint8_t*: ++ advances 1 byte</source>
        <translation>uint8_t*: ++ avança 1 byte</translation>
    </message>
    <message>
        <source>uint32_t*: ++ advances 4 bytes</source>
        <translation>uint32_t*: ++ avança 4 bytes</translation>
    </message>
    <message>
        <source>Pointer arithmetic</source>
        <translation>Aritmética de ponteiros</translation>
    </message>
    <message>
        <source>input</source>
        <translation>entrada</translation>
    </message>
    <message>
        <source>update</source>
        <translation>atualizar</translation>
    </message>
    <message>
        <source>present</source>
        <translation>exibir</translation>
    </message>
    <message>
        <source>keys</source>
        <translation>teclas</translation>
    </message>
    <message>
        <source>100 ms</source>
        <translation>100 ms</translation>
    </message>
    <message>
        <source>One frame per input</source>
        <translation>Um quadro por entrada</translation>
    </message>
    <message>
        <source>%1 frames per second</source>
        <translation>%1 quadros/s</translation>
    </message>
    <message>
        <source>%1, core %2% busy</source>
        <translation>%1, núcleo a %2%</translation>
    </message>
    <message>
        <source>Simulated message loop</source>
        <translation>Laço de mensagens simulado</translation>
    </message>
</context>
<context>
    <name>GradientFigures</name>
    <message>
        <source>level</source>
        <translation>nível</translation>
    </message>
    <message>
        <source>red</source>
        <translation>vermelho</translation>
    </message>
    <message>
        <source>green</source>
        <translation>verde</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>azul</translation>
    </message>
    <message>
        <source>Channels along row %1</source>
        <translation>Canais ao longo da linha %1</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Canal</translation>
    </message>
    <message>
        <source>uint8_t: 1 byte, 0 to 255</source>
        <translation>uint8_t: 1 byte, 0 a 255</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>Pixel</translation>
    </message>
    <message>
        <source>uint32_t: 4 bytes</source>
        <translation>uint32_t: 4 bytes</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Pixels</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Pitch</translation>
    </message>
    <message>
        <source>%1 × 4 = %2 bytes</source>
        <translation>%1 × 4 = %2 bytes</translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation>Buffer</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 bytes</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>%1, each of %2 bytes</source>
        <translation>%1, de %2 bytes cada</translation>
    </message>
    <message>
        <source>Buffer allocation</source>
        <translation>Alocação do buffer</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Four byte stores</source>
        <translation>Gravar 4 bytes</translation>
    </message>
    <message>
        <source>One 32-bit store</source>
        <translation>Gravar 32 bits</translation>
    </message>
    <message>
        <source>Times a fill of %1 pixels with each store width.</source>
        <translation>Mede o tempo para preencher %1 pixels com cada largura de gravação.</translation>
    </message>
    <message>
        <source>Store width benchmark</source>
        <translation>Benchmark da largura de gravação</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>x offset</source>
        <translation>offset x</translation>
    </message>
    <message>
        <source>actual</source>
        <translation>obtido</translation>
    </message>
    <message>
        <source>expected</source>
        <translation>esperado</translation>
    </message>
    <message>
        <source>Offset after %1 s: %2 px</source>
        <translation>Offset após %1 s: %2 px</translation>
    </message>
    <message>
        <source>Simulated heap</source>
        <translation>Heap simulado</translation>
    </message>
    <message>
        <source>Total allocated</source>
        <translation>Total alocado</translation>
    </message>
</context>
<context>
    <name>GradientLesson</name>
    <message>
        <source>Simulate a resize</source>
        <translation>Realocar</translation>
    </message>
    <message>
        <source>Every pixel has the same bytes.</source>
        <translation>Todos os pixels têm os mesmos bytes.</translation>
    </message>
    <message>
        <source>Drag to scroll the image.</source>
        <translation>Arraste para rolar a imagem.</translation>
    </message>
    <message>
        <source>Click the image, then hold an arrow key.</source>
        <translation>Clique na imagem e segure uma seta.</translation>
    </message>
    <message>
        <source>Send one input</source>
        <translation>Enviar entrada</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>Gradiente</translation>
    </message>
    <message>
        <source>Draw call</source>
        <translation>Chamada</translation>
    </message>
</context>
<context>
    <name>GradientParameters</name>
    <message>
        <source>Pattern</source>
        <translation>Padrão</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Cena</translation>
    </message>
    <message>
        <source>A gradient computed per pixel, or a solid fill.</source>
        <translation>Um gradiente calculado por pixel, ou uma cor sólida.</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>Gradiente</translation>
    </message>
    <message>
        <source>Solid fill</source>
        <translation>Cor sólida</translation>
    </message>
    <message>
        <source>Only for the gradient.</source>
        <translation>Só para o gradiente.</translation>
    </message>
    <message>
        <source>x offset</source>
        <translation>Offset x</translation>
    </message>
    <message>
        <source>Added to each pixel&apos;s x coordinate.</source>
        <translation>Somado à coordenada x de cada pixel.</translation>
    </message>
    <message>
        <source>y offset</source>
        <translation>Offset y</translation>
    </message>
    <message>
        <source>Added to each pixel&apos;s y coordinate.</source>
        <translation>Somado à coordenada y de cada pixel.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>The x offset&apos;s rate of change during playback.</source>
        <translation>A taxa de variação do offset x durante a animação.</translation>
    </message>
    <message>
        <source>px/s</source>
        <translation>px/s</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Inclinação</translation>
    </message>
    <message>
        <source>The channel increment per pixel.</source>
        <translation>O incremento do canal por pixel.</translation>
    </message>
    <message>
        <source>per px</source>
        <translation>por px</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Canais</translation>
    </message>
    <message>
        <source>Red source</source>
        <translation>Fonte do vermelho</translation>
    </message>
    <message>
        <source>Red level</source>
        <translation>Nível vermelho</translation>
    </message>
    <message>
        <source>Green source</source>
        <translation>Fonte do verde</translation>
    </message>
    <message>
        <source>Green level</source>
        <translation>Nível verde</translation>
    </message>
    <message>
        <source>Blue source</source>
        <translation>Fonte do azul</translation>
    </message>
    <message>
        <source>Blue level</source>
        <translation>Nível azul</translation>
    </message>
    <message>
        <source>Pointer</source>
        <translation>Ponteiro</translation>
    </message>
    <message>
        <source>Store each pixel as one packed 32-bit value, or as four separate bytes.</source>
        <translation>Grava cada pixel como um valor empacotado de 32 bits ou como quatro bytes separados.</translation>
    </message>
    <message>
        <source>32-bit (uint32_t*)</source>
        <translation>32 bits (uint32_t*)</translation>
    </message>
    <message>
        <source>Byte (uint8_t*)</source>
        <translation>Byte (uint8_t*)</translation>
    </message>
    <message>
        <source>Back buffer</source>
        <translation>Back buffer</translation>
    </message>
    <message>
        <source>Fill the window</source>
        <translation>Ocupar a janela</translation>
    </message>
    <message>
        <source>Resizes the image to match the view.</source>
        <translation>Redimensiona a imagem para o tamanho da vista.</translation>
    </message>
    <message>
        <source>Buffer size</source>
        <translation>Tamanho</translation>
    </message>
    <message>
        <source>Reallocate the buffer on each resize, or stretch a fixed buffer.</source>
        <translation>Realoca o buffer a cada redimensionamento, ou estica um buffer fixo.</translation>
    </message>
    <message>
        <source>Window size</source>
        <translation>Igual à janela</translation>
    </message>
    <message>
        <source>Fixed, stretched</source>
        <translation>Fixo, esticado</translation>
    </message>
    <message>
        <source>Only for a buffer of fixed size.</source>
        <translation>Só para buffer de tamanho fixo.</translation>
    </message>
    <message>
        <source>Only a window-sized buffer is reallocated.</source>
        <translation>Só é realocado o buffer do tamanho da janela.</translation>
    </message>
    <message>
        <source>Buffer width</source>
        <translation>Largura do buffer</translation>
    </message>
    <message>
        <source>The number of pixels per buffer row.</source>
        <translation>O número de pixels por linha do buffer.</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>Buffer height</source>
        <translation>Altura do buffer</translation>
    </message>
    <message>
        <source>The number of rows in the buffer.</source>
        <translation>O número de linhas do buffer.</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Esticar</translation>
    </message>
    <message>
        <source>Nearest-neighbour or bilinear scaling of the buffer.</source>
        <translation>Escala do buffer por vizinho mais próximo ou bilinear.</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>Mais próximo</translation>
    </message>
    <message>
        <source>Bilinear</source>
        <translation>Bilinear</translation>
    </message>
    <message>
        <source>Resizes</source>
        <translation>Realocações</translation>
    </message>
    <message>
        <source>The number of reallocations at the current size.</source>
        <translation>O número de realocações no tamanho atual.</translation>
    </message>
    <message>
        <source>Message loop</source>
        <translation>Laço de mensagens</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Laço</translation>
    </message>
    <message>
        <source>Block on input, poll continuously, or pace to the display.</source>
        <translation>Bloqueia à espera de entrada, faz polling contínuo ou sincroniza com o monitor.</translation>
    </message>
    <message>
        <source>Blocking (GetMessage)</source>
        <translation>Bloqueia (GetMessage)</translation>
    </message>
    <message>
        <source>Polling (PeekMessage)</source>
        <translation>Polling (PeekMessage)</translation>
    </message>
    <message>
        <source>Paced</source>
        <translation>Cadenciado</translation>
    </message>
    <message>
        <source>Display rate</source>
        <translation>Taxa do monitor</translation>
    </message>
    <message>
        <source>The simulated refresh rate: try 30, 60 and 144.</source>
        <translation>A taxa de atualização simulada: tente 30, 60 e 144.</translation>
    </message>
    <message>
        <source>Hz</source>
        <translation>Hz</translation>
    </message>
    <message>
        <source>Only for a paced loop.</source>
        <translation>Só para o laço cadenciado.</translation>
    </message>
    <message>
        <source>Frame time</source>
        <translation>Tempo de quadro</translation>
    </message>
    <message>
        <source>The simulated CPU time per frame.</source>
        <translation>O tempo de CPU simulado por quadro.</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Packing without masking</source>
        <translation>Canais sem máscara</translation>
    </message>
    <message>
        <source>A channel above 255 has more than 8 bits, and the extra ones overflow into the next channel.</source>
        <translation>Um canal acima de 255 tem mais de 8 bits, e os excedentes transbordam para o canal seguinte.</translation>
    </message>
    <message>
        <source>Requires the 32-bit pointer: byte stores truncate.</source>
        <translation>Exige o ponteiro de 32 bits: as gravações de byte truncam o valor.</translation>
    </message>
    <message>
        <source>Advancing rows by width</source>
        <translation>Largura como pitch</translation>
    </message>
    <message>
        <source>The width is in pixels but the row pointer advances in bytes, so rows start a quarter of a row apart.</source>
        <translation>A largura é em pixels, mas o ponteiro de linha avança em bytes, então as linhas começam a um quarto de linha uma da outra.</translation>
    </message>
    <message>
        <source>Speed tied to frame rate</source>
        <translation>Passo fixo por quadro</translation>
    </message>
    <message>
        <source>The step per frame is constant, so the speed is proportional to the frame rate.</source>
        <translation>O passo por quadro é constante, então a velocidade é proporcional à taxa de quadros.</translation>
    </message>
    <message>
        <source>Requires playback at a rate other than 60 Hz: try a display rate of 30.</source>
        <translation>Exige animação a uma taxa diferente de 60 Hz: tente 30 na taxa do monitor.</translation>
    </message>
    <message>
        <source>Freeing the pointer&apos;s address</source>
        <translation>Liberar endereço errado</translation>
    </message>
    <message>
        <source>The pointer&apos;s address is freed instead of the buffer&apos;s, so each old buffer leaks.</source>
        <translation>Libera-se o endereço do ponteiro, e não o do buffer, então cada buffer antigo é um vazamento de memória.</translation>
    </message>
    <message>
        <source>Visible in the heap chart after a resize.</source>
        <translation>Visível no gráfico do heap após um redimensionamento.</translation>
    </message>
    <message>
        <source>Simulation state</source>
        <translation>Estado da simulação</translation>
    </message>
    <message>
        <source>Replaced buffers</source>
        <translation>Buffers trocados</translation>
    </message>
    <message>
        <source>The total size of the buffers replaced before the last size change.</source>
        <translation>O tamanho total dos buffers trocados antes da última mudança de tamanho.</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>bytes</translation>
    </message>
    <message>
        <source>Frame phase</source>
        <translation>Fase do quadro</translation>
    </message>
    <message>
        <source>The elapsed fraction of the current frame.</source>
        <translation>A fração decorrida do quadro atual.</translation>
    </message>
    <message>
        <source>60ths</source>
        <translation>/60</translation>
    </message>
    <message>
        <source>The channel&apos;s input: the x ramp, the y ramp or a constant.</source>
        <translation>A entrada do canal: a rampa em x, a rampa em y ou uma constante.</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>Constante</translation>
    </message>
    <message>
        <source>The channel&apos;s value in every pixel.</source>
        <translation>O valor do canal em todos os pixels.</translation>
    </message>
    <message>
        <source>Only for a constant channel.</source>
        <translation>Só para canal constante.</translation>
    </message>
    <message>
        <source>Byte %1</source>
        <translation>Byte %1</translation>
    </message>
    <message>
        <source>The value stored at pixel[%1], in every pixel.</source>
        <translation>O valor gravado em pixel[%1], em todos os pixels.</translation>
    </message>
    <message>
        <source>Only for the solid fill.</source>
        <translation>Só para a cor sólida.</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>The back buffer and the loop</source>
        <extracomment>gradient/title</extracomment>
        <translation>O back buffer e o laço</translation>
    </message>
    <message>
        <source>Two loops and a block of memory make this whole picture. Drag it, press **Play**, or click a pixel to see how it got its colour.

Press **Start** to build it up, from the first byte to a moving picture.</source>
        <extracomment>gradient/introduction</extracomment>
        <translation>Dois laços e um bloco de memória fazem toda esta imagem. Arraste-a, clique em **Animar** ou clique em um pixel para ver de onde vem sua cor.

Clique em **Começar** para construí-la, do primeiro byte à imagem em movimento.</translation>
    </message>
    <message>
        <source>Room for a picture</source>
        <extracomment>gradient/allocate: title</extracomment>
        <translation>Espaço para a imagem</translation>
    </message>
    <message>
        <source>A program draws out of sight, in an array called the **back buffer**, and then copies it to the window. First it must ask for the memory (on Windows, by calling `VirtualAlloc`).

A **byte** (`uint8_t` in C++) holds 0 to 255. Each pixel takes one byte for each of its three colour **channels**, and one spare.</source>
        <extracomment>gradient/allocate: text</extracomment>
        <translation>Um programa desenha fora da vista, em um array chamado **back buffer**, e depois o copia para a janela. Antes, precisa pedir a memória (no Windows, com `VirtualAlloc`).

Um **byte** (`uint8_t` em C++) guarda de 0 a 255. Cada pixel ocupa um byte para cada um dos três **canais** de cor, mais um extra.</translation>
    </message>
    <message>
        <source>How many bytes does an 800 × 600 picture need?</source>
        <extracomment>gradient/allocate: question</extracomment>
        <translation>Quantos bytes ocupa uma imagem de 800 × 600?</translation>
    </message>
    <message>
        <source>800 × 600 pixels × 4 bytes. The system hands memory out in whole **pages** of 4,096 bytes. We need 468.75, so we are given 469.</source>
        <extracomment>gradient/allocate: reason</extracomment>
        <translation>800 × 600 pixels × 4 bytes. O sistema entrega a memória em **páginas** inteiras de 4&#xa0;096 bytes. Precisamos de 468.75, então recebemos 469.</translation>
    </message>
    <message>
        <source>Expect 480,000 (a byte a pixel) and 1,440,000 (no spare byte). The spare byte makes a pixel the size of one 32-bit integer. Double both width and height: the buffer grows four times.</source>
        <extracomment>gradient/allocate: notes</extracomment>
        <translation>Espere 480&#xa0;000 (um byte por pixel) e 1&#xa0;440&#xa0;000 (sem o byte extra). O byte extra deixa o pixel do tamanho de um inteiro de 32 bits. Dobre a largura e a altura: o buffer quadruplica.</translation>
    </message>
    <message>
        <source>Four bytes, one colour</source>
        <extracomment>gradient/bytes: title</extracomment>
        <translation>Quatro bytes, uma cor</translation>
    </message>
    <message>
        <source>The screen makes every colour from red, green and blue light, each from 0 (off) to 255 (full).

Our first loop stores the same four bytes in every pixel. Just now they are 0, 0, 0, 255, and the picture is black.</source>
        <extracomment>gradient/bytes: text</extracomment>
        <translation>A tela forma todas as cores com luz vermelha, verde e azul, cada uma de 0 (apagada) a 255 (máxima).

Nosso primeiro laço grava os mesmos quatro bytes em todo pixel. Agora eles são 0, 0, 0, 255, e a imagem é preta.</translation>
    </message>
    <message>
        <source>What colour will 255, 0, 0, 255 give?</source>
        <extracomment>gradient/bytes: question</extracomment>
        <translation>Que cor sai de 255, 0, 0, 255?</translation>
    </message>
    <message>
        <source>Red</source>
        <extracomment>gradient/bytes: choice</extracomment>
        <translation>Vermelho</translation>
    </message>
    <message>
        <source>Purple: red and blue</source>
        <extracomment>gradient/bytes: choice</extracomment>
        <translation>Roxo: vermelho e azul</translation>
    </message>
    <message>
        <source>Blue</source>
        <extracomment>gradient/bytes: choice</extracomment>
        <translation>Azul</translation>
    </message>
    <message>
        <source>It stays black</source>
        <extracomment>gradient/bytes: choice</extracomment>
        <translation>Continua preta</translation>
    </message>
    <message>
        <source>Bytes do not know their colour. This screen reads bytes 0 to 3 as blue, green, red and spare (X), though we still name a colour red first: (0, 0, 255). The **Memory** panel shows them in **hexadecimal** (base 16), where FF is 255.</source>
        <extracomment>gradient/bytes: reason</extracomment>
        <translation>Bytes não sabem sua cor. Esta tela lê os bytes de 0 a 3 como azul, verde, vermelho e extra (X), mas ao citar uma cor começamos pelo vermelho: (0, 0, 255). O painel **Memória** os mostra em **hexadecimal** (base 16), em que FF é 255.</translation>
    </message>
    <message>
        <source>Most say red, because we say &quot;RGB&quot;. Let the class find out what each byte does. Byte 3 changes the memory and not the picture. On Windows, BITMAPINFO is where a program declares its layout.</source>
        <extracomment>gradient/bytes: notes</extracomment>
        <translation>A maioria diz vermelho, porque falamos &quot;RGB&quot;. Deixe a turma descobrir o que cada byte faz. O byte 3 muda a memória, mas não a imagem. No Windows, é em BITMAPINFO que o programa declara seu layout.</translation>
    </message>
    <message>
        <source>Colour from position</source>
        <extracomment>gradient/formula: title</extracomment>
        <translation>Da posição à cor</translation>
    </message>
    <message>
        <source>Now two loops visit every pixel of this 256 × 256 picture: one counts the rows, `y`, and the one inside it counts the columns, `x`. Pixel (0, 0) is at the top left.

Each pixel gets `blue = x` and `green = y`, and red stays 0. A colour that changes smoothly like this is a **gradient**.</source>
        <extracomment>gradient/formula: text</extracomment>
        <translation>Agora dois laços visitam cada pixel desta imagem de 256 × 256: um conta as linhas, `y`, e o de dentro conta as colunas, `x`. O pixel (0, 0) fica no canto superior esquerdo.

Cada pixel recebe `blue = x` (azul) e `green = y` (verde); o vermelho fica em 0. Uma cor que varia assim, aos poucos, é um **gradiente**.</translation>
    </message>
    <message>
        <source>Which pixel has green 60 and blue 200? Close is good enough.</source>
        <extracomment>gradient/formula: question</extracomment>
        <translation>Qual pixel tem verde 60 e azul 200? Basta chegar perto.</translation>
    </message>
    <message>
        <source>Blue 200 means 200 columns across, and green 60 means 60 rows **down**. No image was loaded: the position alone gives the colour. The **Pixel** panel shows the sums, whose `slope` and offsets change nothing yet.</source>
        <extracomment>gradient/formula: reason</extracomment>
        <translation>Azul 200 são 200 colunas à direita, e verde 60 são 60 linhas **para baixo**. Nenhuma imagem foi carregada: só a posição dá a cor. O painel **Pixel** mostra as contas, em que `slope` e os offsets ainda não mudam nada.</translation>
    </message>
    <message>
        <source>Those who click near the bottom right count y upwards, as in mathematics; those at the bottom left have swapped x and y. Afterwards ask for a picture with a yellow corner (red follows x, blue constant).</source>
        <extracomment>gradient/formula: notes</extracomment>
        <translation>Quem clica embaixo à direita conta y para cima, como na matemática; quem clica embaixo à esquerda trocou x e y. Depois peça uma imagem com um canto amarelo (vermelho segue x, azul constante).</translation>
    </message>
    <message>
        <source>Past 255</source>
        <extracomment>gradient/wrap: title</extracomment>
        <translation>Depois de 255</translation>
    </message>
    <message>
        <source>This picture is 256 pixels wide, so `x` runs from 0 to 255 and always fits in the blue byte.

Suppose that we make it 800 × 600 and keep the same rule: store `x` in the blue byte and `y` in the green one.</source>
        <extracomment>gradient/wrap: text</extracomment>
        <translation>Esta imagem tem 256 pixels de largura, então `x` vai de 0 a 255 e sempre cabe no byte azul.

Suponha que ela passe a 800 × 600, com a mesma regra: gravar `x` no byte azul e `y` no verde.</translation>
    </message>
    <message>
        <source>What will the blue byte of pixel (300, 10) hold?</source>
        <extracomment>gradient/wrap: question</extracomment>
        <translation>Quanto valerá o byte azul do pixel (300, 10)?</translation>
    </message>
    <message>
        <source>A byte does not stop at 255: it **wraps** round to 0, and 300 − 256 = 44. Each edge in the picture is one such wrap, and nobody drew the tiles. **Slope** multiplies `x` and `y`: raise it, and they wrap sooner.</source>
        <extracomment>gradient/wrap: reason</extracomment>
        <translation>Um byte não para em 255: ele **dá a volta** para 0, e 300 − 256 = 44. Cada borda na imagem é uma dessas voltas; ninguém desenhou os quadrados. **Inclinação** multiplica `x` e `y`: aumente-a, e a volta chega antes.</translation>
    </message>
    <message>
        <source>Expect 255, from those who think that values stop at the top. Compare a car&apos;s mileage counter. Ask for pixel (799, 599): green 87, blue 31. Slope multiplies x and y, so 2 halves the tiles.</source>
        <extracomment>gradient/wrap: notes</extracomment>
        <translation>Espere 255, de quem acha que os valores param no máximo. Compare com o hodômetro de um carro. Pergunte pelo pixel (799, 599): verde 87, azul 31. Inclinação multiplica x e y, então 2 reduz os quadrados à metade.</translation>
    </message>
    <message>
        <source>From row to row</source>
        <extracomment>gradient/pitch: title</extracomment>
        <translation>De linha em linha</translation>
    </message>
    <message>
        <source>Memory is one long array of bytes, with the rows laid end to end. A **pointer** is a variable that holds a place in memory, much as an index does.

Our loop draws a row&apos;s 800 pixels from the place in a pointer. Then it moves that pointer on by the **pitch**: the 3,200 bytes of one row.</source>
        <extracomment>gradient/pitch: text</extracomment>
        <translation>A memória é um longo array de bytes, com as linhas uma após a outra. Um **ponteiro** é uma variável que guarda um lugar na memória, como faz um índice.

Nosso laço desenha os 800 pixels de uma linha a partir de um ponteiro. Depois avança o ponteiro pelo **pitch**: os 3&#xa0;200 bytes de uma linha.</translation>
    </message>
    <message>
        <source>What if we move it on by the width instead: 800 bytes?</source>
        <extracomment>gradient/pitch: question</extracomment>
        <translation>E se avançarmos pela largura: 800 bytes?</translation>
    </message>
    <message>
        <source>Nothing changes</source>
        <extracomment>gradient/pitch: choice</extracomment>
        <translation>Nada muda</translation>
    </message>
    <message>
        <source>Only the top quarter is drawn</source>
        <extracomment>gradient/pitch: choice</extracomment>
        <translation>Só um quarto é desenhado, no topo</translation>
    </message>
    <message>
        <source>Only the left quarter is drawn</source>
        <extracomment>gradient/pitch: choice</extracomment>
        <translation>Só um quarto é desenhado, à esquerda</translation>
    </message>
    <message>
        <source>The program crashes</source>
        <extracomment>gradient/pitch: choice</extracomment>
        <translation>O programa quebra</translation>
    </message>
    <message>
        <source>800 bytes are only 200 pixels. Each row starts a quarter of a row after the last and overwrites the rest of it. So all 600 rows pile up in the first quarter of the memory, which is the top of the picture.</source>
        <extracomment>gradient/pitch: reason</extracomment>
        <translation>800 bytes são só 200 pixels. Cada linha começa um quarto de linha após a anterior e sobrescreve o resto dela. As 600 linhas se amontoam no primeiro quarto da memória, que é o topo da imagem.</translation>
    </message>
    <message>
        <source>The belief is that memory has rows of its own. Each row now covers all but the first 200 pixels of the one before. Press Draw, under the picture, to watch that happen.</source>
        <extracomment>gradient/pitch: notes</extracomment>
        <translation>A crença é que a memória tem linhas próprias. Agora cada linha cobre a anterior, menos os primeiros 200 pixels. Clique em Desenhar, sob a imagem, para ver isso acontecer.</translation>
    </message>
    <message>
        <source>Two kinds of pointer</source>
        <extracomment>gradient/pointers: title</extracomment>
        <translation>Dois tipos de ponteiro</translation>
    </message>
    <message>
        <source>In C++, a `*` after a type makes a pointer. A `uint8_t*` points to one byte, so it takes four stores to fill a pixel. A `uint32_t*` points to a **word**: four bytes taken as one number, so one store fills a pixel.

As with an index, `++` moves either kind on.</source>
        <extracomment>gradient/pointers: text</extracomment>
        <translation>Em C++, um `*` após o tipo cria um ponteiro. Um `uint8_t*` aponta para um byte: são quatro gravações por pixel. Um `uint32_t*` aponta para uma **palavra**, quatro bytes tratados como um número: basta uma gravação por pixel.

Como em um índice, `++` avança qualquer um dos dois.</translation>
    </message>
    <message>
        <source>A `uint32_t*` starts at byte 0. At which byte is it after `++` ten times?</source>
        <extracomment>gradient/pointers: question</extracomment>
        <translation>Um `uint32_t*` começa no byte 0. Em que byte está após dez `++`?</translation>
    </message>
    <message>
        <source>`++` moves a pointer on by one of the things that it points to, as an index moves by one element: 10 × 4 bytes. Both pointers draw the same picture. Press **Run** to see which is faster.</source>
        <extracomment>gradient/pointers: reason</extracomment>
        <translation>`++` avança o ponteiro em um item do tipo apontado, como um índice avança um elemento: 10 × 4 bytes. Os dois ponteiros desenham a mesma imagem. Clique em **Executar** para ver qual é mais rápido.</translation>
    </message>
    <message>
        <source>Expect 10. This is why the row pointer, which moves by a pitch in bytes, is a byte pointer. Run the race: it is really timed, so the numbers differ from one computer to the next.</source>
        <extracomment>gradient/pointers: notes</extracomment>
        <translation>Espere 10. É por isso que o ponteiro de linha, que avança um pitch em bytes, é um ponteiro de byte. Execute a corrida: ela é medida de verdade, e os números variam de um computador para outro.</translation>
    </message>
    <message>
        <source>Packing a pixel</source>
        <extracomment>gradient/packing: title</extracomment>
        <translation>Empacotar um pixel</translation>
    </message>
    <message>
        <source>To store a word, we **pack** the channels into one number. A byte is 8 **bits**: digits, each 0 or 1, worth 1, 2, 4 and so on from the right.

`&lt;&lt;` **shifts** bits left, and each place doubles the number: `5 &lt;&lt; 3` is 40.

`|` (OR) keeps every bit that is 1 in either number. Where no 1s meet, that is just adding.

`(red &lt;&lt; 16) | (green &lt;&lt; 8) | blue`</source>
        <extracomment>gradient/packing: text</extracomment>
        <translation>Para gravar uma palavra, **empacotamos** os canais em um número. Um byte tem 8 **bits**: dígitos 0 ou 1 que valem 1, 2, 4 etc., a partir da direita.

`&lt;&lt;` **desloca** os bits à esquerda, e cada casa dobra o número: `5 &lt;&lt; 3` é 40.

`|` (OU) mantém todo bit que é 1 em algum dos números. Se os 1s não coincidem, é só somar.

`(red &lt;&lt; 16) | (green &lt;&lt; 8) | blue`</translation>
    </message>
    <message>
        <source>What ordinary number is that for red 0, green 10 and blue 44?</source>
        <extracomment>gradient/packing: question</extracomment>
        <translation>Quanto dá isso, em decimal, com vermelho 0, verde 10 e azul 44?</translation>
    </message>
    <message>
        <source>Eight doublings multiply by 256: 10 × 256 + 44. The shifts give each channel a byte to itself, so no 1s meet. The figure&apos;s top row is an extra: our code also sets the spare byte (padding) to 255.</source>
        <extracomment>gradient/packing: reason</extracomment>
        <translation>Dobrar oito vezes é multiplicar por 256: 10 × 256 + 44. Os deslocamentos dão um byte a cada canal, e os 1s não coincidem. A primeira linha da figura é um acréscimo: nosso código também põe 255 no byte extra (padding).</translation>
    </message>
    <message>
        <source>Expect 54 (no shift), 124 (shifting taken for times 8) and 1044 (joining the decimal digits). In base ten, 10 and 44 would pack as 10 × 100 + 44; bytes do the same with 256.</source>
        <extracomment>gradient/packing: notes</extracomment>
        <translation>Espere 54 (sem deslocar), 124 (deslocar tomado por vezes 8) e 1044 (juntando os dígitos decimais). Na base dez, 10 e 44 seriam empacotados como 10 × 100 + 44; os bytes fazem o mesmo com 256.</translation>
    </message>
    <message>
        <source>A word in memory</source>
        <extracomment>gradient/byte-order: title</extracomment>
        <translation>Palavra na memória</translation>
    </message>
    <message>
        <source>Hexadecimal, marked `0x`, counts in sixteens, with A to F for 10 to 15. Each byte is two digits: 44 is 2C (2 × 16 + 12), 10 is 0A and 255 is FF.

So our packed pixel (spare 255, red 0, green 10, blue 44) is the word `0xFF000A2C`. We store it, and then read the four bytes back one at a time.</source>
        <extracomment>gradient/byte-order: text</extracomment>
        <translation>O hexadecimal, marcado com `0x`, usa a base 16, com A a F para 10 a 15. Cada byte tem dois dígitos: 44 é 2C (2 × 16 + 12), 10 é 0A e 255 é FF.

Nosso pixel empacotado (extra 255, vermelho 0, verde 10, azul 44) é a palavra `0xFF000A2C`. Nós a gravamos e lemos os quatro bytes, um a um.</translation>
    </message>
    <message>
        <source>In which order do they lie in memory?</source>
        <extracomment>gradient/byte-order: question</extracomment>
        <translation>Em que ordem eles ficam na memória?</translation>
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
        <translation>Quase todo processador grava primeiro o byte mais baixo da palavra: o que vale menos, que escrevemos à direita. Isso se chama **little-endian**. Pomos o azul no byte mais baixo para que caia no byte 0, onde a tela o espera.</translation>
    </message>
    <message>
        <source>The belief is that memory holds a number as we write it. Only whole bytes change places, never the digits within one. Go back to step 2: this is why blue came first.</source>
        <extracomment>gradient/byte-order: notes</extracomment>
        <translation>A crença é que a memória guarda o número como o escrevemos. Só bytes inteiros trocam de lugar, nunca os dígitos de um byte. Volte à etapa 2: é por isso que o azul vinha primeiro.</translation>
    </message>
    <message>
        <source>Leaving out the mask</source>
        <extracomment>gradient/mask: title</extracomment>
        <translation>Sem a máscara</translation>
    </message>
    <message>
        <source>A byte wraps by itself, but `x` and `y` are of type `int`, which has room for more bits: 300 needs nine. So our code **masks** them before packing: `x &amp; 255` keeps the lowest 8 bits, which turns 300 into 44.

Suppose that we forget, and pack `(y &lt;&lt; 8) | x` as they are.</source>
        <extracomment>gradient/mask: text</extracomment>
        <translation>Um byte dá a volta sozinho, mas `x` e `y` são do tipo `int`, que comporta mais bits: 300 precisa de nove. Por isso o código os **mascara** antes de empacotar: `x &amp; 255` mantém os 8 bits baixos, e 300 vira 44.

Suponha que, por descuido, empacotemos `(y &lt;&lt; 8) | x` sem máscara.</translation>
    </message>
    <message>
        <source>What will we see?</source>
        <extracomment>gradient/mask: question</extracomment>
        <translation>O que vamos ver?</translation>
    </message>
    <message>
        <source>It looks the same, but most pixels are wrong</source>
        <extracomment>gradient/mask: choice</extracomment>
        <translation>Parece igual, mas a maioria dos pixels está errada</translation>
    </message>
    <message>
        <source>It looks the same, and all of its pixels are right</source>
        <extracomment>gradient/mask: choice</extracomment>
        <translation>Parece igual, e todos os seus pixels estão certos</translation>
    </message>
    <message>
        <source>The tiles go: colours stop at 255</source>
        <extracomment>gradient/mask: choice</extracomment>
        <translation>Os quadrados somem: as cores param em 255</translation>
    </message>
    <message>
        <source>Wild colours past column 255</source>
        <extracomment>gradient/mask: choice</extracomment>
        <translation>Cores malucas após a coluna 255</translation>
    </message>
    <message>
        <source>The extra bits spill into the next channel, but only into its lowest bits: at (300, 10), the ninth bit of `x` makes green 11, not 10. No channel is out by more than 3, so only the amplified difference shows it. Raise **Slope** to spill more.</source>
        <extracomment>gradient/mask: reason</extracomment>
        <translation>Os bits a mais vazam para o canal seguinte, mas só nos bits mais baixos: em (300, 10), o nono bit de `x` faz o verde ser 11, não 10. Nenhum canal erra por mais de 3, e só a diferença amplificada mostra isso. Aumente **Inclinação** para vazar mais.</translation>
    </message>
    <message>
        <source>The belief is that a picture which looks right is right. Ask who can tell the two apart before you point at the difference. At (300, 10) green is 11, not 10. A slope of 32 makes the fault plain.</source>
        <extracomment>gradient/mask: notes</extracomment>
        <translation>A crença é que uma imagem que parece certa está certa. Pergunte quem distingue as duas antes de apontar a diferença. Em (300, 10), o verde é 11, não 10. Com inclinação 32, o defeito fica evidente.</translation>
    </message>
    <message>
        <source>Adding an offset</source>
        <extracomment>gradient/offset: title</extracomment>
        <translation>Somando um offset</translation>
    </message>
    <message>
        <source>To animate, we draw the whole picture again and again, a little differently each time. Each drawing is a **frame**.

Here only one number changes, the **x offset**: an amount added to `x`, not a place in memory. Watch the edge at the marked pixel.

`blue = (x + xOffset) &amp; 255`</source>
        <extracomment>gradient/offset: text</extracomment>
        <translation>Para animar, desenhamos a imagem toda várias vezes, sempre um pouco diferente. Cada desenho é um **quadro**.

Aqui só muda um número, o **offset x**: um valor somado a `x`, não um lugar na memória. Observe a borda no pixel marcado.

`blue = (x + xOffset) &amp; 255`</translation>
    </message>
    <message>
        <source>The offset goes from 0 to 100. Which way does the pattern go?</source>
        <extracomment>gradient/offset: question</extracomment>
        <translation>O offset vai de 0 a 100. Para que lado vai o padrão?</translation>
    </message>
    <message>
        <source>Right</source>
        <extracomment>gradient/offset: choice</extracomment>
        <translation>Direita</translation>
    </message>
    <message>
        <source>Left</source>
        <extracomment>gradient/offset: choice</extracomment>
        <translation>Esquerda</translation>
    </message>
    <message>
        <source>Nowhere: it only gets bluer</source>
        <extracomment>gradient/offset: choice</extracomment>
        <translation>Nenhum: só fica mais azul</translation>
    </message>
    <message>
        <source>The wrap comes where x + 100 = 256, so the edge is now at column 156. No pixel was moved or copied: each was worked out afresh. Press **Play**.</source>
        <extracomment>gradient/offset: reason</extracomment>
        <translation>A volta ocorre onde x + 100 = 256, então a borda agora está na coluna 156. Nenhum pixel foi movido nem copiado: todos foram recalculados. Clique em **Animar**.</translation>
    </message>
    <message>
        <source>Most say right, since adding to x moves a point to the right. But this adds to the place that we look up, not to the place where we draw. Press Play: the offset grows by 1 in each frame.</source>
        <extracomment>gradient/offset: notes</extracomment>
        <translation>A maioria diz direita, pois somar a x move um ponto para a direita. Mas aqui se soma ao lugar consultado, não ao lugar onde se desenha. Clique em Animar: o offset cresce 1 a cada quadro.</translation>
    </message>
    <message>
        <source>Stretching a small buffer</source>
        <extracomment>gradient/stretch: title</extracomment>
        <translation>Esticando um buffer</translation>
    </message>
    <message>
        <source>A buffer need not match the window. This one is 16 × 12, with `blue = (32 * x) &amp; 255`, and is stretched as it is copied (`StretchDIBits` on Windows).

**Nearest** stretching, shown here, repeats each pixel as a block. **Bilinear** stretching fills in smoothly between the pixels.</source>
        <extracomment>gradient/stretch: text</extracomment>
        <translation>O buffer não precisa ter o tamanho da janela. Este tem 16 × 12, com `blue = (32 * x) &amp; 255`, e é esticado na cópia (`StretchDIBits` no Windows).

O modo **Mais próximo**, visto aqui, repete cada pixel em um bloco. O **Bilinear** preenche suavemente entre os pixels.</translation>
    </message>
    <message>
        <source>At the marker, blue 224 meets blue 0. What will bilinear show there?</source>
        <extracomment>gradient/stretch: question</extracomment>
        <translation>Na marca, o azul 224 encontra o azul 0. O que o bilinear mostra ali?</translation>
    </message>
    <message>
        <source>About 240, as the formula would</source>
        <extracomment>gradient/stretch: choice</extracomment>
        <translation>Cerca de 240, como na fórmula</translation>
    </message>
    <message>
        <source>224 or 0, as now</source>
        <extracomment>gradient/stretch: choice</extracomment>
        <translation>224 ou 0, como agora</translation>
    </message>
    <message>
        <source>About 112</source>
        <extracomment>gradient/stretch: choice</extracomment>
        <translation>Cerca de 112</translation>
    </message>
    <message>
        <source>Stretching sees only the stored pixels, never the formula, so all it can do is mix them: halfway from 224 to 0 is 112. The blocks go, but the sharp edge becomes a blur.</source>
        <extracomment>gradient/stretch: reason</extracomment>
        <translation>Quem estica só vê os pixels gravados, nunca a fórmula, e só pode misturá-los: o meio entre 224 e 0 é 112. Os blocos somem, mas a borda nítida vira um borrão.</translation>
    </message>
    <message>
        <source>The belief is that smooth scaling recovers detail. Switch on Fill the window and resize it: the blocks grow, and there are still 16 across. A buffer that follows the window gets more pixels instead.</source>
        <extracomment>gradient/stretch: notes</extracomment>
        <translation>A crença é que ampliar com suavidade recupera detalhes. Ligue Ocupar a janela e redimensione-a: os blocos crescem, e continuam sendo 16 por linha. Já um buffer que segue a janela ganha mais pixels.</translation>
    </message>
    <message>
        <source>Resizing the window</source>
        <extracomment>gradient/resize: title</extracomment>
        <translation>A janela muda</translation>
    </message>
    <message>
        <source>Instead of being stretched, a buffer can follow the window. At each resize we give the old one back, or **free** it (`VirtualFree`), and ask for another.

The pointer `memory` holds the buffer&apos;s place. Suppose that by a slip we free `&amp;memory`. This `&amp;` is no mask: it means &quot;the place of&quot;, so that is where the pointer itself is kept.</source>
        <extracomment>gradient/resize: text</extracomment>
        <translation>Em vez de esticar, o buffer pode seguir a janela. A cada redimensionamento, devolvemos, ou **liberamos**, o antigo (`VirtualFree`) e pedimos outro.

O ponteiro `memory` guarda o lugar do buffer. Suponha que, por engano, liberemos `&amp;memory`. Este `&amp;` não é máscara: significa &quot;o lugar de&quot;, ou seja, onde fica o próprio ponteiro.</translation>
    </message>
    <message>
        <source>What happens to the program in ten resizes?</source>
        <extracomment>gradient/resize: question</extracomment>
        <translation>O que acontece com o programa em dez redimensionamentos?</translation>
    </message>
    <message>
        <source>It crashes at the first resize</source>
        <extracomment>gradient/resize: choice</extracomment>
        <translation>Quebra logo no primeiro</translation>
    </message>
    <message>
        <source>The picture is scrambled</source>
        <extracomment>gradient/resize: choice</extracomment>
        <translation>A imagem fica embaralhada</translation>
    </message>
    <message>
        <source>No harm: old buffers free themselves</source>
        <extracomment>gradient/resize: choice</extracomment>
        <translation>Nada: os buffers antigos se liberam</translation>
    </message>
    <message>
        <source>It looks fine, but holds 11 buffers</source>
        <extracomment>gradient/resize: choice</extracomment>
        <translation>Parece normal, mas retém 11 buffers</translation>
    </message>
    <message>
        <source>No buffer starts at that place, so the call fails quietly and frees nothing. Each new buffer works, but each old one keeps its 1.92 MB (million bytes) until the program ends: a **memory leak**.</source>
        <extracomment>gradient/resize: reason</extracomment>
        <translation>Nenhum buffer começa nesse lugar, então a chamada falha em silêncio e não libera nada. Cada buffer novo funciona, mas cada antigo retém seus 1.92 milhão de bytes (MB) até o programa terminar: um **vazamento de memória**.</translation>
    </message>
    <message>
        <source>The belief is that a wrong pointer always crashes. VirtualFree returns a failure that few programs check. Switch on Fill the window and drag the window&apos;s corner: one drag is dozens of resizes.</source>
        <extracomment>gradient/resize: notes</extracomment>
        <translation>A crença é que um ponteiro errado sempre quebra o programa. VirtualFree retorna uma falha que poucos programas verificam. Ligue Ocupar a janela e arraste o canto dela: um só arrasto são dezenas de redimensionamentos.</translation>
    </message>
    <message>
        <source>The main loop</source>
        <extracomment>gradient/loop: title</extracomment>
        <translation>O laço principal</translation>
    </message>
    <message>
        <source>A program with a window repeats three things: take the **input**, **update** the buffer, and **present** it by copying it to the window. **Play** runs such a loop.

Input, such as a key press, comes as a **message**. Suppose that we change the loop: each turn begins with `GetMessage`, which returns the next one.</source>
        <extracomment>gradient/loop: text</extracomment>
        <translation>Um programa com janela repete três coisas: ler a **entrada**, **atualizar** o buffer e **exibi-lo**, copiando-o para a janela. **Animar** roda um laço assim.

Uma entrada, como uma tecla, chega como **mensagem**. Suponha que o laço mude: cada volta começa com `GetMessage`, que retorna a próxima.</translation>
    </message>
    <message>
        <source>Nobody touches the keys or mouse. What does the animation do then?</source>
        <extracomment>gradient/loop: question</extracomment>
        <translation>Ninguém toca no teclado nem no mouse. O que a animação faz?</translation>
    </message>
    <message>
        <source>It stands still</source>
        <extracomment>gradient/loop: choice</extracomment>
        <translation>Fica parada</translation>
    </message>
    <message>
        <source>It runs as usual</source>
        <extracomment>gradient/loop: choice</extracomment>
        <translation>Roda como sempre</translation>
    </message>
    <message>
        <source>It runs faster, with no input to handle</source>
        <extracomment>gradient/loop: choice</extracomment>
        <translation>Acelera, sem entradas para tratar</translation>
    </message>
    <message>
        <source>`GetMessage` **blocks**, or sleeps until a message comes: time is now playing, yet nothing moves until you hold an arrow key.

**Polling** with `PeekMessage` looks for a message but never waits, so it keeps a processor core busy. A **paced** loop polls, then sleeps until the next frame is due.</source>
        <extracomment>gradient/loop: reason</extracomment>
        <translation>`GetMessage` **bloqueia**: dorme até chegar uma mensagem. O tempo está correndo, mas nada se move até você segurar uma seta.

O **polling** com `PeekMessage` procura mensagens sem esperar e mantém um núcleo do processador ocupado. Um laço **cadenciado** faz polling e dorme até a hora do próximo quadro.</translation>
    </message>
    <message>
        <source>Press Play with each loop. Blocking, which suits an editor, moves only on input: click the picture and hold an arrow key. Polling empties the queue each frame, until WM_QUIT, and keeps a core busy. Paced is what games do.</source>
        <extracomment>gradient/loop: notes</extracomment>
        <translation>Clique em Animar com cada laço. O bloqueante, bom para um editor, só anda com entradas: clique na imagem e segure uma seta. O polling esvazia a fila a cada quadro, até WM_QUIT, e mantém um núcleo ocupado. O cadenciado é o dos jogos.</translation>
    </message>
    <message>
        <source>On another computer</source>
        <extracomment>gradient/speed: title</extracomment>
        <translation>Em outra máquina</translation>
    </message>
    <message>
        <source>A paced loop draws one frame each time the display shows a new picture. Ours does that 60 times a second (60 Hz), and we add 1 to the x offset in each frame. After two seconds it has gone from 0 to 120.

A friend runs the same program on a 30 Hz display.</source>
        <extracomment>gradient/speed: text</extracomment>
        <translation>Um laço cadenciado desenha um quadro a cada nova imagem do monitor. O nosso mostra 60 por segundo (60 Hz), e somamos 1 ao offset x a cada quadro. Em dois segundos, ele vai de 0 a 120.

Uma amiga roda o mesmo programa em um monitor de 30 Hz.</translation>
    </message>
    <message>
        <source>What is the friend&apos;s offset after two seconds?</source>
        <extracomment>gradient/speed: question</extracomment>
        <translation>Qual é o offset dela após dois segundos?</translation>
    </message>
    <message>
        <source>Half as many frames go half as far. The cure is to add speed × the seconds that the frame lasted: at 60 pixels a second, the friend adds 60 × 1/30 = 2 in each frame. Set **Mistake** to None, and the two lines meet.</source>
        <extracomment>gradient/speed: reason</extracomment>
        <translation>Metade dos quadros, metade da distância. A saída é somar velocidade × duração do quadro em segundos: a 60 pixels por segundo, ela soma 60 × 1/30 = 2 por quadro. Ponha **Erro** em Nenhum, e as duas retas coincidem.</translation>
    </message>
    <message>
        <source>Try 144 Hz, where two seconds give 288, and then 60 Hz, where the mistake hides: that is why its author never sees it. Open Compare and press Play to see the two drift apart; Code shows the cure.</source>
        <extracomment>gradient/speed: notes</extracomment>
        <translation>Tente 144 Hz, em que dois segundos dão 288, e depois 60 Hz, em que o erro se esconde: por isso o autor nunca o vê. Abra Comparar e clique em Animar para ver os dois se afastarem; Código mostra a correção.</translation>
    </message>
    <message>
        <source>Labs</source>
        <extracomment>gradient/title</extracomment>
        <translation>Práticas</translation>
    </message>
    <message>
        <source>Pack a pixel</source>
        <extracomment>gradient/gradient-pack: title</extracomment>
        <translation>Empacote um pixel</translation>
    </message>
    <message>
        <source>Return each pixel&apos;s colour as one integer, `0xRRGGBB`.

Blue is `x + x_offset` and green is `y + y_offset`, each wrapped to 0 to 255. Red is 0. The offsets may be negative.

Lua has C&apos;s operators: `&lt;&lt;` shifts, `&amp;` masks and `|` joins.</source>
        <extracomment>gradient/gradient-pack: text</extracomment>
        <translation>Retorne a cor de cada pixel como um inteiro, `0xRRGGBB`.

O azul é `x + x_offset` e o verde é `y + y_offset`, ambos dando a volta em 0 a 255. O vermelho é 0. Os offsets podem ser negativos.

Lua tem os operadores de C: `&lt;&lt;` desloca, `&amp;` mascara e `|` junta.</translation>
    </message>
    <message>
        <source>`&amp; 255` keeps the low 8 bits, which wraps any whole number to 0 to 255.</source>
        <extracomment>gradient/gradient-pack: hint</extracomment>
        <translation>`&amp; 255` mantém os 8 bits baixos, o que leva qualquer inteiro à faixa de 0 a 255.</translation>
    </message>
    <message>
        <source>In `0xRRGGBB` blue is the lowest byte and green the next. Shift green left by 8 bits.</source>
        <extracomment>gradient/gradient-pack: hint</extracomment>
        <translation>Em `0xRRGGBB`, o azul é o byte mais baixo e o verde é o seguinte. Desloque o verde 8 bits à esquerda.</translation>
    </message>
    <message>
        <source>Mask each channel first, then shift, then join the two with `|`.</source>
        <extracomment>gradient/gradient-pack: hint</extracomment>
        <translation>Primeiro mascare cada canal, depois desloque e então junte os dois com `|`.</translation>
    </message>
    <message>
        <source>The channels are not masked, so each spills into the byte above it.</source>
        <extracomment>gradient/gradient-pack: mistake</extracomment>
        <translation>Os canais estão sem máscara, e cada um vaza para o byte acima.</translation>
    </message>
    <message>
        <source>Blue is not masked, so it spills into green.</source>
        <extracomment>gradient/gradient-pack: mistake</extracomment>
        <translation>O azul está sem máscara e vaza para o verde.</translation>
    </message>
    <message>
        <source>Green is not masked, so it spills into red.</source>
        <extracomment>gradient/gradient-pack: mistake</extracomment>
        <translation>O verde está sem máscara e vaza para o vermelho.</translation>
    </message>
    <message>
        <source>The channels are not masked, so each carries into the byte above it.</source>
        <extracomment>gradient/gradient-pack: mistake</extracomment>
        <translation>Os canais estão sem máscara, e o excesso de cada um se soma ao byte acima.</translation>
    </message>
    <message>
        <source>Blue is not masked, so it carries into green.</source>
        <extracomment>gradient/gradient-pack: mistake</extracomment>
        <translation>O azul está sem máscara, e seu excesso se soma ao verde.</translation>
    </message>
    <message>
        <source>The channels wrap at 255. A byte has 256 values, so use % 256 or &amp; 255.</source>
        <extracomment>gradient/gradient-pack: mistake</extracomment>
        <translation>Os canais dão a volta em 255. Um byte tem 256 valores, então use % 256 ou &amp; 255.</translation>
    </message>
    <message>
        <source>The offsets are subtracted, so the picture moves the wrong way.</source>
        <extracomment>gradient/gradient-pack: mistake</extracomment>
        <translation>Os offsets são subtraídos, e a imagem anda para o lado errado.</translation>
    </message>
    <message>
        <source>The offsets are not used.</source>
        <extracomment>gradient/gradient-pack: mistake</extracomment>
        <translation>Os offsets não são usados.</translation>
    </message>
    <message>
        <source>Match the target</source>
        <extracomment>gradient/gradient-match: title</extracomment>
        <translation>Reproduza o alvo</translation>
    </message>
    <message>
        <source>Someone drew the gradient with offsets that you are not told. All that you get is one of its pixels: `x`, `y` and its `colour`, as `0xRRGGBB`.

Return an x offset and a y offset that draw the same picture. The sliders move the target.</source>
        <extracomment>gradient/gradient-match: text</extracomment>
        <translation>Alguém desenhou o gradiente com offsets que você não conhece. Você só recebe um dos pixels: `x`, `y` e sua cor, `colour`, como `0xRRGGBB`.

Retorne um offset x e um offset y que desenhem a mesma imagem. Os controles movem o alvo.</translation>
    </message>
    <message>
        <source>Unpack the colour: `colour &amp; 255` is blue, and `colour &gt;&gt; 8 &amp; 255` is green.</source>
        <extracomment>gradient/gradient-match: hint</extracomment>
        <translation>Desempacote a cor: `colour &amp; 255` é o azul, e `colour &gt;&gt; 8 &amp; 255` é o verde.</translation>
    </message>
    <message>
        <source>Blue is `x + x_offset`, wrapped. Solve that for `x_offset`.</source>
        <extracomment>gradient/gradient-match: hint</extracomment>
        <translation>O azul é `x + x_offset`, dando a volta. Isole `x_offset`.</translation>
    </message>
    <message>
        <source>Offsets that differ by 256 draw the same picture, so a negative answer is fine.</source>
        <extracomment>gradient/gradient-match: hint</extracomment>
        <translation>Offsets que diferem em 256 desenham a mesma imagem, então vale resposta negativa.</translation>
    </message>
    <message>
        <source>The pixel&apos;s position is forgotten. Its blue is x plus the offset, not the offset alone.</source>
        <extracomment>gradient/gradient-match: mistake</extracomment>
        <translation>Faltou a posição do pixel. O azul dele é x mais o offset, não só o offset.</translation>
    </message>
    <message>
        <source>Both offsets have the wrong sign.</source>
        <extracomment>gradient/gradient-match: mistake</extracomment>
        <translation>Os dois offsets estão com o sinal errado.</translation>
    </message>
    <message>
        <source>The position is added. To undo x + x_offset, subtract x.</source>
        <extracomment>gradient/gradient-match: mistake</extracomment>
        <translation>A posição está sendo somada. Para desfazer x + x_offset, subtraia x.</translation>
    </message>
    <message>
        <source>Green and blue are swapped: blue follows x.</source>
        <extracomment>gradient/gradient-match: mistake</extracomment>
        <translation>Verde e azul estão trocados: o azul segue x.</translation>
    </message>
    <message>
        <source>Green comes out as 0. Shift it down by 8 bits before you mask it.</source>
        <extracomment>gradient/gradient-match: mistake</extracomment>
        <translation>O verde sai 0. Desloque-o 8 bits à direita antes de mascarar.</translation>
    </message>
    <message>
        <source>The same speed everywhere</source>
        <extracomment>gradient/gradient-speed: title</extracomment>
        <translation>A mesma velocidade</translation>
    </message>
    <message>
        <source>The three bands are screens at 30, 60 and 144 Hz, each after two seconds. Each screen calls `advance` once a frame.

`speed` is in pixels a second, and `seconds` is the length of one frame. Return the new offset, so that the three bands line up at any speed.</source>
        <extracomment>gradient/gradient-speed: text</extracomment>
        <translation>As três faixas são telas de 30, 60 e 144 Hz, após dois segundos. Cada tela chama `advance` uma vez por quadro.

`speed` é a velocidade em pixels por segundo, e `seconds` é a duração de um quadro. Retorne o novo offset, de modo que as três faixas se alinhem em qualquer velocidade.</translation>
    </message>
    <message>
        <source>Distance is speed times time.</source>
        <extracomment>gradient/gradient-speed: hint</extracomment>
        <translation>Distância é velocidade vezes tempo.</translation>
    </message>
    <message>
        <source>At 144 Hz a frame moves less than one pixel. Keep the fraction: it is rounded down only when drawn.</source>
        <extracomment>gradient/gradient-speed: hint</extracomment>
        <translation>A 144 Hz, um quadro anda menos de um pixel. Mantenha a fração: ela só é arredondada para baixo ao desenhar.</translation>
    </message>
    <message>
        <source>The step is the same for every frame, so a faster screen moves faster.</source>
        <extracomment>gradient/gradient-speed: mistake</extracomment>
        <translation>O passo é igual em todo quadro, então a tela mais rápida anda mais.</translation>
    </message>
    <message>
        <source>A whole second&apos;s distance is added on every frame.</source>
        <extracomment>gradient/gradient-speed: mistake</extracomment>
        <translation>A distância de um segundo inteiro é somada a cada quadro.</translation>
    </message>
    <message>
        <source>Each step is rounded down, and the lost fractions add up.</source>
        <extracomment>gradient/gradient-speed: mistake</extracomment>
        <translation>Cada passo é arredondado para baixo, e as frações perdidas se acumulam.</translation>
    </message>
    <message>
        <source>The speed is not used.</source>
        <extracomment>gradient/gradient-speed: mistake</extracomment>
        <translation>A velocidade não é usada.</translation>
    </message>
    <message>
        <source>Playground</source>
        <extracomment>gradient/gradient-playground: title</extracomment>
        <translation>Área livre</translation>
    </message>
    <message>
        <source>Return any colour, `0xRRGGBB`, for each pixel. Press **Play** to make `x_offset` run.

Try `x ~ y` (exclusive or), `x * y`, or `math.sin`. Click a pixel to see your variables beside their lines.</source>
        <extracomment>gradient/gradient-playground: text</extracomment>
        <translation>Retorne qualquer cor, `0xRRGGBB`, para cada pixel. Clique em **Animar** para `x_offset` correr.

Tente `x ~ y` (ou exclusivo), `x * y` ou `math.sin`. Clique em um pixel para ver suas variáveis ao lado das linhas.</translation>
    </message>
</context>
</TS>
