CREATE OR REPLACE VIEW shop.customer_value AS
SELECT c.id, c.country, count(t.order_id) AS orders, sum(t.total) AS lifetime_value
FROM shop.customers c
LEFT JOIN shop.order_totals t ON t.customer_id = c.id
GROUP BY c.id, c.country;
