CREATE OR REPLACE VIEW shop.paid_orders AS
SELECT * FROM shop.orders WHERE status IN ('paid', 'shipped');
