CREATE EXTERNAL TABLE ${db}.requests (path STRING, agent STRING, country_code STRING)
PARTITIONED BY (day STRING)
STORED AS PARQUET
LOCATION '${root}/requests';

CREATE TABLE ${db}.visits (country STRING, browser STRING, visits BIGINT)
PARTITIONED BY (day STRING)
STORED AS ORC;
