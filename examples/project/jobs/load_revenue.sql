SET spark.sql.shuffle.partitions = 64;
SET first_day = DATE'2024-01-01';

INSERT OVERWRITE TABLE shop.revenue_history PARTITION (day)
SELECT country, revenue, day FROM shop.daily_revenue WHERE day >= ${first_day};
