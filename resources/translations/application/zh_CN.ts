<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Arguments</name>
    <message>
        <source>The window cannot open, because there is no display. Run it in a desktop session, or use one of the commands that “rasterlab --help” lists.</source>
        <translation>没有显示环境，无法打开窗口。请在桌面会话中运行，或使用“rasterlab --help”列出的命令。</translation>
    </message>
    <message>
        <source>Missing argument: expected %1, got %2.</source>
        <translation>缺少参数：应有 %1 个，实有 %2 个。</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”.</source>
        <translation>多余的参数“%1”。</translation>
    </message>
    <message>
        <source>The option -%1 is missing.</source>
        <translation>缺少选项 -%1。</translation>
    </message>
    <message>
        <source>--set takes KEY=VALUE, and “%1” has no “=”.</source>
        <translation>--set 的格式是 KEY=VALUE，而“%1”中没有“=”。</translation>
    </message>
    <message>
        <source>There is no language “%1”. The languages are %2.</source>
        <translation>没有“%1”这种语言。可用的语言有：%2。</translation>
    </message>
    <message>
        <source>Usage: rasterlab %1</source>
        <translation>用法：rasterlab %1</translation>
    </message>
    <message>
        <source>%1 must be an integer from %2 to %3, not “%4”.</source>
        <translation>%1 必须是 %2 到 %3 的整数，不能是“%4”。</translation>
    </message>
    <message>
        <source>Opens the window. FILE is a deck, an image or a model.</source>
        <translation>打开窗口。FILE 是课件、图像或模型。</translation>
    </message>
    <message>
        <source>a lesson (%1) or a deck file</source>
        <translation>课程（%1）或课件文件</translation>
    </message>
    <message>
        <source>lets -o overwrite an input, another deck or an unrelated CSV file</source>
        <translation>允许 -o 覆盖输入文件、其他课件或无关的 CSV 文件</translation>
    </message>
    <message>
        <source>Exit status: 0 success, 1 file error or failed check, 2 usage error.</source>
        <translation>退出状态：0 表示成功，1 表示文件出错或检查未通过，2 表示用法错误。</translation>
    </message>
    <message>
        <source>There is not enough memory. Try a smaller image or file.</source>
        <translation>内存不足。请换用较小的画面或文件。</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Traces one pixel to its bytes, its intermediate values and its lines of code.</source>
        <translation>追踪一个像素，列出它的字节、中间值和相关代码行。</translation>
    </message>
    <message>
        <source>--paper takes a4 or letter, not “%1”.</source>
        <translation>--paper 只能是 a4 或 letter，不能是“%1”。</translation>
    </message>
    <message>
        <source>A handout&apos;s file name must end in .pdf, and “%1” does not.</source>
        <translation>讲义的文件名必须以 .pdf 结尾，而“%1”不是。</translation>
    </message>
    <message>
        <source>Writes the steps as a worksheet; with --answers, as its answer key.</source>
        <translation>把各步骤输出为练习单；加上 --answers 则输出答案册。</translation>
    </message>
    <message>
        <source>The deck “%1” has no lab with a model answer.</source>
        <translation>课件“%1”中没有带参考答案的实验。</translation>
    </message>
    <message>
        <source>There is no lab “%1”. The labs are %2.</source>
        <translation>没有实验“%1”。可用的实验有：%2。</translation>
    </message>
    <message>
        <source>“%1” failed %2. %3</source>
        <translation>“%1”未通过 %2。%3</translation>
    </message>
    <message>
        <source>“%1” passed %2. %3</source>
        <translation>“%1”通过了 %2。%3</translation>
    </message>
    <message>
        <source>The output file name must end in .csv, and “%1” does not.</source>
        <translation>输出文件名必须以 .csv 结尾，而“%1”不是。</translation>
    </message>
    <message>
        <source>Checks a script against a lab&apos;s model answer.</source>
        <translation>对照实验的参考答案检查脚本。</translation>
    </message>
    <message>
        <source>Reruns the lab work in a directory, and writes a row for each submission.</source>
        <translation>重新运行目录中的实验作业，每份输出一行结果。</translation>
    </message>
    <message>
        <source>Lists the lessons, their steps, and each parameter&apos;s default and allowed values.</source>
        <translation>列出各课程及其步骤，以及每个参数的默认值和取值范围。</translation>
    </message>
    <message>
        <source>“%1” is an input of this command. Choose another name for -o, or add --force to overwrite it.</source>
        <translation>“%1”是此命令的输入文件。请为 -o 另选名称，或加上 --force 覆盖它。</translation>
    </message>
    <message>
        <source>“%1” exists, and its contents would be lost. Choose another name for -o, or add --force to overwrite it.</source>
        <translation>“%1”已存在，其内容将会丢失。请为 -o 另选名称，或加上 --force 覆盖它。</translation>
    </message>
    <message>
        <source>--region takes X,Y,WxH, such as 0,0,16x12, within the image&apos;s %1x%2 pixels. Invalid value: “%3”.</source>
        <translation>--region 的格式是 X,Y,WxH（如 0,0,16x12），且须在画面的 %1x%2 像素之内。无效的值：“%3”。</translation>
    </message>
    <message>
        <source>At this zoom only the region %1,%2,%3x%4 is shown. Choose another with --region.</source>
        <translation>在此缩放倍数下只显示区域 %1,%2,%3x%4。可用 --region 另选区域。</translation>
    </message>
    <message>
        <source>The output file name must end in .png, .bmp or .gif, and “%1” does not.</source>
        <translation>输出文件名必须以 .png、.bmp 或 .gif 结尾，而“%1”不是。</translation>
    </message>
    <message>
        <source>--stepper and --fps require a .gif output file, not “%1”.</source>
        <translation>--stepper 和 --fps 要求输出文件为 .gif，不能是“%1”。</translation>
    </message>
    <message>
        <source>Writes the image, or a zoomed region. A GIF shows the animation, or with --stepper the write order.</source>
        <translation>输出画面或放大的区域。GIF 展示动画；加上 --stepper 则展示写入顺序。</translation>
    </message>
    <message>
        <source>Writes the %1 generated from IMAGE, the %2 parameter of “%3”.</source>
        <translation>把 IMAGE 用作“%3”的 %2 参数，输出由它生成的%1。</translation>
    </message>
    <message>
        <source> A deck&apos;s file name ends in .rasterlab.</source>
        <translation> 课件的文件名以 .rasterlab 结尾。</translation>
    </message>
    <message>
        <source>--script requires a --step that is a lab or a playground.</source>
        <translation>使用 --script 时，--step 必须是实验或自由创作。</translation>
    </message>
    <message>
        <source>A deck&apos;s file name must end in .rasterlab, and “%1” does not.</source>
        <translation>课件的文件名必须以 .rasterlab 结尾，而“%1”不是。</translation>
    </message>
    <message>
        <source>“%1” is lab work, which stores only code. Omit --set, --size and --frame.</source>
        <translation>“%1”是实验作业，只保存代码。请去掉 --set、--size 和 --frame。</translation>
    </message>
    <message>
        <source>“%1” contains notes or model answers. For a student copy, add --student.</source>
        <translation>“%1”含有教师备注或参考答案。要生成发给学生的副本，请加上 --student。</translation>
    </message>
    <message>
        <source>Writes a deck that starts in this state, with its files embedded. With --student, it has no notes or model answers.</source>
        <translation>写出一个以此状态为初始状态的课件，并嵌入所用文件。加上 --student 则不含教师备注和参考答案。</translation>
    </message>
    <message>
        <source>The lesson “%1” has no parameter that accepts “%2”. Try --lesson %3.</source>
        <translation>课程“%1”没有可接受“%2”的参数。请试试 --lesson %3。</translation>
    </message>
    <message>
        <source> To open that lesson, write --lesson %1.</source>
        <translation> 要打开该课程，请写 --lesson %1。</translation>
    </message>
    <message>
        <source>“%1” is neither a command nor a file.</source>
        <translation>“%1”既不是命令，也不是文件。</translation>
    </message>
    <message>
        <source> “rasterlab --help” lists the commands.</source>
        <translation> “rasterlab --help”可列出所有命令。</translation>
    </message>
    <message>
        <source>Each step of a deck specifies its lesson. Use --step instead of --lesson.</source>
        <translation>课件的每个步骤都已指定课程。请用 --step，不要用 --lesson。</translation>
    </message>
</context>
<context>
    <name>Asset</name>
    <message>
        <source>“%1” is not in a supported model format: choose a 3DS, OBJ or glTF file.</source>
        <translation>“%1”不是受支持的模型格式：请选择 3DS、OBJ 或 glTF 文件。</translation>
    </message>
    <message>
        <source>Not enough memory to load “%1”: close other programs or use a smaller file.</source>
        <translation>内存不足，无法载入“%1”：请关闭其他程序，或换用较小的文件。</translation>
    </message>
    <message>
        <source>“%1” is not among the embedded files: load it again from disk.</source>
        <translation>嵌入的文件中没有“%1”：请从磁盘重新载入。</translation>
    </message>
</context>
<context>
    <name>AssetPool</name>
    <message>
        <source>The assets in “%1” could not be locked. The directory may be full or read-only.</source>
        <translation>无法锁定“%1”中的资源。目录可能已满或为只读。</translation>
    </message>
</context>
<context>
    <name>AutosaveStore</name>
    <message>
        <source>The directory “%1” could not be created.</source>
        <translation>无法创建目录“%1”。</translation>
    </message>
    <message>
        <source>The autosave in “%1” could not be locked. The directory may be full or read-only.</source>
        <translation>无法锁定“%1”中自动保存的内容。目录可能已满或为只读。</translation>
    </message>
    <message>
        <source>An autosave could not be recovered. It is kept as “%1”.</source>
        <translation>有一份自动保存的内容无法恢复，已保留为“%1”。</translation>
    </message>
    <message>
        <source>Some files in “%1” could not be deleted.</source>
        <translation>“%1”中有些文件无法删除。</translation>
    </message>
</context>
<context>
    <name>Background</name>
    <message>
        <source>There is not enough memory to complete the operation.</source>
        <translation>内存不足，无法完成此操作。</translation>
    </message>
</context>
<context>
    <name>BuiltInModels</name>
    <message>
        <source>Urn</source>
        <translation>陶罐</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>球体</translation>
    </message>
    <message>
        <source>Torus</source>
        <translation>圆环体</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>立方体</translation>
    </message>
    <message>
        <source>One triangle</source>
        <translation>一个三角形</translation>
    </message>
</context>
<context>
    <name>Catalog</name>
    <message>
        <source>There is no lesson “%1”. The lessons are %2.</source>
        <translation>没有课程“%1”。可用的课程有：%2。</translation>
    </message>
    <message>
        <source>“%1” has an unsupported file type. Rasterlab opens images (%2), models (%3) and decks (rasterlab).</source>
        <translation>不支持“%1”的文件类型。Rasterlab 能打开图像（%2）、模型（%3）和课件（rasterlab）。</translation>
    </message>
</context>
<context>
    <name>CodePanel</name>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Previous executed line ([)</source>
        <translation>上一个执行的代码行（[）</translation>
    </message>
    <message>
        <source>Previous line</source>
        <translation>上一行</translation>
    </message>
    <message>
        <source>Next executed line (])</source>
        <translation>下一个执行的代码行（]）</translation>
    </message>
    <message>
        <source>Next line</source>
        <translation>下一行</translation>
    </message>
    <message>
        <source>The file verbatim, with the probe() calls that record its values</source>
        <translation>原样显示文件，包括用来记录数值的 probe() 调用</translation>
    </message>
    <message>
        <source>Show probes</source>
        <translation>显示探针</translation>
    </message>
    <message>
        <source>Probes</source>
        <translation>探针</translation>
    </message>
    <message>
        <source>Source file</source>
        <translation>源文件</translation>
    </message>
    <message>
        <source>Compare the correct and incorrect functions</source>
        <translation>对比正确的函数与错误的函数</translation>
    </message>
    <message>
        <source>Show diff</source>
        <translation>显示差异</translation>
    </message>
    <message>
        <source>Diff</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Source code</source>
        <translation>源代码</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>Incorrect</source>
        <translation>错误</translation>
    </message>
</context>
<context>
    <name>Deck</name>
    <message>
        <source>There is no step “%1”. The steps are %2.</source>
        <translation>没有步骤“%1”。可用的步骤有：%2。</translation>
    </message>
    <message>
        <source>The step “%1” refers to the function “%2”, which is not in its lesson&apos;s code: check the spelling.</source>
        <translation>步骤“%1”引用的函数“%2”不在该课程的代码中：请检查拼写。</translation>
    </message>
    <message>
        <source>The step “%1” refers to the figure “%2”, which its lesson does not have: check the spelling.</source>
        <translation>步骤“%1”引用的图表“%2”不在该课程中：请检查拼写。</translation>
    </message>
</context>
<context>
    <name>DeckAssets</name>
    <message>
        <source>With “%1”, the deck&apos;s images and models need %2 bytes of memory, over the limit of %3 MB: scale them down, or split the deck.</source>
        <translation>加上“%1”后，课件的图像和模型需要 %2 字节内存，超过 %3 MB 的上限：请将它们缩小，或拆分课件。</translation>
    </message>
    <message>
        <source>%1 must be one of %2, an embedded file or a file in the deck&apos;s directory, and “%3” is not. A deck reads nothing outside its own directory.</source>
        <translation>%1 必须是 %2 之一、嵌入的文件或课件所在文件夹中的文件，而“%3”都不是。课件不会读取自身文件夹以外的内容。</translation>
    </message>
    <message>
        <source> Did you mean “%1”?</source>
        <translation> 你是指“%1”吗？</translation>
    </message>
</context>
<context>
    <name>DeckEditor</name>
    <message>
        <source>Deck editor</source>
        <translation>课件编辑器</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Close the editor (F4)</source>
        <translation>关闭编辑器（F4）</translation>
    </message>
    <message>
        <source>Steps of the deck</source>
        <translation>课件的步骤</translation>
    </message>
    <message>
        <source>Move the step up</source>
        <translation>上移步骤</translation>
    </message>
    <message>
        <source>Move the step down</source>
        <translation>下移步骤</translation>
    </message>
    <message>
        <source>Delete the step</source>
        <translation>删除步骤</translation>
    </message>
    <message>
        <source>Add step</source>
        <translation>添加步骤</translation>
    </message>
    <message>
        <source>Add the current view as a new step (Ctrl+K)</source>
        <translation>把当前界面添加为新步骤（Ctrl+K）</translation>
    </message>
    <message>
        <source>Add from…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Add steps from a lesson or another deck</source>
        <translation>从课程或其他课件添加步骤</translation>
    </message>
    <message>
        <source>Step properties</source>
        <translation>步骤属性</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Title of the step</source>
        <translation>步骤标题</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>正文</translation>
    </message>
    <message>
        <source>Text of the step</source>
        <translation>步骤正文</translation>
    </message>
    <message>
        <source>Markdown: **bold**, *italic*, `code`</source>
        <translation>Markdown：**粗体**、*斜体*、`代码`</translation>
    </message>
    <message>
        <source>Notes for the teacher</source>
        <translation>教师备注</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>控件</translation>
    </message>
    <message>
        <source>Featured controls</source>
        <translation>重点控件</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>课件</translation>
    </message>
    <message>
        <source>Defaults to the file name</source>
        <translation>默认为文件名</translation>
    </message>
    <message>
        <source>Title of the deck</source>
        <translation>课件标题</translation>
    </message>
    <message>
        <source>Introduction</source>
        <translation>简介</translation>
    </message>
    <message>
        <source>Introduction to the deck</source>
        <translation>课件简介</translation>
    </message>
    <message>
        <source>The current values differ from the step&apos;s.</source>
        <translation>当前数值与此步骤的不同。</translation>
    </message>
    <message>
        <source>Use this view for the step</source>
        <translation>将当前界面用于此步骤</translation>
    </message>
    <message>
        <source>Store the current values, panels, zoom and selected pixel in the step</source>
        <translation>将当前的数值、面板、缩放和选中的像素存入此步骤</translation>
    </message>
</context>
<context>
    <name>DeckError</name>
    <message>
        <source>“%1”, line %2: %3</source>
        <translation>“%1”第 %2 行：%3</translation>
    </message>
    <message>
        <source>“%1” was not saved. %2</source>
        <translation>“%1”未保存。%2</translation>
    </message>
    <message>
        <source> Save under another name.</source>
        <translation> 请换个名称保存。</translation>
    </message>
    <message>
        <source>This deck has a newer format version (%1) than this release supports (%2): update Rasterlab.</source>
        <translation>此课件的格式版本（%1）高于本程序支持的版本（%2）：请更新 Rasterlab。</translation>
    </message>
    <message>
        <source>The deck exceeds the limit of %1 keys: split it.</source>
        <translation>课件的键超过 %1 个的上限：请拆分课件。</translation>
    </message>
    <message>
        <source>A dotted key exceeds the limit of %1 parts.</source>
        <translation>某个带点的键超过了 %1 段的上限。</translation>
    </message>
    <message>
        <source>The deck exceeds the limit of %1 million values: split it, or shorten its edit lists.</source>
        <translation>课件中的值超过了 %1 百万个的上限：请拆分课件，或缩短其中的修改列表。</translation>
    </message>
    <message>
        <source>The deck has at least %1 steps, over the limit of %2 steps: split it.</source>
        <translation>课件至少有 %1 个步骤，超过 %2 个步骤的上限：请拆分课件。</translation>
    </message>
    <message>
        <source>With its embedded files, the deck would be at least %1 bytes, over the limit of %2 MB: use smaller files, or split the deck.</source>
        <translation>连同嵌入的文件，课件将至少有 %1 字节，超过 %2 MB 的上限：请换用较小的文件，或拆分课件。</translation>
    </message>
    <message>
        <source>The changes could not be merged into the file&apos;s text.</source>
        <translation>无法将更改合并到文件的文本中。</translation>
    </message>
    <message>
        <source>Save the file as UTF-8, with Windows or Unix line endings.</source>
        <translation>请将文件保存为 UTF-8，并使用 Windows 或 Unix 换行符。</translation>
    </message>
    <message>
        <source>This is a non-ASCII space character: replace it with an ASCII space.</source>
        <translation>这是非 ASCII 空格字符：请替换为 ASCII 空格。</translation>
    </message>
    <message>
        <source>Begin a line with a key, a [table] header, or # for a comment.</source>
        <translation>每行应以键、[table] 表头或表示注释的 # 开头。</translation>
    </message>
    <message>
        <source>In double quotes, escape each backslash with another. In a path, use / instead.</source>
        <translation>在双引号内，每个反斜杠都要再用一个反斜杠转义。路径中请改用 /。</translation>
    </message>
    <message>
        <source>Define each key once, and begin each step with [[step]].</source>
        <translation>每个键只能定义一次，每个步骤都以 [[step]] 开头。</translation>
    </message>
    <message>
        <source>Put strings in straight quotes, &quot;like this&quot;, and write decimals with a point.</source>
        <translation>字符串要放在半角直引号内，&quot;像这样&quot;；小数点请用英文句点。</translation>
    </message>
    <message>
        <source>Invalid TOML at column %1 (%2). %3</source>
        <translation>第 %1 列不符合 TOML 语法（%2）。%3</translation>
    </message>
</context>
<context>
    <name>Diagnosis</name>
    <message>
        <source>Every pixel has the same colour.</source>
        <translation>所有像素的颜色都相同。</translation>
    </message>
    <message>
        <source>Green and blue are swapped.</source>
        <translation>绿色和蓝色互换了。</translation>
    </message>
    <message>
        <source>Red and blue are swapped.</source>
        <translation>红色和蓝色互换了。</translation>
    </message>
    <message>
        <source>Red and green are swapped.</source>
        <translation>红色和绿色互换了。</translation>
    </message>
    <message>
        <source>Each channel is shifted left by one byte.</source>
        <translation>每个通道都左移了一个字节。</translation>
    </message>
    <message>
        <source>Each channel is shifted right by one byte.</source>
        <translation>每个通道都右移了一个字节。</translation>
    </message>
    <message>
        <source>The image is flipped vertically.</source>
        <translation>画面垂直翻转了。</translation>
    </message>
    <message>
        <source>The image is flipped horizontally.</source>
        <translation>画面水平翻转了。</translation>
    </message>
    <message>
        <source>x and y are swapped.</source>
        <translation>x 和 y 互换了。</translation>
    </message>
    <message>
        <source>The image has a one-pixel offset of (%1, %2).</source>
        <translation>画面有一个像素的偏移，偏移量为 (%1, %2)。</translation>
    </message>
    <message>
        <source>Only the red channel differs.</source>
        <translation>只有红色通道不同。</translation>
    </message>
    <message>
        <source>Only the green channel differs.</source>
        <translation>只有绿色通道不同。</translation>
    </message>
    <message>
        <source>Only the blue channel differs.</source>
        <translation>只有蓝色通道不同。</translation>
    </message>
</context>
<context>
    <name>Explanations</name>
    <message>
        <source>Translation: move the origin of the coordinate system.</source>
        <extracomment>canvas.cpp</extracomment>
        <translation>平移：移动坐标系的原点。</translation>
    </message>
    <message>
        <source>Translations accumulate: translate() adds delta to the current one.</source>
        <extracomment>canvas.cpp</extracomment>
        <translation>平移是累加的：translate() 把 delta 加到当前平移量上。</translation>
    </message>
    <message>
        <source>Fill a rectangle.</source>
        <extracomment>canvas.cpp</extracomment>
        <translation>填充矩形。</translation>
    </message>
    <message>
        <source>The rectangle&apos;s top left in screen coordinates, before clipping.</source>
        <extracomment>canvas.cpp</extracomment>
        <translation>裁剪之前，矩形左上角的屏幕坐标。</translation>
    </message>
    <message>
        <source>Anchoring: align the image&apos;s anchor point with the position.</source>
        <extracomment>canvas.cpp</extracomment>
        <translation>锚点定位：将图像的锚点与给定位置对齐。</translation>
    </message>
    <message>
        <source>On each axis the offset is 0, half the size rounded down, or the full size.</source>
        <extracomment>canvas.cpp</extracomment>
        <translation>每个轴上的偏移量为 0、尺寸的一半（向下取整）或整个尺寸。</translation>
    </message>
    <message>
        <source>Subtracting the anchor offset gives the image&apos;s top left.</source>
        <extracomment>canvas.cpp</extracomment>
        <translation>减去锚点偏移量，即得图像的左上角。</translation>
    </message>
    <message>
        <source>Convert screen coordinates to world coordinates.</source>
        <extracomment>sprite-inl.h</extracomment>
        <translation>将屏幕坐标转换为世界坐标。</translation>
    </message>
    <message>
        <source>Drawing adds the translation, so the inverse transform subtracts it.</source>
        <extracomment>sprite-inl.h</extracomment>
        <translation>绘制时加上了平移量，所以逆变换要减去它。</translation>
    </message>
    <message>
        <source>Tiling: find the tile that contains this world position.</source>
        <extracomment>sprite-inl.h</extracomment>
        <translation>平铺：求此世界坐标所在的图块。</translation>
    </message>
    <message>
        <source>Floor division by the tile size gives the tile&apos;s column and row.</source>
        <extracomment>sprite-inl.h</extracomment>
        <translation>除以图块大小并向下取整，即得图块的列号和行号。</translation>
    </message>
    <message>
        <source>The remainder is the position within that tile.</source>
        <extracomment>sprite-inl.h</extracomment>
        <translation>余数就是在该图块内的位置。</translation>
    </message>
    <message>
        <source>Convert world coordinates to the sprite&apos;s local coordinates.</source>
        <extracomment>sprite-inl.h</extracomment>
        <translation>将世界坐标转换为精灵的局部坐标。</translation>
    </message>
    <message>
        <source>The local origin is the sprite&apos;s top left.</source>
        <extracomment>sprite-inl.h</extracomment>
        <translation>局部坐标系的原点是精灵的左上角。</translation>
    </message>
    <message>
        <source>Texel addressing: find the source image&apos;s pixel for this position.</source>
        <extracomment>sprite-inl.h</extracomment>
        <translation>纹素寻址：求此位置在源图像中对应的像素。</translation>
    </message>
    <message>
        <source>Add the origin of the source rectangle in the image.</source>
        <extracomment>sprite-inl.h</extracomment>
        <translation>加上源矩形在图像中的原点坐标。</translation>
    </message>
    <message>
        <source>The sprite is mirrored or rotated: stepX and stepY are the texel offsets for one pixel right and one pixel down.</source>
        <extracomment>sprite-inl.h</extracomment>
        <translation>精灵经过镜像或旋转：stepX 和 stepY 分别是向右、向下移动一个像素所对应的纹素偏移量。</translation>
    </message>
    <message>
        <source>Texel fetch: read the source image.</source>
        <extracomment>sprite-inl.h</extracomment>
        <translation>纹素读取：读取源图像。</translation>
    </message>
    <message>
        <source>The texel as (red, green, blue, alpha). An alpha of 255 is not displayed.</source>
        <extracomment>sprite-inl.h</extracomment>
        <translation>纹素的值，格式为 (红, 绿, 蓝, alpha)。alpha 为 255 时不显示该分量。</translation>
    </message>
    <message>
        <source>Alpha blending: composite the source over the destination.</source>
        <extracomment>sprite-inl.h</extracomment>
        <translation>alpha 混合：将源颜色合成到目标颜色之上。</translation>
    </message>
    <message>
        <source>Alpha is the texel&apos;s opacity: 0 is transparent and 255 is opaque.</source>
        <extracomment>sprite-inl.h</extracomment>
        <translation>alpha 是纹素的不透明度：0 为完全透明，255 为不透明。</translation>
    </message>
    <message>
        <source>The source-over operator, per channel: (destination * (255 - alpha) + source * alpha) / 255.</source>
        <extracomment>sprite-inl.h</extracomment>
        <translation>source-over 算子，逐通道计算：(destination * (255 - alpha) + source * alpha) / 255。</translation>
    </message>
    <message>
        <source>Pixel addressing: convert (x, y) to a byte offset.</source>
        <extracomment>buffer_format.h</extracomment>
        <translation>像素寻址：将 (x, y) 转换为字节偏移量。</translation>
    </message>
    <message>
        <source>A bottom-up buffer stores its bottom row first.</source>
        <extracomment>buffer_format.h</extracomment>
        <translation>自下而上的缓冲区先存储底行。</translation>
    </message>
    <message>
        <source>Skip the preceding rows, of pitch bytes each, then the pixels to the left.</source>
        <extracomment>buffer_format.h</extracomment>
        <translation>先跳过前面的各行（每行 pitch 字节），再跳过左侧的像素。</translation>
    </message>
    <message>
        <source>Row-major order: skip y rows of pitch bytes each, then x pixels.</source>
        <extracomment>buffer_format.h</extracomment>
        <translation>行优先顺序：先跳过 y 行（每行 pitch 字节），再跳过 x 个像素。</translation>
    </message>
    <message>
        <source>Pixel packing: encode the colour in the buffer&apos;s pixel layout.</source>
        <extracomment>pixel_layout.h</extracomment>
        <translation>像素打包：按缓冲区的像素格式对颜色编码。</translation>
    </message>
    <message>
        <source>Shift each channel into its bit field. The value is little-endian: its lowest byte comes first in memory.</source>
        <extracomment>pixel_layout.h</extracomment>
        <translation>将各通道移位到各自的位段。该值按小端序存储：最低字节在内存中排在最前。</translation>
    </message>
    <message>
        <source>Pixel unpacking: decode the colour from its bytes.</source>
        <extracomment>pixel_layout.h</extracomment>
        <translation>像素解包：从字节中解码出颜色。</translation>
    </message>
    <message>
        <source>Mask and shift each channel out of its bit field in the reader&apos;s layout.</source>
        <extracomment>pixel_layout.h</extracomment>
        <translation>按读取方的像素格式，用掩码和移位从各位段中取出各通道。</translation>
    </message>
    <message>
        <source>Resampling: map a screen coordinate to a back-buffer coordinate.</source>
        <extracomment>presentation.h</extracomment>
        <translation>重采样：将屏幕坐标映射为后台缓冲区坐标。</translation>
    </message>
    <message>
        <source>Scale the centre of the screen pixel by the ratio of the two sizes.</source>
        <extracomment>presentation.h</extracomment>
        <translation>按两者的尺寸之比缩放屏幕像素中心的坐标。</translation>
    </message>
    <message>
        <source>Nearest-neighbour filtering: take the source pixel that contains it.</source>
        <extracomment>presentation.h</extracomment>
        <translation>最近邻过滤：取包含该点的源像素。</translation>
    </message>
    <message>
        <source>Bilinear filtering interpolates between pixel centres, so subtract 0.5, then round to fixed point, in 256ths of a pixel.</source>
        <extracomment>presentation.h</extracomment>
        <translation>双线性过滤在像素中心之间插值，所以先减去 0.5，再舍入为以 1/256 像素为单位的定点数。</translation>
    </message>
    <message>
        <source>Bilinear filtering: interpolate vertically between two rows.</source>
        <extracomment>stretch-inl.h</extracomment>
        <translation>双线性过滤：在两行之间沿垂直方向插值。</translation>
    </message>
    <message>
        <source>Linear interpolation: fracY is the weight of the bottom row, in 256ths.</source>
        <extracomment>stretch-inl.h</extracomment>
        <translation>线性插值：fracY 是下面一行的权重，以 1/256 为单位。</translation>
    </message>
    <message>
        <source>Bilinear filtering: interpolate horizontally between two columns.</source>
        <extracomment>stretch-inl.h</extracomment>
        <translation>双线性过滤：在两列之间沿水平方向插值。</translation>
    </message>
    <message>
        <source>Linear interpolation: fracX is the weight of the right column, in 256ths.</source>
        <extracomment>stretch-inl.h</extracomment>
        <translation>线性插值：fracX 是右侧一列的权重，以 1/256 为单位。</translation>
    </message>
    <message>
        <source>Back-face culling: discard a triangle that faces away from the camera.</source>
        <extracomment>binning-inl.h</extracomment>
        <translation>背面剔除：丢弃背向相机的三角形。</translation>
    </message>
    <message>
        <source>The signed area in pixels. It is negative for a back face, whose vertices have clockwise winding on the screen.</source>
        <extracomment>binning-inl.h</extracomment>
        <translation>有向面积，以像素计。背面的顶点在屏幕上按顺时针顺序环绕，其有向面积为负。</translation>
    </message>
    <message>
        <source>Cull a degenerate triangle, or a back face unless it is two-sided. On a closed mesh, front faces occlude every back face.</source>
        <extracomment>binning-inl.h</extracomment>
        <translation>剔除退化三角形，以及非双面三角形的背面。在封闭网格上，所有背面都被正面遮挡。</translation>
    </message>
    <message>
        <source>Depth test (z-buffering): keep the fragment nearest to the camera.</source>
        <extracomment>visibility-inl.h</extracomment>
        <translation>深度测试（Z 缓冲算法）：保留离相机最近的片元。</translation>
    </message>
    <message>
        <source>The depth buffer stores 1 / w, where w is the depth from the camera. Larger is nearer, and the clear value 0 is infinitely far.</source>
        <extracomment>visibility-inl.h</extracomment>
        <translation>深度缓冲区存储 1 / w，其中 w 是相对于相机的深度。值越大越近，清除值 0 表示无穷远。</translation>
    </message>
    <message>
        <source>The fragment passes the depth test only if it is nearer than the stored depth.</source>
        <extracomment>visibility-inl.h</extracomment>
        <translation>只有比已存储的深度更近，片元才能通过深度测试。</translation>
    </message>
    <message>
        <source>Edge functions: locate the pixel centre within the triangle.</source>
        <extracomment>fragment-inl.h</extracomment>
        <translation>边函数：确定像素中心在三角形内的位置。</translation>
    </message>
    <message>
        <source>The triangle&apos;s vertices in screen space, in pixels.</source>
        <extracomment>fragment-inl.h</extracomment>
        <translation>三角形各顶点的屏幕空间坐标，以像素计。</translation>
    </message>
    <message>
        <source>Each edge function is a 2D cross product: twice the signed area of the triangle formed by the pixel centre and one edge. edgeA uses the edge opposite vertex a, so it grows as the pixel approaches a.</source>
        <extracomment>fragment-inl.h</extracomment>
        <translation>每个边函数都是一个二维叉积，等于像素中心与一条边所构成三角形的有向面积的两倍。edgeA 使用顶点 a 的对边，所以像素越靠近 a，其值越大。</translation>
    </message>
    <message>
        <source>Perspective-correct barycentric coordinates.</source>
        <extracomment>fragment-inl.h</extracomment>
        <translation>经透视校正的重心坐标。</translation>
    </message>
    <message>
        <source>Perspective correction: divide each vertex&apos;s edge function by its depth w. Attributes are not linear in screen space, but attribute / w is.</source>
        <extracomment>fragment-inl.h</extracomment>
        <translation>透视校正：将各顶点的边函数除以该顶点的深度 w。属性在屏幕空间中不是线性的，但“属性 / w”是线性的。</translation>
    </message>
    <message>
        <source>The barycentric weights sum to 1.</source>
        <extracomment>fragment-inl.h</extracomment>
        <translation>重心权重之和为 1。</translation>
    </message>
    <message>
        <source>Barycentric interpolation of the vertex attributes.</source>
        <extracomment>fragment-inl.h</extracomment>
        <translation>用重心坐标对顶点属性插值。</translation>
    </message>
    <message>
        <source>Texture coordinates: u runs right and v up, from 0 to 1; outside that range the wrap mode applies. computeWeightedSum() multiplies each vertex&apos;s value by its barycentric weight and adds the three products.</source>
        <extracomment>fragment-inl.h</extracomment>
        <translation>纹理坐标：u 向右，v 向上，范围为 0 到 1；超出此范围时按环绕模式处理。computeWeightedSum() 将各顶点的值乘以其重心坐标权重，再将三个乘积相加。</translation>
    </message>
    <message>
        <source>The interpolated normal, in object space: the vector perpendicular to the smooth surface.</source>
        <extracomment>fragment-inl.h</extracomment>
        <translation>物体空间中插值得到的法线，即垂直于光滑表面的向量。</translation>
    </message>
    <message>
        <source>Rotate it into view space, where +x is right, +y is up and +z points towards the viewer.</source>
        <extracomment>fragment-inl.h</extracomment>
        <translation>将它旋转到观察空间，其中 +x 向右，+y 向上，+z 指向观察者。</translation>
    </message>
    <message>
        <source>The tangent vector is parallel to the surface, in the direction of increasing u.</source>
        <extracomment>fragment-inl.h</extracomment>
        <translation>切向量平行于表面，指向 u 增大的方向。</translation>
    </message>
    <message>
        <source>The bitangent vector completes the tangent space (TBN) basis. The cross product is perpendicular to the normal and the tangent; handedness is -1 where the texture is mirrored.</source>
        <extracomment>fragment-inl.h</extracomment>
        <translation>再加上副切向量，就构成切线空间（TBN）的基。叉积同时垂直于法线和切线；在纹理被镜像处，handedness 为 -1。</translation>
    </message>
    <message>
        <source>Nearest-neighbour filtering: fetch the texel that contains the sample.</source>
        <extracomment>sampler-inl.h</extracomment>
        <translation>最近邻过滤：读取包含采样点的纹素。</translation>
    </message>
    <message>
        <source>Convert (u, v) to texel coordinates, measured from the texture&apos;s top left.</source>
        <extracomment>sampler-inl.h</extracomment>
        <translation>将 (u, v) 转换为纹素坐标，以纹理的左上角为原点。</translation>
    </message>
    <message>
        <source>Texture addressing: find the 2x2 texels around the sample.</source>
        <extracomment>sampler-inl.h</extracomment>
        <translation>纹理寻址：求采样点周围的 2x2 个纹素。</translation>
    </message>
    <message>
        <source>The bilinear weights: the sample&apos;s offset from the centre of the top-left texel, in 256ths of a texel.</source>
        <extracomment>sampler-inl.h</extracomment>
        <translation>双线性插值的权重：采样点相对于左上纹素中心的偏移量，以 1/256 纹素为单位。</translation>
    </message>
    <message>
        <source>Bilinear filtering: interpolate the four nearest texels.</source>
        <extracomment>sampler-inl.h</extracomment>
        <translation>双线性过滤：对最近的四个纹素插值。</translation>
    </message>
    <message>
        <source>Interpolate the top and bottom texel pairs by fracX, then the results by fracY. mix(a, b, t) is the linear interpolation a + (b - a) * t / 256.</source>
        <extracomment>sampler-inl.h</extracomment>
        <translation>先按 fracX 分别对上、下两对纹素插值，再按 fracY 对两个结果插值。mix(a, b, t) 即线性插值 a + (b - a) * t / 256。</translation>
    </message>
    <message>
        <source>Mipmap selection: choose the level at which a texel is about one pixel.</source>
        <extracomment>sampler-inl.h</extracomment>
        <translation>mipmap 选择：选取一个纹素约等于一个像素的层级。</translation>
    </message>
    <message>
        <source>The pixel&apos;s footprint in texels: the longer of the two screen-space derivatives of the texel coordinates.</source>
        <extracomment>sampler-inl.h</extracomment>
        <translation>像素的覆盖范围，以纹素计：取纹素坐标的两个屏幕空间导数中较长者的长度。</translation>
    </message>
    <message>
        <source>The level of detail (LOD) is log2 of the footprint, because each mipmap level halves the resolution.</source>
        <extracomment>sampler-inl.h</extracomment>
        <translation>细节层次（LOD）是覆盖范围的 log2，因为 mipmap 每增加一级，分辨率就减半。</translation>
    </message>
    <message>
        <source>Trilinear filtering: interpolate two mipmap levels to hide the transition.</source>
        <extracomment>sampler-inl.h</extracomment>
        <translation>三线性过滤：在两个 mipmap 层级之间插值，使过渡平滑。</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>&amp;Region</source>
        <translation>区域(&amp;R)</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>&amp;Zoom</source>
        <translation>缩放(&amp;Z)</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
    <message>
        <source>&amp;Duration (s)</source>
        <translation>时长（秒）(&amp;D)</translation>
    </message>
    <message>
        <source>Duration in seconds</source>
        <translation>时长（秒）</translation>
    </message>
    <message>
        <source>Frames per se&amp;cond</source>
        <translation>每秒帧数(&amp;C)</translation>
    </message>
    <message>
        <source>Frames per second</source>
        <translation>每秒帧数</translation>
    </message>
    <message>
        <source>Con&amp;tents</source>
        <translation>内容(&amp;T)</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>练习单</translation>
    </message>
    <message>
        <source>Answer key, with the notes for the teacher</source>
        <translation>答案册（含教师备注）</translation>
    </message>
    <message>
        <source>P&amp;aper</source>
        <translation>纸张(&amp;A)</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letter</translation>
    </message>
</context>
<context>
    <name>FileCommands</name>
    <message>
        <source>Decks, images and models (*.rasterlab *.%1)</source>
        <translation>课件、图像和模型 (*.rasterlab *.%1)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Save state</source>
        <translation>保存状态</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Decks (*.rasterlab)</source>
        <translation>课件 (*.rasterlab)</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
</context>
<context>
    <name>FileReader</name>
    <message>
        <source>“%1” does not exist: check its name and directory.</source>
        <translation>“%1”不存在：请检查文件名和所在文件夹。</translation>
    </message>
    <message>
        <source>“%1” is a directory: choose a file inside it.</source>
        <translation>“%1”是文件夹：请选择其中的文件。</translation>
    </message>
    <message>
        <source>“%1” cannot be read (%2): check its permissions.</source>
        <translation>无法读取“%1”（%2）：请检查其权限。</translation>
    </message>
    <message>
        <source>“%1” is empty: copy or save it again.</source>
        <translation>“%1”是空文件：请重新复制或保存。</translation>
    </message>
    <message>
        <source>“%1” is %2 bytes, over the limit of %3 MB: use a smaller file.</source>
        <translation>“%1”有 %2 字节，超过 %3 MB 的上限：请换用较小的文件。</translation>
    </message>
</context>
<context>
    <name>GltfContainer</name>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>it has %1 bytes, but its GLB header requires %2</source>
        <translation>其长度为 %1 字节，但 GLB 文件头要求 %2 字节</translation>
    </message>
</context>
<context>
    <name>GltfValidator</name>
    <message>
        <source>child %1 of node %2 is not a valid node index, or already has a parent</source>
        <translation>节点 %2 的子节点 %1 不是有效的节点索引，或已有父节点</translation>
    </message>
    <message>
        <source>node %1 is in a cycle, or in a hierarchy deeper than %2 levels</source>
        <translation>节点 %1 位于环中，或所在的层次结构超过 %2 层</translation>
    </message>
    <message>
        <source>scene %1 has more node references than the node count of %2</source>
        <translation>场景 %1 的节点引用数多于节点总数 %2</translation>
    </message>
    <message>
        <source>its meshes use %1 accessor elements, over the limit of %2</source>
        <translation>其网格使用了 %1 个访问器元素，超过 %2 个的上限</translation>
    </message>
    <message>
        <source>“%1” stores the attribute %2 with componentType %3, but only %4 (float) is supported: export it again without quantization.</source>
        <translation>“%1”以 componentType %3 存储属性 %2，但仅支持 %4（float）：请关闭量化（quantization）后重新导出。</translation>
    </message>
</context>
<context>
    <name>Grading</name>
    <message>
        <source>A script&apos;s file name must end with its lab&apos;s id, as in %1.</source>
        <translation>脚本的文件名必须以实验的 id 结尾，如 %1。</translation>
    </message>
    <message>
        <source>“%1” is neither a deck (.rasterlab) nor a script (.lua).</source>
        <translation>“%1”既不是课件（.rasterlab），也不是脚本（.lua）。</translation>
    </message>
    <message>
        <source>The deck “%1” has no lab with a model answer.</source>
        <translation>课件“%1”中没有带参考答案的实验。</translation>
    </message>
    <message>
        <source>The directory “%1” does not exist.</source>
        <translation>目录“%1”不存在。</translation>
    </message>
    <message>
        <source>There are no submissions in “%1”.</source>
        <translation>“%1”中没有提交的作业。</translation>
    </message>
    <message>
        <source>There is no lab work in this file.</source>
        <translation>此文件中没有实验作业。</translation>
    </message>
    <message>
        <source>This is not one of the labs being graded.</source>
        <translation>这不在本次批改的实验之列。</translation>
    </message>
    <message>
        <source>This is work on another version of the lab.</source>
        <translation>这是该实验另一个版本的作业。</translation>
    </message>
    <message>
        <source>This is work on a lab of the deck “%1”.</source>
        <translation>这是课件“%1”中实验的作业。</translation>
    </message>
    <message>
        <source>Not submitted.</source>
        <translation>未提交。</translation>
    </message>
    <message>
        <source>Files: %1, of which unreadable: %2. Labs passed: %3, failed: %4, missing: %5, unknown: %6.</source>
        <translation>文件：%1 个，其中 %2 个无法读取。实验：通过 %3，未通过 %4，未提交 %5，未知 %6。</translation>
    </message>
</context>
<context>
    <name>Handout</name>
    <message>
        <source>Answer: %1, tolerance %2</source>
        <translation>答案：%1，容差 %2</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>答案：%1</translation>
    </message>
    <message>
        <source>Mark it on the image.</source>
        <translation>请在图上标出。</translation>
    </message>
    <message>
        <source>Pixel (x, y):</source>
        <translation>像素 (x, y)：</translation>
    </message>
    <message>
        <source>Answer:</source>
        <translation>答案：</translation>
    </message>
    <message>
        <source>Because:</source>
        <translation>理由：</translation>
    </message>
    <message>
        <source>For the teacher</source>
        <translation>教师备注</translation>
    </message>
    <message>
        <source>Lab: %1</source>
        <translation>实验：%1</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>姓名：</translation>
    </message>
    <message>
        <source>Date:</source>
        <translation>日期：</translation>
    </message>
    <message>
        <source>%1: answer key</source>
        <translation>%1：答案册</translation>
    </message>
</context>
<context>
    <name>HistoryText</name>
    <message>
        <source>Pixel %1 is black: no part of the buffer is presented there.</source>
        <translation>像素 %1 是黑色的：缓冲区没有任何部分呈现在那里。</translation>
    </message>
    <message>
        <source>Pixel %1 is %2: bytes %3 at offset %4.</source>
        <translation>像素 %1 为 %2：字节 %3，位于偏移量 %4。</translation>
    </message>
    <message>
        <source>%1, triangle %2</source>
        <translation>%1，三角形 %2</translation>
    </message>
    <message>
        <source>wrote %1</source>
        <translation>写入 %1</translation>
    </message>
    <message>
        <source>left %1 unchanged</source>
        <translation>保持 %1 不变</translation>
    </message>
    <message>
        <source>failed the depth test against triangle %1</source>
        <translation>深度测试未通过，被三角形 %1 遮挡</translation>
    </message>
    <message>
        <source>is back-facing, so it was culled</source>
        <translation>背向观察者，已被剔除</translation>
    </message>
</context>
<context>
    <name>ImageDecoder</name>
    <message>
        <source>“%1” is corrupt, or an unsupported variant of its format: save it again as PNG from an image editor.</source>
        <translation>“%1”已损坏，或是该格式不受支持的变体：请用图像编辑器另存为 PNG。</translation>
    </message>
</context>
<context>
    <name>ImageFile</name>
    <message>
        <source>An image file name must end in .png or .bmp, and “%1” does not.</source>
        <translation>图像文件名必须以 .png 或 .bmp 结尾，而“%1”不是。</translation>
    </message>
</context>
<context>
    <name>ImageHeader</name>
    <message>
        <source>“%1” is in %2 format, which is not supported: save it as PNG, JPEG, BMP or TGA.</source>
        <translation>“%1”是 %2 格式，不受支持：请另存为 PNG、JPEG、BMP 或 TGA。</translation>
    </message>
    <message>
        <source>“%1” is not an image in a supported format: choose a PNG, JPEG, BMP or TGA file.</source>
        <translation>“%1”不是受支持格式的图像：请选择 PNG、JPEG、BMP 或 TGA 文件。</translation>
    </message>
    <message>
        <source>“%1” is %2x%3 pixels, over the limit of %4x%4: scale it down.</source>
        <translation>“%1”有 %2x%3 像素，超过了 %4x%4 的上限：请将它缩小。</translation>
    </message>
    <message>
        <source>“%1” is truncated: copy or save it again.</source>
        <translation>“%1”已被截断：请重新复制或保存。</translation>
    </message>
    <message>
        <source>“%1” has no pixels (its size is %2x%3): save it again from an image editor.</source>
        <translation>“%1”没有像素（尺寸为 %2x%3）：请用图像编辑器重新保存。</translation>
    </message>
</context>
<context>
    <name>LabChecker</name>
    <message>
        <source>“%1” has no model answer to check against.</source>
        <translation>“%1”没有可供对照的参考答案。</translation>
    </message>
    <message>
        <source>Mismatched pixels: %1 of %2. The first is (%3, %4): expected %5, got %6.</source>
        <translation>%2 个像素中有 %1 个不匹配。第一个是 (%3, %4)：应为 %5，实为 %6。</translation>
    </message>
    <message>
        <source>The image is correct for every test input (%1).</source>
        <translation>对每组测试输入（共 %1 组），画面都正确。</translation>
    </message>
    <message>
        <source>The model answer of “%1” fails. %2</source>
        <translation>“%1”的参考答案出错。%2</translation>
    </message>
    <message>
        <source>This is still the starter code.</source>
        <translation>这仍是初始代码。</translation>
    </message>
    <message>
        <source>Test input: %1.</source>
        <translation>测试输入：%1。</translation>
    </message>
</context>
<context>
    <name>LabPanel</name>
    <message>
        <source>You are editing the students&apos; starter code.</source>
        <translation>你正在编辑发给学生的初始代码。</translation>
    </message>
    <message>
        <source>Your Lua code</source>
        <translation>你的 Lua 代码</translation>
    </message>
    <message>
        <source>Tab indents. Press Esc to leave the editor.</source>
        <translation>Tab 键用于缩进。按 Esc 离开编辑器。</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Restore the starter code. Ctrl+Z undoes this.</source>
        <translation>恢复为初始代码。按 Ctrl+Z 可撤销。</translation>
    </message>
    <message>
        <source>Restore the starter code</source>
        <translation>恢复为初始代码</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Model answer</source>
        <translation>参考答案</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Compare your image with the model answer&apos;s, on several inputs (Ctrl+Enter)</source>
        <translation>用多组输入对比你的画面和参考答案的画面（Ctrl+Enter）</translation>
    </message>
</context>
<context>
    <name>LabWork</name>
    <message>
        <source>“%1” contains a student&apos;s work, so its labs are not used. Use the teacher&apos;s own deck.</source>
        <translation>“%1”含有学生的作业，因此不会使用其中的实验。请使用教师自己的课件。</translation>
    </message>
</context>
<context>
    <name>LabWorkStore</name>
    <message>
        <source>Lab work</source>
        <translation>实验作业</translation>
    </message>
    <message>
        <source>Edit the starter code</source>
        <translation>编辑初始代码</translation>
    </message>
    <message>
        <source>Lab work of %1</source>
        <translation>%1 的实验作业</translation>
    </message>
</context>
<context>
    <name>LessonPage</name>
    <message>
        <source>Figures</source>
        <translation>图表</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Export for students…</source>
        <translation>导出学生版…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭提示</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>转到(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>Reset &amp;all</source>
        <translation>全部重置(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Pixel</source>
        <translation>像素(&amp;P)</translation>
    </message>
    <message>
        <source>How the selected pixel was computed (Alt+1)</source>
        <translation>选中的像素是怎样算出来的（Alt+1）</translation>
    </message>
    <message>
        <source>Alt+1</source>
        <translation>Alt+1</translation>
    </message>
    <message>
        <source>&amp;Memory</source>
        <translation>内存(&amp;M)</translation>
    </message>
    <message>
        <source>The buffer&apos;s raw bytes (Alt+2)</source>
        <translation>缓冲区的原始字节（Alt+2）</translation>
    </message>
    <message>
        <source>Alt+2</source>
        <translation>Alt+2</translation>
    </message>
    <message>
        <source>&amp;Code</source>
        <translation>代码(&amp;C)</translation>
    </message>
    <message>
        <source>The code that drew the selected pixel (Alt+3)</source>
        <translation>绘制选中像素的代码（Alt+3）</translation>
    </message>
    <message>
        <source>Alt+3</source>
        <translation>Alt+3</translation>
    </message>
    <message>
        <source>&amp;Figures</source>
        <translation>图表(&amp;F)</translation>
    </message>
    <message>
        <source>Plots and diagrams (Alt+4)</source>
        <translation>曲线图和示意图（Alt+4）</translation>
    </message>
    <message>
        <source>Alt+4</source>
        <translation>Alt+4</translation>
    </message>
    <message>
        <source>C&amp;ompare</source>
        <translation>对比(&amp;O)</translation>
    </message>
    <message>
        <source>Compare with the correct or the pinned image (Alt+5)</source>
        <translation>与正确的画面或已固定的画面对比（Alt+5）</translation>
    </message>
    <message>
        <source>Alt+5</source>
        <translation>Alt+5</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Ctrl++</source>
        <translation>Ctrl++</translation>
    </message>
    <message>
        <source>Zoom o&amp;ut</source>
        <translation>缩小(&amp;U)</translation>
    </message>
    <message>
        <source>Ctrl+-</source>
        <translation>Ctrl+-</translation>
    </message>
    <message>
        <source>Fi&amp;t</source>
        <translation>适应(&amp;T)</translation>
    </message>
    <message>
        <source>Fit the image to the view (Ctrl+0)</source>
        <translation>让画面适应视图大小（Ctrl+0）</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>Ma&amp;gnifier</source>
        <translation>放大镜(&amp;G)</translation>
    </message>
    <message>
        <source>Magnifier (Ctrl+M)</source>
        <translation>放大镜（Ctrl+M）</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
    <message>
        <source>&amp;All channels</source>
        <translation>所有通道(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Red as grey</source>
        <translation>以灰度显示红色(&amp;R)</translation>
    </message>
    <message>
        <source>Gr&amp;een as grey</source>
        <translation>以灰度显示绿色(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Blue as grey</source>
        <translation>以灰度显示蓝色(&amp;B)</translation>
    </message>
    <message>
        <source>Pre&amp;sent</source>
        <translation>放映(&amp;S)</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>键盘快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>&amp;Play or pause	Space</source>
        <translation>播放或暂停(&amp;P)	Space</translation>
    </message>
    <message>
        <source>Replay &amp;writes</source>
        <translation>回放写入(&amp;W)</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>Step &amp;forward</source>
        <translation>单步前进(&amp;F)</translation>
    </message>
    <message>
        <source>.</source>
        <translation>.</translation>
    </message>
    <message>
        <source>Step &amp;back</source>
        <translation>单步后退(&amp;B)</translation>
    </message>
    <message>
        <source>,</source>
        <translation>,</translation>
    </message>
    <message>
        <source>Next &amp;line of code</source>
        <translation>下一行代码(&amp;L)</translation>
    </message>
    <message>
        <source>]</source>
        <translation>]</translation>
    </message>
    <message>
        <source>Previous l&amp;ine of code</source>
        <translation>上一行代码(&amp;I)</translation>
    </message>
    <message>
        <source>[</source>
        <translation>[</translation>
    </message>
    <message>
        <source>Reveal or &amp;next step</source>
        <translation>揭晓或下一步(&amp;N)</translation>
    </message>
    <message>
        <source>PgDown</source>
        <translation>PgDown</translation>
    </message>
    <message>
        <source>P&amp;revious step</source>
        <translation>上一步(&amp;R)</translation>
    </message>
    <message>
        <source>PgUp</source>
        <translation>PgUp</translation>
    </message>
    <message>
        <source>&amp;About Rasterlab</source>
        <translation>关于 Rasterlab(&amp;A)</translation>
    </message>
</context>
<context>
    <name>MemoryPanel</name>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Number base</source>
        <translation>进制</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>十六进制</translation>
    </message>
    <message>
        <source>Decimal</source>
        <translation>十进制</translation>
    </message>
    <message>
        <source>Bits</source>
        <translation>二进制</translation>
    </message>
    <message>
        <source>Buffer bytes</source>
        <translation>缓冲区字节</translation>
    </message>
</context>
<context>
    <name>ModelDecoder</name>
    <message>
        <source>“%1” has no texture coordinates, so bump mapping has no effect.</source>
        <translation>“%1”没有纹理坐标，所以凹凸映射不起作用。</translation>
    </message>
    <message>
        <source>Part of “%1” has no texture coordinates, so bump mapping has no effect there.</source>
        <translation>“%1”有一部分没有纹理坐标，凹凸映射对该部分不起作用。</translation>
    </message>
</context>
<context>
    <name>ModelDirectory</name>
    <message>
        <source>With “%1”, the model&apos;s files total %2 bytes, over the limit of %3 MB: use a smaller file.</source>
        <translation>加上“%1”后，模型的文件共 %2 字节，超过 %3 MB 的上限：请换用较小的文件。</translation>
    </message>
</context>
<context>
    <name>ModelFileSystem</name>
    <message>
        <source>“%1” references “%2”, which is missing or is not a .bin file: put it in the model&apos;s directory.</source>
        <translation>“%1”引用了“%2”，但它不存在或不是 .bin 文件：请将它放入模型所在的目录。</translation>
    </message>
</context>
<context>
    <name>ModelImages</name>
    <message>
        <source>The texture “%1” is not in a supported format: use PNG, JPEG, BMP or TGA.</source>
        <translation>纹理“%1”的格式不受支持：请使用 PNG、JPEG、BMP 或 TGA。</translation>
    </message>
    <message>
        <source>The texture “%1” is missing: put it in the model&apos;s directory.</source>
        <translation>找不到纹理“%1”：请把它放到模型所在的文件夹。</translation>
    </message>
    <message>
        <source>With “%1”, the model&apos;s textures total %2 texels, over the limit of %3 images of %4x%4: scale them down.</source>
        <translation>加上“%1”后，模型的纹理共有 %2 个纹素，超过上限（%3 张 %4x%4 的图像）：请将它们缩小。</translation>
    </message>
    <message>
        <source>image %1 in %2</source>
        <translation>%2 中的图像 %1</translation>
    </message>
</context>
<context>
    <name>ModelMaterials</name>
    <message>
        <source>The maps of the material “%1” have different UV mappings: all use that of the first map.</source>
        <translation>材质“%1”的各张贴图具有不同的 UV 映射：将统一使用第一张贴图的映射。</translation>
    </message>
</context>
<context>
    <name>ModelSource</name>
    <message>
        <source>“%1” has more than %2 warnings: the rest are omitted.</source>
        <translation>“%1”的警告超过 %2 条：其余已省略。</translation>
    </message>
    <message>
        <source>“%1” has at least %2 triangles, over the limit of %3 million: simplify it in a modelling program.</source>
        <translation>“%1”至少有 %2 个三角形，超过 %3 百万个的上限：请在建模软件中简化它。</translation>
    </message>
    <message>
        <source>“%1” has at least %2 materials, over the limit of %3: merge some in a modelling program.</source>
        <translation>“%1”至少有 %2 个材质，超过 %3 个的上限：请在建模软件中合并一些。</translation>
    </message>
    <message>
        <source>“%1” is corrupt, truncated or not a model (%2): export it again as 3DS, OBJ or glTF 2.</source>
        <translation>“%1”已损坏、被截断或不是模型（%2）：请重新导出为 3DS、OBJ 或 glTF 2。</translation>
    </message>
    <message>
        <source>“%1” has no triangles to draw: export it again with its faces.</source>
        <translation>“%1”中没有可绘制的三角形：请连同它的面重新导出。</translation>
    </message>
</context>
<context>
    <name>MtlLibrary</name>
    <message>
        <source>The material file “%1” is missing: put it in the model&apos;s directory.</source>
        <translation>找不到材质文件“%1”：请将它放入模型所在的文件夹。</translation>
    </message>
    <message>
        <source>The material “%1” is not in the model&apos;s MTL file: check its spelling.</source>
        <translation>模型的 MTL 文件中没有材质“%1”：请检查拼写。</translation>
    </message>
    <message>
        <source>The “%1” statement precedes the first newmtl, so it is ignored.</source>
        <translation>“%1”语句位于第一个 newmtl 之前，已忽略。</translation>
    </message>
    <message>
        <source>Kd must have three numbers (red, green and blue), or one for grey.</source>
        <translation>Kd 必须有三个数（红、绿、蓝），或一个表示灰度的数。</translation>
    </message>
</context>
<context>
    <name>NotesWindow</name>
    <message>
        <source>Speaker notes</source>
        <translation>教师备注</translation>
    </message>
    <message>
        <source>This step</source>
        <translation>当前步骤</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Blank (B)</source>
        <translation>黑屏（B）</translation>
    </message>
    <message>
        <source>Swap screens</source>
        <translation>交换屏幕</translation>
    </message>
    <message>
        <source>Stop (Esc)</source>
        <translation>结束（Esc）</translation>
    </message>
</context>
<context>
    <name>ObjSanitizer</name>
    <message>
        <source>The “%1” statement has too few coordinates: fix the line, or export the model again.</source>
        <translation>“%1”语句的坐标个数不足：请修改此行，或重新导出模型。</translation>
    </message>
    <message>
        <source>“%1” is not a number: fix the line, or export the model again.</source>
        <translation>“%1”不是数：请修改此行，或重新导出模型。</translation>
    </message>
    <message>
        <source>This face has %1 vertices, over the limit of %2: export the model as triangles.</source>
        <translation>这个面有 %1 个顶点，超过 %2 个的上限：请将模型导出为三角形。</translation>
    </message>
    <message>
        <source>“%1” is not a face vertex, such as 7 or 7/2/3.</source>
        <translation>“%1”不是面的顶点，应形如 7 或 7/2/3。</translation>
    </message>
    <message>
        <source>This face uses “%1” index %2, but the valid range is 1 to %3: fix the line, or export the model again.</source>
        <translation>这个面使用的“%1”索引为 %2，但有效范围是 1 到 %3：请修改此行，或重新导出模型。</translation>
    </message>
</context>
<context>
    <name>ParameterList</name>
    <message>
        <source>Image size</source>
        <translation>画面大小</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>The number of pixels in each row.</source>
        <translation>每行的像素数。</translation>
    </message>
    <message>
        <source>px</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>The number of rows.</source>
        <translation>行数。</translation>
    </message>
    <message>
        <source>Classic mistakes</source>
        <translation>典型错误</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>错误写法</translation>
    </message>
    <message>
        <source>Replaces one function with a common incorrect version.</source>
        <translation>将一个函数替换为常见的错误写法。</translation>
    </message>
</context>
<context>
    <name>PixelPanel</name>
    <message>
        <source>Pixel</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Pixel history</source>
        <translation>像素历史</translation>
    </message>
    <message>
        <source>Every fragment at this pixel. Select one to seek to it.</source>
        <translation>此像素上的所有片元。选择一项即可跳转到该片元。</translation>
    </message>
    <message>
        <source>Colour derivation</source>
        <translation>颜色计算过程</translation>
    </message>
</context>
<context>
    <name>PrintedLab</name>
    <message>
        <source>The expected image</source>
        <translation>预期画面</translation>
    </message>
    <message>
        <source>The script&apos;s output</source>
        <translation>脚本的输出</translation>
    </message>
    <message>
        <source>The model answer of “%1” fails. %2</source>
        <translation>“%1”的参考答案出错。%2</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>The starter code</source>
        <translation>初始代码</translation>
    </message>
    <message>
        <source>Your code</source>
        <translation>你的代码</translation>
    </message>
    <message>
        <source>The model answer</source>
        <translation>参考答案</translation>
    </message>
</context>
<context>
    <name>PrintedScreen</name>
    <message>
        <source>on</source>
        <translation>开</translation>
    </message>
    <message>
        <source>off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 像素</translation>
    </message>
    <message>
        <source>Zoom: %1×</source>
        <translation>缩放：%1×</translation>
    </message>
    <message>
        <source>Writes executed: %1</source>
        <translation>已执行写入：%1 次</translation>
    </message>
    <message>
        <source>Selected pixel: %1</source>
        <translation>选中的像素：%1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>;  </source>
        <translation>；  </translation>
    </message>
    <message>
        <source>Without the mistake</source>
        <translation>没有错误时</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>Difference × %1</source>
        <translation>差异 × %1</translation>
    </message>
    <message>
        <source>The bytes at pixel %1, with their offsets</source>
        <translation>像素 %1 处的字节及其偏移量</translation>
    </message>
    <message>
        <source>Pixel derivation</source>
        <translation>像素计算过程</translation>
    </message>
    <message>
        <source>The correct code</source>
        <translation>正确的代码</translation>
    </message>
    <message>
        <source>The incorrect code</source>
        <translation>错误的代码</translation>
    </message>
    <message>
        <source>The code</source>
        <translation>代码</translation>
    </message>
</context>
<context>
    <name>QuestionBox</name>
    <message>
        <source>Your prediction</source>
        <translation>你的预测</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>揭晓</translation>
    </message>
</context>
<context>
    <name>QuestionForm</name>
    <message>
        <source>Question type</source>
        <translation>题型</translation>
    </message>
    <message>
        <source>No question</source>
        <translation>不设问题</translation>
    </message>
    <message>
        <source>Multiple choice</source>
        <translation>选择题</translation>
    </message>
    <message>
        <source>Numeric answer</source>
        <translation>数值题</translation>
    </message>
    <message>
        <source>Pixel selection</source>
        <translation>像素选择题</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>The question</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Select the correct one.</source>
        <translation>请选择正确的一项。</translation>
    </message>
    <message>
        <source>Add a choice</source>
        <translation>添加选项</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Use the selected pixel</source>
        <translation>使用选中的像素</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>解析</translation>
    </message>
    <message>
        <source>The reason, shown with the answer</source>
        <translation>解析，与答案一同显示</translation>
    </message>
    <message>
        <source>Use this view for the answer</source>
        <translation>将当前界面用于答案</translation>
    </message>
    <message>
        <source>Keep the step&apos;s view for the answer</source>
        <translation>答案沿用步骤的界面</translation>
    </message>
    <message>
        <source>The answer starts playback</source>
        <translation>揭晓时开始播放</translation>
    </message>
</context>
<context>
    <name>QuestionText</name>
    <message>
        <source>**Answer:** %1</source>
        <translation>**答案**：%1</translation>
    </message>
</context>
<context>
    <name>ResumeCandidate</name>
    <message>
        <source>Continue this deck</source>
        <translation>继续编辑此课件</translation>
    </message>
    <message>
        <source>Continue this work</source>
        <translation>继续这份作业</translation>
    </message>
    <message>
        <source>Continue as %1</source>
        <translation>以 %1 的身份继续</translation>
    </message>
    <message>
        <source>An untitled deck, not saved (%1).</source>
        <translation>未命名的课件，尚未保存（%1）。</translation>
    </message>
    <message>
        <source>The deck “%1”, with unsaved changes (%2).</source>
        <translation>课件“%1”，有未保存的更改（%2）。</translation>
    </message>
    <message>
        <source>Unnamed lab work on %1</source>
        <translation>%1 的未署名实验作业</translation>
    </message>
    <message>
        <source>Lab work of %1</source>
        <translation>%1 的实验作业</translation>
    </message>
    <message>
        <source>%1, not saved (%2).</source>
        <translation>%1，尚未保存（%2）。</translation>
    </message>
    <message>
        <source>%1, saved as “%2” (%3).</source>
        <translation>%1，已保存为“%2”（%3）。</translation>
    </message>
</context>
<context>
    <name>Sandbox</name>
    <message>
        <source>The call timed out after %1 seconds. Check for an infinite loop.</source>
        <translation>调用在 %1 秒后超时。请检查是否有死循环。</translation>
    </message>
    <message>
        <source>The script timed out: rendering the image took more than %1 seconds. Reduce the work per pixel.</source>
        <translation>脚本超时：渲染画面用时超过 %1 秒。请减少每个像素的计算量。</translation>
    </message>
    <message>
        <source>The script exceeded its %1 MB memory limit. Check for a table or a string that grows without bound.</source>
        <translation>脚本超出了 %1 MB 的内存上限。请检查是否有无限增长的表或字符串。</translation>
    </message>
    <message>
        <source>The script called error().</source>
        <translation>脚本调用了 error()。</translation>
    </message>
</context>
<context>
    <name>SaveFile</name>
    <message>
        <source>“%1” could not be written: %2. Choose another name or directory.</source>
        <translation>无法写入“%1”：%2。请换个名称或文件夹。</translation>
    </message>
</context>
<context>
    <name>ScriptCanvas</name>
    <message>
        <source>The script exceeded a limit for one image: %1 draw calls, %2 stores or %3 pixels. Check for an infinite loop.</source>
        <translation>脚本超出了单幅画面的某项上限：%1 次绘制调用、%2 次存储或 %3 个像素。请检查是否有死循环。</translation>
    </message>
    <message>
        <source>Drawing functions can only be called from draw(). pixel() must return the colour instead.</source>
        <translation>绘图函数只能在 draw() 中调用。pixel() 必须改为返回颜色。</translation>
    </message>
    <message>
        <source>The byte value %1 is out of range (0 to 255).</source>
        <translation>字节值 %1 超出范围（0 到 255）。</translation>
    </message>
    <message>
        <source>draw_image requires a top-down bgrx32 buffer with no row padding.</source>
        <translation>draw_image 需要自上而下、没有行尾填充的 bgrx32 缓冲区。</translation>
    </message>
    <message>
        <source>translate is cumulative, and the total (%1, %2) is out of range (±%3).</source>
        <translation>translate 是累加的，总平移量 (%1, %2) 已超出范围（±%3）。</translation>
    </message>
</context>
<context>
    <name>ScriptError</name>
    <message>
        <source>“%1” is not available here. A script has arithmetic, math, tables, print and the drawing functions.</source>
        <translation>这里不能使用“%1”。脚本可以使用算术运算、math、表、print 和绘图函数。</translation>
    </message>
    <message>
        <source>There is no function “%1”. Check its spelling.</source>
        <translation>没有函数“%1”。请检查拼写。</translation>
    </message>
    <message>
        <source>The table has no element at that index. Lua indices start at 1.</source>
        <translation>表在该索引处没有元素。Lua 的索引从 1 开始。</translation>
    </message>
    <message>
        <source>“%1” is nil. Check its spelling, and assign it before you use it.</source>
        <translation>“%1”为 nil。请检查拼写，并先赋值再使用。</translation>
    </message>
    <message>
        <source>A value on this line is nil. Check the names, and that each function returns a value.</source>
        <translation>这一行有一个值为 nil。请检查各个名称，并确认每个函数都有返回值。</translation>
    </message>
    <message>
        <source>“%1” is not a function. To multiply, write *.</source>
        <translation>“%1”不是函数。乘法要写 *。</translation>
    </message>
    <message>
        <source>Strings have no methods here. Concatenate them with the .. operator.</source>
        <translation>这里的字符串没有方法。连接字符串请用 .. 运算符。</translation>
    </message>
    <message>
        <source>“%1” is not a table, so it cannot be indexed.</source>
        <translation>“%1”不是表，无法对其索引。</translation>
    </message>
    <message>
        <source>This operator requires numbers, but an operand is not a number.</source>
        <translation>此运算符要求操作数为数字，但有一个操作数不是数字。</translation>
    </message>
    <message>
        <source>Expected an integer, but got a fraction. Round it with math.floor, or divide with // instead of /.</source>
        <translation>这里需要整数，得到的却是小数。请用 math.floor 取整，或用 // 代替 / 做除法。</translation>
    </message>
    <message>
        <source>Division by zero.</source>
        <translation>除数为零。</translation>
    </message>
    <message>
        <source>Argument %1 of %2 must be a number.</source>
        <translation>%2 的第 %1 个参数必须是数字。</translation>
    </message>
    <message>
        <source>Stack overflow, probably from infinite recursion. Give the function a base case.</source>
        <translation>栈溢出，可能由无限递归引起。请为函数添加递归终止条件。</translation>
    </message>
    <message>
        <source>In Lua, use ~= instead of !=, and “not” instead of !.</source>
        <translation>在 Lua 中，!= 写作 ~=，! 写作“not”。</translation>
    </message>
    <message>
        <source>In Lua, use “and” instead of &amp;&amp;, and “or” instead of ||.</source>
        <translation>在 Lua 中，&amp;&amp; 写作“and”，|| 写作“or”。</translation>
    </message>
    <message>
        <source>“//” is integer division in Lua. A comment starts with “--”.</source>
        <translation>“//”在 Lua 中是整数除法。注释以“--”开头。</translation>
    </message>
    <message>
        <source>The result must be assigned, as in a = a %1 b. Lua has no compound assignment such as += or ++.</source>
        <translation>运算结果必须赋给变量，如 a = a %1 b。Lua 没有 += 或 ++ 这样的复合赋值。</translation>
    </message>
    <message>
        <source>This line contains an invalid character. Type names, brackets and quotes in ASCII characters.</source>
        <translation>这一行含有无效字符。名称、括号和引号都请用 ASCII 字符（英文半角）输入。</translation>
    </message>
    <message>
        <source>To compare, write ==. A single = is an assignment.</source>
        <translation>比较要写 ==。单个 = 是赋值。</translation>
    </message>
    <message>
        <source>The “%2” on line %3 is never closed: “%1” is missing.</source>
        <translation>第 %3 行的“%2”没有闭合：缺少“%1”。</translation>
    </message>
    <message>
        <source>“%1” is missing at the end.</source>
        <translation>末尾缺少“%1”。</translation>
    </message>
    <message>
        <source>“%1” is missing before “%2”.</source>
        <translation>“%2”之前缺少“%1”。</translation>
    </message>
    <message>
        <source>This “end” has no matching block.</source>
        <translation>这个“end”没有与之匹配的语句块。</translation>
    </message>
    <message>
        <source>A closing quote is missing.</source>
        <translation>缺少右引号。</translation>
    </message>
    <message>
        <source>“%1” is not a number. To multiply, write *.</source>
        <translation>“%1”不是数字。乘法要写 *。</translation>
    </message>
    <message>
        <source>The script ends in the middle of a statement.</source>
        <translation>脚本在语句中途就结束了。</translation>
    </message>
    <message>
        <source>Syntax error: unexpected “%1”. Check the code just before it.</source>
        <translation>语法错误：此处不应出现“%1”。请检查它前面的代码。</translation>
    </message>
    <message>
        <source>This is compiled Lua. Only source code is run.</source>
        <translation>这是编译过的 Lua。这里只运行源代码。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>The script has %1 characters; the maximum is %2.</source>
        <translation>脚本有 %1 个字符，而上限为 %2 个。</translation>
    </message>
    <message>
        <source>The lab “%1” has no expected image for these parameter values.</source>
        <translation>实验“%1”没有与这些参数值对应的预期画面。</translation>
    </message>
</context>
<context>
    <name>ScriptInputs</name>
    <message>
        <source>%1 is not a valid position or size: the range is ±%2.</source>
        <translation>%1 不是有效的位置或大小：范围是 ±%2。</translation>
    </message>
    <message>
        <source>Byte %1 is outside the buffer, whose offsets range from 0 to %2. In C this would be a buffer overflow.</source>
        <translation>字节 %1 在缓冲区之外，缓冲区的偏移量范围是 0 到 %2。在 C 语言中，这会造成缓冲区溢出。</translation>
    </message>
    <message>
        <source>Pixel (%1, %2) is outside the image, where x ranges from 0 to %3 and y from 0 to %4.</source>
        <translation>像素 (%1, %2) 在画面之外：x 的范围是 0 到 %3，y 的范围是 0 到 %4。</translation>
    </message>
    <message>
        <source>There is no image “%1”.</source>
        <translation>没有图像“%1”。</translation>
    </message>
    <message>
        <source>Try %1.</source>
        <translation>请试试 %1。</translation>
    </message>
    <message>
        <source>A script cannot change the parameter %1.</source>
        <translation>脚本不能修改参数 %1。</translation>
    </message>
    <message>
        <source>A harness may request at most %1 images.</source>
        <translation>测试框架最多只能请求 %1 幅画面。</translation>
    </message>
</context>
<context>
    <name>ScriptInstance</name>
    <message>
        <source>The script must define %1 as a global function, without “local”. Check its spelling.</source>
        <translation>脚本必须将 %1 定义为全局函数，不能加“local”。请检查拼写。</translation>
    </message>
    <message>
        <source>%1 must return a number, and it returned %2.</source>
        <translation>%1 必须返回一个数，却返回了 %2。</translation>
    </message>
    <message>
        <source>%1 must return %2 numbers, and return value %3 was %4.</source>
        <translation>%1 必须返回 %2 个数，而第 %3 个返回值是 %4。</translation>
    </message>
    <message>
        <source>pixel must return an integer, 0xRRGGBB. For (%1, %2) it returned %3.</source>
        <translation>pixel 必须返回整数 0xRRGGBB。它对 (%1, %2) 返回了 %3。</translation>
    </message>
</context>
<context>
    <name>ShortcutsDialog</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>快捷键</translation>
    </message>
</context>
<context>
    <name>SlideHeader</name>
    <message>
        <source>Magnifier</source>
        <translation>放大镜</translation>
    </message>
    <message>
        <source>Magnifier (Ctrl+M)</source>
        <translation>放大镜（Ctrl+M）</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Back (Page Up)</source>
        <translation>上一步（Page Up）</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Page Down</source>
        <translation>Page Down</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>结束放映</translation>
    </message>
    <message>
        <source>Stop presenting (Esc)</source>
        <translation>结束放映（Esc）</translation>
    </message>
</context>
<context>
    <name>StateCommand</name>
    <message>
        <source>This state uses the file “%1”, which a command line cannot embed. Save it as a deck instead.</source>
        <translation>此状态用到文件“%1”，而命令行无法嵌入文件。请改存为课件。</translation>
    </message>
    <message>
        <source>This state needs a command line of %1 characters, but the limit is %2. Save it as a deck instead.</source>
        <translation>此状态需要 %1 个字符的命令行，但上限为 %2 个。请改存为课件。</translation>
    </message>
    <message>
        <source>The clipboard contains no valid state command. The expected format is “%1”.</source>
        <translation>剪贴板中没有有效的状态命令。预期的格式为“%1”。</translation>
    </message>
    <message>
        <source>A pasted state cannot open a file: %1 must be one of %2, not “%3”.</source>
        <translation>粘贴的状态不能打开文件：%1 必须是 %2 之一，不能是“%3”。</translation>
    </message>
</context>
<context>
    <name>StatementReader</name>
    <message>
        <source>“%1”, line %2: %3</source>
        <translation>“%1”第 %2 行：%3</translation>
    </message>
    <message>
        <source>“%1” is not a keyword of this format, so the line is ignored. Check its spelling.</source>
        <translation>“%1”不是此格式的关键字，已忽略该行。请检查拼写。</translation>
    </message>
</context>
<context>
    <name>StatusStrip</name>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适应</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Magnifier</source>
        <translation>放大镜</translation>
    </message>
</context>
<context>
    <name>StepPanel</name>
    <message>
        <source>Back (Page Up)</source>
        <translation>上一步（Page Up）</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Reset step</source>
        <translation>重置步骤</translation>
    </message>
    <message>
        <source>Page Down reveals the answer, then advances.</source>
        <translation>按 Page Down 揭晓答案，再按则继续。</translation>
    </message>
    <message>
        <source>List of steps</source>
        <translation>步骤列表</translation>
    </message>
</context>
<context>
    <name>StepPicker</name>
    <message>
        <source>Add steps</source>
        <translation>添加步骤</translation>
    </message>
    <message>
        <source>Lesson or deck</source>
        <translation>课程或课件</translation>
    </message>
    <message>
        <source>Steps to add</source>
        <translation>要添加的步骤</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
</context>
<context>
    <name>StudentDeck</name>
    <message>
        <source>The starter code of the lab “%1” passes its checks, so it would reveal the answer. Change the starter code, or remove the answer.</source>
        <translation>实验“%1”的初始代码就能通过检查，会泄露答案。请修改初始代码，或删除 answer。</translation>
    </message>
</context>
<context>
    <name>Suggestion</name>
    <message>
        <source> Did you mean “%1”?</source>
        <translation> 你是指“%1”吗？</translation>
    </message>
</context>
<context>
    <name>TomlNode</name>
    <message>
        <source>Each edit in %1 must be an array of numbers.</source>
        <translation>%1 中的每项修改都必须是数字数组。</translation>
    </message>
    <message>
        <source>Set either size, or width and height in the values table, not both.</source>
        <translation>请设置 size，或在 values 表中设置 width 和 height，二者只能选一。</translation>
    </message>
    <message>
        <source>The step&apos;s %1 [%2, %3] is outside the revealed image, which is %4: set %1 in the reveal table.</source>
        <translation>步骤的 %1 [%2, %3] 超出了揭晓后的画面（%4）：请在 reveal 表中设置 %1。</translation>
    </message>
    <message>
        <source>writes must be a non-negative integer, or &quot;all&quot;, not “%1”.</source>
        <translation>writes 必须是非负整数或 &quot;all&quot;，不能是“%1”。</translation>
    </message>
    <message>
        <source>choices must have at least 2 items, not %1: add more, or omit the key.</source>
        <translation>choices 至少要有 2 项，而现在有 %1 项：请添加选项，或省略这个键。</translation>
    </message>
    <message>
        <source>tolerance must be 0 or more, not %1.</source>
        <translation>tolerance 必须大于或等于 0，不能是 %1。</translation>
    </message>
    <message>
        <source>change must be a non-empty substring of the lab&apos;s answer, and “%1” is not.</source>
        <translation>change 必须是实验答案的非空子串，而“%1”不是。</translation>
    </message>
    <message>
        <source>The image “%1” is %2, and must have the size of the lab&apos;s input, %3.</source>
        <translation>图像“%1”为 %2，但必须与实验输入的尺寸 %3 相同。</translation>
    </message>
    <message>
        <source>A lab cannot have both of the keys “answer” and “expected”: remove one.</source>
        <translation>实验不能同时有“answer”和“expected”两个键：请删除其中一个。</translation>
    </message>
    <message>
        <source>A step with a reveal table needs a question table.</source>
        <translation>含有 reveal 表的步骤必须有 question 表。</translation>
    </message>
    <message>
        <source>A step with a lab needs the key “id”: lab work is saved and graded by id.</source>
        <translation>含有实验的步骤必须有“id”键：实验作业按 id 保存和批改。</translation>
    </message>
    <message>
        <source>id must not be empty: set a value, or omit the key.</source>
        <translation>id 不能为空：请设置一个值，或省略这个键。</translation>
    </message>
    <message>
        <source>Duplicate id: an earlier step has the id “%1”.</source>
        <translation>id 重复：前面已有步骤使用了 id“%1”。</translation>
    </message>
    <message>
        <source>A deck needs at least one step, with the header [[step]] in double brackets.</source>
        <translation>课件至少要有一个步骤，其表头为带双层方括号的 [[step]]。</translation>
    </message>
    <message>
        <source>format must be 1 or %1, not %2.</source>
        <translation>format 必须是 1 或 %1，不能是 %2。</translation>
    </message>
    <message>
        <source>%1 must be one of %2, not “%3”.</source>
        <translation>%1 必须是 %2 之一，不能是“%3”。</translation>
    </message>
    <message>
        <source>“%1” in %2 is not a language code such as en, pt_BR or zh_CN.</source>
        <translation>%2 中的“%1”不是 en、pt_BR、zh_CN 这样的语言代码。</translation>
    </message>
    <message>
        <source>%1 must be an integer from %2 to %3.</source>
        <translation>%1 必须是 %2 到 %3 的整数。</translation>
    </message>
    <message>
        <source> Its value is %1.</source>
        <translation> 其值为 %1。</translation>
    </message>
    <message>
        <source>%1 must be true or false, without quotes.</source>
        <translation>%1 必须是 true 或 false，不加引号。</translation>
    </message>
    <message>
        <source>%1 must be a number, without quotes.</source>
        <translation>%1 必须是数字，不加引号。</translation>
    </message>
    <message>
        <source>%1 must be a pixel&apos;s column and row, such as [12, 30].</source>
        <translation>%1 必须是像素的列和行，如 [12, 30]。</translation>
    </message>
    <message>
        <source>%1 [%2, %3] is outside the image, which is %4.</source>
        <translation>%1 [%2, %3] 在画面之外，画面大小为 %4。</translation>
    </message>
    <message>
        <source>%1 must be one number, true, false or a string in quotes.</source>
        <translation>%1 必须是一个数字、true、false 或带引号的字符串。</translation>
    </message>
    <message>
        <source>The embedded file “%1” is not valid base64: download or copy the deck again.</source>
        <translation>嵌入的文件“%1”不是有效的 base64：请重新下载或复制课件。</translation>
    </message>
    <message>
        <source>%1 must be an array in square brackets.</source>
        <translation>%1 必须是方括号括起的数组。</translation>
    </message>
    <message>
        <source>This %1 needs the key “%2”.</source>
        <translation>此 %1 缺少键“%2”。</translation>
    </message>
    <message>
        <source>A %1 has no key “%2”.</source>
        <translation>%1 没有“%2”这个键。</translation>
    </message>
    <message>
        <source> Its keys are %1.</source>
        <translation> 可用的键有：%1。</translation>
    </message>
    <message>
        <source>%1 must be a table of keys and values.</source>
        <translation>%1 必须是由键和值组成的表。</translation>
    </message>
    <message>
        <source>%1 must be a string in quotes.</source>
        <translation>%1 必须是带引号的字符串。</translation>
    </message>
</context>
<context>
    <name>TransportBar</name>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Step back (,)</source>
        <translation>单步后退（,）</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>单步后退</translation>
    </message>
    <message>
        <source>Step unit</source>
        <translation>单步单位</translation>
    </message>
    <message>
        <source>Step forward (.)</source>
        <translation>单步前进（.）</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>单步前进</translation>
    </message>
    <message>
        <source>Drawing progress</source>
        <translation>绘制进度</translation>
    </message>
    <message>
        <source>Drag to seek through this frame&apos;s writes.</source>
        <translation>拖动可在这一帧的各次写入之间跳转。</translation>
    </message>
    <message>
        <source>Write count</source>
        <translation>写入次数</translation>
    </message>
    <message>
        <source>Pixel writes executed. Enter a count to seek to it.</source>
        <translation>已执行的像素写入次数。输入次数即可跳转。</translation>
    </message>
    <message>
        <source>Replay the frame&apos;s writes (Ctrl+D)</source>
        <translation>回放这一帧的写入（Ctrl+D）</translation>
    </message>
    <message>
        <source>Replay writes</source>
        <translation>回放写入</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Writes per second</source>
        <translation>每秒写入次数</translation>
    </message>
</context>
<context>
    <name>ValueText</name>
    <message>
        <source>%1 must be an integer from %2 to %3, not “%4”.</source>
        <translation>%1 必须是 %2 到 %3 的整数，不能是“%4”。</translation>
    </message>
    <message>
        <source> Use “.” as the decimal separator.</source>
        <translation> 小数点请用“.”。</translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3, not “%4”.</source>
        <translation>%1 必须是 %2 到 %3 的数，不能是“%4”。</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3, not %4.</source>
        <translation>%1 必须在 %2 到 %3 之间，不能是 %4。</translation>
    </message>
    <message>
        <source>%1 must be one of %2, not “%3”.</source>
        <translation>%1 必须是 %2 之一，不能是“%3”。</translation>
    </message>
    <message>
        <source>%1 must be a colour written #rrggbb, such as #ff8000, not “%2”.</source>
        <translation>%1 必须是写成 #rrggbb 的颜色，如 #ff8000，不能是“%2”。</translation>
    </message>
    <message>
        <source>%1 must be a file or one of %2, and there is no file “%3”.</source>
        <translation>%1 必须是文件或 %2 之一，而文件“%3”不存在。</translation>
    </message>
    <message>
        <source>Each edit in %1 must be %2 comma-separated integers, followed by a semicolon, not “%3”.</source>
        <translation>%1 中的每项修改必须是 %2 个整数，以英文逗号分隔、分号结尾，不能是“%3”。</translation>
    </message>
    <message>
        <source>Component %1 of each edit in %2</source>
        <translation>%2 中每项修改的第 %1 个分量</translation>
    </message>
    <message>
        <source>This lesson has no parameter “%1”.</source>
        <translation>此课程没有参数“%1”。</translation>
    </message>
    <message>
        <source> “rasterlab list” prints the valid keys.</source>
        <translation> “rasterlab list”可列出有效的键。</translation>
    </message>
</context>
<context>
    <name>ViewStateText</name>
    <message>
        <source>size must be WIDTHxHEIGHT, such as 800x600, not “%1”.</source>
        <translation>size 必须写成“宽x高”，如 800x600，不能是“%1”。</translation>
    </message>
</context>
<context>
    <name>ViewportPanel</name>
    <message>
        <source>Reference image</source>
        <translation>参考画面</translation>
    </message>
    <message>
        <source>Current image</source>
        <translation>当前画面</translation>
    </message>
    <message>
        <source>Difference image</source>
        <translation>差异图</translation>
    </message>
    <message>
        <source>Pin this state</source>
        <translation>固定此状态</translation>
    </message>
    <message>
        <source>Use the current image as the reference.</source>
        <translation>将当前画面用作参考画面。</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>取消固定</translation>
    </message>
    <message>
        <source>Use the correct code&apos;s image as the reference.</source>
        <translation>将正确代码的画面用作参考画面。</translation>
    </message>
</context>
<context>
    <name>ZoomedRegion</name>
    <message>
        <source>The output would be %1 × %2 pixels; the maximum is %3 per side. Choose a smaller zoom or a smaller region of the image.</source>
        <translation>输出将达到 %1 × %2 像素，而每边最多 %3。请减小缩放倍数，或选择较小的画面区域。</translation>
    </message>
</context>
<context>
    <name>rasterlab::AppearanceMenu</name>
    <message>
        <source>Theme and te&amp;xt size</source>
        <translation>主题与字号(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation>高对比度(&amp;H)</translation>
    </message>
    <message>
        <source>Lar&amp;ger text</source>
        <translation>增大字号(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Smaller text</source>
        <translation>减小字号(&amp;S)</translation>
    </message>
</context>
<context>
    <name>rasterlab::CodePanel</name>
    <message>
        <source>Step %1 of %2 for this pixel</source>
        <translation>此像素的第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>No writes to this pixel yet.</source>
        <translation>此像素尚未被写入。</translation>
    </message>
    <message>
        <source>The marked lines differ.</source>
        <translation>标出的行有所不同。</translation>
    </message>
</context>
<context>
    <name>rasterlab::DeckEditor</name>
    <message>
        <source>Delete step</source>
        <translation>删除步骤</translation>
    </message>
    <message>
        <source>Change the step&apos;s view</source>
        <translation>更改步骤的界面</translation>
    </message>
    <message>
        <source>Change the answer&apos;s view</source>
        <translation>更改答案的界面</translation>
    </message>
    <message>
        <source>Edit the title</source>
        <translation>编辑标题</translation>
    </message>
    <message>
        <source>Edit the text</source>
        <translation>编辑正文</translation>
    </message>
    <message>
        <source>Edit the notes</source>
        <translation>编辑备注</translation>
    </message>
    <message>
        <source>Edit the question</source>
        <translation>编辑问题</translation>
    </message>
    <message>
        <source>Edit the deck&apos;s header</source>
        <translation>编辑课件标题和简介</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Select the featured controls.</source>
        <translation>请选择重点控件。</translation>
    </message>
    <message>
        <source>Featured: %1</source>
        <translation>重点控件：%1</translation>
    </message>
    <message>
        <source>Change the featured controls</source>
        <translation>更改重点控件</translation>
    </message>
    <message>
        <source>Move step</source>
        <translation>移动步骤</translation>
    </message>
    <message>
        <source>Add step</source>
        <translation>添加步骤</translation>
    </message>
    <message>
        <source>Add steps</source>
        <translation>添加步骤</translation>
    </message>
    <message>
        <source>This step belongs to the tab “%1”. Switch to that tab, or add a new step.</source>
        <translation>此步骤属于“%1”标签页。请切换过去，或添加新步骤。</translation>
    </message>
    <message>
        <source>First select the answer pixel in the step&apos;s image.</source>
        <translation>请先在步骤的画面中选择作为答案的像素。</translation>
    </message>
</context>
<context>
    <name>rasterlab::DeckMenu</name>
    <message>
        <source>&amp;Deck</source>
        <translation>课件(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;New deck from this view</source>
        <translation>用当前界面新建课件(&amp;N)</translation>
    </message>
    <message>
        <source>New deck from a &amp;lesson</source>
        <translation>用课程新建课件(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Edit the steps</source>
        <translation>编辑步骤(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Add this view as a step</source>
        <translation>将当前界面添加为步骤(&amp;A)</translation>
    </message>
    <message>
        <source>Add steps from a lesson or &amp;deck…</source>
        <translation>从课程或课件添加步骤(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Copy state as a command line</source>
        <translation>将状态复制为命令行(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste state</source>
        <translation>粘贴状态(&amp;P)</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>已复制：%1</translation>
    </message>
    <message>
        <source>Paste state</source>
        <translation>粘贴状态</translation>
    </message>
</context>
<context>
    <name>rasterlab::DeckNavigator</name>
    <message>
        <source>Open step %1</source>
        <translation>打开第 %1 步</translation>
    </message>
    <message>
        <source>Reveal the answer</source>
        <translation>揭晓答案</translation>
    </message>
</context>
<context>
    <name>rasterlab::Document</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
</context>
<context>
    <name>rasterlab::ExportDialog</name>
    <message>
        <source>Export a zoomed image</source>
        <translation>导出放大图</translation>
    </message>
    <message>
        <source>Export the animation</source>
        <translation>导出动画</translation>
    </message>
    <message>
        <source>Export the write sequence</source>
        <translation>导出写入序列</translation>
    </message>
    <message>
        <source>Export a handout</source>
        <translation>导出讲义</translation>
    </message>
    <message>
        <source>Entire image</source>
        <translation>整幅画面</translation>
    </message>
    <message>
        <source>Around the selected pixel</source>
        <translation>选中像素的周围</translation>
    </message>
    <message>
        <source>Image centre</source>
        <translation>画面中央</translation>
    </message>
    <message>
        <source>Visible region</source>
        <translation>可见区域</translation>
    </message>
    <message>
        <source>The image will be %1 × %2 pixels. The grid appears from zoom 16×, and channel values from 44×.</source>
        <translation>图像将为 %1 × %2 像素。缩放 16× 起显示网格，44× 起显示通道值。</translation>
    </message>
</context>
<context>
    <name>rasterlab::ExportJob</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
</context>
<context>
    <name>rasterlab::ExportMenu</name>
    <message>
        <source>Images (*.png *.bmp)</source>
        <translation>图片 (*.png *.bmp)</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Image…</source>
        <translation>画面(&amp;I)…</translation>
    </message>
    <message>
        <source>Image to the &amp;clipboard</source>
        <translation>复制画面到剪贴板(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Zoomed image with values…</source>
        <translation>带数值的放大图(&amp;Z)…</translation>
    </message>
    <message>
        <source>&amp;Animation as a GIF…</source>
        <translation>动画 GIF(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Write sequence as a GIF…</source>
        <translation>写入序列 GIF(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Handout as a PDF…</source>
        <translation>讲义 PDF(&amp;H)…</translation>
    </message>
    <message>
        <source>Rendering the image…</source>
        <translation>正在渲染画面…</translation>
    </message>
    <message>
        <source>The image is on the clipboard.</source>
        <translation>画面已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Animated GIFs (*.gif)</source>
        <translation>GIF 动画 (*.gif)</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
    <message>
        <source>answer-key</source>
        <translation>答案册</translation>
    </message>
    <message>
        <source>worksheet</source>
        <translation>练习单</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Writing “%1”…</source>
        <translation>正在写入“%1”…</translation>
    </message>
    <message>
        <source>“%1” was written.</source>
        <translation>已写入“%1”。</translation>
    </message>
    <message>
        <source>Nothing was exported. %1</source>
        <translation>未导出任何内容。%1</translation>
    </message>
</context>
<context>
    <name>rasterlab::FigureCard</name>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
</context>
<context>
    <name>rasterlab::FigurePanel</name>
    <message>
        <source>No figures for this pixel. Select another pixel.</source>
        <translation>此像素没有图表。请选择其他像素。</translation>
    </message>
    <message>
        <source>The step requires “%1”. For these values and this pixel, the available figures are %2.</source>
        <translation>此步骤要求显示“%1”。在当前的值和像素下，可用的图表有 %2。</translation>
    </message>
</context>
<context>
    <name>rasterlab::FileMenu</name>
    <message>
        <source>The file is a submission, so only its lab work, if any, is opened beside the deck. To see its other steps, close the deck first.</source>
        <translation>该文件是提交的作业，因此只会在课件旁打开其中的实验作业（如果有）。要查看其他步骤，请先关闭当前课件。</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Recover &amp;unsaved work…</source>
        <translation>恢复未保存的内容(&amp;U)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Save s&amp;tate as a deck…</source>
        <translation>将状态存为课件(&amp;T)…</translation>
    </message>
    <message>
        <source>Export &amp;for students…</source>
        <translation>导出学生版(&amp;F)…</translation>
    </message>
    <message>
        <source>Clear my &amp;data…</source>
        <translation>清除我的数据(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Close “%1”</source>
        <translation>关闭“%1”(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Close deck</source>
        <translation>关闭课件(&amp;C)</translation>
    </message>
    <message>
        <source>Save the view state</source>
        <translation>保存界面状态</translation>
    </message>
    <message>
        <source>The deck is saved, but without the current parameter values. To keep them, add a step or use this view for the step (Deck ▸ Edit the steps).</source>
        <translation>课件已保存，但不含当前的参数值。要保留它们，请添加步骤，或将当前界面用于此步骤（课件 ▸ 编辑步骤）。</translation>
    </message>
    <message>
        <source>“%1” was recovered. It is not saved yet.</source>
        <translation>已恢复“%1”，但尚未保存。</translation>
    </message>
    <message>
        <source>There is no unsaved work to recover.</source>
        <translation>没有可恢复的未保存内容。</translation>
    </message>
    <message>
        <source>Clear your data from this computer, and quit?</source>
        <translation>要从这台计算机上清除你的数据并退出吗？</translation>
    </message>
    <message>
        <source>This deletes Rasterlab&apos;s settings, its list of recent files, the last session and all autosaves. Files that you saved are not deleted.</source>
        <translation>这将删除 Rasterlab 的设置、最近文件列表、上次的会话和所有自动保存的内容。你自己保存的文件不会被删除。</translation>
    </message>
    <message>
        <source>C&amp;lear and quit</source>
        <translation>清除并退出(&amp;L)</translation>
    </message>
</context>
<context>
    <name>rasterlab::ImageView</name>
    <message>
        <source>Red channel</source>
        <translation>红色通道</translation>
    </message>
    <message>
        <source>Green channel</source>
        <translation>绿色通道</translation>
    </message>
    <message>
        <source>Blue channel</source>
        <translation>蓝色通道</translation>
    </message>
</context>
<context>
    <name>rasterlab::LabMenu</name>
    <message>
        <source>&amp;Labs</source>
        <translation>实验(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Lab</source>
        <translation>实验(&amp;L)</translation>
    </message>
    <message>
        <source>Write the code yourself (Ctrl+L)</source>
        <translation>自己动手写代码（Ctrl+L）</translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation>检查(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Save lab work…</source>
        <translation>保存实验作业(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;View lab work…</source>
        <translation>查看实验作业(&amp;V)…</translation>
    </message>
    <message>
        <source>Start &amp;new work</source>
        <translation>开始新作业(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Mark a directory…</source>
        <translation>批改目录(&amp;M)…</translation>
    </message>
    <message>
        <source>Save lab work</source>
        <translation>保存实验作业</translation>
    </message>
    <message>
        <source>Your name, for your teacher:</source>
        <translation>你的姓名（给老师看）：</translation>
    </message>
    <message>
        <source>Select the submissions directory</source>
        <translation>选择作业所在的目录</translation>
    </message>
    <message>
        <source>Save the marks</source>
        <translation>保存成绩</translation>
    </message>
    <message>
        <source>Spreadsheet (*.csv)</source>
        <translation>电子表格 (*.csv)</translation>
    </message>
    <message>
        <source>Marked against the labs of “%1”.</source>
        <translation>已按“%1”中的实验批改。</translation>
    </message>
    <message>
        <source>Marked against the built-in labs.</source>
        <translation>已按内置实验批改。</translation>
    </message>
    <message>
        <source>The open deck “%1” is among the files to be marked, so it is not used as the answer key. Open your own deck, from another directory.</source>
        <translation>当前课件“%1”位于待批改的文件之中，因此不会用作批改依据。请从其他目录打开你自己的课件。</translation>
    </message>
    <message>
        <source>Marking…</source>
        <translation>正在批改…</translation>
    </message>
</context>
<context>
    <name>rasterlab::LabPanel</name>
    <message>
        <source>Each line shows its variables for the selected pixel.</source>
        <translation>每行显示其变量在选中像素处的值。</translation>
    </message>
    <message>
        <source>The script runs as you type. Select a pixel to see variables.</source>
        <translation>脚本边输入边运行。选择像素可查看变量。</translation>
    </message>
    <message>
        <source>✓ Passed. %1</source>
        <translation>✓ 通过。%1</translation>
    </message>
    <message>
        <source>✕ Failed. %1</source>
        <translation>✕ 未通过。%1</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>This script is slow, so a low-resolution preview is rendered first.</source>
        <translation>此脚本较慢，先渲染低分辨率的预览。</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Hint %1/%2</source>
        <translation>提示 %1/%2</translation>
    </message>
    <message>
        <source>Show the failing input</source>
        <translation>显示未通过的输入</translation>
    </message>
</context>
<context>
    <name>rasterlab::LabWorkNavigator</name>
    <message>
        <source>Labs</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>To check this work, open the deck that its labs came from.</source>
        <translation>要检查这份作业，请打开其实验所属的课件。</translation>
    </message>
</context>
<context>
    <name>rasterlab::LabWorkViewer</name>
    <message>
        <source>Labs</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>&amp;Go to the lab</source>
        <translation>前往实验(&amp;G)</translation>
    </message>
    <message>
        <source>To run or check this code, open the deck “%1”.</source>
        <translation>要运行或检查这段代码，请打开课件“%1”。</translation>
    </message>
    <message>
        <source>The open deck does not contain this lab. Close it to use the built-in labs.</source>
        <translation>当前课件中没有这个实验。关闭课件即可使用内置实验。</translation>
    </message>
    <message>
        <source>To run or check this code, open the deck that has its lab. If the lab has changed since, copy the code into it.</source>
        <translation>要运行或检查这段代码，请打开含有该实验的课件。如果实验此后有改动，请把代码复制过去。</translation>
    </message>
</context>
<context>
    <name>rasterlab::LanguageMenu</name>
    <message>
        <source>La&amp;nguage</source>
        <extracomment>Keep the word &quot;Language&quot; in it, for someone who cannot read the language in use.</extracomment>
        <translation>语言 Language(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;System default</source>
        <translation>系统默认(&amp;S)</translation>
    </message>
</context>
<context>
    <name>rasterlab::LessonState</name>
    <message>
        <source>Image edit</source>
        <translation>图像修改</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>全部重置</translation>
    </message>
</context>
<context>
    <name>rasterlab::LessonTabs</name>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
</context>
<context>
    <name>rasterlab::LessonView</name>
    <message>
        <source>The image. Pixel %1 is %2</source>
        <translation>画面。像素 %1 为 %2</translation>
    </message>
    <message>
        <source>The image. The arrow keys select a pixel.</source>
        <translation>画面。用方向键选择像素。</translation>
    </message>
</context>
<context>
    <name>rasterlab::MainWindow</name>
    <message>
        <source>About Rasterlab</source>
        <translation>关于 Rasterlab</translation>
    </message>
    <message>
        <source>Rasterlab %1

A workbench for teaching software rendering, under the MIT licence.</source>
        <translation>Rasterlab %1

软件渲染教学工作台，采用 MIT 许可证。</translation>
    </message>
    <message>
        <source>%1 more messages are omitted.</source>
        <translation>另有 %1 条消息已省略。</translation>
    </message>
    <message>
        <source>This deck contains notes or model answers. Distribute a copy without them.</source>
        <translation>此课件含有教师备注或参考答案。请把不含这些内容的副本发给学生。</translation>
    </message>
</context>
<context>
    <name>rasterlab::MemoryPanel</name>
    <message>
        <source>Byte %1 is %2 of pixel %3.</source>
        <translation>字节 %1 是像素 %3 的 %2。</translation>
    </message>
    <message>
        <source>Byte %1 is padding.</source>
        <translation>字节 %1 是填充字节。</translation>
    </message>
    <message>
        <source>Double-click a byte to edit it.</source>
        <translation>双击字节即可编辑。</translation>
    </message>
    <message>
        <source>pitch %1, %2</source>
        <translation>行跨度 %1，%2</translation>
    </message>
    <message>
        <source>top-down</source>
        <translation>自上而下</translation>
    </message>
    <message>
        <source>bottom-up</source>
        <translation>自下而上</translation>
    </message>
</context>
<context>
    <name>rasterlab::MemoryView</name>
    <message>
        <source>New byte value</source>
        <translation>字节的新值</translation>
    </message>
    <message>
        <source>“%1” is not a byte value from 0 to %2.</source>
        <translation>“%1”不是 0 到 %2 之间的字节值。</translation>
    </message>
</context>
<context>
    <name>rasterlab::NotesWindow</name>
    <message>
        <source>Answer not yet revealed</source>
        <translation>答案尚未揭晓</translation>
    </message>
    <message>
        <source>Answer revealed</source>
        <translation>答案已揭晓</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>Unblank (B)</source>
        <translation>取消黑屏（B）</translation>
    </message>
    <message>
        <source>Blank (B)</source>
        <translation>黑屏（B）</translation>
    </message>
</context>
<context>
    <name>rasterlab::ParameterControl</name>
    <message>
        <source>Reset %1</source>
        <translation>重置%1</translation>
    </message>
</context>
<context>
    <name>rasterlab::ParameterPanel</name>
    <message>
        <source>Reset all</source>
        <translation>全部重置</translation>
    </message>
    <message>
        <source>Expanded</source>
        <translation>已展开</translation>
    </message>
    <message>
        <source>Collapsed</source>
        <translation>已折叠</translation>
    </message>
</context>
<context>
    <name>rasterlab::PixelPanel</name>
    <message>
        <source>Pixel %1 is %2</source>
        <translation>像素 %1 为 %2</translation>
    </message>
    <message>
        <source>No buffer pixel maps to this position.</source>
        <translation>没有缓冲区像素映射到此位置。</translation>
    </message>
    <message>
        <source>offset %1 =
%2, bytes %3</source>
        <translation>偏移量 %1 =
%2，字节 %3</translation>
    </message>
    <message>
        <source>pending</source>
        <translation>待执行</translation>
    </message>
</context>
<context>
    <name>rasterlab::Presenter</name>
    <message>
        <source>Reveal</source>
        <translation>揭晓</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
</context>
<context>
    <name>rasterlab::QuestionBox</name>
    <message>
        <source>Selected pixel: %1.</source>
        <translation>选中的像素：%1。</translation>
    </message>
    <message>
        <source>Click the pixel.</source>
        <translation>请单击那个像素。</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>答案：%1</translation>
    </message>
    <message>
        <source>✓ Correct: %1</source>
        <translation>✓ 正确：%1</translation>
    </message>
    <message>
        <source>✗ Incorrect. Answer: %1</source>
        <translation>✗ 错误。答案：%1</translation>
    </message>
</context>
<context>
    <name>rasterlab::QuestionForm</name>
    <message>
        <source>Answer: (%1, %2)</source>
        <translation>答案：(%1, %2)</translation>
    </message>
    <message>
        <source>The answer changes the view.</source>
        <translation>揭晓答案时界面会改变。</translation>
    </message>
    <message>
        <source>The answer does not change the view.</source>
        <translation>揭晓答案时界面不变。</translation>
    </message>
    <message>
        <source>Choice %1 is correct</source>
        <translation>选项 %1 是正确答案</translation>
    </message>
    <message>
        <source>Choice %1</source>
        <translation>选项 %1</translation>
    </message>
    <message>
        <source>Remove choice %1</source>
        <translation>删除选项 %1</translation>
    </message>
</context>
<context>
    <name>rasterlab::RecentMenu</name>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>No decks yet</source>
        <translation>暂无课件</translation>
    </message>
</context>
<context>
    <name>rasterlab::ResumeBar</name>
    <message>
        <source>Other work…</source>
        <translation>其他内容…</translation>
    </message>
    <message>
        <source>Start new work</source>
        <translation>开始新作业</translation>
    </message>
    <message>
        <source>Resume work</source>
        <translation>恢复工作</translation>
    </message>
    <message>
        <source>Select your own work. The other documents are not deleted.</source>
        <translation>请选择你自己的内容。其他文档不会被删除。</translation>
    </message>
</context>
<context>
    <name>rasterlab::SaveController</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>The document is still open. Use File ▸ Save as.</source>
        <translation>文档仍处于打开状态。请使用“文件 ▸ 另存为”。</translation>
    </message>
    <message>
        <source>“%1” has been changed by another program or another Rasterlab instance.</source>
        <translation>“%1”已被其他程序或另一个 Rasterlab 实例修改。</translation>
    </message>
    <message>
        <source>Replacing it would lose those changes.</source>
        <translation>替换它会丢失那些修改。</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>要保存对“%1”的更改吗？</translation>
    </message>
    <message>
        <source>Unsaved changes will be lost.</source>
        <translation>未保存的更改将会丢失。</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>不保存(&amp;D)</translation>
    </message>
</context>
<context>
    <name>rasterlab::Session</name>
    <message>
        <source>There is not enough memory for a %1 × %2 image. Undo the last change, or reduce the image size.</source>
        <translation>内存不足，无法绘制 %1 × %2 的画面。请撤销上一次更改，或缩小画面。</translation>
    </message>
</context>
<context>
    <name>rasterlab::ShortcutsDialog</name>
    <message>
        <source>Presenting</source>
        <translation>放映</translation>
    </message>
    <message>
        <source>Reveal the answer, then advance</source>
        <translation>揭晓答案，然后继续</translation>
    </message>
    <message>
        <source>Page Down</source>
        <translation>Page Down</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Page Up</source>
        <translation>Page Up</translation>
    </message>
    <message>
        <source>Blank the screen</source>
        <translation>黑屏</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>结束放映</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>In the image</source>
        <translation>在画面中</translation>
    </message>
    <message>
        <source>Select a pixel, or move the player</source>
        <translation>选择像素，或移动玩家</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Select a pixel in a scene with a player</source>
        <translation>在有玩家的场景中选择像素</translation>
    </message>
    <message>
        <source>Shift+Arrows</source>
        <translation>Shift+方向键</translation>
    </message>
    <message>
        <source>Move by ten pixels</source>
        <translation>一次移动十个像素</translation>
    </message>
    <message>
        <source>Ctrl+Arrows</source>
        <translation>Ctrl+方向键</translation>
    </message>
    <message>
        <source>Drag from the selected pixel</source>
        <translation>从选中的像素开始拖动</translation>
    </message>
    <message>
        <source>Alt+Arrows</source>
        <translation>Alt+方向键</translation>
    </message>
    <message>
        <source>Explain the pixel, or paint it</source>
        <translation>解释或涂画该像素</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Clear the selection</source>
        <translation>取消选择</translation>
    </message>
    <message>
        <source>Controls and panels</source>
        <translation>控件和面板</translation>
    </message>
    <message>
        <source>Focus the next control</source>
        <translation>将焦点移到下一个控件</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Focus the previous control</source>
        <translation>将焦点移到上一个控件</translation>
    </message>
    <message>
        <source>Shift+Tab</source>
        <translation>Shift+Tab</translation>
    </message>
    <message>
        <source>Change a value, or select a byte</source>
        <translation>改变数值，或选择字节</translation>
    </message>
    <message>
        <source>Press a button</source>
        <translation>按下按钮</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Space</translation>
    </message>
    <message>
        <source>Move the focus out of the lab editor</source>
        <translation>将焦点移出实验编辑器</translation>
    </message>
    <message>
        <source>Edit the selected byte</source>
        <translation>编辑选中的字节</translation>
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
        <translation>放映结束。</translation>
    </message>
</context>
<context>
    <name>rasterlab::StatusStrip</name>
    <message>
        <source>Loading…</source>
        <translation>正在载入…</translation>
    </message>
    <message>
        <source>Frame %1 took %2 ms</source>
        <translation>第 %1 帧用时 %2 ms</translation>
    </message>
    <message>
        <source>Double-click a pixel to see how it was computed.</source>
        <translation>双击像素可查看其计算过程。</translation>
    </message>
    <message>
        <source>Pixel %1</source>
        <translation>像素 %1</translation>
    </message>
    <message>
        <source>Pixel %1 is %2</source>
        <translation>像素 %1 为 %2</translation>
    </message>
    <message>
        <source>%1, downscaled to %2% by averaging</source>
        <translation>%1，取平均缩小至 %2%</translation>
    </message>
    <message>
        <source>%1 at zoom %2×</source>
        <translation>%1，缩放 %2×</translation>
    </message>
</context>
<context>
    <name>rasterlab::StepPanel</name>
    <message>
        <source>Free play</source>
        <translation>自由探索</translation>
    </message>
    <message>
        <source>%1. Lab: %2</source>
        <translation>%1. 实验：%2</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Back to %1</source>
        <translation>回到第 %1 步</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
</context>
<context>
    <name>rasterlab::StepPicker</name>
    <message>
        <source>Labs: %1</source>
        <translation>实验：%1</translation>
    </message>
    <message>
        <source>Another deck…</source>
        <translation>其他课件…</translation>
    </message>
    <message>
        <source>Import steps</source>
        <translation>导入步骤</translation>
    </message>
</context>
<context>
    <name>rasterlab::StudentExport</name>
    <message>
        <source>Export for students</source>
        <translation>导出学生版</translation>
    </message>
    <message>
        <source>%1-students</source>
        <translation>%1-学生版</translation>
    </message>
    <message>
        <source>The output path is your own deck, which would lose its notes and model answers. Choose another name.</source>
        <translation>输出路径是你自己的课件，覆盖后会丢失教师备注和参考答案。请另选名称。</translation>
    </message>
    <message>
        <source>Writing “%1”…</source>
        <translation>正在写入“%1”…</translation>
    </message>
    <message>
        <source>“%1” is ready to distribute. It has no notes or model answers.</source>
        <translation>“%1”可以发给学生了，其中不含教师备注和参考答案。</translation>
    </message>
</context>
<context>
    <name>rasterlab::TransportBar</name>
    <message>
        <source>Write</source>
        <translation>写入</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/秒</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>播放或暂停（空格键）</translation>
    </message>
    <message>
        <source>This scene is not animated.</source>
        <translation>此场景没有动画。</translation>
    </message>
    <message>
        <source>Mistake: %1</source>
        <translation>错误写法：%1</translation>
    </message>
    <message>
        <source>0 of %1 writes executed.</source>
        <translation>已执行 0 次写入（共 %1 次）。</translation>
    </message>
    <message>
        <source>%1, triangle %2</source>
        <translation>%1，三角形 %2</translation>
    </message>
    <message>
        <source>off-screen</source>
        <translation>在屏幕之外</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>位于 %1</translation>
    </message>
    <message>
        <source>Write %1 of %2: %3, %4</source>
        <translation>第 %1 次写入（共 %2 次）：%3，%4</translation>
    </message>
</context>
<context>
    <name>rasterlab::ValueEditor</name>
    <message>
        <source>On</source>
        <translation>开</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>rasterlab::ViewportPanel</name>
    <message>
        <source>Pinned</source>
        <translation>已固定</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>Incorrect</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>预期结果</translation>
    </message>
    <message>
        <source>Actual</source>
        <translation>实际结果</translation>
    </message>
    <message>
        <source>Difference × %1</source>
        <translation>差异 × %1</translation>
    </message>
    <message>
        <source>There is no expected image for these values.</source>
        <translation>这些数值没有对应的预期图像。</translation>
    </message>
    <message>
        <source>Click Check to load the parameter values for which your code fails.</source>
        <translation>单击“检查”可载入使你的代码未通过检查的参数值。</translation>
    </message>
    <message>
        <source>All %1 pixels are identical.</source>
        <translation>%1 个像素全部相同。</translation>
    </message>
    <message>
        <source>%1 of %2 pixels differ, by up to %3 of 255 levels.</source>
        <translation>%2 个像素中有 %1 个不同，最多相差 %3 级（满值 255）。</translation>
    </message>
    <message>
        <source>%1 of %2 pixels exist in only one of the images.</source>
        <translation>%2 个像素中有 %1 个只存在于其中一幅画面。</translation>
    </message>
    <message>
        <source>Change a parameter or select a mistake to see the difference.</source>
        <translation>更改参数或选择一种错误写法，即可查看差异。</translation>
    </message>
</context>
<context>
    <name>rasterlab::Workspace</name>
    <message>
        <source>The previous session&apos;s deck could not be reopened. %1</source>
        <translation>无法重新打开上次会话的课件。%1</translation>
    </message>
    <message>
        <source>The settings in “%1” could not be deleted.</source>
        <translation>无法删除“%1”中的设置。</translation>
    </message>
    <message>
        <source>Autosave failed, so save your work manually.</source>
        <translation>自动保存失败，请手动保存。</translation>
    </message>
    <message>
        <source>The autosave “%1” was deleted or is locked by another Rasterlab instance.</source>
        <translation>自动保存的内容“%1”已被删除，或被另一个 Rasterlab 实例锁定。</translation>
    </message>
</context>
</TS>
