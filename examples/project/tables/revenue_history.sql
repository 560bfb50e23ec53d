CREATE TABLE shop.revenue_history (country STRING, revenue DECIMAL(22, 2)) PARTITIONED BY (day DATE);
