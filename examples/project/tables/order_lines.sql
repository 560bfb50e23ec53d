CREATE TABLE shop.order_lines (order_id BIGINT, product_id INT, quantity INT, price DECIMAL(12, 2))
USING parquet
LOCATION 's3://example-bucket/order_lines';
