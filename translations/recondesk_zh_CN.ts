<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>AuditText</name>
    <message>
        <source>Workspace created</source>
        <translation>创建账套</translation>
    </message>
    <message>
        <source>Sign-in failed</source>
        <translation>登录失败</translation>
    </message>
    <message>
        <source>User added</source>
        <translation>新增用户</translation>
    </message>
    <message>
        <source>Access changed</source>
        <translation>变更权限</translation>
    </message>
    <message>
        <source>Password changed</source>
        <translation>修改密码</translation>
    </message>
    <message>
        <source>Password reset</source>
        <translation>重置密码</translation>
    </message>
    <message>
        <source>Settings changed</source>
        <translation>变更设置</translation>
    </message>
    <message>
        <source>Run stored</source>
        <translation>完成对账</translation>
    </message>
    <message>
        <source>Diffs raised</source>
        <translation>产生差错</translation>
    </message>
    <message>
        <source>Evidence changed</source>
        <translation>证据变更</translation>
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
        <source>Came back after a fix</source>
        <translation>处理后复发</translation>
    </message>
    <message>
        <source>Claimed</source>
        <translation>认领</translation>
    </message>
    <message>
        <source>Assigned</source>
        <translation>指派</translation>
    </message>
    <message>
        <source>Handed back</source>
        <translation>退回</translation>
    </message>
    <message>
        <source>Priority changed</source>
        <translation>调整优先级</translation>
    </message>
    <message>
        <source>Note added</source>
        <translation>添加备注</translation>
    </message>
    <message>
        <source>File attached</source>
        <translation>添加附件</translation>
    </message>
    <message>
        <source>Resolved</source>
        <translation>人工完成</translation>
    </message>
    <message>
        <source>Proposed</source>
        <translation>提交审批</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>撤回</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>驳回</translation>
    </message>
    <message>
        <source>Voided</source>
        <translation>已失效</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>批准</translation>
    </message>
    <message>
        <source>Approval refused</source>
        <translation>审批被拒</translation>
    </message>
    <message>
        <source>Posted</source>
        <translation>过账</translation>
    </message>
    <message>
        <source>Escalated</source>
        <translation>已升级</translation>
    </message>
    <message>
        <source>Handed over</source>
        <translation>移交</translation>
    </message>
    <message>
        <source>Audit row %1 was edited.</source>
        <translation>审计记录 %1 被修改过。</translation>
    </message>
    <message>
        <source>Audit row %1 was removed.</source>
        <translation>审计记录 %1 被删除。</translation>
    </message>
    <message>
        <source>Audit row %1 was inserted.</source>
        <translation>审计记录 %1 是事后插入的。</translation>
    </message>
    <message>
        <source>Voucher %1 was edited after it was posted (%2).</source>
        <translation>凭证 %1 过账后被修改过（%2）。</translation>
    </message>
    <message>
        <source>Voucher %1 was removed from the journal.</source>
        <translation>凭证 %1 被从调整账中删除。</translation>
    </message>
    <message>
        <source>Voucher %1 is in the journal, but was never posted.</source>
        <translation>凭证 %1 在调整账中，但从未过账。</translation>
    </message>
    <message>
        <source>Voucher %1 does not balance.</source>
        <translation>凭证 %1 借贷不平。</translation>
    </message>
    <message>
        <source>The journal&apos;s numbers have a gap at %1.</source>
        <translation>凭证号在 %1 处断号。</translation>
    </message>
    <message>
        <source>Diff %1 is not as its audit rows left it.</source>
        <translation>差错 %1 与其审计记录不符。</translation>
    </message>
    <message>
        <source>Diff %1 was removed.</source>
        <translation>差错 %1 被删除。</translation>
    </message>
    <message>
        <source>Diff %1 is in the pool, but no run raised it.</source>
        <translation>差错 %1 在差错池中，但并非由对账产生。</translation>
    </message>
    <message>
        <source>The user %1 was changed without an audit row.</source>
        <translation>用户 %1 被修改，但没有审计记录。</translation>
    </message>
    <message>
        <source>The setting %1 was changed without an audit row.</source>
        <translation>设置 %1 被修改，但没有审计记录。</translation>
    </message>
    <message>
        <source>The stored file with SHA-256 %1 is damaged or missing.</source>
        <translation>SHA-256 为 %1 的存档文件已损坏或丢失。</translation>
    </message>
    <message>
        <source>No audit row has the hash %1. If it was copied rightly, the trail has been rewritten or shortened.</source>
        <translation>没有哈希值为 %1 的审计记录。若抄录无误，则审计日志已被重写或截短。</translation>
    </message>
    <message>
        <source>Run held</source>
        <translation>对账被拦截</translation>
    </message>
    <message>
        <source>Held run accepted</source>
        <translation>放行被拦截的对账</translation>
    </message>
    <message>
        <source>Day without trade</source>
        <translation>无交易日</translation>
    </message>
    <message>
        <source>Hold lifted</source>
        <translation>解除拦截</translation>
    </message>
    <message>
        <source>Opening balances entered</source>
        <translation>录入期初余额</translation>
    </message>
    <message>
        <source>Sample reviewed</source>
        <translation>抽样复核</translation>
    </message>
    <message>
        <source>Taken by a handler</source>
        <translation>自动处置接手</translation>
    </message>
    <message>
        <source>Fixed automatically</source>
        <translation>已自动完成</translation>
    </message>
    <message>
        <source>Signed off</source>
        <translation>已签核</translation>
    </message>
    <message>
        <source>Reopened</source>
        <translation>已反签核</translation>
    </message>
    <message>
        <source>Archived</source>
        <translation>已归档</translation>
    </message>
    <message>
        <source>Archive located</source>
        <translation>已重新定位归档</translation>
    </message>
    <message>
        <source>Archive restored</source>
        <translation>已恢复归档</translation>
    </message>
    <message>
        <source>The archive %1 is damaged: it is no longer the file that was written.</source>
        <translation>归档 %1 已损坏：它与写入时的文件不再一致。</translation>
    </message>
    <message>
        <source>The sign-off of %1 is not as its audit rows left it.</source>
        <translation>%1 的签核与审计日志的记载不符。</translation>
    </message>
    <message>
        <source>The archive %1 is missing.</source>
        <translation>归档 %1 已丢失。</translation>
    </message>
</context>
<context>
    <name>AuditWords</name>
    <message>
        <source>Unknown name</source>
        <translation>未知用户名</translation>
    </message>
    <message>
        <source>A run</source>
        <translation>系统对账</translation>
    </message>
    <message>
        <source>A deadline</source>
        <translation>时限检查</translation>
    </message>
    <message>
        <source>The loop check</source>
        <translation>反复差错检查</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>工作区</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>对账记录</translation>
    </message>
    <message>
        <source>Diff</source>
        <translation>差错</translation>
    </message>
    <message>
        <source>Proposal</source>
        <translation>申请</translation>
    </message>
    <message>
        <source>Suspense item</source>
        <translation>挂账项</translation>
    </message>
    <message>
        <source>Handover</source>
        <translation>移交记录</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>序号</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>操作人</translation>
    </message>
    <message>
        <source>What</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>About</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>Trade or name</source>
        <translation>交易单号或名称</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因说明</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>变更前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>变更后</translation>
    </message>
    <message>
        <source>Hash</source>
        <translation>哈希值</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>第 %1 行分录</translation>
    </message>
    <message>
        <source>%1 file %2</source>
        <translation>%1文件 %2</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>At stake</source>
        <translation>涉及金额</translation>
    </message>
    <message>
        <source>Holder</source>
        <translation>经办人</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>Root cause</source>
        <translation>差错原因</translation>
    </message>
    <message>
        <source>Superseded by</source>
        <translation>替代差错</translation>
    </message>
    <message>
        <source>Evidence fingerprint</source>
        <translation>原始记录指纹</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Size, in bytes</source>
        <translation>大小（字节）</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Digest</source>
        <translation>摘要值</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Approvals</source>
        <translation>审批</translation>
    </message>
    <message>
        <source>Voucher number</source>
        <translation>凭证号</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Cancels</source>
        <translation>被撤销凭证</translation>
    </message>
    <message>
        <source>Refused because</source>
        <translation>拒绝原因</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation>已停用</translation>
    </message>
    <message>
        <source>Feed</source>
        <translation>对账任务</translation>
    </message>
    <message>
        <source>Settings version</source>
        <translation>设置版本</translation>
    </message>
    <message>
        <source>Replaces</source>
        <translation>被替换记录</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>条数</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>Not a supervisor</source>
        <translation>不是主管</translation>
    </message>
    <message>
        <source>Their own proposal</source>
        <translation>不能审批本人的申请</translation>
    </message>
    <message>
        <source>They had already approved it</source>
        <translation>本人已批准过</translation>
    </message>
    <message>
        <source>It had already been decided</source>
        <translation>申请已有结论</translation>
    </message>
    <message>
        <source>It could no longer be carried out</source>
        <translation>申请已无法执行</translation>
    </message>
    <message>
        <source>Red debit</source>
        <translation>红字借方</translation>
    </message>
    <message>
        <source>Red credit</source>
        <translation>红字贷方</translation>
    </message>
    <message>
        <source>Blue debit</source>
        <translation>蓝字借方</translation>
    </message>
    <message>
        <source>Blue credit</source>
        <translation>蓝字贷方</translation>
    </message>
    <message>
        <source>Held for</source>
        <translation>拦截原因</translation>
    </message>
    <message>
        <source>The cross-day handler</source>
        <translation>跨日自动处置</translation>
    </message>
    <message>
        <source>A sign-off</source>
        <translation>签核</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>会计期间</translation>
    </message>
    <message>
        <source>Belongs to</source>
        <translation>归属期间</translation>
    </message>
    <message>
        <source>Balance in the books</source>
        <translation>账面余额</translation>
    </message>
    <message>
        <source>Balance at the channel</source>
        <translation>渠道余额</translation>
    </message>
    <message>
        <source>Archive&apos;s SHA-256</source>
        <translation>归档的 SHA-256</translation>
    </message>
    <message>
        <source>Item of the sample</source>
        <translation>抽样序号</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>复核结论</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>有误</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>无误</translation>
    </message>
</context>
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
    <name>ChangesView</name>
    <message>
        <source>What</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>变更前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>变更后</translation>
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
    <message>
        <source>UnionPay</source>
        <translation>银联</translation>
    </message>
</context>
<context>
    <name>ClosingForms</name>
    <message>
        <source>This locks the books of every feed through %1, and keeps the reports as they are now.</source>
        <translation>签核后，全部对账任务将锁定至 %1，报表按当前内容存档。</translation>
    </message>
    <message>
        <source>It also signs off %1.</source>
        <translation>将一并签核 %1。</translation>
    </message>
    <message>
        <source>No diff of this period or before it is open.</source>
        <translation>本期及以前没有未关闭差错。</translation>
    </message>
    <message>
        <source>Still open: %1. They can be fixed afterwards, in the open period.</source>
        <translation>仍有未关闭差错：%1。签核后仍可处置，计入未锁定的期间。</translation>
    </message>
    <message>
        <source>Open diffs</source>
        <translation>未关闭差错</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Feed</source>
        <translation>对账任务</translation>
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
        <source>Open diffs beyond this list: %1</source>
        <translation>另有未列出的未关闭差错：%1</translation>
    </message>
    <message>
        <source>Items in suspense: %1</source>
        <translation>挂账项：%1</translation>
    </message>
    <message>
        <source>Waiting in the outbox: %1</source>
        <translation>待移交：%1</translation>
    </message>
    <message>
        <source>This closes a year, so pending vouchers are voided and must be proposed again: %1</source>
        <translation>本次签核将结束一个年度，待审批的凭证会作废，须重新申请：%1</translation>
    </message>
    <message>
        <source>Sign off %1</source>
        <translation>签核 %1</translation>
    </message>
    <message>
        <source>Sign off</source>
        <translation>签核</translation>
    </message>
    <message>
        <source>Note (optional)</source>
        <translation>备注（选填）</translation>
    </message>
    <message>
        <source>%1 is signed off. Keep the audit chain&apos;s head outside the workspace; each signed report has it too:</source>
        <translation>%1 已签核。请将审计链头保存在账套之外；每份已签核的报表上也有：</translation>
    </message>
    <message>
        <source>This unlocks %1 for every feed. Sign-offs to be made again: %2. Their signed reports stay on record.</source>
        <translation>全部对账任务的 %1 将解除锁定。须重新签核：%2。已签核的报表仍会留档。</translation>
    </message>
    <message>
        <source>Reopen %1</source>
        <translation>反签核 %1</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>反签核</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Reopened %1.</source>
        <translation>已反签核 %1。</translation>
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
    <name>ConvergenceChart</name>
    <message>
        <source>New and open diffs by day</source>
        <translation>每日新增与未关闭差错</translation>
    </message>
    <message>
        <source>Clean</source>
        <translation>已清零</translation>
    </message>
    <message>
        <source>Diffs</source>
        <translation>有差错</translation>
    </message>
    <message>
        <source>Trades: %1</source>
        <translation>交易笔数：%1</translation>
    </message>
    <message>
        <source>New %1: %2</source>
        <translation>新增 %1：%2</translation>
    </message>
    <message>
        <source>Open at its close: %1</source>
        <translation>日终未关闭：%1</translation>
    </message>
    <message>
        <source>Clean in a row: %1</source>
        <translation>连续清零 %1 天</translation>
    </message>
    <message>
        <source>Open at the day&apos;s close</source>
        <translation>日终未关闭</translation>
    </message>
    <message>
        <source>Signed off</source>
        <translation>已签核</translation>
    </message>
</context>
<context>
    <name>DayActions</name>
    <message>
        <source>Accept the held run…</source>
        <translation>放行已拦截的对账…</translation>
    </message>
    <message>
        <source>Accept…</source>
        <translation>放行…</translation>
    </message>
    <message>
        <source>Run the held files again</source>
        <translation>用已拦截的文件重新对账</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>重新对账</translation>
    </message>
    <message>
        <source>Discard the held run…</source>
        <translation>作废已拦截的对账…</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>作废…</translation>
    </message>
    <message>
        <source>Declare a day without trade…</source>
        <translation>登记为无交易日…</translation>
    </message>
    <message>
        <source>Day without trade…</source>
        <translation>无交易日…</translation>
    </message>
    <message>
        <source>If the files are right as they are, a supervisor can accept the run.</source>
        <translation>如文件确实无误，可由主管放行。</translation>
    </message>
    <message>
        <source>If nothing was traded, a supervisor can declare a day without trade.</source>
        <translation>如当日确无交易，可由主管登记为无交易日。</translation>
    </message>
    <message>
        <source>Accept the held run</source>
        <translation>放行已拦截的对账</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>放行</translation>
    </message>
    <message>
        <source>Its files are reconciled as they are, and every diff in them is raised.</source>
        <translation>将按现有文件对账，其中的差错全部进入差错池。</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Discard the held run</source>
        <translation>作废已拦截的对账</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>作废</translation>
    </message>
    <message>
        <source>The day is then as it was before these files were run.</source>
        <translation>当日将恢复到导入这些文件之前的状态。</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Day without trade</source>
        <translation>无交易日</translation>
    </message>
    <message>
        <source>Declare</source>
        <translation>登记</translation>
    </message>
    <message>
        <source>The day counts as reconciled, without any files.</source>
        <translation>当日无需文件，视为已对账。</translation>
    </message>
</context>
<context>
    <name>DayText</name>
    <message>
        <source>the ledger</source>
        <translation>我方账务</translation>
    </message>
    <message>
        <source>the statement</source>
        <translation>渠道账单</translation>
    </message>
    <message>
        <source>the order export</source>
        <translation>上游交易</translation>
    </message>
    <message>
        <source> and </source>
        <translation>和</translation>
    </message>
    <message>
        <source>have an amount that is 100 times the other: one export is probably in minor units</source>
        <translation>金额相差 100 倍：某份导出可能以分为单位</translation>
    </message>
    <message>
        <source>differ in amount: one export may give net amounts</source>
        <translation>金额不一致：某份导出可能是净额</translation>
    </message>
    <message>
        <source>differ in currency: check the feed&apos;s currency</source>
        <translation>币种不一致：请检查对账任务的币种</translation>
    </message>
    <message>
        <source>differ in fee: the rate may have changed</source>
        <translation>手续费不一致：费率可能已变更</translation>
    </message>
    <message>
        <source>differ in status in the same way: one export may be out of date</source>
        <translation>状态差异相同：某份导出可能已过时</translation>
    </message>
    <message>
        <source>have the unmapped status &quot;%1&quot;</source>
        <translation>含未映射的状态“%1”</translation>
    </message>
    <message>
        <source>point the other way: one export&apos;s signs may be turned</source>
        <translation>收支方向相反：某份导出的正负号可能颠倒</translation>
    </message>
    <message>
        <source>are in %1 twice: it may hold an export twice</source>
        <translation>在%1中重复：其中可能含重复导出的内容</translation>
    </message>
    <message>
        <source>are missing from %1: it may be cut short, or of another account</source>
        <translation>在%1中缺失：文件可能不完整，或属于其他账户</translation>
    </message>
    <message>
        <source>have changed since their vouchers were posted</source>
        <translation>在凭证过账后又有变动</translation>
    </message>
    <message>
        <source>There are no rows in %1.</source>
        <translation>%1中没有任何记录。</translation>
    </message>
    <message>
        <source>One and the same file stands for %1.</source>
        <translation>%1是同一个文件。</translation>
    </message>
    <message>
        <source>%1 of the %2 rows in %3 belong to other days. Run the days that it covers: %4.</source>
        <translation>%3的 %2 条记录中有 %1 条属于其他日期。请按其实际覆盖的日期对账：%4。</translation>
    </message>
    <message>
        <source>There are %1 rows in %2, where recent days had about %3.</source>
        <translation>%2有 %1 条记录，而近期每天约为 %3 条。</translation>
    </message>
    <message>
        <source>It would raise %1 diffs on %2 trades. %3 of them %4.</source>
        <translation>%2 笔交易将产生 %1 条差错，其中 %3 条%4。</translation>
    </message>
    <message>
        <source>%1 open %2 on %3</source>
        <translation>%3 有 %1 条未关闭的 %2</translation>
    </message>
    <message>
        <source>%1 is held for %2</source>
        <translation>%1 的 %2 已拦截</translation>
    </message>
    <message>
        <source>%1 has no run for %2</source>
        <translation>%1 的 %2 尚未对账</translation>
    </message>
    <message>
        <source>%1 new %2 on %3 for %4</source>
        <translation>%3 在 %4 新增 %1 条 %2</translation>
    </message>
    <message>
        <source>%1 %2 on %3 still open at the close of %4</source>
        <translation>%3 在 %4 日终仍有 %1 条 %2 未关闭</translation>
    </message>
    <message>
        <source>Converged: %1 clean days in a row</source>
        <translation>已收敛：连续 %1 个清零日</translation>
    </message>
    <message>
        <source>%1 clean days in a row, but an earlier day is not reconciled</source>
        <translation>已连续 %1 个清零日，但此前有日期尚未完成对账</translation>
    </message>
    <message>
        <source>%1 of %2 clean days</source>
        <translation>清零日 %1 / %2</translation>
    </message>
    <message>
        <source>are missing from the statement: it may be cut short, or of another account. If the ledger also covers other channels, run their feeds with the same file, and this day will follow</source>
        <translation>不在渠道账单中：账单可能不完整，或属于其他账户。若我方账务还包含其他渠道，请用同一文件运行这些渠道的对账任务，本日会随之完成</translation>
    </message>
    <message>
        <source>are booked to another channel: check the feeds&apos; channel words</source>
        <translation>记在了其他渠道名下：请检查各对账任务的渠道名称</translation>
    </message>
    <message>
        <source>%1 waits for the feeds that share its ledger to be run for %2</source>
        <translation>%1 正等待共用账务的其他对账任务完成 %2 的对账</translation>
    </message>
    <message>
        <source>A statement has not come for %1</source>
        <translation>%1 的账单尚未到达</translation>
    </message>
    <message>
        <source>%1 has not been run.</source>
        <translation>%1 尚未对账。</translation>
    </message>
    <message>
        <source>%1 days have not been run. The first is %2.</source>
        <translation>有 %1 天尚未对账，最早为 %2。</translation>
    </message>
    <message>
        <source>The diff rate jumped on %1</source>
        <translation>%1 的差错率骤升</translation>
    </message>
    <message>
        <source>%1 new diffs on %2: %3, where %4 is usual.</source>
        <translation>%2 新增 %1 笔差错，差错率为 %3，平时为 %4。</translation>
    </message>
    <message>
        <source>Diffs that came back after a fix: %1</source>
        <translation>处置后再次出现的差错：%1</translation>
    </message>
    <message>
        <source>Find the cause before fixing them again.</source>
        <translation>请先查明原因，再行处置。</translation>
    </message>
    <message>
        <source>Tickets past their deadline: %1</source>
        <translation>已超时的工单：%1</translation>
    </message>
    <message>
        <source>They stay late until they are closed.</source>
        <translation>关闭之前会一直显示为超时。</translation>
    </message>
    <message>
        <source>Approvals past their deadline: %1</source>
        <translation>已超时的审批：%1</translation>
    </message>
    <message>
        <source>They wait for a supervisor.</source>
        <translation>正等待主管审批。</translation>
    </message>
    <message>
        <source>Overdue in the outbox: %1</source>
        <translation>逾期未移交：%1</translation>
    </message>
    <message>
        <source>Approved, but not yet handed over.</source>
        <translation>已批准，但尚未移交。</translation>
    </message>
    <message>
        <source>Aged suspense items: %1</source>
        <translation>超龄挂账：%1</translation>
    </message>
    <message>
        <source>Clear them, or offset them against each other.</source>
        <translation>请予以核销，或相互对冲。</translation>
    </message>
    <message>
        <source>No diff for %1 days on %2</source>
        <translation>%2 已连续 %1 天没有差错</translation>
    </message>
    <message>
        <source>Review the sample of %1, to be sure that trades really match.</source>
        <translation>请复核 %1 的抽样，确认交易确实对平。</translation>
    </message>
    <message>
        <source>Cross-day diffs recur on %1. A grace of %2 minutes would have covered %3 of the last %4.</source>
        <translation>%1 反复出现跨日差错。宽限时间若为 %2 分钟，最近 %4 笔中有 %3 笔可以避免。</translation>
    </message>
</context>
<context>
    <name>DayWords</name>
    <message>
        <source>Not due</source>
        <translation>无需对账</translation>
    </message>
    <message>
        <source>No trade</source>
        <translation>无交易</translation>
    </message>
    <message>
        <source>Reconciled</source>
        <translation>已对账</translation>
    </message>
    <message>
        <source>Missing</source>
        <comment>a day without a run</comment>
        <translation>未对账</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>已拦截</translation>
    </message>
    <message>
        <source>Was held</source>
        <translation>曾被拦截</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Replaced</source>
        <translation>已被替换</translation>
    </message>
    <message>
        <source>%1 was held, and is not reconciled.</source>
        <translation>%1 已拦截，尚未完成对账。</translation>
    </message>
    <message>
        <source>%1 days were held, and are not reconciled. The first is %2.</source>
        <translation>有 %1 天已拦截，尚未完成对账，最早为 %2。</translation>
    </message>
    <message>
        <source>Waiting</source>
        <comment>for the feeds that share its ledger</comment>
        <translation>等待中</translation>
    </message>
</context>
<context>
    <name>DecisionForms</name>
    <message>
        <source>Approve</source>
        <translation>批准</translation>
    </message>
    <message>
        <source>Note (optional)</source>
        <translation>备注（选填）</translation>
    </message>
    <message>
        <source>The last approval that a proposal needs carries it out at once.</source>
        <translation>所需审批齐全后，申请立即生效。</translation>
    </message>
    <message>
        <source>You approved %1.</source>
        <translation>已批准 %1。</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>驳回</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>The proposer reads this, so say what should change.</source>
        <translation>申请人会看到此理由，请写明需要如何修改。</translation>
    </message>
    <message>
        <source>You rejected %1.</source>
        <translation>已驳回 %1。</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>撤回</translation>
    </message>
    <message>
        <source>Afterwards you can amend it and submit it again.</source>
        <translation>撤回后可以修改并重新提交。</translation>
    </message>
    <message>
        <source>You withdrew %1.</source>
        <translation>已撤回 %1。</translation>
    </message>
</context>
<context>
    <name>DialogFrame</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>DiffSheet</name>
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
    <message>
        <source>Holder</source>
        <translation>经办人</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>时限</translation>
    </message>
    <message>
        <source>Root cause</source>
        <translation>差错原因</translation>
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
    <message>
        <source>Something arrived after this trade&apos;s voucher, and leaves a remainder of %1.</source>
        <translation>该交易的凭证过账后又有新记录到达，尚余差额 %1。</translation>
    </message>
    <message>
        <source>1 diff</source>
        <translation>1 条差错</translation>
    </message>
    <message>
        <source>%1 diffs</source>
        <translation>%1 条差错</translation>
    </message>
    <message>
        <source>something arrived after a voucher</source>
        <translation>凭证过账后又有新记录到达</translation>
    </message>
    <message>
        <source>This trade of %1 went through this feed&apos;s channel, but the ledger booked it to another.</source>
        <translation>这笔 %1 的交易经由本对账任务的渠道完成，我方账务却记在了其他渠道。</translation>
    </message>
    <message>
        <source>booked to another channel</source>
        <translation>记错渠道</translation>
    </message>
</context>
<context>
    <name>DraftView</name>
    <message>
        <source>It closes %1 diffs at once.</source>
        <translation>将同时关闭 %1 条差错。</translation>
    </message>
    <message>
        <source>Accounts that the proposer chose: %1.</source>
        <translation>申请人指定的科目：%1。</translation>
    </message>
    <message>
        <source>At stake</source>
        <translation>涉及金额</translation>
    </message>
</context>
<context>
    <name>Entrance</name>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Recondesk</source>
        <translation>对账工作台</translation>
    </message>
</context>
<context>
    <name>EntriesView</name>
    <message>
        <source>Red</source>
        <translation>红字</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝字</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>原分录</translation>
    </message>
    <message>
        <source>The entry that is reversed</source>
        <translation>被冲销的分录</translation>
    </message>
    <message>
        <source>Net</source>
        <translation>净影响</translation>
    </message>
    <message>
        <source>No account changes</source>
        <translation>各科目均无变动</translation>
    </message>
    <message>
        <source>What changes in each account</source>
        <translation>各科目的净变动</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>分录</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>科目</translation>
    </message>
    <message>
        <source>Debit</source>
        <translation>借方</translation>
    </message>
    <message>
        <source>Credit</source>
        <translation>贷方</translation>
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
        <source>The header has this column twice. Remove or rename one.</source>
        <translation>表头中此列出现了两次。请删除或重命名其中一列。</translation>
    </message>
    <message>
        <source>The header has more than %1 columns. Export fewer.</source>
        <translation>表头超过 %1 列。请减少导出的列。</translation>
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
        <source>&quot;%1&quot; has more decimals than %2, which has %3. Correct the amount or the currency.</source>
        <translation>“%1”的小数位数多于 %2 的 %3 位。请更正金额或币种。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time between 1971 and 2099. Write it like 2026-09-14 10:30:00.</source>
        <translation>“%1”不是 1971 至 2099 年之间的时间。请写成 2026-09-14 10:30:00 的形式。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a currency code. Use one like CNY or USD.</source>
        <translation>“%1”不是币种代码。请使用 CNY、USD 这样的代码。</translation>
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
        <translation>此操作需要%1角色。请联系账套管理员。</translation>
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
    <message>
        <source>The password was wrong too many times. Try again in %1 seconds.</source>
        <translation>密码错误次数过多，请在 %1 秒后重试。</translation>
    </message>
    <message>
        <source>This user is disabled. Ask the workspace&apos;s admin.</source>
        <translation>该用户已停用。请联系账套管理员。</translation>
    </message>
    <message>
        <source>There is no user named &quot;%1&quot;.</source>
        <translation>没有名为“%1”的用户。</translation>
    </message>
    <message>
        <source>The workspace would have no admin left. Make someone else an admin first.</source>
        <translation>账套将没有管理员。请先将其他人设为管理员。</translation>
    </message>
    <message>
        <source>There would be too few supervisors to approve: %1 needed, besides whoever proposes. Add a supervisor first.</source>
        <translation>可审批的主管人数不足：除申请人外需要 %1 位。请先添加主管。</translation>
    </message>
    <message>
        <source>%1 cannot work tickets. Choose an operator or a supervisor.</source>
        <translation>%1 不能处理工单。请选择操作员或主管。</translation>
    </message>
    <message>
        <source>The request id &quot;%1&quot; was already used for something else. Give each request its own.</source>
        <translation>请求编号“%1”已用于其他操作。每个请求请使用不同的编号。</translation>
    </message>
    <message>
        <source>%1 changed this first (%2, %3), so nothing was done. Look at it again.</source>
        <translation>%1 已先行操作（%2，%3），本次操作未执行。请重新查看。</translation>
    </message>
    <message>
        <source>Nobody holds this diff. Claim it first.</source>
        <translation>该差错尚未认领。请先认领。</translation>
    </message>
    <message>
        <source>%1 holds diff %2. Ask them or a supervisor to pass it on.</source>
        <translation>差错 %2 由 %1 处理中。请联系本人或主管转交。</translation>
    </message>
    <message>
        <source>A proposal for this is waiting for approval. It must be decided or withdrawn first.</source>
        <translation>已有待审批的申请，须先审批或撤回。</translation>
    </message>
    <message>
        <source>You cannot decide your own proposal. Another supervisor must.</source>
        <translation>不能审批自己提交的申请，须由其他主管处理。</translation>
    </message>
    <message>
        <source>Only %1, who proposed this, can withdraw it.</source>
        <translation>只有申请人 %1 可以撤回。</translation>
    </message>
    <message>
        <source>You have already approved this. It waits for a second supervisor.</source>
        <translation>您已批准，正等待第二位主管审批。</translation>
    </message>
    <message>
        <source>Write a note that says why.</source>
        <translation>请填写说明。</translation>
    </message>
    <message>
        <source>A note can have up to %1 characters. Attach a file for more.</source>
        <translation>说明最多 %1 个字。更多内容请作为附件上传。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a root cause. Use one of: %2.</source>
        <translation>“%1”不是有效的差错原因。请使用：%2。</translation>
    </message>
    <message>
        <source>An attachment can have up to %1 MB.</source>
        <translation>附件不能超过 %1 MB。</translation>
    </message>
    <message>
        <source>No money is at stake here, so there is no voucher to draft. Close the diff with a note.</source>
        <translation>该差错不涉及金额，无需生成凭证。请填写说明后关闭。</translation>
    </message>
    <message>
        <source>Nothing is drafted while the status &quot;%1&quot; is unmapped. Map it, then run the day again.</source>
        <translation>状态“%1”尚未映射，不能生成凭证。请先映射，再重新对账。</translation>
    </message>
    <message>
        <source>This trade has too many records for one voucher. Correct the export and run the day again, or close the diff.</source>
        <translation>该交易的记录过多，一张凭证无法容纳。请更正导出文件后重新对账，或关闭该差错。</translation>
    </message>
    <message>
        <source>That kind of fix does not suit this diff.</source>
        <translation>该处理方式不适用于此差错。</translation>
    </message>
    <message>
        <source>The chart of accounts has no account &quot;%1&quot;.</source>
        <translation>科目表中没有科目“%1”。</translation>
    </message>
    <message>
        <source>The account %1 cannot be swapped here: a channel&apos;s cash, and lines that undo earlier ones, stay as drafted.</source>
        <translation>此处不能更换科目 %1：渠道资金科目及冲销原分录的行须保持不变。</translation>
    </message>
    <message>
        <source>The draft has no line %1.</source>
        <translation>草稿中没有第 %1 行。</translation>
    </message>
    <message>
        <source>This is not a posted voucher.</source>
        <translation>这不是已过账的凭证。</translation>
    </message>
    <message>
        <source>This voucher has already been cancelled, by %1.</source>
        <translation>该凭证已被 %1 撤销。</translation>
    </message>
    <message>
        <source>A cancellation cannot be cancelled. Propose a new fix for the trade.</source>
        <translation>撤销凭证不能再撤销。请为该交易重新提交处理方案。</translation>
    </message>
    <message>
        <source>The ledger has made this correction in its own records. Change it there, and run the day again.</source>
        <translation>账务系统已在原记录上完成此更正。请在账务系统中修改后重新对账。</translation>
    </message>
    <message>
        <source>The suspense item of voucher %1 is already settled.</source>
        <translation>凭证 %1 的挂账已核销。</translation>
    </message>
    <message>
        <source>One voucher can clear 1 to %1 suspense items.</source>
        <translation>一张凭证可核销 1 至 %1 笔挂账。</translation>
    </message>
    <message>
        <source>The voucher would not balance (%1), so it was refused. This is a fault in Recondesk; please report it.</source>
        <translation>凭证借贷不平（%1），已拒绝。这是对账工作台的程序错误，请反馈给我们。</translation>
    </message>
    <message>
        <source>Nothing is waiting in the outbox.</source>
        <translation>没有待移交的内容。</translation>
    </message>
    <message>
        <source>The setting %1 cannot be &quot;%2&quot;.</source>
        <translation>设置 %1 不能为“%2”。</translation>
    </message>
    <message>
        <source>The account %1 is in a posting template or on a voucher, so it must stay as it is.</source>
        <translation>科目 %1 已用于记账模板或凭证，须保持不变。</translation>
    </message>
    <message>
        <source>The account %1 does not suit its use. Suspense needs a suspense account, and a channel&apos;s cash an ordinary one that is used for nothing else.</source>
        <translation>科目 %1 与用途不符。挂账须用挂账科目；渠道资金须用普通科目，且不作他用。</translation>
    </message>
    <message>
        <source>This would change nothing.</source>
        <translation>没有任何变更。</translation>
    </message>
    <message>
        <source>This diff is closed, so there is nothing to fix.</source>
        <translation>该差错已关闭，无需处理。</translation>
    </message>
    <message>
        <source>Someone has just changed the settings (%1), so nothing was stored. Try again.</source>
        <translation>其他人刚刚修改了设置（%1），因此未保存任何内容。请重试。</translation>
    </message>
    <message>
        <source>A run</source>
        <translation>对账程序</translation>
    </message>
    <message>
        <source>operator</source>
        <translation>操作员</translation>
    </message>
    <message>
        <source>supervisor</source>
        <translation>主管</translation>
    </message>
    <message>
        <source>auditor</source>
        <translation>审计员</translation>
    </message>
    <message>
        <source>admin</source>
        <translation>管理员</translation>
    </message>
    <message>
        <source>The time zone, cut-off and currency of &quot;%1&quot; are fixed by its first run. Add a new feed.</source>
        <translation>“%1”首次对账后，时区、日切时间和币种不能再修改。请新建对账任务。</translation>
    </message>
    <message>
        <source>This run is not held, or someone has already dealt with it.</source>
        <translation>该次对账未被拦截，或已有人处理。</translation>
    </message>
    <message>
        <source>%1 has been reconciled with trades, so it cannot be a day without trade.</source>
        <translation>%1 已有交易完成对账，不能设为无交易日。</translation>
    </message>
    <message>
        <source>%1 has not begun yet.</source>
        <translation>%1 尚未开始。</translation>
    </message>
    <message>
        <source>The opening balances of &quot;%1&quot; are as of %2, so only later days can be run.</source>
        <translation>“%1”的期初余额截至 %2，只能对之后的日期对账。</translation>
    </message>
    <message>
        <source>The opening balances must be as of a day before the feed&apos;s first run, %1.</source>
        <translation>期初余额的日期必须早于该对账任务的首个对账日 %1。</translation>
    </message>
    <message>
        <source>The open items come to %1, but the statement&apos;s balance less the book&apos;s is %2. Add the missing items; one without a trade number can stand for what nobody can explain.</source>
        <translation>未达项合计 %1，而渠道余额减账面余额为 %2。请补全未达项；无法解释的部分可录为一条没有交易单号的记录。</translation>
    </message>
    <message>
        <source>A table of totals needs the columns date, count (a whole number) and amount, and may have hour (such as 9 or 09:00) and currency.</source>
        <translation>汇总表须有日期、笔数（整数）和金额三列，还可以有小时（如 9 或 09:00）和币种。</translation>
    </message>
    <message>
        <source>%1 has totals more than once.</source>
        <translation>%1 的汇总数出现了不止一次。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a month like 2026-09.</source>
        <translation>“%1”不是形如 2026-09 的月份。</translation>
    </message>
    <message>
        <source>%1 is locked: the books are signed off through %2. A supervisor can reopen it.</source>
        <translation>%1 已锁定：账目已签核至 %2。主管可以反签核。</translation>
    </message>
    <message>
        <source>%1 is not over yet, so it cannot be signed off.</source>
        <translation>%1 尚未结束，不能签核。</translation>
    </message>
    <message>
        <source>Days and months are signed off in date order, and %1 comes first.</source>
        <translation>日和月须按日期顺序签核，请先签核 %1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not reconciled for %2. Run that day, or settle its hold, before signing off.</source>
        <translation>“%1”的 %2 尚未完成对账。签核之前，请先对该日对账，或处理其拦截。</translation>
    </message>
    <message>
        <source>No feed has been run for %1 or before.</source>
        <translation>%1 及以前没有任何对账记录。</translation>
    </message>
    <message>
        <source>%1 has not been signed off.</source>
        <translation>%1 尚未签核。</translation>
    </message>
    <message>
        <source>This needs the archive of %1, which is no longer here. Put the file back, or say where it is now.</source>
        <translation>此操作需要 %1 的归档，但该文件已不在原处。请放回文件，或指明其现在的位置。</translation>
    </message>
    <message>
        <source>This is not one of this workspace&apos;s archives.</source>
        <translation>这不是本账套的归档。</translation>
    </message>
    <message>
        <source>There is already a file of this name.</source>
        <translation>已有同名文件。</translation>
    </message>
    <message>
        <source>The report has %1 rows, and this kind of file takes %2. Save it as CSV, or choose less.</source>
        <translation>报表共 %1 行，而此类文件最多容纳 %2 行。请另存为 CSV，或缩小范围。</translation>
    </message>
    <message>
        <source>The file&apos;s name must end in %1.</source>
        <translation>文件名必须以 %1 结尾。</translation>
    </message>
    <message>
        <source>This is a saved web page or service reply, not a table. It begins &quot;%1&quot;. Download the file again; or if Excel shows a table, save it as .xlsx.</source>
        <translation>这是保存下来的网页或接口回复，不是表格。开头是“%1”。请重新下载；若 Excel 能显示出表格，请另存为 .xlsx。</translation>
    </message>
    <message>
        <source>This workbook is damaged, has a password, or is of a kind that is not read. Save it as .xlsx, without a password.</source>
        <translation>该工作簿已损坏、设有密码，或属于不支持的类型。请另存为不带密码的 .xlsx。</translation>
    </message>
    <message>
        <source>No header names a trade number, an amount and a time in a known way. Set up the file&apos;s columns.</source>
        <translation>没有找到能识别出交易单号、金额和时间的表头。请设置该文件的列。</translation>
    </message>
    <message>
        <source>The header lacks %1, which the format &quot;%2&quot; needs. Rename the columns, or set them up.</source>
        <translation>表头缺少格式“%2”所需的 %1。请修改列名，或设置该文件的列。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a profile&apos;s file nor a known format (%2).</source>
        <translation>“%1”既不是格式配置文件，也不是已知格式（%2）。</translation>
    </message>
    <message>
        <source>Nothing in the file shows whether the mark in &quot;%1&quot; is for decimals or for thousands. Say which in its set-up, or export amounts like 1234.50.</source>
        <translation>无法从文件判断“%1”中的符号是小数点还是千位分隔符。请在列设置中指明，或按 1234.50 的形式导出金额。</translation>
    </message>
    <message>
        <source>Nothing in the file shows whether &quot;%1&quot; has the day or the month first. Say which in its set-up, or export dates like 2026-09-14.</source>
        <translation>无法从文件判断“%1”是日在前还是月在前。请在列设置中指明，或按 2026-09-14 的形式导出日期。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a direction. Use &quot;in&quot; or &quot;out&quot;, or map the word in the file&apos;s set-up.</source>
        <translation>“%1”不是收支方向。请使用“收入”或“支出”，或在列设置中映射该词。</translation>
    </message>
    <message>
        <source>The XML cannot be read (%1). Download or export the file again.</source>
        <translation>无法读取该 XML（%1）。请重新下载或导出。</translation>
    </message>
    <message>
        <source>This is not a whole JSON record (%1). Export the file again.</source>
        <translation>这不是一条完整的 JSON 记录（%1）。请重新导出。</translation>
    </message>
    <message>
        <source>The field %1 is missing or cannot be read: &quot;%2&quot;. Download the statement again.</source>
        <translation>字段 %1 缺失或无法读取：“%2”。请重新下载对账单。</translation>
    </message>
    <message>
        <source>This is a %1 report, which is not a closed statement. Ask the bank for its %2.</source>
        <translation>这是 %1 报告，不是日终对账单。请向银行索取 %2。</translation>
    </message>
    <message>
        <source>More than one column could be the %1: %2. Set up the file&apos;s columns to choose.</source>
        <translation>不止一列可能是 %1：%2。请在列设置中选择。</translation>
    </message>
    <message>
        <source>This looks like &quot;%2&quot;, but its columns have changed. Gone: %1. New: %3. Set up the file&apos;s columns again.</source>
        <translation>该文件像是“%2”，但列已变化。缺少：%1。新增：%3。请重新设置该文件的列。</translation>
    </message>
    <message>
        <source>This row&apos;s fields are not where the format has them. The file was edited or saved in another encoding; download it again.</source>
        <translation>该行各字段的位置与格式不符。文件被编辑过，或以其他编码保存过；请重新下载。</translation>
    </message>
    <message>
        <source>The balance is %1, but the one before it and this row come to %2: off by %3. Rows were removed or edited; download the file again, unfiltered.</source>
        <translation>余额为 %1，而上一余额加本行应为 %2，相差 %3。有行被删除或修改；请重新下载未经筛选的文件。</translation>
    </message>
    <message>
        <source>The net amount is %1, but the amount less the fee is %2. The row was edited; download the file again.</source>
        <translation>净额为 %1，而金额减手续费为 %2。该行被修改过；请重新下载。</translation>
    </message>
    <message>
        <source>The time &quot;%1&quot; has no year, and the file&apos;s name has no date. Give the file its original name.</source>
        <translation>时间“%1”没有年份，文件名中也没有日期。请恢复文件的原名。</translation>
    </message>
    <message>
        <source>The time zone &quot;%1&quot; is unknown, or is the name of several. Export times with an offset, or in UTC.</source>
        <translation>时区“%1”未知，或对应多个时区。请导出带时差的时间，或 UTC 时间。</translation>
    </message>
    <message>
        <source>%1 is in an archive. Restore it first.</source>
        <translation>%1 已归档，请先恢复。</translation>
    </message>
    <message>
        <source>This cell holds the spreadsheet error %1, or a formula without a saved value. Open the workbook, correct any error, and save it.</source>
        <translation>该单元格是电子表格错误值 %1，或是没有保存结果的公式。请打开工作簿，修正错误后保存。</translation>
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
    <name>FeedDay</name>
    <message>
        <source>%1 open</source>
        <translation>%1 条未关闭</translation>
    </message>
    <message>
        <source>Diffs closed</source>
        <translation>差错已关闭</translation>
    </message>
    <message>
        <source>No diffs</source>
        <translation>无差错</translation>
    </message>
    <message>
        <source>Wrong match</source>
        <translation>匹配有误</translation>
    </message>
    <message>
        <source>%1/%2 checked</source>
        <translation>已复核 %1/%2</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>期初</translation>
    </message>
</context>
<context>
    <name>GraceNote</name>
    <message>
        <source>Suggestion</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Propose the longer grace…</source>
        <translation>申请延长宽限时间…</translation>
    </message>
    <message>
        <source>Propose…</source>
        <translation>申请…</translation>
    </message>
    <message>
        <source>A trade that only one side has is then in transit for that long, before it raises a diff. A supervisor must approve the change.</source>
        <translation>此后，只有一方记录的交易在这段时间内视为在途，之后才生成差错。此变更须经主管批准。</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>A longer grace</source>
        <translation>延长宽限时间</translation>
    </message>
    <message>
        <source>Propose</source>
        <translation>申请</translation>
    </message>
    <message>
        <source>Sent for approval.</source>
        <translation>已提交审批。</translation>
    </message>
</context>
<context>
    <name>HistoryView</name>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Raised by the run for %1</source>
        <translation>由 %1 的对账产生</translation>
    </message>
    <message>
        <source>Save the attachment</source>
        <translation>保存附件</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>已保存为 %1。</translation>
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
    <name>ListEditor</name>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>OpeningForm</name>
    <message>
        <source>None, or a file in the layout of your exports</source>
        <translation>无，或与导出文件格式相同的文件</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>The balances at the end of the last day before go-live. The open items must explain the gap between them, and are matched against later days.</source>
        <translation>上线前最后一天的日终余额。两者的差额必须由未达项解释，未达项会与之后各日的记录匹配。</translation>
    </message>
    <message>
        <source>As of</source>
        <translation>截至</translation>
    </message>
    <message>
        <source>In the books</source>
        <translation>账面余额</translation>
    </message>
    <message>
        <source>At the channel</source>
        <translation>渠道余额</translation>
    </message>
    <message>
        <source>For more currencies, write 1,200.50; 80 USD</source>
        <translation>多个币种可写作 1,200.50; 80 USD</translation>
    </message>
    <message>
        <source>Open items that only the books have</source>
        <translation>仅我方有的未达项</translation>
    </message>
    <message>
        <source>Open items that only the channel has</source>
        <translation>仅渠道有的未达项</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>The feed has been run, so this takes a supervisor and a reason.</source>
        <translation>该对账任务已有对账记录，须由主管操作并说明原因。</translation>
    </message>
    <message>
        <source>Opening balances of %1</source>
        <translation>%1 的期初余额</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>录入</translation>
    </message>
    <message>
        <source>The opening balances as of %1 are entered. Open items: %2.</source>
        <translation>已录入截至 %1 的期初余额。未达项：%2。</translation>
    </message>
</context>
<context>
    <name>ProposalSheet</name>
    <message>
        <source>Proposal</source>
        <translation>申请</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>事项</translation>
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
        <source>Proposer</source>
        <translation>申请人</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Root cause</source>
        <translation>差错原因</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>审批结果</translation>
    </message>
</context>
<context>
    <name>ReportPaper</name>
    <message>
        <source>Prepared by:</source>
        <translation>制表：</translation>
    </message>
    <message>
        <source>Reviewed by:</source>
        <translation>复核：</translation>
    </message>
    <message>
        <source>Date:</source>
        <translation>日期：</translation>
    </message>
</context>
<context>
    <name>ReportText</name>
    <message>
        <source>%1 tickets</source>
        <translation>%1 工单</translation>
    </message>
    <message>
        <source>Proof of totals</source>
        <translation>发生额调节表</translation>
    </message>
    <message>
        <source>Balance reconciliation</source>
        <translation>余额调节表</translation>
    </message>
    <message>
        <source>Open diffs by age</source>
        <translation>未关闭差错账龄</translation>
    </message>
    <message>
        <source>Root causes</source>
        <translation>差错原因</translation>
    </message>
    <message>
        <source>Deadlines met</source>
        <translation>时限达成情况</translation>
    </message>
    <message>
        <source>Voucher journal</source>
        <translation>凭证序时簿</translation>
    </message>
    <message>
        <source>Sign-offs</source>
        <translation>签核记录</translation>
    </message>
    <message>
        <source>Summary</source>
        <comment>of a report</comment>
        <translation>概要</translation>
    </message>
    <message>
        <source>Not reconciled, and so missing from these figures</source>
        <translation>尚未完成对账，未计入以下数字</translation>
    </message>
    <message>
        <source>From the ledger to the channel</source>
        <translation>由我方账务调节至渠道账单</translation>
    </message>
    <message>
        <source>By the period that trades belong to</source>
        <translation>按交易归属期间</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>明细</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>按日</translation>
    </message>
    <message>
        <source>Cross-day trades</source>
        <translation>跨日交易</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>对账记录</translation>
    </message>
    <message>
        <source>From the book balance to the statement balance</source>
        <translation>由账面余额调节至渠道余额</translation>
    </message>
    <message>
        <source>By age</source>
        <translation>按账龄</translation>
    </message>
    <message>
        <source>Open diffs</source>
        <translation>未关闭差错</translation>
    </message>
    <message>
        <source>By root cause</source>
        <translation>按差错原因</translation>
    </message>
    <message>
        <source>By task</source>
        <translation>按事项</translation>
    </message>
    <message>
        <source>Missed deadlines</source>
        <translation>超时明细</translation>
    </message>
    <message>
        <source>By account</source>
        <translation>按科目</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>分录</translation>
    </message>
    <message>
        <source>No opening balances apply, so both balances count from 0 at the feed&apos;s first run.</source>
        <translation>没有适用的期初余额，两个余额均自该对账任务首次对账起从 0 累计。</translation>
    </message>
    <message>
        <source>There is nothing to report.</source>
        <translation>没有可报告的内容。</translation>
    </message>
    <message>
        <source>Amounts of more than 15 digits are written as text, which a spreadsheet&apos;s sums leave out.</source>
        <translation>超过 15 位的金额以文本写入，电子表格求和时不会计入。</translation>
    </message>
    <message>
        <source>As of</source>
        <translation>截至</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>会计期间</translation>
    </message>
    <message>
        <source>All feeds</source>
        <translation>全部对账任务</translation>
    </message>
    <message>
        <source>Made by</source>
        <translation>制表人</translation>
    </message>
    <message>
        <source>Made at</source>
        <translation>制表时间</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>时区</translation>
    </message>
    <message>
        <source>Sign-off</source>
        <translation>签核</translation>
    </message>
    <message>
        <source>Not a signed version</source>
        <translation>非签核版本</translation>
    </message>
    <message>
        <source>Signed off</source>
        <translation>已签核</translation>
    </message>
    <message>
        <source>Reopened</source>
        <translation>已反签核</translation>
    </message>
    <message>
        <source>Signed by</source>
        <translation>签核人</translation>
    </message>
    <message>
        <source>Signed at</source>
        <translation>签核时间</translation>
    </message>
    <message>
        <source>Signer&apos;s note</source>
        <translation>签核备注</translation>
    </message>
    <message>
        <source>Audit chain&apos;s head</source>
        <translation>审计链头</translation>
    </message>
    <message>
        <source>Reopened by</source>
        <translation>反签核人</translation>
    </message>
    <message>
        <source>Reopened at</source>
        <translation>反签核时间</translation>
    </message>
    <message>
        <source>Reason for reopening</source>
        <translation>反签核原因</translation>
    </message>
    <message>
        <source>Account code</source>
        <translation>科目编码</translation>
    </message>
    <message>
        <source>Account name</source>
        <translation>科目名称</translation>
    </message>
    <message>
        <source>What</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Age in days</source>
        <translation>账龄（天）</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>账龄</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>金额</translation>
    </message>
    <message>
        <source>Approver</source>
        <translation>审核人</translation>
    </message>
    <message>
        <source>At stake</source>
        <translation>涉及金额</translation>
    </message>
    <message>
        <source>Belongs to</source>
        <translation>归属期间</translation>
    </message>
    <message>
        <source>Root cause</source>
        <translation>差错原因</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>变更</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>渠道账单</translation>
    </message>
    <message>
        <source>Closed at</source>
        <translation>关闭时间</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>分录</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Credit</source>
        <translation>贷方</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>币种</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Debit</source>
        <translation>借方</translation>
    </message>
    <message>
        <source>Diff</source>
        <translation>差错</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差额</translation>
    </message>
    <message>
        <source>Diffs</source>
        <translation>差错</translation>
    </message>
    <message>
        <source>Done at</source>
        <translation>完成时间</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>时限</translation>
    </message>
    <message>
        <source>Feed</source>
        <translation>对账任务</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>In the files of</source>
        <translation>所在文件日期</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起</translation>
    </message>
    <message>
        <source>Hash</source>
        <translation>哈希值</translation>
    </message>
    <message>
        <source>Holder</source>
        <translation>经办人</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>In transit</source>
        <translation>在途</translation>
    </message>
    <message>
        <source>Items</source>
        <comment>their count</comment>
        <translation>明细</translation>
    </message>
    <message>
        <source>Trade or name</source>
        <translation>交易单号或名称</translation>
    </message>
    <message>
        <source>Ledger</source>
        <translation>我方账务</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>长款</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>已对平</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>达成</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>At the month&apos;s start</source>
        <translation>月初</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>About</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>In this pack</source>
        <translation>包内位置</translation>
    </message>
    <message>
        <source>Preparer</source>
        <translation>制单人</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Refund number</source>
        <translation>退款单号</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>对账记录</translation>
    </message>
    <message>
        <source>Still running</source>
        <translation>未到期</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Share met</source>
        <translation>达成率</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>短款</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>起始日</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>数据来源</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>概要</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>事项</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>To</source>
        <translation>止</translation>
    </message>
    <message>
        <source>Trade number</source>
        <translation>交易单号</translation>
    </message>
    <message>
        <source>Trades</source>
        <translation>交易笔数</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>操作人</translation>
    </message>
    <message>
        <source>Voucher</source>
        <translation>凭证</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>The ledger&apos;s total</source>
        <translation>我方账务合计</translation>
    </message>
    <message>
        <source>The channel&apos;s total</source>
        <translation>渠道账单合计</translation>
    </message>
    <message>
        <source>In the period&apos;s files</source>
        <translation>本期文件合计</translation>
    </message>
    <message>
        <source>Belongs to another period</source>
        <translation>归属其他期间</translation>
    </message>
    <message>
        <source>In another period&apos;s files</source>
        <translation>在其他期间的文件中</translation>
    </message>
    <message>
        <source>The period&apos;s total</source>
        <translation>本期合计</translation>
    </message>
    <message>
        <source>Book balance</source>
        <translation>账面余额</translation>
    </message>
    <message>
        <source>Received at the channel, not booked</source>
        <translation>渠道已收、我方未收</translation>
    </message>
    <message>
        <source>Paid at the channel, not booked</source>
        <translation>渠道已付、我方未付</translation>
    </message>
    <message>
        <source>Booked as received, not at the channel</source>
        <translation>我方已收、渠道未收</translation>
    </message>
    <message>
        <source>Booked as paid, not at the channel</source>
        <translation>我方已付、渠道未付</translation>
    </message>
    <message>
        <source>Opening items that are still open</source>
        <translation>尚未了结的期初未达项</translation>
    </message>
    <message>
        <source>Channel fees not booked</source>
        <translation>未入账的渠道手续费</translation>
    </message>
    <message>
        <source>Payouts and other rows that are no trades</source>
        <translation>提现等非交易项</translation>
    </message>
    <message>
        <source>Vouchers not yet delivered</source>
        <translation>尚未移交的凭证</translation>
    </message>
    <message>
        <source>Vouchers that the ledger entered otherwise</source>
        <translation>我方入账与凭证不符</translation>
    </message>
    <message>
        <source>Adjusted book balance</source>
        <translation>调节后账面余额</translation>
    </message>
    <message>
        <source>Statement balance</source>
        <translation>渠道余额</translation>
    </message>
    <message>
        <source>Unexplained</source>
        <translation>未解释差额</translation>
    </message>
    <message>
        <source>Memo: delivered vouchers in the book balance</source>
        <translation>备注：账面余额中已移交的凭证</translation>
    </message>
    <message>
        <source>0 to 1 days</source>
        <translation>0 至 1 天</translation>
    </message>
    <message>
        <source>2 to 7 days</source>
        <translation>2 至 7 天</translation>
    </message>
    <message>
        <source>8 to 30 days</source>
        <translation>8 至 30 天</translation>
    </message>
    <message>
        <source>31 to 90 days</source>
        <translation>31 至 90 天</translation>
    </message>
    <message>
        <source>Over 90 days</source>
        <translation>90 天以上</translation>
    </message>
    <message>
        <source>Still open</source>
        <translation>尚未关闭</translation>
    </message>
    <message>
        <source>No cause given</source>
        <translation>未填原因</translation>
    </message>
    <message>
        <source>Approvals</source>
        <translation>审批</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红字</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝字</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>已拦截</translation>
    </message>
    <message>
        <source>No run</source>
        <translation>未对账</translation>
    </message>
    <message>
        <source>Waits for the feeds that share its ledger</source>
        <translation>等待共用账务的其他对账任务</translation>
    </message>
    <message>
        <source>Reconciled</source>
        <translation>已对账</translation>
    </message>
    <message>
        <source>Accepted after a hold</source>
        <translation>拦截后放行</translation>
    </message>
    <message>
        <source>No trade</source>
        <translation>无交易</translation>
    </message>
    <message>
        <source>Opening items</source>
        <translation>期初未达项</translation>
    </message>
    <message>
        <source>Replaced</source>
        <translation>已被替换</translation>
    </message>
    <message>
        <source>Memo: moved between feeds since the last month was signed</source>
        <translation>备注：上月签核后在对账任务之间转移的金额</translation>
    </message>
</context>
<context>
    <name>SettingWords</name>
    <message>
        <source>Cash at the channel</source>
        <translation>渠道资金</translation>
    </message>
    <message>
        <source>Sales</source>
        <translation>销售收入</translation>
    </message>
    <message>
        <source>Refunds</source>
        <translation>退款</translation>
    </message>
    <message>
        <source>Fees</source>
        <translation>手续费</translation>
    </message>
    <message>
        <source>Suspense, money in</source>
        <translation>暂收款</translation>
    </message>
    <message>
        <source>Suspense, money out</source>
        <translation>暂付款</translation>
    </message>
    <message>
        <source>In transit</source>
        <translation>在途</translation>
    </message>
    <message>
        <source>Gains</source>
        <translation>长款转收益</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>短款转损失</translation>
    </message>
    <message>
        <source>Fixed text</source>
        <translation>固定文本</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>会计期间</translation>
    </message>
    <message>
        <source>Voucher number</source>
        <translation>凭证号</translation>
    </message>
    <message>
        <source>Number within the period</source>
        <translation>期间内序号</translation>
    </message>
    <message>
        <source>Line number</source>
        <translation>分录号</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Account code</source>
        <translation>科目编码</translation>
    </message>
    <message>
        <source>Account name</source>
        <translation>科目名称</translation>
    </message>
    <message>
        <source>Debit</source>
        <translation>借方</translation>
    </message>
    <message>
        <source>Credit</source>
        <translation>贷方</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>币种</translation>
    </message>
    <message>
        <source>Red or blue</source>
        <translation>红蓝字</translation>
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
        <source>Feed</source>
        <translation>对账任务</translation>
    </message>
    <message>
        <source>Attachments</source>
        <translation>附单据数</translation>
    </message>
    <message>
        <source>Preparer</source>
        <translation>制单人</translation>
    </message>
    <message>
        <source>Approver</source>
        <translation>审核人</translation>
    </message>
    <message>
        <source>Idempotency key</source>
        <translation>幂等键</translation>
    </message>
    <message>
        <source>Mon</source>
        <translation>周一</translation>
    </message>
    <message>
        <source>Tue</source>
        <translation>周二</translation>
    </message>
    <message>
        <source>Wed</source>
        <translation>周三</translation>
    </message>
    <message>
        <source>Thu</source>
        <translation>周四</translation>
    </message>
    <message>
        <source>Fri</source>
        <translation>周五</translation>
    </message>
    <message>
        <source>Sat</source>
        <translation>周六</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>周日</translation>
    </message>
    <message>
        <source>Feed %1</source>
        <translation>对账任务 %1</translation>
    </message>
    <message>
        <source>Account %1</source>
        <translation>科目 %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Suspense account</source>
        <translation>挂账科目</translation>
    </message>
    <message>
        <source>Deadline for %1</source>
        <translation>%1处理时限</translation>
    </message>
    <message>
        <source>Two approvers above, in %1</source>
        <translation>双人审批限额（%1）</translation>
    </message>
    <message>
        <source>Root cause “%1”</source>
        <translation>差错原因“%1”</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>列标题</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Outbox column %1</source>
        <translation>移交文件第 %1 列</translation>
    </message>
    <message>
        <source>Deadline for approvals</source>
        <translation>审批时限</translation>
    </message>
    <message>
        <source>Days until suspense is overdue</source>
        <translation>挂账逾期天数</translation>
    </message>
    <message>
        <source>Time zone of the working hours</source>
        <translation>工作时间的时区</translation>
    </message>
    <message>
        <source>Working days</source>
        <translation>工作日</translation>
    </message>
    <message>
        <source>Work starts at</source>
        <translation>上班时间</translation>
    </message>
    <message>
        <source>Work ends at</source>
        <translation>下班时间</translation>
    </message>
    <message>
        <source>Lock when idle for</source>
        <translation>闲置锁定时间</translation>
    </message>
    <message>
        <source>Outbox file has a header row</source>
        <translation>移交文件含标题行</translation>
    </message>
    <message>
        <source>Outbox file&apos;s encoding</source>
        <translation>移交文件编码</translation>
    </message>
    <message>
        <source>Account for: %1</source>
        <translation>%1科目</translation>
    </message>
    <message>
        <source>%1 status “%2”</source>
        <translation>%1状态“%2”</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>时区</translation>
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
        <source>none</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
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
        <source>%1 h</source>
        <translation>%1 小时</translation>
    </message>
    <message>
        <source>A source without rows</source>
        <translation>某一方没有记录</translation>
    </message>
    <message>
        <source>One file for two sources</source>
        <translation>两方使用同一文件</translation>
    </message>
    <message>
        <source>Rows of other days</source>
        <translation>记录属于其他日期</translation>
    </message>
    <message>
        <source>An unusual number of rows</source>
        <translation>记录数异常</translation>
    </message>
    <message>
        <source>Too many diffs</source>
        <translation>差错过多</translation>
    </message>
    <message>
        <source>Clean days in a row to converge</source>
        <translation>收敛所需的连续清零日</translation>
    </message>
    <message>
        <source>Hold a run for: %1</source>
        <translation>拦截条件：%1</translation>
    </message>
    <message>
        <source>Cut-off</source>
        <translation>日切时间</translation>
    </message>
    <message>
        <source>Due on</source>
        <translation>每周对账日</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>最后对账日</translation>
    </message>
    <message>
        <source>Prior-year adjustment</source>
        <translation>以前年度损益调整</translation>
    </message>
    <message>
        <source>Matched trades to check in each run</source>
        <translation>每次对账抽样复核的笔数</translation>
    </message>
    <message>
        <source>Alert when the diff rate jumps</source>
        <translation>差错率骤升时预警</translation>
    </message>
    <message>
        <source>Alert after days without a diff</source>
        <translation>连续无差错天数预警</translation>
    </message>
    <message>
        <source>Alert after hours in the outbox</source>
        <translation>待移交小时数预警</translation>
    </message>
    <message>
        <source>Alert if yesterday is not run by</source>
        <translation>昨日未对账的预警时刻</translation>
    </message>
    <message>
        <source>A cross-day trade belongs to the day of</source>
        <translation>跨日交易的归属日期依据</translation>
    </message>
    <message>
        <source>Words for it in a shared ledger</source>
        <translation>在共用账务中的名称</translation>
    </message>
</context>
<context>
    <name>SetupForms</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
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
    <message>
        <source>The feed&apos;s first run fixes these two.</source>
        <translation>首次对账后，时区和币种不可再修改。</translation>
    </message>
    <message>
        <source>None, or YYYY-MM-DD</source>
        <translation>留空，或 YYYY-MM-DD</translation>
    </message>
    <message>
        <source>Hold a run for</source>
        <translation>拦截条件</translation>
    </message>
    <message>
        <source>Cut-off</source>
        <translation>日切时间</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>最后对账日</translation>
    </message>
    <message>
        <source>A business day ends at its cut-off, which the first run fixes. No day after the last is due.</source>
        <translation>账务日在日切时间结束，首次对账后不可更改。最后对账日之后无需对账。</translation>
    </message>
    <message>
        <source>Due on</source>
        <translation>每周对账日</translation>
    </message>
    <message>
        <source>Words for it in a shared ledger</source>
        <translation>在共用账务中的名称</translation>
    </message>
    <message>
        <source>What the ledger&apos;s channel column calls it, between commas.</source>
        <translation>我方账务的渠道列对它的称呼，用逗号分隔。</translation>
    </message>
    <message>
        <source>A cross-day trade belongs to the day of</source>
        <translation>跨日交易的归属日期依据</translation>
    </message>
</context>
<context>
    <name>TicketForms</name>
    <message>
        <source>Those that someone else holds stay with them.</source>
        <translation>他人已认领的差错不受影响。</translation>
    </message>
    <message>
        <source>Claim</source>
        <translation>认领</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>指派</translation>
    </message>
    <message>
        <source>Assign to</source>
        <translation>指派给</translation>
    </message>
    <message>
        <source>Note (optional)</source>
        <translation>备注（选填）</translation>
    </message>
    <message>
        <source>%1 is now with %2.</source>
        <translation>%1 已指派给 %2。</translation>
    </message>
    <message>
        <source>Hand back to the pool</source>
        <translation>退回差错池</translation>
    </message>
    <message>
        <source>Hand back</source>
        <translation>退回</translation>
    </message>
    <message>
        <source>%1 is back in the pool.</source>
        <translation>%1 已退回差错池。</translation>
    </message>
    <message>
        <source>Set the priority</source>
        <translation>设置优先级</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>It goes into the audit trail, and cannot be changed afterwards.</source>
        <translation>备注将记入审计日志，之后不能修改。</translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation>添加备注</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Where money is at stake, a supervisor must approve the closure.</source>
        <translation>涉及资金的差错，须经主管批准才能关闭。</translation>
    </message>
    <message>
        <source>Close without a fix</source>
        <translation>不调账关闭</translation>
    </message>
    <message>
        <source>Submit</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>%1 is closed.</source>
        <translation>%1 已关闭。</translation>
    </message>
    <message>
        <source>Closing %1 now awaits a supervisor.</source>
        <translation>%1 的关闭申请已提交，等待主管审批。</translation>
    </message>
    <message>
        <source>Each diff gets the fix that is drafted for it. To see or edit one, choose it alone.</source>
        <translation>每条差错按各自的默认方案提交。如需查看或修改方案，请单独选中该差错。</translation>
    </message>
    <message>
        <source>Propose fixes</source>
        <translation>批量调整</translation>
    </message>
    <message>
        <source>Submit for approval</source>
        <translation>提交审批</translation>
    </message>
    <message>
        <source>Once a supervisor has approved it, running the days again closes the diffs that it raised.</source>
        <translation>主管批准后重新对账，即可关闭由该状态产生的差错。</translation>
    </message>
    <message>
        <source>Map the status &quot;%1&quot;</source>
        <translation>映射状态“%1”</translation>
    </message>
    <message>
        <source>It means that the trade is</source>
        <translation>该状态表示交易</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is mapped.</source>
        <translation>“%1”已映射。</translation>
    </message>
    <message>
        <source>Mapping &quot;%1&quot; now awaits a supervisor.</source>
        <translation>“%1”的映射申请已提交，等待主管审批。</translation>
    </message>
</context>
<context>
    <name>TicketWords</name>
    <message>
        <source>In approval</source>
        <translation>待审批</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 小时</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1 天</translation>
    </message>
    <message>
        <source>%1 late</source>
        <translation>超时 %1</translation>
    </message>
    <message>
        <source>Due in %1</source>
        <translation>剩余 %1</translation>
    </message>
    <message>
        <source>Escalated, %1</source>
        <translation>已升级，%1</translation>
    </message>
    <message>
        <source>Posts a voucher that brings the ledger to the channel&apos;s figure.</source>
        <translation>生成凭证，将我方账调整为渠道金额。</translation>
    </message>
    <message>
        <source>Posts a voucher that parks the booking as in transit, until the channel shows it.</source>
        <translation>生成凭证，将该笔转入在途，待渠道账单确认。</translation>
    </message>
    <message>
        <source>Posts a voucher that moves the booking to the channel that has the money.</source>
        <translation>生成凭证，将该笔调到实际收付款的渠道。</translation>
    </message>
    <message>
        <source>Posts a voucher that offsets this against the opposite item of the same order.</source>
        <translation>生成凭证，与同一订单的反向款项对冲。</translation>
    </message>
    <message>
        <source>Posts a voucher that cancels an earlier one, and opens the matter again.</source>
        <translation>生成凭证撤销原凭证，该事项将重新进入差错池。</translation>
    </message>
    <message>
        <source>Posts a voucher that takes items out of suspense.</source>
        <translation>生成凭证，核销挂账。</translation>
    </message>
    <message>
        <source>Asks the ledger to book the lost order in its usual way. No voucher is posted.</source>
        <translation>请账务系统按正常流程补单，不生成凭证。</translation>
    </message>
    <message>
        <source>Asks for the money to be refunded to the payer. No voucher is posted.</source>
        <translation>申请将款项退还付款人，不生成凭证。</translation>
    </message>
    <message>
        <source>Tells the order system that it is out of line. The books stay as they are.</source>
        <translation>通知订单系统其数据有误，账务不作调整。</translation>
    </message>
    <message>
        <source>Closes the diff without a voucher. The money at stake stays uncorrected.</source>
        <translation>关闭差错且不生成凭证，涉及的金额不作调整。</translation>
    </message>
    <message>
        <source>Changes these settings for every later run and voucher.</source>
        <translation>修改以下设置，适用于此后的对账和凭证。</translation>
    </message>
    <message>
        <source>Lets this person approve other people&apos;s proposals.</source>
        <translation>授权该用户审批他人的申请。</translation>
    </message>
    <message>
        <source>Replaces this supervisor&apos;s password with one that the proposer chose.</source>
        <translation>将该主管的密码重置为申请人设定的密码。</translation>
    </message>
    <message>
        <source>Approved by %1, and awaiting a second supervisor.</source>
        <translation>%1 已批准，等待第二位主管审批。</translation>
    </message>
    <message>
        <source>Awaiting two supervisors, as the amount is above the limit.</source>
        <translation>金额超过限额，须两位主管审批。</translation>
    </message>
    <message>
        <source>Awaiting a supervisor&apos;s approval.</source>
        <translation>等待主管审批。</translation>
    </message>
    <message>
        <source>Approved by %1, and posted as %2.</source>
        <translation>%1 已批准，凭证号 %2。</translation>
    </message>
    <message>
        <source>Approved by %1.</source>
        <translation>%1 已批准。</translation>
    </message>
    <message>
        <source>Withdrawn by %1 at %2.</source>
        <translation>%1 于 %2 撤回。</translation>
    </message>
    <message>
        <source>Rejected by %1 at %2.</source>
        <translation>%1 于 %2 驳回。</translation>
    </message>
    <message>
        <source>Made void by a run at %1.</source>
        <translation>已于 %1 因重新对账而失效。</translation>
    </message>
    <message>
        <source>Made void by %1 at %2.</source>
        <translation>已于 %2 因 %1 的操作而失效。</translation>
    </message>
    <message>
        <source>1 proposal</source>
        <translation>1 项申请</translation>
    </message>
    <message>
        <source>%1 proposals</source>
        <translation>%1 项申请</translation>
    </message>
</context>
<context>
    <name>TradeDialog</name>
    <message>
        <source>A trade&apos;s records</source>
        <translation>交易记录查询</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在查找…</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>已对平</translation>
    </message>
    <message>
        <source>%1 open</source>
        <translation>%1 条未关闭</translation>
    </message>
    <message>
        <source>In transit</source>
        <translation>在途</translation>
    </message>
    <message>
        <source>Diffs closed</source>
        <translation>差错已关闭</translation>
    </message>
    <message>
        <source>Its diffs</source>
        <translation>相关差错</translation>
    </message>
    <message>
        <source>Search the diff pool</source>
        <translation>在差错池中查找</translation>
    </message>
    <message>
        <source>No reconciled day has the trade &quot;%1&quot;</source>
        <translation>已对账的日期中没有交易“%1”</translation>
    </message>
    <message>
        <source>The number must be whole and exact. The diff pool can be searched by part of one.</source>
        <translation>请输入完整、准确的单号。差错池支持按部分单号查找。</translation>
    </message>
</context>
<context>
    <name>UserForms</name>
    <message>
        <source>At least %1 characters.</source>
        <translation>至少 %1 个字符。</translation>
    </message>
    <message>
        <source>Password again</source>
        <translation>确认密码</translation>
    </message>
    <message>
        <source>The two passwords differ.</source>
        <translation>两次输入的密码不一致。</translation>
    </message>
    <message>
        <source>imports, works tickets and proposes fixes</source>
        <translation>导入文件、处理工单、提交申请</translation>
    </message>
    <message>
        <source>does all that, and approves others&apos; proposals</source>
        <translation>除上述权限外，还可审批他人的申请</translation>
    </message>
    <message>
        <source>reads and exports, and changes nothing</source>
        <translation>可查看和导出，不能修改</translation>
    </message>
    <message>
        <source>manages users and feeds</source>
        <translation>管理用户和对账任务</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>用户名</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>%1 can now sign in.</source>
        <translation>%1 现在可以登录了。</translation>
    </message>
    <message>
        <source>%1 can now sign in, and becomes a supervisor once another supervisor approves.</source>
        <translation>%1 现在可以登录了；主管角色须经另一位主管批准后生效。</translation>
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
        <source>Disabled: cannot sign in, and their tickets are handed back</source>
        <translation>停用：无法登录，其名下工单将被退回</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因说明</translation>
    </message>
    <message>
        <source>Access of %1</source>
        <translation>%1 的权限</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>The access of %1 has been changed.</source>
        <translation>%1 的权限已更改。</translation>
    </message>
    <message>
        <source>Sent for approval. The access of %1 stays as it is until a supervisor approves.</source>
        <translation>已提交审批。主管批准前，%1 的权限保持不变。</translation>
    </message>
    <message>
        <source>New password</source>
        <translation>新密码</translation>
    </message>
    <message>
        <source>Reset the password of %1</source>
        <translation>重置 %1 的密码</translation>
    </message>
    <message>
        <source>Reset password</source>
        <translation>重置密码</translation>
    </message>
    <message>
        <source>%1 can now sign in with the new password.</source>
        <translation>%1 现在可以用新密码登录了。</translation>
    </message>
    <message>
        <source>Sent for approval. The old password of %1 holds until a supervisor approves.</source>
        <translation>已提交审批。主管批准前，%1 的原密码仍然有效。</translation>
    </message>
    <message>
        <source>Change your password</source>
        <translation>修改密码</translation>
    </message>
    <message>
        <source>Change password</source>
        <translation>修改密码</translation>
    </message>
    <message>
        <source>Current password</source>
        <translation>当前密码</translation>
    </message>
    <message>
        <source>Your password has been changed.</source>
        <translation>密码已修改。</translation>
    </message>
</context>
<context>
    <name>ValueText</name>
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
        <source>Entries of posted vouchers</source>
        <translation>已过账凭证的分录</translation>
    </message>
    <message>
        <source>Left to the feeds that share the ledger</source>
        <translation>归共用账务的其他对账任务</translation>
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
        <translation>单边</translation>
    </message>
    <message>
        <source>Remainder</source>
        <translation>余差</translation>
    </message>
    <message>
        <source>Wrong channel</source>
        <translation>记错渠道</translation>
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
        <source>Lost order</source>
        <translation>掉单</translation>
    </message>
    <message>
        <source>Program bug</source>
        <translation>程序缺陷</translation>
    </message>
    <message>
        <source>Channel problem</source>
        <translation>渠道问题</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>时间性差异</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
</context>
<context>
    <name>VoucherForms</name>
    <message>
        <source>Submit for approval</source>
        <translation>提交审批</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因说明</translation>
    </message>
    <message>
        <source>Proposal %1 now awaits a supervisor. Nothing is posted until it is approved.</source>
        <translation>申请 %1 已提交主管审批，批准后才会过账。</translation>
    </message>
    <message>
        <source>A posted voucher is never edited. This one would cancel it, and the matter would be open again.</source>
        <translation>已过账的凭证不能修改。以下凭证将把它撤销，相关事项随之重新打开。</translation>
    </message>
    <message>
        <source>Propose to cancel voucher %1</source>
        <translation>申请撤销凭证 %1</translation>
    </message>
    <message>
        <source>As the feed&apos;s template says</source>
        <translation>按对账任务的记账模板</translation>
    </message>
    <message>
        <source>Clear 1 suspense item</source>
        <translation>核销 1 笔挂账</translation>
    </message>
    <message>
        <source>Clear %1 suspense items</source>
        <translation>核销 %1 笔挂账</translation>
    </message>
    <message>
        <source>By the template, items that come to 0 offset each other, a parked booking is reversed, and any other becomes a gain or a loss.</source>
        <translation>按模板处理时，合计为零的挂账相互对冲，在途挂账予以冲销，其余转入损益。</translation>
    </message>
    <message>
        <source>Clear to</source>
        <translation>转入科目</translation>
    </message>
</context>
<context>
    <name>VoucherWords</name>
    <message>
        <source>Cancelled</source>
        <translation>已撤销</translation>
    </message>
    <message>
        <source>Seen in the ledger</source>
        <translation>总账已入账</translation>
    </message>
    <message>
        <source>Handed over</source>
        <translation>已移交</translation>
    </message>
    <message>
        <source>In the outbox</source>
        <translation>待移交</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>1 voucher</source>
        <translation>1 张凭证</translation>
    </message>
    <message>
        <source>%1 vouchers</source>
        <translation>%1 张凭证</translation>
    </message>
    <message>
        <source>1 request</source>
        <translation>1 条请求</translation>
    </message>
    <message>
        <source>%1 requests</source>
        <translation>%1 条请求</translation>
    </message>
    <message>
        <source>Voucher number</source>
        <translation>凭证号</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Trade</source>
        <translation>交易单号</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Account code</source>
        <translation>科目编码</translation>
    </message>
    <message>
        <source>Account name</source>
        <translation>科目名称</translation>
    </message>
    <message>
        <source>Debit</source>
        <translation>借方</translation>
    </message>
    <message>
        <source>Credit</source>
        <translation>贷方</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>币种</translation>
    </message>
    <message>
        <source>Preparer</source>
        <translation>制单人</translation>
    </message>
    <message>
        <source>Approver</source>
        <translation>审核人</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
</context>
<context>
    <name>Words</name>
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
        <source>In transit</source>
        <translation>在途</translation>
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
    <message>
        <source>Reversal</source>
        <translation>冲销</translation>
    </message>
    <message>
        <source>Rebooking</source>
        <translation>更正</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差额调整</translation>
    </message>
    <message>
        <source>To suspense</source>
        <translation>挂账</translation>
    </message>
    <message>
        <source>Cancellation</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Clearing</source>
        <translation>核销</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>低</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>High</source>
        <translation>高</translation>
    </message>
    <message>
        <source>Urgent</source>
        <translation>紧急</translation>
    </message>
    <message>
        <source>Correction</source>
        <translation>冲正</translation>
    </message>
    <message>
        <source>Parking</source>
        <translation>转在途</translation>
    </message>
    <message>
        <source>Transfer</source>
        <translation>渠道调账</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>对冲</translation>
    </message>
    <message>
        <source>Order replay</source>
        <translation>补单</translation>
    </message>
    <message>
        <source>Refund</source>
        <translation>退款</translation>
    </message>
    <message>
        <source>Notice</source>
        <translation>通知上游</translation>
    </message>
    <message>
        <source>Closure</source>
        <translation>不调账关闭</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>权限</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>待审批</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>已批准</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>已驳回</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>已撤回</translation>
    </message>
    <message>
        <source>Void</source>
        <translation>已失效</translation>
    </message>
    <message>
        <source>Table of totals</source>
        <translation>汇总表</translation>
    </message>
    <message>
        <source>WeChat Pay fund-flow bill</source>
        <translation>微信支付资金账单</translation>
    </message>
    <message>
        <source>Alipay account details</source>
        <translation>支付宝账务明细</translation>
    </message>
    <message>
        <source>UnionPay trades (ZM)</source>
        <translation>银联交易流水（ZM）</translation>
    </message>
    <message>
        <source>UnionPay disputes (ZME)</source>
        <translation>银联差错流水（ZME）</translation>
    </message>
    <message>
        <source>Stripe itemized report</source>
        <translation>Stripe 明细报表</translation>
    </message>
    <message>
        <source>Stripe activity export</source>
        <translation>Stripe 活动导出</translation>
    </message>
    <message>
        <source>Adyen settlement details</source>
        <translation>Adyen 结算明细</translation>
    </message>
    <message>
        <source>PayPal activity or statement</source>
        <translation>PayPal 交易记录或月结单</translation>
    </message>
    <message>
        <source>PayPal settlement report</source>
        <translation>PayPal 结算报告</translation>
    </message>
    <message>
        <source>Table, by its columns&apos; names</source>
        <translation>按列名识别的表格</translation>
    </message>
    <message>
        <source>Summary of a statement</source>
        <translation>账单汇总</translation>
    </message>
</context>
<context>
    <name>recondesk::ui::AccountChoices</name>
    <message>
        <source>Red debit %1</source>
        <translation>红字借方 %1</translation>
    </message>
    <message>
        <source>Blue debit %1</source>
        <translation>蓝字借方 %1</translation>
    </message>
    <message>
        <source>Red credit %1</source>
        <translation>红字贷方 %1</translation>
    </message>
    <message>
        <source>Blue credit %1</source>
        <translation>蓝字贷方 %1</translation>
    </message>
</context>
<context>
    <name>recondesk::ui::AccountsSection</name>
    <message>
        <source>Chart of accounts</source>
        <translation>会计科目</translation>
    </message>
    <message>
        <source>Use the codes of your own ledger, so that it takes the outbox&apos;s files. Posted vouchers keep the names that they were posted with.</source>
        <translation>请使用与总账一致的科目编码，移交文件才能导入总账。已过账的凭证保留过账时的科目名称。</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>科目编码</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>科目名称</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Remove the account</source>
        <translation>删除科目</translation>
    </message>
    <message>
        <source>Edit the account…</source>
        <translation>编辑科目…</translation>
    </message>
    <message>
        <source>New account…</source>
        <translation>新建科目…</translation>
    </message>
    <message>
        <source>Suspense account</source>
        <translation>挂账科目</translation>
    </message>
    <message>
        <source>Suspense account: each line on it ages until it is cleared</source>
        <translation>挂账科目：每笔分录单独计算账龄，直至核销</translation>
    </message>
    <message>
        <source>It can be changed until the account is on a voucher. The posting templates follow.</source>
        <translation>科目尚未用于凭证时可以修改编码，记账模板会同步更新。</translation>
    </message>
    <message>
        <source>New account</source>
        <translation>新建科目</translation>
    </message>
    <message>
        <source>Edit the account</source>
        <translation>编辑科目</translation>
    </message>
</context>
<context>
    <name>recondesk::ui::ActionBar</name>
    <message>
        <source>All actions</source>
        <translation>全部操作</translation>
    </message>
    <message>
        <source>Scroll the detail down</source>
        <translation>向下滚动详情</translation>
    </message>
    <message>
        <source>Scroll the detail up</source>
        <translation>向上滚动详情</translation>
    </message>
</context>
<context>
    <name>recondesk::ui::ApprovalsPage</name>
    <message>
        <source>Proposals</source>
        <translation>申请</translation>
    </message>
    <message>
        <source>Proposal</source>
        <translation>申请</translation>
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
        <source>Trade or voucher number</source>
        <translation>交易单号或凭证号</translation>
    </message>
    <message>
        <source>Next proposal</source>
        <translation>下一项申请</translation>
    </message>
    <message>
        <source>Previous proposal</source>
        <translation>上一项申请</translation>
    </message>
    <message>
        <source>Show pending proposals</source>
        <translation>显示待审批的申请</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>待审批</translation>
    </message>
    <message>
        <source>Show my own proposals</source>
        <translation>显示我提交的申请</translation>
    </message>
    <message>
        <source>Proposed by me</source>
        <translation>我提交的</translation>
    </message>
    <message>
        <source>Show all proposals</source>
        <translation>显示全部申请</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>No proposal fits these filters</source>
        <translation>没有符合筛选条件的申请</translation>
    </message>
    <message>
        <source>Try other text, or all feeds. Changes of settings and users are listed under all feeds.</source>
        <translation>请换个关键词，或选择全部对账任务。设置和用户的变更只在全部对账任务下列出。</translation>
    </message>
    <message>
        <source>Nothing awaits approval</source>
        <translation>没有待审批的申请</translation>
    </message>
    <message>
        <source>No proposals yet</source>
        <translation>还没有申请</translation>
    </message>
    <message>
        <source>Fixes, closures and changes of settings appear here when they are submitted.</source>
        <translation>调整、关闭和设置变更的申请提交后会显示在这里。</translation>
    </message>
    <message>
        <source>%1 of %2 selected</source>
        <translation>已选 %1 条，共 %2 条</translation>
    </message>
</context>
<context>
    <name>recondesk::ui::ArchivesDialog</name>
    <message>
        <source>Months</source>
        <translation>月份</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>月份</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>定位…</translation>
    </message>
    <message>
        <source>Archive…</source>
        <translation>归档…</translation>
    </message>
    <message>
        <source>Archives</source>
        <translation>归档</translation>
    </message>
    <message>
        <source>Archiving moves a signed-off month&apos;s input files out of the workspace. Its trades can still be found and verified while the archive is at hand.</source>
        <translation>归档会把已签核月份的输入文件移出账套。只要归档文件可用，其中的交易仍可查找和校验。</translation>
    </message>
    <message>
        <source>Not signed off</source>
        <translation>未签核</translation>
    </message>
    <message>
        <source>Signed off</source>
        <translation>已签核</translation>
    </message>
    <message>
        <source>Archived</source>
        <translation>已归档</translation>
    </message>
    <message>
        <source>Archive missing</source>
        <translation>归档丢失</translation>
    </message>
    <message>
        <source>A month can be archived once all its days are signed off.</source>
        <translation>一个月的每一天都签核之后，才能归档。</translation>
    </message>
    <message>
        <source>A supervisor can archive a month, locate its archive, or restore it.</source>
        <translation>主管可以归档月份、定位归档或恢复归档。</translation>
    </message>
    <message>
        <source>Put the file back, or say where it is now.</source>
        <translation>请放回文件，或指明其现在的位置。</translation>
    </message>
    <message>
        <source>Archived by %1 at %2</source>
        <translation>由 %1 于 %2 归档</translation>
    </message>
    <message>
        <source>Archive %1</source>
        <translation>归档 %1</translation>
    </message>
    <message>
        <source>%1 is archived. Back the file up as you do the workspace.</source>
        <translation>%1 已归档。请像备份账套一样备份该文件。</translation>
    </message>
    <message>
        <source>Locate an archive</source>
        <translation>定位归档</translation>
    </message>
    <message>
        <source>This is the archive of %1, and it is intact.</source>
        <translation>这是 %1 的归档，内容完好。</translation>
    </message>
    <message>
        <source>%1 is in the workspace again, which no longer needs its archive.</source>
        <translation>%1 已恢复到账套中，不再需要其归档文件。</translation>
    </message>
</context>
<context>
    <name>recondesk::ui::AuditFilterBar</name>
    <message>
        <source>Trade, name or reason</source>
        <translation>交易单号、名称或原因</translation>
    </message>
    <message>
        <source>Filter by person</source>
        <translation>按操作人筛选</translation>
    </message>
    <message>
        <source>Filter by action</source>
        <translation>按操作筛选</translation>
    </message>
    <message>
        <source>Filter by kind of thing</source>
        <translation>按对象类型筛选</translation>
    </message>
    <message>
        <source>Filter by day</source>
        <translation>按日期筛选</translation>
    </message>
    <message>
        <source>Clear the filters</source>
        <translation>清除筛选</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>全部操作人</translation>
    </message>
    <message>
        <source>All actions</source>
        <translation>全部操作</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>全部对象</translation>
    </message>
    <message>
        <source>All days</source>
        <translation>全部日期</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>最近 7 天</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>最近 30 天</translation>
    </message>
    <message>
        <source>Range of days…</source>
        <translation>日期范围…</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>日期</translation>
    </message>
</context>
<context>
    <name>recondesk::ui::AuditPage</name>
    <message>
        <source>Audit trail</source>
        <translation>审计日志</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>序号</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>操作人</translation>
    </message>
    <message>
        <source>What</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>About</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>No row fits these filters</source>
        <translation>没有符合筛选条件的日志</translation>
    </message>
    <message>
        <source>Try another person, action or time.</source>
        <translation>请换一个操作人、操作或日期。</translation>
    </message>
    <message>
        <source>Clear the filters</source>
        <translation>清除筛选</translation>
    </message>
    <message>
        <source>%1 of %2 selected</source>
        <translation>已选 %1 项，共 %2</translation>
    </message>
</context>
<context>
    <name>recondesk::ui::AuditPane</name>
    <message>
        <source>Open what the row is about</source>
        <translation>打开该日志涉及的对象</translation>
    </message>
    <message>
        <source>Show all rows about the same thing</source>
        <translation>查看同一对象的全部日志</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>第 %1 条</translation>
    </message>
    <message>
        <source>Its whole trail</source>
        <translation>该对象的全部日志</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因说明</translation>
    </message>
    <message>
        <source>Hash</source>
        <translation>哈希值</translation>
    </message>
</context>
<context>
    <name>recondesk::ui::BackOff</name>
    <message>
        <source>Too many wrong passwords. Try again in %1.</source>
        <translation>密码错误次数过多，请在 %1 后重试。</translation>
    </message>
    <message>
        <source>You can try again now.</source>
        <translation>现在可以重试了。</translation>
    </message>
</context>
<context>
    <name>recondesk::ui::Bell</name>
    <message>
        <source>Alerts</source>
        <translation>预警</translation>
    </message>
    <message>
        <source>Alerts: %1</source>
        <translation>预警：%1</translation>
    </message>
    <message>
        <source>Nothing needs attention</source>
        <translation>没有需要关注的事项</translation>
    </message>
    <message>
        <source>A missed deadline, a missing statement or a jump in the diff rate would be listed here.</source>
        <translation>工单超时、账单未到或差错率骤升时，会列在这里。</translation>
    </message>
</context>
<context>
    <name>recondesk::ui::CausesSection</name>
    <message>
        <source>Root causes</source>
        <translation>差错原因</translation>
    </message>
    <message>
        <source>Whoever closes a diff or proposes its fix names one of these. A diff keeps its cause even if that is later removed here.</source>
        <translation>关闭差错或提交处理申请时须选择其中一项。在此删除某项，不影响已使用它的差错。</translation>
    </message>
    <message>
        <source>Root cause</source>
        <translation>差错原因</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Remove the root cause</source>
        <translation>删除差错原因</translation>
    </message>
    <message>
        <source>New root cause…</source>
        <translation>新建差错原因…</translation>
    </message>
    <message>
        <source>New root cause</source>
        <translation>新建差错原因</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>系统内置</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>自定义</translation>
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
    <name>recondesk::ui::ChainBar</name>
    <message>
        <source>Show the row</source>
        <translation>查看该条日志</translation>
    </message>
    <message>
        <source>Copy the chain&apos;s head</source>
        <translation>复制链头哈希</translation>
    </message>
    <message>
        <source>Copied. Keep it outside the workspace, and a rewritten trail will show against it.</source>
        <translation>已复制。请保存在工作区之外，日后可据此发现日志是否被改写。</translation>
    </message>
    <message>
        <source>Verify against an earlier head…</source>
        <translation>用留存的链头校验…</translation>
    </message>
    <message>
        <source>Verify the workspace</source>
        <translation>校验工作区</translation>
    </message>
    <message>
        <source>Copy head</source>
        <translation>复制链头</translation>
    </message>
    <message>
        <source>Check an earlier head…</source>
        <translation>核对留存链头…</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>校验</translation>
    </message>
    <message>
        <source>Head of the chain, at row %1</source>
        <translation>哈希链链头（第 %1 条日志）</translation>
    </message>
    <message>
        <source>Verify against an earlier head</source>
        <translation>用留存的链头校验</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>链头哈希</translation>
    </message>
    <message>
        <source>Paste one that was copied or exported earlier. If the trail has been rewritten or shortened since, it is no longer in the chain.</source>
        <translation>粘贴以前复制或导出的链头。如果此后日志被改写或截短，链中将找不到它。</translation>
    </message>
    <message>
        <source>Verifying…</source>
        <translation>正在校验…</translation>
    </message>
    <message>
        <source>Broken, as of %1. %2</source>
        <translation>校验未通过（%1）。%2</translation>
    </message>
    <message>
        <source>Intact, as of %1, and the earlier head is in the chain</source>
        <translation>校验通过（%1），留存的链头仍在链中</translation>
    </message>
    <message>
        <source>Intact, as of %1</source>
        <translation>校验通过（%1）</translation>
    </message>
    <message>
        <source>audit rows: %1</source>
        <translation>审计日志 %1 条</translation>
    </message>
    <message>
        <source>vouchers: %1</source>
        <translation>凭证 %1 张</translation>
    </message>
    <message>
        <source>diffs: %1</source>
        <translation>差错 %1 条</translation>
    </message>
    <message>
        <source>stored files: %1</source>
        <translation>存档文件 %1 个</translation>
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
    <name>recondesk::ui::DeadlinesSection</name>
    <message>
        <source>What passes its deadline is escalated, once. Set a deadline to 0 for none.</source>
        <translation>超过时限的事项会升级一次。填 0 表示不限时。</translation>
    </message>
    <message>
        <source>No deadline</source>
        <translation>不限时</translation>
    </message>
    <message>
        <source>min</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>days</source>
        <translation>天</translation>
    </message>
    <message>
        <source>Approvals</source>
        <translation>审批</translation>
    </message>
    <message>
        <source>Suspense items</source>
        <translation>挂账</translation>
    </message>
    <message>
        <source>Deadlines</source>
        <translation>处理时限</translation>
    </message>
    <message>
        <source>Minutes count working hours only. Suspense counts calendar days.</source>
        <translation>分钟数只计工作时间；挂账按自然日计算。</translation>
    </message>
    <message>
        <source>Work starts at</source>
        <translation>上班时间</translation>
    </message>
    <message>
        <source>Work ends at</source>
        <translation>下班时间</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>时区</translation>
    </message>
    <message>
        <source>Working hours</source>
        <translation>工作时间</translation>
    </message>
    <message>
        <source>Their time zone also dates the vouchers.</source>
        <translation>凭证日期也按此时区确定。</translation>
    </message>
    <message>
        <source>Convergence</source>
        <translation>收敛</translation>
    </message>
    <message>
        <source>The books have converged after this many days in a row with no new and no open diff.</source>
        <translation>连续达到该天数既无新增差错、也无未关闭差错，即为已收敛。</translation>
    </message>
    <message>
        <source>Clean days</source>
        <translation>清零日</translation>
    </message>
    <message>
        <source>Deadlines and alerts</source>
        <translation>时限与预警</translation>
    </message>
    <message>
        <source>Sample of each run</source>
        <translation>每次对账抽样</translation>
    </message>
    <message>
        <source>trades</source>
        <translation>笔</translation>
    </message>
    <message>
        <source>No sample</source>
        <translation>不抽样</translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation>预警</translation>
    </message>
    <message>
        <source>When the bell rings. Set a number to 0 for never.</source>
        <translation>何时发出预警。设为 0 表示从不。</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>Diff rate jumps</source>
        <translation>差错率骤升</translation>
    </message>
    <message>
        <source>times</source>
        <translation>倍</translation>
    </message>
    <message>
        <source>No diff for</source>
        <translation>连续无差错</translation>
    </message>
    <message>
        <source>In the outbox for</source>
        <translation>待移交超过</translation>
    </message>
    <message>
        <source>hours</source>
        <translation>小时</translation>
    </message>
    <message>
        <source>Yesterday is not run by</source>
        <translation>昨日未对账，截至</translation>
    </message>
</context>
<context>
    <name>recondesk::ui::DecisionBar</name>
    <message>
        <source>Approve…</source>
        <translation>批准…</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>批准</translation>
    </message>
    <message>
        <source>Reject…</source>
        <translation>驳回…</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>驳回</translation>
    </message>
    <message>
        <source>Amend the fix…</source>
        <translation>修改调整方案…</translation>
    </message>
    <message>
        <source>Amend fix</source>
        <translation>修改方案</translation>
    </message>
    <message>
        <source>Withdraw…</source>
        <translation>撤回…</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>撤回</translation>
    </message>
    <message>
        <source>Open the proposal that took its place</source>
        <translation>查看取代它的申请</translation>
    </message>
    <message>
        <source>Open the new proposal</source>
        <translation>查看新申请</translation>
    </message>
    <message>
        <source>Open the voucher</source>
        <translation>查看凭证</translation>
    </message>
    <message>
        <source>Open voucher</source>
        <translation>查看凭证</translation>
    </message>
    <message>
        <source>Open the diff</source>
        <translation>查看差错</translation>
    </message>
    <message>
        <source>Show the proposal&apos;s audit trail</source>
        <translation>查看该申请的审计日志</translation>
    </message>
    <message>
        <source>You proposed this, so you cannot approve it.</source>
        <translation>这是你提交的申请，不能由你审批。</translation>
    </message>
    <message>
        <source>Only a supervisor can approve or reject it.</source>
        <translation>只有主管可以批准或驳回。</translation>
    </message>
    <message>
        <source>You have approved it already.</source>
        <translation>你已批准过该申请。</translation>
    </message>
</context>
<context>
    <name>recondesk::ui::DemoGuide</name>
    <message>
        <source>Take the demo&apos;s next step</source>
        <translation>进行演示的下一步</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭提示</translation>
    </message>
    <message>
        <source>The books have converged</source>
        <translation>账目已收敛</translation>
    </message>
    <message>
        <source>With the last diff fixed, the last three days are clean.</source>
        <translation>最后一笔差错处置完毕，最近三天均为清零日。</translation>
    </message>
    <message>
        <source>See the chart</source>
        <translation>查看图表</translation>
    </message>
    <message>
        <source>Switch to %1</source>
        <translation>切换为 %1</translation>
    </message>
    <message>
        <source>One fix short of converging</source>
        <translation>再处置一笔即可收敛</translation>
    </message>
    <message>
        <source>The operator proposes the fix, and the supervisor approves it.</source>
        <translation>操作员提出申请，主管批准。</translation>
    </message>
    <message>
        <source>Step 1 of 3: claim the last open diff, and propose its fix.</source>
        <translation>第 1 步（共 3 步）：认领最后一笔未关闭差错，并申请处置。</translation>
    </message>
    <message>
        <source>Open the diff</source>
        <translation>查看差错</translation>
    </message>
    <message>
        <source>The fix awaits approval</source>
        <translation>申请正等待审批</translation>
    </message>
    <message>
        <source>Step 2 of 3: a supervisor must approve it, and never its proposer.</source>
        <translation>第 2 步（共 3 步）：须由主管批准，申请人不能自批。</translation>
    </message>
    <message>
        <source>Step 3 of 3: approve the voucher, then watch the chart turn.</source>
        <translation>第 3 步（共 3 步）：批准凭证，然后看图表的变化。</translation>
    </message>
    <message>
        <source>Open the proposal</source>
        <translation>查看申请</translation>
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
        <source>Superseded in the run for %1</source>
        <translation>在 %1 的对账中被替代</translation>
    </message>
    <message>
        <source>Closed as a false alarm by the run for %1</source>
        <translation>由 %1 的对账判定为误报并关闭</translation>
    </message>
    <message>
        <source>Show the evidence</source>
        <translation>显示对账依据</translation>
    </message>
    <message>
        <source>Show the history</source>
        <translation>显示处理记录</translation>
    </message>
    <message>
        <source>Show notes and files</source>
        <translation>显示备注和附件</translation>
    </message>
    <message>
        <source>%1 diffs selected</source>
        <translation>已选 %1 条差错</translation>
    </message>
    <message>
        <source>Causes</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>This trade was fixed before, and has come back.</source>
        <translation>该交易此前已处理过，现再次出现差错。</translation>
    </message>
    <message>
        <source>A mapping for &quot;%1&quot; awaits a supervisor.</source>
        <translation>“%1”的映射正在等待主管审批。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is mapped now. Run again to close the diffs that it raised.</source>
        <translation>“%1”已映射。重新对账即可关闭由它产生的差错。</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>对账依据</translation>
    </message>
    <message>
        <source>Notes and files</source>
        <translation>备注和附件</translation>
    </message>
    <message>
        <source>No notes or files yet.</source>
        <translation>还没有备注或附件。</translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation>添加备注</translation>
    </message>
    <message>
        <source>Attach files</source>
        <translation>添加附件</translation>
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
    <message>
        <source>Due</source>
        <translation>时限</translation>
    </message>
</context>
<context>
    <name>recondesk::ui::FeedsSection</name>
    <message>
        <source>Feeds</source>
        <translation>对账任务</translation>
    </message>
    <message>
        <source>A feed is one merchant account at one channel. Its time zone decides which day a trade belongs to.</source>
        <translation>一个对账任务对应某个渠道的一个商户号，其时区决定交易归属哪一天。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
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
        <source>Edit the feed…</source>
        <translation>编辑对账任务…</translation>
    </message>
    <message>
        <source>Edit the feed</source>
        <translation>编辑对账任务</translation>
    </message>
    <message>
        <source>New feed…</source>
        <translation>新建对账任务…</translation>
    </message>
    <message>
        <source>None yet. The first import adds one.</source>
        <translation>暂无，首次导入时会自动添加。</translation>
    </message>
    <message>
        <source>Enter the opening balances…</source>
        <translation>录入期初余额…</translation>
    </message>
    <message>
        <source>Opening balances…</source>
        <translation>期初余额…</translation>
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
    <message>
        <source>Show tickets to work on</source>
        <translation>显示待办工单</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>待办</translation>
    </message>
    <message>
        <source>Show tickets that await approval</source>
        <translation>显示待审批的工单</translation>
    </message>
    <message>
        <source>Awaiting approval</source>
        <translation>待审批</translation>
    </message>
    <message>
        <source>Show diffs that nobody holds</source>
        <translation>显示未认领的差错</translation>
    </message>
    <message>
        <source>Unclaimed</source>
        <translation>未认领</translation>
    </message>
    <message>
        <source>Show escalated diffs</source>
        <translation>显示已升级的差错</translation>
    </message>
    <message>
        <source>Escalated</source>
        <translation>已升级</translation>
    </message>
    <message>
        <source>Remove this filter</source>
        <translation>移除此筛选条件</translation>
    </message>
    <message>
        <source>Open at the close of %1</source>
        <translation>%1 日终未关闭</translation>
    </message>
    <message>
        <source>Past their deadline</source>
        <translation>已超时</translation>
    </message>
    <message>
        <source>Back after a fix</source>
        <translation>处置后再现</translation>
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
    <message>
        <source>Its files are run for %1 instead.</source>
        <translation>这些文件改按 %1 对账。</translation>
    </message>
    <message>
        <source>A table of totals has no trades to reconcile, but its counts and sums can be compared.</source>
        <translation>汇总表没有可对账的交易明细，但可以核对其笔数和金额。</translation>
    </message>
    <message>
        <source>A file cannot be read yet. Set up its columns, correct it, or remove it.</source>
        <translation>有文件暂时无法读取。请设置它的列、修正它，或将其移除。</translation>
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
    <message>
        <source>Discard, and run %1</source>
        <translation>作废，改对 %1</translation>
    </message>
    <message>
        <source>Open the held run</source>
        <translation>查看已拦截的对账</translation>
    </message>
    <message>
        <source>If a file is wrong, swap it below and reconcile again. If the files are right, a supervisor can accept the held run.</source>
        <translation>如文件有误，请在下方更换后重新对账；如文件无误，可由主管放行。</translation>
    </message>
    <message>
        <source>Compare totals only</source>
        <translation>仅核对总数</translation>
    </message>
    <message>
        <source>Compare totals</source>
        <translation>核对总数</translation>
    </message>
    <message>
        <source>If a source gives only totals, a table of date, count and amount can be compared.</source>
        <translation>若某一方只提供汇总数，可用含日期、笔数和金额的表格核对。</translation>
    </message>
    <message>
        <source>Set up a file&apos;s columns…</source>
        <translation>设置文件的列…</translation>
    </message>
    <message>
        <source>Your ledger export, the channel&apos;s statement and, if you have one, an order export.
Statements work exactly as downloaded: WeChat Pay, Alipay, UnionPay, Stripe, Adyen, PayPal, camt.053 and MT940.
Any other table, in Excel, CSV, XML or JSON, is recognised by its columns or set up once.</source>
        <translation>我方账务的导出文件、渠道账单，以及上游交易的导出文件（如有）。
账单下载后可直接使用：微信支付、支付宝、银联、Stripe、Adyen、PayPal、camt.053 和 MT940。
其他 Excel、CSV、XML 或 JSON 表格会按列名识别，或只需设置一次。</translation>
    </message>
    <message>
        <source>It is checked against the details when they are reconciled.</source>
        <translation>对账时会与明细核对。</translation>
    </message>
    <message>
        <source>Set up columns…</source>
        <translation>设置列…</translation>
    </message>
    <message>
        <source>Columns…</source>
        <translation>列设置…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>recondesk::ui::JournalView</name>
    <message>
        <source>Vouchers</source>
        <translation>凭证</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>凭证号</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Kind</source>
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
        <source>Voucher or trade number</source>
        <translation>凭证号或交易单号</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>会计期间</translation>
    </message>
    <message>
        <source>Print the selected vouchers…</source>
        <translation>打印所选凭证…</translation>
    </message>
    <message>
        <source>Print or PDF</source>
        <translation>打印或 PDF</translation>
    </message>
    <message>
        <source>Filter by period</source>
        <translation>按会计期间筛选</translation>
    </message>
    <message>
        <source>Clear the filters</source>
        <translation>清除筛选</translation>
    </message>
    <message>
        <source>All periods</source>
        <translation>全部期间</translation>
    </message>
    <message>
        <source>No voucher has been posted yet</source>
        <translation>还没有已过账的凭证</translation>
    </message>
    <message>
        <source>Propose a fix for a diff. Once a supervisor approves it, its voucher is here.</source>
        <translation>为差错提交处理申请，主管批准后，凭证会显示在这里。</translation>
    </message>
    <message>
        <source>See the diffs</source>
        <translation>查看差错</translation>
    </message>
    <message>
        <source>No voucher fits these filters</source>
        <translation>没有符合筛选条件的凭证</translation>
    </message>
    <message>
        <source>Try another number, period or feed.</source>
        <translation>请换一个单号、期间或对账任务。</translation>
    </message>
    <message>
        <source>%1 of %2 selected</source>
        <translation>已选 %1 项，共 %2</translation>
    </message>
    <message>
        <source>of the chosen feed only</source>
        <translation>仅限所选对账任务</translation>
    </message>
    <message>
        <source>At stake: %1</source>
        <translation>涉及金额 %1</translation>
    </message>
</context>
<context>
    <name>recondesk::ui::LimitsSection</name>
    <message>
        <source>Limits and locking</source>
        <translation>限额与锁定</translation>
    </message>
    <message>
        <source>One supervisor approves a proposal, or two above a limit. Once any currency has a limit, a currency without one always needs two.</source>
        <translation>申请由一位主管审批，超过限额的须两位主管审批。只要任一币种设了限额，未设限额的币种一律须两位主管审批。</translation>
    </message>
    <message>
        <source>Two approvers</source>
        <translation>双人审批</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>币种</translation>
    </message>
    <message>
        <source>Two approvers above</source>
        <translation>超过此金额须双人审批</translation>
    </message>
    <message>
        <source>Remove the limit</source>
        <translation>删除限额</translation>
    </message>
    <message>
        <source>Edit the limit…</source>
        <translation>编辑限额…</translation>
    </message>
    <message>
        <source>New limit…</source>
        <translation>新建限额…</translation>
    </message>
    <message>
        <source>min</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>Locking</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>Lock the window when idle for</source>
        <translation>闲置多久后锁定窗口</translation>
    </message>
    <message>
        <source>A locked window shows no data, and opens again with the person&apos;s password.</source>
        <translation>锁定后窗口不显示任何数据，输入本人密码即可解锁。</translation>
    </message>
    <message>
        <source>No limit is set, so one supervisor approves any amount.</source>
        <translation>尚未设置限额，任何金额均由一位主管审批。</translation>
    </message>
    <message>
        <source>Edit the limit</source>
        <translation>编辑限额</translation>
    </message>
    <message>
        <source>New limit</source>
        <translation>新建限额</translation>
    </message>
</context>
<context>
    <name>recondesk::ui::LockScreen</name>
    <message>
        <source>Unlock</source>
        <translation>解锁</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>退出登录</translation>
    </message>
    <message>
        <source>%1 is still signed in, and everything is as it was left.</source>
        <translation>%1 仍处于登录状态，解锁后可继续之前的工作。</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>The demo&apos;s password is filled in.</source>
        <translation>已自动填入演示密码。</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>已锁定</translation>
    </message>
    <message>
        <source>The password is wrong.</source>
        <translation>密码不正确。</translation>
    </message>
</context>
<context>
    <name>recondesk::ui::Notifier</name>
    <message>
        <source>Something needs attention. Unlock the window to see it.</source>
        <translation>有事项需要关注。请解锁窗口查看。</translation>
    </message>
</context>
<context>
    <name>recondesk::ui::OutboxSection</name>
    <message>
        <source>Outbox file</source>
        <translation>移交文件</translation>
    </message>
    <message>
        <source>Vouchers go to your ledger as a CSV file with a row for each line. Arrange its columns as the ledger&apos;s own import template has them, and try one file before you rely on it.</source>
        <translation>凭证以 CSV 文件移交总账，每条分录一行。请按总账的导入模板排列各列，正式使用前先试导一次。</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>列标题</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>The file needs at least one column.</source>
        <translation>文件至少需要一列。</translation>
    </message>
    <message>
        <source>Move the column up</source>
        <translation>上移该列</translation>
    </message>
    <message>
        <source>Move the column down</source>
        <translation>下移该列</translation>
    </message>
    <message>
        <source>Remove the column</source>
        <translation>删除该列</translation>
    </message>
    <message>
        <source>Edit the column…</source>
        <translation>编辑列…</translation>
    </message>
    <message>
        <source>New column…</source>
        <translation>新建列…</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Header row</source>
        <translation>含标题行</translation>
    </message>
    <message>
        <source>Fixed text</source>
        <translation>固定文本</translation>
    </message>
    <message>
        <source>The same in every row, such as the voucher type. It may be empty.</source>
        <translation>每行都相同的内容，例如凭证字。可以留空。</translation>
    </message>
    <message>
        <source>Edit the column</source>
        <translation>编辑列</translation>
    </message>
    <message>
        <source>New column</source>
        <translation>新建列</translation>
    </message>
</context>
<context>
    <name>recondesk::ui::OutboxView</name>
    <message>
        <source>Waiting in the outbox</source>
        <translation>待移交事项</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>凭证号</translation>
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
        <source>Approved by</source>
        <translation>审核人</translation>
    </message>
    <message>
        <source>Waiting since</source>
        <translation>批准时间</translation>
    </message>
    <message>
        <source>Feed</source>
        <translation>对账任务</translation>
    </message>
    <message>
        <source>Past handovers</source>
        <translation>移交记录</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>操作人</translation>
    </message>
    <message>
        <source>What</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Open the waiting entry</source>
        <translation>打开待移交事项</translation>
    </message>
    <message>
        <source>Vouchers for the ledger, of all feeds</source>
        <translation>待移交总账的凭证（全部对账任务）</translation>
    </message>
    <message>
        <source>Order replays, refunds and notices for other systems</source>
        <translation>发往其他系统的补单、退款和通知</translation>
    </message>
    <message>
        <source>Show the columns of the vouchers&apos; file</source>
        <translation>查看凭证移交文件的列设置</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列设置</translation>
    </message>
    <message>
        <source>Hand over the vouchers…</source>
        <translation>移交凭证…</translation>
    </message>
    <message>
        <source>Hand over the requests…</source>
        <translation>移交请求…</translation>
    </message>
    <message>
        <source>Hand over</source>
        <translation>移交</translation>
    </message>
    <message>
        <source>Hand over…</source>
        <translation>移交…</translation>
    </message>
    <message>
        <source>Save the handover&apos;s file again…</source>
        <translation>重新保存移交文件…</translation>
    </message>
    <message>
        <source>Copy the file&apos;s SHA-256</source>
        <translation>复制文件的 SHA-256</translation>
    </message>
    <message>
        <source>Copy SHA-256</source>
        <translation>复制 SHA-256</translation>
    </message>
    <message>
        <source>Save again…</source>
        <translation>重新保存…</translation>
    </message>
    <message>
        <source>%1 waiting</source>
        <translation>%1 项待移交</translation>
    </message>
    <message>
        <source>Nothing waits in the outbox</source>
        <translation>没有待移交的事项</translation>
    </message>
    <message>
        <source>Approved vouchers and requests wait here until they are handed over as a file.</source>
        <translation>已批准的凭证和请求在此等候，直到导出为文件移交。</translation>
    </message>
    <message>
        <source>Handed over %1 in %2.</source>
        <translation>已移交 %1，文件为 %2。</translation>
    </message>
    <message>
        <source>Save again</source>
        <translation>重新保存</translation>
    </message>
    <message>
        <source>Saved the same file again as %1. The ledger must take it in only once.</source>
        <translation>同一文件已重新保存为 %1。请勿重复导入总账。</translation>
    </message>
</context>
<context>
    <name>recondesk::ui::OutcomeReport</name>
    <message>
        <source>Outcomes</source>
        <translation>处理结果</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Submitted as proposal %1</source>
        <translation>已提交，申请编号 %1</translation>
    </message>
    <message>
        <source>All %1 went through.</source>
        <translation>%1 项全部成功。</translation>
    </message>
    <message>
        <source>%1 of %2 went through. The others were refused.</source>
        <translation>共 %2 项，成功 %1 项，其余未能执行。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>recondesk::ui::OverviewPage</name>
    <message>
        <source>Converged</source>
        <translation>已收敛</translation>
    </message>
    <message>
        <source>Days lacking</source>
        <translation>有日期未对账</translation>
    </message>
    <message>
        <source>%1 of %2 days</source>
        <translation>已清零 %1/%2 天</translation>
    </message>
    <message>
        <source>Not converged: %1</source>
        <translation>尚未收敛：%1</translation>
    </message>
    <message>
        <source>All feeds</source>
        <translation>全部对账任务</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>截至 %1</translation>
    </message>
    <message>
        <source>A day is clean when it is reconciled, with no new diff and none open.</source>
        <translation>清零日：已对账，且无新增差错、无未关闭差错。</translation>
    </message>
    <message>
        <source>Show all feeds</source>
        <translation>查看全部对账任务</translation>
    </message>
    <message>
        <source>What stands in the way</source>
        <translation>阻碍收敛的事项</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Only time</source>
        <translation>只差天数</translation>
    </message>
    <message>
        <source>Every day is reconciled, and no diff is open. Reconcile each new day to keep it so.</source>
        <translation>各日均已对账，且无未关闭差错。请继续每日对账。</translation>
    </message>
    <message>
        <source>No diff is open. Clean days still needed: %1.</source>
        <translation>没有未关闭差错，还需 %1 个清零日。</translation>
    </message>
    <message>
        <source>By feed</source>
        <translation>按对账任务</translation>
    </message>
    <message>
        <source>By type</source>
        <translation>按差错类型</translation>
    </message>
    <message>
        <source>All charted days</source>
        <translation>图中全部日期</translation>
    </message>
    <message>
        <source>Diff rate</source>
        <translation>差错率</translation>
    </message>
    <message>
        <source>Deadlines missed</source>
        <translation>超时差错</translation>
    </message>
    <message>
        <source>Suspense items by age</source>
        <translation>挂账账龄（笔）</translation>
    </message>
    <message>
        <source>Fixed automatically: %1</source>
        <translation>自动完成：%1</translation>
    </message>
    <message>
        <source>%1 of %2 charted diffs</source>
        <translation>图中 %2 笔差错中的 %1 笔</translation>
    </message>
    <message>
        <source>Open tickets</source>
        <translation>查看工单</translation>
    </message>
    <message>
        <source>Approvals</source>
        <translation>审批</translation>
    </message>
    <message>
        <source>%1 open on %2</source>
        <translation>%2 日终未关闭 %1 笔</translation>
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
    <message>
        <source>Show the records of trade &quot;%1&quot;</source>
        <translation>查看交易“%1”的记录</translation>
    </message>
</context>
<context>
    <name>recondesk::ui::PeriodEdit</name>
    <message>
        <source>Day or month</source>
        <translation>按日或按月</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>按日</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>按月</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>会计期间</translation>
    </message>
    <message>
        <source>Show the period before</source>
        <translation>显示上一期间</translation>
    </message>
    <message>
        <source>Show the period after</source>
        <translation>显示下一期间</translation>
    </message>
    <message>
        <source>Switch between the day and its month</source>
        <translation>在日与所在月份之间切换</translation>
    </message>
    <message>
        <source>Choose the date</source>
        <translation>选择日期</translation>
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
        <source>Claim the pool&apos;s most urgent diff</source>
        <translation>认领差错池中最紧急的差错</translation>
    </message>
    <message>
        <source>Take the next</source>
        <translation>领取下一条</translation>
    </message>
    <message>
        <source>No diff is left to claim.</source>
        <translation>没有可认领的差错。</translation>
    </message>
    <message>
        <source>None of your tickets is here</source>
        <translation>这里没有你的工单</translation>
    </message>
    <message>
        <source>Take the most urgent diff from the pool, or claim some there yourself.</source>
        <translation>可以领取最紧急的一条，也可以到差错池中自行认领。</translation>
    </message>
</context>
<context>
    <name>recondesk::ui::PostingSection</name>
    <message>
        <source>Posting templates</source>
        <translation>记账模板</translation>
    </message>
    <message>
        <source>The accounts that a feed&apos;s drafted vouchers use. Cash, sales, refunds and fees should be those that your ledger books this feed&apos;s trades to, since a red entry repeats them.</source>
        <translation>为对账任务生成凭证时所用的科目。红字分录须与原分录一致，因此渠道资金、销售收入、退款和手续费应与总账实际使用的科目相同。</translation>
    </message>
    <message>
        <source>Used for</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>科目编码</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>会计科目</translation>
    </message>
    <message>
        <source>Feed</source>
        <translation>对账任务</translation>
    </message>
    <message>
        <source>Choose another account…</source>
        <translation>更换科目…</translation>
    </message>
    <message>
        <source>Each feed gets a template when it is added.</source>
        <translation>添加对账任务时会自动生成记账模板。</translation>
    </message>
    <message>
        <source>Not in the chart</source>
        <translation>科目表中没有此科目</translation>
    </message>
    <message>
        <source>Only suspense accounts are offered.</source>
        <translation>仅列出挂账科目。</translation>
    </message>
</context>
<context>
    <name>recondesk::ui::PrintPreview</name>
    <message>
        <source>Save as PDF…</source>
        <translation>另存为 PDF…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>打印…</translation>
    </message>
    <message>
        <source>Print %1</source>
        <translation>打印 %1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>A4, two to a page</source>
        <translation>A4 每页两张</translation>
    </message>
    <message>
        <source>A5 landscape</source>
        <translation>A5 横向</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>另存为 PDF</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>PDF 文件 (*.pdf)</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>已保存为 %1。</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>正在打印…</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>已发送到打印机。</translation>
    </message>
</context>
<context>
    <name>recondesk::ui::ProfileDialog</name>
    <message>
        <source>The file&apos;s first rows</source>
        <translation>文件的前几行</translation>
    </message>
    <message>
        <source>Set up the columns of %1</source>
        <translation>设置 %1 的列</translation>
    </message>
    <message>
        <source>Once this is saved, files with the same columns are recognised, on the command line too.</source>
        <translation>保存后，列相同的文件会被自动识别，命令行中也一样。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Profiles (*.json)</source>
        <translation>格式配置 (*.json)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>载入…</translation>
    </message>
    <message>
        <source>Load a profile</source>
        <translation>载入格式配置</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Export the profile</source>
        <translation>导出格式配置</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>已导出到 %1。</translation>
    </message>
    <message>
        <source>Remove this profile</source>
        <translation>删除此配置</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>%1 left out</source>
        <translation>已排除 %1 行</translation>
    </message>
    <message>
        <source>Choose a column for: %1</source>
        <translation>请为以下字段选择列：%1</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>Faults found: %1. The first is on line %2: %3</source>
        <translation>发现 %1 处错误。第一处在第 %2 行：%3</translation>
    </message>
    <message>
        <source>fees %1</source>
        <translation>手续费 %1</translation>
    </message>
    <message>
        <source>Statuses that have no meaning yet: %1. Map them under Words.</source>
        <translation>尚未映射的状态：%1 个。请在“取值”中映射。</translation>
    </message>
    <message>
        <source>The file&apos;s own totals agree.</source>
        <translation>与文件自带的合计一致。</translation>
    </message>
    <message>
        <source>Compare this sum with the one in the system that made the file.</source>
        <translation>请将此合计与导出该文件的系统核对。</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行号</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Trade number</source>
        <translation>交易单号</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>recondesk::ui::ProfileForm</name>
    <message>
        <source>Trade number</source>
        <translation>交易单号</translation>
    </message>
    <message>
        <source>Amount, or money in</source>
        <translation>金额或收入</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Refund number</source>
        <translation>退款单号</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>收支方向</translation>
    </message>
    <message>
        <source>Money out</source>
        <translation>支出</translation>
    </message>
    <message>
        <source>Date, if apart</source>
        <translation>日期（若单独成列）</translation>
    </message>
    <message>
        <source>Fee</source>
        <translation>手续费</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>币种</translation>
    </message>
    <message>
        <source>Channel&apos;s serial</source>
        <translation>渠道流水号</translation>
    </message>
    <message>
        <source>Running balance</source>
        <translation>账户余额</translation>
    </message>
    <message>
        <source>Voucher number</source>
        <translation>凭证号</translation>
    </message>
    <message>
        <source>Booked to channel</source>
        <translation>记账渠道</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>取值</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Payment or refund</source>
        <translation>付款或退款</translation>
    </message>
    <message>
        <source>As the file shows</source>
        <translation>按文件内容判断</translation>
    </message>
    <message>
        <source>Amounts are in</source>
        <translation>金额单位</translation>
    </message>
    <message>
        <source>Yuan, dollars or the like</source>
        <translation>元、美元等</translation>
    </message>
    <message>
        <source>Fen, cents or the like</source>
        <translation>分、美分等</translation>
    </message>
    <message>
        <source>Hundredths</source>
        <translation>百分之一</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小数点</translation>
    </message>
    <message>
        <source>A fee that was charged</source>
        <translation>扣收的手续费</translation>
    </message>
    <message>
        <source>Is positive</source>
        <translation>记为正数</translation>
    </message>
    <message>
        <source>Is negative</source>
        <translation>记为负数</translation>
    </message>
    <message>
        <source>The feed&apos;s</source>
        <translation>同对账任务</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>日期顺序</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>日在前</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>月在前</translation>
    </message>
    <message>
        <source>Year first</source>
        <translation>年在前</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>时区</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Trade number&apos;s pattern</source>
        <translation>交易单号的正则表达式</translation>
    </message>
    <message>
        <source>Such as ORD-\d+</source>
        <translation>例如 ORD-\d+</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>Keep only</source>
        <translation>仅保留</translation>
    </message>
    <message>
        <source>Words, between commas</source>
        <translation>用逗号分隔</translation>
    </message>
    <message>
        <source>Filter rows</source>
        <translation>筛选行</translation>
    </message>
    <message>
        <source>…whose column</source>
        <translation>依据的列</translation>
    </message>
    <message>
        <source>…is one of</source>
        <translation>取值为</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>第一行</translation>
    </message>
    <message>
        <source>Names the columns</source>
        <translation>是列名</translation>
    </message>
    <message>
        <source>Is a trade</source>
        <translation>是交易</translation>
    </message>
    <message>
        <source>Fixed widths, in bytes</source>
        <translation>固定列宽（字节）</translation>
    </message>
    <message>
        <source>Such as 20, 12, 19</source>
        <translation>例如 20, 12, 19</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source> or </source>
        <translation> 或 </translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>请选择…</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>（空）</translation>
    </message>
    <message>
        <source>Not mapped: raises an E2</source>
        <translation>不映射：生成 E2</translation>
    </message>
    <message>
        <source>Statuses</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Directions</source>
        <translation>收支方向</translation>
    </message>
    <message>
        <source>Not mapped</source>
        <translation>未映射</translation>
    </message>
    <message>
        <source>Money in</source>
        <translation>收入</translation>
    </message>
    <message>
        <source>Kinds of row</source>
        <translation>行的类型</translation>
    </message>
    <message>
        <source>Payment</source>
        <translation>付款</translation>
    </message>
    <message>
        <source>Refund</source>
        <translation>退款</translation>
    </message>
    <message>
        <source>Reversal</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>No trade, such as a payout</source>
        <translation>非交易，如提现</translation>
    </message>
    <message>
        <source>Without a status column, every row counts as paid or refunded.</source>
        <translation>没有状态列时，每一行都视为已支付或已退款。</translation>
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
</context>
<context>
    <name>recondesk::ui::ProposalPane</name>
    <message>
        <source>%1 proposals selected</source>
        <translation>已选 %1 项申请</translation>
    </message>
    <message>
        <source>Proposal %1</source>
        <translation>申请 %1</translation>
    </message>
    <message>
        <source>It amends proposal %1. %2</source>
        <translation>由申请 %1 修改而来。%2</translation>
    </message>
    <message>
        <source>Proposed by %1</source>
        <translation>申请人：%1</translation>
    </message>
    <message>
        <source>It also closes</source>
        <translation>同时关闭的差错</translation>
    </message>
</context>
<context>
    <name>recondesk::ui::ProposeDialog</name>
    <message>
        <source>Propose a fix</source>
        <translation>申请调整</translation>
    </message>
    <message>
        <source>Submit for approval</source>
        <translation>提交审批</translation>
    </message>
    <message>
        <source>Only the difference</source>
        <translation>只调差额</translation>
    </message>
    <message>
        <source>Other accounts</source>
        <translation>更换科目</translation>
    </message>
    <message>
        <source>The amount is above the limit, so two supervisors must approve.</source>
        <translation>金额超过限额，须两位主管审批。</translation>
    </message>
    <message>
        <source>The fix for %1 now awaits a supervisor.</source>
        <translation>%1 的调整申请已提交，等待主管审批。</translation>
    </message>
</context>
<context>
    <name>recondesk::ui::ReasonFields</name>
    <message>
        <source>Choose…</source>
        <translation>请选择</translation>
    </message>
    <message>
        <source>What happened, and how you know</source>
        <translation>说明情况及依据</translation>
    </message>
    <message>
        <source>Root cause</source>
        <translation>差错原因</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Choose a root cause.</source>
        <translation>请选择差错原因。</translation>
    </message>
</context>
<context>
    <name>recondesk::ui::ReportView</name>
    <message>
        <source>Items</source>
        <translation>明细</translation>
    </message>
    <message>
        <source>Show the report&apos;s next list</source>
        <translation>显示报表的下一个列表</translation>
    </message>
    <message>
        <source>Open the row&apos;s diff or voucher</source>
        <translation>打开该行的差错或凭证</translation>
    </message>
    <message>
        <source>As of %1</source>
        <translation>截至 %1</translation>
    </message>
    <message>
        <source>Audit chain&apos;s head: %1</source>
        <translation>审计链头：%1</translation>
    </message>
</context>
<context>
    <name>recondesk::ui::ReportsPage</name>
    <message>
        <source>Export the report for Excel…</source>
        <translation>将报表导出为 Excel…</translation>
    </message>
    <message>
        <source>Excel workbooks (*.xlsx)</source>
        <translation>Excel 工作簿 (*.xlsx)</translation>
    </message>
    <message>
        <source>Export the report as CSV…</source>
        <translation>将报表导出为 CSV…</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV 文件 (*.csv)</translation>
    </message>
    <message>
        <source>Export the report as PDF…</source>
        <translation>将报表导出为 PDF…</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>PDF 文件 (*.pdf)</translation>
    </message>
    <message>
        <source>Export the period&apos;s pack for auditors…</source>
        <translation>导出本期审计资料包…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Wait for this export to end, or cancel it.</source>
        <translation>请等待本次导出结束，或将其取消。</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Auditor&apos;s pack</source>
        <translation>审计资料包</translation>
    </message>
    <message>
        <source>Zip archives (*.zip)</source>
        <translation>Zip 压缩包 (*.zip)</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>已导出到 %1。</translation>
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
        <source>This day&apos;s runs</source>
        <translation>当日的历次对账</translation>
    </message>
    <message>
        <source>No run is due for %1</source>
        <translation>%1 无需对账</translation>
    </message>
    <message>
        <source>%1 is due from its first run on, on its days of the week, once a day is over.</source>
        <translation>%1 自首次对账起，在每周对账日结束后才需对账。</translation>
    </message>
    <message>
        <source>Accepted by %1: %2</source>
        <translation>由 %1 放行：%2</translation>
    </message>
    <message>
        <source>Declared a day without trade by %1: %2</source>
        <translation>由 %1 登记为无交易日：%2</translation>
    </message>
    <message>
        <source>Why it was held</source>
        <translation>拦截原因</translation>
    </message>
    <message>
        <source>It has raised and closed nothing. The day&apos;s earlier run stays in force.</source>
        <translation>本次未新增或关闭任何差错，当日此前的对账结果仍然有效。</translation>
    </message>
    <message>
        <source>It has raised and closed nothing, and the day is not reconciled.</source>
        <translation>本次未新增或关闭任何差错，当日尚未完成对账。</translation>
    </message>
    <message>
        <source>Map the status under Settings, Status maps, and then run it again.</source>
        <translation>请在“设置 › 状态映射”中映射该状态，然后重新对账。</translation>
    </message>
    <message>
        <source>If a file is wrong, import the day again with the right one.</source>
        <translation>如文件有误，请用正确的文件重新导入当日数据。</translation>
    </message>
    <message>
        <source>Check the sample of matched trades…</source>
        <translation>复核已对平交易的抽样…</translation>
    </message>
    <message>
        <source>Signed off and locked</source>
        <translation>已签核并锁定</translation>
    </message>
    <message>
        <source>Its ledger is shared, and has rows that no feed has answered for. The day is not reconciled until the other feeds have been run with the same ledger.</source>
        <translation>我方账务为多个对账任务共用，其中还有无人认领的记录。其他对账任务用同一账务文件对账之后，本日才算完成。</translation>
    </message>
    <message>
        <source>These are the items that were open at go-live, as of the end of this day. It is not a business day.</source>
        <translation>这些是截至本日日终的上线期初未达项。本日不是业务日。</translation>
    </message>
    <message>
        <source>Cross-day trades</source>
        <translation>跨日交易</translation>
    </message>
    <message>
        <source>Trade</source>
        <translation>交易单号</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>数据来源</translation>
    </message>
    <message>
        <source>Filed on</source>
        <translation>所在文件日期</translation>
    </message>
    <message>
        <source>Belongs to</source>
        <translation>归属期间</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>金额</translation>
    </message>
    <message>
        <source>Check…</source>
        <translation>复核…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>查看…</translation>
    </message>
    <message>
        <source>%1 was marked wrong by %2: %3</source>
        <translation>%2 将 %1 标记为有误：%3</translation>
    </message>
    <message>
        <source>Sample of matched trades</source>
        <translation>已对平交易的抽样</translation>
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
        <source>Archives…</source>
        <translation>归档…</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>已锁定</translation>
    </message>
</context>
<context>
    <name>recondesk::ui::SampleDialog</name>
    <message>
        <source>Sampled trades</source>
        <translation>抽样交易</translation>
    </message>
    <message>
        <source>Trade</source>
        <translation>交易单号</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>复核结论</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>无误</translation>
    </message>
    <message>
        <source>Wrong…</source>
        <translation>有误…</translation>
    </message>
    <message>
        <source>Do the sources describe the same trade?</source>
        <translation>各方记录的是同一笔交易吗？</translation>
    </message>
    <message>
        <source>Sample of matched trades</source>
        <translation>已对平交易的抽样</translation>
    </message>
    <message>
        <source>%1 of %2 checked</source>
        <translation>已复核 %1 笔，共 %2 笔</translation>
    </message>
    <message>
        <source>Unchecked</source>
        <translation>未复核</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>有误</translation>
    </message>
    <message>
        <source>Marked wrong by %1 at %2</source>
        <translation>%1 于 %2 标记为有误</translation>
    </message>
    <message>
        <source>Marked right by %1 at %2</source>
        <translation>%1 于 %2 标记为无误</translation>
    </message>
    <message>
        <source>What is wrong</source>
        <translation>哪里有误</translation>
    </message>
    <message>
        <source>Why it is right after all</source>
        <translation>改判为无误的原因</translation>
    </message>
    <message>
        <source>The day stays flagged on the Runs page.</source>
        <translation>该日会在“对账记录”页保持标记。</translation>
    </message>
    <message>
        <source>Mark as wrong</source>
        <translation>标记为有误</translation>
    </message>
    <message>
        <source>Mark as right</source>
        <translation>标记为无误</translation>
    </message>
</context>
<context>
    <name>recondesk::ui::SearchEdit</name>
    <message>
        <source>Filter by text</source>
        <translation>按文字筛选</translation>
    </message>
    <message>
        <source>Clear the text filter</source>
        <translation>清除文字筛选</translation>
    </message>
</context>
<context>
    <name>recondesk::ui::Section</name>
    <message>
        <source>Done</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>未保存</translation>
    </message>
</context>
<context>
    <name>recondesk::ui::SettingsPage</name>
    <message>
        <source>Show the history of the settings</source>
        <translation>查看设置的变更记录</translation>
    </message>
    <message>
        <source>History of changes</source>
        <translation>变更记录</translation>
    </message>
    <message>
        <source>Discard the changes</source>
        <translation>放弃更改</translation>
    </message>
    <message>
        <source>Review and save…</source>
        <translation>核对并保存…</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>1 change is not saved yet</source>
        <translation>有 1 项更改尚未保存</translation>
    </message>
    <message>
        <source>%1 changes are not saved yet</source>
        <translation>有 %1 项更改尚未保存</translation>
    </message>
    <message>
        <source>Open the change that awaits approval</source>
        <translation>打开待审批的更改</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>1 proposal awaits approval. These pages show what holds until then.</source>
        <translation>有 1 项申请待审批，此处显示的是现行设置。</translation>
    </message>
    <message>
        <source>%1 proposals await approval. These pages show what holds until then.</source>
        <translation>有 %1 项申请待审批，此处显示的是现行设置。</translation>
    </message>
    <message>
        <source>An admin&apos;s set-up before the first run holds at once. Any other change goes to a supervisor for approval.</source>
        <translation>首次对账前，管理员的设置立即生效；其他更改须经主管审批。</translation>
    </message>
    <message>
        <source>Review the changes</source>
        <translation>核对更改</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因说明</translation>
    </message>
    <message>
        <source>Applied. The new settings hold from now on.</source>
        <translation>已保存，新设置即刻生效。</translation>
    </message>
    <message>
        <source>Sent for approval as proposal %1. Nothing changes until a supervisor approves it.</source>
        <translation>已提交审批（申请 %1），主管批准后生效。</translation>
    </message>
</context>
<context>
    <name>recondesk::ui::SheetOutput</name>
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
        <source>Exported %1 to %2.</source>
        <translation>已导出 %1到 %2。</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV 文件 (*.csv)</translation>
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
    <message>
        <source>My tickets</source>
        <translation>我的工单</translation>
    </message>
    <message>
        <source>Approvals</source>
        <translation>审批</translation>
    </message>
    <message>
        <source>Vouchers</source>
        <translation>凭证</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>审计</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>总览</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>报表</translation>
    </message>
</context>
<context>
    <name>recondesk::ui::SignOffBar</name>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Choose the report&apos;s version</source>
        <translation>选择报表版本</translation>
    </message>
    <message>
        <source>Reopen the period…</source>
        <translation>反签核本期…</translation>
    </message>
    <message>
        <source>Reopen…</source>
        <translation>反签核…</translation>
    </message>
    <message>
        <source>Sign off the period…</source>
        <translation>签核本期…</translation>
    </message>
    <message>
        <source>Sign off…</source>
        <translation>签核…</translation>
    </message>
    <message>
        <source>by %1 at %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>Signed off</source>
        <translation>已签核</translation>
    </message>
    <message>
        <source>Reopened</source>
        <translation>已反签核</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>已锁定</translation>
    </message>
    <message>
        <source>Not signed off</source>
        <translation>未签核</translation>
    </message>
    <message>
        <source>No day is locked yet</source>
        <translation>尚无锁定的日期</translation>
    </message>
    <message>
        <source>The books are locked through %1</source>
        <translation>账目已锁定至 %1</translation>
    </message>
    <message>
        <source>As signed</source>
        <translation>签核版本</translation>
    </message>
    <message>
        <source>As signed at %1, since reopened</source>
        <translation>%1 的签核版本（已反签核）</translation>
    </message>
    <message>
        <source>As it stands now</source>
        <translation>当前数据</translation>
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
        <source>Welcome</source>
        <translation>欢迎使用</translation>
    </message>
    <message>
        <source>Match your ledger against the channel&apos;s statement and your orders, and see exactly where they differ.</source>
        <translation>将我方账务与渠道账单、上游交易逐笔核对，差在哪里一目了然。</translation>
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
    <message>
        <source>Sample books, one fix short of done</source>
        <translation>示例账目，再处置一笔即可收敛</translation>
    </message>
</context>
<context>
    <name>recondesk::ui::StatusSection</name>
    <message>
        <source>Status maps</source>
        <translation>状态映射</translation>
    </message>
    <message>
        <source>What a status word in a feed&apos;s files means. These come before the words that a format already knows, and count from the next run.</source>
        <translation>指定文件中各状态值的含义。这里的映射优先于文件格式自带的映射，自下次对账起生效。</translation>
    </message>
    <message>
        <source>Feed</source>
        <translation>对账任务</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>数据来源</translation>
    </message>
    <message>
        <source>Status word</source>
        <translation>状态值</translation>
    </message>
    <message>
        <source>Means</source>
        <translation>含义</translation>
    </message>
    <message>
        <source>Remove the status word</source>
        <translation>删除状态值</translation>
    </message>
    <message>
        <source>Edit the status word…</source>
        <translation>编辑状态值…</translation>
    </message>
    <message>
        <source>New status word…</source>
        <translation>新建状态值…</translation>
    </message>
    <message>
        <source>A status word belongs to a feed. Add a feed first.</source>
        <translation>状态值属于某个对账任务，请先添加对账任务。</translation>
    </message>
    <message>
        <source>None yet. A word that no format knows raises an E2 diff until it is mapped.</source>
        <translation>暂无。无法识别的状态值在映射之前会产生 E2 差错。</translation>
    </message>
    <message>
        <source>As the file has it. Upper and lower case are the same.</source>
        <translation>按文件中的写法填写，不区分大小写。</translation>
    </message>
    <message>
        <source>New status word</source>
        <translation>新建状态值</translation>
    </message>
    <message>
        <source>Edit the status word</source>
        <translation>编辑状态值</translation>
    </message>
</context>
<context>
    <name>recondesk::ui::SuspenseView</name>
    <message>
        <source>Suspense items</source>
        <translation>挂账</translation>
    </message>
    <message>
        <source>Voucher</source>
        <translation>凭证</translation>
    </message>
    <message>
        <source>Trade</source>
        <translation>交易单号</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>会计科目</translation>
    </message>
    <message>
        <source>Debit</source>
        <translation>借方</translation>
    </message>
    <message>
        <source>Credit</source>
        <translation>贷方</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>账龄</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Feed</source>
        <translation>对账任务</translation>
    </message>
    <message>
        <source>Open the item&apos;s voucher</source>
        <translation>打开挂账的凭证</translation>
    </message>
    <message>
        <source>Open the item&apos;s pending proposal</source>
        <translation>打开挂账的待审批申请</translation>
    </message>
    <message>
        <source>Proposal</source>
        <translation>申请</translation>
    </message>
    <message>
        <source>Offset against the opposite item…</source>
        <translation>与反向挂账对冲…</translation>
    </message>
    <message>
        <source>Clear the selected items…</source>
        <translation>核销所选挂账…</translation>
    </message>
    <message>
        <source>Offset…</source>
        <translation>对冲…</translation>
    </message>
    <message>
        <source>Clear…</source>
        <translation>核销…</translation>
    </message>
    <message>
        <source>An item is overdue after %1 days.</source>
        <translation>挂账满 %1 天即为逾期</translation>
    </message>
    <message>
        <source>Pairs of one order that come to 0, and can be offset: %1</source>
        <translation>同一订单下合计为零、可以对冲的挂账：%1 对</translation>
    </message>
    <message>
        <source>Nothing is in suspense</source>
        <translation>没有未核销的挂账</translation>
    </message>
    <message>
        <source>Money that a voucher books without an order, or parks as in transit, waits here until it is cleared.</source>
        <translation>凭证记入暂收、暂付或在途的款项在此挂账，直至核销。</translation>
    </message>
    <message>
        <source>Over %1 days</source>
        <translation>%1 天以上</translation>
    </message>
    <message>
        <source>%1 to %2 days</source>
        <translation>%1 至 %2 天</translation>
    </message>
    <message>
        <source>1 item</source>
        <translation>1 笔挂账</translation>
    </message>
    <message>
        <source>%1 items</source>
        <translation>%1 笔挂账</translation>
    </message>
    <message>
        <source>%1 of %2 selected</source>
        <translation>已选 %1 项，共 %2</translation>
    </message>
    <message>
        <source>Awaiting approval</source>
        <translation>待审批</translation>
    </message>
    <message>
        <source>Overdue, can be offset</source>
        <translation>已逾期，可对冲</translation>
    </message>
    <message>
        <source>Can be offset</source>
        <translation>可对冲</translation>
    </message>
    <message>
        <source>Overdue</source>
        <translation>已逾期</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>未核销</translation>
    </message>
</context>
<context>
    <name>recondesk::ui::TicketActions</name>
    <message>
        <source>Propose a fix…</source>
        <translation>申请调整…</translation>
    </message>
    <message>
        <source>Propose fix</source>
        <translation>申请调整</translation>
    </message>
    <message>
        <source>Map the status word…</source>
        <translation>映射状态…</translation>
    </message>
    <message>
        <source>Map status</source>
        <translation>映射状态</translation>
    </message>
    <message>
        <source>Run the days with unmapped statuses again</source>
        <translation>对含未映射状态的日期重新对账</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>重新对账</translation>
    </message>
    <message>
        <source>Claim</source>
        <translation>认领</translation>
    </message>
    <message>
        <source>Close without a fix…</source>
        <translation>不调账关闭…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Withdraw the proposal…</source>
        <translation>撤回申请…</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>撤回</translation>
    </message>
    <message>
        <source>Assign…</source>
        <translation>指派…</translation>
    </message>
    <message>
        <source>Hand back…</source>
        <translation>退回…</translation>
    </message>
    <message>
        <source>Hand back</source>
        <translation>退回</translation>
    </message>
    <message>
        <source>Set the priority…</source>
        <translation>设置优先级…</translation>
    </message>
    <message>
        <source>Add a note…</source>
        <translation>添加备注…</translation>
    </message>
    <message>
        <source>Attach files…</source>
        <translation>添加附件…</translation>
    </message>
    <message>
        <source>Open the proposal or its voucher</source>
        <translation>查看申请或凭证</translation>
    </message>
    <message>
        <source>Open proposal</source>
        <translation>查看申请</translation>
    </message>
    <message>
        <source>Open the diff that took its place</source>
        <translation>查看替代它的差错</translation>
    </message>
    <message>
        <source>Open the new diff</source>
        <translation>查看新差错</translation>
    </message>
    <message>
        <source>Show the trade&apos;s audit trail</source>
        <translation>查看该交易的审计日志</translation>
    </message>
    <message>
        <source>Open voucher</source>
        <translation>查看凭证</translation>
    </message>
    <message>
        <source>Amend fix</source>
        <translation>修改方案</translation>
    </message>
    <message>
        <source>Propose fixes</source>
        <translation>批量调整</translation>
    </message>
    <message>
        <source>Attach files</source>
        <translation>添加附件</translation>
    </message>
</context>
<context>
    <name>recondesk::ui::TotalsDialog</name>
    <message>
        <source>Show those that agree</source>
        <translation>显示一致的时段</translation>
    </message>
    <message>
        <source>Totals by day and hour</source>
        <translation>按日、按小时核对总数</translation>
    </message>
    <message>
        <source>Day and hour</source>
        <translation>日期与小时</translation>
    </message>
    <message>
        <source>Ledger count</source>
        <translation>我方笔数</translation>
    </message>
    <message>
        <source>Channel count</source>
        <translation>渠道笔数</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>差额</translation>
    </message>
    <message>
        <source>Ledger sum</source>
        <translation>我方金额</translation>
    </message>
    <message>
        <source>Channel sum</source>
        <translation>渠道金额</translation>
    </message>
    <message>
        <source>A gap is the channel&apos;s figure less the ledger&apos;s.</source>
        <translation>差额为渠道数减我方数。</translation>
    </message>
    <message>
        <source>Totals cannot show errors that cancel out, so nothing is stored and no day counts as reconciled.</source>
        <translation>总数无法发现相互抵消的差错，因此不保存结果，也不视为完成对账。</translation>
    </message>
    <message>
        <source>Neither side has a trade or a total, so nothing was compared.</source>
        <translation>双方都没有交易或汇总数，无从核对。</translation>
    </message>
    <message>
        <source>Every count and sum agrees.</source>
        <translation>笔数和金额全部一致。</translation>
    </message>
    <message>
        <source>and the others below</source>
        <translation>以及下列其他时段</translation>
    </message>
    <message>
        <source>Days that differ: %1 of %2. Get the full records for these times, and match them:</source>
        <translation>%2 天中有 %1 天不一致。请取得以下时段的明细并对账：</translation>
    </message>
    <message>
        <source>Differs</source>
        <translation>不一致</translation>
    </message>
    <message>
        <source>Agrees</source>
        <translation>一致</translation>
    </message>
</context>
<context>
    <name>recondesk::ui::TradePane</name>
    <message>
        <source>All that is known of this trade now, from any day&apos;s files.</source>
        <translation>该笔交易目前已知的全部记录，含其他日期的文件。</translation>
    </message>
</context>
<context>
    <name>recondesk::ui::UsersSection</name>
    <message>
        <source>Users</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>An admin adds people and sets their roles. Someone who leaves is disabled, never removed, so that their name stays on what they did.</source>
        <translation>由管理员添加用户并分配角色。离职人员只能停用、不能删除，以便其经办记录仍可追溯。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>用户名</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Change the user&apos;s roles, or disable them…</source>
        <translation>更改用户角色或停用…</translation>
    </message>
    <message>
        <source>Reset the user&apos;s password…</source>
        <translation>重置用户密码…</translation>
    </message>
    <message>
        <source>Reset password…</source>
        <translation>重置密码…</translation>
    </message>
    <message>
        <source>New user…</source>
        <translation>新建用户…</translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation>已停用</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>正常</translation>
    </message>
</context>
<context>
    <name>recondesk::ui::VoucherPane</name>
    <message>
        <source>Open the voucher&apos;s diff</source>
        <translation>打开凭证对应的差错</translation>
    </message>
    <message>
        <source>Show the voucher&apos;s audit trail</source>
        <translation>查看凭证的审计日志</translation>
    </message>
    <message>
        <source>Propose to cancel the voucher…</source>
        <translation>申请撤销凭证…</translation>
    </message>
    <message>
        <source>Audit trail</source>
        <translation>审计日志</translation>
    </message>
    <message>
        <source>Propose to cancel…</source>
        <translation>申请撤销…</translation>
    </message>
    <message>
        <source>History</source>
        <translation>处理记录</translation>
    </message>
    <message>
        <source>Prepared by %1</source>
        <translation>%1 制单</translation>
    </message>
    <message>
        <source>Approved by %1</source>
        <translation>%1 审核通过</translation>
    </message>
    <message>
        <source>Handed over by %1</source>
        <translation>%1 移交</translation>
    </message>
    <message>
        <source>A later export of the ledger shows it</source>
        <translation>已在此后导出的账务数据中核实</translation>
    </message>
    <message>
        <source>Cancelled by %1</source>
        <translation>已被 %1 撤销</translation>
    </message>
    <message>
        <source>%1 proposed to cancel it</source>
        <translation>%1 申请撤销</translation>
    </message>
    <message>
        <source>Awaits a supervisor</source>
        <translation>待主管审批</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Diffs that it settles</source>
        <translation>本凭证处理的差错</translation>
    </message>
    <message>
        <source>Vouchers that it cancels</source>
        <translation>本凭证撤销的凭证</translation>
    </message>
</context>
<context>
    <name>recondesk::ui::VouchersPage</name>
    <message>
        <source>Journal</source>
        <translation>凭证序时簿</translation>
    </message>
    <message>
        <source>Suspense</source>
        <translation>挂账</translation>
    </message>
    <message>
        <source>Outbox</source>
        <translation>待移交</translation>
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
    <message>
        <source>Change your password…</source>
        <translation>修改密码…</translation>
    </message>
    <message>
        <source>Lock the window</source>
        <translation>锁定窗口</translation>
    </message>
</context>
</TS>
