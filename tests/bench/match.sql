-- The same three-way match in DuckDB, written for speed: typed columns, no sniffing, only the columns that are
-- needed, and one pass of grouping. It prints each trade that has a diff, with its reasons.
-- It leaves out what would cost it time: choosing a lead among duplicates, serials, the proof and checks on the input.
CREATE MACRO source(path, side) AS TABLE
SELECT side AS side, trade_no, coalesce(refund_no, '') AS refund_no,
       CASE direction WHEN 'out' THEN -amount ELSE amount END AS amount, currency, fee, time,
       CASE WHEN status IN ('PAID', 'SUCCESS', 'SETTLED') THEN CASE WHEN refund_no IS NULL THEN 1 ELSE 2 END
            WHEN status = 'REFUNDED' THEN 2 WHEN status = 'PENDING' THEN 3 WHEN status IN ('CLOSED', 'FAILED') THEN 4
            ELSE 0 END::TINYINT AS state
FROM read_csv(path, header = true, auto_detect = false, delim = ',', quote = '"', escape = '"', columns = {
    'trade_no': 'VARCHAR', 'refund_no': 'VARCHAR', 'channel_trade_no': 'VARCHAR', 'direction': 'VARCHAR',
    'amount': 'DECIMAL(18,2)', 'currency': 'VARCHAR', 'fee': 'DECIMAL(18,2)', 'status': 'VARCHAR', 'time': 'TIMESTAMP'});

COPY (
    WITH trades AS (
        SELECT trade_no, refund_no, count(*) AS records, bit_or(side) AS sides,
               min(amount) <> max(amount) AS amount, min(hash(currency)) <> max(hash(currency)) AS currency,
               min(fee) <> max(fee) AS fee, min(state) = 0 AS unmapped, min(state) <> max(state) AS status,
               min(time) AS earliest, max(time) AS latest
        FROM (FROM source('ledger.csv', 1::TINYINT) UNION ALL FROM source('channel.csv', 2::TINYINT)
              UNION ALL FROM source('upstream.csv', 4::TINYINT))
        GROUP BY trade_no, refund_no
    )
    SELECT trade_no, refund_no, reasons FROM (
        SELECT trade_no, refund_no, concat_ws(' ',
            CASE WHEN records > bit_count(sides) THEN 'duplicate' END,
            CASE WHEN sides <> 7 AND earliest <= TIMESTAMP '2026-09-14 23:59:00' THEN 'missing' END,
            CASE WHEN currency THEN 'currency' WHEN amount THEN 'amount' END,
            CASE WHEN fee THEN 'fee' END,
            CASE WHEN unmapped THEN 'unmapped_status' WHEN status THEN 'status' END,
            CASE WHEN earliest::DATE <> latest::DATE AND latest - earliest > INTERVAL 60 SECOND THEN 'cross_day' END
        ) AS reasons
        FROM trades
        WHERE records <> 3 OR sides <> 7 OR amount OR currency OR fee OR unmapped OR status
              OR earliest::DATE <> latest::DATE
    ) WHERE reasons <> ''
    ORDER BY trade_no, refund_no
) TO '/dev/stdout' (HEADER false);
