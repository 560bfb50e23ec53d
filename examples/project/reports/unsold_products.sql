SELECT p.name, c.path
FROM shop.products p JOIN shop.category_paths c ON c.id = p.category_id
WHERE NOT EXISTS (SELECT 1 FROM shop.order_lines l WHERE l.product_id = p.id);
