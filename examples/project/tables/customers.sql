CREATE TABLE shop.customers (
  id BIGINT GENERATED ALWAYS AS IDENTITY,
  name STRING NOT NULL,
  email STRING COMMENT 'may be missing',
  country CHAR(2)
) USING delta;
