-- A script a line. Each of its statements must reach an engine.
SELECT location, path, options, reflect, '/data', 'LOCATION ''x''' FROM t -- LOCATION 'x'
SELECT text.a, json.b.c, t.`(a / b)`, csv.* FROM t JOIN u USING (a)
SELECT parse_url('https://example.com/a', 'HOST'), get_json_object(j, '$.a') FROM stack(1, '/a')
SELECT transform(array(1), x -> x) FROM db.`t`
(SELECT 1);
CREATE TABLE properties(location STRING, path STRING DEFAULT '/a') USING parquet
CREATE TABLE IF NOT EXISTS options(path STRING) USING CSV OPTIONS (header true, sep '/', 'dateFormat' 'd/M/y')
CREATE TABLE t(a INT) USING delta TBLPROPERTIES ('delta.appendOnly' = 'true')
CREATE VIEW v AS SELECT json.a FROM t AS json JOIN u USING (a)
INSERT INTO properties (location, path) VALUES ('/a', 'file:/b')
INSERT OVERWRITE TABLE t SELECT 1
MERGE INTO t USING u ON t.a = u.a WHEN MATCHED THEN DELETE
EXPLAIN FORMATTED SELECT 1
DROP DATABASE d CASCADE
REFRESH TABLE t
SET spark.sql.ansi.enabled=false ;; SET spark.sql.legacy.timeParserPolicy=LEGACY ;; RESET
SET spark.sql.session.timeZone=Asia/Tokyo ;; SET TIME ZONE 'Europe/Paris' ;; SET spark.sql.ansi.enabled
SET spark.sql.sources.default=json
SET hivevar:t=a ;; SET t=db.b ;; SELECT '${t}' ;; SELECT ${t} FROM ${hivevar:t}

-- What Touchstone declines or rejects
SELECT a FROM t |> WHERE a > 1
SELECT * FROM IDENTIFIER('db.' || 't')
DECLARE x = 1.5 ;; SET VAR x = (SELECT max(t.a) FROM t)
CREATE FUNCTION f(a INT) RETURNS STRING RETURN CAST(a AS STRING)
SELECT 1 +
SELECT 'open
CREATE TABLE t(a INT,) USING parquet
SELEKT 1
SET a-b=1
