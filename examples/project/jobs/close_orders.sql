CREATE TEMPORARY VIEW empty_orders AS
SELECT o.id FROM shop.orders o LEFT ANTI JOIN shop.order_lines l ON l.order_id = o.id;

MERGE INTO shop.orders o USING empty_orders e ON o.id = e.id
WHEN MATCHED AND o.status = 'open' THEN UPDATE SET status = 'closed';
