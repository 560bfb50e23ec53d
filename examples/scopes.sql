-- Three places where what a name means takes some working out.
--   ./touchstone analyze examples/scopes.sql
--   ./touchstone explain examples/scopes.sql --at 13:22

CREATE TABLE orders (customer INT, amount INT);
CREATE TABLE prizes (threshold INT);

-- ResolveCteRelations: the innermost definition wins, and a CTE wins over a table.
-- MergeWithCte: both definitions end up under one WithCTE.
WITH orders AS (SELECT 1 AS amount)
SELECT * FROM (
  WITH orders AS (SELECT 2 AS amount)
  SELECT amount FROM orders
);

-- PullUpOuterAggregates: max(o.amount) is over outer columns alone, so the outer query computes it.
SELECT customer
FROM orders o
GROUP BY customer
HAVING EXISTS (SELECT 1 FROM prizes WHERE threshold = max(o.amount));
