<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭提示</translation>
    </message>
    <message>
        <source>Nothing has been reconciled yet</source>
        <translation>还没有对过账</translation>
    </message>
    <message>
        <source>Days appear here once an operator has reconciled them.</source>
        <translation>操作员完成对账后，各日结果会显示在这里。</translation>
    </message>
    <message>
        <source>Drop a ledger export and a channel statement on this window.</source>
        <translation>把我方账务和渠道账单拖到本窗口即可开始。</translation>
    </message>
    <message>
        <source>Choose files…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>This cannot be shown</source>
        <translation>无法显示</translation>
    </message>
</context>
<context>
    <name>Channel</name>
    <message>
        <source>WeChat Pay</source>
        <translation>微信支付</translation>
    </message>
    <message>
        <source>Alipay</source>
        <translation>支付宝</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>DiffWords</name>
    <message>
        <source>ledger</source>
        <translation>我方账务</translation>
    </message>
    <message>
        <source>channel</source>
        <translation>渠道账单</translation>
    </message>
    <message>
        <source>order system</source>
        <translation>上游交易</translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
    </message>
    <message>
        <source>The order system&apos;s amount differs by %1.</source>
        <translation>上游交易的金额相差 %1。</translation>
    </message>
    <message>
        <source>The channel paid out %1 less than the ledger booked.</source>
        <translation>渠道实付比我方入账少 %1。</translation>
    </message>
    <message>
        <source>The channel paid out %1 more than the ledger booked.</source>
        <translation>渠道实付比我方入账多 %1。</translation>
    </message>
    <message>
        <source>The channel settled %1 more than the ledger booked.</source>
        <translation>渠道实收比我方入账多 %1。</translation>
    </message>
    <message>
        <source>The channel settled %1 less than the ledger booked.</source>
        <translation>渠道实收比我方入账少 %1。</translation>
    </message>
    <message>
        <source>The sources give this trade different currencies.</source>
        <translation>各方记录的币种不一致。</translation>
    </message>
    <message>
        <source>The channel kept %1 less in fees than the ledger booked.</source>
        <translation>渠道实扣手续费比我方入账少 %1。</translation>
    </message>
    <message>
        <source>The channel kept %1 more in fees than the ledger booked.</source>
        <translation>渠道实扣手续费比我方入账多 %1。</translation>
    </message>
    <message>
        <source>This trade is %1.</source>
        <translation>各方状态不一致：%1。</translation>
    </message>
    <message>
        <source>The status &quot;%1&quot; from the %2 is not a known word, so it cannot be compared.</source>
        <translation>%2的状态“%1”尚未映射，无法比对。</translation>
    </message>
    <message>
        <source>The sources disagree on whether the money came in or went out.</source>
        <translation>各方记录的收支方向不一致。</translation>
    </message>
    <message>
        <source>The %1 has this trade more than once; the extra records come to %2.</source>
        <translation>%1中这笔交易重复，多出的记录合计 %2。</translation>
    </message>
    <message>
        <source>This trade of %1 is missing from the %2.</source>
        <translation>%2中缺少这笔 %1 的交易。</translation>
    </message>
    <message>
        <source>The ledger has this trade on %1, and the channel on %2.</source>
        <translation>这笔交易我方记在 %1，渠道记在 %2。</translation>
    </message>
    <message>
        <source>The ledger booked %1, and the channel&apos;s receipt has not arrived yet.</source>
        <translation>我方已入账 %1，渠道回单尚未到达。</translation>
    </message>
    <message>
        <source>No money is at stake.</source>
        <translation>不涉及资金差额。</translation>
    </message>
    <message>
        <source>Long by %1: the channel has money that the ledger lacks.</source>
        <translation>长款 %1：渠道有此款项，我方账上没有。</translation>
    </message>
    <message>
        <source>Short by %1: the ledger has money that the channel lacks.</source>
        <translation>短款 %1：我方账上有此款项，渠道没有。</translation>
    </message>
    <message>
        <source>%1 is at stake, though it is neither long nor short.</source>
        <translation>涉及金额 %1，但不属于长款或短款。</translation>
    </message>
    <message>
        <source>%1 in the %2</source>
        <comment>what is wrong, and where</comment>
        <translation>%2%1</translation>
    </message>
    <message>
        <source>amount is off by a factor of 100</source>
        <translation>金额相差 100 倍</translation>
    </message>
    <message>
        <source>amount differs</source>
        <translation>金额不符</translation>
    </message>
    <message>
        <source>currency differs</source>
        <translation>币种不符</translation>
    </message>
    <message>
        <source>fee differs</source>
        <translation>手续费不符</translation>
    </message>
    <message>
        <source>%1 status %2 is unmapped</source>
        <translation>%1状态 %2 未映射</translation>
    </message>
    <message>
        <source>direction differs</source>
        <translation>收支方向不符</translation>
    </message>
    <message>
        <source>duplicated</source>
        <translation>记录重复</translation>
    </message>
    <message>
        <source>missing from the %1</source>
        <translation>%1缺失</translation>
    </message>
    <message>
        <source>ledger and channel are on different days</source>
        <translation>我方与渠道记账日期不同</translation>
    </message>
    <message>
        <source>the channel&apos;s receipt is late</source>
        <translation>渠道回单延迟</translation>
    </message>
    <message>
        <source>%1 in the %2</source>
        <comment>a state, and its source</comment>
        <translation>%2%1</translation>
    </message>
</context>
<context>
    <name>ErrorText</name>
    <message>
        <source>line %1: </source>
        <translation>第 %1 行：</translation>
    </message>
    <message>
        <source>column %1: </source>
        <translation>“%1”列：</translation>
    </message>
    <message>
        <source>There is no such file. Check its name and folder.</source>
        <translation>找不到该文件。请检查文件名和所在文件夹。</translation>
    </message>
    <message>
        <source>The file cannot be read (%1). Check that it is a file, and that you may open it.</source>
        <translation>无法读取该文件（%1）。请确认它是文件，且您有权打开。</translation>
    </message>
    <message>
        <source>The file is empty, without even a header. Download or export it again.</source>
        <translation>文件为空，连表头也没有。请重新下载或导出。</translation>
    </message>
    <message>
        <source>The file changed while it was being read. Wait until it is complete, then try again.</source>
        <translation>读取过程中文件发生了变化。请等文件写完后重试。</translation>
    </message>
    <message>
        <source>This is a saved web page or service reply, not a table. It begins &quot;%1&quot;. Download the file again.</source>
        <translation>这是保存下来的网页或接口应答，不是表格，开头为“%1”。请重新下载。</translation>
    </message>
    <message>
        <source>This is an Excel workbook. Save it as CSV, with the id columns formatted as text.</source>
        <translation>这是 Excel 工作簿。请把单号列设为文本格式后另存为 CSV。</translation>
    </message>
    <message>
        <source>The archive cannot be unpacked (%1). Download it again.</source>
        <translation>无法解压该压缩包（%1）。请重新下载。</translation>
    </message>
    <message>
        <source>There are no trade details here, at most a summary. Use the file that lists each trade.</source>
        <translation>其中没有交易明细，至多只有汇总。请使用逐笔列示交易的文件。</translation>
    </message>
    <message>
        <source>The archive unpacks to more than the limit of %1 MB for its size. Unpack it first.</source>
        <translation>压缩包解压后超过了按其大小允许的上限 %1 MB。请先自行解压。</translation>
    </message>
    <message>
        <source>No known header was found. Use a WeChat Pay trade bill, an Alipay 业务明细, or a table with the columns trade_no, amount and time.</source>
        <translation>未找到可识别的表头。请使用微信支付交易账单、支付宝业务明细，或含 trade_no、amount、time 列的表格。</translation>
    </message>
    <message>
        <source>The header lacks %1, which the format &quot;%2&quot; needs. Add or rename the columns.</source>
        <translation>表头缺少格式“%2”所需的 %1。请添加这些列或修改列名。</translation>
    </message>
    <message>
        <source>The header has this column twice. Remove or rename one.</source>
        <translation>表头中此列出现了两次。请删除或重命名其中一列。</translation>
    </message>
    <message>
        <source>The header has more than %1 columns. Export fewer.</source>
        <translation>表头超过 %1 列。请减少导出的列。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a profile&apos;s file nor a built-in format (%2).</source>
        <translation>“%1”既不是格式配置文件，也不是内置格式（%2）。</translation>
    </message>
    <message>
        <source>This profile is not valid: %1</source>
        <translation>格式配置无效：%1</translation>
    </message>
    <message>
        <source>The text&apos;s encoding (%1) cannot be read. Save the file as UTF-8.</source>
        <translation>无法读取该文本编码（%1）。请将文件另存为 UTF-8。</translation>
    </message>
    <message>
        <source>This line has bytes that are not %1 text. Export the file again, as UTF-8 if you can.</source>
        <translation>此行含有不属于 %1 编码的字节。请重新导出，尽量使用 UTF-8。</translation>
    </message>
    <message>
        <source>This row is longer than the limit of %1 KB. Look for a quotation mark that is never closed.</source>
        <translation>此行超过 %1 KB 的长度上限。请检查是否有未闭合的引号。</translation>
    </message>
    <message>
        <source>A quotation mark opens a cell here and never closes it. Close it, or export the file again.</source>
        <translation>此处的单元格以引号开头，但引号没有闭合。请补上引号或重新导出。</translation>
    </message>
    <message>
        <source>This row has %1 cells where the header has %2. Put quotation marks around any text that contains the separator, or export the file again.</source>
        <translation>此行有 %1 个单元格，而表头有 %2 个。请给含分隔符的文本加上引号，或重新导出。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an amount. Write it like 1234.50.</source>
        <translation>“%1”不是金额。请写成 1234.50 的形式。</translation>
    </message>
    <message>
        <source>Nothing in the file shows whether the mark in &quot;%1&quot; is for decimals or for thousands. Export amounts like 1234.50.</source>
        <translation>无法从文件判断“%1”中的符号是小数点还是千位分隔符。请按 1234.50 的形式导出金额。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has more decimals than %2, which has %3. Correct the amount or the currency.</source>
        <translation>“%1”的小数位数多于 %2 的 %3 位。请更正金额或币种。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time between 1971 and 2099. Write it like 2026-09-14 10:30:00.</source>
        <translation>“%1”不是 1971 至 2099 年之间的时间。请写成 2026-09-14 10:30:00 的形式。</translation>
    </message>
    <message>
        <source>Nothing in the file shows whether &quot;%1&quot; has the day or the month first. Export dates like 2026-09-14.</source>
        <translation>无法从文件判断“%1”是日在前还是月在前。请按 2026-09-14 的形式导出日期。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a currency code. Use one like CNY or USD.</source>
        <translation>“%1”不是币种代码。请使用 CNY、USD 这样的代码。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a direction. Use &quot;in&quot; or &quot;out&quot;.</source>
        <translation>“%1”不是收支方向。请使用“in”或“out”。</translation>
    </message>
    <message>
        <source>The id &quot;%1&quot; is damaged: a spreadsheet turned it into a number and lost its digits. Export the file again, and do not save it from a spreadsheet.</source>
        <translation>单号“%1”已损坏：电子表格把它转成了数字，丢失了位数。请重新导出，且不要用电子表格保存。</translation>
    </message>
    <message>
        <source>This id is longer than the limit of %1 bytes. Check that the column holds ids.</source>
        <translation>此单号超过 %1 字节的长度上限。请确认该列确为单号。</translation>
    </message>
    <message>
        <source>The totals that end this kind of bill are missing, so it may be cut short. Download it again.</source>
        <translation>此类账单末尾应有的汇总缺失，文件可能不完整。请重新下载。</translation>
    </message>
    <message>
        <source>The total &quot;%1&quot; is missing or is not a number. Download or export the file again.</source>
        <translation>汇总项“%1”缺失或不是数字。请重新下载或导出。</translation>
    </message>
    <message>
        <source>The total &quot;%1&quot; says %2, but the rows come to %3: off by %4. The file was cut or edited; download or export it again.</source>
        <translation>汇总项“%1”为 %2，而明细合计为 %3，相差 %4。文件已被截断或改动，请重新下载或导出。</translation>
    </message>
    <message>
        <source>An amount or a sum is too large to hold exactly. Check the amounts&apos; column and unit.</source>
        <translation>某个金额或合计过大，无法精确保存。请检查金额所在列及其单位。</translation>
    </message>
    <message>
        <source>The day&apos;s proof does not balance (%1), so nothing was stored. This is a fault in Recondesk; please report it.</source>
        <translation>当日调节表不平（%1），因此未保存任何内容。这是对账工作台的程序缺陷，请向我们反馈。</translation>
    </message>
    <message>
        <source>There is no workspace here. Check the place, or create one.</source>
        <translation>此位置没有账套。请检查位置，或新建账套。</translation>
    </message>
    <message>
        <source>Something is already stored here. Open it, or choose another name.</source>
        <translation>此位置已有内容。请直接打开，或换一个名称。</translation>
    </message>
    <message>
        <source>This is not a Recondesk workspace. Choose another file.</source>
        <translation>这不是对账工作台的账套。请选择其他文件。</translation>
    </message>
    <message>
        <source>A newer Recondesk made this workspace. Update Recondesk to open it.</source>
        <translation>此账套由更新版本的对账工作台创建。请升级后再打开。</translation>
    </message>
    <message>
        <source>A workspace file cannot be kept on a network share, where it could be corrupted. Choose a folder on this computer.</source>
        <translation>账套文件不能放在网络共享位置，否则可能损坏。请选择本机上的文件夹。</translation>
    </message>
    <message>
        <source>Only a database server on this computer can hold a workspace, not %1.</source>
        <translation>账套只能存放在本机的数据库服务器上，不能使用 %1。</translation>
    </message>
    <message>
        <source>The workspace&apos;s database reported: %1</source>
        <translation>账套数据库报错：%1</translation>
    </message>
    <message>
        <source>Data stored in the workspace is damaged (%1). Restore it from a backup.</source>
        <translation>账套中保存的数据已损坏（%1）。请从备份恢复。</translation>
    </message>
    <message>
        <source>Someone else changed this at the same moment, so nothing was stored. Try again.</source>
        <translation>其他人同时做了修改，因此未保存任何内容。请重试。</translation>
    </message>
    <message>
        <source>The name or the password is wrong.</source>
        <translation>用户名或密码不正确。</translation>
    </message>
    <message>
        <source>This needs the %1 role. Ask the workspace&apos;s admin.</source>
        <translation>此操作需要 %1 角色。请联系账套管理员。</translation>
    </message>
    <message>
        <source>A name needs 1 to %1 characters, on one line.</source>
        <translation>名称须为 1 至 %1 个字符，且不能换行。</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is taken. Choose another.</source>
        <translation>名称“%1”已被使用。请换一个。</translation>
    </message>
    <message>
        <source>A password needs at least %1 characters.</source>
        <translation>密码至少需要 %1 个字符。</translation>
    </message>
    <message>
        <source>There is no feed named &quot;%1&quot;. Check the name, or add the feed first.</source>
        <translation>没有名为“%1”的对账任务。请检查名称，或先添加该任务。</translation>
    </message>
    <message>
        <source>This is not in the workspace.</source>
        <translation>账套中没有此项内容。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time zone. Use a name like Asia/Shanghai.</source>
        <translation>“%1”不是时区。请使用 Asia/Shanghai 这样的名称。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a day. Write it like 2026-09-14.</source>
        <translation>“%1”不是日期。请写成 2026-09-14 的形式。</translation>
    </message>
    <message>
        <source>The last day must not be before the first, nor more than %1 days after it.</source>
        <translation>结束日期不能早于开始日期，也不能晚于开始日期 %1 天以上。</translation>
    </message>
    <message>
        <source>The grace and the delay window must each lie between 0 and %1 days.</source>
        <translation>宽限时间和延迟窗口都须在 0 至 %1 天之间。</translation>
    </message>
    <message>
        <source>Both a ledger and a channel statement are needed.</source>
        <translation>必须同时提供我方账务和渠道账单。</translation>
    </message>
    <message>
        <source>The files have no rows from %1 to %2; theirs run from %3 to %4. Choose those days, or other files.</source>
        <translation>文件中没有 %1 至 %2 的记录，其记录的日期为 %3 至 %4。请改选这些日期，或更换文件。</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was stored.</source>
        <translation>已取消，未保存任何内容。</translation>
    </message>
    <message>
        <source>The file cannot be written (%1). Check the folder&apos;s permissions and the free space.</source>
        <translation>无法写入该文件（%1）。请检查文件夹权限和剩余空间。</translation>
    </message>
    <message>
        <source>The files come to more than the limit of %1 GB together. Reconcile fewer days at a time.</source>
        <translation>这些文件合计超过 %1 GB 的上限。请减少每次对账的天数。</translation>
    </message>
    <message>
        <source>This id has non-English letters, and the file does not show which encoding they are in. Save it as UTF-8.</source>
        <translation>此单号含有非英文字符，且无法从文件判断其编码。请另存为 UTF-8。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is marked with another currency than this row&apos;s, %2. Give the row&apos;s currency in a currency column.</source>
        <translation>“%1”所标的币种与本行的币种 %2 不同。请在 currency 列中注明本行币种。</translation>
    </message>
</context>
<context>
    <name>EvidenceView</name>
    <message>
        <source>Records</source>
        <translation>记录数</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>金额</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>币种</translation>
    </message>
    <message>
        <source>Fee</source>
        <translation>手续费</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无记录</translation>
    </message>
    <message>
        <source>The sources side by side</source>
        <translation>各方记录对照</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Extra record</source>
        <translation>多出的记录</translation>
    </message>
    <message>
        <source>Repeat, not counted</source>
        <translation>重复导出，不计入</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>全部字段</translation>
    </message>
    <message>
        <source>Show more lines</source>
        <translation>显示更多行</translation>
    </message>
    <message>
        <source>Source lines</source>
        <translation>原始记录</translation>
    </message>
</context>
<context>
    <name>JobProgress</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Matching…</source>
        <translation>正在核对…</translation>
    </message>
    <message>
        <source>Storing…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Cancelling…</source>
        <translation>正在取消…</translation>
    </message>
</context>
<context>
    <name>Label</name>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
</context>
<context>
    <name>SetupForms</name>
    <message>
        <source>Roles</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>imports files and reconciles</source>
        <translation>导入文件并对账</translation>
    </message>
    <message>
        <source>does all that an operator does</source>
        <translation>拥有操作员的全部权限</translation>
    </message>
    <message>
        <source>reads and exports, and changes nothing</source>
        <translation>可查看和导出，不能修改</translation>
    </message>
    <message>
        <source>adds users and feeds</source>
        <translation>添加用户和对账任务</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>At least %1 characters.</source>
        <translation>至少 %1 个字符。</translation>
    </message>
    <message>
        <source>New user</source>
        <translation>新建用户</translation>
    </message>
    <message>
        <source>Add user</source>
        <translation>添加用户</translation>
    </message>
    <message>
        <source>One merchant account at one channel.</source>
        <translation>对应一个渠道下的一个商户号。</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>时区</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>币种</translation>
    </message>
    <message>
        <source>Grace, in seconds</source>
        <translation>宽限时间（秒）</translation>
    </message>
    <message>
        <source>A trade this young is in transit, and raises no diff yet.</source>
        <translation>未超过此时长的交易视为在途，暂不产生差错。</translation>
    </message>
    <message>
        <source>Delay window, in minutes</source>
        <translation>延迟窗口（分钟）</translation>
    </message>
    <message>
        <source>A late receipt counts as delayed (E5) for this long, then as one-sided (E3).</source>
        <translation>回单未到且未超过此时长的记为渠道延迟（E5），超过后记为单边账（E3）。</translation>
    </message>
    <message>
        <source>New feed</source>
        <translation>新建对账任务</translation>
    </message>
    <message>
        <source>Add feed</source>
        <translation>添加对账任务</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Ledger</source>
        <translation>我方账务</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>渠道账单</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>上游交易</translation>
    </message>
    <message>
        <source>pending</source>
        <translation>待支付</translation>
    </message>
    <message>
        <source>unmapped</source>
        <translation>未映射</translation>
    </message>
    <message>
        <source>paid</source>
        <translation>已支付</translation>
    </message>
    <message>
        <source>refunded</source>
        <translation>已退款</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>已关闭</translation>
    </message>
    <message>
        <source>long</source>
        <translation>长款</translation>
    </message>
    <message>
        <source>short</source>
        <translation>短款</translation>
    </message>
    <message>
        <source>other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Long: only at the channel</source>
        <translation>长款：渠道有、我方无</translation>
    </message>
    <message>
        <source>Short: only in the ledger</source>
        <translation>短款：我方有、渠道无</translation>
    </message>
    <message>
        <source>Amounts that differ</source>
        <translation>金额不符</translation>
    </message>
    <message>
        <source>Statuses that differ</source>
        <translation>状态不符</translation>
    </message>
    <message>
        <source>In transit</source>
        <translation>在途</translation>
    </message>
    <message>
        <source>Counterpart on another day</source>
        <translation>对方记在其他日期</translation>
    </message>
    <message>
        <source>Already in another export</source>
        <translation>已含在其他导出文件中</translation>
    </message>
    <message>
        <source>Payouts, fees and other rows</source>
        <translation>提现、账户费用等非交易项</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>操作员</translation>
    </message>
    <message>
        <source>Supervisor</source>
        <translation>主管</translation>
    </message>
    <message>
        <source>Auditor</source>
        <translation>审计员</translation>
    </message>
    <message>
        <source>Admin</source>
        <translation>管理员</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>WeChat Pay trade bill</source>
        <translation>微信支付交易账单</translation>
    </message>
    <message>
        <source>Alipay trade details</source>
        <translation>支付宝业务明细</translation>
    </message>
    <message>
        <source>Plain table</source>
        <translation>通用表格</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>金额</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>One-sided</source>
        <translation>单边账</translation>
    </message>
    <message>
        <source>Cross-day</source>
        <translation>跨日</translation>
    </message>
    <message>
        <source>Delayed</source>
        <translation>渠道延迟</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>币种</translation>
    </message>
    <message>
        <source>Fee</source>
        <translation>手续费</translation>
    </message>
    <message>
        <source>Unmapped</source>
        <translation>状态未映射</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>收支方向</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>New</source>
        <translation>待处理</translation>
    </message>
    <message>
        <source>Auto-fixing</source>
        <translation>自动处置中</translation>
    </message>
    <message>
        <source>Ticket</source>
        <translation>转人工</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>处理中</translation>
    </message>
    <message>
        <source>Awaiting approval</source>
        <translation>待审批</translation>
    </message>
    <message>
        <source>Auto-fixed</source>
        <translation>已自动完成</translation>
    </message>
    <message>
        <source>Resolved</source>
        <translation>人工完成</translation>
    </message>
    <message>
        <source>Corrected</source>
        <translation>已冲正</translation>
    </message>
    <message>
        <source>False alarm</source>
        <translation>误报</translation>
    </message>
    <message>
        <source>Superseded</source>
        <translation>已替代</translation>
    </message>
    <message>
        <source>Totals checked</source>
        <translation>汇总已核对</translation>
    </message>
    <message>
        <source>(no trade number)</source>
        <translation>（无交易单号）</translation>
    </message>
    <message>
        <source>1 row</source>
        <translation>1 行</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 行</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>no money at stake</source>
        <translation>不涉及资金差额</translation>
    </message>
</context>
<context>
    <name>recondesk::ui::AdminPage</name>
    <message>
        <source>Users</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Feeds</source>
        <translation>对账任务</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>时区</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>币种</translation>
    </message>
    <message>
        <source>Grace</source>
        <translation>宽限时间</translation>
    </message>
    <message>
        <source>Delay window</source>
        <translation>延迟窗口</translation>
    </message>
    <message>
        <source>New user…</source>
        <translation>新建用户…</translation>
    </message>
    <message>
        <source>New feed…</source>
        <translation>新建对账任务…</translation>
    </message>
    <message>
        <source>Users and feeds</source>
        <translation>用户与任务</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>None yet. The first import adds one.</source>
        <translation>暂无，首次导入时会自动添加。</translation>
    </message>
</context>
<context>
    <name>recondesk::ui::CellModel</name>
    <message>
        <source>%1 (differs)</source>
        <translation>%1（不一致）</translation>
    </message>
</context>
<context>
    <name>recondesk::ui::DayRangeEdit</name>
    <message>
        <source>First day</source>
        <translation>开始日期</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>结束日期</translation>
    </message>
    <message>
        <source>to</source>
        <translation>至</translation>
    </message>
</context>
<context>
    <name>recondesk::ui::DiffOutput</name>
    <message>
        <source>Copied %1, ready to paste into Excel.</source>
        <translation>已复制 %1，可直接粘贴到 Excel。</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>正在复制…</translation>
    </message>
    <message>
        <source>Export the list</source>
        <translation>导出列表</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV 文件 (*.csv)</translation>
    </message>
    <message>
        <source>Exported %1 to %2.</source>
        <translation>已导出 %1到 %2。</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Trade number</source>
        <translation>交易单号</translation>
    </message>
    <message>
        <source>Refund number</source>
        <translation>退款单号</translation>
    </message>
    <message>
        <source>At stake</source>
        <translation>涉及金额</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>币种</translation>
    </message>
    <message>
        <source>Long or short</source>
        <translation>长短款</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Feed</source>
        <translation>对账任务</translation>
    </message>
</context>
<context>
    <name>recondesk::ui::DiffPane</name>
    <message>
        <source>This trade&apos;s other diffs</source>
        <translation>该笔交易的其他差错</translation>
    </message>
    <message>
        <source>History</source>
        <translation>处理记录</translation>
    </message>
    <message>
        <source>Raised by the run for %1</source>
        <translation>由 %1 的对账产生</translation>
    </message>
    <message>
        <source>Superseded in the run for %1</source>
        <translation>在 %1 的对账中被替代</translation>
    </message>
    <message>
        <source>Closed as a false alarm by the run for %1</source>
        <translation>由 %1 的对账判定为误报并关闭</translation>
    </message>
    <message>
        <source>Open the new diff</source>
        <translation>查看新差错</translation>
    </message>
</context>
<context>
    <name>recondesk::ui::DiffTable</name>
    <message>
        <source>Diffs</source>
        <translation>差错</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Trade</source>
        <translation>交易单号</translation>
    </message>
    <message>
        <source>At stake</source>
        <translation>涉及金额</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Feed</source>
        <translation>对账任务</translation>
    </message>
</context>
<context>
    <name>recondesk::ui::FilterBar</name>
    <message>
        <source>Day</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Clear the filters</source>
        <translation>清除筛选</translation>
    </message>
    <message>
        <source>Show all types</source>
        <translation>显示全部类型</translation>
    </message>
    <message>
        <source>All types</source>
        <translation>全部类型</translation>
    </message>
    <message>
        <source>Show only %1</source>
        <translation>只看 %1</translation>
    </message>
    <message>
        <source>Show open diffs</source>
        <translation>显示未关闭的差错</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>未关闭</translation>
    </message>
    <message>
        <source>Show closed diffs</source>
        <translation>显示已关闭的差错</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>已关闭</translation>
    </message>
    <message>
        <source>Show open and closed diffs</source>
        <translation>显示全部差错</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Trade number or status word</source>
        <translation>交易单号或状态值</translation>
    </message>
    <message>
        <source>Filter by text</source>
        <translation>按文字筛选</translation>
    </message>
    <message>
        <source>Clear the text filter</source>
        <translation>清除文字筛选</translation>
    </message>
    <message>
        <source>Filter by day</source>
        <translation>按日期筛选</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Business days</source>
        <translation>账务日期</translation>
    </message>
    <message>
        <source>All days</source>
        <translation>全部日期</translation>
    </message>
    <message>
        <source>Range of days…</source>
        <translation>日期范围…</translation>
    </message>
</context>
<context>
    <name>recondesk::ui::FormDialog</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>recondesk::ui::ImportDraft</name>
    <message>
        <source>Main channel</source>
        <translation>主渠道</translation>
    </message>
    <message>
        <source>Reading the files…</source>
        <translation>正在读取文件…</translation>
    </message>
    <message>
        <source>Remove the file that cannot be read, or correct it and add it again.</source>
        <translation>请移除无法读取的文件，或更正后重新添加。</translation>
    </message>
    <message>
        <source>Add your ledger export, or mark one of these files as the ledger.</source>
        <translation>请添加我方账务文件，或把其中一个文件设为我方账务。</translation>
    </message>
    <message>
        <source>Add the channel&apos;s statement, or mark one of these files as the channel.</source>
        <translation>请添加渠道账单，或把其中一个文件设为渠道账单。</translation>
    </message>
    <message>
        <source>There is no feed yet. Ask the workspace&apos;s admin to add one.</source>
        <translation>还没有对账任务。请联系账套管理员添加。</translation>
    </message>
    <message>
        <source>Choose the feed that these files belong to.</source>
        <translation>请选择这些文件所属的对账任务。</translation>
    </message>
    <message>
        <source>These files have no rows. Choose the day that they stand for.</source>
        <translation>这些文件中没有记录。请选择它们对应的日期。</translation>
    </message>
</context>
<context>
    <name>recondesk::ui::ImportPage</name>
    <message>
        <source>Reconcile</source>
        <translation>开始对账</translation>
    </message>
    <message>
        <source>Remove all files</source>
        <translation>移除全部文件</translation>
    </message>
    <message>
        <source>Choose a feed</source>
        <translation>选择对账任务</translation>
    </message>
    <message>
        <source>Feed</source>
        <translation>对账任务</translation>
    </message>
    <message>
        <source>Business days</source>
        <translation>账务日期</translation>
    </message>
    <message>
        <source>New feed…</source>
        <translation>新建对账任务…</translation>
    </message>
    <message>
        <source>%1 was already reconciled by %2. These files will replace that run&apos;s input, and diffs that are gone will close as false alarms.</source>
        <translation>%1 已由 %2 对过账。这些文件将替换上次的输入，不再存在的差错将作为误报关闭。</translation>
    </message>
    <message>
        <source>%1 of these days were already reconciled. These files will replace their input, and diffs that are gone will close as false alarms.</source>
        <translation>其中 %1 天已对过账。这些文件将替换原有输入，不再存在的差错将作为误报关闭。</translation>
    </message>
    <message>
        <source>%1 (new)</source>
        <translation>%1（新建）</translation>
    </message>
    <message>
        <source>Reconcile a day</source>
        <translation>导入对账</translation>
    </message>
    <message>
        <source>Drop your files anywhere on this window</source>
        <translation>把文件拖到窗口的任意位置</translation>
    </message>
    <message>
        <source>Your ledger export, the channel&apos;s statement and, if you have one, an order export.
WeChat Pay and Alipay bills work exactly as downloaded. Other files need the columns trade_no, amount and time.</source>
        <translation>我方账务、渠道账单，以及上游交易（可选）。
微信支付和支付宝账单下载后可直接使用；其他文件需含 trade_no、amount、time 列。</translation>
    </message>
    <message>
        <source>Choose files…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>Drop more files here, or</source>
        <translation>可继续拖入文件，或</translation>
    </message>
    <message>
        <source>Role of %1</source>
        <translation>%1 的数据来源</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Tables and bills (*.csv *.tsv *.txt *.gz *.zip);;All files (*)</source>
        <translation>表格和账单 (*.csv *.tsv *.txt *.gz *.zip);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Choose files to reconcile</source>
        <translation>选择要对账的文件</translation>
    </message>
    <message>
        <source>%1: unchanged. These very files were already reconciled.</source>
        <translation>%1：没有变化，这些文件已经对过账。</translation>
    </message>
    <message>
        <source>%1: all matched (%2)</source>
        <translation>%1：全部对平（%2 笔）</translation>
    </message>
    <message>
        <source>%1: %2 of %3 matched</source>
        <translation>%1：共 %3 笔，对平 %2 笔</translation>
    </message>
    <message>
        <source>new diffs: %1</source>
        <translation>新增差错 %1 条</translation>
    </message>
    <message>
        <source>in transit, carried to the next run: %1</source>
        <translation>在途 %1 笔，结转至下次对账</translation>
    </message>
    <message>
        <source>closed as false alarms: %1</source>
        <translation>误报关闭 %1 条</translation>
    </message>
    <message>
        <source>superseded: %1</source>
        <translation>已替代 %1 条</translation>
    </message>
</context>
<context>
    <name>recondesk::ui::Palette</name>
    <message>
        <source>Matches</source>
        <translation>匹配项</translation>
    </message>
    <message>
        <source>Find a trade or a command</source>
        <translation>查找交易或命令</translation>
    </message>
    <message>
        <source>Find &quot;%1&quot; in the diff pool</source>
        <translation>在差错池中查找“%1”</translation>
    </message>
</context>
<context>
    <name>recondesk::ui::PoolPage</name>
    <message>
        <source>Causes</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Group by cause</source>
        <translation>按原因分组</translation>
    </message>
    <message>
        <source>Copy the selected rows for Excel</source>
        <translation>复制所选行到 Excel</translation>
    </message>
    <message>
        <source>Export the list as CSV…</source>
        <translation>将列表导出为 CSV…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Copy the trade number</source>
        <translation>复制交易单号</translation>
    </message>
    <message>
        <source>Next diff</source>
        <translation>下一条差错</translation>
    </message>
    <message>
        <source>Previous diff</source>
        <translation>上一条差错</translation>
    </message>
    <message>
        <source>Select all diffs</source>
        <translation>全选差错</translation>
    </message>
    <message>
        <source>Sort by the next column</source>
        <translation>按下一列排序</translation>
    </message>
    <message>
        <source>Reverse the order</source>
        <translation>反转排序</translation>
    </message>
    <message>
        <source>all causes</source>
        <translation>全部原因</translation>
    </message>
    <message>
        <source>Clear the filters</source>
        <translation>清除筛选</translation>
    </message>
    <message>
        <source>See the runs</source>
        <translation>查看对账记录</translation>
    </message>
    <message>
        <source>No open diffs</source>
        <translation>没有未关闭的差错</translation>
    </message>
    <message>
        <source>Nothing is left to look into for %1.</source>
        <translation>%1 没有需要处理的差错。</translation>
    </message>
    <message>
        <source>Nothing is left to look into in the days that were run.</source>
        <translation>已对账的日期中没有需要处理的差错。</translation>
    </message>
    <message>
        <source>No diff fits these filters</source>
        <translation>没有符合筛选条件的差错</translation>
    </message>
    <message>
        <source>Only trades with a diff are in the pool. Try fewer filters, or another feed.</source>
        <translation>差错池只收录有差错的交易。请减少筛选条件，或换一个对账任务。</translation>
    </message>
    <message>
        <source>%1 of %2 selected</source>
        <translation>已选 %1 条，共 %2 条</translation>
    </message>
    <message>
        <source>1 diff</source>
        <translation>1 条差错</translation>
    </message>
    <message>
        <source>%1 diffs</source>
        <translation>%1 条差错</translation>
    </message>
</context>
<context>
    <name>recondesk::ui::ProofDialog</name>
    <message>
        <source>Trades</source>
        <translation>交易笔数</translation>
    </message>
    <message>
        <source>Trade</source>
        <translation>交易单号</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>All that is known of this trade now, from any day&apos;s files.</source>
        <translation>该笔交易目前已知的全部记录，含其他日期的文件。</translation>
    </message>
</context>
<context>
    <name>recondesk::ui::RunPane</name>
    <message>
        <source>Show the day&apos;s diffs</source>
        <translation>查看当日差错</translation>
    </message>
    <message>
        <source>No run for %1</source>
        <translation>%1 未对账</translation>
    </message>
    <message>
        <source>%1 has not been reconciled for this day, so nothing is known about it.</source>
        <translation>%1 当日尚未对账，情况未知。</translation>
    </message>
    <message>
        <source>Choose files…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>Replaced</source>
        <translation>已被替换</translation>
    </message>
    <message>
        <source>Run by %1 at %2</source>
        <translation>%1 于 %2 执行</translation>
    </message>
    <message>
        <source>Show diffs</source>
        <translation>查看差错</translation>
    </message>
    <message>
        <source>Trades</source>
        <translation>交易笔数</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>已对平</translation>
    </message>
    <message>
        <source>In transit</source>
        <translation>在途</translation>
    </message>
    <message>
        <source>New diffs</source>
        <translation>新增差错</translation>
    </message>
    <message>
        <source>False alarms</source>
        <translation>误报</translation>
    </message>
    <message>
        <source>Superseded</source>
        <translation>已替代</translation>
    </message>
    <message>
        <source>Ledger total</source>
        <translation>我方账务合计</translation>
    </message>
    <message>
        <source>Channel total</source>
        <translation>渠道账单合计</translation>
    </message>
    <message>
        <source>Proof</source>
        <translation>调节表</translation>
    </message>
    <message>
        <source>From the ledger to the channel</source>
        <translation>由我方账务调节至渠道账单</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入文件</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>This day&apos;s runs</source>
        <translation>当日的历次对账</translation>
    </message>
</context>
<context>
    <name>recondesk::ui::RunsPage</name>
    <message>
        <source>Runs by day and feed</source>
        <translation>各任务每日对账情况</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>对账记录</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Missing</source>
        <comment>a day without a run</comment>
        <translation>未对账</translation>
    </message>
    <message>
        <source>%1 open</source>
        <translation>%1 条未关闭</translation>
    </message>
    <message>
        <source>Diffs closed</source>
        <translation>差错已关闭</translation>
    </message>
    <message>
        <source>No trades</source>
        <translation>无交易</translation>
    </message>
    <message>
        <source>No diffs</source>
        <translation>无差错</translation>
    </message>
</context>
<context>
    <name>recondesk::ui::Shell</name>
    <message>
        <source>Feed</source>
        <translation>对账任务</translation>
    </message>
    <message>
        <source>Demo workspace</source>
        <translation>演示账套</translation>
    </message>
    <message>
        <source>Recondesk</source>
        <translation>对账工作台</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Diff pool</source>
        <translation>差错池</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>对账记录</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Choose files to reconcile…</source>
        <translation>选择要对账的文件…</translation>
    </message>
    <message>
        <source>Users and feeds</source>
        <translation>用户与任务</translation>
    </message>
    <message>
        <source>Find a trade or a command</source>
        <translation>查找交易或命令</translation>
    </message>
    <message>
        <source>Choose a feed</source>
        <translation>选择对账任务</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>刷新</translation>
    </message>
    <message>
        <source>Switch to %1 (%2)</source>
        <translation>切换为 %1（%2）</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>退出登录</translation>
    </message>
    <message>
        <source>All feeds</source>
        <translation>全部对账任务</translation>
    </message>
    <message>
        <source>Only an operator or a supervisor can import files.</source>
        <translation>只有操作员或主管可以导入文件。</translation>
    </message>
    <message>
        <source>Wait for this run to end, then add the files again.</source>
        <translation>请等本次对账结束后再添加文件。</translation>
    </message>
</context>
<context>
    <name>recondesk::ui::StartScreen</name>
    <message>
        <source>Try the demo</source>
        <translation>体验演示</translation>
    </message>
    <message>
        <source>Create a workspace</source>
        <translation>新建账套</translation>
    </message>
    <message>
        <source>Open a workspace</source>
        <translation>打开账套</translation>
    </message>
    <message>
        <source>Workspaces (*.recondesk);;All files (*)</source>
        <translation>账套 (*.recondesk);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Recondesk</source>
        <translation>对账工作台</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>欢迎使用</translation>
    </message>
    <message>
        <source>Match your ledger against the channel&apos;s statement and your orders, and see exactly where they differ.</source>
        <translation>将我方账务与渠道账单、上游交易逐笔核对，差在哪里一目了然。</translation>
    </message>
    <message>
        <source>Two weeks of sample trades, ready to explore</source>
        <translation>两周的示例交易，打开即可查看</translation>
    </message>
    <message>
        <source>Reconcile your own files, kept on this computer</source>
        <translation>核对您自己的文件，数据保存在本机</translation>
    </message>
    <message>
        <source>Sign in to one that already exists</source>
        <translation>登录已有的账套</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>更改…</translation>
    </message>
    <message>
        <source>Workspace file</source>
        <translation>账套文件</translation>
    </message>
    <message>
        <source>You will be its admin and an operator, and can add others later.</source>
        <translation>您将成为该账套的管理员兼操作员，之后可以添加其他用户。</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>用户名</translation>
    </message>
    <message>
        <source>Password (%1 or more characters)</source>
        <translation>密码（至少 %1 个字符）</translation>
    </message>
    <message>
        <source>Password again</source>
        <translation>确认密码</translation>
    </message>
    <message>
        <source>Create workspace</source>
        <translation>创建账套</translation>
    </message>
    <message>
        <source>The two passwords differ. Type them again.</source>
        <translation>两次输入的密码不一致，请重新输入。</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>Who will you be?</source>
        <translation>选择一个演示身份</translation>
    </message>
    <message>
        <source>Each demo user has a different role. You can switch at any time from the menu under your name.</source>
        <translation>每位演示用户的角色不同，可随时在右上角的用户菜单中切换。</translation>
    </message>
    <message>
        <source>Other workspaces</source>
        <translation>其他账套</translation>
    </message>
    <message>
        <source>Reconciling the demo&apos;s days…</source>
        <translation>正在核对演示数据…</translation>
    </message>
    <message>
        <source>Your files will be imported as soon as you are in a workspace.</source>
        <translation>进入账套后将自动导入您的文件。</translation>
    </message>
</context>
<context>
    <name>recondesk::ui::Window</name>
    <message>
        <source>Recondesk</source>
        <translation>对账工作台</translation>
    </message>
    <message>
        <source>System theme</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>浅色主题</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>深色主题</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出程序</translation>
    </message>
</context>
</TS>
