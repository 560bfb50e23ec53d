CREATE TABLE shop.categories (id INT, parent_id INT, name STRING);
