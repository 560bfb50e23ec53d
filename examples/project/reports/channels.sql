SELECT channel, day, sum(total) AS total
FROM shop.order_totals
GROUP BY ROLLUP (channel, day);
