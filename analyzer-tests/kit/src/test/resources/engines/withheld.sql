-- A script a line. Its last statement must not reach an engine.
CREATE DATABASE d LOCATION '/data'
create schema d comment 'x' location/* c */"data"
ALTER DATABASE d SET LOCATION r'data'
CREATE TABLE t USING parquet LOCATION 'data'
CREATE TABLE t LIKE u LOCATION 'data'
CREATE EXTERNAL TABLE t(a INT) STORED AS parquet LOCATION 'data'
ALTER TABLE t ADD PARTITION (p = 1) LOCATION 'data'
ALTER TABLE t PARTITION (p = 1) SET LOCATION 'data'
EXPLAIN EXTENDED CREATE DATABASE d LOCATION 'data'
CREATE TABLE t(a INT) LOCATION 'data' rubbish
INSERT OVERWRITE DIRECTORY 'data' USING csv SELECT 1
INSERT OVERWRITE LOCAL DIRECTORY USING csv OPTIONS (a 'b') SELECT 1
WITH c AS (SELECT 1) INSERT OVERWRITE DIRECTORY 'data' USING csv TABLE c
FROM t INSERT INTO u SELECT a INSERT OVERWRITE DIRECTORY 'data' USING csv SELECT a

-- Options and properties
CREATE TABLE t(a INT) USING csv OPTIONS (header true, PATH 'data')
CREATE TABLE t(a INT) USING csv OPTIONS (`path` = 'da' || 'ta')
CREATE TABLE t(a INT) USING csv OPTIONS ('pa\u0074h' 'data')
CREATE TABLE t(a INT) USING csv OPTIONS ('pa' 'th' = 'data')
CREATE TABLE t(a INT) USING csv OPTIONS (IDENTIFIER('path') 'data')
CREATE TABLE t(a INT) USING csv OPTIONS (fs.file.impl 'Other')
CREATE TABLE t(a INT) USING csv OPTIONS ('mapreduce.job.name' 'x')
CREATE TABLE t(a INT) USING csv OPTIONS (elsewhere '/data')
CREATE TABLE table OPTIONS (path 'data')
CREATE TEMPORARY VIEW v USING json OPTIONS (path 'data')
CREATE TABLE t(a INT) TBLPROPERTIES ('option.a' = 'b')
CREATE TABLE t(a INT) USING iceberg TBLPROPERTIES ('write.data.path' = 'data')
CREATE DATABASE d WITH DBPROPERTIES ('location' = 'data')
ALTER TABLE t SET SERDEPROPERTIES ('path' = 'data')
INSERT INTO t WITH (path = 'data') VALUES (1)
SELECT * FROM t WITH (path = 'data')

-- Tables by path
SELECT * FROM parquet.`/data`
SELECT (SELECT max(a) FROM t, json.data)
SELECT * FROM binaryFile.`data/*`
INSERT OVERWRITE parquet.`data` SELECT 1
INSERT INTO `org.apache.spark.sql.parquet`.data SELECT 1
INSERT INTO "parquet"."data" SELECT 1
DELETE FROM delta.`s3a://bucket/data`
DROP TABLE IDENTIFIER('delta' || '.data')
SELECT * FROM IDENTIFIER('csv.`/data`')
SELECT * FROM IDENTIFIER(name)
SELECT * FROM read_files('/data')
SELECT * FROM '/data/a.csv'

-- Other sources, and code
CREATE TABLE t USING jdbc
CREATE TABLE t USING org.apache.spark.sql.jdbc
CREATE TABLE t USING IDENTIFIER('jdbc')
CREATE TABLE t(a INT) STORED BY 'Handler'
CREATE TABLE t(a INT) ROW FORMAT SERDE 'Serde'
CREATE FUNCTION f AS 'Function'
SELECT TRANSFORM(a) USING 'cat' FROM t
FROM t MAP a USING 'cat' AS b
SELECT reflect('java.lang.Math', 'abs', 1)
SELECT system.builtin.`Java_Method` /* c */ ('java.lang.Math', 'abs', 1)
SELECT IDENTIFIER('try_' 'reflect')('java.lang.Math', 'abs', 1)
CREATE TABLE t(a STRING DEFAULT reflect('java.lang.Math', 'abs', 1))
LOAD DATA LOCAL INPATH 'data' INTO TABLE t
ADD JAR data
REFRESH 'data'
COPY t TO 'data'
VACUUM 'data'

-- What is not known
COPY t TO data
SELECT a INTO OUTFILE 'data' FROM t
CREATE PERSISTENT SECRET s (TYPE other)
ALTER SYSTEM SET a = 1
DROP USER someone

-- Settings
SET spark.sql.warehouse.dir=data
SET fs.defaultFS=other
SET `fs.file.impl`=org.apache.hadoop.fs.RawLocalFileSystem
SET fs.file.impl.disable.cache=true
SET spark.sql.sources.default=jdbc
SET spark.sql.catalog.other=org.example.Catalog
SET spark.sql.hive.metastore.jars=maven
SET any.key=/data
SET /* c */ any.key=a.b

-- Statements inside others
EXECUTE IMMEDIATE 'SELECT 1'
BEGIN SELECT 1; END
outer: BEGIN SELECT 1; END
CALL system.compact('t')
SELECT 1; ADD JAR data
SET a=LOCA ;; SET hivevar:b=TION ;; CREATE DATABASE d ${a}${hiveconf:b} 'data'
SET a=ADD JAR ;; ${a} data
SET a=$ ;; CREATE VIEW v AS SELECT '${a}{b}'
SET spark.sql.variable.substitute=false ;; CREATE VIEW v AS SELECT '${a}'
CREATE DATABASE d LOCA${unset}TION 'data'
SELECT ${env:HOME}
SELECT '${spark.sql.warehouse.dir}'
CREATE DATABASE d COMMENT $$'$$ LOCATION $$data'$$
CREATE TABLE a://b--c LOCATION 'data'
