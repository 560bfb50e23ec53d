SELECT c.name, mask_email(c.email) AS email, v.lifetime_value
FROM shop.customer_value v JOIN shop.customers c USING (id)
ORDER BY v.lifetime_value DESC
LIMIT 20;
