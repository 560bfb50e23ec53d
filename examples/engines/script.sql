CREATE TABLE orders(id INT, customer STRING, amount INT) USING parquet;
INSERT INTO orders VALUES (1, 'Ada', 7), (2, 'Ada', NULL), (3, 'Bob', 4);

SELECT customer, count(amount) FROM orders GROUP BY customer;
SELECT id FROM orders WHERE amount NOT IN (SELECT amount FROM orders WHERE id < 3);
SELECT customer FROM orders ORDER BY customer LIMIT 1;
SELECT missing FROM orders;

-- Spark's / gives a fraction. SQLite's drops it when both sides are whole numbers.
WITH large AS (SELECT id, amount FROM orders WHERE amount > 5)
SELECT id, coalesce(amount / 2, 0) + 1 AS share FROM large ORDER BY id;
