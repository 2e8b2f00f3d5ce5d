<?xml version="1.0" encoding="UTF-8"?>
<export><header><made>2026-09-15</made><by>Ops &amp; Co</by><count>2</count></header>
<payments><payment order_no="007"><amount currency="CNY">1234.50</amount><status>PAID</status><time>2026-09-14T09:15:00+08:00</time>
<item><sku>1</sku><name>a</name><price>1</price></item><item><sku>2</sku><name>b</name><price>1</price></item></payment>
<payment order_no="订单2"><refund_no>R1</refund_no><amount>0.30</amount><status><![CDATA[SUCCESS]]></status><time>20260914235959</time></payment>
</payments></export>
