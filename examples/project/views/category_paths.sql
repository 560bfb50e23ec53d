CREATE OR REPLACE VIEW shop.category_paths AS
WITH RECURSIVE paths(id, path) AS (
  SELECT id, name FROM shop.categories WHERE parent_id IS NULL
  UNION ALL
  SELECT c.id, p.path || ' / ' || c.name FROM shop.categories c JOIN paths p ON c.parent_id = p.id
)
SELECT id, path FROM paths;
