USE shop;

CREATE OR REPLACE VIEW order_totals AS
WITH order_totals AS (
  SELECT order_id, sum(quantity * price) AS total FROM order_lines GROUP BY order_id
)
SELECT order_id, customer_id, CAST(placed_at AS DATE) AS day, channel, total
FROM paid_orders JOIN order_totals ON id = order_id;
