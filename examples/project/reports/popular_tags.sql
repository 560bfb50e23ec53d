SELECT tag, count(DISTINCT page.product_id) AS products
FROM web.clicks LATERAL VIEW explode(tags) AS tag
GROUP BY tag
HAVING count(*) > 100;
