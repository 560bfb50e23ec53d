CREATE TABLE lake.shop.stock (item STRING, amount INT) USING iceberg;
