CREATE OR REPLACE TABLE shop.orders (
  id BIGINT,
  customer_id BIGINT,
  placed_at TIMESTAMP,
  status STRING
) USING iceberg
PARTITIONED BY (days(placed_at));
