CREATE OR REPLACE VIEW shop.daily_revenue AS
SELECT t.day, r.country, sum(to_euros(t.total, r.rate)) AS revenue
FROM shop.order_totals t
JOIN shop.customers c ON c.id = t.customer_id
JOIN finance.reference.rates r ON r.country = c.country AND r.day = t.day
GROUP BY ALL;
