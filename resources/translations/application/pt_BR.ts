<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="en">
<context>
    <name>Arguments</name>
    <message>
        <source>The window cannot open, because there is no display. Run it in a desktop session, or use one of the commands that “rasterlab --help” lists.</source>
        <translation>Não é possível abrir a janela, pois não há ambiente gráfico. Execute em uma sessão gráfica ou use um dos comandos que “rasterlab --help” lista.</translation>
    </message>
    <message>
        <source>Missing argument: expected %1, got %2.</source>
        <translation>Falta um argumento (esperados: %1; recebidos: %2).</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”.</source>
        <translation>Argumento inesperado: “%1”.</translation>
    </message>
    <message>
        <source>The option -%1 is missing.</source>
        <translation>Falta a opção -%1.</translation>
    </message>
    <message>
        <source>--set takes KEY=VALUE, and “%1” has no “=”.</source>
        <translation>--set recebe CHAVE=VALOR, e “%1” não tem “=”.</translation>
    </message>
    <message>
        <source>There is no language “%1”. The languages are %2.</source>
        <translation>Não existe o idioma “%1”. Os idiomas são %2.</translation>
    </message>
    <message>
        <source>Usage: rasterlab %1</source>
        <translation>Uso: rasterlab %1</translation>
    </message>
    <message>
        <source>%1 must be an integer from %2 to %3, not “%4”.</source>
        <translation>%1 deve ser um número inteiro de %2 a %3, não “%4”.</translation>
    </message>
    <message>
        <source>Opens the window. FILE is a deck, an image or a model.</source>
        <translation>Abre a janela. FILE é um roteiro, uma imagem ou um modelo.</translation>
    </message>
    <message>
        <source>a lesson (%1) or a deck file</source>
        <translation>uma lição (%1) ou um arquivo de roteiro</translation>
    </message>
    <message>
        <source>lets -o overwrite an input, another deck or an unrelated CSV file</source>
        <translation>permite que -o sobrescreva uma entrada, outro roteiro ou um arquivo CSV não relacionado</translation>
    </message>
    <message>
        <source>Exit status: 0 success, 1 file error or failed check, 2 usage error.</source>
        <translation>Código de saída: 0 sucesso, 1 erro de arquivo ou falha na verificação, 2 erro de uso.</translation>
    </message>
    <message>
        <source>There is not enough memory. Try a smaller image or file.</source>
        <translation>Não há memória suficiente. Tente uma imagem ou um arquivo menor.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Histórico</translation>
    </message>
    <message>
        <source>Traces one pixel to its bytes, its intermediate values and its lines of code.</source>
        <translation>Rastreia um pixel até seus bytes, seus valores intermediários e suas linhas de código.</translation>
    </message>
    <message>
        <source>--paper takes a4 or letter, not “%1”.</source>
        <translation>--paper aceita a4 ou letter, não “%1”.</translation>
    </message>
    <message>
        <source>A handout&apos;s file name must end in .pdf, and “%1” does not.</source>
        <translation>O nome do arquivo da apostila deve terminar em .pdf, e “%1” não termina.</translation>
    </message>
    <message>
        <source>Writes the steps as a worksheet; with --answers, as its answer key.</source>
        <translation>Grava as etapas como folha de exercícios; com --answers, como gabarito.</translation>
    </message>
    <message>
        <source>The deck “%1” has no lab with a model answer.</source>
        <translation>O roteiro “%1” não tem prática com solução.</translation>
    </message>
    <message>
        <source>There is no lab “%1”. The labs are %2.</source>
        <translation>Não existe a prática “%1”. As práticas são %2.</translation>
    </message>
    <message>
        <source>“%1” failed %2. %3</source>
        <translation>“%1” não passou em %2. %3</translation>
    </message>
    <message>
        <source>“%1” passed %2. %3</source>
        <translation>“%1” passou em %2. %3</translation>
    </message>
    <message>
        <source>The output file name must end in .csv, and “%1” does not.</source>
        <translation>O nome do arquivo de saída deve terminar em .csv, e “%1” não termina.</translation>
    </message>
    <message>
        <source>Checks a script against a lab&apos;s model answer.</source>
        <translation>Compara um script com a solução de uma prática.</translation>
    </message>
    <message>
        <source>Reruns the lab work in a directory, and writes a row for each submission.</source>
        <translation>Executa de novo os trabalhos de um diretório e grava uma linha para cada entrega.</translation>
    </message>
    <message>
        <source>Lists the lessons, their steps, and each parameter&apos;s default and allowed values.</source>
        <translation>Lista as lições, suas etapas, e o padrão e os valores aceitos de cada parâmetro.</translation>
    </message>
    <message>
        <source>“%1” is an input of this command. Choose another name for -o, or add --force to overwrite it.</source>
        <translation>“%1” é uma entrada deste comando. Escolha outro nome para -o, ou acrescente --force para sobrescrevê-lo.</translation>
    </message>
    <message>
        <source>“%1” exists, and its contents would be lost. Choose another name for -o, or add --force to overwrite it.</source>
        <translation>“%1” já existe, e seu conteúdo seria perdido. Escolha outro nome para -o, ou acrescente --force para sobrescrevê-lo.</translation>
    </message>
    <message>
        <source>--region takes X,Y,WxH, such as 0,0,16x12, within the image&apos;s %1x%2 pixels. Invalid value: “%3”.</source>
        <translation>--region recebe X,Y,LxA, como 0,0,16x12, dentro dos %1x%2 pixels da imagem. Valor inválido: “%3”.</translation>
    </message>
    <message>
        <source>At this zoom only the region %1,%2,%3x%4 is shown. Choose another with --region.</source>
        <translation>Com este zoom, só aparece a região %1,%2,%3x%4. Escolha outra com --region.</translation>
    </message>
    <message>
        <source>The output file name must end in .png, .bmp or .gif, and “%1” does not.</source>
        <translation>O nome do arquivo de saída deve terminar em .png, .bmp ou .gif, e “%1” não termina.</translation>
    </message>
    <message>
        <source>--stepper and --fps require a .gif output file, not “%1”.</source>
        <translation>--stepper e --fps exigem um arquivo de saída .gif, não “%1”.</translation>
    </message>
    <message>
        <source>Writes the image, or a zoomed region. A GIF shows the animation, or with --stepper the write order.</source>
        <translation>Grava a imagem ou uma região ampliada. Um GIF mostra a animação ou, com --stepper, a ordem de escrita.</translation>
    </message>
    <message>
        <source>Writes the %1 generated from IMAGE, the %2 parameter of “%3”.</source>
        <translation>Grava o %1 gerado a partir de IMAGE, o parâmetro %2 de “%3”.</translation>
    </message>
    <message>
        <source> A deck&apos;s file name ends in .rasterlab.</source>
        <translation> O nome do arquivo de um roteiro termina em .rasterlab.</translation>
    </message>
    <message>
        <source>--script requires a --step that is a lab or a playground.</source>
        <translation>--script exige um --step que seja prática ou área livre.</translation>
    </message>
    <message>
        <source>A deck&apos;s file name must end in .rasterlab, and “%1” does not.</source>
        <translation>O nome do arquivo do roteiro deve terminar em .rasterlab, e “%1” não termina.</translation>
    </message>
    <message>
        <source>“%1” is lab work, which stores only code. Omit --set, --size and --frame.</source>
        <translation>“%1” é um trabalho de prática, que guarda apenas código. Omita --set, --size e --frame.</translation>
    </message>
    <message>
        <source>“%1” contains notes or model answers. For a student copy, add --student.</source>
        <translation>“%1” contém notas ou soluções. Para obter uma cópia para os alunos, acrescente --student.</translation>
    </message>
    <message>
        <source>Writes a deck that starts in this state, with its files embedded. With --student, it has no notes or model answers.</source>
        <translation>Grava um roteiro que começa neste estado, com seus arquivos embutidos. Com --student, ele não tem notas nem soluções.</translation>
    </message>
    <message>
        <source>The lesson “%1” has no parameter that accepts “%2”. Try --lesson %3.</source>
        <translation>A lição “%1” não tem parâmetro que aceite “%2”. Tente --lesson %3.</translation>
    </message>
    <message>
        <source> To open that lesson, write --lesson %1.</source>
        <translation> Para abrir essa lição, escreva --lesson %1.</translation>
    </message>
    <message>
        <source>“%1” is neither a command nor a file.</source>
        <translation>“%1” não é comando nem arquivo.</translation>
    </message>
    <message>
        <source> “rasterlab --help” lists the commands.</source>
        <translation> “rasterlab --help” lista os comandos.</translation>
    </message>
    <message>
        <source>Each step of a deck specifies its lesson. Use --step instead of --lesson.</source>
        <translation>Cada etapa de um roteiro especifica sua lição. Use --step em vez de --lesson.</translation>
    </message>
</context>
<context>
    <name>Asset</name>
    <message>
        <source>“%1” is not in a supported model format: choose a 3DS, OBJ or glTF file.</source>
        <translation>“%1” não está em um formato de modelo suportado: escolha um arquivo 3DS, OBJ ou glTF.</translation>
    </message>
    <message>
        <source>Not enough memory to load “%1”: close other programs or use a smaller file.</source>
        <translation>Memória insuficiente para carregar “%1”: feche outros programas ou use um arquivo menor.</translation>
    </message>
    <message>
        <source>“%1” is not among the embedded files: load it again from disk.</source>
        <translation>“%1” não está entre os arquivos embutidos: carregue-o de novo do disco.</translation>
    </message>
</context>
<context>
    <name>AssetPool</name>
    <message>
        <source>The assets in “%1” could not be locked. The directory may be full or read-only.</source>
        <translation>Não foi possível bloquear os recursos em “%1”. O diretório pode estar cheio ou ser somente leitura.</translation>
    </message>
</context>
<context>
    <name>AutosaveStore</name>
    <message>
        <source>The directory “%1” could not be created.</source>
        <translation>Não foi possível criar o diretório “%1”.</translation>
    </message>
    <message>
        <source>The autosave in “%1” could not be locked. The directory may be full or read-only.</source>
        <translation>Não foi possível bloquear o salvamento automático em “%1”. O diretório pode estar cheio ou ser somente leitura.</translation>
    </message>
    <message>
        <source>An autosave could not be recovered. It is kept as “%1”.</source>
        <translation>Não foi possível recuperar um salvamento automático. Ele foi guardado como “%1”.</translation>
    </message>
    <message>
        <source>Some files in “%1” could not be deleted.</source>
        <translation>Não foi possível apagar alguns arquivos em “%1”.</translation>
    </message>
</context>
<context>
    <name>Background</name>
    <message>
        <source>There is not enough memory to complete the operation.</source>
        <translation>Não há memória suficiente para concluir a operação.</translation>
    </message>
</context>
<context>
    <name>BuiltInModels</name>
    <message>
        <source>Urn</source>
        <translation>Urna</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Plano</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Esfera</translation>
    </message>
    <message>
        <source>Torus</source>
        <translation>Toro</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>Cubo</translation>
    </message>
    <message>
        <source>One triangle</source>
        <translation>Um triângulo</translation>
    </message>
</context>
<context>
    <name>Catalog</name>
    <message>
        <source>There is no lesson “%1”. The lessons are %2.</source>
        <translation>Não existe a lição “%1”. As lições são %2.</translation>
    </message>
    <message>
        <source>“%1” has an unsupported file type. Rasterlab opens images (%2), models (%3) and decks (rasterlab).</source>
        <translation>O tipo do arquivo “%1” não é suportado. O Rasterlab abre imagens (%2), modelos (%3) e roteiros (rasterlab).</translation>
    </message>
</context>
<context>
    <name>CodePanel</name>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Previous executed line ([)</source>
        <translation>Linha executada anterior ([)</translation>
    </message>
    <message>
        <source>Previous line</source>
        <translation>Linha anterior</translation>
    </message>
    <message>
        <source>Next executed line (])</source>
        <translation>Próxima linha executada (])</translation>
    </message>
    <message>
        <source>Next line</source>
        <translation>Próxima linha</translation>
    </message>
    <message>
        <source>The file verbatim, with the probe() calls that record its values</source>
        <translation>O arquivo na íntegra, com as chamadas probe() que registram seus valores</translation>
    </message>
    <message>
        <source>Show probes</source>
        <translation>Mostrar sondas</translation>
    </message>
    <message>
        <source>Probes</source>
        <translation>Sondas</translation>
    </message>
    <message>
        <source>Source file</source>
        <translation>Arquivo-fonte</translation>
    </message>
    <message>
        <source>Compare the correct and incorrect functions</source>
        <translation>Comparar a função correta com a incorreta</translation>
    </message>
    <message>
        <source>Show diff</source>
        <translation>Mostrar diferenças</translation>
    </message>
    <message>
        <source>Diff</source>
        <translation>Diferenças</translation>
    </message>
    <message>
        <source>Source code</source>
        <translation>Código-fonte</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Correto</translation>
    </message>
    <message>
        <source>Incorrect</source>
        <translation>Incorreto</translation>
    </message>
</context>
<context>
    <name>Deck</name>
    <message>
        <source>There is no step “%1”. The steps are %2.</source>
        <translation>Não existe a etapa “%1”. As etapas são %2.</translation>
    </message>
    <message>
        <source>The step “%1” refers to the function “%2”, which is not in its lesson&apos;s code: check the spelling.</source>
        <translation>A etapa “%1” faz referência à função “%2”, que não está no código da lição: confira a grafia.</translation>
    </message>
    <message>
        <source>The step “%1” refers to the figure “%2”, which its lesson does not have: check the spelling.</source>
        <translation>A etapa “%1” faz referência à figura “%2”, que a lição não tem: confira a grafia.</translation>
    </message>
</context>
<context>
    <name>DeckAssets</name>
    <message>
        <source>With “%1”, the deck&apos;s images and models need %2 bytes of memory, over the limit of %3 MB: scale them down, or split the deck.</source>
        <translation>Com “%1”, as imagens e os modelos do roteiro exigem %2 bytes de memória, acima do limite de %3 MB: reduza-os ou divida o roteiro.</translation>
    </message>
    <message>
        <source>%1 must be one of %2, an embedded file or a file in the deck&apos;s directory, and “%3” is not. A deck reads nothing outside its own directory.</source>
        <translation>%1 deve ser um de %2, um arquivo embutido ou um arquivo da pasta do roteiro, e “%3” não é. Um roteiro não lê nada fora da própria pasta.</translation>
    </message>
    <message>
        <source> Did you mean “%1”?</source>
        <translation> Você quis dizer “%1”?</translation>
    </message>
</context>
<context>
    <name>DeckEditor</name>
    <message>
        <source>Deck editor</source>
        <translation>Editor de roteiro</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Close the editor (F4)</source>
        <translation>Fecha o editor (F4)</translation>
    </message>
    <message>
        <source>Steps of the deck</source>
        <translation>Etapas do roteiro</translation>
    </message>
    <message>
        <source>Move the step up</source>
        <translation>Subir a etapa</translation>
    </message>
    <message>
        <source>Move the step down</source>
        <translation>Descer a etapa</translation>
    </message>
    <message>
        <source>Delete the step</source>
        <translation>Excluir a etapa</translation>
    </message>
    <message>
        <source>Add step</source>
        <translation>Nova etapa</translation>
    </message>
    <message>
        <source>Add the current view as a new step (Ctrl+K)</source>
        <translation>Adiciona a vista atual como nova etapa (Ctrl+K)</translation>
    </message>
    <message>
        <source>Add from…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Add steps from a lesson or another deck</source>
        <translation>Adiciona etapas de uma lição ou de outro roteiro</translation>
    </message>
    <message>
        <source>Step properties</source>
        <translation>Propriedades da etapa</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Etapa</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Title of the step</source>
        <translation>Título da etapa</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Text of the step</source>
        <translation>Texto da etapa</translation>
    </message>
    <message>
        <source>Markdown: **bold**, *italic*, `code`</source>
        <translation>Markdown: **negrito**, *itálico*, `código`</translation>
    </message>
    <message>
        <source>Notes for the teacher</source>
        <translation>Notas para o professor</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pergunta</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Featured controls</source>
        <translation>Controles em destaque</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Roteiro</translation>
    </message>
    <message>
        <source>Defaults to the file name</source>
        <translation>Por padrão, o nome do arquivo</translation>
    </message>
    <message>
        <source>Title of the deck</source>
        <translation>Título do roteiro</translation>
    </message>
    <message>
        <source>Introduction</source>
        <translation>Introdução</translation>
    </message>
    <message>
        <source>Introduction to the deck</source>
        <translation>Introdução do roteiro</translation>
    </message>
    <message>
        <source>The current values differ from the step&apos;s.</source>
        <translation>Os valores atuais diferem dos da etapa.</translation>
    </message>
    <message>
        <source>Use this view for the step</source>
        <translation>Usar esta vista na etapa</translation>
    </message>
    <message>
        <source>Store the current values, panels, zoom and selected pixel in the step</source>
        <translation>Armazena na etapa os valores, os painéis, o zoom e o pixel selecionado atuais</translation>
    </message>
</context>
<context>
    <name>DeckError</name>
    <message>
        <source>“%1”, line %2: %3</source>
        <translation>“%1”, linha %2: %3</translation>
    </message>
    <message>
        <source>“%1” was not saved. %2</source>
        <translation>“%1” não foi salvo. %2</translation>
    </message>
    <message>
        <source> Save under another name.</source>
        <translation> Salve com outro nome.</translation>
    </message>
    <message>
        <source>This deck has a newer format version (%1) than this release supports (%2): update Rasterlab.</source>
        <translation>A versão do formato deste roteiro (%1) é mais nova que a suportada por este programa (%2): atualize o Rasterlab.</translation>
    </message>
    <message>
        <source>The deck exceeds the limit of %1 keys: split it.</source>
        <translation>O roteiro excede o limite de %1 chaves: divida-o.</translation>
    </message>
    <message>
        <source>A dotted key exceeds the limit of %1 parts.</source>
        <translation>Uma chave com pontos excede o limite de %1 partes.</translation>
    </message>
    <message>
        <source>The deck exceeds the limit of %1 million values: split it, or shorten its edit lists.</source>
        <translation>O roteiro excede o limite de %1 milhões de valores: divida-o ou encurte suas listas de edições.</translation>
    </message>
    <message>
        <source>The deck has at least %1 steps, over the limit of %2 steps: split it.</source>
        <translation>O roteiro tem ao menos %1 etapas, acima do limite de %2 etapas: divida-o.</translation>
    </message>
    <message>
        <source>With its embedded files, the deck would be at least %1 bytes, over the limit of %2 MB: use smaller files, or split the deck.</source>
        <translation>Com os arquivos embutidos, o roteiro teria ao menos %1 bytes, acima do limite de %2 MB: use arquivos menores ou divida o roteiro.</translation>
    </message>
    <message>
        <source>The changes could not be merged into the file&apos;s text.</source>
        <translation>Não foi possível incorporar as alterações ao texto do arquivo.</translation>
    </message>
    <message>
        <source>Save the file as UTF-8, with Windows or Unix line endings.</source>
        <translation>Salve o arquivo em UTF-8, com quebras de linha do Windows ou do Unix.</translation>
    </message>
    <message>
        <source>This is a non-ASCII space character: replace it with an ASCII space.</source>
        <translation>Este é um caractere de espaço não ASCII: substitua-o por um espaço ASCII.</translation>
    </message>
    <message>
        <source>Begin a line with a key, a [table] header, or # for a comment.</source>
        <translation>Comece a linha com uma chave, um cabeçalho de [tabela] ou # para um comentário.</translation>
    </message>
    <message>
        <source>In double quotes, escape each backslash with another. In a path, use / instead.</source>
        <translation>Entre aspas duplas, escape cada barra invertida com outra. Em um caminho, use /.</translation>
    </message>
    <message>
        <source>Define each key once, and begin each step with [[step]].</source>
        <translation>Defina cada chave uma só vez e comece cada etapa com [[step]].</translation>
    </message>
    <message>
        <source>Put strings in straight quotes, &quot;like this&quot;, and write decimals with a point.</source>
        <translation>Ponha as strings entre aspas retas, &quot;assim&quot;, e escreva os decimais com ponto.</translation>
    </message>
    <message>
        <source>Invalid TOML at column %1 (%2). %3</source>
        <translation>TOML inválido na coluna %1 (%2). %3</translation>
    </message>
</context>
<context>
    <name>Diagnosis</name>
    <message>
        <source>Every pixel has the same colour.</source>
        <translation>Todos os pixels têm a mesma cor.</translation>
    </message>
    <message>
        <source>Green and blue are swapped.</source>
        <translation>Verde e azul estão trocados.</translation>
    </message>
    <message>
        <source>Red and blue are swapped.</source>
        <translation>Vermelho e azul estão trocados.</translation>
    </message>
    <message>
        <source>Red and green are swapped.</source>
        <translation>Vermelho e verde estão trocados.</translation>
    </message>
    <message>
        <source>Each channel is shifted left by one byte.</source>
        <translation>Cada canal está deslocado um byte para a esquerda.</translation>
    </message>
    <message>
        <source>Each channel is shifted right by one byte.</source>
        <translation>Cada canal está deslocado um byte para a direita.</translation>
    </message>
    <message>
        <source>The image is flipped vertically.</source>
        <translation>A imagem está espelhada na vertical.</translation>
    </message>
    <message>
        <source>The image is flipped horizontally.</source>
        <translation>A imagem está espelhada na horizontal.</translation>
    </message>
    <message>
        <source>x and y are swapped.</source>
        <translation>x e y estão trocados.</translation>
    </message>
    <message>
        <source>The image has a one-pixel offset of (%1, %2).</source>
        <translation>A imagem tem um deslocamento de um pixel: (%1, %2).</translation>
    </message>
    <message>
        <source>Only the red channel differs.</source>
        <translation>Só o canal vermelho difere.</translation>
    </message>
    <message>
        <source>Only the green channel differs.</source>
        <translation>Só o canal verde difere.</translation>
    </message>
    <message>
        <source>Only the blue channel differs.</source>
        <translation>Só o canal azul difere.</translation>
    </message>
</context>
<context>
    <name>Explanations</name>
    <message>
        <source>Translation: move the origin of the coordinate system.</source>
        <extracomment>canvas.cpp</extracomment>
        <translation>Translação: mova a origem do sistema de coordenadas.</translation>
    </message>
    <message>
        <source>Translations accumulate: translate() adds delta to the current one.</source>
        <extracomment>canvas.cpp</extracomment>
        <translation>As translações se acumulam: translate() soma delta à atual.</translation>
    </message>
    <message>
        <source>Fill a rectangle.</source>
        <extracomment>canvas.cpp</extracomment>
        <translation>Preencha um retângulo.</translation>
    </message>
    <message>
        <source>The rectangle&apos;s top left in screen coordinates, before clipping.</source>
        <extracomment>canvas.cpp</extracomment>
        <translation>O canto superior esquerdo do retângulo em coordenadas de tela, antes do recorte.</translation>
    </message>
    <message>
        <source>Anchoring: align the image&apos;s anchor point with the position.</source>
        <extracomment>canvas.cpp</extracomment>
        <translation>Ancoragem: alinhe o ponto de ancoragem da imagem com a posição.</translation>
    </message>
    <message>
        <source>On each axis the offset is 0, half the size rounded down, or the full size.</source>
        <extracomment>canvas.cpp</extracomment>
        <translation>Em cada eixo, o deslocamento é 0, metade do tamanho (arredondada para baixo) ou o tamanho total.</translation>
    </message>
    <message>
        <source>Subtracting the anchor offset gives the image&apos;s top left.</source>
        <extracomment>canvas.cpp</extracomment>
        <translation>Subtrair o deslocamento da âncora dá o canto superior esquerdo da imagem.</translation>
    </message>
    <message>
        <source>Convert screen coordinates to world coordinates.</source>
        <extracomment>sprite-inl.h</extracomment>
        <translation>Converta coordenadas de tela em coordenadas do mundo.</translation>
    </message>
    <message>
        <source>Drawing adds the translation, so the inverse transform subtracts it.</source>
        <extracomment>sprite-inl.h</extracomment>
        <translation>O desenho soma a translação, então a transformação inversa a subtrai.</translation>
    </message>
    <message>
        <source>Tiling: find the tile that contains this world position.</source>
        <extracomment>sprite-inl.h</extracomment>
        <translation>Divisão em tiles: encontre o tile que contém esta posição do mundo.</translation>
    </message>
    <message>
        <source>Floor division by the tile size gives the tile&apos;s column and row.</source>
        <extracomment>sprite-inl.h</extracomment>
        <translation>A divisão pelo tamanho do tile, arredondada para baixo, dá a coluna e a linha do tile.</translation>
    </message>
    <message>
        <source>The remainder is the position within that tile.</source>
        <extracomment>sprite-inl.h</extracomment>
        <translation>O resto é a posição dentro desse tile.</translation>
    </message>
    <message>
        <source>Convert world coordinates to the sprite&apos;s local coordinates.</source>
        <extracomment>sprite-inl.h</extracomment>
        <translation>Converta coordenadas do mundo em coordenadas locais do sprite.</translation>
    </message>
    <message>
        <source>The local origin is the sprite&apos;s top left.</source>
        <extracomment>sprite-inl.h</extracomment>
        <translation>A origem local é o canto superior esquerdo do sprite.</translation>
    </message>
    <message>
        <source>Texel addressing: find the source image&apos;s pixel for this position.</source>
        <extracomment>sprite-inl.h</extracomment>
        <translation>Endereçamento de texels: encontre o pixel da imagem de origem para esta posição.</translation>
    </message>
    <message>
        <source>Add the origin of the source rectangle in the image.</source>
        <extracomment>sprite-inl.h</extracomment>
        <translation>Some a posição inicial do retângulo de origem na imagem.</translation>
    </message>
    <message>
        <source>The sprite is mirrored or rotated: stepX and stepY are the texel offsets for one pixel right and one pixel down.</source>
        <extracomment>sprite-inl.h</extracomment>
        <translation>O sprite está espelhado ou rotacionado: stepX e stepY são os deslocamentos em texels para um pixel à direita e um pixel abaixo.</translation>
    </message>
    <message>
        <source>Texel fetch: read the source image.</source>
        <extracomment>sprite-inl.h</extracomment>
        <translation>Leitura do texel: leia a imagem de origem.</translation>
    </message>
    <message>
        <source>The texel as (red, green, blue, alpha). An alpha of 255 is not displayed.</source>
        <extracomment>sprite-inl.h</extracomment>
        <translation>O texel como (vermelho, verde, azul, alfa). Um alfa de 255 não é exibido.</translation>
    </message>
    <message>
        <source>Alpha blending: composite the source over the destination.</source>
        <extracomment>sprite-inl.h</extracomment>
        <translation>Mistura alfa (alpha blending): componha a origem sobre o destino.</translation>
    </message>
    <message>
        <source>Alpha is the texel&apos;s opacity: 0 is transparent and 255 is opaque.</source>
        <extracomment>sprite-inl.h</extracomment>
        <translation>O alfa é a opacidade do texel: 0 é transparente e 255 é opaco.</translation>
    </message>
    <message>
        <source>The source-over operator, per channel: (destination * (255 - alpha) + source * alpha) / 255.</source>
        <extracomment>sprite-inl.h</extracomment>
        <translation>O operador source-over, por canal: (destination * (255 - alpha) + source * alpha) / 255.</translation>
    </message>
    <message>
        <source>Pixel addressing: convert (x, y) to a byte offset.</source>
        <extracomment>buffer_format.h</extracomment>
        <translation>Endereçamento de pixels: converta (x, y) em um offset em bytes.</translation>
    </message>
    <message>
        <source>A bottom-up buffer stores its bottom row first.</source>
        <extracomment>buffer_format.h</extracomment>
        <translation>Um buffer de baixo para cima (bottom-up) armazena primeiro a linha inferior.</translation>
    </message>
    <message>
        <source>Skip the preceding rows, of pitch bytes each, then the pixels to the left.</source>
        <extracomment>buffer_format.h</extracomment>
        <translation>Pule as linhas anteriores, de pitch bytes cada, e depois os pixels à esquerda.</translation>
    </message>
    <message>
        <source>Row-major order: skip y rows of pitch bytes each, then x pixels.</source>
        <extracomment>buffer_format.h</extracomment>
        <translation>Ordem por linhas (row-major): pule y linhas de pitch bytes cada e depois x pixels.</translation>
    </message>
    <message>
        <source>Pixel packing: encode the colour in the buffer&apos;s pixel layout.</source>
        <extracomment>pixel_layout.h</extracomment>
        <translation>Empacotamento do pixel: codifique a cor no layout de pixel do buffer.</translation>
    </message>
    <message>
        <source>Shift each channel into its bit field. The value is little-endian: its lowest byte comes first in memory.</source>
        <extracomment>pixel_layout.h</extracomment>
        <translation>Desloque cada canal para o seu campo de bits. O valor é little-endian: o byte menos significativo vem primeiro na memória.</translation>
    </message>
    <message>
        <source>Pixel unpacking: decode the colour from its bytes.</source>
        <extracomment>pixel_layout.h</extracomment>
        <translation>Desempacotamento do pixel: decodifique a cor a partir dos seus bytes.</translation>
    </message>
    <message>
        <source>Mask and shift each channel out of its bit field in the reader&apos;s layout.</source>
        <extracomment>pixel_layout.h</extracomment>
        <translation>Extraia cada canal, com máscara e deslocamento, do seu campo de bits no layout de leitura.</translation>
    </message>
    <message>
        <source>Resampling: map a screen coordinate to a back-buffer coordinate.</source>
        <extracomment>presentation.h</extracomment>
        <translation>Reamostragem: mapeie uma coordenada de tela para uma coordenada do back buffer.</translation>
    </message>
    <message>
        <source>Scale the centre of the screen pixel by the ratio of the two sizes.</source>
        <extracomment>presentation.h</extracomment>
        <translation>Multiplique o centro do pixel da tela pela razão entre os dois tamanhos.</translation>
    </message>
    <message>
        <source>Nearest-neighbour filtering: take the source pixel that contains it.</source>
        <extracomment>presentation.h</extracomment>
        <translation>Filtragem por vizinho mais próximo: use o pixel de origem que contém essa coordenada.</translation>
    </message>
    <message>
        <source>Bilinear filtering interpolates between pixel centres, so subtract 0.5, then round to fixed point, in 256ths of a pixel.</source>
        <extracomment>presentation.h</extracomment>
        <translation>A filtragem bilinear interpola entre centros de pixels; por isso, subtraia 0.5 e arredonde para ponto fixo, em unidades de 1/256 de pixel.</translation>
    </message>
    <message>
        <source>Bilinear filtering: interpolate vertically between two rows.</source>
        <extracomment>stretch-inl.h</extracomment>
        <translation>Filtragem bilinear: interpole verticalmente entre duas linhas.</translation>
    </message>
    <message>
        <source>Linear interpolation: fracY is the weight of the bottom row, in 256ths.</source>
        <extracomment>stretch-inl.h</extracomment>
        <translation>Interpolação linear: fracY é o peso da linha inferior, em unidades de 1/256.</translation>
    </message>
    <message>
        <source>Bilinear filtering: interpolate horizontally between two columns.</source>
        <extracomment>stretch-inl.h</extracomment>
        <translation>Filtragem bilinear: interpole horizontalmente entre duas colunas.</translation>
    </message>
    <message>
        <source>Linear interpolation: fracX is the weight of the right column, in 256ths.</source>
        <extracomment>stretch-inl.h</extracomment>
        <translation>Interpolação linear: fracX é o peso da coluna direita, em unidades de 1/256.</translation>
    </message>
    <message>
        <source>Back-face culling: discard a triangle that faces away from the camera.</source>
        <extracomment>binning-inl.h</extracomment>
        <translation>Descarte de faces traseiras (back-face culling): descarte o triângulo voltado para o lado oposto à câmera.</translation>
    </message>
    <message>
        <source>The signed area in pixels. It is negative for a back face, whose vertices have clockwise winding on the screen.</source>
        <extracomment>binning-inl.h</extracomment>
        <translation>A área com sinal, em pixels. É negativa em uma face traseira, cujos vértices estão em sentido horário na tela.</translation>
    </message>
    <message>
        <source>Cull a degenerate triangle, or a back face unless it is two-sided. On a closed mesh, front faces occlude every back face.</source>
        <extracomment>binning-inl.h</extracomment>
        <translation>Descarte um triângulo degenerado, ou uma face traseira que não seja de dois lados. Em uma malha fechada, as faces frontais ocultam todas as traseiras.</translation>
    </message>
    <message>
        <source>Depth test (z-buffering): keep the fragment nearest to the camera.</source>
        <extracomment>visibility-inl.h</extracomment>
        <translation>Teste de profundidade (z-buffer): mantenha o fragmento mais próximo da câmera.</translation>
    </message>
    <message>
        <source>The depth buffer stores 1 / w, where w is the depth from the camera. Larger is nearer, and the clear value 0 is infinitely far.</source>
        <extracomment>visibility-inl.h</extracomment>
        <translation>O buffer de profundidade armazena 1 / w, onde w é a profundidade em relação à câmera. Maior é mais próximo, e o valor inicial 0 é infinitamente distante.</translation>
    </message>
    <message>
        <source>The fragment passes the depth test only if it is nearer than the stored depth.</source>
        <extracomment>visibility-inl.h</extracomment>
        <translation>O fragmento só passa no teste de profundidade se estiver mais próximo que a profundidade armazenada.</translation>
    </message>
    <message>
        <source>Edge functions: locate the pixel centre within the triangle.</source>
        <extracomment>fragment-inl.h</extracomment>
        <translation>Funções de aresta: localize o centro do pixel no triângulo.</translation>
    </message>
    <message>
        <source>The triangle&apos;s vertices in screen space, in pixels.</source>
        <extracomment>fragment-inl.h</extracomment>
        <translation>Os vértices do triângulo no espaço de tela, em pixels.</translation>
    </message>
    <message>
        <source>Each edge function is a 2D cross product: twice the signed area of the triangle formed by the pixel centre and one edge. edgeA uses the edge opposite vertex a, so it grows as the pixel approaches a.</source>
        <extracomment>fragment-inl.h</extracomment>
        <translation>Cada função de aresta é um produto vetorial 2D: o dobro da área com sinal do triângulo formado pelo centro do pixel e por uma aresta. edgeA usa a aresta oposta ao vértice a, e por isso cresce à medida que o pixel se aproxima de a.</translation>
    </message>
    <message>
        <source>Perspective-correct barycentric coordinates.</source>
        <extracomment>fragment-inl.h</extracomment>
        <translation>Coordenadas baricêntricas com correção de perspectiva.</translation>
    </message>
    <message>
        <source>Perspective correction: divide each vertex&apos;s edge function by its depth w. Attributes are not linear in screen space, but attribute / w is.</source>
        <extracomment>fragment-inl.h</extracomment>
        <translation>Correção de perspectiva: divida a função de aresta de cada vértice pela profundidade w dele. Os atributos não são lineares no espaço de tela, mas atributo / w é.</translation>
    </message>
    <message>
        <source>The barycentric weights sum to 1.</source>
        <extracomment>fragment-inl.h</extracomment>
        <translation>Os pesos baricêntricos somam 1.</translation>
    </message>
    <message>
        <source>Barycentric interpolation of the vertex attributes.</source>
        <extracomment>fragment-inl.h</extracomment>
        <translation>Interpolação baricêntrica dos atributos dos vértices.</translation>
    </message>
    <message>
        <source>Texture coordinates: u runs right and v up, from 0 to 1; outside that range the wrap mode applies. computeWeightedSum() multiplies each vertex&apos;s value by its barycentric weight and adds the three products.</source>
        <extracomment>fragment-inl.h</extracomment>
        <translation>Coordenadas de textura: u cresce para a direita e v para cima, de 0 a 1; fora desse intervalo, aplica-se o modo de repetição (wrap). computeWeightedSum() multiplica o valor de cada vértice pelo seu peso baricêntrico e soma os três produtos.</translation>
    </message>
    <message>
        <source>The interpolated normal, in object space: the vector perpendicular to the smooth surface.</source>
        <extracomment>fragment-inl.h</extracomment>
        <translation>A normal interpolada, no espaço do objeto: o vetor perpendicular à superfície suave.</translation>
    </message>
    <message>
        <source>Rotate it into view space, where +x is right, +y is up and +z points towards the viewer.</source>
        <extracomment>fragment-inl.h</extracomment>
        <translation>Rotacione-a para o espaço da câmera, onde +x aponta para a direita, +y para cima e +z para o observador.</translation>
    </message>
    <message>
        <source>The tangent vector is parallel to the surface, in the direction of increasing u.</source>
        <extracomment>fragment-inl.h</extracomment>
        <translation>O vetor tangente é paralelo à superfície, no sentido em que u cresce.</translation>
    </message>
    <message>
        <source>The bitangent vector completes the tangent space (TBN) basis. The cross product is perpendicular to the normal and the tangent; handedness is -1 where the texture is mirrored.</source>
        <extracomment>fragment-inl.h</extracomment>
        <translation>O vetor bitangente completa a base do espaço tangente (TBN). O produto vetorial é perpendicular à normal e à tangente; handedness é -1 onde a textura é espelhada.</translation>
    </message>
    <message>
        <source>Nearest-neighbour filtering: fetch the texel that contains the sample.</source>
        <extracomment>sampler-inl.h</extracomment>
        <translation>Filtragem por vizinho mais próximo: leia o texel que contém a amostra.</translation>
    </message>
    <message>
        <source>Convert (u, v) to texel coordinates, measured from the texture&apos;s top left.</source>
        <extracomment>sampler-inl.h</extracomment>
        <translation>Converta (u, v) em coordenadas de texel, medidas a partir do canto superior esquerdo da textura.</translation>
    </message>
    <message>
        <source>Texture addressing: find the 2x2 texels around the sample.</source>
        <extracomment>sampler-inl.h</extracomment>
        <translation>Endereçamento de textura: encontre os 2x2 texels ao redor da amostra.</translation>
    </message>
    <message>
        <source>The bilinear weights: the sample&apos;s offset from the centre of the top-left texel, in 256ths of a texel.</source>
        <extracomment>sampler-inl.h</extracomment>
        <translation>Os pesos bilineares: o deslocamento da amostra em relação ao centro do texel superior esquerdo, em unidades de 1/256 de texel.</translation>
    </message>
    <message>
        <source>Bilinear filtering: interpolate the four nearest texels.</source>
        <extracomment>sampler-inl.h</extracomment>
        <translation>Filtragem bilinear: interpole os quatro texels mais próximos.</translation>
    </message>
    <message>
        <source>Interpolate the top and bottom texel pairs by fracX, then the results by fracY. mix(a, b, t) is the linear interpolation a + (b - a) * t / 256.</source>
        <extracomment>sampler-inl.h</extracomment>
        <translation>Interpole os pares de texels superior e inferior por fracX, e depois os resultados por fracY. mix(a, b, t) é a interpolação linear a + (b - a) * t / 256.</translation>
    </message>
    <message>
        <source>Mipmap selection: choose the level at which a texel is about one pixel.</source>
        <extracomment>sampler-inl.h</extracomment>
        <translation>Seleção de mipmap: escolha o nível em que um texel mede cerca de um pixel.</translation>
    </message>
    <message>
        <source>The pixel&apos;s footprint in texels: the longer of the two screen-space derivatives of the texel coordinates.</source>
        <extracomment>sampler-inl.h</extracomment>
        <translation>A projeção (footprint) do pixel, em texels: a mais longa das duas derivadas das coordenadas de texel no espaço de tela.</translation>
    </message>
    <message>
        <source>The level of detail (LOD) is log2 of the footprint, because each mipmap level halves the resolution.</source>
        <extracomment>sampler-inl.h</extracomment>
        <translation>O nível de detalhe (LOD) é o log2 do footprint, pois cada nível de mipmap reduz a resolução à metade.</translation>
    </message>
    <message>
        <source>Trilinear filtering: interpolate two mipmap levels to hide the transition.</source>
        <extracomment>sampler-inl.h</extracomment>
        <translation>Filtragem trilinear: interpole dois níveis de mipmap para ocultar a transição.</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>&amp;Region</source>
        <translation>&amp;Região</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Região</translation>
    </message>
    <message>
        <source>&amp;Zoom</source>
        <translation>&amp;Zoom</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
    <message>
        <source>&amp;Duration (s)</source>
        <translation>&amp;Duração (s)</translation>
    </message>
    <message>
        <source>Duration in seconds</source>
        <translation>Duração em segundos</translation>
    </message>
    <message>
        <source>Frames per se&amp;cond</source>
        <translation>&amp;Quadros por segundo</translation>
    </message>
    <message>
        <source>Frames per second</source>
        <translation>Quadros por segundo</translation>
    </message>
    <message>
        <source>Con&amp;tents</source>
        <translation>Con&amp;teúdo</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Conteúdo</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Folha de exercícios</translation>
    </message>
    <message>
        <source>Answer key, with the notes for the teacher</source>
        <translation>Gabarito, com as notas para o professor</translation>
    </message>
    <message>
        <source>P&amp;aper</source>
        <translation>P&amp;apel</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Carta</translation>
    </message>
</context>
<context>
    <name>FileCommands</name>
    <message>
        <source>Decks, images and models (*.rasterlab *.%1)</source>
        <translation>Roteiros, imagens e modelos (*.rasterlab *.%1)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Save state</source>
        <translation>Salvar estado</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Decks (*.rasterlab)</source>
        <translation>Roteiros (*.rasterlab)</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Imagens</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelos</translation>
    </message>
</context>
<context>
    <name>FileReader</name>
    <message>
        <source>“%1” does not exist: check its name and directory.</source>
        <translation>“%1” não existe: confira o nome e a pasta.</translation>
    </message>
    <message>
        <source>“%1” is a directory: choose a file inside it.</source>
        <translation>“%1” é uma pasta: escolha um arquivo dentro dela.</translation>
    </message>
    <message>
        <source>“%1” cannot be read (%2): check its permissions.</source>
        <translation>Não foi possível ler “%1” (%2): confira as permissões do arquivo.</translation>
    </message>
    <message>
        <source>“%1” is empty: copy or save it again.</source>
        <translation>“%1” está vazio: copie ou salve de novo.</translation>
    </message>
    <message>
        <source>“%1” is %2 bytes, over the limit of %3 MB: use a smaller file.</source>
        <translation>“%1” tem %2 bytes, acima do limite de %3 MB: use um arquivo menor.</translation>
    </message>
</context>
<context>
    <name>GltfContainer</name>
    <message>
        <source>line %1: %2</source>
        <translation>linha %1: %2</translation>
    </message>
    <message>
        <source>it has %1 bytes, but its GLB header requires %2</source>
        <translation>tem %1 bytes, mas seu cabeçalho GLB exige %2</translation>
    </message>
</context>
<context>
    <name>GltfValidator</name>
    <message>
        <source>child %1 of node %2 is not a valid node index, or already has a parent</source>
        <translation>o filho %1 do nó %2 não é um índice de nó válido ou já tem um pai</translation>
    </message>
    <message>
        <source>node %1 is in a cycle, or in a hierarchy deeper than %2 levels</source>
        <translation>o nó %1 está em um ciclo ou em uma hierarquia com mais de %2 níveis</translation>
    </message>
    <message>
        <source>scene %1 has more node references than the node count of %2</source>
        <translation>a cena %1 tem mais referências a nós do que o total de nós, %2</translation>
    </message>
    <message>
        <source>its meshes use %1 accessor elements, over the limit of %2</source>
        <translation>suas malhas usam %1 elementos de accessors, acima do limite de %2</translation>
    </message>
    <message>
        <source>“%1” stores the attribute %2 with componentType %3, but only %4 (float) is supported: export it again without quantization.</source>
        <translation>“%1” armazena o atributo %2 com componentType %3, mas só %4 (float) é suportado: exporte de novo sem quantização.</translation>
    </message>
</context>
<context>
    <name>Grading</name>
    <message>
        <source>A script&apos;s file name must end with its lab&apos;s id, as in %1.</source>
        <translation>O nome do arquivo do script deve terminar com o id da prática, como em %1.</translation>
    </message>
    <message>
        <source>“%1” is neither a deck (.rasterlab) nor a script (.lua).</source>
        <translation>“%1” não é um roteiro (.rasterlab) nem um script (.lua).</translation>
    </message>
    <message>
        <source>The deck “%1” has no lab with a model answer.</source>
        <translation>O roteiro “%1” não tem prática com solução.</translation>
    </message>
    <message>
        <source>The directory “%1” does not exist.</source>
        <translation>O diretório “%1” não existe.</translation>
    </message>
    <message>
        <source>There are no submissions in “%1”.</source>
        <translation>Não há entregas em “%1”.</translation>
    </message>
    <message>
        <source>There is no lab work in this file.</source>
        <translation>Não há práticas feitas neste arquivo.</translation>
    </message>
    <message>
        <source>This is not one of the labs being graded.</source>
        <translation>Esta não é uma das práticas em correção.</translation>
    </message>
    <message>
        <source>This is work on another version of the lab.</source>
        <translation>Este trabalho é de outra versão da prática.</translation>
    </message>
    <message>
        <source>This is work on a lab of the deck “%1”.</source>
        <translation>Este trabalho é de uma prática do roteiro “%1”.</translation>
    </message>
    <message>
        <source>Not submitted.</source>
        <translation>Não entregue.</translation>
    </message>
    <message>
        <source>Files: %1, of which unreadable: %2. Labs passed: %3, failed: %4, missing: %5, unknown: %6.</source>
        <translation>Arquivos: %1, dos quais ilegíveis: %2. Práticas aprovadas: %3, reprovadas: %4, ausentes: %5, desconhecidas: %6.</translation>
    </message>
</context>
<context>
    <name>Handout</name>
    <message>
        <source>Answer: %1, tolerance %2</source>
        <translation>Resposta: %1, com tolerância de %2</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>Resposta: %1</translation>
    </message>
    <message>
        <source>Mark it on the image.</source>
        <translation>Marque na imagem.</translation>
    </message>
    <message>
        <source>Pixel (x, y):</source>
        <translation>Pixel (x, y):</translation>
    </message>
    <message>
        <source>Answer:</source>
        <translation>Resposta:</translation>
    </message>
    <message>
        <source>Because:</source>
        <translation>Porque:</translation>
    </message>
    <message>
        <source>For the teacher</source>
        <translation>Para o professor</translation>
    </message>
    <message>
        <source>Lab: %1</source>
        <translation>Prática: %1</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nome:</translation>
    </message>
    <message>
        <source>Date:</source>
        <translation>Data:</translation>
    </message>
    <message>
        <source>%1: answer key</source>
        <translation>%1: gabarito</translation>
    </message>
</context>
<context>
    <name>HistoryText</name>
    <message>
        <source>Pixel %1 is black: no part of the buffer is presented there.</source>
        <translation>O pixel %1 é preto: nenhuma parte do buffer é exibida ali.</translation>
    </message>
    <message>
        <source>Pixel %1 is %2: bytes %3 at offset %4.</source>
        <translation>O pixel %1 é %2: bytes %3 no offset %4.</translation>
    </message>
    <message>
        <source>%1, triangle %2</source>
        <translation>%1, triângulo %2</translation>
    </message>
    <message>
        <source>wrote %1</source>
        <translation>escreveu %1</translation>
    </message>
    <message>
        <source>left %1 unchanged</source>
        <translation>manteve %1</translation>
    </message>
    <message>
        <source>failed the depth test against triangle %1</source>
        <translation>falhou no teste de profundidade contra o triângulo %1</translation>
    </message>
    <message>
        <source>is back-facing, so it was culled</source>
        <translation>é uma face traseira e foi descartado</translation>
    </message>
</context>
<context>
    <name>ImageDecoder</name>
    <message>
        <source>“%1” is corrupt, or an unsupported variant of its format: save it again as PNG from an image editor.</source>
        <translation>“%1” está corrompido ou é uma variante não suportada do formato: salve de novo como PNG em um editor de imagens.</translation>
    </message>
</context>
<context>
    <name>ImageFile</name>
    <message>
        <source>An image file name must end in .png or .bmp, and “%1” does not.</source>
        <translation>O nome de um arquivo de imagem deve terminar em .png ou .bmp, e “%1” não termina.</translation>
    </message>
</context>
<context>
    <name>ImageHeader</name>
    <message>
        <source>“%1” is in %2 format, which is not supported: save it as PNG, JPEG, BMP or TGA.</source>
        <translation>“%1” está no formato %2, que não é suportado: salve como PNG, JPEG, BMP ou TGA.</translation>
    </message>
    <message>
        <source>“%1” is not an image in a supported format: choose a PNG, JPEG, BMP or TGA file.</source>
        <translation>“%1” não é uma imagem em formato suportado: escolha um arquivo PNG, JPEG, BMP ou TGA.</translation>
    </message>
    <message>
        <source>“%1” is %2x%3 pixels, over the limit of %4x%4: scale it down.</source>
        <translation>“%1” tem %2x%3 pixels, acima do limite de %4x%4: reduza a imagem.</translation>
    </message>
    <message>
        <source>“%1” is truncated: copy or save it again.</source>
        <translation>“%1” está truncado: copie ou salve de novo.</translation>
    </message>
    <message>
        <source>“%1” has no pixels (its size is %2x%3): save it again from an image editor.</source>
        <translation>“%1” não tem pixels (seu tamanho é %2x%3): salve de novo em um editor de imagens.</translation>
    </message>
</context>
<context>
    <name>LabChecker</name>
    <message>
        <source>“%1” has no model answer to check against.</source>
        <translation>“%1” não tem solução para comparar.</translation>
    </message>
    <message>
        <source>Mismatched pixels: %1 of %2. The first is (%3, %4): expected %5, got %6.</source>
        <translation>Pixels divergentes: %1 de %2. O primeiro é (%3, %4): esperado %5, obtido %6.</translation>
    </message>
    <message>
        <source>The image is correct for every test input (%1).</source>
        <translation>A imagem está correta para todas as entradas de teste (%1).</translation>
    </message>
    <message>
        <source>The model answer of “%1” fails. %2</source>
        <translation>A solução de “%1” falha. %2</translation>
    </message>
    <message>
        <source>This is still the starter code.</source>
        <translation>Este ainda é o código inicial.</translation>
    </message>
    <message>
        <source>Test input: %1.</source>
        <translation>Entrada de teste: %1.</translation>
    </message>
</context>
<context>
    <name>LabPanel</name>
    <message>
        <source>You are editing the students&apos; starter code.</source>
        <translation>Você está editando o código inicial dos alunos.</translation>
    </message>
    <message>
        <source>Your Lua code</source>
        <translation>Seu código Lua</translation>
    </message>
    <message>
        <source>Tab indents. Press Esc to leave the editor.</source>
        <translation>Tab indenta. Pressione Esc para sair do editor.</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Mensagens</translation>
    </message>
    <message>
        <source>Restore the starter code. Ctrl+Z undoes this.</source>
        <translation>Restaura o código inicial. Ctrl+Z desfaz a ação.</translation>
    </message>
    <message>
        <source>Restore the starter code</source>
        <translation>Restaurar o código inicial</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Model answer</source>
        <translation>Solução</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Verificar</translation>
    </message>
    <message>
        <source>Compare your image with the model answer&apos;s, on several inputs (Ctrl+Enter)</source>
        <translation>Compara sua imagem com a da solução, em várias entradas (Ctrl+Enter)</translation>
    </message>
</context>
<context>
    <name>LabWork</name>
    <message>
        <source>“%1” contains a student&apos;s work, so its labs are not used. Use the teacher&apos;s own deck.</source>
        <translation>“%1” contém o trabalho de um aluno, por isso suas práticas não são usadas. Use o roteiro do professor.</translation>
    </message>
</context>
<context>
    <name>LabWorkStore</name>
    <message>
        <source>Lab work</source>
        <translation>Práticas</translation>
    </message>
    <message>
        <source>Edit the starter code</source>
        <translation>Editar o código inicial</translation>
    </message>
    <message>
        <source>Lab work of %1</source>
        <translation>Práticas de %1</translation>
    </message>
</context>
<context>
    <name>LessonPage</name>
    <message>
        <source>Figures</source>
        <translation>Figuras</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Export for students…</source>
        <translation>Exportar para os alunos…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Dispensar</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Arquivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>E&amp;xibir</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Ir</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aj&amp;uda</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Sa&amp;ir</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>Reset &amp;all</source>
        <translation>Restaurar &amp;tudo</translation>
    </message>
    <message>
        <source>&amp;Pixel</source>
        <translation>&amp;Pixel</translation>
    </message>
    <message>
        <source>How the selected pixel was computed (Alt+1)</source>
        <translation>Como o pixel selecionado foi calculado (Alt+1)</translation>
    </message>
    <message>
        <source>Alt+1</source>
        <translation>Alt+1</translation>
    </message>
    <message>
        <source>&amp;Memory</source>
        <translation>&amp;Memória</translation>
    </message>
    <message>
        <source>The buffer&apos;s raw bytes (Alt+2)</source>
        <translation>Os bytes brutos do buffer (Alt+2)</translation>
    </message>
    <message>
        <source>Alt+2</source>
        <translation>Alt+2</translation>
    </message>
    <message>
        <source>&amp;Code</source>
        <translation>&amp;Código</translation>
    </message>
    <message>
        <source>The code that drew the selected pixel (Alt+3)</source>
        <translation>O código que desenhou o pixel selecionado (Alt+3)</translation>
    </message>
    <message>
        <source>Alt+3</source>
        <translation>Alt+3</translation>
    </message>
    <message>
        <source>&amp;Figures</source>
        <translation>&amp;Figuras</translation>
    </message>
    <message>
        <source>Plots and diagrams (Alt+4)</source>
        <translation>Gráficos e diagramas (Alt+4)</translation>
    </message>
    <message>
        <source>Alt+4</source>
        <translation>Alt+4</translation>
    </message>
    <message>
        <source>C&amp;ompare</source>
        <translation>C&amp;omparar</translation>
    </message>
    <message>
        <source>Compare with the correct or the pinned image (Alt+5)</source>
        <translation>Comparar com a imagem correta ou com a fixada (Alt+5)</translation>
    </message>
    <message>
        <source>Alt+5</source>
        <translation>Alt+5</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>&amp;Ampliar</translation>
    </message>
    <message>
        <source>Ctrl++</source>
        <translation>Ctrl++</translation>
    </message>
    <message>
        <source>Zoom o&amp;ut</source>
        <translation>&amp;Reduzir</translation>
    </message>
    <message>
        <source>Ctrl+-</source>
        <translation>Ctrl+-</translation>
    </message>
    <message>
        <source>Fi&amp;t</source>
        <translation>A&amp;justar</translation>
    </message>
    <message>
        <source>Fit the image to the view (Ctrl+0)</source>
        <translation>Ajusta a imagem à vista (Ctrl+0)</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>Ma&amp;gnifier</source>
        <translation>&amp;Lupa</translation>
    </message>
    <message>
        <source>Magnifier (Ctrl+M)</source>
        <translation>Lupa (Ctrl+M)</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
    <message>
        <source>&amp;All channels</source>
        <translation>&amp;Todos os canais</translation>
    </message>
    <message>
        <source>&amp;Red as grey</source>
        <translation>&amp;Vermelho em cinza</translation>
    </message>
    <message>
        <source>Gr&amp;een as grey</source>
        <translation>V&amp;erde em cinza</translation>
    </message>
    <message>
        <source>&amp;Blue as grey</source>
        <translation>A&amp;zul em cinza</translation>
    </message>
    <message>
        <source>Pre&amp;sent</source>
        <translation>Apre&amp;sentar</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;Atalhos de teclado</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>&amp;Play or pause	Space</source>
        <translation>&amp;Animar ou pausar	Espaço</translation>
    </message>
    <message>
        <source>Replay &amp;writes</source>
        <translation>&amp;Reproduzir escritas</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>Step &amp;forward</source>
        <translation>A&amp;vançar um passo</translation>
    </message>
    <message>
        <source>.</source>
        <translation>.</translation>
    </message>
    <message>
        <source>Step &amp;back</source>
        <translation>Vol&amp;tar um passo</translation>
    </message>
    <message>
        <source>,</source>
        <translation>,</translation>
    </message>
    <message>
        <source>Next &amp;line of code</source>
        <translation>Próxima &amp;linha de código</translation>
    </message>
    <message>
        <source>]</source>
        <translation>]</translation>
    </message>
    <message>
        <source>Previous l&amp;ine of code</source>
        <translation>L&amp;inha de código anterior</translation>
    </message>
    <message>
        <source>[</source>
        <translation>[</translation>
    </message>
    <message>
        <source>Reveal or &amp;next step</source>
        <translation>Revelar ou &amp;próxima etapa</translation>
    </message>
    <message>
        <source>PgDown</source>
        <translation>PgDown</translation>
    </message>
    <message>
        <source>P&amp;revious step</source>
        <translation>&amp;Etapa anterior</translation>
    </message>
    <message>
        <source>PgUp</source>
        <translation>PgUp</translation>
    </message>
    <message>
        <source>&amp;About Rasterlab</source>
        <translation>&amp;Sobre o Rasterlab</translation>
    </message>
</context>
<context>
    <name>MemoryPanel</name>
    <message>
        <source>Memory</source>
        <translation>Memória</translation>
    </message>
    <message>
        <source>Number base</source>
        <translation>Base numérica</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>Hex</translation>
    </message>
    <message>
        <source>Decimal</source>
        <translation>Decimal</translation>
    </message>
    <message>
        <source>Bits</source>
        <translation>Bits</translation>
    </message>
    <message>
        <source>Buffer bytes</source>
        <translation>Bytes do buffer</translation>
    </message>
</context>
<context>
    <name>ModelDecoder</name>
    <message>
        <source>“%1” has no texture coordinates, so bump mapping has no effect.</source>
        <translation>“%1” não tem coordenadas de textura, então o bump mapping não tem efeito.</translation>
    </message>
    <message>
        <source>Part of “%1” has no texture coordinates, so bump mapping has no effect there.</source>
        <translation>Parte de “%1” não tem coordenadas de textura, então ali o bump mapping não tem efeito.</translation>
    </message>
</context>
<context>
    <name>ModelDirectory</name>
    <message>
        <source>With “%1”, the model&apos;s files total %2 bytes, over the limit of %3 MB: use a smaller file.</source>
        <translation>Com “%1”, os arquivos do modelo somam %2 bytes, acima do limite de %3 MB: use um arquivo menor.</translation>
    </message>
</context>
<context>
    <name>ModelFileSystem</name>
    <message>
        <source>“%1” references “%2”, which is missing or is not a .bin file: put it in the model&apos;s directory.</source>
        <translation>“%1” faz referência a “%2”, que está faltando ou não é um arquivo .bin: coloque-o no diretório do modelo.</translation>
    </message>
</context>
<context>
    <name>ModelImages</name>
    <message>
        <source>The texture “%1” is not in a supported format: use PNG, JPEG, BMP or TGA.</source>
        <translation>A textura “%1” não está em um formato suportado: use PNG, JPEG, BMP ou TGA.</translation>
    </message>
    <message>
        <source>The texture “%1” is missing: put it in the model&apos;s directory.</source>
        <translation>Falta a textura “%1”: coloque-a na pasta do modelo.</translation>
    </message>
    <message>
        <source>With “%1”, the model&apos;s textures total %2 texels, over the limit of %3 images of %4x%4: scale them down.</source>
        <translation>Com “%1”, as texturas do modelo somam %2 texels, acima do limite de %3 imagens de %4x%4: reduza-as.</translation>
    </message>
    <message>
        <source>image %1 in %2</source>
        <translation>imagem %1 em %2</translation>
    </message>
</context>
<context>
    <name>ModelMaterials</name>
    <message>
        <source>The maps of the material “%1” have different UV mappings: all use that of the first map.</source>
        <translation>Os mapas do material “%1” têm mapeamentos UV diferentes: todos usam o do primeiro mapa.</translation>
    </message>
</context>
<context>
    <name>ModelSource</name>
    <message>
        <source>“%1” has more than %2 warnings: the rest are omitted.</source>
        <translation>“%1” tem mais de %2 avisos: os demais foram omitidos.</translation>
    </message>
    <message>
        <source>“%1” has at least %2 triangles, over the limit of %3 million: simplify it in a modelling program.</source>
        <translation>“%1” tem ao menos %2 triângulos, acima do limite de %3 milhões: simplifique-o em um programa de modelagem.</translation>
    </message>
    <message>
        <source>“%1” has at least %2 materials, over the limit of %3: merge some in a modelling program.</source>
        <translation>“%1” tem ao menos %2 materiais, acima do limite de %3: mescle alguns em um programa de modelagem.</translation>
    </message>
    <message>
        <source>“%1” is corrupt, truncated or not a model (%2): export it again as 3DS, OBJ or glTF 2.</source>
        <translation>“%1” está corrompido, truncado ou não é um modelo (%2): exporte de novo como 3DS, OBJ ou glTF 2.</translation>
    </message>
    <message>
        <source>“%1” has no triangles to draw: export it again with its faces.</source>
        <translation>“%1” não tem triângulos para desenhar: exporte de novo com as faces.</translation>
    </message>
</context>
<context>
    <name>MtlLibrary</name>
    <message>
        <source>The material file “%1” is missing: put it in the model&apos;s directory.</source>
        <translation>Falta o arquivo de materiais “%1”: coloque-o na pasta do modelo.</translation>
    </message>
    <message>
        <source>The material “%1” is not in the model&apos;s MTL file: check its spelling.</source>
        <translation>O material “%1” não está no arquivo MTL do modelo: confira a grafia.</translation>
    </message>
    <message>
        <source>The “%1” statement precedes the first newmtl, so it is ignored.</source>
        <translation>A instrução “%1” precede o primeiro newmtl, então é ignorada.</translation>
    </message>
    <message>
        <source>Kd must have three numbers (red, green and blue), or one for grey.</source>
        <translation>Kd deve ter três números (vermelho, verde e azul), ou um só para cinza.</translation>
    </message>
</context>
<context>
    <name>NotesWindow</name>
    <message>
        <source>Speaker notes</source>
        <translation>Notas do apresentador</translation>
    </message>
    <message>
        <source>This step</source>
        <translation>Esta etapa</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Próxima etapa</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Avançar</translation>
    </message>
    <message>
        <source>Blank (B)</source>
        <translation>Ocultar (B)</translation>
    </message>
    <message>
        <source>Swap screens</source>
        <translation>Trocar telas</translation>
    </message>
    <message>
        <source>Stop (Esc)</source>
        <translation>Parar (Esc)</translation>
    </message>
</context>
<context>
    <name>ObjSanitizer</name>
    <message>
        <source>The “%1” statement has too few coordinates: fix the line, or export the model again.</source>
        <translation>A instrução “%1” tem coordenadas insuficientes: corrija a linha ou exporte o modelo de novo.</translation>
    </message>
    <message>
        <source>“%1” is not a number: fix the line, or export the model again.</source>
        <translation>“%1” não é um número: corrija a linha ou exporte o modelo de novo.</translation>
    </message>
    <message>
        <source>This face has %1 vertices, over the limit of %2: export the model as triangles.</source>
        <translation>Esta face tem %1 vértices, acima do limite de %2: exporte o modelo em triângulos.</translation>
    </message>
    <message>
        <source>“%1” is not a face vertex, such as 7 or 7/2/3.</source>
        <translation>“%1” não é um vértice de face, como 7 ou 7/2/3.</translation>
    </message>
    <message>
        <source>This face uses “%1” index %2, but the valid range is 1 to %3: fix the line, or export the model again.</source>
        <translation>Esta face usa o índice %2 de “%1”, mas o intervalo válido é de 1 a %3: corrija a linha ou exporte o modelo de novo.</translation>
    </message>
</context>
<context>
    <name>ParameterList</name>
    <message>
        <source>Image size</source>
        <translation>Tamanho da imagem</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largura</translation>
    </message>
    <message>
        <source>The number of pixels in each row.</source>
        <translation>O número de pixels em cada linha.</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>The number of rows.</source>
        <translation>O número de linhas.</translation>
    </message>
    <message>
        <source>Classic mistakes</source>
        <translation>Erros clássicos</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nenhum</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Erro</translation>
    </message>
    <message>
        <source>Replaces one function with a common incorrect version.</source>
        <translation>Substitui uma função por uma versão incorreta comum.</translation>
    </message>
</context>
<context>
    <name>PixelPanel</name>
    <message>
        <source>Pixel</source>
        <translation>Pixel</translation>
    </message>
    <message>
        <source>Pixel history</source>
        <translation>Histórico do pixel</translation>
    </message>
    <message>
        <source>Every fragment at this pixel. Select one to seek to it.</source>
        <translation>Todos os fragmentos deste pixel. Selecione um para ir até ele.</translation>
    </message>
    <message>
        <source>Colour derivation</source>
        <translation>Cálculo da cor</translation>
    </message>
</context>
<context>
    <name>PrintedLab</name>
    <message>
        <source>The expected image</source>
        <translation>A imagem esperada</translation>
    </message>
    <message>
        <source>The script&apos;s output</source>
        <translation>A saída do script</translation>
    </message>
    <message>
        <source>The model answer of “%1” fails. %2</source>
        <translation>A solução de “%1” falha. %2</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Dicas</translation>
    </message>
    <message>
        <source>The starter code</source>
        <translation>O código inicial</translation>
    </message>
    <message>
        <source>Your code</source>
        <translation>Seu código</translation>
    </message>
    <message>
        <source>The model answer</source>
        <translation>A solução</translation>
    </message>
</context>
<context>
    <name>PrintedScreen</name>
    <message>
        <source>on</source>
        <translation>ligado</translation>
    </message>
    <message>
        <source>off</source>
        <translation>desligado</translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 pixels</translation>
    </message>
    <message>
        <source>Zoom: %1×</source>
        <translation>Zoom: %1×</translation>
    </message>
    <message>
        <source>Writes executed: %1</source>
        <translation>Escritas executadas: %1</translation>
    </message>
    <message>
        <source>Selected pixel: %1</source>
        <translation>Pixel selecionado: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>;  </source>
        <translation>;  </translation>
    </message>
    <message>
        <source>Without the mistake</source>
        <translation>Sem o erro</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>Difference × %1</source>
        <translation>Diferença × %1</translation>
    </message>
    <message>
        <source>The bytes at pixel %1, with their offsets</source>
        <translation>Os bytes no pixel %1, com seus offsets</translation>
    </message>
    <message>
        <source>Pixel derivation</source>
        <translation>Cálculo do pixel</translation>
    </message>
    <message>
        <source>The correct code</source>
        <translation>O código correto</translation>
    </message>
    <message>
        <source>The incorrect code</source>
        <translation>O código incorreto</translation>
    </message>
    <message>
        <source>The code</source>
        <translation>O código</translation>
    </message>
</context>
<context>
    <name>QuestionBox</name>
    <message>
        <source>Your prediction</source>
        <translation>Seu palpite</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Revelar</translation>
    </message>
</context>
<context>
    <name>QuestionForm</name>
    <message>
        <source>Question type</source>
        <translation>Tipo de pergunta</translation>
    </message>
    <message>
        <source>No question</source>
        <translation>Sem pergunta</translation>
    </message>
    <message>
        <source>Multiple choice</source>
        <translation>Múltipla escolha</translation>
    </message>
    <message>
        <source>Numeric answer</source>
        <translation>Resposta numérica</translation>
    </message>
    <message>
        <source>Pixel selection</source>
        <translation>Seleção de pixel</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pergunta</translation>
    </message>
    <message>
        <source>The question</source>
        <translation>A pergunta</translation>
    </message>
    <message>
        <source>Select the correct one.</source>
        <translation>Selecione a correta.</translation>
    </message>
    <message>
        <source>Add a choice</source>
        <translation>Nova alternativa</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Resposta</translation>
    </message>
    <message>
        <source>Use the selected pixel</source>
        <translation>Usar o pixel selecionado</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolerância</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Explicação</translation>
    </message>
    <message>
        <source>The reason, shown with the answer</source>
        <translation>A explicação, mostrada com a resposta</translation>
    </message>
    <message>
        <source>Use this view for the answer</source>
        <translation>Usar esta vista na resposta</translation>
    </message>
    <message>
        <source>Keep the step&apos;s view for the answer</source>
        <translation>Manter a vista da etapa na resposta</translation>
    </message>
    <message>
        <source>The answer starts playback</source>
        <translation>A resposta inicia a animação</translation>
    </message>
</context>
<context>
    <name>QuestionText</name>
    <message>
        <source>**Answer:** %1</source>
        <translation>**Resposta:** %1</translation>
    </message>
</context>
<context>
    <name>ResumeCandidate</name>
    <message>
        <source>Continue this deck</source>
        <translation>Continuar este roteiro</translation>
    </message>
    <message>
        <source>Continue this work</source>
        <translation>Continuar este trabalho</translation>
    </message>
    <message>
        <source>Continue as %1</source>
        <translation>Continuar como %1</translation>
    </message>
    <message>
        <source>An untitled deck, not saved (%1).</source>
        <translation>Um roteiro sem título, não salvo (%1).</translation>
    </message>
    <message>
        <source>The deck “%1”, with unsaved changes (%2).</source>
        <translation>O roteiro “%1”, com alterações não salvas (%2).</translation>
    </message>
    <message>
        <source>Unnamed lab work on %1</source>
        <translation>Trabalho sem nome na prática %1</translation>
    </message>
    <message>
        <source>Lab work of %1</source>
        <translation>Práticas de %1</translation>
    </message>
    <message>
        <source>%1, not saved (%2).</source>
        <translation>%1, sem salvar (%2).</translation>
    </message>
    <message>
        <source>%1, saved as “%2” (%3).</source>
        <translation>%1, no arquivo “%2” (%3).</translation>
    </message>
</context>
<context>
    <name>Sandbox</name>
    <message>
        <source>The call timed out after %1 seconds. Check for an infinite loop.</source>
        <translation>A chamada excedeu o tempo limite de %1 segundos. Verifique se há um laço infinito.</translation>
    </message>
    <message>
        <source>The script timed out: rendering the image took more than %1 seconds. Reduce the work per pixel.</source>
        <translation>O script excedeu o tempo limite: renderizar a imagem levou mais de %1 segundos. Reduza o processamento por pixel.</translation>
    </message>
    <message>
        <source>The script exceeded its %1 MB memory limit. Check for a table or a string that grows without bound.</source>
        <translation>O script excedeu o limite de memória de %1 MB. Verifique se há uma tabela ou string que cresce sem limite.</translation>
    </message>
    <message>
        <source>The script called error().</source>
        <translation>O script chamou error().</translation>
    </message>
</context>
<context>
    <name>SaveFile</name>
    <message>
        <source>“%1” could not be written: %2. Choose another name or directory.</source>
        <translation>Não foi possível gravar “%1”: %2. Escolha outro nome ou outra pasta.</translation>
    </message>
</context>
<context>
    <name>ScriptCanvas</name>
    <message>
        <source>The script exceeded a limit for one image: %1 draw calls, %2 stores or %3 pixels. Check for an infinite loop.</source>
        <translation>O script excedeu um dos limites por imagem: %1 chamadas de desenho, %2 gravações ou %3 pixels. Verifique se há um laço infinito.</translation>
    </message>
    <message>
        <source>Drawing functions can only be called from draw(). pixel() must return the colour instead.</source>
        <translation>Funções de desenho só podem ser chamadas em draw(). Já pixel() deve retornar a cor.</translation>
    </message>
    <message>
        <source>The byte value %1 is out of range (0 to 255).</source>
        <translation>O valor de byte %1 está fora do intervalo (0 a 255).</translation>
    </message>
    <message>
        <source>draw_image requires a top-down bgrx32 buffer with no row padding.</source>
        <translation>draw_image exige um buffer bgrx32 de cima para baixo, sem padding nas linhas.</translation>
    </message>
    <message>
        <source>translate is cumulative, and the total (%1, %2) is out of range (±%3).</source>
        <translation>translate é cumulativo, e o total (%1, %2) está fora do intervalo (±%3).</translation>
    </message>
</context>
<context>
    <name>ScriptError</name>
    <message>
        <source>“%1” is not available here. A script has arithmetic, math, tables, print and the drawing functions.</source>
        <translation>“%1” não está disponível aqui. Um script tem aritmética, math, tabelas, print e as funções de desenho.</translation>
    </message>
    <message>
        <source>There is no function “%1”. Check its spelling.</source>
        <translation>Não existe a função “%1”. Confira a grafia.</translation>
    </message>
    <message>
        <source>The table has no element at that index. Lua indices start at 1.</source>
        <translation>A tabela não tem elemento nesse índice. Em Lua, os índices começam em 1.</translation>
    </message>
    <message>
        <source>“%1” is nil. Check its spelling, and assign it before you use it.</source>
        <translation>“%1” é nil. Confira a grafia e atribua um valor antes de usar.</translation>
    </message>
    <message>
        <source>A value on this line is nil. Check the names, and that each function returns a value.</source>
        <translation>Um valor nesta linha é nil. Confira os nomes e se cada função retorna um valor.</translation>
    </message>
    <message>
        <source>“%1” is not a function. To multiply, write *.</source>
        <translation>“%1” não é uma função. Para multiplicar, escreva *.</translation>
    </message>
    <message>
        <source>Strings have no methods here. Concatenate them with the .. operator.</source>
        <translation>Strings não têm métodos aqui. Use o operador .. para concatená-las.</translation>
    </message>
    <message>
        <source>“%1” is not a table, so it cannot be indexed.</source>
        <translation>“%1” não é uma tabela, então não aceita indexação.</translation>
    </message>
    <message>
        <source>This operator requires numbers, but an operand is not a number.</source>
        <translation>Este operador exige números, mas um operando não é número.</translation>
    </message>
    <message>
        <source>Expected an integer, but got a fraction. Round it with math.floor, or divide with // instead of /.</source>
        <translation>Era esperado um inteiro, mas o valor é fracionário. Arredonde com math.floor ou divida com // em vez de /.</translation>
    </message>
    <message>
        <source>Division by zero.</source>
        <translation>Divisão por zero.</translation>
    </message>
    <message>
        <source>Argument %1 of %2 must be a number.</source>
        <translation>O argumento %1 de %2 deve ser um número.</translation>
    </message>
    <message>
        <source>Stack overflow, probably from infinite recursion. Give the function a base case.</source>
        <translation>Estouro de pilha, provavelmente por recursão infinita. Inclua um caso base na função.</translation>
    </message>
    <message>
        <source>In Lua, use ~= instead of !=, and “not” instead of !.</source>
        <translation>Em Lua, use ~= em vez de != e “not” em vez de !.</translation>
    </message>
    <message>
        <source>In Lua, use “and” instead of &amp;&amp;, and “or” instead of ||.</source>
        <translation>Em Lua, use “and” em vez de &amp;&amp; e “or” em vez de ||.</translation>
    </message>
    <message>
        <source>“//” is integer division in Lua. A comment starts with “--”.</source>
        <translation>“//” é a divisão inteira em Lua. Um comentário começa com “--”.</translation>
    </message>
    <message>
        <source>The result must be assigned, as in a = a %1 b. Lua has no compound assignment such as += or ++.</source>
        <translation>O resultado deve ser atribuído, como em a = a %1 b. Lua não tem atribuição composta, como += ou ++.</translation>
    </message>
    <message>
        <source>This line contains an invalid character. Type names, brackets and quotes in ASCII characters.</source>
        <translation>Esta linha contém um caractere inválido. Digite nomes, parênteses e aspas em caracteres ASCII (sem acento nem ç).</translation>
    </message>
    <message>
        <source>To compare, write ==. A single = is an assignment.</source>
        <translation>Para comparar, escreva ==. Um só = é uma atribuição.</translation>
    </message>
    <message>
        <source>The “%2” on line %3 is never closed: “%1” is missing.</source>
        <translation>O “%2” da linha %3 nunca é fechado: falta “%1”.</translation>
    </message>
    <message>
        <source>“%1” is missing at the end.</source>
        <translation>Falta “%1” no final.</translation>
    </message>
    <message>
        <source>“%1” is missing before “%2”.</source>
        <translation>Falta “%1” antes de “%2”.</translation>
    </message>
    <message>
        <source>This “end” has no matching block.</source>
        <translation>Este “end” não tem bloco correspondente.</translation>
    </message>
    <message>
        <source>A closing quote is missing.</source>
        <translation>Falta fechar as aspas.</translation>
    </message>
    <message>
        <source>“%1” is not a number. To multiply, write *.</source>
        <translation>“%1” não é um número. Para multiplicar, escreva *.</translation>
    </message>
    <message>
        <source>The script ends in the middle of a statement.</source>
        <translation>O script termina no meio de um comando.</translation>
    </message>
    <message>
        <source>Syntax error: unexpected “%1”. Check the code just before it.</source>
        <translation>Erro de sintaxe: “%1” inesperado. Confira o código logo antes.</translation>
    </message>
    <message>
        <source>This is compiled Lua. Only source code is run.</source>
        <translation>Isto é Lua compilado. Só código-fonte é executado.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Linha %1: %2</translation>
    </message>
    <message>
        <source>The script has %1 characters; the maximum is %2.</source>
        <translation>O script tem %1 caracteres; o máximo é %2.</translation>
    </message>
    <message>
        <source>The lab “%1” has no expected image for these parameter values.</source>
        <translation>A prática “%1” não tem imagem esperada para estes valores de parâmetros.</translation>
    </message>
</context>
<context>
    <name>ScriptInputs</name>
    <message>
        <source>%1 is not a valid position or size: the range is ±%2.</source>
        <translation>%1 não é uma posição ou um tamanho válido: o intervalo é ±%2.</translation>
    </message>
    <message>
        <source>Byte %1 is outside the buffer, whose offsets range from 0 to %2. In C this would be a buffer overflow.</source>
        <translation>O byte %1 fica fora do buffer, cujos offsets vão de 0 a %2. Em C, isso seria um estouro de buffer.</translation>
    </message>
    <message>
        <source>Pixel (%1, %2) is outside the image, where x ranges from 0 to %3 and y from 0 to %4.</source>
        <translation>O pixel (%1, %2) fica fora da imagem, onde x vai de 0 a %3 e y de 0 a %4.</translation>
    </message>
    <message>
        <source>There is no image “%1”.</source>
        <translation>Não existe a imagem “%1”.</translation>
    </message>
    <message>
        <source>Try %1.</source>
        <translation>Tente %1.</translation>
    </message>
    <message>
        <source>A script cannot change the parameter %1.</source>
        <translation>Um script não pode alterar o parâmetro %1.</translation>
    </message>
    <message>
        <source>A harness may request at most %1 images.</source>
        <translation>Um harness pode pedir no máximo %1 imagens.</translation>
    </message>
</context>
<context>
    <name>ScriptInstance</name>
    <message>
        <source>The script must define %1 as a global function, without “local”. Check its spelling.</source>
        <translation>O script deve definir %1 como função global, sem “local”. Confira a grafia.</translation>
    </message>
    <message>
        <source>%1 must return a number, and it returned %2.</source>
        <translation>%1 deve retornar um número, mas retornou %2.</translation>
    </message>
    <message>
        <source>%1 must return %2 numbers, and return value %3 was %4.</source>
        <translation>%1 deve retornar %2 números, mas o valor de retorno %3 foi %4.</translation>
    </message>
    <message>
        <source>pixel must return an integer, 0xRRGGBB. For (%1, %2) it returned %3.</source>
        <translation>pixel deve retornar um inteiro, 0xRRGGBB. Para (%1, %2), retornou %3.</translation>
    </message>
</context>
<context>
    <name>ShortcutsDialog</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Atalhos de teclado</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Ação</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Atalho</translation>
    </message>
</context>
<context>
    <name>SlideHeader</name>
    <message>
        <source>Magnifier</source>
        <translation>Lupa</translation>
    </message>
    <message>
        <source>Magnifier (Ctrl+M)</source>
        <translation>Lupa (Ctrl+M)</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Back (Page Up)</source>
        <translation>Voltar (Page Up)</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Avançar</translation>
    </message>
    <message>
        <source>Page Down</source>
        <translation>Page Down</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>Parar a apresentação</translation>
    </message>
    <message>
        <source>Stop presenting (Esc)</source>
        <translation>Parar a apresentação (Esc)</translation>
    </message>
</context>
<context>
    <name>StateCommand</name>
    <message>
        <source>This state uses the file “%1”, which a command line cannot embed. Save it as a deck instead.</source>
        <translation>Este estado usa o arquivo “%1”, que não pode ser embutido em uma linha de comando. Salve o estado como roteiro.</translation>
    </message>
    <message>
        <source>This state needs a command line of %1 characters, but the limit is %2. Save it as a deck instead.</source>
        <translation>Este estado exige uma linha de comando de %1 caracteres, mas o limite é %2. Salve-o como roteiro.</translation>
    </message>
    <message>
        <source>The clipboard contains no valid state command. The expected format is “%1”.</source>
        <translation>A área de transferência não contém um comando de estado válido. O formato esperado é “%1”.</translation>
    </message>
    <message>
        <source>A pasted state cannot open a file: %1 must be one of %2, not “%3”.</source>
        <translation>Um estado colado não pode abrir arquivos: %1 deve ser um de %2, não “%3”.</translation>
    </message>
</context>
<context>
    <name>StatementReader</name>
    <message>
        <source>“%1”, line %2: %3</source>
        <translation>“%1”, linha %2: %3</translation>
    </message>
    <message>
        <source>“%1” is not a keyword of this format, so the line is ignored. Check its spelling.</source>
        <translation>“%1” não é palavra-chave deste formato, então a linha é ignorada. Confira a grafia.</translation>
    </message>
</context>
<context>
    <name>StatusStrip</name>
    <message>
        <source>Zoom out</source>
        <translation>Reduzir</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajustar</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Ampliar</translation>
    </message>
    <message>
        <source>Magnifier</source>
        <translation>Lupa</translation>
    </message>
</context>
<context>
    <name>StepPanel</name>
    <message>
        <source>Back (Page Up)</source>
        <translation>Voltar (Page Up)</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Etapas</translation>
    </message>
    <message>
        <source>Reset step</source>
        <translation>Restaurar etapa</translation>
    </message>
    <message>
        <source>Page Down reveals the answer, then advances.</source>
        <translation>Page Down revela a resposta e depois avança.</translation>
    </message>
    <message>
        <source>List of steps</source>
        <translation>Lista de etapas</translation>
    </message>
</context>
<context>
    <name>StepPicker</name>
    <message>
        <source>Add steps</source>
        <translation>Adicionar etapas</translation>
    </message>
    <message>
        <source>Lesson or deck</source>
        <translation>Lição ou roteiro</translation>
    </message>
    <message>
        <source>Steps to add</source>
        <translation>Etapas a adicionar</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>Selecionar &amp;todas</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Adicionar</translation>
    </message>
</context>
<context>
    <name>StudentDeck</name>
    <message>
        <source>The starter code of the lab “%1” passes its checks, so it would reveal the answer. Change the starter code, or remove the answer.</source>
        <translation>O código inicial da prática “%1” passa na verificação, e por isso revelaria a solução. Altere o código inicial ou remova answer.</translation>
    </message>
</context>
<context>
    <name>Suggestion</name>
    <message>
        <source> Did you mean “%1”?</source>
        <translation> Você quis dizer “%1”?</translation>
    </message>
</context>
<context>
    <name>TomlNode</name>
    <message>
        <source>Each edit in %1 must be an array of numbers.</source>
        <translation>Cada edição em %1 deve ser um array de números.</translation>
    </message>
    <message>
        <source>Set either size, or width and height in the values table, not both.</source>
        <translation>Defina size, ou então width e height na tabela values, mas não ambos.</translation>
    </message>
    <message>
        <source>The step&apos;s %1 [%2, %3] is outside the revealed image, which is %4: set %1 in the reveal table.</source>
        <translation>O %1 [%2, %3] da etapa fica fora da imagem revelada, que tem %4: defina %1 na tabela reveal.</translation>
    </message>
    <message>
        <source>writes must be a non-negative integer, or &quot;all&quot;, not “%1”.</source>
        <translation>writes deve ser um inteiro não negativo, ou &quot;all&quot;, e não “%1”.</translation>
    </message>
    <message>
        <source>choices must have at least 2 items, not %1: add more, or omit the key.</source>
        <translation>choices deve ter ao menos 2 itens, não %1: acrescente outros ou omita a chave.</translation>
    </message>
    <message>
        <source>tolerance must be 0 or more, not %1.</source>
        <translation>tolerance deve ser 0 ou mais, não %1.</translation>
    </message>
    <message>
        <source>change must be a non-empty substring of the lab&apos;s answer, and “%1” is not.</source>
        <translation>change deve ser uma substring não vazia da solução da prática, e “%1” não é.</translation>
    </message>
    <message>
        <source>The image “%1” is %2, and must have the size of the lab&apos;s input, %3.</source>
        <translation>A imagem “%1” tem %2, mas deve ter o tamanho da entrada da prática, %3.</translation>
    </message>
    <message>
        <source>A lab cannot have both of the keys “answer” and “expected”: remove one.</source>
        <translation>Uma prática não pode ter ambas as chaves “answer” e “expected”: remova uma.</translation>
    </message>
    <message>
        <source>A step with a reveal table needs a question table.</source>
        <translation>Uma etapa com a tabela reveal precisa da tabela question.</translation>
    </message>
    <message>
        <source>A step with a lab needs the key “id”: lab work is saved and graded by id.</source>
        <translation>Uma etapa com prática precisa da chave “id”: é por ela que o trabalho é salvo e corrigido.</translation>
    </message>
    <message>
        <source>id must not be empty: set a value, or omit the key.</source>
        <translation>id não pode ser vazio: defina um valor ou omita a chave.</translation>
    </message>
    <message>
        <source>Duplicate id: an earlier step has the id “%1”.</source>
        <translation>id duplicado: uma etapa anterior tem o id “%1”.</translation>
    </message>
    <message>
        <source>A deck needs at least one step, with the header [[step]] in double brackets.</source>
        <translation>Um roteiro precisa de ao menos uma etapa, com o cabeçalho [[step]] entre colchetes duplos.</translation>
    </message>
    <message>
        <source>format must be 1 or %1, not %2.</source>
        <translation>format deve ser 1 ou %1, não %2.</translation>
    </message>
    <message>
        <source>%1 must be one of %2, not “%3”.</source>
        <translation>%1 deve ser um de %2, não “%3”.</translation>
    </message>
    <message>
        <source>“%1” in %2 is not a language code such as en, pt_BR or zh_CN.</source>
        <translation>“%1” em %2 não é um código de idioma como en, pt_BR ou zh_CN.</translation>
    </message>
    <message>
        <source>%1 must be an integer from %2 to %3.</source>
        <translation>%1 deve ser um número inteiro de %2 a %3.</translation>
    </message>
    <message>
        <source> Its value is %1.</source>
        <translation> Seu valor é %1.</translation>
    </message>
    <message>
        <source>%1 must be true or false, without quotes.</source>
        <translation>%1 deve ser true ou false, sem aspas.</translation>
    </message>
    <message>
        <source>%1 must be a number, without quotes.</source>
        <translation>%1 deve ser um número, sem aspas.</translation>
    </message>
    <message>
        <source>%1 must be a pixel&apos;s column and row, such as [12, 30].</source>
        <translation>%1 deve ser a coluna e a linha de um pixel, como [12, 30].</translation>
    </message>
    <message>
        <source>%1 [%2, %3] is outside the image, which is %4.</source>
        <translation>%1 [%2, %3] fica fora da imagem, que tem %4.</translation>
    </message>
    <message>
        <source>%1 must be one number, true, false or a string in quotes.</source>
        <translation>%1 deve ser um número, true, false ou um texto entre aspas.</translation>
    </message>
    <message>
        <source>The embedded file “%1” is not valid base64: download or copy the deck again.</source>
        <translation>O arquivo embutido “%1” não é base64 válido: baixe ou copie o roteiro de novo.</translation>
    </message>
    <message>
        <source>%1 must be an array in square brackets.</source>
        <translation>%1 deve ser um array entre colchetes.</translation>
    </message>
    <message>
        <source>This %1 needs the key “%2”.</source>
        <translation>Falta a chave “%2” em %1.</translation>
    </message>
    <message>
        <source>A %1 has no key “%2”.</source>
        <translation>Não existe a chave “%2” em %1.</translation>
    </message>
    <message>
        <source> Its keys are %1.</source>
        <translation> Suas chaves são %1.</translation>
    </message>
    <message>
        <source>%1 must be a table of keys and values.</source>
        <translation>%1 deve ser uma tabela de chaves e valores.</translation>
    </message>
    <message>
        <source>%1 must be a string in quotes.</source>
        <translation>%1 deve ser uma string entre aspas.</translation>
    </message>
</context>
<context>
    <name>TransportBar</name>
    <message>
        <source>Play or pause</source>
        <translation>Animar ou pausar</translation>
    </message>
    <message>
        <source>Step back (,)</source>
        <translation>Voltar um passo (,)</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Voltar um passo</translation>
    </message>
    <message>
        <source>Step unit</source>
        <translation>Unidade do passo</translation>
    </message>
    <message>
        <source>Step forward (.)</source>
        <translation>Avançar um passo (.)</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Avançar um passo</translation>
    </message>
    <message>
        <source>Drawing progress</source>
        <translation>Progresso do desenho</translation>
    </message>
    <message>
        <source>Drag to seek through this frame&apos;s writes.</source>
        <translation>Arraste para percorrer as escritas deste quadro.</translation>
    </message>
    <message>
        <source>Write count</source>
        <translation>Número de escritas</translation>
    </message>
    <message>
        <source>Pixel writes executed. Enter a count to seek to it.</source>
        <translation>Escritas de pixel executadas. Digite um número para ir até essa escrita.</translation>
    </message>
    <message>
        <source>Replay the frame&apos;s writes (Ctrl+D)</source>
        <translation>Reproduz as escritas do quadro (Ctrl+D)</translation>
    </message>
    <message>
        <source>Replay writes</source>
        <translation>Reproduzir escritas</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Desenhar</translation>
    </message>
    <message>
        <source>Writes per second</source>
        <translation>Escritas por segundo</translation>
    </message>
</context>
<context>
    <name>ValueText</name>
    <message>
        <source>%1 must be an integer from %2 to %3, not “%4”.</source>
        <translation>%1 deve ser um número inteiro de %2 a %3, não “%4”.</translation>
    </message>
    <message>
        <source> Use “.” as the decimal separator.</source>
        <translation> Use “.” como separador decimal.</translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3, not “%4”.</source>
        <translation>%1 deve ser um número de %2 a %3, não “%4”.</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3, not %4.</source>
        <translation>%1 deve ficar entre %2 e %3, não %4.</translation>
    </message>
    <message>
        <source>%1 must be one of %2, not “%3”.</source>
        <translation>%1 deve ser um de %2, não “%3”.</translation>
    </message>
    <message>
        <source>%1 must be a colour written #rrggbb, such as #ff8000, not “%2”.</source>
        <translation>%1 deve ser uma cor no formato #rrggbb, como #ff8000, não “%2”.</translation>
    </message>
    <message>
        <source>%1 must be a file or one of %2, and there is no file “%3”.</source>
        <translation>%1 deve ser um arquivo ou um de %2, e não existe o arquivo “%3”.</translation>
    </message>
    <message>
        <source>Each edit in %1 must be %2 comma-separated integers, followed by a semicolon, not “%3”.</source>
        <translation>Cada edição em %1 deve ter %2 inteiros separados por vírgula, seguidos de ponto e vírgula, e não “%3”.</translation>
    </message>
    <message>
        <source>Component %1 of each edit in %2</source>
        <translation>O componente %1 de cada edição em %2</translation>
    </message>
    <message>
        <source>This lesson has no parameter “%1”.</source>
        <translation>Esta lição não tem o parâmetro “%1”.</translation>
    </message>
    <message>
        <source> “rasterlab list” prints the valid keys.</source>
        <translation> “rasterlab list” exibe as chaves válidas.</translation>
    </message>
</context>
<context>
    <name>ViewStateText</name>
    <message>
        <source>size must be WIDTHxHEIGHT, such as 800x600, not “%1”.</source>
        <translation>size deve ser LARGURAxALTURA, como 800x600, não “%1”.</translation>
    </message>
</context>
<context>
    <name>ViewportPanel</name>
    <message>
        <source>Reference image</source>
        <translation>Imagem de referência</translation>
    </message>
    <message>
        <source>Current image</source>
        <translation>Imagem atual</translation>
    </message>
    <message>
        <source>Difference image</source>
        <translation>Imagem de diferença</translation>
    </message>
    <message>
        <source>Pin this state</source>
        <translation>Fixar este estado</translation>
    </message>
    <message>
        <source>Use the current image as the reference.</source>
        <translation>Usa a imagem atual como referência.</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Soltar</translation>
    </message>
    <message>
        <source>Use the correct code&apos;s image as the reference.</source>
        <translation>Usa a imagem do código correto como referência.</translation>
    </message>
</context>
<context>
    <name>ZoomedRegion</name>
    <message>
        <source>The output would be %1 × %2 pixels; the maximum is %3 per side. Choose a smaller zoom or a smaller region of the image.</source>
        <translation>A saída teria %1 × %2 pixels; o máximo é %3 por lado. Escolha um zoom menor ou uma região menor da imagem.</translation>
    </message>
</context>
<context>
    <name>rasterlab::AppearanceMenu</name>
    <message>
        <source>Theme and te&amp;xt size</source>
        <translation>Tema e tamanho do te&amp;xto</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Escuro</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation>&amp;Alto contraste</translation>
    </message>
    <message>
        <source>Lar&amp;ger text</source>
        <translation>Texto &amp;maior</translation>
    </message>
    <message>
        <source>&amp;Smaller text</source>
        <translation>Texto me&amp;nor</translation>
    </message>
</context>
<context>
    <name>rasterlab::CodePanel</name>
    <message>
        <source>Step %1 of %2 for this pixel</source>
        <translation>Passo %1 de %2 deste pixel</translation>
    </message>
    <message>
        <source>No writes to this pixel yet.</source>
        <translation>Ainda não houve escritas neste pixel.</translation>
    </message>
    <message>
        <source>The marked lines differ.</source>
        <translation>As linhas marcadas diferem.</translation>
    </message>
</context>
<context>
    <name>rasterlab::DeckEditor</name>
    <message>
        <source>Delete step</source>
        <translation>Excluir etapa</translation>
    </message>
    <message>
        <source>Change the step&apos;s view</source>
        <translation>Mudar a vista da etapa</translation>
    </message>
    <message>
        <source>Change the answer&apos;s view</source>
        <translation>Mudar a vista da resposta</translation>
    </message>
    <message>
        <source>Edit the title</source>
        <translation>Editar o título</translation>
    </message>
    <message>
        <source>Edit the text</source>
        <translation>Editar o texto</translation>
    </message>
    <message>
        <source>Edit the notes</source>
        <translation>Editar as notas</translation>
    </message>
    <message>
        <source>Edit the question</source>
        <translation>Editar a pergunta</translation>
    </message>
    <message>
        <source>Edit the deck&apos;s header</source>
        <translation>Editar o cabeçalho do roteiro</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Select the featured controls.</source>
        <translation>Selecione os controles em destaque.</translation>
    </message>
    <message>
        <source>Featured: %1</source>
        <translation>Em destaque: %1</translation>
    </message>
    <message>
        <source>Change the featured controls</source>
        <translation>Mudar os controles em destaque</translation>
    </message>
    <message>
        <source>Move step</source>
        <translation>Mover etapa</translation>
    </message>
    <message>
        <source>Add step</source>
        <translation>Nova etapa</translation>
    </message>
    <message>
        <source>Add steps</source>
        <translation>Adicionar etapas</translation>
    </message>
    <message>
        <source>This step belongs to the tab “%1”. Switch to that tab, or add a new step.</source>
        <translation>Esta etapa é da aba “%1”. Mude para essa aba ou adicione uma nova etapa.</translation>
    </message>
    <message>
        <source>First select the answer pixel in the step&apos;s image.</source>
        <translation>Selecione antes o pixel da resposta na imagem da etapa.</translation>
    </message>
</context>
<context>
    <name>rasterlab::DeckMenu</name>
    <message>
        <source>&amp;Deck</source>
        <translation>&amp;Roteiro</translation>
    </message>
    <message>
        <source>&amp;New deck from this view</source>
        <translation>&amp;Novo roteiro com esta vista</translation>
    </message>
    <message>
        <source>New deck from a &amp;lesson</source>
        <translation>Novo roteiro com uma &amp;lição</translation>
    </message>
    <message>
        <source>&amp;Edit the steps</source>
        <translation>&amp;Editar as etapas</translation>
    </message>
    <message>
        <source>&amp;Add this view as a step</source>
        <translation>&amp;Adicionar esta vista como etapa</translation>
    </message>
    <message>
        <source>Add steps from a lesson or &amp;deck…</source>
        <translation>&amp;Importar etapas de lição ou roteiro…</translation>
    </message>
    <message>
        <source>&amp;Copy state as a command line</source>
        <translation>&amp;Copiar estado como linha de comando</translation>
    </message>
    <message>
        <source>&amp;Paste state</source>
        <translation>C&amp;olar estado</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Copiado: %1</translation>
    </message>
    <message>
        <source>Paste state</source>
        <translation>Colar estado</translation>
    </message>
</context>
<context>
    <name>rasterlab::DeckNavigator</name>
    <message>
        <source>Open step %1</source>
        <translation>Abrir a etapa %1</translation>
    </message>
    <message>
        <source>Reveal the answer</source>
        <translation>Revelar a resposta</translation>
    </message>
</context>
<context>
    <name>rasterlab::Document</name>
    <message>
        <source>Untitled</source>
        <translation>Sem título</translation>
    </message>
</context>
<context>
    <name>rasterlab::ExportDialog</name>
    <message>
        <source>Export a zoomed image</source>
        <translation>Exportar uma imagem ampliada</translation>
    </message>
    <message>
        <source>Export the animation</source>
        <translation>Exportar a animação</translation>
    </message>
    <message>
        <source>Export the write sequence</source>
        <translation>Exportar a sequência de escritas</translation>
    </message>
    <message>
        <source>Export a handout</source>
        <translation>Exportar uma apostila</translation>
    </message>
    <message>
        <source>Entire image</source>
        <translation>Imagem inteira</translation>
    </message>
    <message>
        <source>Around the selected pixel</source>
        <translation>Ao redor do pixel selecionado</translation>
    </message>
    <message>
        <source>Image centre</source>
        <translation>Centro da imagem</translation>
    </message>
    <message>
        <source>Visible region</source>
        <translation>Região visível</translation>
    </message>
    <message>
        <source>The image will be %1 × %2 pixels. The grid appears from zoom 16×, and channel values from 44×.</source>
        <translation>A imagem terá %1 × %2 pixels. A grade aparece a partir do zoom de 16×, e os valores dos canais, de 44×.</translation>
    </message>
</context>
<context>
    <name>rasterlab::ExportJob</name>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
</context>
<context>
    <name>rasterlab::ExportMenu</name>
    <message>
        <source>Images (*.png *.bmp)</source>
        <translation>Imagens (*.png *.bmp)</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>Expor&amp;tar</translation>
    </message>
    <message>
        <source>&amp;Image…</source>
        <translation>&amp;Imagem…</translation>
    </message>
    <message>
        <source>Image to the &amp;clipboard</source>
        <translation>&amp;Copiar a imagem</translation>
    </message>
    <message>
        <source>&amp;Zoomed image with values…</source>
        <translation>Imagem a&amp;mpliada com valores…</translation>
    </message>
    <message>
        <source>&amp;Animation as a GIF…</source>
        <translation>&amp;Animação em GIF…</translation>
    </message>
    <message>
        <source>&amp;Write sequence as a GIF…</source>
        <translation>&amp;Sequência de escritas em GIF…</translation>
    </message>
    <message>
        <source>&amp;Handout as a PDF…</source>
        <translation>A&amp;postila em PDF…</translation>
    </message>
    <message>
        <source>Rendering the image…</source>
        <translation>Renderizando a imagem…</translation>
    </message>
    <message>
        <source>The image is on the clipboard.</source>
        <translation>A imagem está na área de transferência.</translation>
    </message>
    <message>
        <source>Animated GIFs (*.gif)</source>
        <translation>GIFs animados (*.gif)</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>Documentos PDF (*.pdf)</translation>
    </message>
    <message>
        <source>answer-key</source>
        <translation>gabarito</translation>
    </message>
    <message>
        <source>worksheet</source>
        <translation>exercicios</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Writing “%1”…</source>
        <translation>Gravando “%1”…</translation>
    </message>
    <message>
        <source>“%1” was written.</source>
        <translation>“%1” foi gravado.</translation>
    </message>
    <message>
        <source>Nothing was exported. %1</source>
        <translation>Nada foi exportado. %1</translation>
    </message>
</context>
<context>
    <name>rasterlab::FigureCard</name>
    <message>
        <source>Run</source>
        <translation>Executar</translation>
    </message>
</context>
<context>
    <name>rasterlab::FigurePanel</name>
    <message>
        <source>No figures for this pixel. Select another pixel.</source>
        <translation>Não há figuras para este pixel. Selecione outro pixel.</translation>
    </message>
    <message>
        <source>The step requires “%1”. For these values and this pixel, the available figures are %2.</source>
        <translation>A etapa exige “%1”. Para estes valores e este pixel, as figuras disponíveis são %2.</translation>
    </message>
</context>
<context>
    <name>rasterlab::FileMenu</name>
    <message>
        <source>The file is a submission, so only its lab work, if any, is opened beside the deck. To see its other steps, close the deck first.</source>
        <translation>O arquivo é uma entrega, por isso só o trabalho nas práticas, se houver, é aberto ao lado do roteiro. Para ver as outras etapas, feche antes o roteiro.</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Recover &amp;unsaved work…</source>
        <translation>Recuperar trabalho &amp;não salvo…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Salvar</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Salvar &amp;como…</translation>
    </message>
    <message>
        <source>Save s&amp;tate as a deck…</source>
        <translation>Salvar &amp;estado como roteiro…</translation>
    </message>
    <message>
        <source>Export &amp;for students…</source>
        <translation>Ex&amp;portar para os alunos…</translation>
    </message>
    <message>
        <source>Clear my &amp;data…</source>
        <translation>Apagar meus &amp;dados…</translation>
    </message>
    <message>
        <source>&amp;Close “%1”</source>
        <translation>&amp;Fechar “%1”</translation>
    </message>
    <message>
        <source>&amp;Close deck</source>
        <translation>&amp;Fechar roteiro</translation>
    </message>
    <message>
        <source>Save the view state</source>
        <translation>Salvar o estado da vista</translation>
    </message>
    <message>
        <source>The deck is saved, but without the current parameter values. To keep them, add a step or use this view for the step (Deck ▸ Edit the steps).</source>
        <translation>O roteiro foi salvo, mas sem os valores atuais dos parâmetros. Para mantê-los, adicione uma etapa ou use esta vista na etapa (Roteiro ▸ Editar as etapas).</translation>
    </message>
    <message>
        <source>“%1” was recovered. It is not saved yet.</source>
        <translation>“%1” foi recuperado. Ainda não está salvo.</translation>
    </message>
    <message>
        <source>There is no unsaved work to recover.</source>
        <translation>Não há trabalho não salvo para recuperar.</translation>
    </message>
    <message>
        <source>Clear your data from this computer, and quit?</source>
        <translation>Apagar seus dados deste computador e sair?</translation>
    </message>
    <message>
        <source>This deletes Rasterlab&apos;s settings, its list of recent files, the last session and all autosaves. Files that you saved are not deleted.</source>
        <translation>Isto apaga as configurações do Rasterlab, a lista de arquivos recentes, a última sessão e todos os salvamentos automáticos. Os arquivos que você salvou não são apagados.</translation>
    </message>
    <message>
        <source>C&amp;lear and quit</source>
        <translation>&amp;Apagar e sair</translation>
    </message>
</context>
<context>
    <name>rasterlab::ImageView</name>
    <message>
        <source>Red channel</source>
        <translation>Canal vermelho</translation>
    </message>
    <message>
        <source>Green channel</source>
        <translation>Canal verde</translation>
    </message>
    <message>
        <source>Blue channel</source>
        <translation>Canal azul</translation>
    </message>
</context>
<context>
    <name>rasterlab::LabMenu</name>
    <message>
        <source>&amp;Labs</source>
        <translation>&amp;Práticas</translation>
    </message>
    <message>
        <source>&amp;Lab</source>
        <translation>Prátic&amp;a</translation>
    </message>
    <message>
        <source>Write the code yourself (Ctrl+L)</source>
        <translation>Escreva você o código (Ctrl+L)</translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation>&amp;Verificar</translation>
    </message>
    <message>
        <source>&amp;Save lab work…</source>
        <translation>&amp;Salvar práticas…</translation>
    </message>
    <message>
        <source>&amp;View lab work…</source>
        <translation>V&amp;er o trabalho…</translation>
    </message>
    <message>
        <source>Start &amp;new work</source>
        <translation>Começar &amp;novo trabalho</translation>
    </message>
    <message>
        <source>&amp;Mark a directory…</source>
        <translation>&amp;Corrigir um diretório…</translation>
    </message>
    <message>
        <source>Save lab work</source>
        <translation>Salvar práticas</translation>
    </message>
    <message>
        <source>Your name, for your teacher:</source>
        <translation>Seu nome, para o professor:</translation>
    </message>
    <message>
        <source>Select the submissions directory</source>
        <translation>Selecione o diretório das entregas</translation>
    </message>
    <message>
        <source>Save the marks</source>
        <translation>Salvar as notas</translation>
    </message>
    <message>
        <source>Spreadsheet (*.csv)</source>
        <translation>Planilha (*.csv)</translation>
    </message>
    <message>
        <source>Marked against the labs of “%1”.</source>
        <translation>Corrigido com as práticas de “%1”.</translation>
    </message>
    <message>
        <source>Marked against the built-in labs.</source>
        <translation>Corrigido com as práticas do programa.</translation>
    </message>
    <message>
        <source>The open deck “%1” is among the files to be marked, so it is not used as the answer key. Open your own deck, from another directory.</source>
        <translation>O roteiro aberto, “%1”, está entre os arquivos a corrigir, por isso não é usado como gabarito. Abra o seu próprio roteiro, de outro diretório.</translation>
    </message>
    <message>
        <source>Marking…</source>
        <translation>Corrigindo…</translation>
    </message>
</context>
<context>
    <name>rasterlab::LabPanel</name>
    <message>
        <source>Each line shows its variables for the selected pixel.</source>
        <translation>Cada linha mostra suas variáveis para o pixel selecionado.</translation>
    </message>
    <message>
        <source>The script runs as you type. Select a pixel to see variables.</source>
        <translation>O script é executado ao digitar. Selecione um pixel para ver as variáveis.</translation>
    </message>
    <message>
        <source>✓ Passed. %1</source>
        <translation>✓ Passou. %1</translation>
    </message>
    <message>
        <source>✕ Failed. %1</source>
        <translation>✕ Falhou. %1</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Verificando…</translation>
    </message>
    <message>
        <source>This script is slow, so a low-resolution preview is rendered first.</source>
        <translation>Este script é lento, então uma prévia em baixa resolução é renderizada antes.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Hint %1/%2</source>
        <translation>Dica %1/%2</translation>
    </message>
    <message>
        <source>Show the failing input</source>
        <translation>Mostrar entrada que falha</translation>
    </message>
</context>
<context>
    <name>rasterlab::LabWorkNavigator</name>
    <message>
        <source>Labs</source>
        <translation>Práticas</translation>
    </message>
    <message>
        <source>To check this work, open the deck that its labs came from.</source>
        <translation>Para verificar este trabalho, abra o roteiro de onde vieram as práticas.</translation>
    </message>
</context>
<context>
    <name>rasterlab::LabWorkViewer</name>
    <message>
        <source>Labs</source>
        <translation>Práticas</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>&amp;Go to the lab</source>
        <translation>&amp;Ir para a prática</translation>
    </message>
    <message>
        <source>To run or check this code, open the deck “%1”.</source>
        <translation>Para executar ou verificar este código, abra o roteiro “%1”.</translation>
    </message>
    <message>
        <source>The open deck does not contain this lab. Close it to use the built-in labs.</source>
        <translation>O roteiro aberto não contém esta prática. Feche-o para usar as práticas embutidas.</translation>
    </message>
    <message>
        <source>To run or check this code, open the deck that has its lab. If the lab has changed since, copy the code into it.</source>
        <translation>Para executar ou verificar este código, abra o roteiro que tem a prática. Se a prática mudou desde então, copie o código para ela.</translation>
    </message>
</context>
<context>
    <name>rasterlab::LanguageMenu</name>
    <message>
        <source>La&amp;nguage</source>
        <extracomment>Keep the word &quot;Language&quot; in it, for someone who cannot read the language in use.</extracomment>
        <translation>I&amp;dioma (Language)</translation>
    </message>
    <message>
        <source>&amp;System default</source>
        <translation>Padrão do &amp;sistema</translation>
    </message>
</context>
<context>
    <name>rasterlab::LessonState</name>
    <message>
        <source>Image edit</source>
        <translation>Edição da imagem</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>Restaurar tudo</translation>
    </message>
</context>
<context>
    <name>rasterlab::LessonTabs</name>
    <message>
        <source>Lessons</source>
        <translation>Lições</translation>
    </message>
</context>
<context>
    <name>rasterlab::LessonView</name>
    <message>
        <source>The image. Pixel %1 is %2</source>
        <translation>A imagem. O pixel %1 é %2</translation>
    </message>
    <message>
        <source>The image. The arrow keys select a pixel.</source>
        <translation>A imagem. As setas selecionam um pixel.</translation>
    </message>
</context>
<context>
    <name>rasterlab::MainWindow</name>
    <message>
        <source>About Rasterlab</source>
        <translation>Sobre o Rasterlab</translation>
    </message>
    <message>
        <source>Rasterlab %1

A workbench for teaching software rendering, under the MIT licence.</source>
        <translation>Rasterlab %1

Uma bancada para ensinar renderização por software, sob a licença MIT.</translation>
    </message>
    <message>
        <source>%1 more messages are omitted.</source>
        <translation>Outras mensagens omitidas: %1.</translation>
    </message>
    <message>
        <source>This deck contains notes or model answers. Distribute a copy without them.</source>
        <translation>Este roteiro contém notas ou soluções. Distribua uma cópia sem elas.</translation>
    </message>
</context>
<context>
    <name>rasterlab::MemoryPanel</name>
    <message>
        <source>Byte %1 is %2 of pixel %3.</source>
        <translation>O byte %1 é o %2 do pixel %3.</translation>
    </message>
    <message>
        <source>Byte %1 is padding.</source>
        <translation>O byte %1 é padding.</translation>
    </message>
    <message>
        <source>Double-click a byte to edit it.</source>
        <translation>Clique duplo edita um byte.</translation>
    </message>
    <message>
        <source>pitch %1, %2</source>
        <translation>pitch %1, %2</translation>
    </message>
    <message>
        <source>top-down</source>
        <translation>de cima para baixo</translation>
    </message>
    <message>
        <source>bottom-up</source>
        <translation>de baixo para cima</translation>
    </message>
</context>
<context>
    <name>rasterlab::MemoryView</name>
    <message>
        <source>New byte value</source>
        <translation>Novo valor do byte</translation>
    </message>
    <message>
        <source>“%1” is not a byte value from 0 to %2.</source>
        <translation>“%1” não é um valor de byte de 0 a %2.</translation>
    </message>
</context>
<context>
    <name>rasterlab::NotesWindow</name>
    <message>
        <source>Answer not yet revealed</source>
        <translation>Resposta ainda não revelada</translation>
    </message>
    <message>
        <source>Answer revealed</source>
        <translation>Resposta revelada</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Fim</translation>
    </message>
    <message>
        <source>Unblank (B)</source>
        <translation>Mostrar (B)</translation>
    </message>
    <message>
        <source>Blank (B)</source>
        <translation>Ocultar (B)</translation>
    </message>
</context>
<context>
    <name>rasterlab::ParameterControl</name>
    <message>
        <source>Reset %1</source>
        <translation>Restaurar %1</translation>
    </message>
</context>
<context>
    <name>rasterlab::ParameterPanel</name>
    <message>
        <source>Reset all</source>
        <translation>Restaurar tudo</translation>
    </message>
    <message>
        <source>Expanded</source>
        <translation>Expandido</translation>
    </message>
    <message>
        <source>Collapsed</source>
        <translation>Recolhido</translation>
    </message>
</context>
<context>
    <name>rasterlab::PixelPanel</name>
    <message>
        <source>Pixel %1 is %2</source>
        <translation>Pixel %1 é %2</translation>
    </message>
    <message>
        <source>No buffer pixel maps to this position.</source>
        <translation>Nenhum pixel do buffer corresponde a esta posição.</translation>
    </message>
    <message>
        <source>offset %1 =
%2, bytes %3</source>
        <translation>offset %1 =
%2, bytes %3</translation>
    </message>
    <message>
        <source>pending</source>
        <translation>pendente</translation>
    </message>
</context>
<context>
    <name>rasterlab::Presenter</name>
    <message>
        <source>Reveal</source>
        <translation>Revelar</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Avançar</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Começar</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Fim</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mais</translation>
    </message>
</context>
<context>
    <name>rasterlab::QuestionBox</name>
    <message>
        <source>Selected pixel: %1.</source>
        <translation>Pixel selecionado: %1.</translation>
    </message>
    <message>
        <source>Click the pixel.</source>
        <translation>Clique no pixel.</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>Resposta: %1</translation>
    </message>
    <message>
        <source>✓ Correct: %1</source>
        <translation>✓ Correto: %1</translation>
    </message>
    <message>
        <source>✗ Incorrect. Answer: %1</source>
        <translation>✗ Incorreto. Resposta: %1</translation>
    </message>
</context>
<context>
    <name>rasterlab::QuestionForm</name>
    <message>
        <source>Answer: (%1, %2)</source>
        <translation>Resposta: (%1, %2)</translation>
    </message>
    <message>
        <source>The answer changes the view.</source>
        <translation>A resposta muda a vista.</translation>
    </message>
    <message>
        <source>The answer does not change the view.</source>
        <translation>A resposta não muda a vista.</translation>
    </message>
    <message>
        <source>Choice %1 is correct</source>
        <translation>A alternativa %1 é a correta</translation>
    </message>
    <message>
        <source>Choice %1</source>
        <translation>Alternativa %1</translation>
    </message>
    <message>
        <source>Remove choice %1</source>
        <translation>Remover a alternativa %1</translation>
    </message>
</context>
<context>
    <name>rasterlab::RecentMenu</name>
    <message>
        <source>Open &amp;recent</source>
        <translation>Abrir &amp;recente</translation>
    </message>
    <message>
        <source>No decks yet</source>
        <translation>Nenhum roteiro ainda</translation>
    </message>
</context>
<context>
    <name>rasterlab::ResumeBar</name>
    <message>
        <source>Other work…</source>
        <translation>Outros trabalhos…</translation>
    </message>
    <message>
        <source>Start new work</source>
        <translation>Começar um novo</translation>
    </message>
    <message>
        <source>Resume work</source>
        <translation>Retomar trabalho</translation>
    </message>
    <message>
        <source>Select your own work. The other documents are not deleted.</source>
        <translation>Selecione o seu próprio trabalho. Os outros documentos não são apagados.</translation>
    </message>
</context>
<context>
    <name>rasterlab::SaveController</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Salvar como</translation>
    </message>
    <message>
        <source>The document is still open. Use File ▸ Save as.</source>
        <translation>O documento continua aberto. Use Arquivo ▸ Salvar como.</translation>
    </message>
    <message>
        <source>“%1” has been changed by another program or another Rasterlab instance.</source>
        <translation>“%1” foi alterado por outro programa ou outra instância do Rasterlab.</translation>
    </message>
    <message>
        <source>Replacing it would lose those changes.</source>
        <translation>Se for substituído, essas alterações se perdem.</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Salvar &amp;como…</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>S&amp;ubstituir</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Salvar as alterações em “%1”?</translation>
    </message>
    <message>
        <source>Unsaved changes will be lost.</source>
        <translation>As alterações não salvas serão perdidas.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Salvar</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Descartar</translation>
    </message>
</context>
<context>
    <name>rasterlab::Session</name>
    <message>
        <source>There is not enough memory for a %1 × %2 image. Undo the last change, or reduce the image size.</source>
        <translation>Não há memória suficiente para uma imagem de %1 × %2. Desfaça a última mudança ou reduza o tamanho da imagem.</translation>
    </message>
</context>
<context>
    <name>rasterlab::ShortcutsDialog</name>
    <message>
        <source>Presenting</source>
        <translation>Apresentação</translation>
    </message>
    <message>
        <source>Reveal the answer, then advance</source>
        <translation>Revelar a resposta e depois avançar</translation>
    </message>
    <message>
        <source>Page Down</source>
        <translation>Page Down</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Etapa anterior</translation>
    </message>
    <message>
        <source>Page Up</source>
        <translation>Page Up</translation>
    </message>
    <message>
        <source>Blank the screen</source>
        <translation>Ocultar a tela</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>Parar a apresentação</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>In the image</source>
        <translation>Na imagem</translation>
    </message>
    <message>
        <source>Select a pixel, or move the player</source>
        <translation>Selecionar um pixel ou mover o jogador</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Setas</translation>
    </message>
    <message>
        <source>Select a pixel in a scene with a player</source>
        <translation>Selecionar um pixel em cena com jogador</translation>
    </message>
    <message>
        <source>Shift+Arrows</source>
        <translation>Shift+Setas</translation>
    </message>
    <message>
        <source>Move by ten pixels</source>
        <translation>Mover de dez em dez pixels</translation>
    </message>
    <message>
        <source>Ctrl+Arrows</source>
        <translation>Ctrl+Setas</translation>
    </message>
    <message>
        <source>Drag from the selected pixel</source>
        <translation>Arrastar a partir do pixel selecionado</translation>
    </message>
    <message>
        <source>Alt+Arrows</source>
        <translation>Alt+Setas</translation>
    </message>
    <message>
        <source>Explain the pixel, or paint it</source>
        <translation>Explicar ou pintar o pixel</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Clear the selection</source>
        <translation>Limpar a seleção</translation>
    </message>
    <message>
        <source>Controls and panels</source>
        <translation>Controles e painéis</translation>
    </message>
    <message>
        <source>Focus the next control</source>
        <translation>Focar o próximo controle</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Focus the previous control</source>
        <translation>Focar o controle anterior</translation>
    </message>
    <message>
        <source>Shift+Tab</source>
        <translation>Shift+Tab</translation>
    </message>
    <message>
        <source>Change a value, or select a byte</source>
        <translation>Mudar um valor ou selecionar um byte</translation>
    </message>
    <message>
        <source>Press a button</source>
        <translation>Acionar um botão</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espaço</translation>
    </message>
    <message>
        <source>Move the focus out of the lab editor</source>
        <translation>Tirar o foco do editor da prática</translation>
    </message>
    <message>
        <source>Edit the selected byte</source>
        <translation>Editar o byte selecionado</translation>
    </message>
    <message>
        <source>F2</source>
        <translation>F2</translation>
    </message>
</context>
<context>
    <name>rasterlab::SlideHeader</name>
    <message>
        <source>End of presentation.</source>
        <translation>Fim da apresentação.</translation>
    </message>
</context>
<context>
    <name>rasterlab::StatusStrip</name>
    <message>
        <source>Loading…</source>
        <translation>Carregando…</translation>
    </message>
    <message>
        <source>Frame %1 took %2 ms</source>
        <translation>Quadro %1 levou %2 ms</translation>
    </message>
    <message>
        <source>Double-click a pixel to see how it was computed.</source>
        <translation>Clique duas vezes em um pixel para ver como foi calculado.</translation>
    </message>
    <message>
        <source>Pixel %1</source>
        <translation>Pixel %1</translation>
    </message>
    <message>
        <source>Pixel %1 is %2</source>
        <translation>Pixel %1 é %2</translation>
    </message>
    <message>
        <source>%1, downscaled to %2% by averaging</source>
        <translation>%1, reduzida a %2% por média</translation>
    </message>
    <message>
        <source>%1 at zoom %2×</source>
        <translation>%1 com zoom %2×</translation>
    </message>
</context>
<context>
    <name>rasterlab::StepPanel</name>
    <message>
        <source>Free play</source>
        <translation>Modo livre</translation>
    </message>
    <message>
        <source>%1. Lab: %2</source>
        <translation>%1. Prática: %2</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Avançar</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Concluir</translation>
    </message>
    <message>
        <source>Back to %1</source>
        <translation>Voltar à %1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Começar</translation>
    </message>
</context>
<context>
    <name>rasterlab::StepPicker</name>
    <message>
        <source>Labs: %1</source>
        <translation>Práticas: %1</translation>
    </message>
    <message>
        <source>Another deck…</source>
        <translation>Outro roteiro…</translation>
    </message>
    <message>
        <source>Import steps</source>
        <translation>Importar etapas</translation>
    </message>
</context>
<context>
    <name>rasterlab::StudentExport</name>
    <message>
        <source>Export for students</source>
        <translation>Exportar para os alunos</translation>
    </message>
    <message>
        <source>%1-students</source>
        <translation>%1-alunos</translation>
    </message>
    <message>
        <source>The output path is your own deck, which would lose its notes and model answers. Choose another name.</source>
        <translation>O caminho de saída é o do seu próprio roteiro, que perderia as notas e as soluções. Escolha outro nome.</translation>
    </message>
    <message>
        <source>Writing “%1”…</source>
        <translation>Gravando “%1”…</translation>
    </message>
    <message>
        <source>“%1” is ready to distribute. It has no notes or model answers.</source>
        <translation>“%1” está pronto para distribuir. Ele não tem notas nem soluções.</translation>
    </message>
</context>
<context>
    <name>rasterlab::TransportBar</name>
    <message>
        <source>Write</source>
        <translation>Escrita</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Linha</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Quadro</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/s</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Animar</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>Animar ou pausar (Espaço)</translation>
    </message>
    <message>
        <source>This scene is not animated.</source>
        <translation>Esta cena não é animada.</translation>
    </message>
    <message>
        <source>Mistake: %1</source>
        <translation>Erro: %1</translation>
    </message>
    <message>
        <source>0 of %1 writes executed.</source>
        <translation>0 de %1 escritas executadas.</translation>
    </message>
    <message>
        <source>%1, triangle %2</source>
        <translation>%1, triângulo %2</translation>
    </message>
    <message>
        <source>off-screen</source>
        <translation>fora da tela</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>em %1</translation>
    </message>
    <message>
        <source>Write %1 of %2: %3, %4</source>
        <translation>Escrita %1 de %2: %3, %4</translation>
    </message>
</context>
<context>
    <name>rasterlab::ValueEditor</name>
    <message>
        <source>On</source>
        <translation>Ligado</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Desligado</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Abrir arquivo…</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nada</translation>
    </message>
</context>
<context>
    <name>rasterlab::ViewportPanel</name>
    <message>
        <source>Pinned</source>
        <translation>Fixado</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Correto</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>Incorrect</source>
        <translation>Incorreto</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Atual</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Esperado</translation>
    </message>
    <message>
        <source>Actual</source>
        <translation>Obtido</translation>
    </message>
    <message>
        <source>Difference × %1</source>
        <translation>Diferença × %1</translation>
    </message>
    <message>
        <source>There is no expected image for these values.</source>
        <translation>Não há imagem esperada para estes valores.</translation>
    </message>
    <message>
        <source>Click Check to load the parameter values for which your code fails.</source>
        <translation>Clique em Verificar para carregar os valores de parâmetros com que o seu código falha.</translation>
    </message>
    <message>
        <source>All %1 pixels are identical.</source>
        <translation>Todos os %1 pixels são idênticos.</translation>
    </message>
    <message>
        <source>%1 of %2 pixels differ, by up to %3 of 255 levels.</source>
        <translation>%1 de %2 pixels diferem, em até %3 de 255 níveis.</translation>
    </message>
    <message>
        <source>%1 of %2 pixels exist in only one of the images.</source>
        <translation>%1 de %2 pixels existem em só uma das imagens.</translation>
    </message>
    <message>
        <source>Change a parameter or select a mistake to see the difference.</source>
        <translation>Altere um parâmetro ou selecione um erro para ver a diferença.</translation>
    </message>
</context>
<context>
    <name>rasterlab::Workspace</name>
    <message>
        <source>The previous session&apos;s deck could not be reopened. %1</source>
        <translation>Não foi possível reabrir o roteiro da sessão anterior. %1</translation>
    </message>
    <message>
        <source>The settings in “%1” could not be deleted.</source>
        <translation>Não foi possível apagar as configurações em “%1”.</translation>
    </message>
    <message>
        <source>Autosave failed, so save your work manually.</source>
        <translation>O salvamento automático falhou: salve seu trabalho manualmente.</translation>
    </message>
    <message>
        <source>The autosave “%1” was deleted or is locked by another Rasterlab instance.</source>
        <translation>O salvamento automático “%1” foi apagado ou está bloqueado por outra instância do Rasterlab.</translation>
    </message>
</context>
</TS>
