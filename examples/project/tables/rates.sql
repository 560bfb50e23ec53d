-- A table in another catalog.
CREATE TABLE finance.reference.rates (country STRING, day DATE, rate DOUBLE) USING iceberg;
