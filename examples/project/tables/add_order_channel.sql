ALTER TABLE shop.orders ADD COLUMNS (channel STRING);
