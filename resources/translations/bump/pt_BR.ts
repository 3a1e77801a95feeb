<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="en">
<context>
    <name>BumpFigures</name>
    <message>
        <source>Vectors, side view</source>
        <translation>Vetores, vista lateral</translation>
    </message>
    <message>
        <source>Ambient</source>
        <translation>Ambiente</translation>
    </message>
    <message>
        <source>Diffuse</source>
        <translation>Difusa</translation>
    </message>
    <message>
        <source>Specular</source>
        <translation>Especular</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Soma</translation>
    </message>
    <message>
        <source>Lighting terms, red channel</source>
        <translation>Termos de iluminação, canal vermelho</translation>
    </message>
    <message>
        <source>column</source>
        <translation>coluna</translation>
    </message>
    <message>
        <source>height (texels)</source>
        <translation>altura (texels)</translation>
    </message>
    <message>
        <source>Row %1 of the height map</source>
        <translation>Linha %1 do mapa de altura</translation>
    </message>
</context>
<context>
    <name>BumpLesson</name>
    <message>
        <source>Drag to paint on the height map.</source>
        <translation>Arraste para pintar no mapa de altura.</translation>
    </message>
    <message>
        <source>Drag to rotate the model, or drag the light.</source>
        <translation>Arraste para girar o modelo, ou arraste a luz.</translation>
    </message>
    <message>
        <source>Drag to rotate the model.</source>
        <translation>Arraste para girar o modelo.</translation>
    </message>
    <message>
        <source>Drag to move the light.</source>
        <translation>Arraste para mover a luz.</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Luz</translation>
    </message>
    <message>
        <source>Cannot generate a normal map: no height map is in use. Set height_map, and set normal_map to none.</source>
        <translation>Não é possível gerar um mapa de normais: nenhum mapa de altura está em uso. Defina height_map, e defina normal_map como none.</translation>
    </message>
    <message>
        <source>Normal map</source>
        <translation>Mapa de normais</translation>
    </message>
    <message>
        <source>Bump map</source>
        <translation>Relevo</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Triângulo</translation>
    </message>
</context>
<context>
    <name>BumpParameters</name>
    <message>
        <source>This view is unlit.</source>
        <translation>Esta vista não tem iluminação.</translation>
    </message>
    <message>
        <source>Only for the lit view.</source>
        <translation>Só para a vista iluminada.</translation>
    </message>
    <message>
        <source>Emboss has no specular term.</source>
        <translation>O emboss não tem termo especular.</translation>
    </message>
    <message>
        <source>The flat model maps one texel to each pixel.</source>
        <translation>O modelo plano mapeia um texel para cada pixel.</translation>
    </message>
    <message>
        <source>Painting requires the flat model.</source>
        <translation>A pintura exige o modelo plano.</translation>
    </message>
    <message>
        <source>The model has no texture coordinates.</source>
        <translation>O modelo não tem coordenadas de textura.</translation>
    </message>
    <message>
        <source>Bump mapping is not displayed.</source>
        <translation>O bump mapping não está sendo exibido.</translation>
    </message>
    <message>
        <source>No height map is in use. Select one under Maps.</source>
        <translation>Não há mapa de altura em uso. Selecione um em Mapas.</translation>
    </message>
    <message>
        <source>Only DOT3 uses a normal map.</source>
        <translation>Só o DOT3 usa mapa de normais.</translation>
    </message>
    <message>
        <source>Requires float arithmetic.</source>
        <translation>Exige aritmética de ponto flutuante.</translation>
    </message>
    <message>
        <source>Requires the DOT3 method.</source>
        <translation>Exige o método DOT3.</translation>
    </message>
    <message>
        <source>Requires a 3D model.</source>
        <translation>Exige um modelo 3D.</translation>
    </message>
    <message>
        <source>N·L not clamped</source>
        <translation>N·L sem limitar</translation>
    </message>
    <message>
        <source>A negative N·L subtracts light, and a sum below zero wraps to a bright value.</source>
        <translation>Um N·L negativo subtrai luz, e uma soma abaixo de zero estoura e vira um valor claro.</translation>
    </message>
    <message>
        <source>Highlight from behind</source>
        <translation>Realce por trás</translation>
    </message>
    <message>
        <source>N·H can be positive while the light is behind the surface, so the unlit side has a highlight.</source>
        <translation>N·H pode ser positivo com a luz atrás da superfície, e então o lado não iluminado tem um realce.</translation>
    </message>
    <message>
        <source>Sum not saturated</source>
        <translation>Soma sem saturar</translation>
    </message>
    <message>
        <source>The byte overflows: 306 is stored as 50, so the highlight becomes dark.</source>
        <translation>O byte estoura (overflow): 306 é armazenado como 50, e o realce fica escuro.</translation>
    </message>
    <message>
        <source>Green channel flipped</source>
        <translation>Canal verde invertido</translation>
    </message>
    <message>
        <source>The normal&apos;s y component is negated, so convex bumps appear concave.</source>
        <translation>A componente y da normal tem o sinal invertido, então o relevo convexo parece côncavo.</translation>
    </message>
    <message>
        <source>Vectors not renormalised</source>
        <translation>Sem renormalizar</translation>
    </message>
    <message>
        <source>Interpolated normals are shorter than 1, so the interior of a large triangle is too dark.</source>
        <translation>As normais interpoladas têm comprimento menor que 1, então o interior de um triângulo grande fica escuro demais.</translation>
    </message>
    <message>
        <source>No tangent frame</source>
        <translation>Sem base tangente</translation>
    </message>
    <message>
        <source>Tangent-space normals are used in view space, so the lighting rotates with the model.</source>
        <translation>As normais do espaço tangente são usadas no espaço da câmera, então a iluminação gira com o modelo.</translation>
    </message>
    <message>
        <source>No perspective correction</source>
        <translation>Ignorar a perspectiva</translation>
    </message>
    <message>
        <source>UVs are interpolated linearly in screen space, so the texture is distorted along each diagonal.</source>
        <translation>As UVs são interpoladas linearmente no espaço de tela, então a textura fica distorcida ao longo de cada diagonal.</translation>
    </message>
    <message>
        <source>Bump</source>
        <translation>Relevo</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>A built-in mesh, or a 3DS, OBJ or glTF file.</source>
        <translation>Uma malha embutida, ou um arquivo 3DS, OBJ ou glTF.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>The bump mapping technique.</source>
        <translation>A técnica de bump mapping.</translation>
    </message>
    <message>
        <source>No bump</source>
        <translation>Sem relevo</translation>
    </message>
    <message>
        <source>Emboss</source>
        <translation>Emboss</translation>
    </message>
    <message>
        <source>DOT3</source>
        <translation>DOT3</translation>
    </message>
    <message>
        <source>Emboss beside DOT3</source>
        <translation>Emboss e DOT3</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Intensidade</translation>
    </message>
    <message>
        <source>The height of a white texel. A negative value inverts the bumps.</source>
        <translation>A altura de um texel branco. Um valor negativo inverte o relevo.</translation>
    </message>
    <message>
        <source>texels</source>
        <translation>texels</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>The final image, or an intermediate shading value.</source>
        <translation>A imagem final, ou um valor intermediário do sombreamento.</translation>
    </message>
    <message>
        <source>Lit</source>
        <translation>Iluminado</translation>
    </message>
    <message>
        <source>Base colour</source>
        <translation>Cor base</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Normal map</source>
        <translation>Mapa de normais</translation>
    </message>
    <message>
        <source>Final normals</source>
        <translation>Normais finais</translation>
    </message>
    <message>
        <source>Tangents</source>
        <translation>Tangentes</translation>
    </message>
    <message>
        <source>N·L</source>
        <translation>N·L</translation>
    </message>
    <message>
        <source>Highlight</source>
        <translation>Realce</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Profundidade</translation>
    </message>
    <message>
        <source>UVs</source>
        <translation>UVs</translation>
    </message>
    <message>
        <source>Barycentric weights</source>
        <translation>Pesos baricêntricos</translation>
    </message>
    <message>
        <source>Wireframe</source>
        <translation>Aramado</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Luz</translation>
    </message>
    <message>
        <source>Azimuth</source>
        <translation>Azimute</translation>
    </message>
    <message>
        <source>The light&apos;s angle in the image plane: 0 is right, 90 is up.</source>
        <translation>O ângulo da luz no plano da imagem: 0 é à direita, 90 é acima.</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>Elevação</translation>
    </message>
    <message>
        <source>The light&apos;s angle above the image plane: 90 is frontal.</source>
        <translation>O ângulo da luz acima do plano da imagem: 90 é frontal.</translation>
    </message>
    <message>
        <source>Ambient</source>
        <translation>Ambiente</translation>
    </message>
    <message>
        <source>The strength of the ambient term.</source>
        <translation>A intensidade do termo ambiente.</translation>
    </message>
    <message>
        <source>Diffuse</source>
        <translation>Difusa</translation>
    </message>
    <message>
        <source>The strength of the Lambert diffuse term.</source>
        <translation>A intensidade do termo difuso de Lambert.</translation>
    </message>
    <message>
        <source>Specular</source>
        <translation>Especular</translation>
    </message>
    <message>
        <source>The strength of the specular term.</source>
        <translation>A intensidade do termo especular.</translation>
    </message>
    <message>
        <source>Exponent</source>
        <translation>Expoente</translation>
    </message>
    <message>
        <source>The specular exponent of N·H.</source>
        <translation>O expoente especular de N·H.</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Câmera</translation>
    </message>
    <message>
        <source>Yaw</source>
        <translation>Guinada</translation>
    </message>
    <message>
        <source>Rotates the model about its vertical axis.</source>
        <translation>Gira o modelo em torno do eixo vertical.</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Arfagem</translation>
    </message>
    <message>
        <source>Rotates the model about the x axis.</source>
        <translation>Gira o modelo em torno do eixo x.</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distância</translation>
    </message>
    <message>
        <source>The camera&apos;s distance from the model&apos;s centre, in model radii.</source>
        <translation>A distância da câmera ao centro do modelo, em raios do modelo.</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Giro</translation>
    </message>
    <message>
        <source>The yaw rate during playback.</source>
        <translation>A velocidade de guinada durante a animação.</translation>
    </message>
    <message>
        <source>°/s</source>
        <translation>°/s</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Mapas</translation>
    </message>
    <message>
        <source>Colour map</source>
        <translation>Mapa de cor</translation>
    </message>
    <message>
        <source>Overrides the base colour of every material.</source>
        <translation>Substitui a cor base de todos os materiais.</translation>
    </message>
    <message>
        <source>From the model</source>
        <translation>Do modelo</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>Tijolos</translation>
    </message>
    <message>
        <source>Cobbles</source>
        <translation>Pedras</translation>
    </message>
    <message>
        <source>Riveted metal</source>
        <translation>Metal rebitado</translation>
    </message>
    <message>
        <source>Chequerboard</source>
        <translation>Xadrez</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Branco</translation>
    </message>
    <message>
        <source>Height map</source>
        <translation>Mapa de altura</translation>
    </message>
    <message>
        <source>Overrides every material&apos;s height map. Luminance is height.</source>
        <translation>Substitui o mapa de altura de todos os materiais. A luminância é a altura.</translation>
    </message>
    <message>
        <source>Domes and pits</source>
        <translation>Domos e covas</translation>
    </message>
    <message>
        <source>Ridges</source>
        <translation>Cristas</translation>
    </message>
    <message>
        <source>Constant height</source>
        <translation>Altura constante</translation>
    </message>
    <message>
        <source>The normal map is used instead.</source>
        <translation>O mapa de normais é usado no lugar dele.</translation>
    </message>
    <message>
        <source>Overrides the normal map or height map of every material.</source>
        <translation>Substitui o mapa de normais ou de altura de todos os materiais.</translation>
    </message>
    <message>
        <source>Bump is a normal map</source>
        <translation>Relevo é mapa de normais</translation>
    </message>
    <message>
        <source>Interprets the model&apos;s bump texture as a normal map.</source>
        <translation>Interpreta a textura de relevo do modelo como mapa de normais.</translation>
    </message>
    <message>
        <source>The model&apos;s bump texture is not in use.</source>
        <translation>A textura de relevo do modelo não está em uso.</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtro</translation>
    </message>
    <message>
        <source>The texture sampling filter.</source>
        <translation>O filtro de amostragem da textura.</translation>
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
        <source>Trilinear (mipmaps)</source>
        <translation>Trilinear (mipmaps)</translation>
    </message>
    <message>
        <source>Tiling</source>
        <translation>Repetição</translation>
    </message>
    <message>
        <source>The scale factor of the texture coordinates.</source>
        <translation>O fator de escala das coordenadas de textura.</translation>
    </message>
    <message>
        <source>Normal map generation</source>
        <translation>Geração de normais</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>The convolution kernel for the height gradient.</source>
        <translation>O kernel de convolução para o gradiente de altura.</translation>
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
        <translation>Sentido do verde</translation>
    </message>
    <message>
        <source>The green channel convention of generated and loaded normal maps.</source>
        <translation>A convenção do canal verde nos mapas de normais gerados e carregados.</translation>
    </message>
    <message>
        <source>Up (OpenGL)</source>
        <translation>Para cima (OpenGL)</translation>
    </message>
    <message>
        <source>Down (DirectX)</source>
        <translation>Para baixo (DirectX)</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Bordas</translation>
    </message>
    <message>
        <source>The addressing mode for texels outside the height map.</source>
        <translation>O modo de endereçamento dos texels fora do mapa de altura.</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Clamp</source>
        <translation>Limitar</translation>
    </message>
    <message>
        <source>Emboss shift</source>
        <translation>Passo do emboss</translation>
    </message>
    <message>
        <source>The height sample&apos;s offset toward a grazing light.</source>
        <translation>O deslocamento da amostra de altura em direção a uma luz rasante.</translation>
    </message>
    <message>
        <source>Only for the emboss method.</source>
        <translation>Só para o método emboss.</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>Aritmética</translation>
    </message>
    <message>
        <source>DOT3 in floating point, or in 8-bit fixed-function combiners.</source>
        <translation>DOT3 em ponto flutuante, ou em combinadores de função fixa de 8 bits.</translation>
    </message>
    <message>
        <source>Floats</source>
        <translation>Floats</translation>
    </message>
    <message>
        <source>Fixed function</source>
        <translation>Função fixa</translation>
    </message>
    <message>
        <source>Fixed beside floats</source>
        <translation>Fixa e floats</translation>
    </message>
    <message>
        <source>Only for the DOT3 method.</source>
        <translation>Só para o método DOT3.</translation>
    </message>
    <message>
        <source>Paint heights</source>
        <translation>Pintar alturas</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pincel</translation>
    </message>
    <message>
        <source>The brush that edits the height map.</source>
        <translation>O pincel que edita o mapa de altura.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Desligado</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>Elevar</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Rebaixar</translation>
    </message>
    <message>
        <source>Brush radius</source>
        <translation>Raio do pincel</translation>
    </message>
    <message>
        <source>The radius of new strokes.</source>
        <translation>O raio das novas pinceladas.</translation>
    </message>
    <message>
        <source>Select a brush first.</source>
        <translation>Selecione antes um pincel.</translation>
    </message>
    <message>
        <source>Strokes</source>
        <translation>Pinceladas</translation>
    </message>
    <message>
        <source>Each brush stamp: x, y, radius and height change in percent.</source>
        <translation>Cada aplicação do pincel: x, y, raio e a variação de altura em porcentagem.</translation>
    </message>
    <message>
        <source>Point light and scene</source>
        <translation>Luz pontual e cena</translation>
    </message>
    <message>
        <source>A distant (directional) light or a point light.</source>
        <translation>Uma luz distante (direcional) ou uma luz pontual.</translation>
    </message>
    <message>
        <source>Distant</source>
        <translation>Distante</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Pontual</translation>
    </message>
    <message>
        <source>Light distance</source>
        <translation>Distância da luz</translation>
    </message>
    <message>
        <source>The point light&apos;s distance from the model&apos;s centre.</source>
        <translation>A distância da luz pontual ao centro do modelo.</translation>
    </message>
    <message>
        <source>Only for a point light.</source>
        <translation>Só para luz pontual.</translation>
    </message>
    <message>
        <source>Light colour</source>
        <translation>Cor da luz</translation>
    </message>
    <message>
        <source>Tints the diffuse and specular terms.</source>
        <translation>Modula a cor dos termos difuso e especular.</translation>
    </message>
    <message>
        <source>Highlight colour</source>
        <translation>Cor do realce</translation>
    </message>
    <message>
        <source>Tints only the specular term.</source>
        <translation>Modula só a cor do termo especular.</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Fundo</translation>
    </message>
    <message>
        <source>The colour that the image is cleared to.</source>
        <translation>A cor com que a imagem é limpa.</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>Segmentos</translation>
    </message>
    <message>
        <source>The number of segments in the tessellation.</source>
        <translation>O número de segmentos da tesselação.</translation>
    </message>
    <message>
        <source>Only for the sphere and the torus.</source>
        <translation>Só para a esfera e o toro.</translation>
    </message>
    <message>
        <source>Anti-aliasing</source>
        <translation>Antialiasing</translation>
    </message>
    <message>
        <source>Supersampling: averages four samples per pixel.</source>
        <translation>Superamostragem: calcula a média de quatro amostras por pixel.</translation>
    </message>
    <message>
        <source>Only up to 3840 × 2160 pixels.</source>
        <translation>Só até 3840 × 2160 pixels.</translation>
    </message>
</context>
<context>
    <name>BumpScene</name>
    <message>
        <source>Emboss</source>
        <translation>Emboss</translation>
    </message>
    <message>
        <source>DOT3</source>
        <translation>DOT3</translation>
    </message>
    <message>
        <source>Fixed function</source>
        <translation>Função fixa</translation>
    </message>
    <message>
        <source>Floats</source>
        <translation>Floats</translation>
    </message>
</context>
<context>
    <name>Explanations</name>
    <message>
        <source>Texture mapping: sample the colour map.</source>
        <extracomment>bump-inl.h</extracomment>
        <translation>Mapeamento de textura: amostre o mapa de cor.</translation>
    </message>
    <message>
        <source>The width and height of the texture in texels (texture pixels).</source>
        <extracomment>bump-inl.h</extracomment>
        <translation>A largura e a altura da textura em texels (pixels da textura).</translation>
    </message>
    <message>
        <source>Normal mapping: sample the normal map.</source>
        <extracomment>bump-inl.h</extracomment>
        <translation>Mapeamento de normais: amostre o mapa de normais.</translation>
    </message>
    <message>
        <source>Each texel is a tangent-space normal, encoded as an RGB colour.</source>
        <extracomment>bump-inl.h</extracomment>
        <translation>Cada texel é uma normal no espaço tangente, codificada como cor RGB.</translation>
    </message>
    <message>
        <source>Light direction: spherical to Cartesian coordinates.</source>
        <extracomment>bump_scene.cpp</extracomment>
        <translation>Direção da luz: de coordenadas esféricas para cartesianas.</translation>
    </message>
    <message>
        <source>A unit vector in view space (x right, y up, z toward the viewer). The elevation is its angle above the image plane, and gives z and the length of its xy projection.</source>
        <extracomment>bump_scene.cpp</extracomment>
        <translation>Um vetor unitário no espaço da câmera (x para a direita, y para cima, z para o observador). A elevação é seu ângulo acima do plano da imagem, e determina z e o comprimento da sua projeção em xy.</translation>
    </message>
    <message>
        <source>The azimuth is its angle in the image plane: 0 degrees is +x and 90 is +y.</source>
        <extracomment>bump_scene.cpp</extracomment>
        <translation>O azimute é seu ângulo no plano da imagem: 0 grau é +x e 90 é +y.</translation>
    </message>
    <message>
        <source>Decode the tangent-space normal from the texel.</source>
        <extracomment>dot3-inl.h</extracomment>
        <translation>Decodifique do texel a normal no espaço tangente.</translation>
    </message>
    <message>
        <source>Map each channel from [0, 255] to [-1, 1]. In tangent space, x is along the tangent, y along the bitangent and z along the surface normal.</source>
        <extracomment>dot3-inl.h</extracomment>
        <translation>Mapeie cada canal de [0, 255] para [-1, 1]. No espaço tangente, x segue a tangente, y a bitangente e z a normal da superfície.</translation>
    </message>
    <message>
        <source>greenSign is 1 for the OpenGL convention (green is +y) and -1 for DirectX (green is -y).</source>
        <extracomment>dot3-inl.h</extracomment>
        <translation>greenSign é 1 na convenção do OpenGL (verde é +y) e -1 na do DirectX (verde é -y).</translation>
    </message>
    <message>
        <source>Decode the normal with green flipped (a mistake).</source>
        <extracomment>dot3-inl.h</extracomment>
        <translation>Decodifique a normal com o verde invertido (um erro).</translation>
    </message>
    <message>
        <source>The sign of y is opposite to the convention that the map was encoded with.</source>
        <extracomment>dot3-inl.h</extracomment>
        <translation>O sinal de y é oposto ao da convenção com que o mapa foi codificado.</translation>
    </message>
    <message>
        <source>TBN matrix: transform from tangent space to view space.</source>
        <extracomment>dot3-inl.h</extracomment>
        <translation>Matriz TBN: transforme do espaço tangente para o espaço da câmera.</translation>
    </message>
    <message>
        <source>Multiply tangentNormal by the TBN matrix, whose columns are the tangent, bitangent and normal vectors.</source>
        <extracomment>dot3-inl.h</extracomment>
        <translation>Multiplique tangentNormal pela matriz TBN, cujas colunas são os vetores tangente, bitangente e normal.</translation>
    </message>
    <message>
        <source>Omit the TBN matrix (a mistake).</source>
        <extracomment>dot3-inl.h</extracomment>
        <translation>Omita a matriz TBN (um erro).</translation>
    </message>
    <message>
        <source>The tangent-space normal is used in view space, as if every triangle faced the viewer.</source>
        <extracomment>dot3-inl.h</extracomment>
        <translation>A normal do espaço tangente é usada no espaço da câmera, como se todo triângulo estivesse voltado para o observador.</translation>
    </message>
    <message>
        <source>Renormalise the shading normal.</source>
        <extracomment>dot3-inl.h</extracomment>
        <translation>Renormalize a normal de sombreamento.</translation>
    </message>
    <message>
        <source>Interpolation shortens unit vectors, which would dim the lighting. N is the unit normal used in the lighting equation.</source>
        <extracomment>dot3-inl.h</extracomment>
        <translation>A interpolação encurta os vetores unitários, o que atenuaria a iluminação. N é a normal unitária usada na equação de iluminação.</translation>
    </message>
    <message>
        <source>Omit renormalisation (a mistake).</source>
        <extracomment>dot3-inl.h</extracomment>
        <translation>Omita a renormalização (um erro).</translation>
    </message>
    <message>
        <source>A normal shorter than 1 makes every dot product too small.</source>
        <extracomment>dot3-inl.h</extracomment>
        <translation>Uma normal de comprimento menor que 1 deixa todo produto escalar pequeno demais.</translation>
    </message>
    <message>
        <source>Emboss bump mapping: subtract a shifted height sample.</source>
        <extracomment>emboss-inl.h</extracomment>
        <translation>Emboss bump mapping: subtraia uma amostra de altura deslocada.</translation>
    </message>
    <message>
        <source>The light vector in tangent space.</source>
        <extracomment>emboss-inl.h</extracomment>
        <translation>O vetor da luz no espaço tangente.</translation>
    </message>
    <message>
        <source>The offset toward the light, in texels. It is zero when L is parallel to the normal, so the bumps vanish.</source>
        <extracomment>emboss-inl.h</extracomment>
        <translation>O deslocamento em direção à luz, em texels. É zero quando L é paralelo à normal, e então o relevo desaparece.</translation>
    </message>
    <message>
        <source>Finite difference along the light direction: a slope that faces the light is brighter, and one that faces away is darker.</source>
        <extracomment>emboss-inl.h</extracomment>
        <translation>Diferença finita na direção da luz: uma inclinação voltada para a luz fica mais clara, e uma voltada para o lado oposto, mais escura.</translation>
    </message>
    <message>
        <source>Adding it to the smooth surface&apos;s Lambert term approximates N.L for the perturbed normal.</source>
        <extracomment>emboss-inl.h</extracomment>
        <translation>Somá-la ao termo de Lambert da superfície lisa aproxima o N.L da normal perturbada.</translation>
    </message>
    <message>
        <source>Specular exponent by multipass blending.</source>
        <extracomment>fixed_function-inl.h</extracomment>
        <translation>Expoente especular por mistura (blending) em múltiplas passadas.</translation>
    </message>
    <message>
        <source>Each pass multiplies the framebuffer by itself and quantises the result to 8 bits.</source>
        <extracomment>fixed_function-inl.h</extracomment>
        <translation>Cada passada multiplica o framebuffer por ele mesmo e quantiza o resultado em 8 bits.</translation>
    </message>
    <message>
        <source>Fixed-function DOT3: dot products of colours.</source>
        <extracomment>fixed_function-inl.h</extracomment>
        <translation>DOT3 de função fixa: produtos escalares de cores.</translation>
    </message>
    <message>
        <source>The tangent-space normal comes from a texture, so it is already encoded as a colour.</source>
        <extracomment>fixed_function-inl.h</extracomment>
        <translation>A normal no espaço tangente vem de uma textura, então já está codificada como cor.</translation>
    </message>
    <message>
        <source>L and H are transformed to tangent space and interpolated across the triangle as colours.</source>
        <extracomment>fixed_function-inl.h</extracomment>
        <translation>L e H são transformados para o espaço tangente e interpolados no triângulo como cores.</translation>
    </message>
    <message>
        <source>One texture unit computes the dot product. A second modulates it by the base colour.</source>
        <extracomment>fixed_function-inl.h</extracomment>
        <translation>Uma unidade de textura calcula o produto escalar. Outra o modula pela cor base.</translation>
    </message>
    <message>
        <source>Lambert&apos;s cosine law: the diffuse factor.</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>Lei do cosseno de Lambert: o fator difuso.</translation>
    </message>
    <message>
        <source>Clamp to 0: a surface that faces away from the light receives none.</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>Limite inferior (clamp) em 0: uma superfície voltada para o lado oposto à luz não é iluminada por ela.</translation>
    </message>
    <message>
        <source>Lambert&apos;s cosine law without the clamp (a mistake).</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>Lei do cosseno de Lambert sem o limite inferior (um erro).</translation>
    </message>
    <message>
        <source>A negative N.L subtracts light from the other terms.</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>Um N.L negativo subtrai luz dos outros termos.</translation>
    </message>
    <message>
        <source>Mask the specular highlight on the unlit side.</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>Mascare o realce especular no lado não iluminado.</translation>
    </message>
    <message>
        <source>A light behind the surface causes no highlight. select(test, a, b) is test ? a : b.</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>Uma luz atrás da superfície não produz realce. select(test, a, b) é test ? a : b.</translation>
    </message>
    <message>
        <source>Omit the specular mask (a mistake).</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>Omita a máscara especular (um erro).</translation>
    </message>
    <message>
        <source>The sign of N.L is not tested, so a light behind the surface causes a highlight.</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>O sinal de N.L não é testado, então uma luz atrás da superfície produz realce.</translation>
    </message>
    <message>
        <source>Saturate: clamp each channel to 1.</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>Saturação: limite cada canal a 1.</translation>
    </message>
    <message>
        <source>1 is stored as 255, the maximum of an 8-bit channel.</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>1 é armazenado como 255, o máximo de um canal de 8 bits.</translation>
    </message>
    <message>
        <source>Omit saturation (a mistake).</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>Omita a saturação (um erro).</translation>
    </message>
    <message>
        <source>A channel above 255 overflows its byte and wraps to a dark value.</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>Um canal acima de 255 estoura o seu byte (overflow) e volta a um valor escuro.</translation>
    </message>
    <message>
        <source>Blinn-Phong lighting: the dot products N.L and N.H.</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>Iluminação de Blinn-Phong: os produtos escalares N.L e N.H.</translation>
    </message>
    <message>
        <source>The cosine of the angle of incidence: 1 if the surface faces the light, and 0 at grazing incidence.</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>O cosseno do ângulo de incidência: 1 se a superfície está voltada para a luz, e 0 na incidência rasante.</translation>
    </message>
    <message>
        <source>1 if N equals the half vector H, where the surface reflects the light directly at the viewer.</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>Vale 1 se N é igual ao vetor intermediário H, caso em que a superfície reflete a luz diretamente para o observador.</translation>
    </message>
    <message>
        <source>Blinn-Phong specular power: a larger exponent (shininess) gives a smaller highlight.</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>Potência especular de Blinn-Phong: um expoente (shininess) maior produz um realce menor.</translation>
    </message>
    <message>
        <source>Lighting equation: ambient + diffuse + specular.</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>Equação de iluminação: ambiente + difusa + especular.</translation>
    </message>
    <message>
        <source>Ambient term: a constant approximation of indirect light, which also reaches the unlit side.</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>Termo ambiente: uma aproximação constante da luz indireta, que também atinge o lado não iluminado.</translation>
    </message>
    <message>
        <source>Lambert diffuse term: light scattered by the surface, tinted by its base colour.</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>Termo difuso de Lambert: luz espalhada pela superfície, modulada pela sua cor base.</translation>
    </message>
    <message>
        <source>Blinn-Phong specular term: light reflected at the surface, independent of its base colour.</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>Termo especular de Blinn-Phong: luz refletida na superfície, independente da sua cor base.</translation>
    </message>
    <message>
        <source>Quantise the colour and pack it into a pixel.</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>Quantize a cor e empacote-a em um pixel.</translation>
    </message>
    <message>
        <source>Round each channel to an 8-bit integer.</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>Arredonde cada canal para um inteiro de 8 bits.</translation>
    </message>
    <message>
        <source>One 32-bit value, 0xAARRGGBB with alpha 255. Little-endian memory holds its bytes in reverse order.</source>
        <extracomment>lighting-inl.h</extracomment>
        <translation>Um valor de 32 bits, 0xAARRGGBB com alfa 255. A memória little-endian armazena seus bytes na ordem inversa.</translation>
    </message>
    <message>
        <source>Height gradient at the nearest texel: Sobel or Prewitt operator.</source>
        <extracomment>normal_map-inl.h</extracomment>
        <translation>Gradiente de altura no texel mais próximo: operador de Sobel ou de Prewitt.</translation>
    </message>
    <message>
        <source>The texel&apos;s 3 x 3 neighbourhood in the height map, row by row: 0 is black (low) and 1 is white (high).</source>
        <extracomment>normal_map-inl.h</extracomment>
        <translation>A vizinhança 3 x 3 do texel no mapa de altura, linha a linha: 0 é preto (baixo) e 1 é branco (alto).</translation>
    </message>
    <message>
        <source>The smoothing weights: (1, 2, 1) for the Sobel kernel, (1, 1, 1) for Prewitt.</source>
        <extracomment>normal_map-inl.h</extracomment>
        <translation>Os pesos de suavização: (1, 2, 1) no kernel de Sobel, (1, 1, 1) no de Prewitt.</translation>
    </message>
    <message>
        <source>Normalise by the sum of the weights, and by 2 because a central difference spans two texels.</source>
        <extracomment>normal_map-inl.h</extracomment>
        <translation>Normalize pela soma dos pesos, e por 2, pois uma diferença central abrange dois texels.</translation>
    </message>
    <message>
        <source>The gradient: the change in height per texel to the right (gx) and downward (gy).</source>
        <extracomment>normal_map-inl.h</extracomment>
        <translation>O gradiente: a variação de altura por texel para a direita (gx) e para baixo (gy).</translation>
    </message>
    <message>
        <source>Convert the gradient to a tangent-space normal, encoded as RGB.</source>
        <extracomment>normal_map-inl.h</extracomment>
        <translation>Converta o gradiente em uma normal no espaço tangente, codificada como RGB.</translation>
    </message>
    <message>
        <source>The unit normal of the height field tilts against the gradient. bumpStrength is the height of white, in texels.</source>
        <extracomment>normal_map-inl.h</extracomment>
        <translation>A normal unitária do campo de alturas se inclina no sentido oposto ao gradiente. bumpStrength é a altura do branco, em texels.</translation>
    </message>
    <message>
        <source>Map [-1, 1] to [0, 255]. A flat surface is (128, 128, 255), the pale blue of a normal map.</source>
        <extracomment>normal_map-inl.h</extracomment>
        <translation>Mapeie [-1, 1] para [0, 255]. Uma superfície plana é (128, 128, 255), o azul-claro dos mapas de normais.</translation>
    </message>
    <message>
        <source>Affine interpolation, without perspective correction (a mistake).</source>
        <extracomment>surface-inl.h</extracomment>
        <translation>Interpolação afim, sem correção de perspectiva (um erro).</translation>
    </message>
    <message>
        <source>Screen-space barycentric weights are correct only if all three vertices have the same depth.</source>
        <extracomment>surface-inl.h</extracomment>
        <translation>Os pesos baricêntricos no espaço de tela só estão corretos se os três vértices tiverem a mesma profundidade.</translation>
    </message>
    <message>
        <source>Base colour (albedo) of the surface.</source>
        <extracomment>surface-inl.h</extracomment>
        <translation>Cor base (albedo) da superfície.</translation>
    </message>
    <message>
        <source>Without a colour map, it is the material&apos;s colour.</source>
        <extracomment>surface-inl.h</extracomment>
        <translation>Sem mapa de cor, é a cor do material.</translation>
    </message>
    <message>
        <source>The colour map&apos;s texel, normalised to [0, 1] and multiplied by the material&apos;s tint.</source>
        <extracomment>surface-inl.h</extracomment>
        <translation>O texel do mapa de cor, normalizado para [0, 1] e multiplicado pela cor do material.</translation>
    </message>
    <message>
        <source>Light vector L.</source>
        <extracomment>surface-inl.h</extracomment>
        <translation>Vetor da luz L.</translation>
    </message>
    <message>
        <source>The unit vector toward the light. It is constant for a distant (directional) light.</source>
        <extracomment>surface-inl.h</extracomment>
        <translation>O vetor unitário que aponta para a luz. É constante para uma luz distante (direcional).</translation>
    </message>
    <message>
        <source>For a point light, L runs from the surface position to the light, so it varies per pixel.</source>
        <extracomment>surface-inl.h</extracomment>
        <translation>Para uma luz pontual, L vai da posição na superfície até a luz, e por isso varia a cada pixel.</translation>
    </message>
    <message>
        <source>View vector V.</source>
        <extracomment>surface-inl.h</extracomment>
        <translation>Vetor de visão V.</translation>
    </message>
    <message>
        <source>The unit vector toward the viewer: the reverse of the view ray through this pixel.</source>
        <extracomment>surface-inl.h</extracomment>
        <translation>O vetor unitário que aponta para o observador: o oposto do raio de visão que passa por este pixel.</translation>
    </message>
    <message>
        <source>Blinn-Phong half vector H.</source>
        <extracomment>surface-inl.h</extracomment>
        <translation>Vetor intermediário (half vector) H de Blinn-Phong.</translation>
    </message>
    <message>
        <source>H bisects L and V. A surface whose normal is H reflects the light directly at the viewer.</source>
        <extracomment>surface-inl.h</extracomment>
        <translation>H é a bissetriz de L e V. Uma superfície cuja normal é H reflete a luz diretamente para o observador.</translation>
    </message>
    <message>
        <source>Debug view: display a geometric attribute as a colour.</source>
        <extracomment>views-inl.h</extracomment>
        <translation>Vista de depuração: exiba um atributo geométrico como cor.</translation>
    </message>
    <message>
        <source>The view-space vector as RGB: red is +x (right), green is +y (up) and blue is +z (toward the viewer).</source>
        <extracomment>views-inl.h</extracomment>
        <translation>O vetor no espaço da câmera como RGB: vermelho é +x (direita), verde é +y (cima) e azul é +z (para o observador).</translation>
    </message>
    <message>
        <source>u is red and v is green.</source>
        <extracomment>views-inl.h</extracomment>
        <translation>u é vermelho e v é verde.</translation>
    </message>
    <message>
        <source>The three barycentric weights are red, green and blue.</source>
        <extracomment>views-inl.h</extracomment>
        <translation>Os três pesos baricêntricos são o vermelho, o verde e o azul.</translation>
    </message>
    <message>
        <source>White is the nearest point of the model&apos;s bounding sphere, and black the farthest.</source>
        <extracomment>views-inl.h</extracomment>
        <translation>Branco é o ponto mais próximo da esfera envolvente do modelo; preto, o mais distante.</translation>
    </message>
    <message>
        <source>Wireframe: brighten the pixels near an edge of their triangle.</source>
        <extracomment>views-inl.h</extracomment>
        <translation>Aramado (wireframe): clareie os pixels próximos de uma aresta do seu triângulo.</translation>
    </message>
    <message>
        <source>Debug view: display a texture without lighting.</source>
        <extracomment>views-inl.h</extracomment>
        <translation>Vista de depuração: exiba uma textura sem iluminação.</translation>
    </message>
    <message>
        <source>Black is low and white is high.</source>
        <extracomment>views-inl.h</extracomment>
        <translation>Preto é baixo e branco é alto.</translation>
    </message>
    <message>
        <source>The material has no such map, so display the value of a flat surface.</source>
        <extracomment>views-inl.h</extracomment>
        <translation>O material não tem esse mapa, então exiba o valor de uma superfície plana.</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Bump mapping</source>
        <extracomment>bump/title</extracomment>
        <translation>Bump mapping</translation>
    </message>
    <message>
        <source>The carving on this urn is not there. Its surface is smooth, and only the light says otherwise.

Drag the light, turn the urn, then set **Method** to *No bump*. The steps build the trick from a single triangle.</source>
        <extracomment>bump/introduction</extracomment>
        <translation>O entalhe desta urna não existe. A superfície é lisa, e só a luz diz o contrário.

Arraste a luz, gire a urna e ponha **Método** em *Sem relevo*. As etapas montam o truque a partir de um só triângulo.</translation>
    </message>
    <message>
        <source>One triangle</source>
        <extracomment>bump/triangle: title</extracomment>
        <translation>Um triângulo</translation>
    </message>
    <message>
        <source>A **model**, a solid shape in a computer, is made of triangles, and only their corners hold data. Here one corner is pure red (255, 0, 0), one pure green and one pure blue.

Each pixel inside mixes the three. The nearer a corner, the larger its share of the mix, or **weight**. This mixing is called **interpolation**.</source>
        <extracomment>bump/triangle: text</extracomment>
        <translation>Um **modelo**, uma forma sólida no computador, é feito de triângulos, e só os vértices guardam dados. Aqui, um é vermelho puro (255, 0, 0), um verde puro e um azul puro.

Cada pixel interno mistura os três. Quanto mais perto o vértice, maior sua parcela, ou **peso**. Essa mistura se chama **interpolação**.</translation>
    </message>
    <message>
        <source>The marked pixel is the triangle&apos;s centre. How much red has it, from 0 to 255?</source>
        <extracomment>bump/triangle: question</extracomment>
        <translation>O pixel marcado é o centro do triângulo. Quanto ele tem de vermelho, de 0 a 255?</translation>
    </message>
    <message>
        <source>The weights are shares of one whole, so they add up to 1. At the centre each is a third, and 255 ÷ 3 = 85. Find them at `weights` in the panel below the picture.</source>
        <extracomment>bump/triangle: reason</extracomment>
        <translation>Os pesos são partes de um todo, então somam 1. No centro, cada um é um terço, e 255 ÷ 3 = 85. Veja-os em `weights`, no painel sob a imagem.</translation>
    </message>
    <message>
        <source>Expect 255 (&quot;all three make white&quot;) and 128 (&quot;halfway&quot;). After the reveal, click near a corner and on an edge, and read the weights. Then choose the sphere and Wireframe: it is triangles too.</source>
        <extracomment>bump/triangle: notes</extracomment>
        <translation>Espere 255 (&quot;os três dão branco&quot;) e 128 (&quot;a metade&quot;). Após revelar, clique perto de um vértice e em uma aresta, e leia os pesos. Depois escolha a esfera e Aramado: ela também é feita de triângulos.</translation>
    </message>
    <message>
        <source>A picture on the triangle</source>
        <extracomment>bump/texture: title</extracomment>
        <translation>Imagem no triângulo</translation>
    </message>
    <message>
        <source>A **texture** is an image to paste on a model; its pixels are **texels**. A place in it is two fractions from 0 to 1, **(u, v)**: one for its width, one for its height.

Each corner now holds a place: the red corner (0, 0), the green (1, 0) and the blue (0.5, 1). A pixel mixes these places as it mixed the colours, then takes the colour of the texel there.</source>
        <extracomment>bump/texture: text</extracomment>
        <translation>**Textura** é uma imagem para colar no modelo; seus pixels são **texels**. Um lugar nela são duas frações de 0 a 1, **(u, v)**: uma da largura, outra da altura.

Agora cada vértice guarda um lugar: o vermelho (0, 0), o verde (1, 0) e o azul (0.5, 1). O pixel mistura esses lugares, como fez com as cores, e pega a cor do texel dali.</translation>
    </message>
    <message>
        <source>Click the pixel whose mix comes to u = 0.75 and v = 0.25.</source>
        <extracomment>bump/texture: question</extracomment>
        <translation>Clique no pixel cuja mistura dá u = 0.75 e v = 0.25.</translation>
    </message>
    <message>
        <source>u grows from the red corner to the green, and v from the bottom up to the blue: so three quarters across and a quarter up. Every pixel fetches its own texel, and the texture, a chequerboard, appears.</source>
        <extracomment>bump/texture: reason</extracomment>
        <translation>u cresce do vértice vermelho ao verde, e v, da base até o azul: três quartos para a direita e um quarto para cima. Cada pixel busca seu texel, e a textura, um xadrez, aparece.</translation>
    </message>
    <message>
        <source>Those who count v downward, like screen rows, click too high. The chequerboard is 8 squares each way: count 6 across and 2 up. Raise Tiling to show that one small image can cover any area, then zoom in and compare the filters. In OpenGL a corner&apos;s place is given with glTexCoord2f.</source>
        <extracomment>bump/texture: notes</extracomment>
        <translation>Quem conta v para baixo, como as linhas da tela, clica alto demais. O xadrez tem 8 casas de lado: conte 6 para a direita e 2 para cima. Aumente Repetição para mostrar que uma imagem pequena cobre qualquer área; depois amplie e compare os filtros. No OpenGL, o lugar de um vértice é dado com glTexCoord2f.</translation>
    </message>
    <message>
        <source>Two triangles to a face</source>
        <extracomment>bump/perspective: title</extracomment>
        <translation>Faces de triângulos</translation>
    </message>
    <message>
        <source>Each face of this cube is two triangles, and some corners are farther from us than others. **Yaw** and **Pitch** turn it.

The cube is drawn correctly now. A simpler way to find the weights is to measure on the screen: a pixel halfway between two corners takes half of each.</source>
        <extracomment>bump/perspective: text</extracomment>
        <translation>Cada face deste cubo são dois triângulos, e há vértices mais longe de nós que outros. **Guinada** e **Arfagem** o giram.

Agora o cubo está desenhado corretamente. Um jeito mais simples de achar os pesos é medir na tela: um pixel no meio de dois vértices pega metade de cada.</translation>
    </message>
    <message>
        <source>What will that simpler way do to the chequerboard?</source>
        <extracomment>bump/perspective: question</extracomment>
        <translation>O que esse jeito mais simples faz com o xadrez?</translation>
    </message>
    <message>
        <source>Nothing: halfway is halfway</source>
        <extracomment>bump/perspective: choice</extracomment>
        <translation>Nada: o meio é o meio</translation>
    </message>
    <message>
        <source>Blur the far squares</source>
        <extracomment>bump/perspective: choice</extracomment>
        <translation>Borra as casas distantes</translation>
    </message>
    <message>
        <source>Bend it where two triangles meet</source>
        <extracomment>bump/perspective: choice</extracomment>
        <translation>Entorta-o na junção dos triângulos</translation>
    </message>
    <message>
        <source>Far things look smaller, so halfway on the screen is not halfway along the surface. Each triangle errs in its own way, so the rows kink at each face&apos;s diagonal. The right weights allow for each corner&apos;s distance.</source>
        <extracomment>bump/perspective: reason</extracomment>
        <translation>O que está longe parece menor, então o meio na tela não é o meio na superfície. Cada triângulo erra a seu modo, e as fileiras se dobram na diagonal de cada face. Os pesos certos levam em conta a distância de cada vértice.</translation>
    </message>
    <message>
        <source>Most expect no change. Count squares along a receding edge first: the far ones are smaller. After the reveal, set Yaw and Pitch to 0 and the fault vanishes, because all four corners are equally far. The first PlayStation drew its textures this way.</source>
        <extracomment>bump/perspective: notes</extracomment>
        <translation>A maioria não espera mudança. Conte antes as casas ao longo de uma aresta que se afasta: as distantes são menores. Após revelar, ponha Guinada e Arfagem em 0, e o defeito some, pois os quatro vértices ficam à mesma distância. O primeiro PlayStation desenhava texturas assim.</translation>
    </message>
    <message>
        <source>Facing the light</source>
        <extracomment>bump/dot-product: title</extracomment>
        <translation>De frente para a luz</translation>
    </message>
    <message>
        <source>A direction is an arrow of length 1, written (x, y, z): how far it goes right, up, and toward us.

The **normal**, N, points straight out of a surface. This white wall faces us, so N is (0, 0, 1). **L** points at the light.

Brightness is 255 times their **dot product**: multiply matching parts, and add.

`N·L = Nx*Lx + Ny*Ly + Nz*Lz`</source>
        <extracomment>bump/dot-product: text</extracomment>
        <translation>Uma direção é uma seta de comprimento 1, escrita (x, y, z): quanto vai para a direita, para cima e para nós.

A **normal**, N, sai perpendicular à superfície. Esta parede branca nos encara: N é (0, 0, 1). **L** aponta para a luz.

O brilho é 255 vezes o **produto escalar** das duas: multiplique as componentes e some.

`N·L = Nx*Lx + Ny*Ly + Nz*Lz`</translation>
    </message>
    <message>
        <source>Lit head-on, the wall is 255. The light&apos;s **Elevation**, its angle above the wall, drops to 30°, so L is (0.87, 0, 0.5). How bright is the wall?</source>
        <extracomment>bump/dot-product: question</extracomment>
        <translation>Com luz frontal, a parede vale 255. A **Elevação**, ângulo da luz com a parede, cai para 30°, e L é (0.87, 0, 0.5). Qual é o brilho da parede?</translation>
    </message>
    <message>
        <source>0 × 0.87 + 0 × 0 + 1 × 0.5 = 0.5, and half of 255 is 127.5. The dot product measures how well two directions agree: 1 when they are the same, 0 at a right angle.</source>
        <extracomment>bump/dot-product: reason</extracomment>
        <translation>0 × 0.87 + 0 × 0 + 1 × 0.5 = 0.5, e metade de 255 é 127.5. O produto escalar mede quanto duas direções concordam: 1 se são iguais, 0 em ângulo reto.</translation>
    </message>
    <message>
        <source>Ask for a guess before the sum: a third of the angle suggests 85. Tilt a sheet of paper under a torch to show the same light spread over more paper. Elevation is the light&apos;s angle above the wall. Azimuth, used later, is its direction round the picture: 0 is right and 90 is the top.</source>
        <extracomment>bump/dot-product: notes</extracomment>
        <translation>Peça um palpite antes da conta: um terço do ângulo sugere 85. Incline uma folha sob uma lanterna para mostrar a mesma luz espalhada por mais papel. Elevação é o ângulo da luz com a parede. Azimute, usado adiante, é sua direção ao redor da imagem: 0 é a direita e 90 é o topo.</translation>
    </message>
    <message>
        <source>The dark side</source>
        <extracomment>bump/dark-side: title</extracomment>
        <translation>O lado escuro</translation>
    </message>
    <message>
        <source>On a ball, every pixel has its own N. The light that depends on N·L is called **diffuse**; here its strength is 0.6. An **ambient** light of 0.1 is added everywhere:

`level = 255 * (0.1 + 0.6 * N·L)`

The level goes into a **byte**, which holds only 0 to 255. On the side that faces away from the light, N·L is negative, and this program uses 0 instead.</source>
        <extracomment>bump/dark-side: text</extracomment>
        <translation>Em uma bola, cada pixel tem seu N. A luz que depende de N·L é a **difusa**; aqui ela vale 0.6. Uma luz **ambiente** de 0.1 é somada em tudo:

`level = 255 * (0.1 + 0.6 * N·L)`

O nível vai para um **byte**, que só guarda de 0 a 255. No lado oposto à luz, N·L é negativo, e este programa usa 0 no lugar.</translation>
    </message>
    <message>
        <source>If the program kept the negative N·L, the ball&apos;s far left would be…</source>
        <extracomment>bump/dark-side: question</extracomment>
        <translation>Se o programa mantivesse o N·L negativo, a ponta esquerda da bola ficaria…</translation>
    </message>
    <message>
        <source>Black</source>
        <extracomment>bump/dark-side: choice</extracomment>
        <translation>Preta</translation>
    </message>
    <message>
        <source>Bright</source>
        <extracomment>bump/dark-side: choice</extracomment>
        <translation>Clara</translation>
    </message>
    <message>
        <source>The same dark grey</source>
        <extracomment>bump/dark-side: choice</extracomment>
        <translation>No mesmo cinza-escuro</translation>
    </message>
    <message>
        <source>The level drops below 0, and a byte wraps round: −1 is stored as 255, and the marked pixel&apos;s −13 as 243. So lighting code **clamps** the dot product, holding it at 0 or more: max(N·L, 0).</source>
        <extracomment>bump/dark-side: reason</extracomment>
        <translation>O nível cai abaixo de 0, e o byte dá a volta: −1 vira 255, e o −13 do pixel marcado, 243. Por isso o código de iluminação **limita** (clamp) o produto escalar a 0 ou mais: max(N·L, 0).</translation>
    </message>
    <message>
        <source>Most say black. Point out both symptoms: a band darker than the ambient 26, then the jump to white. Raise Ambient and the jump retreats, which is how this bug hides in a bright scene.</source>
        <extracomment>bump/dark-side: notes</extracomment>
        <translation>A maioria diz preta. Aponte os dois sintomas: uma faixa mais escura que o 26 da luz ambiente, e depois o salto para o branco. Aumente Ambiente e o salto recua: é assim que esse bug se esconde em uma cena clara.</translation>
    </message>
    <message>
        <source>The highlight</source>
        <extracomment>bump/highlight: title</extracomment>
        <translation>O realce</translation>
    </message>
    <message>
        <source>A shiny surface also mirrors the light, in a bright spot: the **specular** highlight.

**V** points at the viewer, and **H** lies halfway between L and V. A mirror that faces along H sends the light straight to us, so N·H says how nearly a pixel does that.

The highlight&apos;s brightness is N·H raised to a power, the **exponent**.</source>
        <extracomment>bump/highlight: text</extracomment>
        <translation>Uma superfície polida também espelha a luz, em um ponto claro: o realce **especular**.

**V** aponta para o observador, e **H** fica no meio de L e V. Um espelho voltado para H manda a luz direto para nós; N·H diz quão perto disso um pixel está.

O brilho do realce é N·H elevado a um **expoente**.</translation>
    </message>
    <message>
        <source>The exponent goes from 8 to 64. The highlight becomes…</source>
        <extracomment>bump/highlight: question</extracomment>
        <translation>O expoente vai de 8 para 64. O realce fica…</translation>
    </message>
    <message>
        <source>Smaller, and no brighter</source>
        <extracomment>bump/highlight: choice</extracomment>
        <translation>Menor, sem ficar mais claro</translation>
    </message>
    <message>
        <source>Brighter, and the same size</source>
        <extracomment>bump/highlight: choice</extracomment>
        <translation>Mais claro, do mesmo tamanho</translation>
    </message>
    <message>
        <source>Larger and brighter</source>
        <extracomment>bump/highlight: choice</extracomment>
        <translation>Maior e mais claro</translation>
    </message>
    <message>
        <source>N·H is at most 1, so multiplying it by itself can only shrink it. At the marked pixel it is about 0.9: to the 8th that is 0.43, and to the 64th only 0.001. The spot&apos;s centre, where N·H = 1, stays as it was.</source>
        <extracomment>bump/highlight: reason</extracomment>
        <translation>N·H é no máximo 1, então multiplicá-lo por si mesmo só pode diminuí-lo. No pixel marcado, é cerca de 0.9: elevado a 8 dá 0.43, e a 64, só 0.001. O centro do realce, onde N·H = 1, não muda.</translation>
    </message>
    <message>
        <source>Most expect a larger power to be brighter. Have them square 0.9 a few times. For a spare minute: set Elevation to −10 and Exponent to 2, then choose the mistake &quot;Highlight from behind&quot;. OpenGL calls the exponent GL_SHININESS.</source>
        <extracomment>bump/highlight: notes</extracomment>
        <translation>A maioria espera que uma potência maior dê mais brilho. Peça que elevem 0.9 ao quadrado algumas vezes. Se sobrar um minuto: ponha Elevação em −10 e Expoente em 2, e escolha o erro &quot;Realce por trás&quot;. O OpenGL chama o expoente de GL_SHININESS.</translation>
    </message>
    <message>
        <source>Adding it up</source>
        <extracomment>bump/too-bright: title</extracomment>
        <translation>Somando tudo</translation>
    </message>
    <message>
        <source>A pixel is the sum of three lights: ambient, diffuse and specular.

In the middle of this ball all three are at their strongest, 0.1, 0.6 and 0.5. The sum is multiplied by 255 and stored in a byte.</source>
        <extracomment>bump/too-bright: text</extracomment>
        <translation>Um pixel é a soma de três luzes: ambiente, difusa e especular.

No meio desta bola, as três estão no máximo: 0.1, 0.6 e 0.5. A soma é multiplicada por 255 e gravada em um byte.</translation>
    </message>
    <message>
        <source>If the program stores the sum without checking it, what level does the middle get?</source>
        <extracomment>bump/too-bright: question</extracomment>
        <translation>Se o programa grava a soma sem conferir, que nível fica no meio?</translation>
    </message>
    <message>
        <source>The sum is 1.2, and 1.2 × 255 = 306. A byte wraps round, leaving 306 − 256 = 50. Stopping at 255 is called **saturating**, and the program has to do it.</source>
        <extracomment>bump/too-bright: reason</extracomment>
        <translation>A soma é 1.2, e 1.2 × 255 = 306. O byte dá a volta, e sobra 306 − 256 = 50. Parar em 255 se chama **saturar**, e cabe ao programa fazer isso.</translation>
    </message>
    <message>
        <source>Many still believe that values stop at 255. It is the dark side&apos;s bug again, at the other end of the byte. Lower Specular until the hole closes: at 0.3 the three add up to exactly 1.</source>
        <extracomment>bump/too-bright: notes</extracomment>
        <translation>Muitos ainda creem que os valores param em 255. É de novo o bug do lado escuro, na outra ponta do byte. Baixe Especular até o buraco fechar: em 0.3, as três somam exatamente 1.</translation>
    </message>
    <message>
        <source>A map of heights</source>
        <extracomment>bump/height: title</extracomment>
        <translation>Um mapa de altura</translation>
    </message>
    <message>
        <source>A **height map** is a texture that holds heights: black is low and white is high. This one is a row of ridges with level tops; the plot shows one from the side. **Strength** says how high white is.

**Bump mapping** lights each pixel of a flat wall with the normal that the ridges would have there. **Azimuth** moves the light round the picture.</source>
        <extracomment>bump/height: text</extracomment>
        <translation>Um **mapa de altura** é uma textura com alturas: preto é baixo, branco é alto. Este tem cristas de topo plano; o gráfico mostra uma de lado. **Intensidade** é a altura do branco.

O **bump mapping** ilumina cada pixel de uma parede lisa com a normal que as cristas teriam ali. **Azimute** move a luz ao redor da imagem.</translation>
    </message>
    <message>
        <source>Lit from the right, the low ground&apos;s brightness will be 203. What will the marked top&apos;s be?</source>
        <extracomment>bump/height: question</extracomment>
        <translation>Com luz da direita, o brilho do chão baixo será 203. Qual será o do topo marcado?</translation>
    </message>
    <message>
        <source>Both are level, so they have the same normal: they are the grey stripes. Only slope counts: the side that faces the light is 246, and the side that faces away is 26. Click each stripe and watch N.</source>
        <extracomment>bump/height: reason</extracomment>
        <translation>Ambos são planos, então têm a mesma normal: são as listras cinza. Só a inclinação conta: o lado voltado para a luz vale 246, e o oposto, 26. Clique em cada listra e observe N.</translation>
    </message>
    <message>
        <source>Nearly everyone believes that higher is brighter. After the reveal, click across one ridge and watch N tilt: 203, 26, 203, 246. Level ground is 201 with no bump, because a byte cannot hold an exactly upright normal. Note that the ridges cast no shadows.</source>
        <extracomment>bump/height: notes</extracomment>
        <translation>Quase todos creem que mais alto é mais claro. Após revelar, clique de um lado ao outro de uma crista e veja N se inclinar: 203, 26, 203, 246. Sem relevo, o chão plano vale 201, pois um byte não guarda uma normal exatamente vertical. Note que as cristas não fazem sombra.</translation>
    </message>
    <message>
        <source>Directions kept as colours</source>
        <extracomment>bump/normal-map: title</extracomment>
        <translation>Direções como cores</translation>
    </message>
    <message>
        <source>A texel&apos;s slope is found from its neighbours&apos; heights: right minus left, and lower minus upper. Its normal leans downhill.

A **normal map** saves every texel&apos;s normal as a colour: x in red, y in green, z in blue. Each of x, y and z runs from −1 to 1, and must fit in a byte.</source>
        <extracomment>bump/normal-map: text</extracomment>
        <translation>A inclinação de um texel vem das alturas dos vizinhos: direito menos esquerdo, e de baixo menos de cima. Sua normal pende morro abaixo.

Um **mapa de normais** guarda a normal de cada texel como cor: x no vermelho, y no verde, z no azul. x, y e z vão de −1 a 1, e cada um deve caber em um byte.</translation>
    </message>
    <message>
        <source>The marked top of this height map is level, so N = (0, 0, 1). Which colour stores that?</source>
        <extracomment>bump/normal-map: question</extracomment>
        <translation>O topo marcado neste mapa de altura é plano, então N = (0, 0, 1). Que cor guarda isso?</translation>
    </message>
    <message>
        <source>Pure blue (0, 0, 255)</source>
        <extracomment>bump/normal-map: choice</extracomment>
        <translation>Azul puro (0, 0, 255)</translation>
    </message>
    <message>
        <source>Nearly black (0, 0, 1)</source>
        <extracomment>bump/normal-map: choice</extracomment>
        <translation>Quase preto (0, 0, 1)</translation>
    </message>
    <message>
        <source>Pale blue (128, 128, 255)</source>
        <extracomment>bump/normal-map: choice</extracomment>
        <translation>Azul-claro (128, 128, 255)</translation>
    </message>
    <message>
        <source>−1 is stored as 0 and +1 as 255, so 0 lands in the middle, at 128. Most of a surface is nearly level, which is why normal maps are pale blue.</source>
        <extracomment>bump/normal-map: reason</extracomment>
        <translation>−1 é gravado como 0 e +1 como 255, então 0 cai no meio, em 128. A maior parte de uma superfície é quase plana, e por isso mapas de normais são azul-claros.</translation>
    </message>
    <message>
        <source>Pure blue is the usual answer: it forgets the negative half. Click round a dome: more red on its right, more green at its top. Scroll the Pixel panel up to see the Sobel kernel weigh the nine heights. The plateau&apos;s top has the same colour as the ground.</source>
        <extracomment>bump/normal-map: notes</extracomment>
        <translation>Azul puro é a resposta comum: esquece a metade negativa. Clique em volta de um domo: mais vermelho à direita, mais verde em cima. Role o painel Pixel para cima e veja o kernel de Sobel ponderar as nove alturas. O topo do platô tem a mesma cor do chão.</translation>
    </message>
    <message>
        <source>Which way is green?</source>
        <extracomment>bump/green: title</extracomment>
        <translation>O sentido do verde</translation>
    </message>
    <message>
        <source>Each pixel now reads its N from the normal map and takes N·L. This method is called **DOT3**. The light is at the top, and a dome is marked.

Two graphics libraries disagree about y. In maps made for OpenGL, more green means &quot;faces up&quot;. In maps made for DirectX it means &quot;faces down&quot;.</source>
        <extracomment>bump/green: text</extracomment>
        <translation>Agora cada pixel lê seu N no mapa de normais e calcula N·L. É o método **DOT3**. A luz está em cima, e há um domo marcado.

Duas bibliotecas gráficas discordam sobre y. Nos mapas para OpenGL, mais verde é &quot;voltado para cima&quot;. Nos mapas para DirectX, é &quot;voltado para baixo&quot;.</translation>
    </message>
    <message>
        <source>If a program reads green the wrong way, the dome will look…</source>
        <extracomment>bump/green: question</extracomment>
        <translation>Se um programa lê o verde ao contrário, o domo vai parecer…</translation>
    </message>
    <message>
        <source>Tinted purple</source>
        <extracomment>bump/green: choice</extracomment>
        <translation>Arroxeado</translation>
    </message>
    <message>
        <source>Like a pit</source>
        <extracomment>bump/green: choice</extracomment>
        <translation>Uma cova</translation>
    </message>
    <message>
        <source>Flat</source>
        <extracomment>bump/green: choice</extracomment>
        <translation>Plano</translation>
    </message>
    <message>
        <source>Just the same</source>
        <extracomment>bump/green: choice</extracomment>
        <translation>Igual</translation>
    </message>
    <message>
        <source>With the mistake, its lower side is lit and its upper side dark, like the pit in the picture without it. The green is a direction, and never reaches the screen as a colour.</source>
        <extracomment>bump/green: reason</extracomment>
        <translation>Com o erro, o lado de baixo fica claro e o de cima, escuro, como a cova na imagem sem o erro. O verde é uma direção e nunca chega à tela como cor.</translation>
    </message>
    <message>
        <source>Students expect a wrong colour, or an obvious fault. The picture looks perfectly good, which is why this bug ships. Set Azimuth to 0: lit from the side, right and wrong agree, because green no longer counts. Level ground differs by one level, because 128 is just above the middle of a byte.</source>
        <extracomment>bump/green: notes</extracomment>
        <translation>Os alunos esperam uma cor errada ou um defeito óbvio. A imagem parece perfeita, e por isso esse bug chega ao produto final. Ponha Azimute em 0: com luz lateral, certo e errado coincidem, pois o verde deixa de contar. O chão plano difere em um nível, porque 128 fica logo acima do meio de um byte.</translation>
    </message>
    <message>
        <source>Cobbles on a ball</source>
        <extracomment>bump/outline: title</extracomment>
        <translation>Pedras em uma bola</translation>
    </message>
    <message>
        <source>The same maps can be wrapped round any model. This ball has a texture of cobbles and a height map to match, but **Strength** is 0, so it is lit as if it were smooth.

Look closely at its outline against the background.</source>
        <extracomment>bump/outline: text</extracomment>
        <translation>Os mesmos mapas podem envolver qualquer modelo. Esta bola tem uma textura de pedras e o mapa de altura delas, mas **Intensidade** é 0, então é iluminada como se fosse lisa.

Observe bem seu contorno contra o fundo.</translation>
    </message>
    <message>
        <source>Strength goes up to 24. How many pixels will the highest stones stick out of the outline?</source>
        <extracomment>bump/outline: question</extracomment>
        <translation>Intensidade sobe para 24. Quantos pixels as pedras mais altas saem do contorno?</translation>
    </message>
    <message>
        <source>None: the triangles decide which pixels are drawn, and they have not moved. A bump map changes only the normals, so the outline gives the trick away.</source>
        <extracomment>bump/outline: reason</extracomment>
        <translation>Nenhum: os triângulos decidem que pixels são desenhados, e eles não se moveram. O bump mapping só muda as normais, e o contorno entrega o truque.</translation>
    </message>
    <message>
        <source>Even after the ridges, many expect the stones to stick out. Cover the edge with your hands and the illusion is complete. Choose Wireframe or Depth to show that the ball is as smooth as ever. Really moving the corners is called displacement mapping.</source>
        <extracomment>bump/outline: notes</extracomment>
        <translation>Mesmo após as cristas, muitos esperam que as pedras saltem. Cubra a borda com as mãos, e a ilusão é completa. Escolha Aramado ou Profundidade para mostrar que a bola continua lisa. Mover os vértices de verdade se chama displacement mapping.</translation>
    </message>
    <message>
        <source>One map, six faces</source>
        <extracomment>bump/tangent-frame: title</extracomment>
        <translation>Um mapa, seis faces</translation>
    </message>
    <message>
        <source>All six faces share one normal map, made for a wall that faces us. But each face has its own &quot;right&quot;, &quot;up&quot; and &quot;out&quot;: on the top face, &quot;out&quot; points at the sky. Those three directions are the face&apos;s **tangent frame**.

So each normal from the map is turned to match its face before N·L is taken.</source>
        <extracomment>bump/tangent-frame: text</extracomment>
        <translation>As seis faces usam o mesmo mapa de normais, feito para uma parede que nos encara. Mas cada face tem sua &quot;direita&quot;, seu &quot;cima&quot; e seu &quot;fora&quot;: na de cima, &quot;fora&quot; aponta para o céu. Essas três direções são a **base tangente** da face.

Por isso cada normal do mapa é girada conforme a face antes de calcular N·L.</translation>
    </message>
    <message>
        <source>What if the map&apos;s normals are used as they are, without turning?</source>
        <extracomment>bump/tangent-frame: question</extracomment>
        <translation>E se as normais do mapa forem usadas como estão, sem girar?</translation>
    </message>
    <message>
        <source>Every face is lit alike</source>
        <extracomment>bump/tangent-frame: choice</extracomment>
        <translation>As faces têm todas a mesma luz</translation>
    </message>
    <message>
        <source>The bumps vanish</source>
        <extracomment>bump/tangent-frame: choice</extracomment>
        <translation>O relevo desaparece</translation>
    </message>
    <message>
        <source>The sides turn black</source>
        <extracomment>bump/tangent-frame: choice</extracomment>
        <translation>As laterais ficam pretas</translation>
    </message>
    <message>
        <source>The map says that every face looks straight at us, so each gets the same light. Turn the cube, and the light seems to turn with it.</source>
        <extracomment>bump/tangent-frame: reason</extracomment>
        <translation>O mapa diz que toda face olha direto para nós, então todas recebem a mesma luz. Gire o cubo, e a luz parece girar junto.</translation>
    </message>
    <message>
        <source>Hold a book flat, then stand it up: &quot;out of the cover&quot; has changed, though the cover has not. Move Yaw after the reveal. In the right picture a face darkens as it turns from the light; in the wrong one it carries its lighting round with it.</source>
        <extracomment>bump/tangent-frame: notes</extracomment>
        <translation>Segure um livro deitado e depois em pé: &quot;para fora da capa&quot; mudou, mas a capa não. Após revelar, mova Guinada. Na imagem certa, uma face escurece ao se desviar da luz; na errada, leva a iluminação junto.</translation>
    </message>
    <message>
        <source>An older trick</source>
        <extracomment>bump/emboss: title</extracomment>
        <translation>Um truque antigo</translation>
    </message>
    <message>
        <source>Before DOT3 there was **emboss**, which needs no normal map. Each pixel takes its own height, and subtracts the height a small step along the wall toward the light. The difference is added to its brightness.

So ground that falls toward the light comes out brighter, and ground that rises comes out darker.</source>
        <extracomment>bump/emboss: text</extracomment>
        <translation>Antes do DOT3 havia o **emboss**, que dispensa mapa de normais. Cada pixel pega sua altura e subtrai a de um ponto vizinho na parede, um pequeno passo rumo à luz. A diferença é somada ao brilho.

Assim, o chão que desce rumo à luz fica mais claro, e o que sobe, mais escuro.</translation>
    </message>
    <message>
        <source>The light moves to shine head-on. Which half still shows its bumps?</source>
        <extracomment>bump/emboss: question</extracomment>
        <translation>A luz passa a vir bem de frente. Qual metade ainda mostra o relevo?</translation>
    </message>
    <message>
        <source>Both</source>
        <extracomment>bump/emboss: choice</extracomment>
        <translation>As duas</translation>
    </message>
    <message>
        <source>Only emboss</source>
        <extracomment>bump/emboss: choice</extracomment>
        <translation>Só o emboss</translation>
    </message>
    <message>
        <source>Only DOT3</source>
        <extracomment>bump/emboss: choice</extracomment>
        <translation>Só o DOT3</translation>
    </message>
    <message>
        <source>Neither</source>
        <extracomment>bump/emboss: choice</extracomment>
        <translation>Nenhuma</translation>
    </message>
    <message>
        <source>A head-on light lies neither left, right, up nor down, so there is no step to take, and a height minus itself is 0. DOT3 still knows that a slope catches less light.</source>
        <extracomment>bump/emboss: reason</extracomment>
        <translation>Uma luz frontal não fica à esquerda, à direita, acima nem abaixo: não há passo a dar, e uma altura menos ela mesma é 0. O DOT3 ainda sabe que uma encosta recebe menos luz.</translation>
    </message>
    <message>
        <source>At a low light the two look alike, so students expect them to stay alike. Lower Elevation slowly after the reveal and watch the relief return. Emboss has no highlight either: it never finds a normal to compare with H.</source>
        <extracomment>bump/emboss: notes</extracomment>
        <translation>Com luz rasante, os dois se parecem, e os alunos esperam que continuem assim. Após revelar, baixe Elevação devagar e veja o relevo voltar. O emboss também não tem realce: nunca calcula uma normal para comparar com H.</translation>
    </message>
    <message>
        <source>Lighting in eight bits</source>
        <extracomment>bump/eight-bits: title</extracomment>
        <translation>Luz em oito bits</translation>
    </message>
    <message>
        <source>This highlight is worked out with **floats**, which keep fine fractions. Early graphics cards, called **fixed function**, had only bytes: eight bits, with 255 standing for 1.

OpenGL&apos;s `GL_ARB_texture_env_dot3` gave N·H as such a byte. For an exponent of 64 they squared it six times, rounding to a byte each time.</source>
        <extracomment>bump/eight-bits: text</extracomment>
        <translation>Este realce é calculado com **floats**, que guardam frações finas. As placas de vídeo antigas, de **função fixa**, só tinham bytes: oito bits, com 255 valendo 1.

`GL_ARB_texture_env_dot3`, do OpenGL, dava N·H em um byte. Para o expoente 64, elas o elevavam ao quadrado seis vezes, sempre arredondando para um byte.</translation>
    </message>
    <message>
        <source>Beside this highlight, theirs will look…</source>
        <extracomment>bump/eight-bits: question</extracomment>
        <translation>Comparado a este realce, o delas vai parecer…</translation>
    </message>
    <message>
        <source>The same: the screen has 8 bits too</source>
        <extracomment>bump/eight-bits: choice</extracomment>
        <translation>Igual: a tela também tem 8 bits</translation>
    </message>
    <message>
        <source>Ringed with bands</source>
        <extracomment>bump/eight-bits: choice</extracomment>
        <translation>Dividido em anéis</translation>
    </message>
    <message>
        <source>Blurred</source>
        <extracomment>bump/eight-bits: choice</extracomment>
        <translation>Borrado</translation>
    </message>
    <message>
        <source>The power stretches tiny steps into large ones. 255 stands for 1 and stays 255; 253 stands for 0.992, and falls to 152. Most of the shades between can never appear.</source>
        <extracomment>bump/eight-bits: reason</extracomment>
        <translation>A potência transforma degraus mínimos em grandes. 255 vale 1 e continua 255; 253 vale 0.992 e cai para 152. A maioria dos tons intermediários nunca aparece.</translation>
    </message>
    <message>
        <source>&quot;The screen has only 8 bits anyway&quot; is the belief. Lower Exponent and the rings close up. Finish by going back to the urn in free play: click one pixel, and have the class name each stage in the Pixel panel, from the weights to the bytes.</source>
        <extracomment>bump/eight-bits: notes</extracomment>
        <translation>&quot;A tela só tem 8 bits mesmo&quot; é a crença. Baixe Expoente, e os anéis se juntam. Para fechar, volte à urna no modo livre: clique em um pixel e peça que a turma nomeie cada estágio no painel Pixel, dos pesos aos bytes.</translation>
    </message>
    <message>
        <source>Labs</source>
        <extracomment>bump/title</extracomment>
        <translation>Práticas</translation>
    </message>
    <message>
        <source>Make a normal map</source>
        <extracomment>bump/bump-normals: title</extracomment>
        <translation>Gere um mapa de normais</translation>
    </message>
    <message>
        <source>`height_at(x, y)` gives the height map&apos;s level, from 0 to 1. It wraps at the edges.

Find the slope to the right, gx, and the slope down the image, gy, with Sobel&apos;s weights (1, 2, 1), over 8. Return the three parts of (−strength × gx, strength × gy, 1), scaled to length 1.</source>
        <extracomment>bump/bump-normals: text</extracomment>
        <translation>`height_at(x, y)` dá o nível do mapa de altura, de 0 a 1. Nas bordas, ele dá a volta.

Ache a inclinação para a direita, gx, e para baixo na imagem, gy, com os pesos de Sobel (1, 2, 1), sobre 8. Retorne as três componentes de (−strength × gx, strength × gy, 1), com comprimento ajustado a 1.</translation>
    </message>
    <message>
        <source>For gx, take right minus left in three rows: the one above, this one (twice) and the one below.</source>
        <extracomment>bump/bump-normals: hint</extracomment>
        <translation>Para gx, faça direita menos esquerda em três linhas: a de cima, esta (duas vezes) e a de baixo.</translation>
    </message>
    <message>
        <source>gy is the same turned on its side: below minus above, in three columns.</source>
        <extracomment>bump/bump-normals: hint</extracomment>
        <translation>gy é o mesmo, na vertical: baixo menos cima, em três colunas.</translation>
    </message>
    <message>
        <source>Divide all three parts by `math.sqrt(nx * nx + ny * ny + 1)`.</source>
        <extracomment>bump/bump-normals: hint</extracomment>
        <translation>Divida as três componentes por `math.sqrt(nx * nx + ny * ny + 1)`.</translation>
    </message>
    <message>
        <source>Green is the wrong way up. gy runs down the image, but a normal&apos;s y points up.</source>
        <extracomment>bump/bump-normals: mistake</extracomment>
        <translation>O verde está invertido. gy desce pela imagem, mas o y da normal aponta para cima.</translation>
    </message>
    <message>
        <source>Red is the wrong way round. Ground that rises to the right faces left.</source>
        <extracomment>bump/bump-normals: mistake</extracomment>
        <translation>O vermelho está invertido. O chão que sobe para a direita fica voltado para a esquerda.</translation>
    </message>
    <message>
        <source>The normal is not scaled to length 1.</source>
        <extracomment>bump/bump-normals: mistake</extracomment>
        <translation>A normal não tem comprimento 1.</translation>
    </message>
    <message>
        <source>The slopes are 8 times too steep: divide the weighted sums by 8.</source>
        <extracomment>bump/bump-normals: mistake</extracomment>
        <translation>As inclinações estão 8 vezes maiores: divida as somas ponderadas por 8.</translation>
    </message>
    <message>
        <source>Only the middle row and column are used. Sobel averages three, with weights 1, 2, 1.</source>
        <extracomment>bump/bump-normals: mistake</extracomment>
        <translation>Só a linha e a coluna do meio são usadas. Sobel faz a média de três, com pesos 1, 2, 1.</translation>
    </message>
    <message>
        <source>These are Prewitt&apos;s weights. Sobel counts the middle twice.</source>
        <extracomment>bump/bump-normals: mistake</extracomment>
        <translation>Esses são os pesos de Prewitt. Sobel conta o meio duas vezes.</translation>
    </message>
    <message>
        <source>Find the light</source>
        <extracomment>bump/bump-light: title</extracomment>
        <translation>Ache a luz</translation>
    </message>
    <message>
        <source>Three light meters read N·L. One faces you, with N = (0, 0, 1). One is tilted 45° to the right, with N = (s, 0, s), and one 45° up, with N = (0, s, s), where s = √½.

Work out L, and return its azimuth a and elevation e in degrees. L = (cos e cos a, cos e sin a, sin e).</source>
        <extracomment>bump/bump-light: text</extracomment>
        <translation>Três fotômetros medem N·L. Um encara você, com N = (0, 0, 1). Outro está inclinado 45° para a direita, com N = (s, 0, s), e outro 45° para cima, com N = (0, s, s), onde s = √½.

Calcule L e retorne, em graus, o azimute `a` e a elevação `e`. `L = (cos e cos a, cos e sin a, sin e)`.</translation>
    </message>
    <message>
        <source>The first meter reads L&apos;s z. The second reads s × (x + z), so it gives you x.</source>
        <extracomment>bump/bump-light: hint</extracomment>
        <translation>O primeiro fotômetro mede o z de L. O segundo mede s × (x + z), e daí sai x.</translation>
    </message>
    <message>
        <source>`math.atan(y, x)` gives the angle of (x, y) all the way round, and `math.asin(z)` the elevation.</source>
        <extracomment>bump/bump-light: hint</extracomment>
        <translation>`math.atan(y, x)` dá o ângulo de (x, y) na volta completa, e `math.asin(z)`, a elevação.</translation>
    </message>
    <message>
        <source>Both return radians. `math.deg` turns them into degrees.</source>
        <extracomment>bump/bump-light: hint</extracomment>
        <translation>As duas retornam radianos. `math.deg` converte em graus.</translation>
    </message>
    <message>
        <source>The angles are in radians. Return degrees.</source>
        <extracomment>bump/bump-light: mistake</extracomment>
        <translation>Os ângulos estão em radianos. Retorne graus.</translation>
    </message>
    <message>
        <source>The light is on the opposite side. y / x cannot tell the two apart; math.atan(y, x) can.</source>
        <extracomment>bump/bump-light: mistake</extracomment>
        <translation>A luz está do lado oposto. y / x não distingue os dois; math.atan(y, x) distingue.</translation>
    </message>
    <message>
        <source>x and y are swapped: math.atan takes y first.</source>
        <extracomment>bump/bump-light: mistake</extracomment>
        <translation>x e y estão trocados: math.atan recebe y primeiro.</translation>
    </message>
    <message>
        <source>The tilted meters also see the light&apos;s z. Take that share out first.</source>
        <extracomment>bump/bump-light: mistake</extracomment>
        <translation>Os fotômetros inclinados também captam o z da luz. Tire antes essa parcela.</translation>
    </message>
    <message>
        <source>The elevation is measured from the surface, so z is its sine.</source>
        <extracomment>bump/bump-light: mistake</extracomment>
        <translation>A elevação é medida a partir da superfície, então z é o seno dela.</translation>
    </message>
    <message>
        <source>Repair the lighting</source>
        <extracomment>bump/bump-lighting: title</extracomment>
        <translation>Conserte a iluminação</translation>
    </message>
    <message>
        <source>`shade` lights one channel of one pixel. It gets the surface&apos;s `base` colour from 0 to 1, N·L and N·H, and should return a brightness from 0 to 1.

It has three faults. Lower the light to the horizon and raise **Specular** to see them. `ambient`, `diffuse`, `specular` and `exponent` are variables.</source>
        <extracomment>bump/bump-lighting: text</extracomment>
        <translation>`shade` ilumina um canal de um pixel. Recebe a cor `base` da superfície, de 0 a 1, N·L e N·H, e deve retornar um brilho de 0 a 1.

Ela tem três defeitos. Baixe a luz até o horizonte e aumente **Especular** para vê-los. `ambient`, `diffuse`, `specular` e `exponent` são variáveis.</translation>
    </message>
    <message>
        <source>A surface that faces away from the light gets none, not less than none.</source>
        <extracomment>bump/bump-lighting: hint</extracomment>
        <translation>Uma superfície de costas para a luz recebe zero, e não menos que zero.</translation>
    </message>
    <message>
        <source>Can a light that is behind the surface make a highlight on it?</source>
        <extracomment>bump/bump-lighting: hint</extracomment>
        <translation>Uma luz atrás da superfície pode criar um realce nela?</translation>
    </message>
    <message>
        <source>The result is stored in a byte. What happens to a brightness of 1.2?</source>
        <extracomment>bump/bump-lighting: hint</extracomment>
        <translation>O resultado é gravado em um byte. O que acontece com um brilho de 1.2?</translation>
    </message>
    <message>
        <source>N·L is not clamped, so slopes that face away are darker than the ambient light.</source>
        <extracomment>bump/bump-lighting: mistake</extracomment>
        <translation>N·L não é limitado, e as encostas de costas para a luz ficam mais escuras que a luz ambiente.</translation>
    </message>
    <message>
        <source>There are highlights where the light is behind the surface.</source>
        <extracomment>bump/bump-lighting: mistake</extracomment>
        <translation>Há realces onde a luz está atrás da superfície.</translation>
    </message>
    <message>
        <source>The sum is not saturated, so the brightest places wrap round to dark.</source>
        <extracomment>bump/bump-lighting: mistake</extracomment>
        <translation>A soma não é saturada, e os pontos mais claros dão a volta e escurecem.</translation>
    </message>
    <message>
        <source>Playground</source>
        <extracomment>bump/bump-playground: title</extracomment>
        <translation>Área livre</translation>
    </message>
    <message>
        <source>Light the wall your own way. `texel(color_map, x, y)` and `texel(height_map, x, y)` each return red, green, blue and alpha, from 0 to 255.

This starter embosses: it compares each height with the one toward the light. Try toon shading, or shadows.</source>
        <extracomment>bump/bump-playground: text</extracomment>
        <translation>Ilumine a parede do seu jeito. `texel(color_map, x, y)` e `texel(height_map, x, y)` retornam vermelho, verde, azul e alfa, de 0 a 255.

O código inicial faz emboss: compara cada altura com a vizinha rumo à luz. Tente toon shading ou sombras.</translation>
    </message>
</context>
</TS>
