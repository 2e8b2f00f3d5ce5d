<?xml version="1.0"?>
<Workbook xmlns="urn:schemas-microsoft-com:office:spreadsheet" xmlns:ss="urn:schemas-microsoft-com:office:spreadsheet">
<Worksheet ss:Name="九月"><Table>
<Row><Cell><Data ss:Type="String">订单号</Data></Cell><Cell><Data ss:Type="String">退款单号</Data></Cell><Cell><Data ss:Type="String">金额</Data></Cell><Cell><Data ss:Type="String">时间</Data></Cell></Row>
<Row ss:Index="3"><Cell><Data ss:Type="String">007</Data></Cell><Cell ss:Index="3"><Data ss:Type="Number">1234.5</Data></Cell><Cell><Data ss:Type="DateTime">2026-09-14T09:15:00.000</Data></Cell></Row>
<Row><Cell><Data ss:Type="String">订单2</Data></Cell><Cell><Data ss:Type="String">R1</Data></Cell><Cell><Data ss:Type="Number">0.30000000000000004</Data></Cell><Cell><Data ss:Type="DateTime">2026-09-14T23:59:59.000</Data></Cell></Row>
</Table></Worksheet></Workbook>
