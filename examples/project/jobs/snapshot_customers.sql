CREATE OR REPLACE TABLE shop.loyal_customers USING delta AS
SELECT id, country FROM shop.customer_value WHERE orders >= 10;
