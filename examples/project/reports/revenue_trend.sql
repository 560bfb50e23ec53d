SELECT day, country, revenue - lag(revenue) OVER (PARTITION BY country ORDER BY day) AS change
FROM shop.daily_revenue;
