<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
<context>
    <name>Arguments</name>
    <message>
        <source>The window cannot open, because there is no display. Run it in a desktop session, or use one of the commands that “rasterlab --help” lists.</source>
        <translation>沒有顯示器，無法開啟視窗。請在桌面工作階段中執行，或改用「rasterlab --help」列出的命令。</translation>
    </message>
    <message>
        <source>Missing argument: expected %1, got %2.</source>
        <translation>缺少引數：預期 %1 個，實際為 %2 個。</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”.</source>
        <translation>非預期的引數「%1」。</translation>
    </message>
    <message>
        <source>The option -%1 is missing.</source>
        <translation>缺少選項 -%1。</translation>
    </message>
    <message>
        <source>--set takes KEY=VALUE, and “%1” has no “=”.</source>
        <translation>--set 的格式是 KEY=VALUE，但「%1」沒有「=」。</translation>
    </message>
    <message>
        <source>There is no language “%1”. The languages are %2.</source>
        <translation>沒有「%1」這個語言。可用的語言有 %2。</translation>
    </message>
    <message>
        <source>Usage: rasterlab %1</source>
        <translation>用法：rasterlab %1</translation>
    </message>
    <message>
        <source>%1 must be an integer from %2 to %3, not “%4”.</source>
        <translation>%1 必須是 %2 到 %3 的整數，不能是「%4」。</translation>
    </message>
    <message>
        <source>Opens the window. FILE is a deck, an image or a model.</source>
        <translation>開啟視窗。FILE 可以是教材、影像或模型。</translation>
    </message>
    <message>
        <source>a lesson (%1) or a deck file</source>
        <translation>單元（%1）或教材檔</translation>
    </message>
    <message>
        <source>lets -o overwrite an input, another deck or an unrelated CSV file</source>
        <translation>允許 -o 覆寫輸入檔、其他教材或無關的 CSV 檔</translation>
    </message>
    <message>
        <source>Exit status: 0 success, 1 file error or failed check, 2 usage error.</source>
        <translation>結束狀態：0 成功，1 檔案錯誤或檢查未通過，2 用法錯誤。</translation>
    </message>
    <message>
        <source>There is not enough memory. Try a smaller image or file.</source>
        <translation>記憶體不足。請改用較小的畫面或檔案。</translation>
    </message>
    <message>
        <source>History</source>
        <translation>歷程</translation>
    </message>
    <message>
        <source>Traces one pixel to its bytes, its intermediate values and its lines of code.</source>
        <translation>追蹤一個像素的位元組、中間值和產生它的程式碼。</translation>
    </message>
    <message>
        <source>--paper takes a4 or letter, not “%1”.</source>
        <translation>--paper 只能是 a4 或 letter，不能是「%1」。</translation>
    </message>
    <message>
        <source>A handout&apos;s file name must end in .pdf, and “%1” does not.</source>
        <translation>講義的檔名必須以 .pdf 結尾，「%1」不符合。</translation>
    </message>
    <message>
        <source>Writes the steps as a worksheet; with --answers, as its answer key.</source>
        <translation>把步驟輸出成學習單；加上 --answers 則輸出解答卷。</translation>
    </message>
    <message>
        <source>The deck “%1” has no lab with a model answer.</source>
        <translation>教材「%1」沒有附參考解答的實作。</translation>
    </message>
    <message>
        <source>There is no lab “%1”. The labs are %2.</source>
        <translation>沒有「%1」這個實作。可用的實作有 %2。</translation>
    </message>
    <message>
        <source>“%1” failed %2. %3</source>
        <translation>「%1」未通過 %2。%3</translation>
    </message>
    <message>
        <source>“%1” passed %2. %3</source>
        <translation>「%1」通過了 %2。%3</translation>
    </message>
    <message>
        <source>The output file name must end in .csv, and “%1” does not.</source>
        <translation>輸出檔名必須以 .csv 結尾，「%1」不符合。</translation>
    </message>
    <message>
        <source>Checks a script against a lab&apos;s model answer.</source>
        <translation>對照實作的參考解答，檢查指令碼。</translation>
    </message>
    <message>
        <source>Reruns the lab work in a directory, and writes a row for each submission.</source>
        <translation>重新執行目錄中的實作作業，每份作業輸出一列。</translation>
    </message>
    <message>
        <source>Lists the lessons, their steps, and each parameter&apos;s default and allowed values.</source>
        <translation>列出各單元及其步驟，以及每個參數的預設值和允許的值。</translation>
    </message>
    <message>
        <source>“%1” is an input of this command. Choose another name for -o, or add --force to overwrite it.</source>
        <translation>「%1」是這個命令的輸入檔。請為 -o 另選名稱，或加上 --force 覆寫它。</translation>
    </message>
    <message>
        <source>“%1” exists, and its contents would be lost. Choose another name for -o, or add --force to overwrite it.</source>
        <translation>「%1」已存在，其內容將會遺失。請為 -o 另選名稱，或加上 --force 覆寫它。</translation>
    </message>
    <message>
        <source>--region takes X,Y,WxH, such as 0,0,16x12, within the image&apos;s %1x%2 pixels. Invalid value: “%3”.</source>
        <translation>--region 的格式是 X,Y,WxH（例如 0,0,16x12），而且必須在畫面的 %1x%2 像素之內。無效的值：「%3」。</translation>
    </message>
    <message>
        <source>At this zoom only the region %1,%2,%3x%4 is shown. Choose another with --region.</source>
        <translation>這個倍率只能顯示區域 %1,%2,%3x%4。可用 --region 改選其他區域。</translation>
    </message>
    <message>
        <source>The output file name must end in .png, .bmp or .gif, and “%1” does not.</source>
        <translation>輸出的檔名必須以 .png、.bmp 或 .gif 結尾，「%1」不符合。</translation>
    </message>
    <message>
        <source>--stepper and --fps require a .gif output file, not “%1”.</source>
        <translation>--stepper 和 --fps 需要 .gif 輸出檔，不能是「%1」。</translation>
    </message>
    <message>
        <source>Writes the image, or a zoomed region. A GIF shows the animation, or with --stepper the write order.</source>
        <translation>輸出畫面或放大的區域。GIF 會顯示動畫；加上 --stepper 則顯示寫入順序。</translation>
    </message>
    <message>
        <source>Writes the %1 generated from IMAGE, the %2 parameter of “%3”.</source>
        <translation>把 IMAGE 當作「%3」的 %2，輸出由它產生的%1。</translation>
    </message>
    <message>
        <source> A deck&apos;s file name ends in .rasterlab.</source>
        <translation> 教材的檔名以 .rasterlab 結尾。</translation>
    </message>
    <message>
        <source>--script requires a --step that is a lab or a playground.</source>
        <translation>使用 --script 時，--step 必須是實作或自由創作。</translation>
    </message>
    <message>
        <source>A deck&apos;s file name must end in .rasterlab, and “%1” does not.</source>
        <translation>教材的檔名必須以 .rasterlab 結尾，「%1」不符合。</translation>
    </message>
    <message>
        <source>“%1” is lab work, which stores only code. Omit --set, --size and --frame.</source>
        <translation>「%1」是實作作業，只儲存程式碼。請移除 --set、--size 和 --frame。</translation>
    </message>
    <message>
        <source>“%1” contains notes or model answers. For a student copy, add --student.</source>
        <translation>「%1」含有教師備忘稿或參考解答。要產生發給學生的副本，請加上 --student。</translation>
    </message>
    <message>
        <source>Writes a deck that starts in this state, with its files embedded. With --student, it has no notes or model answers.</source>
        <translation>寫出一份開啟時即為此狀態的教材，並內嵌所用的檔案。加上 --student 則不含教師備忘稿和參考解答。</translation>
    </message>
    <message>
        <source>The lesson “%1” has no parameter that accepts “%2”. Try --lesson %3.</source>
        <translation>單元「%1」沒有可接受「%2」的參數。請試試 --lesson %3。</translation>
    </message>
    <message>
        <source> To open that lesson, write --lesson %1.</source>
        <translation> 要開啟該單元，請輸入 --lesson %1。</translation>
    </message>
    <message>
        <source>“%1” is neither a command nor a file.</source>
        <translation>「%1」不是命令，也不是檔案。</translation>
    </message>
    <message>
        <source> “rasterlab --help” lists the commands.</source>
        <translation> 「rasterlab --help」會列出所有命令。</translation>
    </message>
    <message>
        <source>Each step of a deck specifies its lesson. Use --step instead of --lesson.</source>
        <translation>教材的每個步驟都已指定單元。請用 --step，不要用 --lesson。</translation>
    </message>
</context>
<context>
    <name>Asset</name>
    <message>
        <source>“%1” is not in a supported model format: choose a 3DS, OBJ or glTF file.</source>
        <translation>「%1」不是支援的模型格式：請選擇 3DS、OBJ 或 glTF 檔。</translation>
    </message>
    <message>
        <source>Not enough memory to load “%1”: close other programs or use a smaller file.</source>
        <translation>記憶體不足，無法載入「%1」：請關閉其他程式，或改用較小的檔案。</translation>
    </message>
    <message>
        <source>“%1” is not among the embedded files: load it again from disk.</source>
        <translation>內嵌的檔案中沒有「%1」：請從磁碟重新載入。</translation>
    </message>
</context>
<context>
    <name>AssetPool</name>
    <message>
        <source>The assets in “%1” could not be locked. The directory may be full or read-only.</source>
        <translation>無法鎖定「%1」中的資源。目錄可能已滿或是唯讀。</translation>
    </message>
</context>
<context>
    <name>AutosaveStore</name>
    <message>
        <source>The directory “%1” could not be created.</source>
        <translation>無法建立目錄「%1」。</translation>
    </message>
    <message>
        <source>The autosave in “%1” could not be locked. The directory may be full or read-only.</source>
        <translation>無法鎖定「%1」中的自動儲存檔。目錄可能已滿或是唯讀。</translation>
    </message>
    <message>
        <source>An autosave could not be recovered. It is kept as “%1”.</source>
        <translation>有一份自動儲存的內容無法救回，已保留為「%1」。</translation>
    </message>
    <message>
        <source>Some files in “%1” could not be deleted.</source>
        <translation>「%1」中有些檔案無法刪除。</translation>
    </message>
</context>
<context>
    <name>Background</name>
    <message>
        <source>There is not enough memory to complete the operation.</source>
        <translation>記憶體不足，無法完成操作。</translation>
    </message>
</context>
<context>
    <name>BuiltInModels</name>
    <message>
        <source>Urn</source>
        <translation>陶甕</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>球體</translation>
    </message>
    <message>
        <source>Torus</source>
        <translation>圓環</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>立方體</translation>
    </message>
    <message>
        <source>One triangle</source>
        <translation>一個三角形</translation>
    </message>
</context>
<context>
    <name>Catalog</name>
    <message>
        <source>There is no lesson “%1”. The lessons are %2.</source>
        <translation>沒有「%1」這個單元。可用的單元有 %2。</translation>
    </message>
    <message>
        <source>“%1” has an unsupported file type. Rasterlab opens images (%2), models (%3) and decks (rasterlab).</source>
        <translation>不支援「%1」的檔案類型。Rasterlab 可以開啟影像（%2）、模型（%3）和教材（rasterlab）。</translation>
    </message>
</context>
<context>
    <name>CodePanel</name>
    <message>
        <source>Code</source>
        <translation>程式碼</translation>
    </message>
    <message>
        <source>Previous executed line ([)</source>
        <translation>上一個執行的程式行（[）</translation>
    </message>
    <message>
        <source>Previous line</source>
        <translation>上一行</translation>
    </message>
    <message>
        <source>Next executed line (])</source>
        <translation>下一個執行的程式行（]）</translation>
    </message>
    <message>
        <source>Next line</source>
        <translation>下一行</translation>
    </message>
    <message>
        <source>The file verbatim, with the probe() calls that record its values</source>
        <translation>原封不動地顯示檔案，包括記錄數值的 probe() 呼叫</translation>
    </message>
    <message>
        <source>Show probes</source>
        <translation>顯示探針</translation>
    </message>
    <message>
        <source>Probes</source>
        <translation>探針</translation>
    </message>
    <message>
        <source>Source file</source>
        <translation>原始檔</translation>
    </message>
    <message>
        <source>Compare the correct and incorrect functions</source>
        <translation>比較正確與錯誤的函式</translation>
    </message>
    <message>
        <source>Show diff</source>
        <translation>顯示差異</translation>
    </message>
    <message>
        <source>Diff</source>
        <translation>差異</translation>
    </message>
    <message>
        <source>Source code</source>
        <translation>原始碼</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>正確</translation>
    </message>
    <message>
        <source>Incorrect</source>
        <translation>錯誤</translation>
    </message>
</context>
<context>
    <name>Deck</name>
    <message>
        <source>There is no step “%1”. The steps are %2.</source>
        <translation>沒有「%1」這個步驟。可用的步驟有 %2。</translation>
    </message>
    <message>
        <source>The step “%1” refers to the function “%2”, which is not in its lesson&apos;s code: check the spelling.</source>
        <translation>步驟「%1」指定的函式「%2」不在該單元的程式碼中：請檢查拼字。</translation>
    </message>
    <message>
        <source>The step “%1” refers to the figure “%2”, which its lesson does not have: check the spelling.</source>
        <translation>步驟「%1」指定的圖表「%2」不在該單元中：請檢查拼字。</translation>
    </message>
</context>
<context>
    <name>DeckAssets</name>
    <message>
        <source>With “%1”, the deck&apos;s images and models need %2 bytes of memory, over the limit of %3 MB: scale them down, or split the deck.</source>
        <translation>加上「%1」後，教材的影像和模型需要 %2 位元組的記憶體，超過 %3 MB 的上限：請把它們縮小，或拆分教材。</translation>
    </message>
    <message>
        <source>%1 must be one of %2, an embedded file or a file in the deck&apos;s directory, and “%3” is not. A deck reads nothing outside its own directory.</source>
        <translation>%1 必須是 %2 之一、內嵌的檔案或教材資料夾中的檔案，「%3」都不是。教材不會讀取自己資料夾以外的任何東西。</translation>
    </message>
    <message>
        <source> Did you mean “%1”?</source>
        <translation> 你要的是「%1」嗎？</translation>
    </message>
</context>
<context>
    <name>DeckEditor</name>
    <message>
        <source>Deck editor</source>
        <translation>教材編輯器</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Close the editor (F4)</source>
        <translation>關閉編輯器（F4）</translation>
    </message>
    <message>
        <source>Steps of the deck</source>
        <translation>教材的步驟</translation>
    </message>
    <message>
        <source>Move the step up</source>
        <translation>將步驟上移</translation>
    </message>
    <message>
        <source>Move the step down</source>
        <translation>將步驟下移</translation>
    </message>
    <message>
        <source>Delete the step</source>
        <translation>刪除這個步驟</translation>
    </message>
    <message>
        <source>Add step</source>
        <translation>新增步驟</translation>
    </message>
    <message>
        <source>Add the current view as a new step (Ctrl+K)</source>
        <translation>把目前畫面加入為新步驟（Ctrl+K）</translation>
    </message>
    <message>
        <source>Add from…</source>
        <translation>取用步驟…</translation>
    </message>
    <message>
        <source>Add steps from a lesson or another deck</source>
        <translation>從單元或其他教材加入步驟</translation>
    </message>
    <message>
        <source>Step properties</source>
        <translation>步驟屬性</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步驟</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>標題</translation>
    </message>
    <message>
        <source>Title of the step</source>
        <translation>步驟的標題</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>內文</translation>
    </message>
    <message>
        <source>Text of the step</source>
        <translation>步驟的內文</translation>
    </message>
    <message>
        <source>Markdown: **bold**, *italic*, `code`</source>
        <translation>Markdown：**粗體**、*斜體*、`程式碼`</translation>
    </message>
    <message>
        <source>Notes for the teacher</source>
        <translation>教師備忘稿</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>控制項</translation>
    </message>
    <message>
        <source>Featured controls</source>
        <translation>主要控制項</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>教材</translation>
    </message>
    <message>
        <source>Defaults to the file name</source>
        <translation>預設為檔名</translation>
    </message>
    <message>
        <source>Title of the deck</source>
        <translation>教材的標題</translation>
    </message>
    <message>
        <source>Introduction</source>
        <translation>簡介</translation>
    </message>
    <message>
        <source>Introduction to the deck</source>
        <translation>教材的簡介</translation>
    </message>
    <message>
        <source>The current values differ from the step&apos;s.</source>
        <translation>目前的數值和這個步驟的不同。</translation>
    </message>
    <message>
        <source>Use this view for the step</source>
        <translation>步驟改用目前畫面</translation>
    </message>
    <message>
        <source>Store the current values, panels, zoom and selected pixel in the step</source>
        <translation>把目前的數值、面板、縮放倍率和選取的像素存入步驟</translation>
    </message>
</context>
<context>
    <name>DeckError</name>
    <message>
        <source>“%1”, line %2: %3</source>
        <translation>「%1」第 %2 行：%3</translation>
    </message>
    <message>
        <source>“%1” was not saved. %2</source>
        <translation>「%1」沒有儲存。%2</translation>
    </message>
    <message>
        <source> Save under another name.</source>
        <translation> 請用其他名稱儲存。</translation>
    </message>
    <message>
        <source>This deck has a newer format version (%1) than this release supports (%2): update Rasterlab.</source>
        <translation>這份教材的格式版本（%1）比本程式支援的（%2）還新：請更新 Rasterlab。</translation>
    </message>
    <message>
        <source>The deck exceeds the limit of %1 keys: split it.</source>
        <translation>教材超過 %1 個鍵的上限：請拆分教材。</translation>
    </message>
    <message>
        <source>A dotted key exceeds the limit of %1 parts.</source>
        <translation>有個以點分隔的鍵超過 %1 段的上限。</translation>
    </message>
    <message>
        <source>The deck exceeds the limit of %1 million values: split it, or shorten its edit lists.</source>
        <translation>教材的值超過 %1 百萬個的上限：請拆分教材，或縮短編輯清單。</translation>
    </message>
    <message>
        <source>The deck has at least %1 steps, over the limit of %2 steps: split it.</source>
        <translation>教材至少有 %1 個步驟，超過 %2 個的上限：請拆分教材。</translation>
    </message>
    <message>
        <source>With its embedded files, the deck would be at least %1 bytes, over the limit of %2 MB: use smaller files, or split the deck.</source>
        <translation>連同內嵌的檔案，教材至少會有 %1 位元組，超過 %2 MB 的上限：請改用較小的檔案，或拆分教材。</translation>
    </message>
    <message>
        <source>The changes could not be merged into the file&apos;s text.</source>
        <translation>無法將變更合併到檔案的文字中。</translation>
    </message>
    <message>
        <source>Save the file as UTF-8, with Windows or Unix line endings.</source>
        <translation>請將檔案存成 UTF-8，並使用 Windows 或 Unix 換行字元。</translation>
    </message>
    <message>
        <source>This is a non-ASCII space character: replace it with an ASCII space.</source>
        <translation>這是非 ASCII 的空白字元：請改用 ASCII 半形空格。</translation>
    </message>
    <message>
        <source>Begin a line with a key, a [table] header, or # for a comment.</source>
        <translation>每行應以鍵、[table] 標頭或表示註解的 # 開頭。</translation>
    </message>
    <message>
        <source>In double quotes, escape each backslash with another. In a path, use / instead.</source>
        <translation>在雙引號中，每個反斜線都要再用一個反斜線跳脫。路徑請改用 /。</translation>
    </message>
    <message>
        <source>Define each key once, and begin each step with [[step]].</source>
        <translation>每個鍵只能定義一次，每個步驟都要以 [[step]] 開頭。</translation>
    </message>
    <message>
        <source>Put strings in straight quotes, &quot;like this&quot;, and write decimals with a point.</source>
        <translation>字串請用半形直引號括住，&quot;像這樣&quot;；小數請用小數點「.」。</translation>
    </message>
    <message>
        <source>Invalid TOML at column %1 (%2). %3</source>
        <translation>第 %1 個字元處不符合 TOML 語法（%2）。%3</translation>
    </message>
</context>
<context>
    <name>Diagnosis</name>
    <message>
        <source>Every pixel has the same colour.</source>
        <translation>每個像素的顏色都一樣。</translation>
    </message>
    <message>
        <source>Green and blue are swapped.</source>
        <translation>綠色和藍色對調了。</translation>
    </message>
    <message>
        <source>Red and blue are swapped.</source>
        <translation>紅色和藍色對調了。</translation>
    </message>
    <message>
        <source>Red and green are swapped.</source>
        <translation>紅色和綠色對調了。</translation>
    </message>
    <message>
        <source>Each channel is shifted left by one byte.</source>
        <translation>每個通道都向左移了一個位元組。</translation>
    </message>
    <message>
        <source>Each channel is shifted right by one byte.</source>
        <translation>每個通道都向右移了一個位元組。</translation>
    </message>
    <message>
        <source>The image is flipped vertically.</source>
        <translation>畫面垂直翻轉了。</translation>
    </message>
    <message>
        <source>The image is flipped horizontally.</source>
        <translation>畫面水平翻轉了。</translation>
    </message>
    <message>
        <source>x and y are swapped.</source>
        <translation>x 和 y 對調了。</translation>
    </message>
    <message>
        <source>The image has a one-pixel offset of (%1, %2).</source>
        <translation>畫面偏移了一個像素，偏移量是 (%1, %2)。</translation>
    </message>
    <message>
        <source>Only the red channel differs.</source>
        <translation>只有紅色通道不同。</translation>
    </message>
    <message>
        <source>Only the green channel differs.</source>
        <translation>只有綠色通道不同。</translation>
    </message>
    <message>
        <source>Only the blue channel differs.</source>
        <translation>只有藍色通道不同。</translation>
    </message>
</context>
<context>
    <name>Explanations</name>
    <message>
        <source>Translation: move the origin of the coordinate system.</source>
        <extracomment>canvas.cpp</extracomment>
        <translation>平移：移動座標系的原點。</translation>
    </message>
    <message>
        <source>Translations accumulate: translate() adds delta to the current one.</source>
        <extracomment>canvas.cpp</extracomment>
        <translation>平移會累加：translate() 把 delta 加到目前的平移量。</translation>
    </message>
    <message>
        <source>Fill a rectangle.</source>
        <extracomment>canvas.cpp</extracomment>
        <translation>填滿一個矩形。</translation>
    </message>
    <message>
        <source>The rectangle&apos;s top left in screen coordinates, before clipping.</source>
        <extracomment>canvas.cpp</extracomment>
        <translation>裁剪之前，矩形左上角的螢幕座標。</translation>
    </message>
    <message>
        <source>Anchoring: align the image&apos;s anchor point with the position.</source>
        <extracomment>canvas.cpp</extracomment>
        <translation>錨點對齊：把影像的錨點對齊指定的位置。</translation>
    </message>
    <message>
        <source>On each axis the offset is 0, half the size rounded down, or the full size.</source>
        <extracomment>canvas.cpp</extracomment>
        <translation>每個軸上的偏移量是 0、尺寸的一半（向下取整）或整個尺寸。</translation>
    </message>
    <message>
        <source>Subtracting the anchor offset gives the image&apos;s top left.</source>
        <extracomment>canvas.cpp</extracomment>
        <translation>減去錨點偏移量，就得到影像的左上角。</translation>
    </message>
    <message>
        <source>Convert screen coordinates to world coordinates.</source>
        <extracomment>sprite-inl.h</extracomment>
        <translation>把螢幕座標轉換為世界座標。</translation>
    </message>
    <message>
        <source>Drawing adds the translation, so the inverse transform subtracts it.</source>
        <extracomment>sprite-inl.h</extracomment>
        <translation>繪製時會加上平移量，所以反變換要把它減掉。</translation>
    </message>
    <message>
        <source>Tiling: find the tile that contains this world position.</source>
        <extracomment>sprite-inl.h</extracomment>
        <translation>圖塊鋪排：找出包含這個世界座標位置的圖塊。</translation>
    </message>
    <message>
        <source>Floor division by the tile size gives the tile&apos;s column and row.</source>
        <extracomment>sprite-inl.h</extracomment>
        <translation>除以圖塊大小並向下取整，得到圖塊所在的欄和列。</translation>
    </message>
    <message>
        <source>The remainder is the position within that tile.</source>
        <extracomment>sprite-inl.h</extracomment>
        <translation>餘數就是在那個圖塊內的位置。</translation>
    </message>
    <message>
        <source>Convert world coordinates to the sprite&apos;s local coordinates.</source>
        <extracomment>sprite-inl.h</extracomment>
        <translation>把世界座標轉換為精靈圖的區域座標。</translation>
    </message>
    <message>
        <source>The local origin is the sprite&apos;s top left.</source>
        <extracomment>sprite-inl.h</extracomment>
        <translation>區域座標的原點是精靈圖的左上角。</translation>
    </message>
    <message>
        <source>Texel addressing: find the source image&apos;s pixel for this position.</source>
        <extracomment>sprite-inl.h</extracomment>
        <translation>紋素定址：找出這個位置在來源影像中對應的像素。</translation>
    </message>
    <message>
        <source>Add the origin of the source rectangle in the image.</source>
        <extracomment>sprite-inl.h</extracomment>
        <translation>加上來源矩形在影像中的原點。</translation>
    </message>
    <message>
        <source>The sprite is mirrored or rotated: stepX and stepY are the texel offsets for one pixel right and one pixel down.</source>
        <extracomment>sprite-inl.h</extracomment>
        <translation>精靈圖經過鏡射或旋轉：stepX 和 stepY 分別是往右和往下一個像素時的紋素偏移量。</translation>
    </message>
    <message>
        <source>Texel fetch: read the source image.</source>
        <extracomment>sprite-inl.h</extracomment>
        <translation>紋素擷取：讀取來源影像。</translation>
    </message>
    <message>
        <source>The texel as (red, green, blue, alpha). An alpha of 255 is not displayed.</source>
        <extracomment>sprite-inl.h</extracomment>
        <translation>以 (紅, 綠, 藍, alpha) 表示的紋素。alpha 為 255 時不顯示。</translation>
    </message>
    <message>
        <source>Alpha blending: composite the source over the destination.</source>
        <extracomment>sprite-inl.h</extracomment>
        <translation>Alpha 混合：把來源合成到目的地之上。</translation>
    </message>
    <message>
        <source>Alpha is the texel&apos;s opacity: 0 is transparent and 255 is opaque.</source>
        <extracomment>sprite-inl.h</extracomment>
        <translation>alpha 是紋素的不透明度：0 是透明，255 是不透明。</translation>
    </message>
    <message>
        <source>The source-over operator, per channel: (destination * (255 - alpha) + source * alpha) / 255.</source>
        <extracomment>sprite-inl.h</extracomment>
        <translation>source-over 運算子，逐通道計算：(destination * (255 - alpha) + source * alpha) / 255。</translation>
    </message>
    <message>
        <source>Pixel addressing: convert (x, y) to a byte offset.</source>
        <extracomment>buffer_format.h</extracomment>
        <translation>像素定址：把 (x, y) 轉換為位元組位移。</translation>
    </message>
    <message>
        <source>A bottom-up buffer stores its bottom row first.</source>
        <extracomment>buffer_format.h</extracomment>
        <translation>由下而上的緩衝區先存放最下列。</translation>
    </message>
    <message>
        <source>Skip the preceding rows, of pitch bytes each, then the pixels to the left.</source>
        <extracomment>buffer_format.h</extracomment>
        <translation>先跳過前面的各列（每列 pitch 個位元組），再跳過左邊的像素。</translation>
    </message>
    <message>
        <source>Row-major order: skip y rows of pitch bytes each, then x pixels.</source>
        <extracomment>buffer_format.h</extracomment>
        <translation>以列為主的順序：先跳過 y 列（每列 pitch 個位元組），再跳過 x 個像素。</translation>
    </message>
    <message>
        <source>Pixel packing: encode the colour in the buffer&apos;s pixel layout.</source>
        <extracomment>pixel_layout.h</extracomment>
        <translation>像素打包：依緩衝區的像素排列方式將顏色編碼。</translation>
    </message>
    <message>
        <source>Shift each channel into its bit field. The value is little-endian: its lowest byte comes first in memory.</source>
        <extracomment>pixel_layout.h</extracomment>
        <translation>把每個通道移位到各自的位元欄位。這個值採小端序：最低位元組在記憶體中排最前面。</translation>
    </message>
    <message>
        <source>Pixel unpacking: decode the colour from its bytes.</source>
        <extracomment>pixel_layout.h</extracomment>
        <translation>像素解包：從位元組解碼出顏色。</translation>
    </message>
    <message>
        <source>Mask and shift each channel out of its bit field in the reader&apos;s layout.</source>
        <extracomment>pixel_layout.h</extracomment>
        <translation>依讀取端的排列方式，以遮罩和移位從位元欄位取出每個通道。</translation>
    </message>
    <message>
        <source>Resampling: map a screen coordinate to a back-buffer coordinate.</source>
        <extracomment>presentation.h</extracomment>
        <translation>重新取樣：把螢幕座標映射到後緩衝區座標。</translation>
    </message>
    <message>
        <source>Scale the centre of the screen pixel by the ratio of the two sizes.</source>
        <extracomment>presentation.h</extracomment>
        <translation>依兩者的尺寸比例，縮放螢幕像素中心的座標。</translation>
    </message>
    <message>
        <source>Nearest-neighbour filtering: take the source pixel that contains it.</source>
        <extracomment>presentation.h</extracomment>
        <translation>最近鄰過濾：取包含該點的來源像素。</translation>
    </message>
    <message>
        <source>Bilinear filtering interpolates between pixel centres, so subtract 0.5, then round to fixed point, in 256ths of a pixel.</source>
        <extracomment>presentation.h</extracomment>
        <translation>雙線性過濾是在像素中心之間內插，所以先減 0.5，再四捨五入成以 1/256 像素為單位的定點數。</translation>
    </message>
    <message>
        <source>Bilinear filtering: interpolate vertically between two rows.</source>
        <extracomment>stretch-inl.h</extracomment>
        <translation>雙線性過濾：在兩列之間做垂直內插。</translation>
    </message>
    <message>
        <source>Linear interpolation: fracY is the weight of the bottom row, in 256ths.</source>
        <extracomment>stretch-inl.h</extracomment>
        <translation>線性內插：fracY 是下方那一列的權重，以 1/256 為單位。</translation>
    </message>
    <message>
        <source>Bilinear filtering: interpolate horizontally between two columns.</source>
        <extracomment>stretch-inl.h</extracomment>
        <translation>雙線性過濾：在兩欄之間做水平內插。</translation>
    </message>
    <message>
        <source>Linear interpolation: fracX is the weight of the right column, in 256ths.</source>
        <extracomment>stretch-inl.h</extracomment>
        <translation>線性內插：fracX 是右方那一欄的權重，以 1/256 為單位。</translation>
    </message>
    <message>
        <source>Back-face culling: discard a triangle that faces away from the camera.</source>
        <extracomment>binning-inl.h</extracomment>
        <translation>背面剔除：捨棄背對攝影機的三角形。</translation>
    </message>
    <message>
        <source>The signed area in pixels. It is negative for a back face, whose vertices have clockwise winding on the screen.</source>
        <extracomment>binning-inl.h</extracomment>
        <translation>以像素計的有號面積。背面的頂點在螢幕上依順時針環繞，面積為負。</translation>
    </message>
    <message>
        <source>Cull a degenerate triangle, or a back face unless it is two-sided. On a closed mesh, front faces occlude every back face.</source>
        <extracomment>binning-inl.h</extracomment>
        <translation>剔除退化三角形，以及非雙面三角形的背面。在封閉的網格上，所有背面都會被正面遮蔽。</translation>
    </message>
    <message>
        <source>Depth test (z-buffering): keep the fragment nearest to the camera.</source>
        <extracomment>visibility-inl.h</extracomment>
        <translation>深度測試（Z 緩衝法）：保留離攝影機最近的片段。</translation>
    </message>
    <message>
        <source>The depth buffer stores 1 / w, where w is the depth from the camera. Larger is nearer, and the clear value 0 is infinitely far.</source>
        <extracomment>visibility-inl.h</extracomment>
        <translation>深度緩衝區儲存 1 / w，其中 w 是從攝影機算起的深度。值越大越近，清除值 0 代表無限遠。</translation>
    </message>
    <message>
        <source>The fragment passes the depth test only if it is nearer than the stored depth.</source>
        <extracomment>visibility-inl.h</extracomment>
        <translation>片段必須比已儲存的深度更近，才能通過深度測試。</translation>
    </message>
    <message>
        <source>Edge functions: locate the pixel centre within the triangle.</source>
        <extracomment>fragment-inl.h</extracomment>
        <translation>邊函數：求出像素中心在三角形內的位置。</translation>
    </message>
    <message>
        <source>The triangle&apos;s vertices in screen space, in pixels.</source>
        <extracomment>fragment-inl.h</extracomment>
        <translation>三角形各頂點的螢幕空間座標，以像素為單位。</translation>
    </message>
    <message>
        <source>Each edge function is a 2D cross product: twice the signed area of the triangle formed by the pixel centre and one edge. edgeA uses the edge opposite vertex a, so it grows as the pixel approaches a.</source>
        <extracomment>fragment-inl.h</extracomment>
        <translation>每個邊函數都是二維外積，等於像素中心與一條邊所構成三角形的有號面積的兩倍。edgeA 使用頂點 a 的對邊，所以像素越接近 a，值就越大。</translation>
    </message>
    <message>
        <source>Perspective-correct barycentric coordinates.</source>
        <extracomment>fragment-inl.h</extracomment>
        <translation>經透視校正的重心座標。</translation>
    </message>
    <message>
        <source>Perspective correction: divide each vertex&apos;s edge function by its depth w. Attributes are not linear in screen space, but attribute / w is.</source>
        <extracomment>fragment-inl.h</extracomment>
        <translation>透視校正：把每個頂點的邊函數除以該頂點的深度 w。屬性在螢幕空間中不是線性的，但「屬性 / w」是線性的。</translation>
    </message>
    <message>
        <source>The barycentric weights sum to 1.</source>
        <extracomment>fragment-inl.h</extracomment>
        <translation>重心權重的總和為 1。</translation>
    </message>
    <message>
        <source>Barycentric interpolation of the vertex attributes.</source>
        <extracomment>fragment-inl.h</extracomment>
        <translation>以重心座標內插頂點屬性。</translation>
    </message>
    <message>
        <source>Texture coordinates: u runs right and v up, from 0 to 1; outside that range the wrap mode applies. computeWeightedSum() multiplies each vertex&apos;s value by its barycentric weight and adds the three products.</source>
        <extracomment>fragment-inl.h</extracomment>
        <translation>紋理座標：u 向右、v 向上，從 0 到 1；超出範圍時依繞回模式處理。computeWeightedSum() 把每個頂點的值乘上其重心權重，再把三個乘積相加。</translation>
    </message>
    <message>
        <source>The interpolated normal, in object space: the vector perpendicular to the smooth surface.</source>
        <extracomment>fragment-inl.h</extracomment>
        <translation>物體空間中內插所得的法線：垂直於平滑表面的向量。</translation>
    </message>
    <message>
        <source>Rotate it into view space, where +x is right, +y is up and +z points towards the viewer.</source>
        <extracomment>fragment-inl.h</extracomment>
        <translation>把它旋轉到觀察空間，其中 +x 向右，+y 向上，+z 朝向觀察者。</translation>
    </message>
    <message>
        <source>The tangent vector is parallel to the surface, in the direction of increasing u.</source>
        <extracomment>fragment-inl.h</extracomment>
        <translation>切線向量平行於表面，指向 u 遞增的方向。</translation>
    </message>
    <message>
        <source>The bitangent vector completes the tangent space (TBN) basis. The cross product is perpendicular to the normal and the tangent; handedness is -1 where the texture is mirrored.</source>
        <extracomment>fragment-inl.h</extracomment>
        <translation>加上副切線向量，即構成切線空間（TBN）的基底。外積同時垂直於法線和切線；在紋理被鏡射的地方，handedness 是 -1。</translation>
    </message>
    <message>
        <source>Nearest-neighbour filtering: fetch the texel that contains the sample.</source>
        <extracomment>sampler-inl.h</extracomment>
        <translation>最近鄰過濾：擷取包含取樣點的紋素。</translation>
    </message>
    <message>
        <source>Convert (u, v) to texel coordinates, measured from the texture&apos;s top left.</source>
        <extracomment>sampler-inl.h</extracomment>
        <translation>把 (u, v) 轉換為紋素座標，從紋理的左上角算起。</translation>
    </message>
    <message>
        <source>Texture addressing: find the 2x2 texels around the sample.</source>
        <extracomment>sampler-inl.h</extracomment>
        <translation>紋理定址：找出取樣點周圍的 2x2 個紋素。</translation>
    </message>
    <message>
        <source>The bilinear weights: the sample&apos;s offset from the centre of the top-left texel, in 256ths of a texel.</source>
        <extracomment>sampler-inl.h</extracomment>
        <translation>雙線性權重：取樣點相對於左上紋素中心的偏移量，以 1/256 紋素為單位。</translation>
    </message>
    <message>
        <source>Bilinear filtering: interpolate the four nearest texels.</source>
        <extracomment>sampler-inl.h</extracomment>
        <translation>雙線性過濾：內插最近的四個紋素。</translation>
    </message>
    <message>
        <source>Interpolate the top and bottom texel pairs by fracX, then the results by fracY. mix(a, b, t) is the linear interpolation a + (b - a) * t / 256.</source>
        <extracomment>sampler-inl.h</extracomment>
        <translation>先以 fracX 分別內插上、下兩對紋素，再以 fracY 內插兩個結果。mix(a, b, t) 是線性內插 a + (b - a) * t / 256。</translation>
    </message>
    <message>
        <source>Mipmap selection: choose the level at which a texel is about one pixel.</source>
        <extracomment>sampler-inl.h</extracomment>
        <translation>Mipmap 選擇：選出一個紋素約等於一個像素的層級。</translation>
    </message>
    <message>
        <source>The pixel&apos;s footprint in texels: the longer of the two screen-space derivatives of the texel coordinates.</source>
        <extracomment>sampler-inl.h</extracomment>
        <translation>像素的覆蓋範圍（footprint），以紋素為單位：取紋素座標的兩個螢幕空間導數中較長者。</translation>
    </message>
    <message>
        <source>The level of detail (LOD) is log2 of the footprint, because each mipmap level halves the resolution.</source>
        <extracomment>sampler-inl.h</extracomment>
        <translation>細節層級（LOD）是覆蓋範圍的 log2，因為 mipmap 每增加一個層級，解析度就減半。</translation>
    </message>
    <message>
        <source>Trilinear filtering: interpolate two mipmap levels to hide the transition.</source>
        <extracomment>sampler-inl.h</extracomment>
        <translation>三線性過濾：在兩個 mipmap 層級之間內插，以隱藏層級的交界。</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>&amp;Region</source>
        <translation>區域(&amp;R)</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>區域</translation>
    </message>
    <message>
        <source>&amp;Zoom</source>
        <translation>倍率(&amp;Z)</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>倍率</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
    <message>
        <source>&amp;Duration (s)</source>
        <translation>秒數(&amp;D)</translation>
    </message>
    <message>
        <source>Duration in seconds</source>
        <translation>持續時間（秒）</translation>
    </message>
    <message>
        <source>Frames per se&amp;cond</source>
        <translation>每秒影格數(&amp;C)</translation>
    </message>
    <message>
        <source>Frames per second</source>
        <translation>每秒影格數</translation>
    </message>
    <message>
        <source>Con&amp;tents</source>
        <translation>內容(&amp;T)</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>內容</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>學習單</translation>
    </message>
    <message>
        <source>Answer key, with the notes for the teacher</source>
        <translation>解答卷，附教師備忘稿</translation>
    </message>
    <message>
        <source>P&amp;aper</source>
        <translation>紙張(&amp;A)</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>紙張</translation>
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
        <translation>教材、影像和模型 (*.rasterlab *.%1)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開啟</translation>
    </message>
    <message>
        <source>Save state</source>
        <translation>儲存狀態</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Decks (*.rasterlab)</source>
        <translation>教材 (*.rasterlab)</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>影像</translation>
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
        <translation>「%1」不存在：請檢查檔名和資料夾。</translation>
    </message>
    <message>
        <source>“%1” is a directory: choose a file inside it.</source>
        <translation>「%1」是資料夾：請選擇裡面的檔案。</translation>
    </message>
    <message>
        <source>“%1” cannot be read (%2): check its permissions.</source>
        <translation>無法讀取「%1」（%2）：請檢查它的權限。</translation>
    </message>
    <message>
        <source>“%1” is empty: copy or save it again.</source>
        <translation>「%1」是空的：請重新複製或儲存。</translation>
    </message>
    <message>
        <source>“%1” is %2 bytes, over the limit of %3 MB: use a smaller file.</source>
        <translation>「%1」有 %2 位元組，超過 %3 MB 的上限：請改用較小的檔案。</translation>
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
        <translation>只有 %1 位元組，但 GLB 檔頭要求 %2 位元組</translation>
    </message>
</context>
<context>
    <name>GltfValidator</name>
    <message>
        <source>child %1 of node %2 is not a valid node index, or already has a parent</source>
        <translation>節點 %2 的子節點 %1 不是有效的節點索引，或已有父節點</translation>
    </message>
    <message>
        <source>node %1 is in a cycle, or in a hierarchy deeper than %2 levels</source>
        <translation>節點 %1 位於循環中，或所在階層的深度超過 %2 層</translation>
    </message>
    <message>
        <source>scene %1 has more node references than the node count of %2</source>
        <translation>場景 %1 的節點參照數多於節點總數 %2</translation>
    </message>
    <message>
        <source>its meshes use %1 accessor elements, over the limit of %2</source>
        <translation>網格使用了 %1 個存取器（accessor）元素，超過 %2 個的上限</translation>
    </message>
    <message>
        <source>“%1” stores the attribute %2 with componentType %3, but only %4 (float) is supported: export it again without quantization.</source>
        <translation>「%1」以 componentType %3 儲存屬性 %2，但只支援 %4（float）：請關閉量化（quantization）後重新匯出。</translation>
    </message>
</context>
<context>
    <name>Grading</name>
    <message>
        <source>A script&apos;s file name must end with its lab&apos;s id, as in %1.</source>
        <translation>指令碼的檔名必須以實作的 id 結尾，例如 %1。</translation>
    </message>
    <message>
        <source>“%1” is neither a deck (.rasterlab) nor a script (.lua).</source>
        <translation>「%1」不是教材（.rasterlab），也不是指令碼（.lua）。</translation>
    </message>
    <message>
        <source>The deck “%1” has no lab with a model answer.</source>
        <translation>教材「%1」沒有附參考解答的實作。</translation>
    </message>
    <message>
        <source>The directory “%1” does not exist.</source>
        <translation>目錄「%1」不存在。</translation>
    </message>
    <message>
        <source>There are no submissions in “%1”.</source>
        <translation>「%1」中沒有繳交的作業。</translation>
    </message>
    <message>
        <source>There is no lab work in this file.</source>
        <translation>這個檔案裡沒有實作作業。</translation>
    </message>
    <message>
        <source>This is not one of the labs being graded.</source>
        <translation>這不在本次批改的實作之中。</translation>
    </message>
    <message>
        <source>This is work on another version of the lab.</source>
        <translation>這是該實作另一個版本的作業。</translation>
    </message>
    <message>
        <source>This is work on a lab of the deck “%1”.</source>
        <translation>這是教材「%1」中實作的作業。</translation>
    </message>
    <message>
        <source>Not submitted.</source>
        <translation>未繳交。</translation>
    </message>
    <message>
        <source>Files: %1, of which unreadable: %2. Labs passed: %3, failed: %4, missing: %5, unknown: %6.</source>
        <translation>檔案：%1 個，其中 %2 個無法讀取。實作通過：%3，未通過：%4，缺交：%5，不明：%6。</translation>
    </message>
</context>
<context>
    <name>Handout</name>
    <message>
        <source>Answer: %1, tolerance %2</source>
        <translation>答案：%1，容許誤差 %2</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>答案：%1</translation>
    </message>
    <message>
        <source>Mark it on the image.</source>
        <translation>請標在圖上。</translation>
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
        <translation>給教師</translation>
    </message>
    <message>
        <source>Lab: %1</source>
        <translation>實作：%1</translation>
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
        <translation>%1：解答卷</translation>
    </message>
</context>
<context>
    <name>HistoryText</name>
    <message>
        <source>Pixel %1 is black: no part of the buffer is presented there.</source>
        <translation>像素 %1 是黑色：緩衝區沒有任何部分呈現在那裡。</translation>
    </message>
    <message>
        <source>Pixel %1 is %2: bytes %3 at offset %4.</source>
        <translation>像素 %1 是 %2：位元組 %3，位移 %4。</translation>
    </message>
    <message>
        <source>%1, triangle %2</source>
        <translation>%1，三角形 %2</translation>
    </message>
    <message>
        <source>wrote %1</source>
        <translation>寫入 %1</translation>
    </message>
    <message>
        <source>left %1 unchanged</source>
        <translation>維持 %1 不變</translation>
    </message>
    <message>
        <source>failed the depth test against triangle %1</source>
        <translation>對三角形 %1 的深度測試未通過</translation>
    </message>
    <message>
        <source>is back-facing, so it was culled</source>
        <translation>屬於背面，已剔除</translation>
    </message>
</context>
<context>
    <name>ImageDecoder</name>
    <message>
        <source>“%1” is corrupt, or an unsupported variant of its format: save it again as PNG from an image editor.</source>
        <translation>「%1」已損毀，或是該格式不受支援的變體：請用影像編輯軟體另存為 PNG。</translation>
    </message>
</context>
<context>
    <name>ImageFile</name>
    <message>
        <source>An image file name must end in .png or .bmp, and “%1” does not.</source>
        <translation>影像檔名必須以 .png 或 .bmp 結尾，「%1」不符合。</translation>
    </message>
</context>
<context>
    <name>ImageHeader</name>
    <message>
        <source>“%1” is in %2 format, which is not supported: save it as PNG, JPEG, BMP or TGA.</source>
        <translation>「%1」是不支援的 %2 格式：請存成 PNG、JPEG、BMP 或 TGA。</translation>
    </message>
    <message>
        <source>“%1” is not an image in a supported format: choose a PNG, JPEG, BMP or TGA file.</source>
        <translation>「%1」不是支援的影像格式：請選擇 PNG、JPEG、BMP 或 TGA 檔。</translation>
    </message>
    <message>
        <source>“%1” is %2x%3 pixels, over the limit of %4x%4: scale it down.</source>
        <translation>「%1」有 %2x%3 像素，超過 %4x%4 的上限：請把它縮小。</translation>
    </message>
    <message>
        <source>“%1” is truncated: copy or save it again.</source>
        <translation>「%1」已被截斷：請重新複製或儲存。</translation>
    </message>
    <message>
        <source>“%1” has no pixels (its size is %2x%3): save it again from an image editor.</source>
        <translation>「%1」沒有任何像素（大小為 %2x%3）：請用影像編輯軟體重新儲存。</translation>
    </message>
</context>
<context>
    <name>LabChecker</name>
    <message>
        <source>“%1” has no model answer to check against.</source>
        <translation>「%1」沒有可供對照的參考解答。</translation>
    </message>
    <message>
        <source>Mismatched pixels: %1 of %2. The first is (%3, %4): expected %5, got %6.</source>
        <translation>%2 個像素中有 %1 個不符。第一個在 (%3, %4)：預期為 %5，實際為 %6。</translation>
    </message>
    <message>
        <source>The image is correct for every test input (%1).</source>
        <translation>每組測試輸入（%1）的畫面都正確。</translation>
    </message>
    <message>
        <source>The model answer of “%1” fails. %2</source>
        <translation>「%1」的參考解答執行失敗。%2</translation>
    </message>
    <message>
        <source>This is still the starter code.</source>
        <translation>這還是起始程式碼。</translation>
    </message>
    <message>
        <source>Test input: %1.</source>
        <translation>測試輸入：%1。</translation>
    </message>
</context>
<context>
    <name>LabPanel</name>
    <message>
        <source>You are editing the students&apos; starter code.</source>
        <translation>你正在編輯發給學生的起始程式碼。</translation>
    </message>
    <message>
        <source>Your Lua code</source>
        <translation>你的 Lua 程式碼</translation>
    </message>
    <message>
        <source>Tab indents. Press Esc to leave the editor.</source>
        <translation>按 Tab 縮排，按 Esc 離開編輯器。</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>訊息</translation>
    </message>
    <message>
        <source>Restore the starter code. Ctrl+Z undoes this.</source>
        <translation>還原成起始程式碼。按 Ctrl+Z 可復原這個動作。</translation>
    </message>
    <message>
        <source>Restore the starter code</source>
        <translation>還原成起始程式碼</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Model answer</source>
        <translation>參考解答</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>檢查</translation>
    </message>
    <message>
        <source>Compare your image with the model answer&apos;s, on several inputs (Ctrl+Enter)</source>
        <translation>用幾組輸入，比較你的畫面和參考解答的畫面（Ctrl+Enter）</translation>
    </message>
</context>
<context>
    <name>LabWork</name>
    <message>
        <source>“%1” contains a student&apos;s work, so its labs are not used. Use the teacher&apos;s own deck.</source>
        <translation>「%1」含有學生的作業，因此不會使用其中的實作。請使用教師自己的教材。</translation>
    </message>
</context>
<context>
    <name>LabWorkStore</name>
    <message>
        <source>Lab work</source>
        <translation>實作作業</translation>
    </message>
    <message>
        <source>Edit the starter code</source>
        <translation>編輯起始程式碼</translation>
    </message>
    <message>
        <source>Lab work of %1</source>
        <translation>%1 的實作作業</translation>
    </message>
</context>
<context>
    <name>LessonPage</name>
    <message>
        <source>Figures</source>
        <translation>圖表</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Export for students…</source>
        <translation>匯出學生版…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>檔案(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編輯(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>檢視(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>前往(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>說明(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>結束(&amp;Q)</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>Reset &amp;all</source>
        <translation>全部重設(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Pixel</source>
        <translation>像素(&amp;P)</translation>
    </message>
    <message>
        <source>How the selected pixel was computed (Alt+1)</source>
        <translation>選取的像素是怎麼算出來的（Alt+1）</translation>
    </message>
    <message>
        <source>Alt+1</source>
        <translation>Alt+1</translation>
    </message>
    <message>
        <source>&amp;Memory</source>
        <translation>記憶體(&amp;M)</translation>
    </message>
    <message>
        <source>The buffer&apos;s raw bytes (Alt+2)</source>
        <translation>緩衝區的原始位元組（Alt+2）</translation>
    </message>
    <message>
        <source>Alt+2</source>
        <translation>Alt+2</translation>
    </message>
    <message>
        <source>&amp;Code</source>
        <translation>程式碼(&amp;C)</translation>
    </message>
    <message>
        <source>The code that drew the selected pixel (Alt+3)</source>
        <translation>畫出所選像素的程式碼（Alt+3）</translation>
    </message>
    <message>
        <source>Alt+3</source>
        <translation>Alt+3</translation>
    </message>
    <message>
        <source>&amp;Figures</source>
        <translation>圖表(&amp;F)</translation>
    </message>
    <message>
        <source>Plots and diagrams (Alt+4)</source>
        <translation>曲線圖和示意圖（Alt+4）</translation>
    </message>
    <message>
        <source>Alt+4</source>
        <translation>Alt+4</translation>
    </message>
    <message>
        <source>C&amp;ompare</source>
        <translation>比較(&amp;O)</translation>
    </message>
    <message>
        <source>Compare with the correct or the pinned image (Alt+5)</source>
        <translation>與正確的畫面或已釘選的畫面比較（Alt+5）</translation>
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
        <translation>縮小(&amp;U)</translation>
    </message>
    <message>
        <source>Ctrl+-</source>
        <translation>Ctrl+-</translation>
    </message>
    <message>
        <source>Fi&amp;t</source>
        <translation>全圖(&amp;T)</translation>
    </message>
    <message>
        <source>Fit the image to the view (Ctrl+0)</source>
        <translation>讓整個畫面剛好放進檢視區（Ctrl+0）</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>Ma&amp;gnifier</source>
        <translation>放大鏡(&amp;G)</translation>
    </message>
    <message>
        <source>Magnifier (Ctrl+M)</source>
        <translation>放大鏡（Ctrl+M）</translation>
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
        <translation>以灰階顯示紅色(&amp;R)</translation>
    </message>
    <message>
        <source>Gr&amp;een as grey</source>
        <translation>以灰階顯示綠色(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Blue as grey</source>
        <translation>以灰階顯示藍色(&amp;B)</translation>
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
        <translation>鍵盤快速鍵(&amp;K)</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>&amp;Play or pause	Space</source>
        <translation>播放或暫停(&amp;P)	Space</translation>
    </message>
    <message>
        <source>Replay &amp;writes</source>
        <translation>重播寫入(&amp;W)</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>Step &amp;forward</source>
        <translation>單步前進(&amp;F)</translation>
    </message>
    <message>
        <source>.</source>
        <translation>.</translation>
    </message>
    <message>
        <source>Step &amp;back</source>
        <translation>單步後退(&amp;B)</translation>
    </message>
    <message>
        <source>,</source>
        <translation>,</translation>
    </message>
    <message>
        <source>Next &amp;line of code</source>
        <translation>下一行程式碼(&amp;L)</translation>
    </message>
    <message>
        <source>]</source>
        <translation>]</translation>
    </message>
    <message>
        <source>Previous l&amp;ine of code</source>
        <translation>上一行程式碼(&amp;I)</translation>
    </message>
    <message>
        <source>[</source>
        <translation>[</translation>
    </message>
    <message>
        <source>Reveal or &amp;next step</source>
        <translation>揭曉或下一步(&amp;N)</translation>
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
        <translation>關於 Rasterlab(&amp;A)</translation>
    </message>
</context>
<context>
    <name>MemoryPanel</name>
    <message>
        <source>Memory</source>
        <translation>記憶體</translation>
    </message>
    <message>
        <source>Number base</source>
        <translation>進位制</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>十六進位</translation>
    </message>
    <message>
        <source>Decimal</source>
        <translation>十進位</translation>
    </message>
    <message>
        <source>Bits</source>
        <translation>位元</translation>
    </message>
    <message>
        <source>Buffer bytes</source>
        <translation>緩衝區位元組</translation>
    </message>
</context>
<context>
    <name>ModelDecoder</name>
    <message>
        <source>“%1” has no texture coordinates, so bump mapping has no effect.</source>
        <translation>「%1」沒有紋理座標，所以凹凸貼圖沒有效果。</translation>
    </message>
    <message>
        <source>Part of “%1” has no texture coordinates, so bump mapping has no effect there.</source>
        <translation>「%1」有一部分沒有紋理座標，所以凹凸貼圖在該處沒有效果。</translation>
    </message>
</context>
<context>
    <name>ModelDirectory</name>
    <message>
        <source>With “%1”, the model&apos;s files total %2 bytes, over the limit of %3 MB: use a smaller file.</source>
        <translation>加上「%1」後，模型的檔案共有 %2 位元組，超過 %3 MB 的上限：請改用較小的檔案。</translation>
    </message>
</context>
<context>
    <name>ModelFileSystem</name>
    <message>
        <source>“%1” references “%2”, which is missing or is not a .bin file: put it in the model&apos;s directory.</source>
        <translation>「%1」參照了「%2」，但找不到它，或它不是 .bin 檔：請把它放進模型的目錄。</translation>
    </message>
</context>
<context>
    <name>ModelImages</name>
    <message>
        <source>The texture “%1” is not in a supported format: use PNG, JPEG, BMP or TGA.</source>
        <translation>不支援紋理「%1」的格式：請使用 PNG、JPEG、BMP 或 TGA。</translation>
    </message>
    <message>
        <source>The texture “%1” is missing: put it in the model&apos;s directory.</source>
        <translation>找不到紋理「%1」：請把它放進模型的資料夾。</translation>
    </message>
    <message>
        <source>With “%1”, the model&apos;s textures total %2 texels, over the limit of %3 images of %4x%4: scale them down.</source>
        <translation>加上「%1」後，模型的紋理共有 %2 個紋素，超過上限（%3 張 %4x%4 的影像）：請把它們縮小。</translation>
    </message>
    <message>
        <source>image %1 in %2</source>
        <translation>%2 中的影像 %1</translation>
    </message>
</context>
<context>
    <name>ModelMaterials</name>
    <message>
        <source>The maps of the material “%1” have different UV mappings: all use that of the first map.</source>
        <translation>材質「%1」各張貼圖的 UV 映射不同：一律採用第一張貼圖的映射。</translation>
    </message>
</context>
<context>
    <name>ModelSource</name>
    <message>
        <source>“%1” has more than %2 warnings: the rest are omitted.</source>
        <translation>「%1」的警告超過 %2 則：其餘已省略。</translation>
    </message>
    <message>
        <source>“%1” has at least %2 triangles, over the limit of %3 million: simplify it in a modelling program.</source>
        <translation>「%1」至少有 %2 個三角形，超過 %3 百萬個的上限：請在建模軟體中簡化。</translation>
    </message>
    <message>
        <source>“%1” has at least %2 materials, over the limit of %3: merge some in a modelling program.</source>
        <translation>「%1」至少有 %2 種材質，超過 %3 種的上限：請在建模軟體中合併一些。</translation>
    </message>
    <message>
        <source>“%1” is corrupt, truncated or not a model (%2): export it again as 3DS, OBJ or glTF 2.</source>
        <translation>「%1」已損毀、被截斷或不是模型（%2）：請重新匯出成 3DS、OBJ 或 glTF 2。</translation>
    </message>
    <message>
        <source>“%1” has no triangles to draw: export it again with its faces.</source>
        <translation>「%1」沒有可繪製的三角形：請連同各個面重新匯出。</translation>
    </message>
</context>
<context>
    <name>MtlLibrary</name>
    <message>
        <source>The material file “%1” is missing: put it in the model&apos;s directory.</source>
        <translation>找不到材質檔「%1」：請把它放進模型的資料夾。</translation>
    </message>
    <message>
        <source>The material “%1” is not in the model&apos;s MTL file: check its spelling.</source>
        <translation>模型的 MTL 檔中沒有材質「%1」：請檢查拼字。</translation>
    </message>
    <message>
        <source>The “%1” statement precedes the first newmtl, so it is ignored.</source>
        <translation>「%1」敘述出現在第一個 newmtl 之前，所以會被忽略。</translation>
    </message>
    <message>
        <source>Kd must have three numbers (red, green and blue), or one for grey.</source>
        <translation>Kd 必須有三個數字（紅、綠、藍），或一個表示灰階的數字。</translation>
    </message>
</context>
<context>
    <name>NotesWindow</name>
    <message>
        <source>Speaker notes</source>
        <translation>教師備忘稿</translation>
    </message>
    <message>
        <source>This step</source>
        <translation>目前步驟</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>備忘稿</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一個步驟</translation>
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
        <translation>黑畫面（B）</translation>
    </message>
    <message>
        <source>Swap screens</source>
        <translation>對調螢幕</translation>
    </message>
    <message>
        <source>Stop (Esc)</source>
        <translation>結束（Esc）</translation>
    </message>
</context>
<context>
    <name>ObjSanitizer</name>
    <message>
        <source>The “%1” statement has too few coordinates: fix the line, or export the model again.</source>
        <translation>「%1」敘述的座標太少：請修正這一行，或重新匯出模型。</translation>
    </message>
    <message>
        <source>“%1” is not a number: fix the line, or export the model again.</source>
        <translation>「%1」不是數字：請修正這一行，或重新匯出模型。</translation>
    </message>
    <message>
        <source>This face has %1 vertices, over the limit of %2: export the model as triangles.</source>
        <translation>這個面有 %1 個頂點，超過 %2 個的上限：請把模型匯出成三角形。</translation>
    </message>
    <message>
        <source>“%1” is not a face vertex, such as 7 or 7/2/3.</source>
        <translation>「%1」不是面的頂點；頂點的寫法像 7 或 7/2/3。</translation>
    </message>
    <message>
        <source>This face uses “%1” index %2, but the valid range is 1 to %3: fix the line, or export the model again.</source>
        <translation>這個面使用「%1」索引 %2，但有效範圍是 1 到 %3：請修正這一行，或重新匯出模型。</translation>
    </message>
</context>
<context>
    <name>ParameterList</name>
    <message>
        <source>Image size</source>
        <translation>畫面大小</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>寬度</translation>
    </message>
    <message>
        <source>The number of pixels in each row.</source>
        <translation>每一列的像素數。</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>The number of rows.</source>
        <translation>總共有幾列。</translation>
    </message>
    <message>
        <source>Classic mistakes</source>
        <translation>經典錯誤</translation>
    </message>
    <message>
        <source>None</source>
        <translation>無</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>錯誤</translation>
    </message>
    <message>
        <source>Replaces one function with a common incorrect version.</source>
        <translation>把一個函式換成常見的錯誤版本。</translation>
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
        <translation>像素歷程</translation>
    </message>
    <message>
        <source>Every fragment at this pixel. Select one to seek to it.</source>
        <translation>這個像素上的所有片段。選擇一項即可跳到該處。</translation>
    </message>
    <message>
        <source>Colour derivation</source>
        <translation>顏色推導過程</translation>
    </message>
</context>
<context>
    <name>PrintedLab</name>
    <message>
        <source>The expected image</source>
        <translation>預期的畫面</translation>
    </message>
    <message>
        <source>The script&apos;s output</source>
        <translation>指令碼的輸出</translation>
    </message>
    <message>
        <source>The model answer of “%1” fails. %2</source>
        <translation>「%1」的參考解答執行失敗。%2</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>The starter code</source>
        <translation>起始程式碼</translation>
    </message>
    <message>
        <source>Your code</source>
        <translation>你的程式碼</translation>
    </message>
    <message>
        <source>The model answer</source>
        <translation>參考解答</translation>
    </message>
</context>
<context>
    <name>PrintedScreen</name>
    <message>
        <source>on</source>
        <translation>開</translation>
    </message>
    <message>
        <source>off</source>
        <translation>關</translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 像素</translation>
    </message>
    <message>
        <source>Zoom: %1×</source>
        <translation>倍率：%1×</translation>
    </message>
    <message>
        <source>Writes executed: %1</source>
        <translation>已執行的寫入：%1 次</translation>
    </message>
    <message>
        <source>Selected pixel: %1</source>
        <translation>選取的像素：%1</translation>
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
        <translation>沒有錯誤時</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>先前</translation>
    </message>
    <message>
        <source>Difference × %1</source>
        <translation>差異 × %1</translation>
    </message>
    <message>
        <source>The bytes at pixel %1, with their offsets</source>
        <translation>像素 %1 處的位元組及其位移</translation>
    </message>
    <message>
        <source>Pixel derivation</source>
        <translation>像素推導過程</translation>
    </message>
    <message>
        <source>The correct code</source>
        <translation>正確的程式碼</translation>
    </message>
    <message>
        <source>The incorrect code</source>
        <translation>錯誤的程式碼</translation>
    </message>
    <message>
        <source>The code</source>
        <translation>程式碼</translation>
    </message>
</context>
<context>
    <name>QuestionBox</name>
    <message>
        <source>Your prediction</source>
        <translation>你的預測</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>揭曉</translation>
    </message>
</context>
<context>
    <name>QuestionForm</name>
    <message>
        <source>Question type</source>
        <translation>題型</translation>
    </message>
    <message>
        <source>No question</source>
        <translation>不出題</translation>
    </message>
    <message>
        <source>Multiple choice</source>
        <translation>單選題</translation>
    </message>
    <message>
        <source>Numeric answer</source>
        <translation>數值題</translation>
    </message>
    <message>
        <source>Pixel selection</source>
        <translation>像素選取題</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>The question</source>
        <translation>題目</translation>
    </message>
    <message>
        <source>Select the correct one.</source>
        <translation>請選取正確的選項。</translation>
    </message>
    <message>
        <source>Add a choice</source>
        <translation>新增選項</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Use the selected pixel</source>
        <translation>使用選取的像素</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容許誤差</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>The reason, shown with the answer</source>
        <translation>理由，會和答案一起顯示</translation>
    </message>
    <message>
        <source>Use this view for the answer</source>
        <translation>答案改用目前畫面</translation>
    </message>
    <message>
        <source>Keep the step&apos;s view for the answer</source>
        <translation>答案沿用步驟的畫面</translation>
    </message>
    <message>
        <source>The answer starts playback</source>
        <translation>揭曉時開始播放</translation>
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
        <translation>繼續編輯這份教材</translation>
    </message>
    <message>
        <source>Continue this work</source>
        <translation>繼續這份作業</translation>
    </message>
    <message>
        <source>Continue as %1</source>
        <translation>以 %1 的身分繼續</translation>
    </message>
    <message>
        <source>An untitled deck, not saved (%1).</source>
        <translation>未命名的教材，尚未儲存（%1）。</translation>
    </message>
    <message>
        <source>The deck “%1”, with unsaved changes (%2).</source>
        <translation>教材「%1」，有未儲存的變更（%2）。</translation>
    </message>
    <message>
        <source>Unnamed lab work on %1</source>
        <translation>%1 的未署名實作作業</translation>
    </message>
    <message>
        <source>Lab work of %1</source>
        <translation>%1 的實作作業</translation>
    </message>
    <message>
        <source>%1, not saved (%2).</source>
        <translation>%1，尚未儲存（%2）。</translation>
    </message>
    <message>
        <source>%1, saved as “%2” (%3).</source>
        <translation>%1，已儲存為「%2」（%3）。</translation>
    </message>
</context>
<context>
    <name>Sandbox</name>
    <message>
        <source>The call timed out after %1 seconds. Check for an infinite loop.</source>
        <translation>呼叫在 %1 秒後逾時。請檢查是否有無窮迴圈。</translation>
    </message>
    <message>
        <source>The script timed out: rendering the image took more than %1 seconds. Reduce the work per pixel.</source>
        <translation>指令碼逾時：繪製畫面超過 %1 秒。請減少每個像素的運算量。</translation>
    </message>
    <message>
        <source>The script exceeded its %1 MB memory limit. Check for a table or a string that grows without bound.</source>
        <translation>指令碼超過 %1 MB 的記憶體上限。請檢查是否有無限增長的表格或字串。</translation>
    </message>
    <message>
        <source>The script called error().</source>
        <translation>指令碼呼叫了 error()。</translation>
    </message>
</context>
<context>
    <name>SaveFile</name>
    <message>
        <source>“%1” could not be written: %2. Choose another name or directory.</source>
        <translation>無法寫入「%1」：%2。請改用其他名稱或資料夾。</translation>
    </message>
</context>
<context>
    <name>ScriptCanvas</name>
    <message>
        <source>The script exceeded a limit for one image: %1 draw calls, %2 stores or %3 pixels. Check for an infinite loop.</source>
        <translation>指令碼超過單一畫面的上限：%1 次繪圖呼叫、%2 次寫入或 %3 個像素。請檢查是否有無窮迴圈。</translation>
    </message>
    <message>
        <source>Drawing functions can only be called from draw(). pixel() must return the colour instead.</source>
        <translation>繪圖函式只能從 draw() 呼叫。pixel() 必須改為傳回顏色。</translation>
    </message>
    <message>
        <source>The byte value %1 is out of range (0 to 255).</source>
        <translation>位元組值 %1 超出範圍（0 到 255）。</translation>
    </message>
    <message>
        <source>draw_image requires a top-down bgrx32 buffer with no row padding.</source>
        <translation>draw_image 需要由上而下、沒有列尾填補的 bgrx32 緩衝區。</translation>
    </message>
    <message>
        <source>translate is cumulative, and the total (%1, %2) is out of range (±%3).</source>
        <translation>translate 會累加，總平移量 (%1, %2) 已超出範圍（±%3）。</translation>
    </message>
</context>
<context>
    <name>ScriptError</name>
    <message>
        <source>“%1” is not available here. A script has arithmetic, math, tables, print and the drawing functions.</source>
        <translation>這裡不能使用「%1」。指令碼可以使用算術、math、表格、print 和繪圖函式。</translation>
    </message>
    <message>
        <source>There is no function “%1”. Check its spelling.</source>
        <translation>沒有「%1」這個函式。請檢查拼字。</translation>
    </message>
    <message>
        <source>The table has no element at that index. Lua indices start at 1.</source>
        <translation>表格在該索引沒有元素。Lua 的索引從 1 開始。</translation>
    </message>
    <message>
        <source>“%1” is nil. Check its spelling, and assign it before you use it.</source>
        <translation>「%1」是 nil。請檢查拼字，並在使用前先指定值。</translation>
    </message>
    <message>
        <source>A value on this line is nil. Check the names, and that each function returns a value.</source>
        <translation>這一行有個值是 nil。請檢查名稱，並確認每個函式都有傳回值。</translation>
    </message>
    <message>
        <source>“%1” is not a function. To multiply, write *.</source>
        <translation>「%1」不是函式。要相乘請寫 *。</translation>
    </message>
    <message>
        <source>Strings have no methods here. Concatenate them with the .. operator.</source>
        <translation>這裡的字串沒有方法可用。請用 .. 運算子串接字串。</translation>
    </message>
    <message>
        <source>“%1” is not a table, so it cannot be indexed.</source>
        <translation>「%1」不是表格，所以不能以索引存取。</translation>
    </message>
    <message>
        <source>This operator requires numbers, but an operand is not a number.</source>
        <translation>這個運算子需要數字，但有個運算元不是數字。</translation>
    </message>
    <message>
        <source>Expected an integer, but got a fraction. Round it with math.floor, or divide with // instead of /.</source>
        <translation>預期為整數，卻得到小數。請用 math.floor 取整，或用 // 代替 / 來除。</translation>
    </message>
    <message>
        <source>Division by zero.</source>
        <translation>除以零。</translation>
    </message>
    <message>
        <source>Argument %1 of %2 must be a number.</source>
        <translation>%2 的第 %1 個引數必須是數字。</translation>
    </message>
    <message>
        <source>Stack overflow, probably from infinite recursion. Give the function a base case.</source>
        <translation>堆疊溢位，可能是無窮遞迴所致。請為函式加上終止條件。</translation>
    </message>
    <message>
        <source>In Lua, use ~= instead of !=, and “not” instead of !.</source>
        <translation>在 Lua 中，!= 要寫成 ~=，! 要寫成 not。</translation>
    </message>
    <message>
        <source>In Lua, use “and” instead of &amp;&amp;, and “or” instead of ||.</source>
        <translation>在 Lua 中，&amp;&amp; 要寫成「and」，|| 要寫成「or」。</translation>
    </message>
    <message>
        <source>“//” is integer division in Lua. A comment starts with “--”.</source>
        <translation>「//」在 Lua 中是整數除法。註解以「--」開頭。</translation>
    </message>
    <message>
        <source>The result must be assigned, as in a = a %1 b. Lua has no compound assignment such as += or ++.</source>
        <translation>運算結果必須指定給變數，例如 a = a %1 b。Lua 沒有 += 或 ++ 這類複合指定運算。</translation>
    </message>
    <message>
        <source>This line contains an invalid character. Type names, brackets and quotes in ASCII characters.</source>
        <translation>這一行含有無效的字元。名稱、括號和引號請用 ASCII 半形字元輸入。</translation>
    </message>
    <message>
        <source>To compare, write ==. A single = is an assignment.</source>
        <translation>要比較請寫 ==。單一個 = 是指定運算。</translation>
    </message>
    <message>
        <source>The “%2” on line %3 is never closed: “%1” is missing.</source>
        <translation>第 %3 行的「%2」沒有結束：缺少「%1」。</translation>
    </message>
    <message>
        <source>“%1” is missing at the end.</source>
        <translation>結尾缺少「%1」。</translation>
    </message>
    <message>
        <source>“%1” is missing before “%2”.</source>
        <translation>「%2」前面缺少「%1」。</translation>
    </message>
    <message>
        <source>This “end” has no matching block.</source>
        <translation>這個「end」沒有對應的區塊。</translation>
    </message>
    <message>
        <source>A closing quote is missing.</source>
        <translation>缺少結尾的引號。</translation>
    </message>
    <message>
        <source>“%1” is not a number. To multiply, write *.</source>
        <translation>「%1」不是數字。要相乘請寫 *。</translation>
    </message>
    <message>
        <source>The script ends in the middle of a statement.</source>
        <translation>指令碼在敘述寫到一半時就結束了。</translation>
    </message>
    <message>
        <source>Syntax error: unexpected “%1”. Check the code just before it.</source>
        <translation>語法錯誤：非預期的「%1」。請檢查緊鄰在它前面的程式碼。</translation>
    </message>
    <message>
        <source>This is compiled Lua. Only source code is run.</source>
        <translation>這是編譯過的 Lua。這裡只執行原始碼。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>The script has %1 characters; the maximum is %2.</source>
        <translation>指令碼有 %1 個字元；上限是 %2 個。</translation>
    </message>
    <message>
        <source>The lab “%1” has no expected image for these parameter values.</source>
        <translation>實作「%1」沒有與這些參數值對應的預期影像。</translation>
    </message>
</context>
<context>
    <name>ScriptInputs</name>
    <message>
        <source>%1 is not a valid position or size: the range is ±%2.</source>
        <translation>%1 不是有效的位置或大小：範圍是 ±%2。</translation>
    </message>
    <message>
        <source>Byte %1 is outside the buffer, whose offsets range from 0 to %2. In C this would be a buffer overflow.</source>
        <translation>位元組 %1 在緩衝區之外：位移的範圍是 0 到 %2。在 C 語言中，這會造成緩衝區溢位。</translation>
    </message>
    <message>
        <source>Pixel (%1, %2) is outside the image, where x ranges from 0 to %3 and y from 0 to %4.</source>
        <translation>像素 (%1, %2) 在畫面之外：x 的範圍是 0 到 %3，y 是 0 到 %4。</translation>
    </message>
    <message>
        <source>There is no image “%1”.</source>
        <translation>沒有「%1」這張影像。</translation>
    </message>
    <message>
        <source>Try %1.</source>
        <translation>試試 %1。</translation>
    </message>
    <message>
        <source>A script cannot change the parameter %1.</source>
        <translation>指令碼不能改變參數 %1。</translation>
    </message>
    <message>
        <source>A harness may request at most %1 images.</source>
        <translation>測試框架（harness）最多只能要求 %1 張畫面。</translation>
    </message>
</context>
<context>
    <name>ScriptInstance</name>
    <message>
        <source>The script must define %1 as a global function, without “local”. Check its spelling.</source>
        <translation>指令碼必須把 %1 定義為全域函式，不能加「local」。請檢查拼字。</translation>
    </message>
    <message>
        <source>%1 must return a number, and it returned %2.</source>
        <translation>%1 必須傳回一個數字，卻傳回了 %2。</translation>
    </message>
    <message>
        <source>%1 must return %2 numbers, and return value %3 was %4.</source>
        <translation>%1 必須傳回 %2 個數字，但第 %3 個傳回值是 %4。</translation>
    </message>
    <message>
        <source>pixel must return an integer, 0xRRGGBB. For (%1, %2) it returned %3.</source>
        <translation>pixel 必須傳回整數 0xRRGGBB，但在 (%1, %2) 傳回了 %3。</translation>
    </message>
</context>
<context>
    <name>ShortcutsDialog</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>鍵盤快速鍵</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>動作</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>快速鍵</translation>
    </message>
</context>
<context>
    <name>SlideHeader</name>
    <message>
        <source>Magnifier</source>
        <translation>放大鏡</translation>
    </message>
    <message>
        <source>Magnifier (Ctrl+M)</source>
        <translation>放大鏡（Ctrl+M）</translation>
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
        <translation>結束放映</translation>
    </message>
    <message>
        <source>Stop presenting (Esc)</source>
        <translation>結束放映（Esc）</translation>
    </message>
</context>
<context>
    <name>StateCommand</name>
    <message>
        <source>This state uses the file “%1”, which a command line cannot embed. Save it as a deck instead.</source>
        <translation>這個狀態用到檔案「%1」，命令列無法內嵌檔案。請改存成教材。</translation>
    </message>
    <message>
        <source>This state needs a command line of %1 characters, but the limit is %2. Save it as a deck instead.</source>
        <translation>這個狀態需要 %1 個字元的命令列，但上限是 %2 個。請改存成教材。</translation>
    </message>
    <message>
        <source>The clipboard contains no valid state command. The expected format is “%1”.</source>
        <translation>剪貼簿裡沒有有效的狀態命令。預期的格式是「%1」。</translation>
    </message>
    <message>
        <source>A pasted state cannot open a file: %1 must be one of %2, not “%3”.</source>
        <translation>貼上的狀態不能開啟檔案：%1 必須是 %2 之一，不能是「%3」。</translation>
    </message>
</context>
<context>
    <name>StatementReader</name>
    <message>
        <source>“%1”, line %2: %3</source>
        <translation>「%1」第 %2 行：%3</translation>
    </message>
    <message>
        <source>“%1” is not a keyword of this format, so the line is ignored. Check its spelling.</source>
        <translation>「%1」不是這種格式的關鍵字，所以這一行會被忽略。請檢查拼字。</translation>
    </message>
</context>
<context>
    <name>StatusStrip</name>
    <message>
        <source>Zoom out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>全圖</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Magnifier</source>
        <translation>放大鏡</translation>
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
        <translation>步驟</translation>
    </message>
    <message>
        <source>Reset step</source>
        <translation>重設步驟</translation>
    </message>
    <message>
        <source>Page Down reveals the answer, then advances.</source>
        <translation>按 Page Down 揭曉答案，再按一次就繼續。</translation>
    </message>
    <message>
        <source>List of steps</source>
        <translation>步驟清單</translation>
    </message>
</context>
<context>
    <name>StepPicker</name>
    <message>
        <source>Add steps</source>
        <translation>加入步驟</translation>
    </message>
    <message>
        <source>Lesson or deck</source>
        <translation>單元或教材</translation>
    </message>
    <message>
        <source>Steps to add</source>
        <translation>要加入的步驟</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>全選(&amp;A)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>加入</translation>
    </message>
</context>
<context>
    <name>StudentDeck</name>
    <message>
        <source>The starter code of the lab “%1” passes its checks, so it would reveal the answer. Change the starter code, or remove the answer.</source>
        <translation>實作「%1」的起始程式碼就能通過檢查，會洩漏解答。請修改起始程式碼，或刪除 answer。</translation>
    </message>
</context>
<context>
    <name>Suggestion</name>
    <message>
        <source> Did you mean “%1”?</source>
        <translation> 你要的是「%1」嗎？</translation>
    </message>
</context>
<context>
    <name>TomlNode</name>
    <message>
        <source>Each edit in %1 must be an array of numbers.</source>
        <translation>%1 中的每筆編輯都必須是數字陣列。</translation>
    </message>
    <message>
        <source>Set either size, or width and height in the values table, not both.</source>
        <translation>size 和 values 表格中的 width、height，只能擇一指定。</translation>
    </message>
    <message>
        <source>The step&apos;s %1 [%2, %3] is outside the revealed image, which is %4: set %1 in the reveal table.</source>
        <translation>步驟的 %1 [%2, %3] 超出了揭曉後的畫面（%4）：請在 reveal 表格中設定 %1。</translation>
    </message>
    <message>
        <source>writes must be a non-negative integer, or &quot;all&quot;, not “%1”.</source>
        <translation>writes 必須是非負整數或 &quot;all&quot;，不能是「%1」。</translation>
    </message>
    <message>
        <source>choices must have at least 2 items, not %1: add more, or omit the key.</source>
        <translation>choices 至少要有 2 個項目，目前是 %1 個：請增加項目，或省略這個鍵。</translation>
    </message>
    <message>
        <source>tolerance must be 0 or more, not %1.</source>
        <translation>tolerance 必須大於或等於 0，不能是 %1。</translation>
    </message>
    <message>
        <source>change must be a non-empty substring of the lab&apos;s answer, and “%1” is not.</source>
        <translation>change 必須是實作解答的非空子字串，「%1」不符合。</translation>
    </message>
    <message>
        <source>The image “%1” is %2, and must have the size of the lab&apos;s input, %3.</source>
        <translation>影像「%1」為 %2，但必須與實作輸入的尺寸 %3 相同。</translation>
    </message>
    <message>
        <source>A lab cannot have both of the keys “answer” and “expected”: remove one.</source>
        <translation>實作不能同時有「answer」和「expected」兩個鍵：請移除其中一個。</translation>
    </message>
    <message>
        <source>A step with a reveal table needs a question table.</source>
        <translation>含有 reveal 表格的步驟必須有 question 表格。</translation>
    </message>
    <message>
        <source>A step with a lab needs the key “id”: lab work is saved and graded by id.</source>
        <translation>含有實作的步驟必須有「id」鍵：實作作業是依 id 儲存和批改的。</translation>
    </message>
    <message>
        <source>id must not be empty: set a value, or omit the key.</source>
        <translation>id 不能是空的：請設定一個值，或省略這個鍵。</translation>
    </message>
    <message>
        <source>Duplicate id: an earlier step has the id “%1”.</source>
        <translation>id 重複：前面已有步驟的 id 是「%1」。</translation>
    </message>
    <message>
        <source>A deck needs at least one step, with the header [[step]] in double brackets.</source>
        <translation>教材至少要有一個步驟，標頭為 [[step]]（兩層方括號）。</translation>
    </message>
    <message>
        <source>format must be 1 or %1, not %2.</source>
        <translation>format 必須是 1 或 %1，不能是 %2。</translation>
    </message>
    <message>
        <source>%1 must be one of %2, not “%3”.</source>
        <translation>%1 必須是 %2 之一，不能是「%3」。</translation>
    </message>
    <message>
        <source>“%1” in %2 is not a language code such as en, pt_BR or zh_CN.</source>
        <translation>%2 中的「%1」不是 en、pt_BR 或 zh_CN 這類語言代碼。</translation>
    </message>
    <message>
        <source>%1 must be an integer from %2 to %3.</source>
        <translation>%1 必須是 %2 到 %3 的整數。</translation>
    </message>
    <message>
        <source> Its value is %1.</source>
        <translation> 它的值是 %1。</translation>
    </message>
    <message>
        <source>%1 must be true or false, without quotes.</source>
        <translation>%1 必須是 true 或 false，不加引號。</translation>
    </message>
    <message>
        <source>%1 must be a number, without quotes.</source>
        <translation>%1 必須是數字，不加引號。</translation>
    </message>
    <message>
        <source>%1 must be a pixel&apos;s column and row, such as [12, 30].</source>
        <translation>%1 必須是像素的欄和列，例如 [12, 30]。</translation>
    </message>
    <message>
        <source>%1 [%2, %3] is outside the image, which is %4.</source>
        <translation>%1 [%2, %3] 超出了畫面（%4）。</translation>
    </message>
    <message>
        <source>%1 must be one number, true, false or a string in quotes.</source>
        <translation>%1 必須是一個數字、true、false 或加上引號的字串。</translation>
    </message>
    <message>
        <source>The embedded file “%1” is not valid base64: download or copy the deck again.</source>
        <translation>內嵌的檔案「%1」不是有效的 base64：請重新下載或複製教材。</translation>
    </message>
    <message>
        <source>%1 must be an array in square brackets.</source>
        <translation>%1 必須是以方括號括住的陣列。</translation>
    </message>
    <message>
        <source>This %1 needs the key “%2”.</source>
        <translation>這個 %1 需要「%2」鍵。</translation>
    </message>
    <message>
        <source>A %1 has no key “%2”.</source>
        <translation>%1 沒有「%2」這個鍵。</translation>
    </message>
    <message>
        <source> Its keys are %1.</source>
        <translation> 可用的鍵有 %1。</translation>
    </message>
    <message>
        <source>%1 must be a table of keys and values.</source>
        <translation>%1 必須是由鍵和值組成的表格。</translation>
    </message>
    <message>
        <source>%1 must be a string in quotes.</source>
        <translation>%1 必須是加上引號的字串。</translation>
    </message>
</context>
<context>
    <name>TransportBar</name>
    <message>
        <source>Play or pause</source>
        <translation>播放或暫停</translation>
    </message>
    <message>
        <source>Step back (,)</source>
        <translation>單步後退（,）</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>單步後退</translation>
    </message>
    <message>
        <source>Step unit</source>
        <translation>單步單位</translation>
    </message>
    <message>
        <source>Step forward (.)</source>
        <translation>單步前進（.）</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>單步前進</translation>
    </message>
    <message>
        <source>Drawing progress</source>
        <translation>繪製進度</translation>
    </message>
    <message>
        <source>Drag to seek through this frame&apos;s writes.</source>
        <translation>拖曳可跳到這個影格的任一次寫入。</translation>
    </message>
    <message>
        <source>Write count</source>
        <translation>寫入次數</translation>
    </message>
    <message>
        <source>Pixel writes executed. Enter a count to seek to it.</source>
        <translation>已執行的像素寫入次數。輸入次數即可跳到該處。</translation>
    </message>
    <message>
        <source>Replay the frame&apos;s writes (Ctrl+D)</source>
        <translation>重播影格的寫入過程（Ctrl+D）</translation>
    </message>
    <message>
        <source>Replay writes</source>
        <translation>重播寫入</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>繪製</translation>
    </message>
    <message>
        <source>Writes per second</source>
        <translation>每秒寫入次數</translation>
    </message>
</context>
<context>
    <name>ValueText</name>
    <message>
        <source>%1 must be an integer from %2 to %3, not “%4”.</source>
        <translation>%1 必須是 %2 到 %3 的整數，不能是「%4」。</translation>
    </message>
    <message>
        <source> Use “.” as the decimal separator.</source>
        <translation> 小數點請用「.」。</translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3, not “%4”.</source>
        <translation>%1 必須是 %2 到 %3 的數字，不能是「%4」。</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3, not %4.</source>
        <translation>%1 必須介於 %2 到 %3，不能是 %4。</translation>
    </message>
    <message>
        <source>%1 must be one of %2, not “%3”.</source>
        <translation>%1 必須是 %2 之一，不能是「%3」。</translation>
    </message>
    <message>
        <source>%1 must be a colour written #rrggbb, such as #ff8000, not “%2”.</source>
        <translation>%1 必須是寫成 #rrggbb 的顏色，例如 #ff8000，不能是「%2」。</translation>
    </message>
    <message>
        <source>%1 must be a file or one of %2, and there is no file “%3”.</source>
        <translation>%1 必須是檔案或 %2 之一，但沒有「%3」這個檔案。</translation>
    </message>
    <message>
        <source>Each edit in %1 must be %2 comma-separated integers, followed by a semicolon, not “%3”.</source>
        <translation>%1 中的每筆編輯都必須是 %2 個整數，以逗號分隔、分號結尾，不能是「%3」。</translation>
    </message>
    <message>
        <source>Component %1 of each edit in %2</source>
        <translation>%2 中每筆編輯的第 %1 個分量</translation>
    </message>
    <message>
        <source>This lesson has no parameter “%1”.</source>
        <translation>這個單元沒有參數「%1」。</translation>
    </message>
    <message>
        <source> “rasterlab list” prints the valid keys.</source>
        <translation> 「rasterlab list」會列出有效的鍵。</translation>
    </message>
</context>
<context>
    <name>ViewStateText</name>
    <message>
        <source>size must be WIDTHxHEIGHT, such as 800x600, not “%1”.</source>
        <translation>size 必須寫成「寬x高」，例如 800x600，不能是「%1」。</translation>
    </message>
</context>
<context>
    <name>ViewportPanel</name>
    <message>
        <source>Reference image</source>
        <translation>參考影像</translation>
    </message>
    <message>
        <source>Current image</source>
        <translation>目前影像</translation>
    </message>
    <message>
        <source>Difference image</source>
        <translation>差異影像</translation>
    </message>
    <message>
        <source>Pin this state</source>
        <translation>釘選這個狀態</translation>
    </message>
    <message>
        <source>Use the current image as the reference.</source>
        <translation>以目前的影像作為參考影像。</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>取消釘選</translation>
    </message>
    <message>
        <source>Use the correct code&apos;s image as the reference.</source>
        <translation>以正確程式碼的影像作為參考影像。</translation>
    </message>
</context>
<context>
    <name>ZoomedRegion</name>
    <message>
        <source>The output would be %1 × %2 pixels; the maximum is %3 per side. Choose a smaller zoom or a smaller region of the image.</source>
        <translation>輸出會有 %1 × %2 像素，但每邊的上限是 %3。請選擇較小的倍率或較小的畫面區域。</translation>
    </message>
</context>
<context>
    <name>rasterlab::AppearanceMenu</name>
    <message>
        <source>Theme and te&amp;xt size</source>
        <translation>佈景主題與文字大小(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>淺色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation>高對比(&amp;H)</translation>
    </message>
    <message>
        <source>Lar&amp;ger text</source>
        <translation>放大文字(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Smaller text</source>
        <translation>縮小文字(&amp;S)</translation>
    </message>
</context>
<context>
    <name>rasterlab::CodePanel</name>
    <message>
        <source>Step %1 of %2 for this pixel</source>
        <translation>這個像素的第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>No writes to this pixel yet.</source>
        <translation>這個像素還沒有任何寫入。</translation>
    </message>
    <message>
        <source>The marked lines differ.</source>
        <translation>標出的幾行不同。</translation>
    </message>
</context>
<context>
    <name>rasterlab::DeckEditor</name>
    <message>
        <source>Delete step</source>
        <translation>刪除步驟</translation>
    </message>
    <message>
        <source>Change the step&apos;s view</source>
        <translation>變更步驟的畫面</translation>
    </message>
    <message>
        <source>Change the answer&apos;s view</source>
        <translation>變更答案的畫面</translation>
    </message>
    <message>
        <source>Edit the title</source>
        <translation>編輯標題</translation>
    </message>
    <message>
        <source>Edit the text</source>
        <translation>編輯內文</translation>
    </message>
    <message>
        <source>Edit the notes</source>
        <translation>編輯備忘稿</translation>
    </message>
    <message>
        <source>Edit the question</source>
        <translation>編輯問題</translation>
    </message>
    <message>
        <source>Edit the deck&apos;s header</source>
        <translation>編輯教材的標題與簡介</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Select the featured controls.</source>
        <translation>選取主要控制項。</translation>
    </message>
    <message>
        <source>Featured: %1</source>
        <translation>主要控制項：%1</translation>
    </message>
    <message>
        <source>Change the featured controls</source>
        <translation>變更主要控制項</translation>
    </message>
    <message>
        <source>Move step</source>
        <translation>移動步驟</translation>
    </message>
    <message>
        <source>Add step</source>
        <translation>新增步驟</translation>
    </message>
    <message>
        <source>Add steps</source>
        <translation>加入步驟</translation>
    </message>
    <message>
        <source>This step belongs to the tab “%1”. Switch to that tab, or add a new step.</source>
        <translation>這個步驟屬於「%1」分頁。請切換過去，或新增步驟。</translation>
    </message>
    <message>
        <source>First select the answer pixel in the step&apos;s image.</source>
        <translation>請先在步驟的畫面中選取作為答案的像素。</translation>
    </message>
</context>
<context>
    <name>rasterlab::DeckMenu</name>
    <message>
        <source>&amp;Deck</source>
        <translation>教材(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;New deck from this view</source>
        <translation>從目前畫面新增教材(&amp;N)</translation>
    </message>
    <message>
        <source>New deck from a &amp;lesson</source>
        <translation>從單元新增教材(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Edit the steps</source>
        <translation>編輯步驟(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Add this view as a step</source>
        <translation>把目前畫面加入為步驟(&amp;A)</translation>
    </message>
    <message>
        <source>Add steps from a lesson or &amp;deck…</source>
        <translation>從單元或教材加入步驟(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Copy state as a command line</source>
        <translation>把狀態複製成命令列(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste state</source>
        <translation>貼上狀態(&amp;P)</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>已複製：%1</translation>
    </message>
    <message>
        <source>Paste state</source>
        <translation>貼上狀態</translation>
    </message>
</context>
<context>
    <name>rasterlab::DeckNavigator</name>
    <message>
        <source>Open step %1</source>
        <translation>開啟步驟 %1</translation>
    </message>
    <message>
        <source>Reveal the answer</source>
        <translation>揭曉答案</translation>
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
        <translation>匯出放大圖</translation>
    </message>
    <message>
        <source>Export the animation</source>
        <translation>匯出動畫</translation>
    </message>
    <message>
        <source>Export the write sequence</source>
        <translation>匯出寫入順序</translation>
    </message>
    <message>
        <source>Export a handout</source>
        <translation>匯出講義</translation>
    </message>
    <message>
        <source>Entire image</source>
        <translation>整個畫面</translation>
    </message>
    <message>
        <source>Around the selected pixel</source>
        <translation>所選像素的周圍</translation>
    </message>
    <message>
        <source>Image centre</source>
        <translation>畫面中央</translation>
    </message>
    <message>
        <source>Visible region</source>
        <translation>可見區域</translation>
    </message>
    <message>
        <source>The image will be %1 × %2 pixels. The grid appears from zoom 16×, and channel values from 44×.</source>
        <translation>影像將會是 %1 × %2 像素。倍率 16× 以上會顯示格線，44× 以上會顯示通道值。</translation>
    </message>
</context>
<context>
    <name>rasterlab::ExportJob</name>
    <message>
        <source>Export</source>
        <translation>匯出</translation>
    </message>
</context>
<context>
    <name>rasterlab::ExportMenu</name>
    <message>
        <source>Images (*.png *.bmp)</source>
        <translation>圖片 (*.png *.bmp)</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>匯出(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Image…</source>
        <translation>畫面(&amp;I)…</translation>
    </message>
    <message>
        <source>Image to the &amp;clipboard</source>
        <translation>畫面到剪貼簿(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Zoomed image with values…</source>
        <translation>附數值的放大圖(&amp;Z)…</translation>
    </message>
    <message>
        <source>&amp;Animation as a GIF…</source>
        <translation>動畫 GIF(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Write sequence as a GIF…</source>
        <translation>寫入順序 GIF(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Handout as a PDF…</source>
        <translation>講義 PDF(&amp;H)…</translation>
    </message>
    <message>
        <source>Rendering the image…</source>
        <translation>正在繪製畫面…</translation>
    </message>
    <message>
        <source>The image is on the clipboard.</source>
        <translation>畫面已複製到剪貼簿。</translation>
    </message>
    <message>
        <source>Animated GIFs (*.gif)</source>
        <translation>GIF 動畫 (*.gif)</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF 文件 (*.pdf)</translation>
    </message>
    <message>
        <source>answer-key</source>
        <translation>解答卷</translation>
    </message>
    <message>
        <source>worksheet</source>
        <translation>學習單</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>匯出</translation>
    </message>
    <message>
        <source>Writing “%1”…</source>
        <translation>正在寫入「%1」…</translation>
    </message>
    <message>
        <source>“%1” was written.</source>
        <translation>已寫入「%1」。</translation>
    </message>
    <message>
        <source>Nothing was exported. %1</source>
        <translation>沒有匯出任何東西。%1</translation>
    </message>
</context>
<context>
    <name>rasterlab::FigureCard</name>
    <message>
        <source>Run</source>
        <translation>執行</translation>
    </message>
</context>
<context>
    <name>rasterlab::FigurePanel</name>
    <message>
        <source>No figures for this pixel. Select another pixel.</source>
        <translation>這個像素沒有圖表。請選取其他像素。</translation>
    </message>
    <message>
        <source>The step requires “%1”. For these values and this pixel, the available figures are %2.</source>
        <translation>此步驟要求顯示「%1」。以目前的值和像素，可用的圖表有 %2。</translation>
    </message>
</context>
<context>
    <name>rasterlab::FileMenu</name>
    <message>
        <source>The file is a submission, so only its lab work, if any, is opened beside the deck. To see its other steps, close the deck first.</source>
        <translation>這個檔案是繳交的作業，因此只會在教材旁開啟其中的實作作業（如果有）。要查看其他步驟，請先關閉目前的教材。</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開啟(&amp;O)…</translation>
    </message>
    <message>
        <source>Recover &amp;unsaved work…</source>
        <translation>救回未儲存的內容(&amp;U)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>儲存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存新檔(&amp;A)…</translation>
    </message>
    <message>
        <source>Save s&amp;tate as a deck…</source>
        <translation>把狀態存成教材(&amp;T)…</translation>
    </message>
    <message>
        <source>Export &amp;for students…</source>
        <translation>匯出學生版(&amp;F)…</translation>
    </message>
    <message>
        <source>Clear my &amp;data…</source>
        <translation>清除我的資料(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Close “%1”</source>
        <translation>關閉「%1」(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Close deck</source>
        <translation>關閉教材(&amp;C)</translation>
    </message>
    <message>
        <source>Save the view state</source>
        <translation>儲存檢視狀態</translation>
    </message>
    <message>
        <source>The deck is saved, but without the current parameter values. To keep them, add a step or use this view for the step (Deck ▸ Edit the steps).</source>
        <translation>教材已儲存，但不包含目前的參數值。要保留它們，請新增步驟，或讓步驟改用目前畫面（教材 ▸ 編輯步驟）。</translation>
    </message>
    <message>
        <source>“%1” was recovered. It is not saved yet.</source>
        <translation>已救回「%1」，但尚未儲存。</translation>
    </message>
    <message>
        <source>There is no unsaved work to recover.</source>
        <translation>沒有未儲存的內容可以救回。</translation>
    </message>
    <message>
        <source>Clear your data from this computer, and quit?</source>
        <translation>要從這台電腦清除你的資料並結束嗎？</translation>
    </message>
    <message>
        <source>This deletes Rasterlab&apos;s settings, its list of recent files, the last session and all autosaves. Files that you saved are not deleted.</source>
        <translation>這會刪除 Rasterlab 的設定、最近開啟的檔案清單、上次的工作階段，以及所有自動儲存檔。你自己儲存的檔案不會被刪除。</translation>
    </message>
    <message>
        <source>C&amp;lear and quit</source>
        <translation>清除並結束(&amp;L)</translation>
    </message>
</context>
<context>
    <name>rasterlab::ImageView</name>
    <message>
        <source>Red channel</source>
        <translation>紅色通道</translation>
    </message>
    <message>
        <source>Green channel</source>
        <translation>綠色通道</translation>
    </message>
    <message>
        <source>Blue channel</source>
        <translation>藍色通道</translation>
    </message>
</context>
<context>
    <name>rasterlab::LabMenu</name>
    <message>
        <source>&amp;Labs</source>
        <translation>實作(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Lab</source>
        <translation>實作(&amp;L)</translation>
    </message>
    <message>
        <source>Write the code yourself (Ctrl+L)</source>
        <translation>自己動手寫程式（Ctrl+L）</translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation>檢查(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Save lab work…</source>
        <translation>儲存實作作業(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;View lab work…</source>
        <translation>檢視實作作業(&amp;V)…</translation>
    </message>
    <message>
        <source>Start &amp;new work</source>
        <translation>開始新作業(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Mark a directory…</source>
        <translation>批改目錄(&amp;M)…</translation>
    </message>
    <message>
        <source>Save lab work</source>
        <translation>儲存實作作業</translation>
    </message>
    <message>
        <source>Your name, for your teacher:</source>
        <translation>你的姓名（給老師看）：</translation>
    </message>
    <message>
        <source>Select the submissions directory</source>
        <translation>選取繳交作業的目錄</translation>
    </message>
    <message>
        <source>Save the marks</source>
        <translation>儲存成績</translation>
    </message>
    <message>
        <source>Spreadsheet (*.csv)</source>
        <translation>試算表 (*.csv)</translation>
    </message>
    <message>
        <source>Marked against the labs of “%1”.</source>
        <translation>已依「%1」的實作批改。</translation>
    </message>
    <message>
        <source>Marked against the built-in labs.</source>
        <translation>已依內建的實作批改。</translation>
    </message>
    <message>
        <source>The open deck “%1” is among the files to be marked, so it is not used as the answer key. Open your own deck, from another directory.</source>
        <translation>目前的教材「%1」位於待批改的檔案之中，因此不會當作標準答案。請從其他目錄開啟你自己的教材。</translation>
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
        <translation>每行旁邊是該行變數在所選像素的值。</translation>
    </message>
    <message>
        <source>The script runs as you type. Select a pixel to see variables.</source>
        <translation>指令碼會隨著輸入即時執行。選取像素可查看變數。</translation>
    </message>
    <message>
        <source>✓ Passed. %1</source>
        <translation>✓ 通過。%1</translation>
    </message>
    <message>
        <source>✕ Failed. %1</source>
        <translation>✕ 未通過。%1</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在檢查…</translation>
    </message>
    <message>
        <source>This script is slow, so a low-resolution preview is rendered first.</source>
        <translation>這個指令碼比較慢，所以先繪製低解析度的預覽。</translation>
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
        <translation>顯示未通過的輸入</translation>
    </message>
</context>
<context>
    <name>rasterlab::LabWorkNavigator</name>
    <message>
        <source>Labs</source>
        <translation>實作</translation>
    </message>
    <message>
        <source>To check this work, open the deck that its labs came from.</source>
        <translation>要檢查這份作業，請開啟其實作所屬的教材。</translation>
    </message>
</context>
<context>
    <name>rasterlab::LabWorkViewer</name>
    <message>
        <source>Labs</source>
        <translation>實作</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>程式碼</translation>
    </message>
    <message>
        <source>&amp;Go to the lab</source>
        <translation>前往實作(&amp;G)</translation>
    </message>
    <message>
        <source>To run or check this code, open the deck “%1”.</source>
        <translation>要執行或檢查這段程式碼，請開啟教材「%1」。</translation>
    </message>
    <message>
        <source>The open deck does not contain this lab. Close it to use the built-in labs.</source>
        <translation>目前的教材中沒有這個實作。關閉教材即可使用內建的實作。</translation>
    </message>
    <message>
        <source>To run or check this code, open the deck that has its lab. If the lab has changed since, copy the code into it.</source>
        <translation>要執行或檢查這段程式碼，請開啟含有該實作的教材。如果實作之後有改動，請把程式碼複製過去。</translation>
    </message>
</context>
<context>
    <name>rasterlab::LanguageMenu</name>
    <message>
        <source>La&amp;nguage</source>
        <extracomment>Keep the word &quot;Language&quot; in it, for someone who cannot read the language in use.</extracomment>
        <translation>語言 Language(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;System default</source>
        <translation>系統預設(&amp;S)</translation>
    </message>
</context>
<context>
    <name>rasterlab::LessonState</name>
    <message>
        <source>Image edit</source>
        <translation>編輯影像</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>全部重設</translation>
    </message>
</context>
<context>
    <name>rasterlab::LessonTabs</name>
    <message>
        <source>Lessons</source>
        <translation>單元</translation>
    </message>
</context>
<context>
    <name>rasterlab::LessonView</name>
    <message>
        <source>The image. Pixel %1 is %2</source>
        <translation>畫面。像素 %1 是 %2</translation>
    </message>
    <message>
        <source>The image. The arrow keys select a pixel.</source>
        <translation>畫面。用方向鍵選取像素。</translation>
    </message>
</context>
<context>
    <name>rasterlab::MainWindow</name>
    <message>
        <source>About Rasterlab</source>
        <translation>關於 Rasterlab</translation>
    </message>
    <message>
        <source>Rasterlab %1

A workbench for teaching software rendering, under the MIT licence.</source>
        <translation>Rasterlab %1

軟體算繪的教學工作台，採用 MIT 授權條款。</translation>
    </message>
    <message>
        <source>%1 more messages are omitted.</source>
        <translation>另有 %1 則訊息已省略。</translation>
    </message>
    <message>
        <source>This deck contains notes or model answers. Distribute a copy without them.</source>
        <translation>這份教材含有教師備忘稿或參考解答。請把不含這些內容的副本發給學生。</translation>
    </message>
</context>
<context>
    <name>rasterlab::MemoryPanel</name>
    <message>
        <source>Byte %1 is %2 of pixel %3.</source>
        <translation>位元組 %1 是像素 %3 的 %2。</translation>
    </message>
    <message>
        <source>Byte %1 is padding.</source>
        <translation>位元組 %1 是填補。</translation>
    </message>
    <message>
        <source>Double-click a byte to edit it.</source>
        <translation>按兩下位元組即可編輯。</translation>
    </message>
    <message>
        <source>pitch %1, %2</source>
        <translation>列距 %1，%2</translation>
    </message>
    <message>
        <source>top-down</source>
        <translation>由上而下</translation>
    </message>
    <message>
        <source>bottom-up</source>
        <translation>由下而上</translation>
    </message>
</context>
<context>
    <name>rasterlab::MemoryView</name>
    <message>
        <source>New byte value</source>
        <translation>位元組的新值</translation>
    </message>
    <message>
        <source>“%1” is not a byte value from 0 to %2.</source>
        <translation>「%1」不是 0 到 %2 的位元組值。</translation>
    </message>
</context>
<context>
    <name>rasterlab::NotesWindow</name>
    <message>
        <source>Answer not yet revealed</source>
        <translation>答案尚未揭曉</translation>
    </message>
    <message>
        <source>Answer revealed</source>
        <translation>答案已揭曉</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>結束</translation>
    </message>
    <message>
        <source>Unblank (B)</source>
        <translation>恢復畫面（B）</translation>
    </message>
    <message>
        <source>Blank (B)</source>
        <translation>黑畫面（B）</translation>
    </message>
</context>
<context>
    <name>rasterlab::ParameterControl</name>
    <message>
        <source>Reset %1</source>
        <translation>重設「%1」</translation>
    </message>
</context>
<context>
    <name>rasterlab::ParameterPanel</name>
    <message>
        <source>Reset all</source>
        <translation>全部重設</translation>
    </message>
    <message>
        <source>Expanded</source>
        <translation>已展開</translation>
    </message>
    <message>
        <source>Collapsed</source>
        <translation>已收合</translation>
    </message>
</context>
<context>
    <name>rasterlab::PixelPanel</name>
    <message>
        <source>Pixel %1 is %2</source>
        <translation>像素 %1 是 %2</translation>
    </message>
    <message>
        <source>No buffer pixel maps to this position.</source>
        <translation>沒有緩衝區像素映射到這個位置。</translation>
    </message>
    <message>
        <source>offset %1 =
%2, bytes %3</source>
        <translation>位移 %1 =
%2，位元組為 %3</translation>
    </message>
    <message>
        <source>pending</source>
        <translation>尚未執行</translation>
    </message>
</context>
<context>
    <name>rasterlab::Presenter</name>
    <message>
        <source>Reveal</source>
        <translation>揭曉</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>結束</translation>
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
        <translation>選取的像素：%1。</translation>
    </message>
    <message>
        <source>Click the pixel.</source>
        <translation>請點選像素。</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>答案：%1</translation>
    </message>
    <message>
        <source>✓ Correct: %1</source>
        <translation>✓ 答對了：%1</translation>
    </message>
    <message>
        <source>✗ Incorrect. Answer: %1</source>
        <translation>✗ 答錯了。答案：%1</translation>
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
        <translation>揭曉答案時畫面會改變。</translation>
    </message>
    <message>
        <source>The answer does not change the view.</source>
        <translation>揭曉答案時畫面不會改變。</translation>
    </message>
    <message>
        <source>Choice %1 is correct</source>
        <translation>選項 %1 是正確答案</translation>
    </message>
    <message>
        <source>Choice %1</source>
        <translation>選項 %1</translation>
    </message>
    <message>
        <source>Remove choice %1</source>
        <translation>移除選項 %1</translation>
    </message>
</context>
<context>
    <name>rasterlab::RecentMenu</name>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近開啟的檔案(&amp;R)</translation>
    </message>
    <message>
        <source>No decks yet</source>
        <translation>還沒有教材</translation>
    </message>
</context>
<context>
    <name>rasterlab::ResumeBar</name>
    <message>
        <source>Other work…</source>
        <translation>其他內容…</translation>
    </message>
    <message>
        <source>Start new work</source>
        <translation>開始新作業</translation>
    </message>
    <message>
        <source>Resume work</source>
        <translation>繼續先前的工作</translation>
    </message>
    <message>
        <source>Select your own work. The other documents are not deleted.</source>
        <translation>請選擇你自己的內容。其他文件不會被刪除。</translation>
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
        <translation>另存新檔</translation>
    </message>
    <message>
        <source>The document is still open. Use File ▸ Save as.</source>
        <translation>文件仍處於開啟狀態。請使用「檔案 ▸ 另存新檔」。</translation>
    </message>
    <message>
        <source>“%1” has been changed by another program or another Rasterlab instance.</source>
        <translation>「%1」已被其他程式或另一個 Rasterlab 執行個體修改。</translation>
    </message>
    <message>
        <source>Replacing it would lose those changes.</source>
        <translation>取代它會失去那些修改。</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存新檔(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>取代(&amp;R)</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>要儲存對「%1」的變更嗎？</translation>
    </message>
    <message>
        <source>Unsaved changes will be lost.</source>
        <translation>未儲存的變更將會遺失。</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>儲存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>捨棄(&amp;D)</translation>
    </message>
</context>
<context>
    <name>rasterlab::Session</name>
    <message>
        <source>There is not enough memory for a %1 × %2 image. Undo the last change, or reduce the image size.</source>
        <translation>記憶體不足，無法產生 %1 × %2 的畫面。請復原上一個變更，或縮小畫面大小。</translation>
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
        <translation>揭曉答案，然後繼續</translation>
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
        <translation>切換成黑畫面</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>結束放映</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>In the image</source>
        <translation>在畫面中</translation>
    </message>
    <message>
        <source>Select a pixel, or move the player</source>
        <translation>選取像素，或移動玩家</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>方向鍵</translation>
    </message>
    <message>
        <source>Select a pixel in a scene with a player</source>
        <translation>在有玩家的場景中選取像素</translation>
    </message>
    <message>
        <source>Shift+Arrows</source>
        <translation>Shift+方向鍵</translation>
    </message>
    <message>
        <source>Move by ten pixels</source>
        <translation>一次移動十個像素</translation>
    </message>
    <message>
        <source>Ctrl+Arrows</source>
        <translation>Ctrl+方向鍵</translation>
    </message>
    <message>
        <source>Drag from the selected pixel</source>
        <translation>從選取的像素開始拖曳</translation>
    </message>
    <message>
        <source>Alt+Arrows</source>
        <translation>Alt+方向鍵</translation>
    </message>
    <message>
        <source>Explain the pixel, or paint it</source>
        <translation>解說像素，或為它上色</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Clear the selection</source>
        <translation>取消選取</translation>
    </message>
    <message>
        <source>Controls and panels</source>
        <translation>控制項與面板</translation>
    </message>
    <message>
        <source>Focus the next control</source>
        <translation>把焦點移到下一個控制項</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Focus the previous control</source>
        <translation>把焦點移到上一個控制項</translation>
    </message>
    <message>
        <source>Shift+Tab</source>
        <translation>Shift+Tab</translation>
    </message>
    <message>
        <source>Change a value, or select a byte</source>
        <translation>改變數值，或選取位元組</translation>
    </message>
    <message>
        <source>Press a button</source>
        <translation>按下按鈕</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Space</translation>
    </message>
    <message>
        <source>Move the focus out of the lab editor</source>
        <translation>把焦點移出實作編輯器</translation>
    </message>
    <message>
        <source>Edit the selected byte</source>
        <translation>編輯選取的位元組</translation>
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
        <translation>放映結束。</translation>
    </message>
</context>
<context>
    <name>rasterlab::StatusStrip</name>
    <message>
        <source>Loading…</source>
        <translation>正在載入…</translation>
    </message>
    <message>
        <source>Frame %1 took %2 ms</source>
        <translation>影格 %1 耗時 %2 ms</translation>
    </message>
    <message>
        <source>Double-click a pixel to see how it was computed.</source>
        <translation>按兩下像素，查看它的計算過程。</translation>
    </message>
    <message>
        <source>Pixel %1</source>
        <translation>像素 %1</translation>
    </message>
    <message>
        <source>Pixel %1 is %2</source>
        <translation>像素 %1 是 %2</translation>
    </message>
    <message>
        <source>%1, downscaled to %2% by averaging</source>
        <translation>%1，取平均縮小至 %2%</translation>
    </message>
    <message>
        <source>%1 at zoom %2×</source>
        <translation>%1，倍率 %2×</translation>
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
        <translation>%1. 實作：%2</translation>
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
        <translation>回到步驟 %1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
</context>
<context>
    <name>rasterlab::StepPicker</name>
    <message>
        <source>Labs: %1</source>
        <translation>實作：%1</translation>
    </message>
    <message>
        <source>Another deck…</source>
        <translation>其他教材…</translation>
    </message>
    <message>
        <source>Import steps</source>
        <translation>匯入步驟</translation>
    </message>
</context>
<context>
    <name>rasterlab::StudentExport</name>
    <message>
        <source>Export for students</source>
        <translation>匯出學生版</translation>
    </message>
    <message>
        <source>%1-students</source>
        <translation>%1-學生版</translation>
    </message>
    <message>
        <source>The output path is your own deck, which would lose its notes and model answers. Choose another name.</source>
        <translation>輸出路徑是你自己的教材，覆寫後會遺失教師備忘稿和參考解答。請另選名稱。</translation>
    </message>
    <message>
        <source>Writing “%1”…</source>
        <translation>正在寫入「%1」…</translation>
    </message>
    <message>
        <source>“%1” is ready to distribute. It has no notes or model answers.</source>
        <translation>「%1」可以發給學生了，其中不含教師備忘稿和參考解答。</translation>
    </message>
</context>
<context>
    <name>rasterlab::TransportBar</name>
    <message>
        <source>Write</source>
        <translation>寫入</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>影格</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/秒</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暫停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>播放或暫停（空白鍵）</translation>
    </message>
    <message>
        <source>This scene is not animated.</source>
        <translation>這個場景沒有動畫。</translation>
    </message>
    <message>
        <source>Mistake: %1</source>
        <translation>錯誤：%1</translation>
    </message>
    <message>
        <source>0 of %1 writes executed.</source>
        <translation>共 %1 次寫入，已執行 0 次。</translation>
    </message>
    <message>
        <source>%1, triangle %2</source>
        <translation>%1，三角形 %2</translation>
    </message>
    <message>
        <source>off-screen</source>
        <translation>在螢幕外</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>位於 %1</translation>
    </message>
    <message>
        <source>Write %1 of %2: %3, %4</source>
        <translation>第 %1 次寫入（共 %2 次）：%3，%4</translation>
    </message>
</context>
<context>
    <name>rasterlab::ValueEditor</name>
    <message>
        <source>On</source>
        <translation>開</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>關</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>開啟檔案…</translation>
    </message>
    <message>
        <source>none</source>
        <translation>無</translation>
    </message>
</context>
<context>
    <name>rasterlab::ViewportPanel</name>
    <message>
        <source>Pinned</source>
        <translation>已釘選</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>正確</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>先前</translation>
    </message>
    <message>
        <source>Incorrect</source>
        <translation>錯誤</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>目前</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>預期結果</translation>
    </message>
    <message>
        <source>Actual</source>
        <translation>實際結果</translation>
    </message>
    <message>
        <source>Difference × %1</source>
        <translation>差異 × %1</translation>
    </message>
    <message>
        <source>There is no expected image for these values.</source>
        <translation>這些數值沒有對應的預期影像。</translation>
    </message>
    <message>
        <source>Click Check to load the parameter values for which your code fails.</source>
        <translation>按一下「檢查」，即可載入使你的程式碼出錯的參數值。</translation>
    </message>
    <message>
        <source>All %1 pixels are identical.</source>
        <translation>%1 個像素全都相同。</translation>
    </message>
    <message>
        <source>%1 of %2 pixels differ, by up to %3 of 255 levels.</source>
        <translation>%2 個像素中有 %1 個不同，最多差 %3 個色階（滿值 255）。</translation>
    </message>
    <message>
        <source>%1 of %2 pixels exist in only one of the images.</source>
        <translation>%2 個像素中有 %1 個只出現在其中一個畫面。</translation>
    </message>
    <message>
        <source>Change a parameter or select a mistake to see the difference.</source>
        <translation>調整參數或選擇一種錯誤，即可查看差異。</translation>
    </message>
</context>
<context>
    <name>rasterlab::Workspace</name>
    <message>
        <source>The previous session&apos;s deck could not be reopened. %1</source>
        <translation>無法重新開啟上次工作階段的教材。%1</translation>
    </message>
    <message>
        <source>The settings in “%1” could not be deleted.</source>
        <translation>無法刪除「%1」中的設定。</translation>
    </message>
    <message>
        <source>Autosave failed, so save your work manually.</source>
        <translation>自動儲存失敗，請手動儲存。</translation>
    </message>
    <message>
        <source>The autosave “%1” was deleted or is locked by another Rasterlab instance.</source>
        <translation>自動儲存檔「%1」已被刪除，或被另一個 Rasterlab 執行個體鎖定。</translation>
    </message>
</context>
</TS>
