-- The same three-way match in DuckDB, written for speed: typed columns, no sniffing, only the columns that are
-- needed, and hash joins. It prints each trade that has a diff, with a bit for each reason.
-- It leaves out what would cost it time: choosing a lead among duplicates, serials, the proof and checks on the input.
CREATE MACRO source(path) AS TABLE
SELECT trade_no, coalesce(refund_no, '') AS refund_no,
       CASE direction WHEN 'out' THEN -amount ELSE amount END AS amount, currency, fee, time,
       CASE WHEN status IN ('SUCCESS', 'PAID', 'SETTLED') THEN CASE WHEN refund_no IS NULL THEN 1 ELSE 2 END
            WHEN status = 'REFUNDED' THEN 2 WHEN status = 'PENDING' THEN 3 WHEN status IN ('CLOSED', 'FAILED') THEN 4
            ELSE 0 END::TINYINT AS state
FROM read_csv(path, header = true, auto_detect = false, delim = ',', quote = '"', escape = '"', columns = {
    'trade_no': 'VARCHAR', 'refund_no': 'VARCHAR', 'channel_trade_no': 'VARCHAR', 'direction': 'VARCHAR',
    'amount': 'DECIMAL(18,2)', 'currency': 'VARCHAR', 'fee': 'DECIMAL(18,2)', 'status': 'VARCHAR', 'time': 'TIMESTAMP'});

COPY (
    SELECT trade_no, refund_no, count(*) > 1 AS duplicate, bit_or(reasons) AS reasons
    FROM (
        SELECT trade_no, refund_no,
               CASE WHEN (l.time IS NULL OR c.time IS NULL OR u.time IS NULL)
                         AND least(l.time, c.time, u.time) <= TIMESTAMP '2026-09-14 23:59:00' THEN 1 ELSE 0 END
               + CASE WHEN l.currency <> c.currency OR l.currency <> u.currency OR c.currency <> u.currency THEN 2
                      WHEN l.amount <> c.amount OR l.amount <> u.amount OR c.amount <> u.amount THEN 4 ELSE 0 END
               + CASE WHEN l.fee <> c.fee THEN 8 ELSE 0 END
               + CASE WHEN least(l.state, c.state, u.state) = 0 THEN 16
                      WHEN l.state <> c.state OR l.state <> u.state OR c.state <> u.state THEN 32 ELSE 0 END
               + CASE WHEN l.time::DATE <> c.time::DATE AND abs(epoch(l.time - c.time)) > 60 THEN 64 ELSE 0 END AS reasons
        FROM source('ledger.csv') l
        FULL JOIN source('channel.csv') c USING (trade_no, refund_no)
        FULL JOIN source('upstream.csv') u USING (trade_no, refund_no)
    )
    GROUP BY trade_no, refund_no
    HAVING count(*) > 1 OR bit_or(reasons) <> 0
    ORDER BY trade_no, refund_no
) TO '/dev/stdout' (HEADER false);
