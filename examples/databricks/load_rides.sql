-- Databricks notebook source
-- MAGIC %run ./setup

-- COMMAND ----------

INSERT INTO rides SELECT station, duration / 60, started FROM landed_rides

-- COMMAND ----------

OPTIMIZE rides ZORDER BY (station)
